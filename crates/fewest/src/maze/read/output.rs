//! Why an answer pasted after `Output:` differs from ours.

use crate::maze::{Breaks, Distances, Length, Maze, Moves, Path, Rules};
use crate::{Limits, Outcome};

/// The most cells for which other rules are tried, since each costs a search.
const MOST_CELLS: usize = 1 << 20;
/// How a pasted answer says that no path leads somewhere.
const NO_PATH: f64 = -1.0;

const LEETCODE_1091: &str =
    "it looks like LeetCode 1091, which needs --moves 8 and counts cells, one more than moves";
const LEETCODE_542: &str = "it looks like LeetCode 542, which is `distances --start 0 --floor 1`";

impl Maze {
    /// A note if the number `pasted` is not the answer that `path` gives (-1 if there is none).
    /// It names the flag, or the way of counting, that gives that number.
    #[doc(hidden)]
    pub fn compare_output(
        &self,
        pasted: &str,
        path: Option<&Path>,
        limits: &Limits,
    ) -> Option<String> {
        let Some(expected) = leading_number(pasted) else {
            let is_542 = self.measures_from_open_cells(&numbers(pasted)?, limits);
            return is_542.then(|| format!("the pasted output is a table; {LEETCODE_542}"));
        };
        let ours = self.answer(path);
        if agree(ours, expected) {
            return None;
        }
        let cause = self.rules_that_give(expected, limits);
        let cause = cause.as_deref().unwrap_or("check --from, --to, --moves and --wall");
        Some(format!("the pasted output is {expected}, but the answer is {}; {cause}", round(ours)))
    }

    /// A note if `pasted` is not `distances`. It is a table of them, or else the farthest, which is
    /// -1 if an open cell is not reached.
    #[doc(hidden)]
    pub fn compare_distances(
        &self,
        pasted: &str,
        distances: &Distances,
        limits: &Limits,
    ) -> Option<String> {
        const CHECK: &str = "check --from, --start, --moves and --wall";
        let grid = self.grid();
        if let Some(expected) = leading_number(pasted) {
            let is_cut_off = |cell| grid.is_open(cell) && distances.get(cell).is_none();
            let farthest = distances.farthest().filter(|_| !grid.cells().any(is_cut_off));
            let ours = farthest.map_or("not every open cell is reached".to_owned(), |farthest| {
                format!("the farthest distance is {farthest}")
            });
            return (!agree(number(farthest), expected))
                .then(|| format!("the pasted output is {expected}, but {ours}; {CHECK}"));
        }
        let table = numbers(pasted)?;
        if table.len() != grid.area() {
            let (numbers, cells) = (table.len(), grid.area());
            return Some(format!("the pasted output has {numbers} numbers for {cells} cells"));
        }
        let differs =
            |&(cell, &expected): &(_, &f64)| !agree(number(distances.get(cell)), expected);
        let (cell, expected) = grid.cells().zip(&table).find(differs)?;
        let ours = round(number(distances.get(cell)));
        let cause =
            if self.measures_from_open_cells(&table, limits) { LEETCODE_542 } else { CHECK };
        Some(format!(
            "the pasted output has {expected} at {cell}, but the answer is {ours}; {cause}"
        ))
    }

    /// The other rules, or the other way of counting, under which the answer is `expected`.
    fn rules_that_give(&self, expected: f64, limits: &Limits) -> Option<String> {
        if self.grid().area() > MOST_CELLS {
            return None;
        }
        let rules = self.rules();
        let answer_under = |rules: Rules| {
            let maze = self.clone().with_rules(rules).ok()?;
            match maze.solve(limits) {
                Outcome::GaveUp(_) => None,
                outcome => Some(maze.answer(outcome.found().as_ref())),
            }
        };
        let gives = |rules| answer_under(rules).is_some_and(|answer| agree(answer, expected));
        let gives_cells = |rules: Rules| {
            rules.breaks() != Breaks::Fewest
                && answer_under(rules)
                    .is_some_and(|moves| moves >= 0.0 && agree(moves + 1.0, expected))
        };
        let eight = rules.with_moves(Moves::Eight);
        if eight != rules && gives_cells(eight) {
            return Some(LEETCODE_1091.to_owned());
        }
        if !gives(eight) && gives_cells(rules) {
            return Some(
                "it counts the cells on the path, which are one more than its moves".into(),
            );
        }
        let rivals = [
            ("--moves 8", eight),
            ("--fewest-breaks", rules.with_breaks(Breaks::Fewest)),
            ("--moves 4", rules.with_moves(Moves::Four)),
            ("--moves octile", rules.with_moves(Moves::Octile)),
        ];
        let (flag, _) = rivals.into_iter().find(|&(_, rules)| gives(rules))?;
        Some(format!("{flag} gives that"))
    }

    /// Whether `table` has each cell's distance from the nearest open one, as in LeetCode 542.
    fn measures_from_open_cells(&self, table: &[f64], limits: &Limits) -> bool {
        let grid = self.grid();
        let measure = || {
            let open = grid.cells().filter(|&cell| grid.is_open(cell));
            Self::new(grid.emptied(), open).ok()?.distances(limits).ok()
        };
        table.len() == grid.area()
            && grid.area() <= MOST_CELLS
            && measure().is_some_and(|ours| ours.iter().map(number).eq(table.iter().copied()))
    }

    fn answer(&self, path: Option<&Path>) -> f64 {
        match path {
            Some(path) if self.wants_fewest_breaks() => self.breaks(path) as f64,
            _ => number(path.map(Path::distance)),
        }
    }
}

/// The numbers of a row or a table, in any brackets. `None` if `text` has anything else.
pub(super) fn numbers(text: &str) -> Option<Vec<f64>> {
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
