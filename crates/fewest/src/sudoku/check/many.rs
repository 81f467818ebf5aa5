//! The check of an array of 9×9 boards, a vector of them at a time.

use fearless_simd::Level;

use super::lanes::{self, Coding, LANES};
use crate::error::Error;
use crate::sudoku::model::Classic;
use crate::sudoku::{Board, Shape};
use crate::{Limits, cpu, parallel};

/// Boards in one thread's job.
const JOB: usize = 1 << 16;

/// Whether each 9×9 board is valid. A board is its cells in reading order, with 0 for a blank.
///
/// It uses at most `threads` threads; 0 means one per core.
///
/// ```
/// let mut boards = [[0; 81]; 2];
/// boards[1][..2].fill(7);
/// assert_eq!(fewest::sudoku::check_many(&boards, 1)?, [true, false]);
/// # Ok::<(), fewest::Error>(())
/// ```
///
/// # Errors
///
/// Names the first board, counted from 0, that holds a number above 9.
pub fn check_many(boards: &[[u8; 81]], threads: usize) -> Result<Vec<bool>, Error> {
    let mut valid = vec![false; boards.len()];
    let jobs = boards.chunks(JOB).zip(valid.chunks_mut(JOB)).enumerate();
    let work = |(job, (boards, valid))| {
        check_into(cpu::level(), boards, valid).map_err(|at| job * JOB + at)
    };
    let checks = parallel::map(Limits::new().threads(threads).thread_count(), jobs, work);
    match checks.into_iter().find_map(Result::err) {
        None => Ok(valid),
        Some(index) => {
            let fault = Board::new(Shape::CLASSIC, boards[index]).expect_err("a number above 9");
            Err(fault.about(format_args!("board {index}")))
        }
    }
}

/// Fills in `valid`, or gives the index of the first board with a number above 9.
pub(super) fn check_into(
    level: Level,
    boards: &[Classic],
    valid: &mut [bool],
) -> Result<(), usize> {
    for (index, (group, valid)) in boards.chunks(LANES).zip(valid.chunks_mut(LANES)).enumerate() {
        let lanes = std::array::from_fn(|lane| group.get(lane).unwrap_or(&group[0]));
        let upcoming = boards.chunks(LANES).nth(index + 2).unwrap_or_default().as_flattened();
        let findings = lanes::check(level, &lanes, &Coding::NUMBERS, upcoming);
        if findings.strays != 0 {
            return Err(index * LANES + findings.strays.trailing_zeros() as usize);
        }
        valid.copy_from_slice(&findings.valid[..group.len()]);
    }
    Ok(())
}
