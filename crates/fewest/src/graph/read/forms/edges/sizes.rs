//! The top lines of an edge list that may give a contest's sizes, and perhaps its start and goal.
//!
//! ```text
//! n m        n          n m s t      n m        n
//! edges      m          edges        s t        n - 1 edges
//!            edges                   edges
//! ```
//!
//! The sample can only rule that out. `contest.rs` decides, once it has counted the edges.

use super::table::{Row, Table};
use crate::Error;
use crate::graph::read::forms::ends::{NumberedEnds, is_closing};
use crate::graph::read::sample::Sample;
use crate::graph::read::{Format, ReadOptions};
use crate::input::Line;

/// The fields of an edge without a weight, and with one.
const PAIR: usize = 2;
const TRIPLE: usize = 3;
/// With fewer edges than this, a count that nearly fits is likely chance, as in `3 1`, `1 2`, `2 3`.
pub(super) const TELLING: u64 = 2;
/// So many edges that fit a line of sizes speak for the rest, which may lie beyond the sample.
pub(super) const CONVINCING: u64 = 100;

/// The rows above the edges, which may give the sizes.
pub(super) struct Sizes<'a> {
    pub(super) rows: Vec<Row<'a>>,
    pub(super) nodes: u64,
    /// `None` for a tree, which has one edge fewer than nodes.
    pub(super) edges: Option<u64>,
    pub(super) ends: NumberedEnds,
    /// The fields of an edge.
    pub(super) width: usize,
    /// Whether the rows could be edges and lone nodes instead.
    pub(super) could_be_rows: bool,
    /// Whether they stand in a problem's example, where counts hardly agree by chance.
    pub(super) is_example: bool,
    /// The refusal that is due if they are not the sizes, as the file seems to hold several tests.
    pub(super) several_tests: Option<Error>,
}

impl<'a> Sizes<'a> {
    /// The top rows of `table`, unless the sample rules out that they give the sizes.
    ///
    /// Those that cannot be rows like the rest are taken out of it.
    pub(super) fn take(
        table: &mut Table<'a>,
        sample: &Sample,
        options: &ReadOptions,
    ) -> Result<Option<Self>, Error> {
        let mut is_told = options.format.is_some();
        let tests = count_of_tests(&table.body);
        if tests == Some(1) {
            let number = table.body.remove(0).line.number;
            table.notes.push(format!("line {number} was read as the number of tests"));
            is_told = true;
        }
        let first = table.body[0].line;
        let several_tests = tests.filter(|&tests| tests > 1).map(|_| several_tests(first));
        let several_tests = several_tests.or_else(|| closed_tests(&table.body));
        let width = edge_width(&table.body[1..]).unwrap_or(table.width);
        let (height, numbers) = numbers_on_top(&table.body, width, options.format);
        let Some((&nodes, rest)) = numbers.split_first() else {
            let error = Error::new("expected the numbers of nodes and edges");
            return if is_told { Err(first.blame(first.text, error)) } else { Ok(None) };
        };
        let (rows, body) = table.body.split_at(height);
        let is_row =
            |row: &Row<'_>| row.fields.len() == width || (row.fields.len(), width) == (1, PAIR);
        let could_be_rows = !is_told && rows.iter().all(is_row);
        let ends = rest.get(1..).unwrap_or_default().to_vec();
        let is_plausible = width <= TRIPLE
            && body.iter().all(|row| row.fits(nodes))
            && !(could_be_rows && ends.iter().any(|&end| end > nodes));
        let can_only_be_sizes = rest.len() == 1 && !could_be_rows;
        if !(is_plausible || can_only_be_sizes || (is_told && several_tests.is_none())) {
            return several_tests.map_or(Ok(None), Err);
        }
        let ends = NumberedEnds { line: rows[height - 1].line.number, numbers: ends };
        let (rows, edges) = (rows.to_vec(), rest.first().copied());
        if !could_be_rows {
            table.body.drain(..height);
        }
        table.width = width;
        let is_example = sample.is_example() && edges.is_some_and(|edges| edges >= TELLING);
        Ok(Some(Self { rows, nodes, edges, ends, width, could_be_rows, is_example, several_tests }))
    }

    pub(super) fn line(&self) -> Line<'a> {
        self.rows[0].line
    }

    pub(super) fn promised(&self) -> u64 {
        self.edges.unwrap_or(self.nodes.saturating_sub(1))
    }

    /// Whether counts that agree are more than chance.
    pub(super) fn is_telling(&self) -> bool {
        !self.could_be_rows || self.edges.is_some_and(|edges| edges >= TELLING)
    }
}

impl Row<'_> {
    fn whole_numbers(&self) -> Option<Vec<u64>> {
        self.fields.iter().map(|field| field.parse().ok()).collect()
    }

    /// Whether the ends of this row could be ids among so many `nodes`.
    fn fits(&self, nodes: u64) -> bool {
        self.fields.iter().take(PAIR).all(|id| id.parse().is_ok_and(|id: u64| id <= nodes))
    }
}

/// The fields of the first edge among `rows`, which a narrower line `s t` may precede.
fn edge_width(rows: &[Row<'_>]) -> Option<usize> {
    rows.iter().map(|row| row.fields.len()).filter(|&width| width >= PAIR).take(2).max()
}

/// How many of `rows` can hold n, m, s and t, and as many of those numbers as they hold.
fn numbers_on_top(rows: &[Row<'_>], width: usize, format: Option<Format>) -> (usize, Vec<u64>) {
    let (mut height, mut numbers) = (0, Vec::new());
    for more in rows.iter().map_while(Row::whole_numbers) {
        let belongs = match numbers.len() {
            0 => true,
            1 => more.len() == 1,
            _ => more.len() < width || format == Some(Format::EndsFirst),
        };
        if !belongs || numbers.len() + more.len() > 2 + NumberedEnds::MOST {
            break;
        }
        numbers.extend(more);
        height += 1;
    }
    (height, numbers)
}

/// The lone number on the first of `rows`, if `n m` and edges that agree with it come next.
fn count_of_tests(rows: &[Row<'_>]) -> Option<u64> {
    let [first, sizes, rest @ ..] = rows else { return None };
    let (&[tests], &[nodes, edges, ..]) =
        (&first.whole_numbers()?[..], &sizes.whole_numbers()?[..])
    else {
        return None;
    };
    let are_enough = edges.min(CONVINCING) <= rest.len() as u64;
    let agrees = rest.iter().zip(0..edges).all(|(row, _)| row.fits(nodes));
    (edges >= TELLING && are_enough && agrees).then_some(tests)
}

/// The refusal of `rows` that hold one test after another, and then `0 0`.
fn closed_tests(rows: &[Row<'_>]) -> Option<Error> {
    let (last, mut rest) = rows.split_last().filter(|(last, _)| is_closing(last.line.text))?;
    let mut tests = 0;
    while let [sizes, below @ ..] = rest {
        let &[nodes, edges] = &sizes.whole_numbers()?[..] else { return None };
        let (test, others) = below.split_at_checked(edges.try_into().ok()?)?;
        test.iter().all(|row| row.fits(nodes)).then_some(())?;
        (tests, rest) = (tests + 1, others);
    }
    let error =
        Error::new("this line seems to close several tests, and a contest file may hold only one")
            .with_help("keep one test, or add --input-format edges if this line is an edge");
    (tests > 1).then(|| last.line.blame(last.line.text, error))
}

fn several_tests(line: Line<'_>) -> Error {
    let error = Error::new("this line seems to count tests, and a contest file may hold only one")
        .with_help("keep one test, or add --input-format edges if this line is a node");
    line.blame(line.text, error)
}
