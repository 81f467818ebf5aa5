//! What an audit asks of a lock.

use std::io::Write;

use crate::canonical::digest;
use crate::job::audit::{Auditable, Facts, label};
use crate::job::json::Object;
use crate::job::verb::Case;
use crate::lock::Lock;
use crate::verify::Rubric;
use crate::{Error, Limits};

impl Auditable for Lock {
    const MEASURE: &'static str = "moves";

    fn facts(
        cases: &[Case<'_, Self>],
        rubric: &Rubric,
        limits: &Limits,
    ) -> Vec<Result<Facts, Error>> {
        let facts = |&Case { puzzle, stated }: &Case<'_, Self>| {
            let found = puzzle.solve(limits).settled()?.map(|it| (it.moves() as f64, it.moves()));
            Ok(Facts::of_path(
                found,
                label(stated, |text| puzzle.verify_with(text, rubric, limits))?,
            ))
        };
        cases.iter().map(facts).collect()
    }

    fn identity(&self) -> u64 {
        let codes = [self.start(), self.target()].into_iter().chain(self.deadends());
        let codes = codes.flat_map(|code| code.index().to_le_bytes());
        digest(&self.wheels().slots().iter().copied().chain(codes).collect::<Vec<_>>()) as u64
    }

    fn columns<'a, Out: Write>(&self, row: Object<'a, Out>) -> Result<Object<'a, Out>, Error> {
        let code = |state| self.wheels().code(state).to_string();
        Ok(row
            .field("slots", self.wheels().slots())
            .field("start", code(self.start()))
            .field("target", code(self.target()))
            .list("deadends", self.deadends().map(code)))
    }
}
