//! 9×9 boards, in batches.
//!
//! The vector search settles nearly every board. Two kinds need a second look. One that several
//! lanes shared and that has several solutions is searched again in order, so that the two
//! reported do not depend on its place in the batch. One that takes too many guesses, as a sparse
//! unsolvable board can, goes to the general solver, which learns why it is stuck.

use fearless_simd::Level;

use super::lanes::{self, Ban, Digits, Goal, Tally};
use super::{Solution, general};
use crate::error::Error;
use crate::limits::{Limit, Limits};
use crate::sudoku::{Board, Shape};
use crate::{cpu, parallel};

/// Two solutions settle a board. The hardest known ones take under half of these guesses, and most
/// with several solutions are done before they could be shared.
const SHARED: Goal = Goal { solutions: 2, guesses: 2000, share_after: 8 };
const IN_ORDER: Goal = Goal { share_after: u64::MAX, ..SHARED };

/// The boards in one thread's job: enough to keep the lanes full, few enough to stay in the cache.
const FEWEST_IN_A_JOB: usize = 128;
const MOST_IN_A_JOB: usize = 2048;
const JOBS_PER_THREAD: usize = 4;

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
    parallel::in_order(
        threads,
        boards.chunks(job_size).enumerate(),
        |(job, boards)| {
            refuse_strange_cells(boards, job * job_size)?;
            Ok(solve_batch(cpu::level(), boards, limits))
        },
        |solved: Result<_, Error>| solved.map(|solved| solutions.extend(solved)),
    )?;
    Ok(solutions)
}

/// Names the first cell over 9, in boards that are numbered from `first`.
fn refuse_strange_cells(boards: &[Digits], first: usize) -> Result<(), Error> {
    // The maximum has no early exit, so it compiles to vector code.
    if boards.as_flattened().iter().fold(0, |most, &value| most.max(value)) <= 9 {
        return Ok(());
    }
    (first..).zip(boards).try_for_each(|(index, digits)| {
        Board::new(Shape::CLASSIC, *digits).map(drop).map_err(|error| {
            Error::new(format!("board {index}: {}", error.message()))
                .with_help(error.help().unwrap_or_default())
        })
    })
}

/// Solves boards of cells from 0 to 9 on this thread.
pub(super) fn solve_batch(
    level: Level,
    boards: &[Digits],
    limits: &Limits,
) -> Vec<Solution<Digits>> {
    if let Err(limit) = limits.meter().check() {
        return vec![Solution::GaveUp(limit); boards.len()];
    }
    let (mut solutions, mut tallies) = search(level, boards, SHARED);

    let out_of_order = |&board: &usize| tallies[board].shared && tallies[board].reached(SHARED);
    let again: Vec<usize> = (0..boards.len()).filter(out_of_order).collect();
    if !again.is_empty() {
        let chosen: Vec<Digits> = again.iter().map(|&board| boards[board]).collect();
        let (ordered, their_tallies) = search(level, &chosen, IN_ORDER);
        for (board, redone) in again.into_iter().zip(ordered.into_iter().zip(their_tallies)) {
            (solutions[board], tallies[board]) = redone;
        }
    }

    let within_limits = limits.meter().spend(SHARED.guesses).is_ok();
    for ((solution, tally), digits) in solutions.iter_mut().zip(tallies).zip(boards) {
        if !(within_limits && tally.solutions > 0 && tally.guesses < SHARED.guesses) {
            review(solution, tally, digits, limits);
        }
    }
    solutions
}

/// What the vector search finds for each board before it reaches `goal`.
fn search(level: Level, boards: &[Digits], goal: Goal) -> (Vec<Solution<Digits>>, Vec<Tally>) {
    let mut solutions: Vec<_> = boards.iter().map(|_| Solution::Unsolvable).collect();
    let found = &mut |board: usize, filled: &Digits| solutions[board].add(filled);
    let tallies = lanes::search(level, (boards, &[]), goal, &mut Limits::new().meter(), found);
    (solutions, tallies.expect("a search without limits finishes"))
}

/// Corrects the answer for a board that is invalid, over the limits or unfinished.
fn review(solution: &mut Solution<Digits>, tally: Tally, digits: &Digits, limits: &Limits) {
    let (board, mut meter) = (board_of(digits), limits.meter());
    if !board.is_valid() {
        *solution = Solution::Invalid(board.conflicts());
    } else if let Err(limit) = meter.spend(tally.guesses.min(SHARED.guesses)) {
        *solution = Solution::GaveUp(limit);
    } else if tally.solutions < SHARED.solutions && tally.guesses >= SHARED.guesses {
        let digits_of = |filled: Board| std::array::from_fn(|cell| filled.cells()[cell]);
        *solution = general::solve(&board, &mut meter).map(digits_of);
    }
}

/// Counts the solutions of a valid board, up to `at_most`.
pub(super) fn count(
    level: Level,
    digits: &Digits,
    at_most: u64,
    limits: &Limits,
) -> Result<u64, Limit> {
    let mut meter = limits.meter();
    // Sharing changes which guesses come before `at_most`, and so whether they fit a limit.
    let states_are_limited = meter.clone().spend(u64::MAX) == Err(Limit::States);
    let share_after = if states_are_limited { u64::MAX } else { 0 };
    let mut count_within = |guesses| {
        let goal = Goal { solutions: at_most, guesses, share_after };
        let tallies = lanes::search(level, (&[*digits], &[]), goal, &mut meter, &mut |_, _| ())?;
        Ok(tallies[0])
    };
    let trial = count_within(SHARED.guesses)?;
    if trial.guesses < SHARED.guesses || trial.solutions >= at_most {
        Ok(trial.solutions.min(at_most))
    } else if trial.solutions > 0 {
        count_within(u64::MAX).map(|tally| tally.solutions.min(at_most))
    } else {
        general::count(&board_of(digits), at_most, &mut meter)
    }
}

/// For each board, whether it has a solution that obeys its ban.
///
/// To learn whether a clue can go from a board with one solution, blank it and ban its digit. The
/// cost per board falls up to tenfold as the boards in a call grow to a hundred.
#[cfg_attr(not(test), expect(dead_code, reason = "for the generator"))]
pub(crate) fn solvable_despite(boards: &[Digits], bans: &[Ban]) -> Vec<bool> {
    let goal = Goal { solutions: 1, guesses: u64::MAX, share_after: 0 };
    let meter = &mut Limits::new().meter();
    let tallies = lanes::search(cpu::level(), (boards, bans), goal, meter, &mut |_, _| ());
    let tallies = tallies.expect("a search without limits finishes");
    tallies.iter().map(|tally| tally.solutions > 0).collect()
}

fn board_of(digits: &Digits) -> Board {
    Board::new(Shape::CLASSIC, *digits).expect("the cells were checked at the edge")
}
