//! The search from one end of a query: the corners it sees, and its climb towards the core.

use super::buckets::Buckets;
use super::corners::Stops;
use super::label::Label;
use super::links::{Cheaper, Link};
use super::metric::{Cost, Metric};
use super::network::Network;
use super::trails::Trail;
use crate::Limit;
use crate::limits::Meter;
use crate::maze::Cell;

/// The `previous` of a node that an end sees.
pub(super) const END: u32 = u32::MAX;

/// What the search from one end has found.
#[derive(Debug)]
pub(super) struct Side<Price> {
    labels: Vec<Label<Price>>,
    /// The nodes with a cost below `FAR`, which are all that the next query has to clear.
    seen: Vec<u32>,
}

impl<Price: Cost> Side<Price> {
    pub(super) fn new(nodes: usize) -> Self {
        let unseen = Label { cost: Price::FAR, previous: END, trail: Trail::LEG };
        Self { labels: vec![unseen; nodes], seen: Vec::new() }
    }

    #[inline]
    pub(super) fn cost(&self, node: u32) -> Price {
        self.labels[node as usize].cost
    }

    pub(super) fn seen(&self) -> &[u32] {
        &self.seen
    }

    /// The nodes below `core` that have been seen, each with its cost.
    pub(super) fn in_core(&self, core: u32) -> impl Iterator<Item = (u32, Price)> {
        self.seen.iter().filter(move |&&node| node < core).map(|&node| (node, self.cost(node)))
    }

    /// Records the way along `link` from `node`, and says whether it is the first to get there.
    #[inline]
    pub(super) fn relabel(&mut self, node: u32, so_far: Price, link: &Link<Price>) -> bool {
        let label = &mut self.labels[link.to as usize];
        let is_first = label.cost == Price::FAR;
        *label = Label { cost: so_far + link.cost, previous: node, trail: link.trail };
        if is_first {
            self.seen.push(link.to);
        }
        is_first
    }

    /// Forgets the last query, and labels the corners that `end` sees.
    pub(super) fn begin<Rule: Metric<Cost = Price>>(
        &mut self,
        network: &Network<Rule>,
        end: Cell,
        stops: &mut Stops,
    ) {
        for node in self.seen.drain(..) {
            self.labels[node as usize].cost = Price::FAR;
        }
        let mut see = |corner: u32| {
            let node = network.nodes[corner as usize];
            let cost = Rule::between(end, network.cells[node as usize]);
            self.labels[node as usize] = Label { cost, previous: END, trail: Trail::LEG };
            self.seen.push(node);
        };
        match network.corners.at(end) {
            Some(corner) => see(corner),
            None => network.corners.look(end, stops).for_each(see),
        }
    }

    /// Follows every link of the contracted nodes within reach. Links lead only to later rounds,
    /// so taking the nodes round by round settles each before it is left.
    pub(super) fn climb<Rule: Metric<Cost = Price>>(
        &mut self,
        network: &Network<Rule>,
        queue: &mut Buckets,
        cheaper: &mut Cheaper,
        meter: &mut Meter,
    ) -> Result<(), Limit> {
        let enqueue = |queue: &mut Buckets, node: u32| {
            if node >= network.core {
                queue.push(network.rounds[node as usize].into(), node);
            }
        };
        queue.clear();
        self.seen.iter().for_each(|&node| enqueue(queue, node));
        while let Some((_, node)) = queue.pop() {
            meter.spend(1)?;
            let so_far = self.cost(node);
            for link in cheaper.among(network.links.of(node), so_far, |to| self.cost(to)) {
                if self.relabel(node, so_far, link) {
                    enqueue(queue, link.to);
                }
            }
        }
        Ok(())
    }

    /// The nodes from `node` back to this side's end, each with its label.
    pub(super) fn back_from(&self, node: u32) -> impl Iterator<Item = (u32, Label<Price>)> {
        let labelled = |node: u32| (node != END).then(|| (node, self.labels[node as usize]));
        std::iter::successors(labelled(node), move |(_, label)| labelled(label.previous))
    }
}
