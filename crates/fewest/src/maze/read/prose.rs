//! What people write above a maze: titles, sizes and the names of columns.

use super::lines::{Kind, Sorter, ahead, gives_end};
use super::range::Range;
use super::size::Size;
use super::split::sample;
use super::{Format, flat, markdown};
use crate::Error;
use crate::error::quote;
use crate::input::Input;
use crate::maze::Cell;

/// What the lines above a maze say about it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Heading {
    /// The size, and the line that gives it.
    pub(super) size: Option<(u64, Size)>,
    /// Whether each row starts with its number, as pandas writes it.
    pub(super) has_index: bool,
}

impl Heading {
    /// Keeps the latest size. Returns a note if it displaces two numbers, which may be an end.
    fn set_size(&mut self, line: u64, size: Size) -> Option<String> {
        let earlier = self.size;
        self.size = Some((line, earlier.map_or(size, |(_, earlier)| size.under(earlier))));
        let (line, _) = earlier.filter(|(_, earlier)| earlier.lone().is_none())?;
        Some(format!("the numbers on line {line} were skipped; give cells with --from and --to"))
    }
}

/// Consumes the lines above the next maze. `None` if no maze follows them.
pub(super) fn skip_heading(
    input: &mut Input<'_>,
    sorter: &Sorter,
) -> Result<Option<Heading>, Error> {
    let mut heading = Heading::default();
    loop {
        if Range::ahead(input, sorter)?.is_some() {
            return Ok(Some(heading));
        }
        let number = input.line_number();
        let Some([line, below, further]) = ahead(input)? else { break };
        let is_above_row = sorter.kind(below) == Kind::Row;
        let row = if sorter.kind(below) == Kind::Blank { further } else { below };
        let may_close_input = number > 1 && heading.size.is_none();
        let first_side = first_side([line, below, further], sorter);
        if let Some(size) = first_side.or_else(|| size_above(line, row, may_close_input, sorter)) {
            if let Some(note) = heading.set_size(number, size) {
                input.note(note);
            }
        } else if is_above_row && is_pandas_header(line, below) {
            heading.has_index = true;
        } else if opens_maze(line, below, sorter) {
            return Ok(Some(heading));
        } else if is_above_row
            && !gives_end(line)
            && let Some(row) = sorter.after_label(line, below)
        {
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

/// The number on `line`, if the other side of the maze is on the line below and a row follows.
/// Two sides such as `10` and `11` look like rows, but for that row's width.
fn first_side([line, below, row]: [&str; 3], sorter: &Sorter) -> Option<Size> {
    let size = Size::parse(line).filter(|_| sorter.options.format != Some(Format::Flat))?;
    let sides = [size.lone()?, Size::parse(below)?.lone()?];
    let width = sorter.width(row);
    (!sides.contains(&0) && sides.contains(&width) && width != sorter.width(line)).then_some(size)
}

/// The size on `line`, unless the line is a row like `row`. A contest's input may close with `0 0`.
fn size_above(line: &str, row: &str, may_close_input: bool, sorter: &Sorter) -> Option<Size> {
    let size = Size::parse(line).filter(|_| sorter.options.format != Some(Format::Flat))?;
    let is_row = sorter.is_all_cells(line) && (row.is_empty() || sorter.is_as_wide(line, row));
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
    const STEMS: [&str; 12] = [
        "start",
        "entrance",
        "goal",
        "end",
        "exit",
        "target",
        "finish",
        "старт",
        "финиш",
        "начал",
        "конеч",
        "вход:",
    ];
    let text = sample(line).trim().to_lowercase();
    let is_named = gives_end(line) || STEMS.iter().any(|stem| text.starts_with(stem));
    let ends_with_cell =
        text.rfind(['(', '[']).is_some_and(|at| text[at..].parse::<Cell>().is_ok());
    (ends_with_cell || (is_named && text.contains(|c: char| c.is_ascii_digit()))).then(|| {
        format!(
            "line {number}, {}, was skipped; give cells with --from and --to",
            quote(line.trim())
        )
    })
}
