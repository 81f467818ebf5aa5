//! What the verbs on graphs tell a person alike.

use std::io::{self, Write};

use fewest::graph::{Direction, Graph, Node, Query};

use crate::sheet::CaseWriter;
use crate::status::counted;

/// Says what the only graph was read as: "in an undirected graph of 6 nodes and 7 edges".
pub(super) fn describe(graph: &Graph, reply: &mut CaseWriter<'_, '_>) -> io::Result<()> {
    let kind = match graph.direction() {
        _ if reply.reading().is_none() => return Ok(()),
        Direction::Directed => "a directed",
        Direction::Undirected => "an undirected",
    };
    let (nodes, edges) = (counted(graph.node_count(), "node"), counted(graph.edge_count(), "edge"));
    writeln!(reply, "in {kind} graph of {nodes} and {edges}")
}

/// The names of `nodes`, safe to print: "Omsk or Perm".
pub(super) fn listed(query: &Query<'_>, nodes: impl Iterator<Item = Node>) -> String {
    let names: Vec<_> = nodes.map(|node| query.graph().name(node)).collect();
    fewest::input::printable(&names.join(" or ")).into_owned()
}

/// The width of a column of `cells`. One very long cell does not push all the others aside.
pub(super) fn column_width(cells: impl Iterator<Item = impl AsRef<str>>) -> usize {
    const WIDEST: usize = 40;
    cells.map(|cell| cell.as_ref().chars().count()).max().unwrap_or(0).min(WIDEST)
}
