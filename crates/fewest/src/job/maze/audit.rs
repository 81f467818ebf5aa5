//! What an audit asks of a maze.

use std::io::Write;

use crate::canonical::digest;
use crate::job::audit::{Auditable, Facts, label};
use crate::job::json::Object;
use crate::job::verb::Case;
use crate::maze::Maze;
use crate::verify::Rubric;
use crate::{Error, Limits};

impl Auditable for Maze {
    const MEASURE: &'static str = "moves";

    fn facts(
        cases: &[Case<'_, Self>],
        rubric: &Rubric,
        limits: &Limits,
    ) -> Vec<Result<Facts, Error>> {
        let facts = |&Case { puzzle, stated }: &Case<'_, Self>| {
            let found =
                puzzle.solve(limits).settled()?.map(|it| (it.distance().to_f64(), it.moves()));
            Ok(Facts::of_path(
                found,
                label(stated, |text| puzzle.verify_with(text, rubric, limits))?,
            ))
        };
        cases.iter().map(facts).collect()
    }

    fn identity(&self) -> u64 {
        digest(self.notation().as_bytes()) as u64
    }

    fn columns<'a, Out: Write>(&self, row: Object<'a, Out>) -> Result<Object<'a, Out>, Error> {
        let drawing = self.notation();
        if !drawing.chars().all(|symbol| "#.SE/".contains(symbol)) {
            return Err(Error::new(
                "a row holds only a maze of walls, floor and ends, under the usual rules",
            )
            .with_help("put each maze on lines of its own, which can be copied as they are"));
        }
        Ok(row.list("puzzle", drawing.split('/')))
    }
}
