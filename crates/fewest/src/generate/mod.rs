//! What the generators of locks, mazes and Sudoku have in common.
//!
//! A generator is an endless numbered stream. An item depends on the options, the seed and its
//! index, and on nothing else. So generators ask solvers only questions that have one right answer,
//! count in whole numbers, and never walk a hash table.

mod distinct;
#[cfg(test)]
pub(crate) mod leaks;
mod row;
mod stream;

use std::ops::Range;

pub use distinct::{Distinct, Novelty};
pub(crate) use row::form_of;
pub use row::{Labelled, Row, Value};
pub use stream::VERSION;
pub(crate) use stream::{Origin, Stream, check_range, range_text};

use crate::{Limit, Limits, parallel};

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

    /// The columns that open the row at `index`, which are all that an item at a limit has.
    fn origin(&self, index: u64) -> Row;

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
