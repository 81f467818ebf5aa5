//! What an audit asks of a board.

use std::io::Write;

use crate::canonical::digest;
use crate::job::audit::{Auditable, Facts, Key, label};
use crate::job::json::Object;
use crate::job::verb::Case;
use crate::sudoku::{Board, Solution, solve_each};
use crate::verify::Rubric;
use crate::{Error, Limits};

impl Auditable for Board {
    const MEASURE: &'static str = "clues";
    const SAMPLE: usize = 1000;

    fn facts(
        cases: &[Case<'_, Self>],
        rubric: &Rubric,
        limits: &Limits,
    ) -> Vec<Result<Facts, Error>> {
        let facts = |(solution, &Case { puzzle, stated }): (Solution, &Case<'_, Self>)| {
            if let Solution::GaveUp(limit) = solution {
                return Err(limit.into());
            }
            let filled = solution.filled();
            Ok(Facts {
                answer: filled.map_or(Key::NONE, |it| Key::of_solution(digest(it.cells()))),
                is_ambiguous: matches!(solution, Solution::Multiple(..)),
                label: label(stated, |text| puzzle.verify_with(text, rubric, limits))?,
                difficulty: filled.map(|_| puzzle.clues()),
            })
        };
        solve_each(cases.iter().map(|case| case.puzzle), limits).zip(cases).map(facts).collect()
    }

    fn identity(&self) -> u64 {
        digest(self.cells()) as u64 ^ self.shape().box_rows() as u64
    }

    fn level(&self) -> Option<(usize, &'static str)> {
        let level = self.needed_level();
        Some((level as usize, level.name()))
    }

    fn columns<'a, Out: Write>(&self, row: Object<'a, Out>) -> Result<Object<'a, Out>, Error> {
        Ok(row.field("box", self.shape().to_string()).field("puzzle", self.to_string()))
    }
}
