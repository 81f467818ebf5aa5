//! Clauses: lists of claims of which at least one is true.
//!
//! A clause forces nothing while two of its claims may still be true. So only its first two are
//! *watched*, and it is not looked at until one of them turns false (Moskewicz and others, 2001).

use std::ops::Range;

use super::trail::{Claim, Contradiction, Reason, Trail};

/// Clauses of no more glue than this are kept for good. The rules have none.
const LASTING_GLUE: u32 = 2;
/// How many of the others may gather at first, and how many more after each clearing.
const FIRST_ALLOWANCE: usize = 2000;
const ALLOWANCE_STEP: usize = 100;

#[derive(Clone)]
struct Clause {
    span: Range<usize>,
    /// How many guesses its claims came from. The fewer, the more often it bites (Audemard and
    /// Simon, 2009).
    glue: u32,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// Another of its claims. While that holds, the clause need not be fetched.
    witness: Claim,
}

pub(super) struct Clauses {
    clauses: Vec<Clause>,
    /// The claims of all the clauses, end to end.
    claims: Vec<Claim>,
    /// By claim.
    watches: Vec<Vec<Watch>>,
    passing: usize,
    allowance: usize,
}

impl Clauses {
    pub(super) fn new(candidates: usize) -> Self {
        let watches = vec![Vec::new(); candidates * 2];
        Self { clauses: vec![], claims: vec![], watches, passing: 0, allowance: FIRST_ALLOWANCE }
    }

    pub(super) fn claims_of(&self, clause: u32) -> &[Claim] {
        &self.claims[self.clauses[clause as usize].span.clone()]
    }

    /// Adds a clause of two claims or more, and returns its number.
    pub(super) fn add(&mut self, claims: &[Claim], glue: u32) -> u32 {
        let (clause, start) = (self.clauses.len() as u32, self.claims.len());
        self.claims.extend_from_slice(claims);
        self.clauses.push(Clause { span: start..self.claims.len(), glue });
        self.watches[claims[0].index()].push(Watch { clause, witness: claims[1] });
        self.watches[claims[1].index()].push(Watch { clause, witness: claims[0] });
        self.passing += usize::from(glue > LASTING_GLUE);
        clause
    }

    /// Asserts what the clauses force now that `claim` holds.
    pub(super) fn follow(&mut self, claim: Claim, trail: &mut Trail) -> Result<(), Contradiction> {
        let mut watches = std::mem::take(&mut self.watches[(!claim).index()]);
        let mut outcome = Ok(());
        watches.retain_mut(|watch| {
            if trail.holds(watch.witness) || outcome.is_err() {
                return true;
            }
            if self.move_watch(watch, !claim, trail) {
                return false;
            }
            let (last_hope, reason) = (watch.witness, Reason::Clause(watch.clause));
            if trail.holds(!last_hope) {
                outcome = Err((last_hope, reason));
            } else if !trail.holds(last_hope) {
                trail.assert(last_hope, reason);
            }
            true
        });
        self.watches[(!claim).index()] = watches;
        outcome
    }

    /// Moves a watch from the claim that has `failed` to one that may be true, if it needs to and
    /// can. Either way its witness becomes the clause's other watched claim.
    fn move_watch(&mut self, watch: &mut Watch, failed: Claim, trail: &Trail) -> bool {
        let claims = &mut self.claims[self.clauses[watch.clause as usize].span.clone()];
        if claims[0] == failed {
            claims.swap(0, 1);
        }
        watch.witness = claims[0];
        if trail.holds(watch.witness) {
            return false;
        }
        let Some(hope) = claims[2..].iter().position(|&claim| !trail.holds(!claim)) else {
            return false;
        };
        claims.swap(1, hope + 2);
        self.watches[claims[1].index()].push(*watch);
        true
    }

    pub(super) fn are_too_many(&self) -> bool {
        self.passing > self.allowance
    }

    /// Drops the half of the passing clauses with the most glue, and renumbers the rest.
    pub(super) fn forget_the_weakest(&mut self) {
        let (mut clauses, claims) =
            (std::mem::take(&mut self.clauses), std::mem::take(&mut self.claims));
        clauses.sort_by_key(|clause| (clause.glue, std::cmp::Reverse(clause.span.start)));
        clauses.truncate(clauses.len() - self.passing / 2);
        clauses.sort_by_key(|clause| clause.span.start);
        self.watches.iter_mut().for_each(Vec::clear);
        self.passing = 0;
        self.allowance += ALLOWANCE_STEP;
        for Clause { span, glue } in clauses {
            self.add(&claims[span], glue);
        }
    }
}
