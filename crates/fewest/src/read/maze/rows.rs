//! Mazes as rows of text, and what stands between one and the next.
//!
//! ```text
//! Level 2          a title, or prose
//! 2 3              a size
//! . # .            the block of rows
//! . . .
//! 0 0 0 2          the ends
//! Output: 4        the answer
//! ```

use std::mem;

use super::alphabet::Alphabet;
use super::arguments::Arguments;
use super::block::Block;
use super::contest::{self, Size, numbers, size_line};
use super::delimiter::{BARS, Delimiter};
use super::dialect::Dialect;
use super::ends::{Reading, finish};
use super::line::{Kind, is_missing, is_title, skip};
use super::options::{FORMAT, FROM, Format, TO};
use super::{answer, cells, names};
use crate::Error;
use crate::read::compete::{Grammar, Opened, Queue};
use crate::read::input::Input;
use crate::read::record::Record;
use crate::read::text::heading::{Section, heading};
use crate::setting::phrase;

pub(super) fn open(input: &mut Input<'_>, alphabet: &Alphabet) -> Opened<Reading> {
    let (above, next_flat_line, has_parted) = Default::default();
    let mut rows = Rows { alphabet: alphabet.clone(), above, next_flat_line, has_parted };
    // The numbers under a pasted problem are its arguments, and no matrix.
    let has_list = take_between(input, &mut rows.above, alphabet, true, false)?.list.is_some();
    Ok(if has_list { None } else { Some(Box::new(rows)) })
}

struct Rows {
    alphabet: Alphabet,
    above: Above,
    /// The line that would go on with a run of flattened mazes, in which a damaged line is one too.
    next_flat_line: u64,
    /// Whether a blank line alone has parted two unmarked mazes, so that it does in this input.
    has_parted: bool,
}

/// What stands above the next maze.
#[derive(Default)]
struct Above {
    size: Size,
    prose: Arguments,
    /// The text of the empty line just above it, and how many such lines there are.
    empty: (String, u64),
    dialect: Dialect,
}

/// What stands below a maze.
#[derive(Default)]
struct Below {
    prose: Arguments,
    output: Option<String>,
    /// The first line with a list of rows, which only another format reads.
    list: Option<u64>,
}

/// A block that may be only a part of a maze: it has no size, no marks and no outer wall.
struct Part {
    rows: usize,
    cols: (usize, Delimiter),
    /// The blank line under it, if nothing else stands between it and the next block.
    gap: Option<u64>,
}

impl Grammar<Reading> for Rows {
    fn read(&mut self, input: &mut Input<'_>, records: &mut Queue<Reading>) -> Result<bool, Error> {
        if input.peek()?.is_empty() {
            // Zeros close a contest's input.
            let mut lines = mem::take(&mut self.above.size.0).into_iter();
            let stray = lines.find(|(_, numbers)| numbers.iter().any(|&number| number > 0));
            let help = phrase!["if they are an end, give it with ", FROM, " or ", TO];
            let error = Error::new("no maze follows these numbers").advising(help);
            records.extend(stray.map(|(line, _)| Record::new(line, Err(error))));
            return Ok(false);
        }
        let upper = self.read_maze(input, records)?.filter(|_| !self.has_parted);
        let Some(Part { rows, cols, gap: Some(gap) }) = upper else { return Ok(true) };
        // Blocks of one width are clearly two mazes if they are equal, and not the halves of a square.
        let is_doubtful = |lower: Part| {
            lower.cols == cols
                && (lower.rows != rows || (2 * rows == cols.0 && lower.gap.is_none()))
        };
        let lower = self.read_maze(input, records)?;
        self.has_parted = true;
        if lower.is_some_and(is_doubtful) && !input.is_cut() {
            let help = "remove it if the rows are one maze; if they are two, add ";
            let format =
                if cols.1 == Delimiter::Nothing { Format::Drawing } else { Format::Matrix };
            let error = Error::new("this blank line may part two mazes, or lie within one");
            let error = error.advising(phrase![help, FORMAT.to(format)]).on_line(gap);
            records.iter_mut().rev().take(2).for_each(|it| {
                *it = Record::new(it.line, it.puzzle.clone().and(Err(error.clone())))
            });
        }
        Ok(true)
    }
}

impl Rows {
    /// Adds the maze that starts on the next line, and consumes all up to the one after it.
    fn read_maze(
        &mut self,
        input: &mut Input<'_>,
        records: &mut Queue<Reading>,
    ) -> Result<Option<Part>, Error> {
        let Above { size, mut prose, empty, dialect } = mem::take(&mut self.above);
        let (alphabet, format) = (&self.alphabet, self.alphabet.options.format);
        let line = size.0.first().map_or(input.line_number(), |&(line, _)| line);
        let lines @ [first, second, _] = alphabet.ahead(input)?;
        let whole = lines.iter().filter(|line| cells::is_flat_maze(line, alphabet));
        let is_run = line == self.next_flat_line || (!second.is_empty() && whole.count() > 1);
        let is_flat = format.map_or(is_run, |format| format == Format::Flat);
        self.next_flat_line = if is_flat { line + 1 } else { 0 };
        let has_top_wall = !self.has_parted && alphabet.is_outer_wall(first);
        let mut block = Block::new(dialect, &size, alphabet);
        if is_placeholder(first, second) {
            let error = Error::new("`unknown` stands for a maze that `generate` gave up on");
            block.fault = Some(error.with_help("generate it again with higher limits"));
            block.take_row(input)?;
        } else if is_flat {
            block.sheet.is_flat = Some(true);
            skip(input, usize::from(dialect.has_header)).and_then(|()| block.take_row(input))?;
        } else {
            block.take(input, &empty)?;
        }
        let after = block.sheet.spans.last().map_or(line, |&(_, last)| last + 1);
        let (is_apart, has_size) = (after < input.line_number(), !size.0.is_empty());
        let ends = if has_size { take_ends(input, alphabet, is_apart)? } else { None };
        let below = take_between(input, &mut self.above, alphabet, is_apart, has_size)?;
        prose.append(below.prose);
        let (rows, width) = (block.sheet.height(), block.sheet.width);
        let gap = (is_apart && input.line_number() == after + 1 && !input.peek()?.is_empty())
            .then_some(after);
        let is_part = format.is_none()
            && !has_size
            && !dialect.has_header
            && block.sheet.found().ends() == 0
            && !(has_top_wall && block.is_closed());
        let plans = block.fault.map_or(Ok(block.sheet), Err).and_then(|sheet| {
            if format.is_none() && !has_size {
                contest::check_first_costs(&sheet)?;
            }
            let mut plans = cells::readings(sheet)?;
            size.keep_fitting(&mut plans, [rows, width])?;
            if let Some(ends) = ends {
                plans = plans
                    .iter()
                    .flat_map(|it| contest::with_ends(it, ends, &alphabet.options))
                    .collect();
            }
            plans.iter_mut().for_each(|plan| plan.given.overrule(prose.clone()));
            Ok(plans)
        });
        let record = Record { output: below.output, ..Record::new(line, plans) };
        records.push_back(finish(record, &alphabet.options));
        if let Some(line) = below.list {
            let error = Error::new("a list stands among mazes that are rows of text");
            records.push_back(Record::new(line, Err(error.with_help("give it a file of its own"))));
        }
        Ok((is_part && below.list.is_none()).then_some(Part {
            rows,
            cols: (width, dialect.delimiter),
            gap,
        }))
    }
}

/// Consumes the numbers under a maze that has a size, if they are its ends. Where they stand apart
/// from it, zeros and ones are a matrix of their own.
fn take_ends(
    input: &mut Input<'_>,
    alphabet: &Alphabet,
    is_apart: bool,
) -> Result<Option<[usize; 4]>, Error> {
    let lines = alphabet.ahead(input)?;
    let are_rows = |count| is_apart && lines[..count].iter().all(|it| alphabet.is_sound_row(it));
    let (ends, count) = contest::ends(lines, alphabet).filter(|it| !are_rows(it.1)).unzip();
    skip(input, count.unwrap_or(0)).map(|()| ends)
}

/// Consumes the lines up to the next maze's first row. Prose that stands apart from the maze
/// above, under a blank line or a title, is about the next one if there is one.
fn take_between(
    input: &mut Input<'_>,
    above: &mut Above,
    alphabet: &Alphabet,
    mut is_apart: bool,
    had_size: bool,
) -> Result<Below, Error> {
    // Words under an answer or an explanation give no argument.
    let (mut below, mut section, format) =
        (Below::default(), Section::Case, alphabet.options.format);
    while !input.peek()?.is_empty() {
        let number = input.line_number();
        let lines @ [line, row, _] = alphabet.ahead(input)?;
        let kind = alphabet.kind(line);
        let has_title = kind == Kind::Words && is_title(line);
        is_apart |= kind == Kind::Empty || has_title;
        if has_title || (kind == Kind::Empty && section == Section::Output) {
            section = Section::Case;
        }
        if kind == Kind::Empty {
            above.empty =
                (line.to_owned(), if above.empty.0 == line { above.empty.1 + 1 } else { 1 });
            input.next_line()?;
            continue;
        }
        above.dialect = Dialect::of(lines, alphabet);
        let may_close = had_size && above.size.0.is_empty() && row.is_empty();
        let zeros = may_close.then(|| numbers(line)).flatten().filter(|it| [0, 0].starts_with(it));
        let Dialect { has_header, has_index, delimiter, .. } = above.dialect;
        let size = size_line(lines, alphabet).or(zeros);
        if let Some(numbers) = size.filter(|_| !has_index && format != Some(Format::Flat)) {
            above.size.push(number, numbers);
        } else if has_header || delimiter == BARS || opens_maze(kind, line, row, alphabet) {
            return Ok(below);
        } else if let Some(row) = after_label(line, row, alphabet) {
            let label = row.as_ptr().addr() - input.window().as_ptr().addr();
            input.advance(label);
            continue;
        } else if let Some((Section::Output, beside)) = heading(line)
            && Arguments::labelled(line).is_none()
        {
            let beside = beside.trim_matches([' ', '\t', '*', '`']).to_owned();
            (section, above.empty) = (Section::Output, Default::default());
            below.prose.append(mem::take(&mut above.prose));
            input.next_line()?;
            below.output = answer::take(input, beside, alphabet)?.or(below.output);
            continue;
        } else {
            section =
                heading(line).map(|it| it.0).filter(|&it| it != Section::Output).unwrap_or(section);
            if section == Section::Case {
                let has_list =
                    format.is_none() && ["[[", "[\"", "['"].iter().any(|it| line.contains(it));
                below.list = below.list.or(has_list.then_some(number));
                let prose = if is_apart { &mut above.prose } else { &mut below.prose };
                prose.read_prose(line, |error| error.at(line, number, line));
            }
        }
        above.empty.1 = 0;
        input.next_line()?;
    }
    below.prose.append(mem::take(&mut above.prose));
    Ok(below)
}

/// Whether `line` is what `generate` prints for a maze that it gave up on.
fn is_placeholder(line: &str, below: &str) -> bool {
    line.trim() == "unknown" && below.trim().is_empty()
}

/// Whether `line` is the first of a maze, or stands in the place of one.
fn opens_maze(kind: Kind, line: &str, below: &str, alphabet: &Alphabet) -> bool {
    let is_above_row =
        || alphabet.kind(below) == Kind::Row && size_line([below, "", ""], alphabet).is_none();
    match kind {
        Kind::Rule => is_above_row() && alphabet.is_dashed_row(line, below),
        Kind::Words if is_placeholder(line, below) || is_missing(line) => true,
        Kind::Words => {
            is_above_row() && alphabet.is_damaged_row(line, below, Delimiter::of(below, alphabet))
        }
        _ => kind == Kind::Row,
    }
}

/// The row or the size that follows a label on `line`, as in `Input: S..#`.
fn after_label<'a>(line: &'a str, below: &str, alphabet: &Alphabet) -> Option<&'a str> {
    let (label, row) =
        line.split_once([':', '=']).map(|(label, row)| (label.trim(), row.trim_start()))?;
    let delimiter = Delimiter::of(row, alphabet);
    let is_input = heading(line).is_some_and(|(section, _)| section == Section::Case);
    let is_first =
        delimiter.count(row) == delimiter.count(below) || alphabet.found_in(row).ends() == 2;
    let is_row = (is_input || names::is_maze(label)) && is_first && alphabet.is_sound_row(row);
    let is_size = is_input && size_line([row, below, ""], alphabet).is_some();
    ((is_row || is_size) && row.len() > 2).then_some(row)
}
