//! The cells of an adjacency matrix, however it is written.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;

use super::draft::{Draft, Fit};
use super::edges::Edges;
use super::way::Way;
use super::{Format, ReadOptions};
use crate::Error;
use crate::error::quote;
use crate::graph::weight;
use crate::read::input::line::Line;
use crate::read::text::scalar;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cell {
    /// No edge.
    Blank,
    /// No edge, said in a way that leaves zero free to be a weight.
    Infinite,
    Number(f64),
}

impl Cell {
    pub(super) fn of(text: &str) -> Option<Self> {
        match weight::number(text) {
            Some(value) if value.is_nan() || value == f64::INFINITY => Some(Self::Infinite),
            Some(value) => Some(Self::Number(value)),
            None if matches!(text, "" | "-" | "–" | "—") => Some(Self::Blank),
            None if scalar::is_null(text) || scalar::is_infinite(text) => Some(Self::Infinite),
            None => scalar::truth(text).map(|truth| Self::Number(u8::from(truth).into())),
        }
    }
}

/// A square matrix that is read a row at a time.
pub(super) struct Cells<'o> {
    edges: Edges<'o>,
    names: Vec<String>,
    /// The place of each row among the columns.
    rows: Vec<usize>,
    /// Whether -1 is no edge, as it is in contests.
    pub(super) has_size_line: bool,
    /// For each cell so far, whether it is a zero off the diagonal.
    zeros: Vec<bool>,
    any_infinite: bool,
    any_loop: bool,
    any_weight: bool,
    /// The hashes of the edges above the diagonal, less those below it.
    imbalance: u64,
}

impl<'o> Cells<'o> {
    pub(super) fn named(names: Vec<String>, options: &'o ReadOptions) -> Self {
        let (edges, rows, zeros) = (Edges::new(options), Vec::new(), Vec::new());
        let [has_size_line, any_infinite, any_loop, any_weight] = [false; 4];
        Self {
            edges,
            names,
            rows,
            has_size_line,
            zeros,
            any_infinite,
            any_loop,
            any_weight,
            imbalance: 0,
        }
    }

    pub(super) fn numbered(first: usize, size: usize, options: &'o ReadOptions) -> Self {
        Self::named((first..first + size).map(|id| id.to_string()).collect(), options)
    }

    /// Adds the row of the node `label`, or else the next row. The text `at` holds it.
    pub(super) fn row<'t>(
        &mut self,
        label: Option<&str>,
        cells: impl ExactSizeIterator<Item = &'t str>,
        at: &str,
    ) -> Result<(), Error> {
        let (size, next) = (self.names.len(), self.rows.len());
        if next == 0 {
            self.names.iter().for_each(|name| self.edges.node(name, at));
        }
        if cells.len() != size || next == size {
            let fault = if next == size {
                "is one too many".to_owned()
            } else {
                format!("has {} cells, not {size}", cells.len())
            };
            return Err(Error::new(format!("the matrix is not square: this row {fault}")));
        }
        let place =
            label.map_or(Some(next), |label| self.names.iter().position(|name| name == label));
        let row = place.filter(|place| !self.rows.contains(place)).ok_or_else(|| {
            Error::new(format!(
                "the label {} must head one row and one column",
                quote(label.unwrap_or_default())
            ))
        })?;
        self.rows.push(row);
        for (column, text) in cells.enumerate() {
            let cell = Cell::of(text)
                .ok_or_else(|| Error::new(format!("the cell {} is not a number", quote(text))))?;
            self.zeros.push(cell == Cell::Number(0.0) && row != column);
            match cell {
                Cell::Blank | Cell::Number(0.0) => {}
                Cell::Infinite => self.any_infinite = true,
                Cell::Number(-1.0) if self.has_size_line => self.any_infinite = true,
                Cell::Number(value) => self.edge([row, column], value, text, at),
            }
        }
        Ok(())
    }

    fn edge(&mut self, [row, column]: [usize; 2], value: f64, text: &str, at: &str) {
        if value < 0.0 {
            let error = Error::new(format!("the cell {} is negative", quote(text)));
            self.edges.refuse(error.with_help("write `inf` or 0 for no edge"), at);
        }
        let weight = if value == 1.0 && !text.contains('1') { "1" } else { text };
        self.edges.add([&self.names[row], &self.names[column]], Some(weight), at);
        self.any_loop |= row == column;
        self.any_weight |= value != 1.0;
        let hash =
            FixedState::default().hash_one((row.min(column), row.max(column), value.to_bits()));
        let sign = (row.cmp(&column) as i64).cast_unsigned();
        self.imbalance = self.imbalance.wrapping_add(hash.wrapping_mul(sign));
    }

    pub(super) fn is_symmetric(&self) -> bool {
        self.imbalance == 0
    }

    /// Whether the cells so far are what a matrix would have, and a list of edges hardly.
    pub(super) fn is_typical(&self) -> bool {
        self.names.len() > 2
            && self.rows.len() > usize::from(self.any_weight)
            && !(self.any_weight && self.any_loop)
    }

    /// How well the cells fit a matrix, against rows that are edges.
    fn fit(&self) -> Fit {
        let (size, is_hollow, is_symmetric) =
            (self.names.len(), !self.any_loop, self.is_symmetric());
        let zeros = self.zeros.iter().filter(|&&zero| zero).count();
        match size {
            _ if is_hollow && (self.any_infinite || self.has_size_line || size > 3) => Fit::Strong,
            ..=2 => Fit::Weak,
            _ if !self.any_weight || (is_symmetric && (is_hollow || size > 3)) => Fit::Strong,
            _ if is_hollow || size > 3 || zeros >= 3 || self.any_infinite => Fit::Fair,
            _ => Fit::Weak,
        }
    }

    /// The graph, whose rows were all slices of `text`.
    pub(super) fn finish(mut self, text: Line<'_>) -> Result<Draft, Error> {
        let size = self.names.len();
        if self.rows.len() != size {
            return Err(Error::new(format!(
                "the matrix is not square: it has {} rows of {size} cells",
                self.rows.len()
            )));
        }
        for (at, _) in self.zeros.iter().enumerate().filter(|&(_, &zero)| zero && self.any_infinite)
        {
            self.edges.add(
                [&self.names[self.rows[at / size]], &self.names[at % size]],
                Some("0"),
                "",
            );
        }
        self.edges.facts.any_heavy &= self.any_weight;
        self.edges.locate(text);
        let fit = self.fit();
        Ok(Draft::of(self.edges, Way::Directed)?.called(Format::Matrix, "an adjacency matrix", fit))
    }
}
