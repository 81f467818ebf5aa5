//! The options that all verbs share.

use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use fewest::Limits;

const MAX_THREADS: i64 = 1024;

/// Who the output is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Person,
    Plain,
    Json,
}

/// The style of the output and the limits of the work.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Output and limits")]
pub(crate) struct Shared {
    /// Print the bare answer, a line per case
    #[arg(long, conflicts_with = "json")]
    plain: bool,
    /// Print a JSON object per line
    #[arg(long)]
    json: bool,
    /// Threads to use; the output does not depend on it [default: one per core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(0..=MAX_THREADS))]
    threads: Option<u16>,
    /// Give up on a case (exit 3) rather than reach more than N states
    #[arg(long, value_name = "N")]
    max_states: Option<u64>,
    /// Give up on a case (exit 3) after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    timeout: Option<Duration>,
}

impl Shared {
    pub(crate) fn style(&self) -> Style {
        match (self.plain, self.json) {
            (true, _) => Style::Plain,
            (_, true) => Style::Json,
            _ => Style::Person,
        }
    }

    pub(crate) fn limits(&self) -> Limits {
        let mut limits = Limits::new().threads(self.threads.unwrap_or(0).into());
        if let Some(states) = self.max_states {
            limits = limits.max_states(states);
        }
        if let Some(timeout) = self.timeout {
            limits = limits.timeout(timeout);
        }
        limits
    }
}

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 10 or 0.5")
}

/// A parser for one of the library's named choices, which `--help` and completions then list.
pub(crate) fn one_of<Choice>(
    all: &[Choice],
    name: fn(Choice) -> &'static str,
) -> impl TypedValueParser<Value = Choice> + use<Choice>
where
    Choice: FromStr<Err = fewest::Error> + Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(|name| name.parse())
}
