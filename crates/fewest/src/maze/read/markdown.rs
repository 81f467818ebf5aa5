//! Tables with `|` between their cells, as Markdown has them.
//!
//! Thin walls are drawn with `|` too, but their first line is the top wall, so the first line of a
//! maze tells the two apart.

use super::Format;
use super::lines::Sorter;
use super::split::{number, truth, unstyled};

/// What stands above the rule of a table. Markdown demands a header, so it is often the first row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Header {
    /// There is no rule.
    Absent,
    Cells,
    /// Nothing, or the names of the columns.
    Names,
    /// Those, after a corner above the names of the rows.
    NamesAndCorner,
}

impl Header {
    /// The header of the table that starts with these lines.
    pub(super) fn of([line, below, first_row]: [&str; 3], sorter: &Sorter) -> Self {
        if !is_rule(below) {
            return Self::Absent;
        }
        let names: Vec<_> = fields(line).map(unstyled).collect();
        let is_cell = |name: &str| {
            truth(name).is_some()
                || matches!(number(name), Some(0 | 1))
                || (name.chars().count() == 1 && sorter.is_all_cells(name))
        };
        let is_word = |name: &&str| name.contains(char::is_alphabetic) && !is_cell(name);
        let are_names =
            |names: &[&str]| names.iter().all(|name| name.is_empty()) || names.iter().all(is_word);
        let names_first_row = fields(first_row)
            .next()
            .map(unstyled)
            .is_some_and(|name| matches!(name, "0" | "1" | "A" | "a") || is_word(&name));
        if !is_cell(names[0]) && names_first_row && are_counted(&names[1..]) {
            Self::NamesAndCorner
        } else if are_names(&names) || (are_counted(&names) && names.len() > 2) {
            Self::Names
        } else {
            Self::Cells
        }
    }
}

/// Whether a table starts with `line`.
pub(super) fn opens_table(line: &str, below: &str, sorter: &Sorter) -> bool {
    let is_row = |line: &str| {
        fields(line).count() > 1
            && fields(line).all(|cell| !cell.is_empty() && !cell.contains([' ', '-', '_']))
    };
    line.contains('|')
        && matches!(sorter.options.format, None | Some(Format::Matrix))
        && sorter.role('|').is_none()
        && !is_rule(line)
        && fields(line).count() == fields(below).count()
        && (is_rule(below) || (is_row(line) && is_row(below)))
}

/// Whether `line` is the `|---|:-:|` under a header.
fn is_rule(line: &str) -> bool {
    let is_dashes = |field: &str| {
        let dashes = field.trim_matches(':');
        !dashes.is_empty() && dashes.bytes().all(|byte| byte == b'-')
    };
    line.contains('|') && fields(line).all(is_dashes)
}

/// `line` without the bars at its ends, which a table may leave out.
pub(super) fn inside(line: &str) -> &str {
    let line = line.trim();
    let line = line.strip_prefix('|').unwrap_or(line);
    line.strip_suffix('|').unwrap_or(line)
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    inside(line).split('|').map(str::trim)
}

/// Whether `names` count two or more columns from 0, 1 or A.
fn are_counted(names: &[&str]) -> bool {
    let count_from =
        |first: usize| names.iter().zip(first..).all(|(name, n)| name.parse() == Ok(n));
    let is_letter = |(name, letter): (&&str, u8)| name.as_bytes().eq_ignore_ascii_case(&[letter]);
    names.len() > 1
        && (count_from(0) || count_from(1) || names.iter().zip(b'a'..=b'z').all(is_letter))
}
