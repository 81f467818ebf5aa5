//! Takes the easy nodes out of the graph, and leaves a core with the same distances.
//!
//! A node is *contracted* by joining its neighbours with shortcuts, except where a *witness*, a way
//! of one or two other links, is as cheap (Geisberger, Sanders, Schultes and Delling, 2008). That
//! prunes dead ends and collapses corridors. A full hierarchy would spend nearly all its time on the
//! last few nodes, so this one leaves any node that would make the graph denser.
//!
//! Each round contracts nodes that are not neighbours, so a corridor of n nodes takes log n rounds.
//! A contracted node keeps its links, which all lead to later rounds or to the core.

use super::effort::Effort;
use super::links::{Link, Links};
use super::metric::Cost;
use super::trails::Trails;
use crate::Limit;
use crate::limits::Meter;
use crate::maze::Cell;

/// The round of the nodes that are never contracted.
pub(super) const CORE: u8 = u8::MAX;

/// The most links of a node in the first round. Each round allows one more, so the cheap go first.
const FIRST_LINKS: usize = 3;

/// Nodes tried between two looks at the limits.
const BLOCK: usize = 256;

/// Contracts what `effort` allows. Returns the round of each node, and the shortcuts' trails.
pub(super) fn contract<Price: Cost>(
    links: &mut Links<Price>,
    cells: &[Cell],
    effort: Effort,
    meter: &Meter,
) -> Result<(Vec<u8>, Trails), Limit> {
    let mut rounds = vec![CORE; cells.len()];
    // The round in which a node last lost a neighbour, and whether it was refused since then.
    let mut disturbed = vec![CORE; cells.len()];
    let mut stuck = vec![false; cells.len()];
    let mut left: Vec<u32> = (0..links.nodes()).collect();
    let mut graph = Contraction {
        links,
        trails: Trails::default(),
        near: vec![Price::FAR; cells.len()],
        around: Vec::new(),
        needed: Vec::new(),
    };
    for round in 0..CORE {
        let most_links = effort.most_links.min(FIRST_LINKS + usize::from(round));
        for block in left.chunks(BLOCK) {
            meter.check()?;
            for &node in block {
                let at = node as usize;
                if stuck[at] || disturbed[at] == round || graph.links.of(node).len() > most_links {
                    continue;
                }
                if !graph.plan(node, effort.spare_shortcuts) {
                    stuck[at] = true;
                    continue;
                }
                graph.bypass(node, cells[at]);
                rounds[at] = round;
                for link in &graph.around {
                    (disturbed[link.to as usize], stuck[link.to as usize]) = (round, false);
                }
            }
        }
        let before = left.len();
        left.retain(|&node| rounds[node as usize] == CORE);
        if most_links == effort.most_links && before - left.len() <= before / 64 {
            break;
        }
    }
    Ok((rounds, graph.trails))
}

/// A shortcut between two neighbours, by their places in `around`.
struct Needed {
    ends: [usize; 2],
    /// Whether a dearer link joins them already.
    replaces: bool,
}

struct Contraction<'a, Price> {
    links: &'a mut Links<Price>,
    trails: Trails,
    /// The cost of the link to each node from the neighbour in hand, or `FAR`.
    near: Vec<Price>,
    /// The links of the node in hand.
    around: Vec<Link<Price>>,
    needed: Vec<Needed>,
}

impl<Price: Cost> Contraction<'_, Price> {
    /// Lists the shortcuts that `node` needs, unless they outnumber its links by more than `spare`.
    fn plan(&mut self, node: u32, spare: usize) -> bool {
        let (links, near) = (&*self.links, &mut self.near[..]);
        let around = links.of(node);
        self.needed.clear();
        for (first, from) in around.iter().enumerate().skip(1) {
            links.of(from.to).iter().for_each(|link| near[link.to as usize] = link.cost);
            near[node as usize] = Price::FAR;
            for (second, to) in around[..first].iter().enumerate() {
                let (through, direct) = (from.cost + to.cost, near[to.to as usize]);
                let witness = |link: &Link<Price>| near[link.to as usize] + link.cost <= through;
                if direct > through && !links.of(to.to).iter().any(witness) {
                    self.needed
                        .push(Needed { ends: [first, second], replaces: direct < Price::FAR });
                }
            }
            links.of(from.to).iter().for_each(|link| near[link.to as usize] = Price::FAR);
            if self.needed.len() > around.len() + spare {
                return false;
            }
        }
        self.around.clear();
        self.around.extend_from_slice(around);
        true
    }

    /// Unlinks the neighbours from `node`, and adds the planned shortcuts.
    fn bypass(&mut self, node: u32, cell: Cell) {
        for link in &self.around {
            self.links.remove(link.to, node);
        }
        for needed in &self.needed {
            let [from, to] = needed.ends.map(|place| self.around[place]);
            if needed.replaces {
                self.links.remove(from.to, to.to);
                self.links.remove(to.to, from.to);
            }
            let (trail, cost) = (self.trails.join(from.trail, cell, to.trail), from.cost + to.cost);
            self.links.add(from.to, Link { to: to.to, trail, cost });
            self.links.add(to.to, Link { to: from.to, trail: trail.reversed(), cost });
        }
    }
}
