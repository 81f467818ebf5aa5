//! What the search holds true at the moment, in the order it came to, and why.

use std::ops::Not;

/// A claim that is false although its reason says that it is true.
pub(super) type Contradiction = (Claim, Reason);

/// That a candidate is placed, or that it is struck out: its number, and the choice in the low bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Claim(u32);

impl Claim {
    pub(super) fn placed(candidate: usize) -> Self {
        Self(candidate as u32 * 2)
    }

    pub(super) fn is_placement(self) -> bool {
        self.0.is_multiple_of(2)
    }

    pub(super) fn candidate(self) -> usize {
        self.index() / 2
    }

    /// A number below twice the number of candidates.
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Claim {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Why a claim holds.
#[derive(Clone, Copy)]
pub(super) enum Reason {
    /// It is a guess, or its reason is not kept.
    None,
    /// A rival was placed. This holds the opposite, so that it reads as a clause's false claim.
    Rival(Claim),
    /// Every other claim of this clause is false.
    Clause(u32),
}

pub(super) struct Trail {
    claims: Vec<Claim>,
    /// Where each guess stands in `claims`.
    guesses: Vec<usize>,
    /// The claims before this have had their consequences drawn.
    followed: usize,
    /// By claim.
    holds: Vec<bool>,
    /// By candidate: how many guesses stood when it was settled, and why it was.
    origins: Vec<(u32, Reason)>,
}

impl Trail {
    pub(super) fn new(candidates: usize) -> Self {
        Self {
            claims: Vec::with_capacity(candidates),
            guesses: Vec::new(),
            followed: 0,
            holds: vec![false; candidates * 2],
            origins: vec![(0, Reason::None); candidates],
        }
    }

    pub(super) fn claims(&self) -> &[Claim] {
        &self.claims
    }

    pub(super) fn holds(&self, claim: Claim) -> bool {
        self.holds[claim.index()]
    }

    /// Whether every candidate is placed or struck out.
    pub(super) fn is_complete(&self) -> bool {
        self.claims.len() == self.origins.len()
    }

    /// How many guesses stand.
    pub(super) fn depth(&self) -> usize {
        self.guesses.len()
    }

    /// The depth at which a claim or its opposite came to hold.
    pub(super) fn depth_of(&self, claim: Claim) -> usize {
        self.origins[claim.candidate()].0 as usize
    }

    /// Why a claim or its opposite holds.
    pub(super) fn reason_of(&self, claim: Claim) -> Reason {
        self.origins[claim.candidate()].1
    }

    /// The claims that stood before the last guess was made.
    pub(super) fn before_last_guess(&self) -> &[Claim] {
        &self.claims[..self.guesses.last().copied().unwrap_or(0)]
    }

    pub(super) fn last_guess(&self) -> Option<Claim> {
        self.guesses.last().map(|&place| self.claims[place])
    }

    /// Adds a claim about a candidate that is still open.
    pub(super) fn assert(&mut self, claim: Claim, reason: Reason) {
        self.holds[claim.index()] = true;
        self.origins[claim.candidate()] = (self.depth() as u32, reason);
        self.claims.push(claim);
    }

    pub(super) fn guess(&mut self, claim: Claim) {
        self.guesses.push(self.claims.len());
        self.assert(claim, Reason::None);
    }

    /// The oldest claim whose consequences are yet to be drawn.
    pub(super) fn next_to_follow(&mut self) -> Option<Claim> {
        let claim = *self.claims.get(self.followed)?;
        self.followed += 1;
        Some(claim)
    }

    /// Takes back all but the first `depth` guesses and what followed from them.
    pub(super) fn undo_to(&mut self, depth: usize, mut undone: impl FnMut(Claim)) {
        let Some(&kept) = self.guesses.get(depth) else { return };
        for claim in self.claims.drain(kept..) {
            self.holds[claim.index()] = false;
            undone(claim);
        }
        self.guesses.truncate(depth);
        self.followed = kept;
    }

    /// Lets go of the clauses, so that they can be renumbered. The claims must all be at or below
    /// the floor, where no contradiction is traced.
    pub(super) fn forget_reasons(&mut self) {
        for claim in &self.claims {
            self.origins[claim.candidate()].1 = Reason::None;
        }
    }
}
