//! Chains and cycles of strong and weak links by turns.
//!
//! Suppose that a candidate is false. Its strong links make others true, whose weak links make others
//! false, and so on, breadth first. For each candidate that becomes true, either it or the start is:
//!
//! - if it is weakly linked to the start, they close a *cycle*, of which every second member is true;
//! - in any case, whatever is weakly linked to both is false.

use super::set::Set;
use super::web::{BOTH, CELLS, Links, UNITS, Web};
use crate::sudoku::hint::proof::{Link, Proof};
use crate::sudoku::hint::rating::Rating;
use crate::sudoku::hint::scan::{Effect, Flow, Rank, Scan};

/// The name of a kind of step, and its rating before its length counts.
type Kind = (&'static str, Rating);

const X_CYCLE: Kind = ("X-cycle", Rating::from_tenths(65));
const Y_CYCLE: Kind = ("Y-cycle", Rating::from_tenths(65));
const X_CHAIN: Kind = ("X-chain", Rating::from_tenths(66));
const CYCLE: Kind = ("cycle", Rating::from_tenths(70));
const CHAIN: Kind = ("forcing chain", Rating::from_tenths(70));

/// A search along links of one sort: X links keep to one digit, and Y links to cells with two.
struct Search<'a, const W: usize> {
    web: &'a Web<'a, W>,
    links: Links<W>,
    cycle: Kind,
    /// Y links count only in cycles.
    chain: Option<Kind>,
    /// The candidates that each step from the start makes false and true, by turns.
    layers: Vec<Set<W>>,
}

pub(super) fn find<const W: usize>(web: &Web<'_, W>, scan: &mut Scan<'_>) -> Flow {
    let search = |links, cycle, chain| Search { web, links, cycle, chain, layers: Vec::new() };
    search(web.links(UNITS, UNITS), X_CYCLE, Some(X_CHAIN)).run(scan)?;
    search(web.links(UNITS, CELLS), Y_CYCLE, None).run(scan)?;
    if scan.wants(rank(CYCLE, 0)) {
        search(web.links(BOTH, BOTH), CYCLE, Some(CHAIN)).run(scan)?;
    }
    Ok(())
}

fn rank((_, rating): Kind, nodes: usize) -> Rank {
    Rank { rating: rating.plus_length(nodes), order: nodes }
}

impl<const W: usize> Search<'_, W> {
    fn run(mut self, scan: &mut Scan<'_>) -> Flow {
        for start in self.links.linked.iter() {
            scan.meter.spend(1)?;
            self.search_from(start, scan);
        }
        Ok(())
    }

    fn search_from(&mut self, start: usize, scan: &mut Scan<'_>) {
        let mut falses = Set::of(start);
        let (mut known_false, mut known_true) = (falses, Set::EMPTY);
        let rivals = self.links.weak[start];
        self.layers.clear();
        while !falses.is_empty() && scan.wants(rank(self.cycle, self.layers.len() + 2)) {
            let trues = falses.image(&self.links.strong) - known_true;
            self.layers.extend([falses, trues]);
            let excluded = trues.image(&self.links.weak);
            let ends = if self.chain.is_some() { excluded } else { trues };
            if self.layers.len() > 2 && !(ends & rivals).is_empty() {
                trues.iter().for_each(|end| self.conclude(start, end, scan));
            }
            falses = (excluded & self.links.linked) - known_false;
            known_false |= falses;
            known_true |= trues;
        }
    }

    /// Draws what follows from one of `start` and `end`, which is in the last layer, being true.
    fn conclude(&self, start: usize, end: usize, scan: &mut Scan<'_>) {
        let (web, nodes) = (self.web, self.layers.len());
        let victims = self.links.weak[start] & self.links.weak[end];
        let may_gain = self.chain.is_none() || !victims.is_empty();
        if self.links.weak[start].contains(end) && may_gain && scan.wants(rank(self.cycle, nodes)) {
            let path = self.path_to(end);
            let effect = Effect::eliminate(web.named(self.cycle_victims(&path)));
            scan.offer(self.cycle.0, rank(self.cycle, nodes), effect, || {
                self.proof("cycle", &path)
            });
        }
        if let Some(chain) = self.chain
            && !victims.is_empty()
            && scan.wants(rank(chain, nodes + 2))
        {
            // The scale counts a victim as the chain's first node and its last.
            let proof = || self.proof("chain", &self.path_to(end));
            scan.offer(
                chain.0,
                rank(chain, nodes + 2),
                Effect::eliminate(web.named(victims)),
                proof,
            );
        }
    }

    /// A candidate from each layer, each linked to the next.
    fn path_to(&self, end: usize) -> Vec<usize> {
        let mut path = vec![end; self.layers.len()];
        for step in (0..path.len() - 1).rev() {
            let links = if step % 2 == 0 { &self.links.strong } else { &self.links.weak };
            let before = (links[path[step + 1]] & self.layers[step]).first();
            path[step] = before.expect("each layer follows from the one before");
        }
        path
    }

    /// The candidates of other cells that see a member of each half of a cycle.
    fn cycle_victims(&self, cycle: &[usize]) -> Set<W> {
        let (mut seen, mut inside) = ([Set::EMPTY; 2], Set::EMPTY);
        for (step, &member) in cycle.iter().enumerate() {
            seen[step % 2] |= self.links.weak[member];
            inside |= self.web.groups[self.web.candidates[member].cell];
        }
        (seen[0] & seen[1]) - inside
    }

    fn proof(&self, wording: &'static str, path: &[usize]) -> Proof {
        let web = self.web;
        let chain = Link::by_turns(path.iter().map(|&member| vec![web.candidates[member]]));
        let bases = path.chunks(2).map(|pair| web.constraint(web.pair_group(pair[0], pair[1])));
        let (first, last) = (web.candidates[path[0]], web.candidates[path[path.len() - 1]]);
        Proof { chains: vec![chain], ..Proof::new(wording, []) }
            .cells("cell", [first.cell])
            .digit("digit", first.digit)
            .cells("end", [last.cell])
            .digit("last", last.digit)
            .resting_on(bases, [])
    }
}
