//! How the verbs are given locks: by options, or in an input.

use crate::input::Input;
use crate::job::options::{READING, options};
use crate::job::records::{Reads, Records};
use crate::lock::{Format, Lock, ReadOptions, Reader};
use crate::setting::phrase;
use crate::{Error, Setting};

options! {
    /// The options that all verbs on locks have.
    pub struct Locks {
        /// The code that opens the lock; its length is the number of wheels. `distances` needs none.
        target: Option<String> = "target".of("CODE"),
        /// Codes that cannot be entered, with commas between them.
        deadends: Vec<String> = "deadends".of("CODES"),
        /// The code at the start.
        start: Option<String> = "start".of("CODE").default("all zeros"),
        /// Slots on every wheel, or on each, 2 to 36; they are marked 0-9, then a-z.
        slots: Vec<usize> = "slots".list_of("N[,N...]").default("10"),
        /// The form of the input.
        format: Option<Format> = "input-format".of("FORMAT").among(Format::ALL, Format::name)
            .default("found from its content").under(READING),
    }
}

/// Whether a verb can do without a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Target {
    Needed,
    Optional,
}

impl Locks {
    /// The lock that the options give, or `None` if locks are to be read.
    pub(super) fn given(&self, target: Target) -> Result<Option<Lock>, Error> {
        // Brackets and quotes are dropped, so a list can be pasted as LeetCode writes it.
        let is_punctuation = |c: char| c.is_whitespace() || ",;[]\"'".contains(c);
        let deadends = self.deadends.iter().flat_map(|list| list.split(is_punctuation));
        let deadends = deadends.filter(|code| !code.is_empty());
        let zeros = deadends.clone().next().map(|code| "0".repeat(code.chars().count()));
        let stand_in = self.start.as_ref().or(zeros.as_ref());
        match self.target.as_ref().or(stand_in.filter(|_| target == Target::Optional)) {
            Some(code) => {
                Lock::parse_with(deadends, code, self.start.as_deref(), &self.slots).map(Some)
            }
            None if self.deadends.is_empty() => Ok(None),
            None => {
                let (deadends, target) = (Setting::named("deadends"), Setting::named("target"));
                let help =
                    phrase!["add the code that opens the lock, as in ", target.clone().to("0202")];
                Err(Error::saying(phrase![deadends, " needs ", target]).advising(help))
            }
        }
    }

    pub(super) fn read<'a>(
        &self,
        input: Input<'a>,
        target: Target,
    ) -> Result<Records<'a, Lock>, Error> {
        let own = [("target", self.target.is_some()), ("deadends", !self.deadends.is_empty())];
        if let Some((name, _)) = own.into_iter().find(|&(_, is_given)| is_given) {
            let message = phrase![Setting::named(name), " cannot be used with an input to read"];
            return Err(Error::saying(message).with_help("give the lock in one way or the other"));
        }
        let mut options = ReadOptions { format: self.format, ..ReadOptions::default() };
        options.start.clone_from(&self.start);
        options.slots.clone_from(&self.slots);
        options.target_is_optional = target == Target::Optional;
        Reader::new(input, &options).map(Records::new)
    }
}

impl Reads<Lock> for Reader<'_> {
    fn notes(&self) -> &[String] {
        self.notes()
    }
}
