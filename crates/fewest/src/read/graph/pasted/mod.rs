//! Graphs in JSON, Python and pasted problems. An input may hold several.

mod case;
mod shapes;
mod sink;

use self::shapes::{Hint, Shapes};
use super::draft::Draft;
use super::way::Told;
use super::{Format, ReadOptions, columns, item, prose};
use crate::Error;
use crate::read::compete::Queue;
use crate::read::input::Input;
use crate::read::input::line::Line;
use crate::read::record::Record;
use crate::read::text::cursor::Cursor;
use crate::read::text::literal::{Kind, Value};
use crate::read::text::paste::Cases;

/// The lines among which code is looked for.
const FIRST_LINES: usize = 200;

/// Whether `sample` has a value in brackets that is no part of a row, and the format allows that.
pub(super) fn is_code(sample: Line<'_>, options: &ReadOptions) -> bool {
    matches!(options.format, None | Some(Format::Edges | Format::Adjacency | Format::Matrix))
        && !prose::content(sample).next().is_some_and(columns::heads_edges)
        && prose::content(sample).take(FIRST_LINES).any(|line| holds_value(line.text))
}

fn holds_value(line: &str) -> bool {
    let text = line.trim_start_matches([' ', '\t', '>', '`', '*']);
    let is_assigned = |rest: &str| {
        let value =
            rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || " ._!<>".contains(c));
        let wrapper = rest[..rest.len() - value.len()].trim_start();
        value.starts_with(['[', '{']) || value.starts_with('(') && !wrapper.ends_with(' ')
    };
    let is_tuples = || {
        item::outside(text).all(|(_, c)| matches!(c, ',' | ' '))
            && !text.contains(") (")
            && !text.contains('{')
    };
    let is_named = |(name, rest): (&str, &str)| {
        case::is_graph_name(name.trim_matches('"')) && rest.contains(['[', '{'])
            || prose::is_prose(name) && rest.trim_start().starts_with("[[")
    };
    let is_call = |(name, rest): (&str, &str)| {
        name.ends_with(char::is_alphabetic)
            && !name.contains([':', '-'])
            && rest.contains(['[', '{'])
    };
    text.starts_with(['[', '{'])
        || (text.starts_with('(') && (text.starts_with("((") || is_tuples()))
        || text.split('=').skip(1).any(is_assigned)
        || text.split_once(':').is_some_and(is_named)
        || text.split_once('(').is_some_and(is_call)
}

/// Where the reading of pasted cases is.
#[derive(Debug)]
pub(super) struct Pasted {
    cases: Cases,
    /// A statement stands above its first example, and holds for the others.
    told: Told,
}

impl Pasted {
    pub(super) fn new() -> Self {
        Self { cases: Cases::new(&case::ARGUMENTS), told: Told::default() }
    }

    /// Adds the next cases of `input` to `records`. False at its end.
    pub(super) fn read(
        &mut self,
        input: &mut Input<'_>,
        options: &ReadOptions,
        records: &mut Queue<Vec<Draft>>,
    ) -> Result<bool, Error> {
        options.check_cancel()?;
        if input.line_number() == 1 && starts_with_edge(input.peek()?, options) {
            records.push_back(loose_edges(input, options)?);
            return Ok(false);
        }
        self.cases.read(input, |case| {
            let own = Told::by(case.prose().iter().copied().chain(case.asides("DiGraph(")));
            self.told = if own == Told::default() { self.told } else { own };
            records.push_back(case.record(|| case::drafts(case, self.told, options)));
        })
    }
}

fn loose_edges(input: &mut Input<'_>, options: &ReadOptions) -> Result<Record<Vec<Draft>>, Error> {
    let block = input.rest_of_input()?;
    let mut cursor = Cursor::from(block.whole());
    let [start, mut end] = [*skip_margin(&mut cursor); 2];
    while !skip_margin(cursor.skip_joints()).is_done() {
        cursor.literal().map_err(|fault| fault.error(cursor))?;
        end = cursor;
    }
    let shapes = Shapes { text: block.whole(), options, nodes: &Default::default() };
    let mut drafts = shapes.read(Value::loose_list(end.since(start)), Hint::Nothing);
    drafts.iter_mut().flatten().for_each(|it| it.told = Told::by(start.behind().lines()));
    Ok(Record::new(start.line_number(), drafts))
}

fn skip_margin<'c, 't>(cursor: &'c mut Cursor<'t>) -> &'c mut Cursor<'t> {
    let is_margin =
        |text: &str| text.starts_with("```") || !text.contains('=') && prose::is_title(text);
    while is_margin(cursor.skip_comments().skip_blank().rest_of_line()) {
        cursor.take_line();
    }
    cursor
}

/// Whether the values of `text` are the edges or rows of one graph, with no brackets round them all.
fn starts_with_edge(text: &str, options: &ReadOptions) -> bool {
    skip_margin(&mut Cursor::new(text, 1)).literal().is_ok_and(|first| match first.kind() {
        Kind::Map => {
            first.entries().all(|it| it.1.is_scalar())
                && sink::record_ends(first, options).is_some()
        }
        _ => first.items().next().is_some() && first.items().take(2).all(Value::is_scalar),
    })
}
