//! Objects, and values that stand by themselves as in LeetCode's test box.

use super::{Ahead, Behind, Cases, Opening, Step};
use crate::Error;
use crate::error::span_of;
use crate::input::Id;
use crate::input::literal::{Kind, Value};
use crate::input::paste::lexer::{self, Heading};

impl Cases {
    /// Takes the object or the lone value ahead. `None` if there is neither.
    pub(super) fn nameless(&mut self, ahead: Ahead<'_>) -> Option<Step> {
        let literal = lexer::skip_constructor(ahead.text);
        let bracketed = literal.starts_with("{\"") || lexer::opens_literal(literal);
        if literal.starts_with('{') && bracketed && !self.case.is_empty() {
            return Some(Step::Done(0));
        }
        self.entries.clear();
        let scanned =
            Value::visit_first_in(literal, &mut |key, value| self.entry(key, value, literal));
        let value = match scanned {
            Ok(value) => value,
            Err(_) if !bracketed => return None,
            Err(fault) if fault.is_cut_short() && !self.exhausted => return Some(Step::NeedMore),
            Err(_) if self.case.is_whole() => return Some(Step::Done(0)),
            Err(fault) => return Some(self.broken(ahead, literal, fault)),
        };
        let end = ahead.through(value.raw());
        let is_argument = || self.entries.is_empty() && (self.arguments[0].fits)(value);
        if value.kind() == Kind::Map && !is_argument() {
            self.object(value, ahead.line);
            return Some(Step::Done(end));
        }
        let is_data = bracketed
            || value.kind() == Kind::Quoted
            || value.raw().contains(|c: char| c.is_ascii_digit());
        (is_data && lexer::ends_lone_value(&ahead.text[end..]))
            .then(|| self.lone_value(value, bracketed, ahead))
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
            (None, None) => return Step::Used(ahead.through(value.raw())),
            (None, Some(_)) if !self.case.is_empty() => return Step::Done(0),
            (None, Some(_)) if self.section == Some(Heading::Prose) => {
                return Step::Used(ahead.through(value.raw()));
            }
            (None, Some(0)) => 0,
            (None, Some(index)) => {
                self.take(index, value, ahead);
                return Step::Done(ahead.through(value.raw()));
            }
        };
        if self.case.is_empty() {
            self.in_passing = self.section == Some(Heading::Prose);
        }
        self.behind = Behind::LoneValue;
        self.take(index, value, ahead)
    }

    /// Notes one entry of the object that `text` starts with.
    fn entry(&mut self, key: Value<'_>, value: Value<'_>, text: &str) {
        let name = key.text().unwrap_or_default();
        if let Some(index) = self.case.index_of(&name) {
            self.entries.extend(span_of(value.raw(), text).map(|span| (index, span, value.kind())));
        } else if name.eq_ignore_ascii_case("id") {
            self.case.id = Id::of(value);
        } else if name.eq_ignore_ascii_case("input") && value.kind() == Kind::Map {
            value.entries().for_each(|(key, value)| self.entry(key, value, text));
        } else {
            self.case.add_stranger(&name);
        }
    }

    /// Makes the case of `object`, whose entries have been noted.
    fn object(&mut self, object: Value<'_>, line: u64) {
        let (case, text) = (&mut self.case, object.raw());
        case.keep(text, line);
        (self.in_passing, self.behind) = (false, Behind::Object);
        for (index, span, kind) in self.entries.drain(..) {
            if case.get(index).is_some_and(|earlier| earlier.raw() != &text[span.clone()]) {
                let name = self.arguments[index].names[0];
                let error = Error::new(format!("this case gives `{name}` twice"));
                case.fault = Some(error.within(text, line, span.clone()));
            }
            case.set(index, span, kind);
        }
        if case.is_empty() {
            case.fault = case.need(case.missing().unwrap_or(0)).err();
        }
    }
}
