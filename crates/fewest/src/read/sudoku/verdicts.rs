//! The verdicts on many boards.

use crate::error::Error;

/// Whether each of many records is a valid board.
///
/// ```
/// let verdicts = fewest::sudoku::check_lines(format!("{:.<81}\n{:.<80}\n", "1", "1"), 1)?;
/// assert_eq!(verdicts.valid(), [true, false]);
/// let (position, error) = &verdicts.errors()[0];
/// assert_eq!((*position, error.message()), (1, "this board has 80 cells"));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdicts {
    valid: Vec<bool>,
    errors: Vec<(usize, Error)>,
}

impl Verdicts {
    /// A flag for each record, in order. One that could not be read is not valid.
    pub fn valid(&self) -> &[bool] {
        &self.valid
    }

    /// The records that could not be read, each with its position in [`Verdicts::valid`].
    pub fn errors(&self) -> &[(usize, Error)] {
        &self.errors
    }

    pub(super) fn with_capacity(records: usize) -> Self {
        Self { valid: Vec::with_capacity(records), errors: Vec::new() }
    }

    pub(super) fn push(&mut self, verdict: Result<bool, Error>) {
        self.valid.push(verdict == Ok(true));
        self.errors.extend(verdict.err().map(|error| (self.valid.len() - 1, error)));
    }

    pub(super) fn extend(&mut self, valid: &[bool]) {
        self.valid.extend_from_slice(valid);
    }

    pub(super) fn join(parts: Vec<Self>) -> Self {
        let mut whole = Self::with_capacity(parts.iter().map(|part| part.valid.len()).sum());
        for part in parts {
            let earlier = whole.valid.len();
            whole.errors.extend(part.errors.into_iter().map(|(at, error)| (earlier + at, error)));
            whole.extend(&part.valid);
        }
        whole
    }
}
