//! The start and the goal as a contest gives them: four numbers under a maze that has a size line.

use super::lines::{Sorter, ahead};
use super::plan::Plan;
use super::size;
use crate::Error;
use crate::input::Input;
use crate::maze::Cell;

/// The start's row and column, then the goal's, as they were written.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ends([usize; 4]);

impl Ends {
    /// The ends that `line` has to itself.
    pub(super) fn on(line: &str) -> Option<Self> {
        Some(Self(size::numbers(line)?.try_into().ok()?))
    }

    /// Consumes the ends that come next, on one line or on two.
    pub(super) fn take(input: &mut Input<'_>, sorter: &Sorter) -> Result<Option<Self>, Error> {
        let Some(lines) = ahead::<4>(input)? else { return Ok(None) };
        let blanks = usize::from(lines[0].trim().is_empty());
        let [first, second, third] = [0, 1, 2].map(|index| lines[blanks + index]);
        let one_line = Self::on(first).map(|ends| (ends, 1));
        let two_lines = || Some((Self::on_two([first, second, third], sorter)?, 2));
        let Some((ends, count)) = one_line.or_else(two_lines) else { return Ok(None) };
        // After a blank line, zeros and ones are a matrix of their own.
        if blanks > 0 && lines[1..=count].iter().all(|line| sorter.is_all_cells(line)) {
            return Ok(None);
        }
        for _ in 0..blanks + count {
            input.next_line()?;
        }
        Ok(Some(ends))
    }

    /// The ends on two lines, unless those are the size and the first row of another maze.
    fn on_two([first, second, third]: [&str; 3], sorter: &Sorter) -> Option<Self> {
        let pair = |line| <[usize; 2]>::try_from(size::numbers(line)?).ok();
        let ([row, col], [to_row, to_col]) = (pair(first)?, pair(second)?);
        let is_row = |line| sorter.is_all_cells(line) && sorter.is_as_wide(second, line);
        let opens_maze = match (row, col) {
            (0, _) | (_, 0) => false,
            (1, 2) => is_row(second),
            (2, _) | (_, 2) => is_row(second) && is_row(third),
            _ => false,
        };
        (!opens_maze).then_some(Self([row, col, to_row, to_col]))
    }

    /// Gives `plan` these ends. They count from 0, unless only counting from 1 fits them in.
    pub(super) fn give_to(self, plan: &mut Plan) {
        let (rows, cols) = (plan.grid.rows() as usize, plan.grid.cols() as usize);
        let is_past_edge = self.0.iter().zip([rows, cols, rows, cols]).any(|(&at, end)| at >= end);
        let first = usize::from(is_past_edge && !self.0.contains(&0));
        let [row, col, to_row, to_col] = self.0.map(|number| (number - first) as u32);
        plan.starts = vec![Cell::new(row, col)];
        plan.goals = vec![Cell::new(to_row, to_col).into()];
        plan.note(format!(
            "the numbers under the maze were taken as its start and goal, row first and counted \
             from {first}; for others, add --from and --to"
        ));
    }
}
