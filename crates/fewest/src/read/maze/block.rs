//! The rows of one maze: which lines belong to it, and where it ends.
//!
//! Rows go straight into a [`Sheet`], so the text of a maze is never held whole.

use super::alphabet::{Alphabet, Found};
use super::contest::{self, Size, numbers, size_line};
use super::delimiter::{BARS, Delimiter, TABS};
use super::dialect::Dialect;
use super::line::{Kind, is_title, skip};
use super::sheet::Sheet;
use super::strokes::has_lines;
use crate::Error;
use crate::error::quote;
use crate::read::input::Input;

pub(super) struct Block<'a> {
    pub(super) sheet: Sheet<'a>,
    /// The first cell that could not be read. The rows after it are still this maze's.
    pub(super) fault: Option<Error>,
    alphabet: &'a Alphabet,
    size: &'a Size,
    dialect: Dialect,
    /// The latest row that has anything in it.
    above: String,
    /// Whether an empty line follows each row, as in some messages.
    is_double_spaced: bool,
    /// The line up to which the rows ahead are known to have no start.
    searched: u64,
}

impl<'a> Block<'a> {
    pub(super) fn new(dialect: Dialect, size: &'a Size, alphabet: &'a Alphabet) -> Self {
        let mut sheet = Sheet::new(dialect.delimiter, alphabet);
        sheet.is_bounded = dialect.delimiter == BARS;
        let has_one_row = size.sides().is_some_and(|(_, sides)| sides.contains(&1));
        sheet.is_flat =
            (has_one_row && size.sides().is_some_and(|it| it.1 != [1, 1])).then_some(false);
        let (above, is_double_spaced, searched, fault) = Default::default();
        Self { sheet, fault, alphabet, size, dialect, above, is_double_spaced, searched }
    }

    /// Consumes the maze that starts on the next line, under `count` lines that are all `empty`.
    ///
    /// A maze that is too large is an error of the whole input, because its end may never come.
    pub(super) fn take(
        &mut self,
        input: &mut Input<'_>,
        (empty, count): &(String, u64),
    ) -> Result<(), Error> {
        let Dialect { delimiter, has_header, has_rule, .. } = self.dialect;
        if !has_header && !empty.is_empty() {
            let width = delimiter.fields(self.alphabet.ahead::<1>(input)?[0]).count();
            let rows = if delimiter.fields(empty).count() == width { *count } else { 0 };
            self.push_empty(input.line_number() - rows, rows, width)?;
        }
        if has_header { skip(input, 1) } else { self.take_row(input) }?;
        skip(input, usize::from(has_rule))?;
        loop {
            while self.lacks_rows() != Some(false)
                && let Some(line) = input.peek_line()?
                && self.sheet.push_like(line)?
            {
                line.text.clone_into(&mut self.above);
                input.next_line()?;
            }
            if input.peek()?.is_empty() || !self.goes_on(input)? {
                return Ok(());
            }
            self.take_row(input)?;
        }
    }

    /// Adds the next line, or keeps its fault for later. Fails only if the maze has grown too large.
    pub(super) fn take_row(&mut self, input: &mut Input<'_>) -> Result<(), Error> {
        let Some(line) = input.next_line()? else { return Ok(()) };
        let is_stray =
            |c| matches!(c, ',' | ';') && !self.alphabet.is_cell(c) && !self.sheet.is_delimited();
        let row = self.alphabet.cells(line.text).trim_end_matches(is_stray);
        row.clone_into(&mut self.above);
        let fault = self.sheet.push_cells(line, self.dialect.cells(row)).err();
        self.fault = self.fault.take().or(fault);
        self.sheet.end_row(line.number)
    }

    fn push_empty(&mut self, first_line: u64, rows: u64, width: usize) -> Result<(), Error> {
        (first_line..first_line + rows).try_for_each(|line| {
            (0..width)
                .try_for_each(|_| self.sheet.push_word(""))
                .and_then(|()| self.sheet.end_row(line))
        })
    }

    /// Whether another row comes next, perhaps after empty lines, which are consumed.
    fn goes_on(&mut self, input: &mut Input<'_>) -> Result<bool, Error> {
        let alphabet = self.alphabet;
        let [line] = alphabet.ahead(input)?;
        match alphabet.kind(line) {
            _ if self.dialect.delimiter == BARS => Ok(line.contains('|')),
            _ if self.sheet.height() == 0 => Ok(true),
            Kind::Row if numbers(line).is_none_or(|it| it.len() == 3 || it.len() > 4) => Ok(true),
            Kind::Row => Ok(!self.is_before_numbers(alphabet.ahead(input)?)),
            Kind::Empty => self.crosses_gap(input),
            Kind::Rule => Ok(alphabet.is_dashed_row(line, &self.above)),
            Kind::Words => self.has_damaged_row(input),
            Kind::Fence => Ok(false),
        }
    }

    /// Whether the size asks for more rows, if there is one.
    fn lacks_rows(&self) -> Option<bool> {
        let (_, [first, second]) = self.size.sides()?;
        Some(self.sheet.height() < if first == self.sheet.width { second } else { first })
    }

    fn is_like_above(&self, line: &str) -> bool {
        self.dialect.delimiter.count(line) == self.dialect.delimiter.count(&self.above)
    }

    /// Whether the latest row is the outer wall of a maze that lacks no end.
    pub(super) fn is_closed(&self) -> bool {
        self.sheet.height() > 1
            && self.sheet.found().ends() != 1
            && self.alphabet.is_outer_wall(&self.above)
    }

    /// Whether `lines` start with numbers that are no row: this maze's ends, the next one's size,
    /// or the zeros that close a contest's input.
    fn is_before_numbers(&self, lines @ [line, ..]: [&str; 3]) -> bool {
        let (is_sound, is_as_wide) = (self.alphabet.is_sound_row(line), self.is_like_above(line));
        let is_short = numbers(line).is_some_and(|numbers| numbers.len() <= 2);
        let (has_digits, width) = (self.sheet.has(b'0') || self.sheet.has(b'1'), self.sheet.width);
        // The last line of the size may be the side of a square, under a count of mazes.
        let lacks_square =
            self.size.0.last().is_some_and(|it| it.1 == [width]) && self.sheet.height() < width;
        match self.lacks_rows() {
            _ if lacks_square && is_sound && is_as_wide => false,
            Some(false) => {
                contest::ends(lines, self.alphabet).is_some()
                    || (is_short && !(is_sound && is_as_wide))
            }
            Some(true) if !has_digits => true,
            _ => is_short && !is_sound && !(has_digits && is_as_wide),
        }
    }

    /// Whether the words on the next line are a row. Between two rows of a maze that is not whole
    /// they are, unless they are plainly a title.
    fn has_damaged_row(&mut self, input: &mut Input<'_>) -> Result<bool, Error> {
        let (alphabet, number) = (self.alphabet, input.line_number());
        let lines @ [line, ..] = alphabet.ahead::<4>(input)?;
        if alphabet.is_damaged_row(line, &self.above, self.dialect.delimiter) {
            return Ok(true);
        }
        let below = lines.into_iter().find(|line| alphabet.kind(line) != Kind::Words);
        let below = below.filter(|row| alphabet.is_sound_row(row) && self.is_like_above(row));
        let is_whole =
            self.lacks_rows() == Some(false) || self.is_closed() || self.sheet.found().ends() == 2;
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
        let (alphabet, delimiter, first) =
            (self.alphabet, self.dialect.delimiter, input.line_number());
        // Whole rows of empty cells come first, and then bare lines, which are shorter.
        let (mut rows, mut lines) = (0, 0);
        while let Some(line) = input.peek_line()?.map(|line| alphabet.cells(line.text))
            && alphabet.kind(line) == Kind::Empty
            && (rows == lines || line.trim_start_matches(' ').is_empty())
        {
            rows += u64::from(
                rows == lines
                    && delimiter.fields(line).count() == self.sheet.width
                    && !line.is_empty(),
            );
            lines += 1;
            input.next_line()?;
        }
        let (found, is_bare) = (self.sheet.found(), rows < lines);
        let shows_floor = found.floor || delimiter == Delimiter::Spaces || has_lines(&self.sheet);
        let has_blank_floor = !shows_floor || alphabet.named(' ').is_some();
        let may_be_spaced = self.sheet.height() == 1 && found.ends() < 2 && lines == 1 && is_bare;
        if !(has_blank_floor
            || may_be_spaced
            || self.is_double_spaced
            || self.lacks_rows() == Some(true))
        {
            return Ok(false);
        }
        let next @ [row, below, _] = alphabet.ahead(input)?;
        let is_row = alphabet.kind(row) == Kind::Row && size_line(next, alphabet).is_none();
        let is_like = is_row && Delimiter::of(row, alphabet) == delimiter;
        let is_top =
            || !has_blank_floor || alphabet.is_outer_wall(&self.above) || self.above.contains('-');
        self.is_double_spaced |=
            may_be_spaced && is_like && alphabet.kind(below) == Kind::Empty && is_top();
        if self.is_double_spaced {
            return Ok(is_row && lines == 1);
        } else if !has_blank_floor {
            return Ok(is_like && self.lacks_rows() == Some(true));
        }
        let is_walled_off = self.is_closed() && (is_bare || alphabet.is_outer_wall(row));
        let goes_on = is_like && !is_walled_off && self.belongs_below(input, is_bare)?;
        let rows = if goes_on { lines } else { rows * u64::from(!is_like || is_bare) };
        self.push_empty(first, rows, self.sheet.width).map(|()| goes_on)
    }

    /// Whether the rows under a gap are this maze's. A gap that `is_bare` is shorter than a row,
    /// so only marks can show that an editor stripped it.
    fn belongs_below(&mut self, input: &mut Input<'_>, is_bare: bool) -> Result<bool, Error> {
        if is_bare && ![Delimiter::Nothing, TABS].contains(&self.dialect.delimiter) {
            return Ok(false);
        } else if let Some(lacks_rows) = self.lacks_rows() {
            return Ok(lacks_rows);
        }
        // What the rows ahead have, as far as their first start, a blank line or words.
        let (alphabet, above, mut below) = (self.alphabet, self.sheet.found(), Found::default());
        let belongs = |line: &&str| {
            !line.is_empty() && matches!(alphabet.kind(line), Kind::Row | Kind::Empty)
        };
        while input.line_number() > self.searched {
            let (mut lines, mut last) = (input.window().lines().peekable(), input.line_number());
            while let Some(row) = lines.next_if(|line| belongs(line) && !below.start) {
                (below, last) = (alphabet.add(below, row.chars()), last + 1);
            }
            if lines.peek().is_some() || !input.extend()? {
                self.searched = if below.start { 0 } else { last };
                break;
            }
        }
        let is_another = above.ends() == 2 && below.start;
        Ok(!is_another && (!is_bare || (above.ends() + below.ends() > 0 && !below.floor)))
    }
}
