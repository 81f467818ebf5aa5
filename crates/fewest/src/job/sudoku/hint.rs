//! `sudoku hint`.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::check::JsonConflict;
use super::input::Boards;
use crate::input::Input;
use crate::job::answer::Answer;
use crate::job::ending::{Ending, Status};
use crate::job::json::Json;
use crate::job::options::options;
use crate::job::records::Records;
use crate::job::verb::{Case, Job, Verb};
use crate::replay::{Language, Lesson};
use crate::sudoku::{self, Board, Inference, Mark, Mistake, Step, Walkthrough};
use crate::{Error, Limits};

options! {
    /// Finds the easiest next step, and says why it holds.
    pub struct Hint {
        /// The boards.
        boards: Boards,
        /// Give every step to the end.
        all: bool = "all",
        /// The language of the reasons.
        language: Option<Language> = "lang".of("LANGUAGE").among(Language::ALL, Language::name)
            .default("the locale's for a person, else en"),
    }
}

impl Verb for Hint {
    fn read<'a>(&self, input: Input<'a>, _: &Limits) -> Result<Records<'a, Board>, Error> {
        self.boards.read(input)
    }
}

impl Job for Hint {
    type Puzzle = Board;
    type Answer<'a> = Hinted;
    const NOUN: &'static str = "board";

    fn run<'a>(&'a self, case: Case<'a, Board>, limits: &Limits) -> Result<Hinted, Error> {
        let walkthrough =
            if self.all { case.puzzle.hints(limits) } else { case.puzzle.hint(limits) };
        match *walkthrough.ending() {
            sudoku::Ending::GaveUp(limit) if walkthrough.steps().is_empty() => Err(limit.into()),
            _ => Ok(Hinted {
                walkthrough,
                is_whole: self.all,
                language: self.language.unwrap_or_default(),
            }),
        }
    }
}

/// The answer of [`Hint`].
///
/// ```
/// use fewest::job::{Job, sudoku::Hint};
/// let (hint, board) = (Hint::default(), "1..4.41.2..3.32.".parse::<fewest::sudoku::Board>()?);
/// assert_eq!(hint.run((&board).into(), &fewest::Limits::new())?.walkthrough.steps().len(), 1);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Hinted {
    /// The steps. If it gave up, it took at least one first.
    pub walkthrough: Walkthrough,
    /// Whether every step was asked for.
    is_whole: bool,
    language: Language,
}

impl Hinted {
    fn symbol(&self, value: u8) -> &str {
        self.walkthrough.board().symbols().name(value)
    }

    fn marks(&self, marks: &[Mark]) -> Vec<(usize, usize, &str)> {
        marks.iter().map(|mark| (mark.row, mark.col, self.symbol(mark.value))).collect()
    }

    fn mistakes(&self) -> &[Mistake] {
        match self.walkthrough.ending() {
            sudoku::Ending::Mistaken(mistakes) => mistakes,
            sudoku::Ending::Unsolvable { suspects, .. } => suspects,
            _ => &[],
        }
    }

    /// Ends a line with `ROW,COL=SYMBOL` for each mark that holds, and with `!=` for the others.
    fn end_line(
        &self,
        out: &mut impl Write,
        claims: impl Iterator<Item = (Mark, bool)>,
    ) -> io::Result<()> {
        for (Mark { row, col, value }, holds) in claims {
            write!(out, " {row},{col}{}{}", if holds { "=" } else { "!=" }, self.symbol(value))?;
        }
        writeln!(out)
    }

    fn step_json(
        &self,
        step: &Step,
        lesson: &Lesson<'_>,
        out: &mut Json<'_, impl Write>,
    ) -> io::Result<()> {
        let link = |link: &Inference| {
            let mut object = json!({ "candidates": self.marks(&link.marks), "from": link.causes, "holds": link.holds });
            link.technique.into_iter().for_each(|technique| object["technique"] = technique.into());
            object
        };
        out.object()
            .field("technique", step.technique)
            .number("rating", step.rating)
            .field("place", self.marks(&step.place))
            .field("eliminate", self.marks(&step.eliminate))
            .field("cells", &step.cells)
            .field("candidates", self.marks(&step.candidates))
            .list("units", step.units.iter().map(|&(unit, index)| (unit.name(), index)))
            .list(
                "chains",
                step.chains.iter().map(|chain| Value::from_iter(chain.iter().map(link))),
            )
            .field("reason", lesson.reason(step))
            .end()
    }

    fn ending_json(&self, lesson: &Lesson<'_>, out: &mut Json<'_, impl Write>) -> io::Result<()> {
        let ending = self.walkthrough.ending();
        let mistakes = self.mistakes().iter().map(|mistake| {
            let Mark { row, col, value } = mistake.mark();
            json!({ "cell": [row, col], "kind": mistake.name(), "symbol": self.symbol(value) })
        });
        let object = out.object().field("status", ending.name());
        let object = match ending {
            sudoku::Ending::Mistaken(_) => object.list("mistakes", mistakes),
            sudoku::Ending::Unsolvable { conflicts, .. } => object
                .list("conflicts", conflicts.iter().map(JsonConflict))
                .list("suspects", mistakes),
            sudoku::Ending::GaveUp(limit) => object.field("limit", limit.name()),
            _ => object,
        };
        object.field("reason", lesson.conclusion()).end()
    }
}

impl Answer for Hinted {
    fn ending(&self) -> Ending {
        match self.walkthrough.ending() {
            sudoku::Ending::Solved if self.is_whole || self.walkthrough.steps().is_empty() => {
                Ending::SOLVED
            }
            sudoku::Ending::Solved | sudoku::Ending::Unfinished => {
                Ending(Status::Yes, "with a hint")
            }
            sudoku::Ending::Multiple => Ending(Status::No, "with several solutions"),
            sudoku::Ending::Mistaken(_) => Ending(Status::No, "with a mistake"),
            sudoku::Ending::GaveUp(_) => Ending(Status::GaveUp, "unknown"),
            ending @ sudoku::Ending::Unsolvable { .. } => Ending(Status::No, ending.name()),
        }
    }

    /// A line for each step. The ending has one too, unless a single step was asked for and found.
    fn plain(&self, out: &mut impl Write) -> io::Result<()> {
        for step in self.walkthrough.steps() {
            write!(out, "{} {}:", step.rating, step.technique)?;
            let placed = step.place.iter().map(|&mark| (mark, true));
            self.end_line(out, placed.chain(step.eliminate.iter().map(|&mark| (mark, false))))?;
        }
        if !self.is_whole && !self.walkthrough.steps().is_empty() {
            return Ok(());
        }
        let colon = if self.mistakes().is_empty() { "" } else { ":" };
        write!(out, "{}{colon}", self.walkthrough.ending().name())?;
        let as_written =
            |&mistake: &Mistake| (mistake.mark(), matches!(mistake, Mistake::Entered(_)));
        self.end_line(out, self.mistakes().iter().map(as_written))
    }

    /// An object for each step, and one for the ending if there is no step or they fall short.
    fn json(&self, out: &mut Json<'_, impl Write>) -> io::Result<()> {
        let (steps, lesson) =
            (self.walkthrough.steps(), Lesson::new(&self.walkthrough, self.language));
        steps.iter().try_for_each(|step| self.step_json(step, &lesson, out))?;
        if steps.is_empty() || self.ending().0 != Status::Yes {
            self.ending_json(&lesson, out)?;
        }
        Ok(())
    }
}
