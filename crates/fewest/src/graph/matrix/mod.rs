//! The distance from each of many nodes to each of many others, a block of rows at a time.
//!
//! | rows | by moves | by weight |
//! |---|---|---|
//! | a few | a search for each | a search for each |
//! | many | 64 searches at once, in [`lanes`] | a [`Table`] on a hierarchy |
//! | many, with few columns | the same, backward from the columns | the same, backward |

mod lanes;
mod row;

use std::ops::Range;

use super::cost::{Column, Cost, Scale, Values, with_units};
use super::hierarchy::{Table, is_within_reach};
use super::prepared::{contract, is_worth_contracting};
use super::weighted::Arcs;
use super::{Graph, Node, Query};
use crate::limits::Meter;
use crate::{Error, Limit, Limits, parallel};
use lanes::{LANES, Lanes};
pub use row::Row;

/// With no more rows than this, each is a search of the graph as it is.
const FEW_ROWS: usize = 8;
/// The most distances in a block, unless one row has more.
const BLOCK_CELLS: usize = 1 << 23;
/// The most distances that are held at once so that the searches can start from the columns.
const BACKWARD_CELLS: usize = 1 << 24;

/// The distances from each of some nodes, the rows, to each of some others, the columns.
///
/// ```
/// use fewest::graph::{Direction, Graph, Matrix};
///
/// let graph = Graph::from_edges(Direction::Directed, [("a", "b"), ("b", "c")])?;
/// let matrix = Matrix::new(&graph, graph.nodes(), graph.nodes())?;
/// assert_eq!((matrix.rows().len(), matrix.columns().len()), (3, 3));
/// let mut rows = Vec::new();
/// matrix.each_row(&fewest::Limits::new(), |row| row.moves().unwrap().to_vec(), |row| {
///     rows.push(row);
///     Ok::<(), fewest::Limit>(())
/// })?;
/// assert_eq!(rows, [[0, 1, 2], [-1, 0, 1], [-1, -1, 0]]);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Matrix<'graph> {
    graph: &'graph Graph,
    rows: Vec<u32>,
    columns: Vec<u32>,
}

/// Works out a range of rows, one after another.
type Blocks<'matrix> = Box<dyn Fn(Range<usize>) -> Result<Values, Limit> + Sync + 'matrix>;

impl<'graph> Matrix<'graph> {
    /// A matrix with these rows and columns, in this order. A node may come more than once.
    ///
    /// # Errors
    ///
    /// The graph lacks one of the nodes.
    pub fn new(
        graph: &'graph Graph,
        rows: impl IntoIterator<Item = Node>,
        columns: impl IntoIterator<Item = Node>,
    ) -> Result<Self, Error> {
        let rows = rows.into_iter().map(|node| node.0).collect();
        let matrix =
            Self { graph, rows, columns: columns.into_iter().map(|node| node.0).collect() };
        graph.check_has(matrix.rows().chain(matrix.columns()))?;
        Ok(matrix)
    }

    /// The node of each row.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Node> + Clone {
        self.rows.iter().copied().map(Node)
    }

    /// The node of each column.
    pub fn columns(&self) -> impl ExactSizeIterator<Item = Node> + Clone {
        self.columns.iter().copied().map(Node)
    }

    /// Shows `convert` each row, on any of the threads that `limits` allows, and hands what it makes
    /// to `take` in order. Only a few blocks of rows are in memory at a time.
    ///
    /// The time limit is for the whole matrix, and the limit on states for each search.
    ///
    /// # Errors
    ///
    /// The first error of `take`, or the limit at which the work gave up.
    pub fn each_row<Made: Send, Stop: From<Limit>>(
        &self,
        limits: &Limits,
        convert: impl Fn(Row<'_>) -> Made + Sync,
        mut take: impl FnMut(Made) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let (blocks, width) = (self.blocks(limits)?, self.columns.len());
        let scale = self.graph.weights.as_ref().map_or(Scale::Moves, |weights| weights.scale);
        let work = |rows: Range<usize>| -> Result<Vec<Made>, Limit> {
            let block = &Column { values: blocks(rows.clone())?, scale };
            let row = |(place, index)| Row { block, first: place * width, width, index };
            Ok(rows.enumerate().map(row).map(&convert).collect())
        };
        let most = if self.is_row_by_row() { 1 } else { block_height(width) };
        let ranges = ranges(self.rows.len(), most);
        parallel::in_order(limits.thread_count(), ranges, work, |made| {
            made?.into_iter().try_for_each(&mut take)
        })
    }

    fn is_row_by_row(&self) -> bool {
        self.rows.len() <= FEW_ROWS
            || self.graph.is_weighted() && !is_within_reach(&self.graph.outgoing)
    }

    fn blocks(&self, limits: &Limits) -> Result<Blocks<'_>, Limit> {
        let (graph, meter) = (self.graph, limits.meter());
        let (height, width) = (self.rows.len(), self.columns.len());
        if self.is_row_by_row() {
            return Ok(Box::new(move |rows| self.searched_alone(rows.start, &meter)));
        }
        let threads = limits.thread_count();
        let backward = height > 4 * width && height.saturating_mul(width) <= BACKWARD_CELLS;
        let (starts, ends) =
            if backward { (&self.columns, &self.rows) } else { (&self.rows, &self.columns) };
        let Some(Column { values, .. }) = &graph.weights else {
            let lanes =
                Lanes::new(if backward { graph.incoming(threads) } else { &graph.outgoing }, ends);
            return self.laid_out(backward, threads, move |starts| lanes.rows(starts, &meter));
        };
        // A search follows each edge once, and far faster than contraction follows a link.
        let budget =
            (starts.len() as u64).saturating_mul(graph.outgoing.targets().len() as u64) / 4;
        let budget = if is_worth_contracting(graph, budget) { budget } else { 0 };
        with_units!(values, weights => {
            let arcs = Arcs { adjacency: &graph.outgoing, weights };
            let (hierarchy, ended) = contract(arcs, budget, &mut meter.clone());
            ended?;
            let table = Table::new(hierarchy, ends, backward);
            self.laid_out(backward, threads, move |starts| table.rows(starts, &meter))
        })
    }

    /// The blocks of a `search` from several rows or, if `backward`, from several columns.
    fn laid_out<'matrix, Unit: Cost>(
        &'matrix self,
        backward: bool,
        threads: usize,
        search: impl Fn(&[u32]) -> Result<Vec<Unit>, Limit> + Sync + 'matrix,
    ) -> Result<Blocks<'matrix>, Limit> {
        if !backward {
            return Ok(Box::new(move |rows| search(&self.rows[rows]).map(Unit::values)));
        }
        let height = self.rows.len();
        let mut by_columns = Vec::with_capacity(height * self.columns.len());
        let ranges = ranges(self.columns.len(), block_height(height));
        let search = |columns| search(&self.columns[columns]);
        parallel::in_order(threads, ranges, search, |block| {
            block.map(|block: Vec<Unit>| by_columns.extend(block))
        })?;
        Ok(Box::new(move |rows| {
            let across = |row| by_columns.iter().skip(row).step_by(height).copied();
            Ok(Unit::values(rows.flat_map(across).collect()))
        }))
    }

    fn searched_alone(&self, row: usize, meter: &Meter) -> Result<Values, Limit> {
        let query = Query { graph: self.graph, starts: vec![self.rows[row]], goals: Vec::new() };
        let all = query.search(&[], None, 1, &mut meter.clone())?.distance.values;
        let columns = self.columns.iter().map(|&node| node as usize);
        Ok(with_units!(all, all => Cost::values(columns.map(|node| all[node]).collect())))
    }
}

/// The rows of `width` distances in a block. It does not depend on the threads, since the lanes of
/// a block share their limit on states.
fn block_height(width: usize) -> usize {
    (BLOCK_CELLS / width.max(1)).clamp(1, LANES)
}

fn ranges(rows: usize, height: usize) -> impl Iterator<Item = Range<usize>> {
    (0..rows).step_by(height).map(move |first| first..rows.min(first + height))
}
