//! Splitting a line into cells, however they are set apart.
//!
//! ```text
//! 5;3;;;7;;;;                 fields: between delimiters, where an empty one is a blank
//! 5 3 . | . 7 . | . . .       words: between spaces, bars, brackets and quotes
//! 53.|.7.|...                 characters: in groups or not
//! ```

use super::ReadOptions;
use super::notation::{is_blank, letter, number, same_but_for_case};
use crate::sudoku::shape::{MAX_SIZE, MIN_SIZE};

/// A line is split no further than this, since no board has more cells.
const MAX_CELLS: usize = 2 * MAX_SIZE * MAX_SIZE;

/// The cells of a line, as slices of it.
pub(super) struct Cells<'a> {
    pub texts: Vec<&'a str>,
    /// What stands between the cells, if they are fields.
    pub delimiter: Option<char>,
    /// False for characters in groups of different lengths, as prose has them.
    pub even: bool,
}

impl<'a> Cells<'a> {
    pub(super) fn split(line: &'a str, options: &ReadOptions) -> Self {
        let line = without_comment(line, options);
        Self::fields(line, options).unwrap_or_else(|| Self::words_or_characters(line, options))
    }

    fn fields(line: &'a str, options: &ReadOptions) -> Option<Self> {
        let is_wrapping = |c: char| c.is_whitespace() || is_bracket(c);
        let in_brackets = line.trim_start_matches([' ', ',']).starts_with(['[', '{', '(']);
        let inner = line.trim().strip_prefix(is_bar).and_then(|rest| rest.strip_suffix(is_bar));
        ['\t', ';', ',', '|'].into_iter().filter(|_| !in_brackets).find_map(|delimiter| {
            let text = if delimiter == '|' { inner.unwrap_or(line) } else { line };
            let fields = text.split(|c| c == delimiter || (delimiter == '|' && is_bar(c)));
            let texts: Vec<_> =
                fields.take(MAX_CELLS).map(|field| field.trim_matches(is_wrapping)).collect();
            let short = texts.iter().filter(|text| is_one_cell(text, options)).count();
            // A slip in one field still leaves a row, so that the error can point at it.
            let is_row = texts.len() >= MIN_SIZE && short * 4 >= texts.len() * 3;
            let is_indented = |text: &&str| {
                text.contains(' ') && texts.iter().filter(|text| !text.is_empty()).count() == 1
            };
            (is_row && !texts.iter().any(is_indented)).then_some(Self {
                texts,
                delimiter: Some(delimiter),
                even: true,
            })
        })
    }

    fn words_or_characters(line: &'a str, options: &ReadOptions) -> Self {
        let is_gap = |c: char| {
            c.is_whitespace()
                || is_bar(c)
                || is_bracket(c)
                || matches!(c, ',' | ';' | '/' | ':' | '+')
        };
        let words: Vec<_> =
            line.split(is_gap).filter(|word| !word.is_empty()).take(MAX_CELLS).collect();
        let short = words.iter().filter(|word| is_one_cell(word, options)).count();
        if words.len() >= MIN_SIZE && short * 4 >= words.len() * 3 {
            return Self { texts: words, delimiter: None, even: true };
        }
        let even = words.windows(2).all(|pair| pair[0].chars().count() == pair[1].chars().count());
        Self {
            texts: words.into_iter().flat_map(characters).take(MAX_CELLS).collect(),
            delimiter: None,
            even,
        }
    }

    pub(super) fn characters(word: &'a str) -> Self {
        Self { texts: characters(word).take(MAX_CELLS).collect(), delimiter: None, even: true }
    }

    /// Whether these are cells of a board with a side of `size`, but for a slip or two, and not
    /// prose.
    pub(super) fn resemble_board(&self, size: usize, options: &ReadOptions) -> bool {
        let letters = || self.texts.iter().filter(|text| letter(text).is_some() && !is_blank(text));
        let upper = letters().filter(|text| text.as_bytes()[0].is_ascii_uppercase()).count();
        let has_digits =
            self.texts.iter().any(|text| number(text).is_some_and(|number| number > 0));
        let one_case = upper == 0 || upper == letters().count();
        let allows_letters = self.even && one_case && (size > 9 || !has_digits);
        let fits = |text: &&&str| {
            is_blank(text)
                || number(text).is_some()
                || is_listed(text, options)
                || (allows_letters && letter(text).is_some_and(|letter| letter <= size))
        };
        let fitting = self.texts.iter().filter(fits).count();
        // Short words are too often made of early letters: `Case`, `Page`.
        let slips_allowed =
            if has_digits || size > 9 { self.texts.len() / 4 } else { self.texts.len() / 8 };
        fitting + slips_allowed >= self.texts.len()
    }
}

/// Whether `line` is a horizontal rule or a frame.
pub(super) fn is_rule(line: &str) -> bool {
    let is_stroke = |c: char| matches!(c, '=' | '+' | '~' | '\u{2500}'..='\u{257f}') && !is_bar(c);
    let is_joint =
        |c: char| c.is_whitespace() || is_bar(c) || matches!(c, '-' | '–' | '—' | '_' | '*' | ':');
    let is_corner = |c: char| matches!(c, '.' | '\'' | '/' | '\\' | 'o');
    let has_strokes = line.contains(is_stroke) || line.contains("---");
    line.chars().all(|c| is_stroke(c) || is_joint(c) || (has_strokes && is_corner(c)))
}

pub(super) fn is_bar(c: char) -> bool {
    matches!(c, '|' | '!' | '¦' | '│' | '┃' | '║' | '┆' | '┊')
}

fn is_bracket(c: char) -> bool {
    matches!(
        c,
        '[' | ']' | '{' | '}' | '(' | ')' | '"' | '\'' | '`' | '“' | '”' | '‘' | '’' | '«' | '»'
    )
}

fn characters(word: &str) -> impl Iterator<Item = &str> {
    word.split_inclusive(|_| true)
}

fn is_one_cell(text: &str, options: &ReadOptions) -> bool {
    text.chars().nth(1).is_none()
        || is_blank(text)
        || is_listed(text, options)
        || (number(text).is_some() && text.strip_suffix(".0").unwrap_or(text).len() <= 2)
}

fn is_listed(text: &str, options: &ReadOptions) -> bool {
    let is_named = |name: &String| same_but_for_case(name, text);
    options.symbols.as_ref().is_some_and(|symbols| symbols.names().iter().any(is_named))
}

fn without_comment<'a>(line: &'a str, options: &ReadOptions) -> &'a str {
    let starts = [" #", "\t#", " //"].into_iter().filter(|mark| !is_listed(mark.trim(), options));
    &line[..starts.filter_map(|mark| line.find(mark)).min().unwrap_or(line.len())]
}
