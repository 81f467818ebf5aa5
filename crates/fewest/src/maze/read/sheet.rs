//! Rows of symbols whose meaning is not yet known.
//!
//! What `*` or a space means depends on the whole maze, so text is first copied here at one byte a
//! cell, whatever separators and encoding it had, and only then given its meaning.

use std::ops::Range;

use crate::Error;
use crate::error::quote;
use crate::maze::Grid;

/// An ASCII character as itself, or the number of any other character or word, from [`FIRST_NAME`].
pub(super) type Symbol = u8;

pub(super) const SPACE: Symbol = b' ';
const FIRST_NAME: Symbol = 0x80;

/// One row: where its symbols are, and the line that they came from.
#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) span: Range<usize>,
    pub(super) line: u64,
}

/// Which symbols occur.
#[derive(Clone, Debug)]
pub(super) struct Census([bool; 256]);

impl Census {
    pub(super) fn has(&self, symbol: Symbol) -> bool {
        self.0[usize::from(symbol)]
    }

    pub(super) fn symbols(&self) -> impl Iterator<Item = Symbol> + Clone {
        (0..=Symbol::MAX).filter(|&symbol| self.has(symbol))
    }
}

/// The rows of one maze, and what was assumed in reading them.
#[derive(Clone, Debug, Default)]
pub(super) struct Sheet {
    pub(super) symbols: Vec<Symbol>,
    pub(super) rows: Vec<Row>,
    names: Vec<String>,
    /// Whether the cells had separators, so that a space is an empty cell and never a gap.
    pub(super) separated: bool,
    /// Whether each row had quotes or a known length, so that spaces at its ends are cells.
    pub(super) has_no_margin: bool,
    pub(super) notes: Vec<String>,
}

impl Sheet {
    /// Ends the row that the latest symbols belong to. Fails once no grid could hold the rows.
    pub(super) fn end_row(&mut self, line: u64) -> Result<(), Error> {
        let span = self.rows.last().map_or(0, |row| row.span.end)..self.symbols.len();
        // Without separators, a space after each cell may yet be dropped.
        let most_symbols = if self.separated { Grid::MAX_CELLS } else { 2 * Grid::MAX_CELLS };
        if span.end > most_symbols || self.rows.len() == Grid::MAX_SIDE {
            let widest = span.len().max(span.end.div_ceil(self.rows.len() + 1));
            Grid::check_size(self.rows.len() + 1, widest).map_err(|error| error.on_line(line))?;
        }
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

    pub(super) fn row(&self, row: usize) -> &[Symbol] {
        &self.symbols[self.rows[row].span.clone()]
    }

    pub(super) fn all_rows(&self) -> impl ExactSizeIterator<Item = &[Symbol]> + Clone {
        self.rows.iter().map(|row| &self.symbols[row.span.clone()])
    }

    /// The symbol at a place. Past the end of a row there are spaces.
    #[inline]
    pub(super) fn at(&self, row: usize, col: usize) -> Symbol {
        self.row(row).get(col).copied().unwrap_or(SPACE)
    }

    /// The length of the longest row.
    pub(super) fn width(&self) -> usize {
        self.rows.iter().map(|row| row.span.len()).max().unwrap_or(0)
    }

    pub(super) fn census(&self) -> Census {
        let mut present = [false; 256];
        for row in self.all_rows() {
            row.iter().for_each(|&symbol| present[usize::from(symbol)] = true);
        }
        Census(present)
    }

    /// Each row and column at which `symbol` stands, in reading order.
    pub(super) fn places(&self, symbol: Symbol) -> impl Iterator<Item = (usize, usize)> {
        self.all_rows().enumerate().flat_map(move |(row, symbols)| {
            memchr::memchr_iter(symbol, symbols).map(move |col| (row, col))
        })
    }

    /// Lets `rewrite` shorten each row in place. It returns the row's new length.
    pub(super) fn rewrite_rows(&mut self, mut rewrite: impl FnMut(&mut [Symbol]) -> usize) {
        for row in &mut self.rows {
            row.span.end = row.span.start + rewrite(&mut self.symbols[row.span.clone()]);
        }
    }

    /// The grid with a wall at each symbol for which `walls` says so.
    pub(super) fn build_grid(&mut self, walls: &[bool; 256]) -> Result<Grid, Error> {
        let (rows, cols) = (self.rows.len(), self.width());
        let is_wall = |symbol: Symbol| walls[usize::from(symbol)];
        self.pack();
        if self.symbols.len() != rows * cols {
            return Grid::from_fn(rows, cols, |cell| {
                is_wall(self.at(cell.row as usize, cell.col as usize))
            });
        }
        // A comparison is vectorised, which a look-up is not.
        let mut kinds = (0..=Symbol::MAX).filter(|&symbol| is_wall(symbol));
        match (kinds.next(), kinds.next()) {
            (Some(wall), None) => {
                Grid::from_items(rows, cols, &self.symbols, |&symbol| symbol == wall)
            }
            _ => Grid::from_items(rows, cols, &self.symbols, |&symbol| is_wall(symbol)),
        }
    }

    /// Closes the gaps that trimming left, so that `symbols` holds the rows end to end.
    fn pack(&mut self) {
        let mut end = 0;
        for row in &mut self.rows {
            let packed = end..end + row.span.len();
            if packed != row.span {
                self.symbols.copy_within(row.span.clone(), end);
            }
            end = packed.end;
            row.span = packed;
        }
        self.symbols.truncate(end);
    }

    pub(super) fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }

    /// `error`, pointing at one cell of a row.
    pub(super) fn blame(&self, row: usize, col: usize, error: Error) -> Error {
        /// More cells on each side than a message shows.
        const AROUND: usize = 64;
        let gap = if self.separated { " " } else { "" };
        let written = |cols: Range<usize>| -> String {
            cols.map(|col| self.name(self.at(row, col)) + gap).collect()
        };
        let before = written(col.saturating_sub(AROUND)..col);
        let span = before.len()..before.len() + self.name(self.at(row, col)).len();
        let end = self.row(row).len().clamp(col + 1, col + AROUND);
        error.within(&(before + &written(col..end)), self.rows[row].line, span)
    }

    /// `error`, pointing at the first cell that holds `symbol`.
    pub(super) fn blame_symbol(&self, symbol: Symbol, error: Error) -> Error {
        match self.places(symbol).next() {
            Some((row, col)) => self.blame(row, col, error),
            None => error,
        }
    }
}
