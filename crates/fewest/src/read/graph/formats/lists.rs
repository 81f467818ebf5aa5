//! A node and then its neighbours, with no colon between: `a b c`, `1) 2 3` or `1 2,40 3,15`.
//!
//! The first looks like edges with weights or labels, so it is read only when it is asked for, or
//! has NetworkX's time stamp among its comments.

use crate::Error;
use crate::read::graph::draft::{Draft, Drafts, Fit};
use crate::read::graph::edges::Edges;
use crate::read::graph::item::{self, Fields, is_number};
use crate::read::graph::separator::Separator;
use crate::read::graph::source::{Opening, Source};
use crate::read::graph::stream::{self, Rows};
use crate::read::graph::way::Way;
use crate::read::graph::{Format, prose};
use crate::read::input::line::Line;

struct Lists {
    separator: Separator,
    /// Whether a line opens with `1)` or `1.`, which is its node.
    is_numbered: bool,
    /// Whether the format is known, so that any names may be listed.
    is_known: bool,
}

pub(super) fn read(source: &mut Source<'_, '_>) -> Drafts {
    let marker = |text| prose::marker(text).filter(|(head, _)| is_number(head));
    let marked: Vec<_> = source.top.iter().map_while(|line| marker(line.text)).collect();
    let (separator, is_known) = (Separator::of(source.top), source.is_told());
    let is_numbered = marked.len() == source.top.len();
    let mut listed = marked.iter().flat_map(|(_, rest)| rest.split([' ', '\t', ',']));
    let lists_a_head = is_numbered && listed.any(|word| marked.iter().any(|it| it.0 == word));
    let has_pair =
        |it: &Line<'_>| separator.fields(it.text).iter().skip(1).any(|it| pair(it).is_some());
    if !is_known && !lists_a_head && !source.top.iter().any(has_pair) {
        return Ok(Vec::new());
    }
    let lists = Lists { separator, is_numbered, is_known };
    let draft = stream::read(&lists, source, Draft::new(Way::Directed))?;
    let fit = if is_known { Fit::Weak } else { Fit::Fair };
    Ok(vec![draft.called(Format::Adjacency, "lists of neighbours", fit)])
}

pub(super) fn is_from_networkx(opening: &Opening<'_>) -> bool {
    opening.above.lines().any(|line| line.starts_with("# GMT "))
}

/// An undirected edge is listed once. In the multiline form a line is a node and the number of its
/// neighbours, and each of those has a line with its attributes.
pub(super) fn read_from_networkx(source: &mut Source<'_, '_>) -> Drafts {
    let (separator, block) = (Separator::of(source.top), source.input.rest_of_input()?);
    let mut lines = block.lines().filter(|line| !prose::is_ignored(line.text));
    let is_multiline = lines.clone().any(|line| line.text.trim_end().ends_with('}'));
    let mut edges = Edges::new(block.whole(), source.options);
    while let Some(line) = lines.next() {
        let [node, rest @ ..] = &separator.fields(line.text)[..] else { continue };
        edges.node(node, line.text);
        if !is_multiline {
            rest.iter().for_each(|next| edges.add([node, next], None, line.text));
            continue;
        }
        let no_count = |_| line.fault("expected a node and the number of its neighbours");
        for _ in 0..rest.join(" ").parse::<usize>().map_err(no_count)? {
            let cut = || line.fault("fewer neighbours follow; the file may be cut off");
            let entry = lines.next().ok_or_else(cut)?;
            let [next, map] = &separator.fields(entry.text)[..] else {
                return Err(entry.fault("expected a neighbour and its attributes"));
            };
            let attributes = item::written_attributes(map).map_err(|it| entry.blame(map, it))?;
            edges.add_with([node, next], &attributes, entry.text);
        }
    }
    Ok(vec![Draft::of(edges, Way::Unstated)?])
}

/// The neighbour and the weight in `2,40`.
fn pair(item: &str) -> Option<(&str, &str)> {
    item.split_once(',').filter(|&(name, weight)| !name.is_empty() && is_number(weight))
}

impl Rows for Lists {
    fn read<'t>(
        &self,
        row: Line<'t>,
        fields: &mut Fields<'t>,
        edges: &mut Edges<'_>,
    ) -> Result<(), Error> {
        let text = prose::statement(row.text, false);
        let (head, rest) = prose::marker(text).filter(|_| self.is_numbered).unwrap_or(("", text));
        self.separator.split(Line { text: rest, ..row }, fields)?;
        let mut names =
            [head].into_iter().chain(fields.iter().map(|it| &**it)).filter(|it| !it.is_empty());
        let Some(node) = names.next().filter(|_| !prose::has_comment_mark(text)) else {
            return Ok(());
        };
        edges.node(node, text);
        for item in names {
            let (next, weight) = item::weighted(item).or(pair(item)).unzip();
            let next = next.unwrap_or(item);
            if !self.is_known
                && (next == node || !is_number(next) || weight.is_some() == self.is_numbered)
            {
                return Err(Error::new("expected a node and then its neighbours"));
            }
            item::check_name(node).and(item::check_name(next))?;
            edges.add([node, next], weight, text);
        }
        Ok(())
    }
}
