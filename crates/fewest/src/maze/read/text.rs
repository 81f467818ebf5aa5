//! Finding the rows of the next maze among lines of text.
//!
//! Rows go straight into a [`Sheet`], so the text of a maze is never held whole.

use super::lines::{Kind, Sorter, bare};
use super::plan::Plan;
use super::sheet::Sheet;
use super::size::Size;
use super::split::{Separator, sample};

use super::{Format, ReadOptions, flat};
use crate::Error;
use crate::error::quote;
use crate::input::{Input, Record};

/// The next maze, or `None` if only titles and blank lines are left.
pub(super) fn next(
    input: &mut Input<'_>,
    sorter: &Sorter<'_>,
    options: &ReadOptions,
) -> Result<Option<Record<Plan>>, Error> {
    let mut block = Block {
        sorter,
        options,
        sheet: Sheet::default(),
        size: None,
        has_index: false,
        fault: None,
    };
    if !block.skip_heading(input)? {
        return match block.size {
            Some((line, size)) if !size.is_zero() => {
                Err(Error::new("no maze follows these numbers")
                    .with_help("if they are a start or a goal, give it with --from or --to")
                    .on_line(line))
            }
            _ => Ok(None),
        };
    }
    let line = block.size.map_or(input.line_number(), |(line, _)| line);
    if !block.take_flat(input)? {
        block.take_rows(input)?;
    }
    block.note_doubtful_end(input)?;
    let output = pasted_output(input)?;
    Ok(Some(Record { output, ..Record::new(line, block.into_plan()) }))
}

/// The next `COUNT` lines without consuming them, blank past the end; `None` at the end.
fn ahead<'text, const COUNT: usize>(
    input: &'text mut Input<'_>,
) -> Result<Option<[&'text str; COUNT]>, Error> {
    while memchr::memchr_iter(b'\n', input.window().as_bytes()).nth(COUNT - 1).is_none()
        && input.extend()?
    {}
    let mut lines = input.window().lines();
    Ok((!input.window().is_empty())
        .then(|| std::array::from_fn(|_| bare(lines.next().unwrap_or_default()))))
}

/// The lines of one maze.
struct Block<'a> {
    sorter: &'a Sorter<'a>,
    options: &'a ReadOptions,
    sheet: Sheet,
    size: Option<(u64, Size)>,
    /// Whether each row starts with its number, as pandas writes it.
    has_index: bool,
    fault: Option<Error>,
}

impl Block<'_> {
    /// Consumes the lines above the first row. False if no row follows.
    fn skip_heading(&mut self, input: &mut Input<'_>) -> Result<bool, Error> {
        let sorter = self.sorter;
        loop {
            let number = input.line_number();
            let Some([line, below, further]) = ahead(input)? else { return Ok(false) };
            let is_above_row = sorter.kind(below) == Kind::Row;
            let size = Size::parse(line).filter(|_| {
                let row = if sorter.kind(below) == Kind::Blank { further } else { below };
                let is_row = sorter.is_all_cells(line)
                    && (row.is_empty() || sorter.width(line) == sorter.width(row));
                let is_last = row.is_empty()
                    && number > 1
                    && self.size.is_none()
                    && Size::parse(line).is_some_and(Size::is_zero);
                (!is_row || is_last) && self.options.format != Some(Format::Flat)
            });
            match sorter.kind(line) {
                _ if size.is_some() => self.size = size.map(|size| (number, size)),
                _ if is_above_row && is_pandas_header(line, below) => self.has_index = true,
                Kind::Row => return Ok(true),
                Kind::Blank if is_above_row && sorter.is_open_row(line, below) => return Ok(true),
                Kind::Rule if is_above_row && sorter.is_dashed_row(line, below) => return Ok(true),
                Kind::Words if flat::find(line, sorter).is_some() => return Ok(true),
                Kind::Words
                    if is_above_row
                        && sorter.resembles(line, below)
                        && Size::parse(below).is_none()
                        && !is_counting(line) =>
                {
                    return Ok(true);
                }
                Kind::Words => match sorter.after_label(line, below).filter(|_| is_above_row) {
                    Some(row) => {
                        let label = row.as_ptr().addr() - input.window().as_ptr().addr();
                        input.advance(label);
                        continue;
                    }
                    None => {
                        if let Some(note) = skipped_cell(line, number) {
                            input.note(note);
                        }
                    }
                },
                Kind::Blank | Kind::Fence | Kind::Rule => {}
            }
            input.next_line()?;
        }
    }

    /// Takes the next line if it is a whole maze.
    fn take_flat(&mut self, input: &mut Input<'_>) -> Result<bool, Error> {
        let (sorter, number) = (self.sorter, input.line_number());
        let Some([line, below]) = ahead(input)? else { return Ok(false) };
        let stands_alone =
            || sorter.kind(below) != Kind::Row || flat::find(below, sorter).is_some();
        let maze = match self.options.format {
            Some(Format::Flat) => flat::find(line, sorter).unwrap_or(line),
            None => match flat::find(line, sorter).filter(|_| stands_alone()) {
                Some(maze) => maze,
                None => return Ok(false),
            },
            Some(_) => return Ok(false),
        };
        self.push(maze, sorter.separator(maze), number);
        input.next_line()?;
        Ok(true)
    }

    fn take_rows(&mut self, input: &mut Input<'_>) -> Result<(), Error> {
        let sorter = self.sorter;
        let Some([first, second, third, fourth]) = ahead(input)? else { return Ok(()) };
        let model = if sorter.kind(first) == Kind::Blank { second } else { first };
        let separator = match self.options.format {
            Some(Format::Drawing | Format::Thin) => Separator::Nothing,
            _ => sorter.separator(model),
        };
        let is_double_spaced = [second, fourth].iter().all(|line| line.trim().is_empty())
            && sorter.kind(third) == Kind::Row
            && sorter.marks(first) != [true; 2]
            && !sorter.is_open_inside(first);
        if is_double_spaced {
            self.sheet.note("the blank line after each row was skipped");
        }
        let mut above = model.to_owned();
        loop {
            let number = input.line_number();
            let Some([line]) = ahead(input)? else { return Ok(()) };
            let kind = sorter.kind(line);
            let is_row = self.sheet.rows.is_empty()
                || match kind {
                    Kind::Row => !self.is_next_size(line, &above),
                    Kind::Blank => !is_double_spaced && sorter.is_open_row(line, &above),
                    Kind::Rule => sorter.is_dashed_row(line, &above),
                    Kind::Words => sorter.resembles(line, &above),
                    Kind::Fence => false,
                };
            if is_row {
                self.push(line, separator, number);
                line.clone_into(&mut above);
            } else if kind != Kind::Blank || !self.goes_on(input, &above, is_double_spaced)? {
                return Ok(());
            } else if !is_double_spaced && sorter.is_open_inside(&above) {
                self.push("", separator, number);
                self.sheet.note("a blank line inside a maze was taken as a row of open cells");
            }
            input.next_line()?;
        }
    }

    /// Whether `line` is the size of another maze rather than a row under `above`.
    fn is_next_size(&self, line: &str, above: &str) -> bool {
        let sorter = self.sorter;
        Size::parse(line).is_some()
            && !(sorter.is_all_cells(line) && sorter.width(line) == sorter.width(above))
            && match self.size {
                Some((_, size)) => self.sheet.rows.len() >= size.fewest_rows(),
                None => !above.contains(['0', '1']),
            }
    }

    /// Whether the maze goes on after the blank line that comes next: its rows are double-spaced,
    /// its size says so, or it has one of its ends and the rows below have the other.
    fn goes_on(
        &self,
        input: &mut Input<'_>,
        above: &str,
        is_double_spaced: bool,
    ) -> Result<bool, Error> {
        let sorter = self.sorter;
        let Some([_, below]) = ahead(input)? else { return Ok(false) };
        if sorter.kind(below) != Kind::Row || self.is_next_size(below, above) {
            return Ok(false);
        }
        if is_double_spaced
            || self.size.is_some_and(|(_, size)| {
                self.sheet.rows.len() < size.fewest_rows()
                    && sorter.width(below) == sorter.width(above)
            })
        {
            return Ok(true);
        }
        let names: String =
            self.sheet.census().symbols().map(|symbol| self.sheet.name(symbol)).collect();
        let [has_start, has_goal] = sorter.marks(&names);
        if has_start == has_goal {
            return Ok(false);
        }
        let rest = input.window().lines().skip(1).take_while(|line| sorter.kind(line) == Kind::Row);
        let marks = rest
            .map(|line| sorter.marks(line))
            .fold([false; 2], |all, marks| [all[0] | marks[0], all[1] | marks[1]]);
        Ok(marks == [has_goal, has_start])
    }

    /// Notes a blank line that parts two mazes where it may be a stray one inside a matrix: nothing
    /// else ends this one, which is not square, and the rows below are as wide.
    fn note_doubtful_end(&mut self, input: &mut Input<'_>) -> Result<(), Error> {
        let (sorter, width) = (self.sorter, self.sheet.width());
        let Some([line, below]) = ahead(input)? else { return Ok(()) };
        let is_doubtful = self.size.is_none()
            && self.options.format != Some(Format::Flat)
            && self.sheet.rows.len() != width
            && line.trim().is_empty()
            && below.contains(['0', '1'])
            && sorter.kind(below) == Kind::Row
            && sorter.width(below) == width;
        if is_doubtful {
            self.sheet.note("a blank line was taken to part two mazes; if they are one, remove it");
        }
        Ok(())
    }

    fn push(&mut self, row: &str, separator: Separator, line: u64) {
        let row = match separator {
            Separator::Delimiter(between) if self.has_index => {
                row.split_once(between).map_or(row, |(_, cells)| cells)
            }
            Separator::Nothing if self.options.floor.is_none() && self.options.wall.is_none() => {
                row.trim_end_matches([',', ';'])
            }
            _ => row,
        };
        if self.fault.is_none() {
            self.fault = self.sheet.push_row(row, separator, line).err();
        }
    }

    fn into_plan(mut self) -> Result<Plan, Error> {
        self.fault.map_or(Ok(()), Err)?;
        if self.size.is_none_or(|(_, size)| size.rows != 1) {
            flat::fold(&mut self.sheet, self.options)?;
        }
        let drawn = (self.sheet.rows.len(), self.sheet.width());
        let mut plan = Plan::of(self.sheet, self.options)?;
        if let Some((line, size)) = self.size
            && size.check(drawn.0, drawn.1) != Ok(None)
        {
            let note = size.check(plan.grid.rows() as usize, plan.grid.cols() as usize);
            plan.notes.extend(note.map_err(|error| error.on_line(line))?);
        }
        Ok(plan)
    }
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
fn pasted_output(input: &mut Input<'_>) -> Result<Option<String>, Error> {
    const LABELS: [&str; 5] = ["output", "answer", "expected", "вывод", "ответ"];
    let Some(lines) = ahead::<3>(input)? else { return Ok(None) };
    let at = usize::from(lines[0].trim().is_empty());
    let Some((label, answer)) = sample(lines[at]).split_once(':') else { return Ok(None) };
    if !LABELS.contains(&label.trim_matches([' ', '*']).to_lowercase().as_str()) {
        return Ok(None);
    }
    let answer = answer.trim_matches([' ', '\t', '*', '`']);
    let (answer, last) =
        if answer.is_empty() { (lines[at + 1].trim(), at + 1) } else { (answer, at) };
    let answer = answer.to_owned();
    for _ in 0..=last {
        input.next_line()?;
    }
    Ok(Some(answer))
}
