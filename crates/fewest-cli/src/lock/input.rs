//! How the verbs are given locks: by options, or in files.

use std::path::PathBuf;

use fewest::Error;
use fewest::input::Record;
use fewest::lock::{Format, Lock, ReadOptions, Reader};

use crate::batch::{Batch, Reads};
use crate::console::{Console, Stop};
use crate::options::{Shared, one_of};
use crate::reply::Reply;
use crate::source::Source;
use crate::status::{Ending, Tally};

#[derive(Debug, clap::Args)]
pub(crate) struct Locks {
    /// Pasted problems, JSON or CSV; `-` or none reads standard input
    #[arg(value_name = "FILE", conflicts_with_all = ["target", "deadends"])]
    files: Vec<PathBuf>,
    /// The code that opens the lock; its length is the number of wheels. `distances` needs none
    #[arg(long, value_name = "CODE")]
    target: Option<String>,
    /// Codes that cannot be entered, with commas between them
    #[arg(long, value_name = "CODES")]
    deadends: Vec<String>,
    /// The code at the start [default: all zeros]
    #[arg(long, value_name = "CODE")]
    start: Option<String>,
    /// Slots on every wheel, or on each, 2 to 36; they are marked 0-9, then a-z [default: 10]
    #[arg(long, value_name = "N[,N...]", value_delimiter = ',')]
    slots: Vec<usize>,
    /// The form of the files [default: found from their content]
    #[arg(long, value_name = "FORMAT", value_parser = one_of(Format::ALL, Format::name), ignore_case = true)]
    input_format: Option<Format>,
}

/// Whether a verb can do without a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Needed,
    Optional,
}

impl Reads for Reader<'_> {
    fn notes(&self) -> &[String] {
        self.notes()
    }
}

impl Locks {
    /// Runs `answer` on each lock.
    pub(crate) fn answer(
        &self,
        console: &mut Console,
        shared: &Shared,
        target: Target,
        answer: impl Fn(&Lock, &mut Reply<'_, '_>) -> Result<Ending, Stop> + Sync,
    ) -> Result<Tally, Stop> {
        let batch = Batch { console, shared, noun: "lock" };
        match self.given(target)? {
            Some(lock) => batch.one(None, &Record::new(1, Ok(lock)), answer),
            None => batch.records(
                &self.sources(),
                |input| Reader::new(input, &self.read_options(target)),
                answer,
            ),
        }
    }

    /// The lock that the options give, or `None` if locks are to be read.
    pub(crate) fn given(&self, target: Target) -> Result<Option<Lock>, Error> {
        // Brackets and quotes are dropped, so a list can be pasted as LeetCode writes it.
        let is_punctuation = |c: char| c.is_whitespace() || ",;[]\"'".contains(c);
        let deadends = self
            .deadends
            .iter()
            .flat_map(|list| list.split(is_punctuation))
            .filter(|code| !code.is_empty());
        let zeros = deadends.clone().next().map(|code| "0".repeat(code.chars().count()));
        let stand_in = self
            .start
            .as_ref()
            .or(zeros.as_ref())
            .filter(|_| target == Target::Optional && self.files.is_empty());
        match self.target.as_ref().or(stand_in) {
            Some(code) => {
                Lock::parse_with(deadends, code, self.start.as_deref(), &self.slots).map(Some)
            }
            None if self.deadends.is_empty() => Ok(None),
            None => Err(Error::new("--deadends needs --target")
                .with_help("add the code that opens the lock, as in --target 0202")),
        }
    }

    pub(crate) fn sources(&self) -> Vec<Source> {
        Source::all(&self.files)
    }

    pub(crate) fn read_options(&self, target: Target) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.format = self.input_format;
        options.start.clone_from(&self.start);
        options.slots.clone_from(&self.slots);
        options.target_is_optional = target == Target::Optional;
        options
    }
}
