//! What a line of text is: a row of a maze, or one of the things that people write round it.
//!
//! Skipping a row would change the answer, so a line that could be a damaged row is read as one,
//! and its first strange cell becomes an error.

use super::alphabet::{Alphabet, Role};
use super::arguments::Arguments;
use super::delimiter::{Delimiter, is_value, sample};
use super::names;
use super::strokes::{LEVEL, UPRIGHT, arms};
use crate::Error;
use crate::read::input::Input;
use crate::read::input::line::Line;
use crate::read::text::heading::heading;
use crate::read::text::margin::{is_space, trim, words};
use crate::read::text::scalar;

/// What a line looks like on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Nothing but space and delimiters.
    Empty,
    /// A Markdown fence.
    Fence,
    /// A line of dashes, as under a title.
    Rule,
    /// A title, a comment or a sentence.
    Words,
    Row,
}

/// Consumes so many lines.
pub(super) fn skip(input: &mut Input<'_>, lines: usize) -> Result<(), Error> {
    (0..lines).try_for_each(|_| input.next_line().map(drop))
}

/// Whether `text` is a heading, or a title such as `Level 2`, `Hard ones:` or `Second maze`.
pub(super) fn is_title(text: &str) -> bool {
    let is_named = words(text).nth(2).is_none() && words(text).any(names::is_maze);
    let is_plain = is_named || Line { number: 0, text }.is_title();
    heading(text).is_some() || (is_plain && !trim(text).starts_with("//"))
}

/// Whether `line` starts with what a program or a spreadsheet writes for a value that it lacks.
pub(super) fn is_missing(line: &str) -> bool {
    let mut fields = trim(line).split([',', ';', '\t']);
    fields.next().is_some_and(|first| scalar::is_null(first) || scalar::starts_with_error(first))
}

impl Alphabet {
    /// The cells of the next `COUNT` lines, without consuming them: empty past the end.
    pub(super) fn ahead<'text, const COUNT: usize>(
        &self,
        input: &'text mut Input<'_>,
    ) -> Result<[&'text str; COUNT], Error> {
        let ends = |input: &Input<'_>| {
            memchr::memchr_iter(b'\n', input.window().as_bytes()).take(COUNT).count()
        };
        while ends(input) < COUNT && input.extend()? {}
        let mut lines = Line::split(input.window(), 1).map(|line| self.cells(line.text));
        Ok(std::array::from_fn(|_| lines.next().unwrap_or_default()))
    }

    /// The cells of `line`, without a comment after them, or the brackets or quotes that a program
    /// prints round them. A character that is a cell is none of these.
    pub(super) fn cells<'a>(&self, line: &'a str) -> &'a str {
        let slash =
            memchr::memchr(b'/', line.as_bytes()).filter(|&at| line[at..].starts_with("//"));
        let row = slash.filter(|_| !self.is_cell('/')).map(|at| line[..at].trim_end());
        let line = row.filter(|row| !row.is_empty()).unwrap_or(line);
        let text = line.trim().trim_end_matches([',', ';']);
        let inside = || &text[1..text.len() - 1];
        match text.as_bytes() {
            &[open, ..] if self.is_cell(open.into()) => line,
            [b'[', .., b']'] if !text.starts_with("[[") => inside(),
            [b'(', .., b')'] | [b'{', .., b'}'] if text.contains(',') => inside(),
            [b'"', _, .., b'"'] | [b'\'', _, .., b'\''] if !inside().contains(['"', '\'']) => {
                inside()
            }
            _ => line,
        }
    }

    pub(super) fn kind(&self, line: &str) -> Kind {
        let is_filler = |c| (is_space(c) || matches!(c, ',' | ';')) && !self.is_cell(c);
        let text = sample(line.trim_matches(is_filler));
        let is_rule = |dash: char| text.len() > 2 && text.chars().all(|c| c == dash);
        match text {
            "" => Kind::Empty,
            _ if is_numbering(text) => Kind::Words,
            _ if text.chars().all(|c| self.role(c).is_some() || is_filler(c)) => Kind::Row,
            _ if (Line { number: 0, text }).is_fence() => Kind::Fence,
            _ if "-=~─═".contains(is_rule) => Kind::Rule,
            _ if text.starts_with("//") || text.contains("[[") || self.has_words(text) => {
                Kind::Words
            }
            _ => Kind::Row,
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
        let is_code = text.starts_with(is_strange) && text.ends_with(|c: char| c.is_ascii_digit());
        let is_label = text.contains([':', '=']) && !text.contains(['|', '-']);
        text.split(|c| !is_letter(c)).any(is_word)
            || (is_code && text.chars().count() <= LONGEST_CODE && !self.options.costs)
            || (is_label && text.contains(is_letter))
    }

    /// Whether `line` is a row with no strange cell.
    pub(super) fn is_sound_row(&self, line: &str) -> bool {
        self.kind(line) == Kind::Row
            && Delimiter::of(line, self).fields(sample(line)).all(|word| self.is_cell_word(word))
    }

    /// Whether `line`, for all its words, is more likely a damaged row beside `row`: it stands for
    /// a missing value, or it is as wide and half its cells are like those of `row`, or such cells
    /// at its two ends would make a row.
    pub(super) fn is_damaged_row(&self, line: &str, row: &str, delimiter: Delimiter) -> bool {
        let (line, row, width) = (trim(line), sample(row), delimiter.count(row));
        let is_named = line.starts_with(char::is_uppercase) && words(line).count() < 3;
        // The capital and the full stop of `Find the way out.` are no cells.
        let is_sentence = line.starts_with(char::is_uppercase)
            && line.chars().nth(1).is_some_and(char::is_lowercase)
            && line.ends_with('.')
            && words(line).filter(|word| word.starts_with(char::is_lowercase)).count() > 1;
        if is_sentence
            || heading(line).is_some()
            || (is_named && is_title(line))
            || Arguments::labelled(line).is_some()
        {
            return false;
        }
        let is_drawn = delimiter == Delimiter::Nothing;
        let is_like = |word: &&&str| {
            let is_own = word.starts_with(char::is_uppercase) && self.found_in(word).ends() > 0;
            let is_sign = is_drawn && word.starts_with(|c: char| !c.is_alphabetic());
            delimiter.fields(row).any(|cell| cell == **word || (is_value(cell) && is_value(word)))
                || ((is_own || is_sign) && self.is_cell_word(word))
        };
        let cells: Vec<_> = delimiter.fields(line).take(2 * width + 256).collect();
        let lead = cells.iter().take_while(is_like).count();
        let trail = cells[lead..].iter().rev().take_while(is_like).count();
        // As in `### Level 1 ###`.
        let after_run = line.trim_start_matches(line.chars().next().unwrap_or_default());
        let is_banner =
            after_run.strip_prefix(' ').is_some_and(|it| it.starts_with(char::is_alphabetic));
        is_missing(line)
            || (cells.len() == width && 2 * cells.iter().filter(is_like).count() >= width)
            || (lead + trail + 1 >= width.max(3) && !(is_drawn && is_banner))
    }

    /// Whether the dashes of `line` are a row beside `row`: a thin wall, or its open cells.
    pub(super) fn is_dashed_row(&self, line: &str, row: &str) -> bool {
        let all = sample(row).chars().fold(0, |all, c| all | arms(c));
        if all & UPRIGHT != 0 {
            return all & LEVEL == 0;
        }
        let is_as_wide = trim(line).chars().count() == trim(row).chars().count();
        is_as_wide && !self.found_in(row).floor && !self.is_outer_wall(row)
    }

    /// Whether `row` is wall but for an opening or two.
    pub(super) fn is_outer_wall(&self, row: &str) -> bool {
        let row = sample(row).trim_matches([' ', '\t', ',', ';']);
        let walls = row.matches(|c| self.role(c) == Some(Role::Wall)).count();
        let is_spaced = row.chars().skip(1).step_by(2).all(|c| c == ' ');
        let delimiter = if is_spaced { Delimiter::Spaces } else { Delimiter::of(row, self) };
        walls >= 3 && 4 * walls >= 3 * delimiter.count(row)
    }
}

/// Whether `text` is a date, or numbers an exercise: `#2`, `№ 2`, `2.`, `2)` or `(2)`.
fn is_numbering(text: &str) -> bool {
    let number = text.trim_start_matches(['№', '(', ' ']).trim_end_matches([')', ':']);
    let number = number.strip_prefix('#').or(number.strip_suffix('.')).unwrap_or(number);
    let parts = || text.split(['-', '.', '/']);
    (number.len() < text.len() && number.trim_start().parse::<u8>().is_ok_and(|it| it > 0))
        || (text.len() == 10 && parts().count() == 3 && parts().all(|it| it.parse::<u16>().is_ok()))
}
