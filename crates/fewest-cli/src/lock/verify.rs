//! `fewest lock verify`.

use fewest::lock::Reader;

use super::input::{Locks, Target};
use crate::console::{Console, Stop};
use crate::verify::Grading;

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  fewest lock verify --target 0002 --deadends 0001 --answer '0000 -> 0001 -> 0002'
  fewest lock verify cases.jsonl --answers answers.txt")]
pub(crate) struct Verify {
    #[command(flatten)]
    locks: Locks,
    #[command(flatten)]
    grading: Grading,
}

impl Verify {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        if let Some(lock) = self.locks.given(Target::Needed)? {
            return self.grading.one(console, |answer, limits| Ok(lock.verify(answer, limits)?));
        }
        let options = self.locks.read_options(Target::Needed);
        let open = |input| Reader::new(input, &options);
        self.grading.records(console, &self.locks.sources(), open, |lock, answer, limits| {
            Ok(lock.verify(answer, limits)?)
        })
    }
}
