//! Lines that people type with a sign between nodes: `a -> b, c`, `a - b - 5` and `a: b c`.

use super::edges::Edges;
use super::item::{self, Fields, before_number, is_number, pieces, unquoted, words};
use super::stream::Rows;
use super::way::Way;
use super::{Format, prose};
use crate::Error;
use crate::read::input::line::Line;
use crate::read::text::heading::heading;
use crate::read::text::sentence::is_among;

/// Each sign, before any that it starts with, and with `|` between.
const SIGNS: &str = "<->|<-->|↔|-->|->|=>|→|<--|<-|←|---|--| - | – |—|–";

/// What may follow a weight. `m` and `h` are likelier nodes.
const UNITS: &str =
    "km mi miles min mins minutes hours hrs ms sec км м мин минут* ч час часа часов руб";

/// What joins the nodes of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Joint {
    Arrows,
    /// A bare `-`, which elsewhere is part of a name.
    Hyphens,
    Colon,
}

/// How the lines of one input are written.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    pub(super) joint: Joint,
    pub(super) is_listed: bool,
    /// Whether a space is part of a name, rather than between two.
    pub(super) has_spaced_names: bool,
    /// Whether a number after a name is a weight.
    pub(super) has_bare_weights: bool,
}

/// A statement cut at its signs: the text before the first, and each with the text after it.
#[derive(Clone)]
pub(super) struct Chain<'t> {
    pub(super) head: &'t str,
    pub(super) links: Vec<(&'static str, &'t str)>,
}

/// A name, and perhaps the weight of the edge to it.
type Item<'t> = (&'t str, Option<&'t str>);

pub(super) fn way(sign: &str) -> Way {
    match (sign.starts_with(['<', '←', '↔']), sign.ends_with(['>', '→', '↔', ':'])) {
        (true, true) => Way::Symmetric,
        (left, right) => Way::of(left || right),
    }
}

/// The items of `a, b`, `[a, b]` or `{a, b}`.
pub(super) fn commas(group: &str) -> impl Iterator<Item = &str> {
    let inner = |open, close| group.strip_prefix(open)?.strip_suffix(close);
    let list = inner('[', ']').or(inner('{', '}')).unwrap_or(group);
    pieces(list, |c| c == ',').filter(|it| !it.is_empty())
}

/// What `line` says without its punctuation, and the unit after the weight that it ends in.
fn statement(line: &str, is_listed: bool, has_bare_weights: bool) -> (&str, Option<&str>) {
    let text = prose::statement(line, is_listed);
    let text = prose::without_full_stop(text).map_or(text, |(bare, _)| bare);
    let has_unit = |&(rest, unit): &(&str, &str)| {
        let weighed = before_number(rest).filter(|_| is_among(unit, UNITS));
        weighed.is_some_and(|(edge, _)| {
            (has_bare_weights || edge.ends_with([':', ',', '=', '-', '–', '—']))
                && (words(edge).count() > 1 || edge.contains(['-', '–', '—', '→']))
        })
    };
    text.rsplit_once(' ').filter(has_unit).map_or((text, None), |(rest, unit)| (rest, Some(unit)))
}

impl Joint {
    pub(super) fn chain(self, text: &str) -> Chain<'_> {
        let (mut chain, mut start) = (Chain { head: text.trim(), links: Vec::new() }, 0);
        for (at, c) in item::outside(text).filter(|(_, c)| !c.is_alphanumeric()) {
            let sign = match self {
                _ if at < start => None,
                Self::Colon => (c == ':' && start == 0).then_some(":"),
                Self::Hyphens if c == '-' && !text[at..].starts_with("->") => Some("-"),
                _ => SIGNS.split('|').find(|sign| text[at..].starts_with(sign)),
            };
            let Some(sign) = sign else { continue };
            *chain.links.last_mut().map_or(&mut chain.head, |it| &mut it.1) =
                text[start..at].trim();
            start = at + sign.len();
            chain.links.push((sign, text[start..].trim()));
        }
        chain
    }

    /// The statements of `line`. Semicolons part them, and so do commas or spaces if each part
    /// then has a sign between two nodes: `a-b: 5, b-c: 2`.
    pub(super) fn chains(
        self,
        line: &str,
        is_listed: bool,
        has_bare_weights: bool,
    ) -> Vec<Chain<'_>> {
        let (text, _) = statement(line, is_listed, has_bare_weights);
        let is_edge = |it: &Chain<'_>| {
            !it.head.is_empty() && it.links.last().is_some_and(|to| !to.1.is_empty())
        };
        let mut chains = Vec::new();
        for statement in pieces(text, |c| c == ';').filter(|it| !it.is_empty()) {
            let whole = self.chain(statement);
            let parted = |cut| {
                let parts = pieces(statement, |c| c == cut).filter(|it| !it.is_empty());
                Some(parts.map(|it| self.chain(it)).collect())
                    .filter(|it: &Vec<_>| it.iter().all(is_edge))
            };
            match (whole.links.len() > 1)
                .then(|| parted(',').filter(|it| it.len() > 1).or_else(|| parted(' ')))
            {
                Some(Some(parts)) => chains.extend(parts),
                _ => chains.push(whole),
            }
        }
        chains
    }
}

impl Style {
    /// Each sign of `chain`, with the names after it.
    pub(super) fn targets<'t>(self, chain: &Chain<'t>) -> Vec<(&'static str, Vec<Item<'t>>)> {
        // The one edge of `a - b - 5`, `a -> b 5` or `a -> b, 5`.
        let ending = match chain.links[..] {
            _ if !self.has_bare_weights || self.joint == Joint::Colon => None,
            [(_, to), (sign, last)] if way(sign) == Way::Undirected => Some((to, last)),
            [(_, group)] => before_number(group).or(group.rsplit_once(',')),
            _ => None,
        };
        let is_name = |to: &str| commas(to).count() == 1 && !to.ends_with([':', '=']);
        if let Some((to, weight)) = ending.filter(|&(to, last)| is_name(to) && is_number(last)) {
            return vec![(chain.links[0].0, vec![(to.trim_end_matches([',', ' ']), Some(weight))])];
        }
        let are_tuples = chain.head.starts_with('(');
        chain.links.iter().map(|&(sign, group)| (sign, self.items(group, are_tuples))).collect()
    }

    fn items(self, group: &str, are_tuples: bool) -> Vec<Item<'_>> {
        let item = |text| {
            // Mermaid's `a -->|4| b`.
            let labelled = str::strip_prefix(text, '|').and_then(|rest| rest.split_once('|'));
            if let Some((label, name)) = labelled {
                return (name.trim(), Some(label.trim()).filter(|it| is_number(it)));
            }
            let is_node = are_tuples && str::starts_with(text, '(') && !text.starts_with("((");
            let bare = before_number(text).filter(|_| self.has_bare_weights);
            let weighed = item::weighted(text).filter(|_| !is_node).or(bare);
            let is_one = |name: &str| {
                words(name).count() == 1 || self.has_spaced_names && !name.contains('(')
            };
            weighed
                .filter(|it| is_one(it.0))
                .map_or((text, None), |(name, weight)| (name, Some(weight)))
        };
        let mut items = Vec::new();
        for text in commas(group).filter(|_| !is_among(group, "- — ∅ none нет")) {
            match item(text) {
                (names, None) if !self.has_spaced_names => {
                    let is_name = |word: &&str| {
                        !matches!(*word, "and" | "и") || !names.contains(&format!(" {word} "))
                    };
                    items.extend(words(names).filter(is_name).map(item));
                }
                whole => items.push(whole),
            }
        }
        items
    }

    pub(super) fn add(
        self,
        chain: &Chain<'_>,
        row: Line<'_>,
        edges: &mut Edges<'_>,
    ) -> Result<(), Error> {
        let is_phrase = |name: &&str| unquoted(name) == *name && words(name).nth(1).is_some();
        let (mut names, targets): (Vec<&str>, _) =
            (commas(chain.head).collect(), self.targets(chain));
        if names.iter().any(is_phrase) && (targets.is_empty() || !self.has_spaced_names) {
            let error = Error::new("expected a node and what it leads to");
            return Err(error.with_help("a name with spaces goes in quotes"));
        }
        let mut froms = 0..names.len();
        for (place, (sign, tos)) in targets.iter().enumerate() {
            let is_leftward = sign.starts_with(['<', '←']) && way(sign) == Way::Directed;
            let is_list = targets.len() == 1 && way(sign) == Way::Directed && !is_leftward;
            let is_open = tos.len() > 1 && !chain.links[place].1.starts_with(['{', '[']);
            if froms.is_empty() || tos.is_empty() && !is_list {
                return Err(Error::new("an arrow lacks a node"));
            } else if is_open && place + 1 < targets.len() {
                let help = "put each edge on a line of its own, or the nodes in braces";
                return Err(Error::new("several nodes stand between two arrows").with_help(help));
            }
            for (from, &(to, weight)) in froms.flat_map(|from| tos.iter().map(move |to| (from, to)))
            {
                let ends = if is_leftward { [to, names[from]] } else { [names[from], to] };
                edges.add(ends.map(unquoted), weight, row.text);
                edges.facts.ways.push(way(sign));
            }
            froms = names.len()..names.len() + tos.len();
            names.extend(tos.iter().map(|&(name, _)| name));
        }
        for name in &names {
            if targets.iter().all(|(_, tos)| tos.is_empty()) {
                edges.node(unquoted(name), row.text);
            }
            (unquoted(name) == *name).then(|| item::check_name(name)).transpose()?;
            // `b 5` is no name if `b` is one.
            if is_phrase(name) && words(name).any(is_number) {
                edges.pass(
                    &words(name).take_while(|it| !is_number(it)).collect::<Vec<_>>().join(" "),
                    row,
                );
            }
        }
        let is_amount = |name: &str| name.split(' ').next().is_some_and(is_number);
        let is_doubtful = match names[..] {
            [first, second, ref rest @ ..] if !is_amount(second) => {
                rest.iter().any(|it| is_amount(it)) && !is_amount(first)
            }
            [first, _, last] => targets.len() == 2 && !is_amount(first) && !is_amount(last),
            _ => false,
        };
        if is_doubtful && edges.options.format.is_none() {
            let message = "the number among these names may be a node or a weight; a weight is written `b: 5`";
            return Err(Error::new(message).asking([Format::Adjacency.choice("a node")]));
        }
        Ok(())
    }
}

impl Rows for Style {
    fn read(&self, row: Line<'_>, _: &mut Fields<'_>, edges: &mut Edges<'_>) -> Result<(), Error> {
        prose::without_full_stop(row.text.trim()).inspect(|(_, word)| edges.pass(word, row));
        edges.facts.units.extend(
            statement(row.text, self.is_listed, self.has_bare_weights).1.map(str::to_lowercase),
        );
        let chains = self.joint.chains(row.text, self.is_listed, self.has_bare_weights);
        let mut chains = chains.iter().filter(|_| !prose::has_comment_mark(row.text));
        chains.try_for_each(|chain| self.add(chain, row, edges))
    }

    fn owns(&self, line: &str) -> bool {
        let has_neighbours = |rest: &str| !rest.is_empty() && !is_number(rest.trim());
        self.joint == Joint::Colon && heading(line).is_some_and(|(_, rest)| has_neighbours(rest))
    }
}
