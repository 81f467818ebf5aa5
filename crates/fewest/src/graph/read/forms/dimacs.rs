//! DIMACS: `p KIND NODES EDGES`, then one-way arcs `a FROM TO WEIGHT` or edges `e FROM TO`.

use crate::Error;
use crate::graph::Direction;
use crate::graph::read::ReadOptions;
use crate::graph::read::gather::{Draft, declared_nodes};
use crate::graph::read::rows::{Layout, is_dimacs_aside};
use crate::graph::read::sample::{Sample, is_ignored, skip_to};
use crate::input::{Input, Line};

/// Lines other than comments among which the `p` line is sought, since titles may stand above it.
const TOP: usize = 3;

/// The `p` line, with its numbers of nodes and edges.
pub(super) fn problem_line(sample: &Sample) -> Option<(Line<'_>, u64, u64)> {
    statements(sample).take(TOP).find_map(|(line, words)| match words[..] {
        ["p" | "P", kind, nodes, edges]
            if kind.len() > 1 && kind.bytes().all(|byte| byte.is_ascii_alphabetic()) =>
        {
            Some((line, nodes.parse().ok()?, edges.parse().ok()?))
        }
        _ => None,
    })
}

/// The words of each line that is no comment and describes no node.
fn statements(sample: &Sample) -> impl Iterator<Item = (Line<'_>, Vec<&str>)> {
    let lines = sample.all_lines().filter(|&line| !is_ignored(line));
    let split = lines.map(|line| (line, line.text.split_whitespace().collect::<Vec<_>>()));
    split.filter(|(_, words)| words.first().is_some_and(|&first| !is_dimacs_aside(first)))
}

pub(super) fn read(
    input: &mut Input<'_>,
    sample: &Sample,
    options: &ReadOptions,
) -> Result<Draft, Error> {
    let (header, nodes, edges) = problem_line(sample).ok_or_else(|| {
        Error::new("a DIMACS file starts with a line like `p sp 4 3`")
            .on_line(sample.first().number)
    })?;
    let nodes =
        declared_nodes(1, nodes, edges).map_err(|error| header.blame(header.text, error))?;
    let first = statements(sample).find(|(line, _)| line.number > header.number);
    let words = first.map(|(_, words)| words).unwrap_or_default();
    let tagged = |tag| {
        let width = words.len().max(3);
        Layout {
            tag: Some(tag),
            ends: [1, 2],
            weight: (width > 3).then_some(3),
            ..Layout::plain(width)
        }
    };
    let (layout, direction) = match words.first().copied() {
        Some("e" | "E") => (tagged(b'e'), Direction::Undirected),
        // The PACE challenges write their edges without a letter.
        Some(id) if id.parse::<u64>().is_ok() => {
            (Layout::plain(words.len().max(2)), Direction::Undirected)
        }
        _ => (tagged(b'a'), Direction::Directed),
    };
    skip_to(input, header.number + 1)?;
    let mut draft =
        Layout { nodes: Some(nodes.clone()), ..layout }.read(input, options, direction)?;
    draft.check_count(edges, header)?;
    draft.list.declare(nodes);
    Ok(draft)
}
