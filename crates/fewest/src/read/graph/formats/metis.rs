//! METIS: the numbers of nodes and edges, then line i lists the neighbours of node i.
//!
//! Each edge is listed from both of its ends, and a blank line is a node without edges. The file
//! has no banner, so it is known by that symmetry.

use std::hash::BuildHasher;

use foldhash::HashMap;
use foldhash::quality::FixedState;

use crate::read::graph::draft::{Draft, Drafts, Fit, declared_nodes};
use crate::read::graph::edges::Edges;
use crate::read::graph::item::whole_numbers;
use crate::read::graph::rows::declared_node;
use crate::read::graph::source::Source;
use crate::read::graph::way::Way;
use crate::read::graph::{Format, prose};

pub(super) fn read(source: &mut Source<'_, '_>) -> Drafts {
    let header = source.top[0];
    let mut sizes = whole_numbers(header.text).unwrap_or_default();
    sizes.resize(sizes.len().max(if sizes.len() < 2 { 0 } else { 4 }), 0);
    // The digits of `code` say whether there are node sizes, node weights and edge weights.
    let [size, promised, code @ (0 | 1 | 10 | 11 | 100 | 101 | 110 | 111), node_weights] =
        sizes[..]
    else {
        return Err(header.fault("a METIS file starts with its numbers of nodes and edges"));
    };
    let leading = (code / 100 + code / 10 % 10 * node_weights.clamp(1, 1 << 20)) as usize;
    let nodes =
        declared_nodes(1, size, promised).map_err(|error| header.blame(header.text, error))?;
    source.take_through(header)?;

    let (mut draft, mut unread, mut are_all_pairs) =
        (Draft::new(Way::Symmetric), nodes.clone(), code == 0);
    // For each node to come, the sum of the hashes of the edges that it has yet to list.
    let mut owed: HashMap<u32, u64> = HashMap::default();
    while let Some(block) =
        source.options.check_cancel().and_then(|()| source.input.next_block())?
    {
        let mut edges = Edges::new(block.whole(), source.options);
        for line in block.lines() {
            if prose::is_ignored(line.text) && (!line.is_blank() || unread.is_empty()) {
                continue;
            }
            let node = unread
                .next()
                .ok_or_else(|| line.fault(format!("the header promises only {size} nodes")))?;
            let (name, mut balance) = (node.to_string(), owed.remove(&node).unwrap_or(0));
            are_all_pairs = are_all_pairs && line.text.split_whitespace().count() == 2;
            let mut words = line.text.split_whitespace().skip(leading);
            while let Some(word) = words.next() {
                let next = declared_node(word, &nodes).map_err(|error| line.blame(word, error))?;
                let weight = (code % 10 == 1).then(|| words.next().unwrap_or_default());
                let hash = FixedState::default().hash_one((node.min(next), node.max(next), weight));
                if node < next {
                    let sum = owed.entry(next).or_default();
                    *sum = sum.wrapping_add(hash);
                    edges.add([&name, word], weight, word);
                } else {
                    balance = balance.wrapping_sub(hash);
                }
            }
            if balance != 0 {
                return Err(line.fault(
                    "an edge of this node is a loop, or is not listed alike from both ends",
                ));
            }
        }
        draft.append(edges.batch, edges.facts)?;
    }
    // Blank lines at the end are easily lost, and nothing is lost with them.
    if !owed.is_empty() {
        let message =
            format!("the header promises {size} nodes, but the file has {}", unread.start - 1);
        return Err(header.fault(message).with_help("it may be cut off"));
    }
    draft.hold_to(header, size, promised)?;
    let fit = if are_all_pairs { Fit::Fair } else { Fit::Strong };
    Ok(vec![draft.called(
        Format::Metis,
        "a METIS file",
        if promised == 0 { Fit::Weak } else { fit },
    )])
}
