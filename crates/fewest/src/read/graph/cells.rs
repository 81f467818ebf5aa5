//! The cells of an adjacency matrix, however it is written.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;

use super::Format;
use super::draft::{Draft, Fit};
use super::edges::Edges;
use super::item::{Fields, Text};
use super::way::Way;
use crate::Error;
use crate::error::quote;
use crate::graph::weight;
use crate::read::text::scalar;

/// The value of a cell. A blank is NaN; no edge that leaves zero free to be a weight is infinite.
pub(super) fn value(cell: &str) -> Option<f64> {
    match weight::number(cell) {
        Some(value) => Some(if value.is_nan() { f64::INFINITY } else { value }),
        None if matches!(cell, "" | "-" | "–" | "—") => Some(f64::NAN),
        None if is_star(cell) => Some(1.0),
        None if scalar::is_null(cell) || scalar::is_infinite(cell) => Some(f64::INFINITY),
        None => scalar::truth(cell).map(|truth| u8::from(truth).into()),
    }
}

/// Whether `cell` marks an edge that has no weight.
fn is_star(cell: &str) -> bool {
    matches!(cell, "*" | "+" | "•")
}

/// Whether `cell` is one of the marks that strike out the diagonal.
pub(super) fn is_cross(cell: &str) -> bool {
    matches!(cell, "x" | "X" | "х" | "Х" | "×" | "*" | "\\")
}

/// The names of `count` nodes that are numbered from `first`.
pub(super) fn numbers(first: usize, count: usize) -> Fields<'static> {
    (first..first + count).map(|id| id.to_string().into()).collect()
}

/// A square matrix that is read a row at a time.
#[derive(Default)]
pub(super) struct Cells<'t> {
    names: &'t [Text<'t>],
    /// Whether -1 is no edge, as it is in contests.
    has_size_line: bool,
    /// The place of each row among the columns.
    rows: Vec<usize>,
    /// For each cell so far, whether it is a zero off the diagonal.
    zeros: Vec<bool>,
    any_infinite: bool,
    any_loop: bool,
    any_weight: bool,
    any_star: bool,
    /// The hashes of the edges above the diagonal, less those below it.
    imbalance: u64,
}

impl<'t> Cells<'t> {
    pub(super) fn new(names: &'t [Text<'t>], has_size_line: bool) -> Self {
        Self { names, has_size_line, ..Self::default() }
    }

    /// The graph of `rows`: each the text that holds it, its label if it has one, and its cells.
    pub(super) fn read<'r>(
        &mut self,
        rows: impl Iterator<Item = (&'r str, Option<Text<'r>>, Fields<'r>)>,
        mut edges: Edges<'_>,
    ) -> Result<Draft, Error> {
        let (names, size) = (self.names, self.names.len());
        names.iter().for_each(|name| edges.node(name, name));
        for (at, label, cells) in rows {
            self.row(at, label, &cells, &mut edges).map_err(|error| edges.text.blame(at, error))?;
        }
        if self.rows.len() != size {
            return Err(not_square(format!("it has {} rows of {size} cells", self.rows.len())));
        }
        let zeros = (0..self.zeros.len()).filter(|&at| self.zeros[at]);
        for at in zeros.clone().take_while(|_| self.any_infinite) {
            edges.add([&names[self.rows[at / size]], &names[at % size]], Some("0"), "");
        }
        edges.facts.any_heavy &= self.any_weight;
        let (is_hollow, is_symmetric) = (!self.any_loop, self.imbalance == 0);
        // How well the cells fit a matrix, against rows that are edges.
        let fit = match size {
            _ if is_hollow && (self.any_infinite || self.has_size_line || size > 3) => Fit::Strong,
            ..=2 => Fit::Weak,
            _ if !self.any_weight || (is_symmetric && (is_hollow || size > 3)) => Fit::Strong,
            _ if is_hollow || size > 3 || zeros.count() >= 3 || self.any_infinite => Fit::Fair,
            _ => Fit::Weak,
        };
        Ok(Draft::of(edges, Way::Directed)?.called(Format::Matrix, "an adjacency matrix", fit))
    }

    fn row(
        &mut self,
        at: &str,
        label: Option<Text<'_>>,
        cells: &[Text<'_>],
        edges: &mut Edges<'_>,
    ) -> Result<(), Error> {
        let (names, next) = (self.names, self.rows.len());
        if next == names.len() {
            return Err(not_square("this row is one too many".to_owned()));
        } else if cells.len() != names.len() {
            return Err(not_square(format!(
                "this row has {} cells, not {}",
                cells.len(),
                names.len()
            )));
        }
        let place = label.map_or(Some(next), |label| names.iter().position(|name| *name == label));
        let row = place.filter(|place| !self.rows.contains(place));
        let row = row.ok_or_else(|| Error::new("this label must head one row and one column"))?;
        self.rows.push(row);
        for (column, text) in cells.iter().enumerate() {
            let fault = |what| Error::new(format!("the cell {} is {what}", quote(text)));
            let text = if row == column && is_cross(text) { "" } else { text };
            let value = value(text).ok_or_else(|| fault("not a number"))?;
            self.any_star |= is_star(text);
            if self.any_star && (self.any_weight || value > 0.0 && value != 1.0) {
                let error = Error::new("a mark among weights may be an edge or none");
                return Err(error.with_help("write its weight, or leave the cell empty"));
            }
            let is_infinite = value == f64::INFINITY || value == -1.0 && self.has_size_line;
            self.zeros.push(value == 0.0 && row != column);
            self.any_infinite |= is_infinite;
            if is_infinite || value == 0.0 || value.is_nan() {
                continue;
            } else if value < 0.0 {
                edges.refuse(fault("negative").with_help("write `inf` or 0 for no edge"), at);
            }
            let weight = if value == 1.0 && !text.contains('1') { "1" } else { text };
            edges.add([&names[row], &names[column]], Some(weight), at);
            self.any_loop |= row == column;
            self.any_weight |= value != 1.0;
            let hash =
                FixedState::default().hash_one((row.min(column), row.max(column), value.to_bits()));
            let sign = (row.cmp(&column) as i64).cast_unsigned();
            self.imbalance = self.imbalance.wrapping_add(hash.wrapping_mul(sign));
        }
        Ok(())
    }

    /// Whether the cells so far are what a matrix would have, and a list of edges hardly.
    pub(super) fn is_typical(&self) -> bool {
        let is_likely = if self.any_weight {
            self.rows.len() > 1 && !self.any_loop
        } else {
            !self.rows.is_empty()
        };
        self.names.len() > 2 && is_likely
    }
}

fn not_square(cause: String) -> Error {
    Error::new(format!("the matrix is not square: {cause}"))
}
