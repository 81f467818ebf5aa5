//! Breadth-first search over numbered states: a bit for each, and threads for wide layers.

mod set;
mod wave;

use super::Numbered;
use set::Bits;
pub(super) use set::Numbers;
pub(super) use wave::Wave;

/// The largest space whose numbers fit in 32 bits.
pub(super) const MAX_NUMBERS: usize = u32::MAX as usize;

/// A move between two numbered states.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub(super) from: u32,
    pub(super) to: u32,
}

/// A [`Numbered`] space with its type erased, so that results need not name it.
///
/// Moves are asked for in bulk, so the puzzle's own code is still inlined into the hot loop.
pub(super) trait Numbering<State>: Send + Sync {
    fn len(&self) -> usize;

    fn number_of(&self, state: &State) -> usize;

    fn state_at(&self, number: u32) -> State;

    /// Appends every move from the states `numbers` to a state that is not blocked.
    fn moves_from(&self, numbers: &[u32], moves: &mut Vec<Move>);
}

impl<Puzzle: Numbered + Send + Sync> Numbering<Puzzle::State> for Puzzle {
    fn len(&self) -> usize {
        self.state_count()
    }

    fn number_of(&self, state: &Puzzle::State) -> usize {
        self.number(state)
    }

    fn state_at(&self, number: u32) -> Puzzle::State {
        self.state(number as usize)
    }

    fn moves_from(&self, numbers: &[u32], moves: &mut Vec<Move>) {
        let count = self.state_count();
        // Two functions that disagree would give wrong answers in silence. One look a batch is cheap.
        if let Some(&last) = numbers.last() {
            let is_undone = self.number(&self.state_at(last)) == last as usize;
            assert!(is_undone, "Numbered::state must be the inverse of Numbered::number");
        }
        for &from in numbers {
            self.moves(&self.state_at(from), |next| {
                if !self.is_blocked(&next) {
                    moves.push(Move { from, to: checked(self.number(&next), count) });
                }
            });
        }
    }
}

/// A number that the user's space gave, held to the space's own promise.
#[inline]
fn checked(number: usize, count: usize) -> u32 {
    assert!(number < count, "Numbered::number must be below Numbered::state_count");
    number as u32
}
