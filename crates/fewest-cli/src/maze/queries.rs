//! `fewest maze solve --queries`: many starts and goals on one map.

use std::io::Write;
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fewest::Error;
use fewest::input::Record;
use fewest::maze::{Maze, Moves, Needs, Prepared, Queries, Query, Rules};

use super::input::Mazes;
use super::solve;
use crate::batch::{Batch, Reads};
use crate::console::{Console, Stop};
use crate::options::{Shared, Style};
use crate::paths::Solved;
use crate::reply::Reply;
use crate::source::Source;
use crate::status::Ending;

/// Queries read before the map is prepared: enough to know that the fullest preparation pays.
const LOOK_AHEAD: usize = 1 << 14;

pub(super) fn run(
    console: &mut Console,
    mazes: &Mazes,
    path: &Path,
    count: bool,
    shared: &Shared,
) -> Result<(), Stop> {
    let source = Source::new(path);
    if mazes.sources().iter().any(|map| map.name() == source.name()) {
        let error =
            Error::new(format!("the map and the queries cannot both come from {}", source.name()));
        return Err(error.with_help("put them in separate files").into());
    }
    let (map_source, record) = mazes.only(console, Needs::Nothing, "--queries")?;
    let map = match record.puzzle {
        Ok(found) => found.maze,
        Err(error) => {
            console.error(Some(map_source.name()), &error);
            return Ok(());
        }
    };
    let (planner, matches) = (OnceLock::new(), AtomicU64::new(0));
    let open = |input| {
        let mut rest = Queries::new(input, map.grid())?;
        let moves =
            mazes.moves.unwrap_or(if rest.is_scenario() { Moves::Octile } else { Moves::Four });
        let map = map.clone().with_rules(map.rules().with_moves(moves))?;
        let first: Vec<_> = rest.by_ref().take(LOOK_AHEAD).collect();
        let is_plain = map.rules() == Rules::new().with_moves(moves);
        let prepared = (is_plain && !count)
            .then(|| Prepared::for_queries(map.grid(), moves, first.len(), &shared.limits()))
            .transpose()?;
        let checks = rest.is_scenario() && is_plain && moves == Moves::Octile;
        planner.get_or_init(|| Planner { map, prepared, count, checks });
        Ok(Ahead { first: first.into_iter(), rest })
    };
    let batch = Batch { console, shared, noun: "query" };
    let tally = batch.records(&[source], open, |query, reply| {
        let (ending, is_match) = planner.wait().answer(query, reply)?;
        matches.fetch_add(is_match.into(), Relaxed);
        Ok(ending)
    })?;
    if shared.style() == Style::Person && planner.get().is_some_and(|planner| planner.checks) {
        writeln!(
            console,
            "{} of {} published lengths matched",
            matches.into_inner(),
            tally.cases()
        )?;
    }
    Ok(())
}

/// Queries, the first of which have been read to count them.
struct Ahead {
    first: std::vec::IntoIter<Record<Query>>,
    rest: Queries<'static>,
}

impl Iterator for Ahead {
    type Item = Record<Query>;

    fn next(&mut self) -> Option<Record<Query>> {
        self.first.next().or_else(|| self.rest.next())
    }
}

impl Reads for Ahead {
    fn notes(&self) -> &[String] {
        self.rest.notes()
    }
}

struct Planner {
    map: Maze,
    /// `None` for breaks, orders and counts, each of which takes a search of its own.
    prepared: Option<Prepared>,
    count: bool,
    /// Whether the rules are those under which the lengths were published.
    checks: bool,
}

impl Planner {
    /// Also says whether the answer is the published one.
    fn answer(&self, query: &Query, reply: &mut Reply<'_, '_>) -> Result<(Ending, bool), Stop> {
        let maze = Maze::new(self.map.grid().clone(), [query.start])?
            .with_goals([query.goal])?
            .with_rules(self.map.rules())?;
        let solved = match &self.prepared {
            Some(prepared) => {
                Solved::new(prepared.solve(query.start, query.goal, reply.limits())?, None)?
            }
            None => solve::solve(&maze, self.count, reply.limits())?,
        };
        solve::write(&maze, &solved, reply)?;
        let is_match = query.matches(solved.path.as_ref().ok().map(|path| path.distance()));
        if let Some(published) = query.published.filter(|_| self.checks && !is_match) {
            reply.note(format_args!("the scenario gives {published}"));
        }
        Ok((solved.ending(), is_match))
    }
}
