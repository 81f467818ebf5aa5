//! Watching the textbook algorithms work: as narration, as events, and as a page.
//!
//! A [`Replay`] listens to the same plain searches and the same plain check that the fast ones are
//! tested against. It then tells what it heard, as often and in as many forms as it is asked to.

mod check;
mod events;
mod language;
mod narrate;
mod page;
mod phrases;
mod search;
#[cfg(test)]
mod tests;
mod trace;

pub use language::Language;
pub use narrate::Narration;

use crate::graph::Query;
use crate::lock::Lock;
use crate::maze::Maze;
use crate::sudoku::Board;
use crate::{Error, Limit, Limits};
use check::Check;
use phrases::Phrases;
use search::Search;

/// A recording of the textbook algorithm on one puzzle.
///
/// ```
/// use fewest::replay::{Language, Replay};
/// use fewest::{Limits, lock::Lock};
///
/// let replay = Replay::lock(&Lock::parse(["1"], "9")?, &Limits::new())??;
/// assert_eq!(replay.distance(), Some(1));
/// assert!(replay.narrate(Language::English).to_string().contains("(0 − 1) mod 10 = 9"));
/// assert!(replay.events().any(|event| event.contains("deadend")));
/// assert!(replay.html(Language::Russian)?.starts_with("<!doctype html>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay(Recording);

#[derive(Clone, Debug)]
enum Recording {
    Search(Box<Search>),
    Check(Box<Check>),
}

impl Replay {
    /// The most events that a search may take. A longer one is refused.
    pub const MAX_EVENTS: usize = 2_000_000;

    /// Records breadth-first search on a lock, unless it gives up at a limit.
    ///
    /// # Errors
    ///
    /// The search takes more than [`MAX_EVENTS`](Self::MAX_EVENTS).
    pub fn lock(lock: &Lock, limits: &Limits) -> Result<Result<Self, Limit>, Error> {
        Ok(Search::of_lock(lock, limits)?.map(Self::of_search))
    }

    /// Records breadth-first search on a maze, or 0-1 search if it asks for the fewest breaks.
    ///
    /// # Errors
    ///
    /// The moves are octile, or the search takes more than [`MAX_EVENTS`](Self::MAX_EVENTS).
    pub fn maze(maze: &Maze, limits: &Limits) -> Result<Result<Self, Limit>, Error> {
        Ok(Search::of_maze(maze, limits)?.map(Self::of_search))
    }

    /// Records breadth-first search on a graph, or 0-1 search if it has weights.
    ///
    /// # Errors
    ///
    /// A weight is neither 0 nor 1, or the search takes more than [`MAX_EVENTS`](Self::MAX_EVENTS).
    pub fn graph(query: &Query<'_>, limits: &Limits) -> Result<Result<Self, Limit>, Error> {
        Ok(Search::of_graph(query, limits)?.map(Self::of_search))
    }

    /// Records the check of a board's filled cells, up to the first clash.
    pub fn sudoku(board: &Board) -> Self {
        Self(Recording::Check(Box::new(Check::of(board))))
    }

    fn of_search(search: Search) -> Self {
        Self(Recording::Search(Box::new(search)))
    }

    /// Whether a path was found, or the board is valid.
    pub fn succeeded(&self) -> bool {
        match &self.0 {
            Recording::Search(search) => search.trace.path.is_some(),
            Recording::Check(check) => check.clash.is_none(),
        }
    }

    /// The distance that the search found: moves, or the cost in a 0-1 search. A board has none.
    pub fn distance(&self) -> Option<usize> {
        match &self.0 {
            Recording::Search(search) => Some(search.trace.path.as_ref()?.distance()),
            Recording::Check(_) => None,
        }
    }

    /// The answer, in one sentence.
    pub fn conclusion(&self, language: Language) -> String {
        let phrases = self.phrases(language);
        match &self.0 {
            Recording::Search(search) => narrate::search::conclusion(search, &phrases),
            Recording::Check(check) => narrate::check::conclusion(check, &phrases),
        }
    }

    /// The story of the run, to be printed.
    pub fn narrate(&self, language: Language) -> Narration<'_> {
        Narration::new(self, language)
    }

    /// Each event as a JSON object on one line. The last is the `result`.
    pub fn events(&self) -> impl Iterator<Item = String> {
        let events: Box<dyn Iterator<Item = String>> = match &self.0 {
            Recording::Search(search) => Box::new(events::of_search(search)),
            Recording::Check(check) => Box::new(events::of_check(check)),
        };
        events
    }

    /// A page that plays the run forward and back. It needs no other file and no network.
    ///
    /// # Errors
    ///
    /// The search meets more than 30,000 states or takes more than 300,000 events, or the maze has
    /// more than 40,000 cells.
    pub fn html(&self, language: Language) -> Result<String, Error> {
        page::html(self, language)
    }

    fn phrases(&self, language: Language) -> Phrases {
        match &self.0 {
            Recording::Search(search) => Phrases::new(language, search.topics()),
            Recording::Check(_) => Phrases::new(language, &["sudoku"]),
        }
    }
}
