//! What a line of text is: a row of a maze, or one of the things that people write round it.
//!
//! Skipping a row would change the answer, so a line that could be a damaged row is read as one,
//! and its first strange cell becomes an error.

use super::alphabet::{Alphabet, Role};
use super::contest::numbers;
use super::names;
use super::prose::Prose;
use super::sheet::Separator;
use super::split::{cells, is_value, sample, value};
use super::strokes::{Arms, arms};
use crate::Error;
use crate::read::input::Input;
use crate::read::input::line::Line;
use crate::read::text::heading::heading;
use crate::read::text::margin::{is_space, trim, words};
use crate::read::text::scalar;
use crate::read::text::spelling::is_same;

/// What a line looks like on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Nothing but space and separators.
    Empty,
    /// A Markdown fence.
    Fence,
    /// A line of dashes, as under a title.
    Rule,
    /// A title, a comment or a sentence.
    Words,
    Row,
}

/// The cells of the next `COUNT` lines without consuming them, empty past the end. `None` at the end.
pub(super) fn ahead<'text, const COUNT: usize>(
    input: &'text mut Input<'_>,
    alphabet: &Alphabet,
) -> Result<Option<[&'text str; COUNT]>, Error> {
    while memchr::memchr_iter(b'\n', input.window().as_bytes()).nth(COUNT - 1).is_none()
        && input.extend()?
    {}
    let mut lines = Line::split(input.window(), 1).map(|line| cells(line.text, alphabet));
    Ok((!input.window().is_empty()).then(|| std::array::from_fn(|_| lines.next().unwrap_or(""))))
}

/// Consumes so many lines.
pub(super) fn skip(input: &mut Input<'_>, lines: usize) -> Result<(), Error> {
    (0..lines).try_for_each(|_| input.next_line().map(drop))
}

/// Whether `text` is a heading, or a title such as `Level 2`, `Hard ones:` or `Second maze`.
pub(super) fn is_title(text: &str) -> bool {
    let is_maze = |word| names::MAZE.iter().any(|name| is_same(word, name));
    let is_plain = Line { number: 0, text }.is_title()
        || (words(text).nth(2).is_none() && words(text).any(is_maze));
    heading(text).is_some() || (is_plain && !trim(text).starts_with("//"))
}

/// Whether `line` starts with what a program or a spreadsheet writes for a value that it lacks.
pub(super) fn is_missing(line: &str) -> bool {
    let mut fields = trim(line).split([',', ';', '\t']);
    fields.next().is_some_and(|first| scalar::is_null(first) || scalar::starts_with_error(first))
}

impl Alphabet {
    pub(super) fn kind(&self, line: &str) -> Kind {
        let is_filler = |c| (is_space(c) || matches!(c, ',' | ';')) && !self.is_cell(c);
        let text = sample(line.trim_matches(is_filler));
        let Some(first) = text.chars().next() else { return Kind::Empty };
        if is_numbering(text) {
            Kind::Words
        } else if text.chars().all(|c| self.role(c).is_some() || is_filler(c)) {
            Kind::Row
        } else if (Line { number: 0, text }).is_fence() {
            Kind::Fence
        } else if "-=~─═".contains(first) && text.len() > 2 && text.chars().all(|c| c == first)
        {
            Kind::Rule
        } else if text.starts_with("//") || self.has_words(text) {
            Kind::Words
        } else {
            Kind::Row
        }
    }

    /// Whether `text` has a word, a code such as `L2`, or a label such as `n = 5`. A run of one
    /// strange letter is no word, because it may be a row of walls.
    fn has_words(&self, text: &str) -> bool {
        const LONGEST_CODE: usize = 6;
        let is_letter = |c: char| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER;
        let is_strange = |c: char| is_letter(c) && self.role(c).is_none();
        let is_word = |letters: &str| {
            let changes = letters.chars().zip(letters.chars().skip(1)).filter(|(a, b)| a != b);
            (letters.contains(is_strange) && changes.count() > 1 && !self.is_cell_word(letters))
                || letters.matches(char::REPLACEMENT_CHARACTER).count() > 2
        };
        let is_code = text.chars().count() <= LONGEST_CODE
            && text.starts_with(is_strange)
            && text.ends_with(|c: char| c.is_ascii_digit());
        let is_label = text.contains([':', '=']) && !text.contains(['|', '-']);
        text.split(|c| !is_letter(c)).any(is_word)
            || is_code
            || (is_label && text.contains(is_letter))
    }

    /// Whether `word` is a cell, however it is spelt, or empty.
    pub(super) fn is_cell_word(&self, word: &str) -> bool {
        match word.chars().nth(1) {
            None => word.chars().all(|c| self.role(c).is_some()),
            Some(_) => matches!(value(word), Some(0 | 1)) || self.named_word(word).is_some(),
        }
    }

    /// Whether `line` is a row with no strange cell.
    pub(super) fn is_sound_row(&self, line: &str) -> bool {
        let mut fields = Separator::of(line, self).fields(sample(line));
        self.kind(line) == Kind::Row && fields.all(|word| self.is_cell_word(word))
    }

    /// The one or two numbers on `line`, unless they are a row like the one `below`. Two sides
    /// such as `10` and `11` look like rows, but for the width of the line `further` down.
    pub(super) fn size(&self, [line, below, further]: [&str; 3]) -> Option<Vec<usize>> {
        let numbers = numbers(line).filter(|numbers| numbers.len() <= 2)?;
        let separator = Separator::of(line, self);
        let width = Separator::of(further, self).count(further);
        let are_sides = width >= 10 && [line, below].iter().any(|side| side.parse() == Ok(width));
        let row = if self.kind(below) == Kind::Empty { further } else { below };
        let is_as_wide = separator.count(row) == separator.count(line)
            || separator.fields(row).count() == separator.fields(line).count();
        let is_like = self.is_sound_row(row) && is_as_wide;
        let is_row = self.kind(row) != Kind::Row || (is_like && !are_sides);
        (!(self.is_sound_row(line) && is_row)).then_some(numbers)
    }

    /// Whether `line`, for all its words, is more likely a damaged row beside `row`: it stands for
    /// a missing value, or it is as wide and half its cells are like those of `row`, or such cells
    /// at its two ends would make a row.
    pub(super) fn is_damaged_row(&self, line: &str, row: &str, separator: Separator) -> bool {
        let (line, row, width) = (trim(line), sample(row), separator.count(row));
        let is_named = line.starts_with(char::is_uppercase) && words(line).count() < 3;
        if heading(line).is_some()
            || (is_named && is_title(line))
            || Prose::labelled(line).is_some()
        {
            return false;
        }
        let is_like = |word: &&str| {
            let is_mark =
                matches!(word.parse().map(|c| self.role(c)), Ok(Some(Role::Start | Role::Goal)));
            let is_sign = separator == Separator::Nothing && !word.starts_with(char::is_alphabetic);
            separator.fields(row).any(|cell| cell == *word || (is_value(cell) && is_value(word)))
                || (is_mark && word.starts_with(char::is_uppercase))
                || (is_sign && !word.is_empty() && self.is_cell_word(word))
        };
        let cells: Vec<_> = separator.fields(line).take(2 * width + 256).collect();
        let lead = cells.iter().copied().take_while(is_like).count();
        let trail = cells[lead..].iter().copied().rev().take_while(is_like).count();
        is_missing(line)
            || (cells.len() == width && 2 * cells.iter().copied().filter(is_like).count() >= width)
            || (lead + trail + 1 >= width.max(3)
                && !(separator == Separator::Nothing && is_banner(line)))
    }

    /// Whether the dashes of `line` are a row beside `row`: a thin wall, or its open cells.
    pub(super) fn is_dashed_row(&self, line: &str, row: &str) -> bool {
        let has = |way: fn(Arms) -> bool| sample(row).chars().filter_map(arms).any(way);
        if has(Arms::is_upright) {
            return !has(Arms::is_across);
        }
        let is_as_wide = trim(line).chars().count() == trim(row).chars().count();
        is_as_wide && !self.find(row.chars()).floor && !self.is_outer_wall(row)
    }

    /// Whether `row` is wall but for an opening or two.
    pub(super) fn is_outer_wall(&self, row: &str) -> bool {
        let row = sample(row).trim_matches([' ', '\t', ',', ';']);
        let walls = row.matches(|c| self.role(c) == Some(Role::Wall)).count();
        let is_spaced = row.chars().skip(1).step_by(2).all(|c| c == ' ');
        let separator = if is_spaced { Separator::Spaces } else { Separator::of(row, self) };
        walls >= 3 && 4 * walls >= 3 * separator.count(row)
    }
}

/// Whether `line` is words after a run of one sign, as `### Level 1 ###` is.
fn is_banner(line: &str) -> bool {
    let words = line.trim_start_matches(line.chars().next().unwrap_or_default());
    words.strip_prefix(' ').is_some_and(|words| words.starts_with(char::is_alphabetic))
}

/// Whether `text` is a date, or numbers an exercise: `#2`, `№ 2`, `2.`, `2)` or `(2)`.
fn is_numbering(text: &str) -> bool {
    let shapes = [("#", ""), ("№", ""), ("(", ")"), ("", ")"), ("", "."), ("", ":")];
    let is_numbered = shapes.iter().any(|(before, after)| {
        let number = text.strip_prefix(before).and_then(|rest| rest.strip_suffix(after));
        number.is_some_and(|number| number.trim_start().parse::<u8>().is_ok_and(|it| it > 0))
    });
    let parts = || text.split(['-', '.', '/']);
    is_numbered
        || (text.len() == 10 && parts().count() == 3 && parts().all(|it| it.parse::<u16>().is_ok()))
}
