//! Pajek: `*Vertices n` and their labels, then sections of arcs, edges, lists or a matrix.

use crate::Error;
use crate::error::quote;
use crate::read::graph::draft::{Drafts, declared_nodes};
use crate::read::graph::item::{self, Text, is_number, unquoted};
use crate::read::graph::network::{Link, Network};
use crate::read::graph::prose;
use crate::read::graph::rows::declared_node;
use crate::read::graph::source::{Opening, Source};
use crate::read::graph::way::Way;
use crate::read::text::sentence::is_among;

const SECTIONS: &str = "*network *arcs *edges *arcslist *edgeslist *matrix";
/// The sections of a project that give each node a value.
const OF_NODES: &str = "*partition *vector *permutation *cluster";

pub(super) fn is_signed(opening: &Opening<'_>) -> bool {
    opening.text.split_whitespace().next().is_some_and(|word| is_among(word, "*vertices *network"))
}

pub(super) fn read(source: &mut Source<'_, '_>) -> Drafts {
    let (block, mut network) = (source.input.rest_of_input()?, Network::default());
    let (mut section, mut nodes, mut rows) = (String::new(), 1..1, 0);
    // If the nodes are in two sides, a matrix has a row for each of the first, and a column for the others.
    let mut first_side = 0;
    for line in block.lines().filter(|line| !prose::is_ignored(line.text)) {
        let words: Vec<&str> = item::words(line.text).collect();
        let id = |word| {
            declared_node(word, &nodes).map(|_| Text::from(word)).map_err(|it| line.blame(word, it))
        };
        let way =
            Way::of(!section.starts_with("*edges") && (section != "*matrix" || first_side == 0));
        let mut link = |from, to, weight| {
            let attributes = vec![("weight".into(), Text::Borrowed(weight))];
            network.links.push(Link { ends: [from, to], attributes, way, at: line.text });
        };
        match (&*section, &words[..]) {
            (_, [title, ..]) if is_among(title, "*network") && !nodes.is_empty() => {
                return Err(
                    line.fault("a second network starts here, and a file may hold only one")
                );
            }
            (_, [title, ..]) if is_among(title, SECTIONS) || is_among(title, OF_NODES) => {
                section = title.to_lowercase()
            }
            (values, _) if is_among(values, OF_NODES) => {}
            (_, [title, count, side @ ..]) if is_among(title, "*vertices") && nodes.is_empty() => {
                let count =
                    count.parse().map_err(|_| line.fault("expected the number of nodes"))?;
                nodes =
                    declared_nodes(1, count, 0).map_err(|error| line.blame(line.text, error))?;
                section = title.to_lowercase();
                first_side = side.first().and_then(|it| it.parse().ok()).unwrap_or(0);
            }
            (_, [title, ..]) if title.starts_with('*') => {
                return Err(line.fault("this section is not read here"));
            }
            ("*vertices", &[node, ref rest @ ..]) => {
                network.nodes.insert(id(node)?, rest.first().map(|label| unquoted(label).into()));
            }
            // The words about drawing an edge come in pairs, after its weight if it has one.
            ("*arcs" | "*edges", &[from, to, ref rest @ ..])
                if !rest.get(rest.len() % 2).is_some_and(|it| is_number(it)) =>
            {
                link(id(from)?, id(to)?, if rest.len() % 2 == 1 { rest[0] } else { "1" });
            }
            ("*arcslist" | "*edgeslist", &[from, ref tos @ ..]) => {
                tos.iter().try_for_each(|to| {
                    id(from).and_then(|from| id(to).map(|to| link(from, to, "1")))
                })?;
            }
            ("*matrix", cells)
                if first_side + cells.len() == nodes.len()
                    && cells.iter().all(|it| is_number(it)) =>
            {
                rows += 1;
                for (to, cell) in nodes
                    .clone()
                    .skip(first_side)
                    .zip(cells)
                    .filter(|(_, it)| it.parse() != Ok(0.0))
                {
                    link(rows.to_string().into(), to.to_string().into(), cell);
                }
            }
            _ => {
                return Err(
                    line.fault(format!("this line does not belong under {}", quote(&section)))
                );
            }
        }
    }
    let due = if first_side > 0 { first_side } else { nodes.len() };
    if rows != 0 && rows != due {
        return Err(Error::new(format!("the matrix has {rows} rows, not {due}")));
    }
    // Labels name the nodes only if every node has one.
    let are_labelled =
        network.nodes.values().flatten().filter(|it| !it.is_empty()).count() == nodes.len();
    network.nodes.retain(|_, _| are_labelled);
    let mut draft = network.finish(Way::Undirected, &block, source.options)?;
    if !are_labelled {
        draft.list.declare(nodes);
    }
    Ok(vec![draft])
}
