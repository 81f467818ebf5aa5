//! Finding the graphs in JSON, Python and pasted problems.
//!
//! Where a graph goes by a known name, as in `n = 3, edges = [[0, 1]], source = 0`, its other
//! arguments are read with it. Otherwise each literal is a graph, whatever it is assigned to, and
//! the keys of a dict are all nodes, even `start` and `n`.
//!
//! `bare` finds those literals, `test_box` the numbers round them and `call` those in a call.
//! `subscripts` follows a dict that is filled line by line. `shape` and `literal` turn any such
//! value into edges, with `places` where those count along a list of nodes.

mod bare;
mod call;
mod literal;
mod places;
mod shape;
mod subscripts;
mod test_box;

use crate::Error;
use crate::graph::Direction;
use crate::graph::read::gather::Draft;
use crate::graph::read::problem::Ends;
use crate::graph::read::sample::Sample;
use crate::graph::read::{Problem, ReadOptions, item};
use crate::input::literal::{Value, opens_constructor};
use crate::input::paste::{self, Argument, Case, Cases};
use crate::input::{Input, Record};
use bare::Literals;
use literal::{Blamed, Gathering};
use shape::Shape;

const fn optional(names: &'static [&'static str]) -> Argument {
    Argument { names, needed: false, fits: |_| false }
}

/// The arguments that hold a graph come first.
const ARGUMENTS: &[Argument] = &[
    Argument { names: &["graph", "граф"], needed: false, fits: |value| value.is_list() },
    optional(&[
        "edges",
        "links",
        "edge_list",
        "edgeList",
        "connections",
        "roads",
        "рёбра",
        "ребра",
    ]),
    optional(&["times", "flights"]),
    optional(&["adj", "adjList", "adj_list", "adjacency", "adjacency_list", "rooms"]),
    optional(&["matrix", "isConnected", "adj_matrix"]),
    optional(&["n", "numNodes", "num_nodes"]),
    optional(&["nodes", "vertices"]),
    optional(&["source", "start", "src", "from", "start_node"]),
    optional(&["destination", "target", "goal", "end", "dst", "to", "end_node"]),
    optional(&["directed"]),
];
const GRAPH: usize = 0;
const EDGES: usize = 1;
/// Edges that are one-way in the problems that give them these names.
const ROUTES: usize = 2;
const NEIGHBOURS: usize = 3;
const MATRIX: usize = 4;
const SIZE: usize = 5;
const NODES: usize = 6;
const START: usize = 7;
const GOAL: usize = 8;
const DIRECTED: usize = 9;

pub(super) fn resembles(sample: &Sample) -> bool {
    let lines = sample.lines();
    let has_brackets = lines.iter().any(|line| line.text.contains(['[', '{', '(']));
    let is_dot = lines.iter().any(|line| has_bare_arrow(line.text) && !line.text.contains("def "));
    has_brackets
        && (names_a_graph(sample.text())
            || subscripts::dict(sample).is_some()
            || lines[0].text.starts_with("defaultdict(")
            || (!is_dot && paste::is_paste(sample.text(), ARGUMENTS)))
}

/// Whether `line` has an arrow that is not part of a quoted name.
fn has_bare_arrow(line: &str) -> bool {
    let quote = if line.contains('"') { '"' } else { '\'' };
    // The last part follows any lone apostrophe, which opens nothing.
    line.split(quote).step_by(2).chain(line.rsplit(quote).take(1)).any(|part| part.contains("->"))
}

/// Whether `text` gives one of the known names for a graph to a dict or a nested list.
fn names_a_graph(text: &str) -> bool {
    let names = ARGUMENTS[..SIZE].iter().flat_map(|argument| argument.names);
    text.match_indices(['=', ':']).any(|(at, _)| {
        let before = text[..at].trim_end_matches([' ', ':', '"', '\'', '*', '`', '”', '’']);
        let name =
            &before[before.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_').len()..];
        let value = paste::skip_constructor(text[at + 1..].trim_start());
        let opens_rows = |inner: &str| inner.trim_start().starts_with(['[', '{', '(', ']']);
        let is_nested = value.starts_with('{')
            || opens_constructor(value)
            || value.strip_prefix('[').is_some_and(opens_rows);
        is_nested && names.clone().any(|known| known.eq_ignore_ascii_case(name))
    })
}

#[derive(Debug)]
pub(super) enum Pasted {
    Named {
        cases: Box<Cases>,
        any_read: bool,
        is_json: bool,
    },
    Bare(Literals),
    /// The name of a dict that is filled a statement at a time and its line, until it is read.
    Filled(Option<(String, u64)>),
}

impl Pasted {
    pub(super) fn new(input: &mut Input<'_>, sample: &Sample) -> Result<Self, Error> {
        input.straighten_quotes();
        if let Some(dict) = subscripts::dict(sample) {
            return Ok(Self::Filled(Some((dict.to_owned(), sample.first().number))));
        }
        let is_json = sample.first().text.trim_start().starts_with(['{', '[']);
        // The edges of a large JSON graph may come only after a long list of nodes.
        while is_json
            && input.window().contains("\"nodes\"")
            && !names_a_graph(input.window())
            && input.extend()?
        {}
        if names_a_graph(input.window()) {
            return Ok(Self::Named {
                cases: Box::new(Cases::new(ARGUMENTS)),
                any_read: false,
                is_json,
            });
        }
        Literals::new(input)?
            .map(Self::Bare)
            .ok_or_else(|| no_graph().on_line(sample.first().number))
    }

    pub(super) fn next(
        &mut self,
        input: &mut Input<'_>,
        options: &ReadOptions,
    ) -> Option<Record<Problem>> {
        let mut notes = Vec::new();
        let mut note = |note: &str| notes.push(note.to_owned());
        let record = match self {
            Self::Named { cases, any_read, is_json } => loop {
                let case = cases.next(input)?;
                let record = case.record(|_| Ok(()));
                let line = record.line;
                let record = record.and_then(|()| named(case, line, options, &mut note));
                // Talk about an example can mention `n = 3` without being a new example.
                let is_talk = record
                    .puzzle
                    .as_ref()
                    .is_err_and(|error| error.message() == no_graph().message());
                if !(is_talk && *any_read && !*is_json && record.output.is_none()) {
                    *any_read = true;
                    break record;
                }
            },
            Self::Bare(literals) => literals.next(input, options, &mut note)?,
            Self::Filled(unread) => {
                let (dict, line) = unread.take()?;
                let draft = subscripts::read(input, &dict, line, options);
                Record::new(line, draft.and_then(|draft| draft.finish(options, &mut note)))
            }
        };
        notes.iter().for_each(|note| input.note(note));
        Some(record)
    }
}

fn no_graph() -> Error {
    Error::new("no graph is given here").with_help("add `edges` or `graph`")
}

fn named(
    case: &Case,
    line: u64,
    options: &ReadOptions,
    note: &mut impl FnMut(&str),
) -> Result<Problem, Error> {
    let blame = |(value, error): Blamed<'_>| case.blame(value, error);
    let given = [EDGES, ROUTES, NEIGHBOURS, MATRIX, GRAPH]
        .into_iter()
        .find_map(|index| Some((index, case.get(index)?)));
    let (index, value) = given.ok_or_else(no_graph)?;
    // JSON Graph Format wraps the lists: {"graph": {"nodes": [..], "edges": [..]}}.
    let wrapped = [EDGES, ROUTES]
        .into_iter()
        .find_map(|index| Some((index, item::entry(value, ARGUMENTS[index].names)?)))
        .filter(|(_, edges)| edges.is_list() && edges.items().all(shape::is_edge));
    let argument = |index: usize| {
        wrapped.and_then(|_| item::entry(value, ARGUMENTS[index].names)).or(case.get(index))
    };
    let (index, value) = wrapped.unwrap_or((index, value));
    let shape = match (Shape::told(options), index) {
        (Some(shape), _) => shape,
        (None, EDGES | ROUTES) => Shape::Edges,
        (None, MATRIX) => Shape::Matrix,
        (None, _) => Shape::of(value, true).map_err(blame)?,
    };
    let mut gathering = Gathering::new(options, line);
    if let Some(nodes) = argument(NODES) {
        gathering.nodes(nodes, (value, shape)).map_err(blame)?;
    }
    if let Some(first) = gathering.first_place {
        note(&format!(
            "the ends of the edges were read as places in the list of nodes, from {first}"
        ));
    }
    gathering.graph(value, shape).map_err(blame)?;
    if let Some(flag) = argument(DIRECTED) {
        gathering.direction = direction(flag).map_err(blame)?;
    } else if index == ROUTES
        && options.direction.is_none()
        && gathering.direction == Direction::Undirected
    {
        note(
            "`times` and `flights` were read as two-way; LeetCode means them one-way, as --directed reads them",
        );
    }
    let has_tuple_nodes = gathering.has_tuple_nodes;
    let mut draft = gathering.into_draft()?;
    if let Some(size) = case.get(SIZE) {
        declare(&mut draft, size).map_err(blame)?;
    }
    let starts = names(case.get(START), has_tuple_nodes).map_err(blame)?;
    let goals = names(case.get(GOAL), has_tuple_nodes).map_err(blame)?;
    Ok(draft.finish(options, note)?.with_ends(Ends { starts, goals }))
}

/// Gives `draft` as many nodes as `size` says.
fn declare<'a>(draft: &mut Draft, size: Value<'a>) -> Result<(), Blamed<'a>> {
    let nodes = size.raw().parse().map_err(|_| Error::new("expected the number of nodes"));
    nodes.and_then(|nodes| draft.declare(nodes)).map_err(|error| (size, error))
}

/// The direction that the value of `directed` stands for.
fn direction(flag: Value<'_>) -> Result<Direction, Blamed<'_>> {
    match &*flag.text().unwrap_or_default().to_lowercase() {
        "true" | "yes" | "1" => Ok(Direction::Directed),
        "false" | "no" | "0" => Ok(Direction::Undirected),
        _ => Err((flag, Error::new("expected true or false"))),
    }
}

/// One name, or each of a list. A tuple is a list too, unless the graph `has_tuple_nodes`.
fn names(value: Option<Value<'_>>, has_tuple_nodes: bool) -> Result<Vec<String>, Blamed<'_>> {
    let name = |value| literal::name(value).map(String::from);
    match value {
        None => Ok(Vec::new()),
        Some(tuple) if has_tuple_nodes && literal::is_flat_tuple(tuple) => Ok(vec![name(tuple)?]),
        Some(list) if list.is_list() => list.items().map(name).collect(),
        Some(one) => Ok(vec![name(one)?]),
    }
}
