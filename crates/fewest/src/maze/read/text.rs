//! Finding the rows of the next maze among lines of text.
//!
//! Rows go straight into a [`Sheet`], so the text of a maze is never held whole.

use super::contest::Ends;
use super::lines::{Kind, Sorter, ahead};
use super::markdown::{self, Header};
use super::plan::Plan;
use super::prose::{self, Heading};
use super::range::{Gap, Range};
use super::sheet::Sheet;
use super::size::Size;
use super::split::Separator;
use super::{Format, answer, flat};
use crate::Error;
use crate::input::{Input, Record};

/// The next maze, or `None` if only titles and blank lines are left.
///
/// A maze that is too large is an error of the whole input, because its end may never come.
pub(super) fn next(input: &mut Input<'_>, sorter: &Sorter) -> Result<Option<Record<Plan>>, Error> {
    let Some(heading) = prose::skip_heading(input, sorter)? else { return Ok(None) };
    let line = heading.size.map_or(input.line_number(), |(line, _)| line);
    let Some([first, below]) = ahead(input)? else { return Ok(None) };
    if prose::is_placeholder(first, below) {
        input.next_line()?;
        let error = Error::new("`unknown` stands for a maze that `generate` gave up on")
            .with_help("generate it again with a higher --max-states or --timeout");
        return Ok(Some(Record::new(line, Err(error))));
    }
    let mut block = Block { sorter, heading, sheet: Sheet::default(), ends: None, fault: None };
    if markdown::opens_table(first, below, sorter) {
        block.take_table(input)?;
    } else if let Some(range) = Range::ahead(input, sorter)? {
        block.take_range(input, range)?;
    } else if !block.take_flat(input)? {
        block.take_rows(input)?;
        block.note_doubtful_end(input)?;
    }
    if heading.size.is_some() {
        block.ends = Ends::take(input, sorter)?;
    }
    let output = answer::take(input, sorter)?;
    Ok(Some(Record { output, ..Record::new(line, block.into_plan()) }))
}

/// The lines of one maze.
struct Block<'a> {
    sorter: &'a Sorter,
    heading: Heading,
    sheet: Sheet,
    ends: Option<Ends>,
    /// The first cell that could not be read. The rows after it are still this maze's.
    fault: Option<Error>,
}

impl Block<'_> {
    fn take_table(&mut self, input: &mut Input<'_>) -> Result<(), Error> {
        self.sheet.has_no_margin = true;
        let header = Header::of(ahead(input)?.unwrap_or_default(), self.sorter);
        self.heading.has_index = header == Header::NamesAndCorner;
        let rule = (header != Header::Absent).then(|| input.line_number() + 1);
        match header {
            Header::Absent => {}
            Header::Cells => self.sheet.note("the table's header was taken as a row"),
            _ => drop(input.next_line()?),
        }
        while let Some(line) = input.peek_line()?.filter(|line| line.text.contains('|')) {
            if Some(line.number) != rule {
                self.push(markdown::inside(line.text), Separator::Delimiter('|'), line.number)?;
            }
            input.next_line()?;
        }
        Ok(())
    }

    fn take_range(&mut self, input: &mut Input<'_>, mut range: Range<'_>) -> Result<(), Error> {
        let mut above = String::new();
        loop {
            if let Some(gap) = range.take_gap(input, &above)? {
                if gap == Gap::Likely {
                    self.sheet.note("a row of empty cells was taken to part two mazes");
                }
                return Ok(());
            }
            let number = input.line_number();
            let Some([line]) = ahead(input)? else { return Ok(()) };
            if !range.has(line) && !self.is_row(line, &above) {
                return self.take_more_rows(input, range.separator(), above, false);
            }
            self.push(line, range.separator(), number)?;
            range.pass(line);
            line.clone_into(&mut above);
            input.next_line()?;
        }
    }

    /// Takes the next line if it is a whole maze.
    fn take_flat(&mut self, input: &mut Input<'_>) -> Result<bool, Error> {
        let (sorter, number) = (self.sorter, input.line_number());
        let Some([line, below]) = ahead(input)? else { return Ok(false) };
        let stands_alone =
            || sorter.kind(below) != Kind::Row || flat::find(below, sorter).is_some();
        let maze = match self.sorter.options.format {
            Some(Format::Flat) => flat::find(line, sorter).unwrap_or(line),
            None => match flat::find(line, sorter).filter(|_| stands_alone()) {
                Some(maze) => maze,
                None => return Ok(false),
            },
            Some(_) => return Ok(false),
        };
        self.push(maze, sorter.separator(maze), number)?;
        input.next_line()?;
        Ok(true)
    }

    fn take_rows(&mut self, input: &mut Input<'_>) -> Result<(), Error> {
        let sorter = self.sorter;
        let Some([first, second, third, fourth]) = ahead(input)? else { return Ok(()) };
        let model = if sorter.kind(first) == Kind::Blank { second } else { first };
        let separator = match self.sorter.options.format {
            Some(Format::Drawing | Format::Thin) => Separator::Nothing,
            _ => sorter.separator(model),
        };
        let is_double_spaced = [second, fourth].iter().all(|line| line.trim().is_empty())
            && sorter.kind(third) == Kind::Row
            && sorter.separator(third) == sorter.separator(first)
            && sorter.marks(first) != [true; 2]
            && !sorter.is_open_inside(first);
        if is_double_spaced {
            self.sheet.note("the blank line after each row was skipped");
        }
        let above = model.to_owned();
        self.take_more_rows(input, separator, above, is_double_spaced)
    }

    fn take_more_rows(
        &mut self,
        input: &mut Input<'_>,
        separator: Separator,
        mut above: String,
        is_double_spaced: bool,
    ) -> Result<(), Error> {
        let sorter = self.sorter;
        loop {
            let number = input.line_number();
            let Some([line]) = ahead(input)? else { return Ok(()) };
            let is_spacing = is_double_spaced && sorter.kind(line) == Kind::Blank;
            if self.sheet.rows.is_empty() || (!is_spacing && self.is_row(line, &above)) {
                self.push(line, separator, number)?;
                line.clone_into(&mut above);
            } else if sorter.kind(line) != Kind::Blank
                || !self.goes_on(input, &above, is_double_spaced)?
            {
                return Ok(());
            } else if !is_double_spaced && sorter.is_open_inside(&above) {
                self.push("", separator, number)?;
                self.sheet.note("a blank line inside a maze was taken as a row of open cells");
            }
            input.next_line()?;
        }
    }

    /// Whether `line` is the maze's next row, under `above`.
    fn is_row(&self, line: &str, above: &str) -> bool {
        let sorter = self.sorter;
        match sorter.kind(line) {
            Kind::Row => !self.is_next_size(line, above) && !self.is_ends(line, above),
            Kind::Blank => sorter.is_open_row(line, above),
            Kind::Rule => sorter.is_dashed_row(line, above),
            Kind::Words => sorter.resembles(line, above),
            Kind::Fence => false,
        }
    }

    /// Whether `line` is a start and a goal, under the last of the rows that the size asks for.
    fn is_ends(&self, line: &str, above: &str) -> bool {
        let sorter = self.sorter;
        self.heading.size.is_some_and(|(_, size)| {
            Ends::on(line).is_some()
                && size.check(self.sheet.rows.len(), sorter.width(above)) == Ok(None)
                && !(sorter.is_all_cells(line) && sorter.is_as_wide(line, above))
        })
    }

    /// Whether `line` is the size of another maze rather than a row under `above`.
    fn is_next_size(&self, line: &str, above: &str) -> bool {
        let sorter = self.sorter;
        Size::parse(line).is_some()
            && !(sorter.is_all_cells(line) && sorter.is_as_wide(line, above))
            && match self.heading.size {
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
            || self.heading.size.is_some_and(|(_, size)| {
                self.sheet.rows.len() < size.fewest_rows()
                    && sorter.width(below) == sorter.width(above)
            })
        {
            return Ok(true);
        }
        let [has_start, has_goal] = self.marks();
        if has_start == has_goal {
            return Ok(false);
        }
        let rest = input.window().lines().skip(1).take_while(|line| sorter.kind(line) == Kind::Row);
        let marks = rest
            .map(|line| sorter.marks(line))
            .fold([false; 2], |all, marks| [all[0] | marks[0], all[1] | marks[1]]);
        Ok(marks == [has_goal, has_start])
    }

    /// Whether the rows so far mark a start, and whether they mark a goal.
    fn marks(&self) -> [bool; 2] {
        let census = self.sheet.census();
        self.sorter
            .marks(&census.symbols().map(|symbol| self.sheet.name(symbol)).collect::<String>())
    }

    /// Notes a blank line that parts two mazes where it may be a stray one inside a single maze:
    /// the rows below are as wide, and neither a size nor marks show that this one is whole.
    fn note_doubtful_end(&mut self, input: &mut Input<'_>) -> Result<(), Error> {
        let sorter = self.sorter;
        let Some([line, below]) = ahead(input)? else { return Ok(()) };
        let needs_no_marks = below.contains(['0', '1']) || !sorter.options.from.is_empty();
        let is_doubtful = needs_no_marks
            && self.heading.size.is_none()
            && line.trim().is_empty()
            && sorter.kind(below) == Kind::Row
            && sorter.width(below) == self.sheet.width()
            && self.marks() != [true; 2];
        if is_doubtful {
            self.sheet.note("a blank line was taken to part two mazes; if they are one, remove it");
        }
        Ok(())
    }

    /// Adds a row, or keeps its fault for later. Fails only if the maze has grown too large.
    fn push(&mut self, row: &str, separator: Separator, line: u64) -> Result<(), Error> {
        let options = &self.sorter.options;
        let row = match separator {
            Separator::Delimiter(between) if self.heading.has_index => {
                row.split_once(between).map_or(row, |(_, cells)| cells)
            }
            Separator::Nothing if options.floor.is_none() && options.wall.is_none() => {
                row.trim_end_matches([',', ';'])
            }
            _ => row,
        };
        if let Err(fault) = self.sheet.push_cells(row, separator) {
            self.fault.get_or_insert(fault.on_line(line));
        }
        self.sheet.end_row(line)
    }

    fn into_plan(mut self) -> Result<Plan, Error> {
        self.fault.map_or(Ok(()), Err)?;
        let options = &self.sorter.options;
        if self.heading.size.is_none_or(|(_, size)| !size.is_one_row(self.sheet.width())) {
            flat::fold(&mut self.sheet, options)?;
        }
        let drawn = (self.sheet.rows.len(), self.sheet.width());
        let mut plan = Plan::of(self.sheet, options)?;
        // A size may count characters, or else the rooms or the spaced cells that they draw.
        if let Some((line, size)) = self.heading.size
            && size.check(drawn.0, drawn.1) != Ok(None)
        {
            let note = size.check(plan.grid.rows() as usize, plan.grid.cols() as usize);
            plan.notes.extend(note.map_err(|error| error.on_line(line))?);
        }
        if let Some(ends) = self.ends {
            ends.give_to(&mut plan);
        }
        Ok(plan)
    }
}
