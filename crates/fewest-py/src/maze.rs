//! Mazes.

use fewest::maze::{
    self, Breaks, Cell, Direction, DistanceArray, Goal, Grid, Needs, ReadOptions, Rules,
};
use fewest::{Limits, replay};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::PyBytes;

use crate::failure::{Fallible, parsed};
use crate::limits::Bounds;
use crate::replay::Replay;
use crate::results::{self, NO_PATH, PlainGrade, PlainOutcome};
use crate::source::{Reader, Source};

/// A cell's flags in a pickle. Those of its thin walls follow, in the order of `SIDES`.
const WALL: u8 = 1;
const WATER: u8 = 2;
const ROOM: u8 = 4;
const FIRST_SIDE: u8 = 8;
const SIDES: [Direction; 4] = [Direction::Right, Direction::Left, Direction::Down, Direction::Up];

pub(crate) type Place = (u32, u32);
/// `(starts, goals, to_exit)`.
type Ends = (Vec<Place>, Vec<Place>, bool);
/// `(moves, breaks, fewest_breaks, order)`.
type RuleParts = (String, Option<u64>, bool, Option<String>);
/// `(wall, floor, start, goal)`.
type Characters = (Option<String>, Option<String>, Option<String>, Option<String>);

pub(crate) fn place(cell: Cell) -> Place {
    (cell.row, cell.col)
}

/// The flag of a thin wall on `side`.
fn side_flag(side: Direction) -> u8 {
    SIDES.iter().position(|&listed| listed == side).map_or(0, |index| FIRST_SIDE << index)
}

fn rules((moves, breaks, fewest, order): RuleParts) -> Fallible<Rules> {
    let rules =
        Rules::new().with_moves(moves.parse()?).with_breaks(Breaks::from_options(breaks, fewest)?);
    Ok(parsed(order.as_deref())?.map_or(rules, |order| rules.with_order(order)))
}

fn goals(cells: Vec<Place>, to_exit: bool) -> Vec<Goal> {
    cells
        .into_iter()
        .map(|cell| Goal::Cell(cell.into()))
        .chain(to_exit.then_some(Goal::Exit))
        .collect()
}

#[pyclass(frozen, eq, module = "fewest._native")]
#[derive(PartialEq, Eq)]
pub(crate) struct Maze(pub(crate) maze::Maze);

#[pymethods]
impl Maze {
    /// A maze without ends, from a byte per cell: 0 for floor, else a wall or, if `flagged`, flags.
    #[new]
    fn new(py: Python<'_>, cells: PyReadonlyArray2<'_, u8>, flagged: bool) -> Fallible<Self> {
        let (rows, cols, cells) = (cells.shape()[0], cells.shape()[1], cells.as_slice()?);
        let has =
            |cell: Cell, flag| cells[cell.row as usize * cols + cell.col as usize] & flag != 0;
        let any_has = |flag| flagged && cells.iter().any(|flags| flags & flag != 0);
        py.detach(|| {
            let mut grid = if flagged {
                Grid::from_items(rows, cols, cells, |flags| flags & WALL != 0)
            } else {
                Grid::from_bytes(rows, cols, cells)
            }?;
            if any_has(WATER) {
                grid = grid.with_water(|cell| has(cell, WATER));
            }
            if any_has(ROOM) {
                grid = grid.with_thin_walls(|cell, side| has(cell, side_flag(side)));
            }
            Ok(Self(maze::Maze::new(grid, [])?))
        })
    }

    #[staticmethod]
    fn read(
        py: Python<'_>,
        source: Source,
        format: Option<&str>,
        characters: Characters,
        ends: Ends,
        rules: RuleParts,
        needs: &str,
    ) -> Fallible<Reader> {
        let mut options = ReadOptions::default();
        (options.format, options.rules) = (parsed(format)?, self::rules(rules)?);
        (options.wall, options.floor, options.start, options.goal) = characters;
        let (starts, goals, to_exit) = ends;
        options.from = starts.into_iter().map(Cell::from).collect();
        options.to = self::goals(goals, to_exit);
        options.needs = match needs {
            "nothing" => Needs::Nothing,
            "start" => Needs::Start,
            _ => Needs::StartAndGoal,
        };
        source.read(
            py,
            |input, _| maze::Reader::new(input, &options),
            maze::Reader::notes,
            |maze| Ok(Self(maze)),
        )
    }

    /// The same grid with other ends and rules.
    fn posed(&self, ends: Ends, rules: RuleParts) -> Fallible<Self> {
        let (starts, goals, to_exit) = ends;
        let maze = maze::Maze::new(self.0.grid().clone(), starts.into_iter().map(Cell::from))?;
        Ok(Self(maze.with_goals(self::goals(goals, to_exit))?.with_rules(self::rules(rules)?)?))
    }

    fn shape(&self) -> Place {
        (self.0.grid().rows(), self.0.grid().cols())
    }

    fn ends(&self) -> (Vec<Place>, Vec<Place>) {
        let places = |cells: &[Cell]| cells.iter().copied().map(place).collect();
        (places(self.0.starts()), places(self.0.goals()))
    }

    fn rules(&self) -> RuleParts {
        let rules = self.0.rules();
        let at_most = if let Breaks::AtMost(walls) = rules.breaks() { Some(walls) } else { None };
        (
            rules.moves().to_string(),
            at_most,
            rules.breaks() == Breaks::Fewest,
            rules.order().map(|order| order.to_string()),
        )
    }

    /// The flags of each cell, row after row.
    fn flags<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<u8>> {
        let grid = self.0.grid();
        let flags = |cell| {
            let sides = SIDES.iter().map(|&side| (side_flag(side), grid.has_thin_wall(cell, side)));
            let own = [
                (WALL, !grid.is_open(cell)),
                (WATER, grid.is_water(cell)),
                (ROOM, grid.has_thin_walls()),
            ];
            own.into_iter().chain(sides).filter_map(|(flag, holds)| holds.then_some(flag)).sum()
        };
        py.detach(|| grid.cells().map(flags).collect::<Vec<u8>>()).into_pyarray(py)
    }

    /// The path, and the walls that it breaks if any may be broken.
    fn solve(
        &self,
        py: Python<'_>,
        bounds: Bounds,
    ) -> Fallible<(PlainOutcome<Place>, Option<usize>)> {
        bounds.run(py, self.size(), |limits| {
            let mut breaks = None;
            let outcome = self.0.solve(limits).map(|path| {
                breaks = (self.0.rules().breaks() != Breaks::None).then(|| self.0.breaks(&path));
                path
            });
            Ok((results::outcome(outcome, place)?, breaks))
        })
    }

    /// What `solve --plain` prints for each maze.
    #[staticmethod]
    fn solve_many<'py>(
        py: Python<'py>,
        mazes: Vec<Py<Self>>,
        bounds: Bounds,
    ) -> Fallible<Bound<'py, PyArray1<f64>>> {
        let score = |maze: &Py<Self>, limits: &Limits| {
            let maze = &maze.get().0;
            let of_path = |path| {
                if maze.rules().breaks() == Breaks::Fewest {
                    maze.breaks(&path) as f64
                } else {
                    path.distance().to_f64()
                }
            };
            Ok(maze.solve(limits).settled()?.map_or(NO_PATH, of_path))
        };
        Ok(bounds.run_each(py, &mazes, score)?.into_pyarray(py))
    }

    fn count(&self, py: Python<'_>, bounds: Bounds) -> Fallible<String> {
        self.0.rules().check_count()?;
        bounds.run(py, self.size(), |limits| Ok(self.0.count(limits)?.to_string()))
    }

    fn distances<'py>(&self, py: Python<'py>, bounds: Bounds) -> Fallible<Bound<'py, PyAny>> {
        // The flood takes about a nanosecond a cell, so it counts as a smaller call than the others.
        let size = self.size() / 32;
        match bounds.run(py, size, |limits| Ok(self.0.distances(limits)?.into_array()))? {
            DistanceArray::Whole(distances) => Ok(distances.into_pyarray(py).into_any()),
            DistanceArray::Real(distances) => Ok(distances.into_pyarray(py).into_any()),
        }
    }

    /// The maze as `text`, `svg` or `png`, with its `path`, its `distances`, or neither.
    fn picture<'py>(
        &self,
        py: Python<'py>,
        kind: &str,
        show: &str,
        bounds: Bounds,
    ) -> Fallible<Bound<'py, PyBytes>> {
        let picture = bounds.run(py, self.size(), |limits| {
            let path = if show == "path" { self.0.solve(limits).settled()? } else { None };
            let distances = (show == "distances").then(|| self.0.distances(limits)).transpose()?;
            let mut drawing = self.0.draw();
            if let Some(path) = &path {
                drawing = drawing.path(path);
            }
            if let Some(distances) = &distances {
                drawing = drawing.distances(distances);
            }
            Ok(match kind {
                "png" => drawing.png(),
                "svg" => drawing.svg().into_bytes(),
                _ => drawing.to_string().into_bytes(),
            })
        })?;
        Ok(PyBytes::new(py, &picture))
    }

    fn explain(&self, py: Python<'_>, bounds: Bounds) -> Fallible<Replay> {
        bounds.run(py, self.size(), |limits| Ok(Replay(replay::Replay::maze(&self.0, limits)?)))
    }

    fn verify(&self, py: Python<'_>, answer: &str, bounds: Bounds) -> Fallible<PlainGrade> {
        bounds.run(py, self.size(), |limits| Ok(results::grade(&self.0.verify(answer, limits)?)))
    }

    #[staticmethod]
    fn verify_many(
        py: Python<'_>,
        cases: Vec<(Py<Self>, PyBackedStr)>,
        bounds: Bounds,
    ) -> Fallible<Vec<&'static str>> {
        bounds.run_each(py, &cases, |(maze, answer), limits| {
            Ok(maze.get().0.verify(answer, limits)?.verdict().name())
        })
    }
}

impl Maze {
    pub(crate) fn size(&self) -> usize {
        self.0.grid().rows() as usize * self.0.grid().cols() as usize
    }
}
