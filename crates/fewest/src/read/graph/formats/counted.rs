//! A contest's lists of neighbours: `n` or `n m`, then for each node a count and that many nodes.

use crate::read::graph::draft::{Draft, Drafts, Fit};
use crate::read::graph::edges::Edges;
use crate::read::graph::item::whole_numbers;
use crate::read::graph::source::Source;
use crate::read::graph::way::Way;
use crate::read::graph::{Format, prose};

pub(super) fn read(source: &mut Source<'_, '_>) -> Drafts {
    let (mut lists, mut sizes, is_example) = (Vec::new(), None, source.is_example);
    while let Some(line) = source.next_line()? {
        if prose::is_answer_heading(line.text, is_example) {
            break;
        }
        match (whole_numbers(line.text).unwrap_or_default(), &sizes) {
            _ if prose::is_ignored(line.text) => {}
            (numbers, None) if matches!(numbers.len(), 1 | 2) => sizes = Some(numbers),
            (numbers, Some(sizes))
                if numbers.first() == Some(&(numbers.len() as u64).wrapping_sub(1))
                    && (lists.len() as u64) < sizes[0] =>
            {
                lists.push(numbers)
            }
            _ => return Ok(Vec::new()),
        }
    }
    let Some(sizes) = sizes else { return Ok(Vec::new()) };
    let listed = || lists.iter().flat_map(|list| &list[1..]);
    let (first, total) = (u64::from(!listed().any(|&id| id == 0)), listed().count() as u64);
    let agrees =
        sizes.get(1).is_none_or(|&edges| total == edges || total == edges.saturating_mul(2));
    if lists.len() as u64 != sizes[0]
        || total == 0
        || !agrees
        || listed().any(|&id| id >= first + sizes[0])
    {
        return Ok(Vec::new());
    }
    let mut edges = Edges::new(source.options);
    for (node, list) in (first..).zip(&lists) {
        list[1..]
            .iter()
            .for_each(|next| edges.add([&node.to_string(), &next.to_string()], None, ""));
    }
    let mut draft = Draft::of(edges, Way::Directed)?;
    draft.declare(sizes[0], &[first as u32])?;
    // Pairs that all start with 1 are a star, and `n m` above equal rows is a contest's list of edges.
    let is_even = lists.iter().all(|list| list.len() == lists[0].len());
    let fit =
        if is_even && (lists[0].len() == 2 || sizes.len() == 2) { Fit::Fair } else { Fit::Strong };
    Ok(vec![draft.called(Format::Adjacency, "a count and then the neighbours of each node", fit)])
}
