//! Where one group of statements ends and the next begins.
//!
//! A group ends at a heading, at a case that stands by itself, or where an argument is given again.
//! Optional arguments and prose go with the case of their line, or else of their paragraph.

use super::case::Case;
use super::group::{Extent, Group};
use super::lexer::Lexer;
use super::object;
use super::signature::Signature;
use super::statement::{Binding, Short, Statement};
use crate::read::text::cursor::Cursor;
use crate::read::text::heading::Section;
use crate::read::text::literal::Value;

/// A point at which a group may end.
#[derive(Clone, Copy)]
pub(super) struct Cut<'a>(Lexer<'a>, Extent);

/// A group that is taking statements.
pub(super) struct Gathering<'a> {
    group: Group<'a>,
    /// The starts of the current line and paragraph, where the group could end before them.
    line: Option<Cut<'a>>,
    paragraph: Option<Cut<'a>>,
    is_answered: bool,
    follows_value: bool,
    /// How far lines have been counted, and the number of the line there.
    counted: (Cursor<'a>, u64),
}

impl<'a> Gathering<'a> {
    /// A group that starts at `text`. Its main argument may be `given` already, under that name.
    pub(super) fn new(signature: Signature, text: Cursor<'a>, given: Option<&'static str>) -> Self {
        let mut group = Group::new(signature, text);
        let first_line = text.line_number();
        if let Some(name) = given {
            let value = Ok(Value::word(&text.rest()[..0]));
            group.scope.line = first_line;
            group.place(signature.main(), Binding { name, argument: None, value });
        }
        Self {
            group,
            line: None,
            paragraph: None,
            is_answered: false,
            follows_value: false,
            counted: (text, first_line),
        }
    }

    /// The point before the statement that `lexer` reads next.
    pub(super) fn cut(&mut self, lexer: &Lexer<'a>) -> Cut<'a> {
        let here = Cut(*lexer, self.group.extent());
        if lexer.is_at_line_start() {
            self.line = Some(here).filter(|_| self.group.has_puzzle());
        }
        here
    }

    /// Whether `statement`, which `lexer` has just read, belongs to the next case.
    pub(super) fn is_ended_by(&self, statement: &Statement<'a>, lexer: &Lexer<'a>) -> bool {
        let group = &self.group;
        let starts_another =
            |it: &Binding<'a>| (self.is_answered && it.argument.is_some()) || group.is_ended_by(it);
        group.has_puzzle()
            && match statement {
                Statement::Heading(section) => *section == Section::Case,
                Statement::Holder(_) | Statement::Object(..) | Statement::Bad(_) => true,
                Statement::Assignment(bindings) => bindings.iter().any(starts_another),
                Statement::Bare(binding) if lexer.section != Section::Talk => {
                    match group.position(binding) {
                        [None, in_next] => in_next.is_some(),
                        _ => self.is_answered,
                    }
                }
                Statement::Call(arguments, _) => {
                    group.call(arguments.clone()).is_some_and(|(_, uses_scope)| !uses_scope)
                }
                _ => false,
            }
    }

    /// The cases of the group, which `statement` has ended. `lexer` goes back to where the next starts.
    pub(super) fn end(
        mut self,
        statement: &Statement<'a>,
        here: Cut<'a>,
        lexer: &mut Lexer<'a>,
    ) -> Vec<Case<'a>> {
        let Case { signature, text, .. } = self.group.scope;
        // A number that no argument is left for would pass for a stray one in the next group.
        let is_surplus = |word: &&str| self.follows_value && !signature.fits(0, Value::word(word));
        if let Some(word) = statement.bare_word().filter(is_surplus) {
            let bad = object::standing_alone(lexer.bad(word), signature, text, text.line_of(word));
            return [self.group.cases(), bad].concat();
        }
        let paragraph = self.paragraph.filter(|_| !matches!(statement, Statement::Heading(_)));
        let Cut(start, extent) = paragraph.or(self.line).unwrap_or(here);
        *lexer = start;
        self.group.shrink(extent);
        self.group.cases()
    }

    /// Adds `statement`, which runs from `here` to `lexer`.
    pub(super) fn add(
        &mut self,
        statement: Statement<'a>,
        Cut(here, _): Cut<'a>,
        lexer: &Lexer<'a>,
    ) {
        let Case { signature, text, .. } = self.group.scope;
        let (had_puzzle, is_talk) = (self.group.has_puzzle(), lexer.section == Section::Talk);
        let passed = here.cursor.since(self.counted.0).as_bytes();
        let line = self.counted.1 + memchr::memchr_iter(b'\n', passed).count() as u64;
        (self.counted, self.follows_value) =
            ((here.cursor, line), matches!(statement, Statement::Bare(_)));
        let group = &mut self.group;
        let after = Cut(*lexer, group.extent());
        match statement {
            Statement::Break if !self.is_answered => {
                self.paragraph = Some(after).filter(|_| group.is_complete())
            }
            // What talk gave without a puzzle is not for the next example.
            Statement::Heading(Section::Case) if here.section != Section::Case => {
                *group = Group::new(signature, text)
            }
            Statement::Output(output) if had_puzzle => {
                let case = group.made.last_mut().unwrap_or(&mut group.scope);
                case.output = case.output.or(Some(output).filter(|output| !output.is_empty()));
                (self.paragraph, self.is_answered) = (Some(after), true);
            }
            Statement::Prose(prose) => {
                group.drop_strays();
                group.scope.prose.extend((!is_talk && !self.is_answered).then_some(prose));
            }
            Statement::Assignment(bindings) => {
                group.drop_strays();
                bindings.into_iter().for_each(|binding| group.assign(binding));
            }
            Statement::Bare(binding) if !is_talk => group.add_by_position(binding),
            Statement::Edit(edit) => {
                group.edit(edit);
                self.paragraph = self.paragraph.filter(|cut| group.extent().has_same_edits(cut.1));
            }
            Statement::Call(arguments, output) => {
                if let Some((case, _)) = group.call(arguments) {
                    group.made.push(Case { line, output, ..case });
                    (self.line, self.paragraph) = (None, None);
                }
            }
            Statement::Object(..) | Statement::Bad(_) => {
                group.made = object::standing_alone(statement, signature, text, line)
            }
            _ => {}
        }
        if !had_puzzle {
            group.scope.line = line;
        }
    }

    /// The cases that calls and objects have made.
    pub(super) fn into_made(self) -> Vec<Case<'a>> {
        self.group.made
    }

    /// The cases of a group that the text ends in. Optional arguments alone are a bad one.
    pub(super) fn finish(self, lexer: &Lexer<'a>) -> Result<Vec<Case<'a>>, Short> {
        let mut group = self.group;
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
}
