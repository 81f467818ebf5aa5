//! The options that all verbs share.

use fewest::job::Bounds;
use fewest::{Error, Limits};

use crate::flags::Flags;

/// Who the output is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Person,
    Plain,
    Json,
}

/// The style of the output and the limits of the work.
#[derive(Debug, clap::Args)]
pub(crate) struct Shared {
    /// Print the bare answer, a line per case
    #[arg(long, conflicts_with = "json", help_heading = "Output and limits")]
    plain: bool,
    /// Print a JSON object per line
    #[arg(long, help_heading = "Output and limits")]
    json: bool,
    #[command(flatten)]
    bounds: Flags<Bounds>,
}

impl Shared {
    pub(crate) fn style(&self) -> Style {
        match (self.plain, self.json) {
            (true, _) => Style::Plain,
            (_, true) => Style::Json,
            _ => Style::Person,
        }
    }

    pub(crate) fn limits(&self) -> Result<Limits, Error> {
        self.bounds.0.limits()
    }
}
