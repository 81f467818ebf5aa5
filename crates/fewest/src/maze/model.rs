//! A maze: a grid with its starts, its goals and its rules, checked once.

use std::fmt;
use std::str::FromStr;

use super::grid::Passage;
use super::{Breaks, Cell, Direction, Grid, Length, Moves, Rules};
use crate::{Error, Reason};

/// Every cell from a start to a goal, and the distance between them.
pub type Path = crate::Path<Cell, Length>;

/// Where a path may end. Written `ROW,COL` or `exit`.
///
/// ```
/// assert_eq!("exit".parse(), Ok(fewest::maze::Goal::Exit));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// This cell.
    Cell(Cell),
    /// Any open cell on the border that is not a start.
    Exit,
}

impl From<Cell> for Goal {
    fn from(cell: Cell) -> Self {
        Self::Cell(cell)
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(f),
            Self::Exit => f.write_str("exit"),
        }
    }
}

impl FromStr for Goal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.trim().eq_ignore_ascii_case("exit") {
            return Ok(Self::Exit);
        }
        text.parse().map(Self::Cell).map_err(|error: Error| {
            error.with_help("write ROW,COL, counted from 0 at the top left, or `exit`")
        })
    }
}

/// A grid with its starts, goals and rules. Of several starts and goals, the nearest pair wins.
///
/// ```
/// use fewest::Limits;
/// use fewest::maze::{Cell, Grid, Maze, Rules};
///
/// let grid = Grid::from_bytes(3, 3, &[0, 0, 0, 0, 1, 0, 0, 0, 0])?;
/// let maze = Maze::new(grid, [Cell::new(0, 0)])?.with_goals([Cell::new(2, 2)])?;
/// let path = maze.solve(&Limits::new()).found().unwrap();
/// assert_eq!(path.moves(), 4);
/// assert_eq!((maze.starts(), maze.goals()), (&path.states()[..1], &path.states()[4..]));
/// assert_eq!((maze.grid().rows(), maze.rules()), (3, Rules::new()));
/// assert_eq!(maze.count(&Limits::new())?.to_u64(), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    grid: Grid,
    starts: Vec<Cell>,
    /// In reading order, without repeats.
    goals: Vec<Cell>,
    rules: Rules,
}

impl Maze {
    /// A maze with these starts, no goals yet, and the default rules.
    ///
    /// ```
    /// # use fewest::maze::{Cell, Grid, Maze};
    /// let grid = Grid::from_bytes(1, 2, &[0, 1])?;
    /// assert!(Maze::new(grid.clone(), [Cell::new(0, 1)]).is_ok());
    /// assert!(Maze::new(grid, [Cell::new(0, 2)]).is_err());
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a start is off the grid. A start in a wall is no error: it leads nowhere.
    pub fn new(grid: Grid, starts: impl IntoIterator<Item = Cell>) -> Result<Self, Error> {
        let starts: Vec<Cell> = starts.into_iter().collect();
        starts.iter().try_for_each(|&start| grid.check_contains(start, "start"))?;
        Ok(Self { grid, starts, goals: Vec::new(), rules: Rules::new() })
    }

    /// Sets the goals: cells, or [`Goal::Exit`].
    ///
    /// ```
    /// # use fewest::maze::{Cell, Goal, Grid, Maze};
    /// let maze = Maze::new(Grid::from_bytes(1, 3, &[0, 1, 0])?, [Cell::new(0, 0)])?;
    /// assert_eq!(maze.with_goals([Goal::Exit])?.goals(), [Cell::new(0, 2)]);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a goal is off the grid.
    pub fn with_goals(self, goals: impl IntoIterator<Item: Into<Goal>>) -> Result<Self, Error> {
        let (mut cells, mut to_exit) = (Vec::new(), false);
        for goal in goals {
            match goal.into() {
                Goal::Cell(cell) => cells.push(cell),
                Goal::Exit => to_exit = true,
            }
        }
        cells.iter().try_for_each(|&goal| self.grid.check_contains(goal, "goal"))?;
        if to_exit {
            let mut starts = self.starts.clone();
            starts.sort_unstable();
            cells.extend(self.grid.exits().filter(|exit| starts.binary_search(exit).is_err()));
        }
        cells.sort_unstable();
        cells.dedup();
        Ok(Self { goals: cells, ..self })
    }

    /// Sets the rules.
    ///
    /// ```
    /// # use fewest::{Limits, maze::{Maze, Moves, Rules}};
    /// let maze = "S#\n#E".parse::<Maze>()?.with_rules(Rules::new().with_moves(Moves::Eight))?;
    /// assert_eq!(maze.solve(&Limits::new()).found().unwrap().moves(), 1);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the rules have no meaning together, as octile moves and breaks have none, or on this grid:
    /// diagonals on thin walls, and breaks or an order where cells have costs.
    pub fn with_rules(self, rules: Rules) -> Result<Self, Error> {
        rules.check_on(&self.grid)?;
        Ok(Self { rules, ..self })
    }

    /// The map.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The starts, as given.
    pub fn starts(&self) -> &[Cell] {
        &self.starts
    }

    /// The cells where a path may end, exits included, in reading order.
    pub fn goals(&self) -> &[Cell] {
        &self.goals
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The number of walls that `path` breaks.
    ///
    /// ```
    /// # use fewest::{Limits, maze::{Breaks, Maze, Rules}};
    /// let maze = "S##.E".parse::<Maze>()?.with_rules(Rules::new().with_breaks(Breaks::Fewest))?;
    /// assert_eq!(maze.breaks(&maze.solve(&Limits::new()).found().unwrap()), 2);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn breaks(&self, path: &Path) -> usize {
        self.breaks_along(path.states())
    }

    pub(crate) fn breaks_along(&self, cells: &[Cell]) -> usize {
        let breaks = |pair: &&[Cell]| {
            Direction::between(pair[0], pair[1])
                .and_then(|direction| self.passage(pair[0], direction))
                .is_some_and(|(_, passage)| passage == Passage::Wall)
        };
        cells.windows(2).filter(breaks).count()
    }

    #[inline]
    pub(crate) fn is_goal(&self, cell: Cell) -> bool {
        self.goals.binary_search(&cell).is_ok()
    }

    /// The neighbour of `from` in `direction`, if it is on the grid, and what is in the way.
    #[inline]
    pub(crate) fn passage(&self, from: Cell, direction: Direction) -> Option<(Cell, Passage)> {
        self.grid.passage(from, direction, self.rules.moves())
    }

    /// The starts that are not in a wall.
    pub(crate) fn open_starts(&self) -> impl Iterator<Item = Cell> + Clone {
        self.starts.iter().copied().filter(|&start| self.grid.is_open(start))
    }

    /// The goals that are not in a wall.
    pub(crate) fn open_goals(&self) -> impl Iterator<Item = Cell> + Clone {
        self.goals.iter().copied().filter(|&goal| self.grid.is_open(goal))
    }

    pub(crate) fn wants_fewest_breaks(&self) -> bool {
        self.rules.breaks() == Breaks::Fewest
    }

    /// The most walls that a path may break. No shortest path breaks more than there are cells.
    pub(crate) fn break_budget(&self) -> u32 {
        let cells = self.grid.area() as u64;
        match self.rules.breaks() {
            Breaks::None => 0,
            Breaks::AtMost(walls) => walls.min(cells) as u32,
            Breaks::Fewest => cells as u32,
        }
    }

    /// Why there is no path, where the ends alone show it.
    pub(crate) fn blocked_end(&self) -> Option<Reason> {
        if self.starts.is_empty() {
            Some(Reason::Unreachable)
        } else if self.open_starts().next().is_none() {
            Some(Reason::StartBlocked)
        } else if self.goals.is_empty() {
            Some(Reason::Unreachable)
        } else if self.break_budget() == 0 && self.open_goals().next().is_none() {
            Some(Reason::TargetBlocked)
        } else {
            None
        }
    }

    /// The cost of the move between two cells of the grid that touch, whether it is legal or not.
    #[inline]
    pub(crate) fn step_cost(&self, from: Cell, to: Cell) -> Length {
        let slants = from.row != to.row && from.col != to.col;
        self.grid.price(to, slants && self.rules.moves() == Moves::Octile)
    }

    /// The path along `cells`, each of which touches the next.
    pub(crate) fn path(&self, cells: Vec<Cell>) -> Path {
        if self.grid.has_costs() {
            let costs = cells.array_windows().map(|&[from, to]| self.step_cost(from, to));
            let length = costs.fold(Length::default(), |sum, cost| sum + cost);
            return Path::with_distance(cells, length);
        }
        let slants = |pair: &&[Cell]| pair[0].row != pair[1].row && pair[0].col != pair[1].col;
        let octile = self.rules.moves() == Moves::Octile;
        let diagonal = if octile { cells.windows(2).filter(slants).count() } else { 0 };
        let length = Length::new((cells.len() - 1 - diagonal) as u32, diagonal as u32);
        Path::with_distance(cells, length)
    }
}
