//! The ways in which a line falls into cells.
//!
//! ```text
//! 5;3;;;7;;;;                 fields: between delimiters, where an empty one is a blank
//! 53.|.7.|...                 characters: in groups or not
//! 5 3 -1 | -1 7 -1 | …        words: between spaces, bars, brackets and quotes
//! ```
//!
//! No line shows by itself which way is meant. The way that makes a square is.

use crate::read::text::margin::is_space;
use crate::sudoku::MAX_SIZE;

/// A line is split no further than this, since no board has as many cells.
const MAX_CELLS: usize = 2 * MAX_SIZE * MAX_SIZE;

#[derive(Clone, Copy, Debug)]
pub(super) struct Cell<'a> {
    pub text: &'a str,
    /// The weight of what stands before it. The heaviest walls of a grid are those of its boxes.
    pub wall: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Split {
    Fields(char),
    Characters,
    Words,
    /// Fields between bars, as in Markdown.
    Bars,
}

impl Split {
    /// In the order of preference, for the rare text that is a board in two ways.
    pub(super) const ALL: [Self; 6] = [
        Self::Fields('\t'),
        Self::Fields(';'),
        Self::Fields(','),
        Self::Characters,
        Self::Words,
        Self::Bars,
    ];

    pub(super) fn cells(self, line: &str) -> Vec<Cell<'_>> {
        let field = |text, wall| Cell { text: str::trim_matches(text, is_wrapping), wall };
        match self {
            Self::Fields(delimiter) => {
                line.split(delimiter).map(|text| field(text, 0)).take(MAX_CELLS).collect()
            }
            Self::Characters => words(line).flat_map(characters).take(MAX_CELLS).collect(),
            Self::Words => words(line).take(MAX_CELLS).collect(),
            Self::Bars => {
                let framed = line.trim_matches(is_space).strip_prefix(is_bar);
                let inner = framed.and_then(|rest| rest.strip_suffix(is_bar)).unwrap_or(line);
                let walls = [0].into_iter().chain(inner.chars().filter(|&c| is_bar(c)).map(weight));
                let fields = inner.split(is_bar).zip(walls);
                fields.map(|(text, wall)| field(text, wall)).take(MAX_CELLS).collect()
            }
        }
    }
}

pub(super) fn texts<'a>(cells: &[Cell<'a>]) -> Vec<&'a str> {
    cells.iter().map(|cell| cell.text).collect()
}

pub(super) fn words(mut rest: &str) -> impl Iterator<Item = Cell<'_>> {
    std::iter::from_fn(move || {
        let (gap, word) = rest.split_at(rest.find(|c| !is_gap(c))?);
        let text;
        (text, rest) = word.split_at(word.find(is_gap).unwrap_or(word.len()));
        let bars = gap.chars().map(weight).fold(0, u8::saturating_add);
        Some(Cell { text, wall: bars.max(1) })
    })
}

/// The characters of a word. A word processor makes one `…` of three blanks.
pub(super) fn characters(word: Cell<'_>) -> impl Iterator<Item = Cell<'_>> {
    let count = |text| if text == "…" { 3 } else { 1 };
    let texts = word.text.split_inclusive(|_| true);
    let texts = texts.flat_map(move |text| std::iter::repeat_n(text, count(text)));
    let walls = [word.wall].into_iter().chain(std::iter::repeat(0));
    texts.zip(walls).map(|(text, wall)| Cell { text, wall })
}

/// How heavy a bar `c` is, or 0. A space weighs 1.
fn weight(c: char) -> u8 {
    match c {
        '¦' | '┆' | '┊' => 2,
        '|' | '!' | '│' => 3,
        '┃' | '║' => 4,
        _ => 0,
    }
}

#[inline]
pub(super) fn is_bar(c: char) -> bool {
    weight(c) > 0
}

#[inline]
pub(super) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '“' | '”' | '‘' | '’' | '«' | '»')
}

/// Whether `c` may stand around a cell.
pub(super) fn is_wrapping(c: char) -> bool {
    is_space(c) || is_quote(c) || matches!(c, '[' | ']' | '{' | '}' | '(' | ')')
}

/// Whether `c` may stand between cells.
pub(super) fn is_gap(c: char) -> bool {
    is_wrapping(c) || is_bar(c) || matches!(c, ',' | ';' | '/' | ':')
}

pub(super) fn same_but_for_case(one: &str, other: &str) -> bool {
    one.chars().flat_map(char::to_lowercase).eq(other.chars().flat_map(char::to_lowercase))
}
