//! Rows with an edge in each: the body of an edge list, a CSV, Matrix Market or DIMACS.
//!
//! [`Layout::read_row`] defines what a row means. Rows of plain numbers take the shortcut in
//! `quick.rs`, which hands back any row that it is not sure of.

use std::borrow::Cow;
use std::ops::Range;

use super::gather::{Draft, Edges};
use super::long_rows::Joiner;
use super::sample::{is_ignored, is_number};
use super::separator::Separator;
use super::{ReadOptions, item, quick};
use crate::error::quote;
use crate::graph::Direction;
use crate::graph::names::small_number;
use crate::input::{Block, Input, Line};
use crate::{Error, cpu};

/// Where in a row the parts of its edge are.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub(super) separator: Separator,
    /// The number of fields in a row, and the fewest and the most that one may have.
    pub(super) width: usize,
    pub(super) widths: Range<usize>,
    pub(super) ends: [usize; 2],
    pub(super) weight: Option<usize>,
    /// The DIMACS letter that opens each edge.
    pub(super) tag: Option<u8>,
    /// The nodes that a header declared.
    pub(super) nodes: Option<Range<u32>>,
    /// Whether a row with one name lists a node, and whether that name must be a number.
    pub(super) lone_nodes: LoneNodes,
    /// Whether names may start with `#`, which then opens no comment.
    pub(super) has_hashtags: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LoneNodes {
    Refused,
    Numbered,
    Named,
}

impl Layout {
    /// `width` fields with spaces between: two ends, then a weight if there is room.
    pub(super) fn plain(width: usize) -> Self {
        Self {
            separator: Separator::Spaces,
            width,
            widths: width..width + 1,
            ends: [0, 1],
            weight: (width > 2).then_some(2),
            tag: None,
            nodes: None,
            lone_nodes: LoneNodes::Refused,
            has_hashtags: false,
        }
    }

    /// Reads the rest of `input`.
    pub(super) fn read(
        &self,
        input: &mut Input<'_>,
        options: &ReadOptions,
        direction: Direction,
    ) -> Result<Draft, Error> {
        let mut joiner = Joiner::default();
        let cut = |input: &mut Input<'_>| match self.separator {
            Separator::Spaces => input.next_block(),
            Separator::Delimiter(_) => joiner.next_block(input),
        };
        let mut draft = Draft::new(direction);
        self.read_into(&mut draft, input, cut, options)?;
        Ok(draft)
    }

    /// Adds the rows of each block that `cut` gives.
    pub(super) fn read_into<'a>(
        &self,
        draft: &mut Draft,
        input: &mut Input<'a>,
        cut: impl FnMut(&mut Input<'a>) -> Result<Option<Block>, Error>,
        options: &ReadOptions,
    ) -> Result<(), Error> {
        draft.read_blocks(input, cut, options, |block, edges| {
            self.read_block(cpu::level(), block, edges)
        })
    }

    pub(super) fn read_block(
        &self,
        level: fearless_simd::Level,
        block: &Block,
        edges: &mut Edges,
    ) -> Result<(), Error> {
        let (mut rest, mut number) = (block.text.as_str(), block.first_line);
        let mut fields = Vec::new();
        loop {
            let (bytes, rows) = quick::read_rows(level, self, rest, edges);
            if rows > 0 {
                edges.note_weight(self.weight.is_some(), number);
            }
            (rest, number) = (&rest[bytes..], number + rows as u64);
            let Some((text, after)) = rest.split_once('\n') else { return Ok(()) };
            let text = text.strip_suffix('\r').unwrap_or(text);
            self.read_row(Line { number, text }, &mut fields, edges)?;
            (rest, number) = (after, number + 1);
        }
    }

    pub(super) fn read_row<'a>(
        &self,
        line: Line<'a>,
        fields: &mut Vec<Cow<'a, str>>,
        edges: &mut Edges,
    ) -> Result<(), Error> {
        let is_hashtag = || self.has_hashtags && item::is_hashtag(line.text.trim_start());
        if (is_ignored(line) && !is_hashtag()) || self.is_aside(line) {
            return Ok(());
        }
        self.separator.split(line, fields)?;
        let field =
            |index: usize| fields.get(index).map(|field| &**field).filter(|text| !text.is_empty());
        let is_tagged =
            |tag| field(0).is_some_and(|first| first.as_bytes().eq_ignore_ascii_case(&[tag]));
        let blame = |error| line.blame(line.text.trim(), error);
        match self.ends.map(field) {
            _ if self.tag.is_some_and(|tag| !is_tagged(tag)) => Err(blame(self.untagged())),
            [Some(from), Some(to)] if self.widths.contains(&fields.len()) => {
                let checked = |name| self.declared(name).map_err(|error| line.blame(name, error));
                let weight = self.weight.and_then(field).and_then(item::weight_in_field);
                edges.add_from(line, [checked(from)?, checked(to)?], weight)
            }
            [Some(name), None] if self.is_lone_node(name) => {
                edges.batch.node(name);
                Ok(())
            }
            _ => Err(blame(self.misshapen(fields.len()))),
        }
    }

    /// `name`, without leading zeros if the nodes are declared by number.
    fn declared<'a>(&self, name: &'a str) -> Result<&'a str, Error> {
        self.nodes.as_ref().map_or(Ok(name), |nodes| declared_node(name, nodes))
    }

    fn is_lone_node(&self, name: &str) -> bool {
        match self.lone_nodes {
            LoneNodes::Refused => false,
            LoneNodes::Numbered => is_number(name),
            LoneNodes::Named => !name.ends_with(':'),
        }
    }

    /// Whether `line` is a DIMACS comment or describes a node.
    fn is_aside(&self, line: Line<'_>) -> bool {
        let first = || line.text.split_whitespace().next().unwrap_or_default();
        (self.tag.is_some() || self.nodes.is_some()) && is_dimacs_aside(first())
    }

    fn untagged(&self) -> Error {
        let tag = char::from(self.tag.unwrap_or_default());
        Error::new(format!("expected an edge, which starts with `{tag}` in this file"))
    }

    fn misshapen(&self, found: usize) -> Error {
        let width = self.width;
        let is_delimited = self.separator != Separator::Spaces;
        let help = match found {
            _ if self.nodes.is_some() => "the file may be cut off or damaged",
            _ if self.widths.contains(&found) => "fill in both ends, or name others with --columns",
            _ if found < width => "finish the edge, or remove text that is not part of the graph",
            _ if is_delimited => "put quotes round a name that holds the delimiter",
            _ => "quote a name with spaces; for neighbour lists, add --input-format adjacency",
        };
        let fields = if found == 1 { "field" } else { "fields" };
        let message = match self.widths.contains(&found) {
            true => "an end of this edge is missing".to_owned(),
            false => format!("this line has {found} {fields}, where an edge has {width}"),
        };
        Error::new(message).with_help(help)
    }
}

/// Whether a DIMACS line that starts with `word` is a comment or describes a node.
pub(super) fn is_dimacs_aside(word: &str) -> bool {
    matches!(word, "c" | "C" | "n" | "N")
}

/// `name` without leading zeros, if it is one of the `nodes` that a header declared.
pub(super) fn declared_node<'a>(name: &'a str, nodes: &Range<u32>) -> Result<&'a str, Error> {
    let zeros = name.len() - name.trim_start_matches('0').len();
    let bare = &name[zeros.min(name.len().saturating_sub(1))..];
    small_number(bare).filter(|id| nodes.contains(id)).map(|_| bare).ok_or_else(|| {
        let (first, count) = (nodes.start, nodes.len());
        Error::new(format!("{} is not one of the {count} nodes declared", quote(name)))
            .with_help(format!("they are numbered from {first}"))
    })
}
