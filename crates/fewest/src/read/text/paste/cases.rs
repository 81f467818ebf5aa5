//! The cases of a pasted input, one group after another in constant memory.

use super::assignment;
use super::case::Case;
use super::gather::Gathering;
use super::lexer::Lexer;
use super::object::{self, Nature};
use super::signature::{Argument, Signature};
use super::statement::{Binding, Short, Statement};
use crate::Error;
use crate::read::input::Input;
use crate::read::input::line::Line;
use crate::read::text::cursor::Cursor;
use crate::read::text::heading::Section;

/// Where a reader of pasted cases is, between two groups.
#[derive(Clone, Debug)]
pub(crate) struct Cases {
    signature: Signature,
    section: Section,
    /// The closing brackets of the lists and objects that the next case is inside.
    open: Vec<&'static str>,
    /// The objects on the lines just above. After two, or before one, a line of words is a bad record.
    objects_above: usize,
    /// Whether lists inside a list are cases, as they are after [`Cases::reopen_list`].
    is_reopened: bool,
    /// The name of the main argument of the next case, if the puzzle has read that by itself.
    given: Option<&'static str>,
}

impl Cases {
    pub(crate) fn new(arguments: &'static [Argument]) -> Self {
        let signature = Signature(arguments);
        Self {
            signature,
            section: Section::Case,
            open: Vec::new(),
            objects_above: 0,
            is_reopened: false,
            given: None,
        }
    }

    /// Goes on from the middle of a case whose main argument, called `name`, has been consumed.
    /// The case has an empty word in its place.
    pub(crate) fn after_main(&mut self, name: &'static str) {
        self.given = Some(name);
    }

    /// Goes on inside a list of puzzles that seemed to end, because one of them lacks its opening
    /// bracket.
    pub(crate) fn reopen_list(&mut self) {
        self.open.push("]");
        self.is_reopened = true;
    }

    /// Whether the lines above were objects, so that one more on a line is a case by itself.
    pub(crate) fn is_among_objects(&self) -> bool {
        self.objects_above > 1 && self.open.is_empty() && self.given.is_none()
    }

    /// Consumes the next group of statements, and hands its cases to `each`. False at the end.
    pub(crate) fn read(
        &mut self,
        input: &mut Input<'_>,
        mut each: impl FnMut(&Case<'_>),
    ) -> Result<bool, Error> {
        if input.peek()?.is_empty() && self.given.is_none() {
            let is_closed = std::mem::take(&mut self.open).is_empty();
            return if is_closed {
                Ok(false)
            } else {
                Err(unclosed().on_line(input.line_number() - 1))
            };
        }
        loop {
            let (text, before) = (Cursor::new(input.window(), input.line_number()), self.clone());
            let mut lexer = Lexer::new(text, self.section, self.signature, !input.has_ended());
            let cases =
                if self.open.is_empty() { self.group(&mut lexer) } else { self.member(&mut lexer) };
            let Ok(cases) = cases else {
                *self = before;
                input.extend()?;
                continue;
            };
            let (length, is_last) =
                (lexer.cursor.offset(), lexer.cursor.is_done() && input.is_cut());
            self.section = lexer.section;
            for mut case in cases {
                case.source = &text.rest()[..length];
                // The end of a sample cuts a long literal short, which is no fault of the text.
                if is_last && case.binding(self.signature.main()).is_none_or(|it| it.value.is_err())
                {
                    case.fault = Some(unclosed());
                }
                each(&case);
            }
            input.advance(length);
            return Ok(true);
        }
    }

    /// Takes statements until one belongs to the next case.
    fn group<'a>(&mut self, lexer: &mut Lexer<'a>) -> Result<Vec<Case<'a>>, Short> {
        if let Some(cases) = self.line_among_objects(lexer) {
            return Ok(cases);
        }
        let mut gathering = Gathering::new(self.signature, lexer.cursor, self.given.take());
        while !lexer.cursor.is_done() {
            let here = gathering.cut(lexer);
            let Some(statement) = lexer.next()? else { continue };
            let statement = self.among_objects(statement, lexer);
            if gathering.is_ended_by(&statement, lexer) {
                return Ok(gathering.end(&statement, here, lexer));
            }
            if let Statement::Holder(closing) = statement {
                self.open.push(closing);
                return Ok(Vec::new());
            }
            let stands_alone = matches!(statement, Statement::Object(..) | Statement::Bad(_));
            gathering.add(statement, here, lexer);
            // Looking for a pasted answer would read every line of a long file twice.
            let mut ahead = lexer.cursor;
            if stands_alone && ahead.skip_space().eat("\n") && ahead.peek() == Some('{') {
                lexer.cursor = ahead;
                return Ok(gathering.into_made());
            }
        }
        gathering.finish(lexer)
    }

    /// Takes a line of JSON Lines that has objects above and below it, and so is a group by itself.
    fn line_among_objects<'a>(&self, lexer: &mut Lexer<'a>) -> Option<Vec<Case<'a>>> {
        let (text, mut ahead) = (lexer.cursor, *lexer);
        (self.is_among_objects() && text.rest().starts_with("{\"")).then_some(())?;
        let statement = ahead.object().ok()?;
        let is_needed = |entry: &Binding<'_>| self.signature.is_needed(entry.argument);
        let is_case =
            matches!(&statement, Statement::Object(_, entries) if entries.iter().any(is_needed));
        (is_case && ahead.cursor.skip_space().eat("\n") && ahead.cursor.peek() == Some('{')).then(
            || {
                *lexer = ahead;
                object::standing_alone(statement, self.signature, text, text.line_number())
            },
        )
    }

    /// A line of words inside a block of objects or lists is a bad record.
    fn among_objects<'a>(
        &mut self,
        statement: Statement<'a>,
        lexer: &mut Lexer<'a>,
    ) -> Statement<'a> {
        let above = self.objects_above;
        match statement {
            Statement::Object(..) | Statement::Bad(_) => self.objects_above += 1,
            Statement::Bare(Binding { value: Ok(value), .. }) if value.is_list() => {
                self.objects_above = 1
            }
            Statement::Prose(text) if above > 0 && !(Line { number: 0, text }).is_title() => {
                let mut next = lexer.cursor;
                next.take_line();
                if above > 1 || matches!(next.skip_space().peek(), Some('{' | '[')) {
                    lexer.cursor.take(lexer.cursor.rest_of_line().len());
                    return lexer.bad(text);
                }
            }
            _ => self.objects_above = 0,
        }
        statement
    }

    /// Takes the next item or entry of a holder.
    fn member<'a>(&mut self, lexer: &mut Lexer<'a>) -> Result<Vec<Case<'a>>, Short> {
        let (text, closing) = (lexer.cursor, self.open[self.open.len() - 1]);
        lexer.cursor.skip_comments().eat(",");
        if lexer.cursor.skip_comments().is_done() {
            return Ok(Vec::new());
        }
        if lexer.cursor.eat(closing) {
            self.open.pop();
            return Ok(Vec::new());
        }
        let (line, is_list) = (lexer.cursor.line_number(), closing == "]");
        if !is_list && object::key(&mut lexer.cursor).is_none() {
            self.open.clear();
            return Ok(object::standing_alone(
                Statement::Bad(unclosed()),
                self.signature,
                text,
                line,
            ));
        }
        let (start, nature) = (lexer.cursor, object::nature(lexer.cursor, self.signature));
        let statement = match start.peek() {
            Some(opening) if nature == Nature::Holder => {
                lexer.cursor.take(1);
                self.open.push(if opening == '[' { "]" } else { "}" });
                return Ok(Vec::new());
            }
            Some('{') if is_list || nature == Nature::Case => lexer.object()?,
            _ => match assignment::literal(&mut lexer.cursor, lexer.has_more)? {
                Ok(_) if !is_list => return Ok(Vec::new()),
                Ok(value) if value.is_list() && self.is_reopened => {
                    Statement::Bare(Binding { name: "", argument: None, value: Ok(value) })
                }
                _ => lexer.bad(lexer.cursor.since(start)),
            },
        };
        Ok(object::standing_alone(statement, self.signature, text, line))
    }
}

fn unclosed() -> Error {
    Error::new("the list of cases is never closed")
}
