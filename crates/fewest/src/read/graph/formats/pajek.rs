//! Pajek: `*Vertices n` and their labels, then sections of arcs, edges, lists or a matrix.

use crate::Error;
use crate::error::quote;
use crate::read::graph::draft::{Drafts, declared_nodes};
use crate::read::graph::item::{self, is_number, unquoted};
use crate::read::graph::network::{Link, Network};
use crate::read::graph::prose;
use crate::read::graph::rows::declared_node;
use crate::read::graph::source::Source;
use crate::read::graph::way::Way;

pub(super) fn is_signed(source: &Source<'_, '_>) -> bool {
    source
        .input
        .window()
        .split_whitespace()
        .next()
        .is_some_and(|word| prose::is_among(word, "*vertices *network"))
}

pub(super) fn read(source: &mut Source<'_, '_>) -> Drafts {
    let block = source.rest()?;
    let (mut network, mut section, mut nodes, mut rows) =
        (Network::default(), String::new(), 1..1, 0);
    for line in block.lines().filter(|line| !prose::is_ignored(line.text)) {
        let words: Vec<&str> = item::words(line.text).collect();
        let fault = |error| line.blame(line.text.trim(), error);
        let id = |word| declared_node(word, &nodes).map_err(|error| line.blame(word, error));
        let way = Some(Way::of(!section.starts_with("*edges")));
        let mut link = |from, to, weight: &'_ str| {
            let attributes = vec![("weight".into(), weight.to_owned().into())];
            network.links.push(Link { ends: [from, to], attributes, way, at: line.text });
        };
        match (&*section, &words[..]) {
            (_, &[title, ref rest @ ..]) if title.starts_with('*') => {
                section = title.to_lowercase();
                if section == "*vertices" {
                    // A second number splits the nodes in two sides, which changes no path.
                    let count = rest
                        .first()
                        .and_then(|count| count.parse().ok())
                        .filter(|_| nodes.is_empty());
                    let count = count
                        .ok_or_else(|| fault(Error::new("expected the number of nodes, once")))?;
                    nodes = declared_nodes(1, count, 0).map_err(fault)?;
                } else if !prose::is_among(
                    title,
                    "*network *arcs *edges *arcslist *edgeslist *matrix",
                ) {
                    return Err(fault(Error::new(format!(
                        "the section {} is not read",
                        quote(title)
                    ))));
                }
            }
            ("*vertices", &[node, ref rest @ ..]) => {
                network.nodes.insert(
                    id(node)?.into(),
                    (rest.first().map(|label| unquoted(label).into()), line.text),
                );
            }
            ("*arcs" | "*edges", &[from, to, ref rest @ ..])
                if !rest.get(rest.len() % 2).is_some_and(|it| is_number(it)) =>
            {
                // The words about drawing an edge come in pairs, after its weight if it has one.
                let weight = rest.first().filter(|_| rest.len() % 2 == 1);
                link(id(from)?.into(), id(to)?.into(), weight.unwrap_or(&"1"));
            }
            ("*arcslist" | "*edgeslist", &[from, ref tos @ ..]) => {
                for to in tos {
                    link(id(from)?.into(), id(to)?.into(), "1");
                }
            }
            ("*matrix", cells)
                if cells.len() == nodes.len() && cells.iter().all(|it| is_number(it)) =>
            {
                rows += 1;
                for (to, cell) in (1..).zip(cells).filter(|(_, cell)| cell.parse() != Ok(0.0)) {
                    link(rows.to_string().into(), u32::to_string(&to).into(), cell);
                }
            }
            _ => {
                return Err(fault(Error::new(format!(
                    "this line does not belong under {}",
                    quote(&section)
                ))));
            }
        }
    }
    if rows != 0 && rows != nodes.len() {
        return Err(Error::new(format!("the matrix has {rows} rows, not {}", nodes.len())));
    }
    // Labels name the nodes only if every node has one.
    let are_labelled =
        network.nodes.values().filter(|(label, _)| label.is_some()).count() == nodes.len();
    network.nodes.retain(|_, _| are_labelled);
    let mut draft = network.finish(Way::Undirected, true, &block, source.options)?;
    if !are_labelled {
        draft.list.declare(nodes);
    }
    Ok(vec![draft])
}
