//! One query on a network.
//!
//! Each end looks for its corners and climbs from them through the rounds of contraction. The two
//! climbs may meet; if they reach the core, an A* search crosses it from the start's side.

use super::buckets::Buckets;
use super::corners::Stops;
use super::links::Cheaper;
use super::metric::{Cost, Metric};
use super::network::Network;
use super::shared::Searchable;
use super::side::{END, Side};
use super::trails::{Trail, Trails};
use crate::Limit;
use crate::limits::Meter;
use crate::maze::{Cell, Path};

/// The cheapest node so far that both sides have reached.
#[derive(Clone, Copy)]
struct Meeting<Price> {
    cost: Price,
    node: u32,
}

impl<Price: Cost> Meeting<Price> {
    #[inline]
    fn consider(&mut self, node: u32, cost: Price) {
        if cost < self.cost {
            *self = Self { cost, node };
        }
    }
}

/// The memory for one query at a time on one network.
#[derive(Debug)]
pub(super) struct Search<Rule: Metric> {
    forward: Side<Rule::Cost>,
    backward: Side<Rule::Cost>,
    queue: Buckets,
    stops: Stops,
    cheaper: Cheaper,
    /// For each node of the core that `forward` has seen, a bound on the cost still to come.
    bounds: Vec<Rule::Cost>,
    ahead: Vec<(Trail, Cell)>,
}

impl<Rule: Metric> Searchable for Network<Rule> {
    type Memory = Search<Rule>;

    fn memory(&self) -> Search<Rule> {
        Search {
            forward: Side::new(self.cells.len()),
            backward: Side::new(self.cells.len()),
            queue: Buckets::default(),
            stops: self.corners.stops(),
            cheaper: Cheaper::default(),
            bounds: vec![Rule::Cost::default(); self.core as usize],
            ahead: Vec::new(),
        }
    }

    /// Both cells must be on land.
    fn path(
        &self,
        search: &mut Search<Rule>,
        start: Cell,
        goal: Cell,
        meter: &mut Meter,
    ) -> Result<Option<Path>, Limit> {
        search.run(self, start, goal, meter)
    }
}

impl<Rule: Metric> Search<Rule> {
    fn run(
        &mut self,
        network: &Network<Rule>,
        start: Cell,
        goal: Cell,
        meter: &mut Meter,
    ) -> Result<Option<Path>, Limit> {
        self.ahead.clear();
        if !network.has_rooms && network.corners.leg_is_open(start, goal) {
            self.ahead.push((Trail::LEG, goal));
            return self.walk(network, start, Rule::between(start, goal), meter).map(Some);
        }
        self.forward.begin(network, start, &mut self.stops);
        self.backward.begin(network, goal, &mut self.stops);
        let region =
            |side: &Side<_>| side.seen().first().map(|&node| network.regions[node as usize]);
        if region(&self.forward).is_none() || region(&self.forward) != region(&self.backward) {
            return Ok(None);
        }
        self.forward.climb(network, &mut self.queue, &mut self.cheaper, meter)?;
        self.backward.climb(network, &mut self.queue, &mut self.cheaper, meter)?;
        let mut best = Meeting { cost: Rule::Cost::FAR, node: END };
        for &node in self.backward.seen() {
            best.consider(node, self.forward.cost(node) + self.backward.cost(node));
        }
        self.cross_core(network, goal, &mut best, meter)?;
        self.list_trails(network, best.node, goal);
        self.walk(network, start, best.cost, meter).map(Some)
    }

    /// Improves `best` until nothing through the core can beat it.
    ///
    /// An octile bucket holds unequal costs, so a node may be left too early. It is then queued again.
    fn cross_core(
        &mut self,
        network: &Network<Rule>,
        goal: Cell,
        best: &mut Meeting<Rule::Cost>,
        meter: &mut Meter,
    ) -> Result<(), Limit> {
        let Self { forward, backward, queue, bounds, cheaper, .. } = self;
        let goal_bearings = network.landmarks.beyond(backward.in_core(network.core));
        let bound = |node: u32| {
            let straight = Rule::between(network.cells[node as usize], goal);
            network.landmarks.of(node).bound(&goal_bearings).max(straight)
        };
        queue.clear();
        for (node, so_far) in forward.in_core(network.core) {
            bounds[node as usize] = bound(node);
            queue.push((so_far + bounds[node as usize]).bucket(), node);
        }
        while let Some((bucket, node)) = queue.pop_below(best.cost) {
            let so_far = forward.cost(node);
            let estimate = so_far + bounds[node as usize];
            if estimate.bucket() != bucket || estimate >= best.cost {
                continue;
            }
            meter.spend(1)?;
            best.consider(node, so_far + backward.cost(node));
            for link in cheaper.among(network.links.of(node), so_far, |to| forward.cost(to)) {
                if forward.relabel(node, so_far, link) {
                    network.links.prefetch(link.to);
                    bounds[link.to as usize] = bound(link.to);
                }
                queue.push((so_far + link.cost + bounds[link.to as usize]).bucket(), link.to);
            }
        }
        Ok(())
    }

    /// Lists the trails of the path through `meeting`, from the goal back to the start.
    fn list_trails(&mut self, network: &Network<Rule>, meeting: u32, goal: Cell) {
        let cell = |node: u32| if node == END { goal } else { network.cells[node as usize] };
        let onward = self.backward.back_from(meeting);
        self.ahead.extend(onward.map(|(_, label)| (label.trail.reversed(), cell(label.previous))));
        self.ahead.reverse();
        let earlier = self.forward.back_from(meeting);
        self.ahead.extend(earlier.map(|(node, label)| (label.trail, cell(node))));
    }

    /// The path along the listed trails. Each of its cells counts as a state.
    fn walk(
        &mut self,
        network: &Network<Rule>,
        start: Cell,
        cost: Rule::Cost,
        meter: &mut Meter,
    ) -> Result<Path, Limit> {
        let mut cells = Vec::with_capacity(cost.most_moves() + 1 + Trails::OVERSHOOT);
        cells.push(start);
        network.trails.walk::<Rule>(&mut self.ahead, &mut cells);
        meter.spend(cells.len() as u64)?;
        Ok(Rule::path(cells, cost))
    }
}
