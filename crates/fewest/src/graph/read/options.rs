//! What a caller can say about an input, where its content does not say it or says it wrongly.

use std::str::FromStr;

use crate::graph::Direction;
use crate::input::choose;
use crate::{Cancel, Error};

/// A way of writing a graph down.
///
/// ```
/// use fewest::graph::Format;
/// assert_eq!("mtx".parse(), Ok(Format::MatrixMarket));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// An edge on every line, or in every item of a JSON or Python list. No line is a size.
    Edges,
    /// A line with the numbers of nodes and edges, then an edge on each line.
    Contest,
    /// A table with commas, semicolons, tabs or bars between its columns.
    Csv,
    /// `a -> b` and `a -- b`.
    Arrows,
    /// A node and then its neighbours on each line, or a JSON or Python list of neighbour lists.
    Adjacency,
    /// A square table with a row and a column for each node, as text or as nested lists.
    Matrix,
    /// JSON, Python literals and pasted problems.
    Json,
    /// Matrix Market coordinates.
    MatrixMarket,
    /// DIMACS arcs or edges.
    Dimacs,
    /// METIS neighbour lists.
    Metis,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Edges,
        Self::Contest,
        Self::Csv,
        Self::Arrows,
        Self::Adjacency,
        Self::Matrix,
        Self::Json,
        Self::MatrixMarket,
        Self::Dimacs,
        Self::Metis,
    ];

    /// The name that `--input-format` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Edges => "edges",
            Self::Contest => "contest",
            Self::Csv => "csv",
            Self::Arrows => "arrows",
            Self::Adjacency => "adjacency",
            Self::Matrix => "matrix",
            Self::Json => "json",
            Self::MatrixMarket => "mtx",
            Self::Dimacs => "dimacs",
            Self::Metis => "metis",
        }
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        choose("graph format", name, Self::ALL, Self::name)
    }
}

/// How to read a graph. By default everything is decided by the content.
///
/// ```
/// let mut options = fewest::graph::ReadOptions::default();
/// options.weighted = true;
/// options.columns = vec!["origin".into(), "destination".into(), "km".into()];
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The form of the input.
    pub format: Option<Format>,
    /// The direction of the edges, whatever the input declares.
    pub direction: Option<Direction>,
    /// Whether to keep the weights. Without them, distances count moves.
    pub weighted: bool,
    /// The columns that hold an edge's two ends and, if there is a third, its weight. Each is a
    /// name from the header or a number from 1.
    pub columns: Vec<String>,
    /// Whether the first row of a table names its columns.
    pub header: Option<bool>,
    /// The most threads to read with; 0 means one per core.
    pub threads: usize,
    /// A flag that ends the reading with an error.
    pub cancel: Option<Cancel>,
}
