//! One query on a network.
//!
//! Each end looks for its corners and climbs from them through the rounds of contraction. The two
//! climbs may meet; if they reach the core, an A* search crosses it from the start's side.

use super::buckets::Buckets;
use super::metric::{Cost, Metric};
use super::network::Network;
use super::trails::Trail;
use crate::Limit;
use crate::limits::Meter;
use crate::maze::{Cell, Route};

/// The `previous` of a node that an end sees.
const END: u32 = u32::MAX;

/// The cheapest way to a node that is known so far.
#[derive(Clone, Copy, Debug)]
struct Label<Price> {
    cost: Price,
    previous: u32,
    trail: Trail,
}

/// What the search from one end has found.
#[derive(Debug)]
struct Side<Price> {
    labels: Vec<Label<Price>>,
    /// The nodes with a cost below `FAR`, which are all that the next query has to clear.
    seen: Vec<u32>,
}

impl<Price: Cost> Side<Price> {
    fn new(nodes: usize) -> Self {
        let unseen = Label { cost: Price::FAR, previous: END, trail: Trail::LEG };
        Self { labels: vec![unseen; nodes], seen: Vec::new() }
    }

    #[inline]
    fn cost(&self, node: u32) -> Price {
        self.labels[node as usize].cost
    }

    /// Forgets the last query, and labels the corners that `end` sees.
    fn begin<Rule: Metric<Cost = Price>>(&mut self, network: &Network<Rule>, end: Cell) {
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
            None => network.corners.look(end, see),
        }
    }

    /// Follows every link of the contracted nodes within reach. Links lead only to later rounds,
    /// so taking the nodes round by round settles each before it is left.
    fn climb<Rule: Metric<Cost = Price>>(
        &mut self,
        network: &Network<Rule>,
        queue: &mut Buckets,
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
            for link in network.links.of(node) {
                let (label, cost) = (&mut self.labels[link.to as usize], so_far + link.cost);
                if cost < label.cost {
                    if label.cost == Price::FAR {
                        self.seen.push(link.to);
                        enqueue(queue, link.to);
                    }
                    *label = Label { cost, previous: node, trail: link.trail };
                }
            }
        }
        Ok(())
    }

    /// The nodes from `node` back to this side's end, each with its label.
    fn back_from(&self, node: u32) -> impl Iterator<Item = (u32, Label<Price>)> {
        let labelled = |node: u32| (node != END).then(|| (node, self.labels[node as usize]));
        std::iter::successors(labelled(node), move |(_, label)| labelled(label.previous))
    }
}

/// The cheapest node so far that both sides have reached.
#[derive(Clone, Copy)]
struct Meeting<Price> {
    cost: Price,
    node: u32,
}

/// The memory for one query at a time on one network.
#[derive(Debug)]
pub(super) struct Search<Rule: Metric> {
    forward: Side<Rule::Cost>,
    backward: Side<Rule::Cost>,
    queue: Buckets,
    /// For each node of the core that `forward` has seen, a bound on the cost still to come.
    bounds: Vec<Rule::Cost>,
    /// The distance from each landmark to the goal.
    goal_place: Vec<Rule::Cost>,
    ahead: Vec<(Trail, Cell)>,
}

impl<Rule: Metric> Search<Rule> {
    pub(super) fn new(network: &Network<Rule>) -> Self {
        Self {
            forward: Side::new(network.cells.len()),
            backward: Side::new(network.cells.len()),
            queue: Buckets::default(),
            bounds: vec![Rule::Cost::default(); network.core as usize],
            goal_place: vec![Rule::Cost::FAR; network.landmarks.count()],
            ahead: Vec::new(),
        }
    }

    /// A shortest route between two cells of open land.
    pub(super) fn route(
        &mut self,
        network: &Network<Rule>,
        start: Cell,
        goal: Cell,
        meter: &mut Meter,
    ) -> Result<Option<Route>, Limit> {
        self.ahead.clear();
        if !network.has_rooms && network.corners.leg_is_open(start, goal) {
            self.ahead.push((Trail::LEG, goal));
            return self.walk(network, start, Rule::between(start, goal), meter).map(Some);
        }
        self.forward.begin(network, start);
        self.backward.begin(network, goal);
        let region = |side: &Side<_>| side.seen.first().map(|&node| network.regions[node as usize]);
        if region(&self.forward).is_none() || region(&self.forward) != region(&self.backward) {
            return Ok(None);
        }
        self.forward.climb(network, &mut self.queue, meter)?;
        self.backward.climb(network, &mut self.queue, meter)?;
        let mut best = Meeting { cost: Rule::Cost::FAR, node: END };
        self.backward.seen.iter().for_each(|&node| self.meet(node, &mut best));
        self.cross_core(network, goal, &mut best, meter)?;
        self.list_trails(network, best.node, goal);
        self.walk(network, start, best.cost, meter).map(Some)
    }

    #[inline]
    fn meet(&self, node: u32, best: &mut Meeting<Rule::Cost>) {
        let cost = self.forward.cost(node) + self.backward.cost(node);
        if cost < best.cost {
            *best = Meeting { cost, node };
        }
    }

    /// Every way from a landmark to the goal leaves the core at a node that the goal climbed to.
    fn locate_goal(&mut self, network: &Network<Rule>) {
        self.goal_place.fill(Rule::Cost::FAR);
        for &node in self.backward.seen.iter().filter(|&&node| node < network.core) {
            let rest = self.backward.cost(node);
            for (least, &distance) in self.goal_place.iter_mut().zip(network.landmarks.of(node)) {
                *least = (distance + rest).min(*least);
            }
        }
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
        self.locate_goal(network);
        let Self { forward, backward, queue, bounds, goal_place, .. } = self;
        let bound = |node: u32| {
            let straight = Rule::between(network.cells[node as usize], goal);
            network.landmarks.bound(node, goal_place).max(straight)
        };
        queue.clear();
        for &node in forward.seen.iter().filter(|&&node| node < network.core) {
            bounds[node as usize] = bound(node);
            queue.push((forward.cost(node) + bounds[node as usize]).bucket(), node);
        }
        while let Some((bucket, node)) = queue.pop() {
            if Rule::Cost::floor_of(bucket) >= best.cost {
                break;
            }
            let so_far = forward.cost(node);
            let estimate = so_far + bounds[node as usize];
            if estimate.bucket() != bucket || estimate >= best.cost {
                continue;
            }
            meter.spend(1)?;
            if so_far + backward.cost(node) < best.cost {
                *best = Meeting { cost: so_far + backward.cost(node), node };
            }
            for link in network.links.of(node) {
                let (label, cost) = (&mut forward.labels[link.to as usize], so_far + link.cost);
                if cost < label.cost {
                    if label.cost == Rule::Cost::FAR {
                        forward.seen.push(link.to);
                        bounds[link.to as usize] = bound(link.to);
                    }
                    *label = Label { cost, previous: node, trail: link.trail };
                    queue.push((cost + bounds[link.to as usize]).bucket(), link.to);
                }
            }
        }
        Ok(())
    }

    /// Lists the trails of the route through `meeting`, from the goal back to the start.
    fn list_trails(&mut self, network: &Network<Rule>, meeting: u32, goal: Cell) {
        let cell = |node: u32| if node == END { goal } else { network.cells[node as usize] };
        let onward = self.backward.back_from(meeting);
        self.ahead.extend(onward.map(|(_, label)| (label.trail.reversed(), cell(label.previous))));
        self.ahead.reverse();
        let earlier = self.forward.back_from(meeting);
        self.ahead.extend(earlier.map(|(node, label)| (label.trail, cell(node))));
    }

    /// The route along the listed trails. Each of its cells counts as a state.
    fn walk(
        &mut self,
        network: &Network<Rule>,
        start: Cell,
        cost: Rule::Cost,
        meter: &mut Meter,
    ) -> Result<Route, Limit> {
        let mut cells = Vec::with_capacity(cost.most_moves() + 1);
        cells.push(start);
        network.trails.walk::<Rule>(&mut self.ahead, &mut cells);
        meter.spend(cells.len() as u64)?;
        let length = Rule::length(cost, cells.len() as u32 - 1);
        Ok(Route::with_distance(cells, length))
    }
}
