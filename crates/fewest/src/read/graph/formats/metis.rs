//! METIS: the numbers of nodes and edges, then line i lists the neighbours of node i.
//!
//! Each edge is listed from both of its ends, and a blank line is a node without edges. The file
//! has no banner, so it is known by that symmetry.

use std::hash::BuildHasher;

use foldhash::HashMap;
use foldhash::quality::FixedState;

use crate::Error;
use crate::graph::names::small_number;
use crate::read::graph::draft::{Draft, Drafts, Fit, declared_nodes};
use crate::read::graph::edges::Edges;
use crate::read::graph::item::whole_numbers;
use crate::read::graph::rows::declared_node;
use crate::read::graph::source::Source;
use crate::read::graph::way::Way;
use crate::read::graph::{Format, prose};

pub(super) fn read(source: &mut Source<'_, '_>) -> Drafts {
    let ahead = source.ahead()?;
    let header = prose::content(&ahead)[0];
    let blame = |error| header.blame(header.text, error);
    // The digits of `code` say whether there are node sizes, node weights and edge weights.
    let (size, promised, code, node_weights) =
        match whole_numbers(header.text).unwrap_or_default()[..] {
            [nodes, edges] => (nodes, edges, 0, 1),
            [nodes, edges, code @ (0 | 1 | 10 | 11 | 100 | 101 | 110 | 111), ref more @ ..]
                if more.len() < 2 =>
            {
                (nodes, edges, code, more.first().map_or(1, |&count| count.clamp(1, 1 << 20)))
            }
            _ => {
                return Err(blame(Error::new(
                    "a METIS file starts with its numbers of nodes and edges",
                )));
            }
        };
    let leading = (code / 100 + code / 10 % 10 * node_weights) as usize;
    let nodes = declared_nodes(1, size, promised).map_err(blame)?;
    source.take_through(header)?;

    let (mut edges, mut unread, mut are_all_pairs) =
        (Edges::new(source.options), nodes.clone(), code == 0);
    // For each node to come, the sum of the hashes of the edges that it has yet to list.
    let mut owed: HashMap<u32, u64> = HashMap::default();
    while let Some(line) = source.next_line()? {
        let is_blank = line.text.trim().is_empty();
        if prose::is_ignored(line.text) && (!is_blank || unread.is_empty()) {
            continue;
        }
        let fault = |error| line.blame(line.text, error);
        let node = unread
            .next()
            .ok_or_else(|| fault(Error::new(format!("the header promises only {size} nodes"))))?;
        let (name, mut balance) = (node.to_string(), owed.remove(&node).unwrap_or(0));
        are_all_pairs &= line.text.split_whitespace().count() == 2;
        let mut words = line.text.split_whitespace().skip(leading);
        while let Some(word) = words.next() {
            let neighbour = declared_node(word, &nodes).map_err(|error| line.blame(word, error))?;
            let weight = (code % 10 == 1).then(|| words.next().unwrap_or_default());
            let next = small_number(neighbour).unwrap_or(node);
            let hash = FixedState::default().hash_one((node.min(next), node.max(next), weight));
            if node < next {
                let sum = owed.entry(next).or_default();
                *sum = sum.wrapping_add(hash);
                edges.add([&name, neighbour], weight, word);
            } else {
                balance = balance.wrapping_sub(hash);
            }
        }
        edges.locate(line);
        if balance != 0 {
            let error =
                Error::new("an edge of this node is a loop, or is not listed alike from both ends");
            return Err(fault(error));
        }
    }
    // Blank lines at the end are easily lost, and nothing is lost with them.
    if !owed.is_empty() {
        let message =
            format!("the header promises {size} nodes, but the file has {}", unread.start - 1);
        return Err(blame(Error::new(message).with_help("it may be cut off")));
    }
    let mut draft = Draft::of(edges, Way::Symmetric)?;
    draft.check_count(promised, header)?;
    draft.list.declare(nodes);
    let fit = match () {
        () if promised == 0 => Fit::Weak,
        () if are_all_pairs => Fit::Fair,
        () => Fit::Strong,
    };
    Ok(vec![draft.called(Format::Metis, "a METIS file", fit)])
}
