//! Watching the textbook algorithms work: as narration, as events, and as a page.
//!
//! A [`Replay`] listens to the same plain searches and the same plain check that the fast ones are
//! tested against. It then tells what it heard, as often and in as many forms as it is asked to.
//! A [`Lesson`] tells the hints for a Sudoku in the same forms, and a [`Worksheet`] puts generated
//! puzzles on paper.

mod check;
mod events;
mod graph;
mod lesson;
mod maze;
mod narrate;
mod page;
mod phrases;
mod search;
#[cfg(test)]
mod tests;
mod trace;
mod worksheet;

pub use crate::language::Language;
pub use lesson::Lesson;
pub use narrate::Narration;
pub use worksheet::{Exercise, Worksheet};

use crate::graph::Query;
use crate::lock::Lock;
use crate::maze::Maze;
use crate::sudoku::Board;
use crate::{Error, Limits};
use check::Check;
use phrases::Phrases;
use search::Search;

/// A recording of the textbook algorithm on one puzzle.
///
/// ```
/// use fewest::replay::{Language, Replay};
/// use fewest::{Limits, lock::Lock};
///
/// let replay = Replay::lock(&Lock::parse(["1"], "9")?, &Limits::new())?;
/// assert_eq!(replay.distance(), Some(1));
/// assert!(replay.narrate(Language::English).to_string().contains("(0 − 1) mod 10 = 9"));
/// assert!(replay.events().any(|event| event.contains("deadend")));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay(Recording);

#[derive(Clone, Debug)]
enum Recording {
    Search(Box<Search>),
    Check(Box<Check>),
}

/// What a search is to show, beyond the way to its goal.
///
/// ```
/// use fewest::replay::{Language, Replay, Setup};
/// let mut setup = Setup::default();
/// setup.depth_first = true;
/// let replay = Replay::maze_with(&"SE\n..".parse()?, setup, &fewest::Limits::new())?;
/// assert!(replay.conclusion(Language::English).contains("a path of 3 moves"));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// Pass the goals by, and reach all that can be reached.
    pub no_goal: bool,
    /// Also record depth-first search, to be shown beside breadth-first search.
    pub depth_first: bool,
}

impl Replay {
    /// The most events that a search may take. A longer one is refused.
    pub const MAX_EVENTS: usize = trace::MAX_EVENTS;

    /// Records breadth-first search on a lock.
    ///
    /// # Errors
    ///
    /// The search takes more than [`MAX_EVENTS`](Self::MAX_EVENTS),
    /// or it gives up at a [limit](Error::limit).
    ///
    /// ```
    /// use fewest::{Limits, lock::Lock, replay::Replay};
    /// let dead_start = Lock::parse(["00"], "12")?;
    /// assert!(!Replay::lock(&dead_start, &Limits::new())?.succeeded());
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn lock(lock: &Lock, limits: &Limits) -> Result<Self, Error> {
        Self::lock_with(lock, Setup::default(), limits)
    }

    /// As [`Replay::lock`], with a [`Setup`].
    pub fn lock_with(lock: &Lock, setup: Setup, limits: &Limits) -> Result<Self, Error> {
        Search::of_lock(lock, setup, limits).map(Self::of_search)
    }

    /// Records breadth-first search on a maze: 0-1 search if it asks for the fewest breaks, and
    /// Dijkstra's algorithm if it has costs or octile moves.
    ///
    /// # Errors
    ///
    /// The search takes more than [`MAX_EVENTS`](Self::MAX_EVENTS),
    /// or it gives up at a [limit](Error::limit).
    ///
    /// ```
    /// use fewest::{Limits, replay::Replay};
    /// assert_eq!(Replay::maze(&"S#E\n...".parse()?, &Limits::new())?.distance(), Some(4));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn maze(maze: &Maze, limits: &Limits) -> Result<Self, Error> {
        Self::maze_with(maze, Setup::default(), limits)
    }

    /// As [`Replay::maze`], with a [`Setup`]. Depth-first search is refused where moves have costs.
    pub fn maze_with(maze: &Maze, setup: Setup, limits: &Limits) -> Result<Self, Error> {
        Search::of_maze(maze, setup, limits).map(Self::of_search)
    }

    /// Records breadth-first search on a graph: 0-1 search if its weights are 0 and 1, and
    /// Dijkstra's algorithm if it has others. With no goal, it reaches all that it can.
    ///
    /// # Errors
    ///
    /// The search takes more than [`MAX_EVENTS`](Self::MAX_EVENTS),
    /// or it gives up at a [limit](Error::limit).
    ///
    /// ```
    /// use fewest::graph::{Builder, Direction, Query};
    /// use fewest::{Limits, replay::Replay};
    /// let mut builder = Builder::new(Direction::Undirected);
    /// builder.edge("a", "b")?.edge("b", "c")?;
    /// let graph = builder.build()?;
    /// let query = Query::named(&graph, ["a"], ["c"])?;
    /// assert_eq!(Replay::graph(&query, &Limits::new())?.distance(), Some(2));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn graph(query: &Query<'_>, limits: &Limits) -> Result<Self, Error> {
        Self::graph_with(query, Setup::default(), limits)
    }

    /// As [`Replay::graph`], with a [`Setup`]. Depth-first search is refused where edges have weights.
    pub fn graph_with(query: &Query<'_>, setup: Setup, limits: &Limits) -> Result<Self, Error> {
        Search::of_graph(query, setup, limits).map(Self::of_search)
    }

    /// Records the check of a board's filled cells, up to the first clash.
    ///
    /// ```
    /// use fewest::replay::Replay;
    /// assert!(Replay::sudoku(&"12..34..........".parse()?).succeeded());
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn sudoku(board: &Board) -> Self {
        Self(Recording::Check(Box::new(Check::of(board))))
    }

    fn of_search(search: Search) -> Self {
        Self(Recording::Search(Box::new(search)))
    }

    /// Whether a path was found, a search with no goal could start, or the board is valid.
    pub fn succeeded(&self) -> bool {
        match &self.0 {
            Recording::Search(search) if search.goals.is_none() => search.reach().0 > 0,
            Recording::Search(search) => search.trace.path.is_some(),
            Recording::Check(check) => check.clash.is_none(),
        }
    }

    /// The distance that the search found, if it is a whole number. A board has none.
    pub fn distance(&self) -> Option<usize> {
        self.exact_distance()?.parse().ok()
    }

    /// The distance that the search found, as `solve` writes it.
    ///
    /// ```
    /// use fewest::graph::{Builder, Direction, Query};
    /// let mut builder = Builder::new(Direction::Directed);
    /// builder.weighted_edge("a", "b", 0.1)?.weighted_edge("b", "c", 0.2)?;
    /// let graph = builder.build()?;
    /// let query = Query::named(&graph, ["a"], ["c"])?;
    /// let replay = fewest::replay::Replay::graph(&query, &fewest::Limits::new())?;
    /// assert_eq!((replay.exact_distance(), replay.reached()), (Some("0.3"), None));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn exact_distance(&self) -> Option<&str> {
        match &self.0 {
            Recording::Search(search) => search.trace.answer(),
            Recording::Check(_) => None,
        }
    }

    /// How many states a search with no goal reached.
    pub fn reached(&self) -> Option<usize> {
        match &self.0 {
            Recording::Search(search) if search.goals.is_none() => Some(search.reach().0),
            _ => None,
        }
    }

    /// The answer, in one sentence.
    ///
    /// ```
    /// use fewest::replay::{Language, Replay};
    /// let replay = Replay::maze(&"S.E".parse()?, &fewest::Limits::new())?;
    /// assert_eq!(replay.conclusion(Language::Russian), "Кратчайший путь — 2 хода.");
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn conclusion(&self, language: Language) -> String {
        let phrases = self.phrases(language);
        match &self.0 {
            Recording::Search(search) => narrate::search::conclusion(search, &phrases),
            Recording::Check(check) => narrate::check::conclusion(check, &phrases),
        }
    }

    /// The story of the run, to be printed. [`Narration`] has an example.
    pub fn narrate(&self, language: Language) -> Narration<'_> {
        Narration::new(self, language)
    }

    /// Each event as a JSON object on one line. The last is the `result`.
    ///
    /// ```
    /// let replay = fewest::replay::Replay::sudoku(&"1..1............".parse()?);
    /// assert_eq!(replay.events().last().unwrap(), r#"{"event":"result","valid":false}"#);
    /// # Ok::<(), fewest::Error>(())
    /// ```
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
    ///
    /// ```
    /// use fewest::replay::{Language, Replay};
    /// let page = Replay::sudoku(&"1..1............".parse()?).html(Language::Russian)?;
    /// assert!(page.starts_with("<!doctype html>\n<html lang=\"ru\">"));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn html(&self, language: Language) -> Result<String, Error> {
        Ok(page::holding(&page::data(self, language)?, language))
    }

    /// What [the page](Self::html) plays, as JSON, for another page that has the same views. Its
    /// shape may change in any release.
    ///
    /// # Errors
    ///
    /// As for the page.
    pub fn page_data(&self, language: Language) -> Result<String, Error> {
        Ok(page::data(self, language)?.to_string())
    }

    fn phrases(&self, language: Language) -> Phrases {
        match &self.0 {
            Recording::Search(search) => Phrases::new(language, &search.topics()),
            Recording::Check(_) => Phrases::new(language, &["sudoku"]),
        }
    }
}
