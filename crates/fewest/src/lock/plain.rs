//! The textbook solution: a lock as a [`Space`], for the generic breadth-first search.

use super::{Combination, Lock};
use crate::search::Space;

/// The moves are those of [`Wheels::neighbours`](super::Wheels::neighbours), in its order.
impl Space for Lock {
    type State = Combination;

    fn moves(&self, state: &Combination, visit: impl FnMut(Combination)) {
        self.wheels.neighbours(*state).for_each(visit);
    }

    fn is_blocked(&self, state: &Combination) -> bool {
        self.is_deadend(*state)
    }
}
