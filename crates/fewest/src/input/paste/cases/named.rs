//! Assignments such as `target = "0202"`, and which case each belongs to.

use super::{Ahead, Behind, Cases, Step};
use crate::Error;
use crate::input::heading::Section;
use crate::input::literal::{Kind, Value};
use crate::input::paste::assignment::{Assignment, Scanned, before_assignment};
use crate::input::paste::lexer;
use crate::input::{Id, nearest};

/// Lines of a paragraph that are searched for an argument that comes again.
const PARAGRAPH: usize = 8;

impl Cases {
    /// Takes `assignment`, the first one on the line ahead.
    pub(super) fn named(&mut self, assignment: Assignment<'_>, ahead: Ahead<'_>) -> Step {
        let rest = assignment.rest.trim_start();
        let index = self.argument_named(assignment.name);
        if self.names_cases(assignment.name, rest) || (index.is_none() && self.is_case(rest)) {
            self.behind = Behind::Text;
            return Step::Used(ahead.before(assignment.rest));
        }
        let is_fresh = ahead.opens_line && assignment.leads;
        if is_fresh && self.opens_next_case(ahead.text) {
            return Step::Done(0);
        }
        if is_fresh && index.is_none() && self.is_misnamed_case(ahead.text) {
            return self.misnamed_case(ahead);
        }
        let lead = &ahead.text[..ahead.through(assignment.name)];
        if lexer::has_data(lead) {
            self.leave_unless_talk(lead, ahead);
        }
        let mut value = assignment.value();
        if let Some(list) = index.and_then(|index| self.loose_list(index, assignment, value)) {
            // "Each wheel has 10 slots: '0', '1', ..." is a sentence.
            if !assignment.leads && !assignment.has_equals {
                return Step::Used(ahead.through(list.raw()));
            }
            value = Some(Ok(list));
        }
        self.behind = Behind::Text;
        match (value, index.or_else(|| self.argument_misspelt(assignment, value))) {
            (None, _) if assignment.is_cut_short() && !self.exhausted => Step::NeedMore,
            (None, index) => self.no_value(assignment, index, ahead),
            // Talk may restate what the case already says.
            (Some(Ok(value)), Some(index))
                if !assignment.leads && self.case.get(index) == Some(value) =>
            {
                Step::Used(ahead.through(value.raw()))
            }
            (Some(_), Some(index)) if self.case.has(index) => Step::Done(0),
            (Some(Ok(value)), Some(index)) => {
                let goes_on_talking = self.case.is_empty() || self.in_passing;
                self.in_passing = !is_fresh && self.section.may_be_talk() && goes_on_talking;
                self.argument(assignment.name, index, value, ahead)
            }
            (Some(Ok(value)), None) => self.other_name(assignment, value, ahead),
            (Some(Err((literal, fault))), index) if index.is_some() || fault.is_cut_short() => {
                self.broken(ahead, literal, fault)
            }
            (Some(Err(_)), _) => self.no_value(assignment, None, ahead),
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
            if !Assignment::first_in(rest).is_some_and(|first| first.leads) {
                break;
            }
            if Assignment::all_in(rest).any(is_repeat) {
                return true;
            }
            rest = rest.split_once('\n').map_or("", |(_, below)| below);
        }
        false
    }

    /// The argument called `name`, or that with a number, as in `board2`.
    pub(super) fn argument_named(&self, name: &str) -> Option<usize> {
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches('_');
        self.case.index_of(name).or_else(|| self.case.index_of(stem).filter(|_| stem.len() > 1))
    }

    /// The argument that `assignment` has a slip for, if the case would be lost without its `value`.
    fn argument_misspelt(
        &self,
        assignment: Assignment<'_>,
        value: Option<Scanned<'_>>,
    ) -> Option<usize> {
        let value = value?.ok().filter(|_| assignment.leads)?;
        let is_slip_for = |name: &&str| nearest(name, [assignment.name]).is_some();
        self.arguments.iter().enumerate().position(|(index, argument)| {
            let is_substance = if index == 0 || argument.needed {
                value.is_list() || lexer::is_data(value)
            } else {
                !value.is_scalar() && lexer::has_data(value.raw())
            };
            // The other names of the later arguments are short words, which many names are near.
            let names = if index == 0 { argument.names } else { &argument.names[..1] };
            is_substance && names.iter().any(is_slip_for)
        })
    }

    /// Whether `text` starts with a line such as `dead = ["0201"], goal = "0202"`: data for several
    /// names, none of them known. Code has no such statement, so it is meant for a case.
    fn is_misnamed_case(&self, text: &str) -> bool {
        let mut all = Assignment::all_in(text);
        let is_data = |value: Value<'_>| value.is_list() || lexer::is_data(value);
        (self.case.is_empty() || self.case.is_whole())
            && all.clone().filter(|found| found.has_equals && found.leads).count() > 1
            && all.clone().all(|found| self.argument_named(found.name).is_none())
            && all.any(|found| matches!(found.value(), Some(Ok(value)) if is_data(value)))
    }

    fn misnamed_case(&mut self, ahead: Ahead<'_>) -> Step {
        if !self.case.is_empty() {
            return Step::Done(0);
        }
        Assignment::all_in(ahead.text).for_each(|found| self.case.add_stranger(found.name));
        self.case.start_on(ahead.line);
        self.case.fail(ahead.line, self.case.lack());
        Step::Done(ahead.first_line().len())
    }

    /// The whole of a list without brackets, if `value` is only the start of one.
    fn loose_list<'a>(
        &self,
        index: usize,
        assignment: Assignment<'a>,
        value: Option<Scanned<'a>>,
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

    /// Gives `value` to the argument at `index`, for which `name` may be a slip.
    fn argument(&mut self, name: &str, index: usize, value: Value<'_>, ahead: Ahead<'_>) -> Step {
        let step = self.take(index, value, ahead);
        let rest = lexer::after(value, ahead.text);
        if self.argument_named(name).is_none() {
            self.case.fail(ahead.line, self.case.lack_of(index, Some(name)));
        } else if value.kind() != Kind::Word && lexer::continues_expression(rest) {
            let error = Error::new("this value is part of an expression, which is not worked out")
                .with_help("write the value out in full");
            let assignment = &ahead.text[..ahead.before(rest)];
            self.case.fail(ahead.line, error.at(assignment, ahead.line, value.raw()));
        } else if value.is_scalar() && index == 0 {
            let tail = before_assignment(rest);
            if lexer::has_code_like(value.raw(), tail) {
                self.leave(tail.trim_start_matches([',', ' ']), ahead);
            }
        }
        step
    }

    /// Moves past a name and its sign, which prose or code follows.
    fn no_value(
        &mut self,
        assignment: Assignment<'_>,
        index: Option<usize>,
        ahead: Ahead<'_>,
    ) -> Step {
        // `start: abcd` may be prose or a code, but `Puzzle: easy` is a title.
        let (word, rest) = lexer::split_name(assignment.rest.trim_start_matches(' '));
        let is_lone_word = !word.is_empty() && rest.starts_with(['\r', '\n', ',']);
        match index {
            None if assignment.has_equals => self.behind = Behind::OtherName,
            Some(1..) if assignment.leads && is_lone_word => {
                self.leave_unless_talk(&ahead.text[..ahead.before(rest)], ahead);
            }
            _ => {}
        }
        Step::Used(ahead.before(assignment.rest))
    }

    /// Keeps an id. Any other name is remembered, for the error if the case turns out to lack one.
    fn other_name(
        &mut self,
        assignment: Assignment<'_>,
        value: Value<'_>,
        ahead: Ahead<'_>,
    ) -> Step {
        let end = ahead.through(value.raw());
        if assignment.name.eq_ignore_ascii_case("id") {
            if self.case.id.is_some() {
                return Step::Done(0);
            }
            self.case.id = Id::of(value);
            return Step::Used(end);
        }
        self.case.add_stranger(assignment.name);
        self.case.start_on(ahead.line);
        let is_talk = self.section == Section::Talk && !(ahead.opens_line && assignment.leads);
        // A slip in a case gets a better note, which has the right spelling.
        let is_slip = |(slip, _)| slip == assignment.name && !self.case.is_empty();
        if lexer::is_data(value) && !is_talk && !self.case.harmless_slip().is_some_and(is_slip) {
            self.leave(&ahead.text[..end], ahead);
        }
        if value.kind() != Kind::Word || ahead.text[..end].contains('\n') {
            return Step::Used(end);
        }
        // Bare words may run on into prose that has more in it.
        self.behind = Behind::OtherName;
        Step::Used(ahead.before(assignment.rest))
    }
}
