//! A textbook's two sets, under their names.
//!
//! ```text
//! V = {a, b, c}                Вершины: 1, 2, 3
//! E = {{a, b}, (b, c, 5)}      Рёбра: 1-2, 2-3
//! ```

use crate::Error;
use crate::read::graph::draft::{Draft, Drafts};
use crate::read::graph::edges::Edges;
use crate::read::graph::item::{check_name, is_number, pieces, unquoted, words};
use crate::read::graph::links::{Joint, Style};
use crate::read::graph::prose;
use crate::read::graph::source::{Opening, Source};
use crate::read::graph::way::Way;
use crate::read::input::line::Line;
use crate::read::text::sentence::is_among;

const NODES: &str = "vertices nodes вершины";
const EDGES: &str = "edges arcs рёбра ребра дуги";
const LINKS: Style = Style {
    joint: Joint::Hyphens,
    is_listed: false,
    has_spaced_names: false,
    has_bare_weights: true,
};

/// What follows one of `labels` and a colon, or a `letter` and a sign, without its braces.
fn set<'t>(line: &'t str, labels: &str, letter: &str) -> Option<&'t str> {
    let (label, rest) = line.split_once([':', '='])?;
    let is_word = is_among(label.trim(), labels) && line[label.len()..].starts_with(':');
    let rest = Some(rest.trim().trim_end_matches(['.', ';']))
        .filter(|rest| (is_word || label.trim() == letter) && !rest.starts_with('['))?;
    Some(rest.strip_prefix('{').and_then(|inner| inner.strip_suffix('}')).unwrap_or(rest))
}

/// The nodes, if they are listed, and the first edges. `V` and `E` are nodes unless they come
/// together, above pairs.
fn opening<'t>(lines: &[Line<'t>]) -> Option<(Option<&'t str>, &'t str)> {
    let nodes = set(lines[0].text, NODES, "V");
    let below = &lines[usize::from(nodes.is_some())..];
    let edges = set(below.first()?.text, EDGES, if nodes.is_some() { "E" } else { "\n" })?;
    let has_pair = edges.starts_with(['(', '{']) && !edges.contains(':')
        || !Joint::Hyphens.chain(edges).links.is_empty();
    (has_pair || edges.is_empty() && nodes.is_some()).then_some((nodes, edges))
}

/// Where other names are given values, the text is a pasted problem.
pub(super) fn is_signed(Opening { top, .. }: &Opening<'_>) -> bool {
    let others = |nodes: Option<_>| &top[1 + usize::from(nodes.is_some())..];
    opening(top).is_some_and(|(nodes, _)| others(nodes).iter().all(|it| !it.text.contains('=')))
}

pub(super) fn read(source: &mut Source<'_, '_>) -> Drafts {
    let block = source.input.rest_of_input()?;
    let mut lines: Vec<_> = prose::content(block.whole()).collect();
    let (nodes, first) =
        opening(&lines).ok_or_else(|| lines[0].fault("expected a set of edges"))?;
    let count = nodes.and_then(|it| it.parse().ok());
    let mut edges = Edges::new(block.whole(), source.options);
    for name in nodes.filter(|_| count.is_none()).into_iter().flat_map(names) {
        edges.node(unquoted(name), name);
    }
    lines.drain(..usize::from(nodes.is_some()));
    lines[0].text = first;
    for line in lines.into_iter().filter(|line| !prose::is_sentence(line.text)) {
        let mut items = pieces(line.text, |c| matches!(c, ',' | ';')).filter(|it| !it.is_empty());
        items.try_for_each(|item| {
            add(item, line, &mut edges).map_err(|it| edges.text.blame(item, it))
        })?;
    }
    let mut draft = Draft::of(edges, Way::Unstated)?;
    count.map_or(Ok(()), |nodes| draft.declare(nodes, &[1, 0])).map(|()| vec![draft])
}

fn names(list: &str) -> impl Iterator<Item = &str> {
    let has_commas = list.contains([',', ';']);
    pieces(list, move |c| matches!(c, ',' | ';') || c == ' ' && !has_commas)
        .filter(|it| !it.is_empty())
}

fn add(item: &str, line: Line<'_>, edges: &mut Edges<'_>) -> Result<(), Error> {
    let inner = item.strip_prefix(['(', '{']).and_then(|rest| rest.strip_suffix([')', '}']));
    let chain = Joint::Hyphens.chain(item);
    if inner.is_none() && !chain.links.is_empty() {
        return LINKS.add(&chain, line, edges);
    }
    let parts: Vec<_> = inner.map_or_else(|| words(item).collect(), |it| names(it).collect());
    let (ends, weight) = match parts[..] {
        [from, to] => ([from, to], None),
        [from, to, weight] if is_number(weight) => ([from, to], Some(weight)),
        _ => return Err(Error::new("expected an edge: two nodes and perhaps a weight")),
    };
    ends.map(unquoted).into_iter().try_for_each(check_name)?;
    edges.add(ends.map(unquoted), weight, item);
    edges.facts.ways.push(Way::Unstated);
    Ok(())
}
