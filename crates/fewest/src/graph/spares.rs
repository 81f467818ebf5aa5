//! Memory as large as a graph, kept from one query to the next so that none pays to set it up.

use std::sync::{Mutex, PoisonError};

/// What earlier queries left behind: one for each thread that has asked at once.
pub(super) struct Spares<Memory>(Mutex<Vec<Memory>>);

impl<Memory> Default for Spares<Memory> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<Memory> Spares<Memory> {
    /// Lends a spare, or else a `new` one, to `query`, which must leave it clean.
    pub(super) fn lend<Answer>(
        &self,
        new: impl FnOnce() -> Memory,
        query: impl FnOnce(&mut Memory) -> Answer,
    ) -> Answer {
        let spares = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = spares().pop();
        let mut memory = spare.unwrap_or_else(new);
        let answer = query(&mut memory);
        spares().push(memory);
        answer
    }
}
