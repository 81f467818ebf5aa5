//! The lines that hold no cells: rules, titles, captions and headings.

use super::cells::{is_bar, is_gap, same_but_for_case, words};
use super::options::ReadOptions;
use super::symbols::{is_blank, letter};
use crate::read::input::line::Line;
use crate::read::text::heading::{Section, heading};
use crate::read::text::margin::{is_space, trim};
use crate::read::text::scalar;
use crate::sudoku::{CLASSIC_AREA, MAX_SIZE, MIN_SIZE};

/// The word before the number in `Row 1: 5 3 . …`.
pub(super) const ROW_WORDS: [&str; 2] = ["row", "строка"];
/// The digits of a date, which is the longest number that stands above a board.
const LONGEST_CAPTION: usize = "20241231".len();

/// The lines that a format is told from: enough for a few of the largest grids.
pub(super) fn head(text: &str) -> &str {
    let mut counted = 0;
    let lines = text.split_inclusive('\n').take_while(|text| {
        counted += usize::from(!text.starts_with(['#', '\r', '\n']));
        counted <= 4 * MAX_SIZE
    });
    &text[..lines.map(str::len).sum()]
}

pub(super) fn is_xml(text: &str) -> bool {
    let is_tag =
        |line: &str| ["<?xml", "<opensudoku", "<game "].iter().any(|tag| line.starts_with(tag));
    head(text).lines().any(|line| is_tag(line.trim_start()))
}

/// Whether `line` is blank, a comment, a fence, a rule, or the empty row of a spreadsheet.
pub(super) fn is_filler(line: Line<'_>) -> bool {
    if line.text.starts_with(|c: char| c.is_ascii_digit()) || line.text.starts_with("..") {
        return false;
    }
    // A blank board may be written as a rule is.
    let is_blank_board =
        |mark| line.text.matches(mark).count() + usize::from(mark == ',') == CLASSIC_AREA;
    line.is_comment()
        || line.is_fence()
        || (rule(line.text).is_some() && !['-', '_', '*', ','].into_iter().any(is_blank_board))
}

/// What stands beside a heading such as `Output:`. `# expected` is a comment, but `## Output` is
/// Markdown.
pub(super) fn answer(line: Line<'_>) -> Option<&str> {
    if line.text.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
        return None;
    }
    let (section, beside) = heading(line.text)?;
    (section == Section::Output && (!line.is_comment() || line.text.starts_with("##")))
        .then_some(beside)
}

/// The weight of `text` as a horizontal rule, if it is one. A spreadsheet's empty row weighs 1.
pub(super) fn rule(text: &str) -> Option<u8> {
    let is_heavy = |c: char| matches!(c, '=' | '═' | '━');
    let is_stroke = |c: char| matches!(c, '=' | '+' | '~' | '\u{2500}'..='\u{257f}') && !is_bar(c);
    let is_dash = |c: char| matches!(c, '-' | '–' | '—' | '_' | '*');
    let is_joint = |c: char| is_space(c) || is_bar(c) || matches!(c, ':' | ',' | ';' | '"');
    let is_corner = |c: char| matches!(c, '.' | '\'' | '/' | '\\' | 'o');
    let has_strokes = text.contains(is_stroke) || text.contains("---");
    let is_part = |c| is_stroke(c) || is_dash(c) || is_joint(c) || (has_strokes && is_corner(c));
    let weight = 1 + u8::from(!text.chars().all(is_joint)) + u8::from(text.contains(is_heavy));
    text.chars().all(is_part).then_some(weight)
}

/// Whether `text` has a word of some language in it, and is not cells that happen to be letters.
pub(super) fn is_prose(text: &str, options: &ReadOptions) -> bool {
    let is_cells = |run: &str| {
        let is_cell = |cell: &str| is_blank(cell) || options.is_symbol(cell);
        is_cell(run)
            || run.split_inclusive(|_| true).all(is_cell)
            || ROW_WORDS.iter().any(|word| same_but_for_case(word, run))
    };
    // Two dots in a row are blanks, and short runs beside them are symbols that we were not told.
    let shortest = if text.contains("..") { MIN_SIZE } else { 2 };
    let is_word = |run: &str| run.chars().nth(shortest - 1).is_some() && !is_cells(run);
    let is_mostly_cells = || {
        let cells = text.matches(|c: char| c.is_ascii_digit() || c == '.').count();
        cells > 2 * LONGEST_CAPTION && cells > 3 * text.matches(char::is_alphabetic).count()
    };
    let is_code = || text.contains(['=']) && text.contains(['[', ']']);
    text.split(|c: char| !c.is_alphabetic()).any(is_word)
        && !is_lettered(text)
        && !is_code()
        && !is_mostly_cells()
        && !is_missing(text)
}

/// Whether `text` is even groups of characters, perhaps after a label, whose letters are nearly all
/// early enough in the alphabet to be symbols in a row of that length.
fn is_lettered(text: &str) -> bool {
    let mut lengths: Vec<usize> = words(text).map(|word| word.text.chars().count()).collect();
    let cells: usize = lengths.iter().sum();
    if lengths.len() > 1 && lengths[0] <= 2 {
        lengths.remove(0);
    }
    let letters = || text.split_inclusive(|_| true).filter(|c| c.starts_with(char::is_alphabetic));
    let early = letters().filter(|c| is_blank(c) || letter(c).is_some_and(|rank| rank <= cells));
    let is_capitalised = text.trim_start().starts_with(char::is_uppercase)
        && letters().skip(1).all(|c| c.starts_with(char::is_lowercase) && !is_blank(c));
    cells >= MIN_SIZE
        && !is_capitalised
        && lengths.windows(2).all(|pair| pair[0] == pair[1])
        && 4 * early.count() >= 3 * letters().count()
}

/// Whether `text` is what programs write in the place of a value that they lack.
fn is_missing(text: &str) -> bool {
    let word = text.trim_matches(|c: char| is_gap(c) && c != '/');
    scalar::starts_with_error(text.trim_start())
        || scalar::is_null(word)
        || ["N/A", "error"].contains(&word)
}

/// How many cells `text` could be, if it is a count, a size, a serial number or a date.
pub(super) fn caption(text: &str) -> Option<usize> {
    // A number among tabs is a clue among a spreadsheet's empty cells.
    let text = Some(text).filter(|text| text.matches('\t').nth(2).is_none()).map(trim)?;
    let text = text.trim_start_matches(['№', 'Q', ' ']).trim_end_matches([')', ':']);
    let parts: Vec<&str> = text.split([' ', '-', '/', '.', 'x', '×']).take(MIN_SIZE).collect();
    let is_number = |part: &&str| !part.is_empty() && part.bytes().all(|it| it.is_ascii_digit());
    match parts[..] {
        _ if !parts.iter().all(is_number) => None,
        [number] => Some(number.len()).filter(|&digits| digits <= LONGEST_CAPTION),
        [rows, cols] => (rows == cols || text.len() < MIN_SIZE).then_some(0),
        [_, month, _] => (month.len() == 2 && text.len() == "2024-12-31".len()).then_some(0),
        _ => None,
    }
}
