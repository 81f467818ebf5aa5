//! Rows of symbols whose meaning is not yet known.
//!
//! What `*` or a space means depends on the whole maze, so its rows are taken a byte a cell,
//! whatever delimiters and encoding they had.

use std::ops::Range;

use super::alphabet::{Alphabet, Found, value};
use super::delimiter::Delimiter;
use crate::Error;
use crate::error::quote;
use crate::maze::{Cell, Grid, check_cost};
use crate::read::input::line::Line;
use crate::read::text::margin::is_space;

/// An ASCII character as itself, or the number of any other character or word, from [`FIRST_NAME`].
pub(super) type Symbol = u8;

/// A space, or an empty cell.
pub(super) const BLANK: Symbol = b' ';
const FIRST_NAME: Symbol = 0x80;
/// Follows a character that is to be shown as an emoji.
const EMOJI_STYLE: char = '\u{fe0f}';

/// The rows of one maze.
pub(super) struct Sheet<'a> {
    pub(super) alphabet: &'a Alphabet,
    pub(super) delimiter: Delimiter,
    pub(super) symbols: Vec<Symbol>,
    /// In a matrix of costs, a cost for each symbol.
    pub(super) costs: Vec<f64>,
    /// Where the symbols of each row are, and the line that they came from.
    pub(super) spans: Vec<(Range<usize>, u64)>,
    /// The length of the longest row.
    pub(super) width: usize,
    /// Each symbol that occurs, in the order in which they first do.
    pub(super) census: Vec<Symbol>,
    occurs: [bool; 256],
    names: Vec<String>,
    /// Whether quotes or bars show where each row ends, so that blanks there are cells.
    pub(super) is_bounded: bool,
    /// Whether a lone row is a flattened square, if something beside it says so.
    pub(super) is_flat: Option<bool>,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(delimiter: Delimiter, alphabet: &'a Alphabet) -> Self {
        let (symbols, spans) = (Vec::with_capacity(1000), Vec::with_capacity(32));
        let (costs, width, census, names, is_bounded, is_flat) = Default::default();
        let occurs = [false; 256];
        Self {
            alphabet,
            delimiter,
            symbols,
            costs,
            spans,
            width,
            census,
            occurs,
            names,
            is_bounded,
            is_flat,
        }
    }

    pub(super) fn is_delimited(&self) -> bool {
        self.delimiter != Delimiter::Nothing
    }

    pub(super) fn has(&self, symbol: Symbol) -> bool {
        self.occurs[usize::from(symbol)]
    }

    pub(super) fn height(&self) -> usize {
        self.spans.len()
    }

    pub(super) fn row(&self, row: usize) -> &[Symbol] {
        &self.symbols[self.spans[row].0.clone()]
    }

    /// The symbol as it was written.
    pub(super) fn name(&self, symbol: Symbol) -> String {
        let named = |index| self.names[usize::from(index)].clone();
        symbol.checked_sub(FIRST_NAME).map_or_else(|| char::from(symbol).to_string(), named)
    }

    /// The symbol's character, unless it is a word.
    pub(super) fn character(&self, symbol: Symbol) -> Option<char> {
        let named = |index| self.names[usize::from(index)].parse().ok();
        symbol.checked_sub(FIRST_NAME).map_or(Some(symbol.into()), named)
    }

    /// Each character that occurs.
    pub(super) fn characters(&self) -> impl Iterator<Item = char> {
        self.census.iter().filter_map(|&symbol| self.character(symbol))
    }

    pub(super) fn found(&self) -> Found {
        self.alphabet.add(Found::default(), self.characters())
    }

    /// Adds `line` as a row if it is as wide as the drawing, and has only symbols that this has.
    /// Most rows of most mazes need no other look.
    #[inline]
    pub(super) fn push_like(&mut self, line: Line<'_>) -> Result<bool, Error> {
        let is_like = line.text.len() == self.width
            && !(self.is_delimited() || self.alphabet.options.costs)
            && line.text.bytes().fold(true, |all, byte| all & self.has(byte) & byte.is_ascii())
            && line.text.bytes().any(|byte| byte != BLANK);
        if is_like {
            self.symbols.extend_from_slice(line.text.as_bytes());
            self.push_span(line.number)?;
        }
        Ok(is_like)
    }

    /// Adds the cells of `text`, a slice of `line`, to the row that is under way.
    pub(super) fn push_cells(&mut self, line: Line<'_>, text: &str) -> Result<(), Error> {
        let even = text.trim_matches(' ').as_bytes();
        let between = match self.delimiter {
            _ if self.alphabet.options.costs => return self.push_fields(line, text),
            Delimiter::Nothing => {
                return self.push_characters(text).map_err(|it| line.blame(text, it));
            }
            Delimiter::Spaces => b' ',
            Delimiter::Byte(between) => between,
        };
        let is_even =
            self.push_even(even, [0, between]) || self.push_even(even, [0, between, b' ']);
        if is_even { Ok(()) } else { self.push_fields(line, text) }
    }

    /// The plain twin of [`Sheet::push_even`].
    pub(super) fn push_fields(&mut self, line: Line<'_>, text: &str) -> Result<(), Error> {
        let mut fields = self.delimiter.fields(text);
        fields.try_for_each(|word| self.push_word(word).map_err(|error| line.blame(word, error)))
    }

    /// Takes the cells of `text` if it repeats `pattern`, in which the first byte is any cell.
    /// Large files have such rows, and the compiler vectorises both the proof and the copy.
    fn push_even<const STRIDE: usize>(&mut self, text: &[u8], pattern: [u8; STRIDE]) -> bool {
        let (steps, &[last]) = text.as_chunks::<STRIDE>() else { return false };
        let is_cell = |byte: u8| byte.is_ascii_graphic() & (byte != pattern[1]) & (byte != b'"');
        let fits = |step: &[u8; STRIDE]| {
            is_cell(step[0]) & (step[1] == pattern[1]) & (step[STRIDE - 1] == pattern[STRIDE - 1])
        };
        let is_even = steps.iter().fold(is_cell(last), |all, step| all & fits(step));
        if is_even {
            self.symbols.extend(steps.iter().map(|step| step[0]));
            self.symbols.push(last);
        }
        is_even
    }

    /// Adds one cell: a character, a number however it is spelt, a truth value or nothing.
    pub(super) fn push_word(&mut self, word: &str) -> Result<(), Error> {
        let symbol = match word.as_bytes() {
            _ if self.alphabet.options.costs => self.push_cost(word)?,
            [] => BLANK,
            &[ascii] => ascii,
            _ => match value(word) {
                Some(number) => self.symbol(itoa::Buffer::new().format(number))?,
                None => self.symbol(word.trim_end_matches(EMOJI_STYLE))?,
            },
        };
        self.symbols.push(symbol);
        Ok(())
    }

    /// Keeps the cost that `word` spells. Its symbol says only whether the cell is empty.
    fn push_cost(&mut self, word: &str) -> Result<Symbol, Error> {
        let Some(cost) = self.alphabet.cost(word).or(word.is_empty().then_some(0.0)) else {
            return Err(Error::new(format!("{} is not a cost", quote(word)))
                .with_help("a cost is a number of 0 or more, or inf for a wall"));
        };
        check_cost(cost, Cell::new(self.height() as u32, self.open_span().len() as u32))?;
        self.costs.push(cost);
        Ok(if word.is_empty() { BLANK } else { b'0' })
    }

    fn push_characters(&mut self, text: &str) -> Result<(), Error> {
        let is_unseen = |c: char| c == EMOJI_STYLE || (is_space(c) && !c.is_whitespace());
        let body = text.trim_start_matches([' ', '\t']);
        self.symbols.resize(self.symbols.len() + text.len() - body.len(), BLANK);
        let body = if body.trim_end_matches(' ').ends_with('\t') { body.trim_end() } else { body };
        if body.is_ascii() && !body.ends_with(is_unseen) {
            self.symbols.extend_from_slice(body.as_bytes());
            return Ok(());
        }
        for c in body.chars().filter(|&c| !is_unseen(c)) {
            let symbol = if is_space(c) { BLANK } else { self.symbol(c.encode_utf8(&mut [0; 4]))? };
            self.symbols.push(symbol);
        }
        Ok(())
    }

    /// The symbol for a character or a word.
    fn symbol(&mut self, name: &str) -> Result<Symbol, Error> {
        if let &[ascii] = name.as_bytes() {
            return Ok(ascii);
        }
        let index = self.names.iter().position(|known| known == name).unwrap_or(self.names.len());
        let symbol = Symbol::try_from(usize::from(FIRST_NAME) + index).map_err(|_| {
            Error::new(format!("{} is one of over a hundred kinds of cell", quote(name)))
                .with_help("a maze has only walls, open cells, starts and goals")
        })?;
        self.names.extend((index == self.names.len()).then(|| name.to_owned()));
        Ok(symbol)
    }

    /// Ends the row that the latest symbols belong to. Fails once no grid could hold the rows.
    pub(super) fn end_row(&mut self, line: u64) -> Result<(), Error> {
        for &symbol in &self.symbols[self.open_span()] {
            if !self.occurs[usize::from(symbol)] {
                self.occurs[usize::from(symbol)] = true;
                self.census.push(symbol);
            }
        }
        self.push_span(line)
    }

    fn open_span(&self) -> Range<usize> {
        self.spans.last().map_or(0, |(span, _)| span.end)..self.symbols.len()
    }

    fn push_span(&mut self, line: u64) -> Result<(), Error> {
        self.width = self.width.max(self.open_span().len());
        self.spans.push((self.open_span(), line));
        // Without delimiters, a space after each cell may yet be a gap.
        let most_symbols = if self.is_delimited() { Grid::MAX_CELLS } else { 2 * Grid::MAX_CELLS };
        if self.symbols.len() > most_symbols || self.height() > Grid::MAX_SIDE {
            Grid::check_size(self.height(), self.width.max(1)).map_err(|it| it.on_line(line))?;
        }
        Ok(())
    }

    /// Makes rows of `side` cells out of the only row, of which `cells` are kept.
    pub(super) fn fold(&mut self, cells: Vec<Symbol>, side: usize) -> Result<(), Error> {
        let line = self.spans[0].1;
        (self.symbols, self.spans, self.width, self.census) = Default::default();
        (self.occurs, self.is_bounded) = ([false; 256], true);
        cells.chunks(side).try_for_each(|row| {
            self.symbols.extend(row);
            self.end_row(line)
        })
    }
}
