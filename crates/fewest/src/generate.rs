//! What the generators of locks, mazes and Sudoku have in common.
//!
//! A generator is an endless numbered stream. An item depends on the options, the seed and its
//! index, and on nothing else. So generators ask solvers only questions that have one right answer,
//! count in whole numbers, and never walk a hash table.

use std::fmt::Display;
use std::ops::Range;

use crate::{Limit, Limits, parallel};

/// The `generator` column of every row. A stream that differed would have another number.
pub const VERSION: u64 = 1;

/// The most items in one thread's job: enough to keep the lanes of the Sudoku solver full.
const JOB: u64 = 256;

/// A seeded stream of puzzles that are exactly what was asked for.
///
/// ```
/// use fewest::Limits;
/// use fewest::generate::Generate;
/// use fewest::sudoku::{GenerateOptions, Generator};
///
/// let generator = Generator::new(GenerateOptions::default(), 7)?;
/// let boards = generator.items(0..10, &Limits::new());
/// assert_eq!(boards[3], generator.item(3, &Limits::new()));
/// # Ok::<(), fewest::Error>(())
/// ```
pub trait Generate: Sync {
    /// A puzzle with its answer and its measured difficulty.
    type Item: Labelled + Send;

    /// The item at `index`.
    ///
    /// # Errors
    ///
    /// The limit at which the search for it gave up. Without `max_states` there is a default one.
    fn item(&self, index: u64, limits: &Limits) -> Result<Self::Item, Limit>;

    /// What [`item`](Self::item) gives for each index, made sooner together and on several threads.
    fn items(&self, indices: Range<u64>, limits: &Limits) -> Vec<Result<Self::Item, Limit>> {
        in_jobs(indices, limits, |job| job.map(|index| self.item(index, limits)).collect())
    }
}

/// A generated puzzle. It prints as the text that its puzzle's reader takes.
#[doc(hidden)]
pub trait Labelled: Display {
    /// The puzzle, its answer and its difficulty. The items of a puzzle all have the same columns,
    /// and a column always has the same kind of value.
    fn row(&self) -> Row;
}

/// Named values in a fixed order, the first three being `index`, `seed` and `generator`.
#[doc(hidden)]
pub type Row = Vec<(&'static str, Value)>;

/// One value of a [`Row`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Value {
    /// Yes or no.
    Flag(bool),
    /// A number that is never negative.
    Count(u64),
    /// A number of moves, or -1 where there is no path.
    Moves(i64),
    /// A number with one decimal, as ten times itself.
    Tenths(u8),
    /// Text.
    Text(String),
    /// A list of numbers.
    Counts(Vec<u64>),
    /// A list of texts.
    Texts(Vec<String>),
}

impl Value {
    pub(crate) fn count(count: usize) -> Self {
        Self::Count(count as u64)
    }

    pub(crate) fn moves(moves: Option<usize>) -> Self {
        Self::Moves(moves.map_or(-1, |moves| moves as i64))
    }

    pub(crate) fn text(text: impl Display) -> Self {
        Self::Text(text.to_string())
    }
}

/// Which item of which stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Origin {
    pub(crate) seed: u64,
    pub(crate) index: u64,
}

impl Origin {
    /// The row of this item. The seed is text, because it can outgrow a JSON number.
    pub(crate) fn row(self, columns: impl IntoIterator<Item = (&'static str, Value)>) -> Row {
        let origin = [
            ("index", Value::Count(self.index)),
            ("seed", Value::text(self.seed)),
            ("generator", Value::Count(VERSION)),
        ];
        origin.into_iter().chain(columns).collect()
    }
}

/// Shares `indices` among the threads that `limits` allow, and joins what `make` returns.
pub(crate) fn in_jobs<Made: Send>(
    indices: Range<u64>,
    limits: &Limits,
    make: impl Fn(Range<u64>) -> Vec<Made> + Sync,
) -> Vec<Made> {
    let (threads, end) = (limits.thread_count(), indices.end);
    let size = end.saturating_sub(indices.start).div_ceil(threads as u64).clamp(1, JOB);
    let jobs = indices.step_by(size as usize).map(|first| first..first + size.min(end - first));
    parallel::map(threads, jobs, make).into_iter().flatten().collect()
}

/// Calls `attempt` with 0, 1, 2 and so on until it succeeds or meets a limit.
pub(crate) fn persist<Made>(
    attempt: impl FnMut(usize) -> Result<Option<Made>, Limit>,
) -> Result<Made, Limit> {
    (0..usize::MAX).map(attempt).find_map(Result::transpose).unwrap_or(Err(Limit::States))
}
