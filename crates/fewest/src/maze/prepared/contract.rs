//! Takes the easy nodes out of the graph, and leaves a core with the same distances.
//!
//! A node is *contracted* by joining its neighbours with shortcuts, except where a *witness*, a way
//! of one or two other links, is as cheap (Geisberger, Sanders, Schultes and Delling, 2008). That
//! prunes dead ends and collapses corridors. A full hierarchy would spend nearly all its time on the
//! last few nodes, so this one leaves any node that would make the graph denser.
//!
//! Each round contracts nodes that are not neighbours, so a corridor of n nodes takes log n rounds.
//! A contracted node keeps its links, which all lead to later rounds or to the core.

use super::allowance::Allowance;
use super::effort::{CORRIDOR_LINKS, Effort};
use super::links::{Link, Links};
use super::metric::{Cost, Metric};
use super::trails::Trails;
use crate::Limit;
use crate::limits::Meter;
use crate::maze::Cell;

/// The round of the nodes that are never contracted.
pub(super) const CORE: u8 = u8::MAX;

/// The most links of a node in the first round. Each round allows one more, so the cheap go first.
const FIRST_LINKS: usize = 3;

/// The rounds end with one that contracts no more than one node in this many.
const WORTHWHILE: usize = 32;

/// Nodes tried between two looks at the limits.
const BLOCK: usize = 256;

/// Contracts what `effort` allows. Past `allowance`, only dead ends and corridors go: that saves memory.
///
/// Returns the round of each node, and the shortcuts' trails.
pub(super) fn contract<Rule: Metric>(
    links: &mut Links<Rule::Cost>,
    cells: &[Cell],
    effort: Effort,
    allowance: Allowance,
    meter: &Meter,
) -> Result<(Vec<u8>, Trails), Limit> {
    let mut left: Vec<u32> = (0..links.nodes()).collect();
    let mut graph = Contraction::<Rule>::new(links, cells);
    for round in 0..CORE {
        let most_links = effort.most_links.min(FIRST_LINKS + usize::from(round));
        if !graph.is_within(allowance) {
            graph.links.close_gaps();
        }
        for block in left.chunks(BLOCK) {
            meter.check()?;
            let most_links = if graph.is_within(allowance) {
                most_links
            } else {
                most_links.min(CORRIDOR_LINKS)
            };
            for &node in block {
                graph.try_node(node, round, most_links, effort.spare_shortcuts);
            }
        }
        let before = left.len();
        left.retain(|&node| graph.rounds[node as usize] == CORE);
        if most_links == effort.most_links && before - left.len() <= before / WORTHWHILE {
            break;
        }
    }
    let Contraction { rounds, trails, .. } = graph;
    links.close_gaps();
    Ok((rounds, trails))
}

/// A shortcut between two neighbours, by their places in `around`.
struct Needed {
    ends: [usize; 2],
    /// Whether a dearer link joins them already.
    replaces: bool,
}

/// What last happened to a node that is still in the graph.
#[derive(Clone, Copy, PartialEq)]
enum History {
    Untried,
    /// It needs too many shortcuts, and is left alone until it loses a neighbour.
    Refused,
    /// It lost a neighbour in this round, and must wait for the next.
    Disturbed(u8),
}

struct Contraction<'a, Rule: Metric> {
    links: &'a mut Links<Rule::Cost>,
    cells: &'a [Cell],
    trails: Trails,
    rounds: Vec<u8>,
    /// The number of nodes not yet contracted.
    core: usize,
    history: Vec<History>,
    /// The cost of the link to each node from the neighbour in hand, or `FAR`.
    near: Vec<Rule::Cost>,
    /// The links of the node in hand.
    around: Vec<Link<Rule::Cost>>,
    needed: Vec<Needed>,
}

impl<'a, Rule: Metric> Contraction<'a, Rule> {
    fn new(links: &'a mut Links<Rule::Cost>, cells: &'a [Cell]) -> Self {
        Self {
            links,
            cells,
            trails: Trails::default(),
            rounds: vec![CORE; cells.len()],
            core: cells.len(),
            history: vec![History::Untried; cells.len()],
            near: vec![Rule::Cost::FAR; cells.len()],
            around: Vec::new(),
            needed: Vec::new(),
        }
    }

    fn is_within(&self, allowance: Allowance) -> bool {
        allowance.allows(self.links.bytes() + self.trails.bytes(), self.core)
    }

    fn try_node(&mut self, node: u32, round: u8, most_links: usize, spare: usize) {
        let waits = [History::Refused, History::Disturbed(round)];
        if waits.contains(&self.history[node as usize]) || self.links.of(node).len() > most_links {
            return;
        }
        if self.plan(node, spare) {
            self.bypass(node, round);
        } else {
            self.history[node as usize] = History::Refused;
        }
    }

    /// Lists the shortcuts that `node` needs, unless they outnumber its links by more than `spare`.
    fn plan(&mut self, node: u32, spare: usize) -> bool {
        let (links, near) = (&*self.links, &mut self.near[..]);
        let around = links.of(node);
        self.needed.clear();
        // The last neighbour has the most pairs to check, so a refusal comes soonest from that end.
        for (first, from) in around.iter().enumerate().skip(1).rev() {
            links.of(from.to).iter().for_each(|link| near[link.to as usize] = link.cost);
            near[node as usize] = Rule::Cost::FAR;
            for (second, to) in around[..first].iter().enumerate() {
                let (through, direct) = (from.cost + to.cost, near[to.to as usize]);
                let witness =
                    |link: &Link<Rule::Cost>| near[link.to as usize] + link.cost <= through;
                if direct > through && !links.of(to.to).iter().any(witness) {
                    let replaces = direct < Rule::Cost::FAR;
                    self.needed.push(Needed { ends: [first, second], replaces });
                }
            }
            links.of(from.to).iter().for_each(|link| near[link.to as usize] = Rule::Cost::FAR);
            if self.needed.len() > around.len() + spare {
                return false;
            }
        }
        self.around.clear();
        self.around.extend_from_slice(around);
        true
    }

    /// Unlinks the neighbours from `node`, and adds the planned shortcuts.
    fn bypass(&mut self, node: u32, round: u8) {
        let cells = self.cells;
        self.rounds[node as usize] = round;
        self.core -= 1;
        for link in &self.around {
            self.links.remove(link.to, node);
            self.history[link.to as usize] = History::Disturbed(round);
        }
        for needed in &self.needed {
            let [from, to] = needed.ends.map(|place| self.around[place]);
            if needed.replaces {
                self.links.remove(from.to, to.to);
                self.links.remove(to.to, from.to);
            }
            let halves = [from, to].map(|link| (link.trail, cells[link.to as usize]));
            let trail = self.trails.join::<Rule>(cells[node as usize], halves);
            let cost = from.cost + to.cost;
            self.links.add(from.to, Link { to: to.to, trail, cost });
            self.links.add(to.to, Link { to: from.to, trail: trail.reversed(), cost });
        }
    }
}
