//! The cases of a pasted input, one group after another in constant memory.

use super::case::Case;
use super::group::{Extent, Group};
use super::lexer::Lexer;
use super::object::{self, Nature};
use super::signature::{Argument, Signature};
use super::statement::{Binding, Short, Statement};
use crate::Error;
use crate::read::input::Input;
use crate::read::input::line::Line;
use crate::read::text::cursor::Cursor;
use crate::read::text::heading::Section;
use crate::read::text::literal::Value;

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

/// A point at which a group may end.
#[derive(Clone, Copy)]
struct Cut<'a>(Lexer<'a>, Extent);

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
        let text = lexer.cursor;
        let mut group = Group::new(self.signature, text);
        if let Some(name) = self.given.take() {
            group.scope.line = text.line_number();
            group.place(
                self.signature.main(),
                Binding { name, argument: None, value: Ok(Value::word(&text.rest()[..0])) },
            );
        }
        // Optional arguments and prose go with the case of their line, or else of their paragraph.
        let (mut line, mut paragraph, mut is_answered) = (None, None, false);
        let mut follows_value = false;
        while !lexer.cursor.is_done() {
            let here = Cut(*lexer, group.extent());
            if lexer.is_at_line_start() {
                line = Some(here).filter(|_| group.has_puzzle());
            }
            let Some(statement) = lexer.next()? else { continue };
            let statement = self.among_objects(statement, lexer);
            let ends_group = match &statement {
                Statement::Heading(Section::Case)
                | Statement::Holder(_)
                | Statement::Object(..)
                | Statement::Bad(_) => true,
                Statement::Assignment(bindings) => bindings
                    .iter()
                    .any(|it| (is_answered && it.argument.is_some()) || group.is_ended_by(it)),
                Statement::Bare(binding) if lexer.section != Section::Talk => {
                    match group.position(binding) {
                        [None, in_next] => in_next.is_some(),
                        _ => is_answered,
                    }
                }
                Statement::Call(arguments, _) => {
                    group.call(arguments.clone()).is_some_and(|(_, uses_scope)| !uses_scope)
                }
                _ => false,
            };
            // A number that no argument is left for would pass for a stray one in the next group.
            let surplus =
                statement.bare_word().filter(|_| ends_group && follows_value && group.has_puzzle());
            let opens_case = |word: &&str| self.signature.fits(0, Value::word(word));
            if let Some(word) = surplus.filter(|word| !opens_case(word)) {
                let bad = self.cases_of(lexer.bad(word), text, text.line_of(word));
                return Ok([group.cases(), bad].concat());
            }
            follows_value = matches!(statement, Statement::Bare(_));
            if ends_group && group.has_puzzle() {
                let is_heading = matches!(statement, Statement::Heading(_));
                let Cut(start, extent) = paragraph.filter(|_| !is_heading).or(line).unwrap_or(here);
                *lexer = start;
                group.shrink(extent);
                return Ok(group.cases());
            }
            let is_talk = lexer.section == Section::Talk;
            let line_number = || {
                if here.0.cursor.offset() == 0 {
                    text.line_number()
                } else {
                    here.0.cursor.line_number()
                }
            };
            let had_puzzle = group.has_puzzle();
            match statement {
                Statement::Break if !is_answered => {
                    paragraph = Some(Cut(*lexer, group.extent())).filter(|_| group.is_complete())
                }
                Statement::Heading(Section::Case) if here.0.section != Section::Case => {
                    group = Group::new(self.signature, text)
                }
                Statement::Output(output) => {
                    let case = group.made.last_mut().unwrap_or(&mut group.scope);
                    case.output = case
                        .output
                        .or(Some(output).filter(|output| had_puzzle && !output.is_empty()));
                    (paragraph, is_answered) =
                        (Some(Cut(*lexer, group.extent())).filter(|_| had_puzzle), had_puzzle);
                }
                Statement::Prose(prose) => {
                    group.drop_strays();
                    group.scope.prose.extend((!is_talk && !is_answered).then_some(prose));
                }
                Statement::Assignment(bindings) => {
                    group.drop_strays();
                    bindings.into_iter().for_each(|binding| group.assign(binding));
                }
                Statement::Bare(binding) if !is_talk => {
                    if group.position(&binding)[0].is_none() {
                        group.drop_strays();
                    }
                    if let [Some(index), _] = group.position(&binding) {
                        group.place(index, binding);
                    }
                }
                Statement::Edit(edit) => {
                    group.edit(edit);
                    paragraph = paragraph.filter(|cut| group.extent().has_same_edits(cut.1));
                }
                Statement::Call(arguments, output) => {
                    if let Some((case, _)) = group.call(arguments) {
                        group.made.push(Case { line: line_number(), output, ..case });
                        (line, paragraph) = (None, None);
                    }
                }
                Statement::Holder(closing) => {
                    self.open.push(closing);
                    return Ok(Vec::new());
                }
                Statement::Object(..) | Statement::Bad(_) => {
                    group.made = self.cases_of(statement, text, line_number());
                    // Looking for a pasted answer would read every line of a long file twice.
                    let mut ahead = lexer.cursor;
                    if ahead.skip_space().eat("\n") && ahead.peek() == Some('{') {
                        lexer.cursor = ahead;
                        return Ok(group.made);
                    }
                }
                _ => {}
            }
            if !had_puzzle && group.has_puzzle() {
                group.scope.line = line_number();
            }
        }
        self.end_of_text(lexer, group)
    }

    /// The cases of a group that the text ends in.
    fn end_of_text<'a>(
        &self,
        lexer: &Lexer<'a>,
        mut group: Group<'a>,
    ) -> Result<Vec<Case<'a>>, Short> {
        group.drop_strays();
        let is_written = |it: &&Binding<'a>| {
            it.argument.is_some() && it.value.is_ok() && lexer.section == Section::Case
        };
        let orphan = group.scope.bindings.iter().find(is_written).map(|binding| binding.name);
        match orphan {
            _ if lexer.has_more && (group.has_puzzle() || orphan.is_some()) => Err(Short),
            _ if group.has_puzzle() => Ok(group.cases()),
            Some(name) => Ok(vec![Case { line: group.scope.text.line_of(name), ..group.scope }]),
            None => Ok(Vec::new()),
        }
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
            return Ok(self.cases_of(Statement::Bad(unclosed()), text, line));
        }
        let (start, nature) = (lexer.cursor, object::nature(lexer.cursor, self.signature));
        let statement = match start.peek() {
            Some(opening) if nature == Nature::Holder => {
                lexer.cursor.take(1);
                self.open.push(if opening == '[' { "]" } else { "}" });
                return Ok(Vec::new());
            }
            Some('{') if is_list || nature == Nature::Case => lexer.object()?,
            _ => match super::assignment::literal(&mut lexer.cursor, lexer.has_more)? {
                Ok(_) if !is_list => return Ok(Vec::new()),
                Ok(value) if value.is_list() && self.is_reopened => {
                    Statement::Bare(Binding { name: "", argument: None, value: Ok(value) })
                }
                _ => lexer.bad(lexer.cursor.since(start)),
            },
        };
        Ok(self.cases_of(statement, text, line))
    }

    /// The cases of a statement that stands by itself.
    fn cases_of<'a>(&self, statement: Statement<'a>, text: Cursor<'a>, line: u64) -> Vec<Case<'a>> {
        let (case, mut cases) =
            (|bindings| Case::new(self.signature, text, line, bindings), Vec::with_capacity(1));
        match statement {
            Statement::Object(value, entries) => object::cases(value, case(entries), &mut cases),
            Statement::Bare(binding) => {
                cases.push(case(vec![Binding { argument: Some(self.signature.main()), ..binding }]))
            }
            Statement::Bad(error) => cases.push(Case { fault: Some(error), ..case(Vec::new()) }),
            _ => {}
        }
        cases
    }
}

fn unclosed() -> Error {
    Error::new("the list of cases is never closed")
}
