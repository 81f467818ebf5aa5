//! Mazes as rows of text, and what stands between one and the next.
//!
//! ```text
//! Level 2          a title, or prose
//! 2 3              a size
//! . # .            the block of rows, which the formats compete for
//! . . .
//! 0 0 0 2          the ends
//! Output: 4        the answer
//! ```

use std::mem;

use super::alphabet::Alphabet;
use super::block::Block;
use super::contest::{Ends, Size, numbers};
use super::ends::{Reading, record};
use super::gap::Gap;
use super::labels::Labels;
use super::line::{Kind, ahead, is_missing, is_title, skip};
use super::options::{FROM, Format, TO};
use super::prose::Prose;
use super::sheet::Separator;
use super::{answer, flat, formats, names};
use crate::Error;
use crate::read::compete::{Grammar, Opened, Queue};
use crate::read::input::Input;
use crate::read::record::Record;
use crate::read::text::heading::{Section, heading};
use crate::read::text::spelling::is_same;
use crate::setting::phrase;

/// What `generate` prints for a maze that it gave up on.
const PLACEHOLDER: &str = "unknown";

pub(super) fn open(input: &mut Input<'_>, alphabet: &Alphabet) -> Opened<Reading> {
    let mut flat = alphabet.clone();
    flat.options.format = Some(Format::Flat);
    let (above, has_sizes, next_flat_line) = Default::default();
    let mut rows = Rows { alphabet: alphabet.clone(), flat, above, has_sizes, next_flat_line };
    // The numbers under a pasted problem are its arguments, and no matrix.
    let has_list = rows.take_between(input, true)?.list.is_some();
    Ok(if has_list && alphabet.options.format.is_none() { None } else { Some(Box::new(rows)) })
}

struct Rows {
    alphabet: Alphabet,
    /// The same for a run of flattened mazes, in which a damaged line is one too.
    flat: Alphabet,
    /// What stands above the next maze.
    above: Above,
    /// Whether the latest maze had a size, as those of a contest have.
    has_sizes: bool,
    /// The line that would go on with a run of flattened mazes.
    next_flat_line: u64,
}

#[derive(Default)]
struct Above {
    size: Size,
    prose: Prose,
    gap: Gap,
}

/// What stands below a maze.
#[derive(Default)]
struct Below {
    prose: Prose,
    output: Option<String>,
    /// The first line with a list of rows, which only another format reads.
    list: Option<u64>,
}

impl Grammar<Reading> for Rows {
    fn read(&mut self, input: &mut Input<'_>, records: &mut Queue<Reading>) -> Result<bool, Error> {
        let Above { size, mut prose, gap } = mem::take(&mut self.above);
        let line = size.line().unwrap_or(input.line_number());
        let Some(lines @ [first, second, _]) = ahead(input, &self.alphabet)? else {
            let error = Error::new("no maze follows these numbers").advising(phrase![
                "if they are an end, give it with ",
                FROM,
                " or ",
                TO
            ]);
            records.extend((!size.is_zero()).then(|| Record::new(line, Err(error))));
            return Ok(false);
        };
        let is_whole = |line: &&&str| flat::is_whole_maze(line, &self.alphabet);
        let is_flat = self.alphabet.options.format.is_none()
            && (line == self.next_flat_line
                || (!second.is_empty() && lines.iter().filter(is_whole).count() > 1));
        self.next_flat_line = if is_flat { line + 1 } else { 0 };
        let sheet = if is_placeholder(first, second) {
            skip(input, 1)?;
            Err(Error::new("`unknown` stands for a maze that `generate` gave up on")
                .with_help("generate it again with higher limits"))
        } else {
            Block::take(input, &gap, &size, if is_flat { &self.flat } else { &self.alphabet })?
        };
        let last_row = sheet.as_ref().ok().and_then(|sheet| sheet.rows.last());
        let is_apart = last_row.is_some_and(|row| row.line + 1 < input.line_number());
        self.has_sizes = size.line().is_some();
        let ends = if self.has_sizes { self.take_ends(input, is_apart)? } else { None };
        let below = self.take_between(input, is_apart)?;
        prose.append(below.prose);
        let alphabet = if is_flat { &self.flat } else { &self.alphabet };
        let options = &alphabet.options;
        let plans = sheet.and_then(|sheet| {
            let mut plans = formats::readings(&sheet, alphabet)?;
            size.keep_fitting(&mut plans, &sheet)?;
            if let Some(ends) = ends {
                plans = plans.iter().flat_map(|plan| ends.readings(plan, options)).collect();
            }
            plans.iter_mut().for_each(|plan| prose.give_to(plan));
            Ok(plans)
        });
        records.push_back(Record { output: below.output, ..record(line, plans, options) });
        let mixed = || {
            Error::new("a list stands among mazes that are rows of text")
                .with_help("give it a file of its own")
        };
        records.extend(
            below
                .list
                .filter(|_| options.format.is_none())
                .map(|line| Record::new(line, Err(mixed()))),
        );
        Ok(true)
    }
}

impl Rows {
    /// Consumes the numbers under a maze that has a size, if they are its ends. Where they stand
    /// apart from it, zeros and ones are a matrix of their own.
    fn take_ends(&self, input: &mut Input<'_>, is_apart: bool) -> Result<Option<Ends>, Error> {
        let is_row = |line: &str| self.alphabet.is_sound_row(line);
        let lines = ahead(input, &self.alphabet)?.unwrap_or_default();
        match Ends::of(lines, is_row) {
            Some((_, count)) if is_apart && lines[..count].iter().all(|it| is_row(it)) => Ok(None),
            Some((ends, count)) => skip(input, count).map(|()| Some(ends)),
            None => Ok(None),
        }
    }

    /// Consumes the lines up to the next maze's first row. Prose that stands apart from the maze
    /// above, under a blank line or a title, is about the next one if there is one.
    fn take_between(&mut self, input: &mut Input<'_>, mut is_apart: bool) -> Result<Below, Error> {
        let (alphabet, above) = (&self.alphabet, &mut self.above);
        // Words under an answer or an explanation give no argument.
        let (mut below, mut section) = (Below::default(), Section::Case);
        loop {
            above.gap = Gap::take(input, alphabet)?;
            let number = input.line_number();
            let Some(lines @ [line, row, _]) = ahead(input, alphabet)? else {
                below.prose.append(mem::take(&mut above.prose));
                return Ok(below);
            };
            let has_title = alphabet.kind(line) == Kind::Words && is_title(line);
            is_apart |= above.gap.lines > 0 || has_title;
            if has_title || (above.gap.lines > 0 && section == Section::Output) {
                section = Section::Case;
            }
            let closes_input = self.has_sizes && above.size.line().is_none() && row.is_empty();
            let zeros = numbers(line)
                .filter(|it| closes_input && it.len() <= 2 && !it.iter().any(|&n| n > 0));
            let labels = Labels::of(lines, alphabet);
            let may_be_size = !labels.has_index && alphabet.options.format != Some(Format::Flat);
            if let Some(numbers) = alphabet.size(lines).or(zeros).filter(|_| may_be_size) {
                above.size.push(number, numbers);
            } else if labels.has_header || labels.has_bars() || opens_maze(line, row, alphabet) {
                return Ok(below);
            } else if let Some(row) = after_label(line, row, alphabet) {
                let label = row.as_ptr().addr() - input.window().as_ptr().addr();
                input.advance(label);
                continue;
            } else {
                match heading(line).filter(|_| Prose::labelled(line).is_none()) {
                    Some((Section::Output, beside)) => {
                        let beside = beside.to_owned();
                        section = Section::Output;
                        below.prose.append(mem::take(&mut above.prose));
                        below.output = answer::take(input, &beside, alphabet)?.or(below.output);
                        continue;
                    }
                    Some((next, _)) => section = next,
                    None => {}
                }
                let has_list = ["[[", "[\"", "['"].iter().any(|list| line.contains(list));
                below.list =
                    below.list.or((has_list && section == Section::Case).then_some(number));
                let prose = if is_apart { &mut above.prose } else { &mut below.prose };
                if section == Section::Case {
                    prose.read(line, |error| error.at(line, number, line));
                }
            }
            skip(input, 1)?;
        }
    }
}

fn is_placeholder(line: &str, below: &str) -> bool {
    line.trim() == PLACEHOLDER && below.trim().is_empty()
}

/// Whether `line` is the first of a maze, or stands in the place of one.
fn opens_maze(line: &str, below: &str, alphabet: &Alphabet) -> bool {
    let is_above_row =
        || alphabet.kind(below) == Kind::Row && alphabet.size([below, "", ""]).is_none();
    match alphabet.kind(line) {
        Kind::Row => true,
        Kind::Rule => is_above_row() && alphabet.is_dashed_row(line, below),
        Kind::Words if is_placeholder(line, below) || is_missing(line) => true,
        Kind::Words => {
            is_above_row() && alphabet.is_damaged_row(line, below, Separator::of(below, alphabet))
        }
        Kind::Empty | Kind::Fence => false,
    }
}

/// The row or the size that follows a label on `line`, as in `Input: S..#`.
fn after_label<'a>(line: &'a str, below: &str, alphabet: &Alphabet) -> Option<&'a str> {
    let (label, rest) = line.split_once([':', '='])?;
    let row = rest.trim_start();
    let separator = Separator::of(row, alphabet);
    let is_input = heading(line).map(|(section, _)| section) == Some(Section::Case);
    let is_row = alphabet.is_sound_row(row)
        && (separator.count(row) == separator.count(below)
            || alphabet.find(row.chars()).has_both_ends());
    let is_size = is_input && alphabet.size([row, below, ""]).is_some();
    let is_maze = is_input || names::MAZE.iter().any(|name| is_same(label.trim(), name));
    (is_maze && (is_row || is_size) && row.len() > 2).then_some(row)
}
