//! Lists of neighbours as contests write them: line i has a count, then the neighbours of node i.
//!
//! ```text
//! 3          n, and perhaps m
//! 2 2 3      node 1 has two neighbours
//! 1 3
//! 0
//! ```

use foldhash::HashSet;

use crate::Error;
use crate::graph::Direction;
use crate::graph::read::ReadOptions;
use crate::graph::read::gather::{Draft, Edges};
use crate::graph::read::sample::{Sample, is_ignored, whole_numbers};
use crate::input::{Input, Line};

/// A line and its numbers.
type Row<'a> = (Line<'a>, Vec<u64>);

/// Rows that each open with the count of their other numbers, which differ.
pub(super) struct Counted<'a> {
    rows: Vec<Row<'a>>,
    /// Whether a line above counts the rows. Without it, a first number is as likely a node.
    is_sized: bool,
}

impl<'a> Counted<'a> {
    /// The lists of `sample`, if it is whole and has nothing else below its titles.
    pub(super) fn of(sample: &'a Sample) -> Option<Self> {
        let lines = sample.all_lines().filter(|&line| !is_ignored(line));
        let rows = lines.map(|line| Some((line, whole_numbers(line.text)?)));
        let mut rows = rows.skip_while(Option::is_none).take_while(|_| sample.is_whole());
        let first = rows.next()??;
        let mut rows: Vec<_> = rows.map(|row| row.filter(is_counted)).collect::<Option<_>>()?;
        let is_sized = gives_sizes(&first.1, &rows);
        if !is_sized {
            rows.insert(0, Some(first).filter(is_counted)?);
        }
        let lists = Self { rows, is_sized };
        let nodes = lists.rows.len() as u64;
        let fits = lists.neighbours().all(|id| id < nodes + lists.first_id());
        (fits && lists.are_unlike_edges()).then_some(lists)
    }

    /// Whether a count comes twice, as the node that opens a list would not.
    pub(super) fn cannot_be_nodes(&self) -> bool {
        self.is_sized && self.counts().len() < self.rows.len()
    }

    fn counts(&self) -> HashSet<u64> {
        self.rows.iter().map(|(_, numbers)| numbers[0]).collect()
    }

    fn neighbours(&self) -> impl Iterator<Item = u64> {
        self.rows.iter().flat_map(|(_, numbers)| numbers[1..].iter().copied())
    }

    fn first_id(&self) -> u64 {
        u64::from(self.neighbours().all(|id| id != 0))
    }

    fn are_unlike_edges(&self) -> bool {
        let counts = self.counts();
        let (are_ragged, any_wide) = (counts.len() > 1, counts.iter().any(|&count| count > 1));
        if self.is_sized { are_ragged || any_wide } else { are_ragged && any_wide }
    }

    pub(super) fn read(
        &self,
        input: &mut Input<'_>,
        options: &ReadOptions,
    ) -> Result<Draft, Error> {
        if !self.is_sized {
            let message = "each line could start with a count of neighbours, or with a node";
            let help = "for counts, put the number of nodes on a line above; \
                for nodes, add --input-format adjacency";
            let (line, _) = self.rows[0];
            return Err(line.blame(line.text, Error::new(message).with_help(help)));
        }
        let first = self.first_id();
        input.note(format!(
            "each line was read as a count and then a node's neighbours; ids run from {first}"
        ));
        let (mut draft, mut edges) = (Draft::new(Direction::Directed), Edges::new(options));
        for (node, (line, numbers)) in (first..).zip(&self.rows) {
            let node = node.to_string();
            edges.batch.node(&node);
            for next in &numbers[1..] {
                edges.add_from(*line, [&node, &next.to_string()], None)?;
            }
        }
        draft.append(edges, options)?;
        Ok(draft)
    }
}

fn is_counted((_, numbers): &Row<'_>) -> bool {
    let distinct = |neighbours: &[u64]| neighbours.iter().collect::<HashSet<_>>().len();
    numbers
        .split_first()
        .is_some_and(|(&count, rest)| count == rest.len() as u64 && distinct(rest) == rest.len())
}

/// Whether `sizes` counts `rows`, and perhaps their edges, which may be listed from both ends.
fn gives_sizes(sizes: &[u64], rows: &[Row<'_>]) -> bool {
    let listed: u64 = rows.iter().map(|(_, numbers)| numbers[0]).sum();
    // Below `n m`, rows of one width are edges.
    let is_ragged = rows.iter().any(|(_, numbers)| numbers[0] != rows[0].1[0]);
    let counts_edges = |edges: u64| is_ragged && [edges, edges.saturating_mul(2)].contains(&listed);
    match *sizes {
        [nodes] => nodes == rows.len() as u64,
        [nodes, edges] => nodes == rows.len() as u64 && counts_edges(edges),
        _ => false,
    }
}
