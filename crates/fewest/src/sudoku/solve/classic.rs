//! 9×9 boards, alone and in batches.
//!
//! The vector search settles nearly every board. It never learns, though, so a sparse board can
//! keep it guessing among digits that have nothing to do with the trouble. Such a board is handed
//! to the general solver.

use std::mem::MaybeUninit;

use fearless_simd::Level;

use super::lanes::{Ban, Found, Goal, Tally, Task};
use super::{Solution, general};
use crate::error::Error;
use crate::limits::{Limit, Limits, Meter};
use crate::sudoku::model::Classic;
use crate::sudoku::{Board, Shape};
use crate::{cpu, parallel};

/// Guesses per solution before the general solver takes over. The hardest published boards
/// stay below it.
const PATIENCE: u64 = 2000;
/// A second solution settles that there are several.
const TWO_SOLUTIONS: Goal = Goal { solutions: 2, patience: PATIENCE };

/// The boards in one thread's job: enough to keep the lanes full, few enough to stay in the cache.
const FEWEST_IN_A_JOB: usize = 128;
const MOST_IN_A_JOB: usize = 2048;
const JOBS_PER_THREAD: usize = 8;

/// Solves many 9×9 boards, each 81 cells in reading order with 0 for a blank.
///
/// The answers are those of [`Board::solve`], in order. The limits apply to each board on its own.
///
/// ```
/// let mut clash = [0; 81];
/// clash[..2].fill(7);
/// let solved = fewest::sudoku::solve_many(&[[0; 81], clash], &fewest::Limits::new())?;
/// assert_eq!([solved[0].name(), solved[1].name()], ["multiple", "invalid"]);
/// # Ok::<(), fewest::Error>(())
/// ```
///
/// # Errors
///
/// If a cell holds more than 9.
pub fn solve_many(boards: &[[u8; 81]], limits: &Limits) -> Result<Vec<Solution<[u8; 81]>>, Error> {
    let threads = limits.thread_count();
    let even_share =
        if threads > 1 { boards.len() / threads / JOBS_PER_THREAD } else { usize::MAX };
    let job_size = even_share.clamp(FEWEST_IN_A_JOB, MOST_IN_A_JOB);
    let mut solutions = Vec::with_capacity(boards.len());
    // Each thread is the first to touch its part of the answers. Fresh memory can cost more than
    // solving an easy board, and this way that cost is shared too.
    let slots = &mut solutions.spare_capacity_mut()[..boards.len()];
    let jobs = boards.chunks(job_size).zip(slots.chunks_mut(job_size)).enumerate();
    let checks = parallel::map(threads, jobs, |(job, (boards, slots))| {
        let solutions = unsolved(slots);
        refuse_strange_cells(boards, job * job_size)?;
        solve_into(cpu::level(), boards, solutions, limits);
        Ok(())
    });
    // SAFETY: the jobs cover these slots, `map` has run every job, and each began by filling its own.
    unsafe { solutions.set_len(boards.len()) };
    checks.into_iter().collect::<Result<(), Error>>()?;
    Ok(solutions)
}

/// Fills the slots with the answer that a search starts from.
fn unsolved(slots: &mut [MaybeUninit<Solution<Classic>>]) -> &mut [Solution<Classic>] {
    for slot in slots.iter_mut() {
        slot.write(Solution::Unsolvable);
    }
    // SAFETY: every slot has just been written.
    unsafe { slots.assume_init_mut() }
}

/// Names the first cell over 9, in boards that are numbered from `first`.
fn refuse_strange_cells(boards: &[Classic], first: usize) -> Result<(), Error> {
    // The maximum has no early exit, so it compiles to vector code.
    if boards.as_flattened().iter().fold(0, |most, &value| most.max(value)) <= 9 {
        return Ok(());
    }
    (first..).zip(boards).try_for_each(|(index, digits)| {
        let board = Board::new(Shape::CLASSIC, *digits);
        board.map(drop).map_err(|error| error.about(format_args!("board {index}")))
    })
}

/// Solves boards of cells from 0 to 9 on this thread. Each solution starts as `Unsolvable`.
pub(super) fn solve_into(
    level: Level,
    boards: &[Classic],
    solutions: &mut [Solution<Classic>],
    limits: &Limits,
) {
    if let Err(limit) = limits.meter().check() {
        return solutions.fill(Solution::GaveUp(limit));
    }
    // Patience keeps each board's search under a millisecond, so limits can be applied afterwards.
    let found = &mut |board: usize, filled: &Classic| solutions[board].add(filled);
    let tallies = run_unlimited(Task { boards, bans: &[], goal: TWO_SOLUTIONS }, level, found);

    let most_guesses = tallies.iter().map(|tally| tally.guesses).max().unwrap_or(0);
    let within_limits = limits.meter().spend(most_guesses).is_ok();
    for ((solution, tally), digits) in solutions.iter_mut().zip(tallies).zip(boards) {
        if !within_limits || tally.solutions == 0 || tally.is_stuck(TWO_SOLUTIONS) {
            review(solution, tally, &Board::classic(*digits), &mut limits.meter());
        }
    }
}

/// Corrects the answer for a board that is invalid, over the limits or stuck.
fn review(solution: &mut Solution<Classic>, tally: Tally, board: &Board, meter: &mut Meter) {
    if !board.is_valid() {
        *solution = Solution::Invalid(board.conflicts());
    } else if let Err(limit) = meter.spend(tally.guesses) {
        *solution = Solution::GaveUp(limit);
    } else if tally.is_stuck(TWO_SOLUTIONS) {
        let digits_of = |filled: Board| std::array::from_fn(|cell| filled.cells()[cell]);
        *solution = general::solve(board, meter).map(digits_of);
    }
}

/// Counts the solutions of a valid board, up to `at_most`.
pub(super) fn count(
    level: Level,
    digits: &Classic,
    at_most: u64,
    meter: &mut Meter,
) -> Result<u64, Limit> {
    let goal = Goal { solutions: at_most, patience: PATIENCE };
    let tally = Task { boards: &[*digits], bans: &[], goal }.run(level, meter, &mut |_, _| ())?[0];
    if tally.is_stuck(goal) {
        return general::count(&Board::classic(*digits), at_most, meter);
    }
    Ok(tally.solutions)
}

/// For each board, whether it has a solution that obeys its ban.
///
/// To learn whether a clue can go from a board with one solution, blank it and ban its digit. A
/// board costs about a quarter as much in a call with hundreds as in a call of its own.
pub(crate) fn solvable_despite(boards: &[Classic], bans: &[Ban]) -> Vec<bool> {
    let task = Task { boards, bans, goal: Goal { solutions: 1, patience: u64::MAX } };
    let tallies = run_unlimited(task, cpu::level(), &mut |_, _| ());
    tallies.iter().map(|tally| tally.solutions > 0).collect()
}

fn run_unlimited(task: Task<'_>, level: Level, found: Found<'_>) -> Vec<Tally> {
    task.run(level, &mut Limits::new().meter(), found).expect("a search without limits finishes")
}
