//! Calls such as `openLock(["0201"], "0202")`, each of which is a case.

use super::{Ahead, Behind, Cases, Step};
use crate::Error;
use crate::error::quote;
use crate::input::heading::{Section, heading};
use crate::input::paste::assignment::Assignment;
use crate::input::paste::call::Call;
use crate::input::paste::case::Entry;
use crate::input::paste::lexer;

impl Cases {
    /// Takes the call of a solver on the line ahead. `None` if there is none that is a case.
    pub(super) fn call(&mut self, ahead: Ahead<'_>) -> Option<Step> {
        let call = match Call::first_in(ahead.text) {
            Ok(call) => call?,
            Err(fault) => return self.may_go_on(fault).then_some(Step::NeedMore),
        };
        // In `maze = parse_maze([..])` the call only wraps a value.
        if Assignment::all_in(call.lead).any(|found| self.case.index_of(found.name).is_some()) {
            return None;
        }
        let text = &ahead.text[..ahead.before(call.rest)];
        if !call.is_written_out() {
            let mut positional = call.arguments.iter().filter(|(keyword, _)| keyword.is_none());
            if positional.any(|&(_, value)| lexer::is_data(value)) {
                self.leave_unless_talk(text, ahead);
            }
            return None;
        }
        if !self.case.is_empty() {
            return Some(Step::Done(0));
        }
        if call.rest.trim_start_matches(')').trim_start().is_empty() && !self.exhausted {
            return Some(Step::NeedMore);
        }
        self.take_arguments(&call, text, ahead.line);
        self.behind = Behind::Text;
        Some(self.take_answer(&call, ahead))
    }

    /// Gives each value to the argument of its keyword, or else to the next one that it fits.
    fn take_arguments(&mut self, call: &Call<'_>, text: &str, line: u64) {
        self.entries.clear();
        for &(keyword, value) in &call.arguments {
            let mut later =
                self.entries.last().map_or(0, |last| last.index + 1)..self.arguments.len();
            let index = match keyword {
                Some(name) => self.case.index_of(name),
                None => later.find(|&index| (self.arguments[index].fits)(value)),
            };
            match (index, keyword) {
                (Some(index), _) => self.entries.extend(Entry::new(index, value, text)),
                (None, Some(name)) => self.case.add_strange_entry(name, value),
                (None, None) => {
                    let error = Error::new(format!("cannot tell what {} is", quote(value.raw())))
                        .with_help("write the argument's name before it, with `=`");
                    self.case.fail(line, error.at(text, line, value.raw()));
                }
            }
        }
        self.case.fill(text, line, self.entries.drain(..));
    }

    /// Moves past the call, and ends the case unless its answer stands on the line below.
    fn take_answer(&mut self, call: &Call<'_>, ahead: Ahead<'_>) -> Step {
        if let Some(expected) = call.expected() {
            self.case.output = expected.text().map(Into::into).or(Some(expected.raw().to_owned()));
            return Step::Done(ahead.through(expected.raw()));
        }
        let rest = call.rest.trim_start_matches([')', ';', '`', ' ', '\r']);
        let below = rest.strip_prefix('\n').and_then(|below| below.lines().next());
        let below = below.unwrap_or_default().trim();
        if call.lead.starts_with(">>>") && !below.is_empty() && !below.starts_with(['>', '`']) {
            self.section = Section::Output;
        } else if !matches!(heading(below), Some((Section::Output, _))) {
            return Step::Done(ahead.before(rest));
        }
        Step::Used(ahead.before(rest))
    }
}
