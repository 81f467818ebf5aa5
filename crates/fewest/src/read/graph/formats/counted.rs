//! A contest's lists of neighbours: `n` or `n m`, then for each node a count and that many nodes.

use crate::read::graph::draft::{Draft, Drafts, Fit};
use crate::read::graph::edges::Edges;
use crate::read::graph::item::whole_numbers;
use crate::read::graph::source::Source;
use crate::read::graph::way::Way;
use crate::read::graph::{Format, prose};

pub(super) fn read(source: &mut Source<'_, '_>) -> Drafts {
    let (header, is_example, mut lists) = (source.top[0], source.is_example, Vec::new());
    let sizes = whole_numbers(header.text).unwrap_or_default();
    let ([nodes] | [nodes, _]) = sizes[..] else { return Ok(Vec::new()) };
    source.take_through(header)?;
    while let Some(line) =
        source.next_line()?.filter(|it| !prose::is_answer_heading(it.text, is_example))
    {
        match &whole_numbers(line.text).unwrap_or_default()[..] {
            _ if prose::is_ignored(line.text) => {}
            [count, list @ ..] if *count == list.len() as u64 => lists.push(list.to_vec()),
            _ => return Ok(Vec::new()),
        }
    }
    let (first, total) = (
        u32::from(!lists.iter().flatten().any(|&id| id == 0)),
        lists.iter().flatten().count() as u64,
    );
    let agrees = |&edges: &u64| total == edges || total == edges.saturating_mul(2);
    if lists.len() as u64 != nodes || total == 0 || !sizes.get(1).is_none_or(agrees) {
        return Ok(Vec::new());
    }
    let mut edges = Edges::new(header, source.options);
    for (node, list) in (first..).zip(&lists) {
        list.iter().for_each(|next| edges.add([&node.to_string(), &next.to_string()], None, ""));
    }
    let mut draft = Draft::of(edges, Way::Directed)?;
    draft.declare(nodes, &[first])?;
    // Pairs that all start with 1 are a star, and `n m` above equal rows is a list of edges.
    let is_even = lists.iter().all(|list| list.len() == lists[0].len());
    let fit = if is_even && (total == nodes || sizes.len() == 2) { Fit::Fair } else { Fit::Strong };
    Ok(vec![draft.called(Format::Adjacency, "a count and then the neighbours of each node", fit)])
}
