//! The rows of one maze: which lines belong to it, and where it ends.
//!
//! Rows go straight into a [`Sheet`], so the text of a maze is never held whole.

use super::alphabet::{Alphabet, Found};
use super::contest::{Ends, Size, numbers};
use super::gap::Gap;
use super::labels::Labels;
use super::line::{Kind, ahead, is_title, skip};
use super::options::Format;
use super::sheet::{BLANK, Separator, Sheet};
use super::split::cells;
use super::strokes::has_lines;
use crate::Error;
use crate::error::quote;
use crate::read::input::Input;

pub(super) struct Block<'a> {
    alphabet: &'a Alphabet,
    size: &'a Size,
    labels: Labels,
    sheet: Sheet,
    /// The latest row that has anything in it.
    above: String,
    /// Whether an empty line follows each row, as in some messages.
    is_double_spaced: bool,
    /// The line up to which the rows ahead are known to have no start.
    searched: u64,
    /// The first cell that could not be read. The rows after it are still this maze's.
    fault: Option<Error>,
}

impl<'a> Block<'a> {
    /// Consumes the maze that starts on the next line, under `gap`.
    ///
    /// A maze that is too large is an error of the whole input, because its end may never come.
    pub(super) fn take(
        input: &mut Input<'_>,
        gap: &Gap,
        size: &'a Size,
        alphabet: &'a Alphabet,
    ) -> Result<Result<Sheet, Error>, Error> {
        let line = input.line_number();
        let lines @ [first, _, _] = ahead(input, alphabet)?.unwrap_or_default();
        let labels = Labels::of(lines, alphabet);
        let is_one_line = alphabet.options.format == Some(Format::Flat);
        let mut sheet = Sheet::new(labels.separator);
        (sheet.is_bounded, sheet.has_known_height) = (labels.has_bars(), size.has_one_row());
        let (above, is_double_spaced, searched, fault) = Default::default();
        let mut block =
            Self { alphabet, size, labels, sheet, above, is_double_spaced, searched, fault };
        if !(gap.lines == 0 || is_one_line || labels.has_header) {
            let width = labels.separator.fields(first).count();
            let rows = gap.last_rows(labels.separator, width);
            block.push_empty(line - rows as u64, rows, width)?;
        }
        if !labels.has_header {
            block.take_row(input)?;
        }
        skip(input, usize::from(labels.has_header) + usize::from(labels.has_rule))?;
        while !is_one_line && block.goes_on(input)? {
            block.take_row(input)?;
        }
        Ok(block.fault.map_or(Ok(block.sheet), Err))
    }

    /// Adds the next line, or keeps its fault for later. Fails only if the maze has grown too large.
    fn take_row(&mut self, input: &mut Input<'_>) -> Result<(), Error> {
        let Some(line) = input.next_line()? else { return Ok(()) };
        let mut row = cells(line.text, self.alphabet);
        if !self.sheet.is_separated() {
            row = row.trim_end_matches(|c| matches!(c, ',' | ';') && !self.alphabet.is_cell(c));
        }
        row.clone_into(&mut self.above);
        if let Err(fault) = self.sheet.push_cells(self.labels.cells(row)) {
            self.fault.get_or_insert(fault.on_line(line.number));
        }
        self.sheet.end_row(line.number)
    }

    fn push_empty(&mut self, first_line: u64, rows: usize, width: usize) -> Result<(), Error> {
        (first_line..).take(rows).try_for_each(|line| {
            self.sheet.symbols.resize(self.sheet.symbols.len() + width, BLANK);
            self.sheet.end_row(line)
        })
    }

    /// Whether another row comes next, perhaps after empty lines, which are consumed.
    fn goes_on(&mut self, input: &mut Input<'_>) -> Result<bool, Error> {
        let alphabet = self.alphabet;
        let Some([line]) = ahead(input, alphabet)? else { return Ok(false) };
        match alphabet.kind(line) {
            _ if self.labels.has_bars() => Ok(line.contains('|')),
            _ if self.sheet.rows.is_empty() => Ok(true),
            Kind::Row if numbers(line).is_none_or(|it| it.len() == 3 || it.len() > 4) => Ok(true),
            Kind::Row => Ok(!self.is_before_numbers(ahead(input, alphabet)?.unwrap_or_default())),
            Kind::Empty => self.crosses_gap(input),
            Kind::Rule => Ok(alphabet.is_dashed_row(line, &self.above)),
            Kind::Words => self.has_damaged_row(input),
            Kind::Fence => Ok(false),
        }
    }

    /// Whether the size asks for more rows, if there is one.
    fn lacks_rows(&self) -> Option<bool> {
        self.size.rows(self.sheet.width).map(|rows| self.sheet.rows.len() < rows)
    }

    fn is_as_wide(&self, line: &str) -> bool {
        self.labels.separator.count(line) == self.labels.separator.count(&self.above)
    }

    fn found(&self) -> Found {
        self.alphabet.find(self.sheet.characters())
    }

    /// Whether the latest row is the outer wall of a maze that lacks no end.
    fn is_closed(&self) -> bool {
        let Found { start, goal, .. } = self.found();
        self.sheet.rows.len() > 1 && start == goal && self.alphabet.is_outer_wall(&self.above)
    }

    /// Whether `lines` start with numbers that are no row: this maze's ends, the next one's size,
    /// or the zeros that close a contest's input.
    fn is_before_numbers(&self, lines @ [line, ..]: [&str; 3]) -> bool {
        let is_row = |line: &str| self.alphabet.is_sound_row(line);
        let is_short = numbers(line).is_some_and(|numbers| numbers.len() <= 2);
        let has_digits = self.sheet.census.has(b'0') || self.sheet.census.has(b'1');
        let Sheet { rows, width, .. } = &self.sheet;
        let lacks_square = self.size.may_be_square(*width) && rows.len() < *width;
        match self.lacks_rows() {
            _ if lacks_square && is_row(line) && self.is_as_wide(line) => false,
            Some(false) => {
                Ends::of(lines, is_row).is_some()
                    || (is_short && !(is_row(line) && self.is_as_wide(line)))
            }
            Some(true) if !has_digits => true,
            _ => is_short && !is_row(line) && !(has_digits && self.is_as_wide(line)),
        }
    }

    /// Whether the words on the next line are a row. Between two rows of a maze that is not whole
    /// they are, unless they are plainly a title.
    fn has_damaged_row(&mut self, input: &mut Input<'_>) -> Result<bool, Error> {
        let (alphabet, number) = (self.alphabet, input.line_number());
        let lines @ [line, ..] = ahead::<4>(input, alphabet)?.unwrap_or_default();
        if alphabet.is_damaged_row(line, &self.above, self.labels.separator) {
            return Ok(true);
        }
        let below = lines.into_iter().find(|line| alphabet.kind(line) != Kind::Words);
        let below = below.filter(|row| alphabet.is_sound_row(row) && self.is_as_wide(row));
        let is_whole =
            self.lacks_rows() == Some(false) || self.is_closed() || self.found().has_both_ends();
        if below.is_none() || is_title(line) || (is_whole && !line.trim_start().starts_with("//")) {
            return Ok(false);
        }
        let error = Error::new(format!("{} stands between two rows", quote(line.trim())))
            .with_help("remove it, or put a blank line above it if another maze follows");
        self.fault.get_or_insert(error.on_line(number));
        Ok(true)
    }

    /// Consumes the empty lines that come next, and says whether the maze goes on under them.
    /// Where open cells are blank, they are rows unless they part two mazes.
    fn crosses_gap(&mut self, input: &mut Input<'_>) -> Result<bool, Error> {
        let (alphabet, separator, line) =
            (self.alphabet, self.labels.separator, input.line_number());
        let gap = Gap::take(input, alphabet)?;
        let rows = gap.first_rows(separator, self.sheet.width);
        let next @ [row, below, _] = ahead(input, alphabet)?.unwrap_or_default();
        let is_row = alphabet.kind(row) == Kind::Row && alphabet.size(next).is_none();
        let is_like = is_row && Separator::of(row, alphabet) == separator;
        let is_spacing = gap.lines == 1 && rows == 0;
        self.is_double_spaced |= is_spacing && is_like && self.starts_double_spacing(below);
        if self.is_double_spaced {
            return Ok(is_row && gap.lines == 1);
        }
        if !self.has_blank_floor() {
            return Ok(is_like && self.lacks_rows() == Some(true));
        }
        let is_bare = rows < gap.lines;
        let is_walled_off = self.is_closed() && (is_bare || alphabet.is_outer_wall(row));
        let goes_on = is_like && !is_walled_off && self.belongs_below(input, is_bare)?;
        let is_parting = is_like && !is_bare;
        let rows = if goes_on { gap.lines } else { rows * usize::from(!is_parting) };
        self.push_empty(line, rows, self.sheet.width).map(|()| goes_on)
    }

    fn has_blank_floor(&self) -> bool {
        let shows_floor = self.found().floor || self.labels.separator == Separator::Spaces;
        self.alphabet.named(' ').is_some()
            || !(shows_floor || has_lines(&self.sheet, self.alphabet))
    }

    /// Whether the only row so far is no maze, and the next has an empty line `below` it too.
    fn starts_double_spacing(&self, below: &str) -> bool {
        let is_top_wall = || self.alphabet.is_outer_wall(&self.above) || self.above.contains('-');
        self.sheet.rows.len() == 1
            && !self.found().has_both_ends()
            && self.alphabet.kind(below) == Kind::Empty
            && (!self.has_blank_floor() || is_top_wall())
    }

    /// Whether the rows under a gap are this maze's. A gap that `is_bare` is shorter than a row,
    /// so only marks can show that an editor stripped it.
    fn belongs_below(&mut self, input: &mut Input<'_>, is_bare: bool) -> Result<bool, Error> {
        let is_white =
            matches!(self.labels.separator, Separator::Nothing | Separator::Delimiter(b'\t'));
        if is_bare && !is_white {
            return Ok(false);
        }
        if let Some(lacks_rows) = self.lacks_rows() {
            return Ok(lacks_rows);
        }
        let (above, below) = (self.found(), self.search(input)?);
        let has_marks = above.start || above.goal || below.start || below.goal;
        let is_another = above.has_both_ends() && below.start;
        Ok(!is_another && (!is_bare || (has_marks && !below.floor)))
    }

    /// What the rows ahead have, as far as their first start, a blank line or words.
    fn search(&mut self, input: &mut Input<'_>) -> Result<Found, Error> {
        let alphabet = self.alphabet;
        let belongs = |line: &&str| {
            !line.is_empty() && matches!(alphabet.kind(line), Kind::Row | Kind::Empty)
        };
        while input.line_number() > self.searched {
            let (mut found, mut last) = (Found::default(), input.line_number());
            let mut lines = input.window().lines().peekable();
            while let Some(row) = lines.next_if(|line| belongs(line) && !found.start) {
                found.extend(row.chars().filter_map(|c| alphabet.shown(c)));
                last += 1;
            }
            if lines.peek().is_some() || !input.extend()? {
                self.searched = if found.start { 0 } else { last };
                return Ok(found);
            }
        }
        Ok(Found::default())
    }
}
