//! The lines of a sample that may be a contest's input, without the prose round them.

use super::sizes::{CONVINCING, TELLING};
use super::table::{Row, Table};
use crate::Error;
use crate::graph::read::ReadOptions;
use crate::graph::read::forms::ends::NumberedEnds;
use crate::graph::read::forms::prose;
use crate::graph::read::sample::{Sample, is_number, whole_numbers};
use crate::input::Line;

impl<'a> Table<'a> {
    /// The table of the first rows of numbers in `sample`, if it has any.
    pub(super) fn of_numbers(sample: &'a Sample, options: &ReadOptions) -> Result<Self, Error> {
        let lines = sample.lines();
        let run = prose::first_rows(&lines);
        let (above, rows) = (&lines[..run.start], &lines[run.clone()]);
        if !rows.iter().skip(1).any(|row| row.text.contains([' ', '\t'])) {
            return Self::of(sample, &lines, options);
        }
        let is_contest = options.format.is_some() || (counts_agree(above, rows) && is_prose(above));
        if !is_contest || options.header.is_some() {
            return Self::of(sample, &lines[..run.end], options);
        }
        let mut table = Self::of(sample, rows, options)?;
        match above {
            [] => {}
            [title] => table.note_title(*title),
            [first, .., last] => table.notes.push(format!(
                "lines {} to {} were skipped as text above the graph",
                first.number, last.number
            )),
        }
        Ok(table)
    }
}

/// Whether the first of `rows` counts the others, so well that the lines `above` are no edges.
fn counts_agree(above: &[Line<'_>], rows: &[Line<'_>]) -> bool {
    let below = rows.len() as u64 - 1;
    let (nodes, edges) = match whole_numbers(rows[0].text).as_deref() {
        Some(&[_]) => return true,
        Some(&[nodes, edges, ..]) => (nodes, edges),
        _ => return false,
    };
    let fits = |row: &Line<'_>| {
        row.text.split_whitespace().take(2).all(|id| id.parse().is_ok_and(|id: u64| id <= nodes))
    };
    (edges >= TELLING || !above.iter().any(|line| prose::could_join(line.text)))
        && (edges.min(CONVINCING)..=edges.saturating_add(NumberedEnds::MOST as u64))
            .contains(&below)
        && rows.iter().skip(1).zip(0..edges).all(|(row, _)| fits(row))
}

/// Whether `lines` end in no header such as `from to`, and as edges would open no way.
fn is_prose(lines: &[Line<'_>]) -> bool {
    let names = |line: &Line<'_>| -> Vec<String> {
        let ends = line.text.split_whitespace().take(2);
        ends.filter(|end| !is_number(end)).map(str::to_owned).collect()
    };
    let all: Vec<_> = lines.iter().flat_map(names).collect();
    let recurs = |name: String| all.iter().filter(|&other| *other == name).count() > 1;
    let is_header = |&line: &Line<'_>| {
        let fields = line.text.split_whitespace().map(Into::into).collect();
        Row { line, fields }.named_ends().is_some()
    };
    !lines.last().is_some_and(is_header)
        && !lines.iter().filter(|line| prose::could_join(line.text)).flat_map(names).any(recurs)
}
