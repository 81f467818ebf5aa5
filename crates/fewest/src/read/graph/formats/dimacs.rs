//! DIMACS: `c` comments, a `p` line with the kind and the sizes, and a tagged line for each edge.

use crate::Error;
use crate::error::quote;
use crate::graph::Graph;
use crate::read::graph::columns::Columns;
use crate::read::graph::draft::{Draft, Drafts, declared_nodes};
use crate::read::graph::item::is_number;
use crate::read::graph::rows::{Layout, Nodes};
use crate::read::graph::source::Source;
use crate::read::graph::way::Way;
use crate::read::graph::{prose, stream};
use crate::read::input::line::Line;

/// Shortest paths, flows, assignment, colouring, matching, and the PACE challenges' problems.
const KINDS: &str = "sp max min asn edge edges col clq mat tw td tdp ds cep";

fn words(line: &str) -> Vec<&str> {
    line.split_whitespace().collect()
}

fn is_comment(line: &str) -> bool {
    prose::is_ignored(line) || matches!(line.split_whitespace().next(), Some("c" | "C"))
}

/// A `p` line, or arcs that have lost theirs.
pub(super) fn is_signed(source: &Source<'_, '_>) -> bool {
    let lines =
        || source.input.window().lines().filter(|line| !is_comment(line)).take(8).map(words);
    let is_problem = |words: Vec<&str>| matches!(words[..], ["p" | "P", kind, n, m, ..] if !is_number(kind) && is_number(n) && is_number(m));
    let is_arc = |words: Vec<&str>| {
        words.len() == 4 && words[0] == "a" && words[1..].iter().all(|word| is_number(word))
    };
    lines().next().is_some_and(|first| is_problem(first) || lines().all(is_arc))
}

pub(super) fn read(source: &mut Source<'_, '_>) -> Drafts {
    let (mut draft, mut problem) = (Draft::new(Way::Directed), None);
    let first_edge = loop {
        if source.input.window().is_empty() && !source.extend()? {
            break String::new();
        }
        let text = source.input.window().lines().next().unwrap_or_default().to_lowercase();
        match words(&text)[..] {
            _ if is_comment(&text) => {}
            ["p", ..] if problem.is_none() => {
                problem = Some((source.input.line_number(), text.clone()))
            }
            ["n", node, "s"] => draft.ends.starts.push(node.to_owned()),
            ["n", node, "t"] => draft.ends.goals.push(node.to_owned()),
            ["n", ..] => {}
            _ => break text,
        }
        source.next_line()?;
    };
    let tag = first_edge.trim_start().bytes().next().filter(|tag| b"ae".contains(tag));
    let (first, width) = (usize::from(tag.is_some()), words(&first_edge).len());
    // The last number of an arc is its length, its capacity or, after its bounds, its cost.
    let weight = (width > first + 2).then(|| width - 1);
    let columns = Columns { ends: [first, first + 1], weight, way: None };
    let layout = |nodes| Layout {
        columns,
        tag,
        ..Layout::spaced(width.max(first + 2), Nodes::Declared(nodes), &first_edge)
    };
    draft.way = Way::of(tag == Some(b'a'));
    let Some((number, text)) = &problem else {
        stream::read(&layout(0..Graph::MAX_NODES as u32), source, &mut draft)?;
        return Ok(vec![draft]);
    };
    let header = Line { number: *number, text };
    let blame = |error| header.blame(text, error);
    let sizes = |nodes: &str, edges: &str| nodes.parse().ok().zip(edges.parse().ok());
    let (nodes, edges) = match words(text)[..] {
        [_, kind, ..] if !prose::is_among(kind, KINDS) => {
            Err(Error::new(format!("a DIMACS problem of the kind {} is no graph", quote(kind))))
        }
        [_, _, nodes, edges] if let Some(sizes) = sizes(nodes, edges) => Ok(sizes),
        _ => Err(Error::new("expected `p`, a kind, and the numbers of nodes and edges")),
    }
    .map_err(blame)?;
    let nodes = declared_nodes(1, nodes, edges).map_err(blame)?;
    stream::read(&layout(nodes.clone()), source, &mut draft)?;
    draft.check_count(edges, header)?;
    draft.list.declare(nodes);
    Ok(vec![draft])
}
