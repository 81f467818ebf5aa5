//! What the comments above an edge list say about it, as SNAP and KONECT write them.
//!
//! ```text
//! # Directed graph: wiki-Vote.txt         % asym unweighted
//! # Nodes: 7115 Edges: 103689             % 103689 7115 7115
//! ```

use crate::Error;
use crate::graph::Direction;
use crate::graph::read::gather::Draft;
use crate::graph::read::sample::whole_numbers;
use crate::input::Line;

#[derive(Default)]
pub(super) struct Declared<'a> {
    pub(super) direction: Option<Direction>,
    /// The number of edges, and the line that gives it.
    pub(super) edges: Option<(u64, Line<'a>)>,
    /// KONECT's `bip` line: each column numbers its own kind of node.
    two_modes: Option<Line<'a>>,
}

impl<'a> Declared<'a> {
    pub(super) fn by(comments: impl Iterator<Item = Line<'a>>) -> Self {
        let (mut declared, mut is_konect) = (Self::default(), false);
        for line in comments {
            let text = line.text.to_lowercase();
            let words: Vec<&str> = text
                .split(|c: char| !c.is_alphanumeric())
                .filter(|word| !word.is_empty())
                .collect();
            let edges = match words[..] {
                ["nodes", _, "edges", count, ..] => count.parse().ok(),
                [count, _, _] if is_konect => {
                    whole_numbers(&words.join(" ")).and(count.parse().ok())
                }
                _ => None,
            };
            declared.edges = declared.edges.or(edges.map(|count| (count, line)));
            declared.direction = declared.direction.or_else(|| direction(&words));
            is_konect = matches!(words[..], ["sym" | "asym" | "bip", _]);
            if is_konect && words[0] == "bip" {
                declared.two_modes = Some(line);
            }
        }
        declared
    }

    pub(super) fn refuse_two_modes(&self) -> Result<(), Error> {
        let Some(line) = self.two_modes else { return Ok(()) };
        let error = Error::new(
            "this bipartite file gives the same ids to different nodes on its two sides",
        )
        .with_help("prefix the ids of one column, or add --input-format edges to merge the sides");
        Err(line.blame(line.text, error))
    }

    /// Refuses a file with fewer edges than declared. More are fine: some list each edge both ways.
    pub(super) fn check_length(&self, draft: &Draft) -> Result<(), Error> {
        match self.edges {
            Some((edges, line)) if (draft.list.edge_count() as u64) < edges => {
                let help = "it may be cut off; --input-format edges reads it as it is";
                draft.check_count(edges, line).map_err(|error| error.with_help(help))
            }
            _ => Ok(()),
        }
    }
}

/// The direction that a comment of these lower-case `words` declares.
fn direction(words: &[&str]) -> Option<Direction> {
    let is_graph = |word: &str| matches!(word, "graph" | "network" | "граф");
    (0..words.len()).find_map(|at| {
        let next = words.get(at + 1).copied().unwrap_or_default();
        let is_denied = (at > 0 && matches!(words[at - 1], "not" | "non" | "не"))
            || matches!(next, "false" | "no" | "0");
        match words[at] {
            "asym" if at == 0 => Some(Direction::Directed),
            "sym" if at == 0 => Some(Direction::Undirected),
            _ if at > 0 && !is_graph(next) && !is_graph(words[at - 1]) => None,
            "directed" | "ориентированный" if !is_denied => {
                Some(Direction::Directed)
            }
            "directed" | "undirected" | "неориентированный" => {
                Some(Direction::Undirected)
            }
            _ => None,
        }
    })
}
