//! Edges drawn with arrows, as people type them and as simple DOT files have them.
//!
//! ```text
//! Omsk -> Perm -> Kazan      a chain
//! Perm -> Ufa, Tver          two edges from Perm
//! Ufa -- Tver: 5             both ways, with a weight
//! ```

use crate::Error;
use crate::error::quote;
use crate::graph::Direction;
use crate::graph::read::ReadOptions;
use crate::graph::read::gather::{Draft, Edges};
use crate::graph::read::item::{self, content, name_and_weight, pieces};
use crate::graph::read::sample::{self, Sample, is_number, most, skip_to};
use crate::input::{Input, Line};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arrow {
    Forward,
    Backward,
    BothWays,
}

/// Longer spellings come before those that they start with.
const ARROWS: [(&str, Arrow); 14] = [
    ("<->", Arrow::BothWays),
    ("<-->", Arrow::BothWays),
    ("<=>", Arrow::BothWays),
    ("-->", Arrow::Forward),
    ("->", Arrow::Forward),
    ("=>", Arrow::Forward),
    ("→", Arrow::Forward),
    ("<--", Arrow::Backward),
    ("<-", Arrow::Backward),
    ("←", Arrow::Backward),
    ("↔", Arrow::BothWays),
    ("---", Arrow::BothWays),
    ("--", Arrow::BothWays),
    ("—>", Arrow::Forward),
];
/// A dash is an edge only with spaces round it, or in a file that has nothing but `a-b` lines.
const DASHES: [&str; 3] = ["-", "–", "—"];
/// Lines that may stand above the first arrow.
const MAX_TITLES: usize = 5;
const DOT_KEYWORDS: [&str; 6] = ["digraph", "graph", "subgraph", "strict", "node", "edge"];

/// The text before the first arrow, the arrow, and the text after it.
pub(super) fn split(text: &str, tight_dashes: bool) -> Option<(&str, Arrow, &str)> {
    item::outside(text).find_map(|at| {
        let (before, rest) = text.split_at_checked(at)?;
        if rest.starts_with(|c: char| c.is_alphanumeric() || c == ' ') {
            return None;
        }
        let arrow =
            ARROWS.iter().find_map(|&(sign, arrow)| Some((arrow, rest.strip_prefix(sign)?)));
        let (arrow, after) = arrow.or_else(|| {
            let after = DASHES.iter().find_map(|dash| rest.strip_prefix(dash))?;
            let is_spaced = before.ends_with(' ') && after.starts_with(' ');
            (is_spaced || (tight_dashes && at > 0)).then_some((Arrow::BothWays, after))
        })?;
        Some((before.trim(), arrow, after.trim()))
    })
}

pub(super) fn resembles(sample: &Sample) -> bool {
    let lines = sample.lines();
    let is_dot = lines[0].text.contains('{') && is_dot_keyword(lines[0].text);
    // Titles stand above the edges and lone nodes have no spaces, so neither gets a vote.
    let body = lines.iter().skip_while(|line| !is_link(line.text));
    let votes: Vec<_> = body
        .filter(|line| is_link(line.text) || line.text.contains([' ', '\t', ',', ';']))
        .collect();
    let is_table = lines.iter().take_while(|line| !is_link(line.text)).count() > MAX_TITLES;
    is_dot || has_tight_dashes(&lines) || (!is_table && most(&votes, |line| is_link(line.text)))
}

/// Whether `text` has an arrow, and not just a dash in a cell of a table.
fn is_link(text: &str) -> bool {
    split(text, false).is_some_and(|(before, arrow, after)| match arrow {
        Arrow::BothWays if text.contains(" - ") => {
            let is_edge = |piece| split(piece, false).is_some();
            !before.contains([',', ';', '\t']) && pieces(after, b",;\t").skip(1).all(is_edge)
        }
        _ => true,
    })
}

/// Whether every edge is like `a-b`, perhaps with a weight.
fn has_tight_dashes(lines: &[Line<'_>]) -> bool {
    let is_dashed = |edge: &str| {
        let (name, _) = name_and_weight(edge, true);
        !name.contains([' ', '\t', '>', '<'])
            && name.trim_matches('-').matches(['-', '–', '—']).count() == 1
    };
    let is_table =
        lines.iter().all(|line| pieces(line.text, b",;").count() == 2) && lines.len() > 1;
    !is_table && lines.iter().flat_map(|line| pieces(line.text, b",;")).all(is_dashed)
}

fn is_dot_keyword(statement: &str) -> bool {
    let word = statement.split([' ', '[', '{']).next().unwrap_or_default();
    DOT_KEYWORDS.contains(&word)
}

/// What the sample shows about how the file is written.
struct Style {
    tight_dashes: bool,
    is_dot: bool,
    /// Whether a number after a space is a weight.
    spaced_weights: bool,
    /// Whether any edge is one-way, so that an edge both ways must be stored as two.
    has_one_way: bool,
}

pub(super) fn read(
    input: &mut Input<'_>,
    sample: &Sample,
    options: &ReadOptions,
) -> Result<Draft, Error> {
    let lines = sample.lines();
    let tight_dashes = has_tight_dashes(&lines);
    let links: Vec<_> = lines.iter().filter_map(|line| split(line.text, tight_dashes)).collect();
    let is_dot = lines.iter().any(|line| line.text.contains('{') && is_dot_keyword(line.text));
    let style = Style {
        tight_dashes,
        is_dot,
        spaced_weights: !links.iter().any(|(source, ..)| item::ends_in_number(source)),
        has_one_way: links.iter().any(|&(_, arrow, _)| arrow != Arrow::BothWays)
            || lines.iter().any(|line| line.text.contains("->") && !line.text.contains("<-")),
    };
    let is_title = |line: &&Line<'_>| {
        !is_dot
            && split(line.text, tight_dashes).is_none()
            && (line.text.contains([' ', ':']) || sample::is_title(line.text))
    };
    skip_to(input, lines.iter().take_while(is_title).last().map_or(0, |title| title.number + 1))?;
    let direction = if style.has_one_way { Direction::Directed } else { Direction::Undirected };
    Draft::of_lines(input, options, direction, |line, edges| {
        let separators: &[u8] = if is_dot { b";{}" } else { b";" };
        pieces(content(line.text), separators)
            .try_for_each(|text| style.statement(text, line, edges))
    })
}

impl Style {
    fn statement(&self, text: &str, line: Line<'_>, edges: &mut Edges) -> Result<(), Error> {
        let Some((_, _, rest)) = split(text, self.tight_dashes) else {
            return self.lone_node(text, line, edges);
        };
        // In `a -> b, c -> d` the comma ends an edge; in `a -> b, c` it joins two neighbours.
        let has_arrow = |piece| split(piece, self.tight_dashes).is_some();
        if has_arrow(rest) && pieces(text, b",").all(has_arrow) {
            return pieces(text, b",").try_for_each(|chain| self.chain(chain, line, edges));
        }
        self.chain(text, line, edges)
    }

    fn lone_node(&self, text: &str, line: Line<'_>, edges: &mut Edges) -> Result<(), Error> {
        let is_setting = item::outside(text).any(|at| text.as_bytes()[at] == b'=');
        if self.is_dot && (is_dot_keyword(text) || is_setting) {
            return Ok(());
        }
        let name =
            text.split_once('[').filter(|_| self.is_dot).map_or(text, |(name, _)| name.trim());
        if pieces(name, b" \t,").count() > 1 {
            let error = Error::new(format!("{} has no arrow", quote(text))).with_help(
                "write an edge as `a -> b`, and put quotes round a lone name with spaces",
            );
            return Err(line.blame(text, error));
        }
        edges.batch.node(item::unquoted(name));
        Ok(())
    }

    fn chain(&self, text: &str, line: Line<'_>, edges: &mut Edges) -> Result<(), Error> {
        let mut link = split(text, self.tight_dashes);
        while let Some((sources, arrow, rest)) = link {
            link = split(rest, self.tight_dashes).filter(|_| !self.tight_dashes);
            let targets = link.map_or(rest, |(targets, ..)| targets);
            if sources.is_empty() || (targets.is_empty() && (self.is_dot || link.is_some())) {
                return Err(line.blame(text, Error::new("an arrow lacks a node at one end")));
            }
            for source in pieces(sources, b",") {
                let (source, _) = self.node(source, false, line)?;
                if targets.is_empty() {
                    edges.batch.node(source);
                }
                for target in pieces(targets, b",") {
                    let (target, weight) = self.node(target, self.spaced_weights, line)?;
                    self.link([source, target], arrow, weight, line, edges)?;
                }
            }
        }
        Ok(())
    }

    fn node<'a>(
        &self,
        text: &'a str,
        spaced: bool,
        line: Line<'_>,
    ) -> Result<(&'a str, Option<&'a str>), Error> {
        let (name, weight) = name_and_weight(text, spaced);
        let is_several = name.contains(' ') && name.split_whitespace().all(is_number);
        if !text.starts_with('"')
            && (is_several || name.contains(" -") || name.starts_with(['[', '{']))
        {
            let error = Error::new(format!("{} does not look like one node", quote(name)))
                .with_help("put commas between neighbours, and a weight last: `a -> b: 5`");
            return Err(line.blame(name, error));
        }
        Ok((name, weight))
    }

    fn link(
        &self,
        [left, right]: [&str; 2],
        arrow: Arrow,
        weight: Option<&str>,
        line: Line<'_>,
        edges: &mut Edges,
    ) -> Result<(), Error> {
        if arrow != Arrow::BothWays && !self.has_one_way {
            let error =
                Error::new("this edge is one-way, in a graph that has so far been undirected")
                    .with_help("move it to the top of the file, or write it as `a -- b`");
            return Err(line.blame(line.text, error));
        }
        if arrow != Arrow::Backward {
            edges.add_from(line, [left, right], weight)?;
        }
        if arrow != Arrow::Forward && self.has_one_way {
            edges.add_from(line, [right, left], weight)?;
        }
        Ok(())
    }
}
