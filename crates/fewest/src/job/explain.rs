//! The answer of `explain`, for every puzzle.

use std::io::{self, Write};

use super::answer::{Answer, Note};
use super::ending::Ending;
use super::json::Json;
use super::options::options;
use crate::replay::{Replay, Setup};

const EXPLAINING: &str = "Explaining";

options! {
    /// The options of `explain` where it records a search. [`Setup`] has an example.
    pub struct Showing {
        /// Search with no goal, until everything is reached.
        no_goal: bool = "no-goal".under(EXPLAINING),
        /// Show depth-first search beside breadth-first search.
        depth_first: bool = "depth-first".under(EXPLAINING),
    }
}

impl Showing {
    pub(super) fn setup(&self) -> Setup {
        Setup { no_goal: self.no_goal, depth_first: self.depth_first }
    }
}

/// The textbook algorithm's run on a puzzle.
///
/// ```
/// use fewest::job::{Job, maze::Explain};
/// let (explain, maze) = (Explain::default(), "S.E".parse::<fewest::maze::Maze>()?);
/// assert_eq!(explain.run((&maze).into(), &fewest::Limits::new())?.replay.distance(), Some(2));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Explained {
    /// The recording.
    pub replay: Replay,
    /// Whether it is of a board's check rather than of a search.
    is_check: bool,
    note: Option<Note>,
}

impl Explained {
    pub(super) fn search(replay: Replay, note: Option<Note>) -> Self {
        // A pasted answer is about the way to a goal.
        let note = note.filter(|_| replay.reached().is_none());
        Self { replay, is_check: false, note }
    }

    pub(super) fn check(replay: Replay) -> Self {
        Self { replay, is_check: true, note: None }
    }
}

impl Answer for Explained {
    fn ending(&self) -> Ending {
        match (self.is_check, self.replay.succeeded()) {
            (false, true) if self.replay.reached().is_some() => Ending::MEASURED,
            (false, true) => Ending::SOLVED,
            (false, false) => Ending::NO_PATH,
            (true, true) => Ending::VALID,
            (true, false) => Ending::INVALID,
        }
    }

    fn plain(&self, out: &mut impl Write) -> io::Result<()> {
        match (self.replay.reached(), self.replay.exact_distance()) {
            _ if self.is_check => writeln!(out, "{}", self.replay.succeeded()),
            (Some(states), _) => writeln!(out, "{states}"),
            (None, distance) => writeln!(out, "{}", distance.unwrap_or("-1")),
        }
    }

    /// The events as they are, but for the result, which also says which record it answers.
    fn json(&self, out: &mut Json<'_, impl Write>) -> io::Result<()> {
        let mut events = self.replay.events().peekable();
        while let Some(event) = events.next() {
            if events.peek().is_some() {
                out.verbatim(&event)?;
            } else {
                let rest = event.strip_prefix(r#"{"event":"#).and_then(|it| it.strip_suffix('}'));
                let rest = rest.expect("an event is an object that opens with its name");
                out.object().with("event", |out| out.write_all(rest.as_bytes())).end()?;
            }
        }
        Ok(())
    }

    fn note(&self) -> Option<&Note> {
        self.note.as_ref()
    }
}
