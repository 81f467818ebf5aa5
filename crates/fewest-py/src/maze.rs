//! Mazes.

use fewest::job::{Decoding, maze as verbs};
use fewest::maze::{self, Breaks, Cell, Direction, DistanceArray, Goal, Grid, Moves, Needs};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::PyBytes;

use crate::call::Call;
use crate::failure::Fallible;
use crate::held::Held;
use crate::keywords::{self, Keywords};
use crate::replay::Replay;
use crate::results::{self, NO_PATH, PlainGrade, PlainOutcome};
use crate::source::{Reader, Source};
use crate::spelling::spell;

/// A cell's flags in a pickle. Those of its thin walls follow, in the order of `SIDES`.
const WALL: u8 = 1;
const WATER: u8 = 2;
const ROOM: u8 = 4;
const FIRST_SIDE: u8 = 8;
const SIDES: [Direction; 4] = [Direction::Right, Direction::Left, Direction::Down, Direction::Up];

pub(crate) type Place = (u32, u32);
/// `(starts, goals, to_exit)`.
pub(crate) type Ends = (Vec<Place>, Vec<Place>, bool);
/// `(moves, breaks, fewest_breaks, order)`.
type RuleParts = (String, Option<u64>, bool, Option<String>);

/// The outcome, the walls broken if any may be, and the way to the nearest cell if that was sought.
type PlainRoute = (PlainOutcome<Place>, Option<usize>, Option<Vec<Place>>);

/// `int32`, or `float64` for octile moves and wherever cells have costs.
pub(crate) fn distance_array(
    py: Python<'_>,
    array: DistanceArray,
    has_costs: bool,
) -> Bound<'_, PyAny> {
    match array {
        DistanceArray::Whole(all) if has_costs => {
            PyArray1::from_iter(py, all.into_iter().map(f64::from)).into_any()
        }
        DistanceArray::Whole(all) => all.into_pyarray(py).into_any(),
        DistanceArray::Real(all) => all.into_pyarray(py).into_any(),
    }
}

pub(crate) fn place(cell: Cell) -> Place {
    (cell.row, cell.col)
}

/// The flag of a thin wall on `side`.
fn side_flag(side: Direction) -> u8 {
    SIDES.iter().position(|&listed| listed == side).map_or(0, |index| FIRST_SIDE << index)
}

pub(crate) fn goals(cells: Vec<Place>, to_exit: bool) -> Vec<Goal> {
    cells
        .into_iter()
        .map(|cell| Goal::Cell(cell.into()))
        .chain(to_exit.then_some(Goal::Exit))
        .collect()
}

#[pyclass(frozen, eq, module = "fewest._native")]
#[derive(PartialEq, Eq)]
pub(crate) struct Maze(pub(crate) Held<maze::Maze>);

#[pymethods]
impl Maze {
    /// A maze without ends, from the flags of each cell and its cost if it has one.
    #[new]
    fn new(
        py: Python<'_>,
        cells: PyReadonlyArray2<'_, u8>,
        costs: Option<PyReadonlyArray1<'_, f64>>,
    ) -> Fallible<Self> {
        let (rows, cols, cells) = (cells.shape()[0], cells.shape()[1], cells.as_slice()?);
        let costs = costs.as_ref().map(PyReadonlyArray1::as_slice).transpose()?;
        let has =
            |cell: Cell, flag| cells[cell.row as usize * cols + cell.col as usize] & flag != 0;
        let any_has = |flag| cells.iter().fold(0, |all, flags| all | flags) & flag != 0;
        py.detach(|| {
            let mut grid = match costs {
                Some(costs) => Grid::from_costs(rows, cols, costs),
                None => Grid::from_items(rows, cols, cells, |flags| flags & WALL != 0),
            }?;
            if any_has(WATER) {
                grid = grid.with_water(|cell| has(cell, WATER));
            }
            if any_has(ROOM) {
                grid = grid.with_thin_walls(|cell, side| has(cell, side_flag(side)));
            }
            Ok(Self(Held::new(maze::Maze::new(grid, [])?)))
        })
    }

    #[staticmethod]
    fn read(source: Source, keywords: &Keywords<'_>, ends: Ends, needs: &str) -> Fallible<Reader> {
        let needs = match needs {
            "nothing" => Needs::Nothing,
            "start" => Needs::Start,
            _ => Needs::StartAndGoal,
        };
        let (starts, goals, to_exit) = ends;
        let read = |mazes: &verbs::Mazes, input, _: &_| {
            let mut mazes = mazes.clone();
            mazes.from = starts.into_iter().map(Cell::from).collect();
            mazes.to = self::goals(goals, to_exit);
            mazes.read(input, needs)
        };
        source.read(keywords, read, Self, spell)
    }

    /// Fails if the input that it came from has several readings.
    fn refuse_doubt(&self) -> Fallible<()> {
        Ok(self.0.certain().map(drop)?)
    }

    /// The same grid with other ends, and the rules that `keywords` give.
    fn posed(&self, ends: Ends, keywords: &Keywords<'_>) -> Fallible<Self> {
        let (mazes, _): (verbs::Mazes, Decoding) = keywords::options(keywords)?;
        let (starts, goals, to_exit) = ends;
        let maze = maze::Maze::new(self.0.grid().clone(), starts.into_iter().map(Cell::from))?;
        let maze = maze.with_goals(self::goals(goals, to_exit))?.with_rules(mazes.rules()?)?;
        Ok(Self(Held::new(maze)))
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

    /// The cost of each cell, row after row and infinite for a wall, if the maze has costs.
    fn costs<'py>(&self, py: Python<'py>) -> Option<Bound<'py, PyArray1<f64>>> {
        let grid = Some(self.0.grid()).filter(|grid| grid.has_costs())?;
        let cost = |cell| grid.cost(cell).map_or(f64::INFINITY, maze::Length::to_f64);
        Some(py.detach(|| grid.cells().map(cost).collect::<Vec<_>>()).into_pyarray(py))
    }

    fn solve(&self, py: Python<'_>, keywords: &Keywords<'_>) -> Fallible<PlainRoute> {
        Call::<verbs::Solve>::new(keywords)?.one(py, &self.0, self.size(), |route| {
            let breaks = route.breaks();
            let nearest =
                route.nearest.map(|way| way.states().iter().copied().map(place).collect());
            (results::solved(route.solved, place), breaks, nearest)
        })
    }

    /// What `solve --plain` prints for each maze, and whether its rules allow only whole numbers.
    #[staticmethod]
    fn solve_many<'py>(
        py: Python<'py>,
        mazes: Vec<Py<Self>>,
        keywords: &Keywords<'_>,
    ) -> Fallible<(Bound<'py, PyArray1<f64>>, bool)> {
        let call = Call::<verbs::Solve>::new(keywords)?;
        let distance =
            |route: verbs::Route<'_>| route.distance().map_or(NO_PATH, maze::Length::to_f64);
        let distances = call.each(py, &mazes, |maze| (&maze.get().0, None), distance)?;
        let is_whole =
            |maze: &maze::Maze| maze.rules().moves() != Moves::Octile && !maze.grid().has_costs();
        Ok((distances.into_pyarray(py), mazes.iter().all(|maze| is_whole(&maze.get().0))))
    }

    fn count(&self, py: Python<'_>, keywords: &Keywords<'_>) -> Fallible<Option<String>> {
        let mut call = Call::<verbs::Solve>::new(keywords)?;
        call.verb.count = true;
        call.one(py, &self.0, self.size(), |route| results::count(&route.solved))
    }

    fn distances<'py>(
        &self,
        py: Python<'py>,
        keywords: &Keywords<'_>,
    ) -> Fallible<Bound<'py, PyAny>> {
        let (call, has_costs) =
            (Call::<verbs::Distances>::new(keywords)?, self.0.grid().has_costs());
        // The flood takes about a nanosecond a cell, so it counts as a smaller call than the others.
        let size = if has_costs { self.size() } else { self.size() / 32 };
        let array = call.one(py, &self.0, size, |measured| measured.distances.into_array())?;
        Ok(distance_array(py, array, has_costs))
    }

    /// The maze as `text`, `svg` or `png`, with its `path`, its `distances`, or neither.
    fn picture<'py>(
        &self,
        py: Python<'py>,
        kind: &str,
        show: &str,
        keywords: &Keywords<'_>,
    ) -> Fallible<Bound<'py, PyBytes>> {
        self.refuse_doubt()?;
        let render = |drawing: maze::Drawing<'_>| match kind {
            "png" => drawing.png(),
            "svg" => drawing.svg().into_bytes(),
            _ => drawing.to_string().into_bytes(),
        };
        let (held, size) = (&self.0, self.size());
        let picture = match show {
            "path" => Call::<verbs::Solve>::new(keywords)?
                .one(py, held, size, |route| render(route.draw()))?,
            "distances" => Call::<verbs::Distances>::new(keywords)?
                .one(py, held, size, |it| render(it.maze.draw().distances(&it.distances)))?,
            _ => py.detach(|| render(held.draw())),
        };
        Ok(PyBytes::new(py, &picture))
    }

    fn explain(&self, py: Python<'_>, keywords: &Keywords<'_>) -> Fallible<Replay> {
        Call::<verbs::Explain>::new(keywords)?.one(py, &self.0, self.size(), Replay::from)
    }

    fn verify(&self, py: Python<'_>, keywords: &Keywords<'_>) -> Fallible<PlainGrade> {
        Call::<verbs::Verify>::new(keywords)?.one(py, &self.0, self.size(), results::grade)
    }

    #[staticmethod]
    fn verify_many(
        py: Python<'_>,
        cases: Vec<(Py<Self>, PyBackedStr)>,
        keywords: &Keywords<'_>,
    ) -> Fallible<Vec<&'static str>> {
        let call = Call::<verbs::Verify>::new(keywords)?;
        call.each(
            py,
            &cases,
            |(puzzle, answer)| (&puzzle.get().0, Some(answer)),
            |grade| grade.verdict().name(),
        )
    }
}

impl Maze {
    pub(crate) fn size(&self) -> usize {
        self.0.grid().rows() as usize * self.0.grid().cols() as usize
    }
}
