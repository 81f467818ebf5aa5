//! METIS: the numbers of nodes and edges, then line i lists the neighbours of node i.
//!
//! Each edge is listed from both of its ends, and a blank line is a node without edges. The file
//! has no banner, so it is known by that symmetry.

use std::hash::BuildHasher;
use std::ops::Range;

use crate::Error;
use crate::graph::Direction;
use crate::graph::names::small_number;
use crate::graph::read::ReadOptions;
use crate::graph::read::gather::{Draft, Edges, declared_nodes};
use crate::graph::read::rows::declared_node;
use crate::graph::read::sample::{Sample, is_ignored, skip_to, whole_numbers};
use crate::input::{Input, Line};

/// Edges gathered before they join the list.
const BATCH: usize = 1 << 14;

struct Header<'a> {
    line: Line<'a>,
    nodes: u64,
    edges: u64,
    /// The numbers that describe a node, before its neighbours.
    leading: usize,
    has_weights: bool,
}

impl<'a> Header<'a> {
    fn of(sample: &'a Sample) -> Option<Self> {
        let is_title = |line: &Line<'_>| !line.text.starts_with(|c: char| c.is_ascii_digit());
        let line = sample.lines().into_iter().find(|line| !is_title(line))?;
        // The digits of `code` say whether there are node sizes, node weights and edge weights.
        let (nodes, edges, code, node_weights) = match *whole_numbers(line.text)? {
            [nodes, edges] => (nodes, edges, 0, 1),
            [nodes, edges, code] => (nodes, edges, code, 1),
            [nodes, edges, code, node_weights @ ..1024] => (nodes, edges, code, node_weights),
            _ => return None,
        };
        let leading = (code / 100 + code / 10 % 10 * node_weights) as usize;
        matches!(code, 0 | 1 | 10 | 11 | 100 | 101 | 110 | 111).then_some(Self {
            line,
            nodes,
            edges,
            leading,
            has_weights: code % 10 == 1,
        })
    }

    /// Each neighbour on a node's line, with the weight of its edge if one follows.
    fn entries<'line>(
        &self,
        text: &'line str,
    ) -> impl Iterator<Item = (&'line str, Option<&'line str>)> {
        let mut words = text.split_ascii_whitespace().skip(self.leading);
        std::iter::from_fn(move || {
            Some((words.next()?, self.has_weights.then(|| words.next()).flatten()))
        })
    }
}

fn is_comment(line: Line<'_>) -> bool {
    is_ignored(line) && !line.is_blank()
}

/// Whether the sample is METIS, whole or cut off.
pub(super) fn resembles(sample: &Sample) -> bool {
    let Some(header) = Header::of(sample) else { return false };
    let mut lists: Vec<Vec<u64>> = Vec::new();
    for line in
        sample.all_lines().filter(|&line| line.number > header.line.number && !is_comment(line))
    {
        let node = lists.len() as u64 + 1;
        let neighbour = |(id, _): (&str, _)| {
            id.parse().ok().filter(|id| *id != node && (1..=header.nodes).contains(id))
        };
        match header.entries(line.text).map(neighbour).collect::<Option<Vec<u64>>>() {
            Some(list) if node > header.nodes && list.is_empty() => {}
            Some(mut list) if node <= header.nodes => {
                list.sort_unstable();
                lists.push(list);
            }
            _ => return false,
        }
    }
    let pairs =
        (1..).zip(&lists).flat_map(|(node, list)| list.iter().map(move |&next| (node, next)));
    let answers = pairs.filter_map(|(node, next)| {
        Some(lists.get(next as usize - 1)?.binary_search(&node).is_ok())
    });
    let answered = answers.clone().count();
    if !answers.clone().all(|is_mutual| is_mutual) || answered == 0 {
        return false;
    }
    let listed: usize = lists.iter().map(Vec::len).sum();
    let is_complete = answered == listed && listed as u64 == header.edges.saturating_mul(2);
    let widths = widths(sample);
    is_complete || !sample.is_whole() || widths[1..].iter().any(|&width| width != widths[1])
}

fn widths(sample: &Sample) -> Vec<usize> {
    sample.lines().iter().map(|line| line.text.split_whitespace().count()).collect()
}

pub(super) fn read(
    input: &mut Input<'_>,
    sample: &Sample,
    options: &ReadOptions,
) -> Result<Draft, Error> {
    let header = Header::of(sample).ok_or_else(|| {
        Error::new("a METIS file starts with its numbers of nodes and edges")
            .on_line(sample.first().number)
    })?;
    if options.format.is_none()
        && sample.is_whole()
        && widths(sample).iter().all(|&width| width == 2)
    {
        let error = Error::new("this could be a METIS file or a list of edges")
            .with_help("add --input-format metis, contest or edges");
        return Err(error.on_line(header.line.number));
    }
    let blame = |error| header.line.blame(header.line.text, error);
    let nodes = declared_nodes(1, header.nodes, header.edges).map_err(blame)?;
    skip_to(input, header.line.number + 1)?;

    let mut lists =
        Lists { header: &header, nodes: nodes.clone(), hasher: Default::default(), imbalance: 0 };
    let (mut draft, mut edges) = (Draft::new(Direction::Undirected), Edges::new(options));
    let mut unread = nodes.clone();
    while let Some(line) = input.next_line()? {
        match (is_comment(line), unread.is_empty()) {
            (false, false) => lists.read(unread.next().unwrap_or_default(), line, &mut edges)?,
            (false, true) if !line.is_blank() => {
                let message = format!("the header promises only {} nodes", header.nodes);
                return Err(line.blame(line.text, Error::new(message)));
            }
            _ => {}
        }
        if edges.batch.ends.len() >= BATCH {
            draft.append(std::mem::replace(&mut edges, Edges::new(options)), options)?;
        }
    }
    draft.append(edges, options)?;
    // Blank lines at the end are easily lost, and nothing is lost with them.
    if lists.imbalance != 0 && !unread.is_empty() {
        let (promised, found) = (header.nodes, nodes.len() - unread.len());
        let message = format!("the header promises {promised} nodes, but the file has {found}");
        return Err(blame(Error::new(message).with_help("it may be cut off")));
    }
    if lists.imbalance != 0 {
        let error = Error::new("an edge is listed from only one of its ends, or with two weights");
        return Err(blame(error.with_help("METIS lists each edge from both")));
    }
    draft.check_count(header.edges, header.line)?;
    draft.list.declare(nodes);
    // The file holds both ways of each edge, so they stay two-way even if the graph is directed.
    if options.direction == Some(Direction::Directed) {
        draft.list.add_reverses()?;
    }
    Ok(draft)
}

struct Lists<'a> {
    header: &'a Header<'a>,
    nodes: Range<u32>,
    hasher: foldhash::quality::FixedState,
    /// The hashes of edges met from their lower end, less those met from their higher end.
    imbalance: u64,
}

impl Lists<'_> {
    fn read(&mut self, node: u32, line: Line<'_>, edges: &mut Edges) -> Result<(), Error> {
        let mut spelt = itoa::Buffer::new();
        let name = spelt.format(node);
        for (neighbour, weight) in self.header.entries(line.text) {
            let neighbour = declared_node(neighbour, &self.nodes)
                .map_err(|error| line.blame(neighbour, error))?;
            let next = small_number(neighbour).unwrap_or(node);
            let hash = self.hasher.hash_one((node.min(next), node.max(next), weight));
            if node < next {
                self.imbalance = self.imbalance.wrapping_add(hash);
                edges.add_from(line, [name, neighbour], weight)?;
            } else if next < node {
                self.imbalance = self.imbalance.wrapping_sub(hash);
            }
        }
        Ok(())
    }
}
