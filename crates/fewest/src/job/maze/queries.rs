//! `maze solve` for many starts and goals on one map.

use std::borrow::Cow;

use super::solve::{Route, Solve};
use crate::input::Input;
use crate::job::answer::Note;
use crate::job::paths::Solved;
use crate::job::records::{Reads, Records};
use crate::job::verb::{Case, Job};
use crate::maze::{Maze, Moves, Prepared, Queries, Query, Rules};
use crate::{Error, Limits};

/// Queries read before the map is prepared: enough to know that the fullest preparation pays.
const LOOK_AHEAD: usize = 1 << 14;

/// [`Solve`] on one map, which is prepared as far as its queries repay.
///
/// ```
/// use fewest::job::{self, maze::{Solve, Trips}};
/// use fewest::{Limits, input::Input};
/// let (input, limits) = (Input::new(&b"0,0 0,2\n0,1 0,2\n"[..])?, Limits::new());
/// let (trips, queries) = Trips::read(&Solve::default(), "S.E".parse()?, input, &limits)?;
/// let queries: Vec<_> = queries.collect();
/// let last = job::answers(&trips, &queries, &limits, |it| it.distance()).last().unwrap()?;
/// assert_eq!(last.distance(), Some(1.into()));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Debug)]
pub struct Trips {
    solve: Solve,
    map: Maze,
    /// `None` for breaks, orders and counts, each of which takes a search of its own.
    prepared: Option<Prepared>,
    /// Whether the queries come with lengths that were published under these rules.
    has_lengths: bool,
}

impl Trips {
    /// Starts reading the queries of `input`, and prepares `map` for them.
    ///
    /// # Errors
    ///
    /// The input has no queries for this map, or preparing it met a [limit](Error::limit).
    pub fn read<'a>(
        solve: &Solve,
        map: Maze,
        input: Input<'a>,
        limits: &Limits,
    ) -> Result<(Self, Records<'a, Query>), Error> {
        let queries = Queries::new(input, map.grid())?;
        let is_scenario = queries.is_scenario();
        let moves =
            solve.mazes.moves.unwrap_or(if is_scenario { Moves::Octile } else { Moves::Four });
        let rules = map.rules().with_moves(moves);
        let map = map.with_rules(rules)?;

        let mut records = Records::new(queries);
        let is_plain = rules == Rules::new().with_moves(moves);
        let prepared = (is_plain && !solve.count)
            .then(|| {
                Prepared::for_queries(map.grid(), moves, records.look_ahead(LOOK_AHEAD), limits)
            })
            .transpose()?;
        let has_lengths = is_scenario
            && is_plain
            && moves == Moves::Octile
            && !map.grid().has_costs()
            && !solve.measuring.counts_start();
        Ok((Self { solve: solve.clone(), map, prepared, has_lengths }, records))
    }
}

impl Job for Trips {
    type Puzzle = Query;
    type Answer<'a> = Route<'a>;
    const NOUN: &'static str = "query";

    fn run<'a>(&'a self, case: Case<'a, Query>, limits: &Limits) -> Result<Route<'a>, Error> {
        let query = case.puzzle;
        let maze = Maze::new(self.map.grid().clone(), [query.start])?
            .with_goals([query.goal])?
            .with_rules(self.map.rules())?;
        let solved = match &self.prepared {
            Some(prepared) => {
                let start =
                    maze.grid().cost(query.start).filter(|_| self.solve.measuring.counts_start());
                Solved::new(prepared.solve(query.start, query.goal, limits)?, None)?
                    .measured(|path| path.distance() + start.unwrap_or_default())
            }
            None => self.solve.search(&maze, limits)?,
        };
        let confirms = self.has_lengths.then(|| query.matches(solved.distance()));
        let refuted = query.published.filter(|_| confirms == Some(false));
        let note = refuted.map(|length| Note::new(format!("the scenario gives {length}")));
        let mut route = self.solve.route(Cow::Owned(maze), solved, limits)?;
        (route.note, route.confirms) = (note, confirms);
        Ok(route)
    }
}

impl Reads<Query> for Queries<'_> {
    fn notes(&self) -> &[String] {
        self.notes()
    }
}
