//! Mazes, and maps prepared for many queries.

use fewest::maze::{
    self, Breaks, Cell, Direction, DistanceArray, Goal, Grid, Needs, ReadOptions, Rules,
};
use fewest::{Error, Limits, replay};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::PyBytes;

use crate::answers::{self, Graded, Route};
use crate::failure::{Answer, parsed};
use crate::limits::Bounds;
use crate::replay::Replay;
use crate::source::{Reader, Source};

/// A cell's flags in a pickle. Those of its thin walls follow, in the order of `SIDES`.
const WALL: u8 = 1;
const WATER: u8 = 2;
const ROOM: u8 = 4;
const FIRST_SIDE: u8 = 8;
const SIDES: [Direction; 4] = [Direction::Right, Direction::Left, Direction::Down, Direction::Up];

type Place = (u32, u32);
/// `(moves, breaks, fewest_breaks, order)`.
type RuleParts = (String, Option<u64>, bool, Option<String>);
/// `(wall, floor, start, goal)`.
type Characters = (Option<String>, Option<String>, Option<String>, Option<String>);

fn place(cell: Cell) -> Place {
    (cell.row, cell.col)
}

fn rules((moves, breaks, fewest, order): RuleParts) -> Answer<Rules> {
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
    fn new(py: Python<'_>, cells: PyReadonlyArray2<'_, u8>, flagged: bool) -> Answer<Self> {
        let (rows, cols, cells) =
            (cells.shape()[0], cells.shape()[1], cells.as_slice().map_err(PyErr::from)?);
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
                grid = grid.with_thin_walls(|cell, side| has(cell, FIRST_SIDE << side as u8));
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
        ends: (Vec<Place>, Vec<Place>, bool),
        rules: RuleParts,
        needs: u8,
    ) -> Answer<Reader> {
        let mut options = ReadOptions::default();
        (options.format, options.rules) = (parsed(format)?, self::rules(rules)?);
        (options.wall, options.floor, options.start, options.goal) = characters;
        (options.from, options.to) =
            (ends.0.into_iter().map(Cell::from).collect(), goals(ends.1, ends.2));
        options.needs =
            [Needs::Nothing, Needs::Start, Needs::StartAndGoal][usize::from(needs.min(2))];
        source.read(
            py,
            |input, _| maze::Reader::new(input, &options),
            maze::Reader::notes,
            |maze| Ok(Self(maze)),
        )
    }

    /// The same grid with other ends and rules.
    fn posed(&self, ends: (Vec<Place>, Vec<Place>, bool), rules: RuleParts) -> Answer<Self> {
        let maze = maze::Maze::new(self.0.grid().clone(), ends.0.into_iter().map(Cell::from))?;
        Ok(Self(maze.with_goals(goals(ends.1, ends.2))?.with_rules(self::rules(rules)?)?))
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
            let sides = SIDES
                .iter()
                .map(|&side| (FIRST_SIDE << side as u8, grid.has_thin_wall(cell, side)));
            let own = [
                (WALL, !grid.is_open(cell)),
                (WATER, grid.is_water(cell)),
                (ROOM, grid.has_thin_walls()),
            ];
            own.into_iter().chain(sides).filter_map(|(flag, holds)| holds.then_some(flag)).sum()
        };
        py.detach(|| grid.cells().map(flags).collect::<Vec<u8>>()).into_pyarray(py)
    }

    /// The route, and the walls that it breaks if any may be broken.
    fn solve(&self, py: Python<'_>, bounds: Bounds) -> Answer<(Route<Place>, Option<usize>)> {
        bounds.run(py, self.size(), |limits| {
            let mut breaks = None;
            let outcome = self.0.solve(limits).map(|route| {
                breaks = (self.0.rules().breaks() != Breaks::None).then(|| self.0.breaks(&route));
                route
            });
            Ok((answers::route(outcome, place)?, breaks))
        })
    }

    /// What `solve --plain` prints for each maze.
    #[staticmethod]
    fn solve_many<'py>(
        py: Python<'py>,
        mazes: Vec<Py<Self>>,
        bounds: Bounds,
    ) -> Answer<Bound<'py, PyArray1<f64>>> {
        let answer = |maze: &Py<Self>, limits: &Limits| {
            let maze = &maze.get().0;
            let score = |route| {
                if maze.rules().breaks() == Breaks::Fewest {
                    maze.breaks(&route) as f64
                } else {
                    route.distance().to_f64()
                }
            };
            Ok(maze.solve(limits).settled()?.map_or(-1.0, score))
        };
        Ok(bounds.run_each(py, &mazes, answer)?.into_pyarray(py))
    }

    fn count(&self, py: Python<'_>, bounds: Bounds) -> Answer<String> {
        self.0.rules().check_count()?;
        bounds.run(py, self.size(), |limits| Ok(self.0.count(limits)?.to_string()))
    }

    fn distances<'py>(&self, py: Python<'py>, bounds: Bounds) -> Answer<Bound<'py, PyAny>> {
        // The flood takes about a nanosecond a cell, so it counts as a smaller call than the others.
        match bounds
            .run(py, self.size() / 32, |limits| Ok(self.0.distances(limits)?.into_array()))?
        {
            DistanceArray::Whole(distances) => Ok(distances.into_pyarray(py).into_any()),
            DistanceArray::Real(distances) => Ok(distances.into_pyarray(py).into_any()),
        }
    }

    /// The maze as `svg` or `png`, with its `route`, its `distances`, or neither.
    fn picture<'py>(
        &self,
        py: Python<'py>,
        kind: &str,
        show: &str,
        bounds: Bounds,
    ) -> Answer<Bound<'py, PyBytes>> {
        let picture = bounds.run(py, self.size(), |limits| {
            let route = if show == "route" { self.0.solve(limits).settled()? } else { None };
            let distances = (show == "distances").then(|| self.0.distances(limits)).transpose()?;
            let drawing = route.iter().fold(self.0.draw(), |drawing, route| drawing.route(route));
            let drawing =
                distances.iter().fold(drawing, |drawing, distances| drawing.distances(distances));
            match kind {
                "svg" => Ok(drawing.svg().into_bytes()),
                "png" => Ok(drawing.png()),
                "text" => Ok(drawing.to_string().into_bytes()),
                _ => Err(Error::new(format!("there is no kind of picture `{kind}`"))
                    .with_help("choose from svg, png, text")
                    .into()),
            }
        })?;
        Ok(PyBytes::new(py, &picture))
    }

    fn explain(&self, py: Python<'_>, bounds: Bounds) -> Answer<Replay> {
        bounds.run(py, self.size(), |limits| Ok(Replay(replay::Replay::maze(&self.0, limits)??)))
    }

    fn verify(&self, py: Python<'_>, answer: &str, bounds: Bounds) -> Answer<Graded> {
        bounds.run(py, self.size(), |limits| Ok(answers::graded(&self.0.verify(answer, limits)?)))
    }

    #[staticmethod]
    fn verify_many(
        py: Python<'_>,
        cases: Vec<(Py<Self>, PyBackedStr)>,
        bounds: Bounds,
    ) -> Answer<Vec<&'static str>> {
        bounds.run_each(py, &cases, |(maze, answer), limits| {
            Ok(maze.get().0.verify(answer, limits)?.verdict().name())
        })
    }
}

impl Maze {
    fn size(&self) -> usize {
        self.0.grid().rows() as usize * self.0.grid().cols() as usize
    }
}

#[pyclass(frozen, module = "fewest._native")]
pub(crate) struct Prepared(maze::Prepared);

#[pymethods]
impl Prepared {
    #[new]
    fn new(py: Python<'_>, maze: &Maze, bounds: Bounds) -> Answer<Self> {
        let rules = maze.0.rules();
        if rules != Rules::new().with_moves(rules.moves()) {
            return Err(Error::new("a prepared map cannot break walls or keep an order")
                .with_help("use `solve`")
                .into());
        }
        bounds.run(py, maze.size(), |limits| {
            Ok(Self(maze::Prepared::new(maze.0.grid(), rules.moves(), limits)??))
        })
    }

    fn solve(
        &self,
        py: Python<'_>,
        start: Place,
        goal: Place,
        bounds: Bounds,
    ) -> Answer<Route<Place>> {
        bounds.run(py, 0, |limits| {
            answers::route(self.0.solve(start.into(), goal.into(), limits)?, place)
        })
    }

    /// The length for each row of `start_row, start_col, goal_row, goal_col`, or -1.
    fn solve_many<'py>(
        &self,
        py: Python<'py>,
        queries: PyReadonlyArray2<'py, u32>,
        bounds: Bounds,
    ) -> Answer<Bound<'py, PyArray1<f64>>> {
        let (queries, _) = queries.as_slice().map_err(PyErr::from)?.as_chunks::<4>();
        let length = |&[start_row, start_col, row, col]: &[u32; 4], limits: &Limits| {
            let route = self
                .0
                .solve(Cell::new(start_row, start_col), Cell::new(row, col), limits)?
                .settled()?;
            Ok(route.map_or(-1.0, |route| route.distance().to_f64()))
        };
        Ok(bounds.run_each(py, queries, length)?.into_pyarray(py))
    }
}
