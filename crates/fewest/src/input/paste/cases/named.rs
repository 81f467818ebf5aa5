//! Assignments such as `target = "0202"`, and which case each belongs to.

use super::{Ahead, Behind, Cases, Step};
use crate::Error;
use crate::input::Id;
use crate::input::literal::{Kind, Value};
use crate::input::paste::lexer::{self, Assignment, Heading};

/// Lines of a paragraph that are searched for an argument that comes again.
const PARAGRAPH: usize = 8;

impl Cases {
    /// Takes `assignment`, the first one on the line ahead.
    pub(super) fn named(&mut self, assignment: Assignment<'_>, ahead: Ahead<'_>) -> Step {
        let is_fresh = ahead.opens_line && assignment.leads;
        if is_fresh && self.opens_next_case(ahead.text) {
            return Step::Done(0);
        }
        let index = self.argument_named(assignment.name);
        let is_repeat = index.is_some_and(|index| self.case.has(index));
        let mut value = assignment.value();
        let listed = index.and_then(|index| self.loose_list(index, assignment, value));
        if let Some(list) = listed {
            // "Each wheel has 10 slots: '0', '1', ..." is a sentence.
            if !assignment.leads && !assignment.has_equals {
                return Step::Used(ahead.through(list.raw()));
            }
            value = Some(Ok(list));
        }
        self.behind = Behind::Text;
        match (value, index) {
            (None, _) if assignment.is_cut_short() && !self.exhausted => Step::NeedMore,
            (Some(Ok(value)), Some(index))
                if !assignment.leads && self.case.get(index) == Some(value) =>
            {
                Step::Used(ahead.through(value.raw()))
            }
            (Some(_), _) if is_repeat => Step::Done(0),
            (Some(Ok(value)), Some(index)) => {
                self.in_passing = !is_fresh
                    && self.section == Some(Heading::Prose)
                    && (self.case.is_empty() || self.in_passing);
                self.argument(index, value, ahead)
            }
            (Some(Ok(value)), None) => self.other_name(assignment, value, ahead),
            (Some(Err((literal, fault))), _) if index.is_some() || fault.is_cut_short() => {
                self.broken(ahead, literal, fault)
            }
            (None | Some(Err(_)), _) => {
                if assignment.has_equals && index.is_none() {
                    self.behind = Behind::OtherName;
                }
                Step::Used(ahead.text.len() - assignment.rest.len())
            }
        }
    }

    /// Whether the line that `text` starts with opens a new case.
    ///
    /// It does if it repeats an argument anywhere, as `start = .., deadends = ..` may. After a whole
    /// case and a blank line, so does a paragraph of assignments.
    fn opens_next_case(&self, text: &str) -> bool {
        if self.case.is_empty() {
            return false;
        }
        if self.in_passing && !self.case.has(0) {
            return true;
        }
        let is_repeat = |assignment: Assignment<'_>| {
            self.argument_named(assignment.name).is_some_and(|index| self.case.has(index))
                && assignment.value().is_some()
        };
        let opens_paragraph = self.behind == Behind::BlankLine && self.case.is_whole();
        let (mut rest, lines) = (text, if opens_paragraph { PARAGRAPH } else { 1 });
        for _ in 0..lines {
            if !lexer::assignment(rest).is_some_and(|first| first.leads) {
                break;
            }
            if lexer::outer_assignments(rest).any(is_repeat) {
                return true;
            }
            rest = rest.split_once('\n').map_or("", |(_, below)| below);
        }
        false
    }

    /// The argument called `name`, or that with a number, as in `board2`.
    fn argument_named(&self, name: &str) -> Option<usize> {
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches('_');
        self.case.index_of(name).or_else(|| self.case.index_of(stem).filter(|_| stem.len() > 1))
    }

    /// The whole of a list without brackets, if `value` is only the start of one.
    fn loose_list<'a, Failure>(
        &self,
        index: usize,
        assignment: Assignment<'a>,
        value: Option<Result<Value<'a>, Failure>>,
    ) -> Option<Value<'a>> {
        let read = match value {
            Some(Ok(value)) if value.is_scalar() => value.raw().len(),
            Some(_) => return None,
            None => 0,
        };
        let argument = self.arguments[index];
        let may_wrap = argument.needed && (argument.fits)(Value::known("[]", Kind::List));
        let list = lexer::loose_list(assignment.rest, may_wrap);
        (list.len() > read).then(|| Value::known(list, Kind::Word))
    }

    fn argument(&mut self, index: usize, value: Value<'_>, ahead: Ahead<'_>) -> Step {
        let step = self.take(index, value, ahead);
        let after = &ahead.text[ahead.through(value.raw())..];
        if value.kind() != Kind::Word && lexer::continues_expression(after) {
            let error = Error::new("this value is part of an expression, which is not worked out")
                .with_help("write the value out in full");
            self.case.fault = Some(self.case.blame_argument(index, error));
        }
        step
    }

    /// Keeps an id. Any other name is remembered, in case it is a slip for an argument's.
    fn other_name(
        &mut self,
        assignment: Assignment<'_>,
        value: Value<'_>,
        ahead: Ahead<'_>,
    ) -> Step {
        if assignment.name.eq_ignore_ascii_case("id") {
            if self.case.id.is_some() {
                return Step::Done(0);
            }
            self.case.id = Id::of(value);
            return Step::Used(ahead.through(value.raw()));
        }
        self.case.add_stranger(assignment.name);
        if value.kind() == Kind::Word {
            return Step::Used(ahead.text.len() - assignment.rest.len());
        }
        self.has_other_list |= !value.is_scalar();
        self.case.start_on(ahead.line);
        Step::Used(ahead.through(value.raw()))
    }
}
