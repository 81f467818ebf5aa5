//! From a contradiction to a clause that prevents it.
//!
//! The claims that clash are replaced by their reasons, newest first, until only one is left from
//! the last guess. That one and the older ones cannot all hold, and the clause says so.

use super::clauses::Clauses;
use super::order::Order;
use super::trail::{Claim, Contradiction, Reason, Trail};

/// How many reasons back to look for proof that a claim of the clause is needless.
const MAX_PROOF_DEPTH: usize = 30;

/// What a contradiction taught.
pub(super) struct Lesson<'learner> {
    /// False claims. The first is the one from the last guess, and the second the next newest.
    pub(super) clause: &'learner [Claim],
    /// The depth at which the clause forces its first claim.
    pub(super) depth: usize,
    /// How many guesses the claims came from.
    pub(super) glue: u32,
}

/// How a candidate's claim stands to the clause being built.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// It is in the clause, or follows from claims that are.
    Covered,
    Uncovered,
}

/// Room to work in, kept between contradictions.
pub(super) struct Learner {
    clause: Vec<Claim>,
    marks: Vec<Mark>,
    marked: Vec<usize>,
}

impl Learner {
    pub(super) fn new(candidates: usize) -> Self {
        Self { clause: Vec::new(), marks: vec![Mark::Unseen; candidates], marked: Vec::new() }
    }

    /// Traces a contradiction, and raises in `order` every candidate that had a part in it.
    pub(super) fn study(
        &mut self,
        contradiction: Contradiction,
        trail: &Trail,
        clauses: &Clauses,
        order: &mut Order,
    ) -> Lesson<'_> {
        let mut clause = std::mem::take(&mut self.clause);
        clause.clear();
        let turning_point = self.trace(contradiction, trail, clauses, &mut clause);
        order.raise(&self.marked);
        clause.retain(|&claim| !self.follows(claim, trail, clauses, MAX_PROOF_DEPTH));
        for candidate in self.marked.drain(..) {
            self.marks[candidate] = Mark::Unseen;
        }
        clause.push(!turning_point);
        clause.sort_by_key(|&claim| std::cmp::Reverse(trail.depth_of(claim)));
        let depth = clause.get(1).map_or(0, |&claim| trail.depth_of(claim));
        let glue = clause.chunk_by(|&a, &b| trail.depth_of(a) == trail.depth_of(b)).count() as u32;
        self.clause = clause;
        Lesson { clause: &self.clause, depth, glue }
    }

    /// Returns the newest claim since the last guess through which the whole contradiction flows,
    /// and gathers in `older` the false claims from earlier guesses that it needs.
    fn trace(
        &mut self,
        (failed, reason): Contradiction,
        trail: &Trail,
        clauses: &Clauses,
        older: &mut Vec<Claim>,
    ) -> Claim {
        let mut pending = self.take_in(&[failed], trail, older);
        pending += self.take_in(grounds(&reason, clauses), trail, older);
        for &claim in trail.claims().iter().rev() {
            if self.marks[claim.candidate()] == Mark::Covered {
                pending -= 1;
                if pending == 0 {
                    return claim;
                }
                pending += self.take_in(grounds(&trail.reason_of(claim), clauses), trail, older);
            }
        }
        unreachable!("every claim since the last guess flows from that guess")
    }

    /// Marks the new ones of these false claims, and counts those made since the last guess.
    fn take_in(&mut self, claims: &[Claim], trail: &Trail, older: &mut Vec<Claim>) -> usize {
        let mut recent = 0;
        for &claim in claims {
            if self.marks[claim.candidate()] == Mark::Unseen && trail.depth_of(claim) > 0 {
                self.mark(claim, Mark::Covered);
                if trail.depth_of(claim) == trail.depth() {
                    recent += 1;
                } else {
                    older.push(claim);
                }
            }
        }
        recent
    }

    /// Whether the rest of the clause being false already makes `claim` false.
    fn follows(&mut self, claim: Claim, trail: &Trail, clauses: &Clauses, reach: usize) -> bool {
        let reason = trail.reason_of(claim);
        if matches!(reason, Reason::None) || reach == 0 {
            return false;
        }
        grounds(&reason, clauses).iter().all(|&ground| match self.marks[ground.candidate()] {
            Mark::Covered => true,
            Mark::Uncovered => false,
            Mark::Unseen if trail.depth_of(ground) == 0 => true,
            Mark::Unseen => {
                let covered = self.follows(ground, trail, clauses, reach - 1);
                self.mark(ground, if covered { Mark::Covered } else { Mark::Uncovered });
                covered
            }
        })
    }

    fn mark(&mut self, claim: Claim, mark: Mark) {
        self.marks[claim.candidate()] = mark;
        self.marked.push(claim.candidate());
    }
}

/// The false claims that make up a reason.
fn grounds<'both>(reason: &'both Reason, clauses: &'both Clauses) -> &'both [Claim] {
    match reason {
        Reason::None => &[],
        Reason::Rival(rival) => std::slice::from_ref(rival),
        Reason::Clause(clause) => &clauses.claims_of(*clause)[1..],
    }
}
