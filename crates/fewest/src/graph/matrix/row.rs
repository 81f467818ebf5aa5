//! One row of a matrix.

use crate::graph::Distance;
use crate::graph::cost::Column;

/// The distances from one node to each column of a [`Matrix`](super::Matrix).
///
/// ```
/// use fewest::graph::{Direction, Graph, Matrix, Row};
///
/// let graph = Graph::from_numbered_edges(Direction::Directed, 2, [(0, 1)], Some(&[2.5]))?;
/// let show = |row: Row<'_>| format!("{}: {:?}", row.index(), row.iter().collect::<Vec<_>>());
/// let mut lines = Vec::new();
/// Matrix::new(&graph, graph.nodes(), graph.nodes())?.each_row(&fewest::Limits::new(), show, |line| {
///     lines.push(line);
///     Ok::<(), fewest::Limit>(())
/// })?;
/// assert_eq!(lines, ["0: [Some(0), Some(2.5)]", "1: [None, Some(0)]"]);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Row<'block> {
    pub(super) block: &'block Column,
    /// Where the row lies in its block.
    pub(super) first: usize,
    pub(super) width: usize,
    pub(super) index: usize,
}

impl<'block> Row<'block> {
    /// The row's place in the matrix, from 0.
    pub fn index(self) -> usize {
        self.index
    }

    /// The distance to each column; `None` where no path leads there.
    pub fn iter(self) -> impl ExactSizeIterator<Item = Option<Distance>> + 'block {
        (self.first..self.first + self.width).map(move |cell| self.block.get(cell))
    }

    /// The same as bare numbers, with -1 for none. `None` if any weight is not 0 or 1.
    pub fn moves(self) -> Option<&'block [i32]> {
        Some(&self.block.moves()?[self.first..][..self.width])
    }
}
