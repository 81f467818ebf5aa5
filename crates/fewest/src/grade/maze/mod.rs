//! Grading an answer to a maze.

mod drawn;
mod notation;

use super::claim::{Claim, Notation, Steps};
use super::referee::{self, Referee};
use super::rubric::Rubric;
use super::verdict::Grade;
use crate::maze::{Breaks, Cell, Direction, Length, Maze, Moves, Path};
use crate::read::text::cursor::Cursor;
use crate::{Limit, Limits};
use notation::{Place, Style};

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
        self.verify_with(answer, &Rubric::default(), limits)
    }

    /// As [`Maze::verify`], by a [`Rubric`].
    pub fn verify_with(
        &self,
        answer: &str,
        rubric: &Rubric,
        limits: &Limits,
    ) -> Result<Grade<Length>, Limit> {
        referee::grade(&Cells { maze: self, rubric }, answer, limits)
    }
}

struct Cells<'a> {
    maze: &'a Maze,
    rubric: &'a Rubric,
}

#[derive(Clone, Copy, Debug)]
struct Spent {
    length: Length,
    breaks: u32,
}

impl Cells<'_> {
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
            (0, 0) => return Err(self.say("stays in place", "остаётся на месте")),
            (0, 1) => Some(Direction::Right),
            (0, -1) => Some(Direction::Left),
            (1, 0) => Some(Direction::Down),
            (-1, 0) => Some(Direction::Up),
            (-1 | 1, -1 | 1) => None,
            _ => return Err(self.say("jumps over cells", "перескакивает через клетки")),
        };
        let corners = [Cell::new(from.row, to.col), Cell::new(to.row, from.col)];
        match (side, self.maze.rules().moves()) {
            (None, Moves::Four) => Err(self.say(
                "is diagonal, and this maze has four moves",
                "идёт по диагонали, а ходов здесь четыре",
            )),
            _ if !grid.is_open(to) => Ok(true),
            _ if is_deep(to) => Err(self.say("enters water from land", "ведёт с суши в воду")),
            (None, Moves::Octile)
                if corners.iter().any(|&corner| !grid.is_open(corner) || is_deep(corner)) =>
            {
                Err(self.say("cuts a corner", "срезает угол"))
            }
            _ => Ok(side.is_some_and(|side| grid.has_thin_wall(from, side))),
        }
    }

    fn spent_on(&self, maze: &Maze, path: &Path, length: Length) -> Spent {
        Spent { length, breaks: if self.counts_walls() { maze.breaks(path) as u32 } else { 0 } }
    }
}

impl Notation for Cells<'_> {
    type State = Place;
    type Move = Place;
    type Style = Style;

    #[inline]
    fn step(
        &self,
        cursor: &mut Cursor<'_>,
        style: &mut Style,
        steps: &mut Steps<Self>,
    ) -> Option<()> {
        notation::step(cursor, self.maze, style, steps)
    }

    fn is_start(&self, place: Place) -> bool {
        self.cell(place).is_some_and(|cell| self.maze.starts().contains(&cell))
    }

    fn counts_walls(&self) -> bool {
        self.maze.wants_fewest_breaks()
    }

    fn is_decimal(&self, whole: &str, fraction: &str) -> bool {
        let is_end = |place| self.is_goal(place) || self.is_start(place);
        let has_decimals = self.maze.grid().has_costs()
            || (self.maze.rules().moves() == Moves::Octile && fraction.len() > 1);
        has_decimals && !whole.parse().ok().zip(fraction.parse().ok()).is_some_and(is_end)
    }
}

impl Referee for Cells<'_> {
    type Spent = Spent;
    type Distance = Length;

    fn rubric(&self) -> &Rubric {
        self.rubric
    }

    fn starts(&self) -> impl Iterator<Item = Place> {
        self.maze.starts().iter().map(|cell| (cell.row.into(), cell.col.into()))
    }

    fn is_goal(&self, place: Place) -> bool {
        self.cell(place).is_some_and(|cell| self.maze.is_goal(cell))
    }

    fn name(&self, (row, col): Place) -> String {
        format!("{row},{col}")
    }

    fn is_puzzle(&self, text: &str) -> bool {
        text.parse().is_ok_and(|read: Maze| read.grid() == self.maze.grid())
    }

    fn drawn(&self, span: &str) -> Option<Claim<Self>> {
        let path = drawn::path(span, self.maze, self.rubric.path_mark?)?;
        Some(Claim { number: None, path: Some(path) })
    }

    fn set_out(&self, start: Place) -> Result<Spent, &'static str> {
        let start = self.cell(start).filter(|&cell| self.maze.grid().is_open(cell));
        let start = start.ok_or(self.say("is a wall", "стена"))?;
        let cost = self.maze.grid().cost(start).filter(|_| self.rubric.measure.counts_start());
        Ok(Spent { length: cost.unwrap_or_default(), breaks: 0 })
    }

    fn after(&self, (row, col): Place, (down, right): Place) -> Place {
        (row + down, col + right)
    }

    fn pay(&self, from: Place, to: Place, spent: Spent) -> Result<Spent, String> {
        let (from, to) = self
            .cell(from)
            .zip(self.cell(to))
            .ok_or(self.say("leaves the grid", "выходит за край"))?;
        let breaks = spent.breaks + u32::from(self.breaks_wall(from, to)?);
        match self.maze.rules().breaks() {
            Breaks::None if breaks > 0 => {
                Err(self.say("runs into a wall", "упирается в стену").into())
            }
            Breaks::AtMost(allowed) if u64::from(breaks) > allowed => Err(self.say(
                format!("breaks one wall more than the {allowed} allowed"),
                format!("ломает стену сверх разрешённых: {allowed}"),
            )),
            _ => Ok(Spent { length: spent.length + self.maze.step_cost(from, to), breaks }),
        }
    }

    fn score(&self, spent: Spent) -> Length {
        if self.counts_walls() { spent.breaks.into() } else { spent.length }
    }

    fn best(&self, limits: &Limits) -> Result<Option<(Length, Length)>, Limit> {
        let path = match self.rubric.measure.counts_start() {
            true => self.maze.solve_by_cells(limits).settled()?,
            false => self.maze.solve(limits).settled()?,
        };
        Ok(path.map(|path| {
            (self.score(self.spent_on(self.maze, &path, path.distance())), path.distance())
        }))
    }

    fn remaining(&self, place: Place, spent: Spent, limits: &Limits) -> Result<Option<f64>, Limit> {
        let Some(cell) = self.cell(place).filter(|&cell| self.maze.grid().is_open(cell)) else {
            return Ok(None);
        };
        let rules = match self.maze.rules().breaks() {
            Breaks::AtMost(allowed) => {
                self.maze.rules().with_breaks(Breaks::AtMost(allowed - u64::from(spent.breaks)))
            }
            _ => self.maze.rules(),
        };
        let onward = Maze::new(self.maze.grid().clone(), [cell])
            .and_then(|maze| maze.with_goals(self.maze.goals().iter().copied())?.with_rules(rules));
        let Ok(onward) = onward else { return Ok(None) };
        let path = onward.solve(limits).settled()?;
        Ok(path.map(|path| self.score(self.spent_on(&onward, &path, path.distance())).to_f64()))
    }
}
