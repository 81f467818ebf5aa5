//! What people write above and below a maze: titles, sizes, the names of columns, and `Output:`.

use super::lines::{Kind, Sorter, ahead};
use super::size::Size;
use super::split::sample;
use super::{Format, flat, markdown, output};
use crate::Error;
use crate::error::quote;
use crate::input::Input;

/// What the lines above a maze say about it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Heading {
    /// The size, and the line that gives it.
    pub(super) size: Option<(u64, Size)>,
    /// Whether each row starts with its number, as pandas writes it.
    pub(super) has_index: bool,
}

/// Consumes the lines above the next maze. `None` if no maze follows them.
pub(super) fn skip_heading(
    input: &mut Input<'_>,
    sorter: &Sorter,
) -> Result<Option<Heading>, Error> {
    let mut heading = Heading::default();
    loop {
        let number = input.line_number();
        let Some([line, below, further]) = ahead(input)? else { break };
        let is_above_row = sorter.kind(below) == Kind::Row;
        let row = if sorter.kind(below) == Kind::Blank { further } else { below };
        let may_close_input = number > 1 && heading.size.is_none();
        if let Some(size) = size_above(line, row, may_close_input, sorter) {
            heading.size = Some((number, size));
        } else if is_above_row && is_pandas_header(line, below) {
            heading.has_index = true;
        } else if opens_maze(line, below, sorter) {
            return Ok(Some(heading));
        } else if is_above_row && let Some(row) = sorter.after_label(line, below) {
            let label = row.as_ptr().addr() - input.window().as_ptr().addr();
            input.advance(label);
            continue;
        } else if let Some(note) = skipped_cell(line, number) {
            input.note(note);
        }
        input.next_line()?;
    }
    match heading.size {
        Some((line, size)) if !size.is_zero() => Err(Error::new("no maze follows these numbers")
            .with_help("if they are a start or a goal, give it with --from or --to")
            .on_line(line)),
        _ => Ok(None),
    }
}

/// The size on `line`, unless the line is a row like `row`. A contest's input may close with `0 0`.
fn size_above(line: &str, row: &str, may_close_input: bool, sorter: &Sorter) -> Option<Size> {
    let size = Size::parse(line).filter(|_| sorter.options.format != Some(Format::Flat))?;
    let is_row =
        sorter.is_all_cells(line) && (row.is_empty() || sorter.width(line) == sorter.width(row));
    let closes_input = may_close_input && row.is_empty() && size.is_zero();
    (!is_row || closes_input).then_some(size)
}

/// Whether `line` is the first of a maze, or stands in the place of one.
fn opens_maze(line: &str, below: &str, sorter: &Sorter) -> bool {
    let is_above_row = || sorter.kind(below) == Kind::Row;
    let is_damaged_row = || {
        is_above_row()
            && sorter.resembles(line, below)
            && Size::parse(below).is_none()
            && !is_counting(line)
    };
    match sorter.kind(line) {
        Kind::Row => true,
        Kind::Blank => is_above_row() && sorter.is_open_row(line, below),
        Kind::Rule => is_above_row() && sorter.is_dashed_row(line, below),
        Kind::Words => {
            is_placeholder(line, below)
                || markdown::opens_table(line, below, sorter)
                || flat::find(line, sorter).is_some()
                || is_damaged_row()
        }
        Kind::Fence => false,
    }
}

/// Whether `line` is what `generate` prints for a maze that it gave up on.
pub(super) fn is_placeholder(line: &str, below: &str) -> bool {
    line.trim() == "unknown" && below.trim().is_empty()
}

/// Whether `line` numbers the columns from 0 or 1.
fn is_counting(line: &str) -> bool {
    ["0,1,2,3", "1,2,3,4"]
        .iter()
        .any(|start| sample(line).replace([';', '\t'], ",").starts_with(start))
}

/// Whether `line` numbers the columns and leaves a corner for the numbers of the rows.
fn is_pandas_header(line: &str, below: &str) -> bool {
    [',', ';', '\t'].into_iter().any(|between| {
        let names = line.strip_prefix(between).map(|names| names.split(between));
        names.is_some_and(|names| names.enumerate().all(|(index, name)| name.parse() == Ok(index)))
            && below.strip_prefix('0').is_some_and(|cells| cells.starts_with(between))
    })
}

/// A note if `line` seems to give a start or a goal, which is read only from a pasted problem.
fn skipped_cell(line: &str, number: u64) -> Option<String> {
    const ENDS: [&str; 9] =
        ["start", "entrance", "goal", "end", "exit", "target", "finish", "старт", "финиш"];
    let text = sample(line).trim().to_lowercase();
    let gives_end =
        ENDS.iter().any(|end| text.starts_with(end)) && text.contains(|c: char| c.is_ascii_digit());
    gives_end.then(|| {
        format!(
            "line {number}, {}, was skipped; give cells with --from and --to",
            quote(line.trim())
        )
    })
}

/// Consumes an `Output:` under the maze, and returns the answer that it gives.
pub(super) fn take_output(input: &mut Input<'_>) -> Result<Option<String>, Error> {
    let Some([first, second]) = ahead(input)? else { return Ok(None) };
    let blanks = usize::from(first.trim().is_empty());
    let Some(answer) = after_output_label([first, second][blanks]) else { return Ok(None) };
    let mut answer = answer.to_owned();
    for _ in 0..=blanks {
        input.next_line()?;
    }
    if answer.is_empty() {
        answer.extend(input.next_line()?.map(|line| line.text.trim()));
    }
    // A table of distances goes on for as long as its rows are alike.
    let cols = count_numbers(&answer).filter(|&cols| cols > 1);
    while cols.is_some()
        && let Some(row) = input.peek_line()?.filter(|row| count_numbers(row.text) == cols)
    {
        answer.extend(["\n", row.text]);
        input.next_line()?;
    }
    Ok(Some(answer))
}

fn after_output_label(line: &str) -> Option<&str> {
    const LABELS: [&str; 5] = ["output", "answer", "expected", "вывод", "ответ"];
    let (label, _) = sample(line).split_once(':')?;
    let is_label = LABELS.contains(&label.trim_matches([' ', '*']).to_lowercase().as_str());
    is_label.then(|| line[label.len() + 1..].trim_matches([' ', '\t', '*', '`']))
}

fn count_numbers(line: &str) -> Option<usize> {
    output::numbers(line).map(|numbers| numbers.len())
}
