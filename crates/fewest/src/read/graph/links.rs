//! Lines that people type with a sign between nodes: `a -> b, c`, `a - b - 5` and `a: b c`.

use std::borrow::Cow;

use super::edges::Edges;
use super::item::{self, before_number, is_number, pieces, unquoted, words};
use super::stream::Rows;
use super::way::Way;
use super::{Format, prose};
use crate::Error;
use crate::error::quote;
use crate::read::input::line::Line;
use crate::read::text::heading::heading;

/// Each sign, before any that it starts with.
const SIGNS: [(&str, Sign); 16] = [
    ("<->", Sign::Both),
    ("<-->", Sign::Both),
    ("↔", Sign::Both),
    ("-->", Sign::Right),
    ("->", Sign::Right),
    ("=>", Sign::Right),
    ("→", Sign::Right),
    ("<--", Sign::Left),
    ("<-", Sign::Left),
    ("←", Sign::Left),
    ("---", Sign::Dash),
    ("--", Sign::Dash),
    (" - ", Sign::Dash),
    (" – ", Sign::Dash),
    ("—", Sign::Dash),
    ("–", Sign::Dash),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    Right,
    Left,
    Both,
    Dash,
}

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
pub(super) struct Chain<'t> {
    pub(super) head: &'t str,
    pub(super) links: Vec<(Sign, &'t str)>,
}

impl Joint {
    pub(super) fn chain(self, text: &str) -> Chain<'_> {
        let (mut chain, mut start) = (Chain { head: text.trim(), links: Vec::new() }, 0);
        for (at, c) in item::outside(text).filter(|(_, c)| !c.is_alphanumeric()) {
            let found = match (self, c) {
                _ if at < start => None,
                (Self::Colon, ':') if start == 0 => Some((":", Sign::Right)),
                (Self::Colon, _) => None,
                (Self::Hyphens, '-') => Some(("-", Sign::Dash)),
                _ => SIGNS.into_iter().find(|(sign, _)| text[at..].starts_with(sign)),
            };
            if let Some((spelling, sign)) = found {
                *chain.links.last_mut().map_or(&mut chain.head, |(_, before)| before) =
                    text[start..at].trim();
                start = at + spelling.len();
                chain.links.push((sign, text[start..].trim()));
            }
        }
        chain
    }

    /// The one edge of `a -> b 5`, `a -> b, 5` or `a - b - 5`, and the number after it.
    pub(super) fn before_weight(self, text: &str) -> Option<(Chain<'_>, &str)> {
        [before_number(text), text.rsplit_once(',')].into_iter().flatten().find_map(|(rest, weight)| {
            let chain = self.chain(rest.trim_end_matches([',', '-', '–', '—', ' ']));
            let is_edge = matches!(chain.links[..], [(_, to)] if !to.is_empty() && commas(to).count() == 1 && before_number(to).is_none() && !to.ends_with([':', '=']));
            (is_edge && is_number(weight) && self != Self::Colon).then_some((chain, weight))
        })
    }
}

/// The items of `a, b`, `[a, b]` or `{a, b}`.
pub(super) fn commas(group: &str) -> impl Iterator<Item = &str> {
    let inner = |open, close| group.strip_prefix(open)?.strip_suffix(close);
    pieces(inner('[', ']').or(inner('{', '}')).unwrap_or(group), |c| c == ',')
        .filter(|it| !it.is_empty())
}

impl Style {
    /// The statements of `line`, which have semicolons between.
    pub(super) fn statements(self, line: &str) -> impl Iterator<Item = &str> {
        let text = prose::statement(line, self.is_listed);
        let text = prose::without_full_stop(text).map_or(text, |(bare, _)| bare);
        pieces(text, |c| c == ';').filter(|statement| !statement.is_empty())
    }

    /// The names in `group`, each perhaps with a weight.
    fn items(self, group: &str, are_tuples: bool) -> Vec<(&str, Option<&str>)> {
        let weighed = |text| {
            item::weighted(text)
                .filter(|_| !are_tuples || !text.starts_with('(') || text.starts_with("(("))
                .or(before_number(text).filter(|_| self.has_bare_weights))
        };
        let mut items = Vec::new();
        for text in commas(group) {
            match weighed(text).filter(|(name, _)| {
                words(name).count() == 1 || (self.has_spaced_names && !name.contains('('))
            }) {
                Some((name, weight)) => items.push((name, Some(weight))),
                None if self.has_spaced_names => items.push((text, None)),
                None => items.extend(words(text).map(|word| {
                    weighed(word).map_or((word, None), |(name, weight)| (name, Some(weight)))
                })),
            }
        }
        items
    }

    fn add(self, statement: &str, row: Line<'_>, edges: &mut Edges<'_>) -> Result<(), Error> {
        let weighed = self.has_bare_weights.then(|| self.joint.before_weight(statement)).flatten();
        let (chain, weight) = weighed.map_or_else(
            || (self.joint.chain(statement), None),
            |(chain, weight)| (chain, Some(weight)),
        );
        let mut froms: Vec<&str> = commas(chain.head).collect();
        let is_phrase = |name: &&str| {
            unquoted(name) == *name && !name.starts_with('(') && name.contains([' ', '\t'])
        };
        if froms.iter().any(is_phrase) && (chain.links.is_empty() || !self.has_spaced_names) {
            return Err(Error::new("expected a node and what it leads to")
                .with_help("a name with spaces goes in quotes"));
        }
        let mut names = froms.clone();
        for (place, &(sign, group)) in chain.links.iter().enumerate() {
            let is_empty_list = place == 0
                && sign == Sign::Right
                && (prose::is_among(group, "- — ∅ [] {} none нет")
                    || (group.is_empty() && chain.links.len() == 1));
            let mut tos = if is_empty_list {
                Vec::new()
            } else {
                self.items(group, chain.head.starts_with('('))
            };
            // In `a -> b, c -> d`, the `c` starts another chain.
            let has_several = tos.len() > 1;
            let restart = tos.pop_if(|_| {
                place + 1 < chain.links.len() && has_several && !group.starts_with(['{', '['])
            });
            if froms.is_empty() || (tos.is_empty() && !is_empty_list) {
                return Err(Error::new("an arrow lacks a node"));
            }
            for (&from, &(to, own)) in
                froms.iter().flat_map(|from| tos.iter().map(move |to| (from, to)))
            {
                let ends = if sign == Sign::Left { [to, from] } else { [from, to] };
                edges.add(ends.map(unquoted), own.or(weight), statement);
                edges.facts.ways.push(match sign {
                    Sign::Right | Sign::Left => Way::Directed,
                    Sign::Both => Way::Symmetric,
                    Sign::Dash => Way::Undirected,
                });
            }
            names.extend(tos.iter().chain(&restart).map(|&(name, _)| name));
            froms = restart.map_or_else(
                || tos.iter().map(|&(name, _)| name).collect(),
                |(name, _)| vec![name],
            );
        }
        if names.len() == commas(chain.head).count() {
            names.iter().for_each(|name| edges.node(unquoted(name), statement));
        }
        // `b 5` and `b c` are no names if `b` is one.
        for name in names.iter().filter(|name| is_phrase(name)) {
            let words: Vec<&str> = name.split_whitespace().collect();
            let stem =
                words.iter().position(|word| is_number(word)).map(|at| words[..at].join(" "));
            stem.inspect(|stem| edges.pass(stem, row));
        }
        check(&names, chain.links.len(), edges.options.format.is_some())
    }
}

/// Refuses the `names` of a statement with so many `signs` if one is hardly a node.
fn check(names: &[&str], signs: usize, is_told: bool) -> Result<(), Error> {
    if let Some(name) = names.iter().find(|name| unquoted(name) == **name && item::is_strange(name))
    {
        return Err(Error::new(format!("{} does not look like a node", quote(name)))
            .with_help("put it in quotes if it is one"));
    }
    let is_amount = |name: &&str| name.split(' ').next().is_some_and(is_number);
    let is_doubtful = match names {
        [first, second, .., last] if is_amount(last) => !is_amount(first) && !is_amount(second),
        [first, middle, last] => {
            signs == 2 && is_amount(middle) && !is_amount(first) && !is_amount(last)
        }
        _ => false,
    };
    if is_doubtful && !is_told {
        let error = Error::new(
            "the number among these names may be a node or a weight; a weight is written `b: 5`",
        );
        return Err(error.asking([Format::Adjacency.choice("a node")]));
    }
    Ok(())
}

impl Rows for Style {
    fn read<'t>(
        &self,
        row: Line<'t>,
        _: &mut Vec<Cow<'t, str>>,
        edges: &mut Edges<'_>,
    ) -> Result<bool, Error> {
        if let Some((_, word)) = prose::without_full_stop(row.text.trim()) {
            edges.pass(word, row);
        }
        for statement in self.statements(row.text).filter(|_| !prose::has_comment_mark(row.text)) {
            self.add(statement, row, edges).map_err(|error| row.blame(statement, error))?;
        }
        Ok(true)
    }

    fn owns(&self, line: &str) -> bool {
        let has_neighbours = |rest: &str| !rest.is_empty() && !is_number(rest.trim());
        self.joint == Joint::Colon && heading(line).is_some_and(|(_, rest)| has_neighbours(rest))
    }
}
