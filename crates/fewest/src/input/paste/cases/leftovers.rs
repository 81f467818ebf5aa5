//! Text that no case takes. Prose is passed over, but what looks like data is always reported.
//!
//! It is an error where a case should stand, so that later answers keep their places. Elsewhere it
//! may be a helper table in someone's code, and gets a note.

use super::{Ahead, Behind, Cases, Opening, Step};
use crate::Error;
use crate::error::quote;
use crate::input::Input;
use crate::input::heading::{self, Section};
use crate::input::literal::Value;
use crate::input::paste::lexer;
const MAX_NOTES: usize = 20;

/// What follows a name when code changes its value.
const CHANGES: [&str; 7] = ["+=", "|=", ".append(", ".add(", ".extend(", ".remove(", ".push"];

/// Text that looks like data and was not taken.
#[derive(Debug)]
pub(super) struct Leftover {
    line: u64,
    quoted: String,
}

impl Cases {
    /// Passes over the rest of the line, in which nothing can be read.
    pub(super) fn prose(&mut self, ahead: Ahead<'_>) -> Step {
        let line = ahead.first_line();
        if self.stands_among_records(ahead) {
            return self.bad_record(ahead);
        }
        let stands_alone = ahead.opens_line || self.section == Section::Input;
        // A file that opens with a list has no prose to speak of.
        let is_among_lists = self.opening == Some(Opening::List) && ahead.opens_line;
        if lexer::has_data(line)
            || (is_among_lists && !heading::is_title(line))
            || (stands_alone && lexer::is_figures(line))
            || (ahead.opens_line && self.changes_argument(line))
        {
            self.leave_unless_talk(line, ahead);
        }
        self.behind = Behind::Text;
        ahead.skip_line()
    }

    /// Remembers that `data`, which starts on the line ahead, was not taken.
    pub(super) fn leave(&mut self, data: &str, ahead: Ahead<'_>) {
        let is_new_line = self.leftovers.last().is_none_or(|last| last.line != ahead.line);
        if is_new_line && self.leftovers.len() < MAX_NOTES {
            self.leftovers.push(Leftover { line: ahead.line, quoted: quote(data.trim()) });
        }
    }

    /// As [`Cases::leave`], except in an explanation, which is expected to quote data.
    pub(super) fn leave_unless_talk(&mut self, data: &str, ahead: Ahead<'_>) {
        if self.section != Section::Talk {
            self.leave(data, ahead);
        }
    }

    /// Notes the leftovers. If they are all that an `Input:` or an `Output:` has, they are a bad case.
    pub(super) fn report_leftovers(&mut self, input: &mut Input<'_>) {
        let Some(first) = self.leftovers.first() else { return };
        if self.case.is_empty() && (self.section == Section::Input || self.case.output.is_some()) {
            self.case.start_on(first.line);
            self.case.fail(first.line, self.case.lack());
            self.leftovers.clear();
        }
        for Leftover { line, quoted } in self.leftovers.drain(..) {
            input.note(format!("{quoted} on line {line} is in no case, and was ignored"));
        }
    }

    /// Makes an error of the line ahead or, in a list of objects, of the item ahead.
    pub(super) fn bad_record(&mut self, ahead: Ahead<'_>) -> Step {
        if !self.case.is_empty() {
            return Step::Done(0);
        }
        let is_item = |&item: &Value<'_>| {
            self.nesting.is_in_list() && lexer::after(item, ahead.text).starts_with([',', ']'])
        };
        let item = Value::first_in(ahead.text).ok().filter(is_item);
        let found = item.map_or_else(|| ahead.first_line(), Value::raw);
        let expected = match self.opening {
            Some(Opening::List) => "a list",
            Some(Opening::Object) => "a JSON object",
            _ => "a case",
        };
        let error = Error::new(format!("expected {expected}, found {}", quote(found)));
        self.case.fail(ahead.line, error.at(found, ahead.line, found));
        Step::Done(found.len())
    }

    /// Whether a line of prose stands right between two objects or lists, and is not a title.
    fn stands_among_records(&self, ahead: Ahead<'_>) -> bool {
        let follows_record = self.behind == Behind::Object
            || (self.behind == Behind::LoneValue && self.opening == Some(Opening::List));
        let (line, below) = ahead.text.split_once('\n').unwrap_or_default();
        ahead.opens_line
            && follows_record
            && (self.case.is_empty() || self.case.is_whole())
            && below.starts_with(['{', '['])
            && !heading::is_title(line)
    }

    /// Whether `line` is code such as `deadends.append("0001")` or `grid[0][1] = 1`.
    fn changes_argument(&self, line: &str) -> bool {
        let (name, rest) = lexer::split_name(line);
        let rest = rest.trim_start_matches(|c: char| c.is_ascii_digit() || "[], ".contains(c));
        let assigns = rest.starts_with('=') && !rest.starts_with("==");
        self.case.index_of(name).is_some_and(|index| self.case.has(index))
            && (assigns || CHANGES.iter().any(|change| rest.starts_with(change)))
    }
}
