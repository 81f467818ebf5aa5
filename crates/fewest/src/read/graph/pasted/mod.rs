//! Graphs in JSON, Python and pasted problems. An input may hold several.

mod case;
mod shapes;
mod sink;

use std::collections::VecDeque;

use self::shapes::{Hint, Shapes};
use super::draft::Draft;
use super::{ReadOptions, item, prose};
use crate::Error;
use crate::read::input::Input;
use crate::read::input::line::Block;
use crate::read::record::Record;
use crate::read::text::cursor::Cursor;
use crate::read::text::literal::{Kind, Value};
use crate::read::text::paste::Cases;

/// The lines among which code is looked for.
const FIRST_LINES: usize = 200;

/// Whether `sample` has a value in brackets that is no part of a row.
pub(super) fn is_code(sample: &Block) -> bool {
    prose::content(sample).iter().take(FIRST_LINES).any(|line| {
        let text = line.text.trim_start_matches([' ', '\t', '>', '`', '*']);
        let opens_value = |rest: &str| {
            let is_type = |c: char| c.is_ascii_alphanumeric() || " ._!<>".contains(c);
            let bracket = rest.trim_start_matches(is_type);
            bracket.starts_with(['[', '{'])
                || (bracket.starts_with('(')
                    && !rest[..rest.len() - bracket.len()].trim_start().ends_with(' '))
        };
        let is_tuples = || {
            item::outside(text).all(|(_, c)| matches!(c, ',' | ' '))
                && !text.contains(") (")
                && !text.contains('{')
        };
        let is_named = |(name, rest): (&str, &str)| {
            case::is_graph_name(name.trim_matches('"'))
                || (prose::is_prose(name) && rest.trim_start().starts_with("[["))
        };
        text.starts_with(['[', '{'])
            || (text.starts_with('(') && (is_tuples() || text.starts_with("((")))
            || text.split('=').skip(1).any(opens_value)
            || text
                .split_once(':')
                .is_some_and(|parts| is_named(parts) && parts.1.contains(['[', '{']))
            || text.split_once('(').is_some_and(|(name, rest)| {
                name.ends_with(char::is_alphabetic)
                    && !name.contains([':', '-'])
                    && rest.contains(['[', '{'])
            })
    })
}

/// Adds the next cases of `input` to `records`. False at its end.
pub(super) fn read(
    cases: &mut Cases,
    input: &mut Input<'_>,
    options: &ReadOptions,
    records: &mut VecDeque<Record<Vec<Draft>>>,
) -> Result<bool, Error> {
    if input.line_number() > 1 || !starts_with_edge(input.peek()?, options) {
        return cases
            .read(input, |case| records.push_back(case.record(|| case::drafts(case, options))));
    }
    let block = input.rest_of_input()?;
    let mut cursor = Cursor::new(&block.text, block.first_line);
    let start = *skip_margin(&mut cursor);
    let mut end = start;
    while !skip_margin(&mut cursor).is_done() {
        cursor.literal().map_err(|fault| fault.error(cursor))?;
        end = cursor;
        cursor.skip_joints();
    }
    let shapes = Shapes { text: block.whole(), options, nodes: &[] };
    records.push_back(Record::new(
        start.line_number(),
        shapes.read(Value::loose_list(end.since(start)), Hint::Nothing),
    ));
    Ok(false)
}

pub(super) fn cases() -> Cases {
    Cases::new(&case::ARGUMENTS)
}

fn skip_margin<'c, 't>(cursor: &'c mut Cursor<'t>) -> &'c mut Cursor<'t> {
    while cursor.skip_comments().skip_blank().rest().starts_with("```") {
        cursor.take_line();
    }
    cursor
}

/// Whether the values of `text` are the edges or rows of one graph, with no brackets round them all.
fn starts_with_edge(text: &str, options: &ReadOptions) -> bool {
    skip_margin(&mut Cursor::new(text, 1)).literal().is_ok_and(|first| match first.kind() {
        Kind::List => !first.is_empty() && first.items().take(2).all(Value::is_scalar),
        Kind::Map => {
            let entries: Vec<_> =
                first.entries().take_while(|(_, value)| value.is_scalar()).collect();
            entries.len() == first.entries().count()
                && sink::named_ends(&entries, &options.columns).is_some()
        }
        _ => false,
    })
}
