//! A node and then its neighbours, with no colon between: `a b c`, `1) 2 3` or `1 2,40 3,15`.
//!
//! The first looks like edges with weights or labels, so it is read only when it is asked for.

use std::borrow::Cow;

use crate::Error;
use crate::read::graph::draft::{Draft, Drafts, Fit};
use crate::read::graph::edges::Edges;
use crate::read::graph::item::{self, is_number};
use crate::read::graph::separator::Separator;
use crate::read::graph::source::Source;
use crate::read::graph::stream::{self, Rows};
use crate::read::graph::way::Way;
use crate::read::graph::{Format, prose};
use crate::read::input::line::Line;

struct Lists {
    separator: Separator,
    /// Whether a line opens with `1)` or `1.`, which is its node.
    is_numbered: bool,
    /// Whether the format was named, so that any names may be listed.
    is_told: bool,
}

pub(super) fn read(source: &mut Source<'_, '_>) -> Drafts {
    let ahead = source.ahead()?;
    let lines = prose::content(&ahead);
    let heads: Option<Vec<_>> = lines
        .iter()
        .map(|line| prose::marker(line.text).filter(|(head, _)| is_number(head)))
        .collect();
    let (is_numbered, is_told) = (heads.is_some(), source.options.format.is_some());
    let lists = Lists { separator: Separator::of(&lines), is_numbered, is_told };
    let is_head = |word: &str| heads.iter().flatten().any(|&(head, _)| head == word);
    let lists_a_head =
        heads.iter().flatten().any(|(_, rest)| rest.split([' ', '\t', ',']).any(is_head));
    if !is_told
        && !lists_a_head
        && !lines.iter().any(|line| {
            lists.separator.fields(line.text).iter().skip(1).any(|it| pair(it).is_some())
        })
    {
        return Ok(Vec::new());
    }
    let mut draft = Draft::new(Way::Directed);
    stream::read(&lists, source, &mut draft)?;
    let fit = if is_told { Fit::Weak } else { Fit::Fair };
    Ok(vec![draft.called(Format::Adjacency, "lists of neighbours", fit)])
}

/// The neighbour and the weight in `2,40`.
fn pair(item: &str) -> Option<(&str, &str)> {
    item.split_once(',').filter(|&(name, weight)| !name.is_empty() && is_number(weight))
}

impl Rows for Lists {
    fn read<'t>(
        &self,
        row: Line<'t>,
        fields: &mut Vec<Cow<'t, str>>,
        edges: &mut Edges<'_>,
    ) -> Result<bool, Error> {
        let text = prose::statement(row.text, false);
        let marker = prose::marker(text).filter(|_| self.is_numbered);
        self.separator
            .split(Line { text: marker.map_or(text, |(_, rest)| rest), ..row }, fields)?;
        let mut names = marker
            .map(|(head, _)| head)
            .into_iter()
            .chain(fields.iter().map(|it| &**it).filter(|it| !it.is_empty()));
        let Some(node) = names.next().filter(|_| !prose::has_comment_mark(text)) else {
            return Ok(true);
        };
        edges.node(node, text);
        for item in names {
            let (next, weight) = item::weighted(item)
                .or(pair(item))
                .map_or((item, None), |(next, weight)| (next, Some(weight)));
            let is_plain = next != node && is_number(next) && weight.is_some() != self.is_numbered;
            if item::is_strange(next) || item::is_strange(node) || !(self.is_told || is_plain) {
                return Err(row.blame(text, Error::new("expected a node and then its neighbours")));
            }
            edges.add([node, next], weight, text);
        }
        Ok(true)
    }
}
