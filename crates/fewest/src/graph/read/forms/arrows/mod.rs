//! Edges drawn with arrows, as people type them and as simple DOT files have them.
//!
//! ```text
//! Omsk -> Perm -> Kazan      a chain
//! Perm -> Ufa, Tver          two edges from Perm
//! Ufa -- Tver: 5             both ways, with a weight
//! ```

mod numbers;
mod signs;

use super::prose;
use crate::Error;
use crate::error::quote;
use crate::graph::Direction;
use crate::graph::read::ReadOptions;
use crate::graph::read::gather::{Draft, Edges};
use crate::graph::read::item::{self, content, name_and_weight, pieces};
use crate::graph::read::sample::{self, Sample, is_number, most, skip_to};
use crate::input::{Input, Line};
use numbers::Numbers;
pub(super) use signs::{Arrow, split};

/// Lines that may stand above the first arrow.
const MAX_TITLES: usize = 5;
const DOT_KEYWORDS: [&str; 6] = ["digraph", "graph", "subgraph", "strict", "node", "edge"];

pub(super) fn resembles(sample: &Sample) -> bool {
    let lines = sample.lines();
    let is_dot = opens_dot(lines[0].text);
    // Titles stand above the edges and lone nodes have no spaces, so neither gets a vote.
    let body = lines.iter().skip_while(|line| !is_link(line.text));
    let votes: Vec<_> = body
        .filter(|line| is_link(line.text) || line.text.contains([' ', '\t', ',', ';']))
        .collect();
    let above = lines.iter().take_while(|line| !is_link(line.text));
    let is_edge = |line: &&Line<'_>| prose::is_row(line.text) && prose::could_join(line.text);
    let is_table = above.clone().count() > MAX_TITLES || above.filter(is_edge).count() > 1;
    is_dot || has_tight_dashes(&lines) || (!is_table && most(&votes, |line| is_link(line.text)))
}

/// Whether `text` has an arrow, and not just a dash in a cell of a table.
fn is_link(text: &str) -> bool {
    split(text, false).is_some_and(|(before, arrow, after)| match arrow {
        Arrow::BothWays if text.contains(" - ") => {
            let is_edge =
                |piece| split(piece, false).is_some() || (is_number(piece) && after.contains(", "));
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

pub(super) fn opens_dot(text: &str) -> bool {
    text.contains('{') && is_dot_keyword(text)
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
    numbers: Numbers,
}

pub(super) fn read(
    input: &mut Input<'_>,
    sample: &Sample,
    options: &ReadOptions,
) -> Result<Draft, Error> {
    let lines = sample.lines();
    let tight_dashes = has_tight_dashes(&lines);
    let links: Vec<_> = lines.iter().filter_map(|line| split(line.text, tight_dashes)).collect();
    let is_dot = lines.iter().any(|line| opens_dot(line.text));
    let numbers = if is_dot || tight_dashes {
        Numbers::default()
    } else {
        numbers::check_pairs(&lines, options, input)?;
        let statements = lines.iter().flat_map(|line| pieces(content(line.text), b";"));
        let linked = statements.filter(|text| split(text, false).is_some());
        Numbers::of(
            &linked.flat_map(|text| chains(text, false)).collect::<Vec<_>>(),
            options,
            input,
        )
    };
    let style = Style {
        numbers,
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

/// The chains of `statement`. In `a -> b, c -> d` the comma ends one; in `a -> b, c` it does not.
fn chains(statement: &str, tight_dashes: bool) -> impl Iterator<Item = &str> {
    let are_several = statement.contains(',')
        && pieces(statement, b",").all(|piece| split(piece, tight_dashes).is_some());
    pieces(statement, if are_several { b"," } else { b"" })
}

impl Style {
    fn statement(&self, text: &str, line: Line<'_>, edges: &mut Edges) -> Result<(), Error> {
        if self.is_dot && item::outside(text).any(|at| text.as_bytes()[at..].starts_with(b"/*")) {
            let error =
                Error::new("this comment is never closed, or is the first and too far down")
                    .with_help("close it with `*/`, or write it with `//`");
            return Err(line.blame(text, error));
        }
        if split(text, self.tight_dashes).is_none() {
            return self.lone_node(text, line, edges);
        }
        chains(text, self.tight_dashes).try_for_each(|chain| self.chain(chain, line, edges))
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
        let weighed = self.numbers.weighed(text);
        let (text, last) = (weighed.map_or(text, |(edge, _)| edge), weighed.map(|(_, last)| last));
        let spaced = self.spaced_weights && last.is_none();
        let doubtful = self.numbers.are_doubtful_in(text);
        let mut link = split(text, self.tight_dashes);
        while let Some((sources, arrow, rest)) = link {
            link = split(rest, self.tight_dashes).filter(|_| !self.tight_dashes);
            let targets = link.map_or(rest, |(targets, ..)| targets);
            if sources.is_empty() || (targets.is_empty() && (self.is_dot || link.is_some())) {
                return Err(line.blame(text, Error::new("an arrow lacks a node at one end")));
            }
            for source in pieces(sources, b",") {
                let (source, _) = self.node(source, false, doubtful, line)?;
                if targets.is_empty() {
                    edges.batch.node(source);
                }
                for target in pieces(targets, b",") {
                    let (target, weight) = self.node(target, spaced, doubtful, line)?;
                    self.link([source, target], arrow, last.or(weight), line, edges)?;
                }
            }
        }
        Ok(())
    }

    fn node<'a>(
        &self,
        text: &'a str,
        spaced: bool,
        numbers_are_doubtful: bool,
        line: Line<'_>,
    ) -> Result<(&'a str, Option<&'a str>), Error> {
        let (name, weight) = name_and_weight(text, spaced);
        let is_several = name.contains(' ') && name.split_whitespace().all(is_number);
        if text.starts_with('"') {
            return Ok((name, weight));
        }
        self.numbers.check(name, numbers_are_doubtful).map_err(|error| line.blame(name, error))?;
        if is_several || name.contains(" -") || name.starts_with(['[', '{']) {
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
