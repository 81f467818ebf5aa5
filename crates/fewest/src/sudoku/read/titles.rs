//! Telling a title from a bad record, and saying so where that was a guess.

use super::grid::Row;
use super::{Format, ReadOptions};
use crate::error::quote;
use crate::input::{Line, case_heading};

/// No word of a title is longer; a board in the wrong symbols is.
const LONGEST_WORD: usize = 60;
/// How the words start that divide a collection.
const SECTION_WORDS: [&str; 18] = [
    "easy",
    "medium",
    "hard",
    "expert",
    "evil",
    "level",
    "puzzle",
    "sudoku",
    "grid",
    "section",
    "лёгк",
    "легк",
    "прост",
    "средн",
    "сложн",
    "уровень",
    "задач",
    "судоку",
];

/// Where a file with a board on each line has titles.
#[derive(Debug)]
pub(super) struct Titles {
    /// The line of the first record. Text above it is a title.
    first_record: u64,
    /// Whether the file opens with a title, so that it may have more.
    on_top: bool,
    /// If its first lines show titles between the boards: whether those start in lower case.
    between: Option<bool>,
}

impl Titles {
    /// The titles of a table, which all stand above this line.
    pub(super) fn above(first_record: u64) -> Self {
        Self { first_record, on_top: false, between: None }
    }

    /// Goes by the first lines that hold `boards`, and the other `texts` among them.
    pub(super) fn learn(texts: &[Line<'_>], boards: &[Line<'_>]) -> Self {
        let first_record = boards.first().map_or(0, |board| board.number);
        let (above, between) =
            texts.split_at(texts.partition_point(|text| text.number < first_record));
        let follows_board =
            |text: &Line<'_>| boards.iter().any(|board| board.number + 1 == text.number);
        let is_habit = !between.is_empty()
            && (between.len() + 1 >= boards.len() || !between.iter().all(follows_board));
        let between = above.last().filter(|_| is_habit).map(|top| starts_in_lower_case(top.text));
        Self { first_record, on_top: !above.is_empty(), between }
    }

    /// Whether `line` is a title above all the records.
    pub(super) fn is_on_top(&self, line: Line<'_>) -> bool {
        line.number < self.first_record && is_text(line.text)
    }

    /// Whether `line`, which holds no board, is a title.
    pub(super) fn include(&self, line: Line<'_>) -> bool {
        let text = line.text.trim();
        let is_expected = self.between == Some(starts_in_lower_case(text))
            || (self.on_top && !starts_in_lower_case(text) && has_section_word(text));
        self.is_on_top(line) || (is_text(text) && (is_expected || is_heading(text)))
    }
}

/// A note on the lines that were passed over `above` the first record, unless they are plainly
/// titles: they name a puzzle, a level or an example, or end in a colon.
pub(super) fn note(above: &[Line<'_>], format: Format, options: &ReadOptions) -> Option<String> {
    let could_be_record = |line: &Line<'_>| match format {
        Format::Lines | Format::Csv => true,
        // Sizes, dates and rulers are usual above a grid.
        Format::Grid => is_prose(line.text) && Row::read(*line, options).is_none(),
        // A pasted problem comes with a page of prose.
        Format::Json => above.len() == 1 && is_prose(line.text) && !line.text.contains([':', '=']),
        Format::Sdk | Format::OpenSudoku => false,
    };
    let is_plain = |text: &str| is_heading(text) || has_section_word(text);
    let mut guesses =
        above.iter().filter(|line| could_be_record(line) && !is_plain(line.text.trim()));
    let Line { number, text } = guesses.next()?;
    let others = if guesses.next().is_some() { ", and so was more text below it" } else { "" };
    Some(format!("line {number}: {} was taken as a title{others}", quote(text.trim())))
}

fn is_heading(text: &str) -> bool {
    text.ends_with(':') || case_heading(text) == Some("")
}

fn is_text(text: &str) -> bool {
    is_prose(text) || is_label(text)
}

pub(super) fn is_prose(text: &str) -> bool {
    let letters = text.chars().filter(|&c| c.is_alphabetic() && !matches!(c, 'x' | 'X')).count();
    let mut words = text.split(|c: char| !c.is_alphanumeric());
    letters > 0
        && letters * 5 >= text.trim().chars().count()
        && words.all(|word| word.chars().nth(LONGEST_WORD).is_none())
}

/// Whether `text` is a count, a serial number or a date, and not the first cells of a board.
fn is_label(text: &str) -> bool {
    let text = text.trim_matches([' ', '\t', ',', ';']);
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    text.len() <= "2024-12-31".len()
        && (text.len().div_ceil(2)..="20241231".len()).contains(&digits)
        && !text.contains("..")
}

fn starts_in_lower_case(text: &str) -> bool {
    text.trim_start().starts_with(char::is_lowercase)
}

fn has_section_word(text: &str) -> bool {
    let is_section_word = |word: &str| SECTION_WORDS.iter().any(|stem| word.starts_with(stem));
    text.to_lowercase().split(|c: char| !c.is_alphabetic()).any(is_section_word)
}
