//! Cutting pasted text into statements. Whatever is none of the others is prose.

use super::assignment::{self, Sign};
use super::object::{self, Nature};
use super::output::output;
use super::signature::Signature;
use super::statement::{Binding, Change, Edit, Short, Statement, Unread};
use super::{call, code};
use crate::Error;
use crate::error::quote;
use crate::read::input::line::Line;
use crate::read::text::cursor::Cursor;
use crate::read::text::heading::{Section, heading, is_decoration};
use crate::read::text::literal::{Kind, Value, is_quote, starts_list};
use crate::read::text::margin::{is_space, trim};
use crate::read::text::scalar;

type Found<'a> = Result<Option<Statement<'a>>, Short>;

#[derive(Clone, Copy, Debug)]
pub(super) struct Lexer<'a> {
    pub(super) cursor: Cursor<'a>,
    pub(super) section: Section,
    signature: Signature,
    /// Whether the input goes on after the cursor's text.
    pub(super) has_more: bool,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(
        cursor: Cursor<'a>,
        section: Section,
        signature: Signature,
        has_more: bool,
    ) -> Self {
        Self { cursor, section, signature, has_more }
    }

    pub(super) fn is_at_line_start(&self) -> bool {
        matches!(self.cursor.behind().as_bytes().last(), None | Some(b'\n'))
    }

    /// The next statement: `None` for a stretch of text that says nothing, such as a comment.
    pub(super) fn next(&mut self) -> Found<'a> {
        if self.is_at_line_start() && !self.cursor.rest().starts_with("{\"") {
            let before = self.cursor.offset();
            let statement = self.whole_line()?;
            if statement.is_some() || self.cursor.offset() > before {
                return Ok(statement);
            }
        }
        let is_joint = |c: char| c != '\n' && (is_decoration(c) || matches!(c, ',' | ';'));
        while !self.cursor.take_while(is_joint).is_empty()
            || self.cursor.eat("\\n")
            || self.cursor.eat("- ")
        {}
        if self.cursor.is_at_line_end() || is_comment(self.cursor) {
            self.cursor.take_line();
            return Ok(None);
        }
        if scalar::starts_with_error(self.cursor.rest()) {
            let text = self.cursor.take_line();
            return Ok(Some(self.bad(text)));
        }
        let start = *self;
        // What takes no text, as a call that never closes, is prose, which always takes some.
        match self.statement()?.filter(|_| self.cursor.offset() > start.cursor.offset()) {
            None => *self = start,
            statement => return Ok(statement),
        }
        self.prose()
    }

    /// What a line can be only as a whole, or a heading.
    fn whole_line(&mut self) -> Found<'a> {
        let line = Line { number: 0, text: self.cursor.rest_of_line() };
        let text = trim(line.text);
        if let Some((section, rest)) =
            heading(line.text).filter(|&(_, rest)| !self.names_argument(text, rest))
        {
            self.cursor.take(line.text.len() - rest.len());
            self.section = section;
            match section {
                Section::Output => {
                    return output(&mut self.cursor, self.has_more)
                        .map(|output| Some(Statement::Output(output)));
                }
                Section::Talk => _ = self.cursor.take_line(),
                Section::Case => {}
            }
            return Ok(Some(Statement::Heading(section)));
        }
        let statement = if line.is_blank() {
            Some(Statement::Break)
        } else if scalar::is_null(text.trim_end_matches(',')) {
            Some(self.bad(text))
        } else if line.is_fence() || (self.section == Section::Talk && text.ends_with('.')) {
            None
        } else {
            self.cursor.attempt(code::solution);
            return if self.cursor.is_done() && self.has_more { Err(Short) } else { Ok(None) };
        };
        self.cursor.take_line();
        Ok(statement)
    }

    /// Whether a heading is an argument's name as well, as `Вход: [0, 1]` is for a maze.
    fn names_argument(&self, line: &str, rest: &str) -> bool {
        let argument = Cursor::new(line, 1).name().and_then(|name| self.signature.named(name));
        argument.is_some_and(|index| {
            Cursor::new(rest, 1).literal().is_ok_and(|it| self.signature.fits(index, it))
        })
    }

    pub(super) fn bad(&self, text: &'a str) -> Statement<'a> {
        Statement::Bad(
            self.cursor.blame(text, Error::new(format!("expected a case, found {}", quote(text)))),
        )
    }

    /// A statement that starts here. It may leave the cursor anywhere if there is none.
    fn statement(&mut self) -> Found<'a> {
        let signature = self.signature;
        if let Some(bindings) =
            self.cursor.attempt(|cursor| assignment::unpacking(cursor, signature))
        {
            return Ok(Some(Statement::Assignment(bindings)));
        }
        let start = self.cursor;
        if let Some(edit) = self.cursor.attempt(code::edit) {
            // `solution.openLock(…)` is a call.
            if !self
                .cursor
                .since(start)
                .split_once('.')
                .is_some_and(|(_, method)| call::is_solver(method))
            {
                if let Change::Other = edit.change {
                    self.skip_expression();
                }
                return Ok(Some(Statement::Edit(edit)));
            }
            self.cursor = start;
        }
        if let Some(statement) = self.named()? {
            return Ok(Some(statement));
        }
        if let Some(edit) = code::passed_on(start) {
            self.skip_expression();
            return Ok(Some(Statement::Edit(edit)));
        }
        self.bare()
    }

    /// An assignment or a call, which may stand in the middle of a sentence. It moves only if it finds one.
    fn named(&mut self) -> Found<'a> {
        let (signature, mut cursor) = (self.signature, self.cursor);
        let Some(name) = assignment::name(&mut cursor) else { return Ok(None) };
        if let Some(call) = call::call(&mut cursor, name, signature, self.has_more)? {
            self.cursor = cursor;
            return Ok(Some(call));
        }
        let argument = signature.named(name);
        let Some(sign) = assignment::sign(&mut cursor, signature, argument.is_some()) else {
            return Ok(None);
        };
        if argument.is_none() {
            let mut ahead = Self { cursor, ..*self };
            if let Some(holder) = ahead.cases()? {
                *self = ahead;
                return Ok(Some(holder));
            }
        }
        let value = assignment::value(&mut cursor, self.has_more)?;
        let is_meant = match (sign, value, argument) {
            (Sign::Equals, ..) | (_, Err(Unread::Broken(..)), Some(_)) => true,
            (_, Ok(value), Some(index)) => {
                signature.fits(index, value)
                    || !value.is_name() && !cursor.since(self.cursor).contains('\n')
                    || value.raw().starts_with(['[', '{'])
            }
            (_, value, _) => value.is_ok_and(|value| !value.is_name()),
        };
        if !is_meant {
            return Ok(None);
        }
        self.cursor = cursor;
        if let Err(Unread::Computed(_)) = value {
            self.skip_expression();
        }
        let mut words =
            code::expression(&mut cursor).split(|c: char| !c.is_alphanumeric() && c != '_');
        Ok(Some(match value {
            Err(Unread::Computed(_)) if words.any(|word| word == name) => {
                Statement::Edit(Edit { name, keys: Vec::new(), change: Change::Other })
            }
            _ => Statement::Assignment(vec![Binding { name, argument, value }]),
        }))
    }

    /// An object that is a case, or the opening of what holds cases.
    fn cases(&mut self) -> Found<'a> {
        let opening = self.cursor.skip_space().peek();
        match object::nature(self.cursor, self.signature) {
            Nature::Holder if opening == Some('[') => {
                Ok(self.cursor.eat("[").then_some(Statement::Holder("]")))
            }
            Nature::Holder => Ok(self.cursor.eat("{").then_some(Statement::Holder("}"))),
            Nature::Case if opening == Some('{') => self.object().map(Some),
            _ => Ok(None),
        }
    }

    /// The value that starts here with a brace: a case, unless it is an argument by itself.
    pub(super) fn object(&mut self) -> Result<Statement<'a>, Short> {
        let (signature, mut entries) = (self.signature, Vec::with_capacity(4));
        let value = match self
            .cursor
            .literal_with(|key, value| entries.push(object::bind(signature, key, value)))
        {
            Ok(object)
                if object.kind() == Kind::Map && !signature.fits(signature.main(), object) =>
            {
                return Ok(Statement::Object(object, entries));
            }
            Ok(value) => Ok(value),
            Err(fault) if fault.is_cut_short() && self.has_more => return Err(Short),
            Err(_) => {
                let start = self.cursor;
                if let Err(Unread::Broken(_, fault)) =
                    assignment::literal(&mut self.cursor, self.has_more)?
                {
                    return Ok(Statement::Bad(fault.error(start)));
                }
                return Ok(self.bad(self.cursor.since(start)));
            }
        };
        Ok(Statement::Bare(Binding { name: "", argument: None, value }))
    }

    /// A value without a name.
    fn bare(&mut self) -> Found<'a> {
        let rest = self.cursor.rest();
        if rest.starts_with('{')
            && trim(&rest[1..rest.floor_char_boundary(2)]).is_empty()
            && !self.opens_data()
        {
            return Ok(None);
        }
        if let Some(cases) = self.cases()? {
            return Ok(Some(cases));
        }
        let is_bracketed = starts_list(rest) && !is_label(rest);
        let value = match self.cursor.peek() {
            Some('{') => return self.object().map(Some),
            Some(first) if is_bracketed || is_quote(first) => {
                assignment::literal(&mut self.cursor, self.has_more)?
            }
            Some('(') => return Ok(self.cursor.literal().ok().and_then(|tuple| self.alone(tuple))),
            Some('0'..='9' | '.' | '-') => {
                return Ok(assignment::word(&mut self.cursor).and_then(|it| self.alone(it)));
            }
            _ => return Ok(None),
        };
        Ok(match value {
            Ok(value) if !is_bracketed => self.alone(value),
            Ok(value)
                if !assignment::ends_value(self.cursor, value) && self.alone(value).is_none() =>
            {
                self.cursor.take(self.cursor.rest_of_line().len());
                Some(Statement::Bare(Binding {
                    name: "",
                    argument: None,
                    value: Err(Unread::Computed(value.raw())),
                }))
            }
            Err(Unread::Broken(text, _)) if !is_bracketed && text.contains(is_space) => None,
            Err(Unread::Computed(_)) => None,
            value => Some(Statement::Bare(Binding { name: "", argument: None, value })),
        })
    }

    /// Whether the brace that is next opens a literal rather than a block of code.
    fn opens_data(&self) -> bool {
        let mut cursor = self.cursor;
        cursor.eat("{");
        cursor.skip_comments().name().is_none() || cursor.eat_spaced(":")
    }

    /// `value` as a statement, if only other values follow it on its line.
    fn alone(&self, value: Value<'a>) -> Option<Statement<'a>> {
        let mut after = self.cursor;
        after.take_while(|c| c != '\n' && (is_decoration(c) || matches!(c, ',' | ';')));
        let starts_value = |c: char| is_quote(c) || matches!(c, '\n' | '[' | '{' | '(' | '0'..='9');
        let is_glued = after.offset() == self.cursor.offset() && !after.is_at_line_end();
        let is_alone = after.rest().starts_with("\\n")
            || is_comment(after)
            || (!is_glued && after.peek().is_none_or(starts_value));
        is_alone.then_some(Statement::Bare(Binding { name: "", argument: None, value: Ok(value) }))
    }

    /// Passes over the rest of a statement of code, up to any call of a solver in it.
    fn skip_expression(&mut self) {
        let mut end = self.cursor;
        code::expression(&mut end);
        while self.cursor.offset() < end.offset() {
            let mut ahead = self.cursor;
            match ahead.name() {
                Some(name) if call::is_solver(name) && ahead.peek() == Some('(') => return,
                Some(_) => self.cursor = ahead,
                None => _ = self.cursor.take(ahead.peek().map_or(0, char::len_utf8)),
            }
        }
    }

    /// Takes words up to the next statement or the end of the line.
    fn prose(&mut self) -> Found<'a> {
        let start = self.cursor;
        loop {
            if self.cursor.name().is_none() {
                let length = self.cursor.peek().map_or(0, char::len_utf8);
                self.cursor.take(length);
            }
            let is_clause = self.cursor.behind().ends_with([':', ';', '{', ')']);
            self.cursor.skip_space();
            if self.cursor.is_at_line_end()
                || (is_comment(self.cursor) && self.cursor.behind().ends_with(is_space))
            {
                break;
            }
            let mut ahead = *self;
            let opens = is_clause
                && (self.cursor.rest().starts_with(['[', '{'])
                    || code::edit(&mut { self.cursor }).is_some());
            if opens || ahead.named()?.is_some() {
                break;
            }
        }
        let prose = self.cursor.since(start);
        // A word before an assignment is its type, so sizes after the name are no subscripts.
        let mut declaration = *self;
        let is_declared = !trim(prose).ends_with([':', ';', '{', ')'])
            && code::edit(&mut { self.cursor }).is_some();
        if let Some(statement) = is_declared.then(|| declaration.named()).transpose()?.flatten() {
            *self = declaration;
            return Ok(Some(statement));
        }
        Ok(Some(Statement::Prose(prose)))
    }
}

fn is_comment(cursor: Cursor<'_>) -> bool {
    let rest = cursor.rest();
    rest.starts_with("//")
        || (rest.starts_with('#')
            && !scalar::starts_with_error(rest)
            && !rest[1..].starts_with(|c: char| c.is_ascii_digit()))
}

/// Whether `text` starts with words in brackets, as `[Medium]` and a messenger's `[25.12.2026 12:01]`.
fn is_label(text: &str) -> bool {
    let mut cursor = Cursor::new(text, 1);
    let is_open = cursor.eat("[");
    let words = cursor.take_while(|c| !is_quote(c) && !matches!(c, '[' | ']' | '{' | '(' | '\n'));
    let is_worded = !words.contains(',') && Line { number: 0, text: words }.is_prose();
    is_open && cursor.eat("]") && (words.contains(':') || is_worded)
}
