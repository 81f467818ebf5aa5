//! The public searches against the textbook ones, and those against brute force.

mod agreement;
mod costs;
mod limits;
mod textbook;

use super::{Numbered, Search, Space, Toll, Weighted};

/// A random directed graph, with loops, repeated moves and blocked states.
#[derive(Clone, Debug)]
struct Web {
    moves: Vec<Vec<(usize, Toll)>>,
    blocked: Vec<bool>,
    starts: Vec<usize>,
    goals: Vec<usize>,
}

impl Web {
    fn random(seed: u64, states: usize) -> Self {
        let mut rng = fastrand::Rng::with_seed(seed);
        let most_moves = rng.usize(2..7);
        let mut some_states = |count: std::ops::RangeInclusive<usize>| -> Vec<usize> {
            (0..rng.usize(count)).map(|_| rng.usize(..states)).collect()
        };
        let (starts, goals) = (some_states(1..=3), some_states(1..=3));
        let ends: Vec<_> = (0..states).map(|_| some_states(0..=most_moves)).collect();
        let mut with_toll = |next| (next, if rng.bool() { Toll::Free } else { Toll::Paid });
        let moves = ends.into_iter().map(|ends| ends.into_iter().map(&mut with_toll).collect());
        let moves = moves.collect();
        Self { moves, blocked: (0..states).map(|_| rng.u8(..8) == 0).collect(), starts, goals }
    }

    /// Many small webs of every size.
    fn samples() -> impl Iterator<Item = Self> {
        (0..1500).map(|seed| Self::random(seed, 1 + seed as usize % 70))
    }

    fn starts(&self) -> Vec<usize> {
        self.starts.clone()
    }

    fn is_goal(&self) -> impl Fn(&usize) -> bool + Copy {
        |state| self.goals.contains(state)
    }

    fn has_move(&self, from: usize, to: usize) -> bool {
        self.moves[from].iter().any(|&(next, _)| next == to)
    }

    /// Whether `states` leads legally from a start to its last state.
    fn is_walk(&self, states: &[usize]) -> bool {
        self.starts.contains(&states[0])
            && states.iter().all(|&state| !self.blocked[state])
            && states.windows(2).all(|pair| self.has_move(pair[0], pair[1]))
    }

    /// The hashed search and the numbered one.
    fn searches(&self) -> [Search<Self>; 2] {
        let search = Search::of(self.starts(), self.clone());
        [search.clone(), search.numbered()]
    }
}

impl Space for Web {
    type State = usize;

    fn moves(&self, &state: &usize, mut visit: impl FnMut(usize)) {
        self.moves[state].iter().for_each(|&(next, _)| visit(next));
    }

    fn is_blocked(&self, &state: &usize) -> bool {
        self.blocked[state]
    }
}

impl Numbered for Web {
    fn state_count(&self) -> usize {
        self.moves.len()
    }

    fn number(&self, &state: &usize) -> usize {
        state
    }

    fn state(&self, number: usize) -> usize {
        number
    }
}

/// A web whose moves cost what `price` makes of their tolls.
struct Priced<'web, Cost>(&'web Web, fn(Toll) -> Cost);

impl<Cost> Weighted for Priced<'_, Cost> {
    type State = usize;
    type Cost = Cost;

    fn moves(&self, &state: &usize, mut visit: impl FnMut(usize, Cost)) {
        self.0.moves[state].iter().for_each(|&(next, toll)| visit(next, self.1(toll)));
    }

    fn is_blocked(&self, &state: &usize) -> bool {
        self.0.blocked[state]
    }
}
