//! DIMACS: `c` comments, a `p` line with the kind and the sizes, and a tagged line for each edge.

use crate::error::quote;
use crate::read::graph::columns::Columns;
use crate::read::graph::draft::{Draft, Drafts, declared_nodes};
use crate::read::graph::item::is_number;
use crate::read::graph::rows::Layout;
use crate::read::graph::source::{Opening, Source};
use crate::read::graph::way::Way;
use crate::read::graph::{prose, stream};
use crate::read::input::line::Line;
use crate::read::text::sentence::is_among;

/// Shortest paths, flows, assignment, colouring, matching, and the PACE challenges' problems.
const KINDS: &str = "sp max min asn edge edges col clq mat tw td tdp ds cep";
/// What opens a comment, or a line about a node.
const ASIDES: [char; 4] = ['c', 'C', 'n', 'N'];

/// No line that matters has more words than are taken.
fn words(line: &str) -> Vec<&str> {
    line.split_whitespace().take(8).collect()
}

fn is_comment(line: &str) -> bool {
    prose::is_ignored(line) || line.trim_start().starts_with(['c', 'C'])
}

/// A `p` line, or arcs that have lost theirs.
pub(super) fn is_signed(opening: &Opening<'_>) -> bool {
    let mut lines = opening.text.lines().filter(|line| !is_comment(line)).take(8).map(words);
    let is_arc = |words: &[&str]| matches!(words, ["a", rest @ ..] if rest.len() == 3 && rest.iter().all(|it| is_number(it)));
    let is_edge_of_c =
        |line: &str| line.starts_with(['c', 'C']) && line[1..].starts_with(char::is_alphanumeric);
    match lines.next().unwrap_or_default()[..] {
        ["p" | "P", kind, nodes, edges, ..] => {
            !is_number(kind) && is_number(nodes) && is_number(edges)
        }
        ref first => {
            is_arc(first)
                && !opening.text.lines().take(8).any(is_edge_of_c)
                && lines.all(|words| is_arc(&words))
        }
    }
}

pub(super) fn read(source: &mut Source<'_, '_>) -> Drafts {
    let (mut draft, mut problem, mut first_edge) = (Draft::default(), None, String::new());
    while let Some(line) = source.input.peek_line()? {
        let text = line.text.to_lowercase();
        match words(&text)[..] {
            ["p", ..] if problem.is_none() => problem = Some((line.number, text.clone())),
            ["n", node, "s"] => draft.ends.starts.push(node.to_owned()),
            ["n", node, "t"] => draft.ends.goals.push(node.to_owned()),
            ["n", ..] => {}
            _ if is_comment(&text) => {}
            _ => {
                first_edge = text;
                break;
            }
        }
        source.next_line()?;
    }
    let tag = first_edge.trim_start().bytes().next().filter(|tag| b"ae".contains(tag));
    let (first, width) = (usize::from(tag.is_some()), words(&first_edge).len());
    // The last number of an arc is its length, its capacity or, after its bounds, its cost.
    let columns = Columns {
        ends: [first, first + 1],
        weight: (width > first + 2).then(|| width - 1),
        way: None,
    };
    let layout = |nodes| Layout {
        columns,
        tag,
        asides: &ASIDES,
        ..Layout::spaced(width.max(first + 2), Some(nodes), &first_edge)
    };
    draft.way = Way::of(tag == Some(b'a'));
    let Some((number, ref text)) = problem else {
        return Ok(vec![stream::read(&layout(0..u32::MAX), source, draft)?]);
    };
    let (header, words) = (Line { number, text }, words(text));
    if let Some(kind) = words.get(1).filter(|kind| !is_among(kind, KINDS)) {
        return Err(
            header.fault(format!("a DIMACS problem of the kind {} is no graph", quote(kind)))
        );
    }
    let [Ok(nodes), Ok(edges)] = words.iter().skip(2).map(|it| it.parse()).collect::<Vec<_>>()[..]
    else {
        return Err(header.fault("expected `p`, a kind, and the numbers of nodes and edges"));
    };
    let ids = declared_nodes(1, nodes, edges).map_err(|error| header.blame(text, error))?;
    let mut draft = stream::read(&layout(ids), source, draft)?;
    draft.hold_to(header, nodes, edges).map(|()| vec![draft])
}
