//! Which candidate to guess next, and whether to place it or strike it out.
//!
//! Candidates wait in a binary heap by *heat*: their part in recent contradictions. Each
//! contradiction adds more heat than the one before, so old ones fade without being touched.
//!
//! A guess repeats what the fullest board so far claimed of its candidate, or else what was last
//! claimed of it. That keeps the search near its best attempt, which makes half-filled large boards
//! several times quicker (the *target phases* of the solver CaDiCaL).

use super::trail::{Claim, Trail};

/// How much more a contradiction counts than the one before it.
const GROWTH: f64 = 1.05;
/// All heat is scaled down by this before it can overflow.
const TOO_HOT: f64 = 1e100;
/// The place of a candidate that is not in the heap.
const OUT: u32 = u32::MAX;

pub(super) struct Order {
    heap: Vec<u32>,
    /// By candidate: where it is in the heap, its heat, and what was last claimed of it.
    places: Vec<u32>,
    heat: Vec<f64>,
    last_claims: Vec<Claim>,
    step: f64,
    /// By candidate: its claim on the fullest board that settled it.
    best_claims: Vec<Option<Claim>>,
    /// The most claims that have stood without a contradiction.
    most_claims: usize,
}

impl Order {
    pub(super) fn new(candidates: usize) -> Self {
        Self {
            heap: (0..candidates as u32).collect(),
            places: (0..candidates as u32).collect(),
            heat: vec![0.0; candidates],
            last_claims: (0..candidates).map(Claim::placed).collect(),
            step: 1.0,
            best_claims: vec![None; candidates],
            most_claims: 0,
        }
    }

    /// A claim about the hottest open candidate, of which there must be one.
    pub(super) fn next_guess(&mut self, trail: &Trail) -> Claim {
        loop {
            let candidate = self.pop();
            let claim = self.best_claims[candidate].unwrap_or(self.last_claims[candidate]);
            if !trail.holds(claim) && !trail.holds(!claim) {
                return claim;
            }
        }
    }

    /// Aims later guesses at `claims`, which do not clash, if no board has been fuller.
    pub(super) fn aim_at(&mut self, claims: &[Claim]) {
        if claims.len() > self.most_claims {
            self.most_claims = claims.len();
            for &claim in claims {
                self.best_claims[claim.candidate()] = Some(claim);
            }
        }
    }

    /// Takes note that `claim` was undone.
    pub(super) fn put_back(&mut self, claim: Claim) {
        let candidate = claim.candidate();
        self.last_claims[candidate] = claim;
        if self.places[candidate] == OUT {
            self.heap.push(candidate as u32);
            self.float(candidate as u32, self.heap.len() - 1);
        }
    }

    /// Heats the candidates of one contradiction.
    pub(super) fn raise(&mut self, candidates: &[usize]) {
        for &candidate in candidates {
            self.heat[candidate] += self.step;
            if self.places[candidate] != OUT {
                self.float(candidate as u32, self.places[candidate] as usize);
            }
        }
        self.step *= GROWTH;
        if self.step > TOO_HOT {
            self.heat.iter_mut().for_each(|heat| *heat /= TOO_HOT);
            self.step /= TOO_HOT;
        }
    }

    fn pop(&mut self) -> usize {
        let hottest = self.heap.swap_remove(0) as usize;
        self.places[hottest] = OUT;
        if let Some(&moved) = self.heap.first() {
            self.sink(moved, 0);
        }
        hottest
    }

    /// Hotter goes first, and of equals the earlier, so that a calm board fills in reading order.
    fn precedes(&self, one: u32, other: u32) -> bool {
        (self.heat[one as usize], other) > (self.heat[other as usize], one)
    }

    fn float(&mut self, candidate: u32, mut place: usize) {
        while place > 0 && self.precedes(candidate, self.heap[(place - 1) / 2]) {
            self.set(place, self.heap[(place - 1) / 2]);
            place = (place - 1) / 2;
        }
        self.set(place, candidate);
    }

    fn sink(&mut self, candidate: u32, mut place: usize) {
        while let Some(&left) = self.heap.get(2 * place + 1) {
            let right = self.heap.get(2 * place + 2).filter(|&&right| self.precedes(right, left));
            let child = 2 * place + 1 + usize::from(right.is_some());
            if !self.precedes(self.heap[child], candidate) {
                break;
            }
            self.set(place, self.heap[child]);
            place = child;
        }
        self.set(place, candidate);
    }

    fn set(&mut self, place: usize, candidate: u32) {
        self.heap[place] = candidate;
        self.places[candidate as usize] = place as u32;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guess_follows_the_fullest_board_and_then_the_last_claim() {
        let (mut order, trail) = (Order::new(4), Trail::new(4));
        let [first, second, third, fourth] = [0, 1, 2, 3].map(Claim::placed);
        order.aim_at(&[!first, second]);
        order.aim_at(&[first]);
        order.put_back(!second);
        order.put_back(!third);
        let guesses = [(); 4].map(|()| order.next_guess(&trail));
        assert_eq!(guesses, [!first, second, !third, fourth]);
    }
}
