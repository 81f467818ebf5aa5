//! Rows of symbols whose meaning is not yet known.
//!
//! What `*` or a space means depends on the whole maze, so its rows are taken a byte a cell,
//! whatever separators and encoding they had. The formats then read the sheet, and none changes it.

use std::ops::Range;

use crate::Error;
use crate::error::quote;
use crate::maze::Grid;

/// An ASCII character as itself, or the number of any other character or word, from [`FIRST_NAME`].
pub(super) type Symbol = u8;

/// A space, or an empty cell.
pub(super) const BLANK: Symbol = b' ';
const FIRST_NAME: Symbol = 0x80;

/// What stands between the cells of a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Separator {
    /// Each character is a cell, or a gap that only the whole drawing can tell from one.
    #[default]
    Nothing,
    /// Any number of spaces.
    Spaces,
    /// A comma, a semicolon, a tab, or the bar of a Markdown table.
    Delimiter(u8),
}

/// One row: where its symbols are, and the line that they came from.
#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) span: Range<usize>,
    pub(super) line: u64,
}

/// A set of symbols.
#[derive(Clone, Debug)]
pub(super) struct Symbols([bool; 256]);

impl Default for Symbols {
    fn default() -> Self {
        Self([false; 256])
    }
}

impl Extend<Symbol> for Symbols {
    fn extend<More: IntoIterator<Item = Symbol>>(&mut self, more: More) {
        more.into_iter().for_each(|symbol| self.0[usize::from(symbol)] = true);
    }
}

impl FromIterator<Symbol> for Symbols {
    fn from_iter<All: IntoIterator<Item = Symbol>>(all: All) -> Self {
        let mut symbols = Self::default();
        symbols.extend(all);
        symbols
    }
}

impl Symbols {
    #[inline]
    pub(super) fn has(&self, symbol: Symbol) -> bool {
        self.0[usize::from(symbol)]
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Symbol> + Clone {
        memchr::memchr_iter(1, bytemuck::cast_slice(&self.0)).map(|symbol| symbol as Symbol)
    }
}

/// The rows of one maze.
#[derive(Clone, Debug, Default)]
pub(super) struct Sheet {
    pub(super) symbols: Vec<Symbol>,
    pub(super) rows: Vec<Row>,
    /// The symbols in the rows.
    pub(super) census: Symbols,
    /// The length of the longest row.
    pub(super) width: usize,
    pub(super) separator: Separator,
    /// Whether quotes or bars show where each row ends, so that blanks there are cells.
    pub(super) is_bounded: bool,
    /// Whether a size or a list says how many rows there are, so that a lone one is not folded.
    pub(super) has_known_height: bool,
    names: Vec<String>,
}

impl Sheet {
    pub(super) fn new(separator: Separator) -> Self {
        Self { separator, ..Self::default() }
    }

    /// A sheet with the same names, and `cells` in rows of `side`.
    pub(super) fn folded(&self, cells: Vec<Symbol>, side: usize) -> Self {
        let row = |index| Row { span: index * side..(index + 1) * side, line: self.rows[0].line };
        Self {
            census: cells.iter().copied().collect(),
            symbols: cells,
            rows: (0..side).map(row).collect(),
            width: side,
            separator: self.separator,
            is_bounded: true,
            has_known_height: true,
            names: self.names.clone(),
        }
    }

    pub(super) fn is_separated(&self) -> bool {
        self.separator != Separator::Nothing
    }

    /// Ends the row that the latest symbols belong to. Fails once no grid could hold the rows.
    pub(super) fn end_row(&mut self, line: u64) -> Result<(), Error> {
        let span = self.rows.last().map_or(0, |row| row.span.end)..self.symbols.len();
        self.width = self.width.max(span.len());
        // Without separators, a space after each cell may yet be a gap.
        let most_symbols = if self.is_separated() { Grid::MAX_CELLS } else { 2 * Grid::MAX_CELLS };
        if span.end > most_symbols || self.rows.len() == Grid::MAX_SIDE {
            Grid::check_size(self.rows.len() + 1, self.width.max(1))
                .map_err(|error| error.on_line(line))?;
        }
        self.census.extend(self.symbols[span.clone()].iter().copied());
        self.rows.push(Row { span, line });
        Ok(())
    }

    /// The symbol for a character or a word.
    pub(super) fn symbol(&mut self, name: &str) -> Result<Symbol, Error> {
        if let &[ascii] = name.as_bytes() {
            return Ok(ascii);
        }
        let index = self.names.iter().position(|known| known == name).unwrap_or(self.names.len());
        let symbol = Symbol::try_from(usize::from(FIRST_NAME) + index).map_err(|_| {
            Error::new(format!("{} is one of over a hundred kinds of cell", quote(name)))
                .with_help("a maze has only walls, open cells, starts and goals")
        })?;
        if index == self.names.len() {
            self.names.push(name.to_owned());
        }
        Ok(symbol)
    }

    /// The symbol as it was written.
    pub(super) fn name(&self, symbol: Symbol) -> String {
        match symbol.checked_sub(FIRST_NAME) {
            Some(index) => self.names[usize::from(index)].clone(),
            None => char::from(symbol).to_string(),
        }
    }

    /// The symbol's character, unless it is a word.
    pub(super) fn character(&self, symbol: Symbol) -> Option<char> {
        let Some(index) = symbol.checked_sub(FIRST_NAME) else { return Some(symbol.into()) };
        let mut characters = self.names[usize::from(index)].chars();
        characters.next().filter(|_| characters.next().is_none())
    }

    /// Each character that occurs.
    pub(super) fn characters(&self) -> impl Iterator<Item = char> + Clone {
        self.census.iter().filter_map(|symbol| self.character(symbol))
    }

    pub(super) fn row(&self, row: usize) -> &[Symbol] {
        &self.symbols[self.rows[row].span.clone()]
    }

    /// Each row and column at which `symbol` stands, in reading order.
    pub(super) fn places(&self, symbol: Symbol) -> impl Iterator<Item = (usize, usize)> {
        (0..self.rows.len()).flat_map(move |row| {
            memchr::memchr_iter(symbol, self.row(row)).map(move |col| (row, col))
        })
    }

    /// `error`, pointing at one symbol of `row`, or just past its end.
    pub(super) fn blame(&self, row: &Row, col: usize, error: Error) -> Error {
        /// More cells on each side than a message shows.
        const AROUND: usize = 64;
        let (symbols, gap) =
            (&self.symbols[row.span.clone()], if self.is_separated() { " " } else { "" });
        let name = |col| self.name(symbols.get(col).copied().unwrap_or(BLANK));
        let written = |cols: Range<usize>| cols.map(|col| name(col) + gap).collect::<String>();
        let before = written(col.saturating_sub(AROUND)..col);
        let span = before.len()..before.len() + name(col).len();
        let end = symbols.len().clamp(col + 1, col + AROUND);
        error.within(&(before + &written(col..end)), row.line, span)
    }

    /// `error`, pointing at the first cell that holds `symbol`.
    pub(super) fn blame_symbol(&self, symbol: Symbol, error: Error) -> Error {
        match self.places(symbol).next() {
            Some((row, col)) => self.blame(&self.rows[row], col, error),
            None => error,
        }
    }
}
