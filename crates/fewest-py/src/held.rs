//! A puzzle as Python holds it, which may still have several readings.

use std::hash::{Hash, Hasher};
use std::ops::Deref;

use fewest::Error;
use fewest::input::Record;

/// A record that has a puzzle, or else a question with its readings.
///
/// It stands for the first reading, which is right for describing an answer that all agree on.
pub(crate) struct Held<Puzzle>(Record<Puzzle>);

impl<Puzzle> Held<Puzzle> {
    pub(crate) fn new(puzzle: Puzzle) -> Self {
        Self(Record::new(1, Ok(puzzle)))
    }

    pub(crate) fn of_record(record: Record<Puzzle>) -> Result<Self, Error> {
        match record.puzzle {
            Err(error) if record.readings.is_empty() => Err(error),
            _ => Ok(Self(record)),
        }
    }

    pub(crate) fn record(&self) -> &Record<Puzzle> {
        &self.0
    }

    /// The puzzle, if it has only one reading and so is fit for any use.
    pub(crate) fn certain(&self) -> Result<&Puzzle, Error> {
        self.0.puzzle.as_ref().map_err(Error::clone)
    }
}

impl<Puzzle> Deref for Held<Puzzle> {
    type Target = Puzzle;

    fn deref(&self) -> &Puzzle {
        self.0.puzzle.as_ref().unwrap_or_else(|_| &self.0.readings[0])
    }
}

impl<Puzzle: PartialEq> PartialEq for Held<Puzzle> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<Puzzle: Eq> Eq for Held<Puzzle> {}

impl<Puzzle: Hash> Hash for Held<Puzzle> {
    fn hash<State: Hasher>(&self, state: &mut State) {
        (**self).hash(state);
    }
}
