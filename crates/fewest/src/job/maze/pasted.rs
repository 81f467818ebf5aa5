//! Why an answer pasted after `Output:` differs from ours.

use crate::job::answer::Note;
use crate::maze::{Breaks, Distances, Grid, Length, Maze, Moves, Path, Rules};
use crate::read::text::scalar::truth;
use crate::setting::{Phrase, phrase};
use crate::{Limits, Setting};

/// The most cells for which other rules are tried, since each costs a search.
const MOST_CELLS: usize = 1 << 20;
/// How a pasted answer says that no path leads somewhere.
const NO_PATH: f64 = -1.0;

/// A note if the number `pasted` is not the answer that `path` gives (-1 if there is none).
/// It names the setting, or the way of counting, that gives that number.
pub(super) fn compare_path(
    maze: &Maze,
    pasted: &str,
    path: Option<&Path>,
    limits: &Limits,
) -> Option<Note> {
    if let Some(has_path) = truth(pasted.trim_end_matches('.')) {
        let ours = if path.is_some() { "there is a path" } else { "there is no path" };
        let difference = format!("the pasted output is {has_path}, but {ours}");
        return (has_path != path.is_some()).then(|| note(difference, suspects("to")));
    }
    let Some(expected) = leading_number(pasted) else {
        let is_542 = measures_from_open_cells(maze.grid(), &numbers(pasted)?, limits);
        return is_542.then(|| note("the pasted output is a table".into(), leetcode_542()));
    };
    let ours = answer(maze, path);
    if agree(ours, expected) {
        return None;
    }
    let cause = rules_that_give(maze, expected, limits).unwrap_or_else(|| suspects("to"));
    Some(note(format!("the pasted output is {expected}, but the answer is {}", round(ours)), cause))
}

/// A note if `pasted` is not `distances`. It is a table of them, or else the farthest, which is
/// -1 if an open cell is not reached.
pub(super) fn compare_distances(
    maze: &Maze,
    pasted: &str,
    distances: &Distances,
    limits: &Limits,
) -> Option<Note> {
    let grid = maze.grid();
    if let Some(expected) = leading_number(pasted) {
        let is_cut_off = |cell| grid.is_open(cell) && distances.get(cell).is_none();
        let farthest = distances.farthest().filter(|_| !grid.cells().any(is_cut_off));
        let ours = farthest.map_or("not every open cell is reached".to_owned(), |farthest| {
            format!("the farthest distance is {farthest}")
        });
        return (!agree(number(farthest), expected)).then(|| {
            note(format!("the pasted output is {expected}, but {ours}"), suspects("start"))
        });
    }
    let table = numbers(pasted)?;
    if table.len() != grid.area() {
        let (numbers, cells) = (table.len(), grid.area());
        return Some(Note::new(format!(
            "the pasted output has {numbers} numbers for {cells} cells"
        )));
    }
    let differs = |&(cell, &expected): &(_, &f64)| !agree(number(distances.get(cell)), expected);
    let (cell, expected) = grid.cells().zip(&table).find(differs)?;
    let ours = round(number(distances.get(cell)));
    let is_542 = measures_from_open_cells(grid, &table, limits);
    let cause = if is_542 { leetcode_542() } else { suspects("start") };
    Some(note(
        format!("the pasted output has {expected} at {cell}, but the answer is {ours}"),
        cause,
    ))
}

fn note(difference: String, cause: Phrase) -> Note {
    Note::new(phrase![difference, "; ", cause])
}

/// The settings that most often explain a difference, with the verb's `own`.
fn suspects(own: &'static str) -> Phrase {
    let [from, own, moves, wall] = ["from", own, "moves", "wall"].map(Setting::named);
    phrase!["check ", from, ", ", own, ", ", moves, " and ", wall]
}

fn leetcode_542() -> Phrase {
    let (start, floor) = (Setting::named("start").to(0), Setting::named("floor").to(1));
    phrase!["it looks like LeetCode 542, which is `distances` with ", start, " and ", floor]
}

/// The other rules, or the other way of counting, under which the answer is `expected`.
fn rules_that_give(maze: &Maze, expected: f64, limits: &Limits) -> Option<Phrase> {
    if maze.grid().area() > MOST_CELLS {
        return None;
    }
    let answer_under = |rules: Rules| {
        let maze = maze.clone().with_rules(rules).ok()?;
        Some(answer(&maze, maze.solve(limits).settled().ok()?.as_ref()))
    };
    let gives = |rules| answer_under(rules).is_some_and(|answer| agree(answer, expected));
    let start = maze.starts().first().and_then(|&cell| maze.grid().cost(cell));
    let start = start.map_or(1.0, Length::to_f64);
    let gives_cells = |rules: Rules| {
        rules.breaks() != Breaks::Fewest
            && answer_under(rules).is_some_and(|sum| sum >= 0.0 && agree(sum + start, expected))
    };
    let cells = Setting::named("measure").to("cells");
    let rules = maze.rules();
    let moving = |moves| (Setting::named("moves").to(moves), rules.with_moves(moves));
    let (setting, eight) = moving(Moves::Eight);
    if eight != rules && gives_cells(eight) {
        return Some(phrase!["it looks like LeetCode 1091, which needs ", setting, " and ", cells]);
    }
    if !gives(eight) && gives_cells(rules) {
        return Some(phrase!["it counts the start too, as ", cells, " does"]);
    }
    let breaking = (Setting::named("fewest-breaks"), rules.with_breaks(Breaks::Fewest));
    let rivals = [(setting, eight), breaking, moving(Moves::Four), moving(Moves::Octile)];
    let (setting, _) = rivals.into_iter().find(|&(_, rules)| gives(rules))?;
    Some(phrase![setting, " gives that"])
}

/// Whether `table` has each cell's distance from the nearest open one, as in LeetCode 542.
fn measures_from_open_cells(grid: &Grid, table: &[f64], limits: &Limits) -> bool {
    let measure = || {
        let open = grid.cells().filter(|&cell| grid.is_open(cell));
        Maze::new(grid.emptied(), open).ok()?.distances(limits).ok()
    };
    table.len() == grid.area()
        && grid.area() <= MOST_CELLS
        && measure().is_some_and(|ours| ours.iter().map(number).eq(table.iter().copied()))
}

fn answer(maze: &Maze, path: Option<&Path>) -> f64 {
    match path {
        Some(path) if maze.rules().breaks() == Breaks::Fewest => maze.breaks(path) as f64,
        _ => number(path.map(Path::distance)),
    }
}

/// The numbers of a row or a table, in any brackets. `None` if `text` has anything else.
fn numbers(text: &str) -> Option<Vec<f64>> {
    let number = |word: &str| match word {
        "null" | "None" | "inf" | "INF" => Some(NO_PATH),
        _ => word.parse().ok(),
    };
    let words = text.split(|c: char| c.is_whitespace() || "[]{},;".contains(c));
    words.filter(|word| !word.is_empty()).map(number).collect()
}

/// The number that `pasted` opens with, as in `6 moves`, unless it is the first of a table.
fn leading_number(pasted: &str) -> Option<f64> {
    let first = pasted.split([' ', ',']).next()?.trim_end_matches('.').parse().ok();
    first.filter(|_| numbers(pasted).is_none_or(|numbers| numbers.len() == 1))
}

fn number(distance: Option<Length>) -> f64 {
    distance.map_or(NO_PATH, Length::to_f64)
}

/// Whether two answers are the same, if one may be rounded to two decimals.
fn agree(one: f64, other: f64) -> bool {
    (one - other).abs() < 0.011
}

/// `answer` to the six decimals that lengths are printed with.
fn round(answer: f64) -> f64 {
    (answer * 1e6).round() / 1e6
}
