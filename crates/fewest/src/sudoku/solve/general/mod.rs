//! The solver for boards of any shape: a search that learns from its dead ends.
//!
//! Plain backtracking meets the same contradiction again and again under unrelated guesses, which
//! is hopeless from 25×25 up. Here each contradiction leaves a *clause* that rules out its cause,
//! the next guess goes where contradictions have been thickest, and the search often starts afresh
//! with what it has learnt (conflict-driven clause learning: Marques-Silva and Sakallah, 1996).
//!
//! Solutions come one after another in constant memory. After each, the last guess is reversed and
//! the guesses before it become a *floor* that no restart goes below (Gebser and others, 2007).

mod clauses;
mod crowding;
mod learn;
mod order;
mod rules;
mod trail;

use clauses::Clauses;
use learn::Learner;
use order::Order;
use rules::{KINDS, Rules};
use trail::{Contradiction, Reason, Trail};

use super::Solution;
use crate::limits::{Limit, Meter};
use crate::sudoku::Board;

/// Dead ends before the first restart. Later gaps are multiples of it.
const RESTART_GAP: u64 = 100;

/// Looks for two solutions.
pub(super) fn solve(board: &Board, meter: &mut Meter) -> Solution {
    if !board.is_valid() {
        return Solution::Invalid(board.conflicts());
    }
    let (mut solver, mut solution) = (Solver::new(board), Solution::Unsolvable);
    while !matches!(solution, Solution::Multiple(..)) {
        match solver.advance(meter) {
            Ok(true) => solution.add(&board.with_cells(solver.solution())),
            Ok(false) => break,
            Err(limit) => return Solution::GaveUp(limit),
        }
    }
    solution
}

/// Counts the solutions of a valid board, up to `at_most`.
pub(super) fn count(board: &Board, at_most: u64, meter: &mut Meter) -> Result<u64, Limit> {
    let (mut solver, mut count) = (Solver::new(board), 0);
    while count < at_most && solver.advance(meter)? {
        count += 1;
    }
    Ok(count)
}

/// A search that can be asked for one solution after another.
pub(super) struct Solver {
    rules: Rules,
    clauses: Clauses,
    trail: Trail,
    order: Order,
    learner: Learner,
    /// The depth down to which guesses are fixed until all below them has been seen.
    floor: usize,
    restarts: u64,
    dead_ends_to_restart: u64,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Searching,
    AtSolution,
    Exhausted,
}

impl Solver {
    /// A search of a board whose filled cells obey the rules.
    pub(super) fn new(board: &Board) -> Self {
        let rules = Rules::of(board);
        let candidates = rules.candidate_count();
        let (mut clauses, mut trail) = (Clauses::new(candidates), Trail::new(candidates));
        let mut stage = Stage::Searching;
        for group in (0..KINDS).flat_map(|kind| rules.open_groups_of(kind)) {
            let members = rules.members(group);
            match *members {
                [] => stage = Stage::Exhausted,
                [only] if trail.holds(only) => {}
                [only] => trail.assert(only, Reason::None),
                _ => drop(clauses.add(members, 0)),
            }
        }
        Self {
            rules,
            clauses,
            trail,
            order: Order::new(candidates),
            learner: Learner::new(candidates),
            floor: 0,
            restarts: 0,
            dead_ends_to_restart: RESTART_GAP,
            stage,
        }
    }

    /// Moves on to the next solution and says whether there is one. Each guess costs a state.
    pub(super) fn advance(&mut self, meter: &mut Meter) -> Result<bool, Limit> {
        if self.stage == Stage::AtSolution {
            self.reverse_last_guess();
        }
        while self.stage == Stage::Searching {
            match self.deduce() {
                Err(_) if self.trail.depth() == self.floor => self.reverse_last_guess(),
                Err(contradiction) => self.learn(contradiction),
                Ok(()) if self.trail.is_complete() => self.stage = Stage::AtSolution,
                Ok(()) if self.dead_ends_to_restart == 0 => self.restart(),
                Ok(()) => {
                    meter.spend(1)?;
                    let guess = self.order.next_guess(&self.trail);
                    self.trail.guess(guess);
                }
            }
        }
        Ok(self.stage == Stage::AtSolution)
    }

    /// The cells of the solution that `advance` has just found.
    pub(super) fn solution(&self) -> Vec<u8> {
        self.rules.fill(self.trail.claims())
    }

    /// Draws every consequence of the claims on the trail.
    fn deduce(&mut self) -> Result<(), Contradiction> {
        while let Some(claim) = self.trail.next_to_follow() {
            if claim.is_placement() {
                self.rules.strike_rivals(claim, &mut self.trail)?;
            }
            self.clauses.follow(claim, &mut self.trail)?;
        }
        Ok(())
    }

    /// Keeps the cause of a contradiction as a clause, and goes back to where that clause bites.
    fn learn(&mut self, contradiction: Contradiction) {
        self.order.aim_at(self.trail.before_last_guess());
        let lesson = self.learner.study(contradiction, &self.trail, &self.clauses, &mut self.order);
        let order = &mut self.order;
        self.trail.undo_to(lesson.depth.max(self.floor), |claim| order.put_back(claim));
        let reason = match lesson.clause {
            [_] => Reason::None,
            clause => Reason::Clause(self.clauses.add(clause, lesson.glue)),
        };
        self.trail.assert(lesson.clause[0], reason);
        self.dead_ends_to_restart = self.dead_ends_to_restart.saturating_sub(1);
    }

    /// All below the last guess has been seen, so its opposite holds from here on.
    fn reverse_last_guess(&mut self) {
        let Some(guess) = self.trail.last_guess() else {
            self.stage = Stage::Exhausted;
            return;
        };
        self.floor = self.trail.depth() - 1;
        self.trail.undo_to(self.floor, |claim| self.order.put_back(claim));
        self.trail.assert(!guess, Reason::None);
        self.stage = Stage::Searching;
    }

    fn restart(&mut self) {
        self.trail.undo_to(self.floor, |claim| self.order.put_back(claim));
        self.restarts += 1;
        self.dead_ends_to_restart = RESTART_GAP * luby(self.restarts + 1);
        if self.clauses.are_too_many() {
            self.trail.forget_reasons();
            self.clauses.forget_the_weakest();
        }
        // Ever more seldom, so that a long search spends next to nothing on it.
        if self.restarts.is_power_of_two() && crowding::is_crowded(&self.rules, &self.trail) {
            self.reverse_last_guess();
        }
    }
}

/// The sequence 1, 1, 2, 1, 1, 2, 4, 1, …, counted from 1, which wastes least when nothing is known
/// of how long a search needs (Luby, Sinclair and Zuckerman, 1993).
fn luby(mut index: u64) -> u64 {
    while !(index + 1).is_power_of_two() {
        index -= (1 << index.ilog2()) - 1;
    }
    index.div_ceil(2)
}
