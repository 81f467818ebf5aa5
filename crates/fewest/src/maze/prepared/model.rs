//! The prepared map as its users see it.

use std::fmt;

use super::cells::Cells;
use super::effort::Effort;
use super::metric::{Eight, Four, Metric, Octile};
use super::network::Network;
use super::shared::{Solver, share};
use crate::maze::{Cell, Grid, Maze, Moves, Path, Rules};
use crate::{Error, Limit, Limits, Outcome, Reason, parallel};

/// Queries that a thread takes at a time from a prepared map.
const QUERIES_PER_JOB: usize = 64;
/// The most cells that their paths could hold in all, so that long paths do not pile up.
const CELLS_PER_JOB: usize = 1 << 24;

/// A map that answers many queries, from any number of threads at once.
///
/// Its lengths and reasons are those of [`Maze::solve`], but of several equally short paths it may
/// give another.
///
/// ```
/// use fewest::Limits;
/// use fewest::maze::{Cell, Grid, Moves, Prepared};
///
/// let grid = Grid::from_bytes(3, 3, &[0, 0, 0, 0, 1, 0, 0, 0, 0])?;
/// let limits = Limits::new();
/// let map = Prepared::new(&grid, Moves::Four, &limits)?;
/// let path = map.solve(Cell::new(1, 0), Cell::new(1, 2), &limits)?.found().unwrap();
/// assert_eq!(path.moves(), 4);
/// assert_eq!((map.grid(), map.moves()), (&grid, Moves::Four));
/// # Ok::<(), fewest::Error>(())
/// ```
pub struct Prepared {
    grid: Grid,
    moves: Moves,
    /// `None` where the preparation was skipped.
    solvers: Option<Solvers>,
}

struct Solvers {
    /// For starts on land.
    land: Box<dyn Solver>,
    /// For starts in water, where `land` does not cover them.
    water: Option<Box<dyn Solver>>,
}

impl Prepared {
    /// Prepares `grid` for any number of queries.
    ///
    /// Each corner, a cell where a path may have to turn round a wall, counts as a state. Where
    /// cells have costs a path may turn anywhere, so nothing is prepared.
    ///
    /// # Errors
    ///
    /// These moves have no meaning on this grid, or the preparation gives up at a
    /// [limit](Error::limit).
    pub fn new(grid: &Grid, moves: Moves, limits: &Limits) -> Result<Self, Error> {
        let skipped = Self::unprepared(grid, moves)?;
        let solvers = (!grid.has_costs()).then(|| prepare(grid, moves, Effort::FULL, limits));
        Ok(Self { solvers: solvers.transpose()?, ..skipped })
    }

    /// Prepares `grid` only as far as pays for this many queries, which for a few is not at all.
    ///
    /// The choice depends on the grid and the number alone. If the preparation meets a limit it is
    /// dropped, and each query is searched by itself within its own limits.
    ///
    /// # Errors
    ///
    /// These moves have no meaning on this grid.
    pub(crate) fn for_queries(
        grid: &Grid,
        moves: Moves,
        queries: usize,
        limits: &Limits,
    ) -> Result<Self, Error> {
        let skipped = Self::unprepared(grid, moves)?;
        let effort = Effort::for_queries(moves, queries).filter(|_| !grid.has_costs());
        let solvers = effort.and_then(|effort| prepare(grid, moves, effort, limits).ok());
        Ok(Self { solvers, ..skipped })
    }

    #[cfg(test)]
    pub(super) fn with_effort(grid: &Grid, moves: Moves, effort: Effort) -> Self {
        let solvers = prepare(grid, moves, effort, &Limits::new()).expect("no limits");
        Self { grid: grid.clone(), moves, solvers: Some(solvers) }
    }

    fn unprepared(grid: &Grid, moves: Moves) -> Result<Self, Error> {
        Rules::new().with_moves(moves).check_on(grid)?;
        Ok(Self { grid: grid.clone(), moves, solvers: None })
    }

    /// The map.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The moves that the map was prepared for.
    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// A shortest path from `start` to `goal`, with every cell listed.
    ///
    /// # Errors
    ///
    /// The start or the goal is off the grid.
    pub fn solve(&self, start: Cell, goal: Cell, limits: &Limits) -> Result<Outcome<Path>, Error> {
        let grid = &self.grid;
        let Some(Solvers { land, water }) = &self.solvers else {
            let maze = Maze::new(grid.clone(), [start])?.with_goals([goal])?;
            return Ok(maze.with_rules(Rules::new().with_moves(self.moves))?.solve(limits));
        };
        grid.check_contains(start, "start")?;
        grid.check_contains(goal, "goal")?;
        Ok(if !grid.is_open(start) {
            Outcome::NoPath(Reason::StartBlocked)
        } else if !grid.is_open(goal) {
            Outcome::NoPath(Reason::TargetBlocked)
        } else if grid.is_water(goal) && !grid.is_water(start) {
            Outcome::NoPath(Reason::Unreachable)
        } else {
            let solver = water.as_ref().filter(|_| grid.is_water(start)).unwrap_or(land);
            Outcome::of(solver.path(start, goal, &mut limits.meter()))
        })
    }
}

impl fmt::Debug for Prepared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Prepared")
            .field("rows", &self.grid.rows())
            .field("cols", &self.grid.cols())
            .field("moves", &self.moves)
            .finish_non_exhaustive()
    }
}

/// Answers each `(start, goal)` on one map, and hands the outcomes to `answer` in order.
///
/// The map is prepared as far as pays for this many, and the queries share the threads
/// that `limits` allows. Only a few paths are in memory at a time.
///
/// ```
/// use fewest::Limits;
/// use fewest::maze::{Cell, Grid, Moves, solve_queries};
///
/// let grid = Grid::from_bytes(1, 4, &[0, 0, 1, 0])?;
/// let queries = [1, 3].map(|col| (Cell::new(0, 0), Cell::new(0, col)));
/// let mut moves = Vec::new();
/// solve_queries(&grid, Moves::Four, &queries, &Limits::new(), |outcome| {
///     moves.push(outcome.found().map(|path| path.moves()));
/// })?;
/// assert_eq!(moves, [Some(1), None]);
/// # Ok::<(), fewest::Error>(())
/// ```
///
/// # Errors
///
/// A cell is off the grid, or these moves have no meaning on it. Nothing is answered then.
pub fn solve_queries(
    grid: &Grid,
    moves: Moves,
    queries: &[(Cell, Cell)],
    limits: &Limits,
    mut answer: impl FnMut(Outcome<Path>),
) -> Result<(), Error> {
    for &(start, goal) in queries {
        grid.check_contains(start, "start")?;
        grid.check_contains(goal, "goal")?;
    }
    let map = Prepared::for_queries(grid, moves, queries.len(), limits)?;
    let threads = limits.thread_count();
    let most = if threads > 1 && map.solvers.is_some() { QUERIES_PER_JOB } else { 1 };
    let per_job = (CELLS_PER_JOB / grid.area()).clamp(1, most);
    let solve = |job: &[(Cell, Cell)]| -> Result<Vec<_>, Error> {
        job.iter().map(|&(start, goal)| map.solve(start, goal, limits)).collect()
    };
    parallel::in_order(threads, queries.chunks(per_job), solve, |outcomes| {
        outcomes.map(|outcomes| outcomes.into_iter().for_each(&mut answer))
    })
}

fn prepare(grid: &Grid, moves: Moves, effort: Effort, limits: &Limits) -> Result<Solvers, Limit> {
    match moves {
        Moves::Four => prepare_for::<Four>(grid, effort, limits),
        Moves::Eight => prepare_for::<Eight>(grid, effort, limits),
        Moves::Octile => prepare_for::<Octile>(grid, effort, limits),
    }
}

fn prepare_for<Rule: Metric>(
    grid: &Grid,
    effort: Effort,
    limits: &Limits,
) -> Result<Solvers, Limit> {
    let mut meter = limits.meter();
    let network = Network::<Rule>::new(grid, effort, &mut meter)?;
    let cells = || Cells::<Rule>::new(grid, &meter).map(share);
    let Some(network) = network else { return Ok(Solvers { land: cells()?, water: None }) };
    let has_water = !grid.is_simple() && grid.cells().any(|cell| grid.is_water(cell));
    Ok(Solvers { land: share(network), water: has_water.then(cells).transpose()? })
}
