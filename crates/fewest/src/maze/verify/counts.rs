//! Moves with a count: `R2 D3`, `2R3D`, `R×2`, `down 2, right 3`, `two steps down`.
//!
//! A number that only stands near a move may be something else, such as the length of the path, so
//! the whole answer decides on which side of their moves such counts stand, if it has any.

use std::iter;

use super::{Place, Reading, notation};
use crate::verify::claims::{Step, Steps};
use crate::verify::lexer;

/// The steps that counts may make in any maze. A larger one allows a step for each cell.
const MOST_STEPS: usize = 1 << 20;
/// Stems of the words that may stand between a move and its count, or after the count.
const UNITS: [&str; 12] = [
    "step", "move", "cell", "square", "space", "tile", "unit", "time", "room", "шаг", "клет", "раз",
];

/// The words for each count, from one on.
const NUMERALS: [&str; 10] = [
    "one,once,один,одну",
    "two,twice,два,две,дважды",
    "three,thrice,три,трижды",
    "four,четыре",
    "five,пять",
    "six,шесть",
    "seven,семь",
    "eight,восемь",
    "nine,девять",
    "ten,десять",
];
/// Words that only a count of one move has, and never the length of a path.
const REPEATS: [&str; 5] = ["twice", "thrice", "times", "жды", "раз"];
const TIMES: [char; 3] = ['x', '×', '*'];

/// A move, and how many times it is made.
type Leg = (Place, usize);

/// On which side of its move a count stands, where a space parts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Counts {
    Before,
    After,
}

impl Counts {
    /// The side on which most of the moves in `answer` have a number.
    pub(super) fn in_answer(answer: &str, reading: &Reading<'_>) -> Option<Self> {
        // Programs answer in bulk, in JSON, where no space touches a word.
        let touches_word = |space: usize| {
            answer[..space].ends_with(char::is_alphabetic)
                || answer[space + 1..].starts_with(char::is_alphabetic)
        };
        if !memchr::memchr_iter(b' ', answer.as_bytes()).any(touches_word) {
            return None;
        }
        // Each count comes with the number of moves that start before it.
        let (mut moves, mut before, mut after) = (0, Vec::new(), Vec::new());
        let mut repeats = false;
        for text in from_each_word(answer) {
            moves += reading.moves(text).map_or(0, |(moves, _)| moves.len());
            let found = [reading.count_and_move(text), reading.move_and_count(text)];
            for (counts, found) in [&mut before, &mut after].into_iter().zip(found) {
                let Some(((_, count), length)) = found else { continue };
                counts.push((count, moves));
                repeats |= REPEATS.iter().any(|word| text[..length].contains(word));
            }
        }
        let (side, counts, edge) = if before.len() > after.len() {
            (Self::Before, before, 0)
        } else {
            (Self::After, after, moves)
        };
        // In `D R R 3` the number is the length, but in `down, right 2` it is a count.
        let is_length =
            counts == [(moves, edge)] && (moves > 2 || !answer.contains(',')) && !repeats;
        let is_numbered = answer.starts_with("1. ") && !answer.contains('\n');
        (!counts.is_empty() && !is_length && !is_numbered).then_some(side)
    }
}

impl Reading<'_> {
    /// The counted moves that `text` starts with, and their length in bytes.
    pub(super) fn counted(&self, text: &str) -> Option<(Vec<Leg>, usize)> {
        let spaced = self.counts.and_then(|side| match side {
            Counts::Before => self.count_and_move(text),
            Counts::After => self.move_and_count(text),
        });
        let single = spaced.or_else(|| self.multiplied(text));
        single.map(|(leg, length)| (vec![leg], length)).or_else(|| self.packed(text))
    }

    /// Adds a step for each move of `legs`. False if they are more than any path needs.
    pub(super) fn push_legs(&self, legs: &[Leg], steps: &mut Steps<Self>) -> bool {
        let grid = self.maze.grid();
        // A leg that is as long as the grid leaves it, and what comes after does not matter.
        let longest = grid.rows().max(grid.cols()) as usize;
        let legs = legs.iter().map(|&(way, count)| (way, count.min(longest)));
        let total = steps.len() + legs.clone().map(|(_, count)| count).sum::<usize>();
        let fits = total <= MOST_STEPS.max(grid.area());
        if fits {
            steps.extend(legs.flat_map(|(way, count)| iter::repeat_n(Step::By(way), count)));
        }
        fits
    }

    /// `R2D3` or `2R3D`. Letters without a count may stand among them, as in `R2DL`.
    fn packed(&self, text: &str) -> Option<(Vec<Leg>, usize)> {
        let word = lexer::word(text);
        let is_digit = |c: char| c.is_ascii_digit();
        if !word.contains(is_digit) || !word.is_ascii() || self.is_prose(word, text) {
            return None;
        }
        let (mut legs, mut rest) = (Vec::new(), word);
        let leads = word.starts_with(is_digit);
        while !rest.is_empty() {
            let (before, letters) = split_digits(rest);
            let (letters, tail) = letters.split_at(letters.find(is_digit).unwrap_or(letters.len()));
            let (after, tail) = if leads { ("", tail) } else { split_digits(tail) };
            let (moves, _) = self.letters(letters)?;
            let (counted, digits) = if leads { (0, before) } else { (moves.len() - 1, after) };
            let count = if digits.is_empty() { 1 } else { digits.parse().ok()? };
            let count_of = |index| if index == counted { count } else { 1 };
            legs.extend(moves.into_iter().enumerate().map(|(index, way)| (way, count_of(index))));
            rest = tail;
        }
        Some((legs, word.len()))
    }

    /// `R×2`, `down*2` or `2xR`.
    fn multiplied(&self, text: &str) -> Option<(Leg, usize)> {
        let is_letter = |c: char| c.is_alphabetic() && c != 'x';
        let (digits, rest) = split_digits(text);
        let rest = if digits.is_empty() { rest } else { rest.strip_prefix(TIMES)? };
        let (name, rest) = rest.split_at(rest.find(|c| !is_letter(c)).unwrap_or(rest.len()));
        let (digits, rest) = if digits.is_empty() {
            split_digits(rest.strip_prefix(TIMES)?)
        } else {
            (digits, rest)
        };
        let (way, _) = self.one_move(name)?;
        Some(((way, digits.parse().ok()?), text.len() - rest.len()))
    }

    /// Whether `word`, which `text` starts with, is `3rd` or the `2D` of "a 2D maze".
    fn is_prose(&self, word: &str, text: &str) -> bool {
        let next = lexer::word(text[word.len()..].trim_start_matches(' '));
        let is_noun = || {
            next.len() > 2
                && next.chars().all(char::is_alphabetic)
                && !matches!(next, "then" | "and")
                && self.moves(next).is_none()
        };
        word.ends_with("3rd") || (matches!(word, "2D" | "3D" | "2d" | "3d") && is_noun())
    }

    /// `down 2`, `down by 2 steps` or `down x2`.
    fn move_and_count(&self, text: &str) -> Option<(Leg, usize)> {
        let (way, rest) = self.one_move(text)?;
        let rest = skip_words(rest, &["by", "for", "на"]).strip_prefix(' ')?;
        let rest = rest.trim_start_matches([' ', 'x', '×', '*']);
        let (count, rest) = count(rest).filter(|_| notation::cell(rest).is_none())?;
        Some(((way, count), text.len() - rest.len()))
    }

    /// `2 down`, `2 steps to the right` or `2x down`.
    fn count_and_move(&self, text: &str) -> Option<(Leg, usize)> {
        let (count, rest) = count(text)?;
        let rest = skip_words(rest.trim_start_matches(['x', '×']), &["to", "the"]);
        let (way, rest) = self.one_move(rest.strip_prefix(' ')?)?;
        Some(((way, count), text.len() - rest.len()))
    }

    fn one_move<'text>(&self, text: &'text str) -> Option<(Place, &'text str)> {
        let (moves, length) = self.moves(text)?;
        let is_mark = self.marks_ends && matches!(&text[..length], "S" | "E");
        (moves.len() == 1 && !is_mark).then(|| (moves[0], &text[length..]))
    }
}

/// The number that `text` starts with, in digits or as a word, and what follows it and its unit.
fn count(text: &str) -> Option<(usize, &str)> {
    let (word, (digits, rest)) = (lexer::word(text), split_digits(text));
    let (count, rest) = match digits {
        "" => (numeral(word)?, &text[word.len()..]),
        _ => (digits.parse().ok().filter(|_| word.trim_end_matches('x') == digits)?, rest),
    };
    let unit = rest.strip_prefix(' ').map_or("", lexer::word);
    let has_unit = UNITS.iter().any(|stem| unit.starts_with(stem));
    Some((count, if has_unit { &rest[1 + unit.len()..] } else { rest }))
}

fn numeral(word: &str) -> Option<usize> {
    let word = word.to_lowercase();
    NUMERALS.iter().position(|names| names.split(',').any(|name| name == word)).map(|at| at + 1)
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// `text` after any of `words`, each with a space before it.
fn skip_words<'text>(mut text: &'text str, words: &[&str]) -> &'text str {
    while let Some(word) = text.strip_prefix(' ').map(lexer::word).filter(|it| words.contains(it)) {
        text = &text[1 + word.len()..];
    }
    text
}

/// The rest of `text` from the start of each word and number.
fn from_each_word(text: &str) -> impl Iterator<Item = &str> {
    let opens_word = |&(at, c): &(usize, char)| {
        c.is_alphanumeric()
            && !text[..at].ends_with(|last: char| last.is_alphanumeric() || last == '-')
    };
    text.char_indices().filter(opens_word).map(|(at, _)| &text[at..])
}
