//! `maze solve`.

use std::borrow::Cow;
use std::io::{self, Write};

use super::input::Mazes;
use super::pasted;
use crate::input::Input;
use crate::job::answer::{Answer, Note};
use crate::job::ending::Ending;
use crate::job::json::Json;
use crate::job::options::{exclude, options};
use crate::job::paths::Solved;
use crate::job::records::Records;
use crate::job::verb::{Case, Job, Verb};
use crate::job::verify::Measuring;
use crate::maze::{Breaks, Cell, Length, Maze, Needs, Path};
use crate::setting::phrase;
use crate::{Error, Limits, Setting};

options! {
    /// Finds a shortest path.
    pub struct Solve {
        /// The mazes.
        mazes: Mazes,
        /// Count the shortest paths.
        count: bool = "count",
        /// What the distance counts.
        measuring: Measuring,
        /// Where there is no path, go to the cell closest to the goal that can be reached.
        nearest: bool = "nearest",
    }
}

impl Verb for Solve {
    fn check(&self) -> Result<(), Error> {
        if self.count {
            self.mazes.rules()?.check_count()?;
        }
        exclude(
            ("measure", self.measuring.counts_start()),
            ("fewest-breaks", self.mazes.fewest_breaks),
        )?;
        self.mazes.check()
    }

    fn read<'a>(&self, input: Input<'a>, _: &Limits) -> Result<Records<'a, Maze>, Error> {
        self.mazes.read(input, Needs::StartAndGoal)
    }
}

impl Job for Solve {
    type Puzzle = Maze;
    type Answer<'a> = Route<'a>;
    const NOUN: &'static str = "maze";

    fn run<'a>(&'a self, case: Case<'a, Maze>, limits: &Limits) -> Result<Route<'a>, Error> {
        let maze = case.puzzle;
        let solved = self.search(maze, limits)?;
        let stated = case.stated.filter(|_| !self.count);
        let note =
            stated.and_then(|it| pasted::compare_path(maze, it, solved.path.as_ref().ok(), limits));
        Ok(Route { note, ..self.route(Cow::Borrowed(maze), solved, limits)? })
    }
}

impl Solve {
    /// The answer for `maze`, in which a search found this.
    pub(super) fn route<'a>(
        &self,
        maze: Cow<'a, Maze>,
        solved: Solved<Cell, Length>,
        limits: &Limits,
    ) -> Result<Route<'a>, Error> {
        let asks_nearest = self.nearest && solved.path.is_err();
        let nearest = if asks_nearest { maze.nearest(limits).settled()? } else { None };
        Ok(Route { maze, solved, nearest, asks_nearest, note: None, confirms: None })
    }

    pub(super) fn search(
        &self,
        maze: &Maze,
        limits: &Limits,
    ) -> Result<Solved<Cell, Length>, Error> {
        if self.count && maze.grid().has_free_cells() {
            let why = " refuses costs of zero: free cells can make endlessly many cheapest walks";
            let error = Error::saying(phrase![Setting::named("count"), why]);
            return Err(error.with_help("make every cost positive"));
        }
        let counts_start = self.measuring.counts_start();
        // Among starts with costs, the paths that are counted might be from another than the cheapest.
        let chooses_start = counts_start && maze.grid().has_costs() && maze.starts().len() > 1;
        exclude(("measure", chooses_start), ("count", self.count))?;
        exclude(("measure", counts_start), ("fewest-breaks", maze.wants_fewest_breaks()))?;
        let count = match self.count {
            true => Some(maze.rules().check_count().map(|()| maze.count(limits))??),
            false => None,
        };
        let outcome = if counts_start { maze.solve_by_cells(limits) } else { maze.solve(limits) };
        Ok(Solved::new(outcome, count)?)
    }
}

/// The answer of [`Solve`], and of each of many [`Trips`](super::Trips).
#[derive(Clone, Debug)]
pub struct Route<'a> {
    /// The maze, with the ends that were searched between.
    pub maze: Cow<'a, Maze>,
    /// What the search found.
    pub solved: Solved<Cell, Length>,
    /// Where there is no path and it was asked for, the way to the cell that is closest to a goal.
    pub nearest: Option<Path>,
    asks_nearest: bool,
    pub(super) note: Option<Note>,
    pub(super) confirms: Option<bool>,
}

impl Route<'_> {
    /// The maze with its path, or else with the way to the nearest cell.
    pub fn draw(&self) -> crate::maze::Drawing<'_> {
        let path = self.solved.path.as_ref().ok().or(self.nearest.as_ref());
        path.into_iter().fold(self.maze.draw(), |drawing, path| drawing.path(path))
    }

    /// What the path has least of: its length, or its breaks if the fewest were asked for.
    pub fn distance(&self) -> Option<Length> {
        match self.maze.rules().breaks() {
            Breaks::Fewest => self.breaks().map(|walls| (walls as u32).into()),
            _ => self.solved.distance(),
        }
    }

    /// The walls that the path goes through, if there is one and it may break any.
    pub fn breaks(&self) -> Option<usize> {
        let path = self.solved.path.as_ref().ok().filter(|_| self.may_break());
        path.map(|path| self.maze.breaks(path))
    }

    fn may_break(&self) -> bool {
        self.maze.rules().breaks() != Breaks::None
    }
}

impl Answer for Route<'_> {
    fn ending(&self) -> Ending {
        self.solved.ending()
    }

    fn plain(&self, out: &mut impl Write) -> io::Result<()> {
        match self.distance() {
            Some(distance) if self.solved.count.is_none() => writeln!(out, "{distance}"),
            _ => self.solved.plain(out),
        }
    }

    fn json(&self, out: &mut Json<'_, impl Write>) -> io::Result<()> {
        let object = self.solved.json(out.object(), |cell| [cell.row, cell.col]);
        let object = object.optional("breaks", self.may_break().then(|| self.breaks()));
        match &self.nearest {
            Some(path) => object
                .list("nearest", path.states().iter().map(|cell| [cell.row, cell.col]))
                .number("nearest_distance", path.distance()),
            None => object.optional("nearest", self.asks_nearest.then_some(())),
        }
        .end()
    }

    fn note(&self) -> Option<&Note> {
        self.note.as_ref()
    }

    fn confirms(&self) -> Option<bool> {
        self.confirms
    }
}
