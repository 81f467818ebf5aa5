//! The grammar of an answer to a Sudoku: the board's cells in any layout, or "unsolvable".

use super::extract::Claims;
use super::{markup, words};
use crate::read::text::cursor::Cursor;
use crate::read::text::margin::is_space;
use crate::read::text::scalar;
use crate::sudoku::Board;

const BLANKS: [&str; 7] = [".", "0", "_", "*", "?", "x", "-"];

/// What an answer says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    /// A value for each cell, or 0 for a blank.
    Filled(Vec<u8>),
    Unsolvable,
    /// The clues themselves clash.
    Invalid,
}

impl Claims for Board {
    type Claim = Claim;

    fn parse(&self, span: &str) -> Option<Claim> {
        if let Some(values) = bare_digits(self, span) {
            return Some(Claim::Filled(values));
        }
        let mut cursor = Cursor::new(span, 1);
        while markup::skip_all(&mut { cursor }).attempt(words::lead).is_some() {
            words::lead(markup::skip_all(&mut cursor));
        }
        let says = |phrase: fn(&mut Cursor<'_>) -> bool| {
            let mut cursor = cursor;
            markup::skip_all(&mut cursor).eat("\"");
            phrase(&mut cursor) && words::is_end(cursor)
        };
        if says(|cursor| words::any_of(cursor, "invalid некорректно")) {
            Some(Claim::Invalid)
        } else if says(|cursor| cursor.eat("-1") || words::impossible(cursor).is_some()) {
            Some(Claim::Unsolvable)
        } else {
            let (text, stars) = (cursor.rest().trim(), ['*', '_']);
            let in_italics = || values(self, text.strip_prefix(stars)?.strip_suffix(stars)?);
            values(self, text).or_else(in_italics).map(Claim::Filled)
        }
    }

    fn merge(&self, one: Claim, other: Claim) -> Option<Claim> {
        (one == other).then_some(one)
    }

    fn is_restated(&self, text: &str) -> bool {
        let is_same = |cells: &[u8]| cells == self.cells() && cells.contains(&0);
        values(self, text).is_some_and(|values| is_same(&values))
            || text.parse().is_ok_and(|read: Board| is_same(read.cells()))
    }
}

/// A classic board on one line, as a batch has it.
fn bare_digits(board: &Board, span: &str) -> Option<Vec<u8>> {
    let is_digit = |all: bool, byte: u8| all & (byte.wrapping_sub(b'0') <= board.size() as u8);
    let is_classic =
        span.len() == board.cells().len() && board.size() <= 9 && board.symbols().are_numbers();
    (is_classic && span.bytes().fold(true, is_digit))
        .then(|| span.bytes().map(|digit| digit - b'0').collect())
}

/// The values of the cells that all of `text` lists, perhaps after the puzzle's own.
fn values(board: &Board, text: &str) -> Option<Vec<u8>> {
    let (size, area) = (board.size(), board.cells().len());
    // `solve` says when there are other solutions.
    let text = text.trim_end().trim_end_matches(" multiple");
    let lines = text.split('\n').flat_map(|line| line.split("\\\\")).filter(|line| !is_rule(line));
    let mut rows = lines
        .map(|line| row(board, line))
        .filter(|row| row.as_ref().is_none_or(|row| !row.is_empty()))
        .collect::<Option<Vec<_>>>()?;
    let counts = |labels: &mut dyn Iterator<Item = u8>| labels.eq(1..=size as u8);
    if rows.len() == size + 1 && counts(&mut rows[0].iter().copied().filter(|&label| label != 0)) {
        rows.remove(0);
        if rows.iter().all(|row| row.len() == size + 1)
            && counts(&mut rows.iter().map(|row| row[0]))
        {
            rows.iter_mut().for_each(|row| _ = row.remove(0));
        }
    }
    let is_even =
        rows.len() == 1 || rows.iter().rev().skip(1).all(|row| row.len().is_multiple_of(size));
    let mut values = rows.concat();
    // A full stop ends the sentence, and not the board.
    let ends_sentence =
        values.len() % area == 1 && text.trim_end_matches(['*', '`', '$', '}']).ends_with('.');
    values.pop_if(|_| ends_sentence);
    if values.len() == 2 * area && values.starts_with(board.cells()) {
        values.drain(..area);
    }
    (is_even && values.len() == area).then_some(values)
}

fn is_rule(line: &str) -> bool {
    let is_stroke = |c: char| is_space(c) || "-=+|:*".contains(c) || ('─'..='╿').contains(&c);
    markup::is_fence(&format!("{line:.30}\n"))
        || (line.chars().all(is_stroke) && (line.contains("--") || !line.contains(['-', '*'])))
}

/// The values on one line. A row of a spreadsheet has empty fields for its blanks.
fn row(board: &Board, line: &str) -> Option<Vec<u8>> {
    let listed = cells(board, line)?;
    let as_fields = |separator| {
        let inside =
            if separator == '|' { line.trim().strip_prefix('|')?.strip_suffix('|')? } else { line };
        let field = |field| {
            cells(board, field)
                .filter(|cells| cells.len() <= 1)
                .map(|cells| cells.first().copied().unwrap_or(0))
        };
        inside
            .split(separator)
            .map(field)
            .collect::<Option<Vec<_>>>()
            .filter(|fields| fields.len() == board.size())
    };
    let is_short = listed.len() < board.size();
    Some(
        is_short
            .then(|| ['\t', ';', ',', '&', '|'].into_iter().find_map(as_fields))
            .flatten()
            .unwrap_or(listed),
    )
}

/// The values of the cells in `text`, which has nothing else but layout.
fn cells(board: &Board, text: &str) -> Option<Vec<u8>> {
    let symbols = board.symbols();
    let value = |token: &str| {
        let symbol =
            (1..=board.size() as u8).find(|&value| symbols.name(value).eq_ignore_ascii_case(token));
        let is_blank = || {
            BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(token))
                || token == "-1"
                || scalar::is_null(token)
        };
        symbol.or_else(|| is_blank().then_some(0))
    };
    let is_layout = |c: char| is_space(c) || ",;|/[]()\"'".contains(c) || ('─'..='╿').contains(&c);
    let (mut cursor, mut values) = (Cursor::new(text, 1), Vec::new());
    while !cursor.is_done() {
        let is_emphasis = cursor.rest().starts_with("**") && !cursor.rest().starts_with("***");
        let is_blank = cursor.rest().starts_with(['*', '_']) && !is_emphasis;
        if !cursor.take_while(is_layout).is_empty()
            || (!is_blank && cursor.attempt(markup::mark).is_some())
        {
            continue;
        }
        let start = cursor;
        cursor.take(cursor.peek()?.len_utf8());
        cursor.take_while(|c| c.is_alphanumeric() || ".?-".contains(c));
        let word = cursor.since(start);
        let each = word.char_indices().map(|(at, c)| value(&word[at..at + c.len_utf8()]));
        match value(word) {
            Some(value) => values.push(value),
            None if symbols.width() == 1 => values.extend(each.collect::<Option<Vec<_>>>()?),
            None => values.push(value(word.strip_suffix('.')?)?),
        }
    }
    Some(values)
}
