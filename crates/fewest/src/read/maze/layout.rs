//! Where the cells of a maze stand on its sheet, among the blanks around and between them.

use super::alphabet::{Alphabet, Role};
use super::legend::Legend;
use super::options::Format;
use super::plan::Plan;
use super::price::Price;
use super::sheet::{BLANK, Row, Sheet, Symbol, Symbols};
use crate::Error;
use crate::maze::{Cell, Goal, Grid};

/// A part of each of some rows of a sheet. All that it leaves out is blank.
#[derive(Clone, Debug)]
pub(super) struct Layout<'a> {
    pub(super) sheet: &'a Sheet,
    rows: Vec<Row>,
    /// The symbols from one cell to the next.
    step: usize,
}

fn indentation(row: &[Symbol]) -> Option<usize> {
    row.iter().position(|&symbol| symbol != BLANK)
}

/// The length of `row` without the blanks at its end.
fn reach(row: &[Symbol]) -> usize {
    row.iter().rposition(|&symbol| symbol != BLANK).map_or(0, |last| last + 1)
}

impl<'a> Layout<'a> {
    /// A cell for every symbol.
    pub(super) fn whole(sheet: &'a Sheet) -> Self {
        Self { sheet, rows: sheet.rows.clone(), step: 1 }
    }

    /// The whole of a drawing, but for the indentation that all rows have except the first: a
    /// selection that starts at the first cell is copied so.
    pub(super) fn aligned(sheet: &'a Sheet) -> Self {
        let mut layout = Self::whole(sheet);
        let others = || (1..sheet.rows.len()).map(|row| sheet.row(row));
        let indent = others().filter_map(indentation).min().unwrap_or(0);
        let first = sheet.row(0);
        if indent > 0
            && !sheet.is_bounded
            && indentation(first) == Some(0)
            && reach(first) > 2
            && others().len() > 1
            && first.len() != sheet.row(1).len()
            && others().map(reach).max() == Some(indent + reach(first))
        {
            for row in &mut layout.rows[1..] {
                row.span.start = row.span.end.min(row.span.start + indent);
            }
        }
        layout
    }

    /// The same without its margin: the rows and columns at its edges that are all blank.
    pub(super) fn trimmed(&self) -> Self {
        let is_filled = |row: &[Symbol]| indentation(row).is_some();
        let top = self.rows().position(is_filled).unwrap_or(0);
        let bottom = self.rows().rposition(is_filled).unwrap_or(top);
        let left = self.rows().filter_map(indentation).min().unwrap_or(0);
        let right = self.rows().map(reach).max().unwrap_or(0);
        let cut = |Row { span, line }: &Row| Row {
            span: span.end.min(span.start + left)..span.end.min(span.start + right),
            line: *line,
        };
        Self { rows: self.rows[top..=bottom].iter().map(cut).collect(), ..*self }
    }

    /// The same with the blank rows at the edges of `whole` put back.
    pub(super) fn with_height_of(mut self, whole: &Self) -> Self {
        let (first, last) = (self.rows[0].span.start, self.rows[self.rows.len() - 1].span.end);
        let empty = |row: &Row| Row { span: row.span.start..row.span.start, line: row.line };
        let is_blank = |row: &&Row| indentation(&self.sheet.symbols[row.span.clone()]).is_none();
        let blanks = || whole.rows.iter().filter(is_blank);
        self.rows.splice(..0, blanks().filter(|row| row.span.end <= first).map(empty));
        self.rows.extend(blanks().filter(|row| row.span.start >= last).map(empty));
        self
    }

    /// The same with each row's own indentation left out, if that makes them equally long.
    pub(super) fn flush(mut self) -> Self {
        let inner = |row: &[Symbol]| indentation(row).unwrap_or(0)..reach(row);
        let lengths = || self.rows().map(|row| inner(row).len());
        if lengths().min() == lengths().max() {
            for Row { span, .. } in &mut self.rows {
                let inner = inner(&self.sheet.symbols[span.clone()]);
                *span = span.start + inner.start..span.start + inner.end;
            }
        }
        self
    }

    /// The same with a cell at every `step`-th symbol.
    pub(super) fn stepped(self, step: usize) -> Self {
        Self { step, ..self }
    }

    /// Whether only every `step`-th column has anything in it.
    pub(super) fn is_spaced(&self, step: usize) -> bool {
        let gaps_are_blank = |row: &[Symbol]| row.chunks(step).all(|cell| reach(cell) <= 1);
        self.width() > step && self.rows().all(gaps_are_blank)
    }

    pub(super) fn rows(
        &self,
    ) -> impl ExactSizeIterator<Item = &'a [Symbol]> + DoubleEndedIterator + Clone {
        self.rows.iter().map(|row| &self.sheet.symbols[row.span.clone()])
    }

    pub(super) fn height(&self) -> usize {
        self.rows.len()
    }

    /// The cells in the longest row.
    pub(super) fn width(&self) -> usize {
        self.rows.iter().map(|row| row.span.len()).max().unwrap_or(0).div_ceil(self.step)
    }

    /// The symbol of a cell. Past the end of a row there are blanks.
    #[inline]
    pub(super) fn at(&self, row: usize, col: usize) -> Symbol {
        let symbols = &self.sheet.symbols[self.rows[row].span.clone()];
        symbols.get(col * self.step).copied().unwrap_or(BLANK)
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
    pub(super) fn is_walled(&self, walls: &Symbols) -> bool {
        let (rows, cols) = (self.height(), self.width());
        let across = (0..cols).flat_map(|col| [(0, col), (rows - 1, col)]);
        let border = across.chain((1..rows - 1).flat_map(|row| [(row, 0), (row, cols - 1)]));
        let openings = border.filter(|&(row, col)| !walls.has(self.at(row, col)));
        cols > 0 && openings.count() <= if rows.min(cols) < 3 { 0 } else { (rows + cols) / 2 }
    }

    /// Refuses rows of different lengths.
    pub(super) fn check_rectangle(&self) -> Result<(), Error> {
        let length = |row: usize| self.rows[row].span.len().div_ceil(self.step);
        let usual = if self.height() > 2 && length(1) == length(2) { length(1) } else { length(0) };
        let Some(row) = (0..self.height()).find(|&row| length(row) != usual) else { return Ok(()) };
        let cells = if length(row) == 1 { "cell" } else { "cells" };
        let message = format!("row {row} has {} {cells} where others have {usual}", length(row));
        let error = Error::new(message)
            .with_help("make every row the same length, and leave a blank line between two mazes");
        Err(self.blame(row, usual.min(length(row)), error))
    }

    /// `error`, pointing at a cell.
    pub(super) fn blame(&self, row: usize, col: usize, error: Error) -> Error {
        self.sheet.blame(&self.rows[row], col * self.step, error)
    }

    /// The grid with a wall at each of `walls`.
    pub(super) fn grid(&self, walls: &Symbols) -> Result<Grid, Error> {
        let (rows, cols, symbols) = (self.height(), self.width(), &self.sheet.symbols);
        let is_whole = self.step == 1
            && symbols.len() == rows * cols
            && self.rows.iter().all(|row| row.span.len() == cols);
        let mut kinds = walls.iter();
        match (is_whole, kinds.next(), kinds.next()) {
            // A comparison is vectorised, which a look-up is not.
            (true, Some(wall), None) => Grid::from_items(rows, cols, symbols, |&it| it == wall),
            (true, ..) => Grid::from_items(rows, cols, symbols, |&it| walls.has(it)),
            _ => {
                Grid::from_fn(rows, cols, |at| walls.has(self.at(at.row as usize, at.col as usize)))
            }
        }
    }

    /// The cells with the meaning that `legend` gives them.
    pub(super) fn plan(&self, legend: &Legend, alphabet: &Alphabet) -> Result<Plan, Error> {
        let wall_number = legend.wall_number(self.sheet, alphabet);
        let mut plan =
            Plan { wall_number, ..Plan::new(self.grid(&legend.walls())?, Format::Drawing) };
        let cell_at = |row, col| Some(Cell::new(row as u32, col as u32));
        self.mark(&mut plan, legend, cell_at);
        self.price(plan, alphabet, cell_at)
    }

    /// `plan` with the costs that the options give to characters. `cell_at` is as for `mark`.
    pub(super) fn price(
        &self,
        mut plan: Plan,
        alphabet: &Alphabet,
        cell_at: impl Fn(usize, usize) -> Option<Cell>,
    ) -> Result<Plan, Error> {
        let (prices, grid) = (&alphabet.options.prices, plan.grid.clone());
        if prices.is_empty() {
            return Ok(plan);
        }
        let mut costs = vec![1.0; grid.area()];
        for symbol in self.sheet.census.iter() {
            let is_its = |price: &&Price| self.sheet.character(symbol) == Some(price.character);
            let Some(cost) = prices.iter().find(is_its).map(|it| it.cost.to_f64()) else {
                continue;
            };
            let cells = self.places(symbol).filter_map(|(row, col)| cell_at(row, col));
            cells.for_each(|cell| costs[grid.index(cell)] = cost);
        }
        plan.grid = plan.grid.with_costs(|cell| costs[grid.index(cell)])?;
        Ok(plan)
    }

    /// Gives `plan` the ends that are marked. `cell_at` gives its cell at a row and a column here.
    pub(super) fn mark(
        &self,
        plan: &mut Plan,
        legend: &Legend,
        cell_at: impl Fn(usize, usize) -> Option<Cell>,
    ) {
        let [starts, goals] = [Role::Start, Role::Goal].map(|role| {
            let places = legend.symbols(role).flat_map(|symbol| self.places(symbol));
            let mut cells: Vec<_> = places.filter_map(|(row, col)| cell_at(row, col)).collect();
            cells.sort_unstable();
            cells.dedup();
            cells
        });
        (plan.starts, plan.goals) = (starts, goals.into_iter().map(Goal::Cell).collect());
    }
}
