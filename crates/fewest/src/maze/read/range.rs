//! A range of a spreadsheet whose open cells are empty.
//!
//! One such row says little: `;;` looks blank, `1;1;` like a size, and tabs before an `E` like
//! indentation. What shows a range is that its rows have the same number of delimiters.

use super::Format;
use super::legend::Role;
use super::lines::{Kind, Sorter, ahead};
use super::split::{Separator, sample, unstyled};
use crate::Error;
use crate::input::Input;

/// The lines that are looked at to tell where a range starts and where a maze in it ends.
const LOOK_AHEAD: usize = 64;

/// What the rows of one range have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Shape {
    delimiter: char,
    fields: usize,
}

impl Shape {
    /// The shape of `line`, if each of its fields is a wall, a mark or empty.
    fn of(line: &str, sorter: &Sorter) -> Option<Self> {
        let separates = |&c: &char| sorter.role(c).is_none() && sample(line).contains(c);
        let delimiter = [';', ',', '\t'].into_iter().find(separates)?;
        let fits = |field: &str| {
            let mut roles = unstyled(field.trim()).chars().map(|c| sorter.role(c));
            roles.next().is_none_or(|role| role.is_some_and(|role| role != Role::Floor))
                && roles.next().is_none()
        };
        let count = |fields, field| fits(field).then_some(fields + 1);
        Some(Self { delimiter, fields: line.split(delimiter).try_fold(0, count)? })
    }
}

/// What a row of empty cells is, where it is not one of the maze's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gap {
    /// It lies between two outer walls.
    Sure,
    /// The maze has both its ends, and another start follows.
    Likely,
}

/// A range, and what its rows so far have shown.
#[derive(Clone, Debug)]
pub(super) struct Range<'a> {
    sorter: &'a Sorter,
    shape: Shape,
    marks: [bool; 2],
    /// Whether the first row with anything in it is an outer wall.
    has_top_wall: Option<bool>,
}

impl<'a> Range<'a> {
    /// The range that starts on the next line.
    pub(super) fn ahead(input: &mut Input<'_>, sorter: &'a Sorter) -> Result<Option<Self>, Error> {
        let Some([first, second]) = ahead(input)? else { return Ok(None) };
        let Some(shape) = Shape::of(first, sorter) else { return Ok(None) };
        let range = Self { sorter, shape, marks: [false; 2], has_top_wall: None };
        if !matches!(sorter.options.format, None | Some(Format::Matrix)) || !range.has(second) {
            return Ok(None);
        }
        let Some(lines) = ahead::<LOOK_AHEAD>(input)? else { return Ok(None) };
        let (rows, rest) = lines.split_at(lines.iter().take_while(|line| range.has(line)).count());
        let has_cells = rows.iter().any(|row| sorter.kind(row) == Kind::Row);
        // An ordinary matrix may open with its margin and its top wall.
        let shows_floor = rest.first().is_some_and(|line| {
            sorter.kind(line) == Kind::Row && Shape::of(line, sorter).is_none()
        });
        Ok((has_cells && !shows_floor).then_some(range))
    }

    pub(super) fn separator(&self) -> Separator {
        Separator::Delimiter(self.shape.delimiter)
    }

    pub(super) fn has(&self, line: &str) -> bool {
        Shape::of(line, self.sorter) == Some(self.shape)
    }

    /// Takes account of the maze's next row.
    pub(super) fn pass(&mut self, row: &str) {
        let [start, goal] = self.sorter.marks(row);
        self.marks = [self.marks[0] | start, self.marks[1] | goal];
        if self.has_top_wall.is_none() && !self.is_empty(row) {
            self.has_top_wall = Some(self.is_wall(row));
        }
    }

    /// Consumes the empty rows under `above` if they part two mazes.
    pub(super) fn take_gap(
        &self,
        input: &mut Input<'_>,
        above: &str,
    ) -> Result<Option<Gap>, Error> {
        if self.is_empty(above) || !self.is_empty_ahead(input)? {
            return Ok(None);
        }
        let gap = ahead::<LOOK_AHEAD>(input)?.and_then(|lines| self.gap(above, &lines));
        while gap.is_some() && self.is_empty_ahead(input)? {
            input.next_line()?;
        }
        Ok(gap)
    }

    fn gap(&self, above: &str, lines: &[&str]) -> Option<Gap> {
        let rows = lines.iter().take_while(|line| self.has(line));
        let mut below = rows.skip_while(|row| self.is_empty(row)).peekable();
        let [has_start, has_goal] = self.marks;
        let is_walled = self.has_top_wall == Some(true) && self.is_wall(above);
        if is_walled && has_start == has_goal && self.is_wall(below.peek()?) {
            return Some(Gap::Sure);
        }
        (has_start && has_goal && below.any(|row| self.sorter.marks(row)[0])).then_some(Gap::Likely)
    }

    fn is_empty_ahead(&self, input: &mut Input<'_>) -> Result<bool, Error> {
        Ok(ahead(input)?.is_some_and(|[line]| self.is_empty(line) && self.has(line)))
    }

    fn is_empty(&self, row: &str) -> bool {
        self.sorter.kind(row) == Kind::Blank
    }

    fn is_wall(&self, row: &str) -> bool {
        !self.sorter.is_open_inside(row)
    }
}
