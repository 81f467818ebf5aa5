//! The options that say what a contest program reads and prints.

use std::num::NonZeroU32;

use super::Task;
use crate::job::options::{exclude, options};
use crate::maze::Moves;
use crate::setting::phrase;
use crate::stress::{Contest, Problem, Template};
use crate::verify::Measure;
use crate::{Error, Language, Setting};

const CONTEST: &str = "A contest program";
/// The most nodes in a list of edges, and the longest side of a maze or a matrix.
const MOST_NODES: usize = 1_000_000;
const LONGEST_SIDE: usize = 2000;

options! {
    /// What graphs and mazes share of a contest's statement. The [module](super) has an example.
    pub struct Statement {
        /// Run a whole program on input laid out like this, with \n for a line end.
        stdin: Option<String> = "stdin".of("TEMPLATE").under(CONTEST),
        /// What a length counts; cells and nodes count the start too.
        measure: Option<Measure> = "measure".of("UNIT").among(Measure::ALL, Measure::name)
            .default("moves").under(CONTEST),
        /// Number the nodes, rows and columns from 0 rather than 1.
        zero_based: bool = "zero-based".under(CONTEST),
        /// The most nodes, or the longest side of a maze.
        max_size: Option<usize> = "max-size".of("N").default("100 nodes, a side of 30")
            .under(CONTEST),
    }
}

options! {
    /// The graphs that a contest program reads. The [module](super) has an example.
    pub struct GraphContest {
        /// The layout and the sizes.
        statement: Statement,
        /// Each edge goes one way.
        directed: bool = "directed".under(CONTEST),
        /// Give each edge a weight from 1 to MAX.
        weights: Option<NonZeroU32> = "weights".of("MAX").under(CONTEST),
    }
}

options! {
    /// The mazes that a contest program reads. It is used as the [module](super)'s example uses
    /// [`GraphContest`].
    pub struct MazeContest {
        /// The layout and the sizes.
        statement: Statement,
        /// The moves from a cell.
        moves: Option<Moves> = "moves".of("4|8").default("4").under(CONTEST),
        /// How a wall is drawn.
        wall: Option<String> = "wall".of("CHAR").default("#").under(CONTEST),
        /// How an open cell is drawn.
        floor: Option<String> = "floor".of("CHAR").default(".").under(CONTEST),
        /// How the start is drawn.
        start: Option<String> = "start".of("CHAR").default("S").under(CONTEST),
        /// How the goal is drawn.
        goal: Option<String> = "goal".of("CHAR").default("E").under(CONTEST),
        /// The path runs from top left to bottom right, and the ends are not drawn.
        corners: bool = "corners".under(CONTEST),
    }
}

impl Statement {
    /// The template's text. Without one, no option of a contest may be among the `given`.
    fn text(
        &self,
        given: &[(&'static str, bool)],
        language: Language,
    ) -> Result<Option<&str>, Error> {
        let own = [
            ("measure", self.measure.is_some()),
            ("zero-based", self.zero_based),
            ("max-size", self.max_size.is_some()),
        ];
        match (&self.stdin, own.iter().chain(given).find(|(_, is_given)| *is_given)) {
            (None, Some(&(name, _))) => {
                let words = language.pick(
                    " is for a contest program, which needs ",
                    " относится к олимпиадной программе, а для неё нужен ",
                );
                Err(Error::saying(phrase![Setting::named(name), words, Setting::named("stdin")]))
            }
            (text, _) => Ok(text.as_deref()),
        }
    }

    fn amend(&self, contest: Contest, most: usize, language: Language) -> Result<Contest, Error> {
        let largest = self.max_size.unwrap_or(contest.largest);
        if !(2..=most).contains(&largest) {
            let bounds = language.pick(format!("from 2 to {most}"), format!("от 2 до {most}"));
            return Err(must_be("max-size", &bounds, language));
        }
        let measure = self.measure.unwrap_or_default();
        Ok(Contest { largest, measure, first: usize::from(!self.zero_based), ..contest })
    }
}

impl GraphContest {
    /// The task, if there is a template.
    ///
    /// # Errors
    ///
    /// The options make no sense, which is told in `language`.
    pub fn task(&self, language: Language) -> Result<Option<Task>, Error> {
        let given = [("directed", self.directed), ("weights", self.weights.is_some())];
        let Some(text) = self.statement.text(&given, language)? else { return Ok(None) };
        let contest = Contest {
            is_directed: self.directed,
            heaviest: self.weights.map(NonZeroU32::get),
            ..Contest::of_graphs(Template::of_graphs(text, language)?)
        };
        let most = if contest.template.has("matrix") { LONGEST_SIDE } else { MOST_NODES };
        let contest = self.statement.amend(contest, most, language)?;
        if contest.measure.counts_start() && contest.heaviest.is_some() {
            return Err(must_be(
                "measure",
                language.pick("moves, with weights", "moves, если есть веса"),
                language,
            ));
        }
        Ok(Some(Task { problem: Problem::ContestGraph, contest: Some(contest) }))
    }
}

impl MazeContest {
    /// As [`GraphContest::task`].
    pub fn task(&self, language: Language) -> Result<Option<Task>, Error> {
        let marks = [
            ("floor", &self.floor),
            ("wall", &self.wall),
            ("start", &self.start),
            ("goal", &self.goal),
        ];
        let mut given = vec![("moves", self.moves.is_some()), ("corners", self.corners)];
        given.extend(marks.map(|(name, mark)| (name, mark.is_some())));
        let Some(text) = self.statement.text(&given, language)? else { return Ok(None) };
        exclude(("corners", self.corners), ("start", self.start.is_some()))?;
        exclude(("corners", self.corners), ("goal", self.goal.is_some()))?;
        if self.moves == Some(Moves::Octile) {
            return Err(must_be("moves", language.pick("4 or 8", "4 или 8"), language));
        }
        let mut contest = Contest {
            has_diagonals: self.moves == Some(Moves::Eight),
            uses_corners: self.corners,
            ..Contest::of_mazes(Template::of_mazes(text, language)?)
        };
        let wanted = language.pick("one character of its own", "одним своим символом");
        for (drawn, (name, mark)) in contest.marks.iter_mut().zip(marks) {
            if let Some(mark) = mark {
                *drawn = mark.parse().map_err(|_| must_be(name, wanted, language))?;
            }
        }
        if let Some(twice) = (1..4).find(|&nth| contest.marks[..nth].contains(&contest.marks[nth]))
        {
            return Err(must_be(marks[twice].0, wanted, language));
        }
        let contest = self.statement.amend(contest, LONGEST_SIDE, language)?;
        Ok(Some(Task { problem: Problem::ContestMaze, contest: Some(contest) }))
    }
}

fn must_be(name: &'static str, what: &str, language: Language) -> Error {
    Error::saying(phrase![Setting::named(name), language.pick(" must be ", " должен быть "), what])
}
