//! Objects, and values that stand by themselves as in LeetCode's test box.

use super::nesting::first_object;
use super::{Ahead, Behind, Cases, Opening, Step};
use crate::input::Id;
use crate::input::heading::Section;
use crate::input::literal::{Kind, Value};
use crate::input::paste::case::Entry;
use crate::input::paste::{lexer, skip_constructor};

/// An object that goes on for this many bytes without an argument is not waited for to its end.
const LONG_OBJECT: usize = 1 << 20;

impl Cases {
    /// Takes the object or the lone value ahead. `None` if there is neither.
    pub(super) fn nameless(&mut self, ahead: Ahead<'_>) -> Option<Step> {
        let literal = skip_constructor(ahead.text);
        let bracketed = literal.starts_with("{\"") || lexer::opens_literal(literal);
        let is_object = bracketed && literal.starts_with('{');
        if is_object && !self.case.is_empty() {
            return Some(Step::Done(0));
        }
        self.entries.clear();
        let scanned =
            Value::visit_first_in(literal, &mut |key, value| self.entry(key, value, literal));
        let is_cut_short = scanned.is_err_and(|fault| self.may_go_on(fault));
        if is_object && (!is_cut_short || literal.len() > LONG_OBJECT) && self.is_wrapper(literal) {
            self.case.clear();
            return Some(self.nesting.enter(literal, ahead));
        }
        let value = match scanned {
            Ok(value) => value,
            Err(_) if !bracketed => return None,
            Err(_) if is_cut_short => return Some(Step::NeedMore),
            Err(_) if self.case.is_whole() => return Some(Step::Done(0)),
            Err(fault) => return Some(self.broken(ahead, literal, fault)),
        };
        let end = ahead.through(value.raw());
        let is_argument = || self.entries.is_empty() && (self.arguments[0].fits)(value);
        if value.kind() == Kind::Map && !is_argument() {
            self.case.fill(value.raw(), ahead.line, self.entries.drain(..));
            (self.in_passing, self.behind) = (false, Behind::Object);
            return Some(Step::Done(end));
        }
        // `k=1` scans as one word, but is an assignment.
        let is_number =
            |word: &str| word.contains(|c: char| c.is_ascii_digit()) && !word.contains('=');
        let may_be_data = bracketed || value.kind() == Kind::Quoted || is_number(value.raw());
        if may_be_data && lexer::ends_lone_value(&ahead.text[end..]) {
            return Some(self.lone_value(value, bracketed, ahead));
        }
        // A line such as `["0201"] -> "0202"` is meant for a case.
        let is_botched = bracketed
            && ahead.opens_line
            && self.section != Section::Talk
            && lexer::has_data(value.raw());
        is_botched.then(|| self.bad_record(ahead))
    }

    /// Whether `object`, whose entries have been noted, is no case but has a list of them.
    fn is_wrapper(&self, object: &str) -> bool {
        let lists_objects = |entry: &Entry| first_object(&object[entry.span.clone()]).is_some();
        self.entries.iter().all(|entry| entry.index == 0 && lists_objects(entry))
            && self.wraps_cases(object)
    }

    /// Gives `value` to the next argument that it fits. Only the first argument opens a case.
    fn lone_value(&mut self, value: Value<'_>, bracketed: bool, ahead: Ahead<'_>) -> Step {
        let count = self.arguments.len();
        let fits = |index: &usize| (self.arguments[*index].fits)(value);
        let open = match (0..count).rfind(|&index| self.case.has(index)) {
            Some(last) => last + 1..count,
            None => 0..1,
        };
        // A value that is out of place makes a case of its own, whose reader says what it lacks.
        let out_of_place = if bracketed || fits(&0) {
            Some(0)
        } else {
            let is_string_line =
                value.kind() == Kind::Quoted && ahead.opens_line && self.behind != Behind::Broken;
            (0..count).filter(|&index| is_string_line && self.arguments[index].needed).find(fits)
        };
        // In a file of lists, a line that can be no argument at all is a record gone wrong.
        let is_stray_record = ahead.opens_line
            && (self.opening, self.behind) == (Some(Opening::List), Behind::LoneValue)
            && !(0..count).any(|index| fits(&index));
        let index = match (open.into_iter().find(fits), out_of_place) {
            (Some(index), _) => index,
            (None, None) if is_stray_record => return self.bad_record(ahead),
            (None, None) => {
                if lexer::has_data(value.raw()) || lexer::is_figures(value.raw()) {
                    self.leave_unless_talk(value.raw(), ahead);
                }
                return Step::Used(ahead.through(value.raw()));
            }
            (None, Some(_)) if !self.case.is_empty() => return Step::Done(0),
            (None, Some(_)) if self.section.may_be_talk() => {
                self.leave_unless_talk(value.raw(), ahead);
                return Step::Used(ahead.through(value.raw()));
            }
            (None, Some(0)) => 0,
            (None, Some(index)) => {
                self.take(index, value, ahead);
                return Step::Done(ahead.through(value.raw()));
            }
        };
        if self.case.is_empty() {
            self.in_passing = self.section.may_be_talk();
        }
        self.behind = Behind::LoneValue;
        self.take(index, value, ahead)
    }

    /// Notes one entry of the object that `text` starts with.
    fn entry(&mut self, key: Value<'_>, value: Value<'_>, text: &str) {
        let name = key.text().unwrap_or_default();
        if let Some(index) = self.case.index_of(&name) {
            self.entries.extend(Entry::new(index, value, text));
        } else if name.eq_ignore_ascii_case("id") {
            self.case.id = Id::of(value);
        } else if name.eq_ignore_ascii_case("input") && value.kind() == Kind::Map {
            value.entries().for_each(|(key, value)| self.entry(key, value, text));
        } else {
            self.case.add_strange_entry(&name, value);
        }
    }
}
