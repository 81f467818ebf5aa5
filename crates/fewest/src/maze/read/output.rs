//! Why an answer pasted after `Output:` differs from ours.

use crate::maze::{Breaks, Maze, Moves, Route, Rules};
use crate::{Limits, Outcome};

/// The most cells for which other rules are tried, since each costs a search.
const MOST_CELLS: usize = 1 << 20;

impl Maze {
    /// A note if the number `pasted` is not the answer that `route` gives (-1 if there is none).
    /// It names the flag, or the way of counting, that gives that number.
    ///
    /// ```
    /// use fewest::maze::Maze;
    /// let (maze, limits): (Maze, _) = ("[[0,1],[1,0]]".parse()?, fewest::Limits::new());
    /// let note = maze.compare_output("2", None, &limits).unwrap();
    /// assert!(note.contains("--moves 8"));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn compare_output(
        &self,
        pasted: &str,
        route: Option<&Route>,
        limits: &Limits,
    ) -> Option<String> {
        let expected: f64 = pasted.split([' ', ',']).next()?.trim_end_matches('.').parse().ok()?;
        let is_expected = |answer: f64| (answer - expected).abs() < 0.011;
        let ours = self.answer(route);
        if is_expected(ours) {
            return None;
        }
        let rules = self.rules();
        let rivals = [
            ("--moves 8", rules.with_moves(Moves::Eight)),
            ("", rules),
            ("--fewest-breaks", rules.with_breaks(Breaks::Fewest)),
            ("--moves 4", rules.with_moves(Moves::Four)),
            ("--moves octile", rules.with_moves(Moves::Octile)),
        ];
        let explain = |(flag, rules): (&str, Rules)| {
            let maze = self.clone().with_rules(rules).ok()?;
            let answer = match maze.solve(limits) {
                Outcome::GaveUp(_) => return None,
                outcome => maze.answer(outcome.found().as_ref()),
            };
            let counts_cells =
                answer >= 0.0 && rules.breaks() != Breaks::Fewest && is_expected(answer + 1.0);
            match (flag, counts_cells) {
                ("", true) => Some(
                    "it counts the cells on the path, which are one more than its moves".to_owned(),
                ),
                ("--moves 8", true) if self.rules() != rules => Some(format!(
                    "it looks like LeetCode 1091, which needs {flag} and counts cells, one more than moves"
                )),
                _ => is_expected(answer).then(|| format!("{flag} gives that")),
            }
        };
        let cause = (self.grid().area() <= MOST_CELLS)
            .then(|| rivals.into_iter().find_map(explain))
            .flatten();
        let cause = cause.unwrap_or_else(|| "check --from, --to, --moves and --wall".to_owned());
        Some(format!(
            "the pasted output is {expected}, but the answer is {}; {cause}",
            (ours * 1e6).round() / 1e6
        ))
    }

    fn answer(&self, route: Option<&Route>) -> f64 {
        match route {
            Some(route) if self.rules().breaks() == Breaks::Fewest => self.breaks(route) as f64,
            Some(route) => route.distance().to_f64(),
            None => -1.0,
        }
    }
}
