//! One shortest path through a hierarchy.
//!
//! Both ends *climb*. Every edge of a contracted node leads to a higher rank, so taking nodes in
//! the order of their ranks settles each without a heap. Where the climbs reach the core, a search
//! from both sides *crosses* it.

use std::hint::select_unpredictable;

use super::links::{IN, OUT};
use super::model::Hierarchy;
use super::ranks::RankQueue;
use super::shortcuts::Trail;
use crate::Limit;
use crate::graph::Node;
use crate::graph::cost::Cost;
use crate::graph::tree::{NONE, Tree};
use crate::graph::weighted::Front;
use crate::limits::Meter;

/// The memory of a query, clean between one and the next.
pub(in crate::graph) struct Trip<Unit> {
    /// The searches from the start and from the goal.
    fronts: [Front<Unit>; 2],
    waiting: RankQueue,
    reached: Vec<u32>,
    /// The shortest path so far: its length, and the rank at which its halves meet.
    best: (Unit, u32),
    legs: Vec<(Trail, Node)>,
    walk: Vec<Node>,
}

impl<Unit: Cost> Trip<Unit> {
    pub(in crate::graph) fn new(hierarchy: &Hierarchy<Unit>) -> Self {
        let nodes = hierarchy.nodes.len();
        Self {
            fronts: [Front::new(nodes), Front::new(nodes)],
            waiting: RankQueue::new(nodes),
            reached: Vec::new(),
            best: (Unit::UNREACHED, NONE),
            legs: Vec::new(),
            walk: Vec::new(),
        }
    }

    /// The nodes and the length of a shortest path between two nodes of the graph.
    pub(in crate::graph) fn path(
        &mut self,
        hierarchy: &Hierarchy<Unit>,
        ends: [u32; 2],
        meter: &mut Meter,
    ) -> Result<Option<(Vec<Node>, Unit)>, Limit> {
        self.best = (Unit::UNREACHED, NONE);
        for (front, end) in self.fronts.iter_mut().zip(ends) {
            let rank = hierarchy.ranks[end as usize];
            front.tree.record(rank, Unit::default(), NONE);
            self.waiting.insert(rank);
        }
        self.climb(hierarchy);
        let searched =
            meter.spend(self.reached.len() as u64).and_then(|()| self.cross(hierarchy, meter));
        self.fronts.iter_mut().for_each(|front| front.forget(&self.reached));
        self.reached.clear();
        searched?;
        let (length, meeting) = self.best;
        Ok((meeting != NONE).then(|| (self.nodes_through(meeting, hierarchy), length)))
    }

    fn climb(&mut self, hierarchy: &Hierarchy<Unit>) {
        while let Some(rank) = self.waiting.pop() {
            self.reached.push(rank);
            let so_far = self.fronts.each_ref().map(|front| front.tree.distance[rank as usize]);
            let through = so_far[OUT].plus(so_far[IN]);
            if through < self.best.0 {
                self.best = (through, rank);
            }
            for side in [OUT, IN] {
                if so_far[side] >= self.best.0 {
                    continue;
                }
                if rank >= hierarchy.core {
                    self.fronts[side].enqueue(rank);
                    continue;
                }
                let Tree { distance, previous } = &mut self.fronts[side].tree;
                for (next, weight) in hierarchy.sides[side].arcs().out_of(rank) {
                    let (at, offer) = (next as usize, so_far[side].plus(weight));
                    previous[at] = select_unpredictable(offer < distance[at], rank, previous[at]);
                    distance[at] = distance[at].min(offer);
                    self.waiting.insert(next);
                }
            }
        }
    }

    /// The side that has followed fewer edges goes next. No shorter path is left once the two
    /// have come as far, together, as the best one is long.
    fn cross(&mut self, hierarchy: &Hierarchy<Unit>, meter: &mut Meter) -> Result<(), Limit> {
        let mut radii = self.fronts.each_mut().map(Front::take_nearest);
        let mut work = [0; 2];
        while let [Some(forward), Some(backward)] = radii
            && forward.plus(backward) < self.best.0
        {
            let side = if work[OUT] <= work[IN] { OUT } else { IN };
            let [front, other] = self.fronts.get_disjoint_mut([side, 1 - side]).expect("two sides");
            let arcs = hierarchy.sides[side].arcs();
            meter.spend(front.nearest().len() as u64)?;
            work[side] += front.nearest().map(|rank| arcs.out_of(rank).len()).sum::<usize>();
            front.advance(arcs, |rank, so_far| {
                self.reached.push(rank);
                let through = so_far.plus(other.tree.distance[rank as usize]);
                if through < self.best.0 {
                    self.best = (through, rank);
                }
            });
            radii[side] = front.take_nearest();
        }
        Ok(())
    }

    fn nodes_through(&mut self, meeting: u32, hierarchy: &Hierarchy<Unit>) -> Vec<Node> {
        let node = |rank: u32| Node(hierarchy.nodes[rank as usize]);
        // The edges from `meeting` back to a side's end: the rank that lists each, and its other.
        let edges = |side: usize| {
            let previous = &self.fronts[side].tree.previous;
            let back = |rank: u32| Some((previous[rank as usize], rank)).filter(|e| e.0 != NONE);
            std::iter::successors(back(meeting), move |&(lister, _)| back(lister))
        };
        let trail = |side: usize, (lister, other)| hierarchy.sides[side].trail(lister, other);
        self.legs.extend(edges(IN).map(|edge| (trail(IN, edge), node(edge.0))));
        self.legs.reverse();
        let mut start = meeting;
        for edge in edges(OUT) {
            self.legs.push((trail(OUT, edge), node(edge.1)));
            start = edge.0;
        }
        self.walk.clear();
        self.walk.push(node(start));
        hierarchy.shortcuts.unpack(&mut self.legs, &mut self.walk);
        if hierarchy.has_free_edges {
            erase_loops(&mut self.walk, &mut self.fronts[OUT].tree.previous);
        }
        self.walk.clone()
    }
}

/// Cuts out whatever lies between two visits to a node. `places` may hold anything, and is spoilt.
fn erase_loops(walk: &mut Vec<Node>, places: &mut [u32]) {
    let mut kept = 0;
    for at in 0..walk.len() {
        let node = walk[at];
        let place = &mut places[node.index()];
        if walk[..kept].get(*place as usize) == Some(&node) {
            kept = *place as usize;
        }
        (walk[kept], *place) = (node, kept as u32);
        kept += 1;
    }
    walk.truncate(kept);
}
