//! One shortest path, by growing a ball round each end until the two touch.
//!
//! The side whose layer has fewer edges grows next. In a graph with hubs they touch after a few
//! hundred nodes, so a query must not pay for the size of the graph: each side keeps a trail of the
//! nodes that it has seen, wipes only their bits afterwards, and is kept for the next query.
//!
//! The last layer is by far the widest, and is wanted only for the one edge that joins the sides.
//! So a layer is first only probed for such an edge, and is recorded only if there is none.

use super::adjacency::Adjacency;
use super::spares::Spares;
use super::tree::{NONE, NodeSet};
use crate::Limit;
use crate::limits::Meter;

/// How many nodes ahead their neighbours are prefetched.
const AHEAD: usize = 8;

/// The nodes of a shortest path from any of `starts` to any of `goals`.
pub(super) fn search(
    [outgoing, incoming]: [&Adjacency; 2],
    [starts, goals]: [&[u32]; 2],
    spares: &Spares<[Side; 2]>,
    meter: &mut Meter,
) -> Result<Option<Vec<u32>>, Limit> {
    let new = || [(); 2].map(|()| Side::new(outgoing.node_count()));
    spares.lend(new, |sides| {
        let [forward, backward] = sides;
        forward.begin(starts, outgoing);
        backward.begin(goals, incoming);
        let path = meet((forward, outgoing), (backward, incoming), meter).map(|bridge| {
            let [near, far] = bridge?;
            let mut path: Vec<u32> = forward.way_back(near).collect();
            path.reverse();
            path.extend(backward.way_back(far).skip(usize::from(near == far)));
            Some(path)
        });
        sides.iter_mut().for_each(Side::wipe);
        path
    })
}

/// A node of each side's last layer, the same node or joined by an edge.
fn meet(
    (forward, outgoing): (&mut Side, &Adjacency),
    (backward, incoming): (&mut Side, &Adjacency),
    meter: &mut Meter,
) -> Result<Option<[u32; 2]>, Limit> {
    meter.spend(forward.trail.len() as u64)?;
    if let Some(&both) = forward.layer().iter().find(|&&node| backward.seen.contains(node)) {
        return Ok(Some([both; 2]));
    }
    meter.spend(backward.trail.len() as u64)?;
    while forward.edges > 0 && backward.edges > 0 {
        if forward.edges <= backward.edges {
            if let Some(bridge) = forward.edge_into(&backward.seen, outgoing) {
                return Ok(Some(bridge));
            }
            forward.grow(outgoing, meter)?;
        } else {
            if let Some([far, near]) = backward.edge_into(&forward.seen, incoming) {
                return Ok(Some([near, far]));
            }
            backward.grow(incoming, meter)?;
        }
    }
    Ok(None)
}

pub(super) struct Side {
    seen: NodeSet,
    /// The members of `seen`, layer by layer.
    trail: Vec<u32>,
    /// For each place in the trail, the place of the node that it was reached from.
    previous: Vec<u32>,
    /// Where the last layer begins in the trail, and how many edges lead on from it.
    layer_start: usize,
    edges: usize,
}

impl Side {
    fn new(nodes: usize) -> Self {
        let seen = NodeSet::new(nodes, &[]);
        Self { seen, trail: Vec::new(), previous: Vec::new(), layer_start: 0, edges: 0 }
    }

    fn begin(&mut self, ends: &[u32], adjacency: &Adjacency) {
        ends.iter().for_each(|&node| self.reach(node, NONE));
        (self.layer_start, self.edges) = (0, adjacency.degree_sum(ends));
    }

    fn layer(&self) -> &[u32] {
        &self.trail[self.layer_start..]
    }

    #[inline]
    fn reach(&mut self, node: u32, previous: u32) {
        if self.seen.insert(node) {
            self.trail.push(node);
            self.previous.push(previous);
        }
    }

    /// The first edge from the last layer to a node of `other`.
    fn edge_into(&self, other: &NodeSet, adjacency: &Adjacency) -> Option<[u32; 2]> {
        let layer = self.layer();
        layer.iter().take(AHEAD).for_each(|&node| adjacency.prefetch(node));
        layer.iter().enumerate().find_map(|(index, &node)| {
            if let Some(&later) = layer.get(index + AHEAD) {
                adjacency.prefetch(later);
            }
            let met = adjacency.neighbours(node).iter().find(|&&next| other.contains(next));
            met.map(|&next| [node, next])
        })
    }

    fn grow(&mut self, adjacency: &Adjacency, meter: &mut Meter) -> Result<(), Limit> {
        let layer = self.layer_start..self.trail.len();
        self.layer_start = layer.end;
        for place in layer {
            for &next in adjacency.neighbours(self.trail[place]) {
                self.reach(next, place as u32);
            }
        }
        self.edges = adjacency.degree_sum(self.layer());
        meter.spend(self.layer().len() as u64)
    }

    /// The nodes from `node`, which is in the last layer, back to this side's end.
    fn way_back(&self, node: u32) -> impl Iterator<Item = u32> {
        let place = self.trail.iter().rposition(|&seen| seen == node);
        let before = |&place: &usize| {
            let previous = self.previous[place];
            (previous != NONE).then_some(previous as usize)
        };
        std::iter::successors(place, before).map(|place| self.trail[place])
    }

    fn wipe(&mut self) {
        for node in self.trail.drain(..) {
            self.seen.0[node as usize / 64] = 0;
        }
        self.previous.clear();
    }
}
