//! NetworkX's adjacency lists, known by the time stamp among their comments.
//!
//! Each line is a node and its neighbours. In the multiline form it is a node and their number, and
//! each neighbour has a line with its attributes. An undirected edge is listed once.

use crate::Error;
use crate::read::graph::draft::{Draft, Drafts};
use crate::read::graph::edges::Edges;
use crate::read::graph::item::pieces;
use crate::read::graph::source::Source;
use crate::read::graph::way::Way;
use crate::read::graph::{attributes, prose};

pub(super) fn is_signed(source: &Source<'_, '_>) -> bool {
    source.preamble.lines().any(|line| line.starts_with("# GMT "))
}

pub(super) fn read(source: &mut Source<'_, '_>) -> Drafts {
    let block = source.rest()?;
    let is_multiline = block.text.lines().any(|line| line.trim_end().ends_with('}'));
    let mut edges = Edges::new(source.options);
    let (mut lines, comma) = (
        block.lines().filter(|line| !prose::is_ignored(line.text)),
        !block.text.contains([' ', '\t']),
    );
    let words = |text| -> Vec<&str> {
        pieces(text, |c| c.is_whitespace() || (comma && c == ','))
            .filter(|it| !it.is_empty())
            .collect()
    };
    while let Some(line) = lines.next() {
        let fault = |message| line.blame(line.text, Error::new(message));
        let [node, neighbours @ ..] = &words(line.text)[..] else { continue };
        edges.node(node, node);
        if !is_multiline {
            neighbours.iter().for_each(|next| edges.add([node, next], None, next));
            continue;
        }
        let count = neighbours.concat().parse::<usize>().ok().filter(|_| neighbours.len() == 1);
        for _ in
            0..count.ok_or_else(|| fault("expected a node and the number of its neighbours"))?
        {
            let entry = lines
                .next()
                .ok_or_else(|| fault("fewer neighbours follow; the file may be cut off"))?;
            let blame = |error| entry.blame(entry.text, error);
            let [next, map] = words(entry.text)[..] else {
                return Err(blame(Error::new("expected a neighbour and its attributes")));
            };
            edges.add_with([node, next], &attributes::of_text(map).map_err(blame)?, entry.text);
        }
    }
    edges.locate(block.whole());
    Ok(vec![Draft::of(edges, Way::Unstated)?])
}
