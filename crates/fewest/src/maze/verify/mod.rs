//! Grading an answer to a maze.

mod counts;
mod notation;
#[cfg(test)]
mod tests;

use super::{Breaks, Cell, Direction, Length, Maze, Moves};
use crate::verify::Grade;
use crate::verify::referee::{self, Referee, Score};
use crate::{Limit, Limits};
use counts::Counts;

impl Maze {
    /// Grades an answer: a distance, a list of cells from a start, directions, or "impossible".
    ///
    /// Under [`Breaks::Fewest`] a number is the walls broken, and any path that breaks the fewest
    /// is correct.
    ///
    /// ```
    /// use fewest::maze::{Cell, Grid, Maze};
    /// use fewest::{Limits, verify::Verdict};
    /// let grid = Grid::from_bytes(2, 3, &[0; 6])?;
    /// let maze = Maze::new(grid, [Cell::new(0, 0)])?.with_goals([Cell::new(1, 2)])?;
    /// assert_eq!(maze.verify("right, down, right", &Limits::new())?.verdict(), Verdict::Correct);
    /// assert_eq!(maze.verify("DRURD", &Limits::new())?.verdict(), Verdict::Longer);
    /// assert_eq!(maze.verify("right 2", &Limits::new())?.verdict(), Verdict::Wrong);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The search for the best answer gave up at one of the `limits`.
    pub fn verify(&self, answer: &str, limits: &Limits) -> Result<Grade<Length>, Limit> {
        referee::grade(&Reading::new(self, answer), answer, limits)
    }
}

/// A maze, and how one answer to it is to be read.
struct Reading<'a> {
    maze: &'a Maze,
    /// Whether `→` is a move to the right rather than a joint between two steps.
    arrows_are_moves: bool,
    /// Whether `S` and `E` name the ends of the path rather than moves.
    marks_ends: bool,
    /// Whether cells stand a line each, with a space between row and column.
    has_cell_lines: bool,
    /// Where the numbers stand that count moves, as in `down 2`, if any do.
    counts: Option<Counts>,
}

/// A row and a column that may lie off the grid.
type Place = (i64, i64);

#[derive(Clone, Copy, Debug, Default)]
struct Spent {
    straight: u64,
    diagonal: u64,
    breaks: u64,
}

impl Reading<'_> {
    fn cell(&self, (row, col): Place) -> Option<Cell> {
        Some(Cell::new(row.try_into().ok()?, col.try_into().ok()?))
            .filter(|&cell| self.maze.grid().contains(cell))
    }

    /// Whether the move goes through a wall, or the rule that forbids it outright.
    fn breaks_wall(&self, from: Cell, to: Cell) -> Result<bool, &'static str> {
        let grid = self.maze.grid();
        let is_deep = |cell| grid.is_water(cell) && !grid.is_water(from);
        let side = match (
            i64::from(to.row) - i64::from(from.row),
            i64::from(to.col) - i64::from(from.col),
        ) {
            (0, 0) => return Err("stays in place"),
            (0, 1) => Some(Direction::Right),
            (0, -1) => Some(Direction::Left),
            (1, 0) => Some(Direction::Down),
            (-1, 0) => Some(Direction::Up),
            (-1 | 1, -1 | 1) => None,
            _ => return Err("jumps over cells"),
        };
        let corners = [Cell::new(from.row, to.col), Cell::new(to.row, from.col)];
        match (side, self.maze.rules().moves()) {
            (None, Moves::Four) => Err("is diagonal, and this maze has four moves"),
            _ if !grid.is_open(to) => Ok(true),
            _ if is_deep(to) => Err("enters water from land"),
            (None, Moves::Octile)
                if corners.iter().any(|&corner| !grid.is_open(corner) || is_deep(corner)) =>
            {
                Err("cuts a corner")
            }
            _ => Ok(side.is_some_and(|side| grid.has_thin_wall(from, side))),
        }
    }
}

impl Referee for Reading<'_> {
    type Spent = Spent;
    type Distance = Length;

    fn starts(&self) -> impl Iterator<Item = Place> {
        self.maze.starts().iter().map(|cell| (cell.row.into(), cell.col.into()))
    }

    fn is_goal(&self, place: Place) -> bool {
        self.cell(place).is_some_and(|cell| self.maze.is_goal(cell))
    }

    fn name(&self, (row, col): Place) -> String {
        format!("{row},{col}")
    }

    fn fault_of_start(&self, start: Place) -> Option<&'static str> {
        self.cell(start).is_none_or(|cell| !self.maze.grid().is_open(cell)).then_some("is a wall")
    }

    fn after(&self, (row, col): Place, (down, right): Place) -> Place {
        (row + down, col + right)
    }

    fn pay(&self, from: Place, to: Place, spent: &mut Spent) -> Result<(), String> {
        let (from, to) = self.cell(from).zip(self.cell(to)).ok_or("leaves the grid")?;
        spent.breaks += u64::from(self.breaks_wall(from, to)?);
        match self.maze.rules().breaks() {
            Breaks::None if spent.breaks > 0 => return Err("runs into a wall".to_owned()),
            Breaks::AtMost(allowed) if spent.breaks > allowed => {
                return Err(format!("breaks one wall more than the {allowed} allowed"));
            }
            _ => {}
        }
        let costs_more =
            self.maze.rules().moves() == Moves::Octile && from.row != to.row && from.col != to.col;
        *if costs_more { &mut spent.diagonal } else { &mut spent.straight } += 1;
        Ok(())
    }

    fn score(&self, spent: &Spent) -> Score {
        match (self.maze.rules().breaks(), spent.diagonal) {
            (Breaks::Fewest, _) => Score::Whole(spent.breaks.into()),
            (_, 0) => Score::Whole(spent.straight.into()),
            (_, diagonal) => Score::Irrational(
                spent.straight as f64 + diagonal as f64 * std::f64::consts::SQRT_2,
            ),
        }
    }

    fn best(&self, limits: &Limits) -> Result<Option<(Score, Length)>, Limit> {
        let Some(path) = self.maze.solve(limits).settled()? else { return Ok(None) };
        let length = path.distance();
        let spent = Spent {
            straight: length.straight().into(),
            diagonal: length.diagonal().into(),
            breaks: if self.maze.wants_fewest_breaks() {
                self.maze.breaks(&path) as u64
            } else {
                0
            },
        };
        Ok(Some((self.score(&spent), length)))
    }
}
