//! Everything that follows from one assumption, up to the first contradiction.
//!
//! Each conclusion keeps its cause and its *size*: the conclusions that it rests on, itself included.
//! The size of its chains is what makes a step hard.

use super::set::Set;
use super::web::Web;
use crate::sudoku::hint::grid::Constraint;
use crate::sudoku::hint::proof::Link;

/// That a candidate, by its number, is true or false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Claim {
    pub(super) number: usize,
    pub(super) holds: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Cause {
    #[default]
    Assumed,
    /// This candidate, which shares a group with it, is true.
    Rival(u16),
    /// The rest of this group is false.
    Last(u16),
    /// This one of the closure's `lemmas`.
    Lemma(u16),
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node {
    pub(super) cause: Cause,
    pub(super) size: u32,
}

/// A step of another technique that holds under the assumption.
pub(super) struct Lemma<const W: usize> {
    pub(super) technique: &'static str,
    /// The false candidates that it needs.
    pub(super) premises: Set<W>,
}

pub(super) struct Closure<const W: usize> {
    /// The candidates that are false, and those that are true.
    pub(super) known: [Set<W>; 2],
    pub(super) nodes: Vec<Node>,
    pub(super) lemmas: Vec<Lemma<W>>,
    /// A conclusion whose opposite was known already.
    pub(super) clash: Option<(Claim, Node)>,
}

impl<const W: usize> Closure<W> {
    /// The size of the conclusion about a candidate.
    pub(super) fn size(&self, number: usize) -> usize {
        self.nodes[number].size as usize
    }

    /// The candidate that came out both true and false, and the sizes of the two together.
    pub(super) fn contradiction(&self) -> Option<(usize, usize)> {
        let (claim, node) = self.clash?;
        Some((claim.number, node.size as usize + self.size(claim.number)))
    }

    /// The chain from the assumption to `claim`. The groups that it relies on are added to `bases`.
    pub(super) fn chain(
        &self,
        web: &Web<'_, W>,
        claim: Claim,
        bases: &mut Vec<Constraint>,
    ) -> Vec<Link> {
        let mut chain = Vec::new();
        self.add_link(web, claim, &mut chain, bases);
        chain
    }

    /// Adds `claim` to `chain` after its causes, unless it is there, and returns its index.
    fn add_link(
        &self,
        web: &Web<'_, W>,
        claim: Claim,
        chain: &mut Vec<Link>,
        bases: &mut Vec<Constraint>,
    ) -> usize {
        let (candidate, holds) = (web.candidates[claim.number], claim.holds);
        let is_it = |link: &Link| link.candidates == [candidate] && link.holds == holds;
        if let Some(index) = chain.iter().position(is_it) {
            return index;
        }
        let node = self
            .clash
            .filter(|&(of, _)| of == claim)
            .map_or(self.nodes[claim.number], |(_, node)| node);
        let (causes, do_hold, technique) = match node.cause {
            Cause::Assumed => (Set::EMPTY, false, None),
            Cause::Rival(rival) => (Set::of(rival.into()), true, None),
            Cause::Last(group) => {
                bases.push(web.constraint(group.into()));
                (web.groups[usize::from(group)] - Set::of(claim.number), false, None)
            }
            Cause::Lemma(index) => {
                let lemma = &self.lemmas[usize::from(index)];
                (lemma.premises, false, Some(lemma.technique))
            }
        };
        let add_cause = |number| self.add_link(web, Claim { number, holds: do_hold }, chain, bases);
        let causes = causes.iter().map(add_cause).collect();
        chain.push(Link { candidates: vec![candidate], holds, causes, technique });
        chain.len() - 1
    }
}
