//! Where the cells of a maze stand on its sheet, among the blanks around and between them.

use std::borrow::Cow;
use std::ops::Range;

use super::sheet::{BLANK, Sheet, Symbol};
use crate::Error;
use crate::maze::{Cell, Grid};

/// A rectangle of a sheet. All that it leaves out is blank, and so is what a short row lacks.
#[derive(Clone)]
pub(super) struct Region<'a> {
    pub(super) sheet: &'a Sheet<'a>,
    pub(super) rows: Range<usize>,
    pub(super) cols: Range<usize>,
    /// The symbols from one cell to the next.
    pub(super) step: usize,
}

/// The part of `row` between the blanks at its ends.
pub(super) fn filled(row: &[Symbol]) -> Option<Range<usize>> {
    let is_filled = |&symbol: &Symbol| symbol != BLANK;
    Some(row.iter().position(is_filled)?..row.iter().rposition(is_filled)? + 1)
}

impl<'a> Region<'a> {
    pub(super) fn whole(sheet: &'a Sheet<'a>) -> Self {
        Self { sheet, rows: 0..sheet.height(), cols: 0..sheet.width, step: 1 }
    }

    /// `sheet` without its margin: the rows and columns at its edges that are all blank.
    pub(super) fn inner(sheet: &'a Sheet<'a>) -> Self {
        let height = if sheet.has(BLANK) { sheet.height() } else { 0 };
        let parts = (0..height).filter_map(|row| Some((row..row + 1, filled(sheet.row(row))?)));
        let hull = parts.reduce(|(rows, cols), (row, more)| {
            (rows.start..row.end, cols.start.min(more.start)..cols.end.max(more.end))
        });
        hull.map_or_else(|| Self::whole(sheet), |(rows, cols)| Self { sheet, rows, cols, step: 1 })
    }

    pub(super) fn stepped(&self, step: usize) -> Self {
        Self { step, ..self.clone() }
    }

    pub(super) fn height(&self) -> usize {
        self.rows.len()
    }

    pub(super) fn width(&self) -> usize {
        self.cols.len().div_ceil(self.step)
    }

    fn span(&self, row: usize) -> Range<usize> {
        let (span, _) = &self.sheet.spans[self.rows.start + row];
        span.end.min(span.start + self.cols.start)..span.end.min(span.start + self.cols.end)
    }

    pub(super) fn row(&self, row: usize) -> &'a [Symbol] {
        &self.sheet.symbols[self.span(row)]
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &'a [Symbol]> {
        (0..self.height()).map(|row| self.row(row))
    }

    #[inline]
    pub(super) fn at(&self, row: usize, col: usize) -> Symbol {
        self.row(row).get(col * self.step).copied().unwrap_or(BLANK)
    }

    /// Each cell that holds `symbol`, in reading order.
    pub(super) fn places(&self, symbol: Symbol) -> impl Iterator<Item = (usize, usize)> {
        self.rows().enumerate().flat_map(move |(row, symbols)| {
            let offsets = memchr::memchr_iter(symbol, symbols);
            let cells = offsets.filter(move |offset| symbol != BLANK || offset % self.step == 0);
            cells.map(move |offset| (row, offset / self.step))
        })
    }

    /// Whether the border is wall but for a few openings.
    pub(super) fn is_walled(&self, is_wall: impl Fn(Symbol) -> bool) -> bool {
        let (rows, cols) = (self.height(), self.width());
        let across = (0..cols).flat_map(|col| [(0, col), (rows - 1, col)]);
        let border = across.chain((1..rows - 1).flat_map(|row| [(row, 0), (row, cols - 1)]));
        let openings = border.filter(|&(row, col)| !is_wall(self.at(row, col)));
        openings.count() <= if rows.min(cols) < 3 { 0 } else { (rows + cols) / 2 }
    }

    /// Refuses rows of different lengths.
    pub(super) fn check_rectangle(&self) -> Result<(), Error> {
        let length = |row: usize| self.span(row).len().div_ceil(self.step);
        let usual = if self.height() > 2 && length(1) == length(2) { length(1) } else { length(0) };
        let Some(row) = (0..self.height()).find(|&row| length(row) != usual) else { return Ok(()) };
        let cells = if length(row) == 1 { "cell" } else { "cells" };
        let message = format!("row {row} has {} {cells} where others have {usual}", length(row));
        let help = "make every row the same length, and leave a blank line between two mazes";
        Err(self.blame((row, usual.min(length(row))), Error::new(message).with_help(help)))
    }

    /// `error`, pointing at a cell, or just past the end of its row.
    pub(super) fn blame(&self, (row, col): (usize, usize), error: Error) -> Error {
        /// More cells on each side than a message shows.
        const AROUND: usize = 64;
        let (symbols, col) = (self.row(row), col * self.step);
        let gap = if self.sheet.is_delimited() { " " } else { "" };
        let name = |col| self.sheet.name(symbols.get(col).copied().unwrap_or(BLANK));
        let written = |cols: Range<usize>| cols.map(|col| name(col) + gap).collect::<String>();
        let before = written(col.saturating_sub(AROUND)..col);
        let span = before.len()..before.len() + name(col).len();
        let text = before + &written(col..symbols.len().clamp(col + 1, col + AROUND));
        error.within(&text, self.sheet.spans[self.rows.start + row].1, span)
    }

    /// `error`, pointing at the first cell that holds `symbol`.
    pub(super) fn blame_symbol(&self, symbol: Symbol, error: Error) -> Error {
        self.blame(self.places(symbol).next().unwrap_or_default(), error)
    }

    /// What `items`, which has an item for each symbol of the sheet, has for each cell.
    pub(super) fn cut<Item: Copy>(
        &self,
        items: &'a [Item],
        blank: Item,
    ) -> Result<Cow<'a, [Item]>, Error> {
        let (rows, cols) = (self.height(), self.width());
        Grid::check_size(rows, cols)?;
        if items.len() == rows * cols && (0..rows).all(|row| self.span(row).len() == cols) {
            return Ok(items.into());
        }
        let mut cells = Vec::with_capacity(rows * cols);
        for row in 0..rows {
            cells.extend(items[self.span(row)].iter().step_by(self.step));
            cells.resize((row + 1) * cols, blank);
        }
        Ok(cells.into())
    }

    /// The grid with a wall at each of `walls`.
    pub(super) fn grid(&self, walls: &[Symbol]) -> Result<Grid, Error> {
        let (rows, cols, cells) =
            (self.height(), self.width(), self.cut(&self.sheet.symbols, BLANK)?);
        if let &[wall] = walls {
            // A comparison is vectorised, which a look-up is not.
            return Grid::from_items(rows, cols, &cells, |&symbol| symbol == wall);
        }
        let is_wall: [bool; 256] = std::array::from_fn(|symbol| walls.contains(&(symbol as u8)));
        Grid::from_items(rows, cols, &cells, |&symbol| is_wall[usize::from(symbol)])
    }

    /// `grid` with the costs that the options give to characters. `cell_at` gives its cell at a
    /// row and a column here.
    pub(super) fn priced(&self, grid: Grid, cell_at: impl CellAt) -> Result<Grid, Error> {
        let (sheet, prices) = (self.sheet, &self.sheet.alphabet.options.prices);
        if prices.is_empty() {
            return Ok(grid);
        }
        let mut costs = vec![1.0; grid.area()];
        for &symbol in &sheet.census {
            for price in prices.iter().filter(|it| sheet.character(symbol) == Some(it.character)) {
                let cells = self.places(symbol).filter_map(&cell_at);
                cells.for_each(|cell| costs[grid.index(cell)] = price.cost.to_f64());
            }
        }
        grid.clone().with_costs(|cell| costs[grid.index(cell)])
    }
}

/// From a row and a column of a region to the cell of a grid, if one is there.
pub(super) trait CellAt: Fn((usize, usize)) -> Option<Cell> {}

impl<Map: Fn((usize, usize)) -> Option<Cell>> CellAt for Map {}

pub(super) fn same_cell((row, col): (usize, usize)) -> Option<Cell> {
    Some(Cell::new(row as u32, col as u32))
}
