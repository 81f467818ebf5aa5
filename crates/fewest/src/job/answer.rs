//! What every job's answer can do.

use std::fmt;
use std::io::{self, Write};

use super::ending::Ending;
use super::json::Json;
use crate::Setting;
use crate::setting::Phrase;

/// What a job found, in the two forms that programs read. The [module](super) has an example.
pub trait Answer {
    /// Whether [`plain`](Self::plain) takes many lines, so that a batch parts its answers by a blank one.
    const IS_TABLE: bool = false;

    /// How the case turned out.
    fn ending(&self) -> Ending;

    /// Writes the bare answer, in whole lines.
    fn plain(&self, out: &mut impl Write) -> io::Result<()>;

    /// Writes the answer as JSON objects, a line each.
    fn json(&self, out: &mut Json<'_, impl Write>) -> io::Result<()>;

    /// What to tell beside the answer, such as that a pasted `Output:` differs from it.
    fn note(&self) -> Option<&Note> {
        None
    }

    /// Whether the answer that came with the puzzle is right, if this job checks that.
    fn confirms(&self) -> Option<bool> {
        None
    }
}

/// A remark that changes no answer. [`Case`](super::Case) has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note(Phrase);

impl Note {
    pub(super) fn new(text: impl Into<Phrase>) -> Self {
        Self(text.into())
    }

    /// The same note, with each [`Setting`] in it as `spell` writes it.
    #[must_use]
    pub fn spelt(&self, spell: impl Fn(&Setting) -> String) -> Self {
        Self(self.0.spelt(&spell))
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.as_str())
    }
}
