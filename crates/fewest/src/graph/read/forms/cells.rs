//! The cells of a matrix, in text or in nested lists, and whether rows of them make one.

use crate::Error;
use crate::error::quote;
use crate::graph::read::item::unquoted;
use crate::graph::read::sample::is_number;
use crate::graph::weight;

/// The fields of an edge with a weight. A square of that size can be a list of such edges.
const TRIPLE: usize = 3;

/// Whether a cell stands for an edge.
pub(super) fn is_edge(cell: &str) -> Result<bool, Error> {
    match (cell, weight::number(cell)) {
        ("" | "-" | "–" | "—" | "false" | "False" | "null" | "None", _) => Ok(false),
        (_, None) if is_infinity(cell) => Ok(false),
        (_, Some(value)) if value < 0.0 => {
            Err(Error::new(format!("the weight {} is negative", quote(cell)))
                .with_help("write 0 where there is no edge"))
        }
        (_, Some(value)) if !value.is_nan() => Ok(value != 0.0 && value.is_finite()),
        _ => Err(Error::new(format!("the cell {} is not a number", quote(cell)))),
    }
}

/// Whether `cell` is a number, or a sign for no edge.
pub(super) fn is_cell(cell: &str) -> bool {
    is_number(cell) || is_edge(cell).is_ok()
}

fn is_infinity(cell: &str) -> bool {
    let spellings = ["inf", "infinity", "∞", "oo", "math.inf", "np.inf", "int_max"];
    let cell = cell.strip_prefix("float(").map_or(cell, |call| call.trim_end_matches(')'));
    spellings.iter().any(|spelling| unquoted(cell).eq_ignore_ascii_case(spelling))
}

/// Whether `rows` are cells with `INF` where an edge has an end. They may be a damaged matrix.
pub(super) fn has_infinite_end<Cell: AsRef<str>>(rows: &[Vec<Cell>]) -> bool {
    rows.iter().flat_map(|row| row.iter().take(2)).any(|cell| is_infinity(cell.as_ref()))
        && rows.iter().flatten().all(|cell| is_cell(cell.as_ref()))
}

/// How much rows of cells look like a matrix, and not like as many edges or neighbour lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Likeness {
    None,
    /// Three edges with weights may have zeros on their diagonal by chance.
    Doubtful,
    Sure,
}

impl Likeness {
    pub(super) fn of<Cell: AsRef<str>>(rows: &[Vec<Cell>]) -> Self {
        let size = rows.len();
        if has_infinite_end(rows) {
            return Self::Sure;
        }
        if size < TRIPLE || rows.iter().any(|row| row.len() != size) {
            return Self::None;
        }
        let cell = |row: usize, col: usize| rows[row][col].as_ref();
        let mut places = (0..size).flat_map(|row| (0..size).map(move |col| (row, col)));
        let all = |test: fn(&str) -> bool| rows.iter().flatten().all(|cell| test(cell.as_ref()));
        let has_loops = (0..size).any(|node| is_edge(cell(node, node)) != Ok(false));
        if all(|cell| weight::number(cell).is_some_and(|value| value == 0.0 || value == 1.0)) {
            Self::Sure
        } else if has_loops {
            Self::None
        } else if size > TRIPLE || places.all(|(row, col)| cell(row, col) == cell(col, row)) {
            Self::Sure
        } else if all(is_number) {
            Self::Doubtful
        } else if all(is_cell) {
            Self::Sure
        } else {
            Self::None
        }
    }
}

pub(super) fn matrix_or_edges() -> Error {
    Error::new("this could be an adjacency matrix or three edges with weights")
        .with_help("add --input-format matrix or --input-format edges")
}

pub(super) fn not_square(size: usize) -> Error {
    Error::new(format!("the matrix is not square: it needs {size} rows of {size} cells"))
}
