//! A Python dict that is filled in a statement at a time, as textbooks do it.
//!
//! ```text
//! graph = {}
//! graph["you"] = ["alice", "bob"]
//! graph["bob"]["peggy"] = 6
//! graph["alice"].append("peggy")
//! ```
//!
//! Only unindented statements whose keys are written out count, since the rest is a program's work.

use super::literal::{self, Blamed, Gathering};
use super::shape::Shape;
use crate::Error;
use crate::graph::Direction;
use crate::graph::read::ReadOptions;
use crate::graph::read::gather::Draft;
use crate::graph::read::sample::{Sample, is_number};
use crate::input::Input;
use crate::input::literal::{Kind, Value};
use crate::input::paste::skip_constructor;

/// `dict[key]... = value`, with any number of keys, or `dict[key].append(value)`.
struct Statement<'a> {
    dict: &'a str,
    keys: Vec<Value<'a>>,
    appends: bool,
    /// Everything from the value on.
    rest: &'a str,
}

impl<'a> Statement<'a> {
    /// The statement that `text` starts with.
    fn first_in(text: &'a str) -> Option<Self> {
        let mut rest = text.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
        let (dict, mut keys) = (&text[..text.len() - rest.len()], Vec::new());
        while let Some(inside) = rest.strip_prefix('[') {
            let key = Value::first_in(inside).ok().filter(|&key| is_written_out(key))?;
            rest = inside.strip_prefix(key.raw())?.strip_prefix(']')?;
            keys.push(key);
        }
        let appended = [".append(", ".add("].iter().find_map(|call| rest.strip_prefix(call));
        let rest = match appended {
            Some(item) if keys.len() == 1 && Value::first_in(item).is_ok_and(is_written_out) => {
                item
            }
            _ => skip_constructor(
                rest.trim_start_matches(' ').strip_prefix('=')?.trim_start_matches(' '),
            ),
        };
        (!dict.is_empty()).then_some(Self { dict, keys, appends: appended.is_some(), rest })
    }

    fn gives_neighbours(&self) -> bool {
        self.appends || (self.keys.len() == 1 && self.rest.starts_with(['[', '{']))
    }

    /// Whether this opens a dict with entries or a nested list, as far as its first line shows.
    fn could_give_graph(&self) -> bool {
        let inside = self.rest.get(1..).unwrap_or_default().trim_start();
        let opens_rows = inside.is_empty() || inside.starts_with(['[', '(', '{']);
        (self.rest.starts_with('{') && !inside.starts_with('}'))
            || (self.rest.starts_with('[') && opens_rows)
    }

    fn add(&self, value: Value<'a>, gathering: &mut Gathering<'_>) -> Result<(), Blamed<'a>> {
        match self.keys[..] {
            [] => gathering.graph(value, Shape::Neighbours),
            [node] if self.appends => gathering.neighbour(&literal::name(node)?, value),
            [key] => gathering.entry(key, value),
            [from, to] => gathering.add(&literal::name(from)?, to, Some(value)),
            [_, _, extra, ..] => Err((extra, Error::new("expected at most two keys"))),
        }
    }
}

/// Whether `value` holds only strings and numbers, and no variable.
fn is_written_out(value: Value<'_>) -> bool {
    match value.kind() {
        Kind::List => value.items().all(is_written_out),
        kind => kind == Kind::Quoted || is_number(value.raw()),
    }
}

/// The first dict in `sample` that is given a node's neighbours, unless another graph comes first.
pub(super) fn dict(sample: &Sample) -> Option<&str> {
    let statements = sample.all_lines().filter_map(|line| Statement::first_in(line.text));
    let dict = statements.clone().find(Statement::gives_neighbours)?.dict;
    let mut earlier = statements.take_while(|statement| !statement.gives_neighbours());
    let is_rival = |whole: Statement<'_>| {
        whole.could_give_graph() && (whole.dict != dict || whole.rest.starts_with('['))
    };
    (!earlier.any(is_rival)).then_some(dict)
}

/// The graph that starts on `first_line`, as the statements about `dict` leave it.
pub(super) fn read(
    input: &mut Input<'_>,
    dict: &str,
    first_line: u64,
    options: &ReadOptions,
) -> Result<Draft, Error> {
    let program = input.rest_of_input()?;
    let mut gathering = Gathering::new(options, first_line);
    let mut start = 0;
    for (text, line) in program.text.split_inclusive('\n').zip(program.first_line..) {
        let onward = &program.text[start..];
        start += text.len();
        let statement = Statement::first_in(onward).filter(|found| found.dict == dict);
        // `graph = dict()` and the like add nothing.
        let adds = |found: &Statement<'_>| !found.keys.is_empty() || found.rest.starts_with('{');
        let Some(statement) = statement.filter(adds) else { continue };
        let value =
            Value::first_in(statement.rest).map_err(|fault| fault.error(statement.rest, line))?;
        let added = statement.add(value, &mut gathering);
        added.map_err(|(part, error)| error.at(onward, line, part.raw()))?;
    }
    gathering.direction = Direction::Directed;
    gathering.into_draft()
}
