//! How paths through a maze are written: cells, or directions as words, letters or arrows.

use super::counts::Counts;
use super::{Place, Reading};
use crate::error::quote;
use crate::maze::{Maze, Moves};
use crate::verify::claims::{Notation, Step, Steps};
use crate::verify::lexer;
use crate::verify::referee::Referee;

const UP: Place = (-1, 0);
const DOWN: Place = (1, 0);
const LEFT: Place = (0, -1);
const RIGHT: Place = (0, 1);

const WORDS: [(Place, &[&str]); 4] = [
    (UP, &["up", "north", "вверх", "наверх"]),
    (DOWN, &["down", "south", "вниз"]),
    (LEFT, &["left", "west", "влево", "налево"]),
    (RIGHT, &["right", "east", "вправо", "направо"]),
];
/// Moves that depend on which way one faces, which no maze says.
const RELATIVE: [&str; 6] = ["back", "forward", "назад", "обратно", "вперёд", "вперед"];
const GLYPHS: [(Place, &str); 8] = [
    (UP, "↑⬆^"),
    (DOWN, "↓⬇vV"),
    (LEFT, "←⬅<"),
    (RIGHT, "→➡>"),
    ((-1, -1), "↖"),
    ((-1, 1), "↗"),
    ((1, -1), "↙"),
    ((1, 1), "↘"),
];

impl Notation for Reading<'_> {
    type State = Place;
    type Move = Place;

    fn read_steps(&self, text: &str, steps: &mut Steps<Self>) -> usize {
        if self.marks_ends && matches!(lexer::word(text), "S" | "E") {
            return 1;
        }
        let on_its_line = || self.has_cell_lines.then(|| cell_line(text)).flatten();
        if let Some((cell, length)) = cell(text).or_else(on_its_line) {
            steps.push(Step::To(cell));
            return length;
        }
        if let Some(word) =
            relative_move(text).filter(|_| matches!(steps.last(), Some(Step::By(_))))
        {
            steps.push(Step::Unknown(quote(word)));
            return word.len();
        }
        if let Some((legs, length)) = self.counted(text) {
            return if self.push_legs(&legs, steps) { length } else { 0 };
        }
        let (moves, length) = self.moves(text).or_else(|| self.glyphs(text)).unwrap_or_default();
        steps.extend(moves.into_iter().map(Step::By));
        length
    }

    fn measure(&self) -> Option<&'static str> {
        self.maze.wants_fewest_breaks().then_some("breaks")
    }

    fn is_decimal(&self, whole: &str, fraction: &str) -> bool {
        let is_end = |place| self.is_goal(place) || self.starts().any(|start| start == place);
        self.maze.rules().moves() == Moves::Octile
            && fraction.len() > 1
            && !whole.parse().ok().zip(fraction.parse().ok()).is_some_and(is_end)
    }
}

impl<'a> Reading<'a> {
    /// How `answer` is to be read, going by all of it.
    pub(super) fn new(maze: &'a Maze, answer: &str) -> Self {
        let reading = Self {
            maze,
            arrows_are_moves: arrows_are_moves(answer),
            marks_ends: marks_ends(answer),
            has_cell_lines: answer.lines().filter_map(cell_line).nth(1).is_some(),
            counts: None,
        };
        Self { counts: Counts::in_answer(answer, &reading), ..reading }
    }

    /// The moves that `text` starts with, as letters or a word, and their length in bytes.
    pub(super) fn moves(&self, text: &str) -> Option<(Vec<Place>, usize)> {
        self.letters(lexer::word(text)).or_else(|| words(text))
    }

    /// `RRD` or `EES`. Where diagonals are allowed, a pair such as `DR` on its own is one.
    pub(super) fn letters(&self, word: &str) -> Option<(Vec<Place>, usize)> {
        let in_alphabet = |alphabet: &str| -> Option<Vec<Place>> {
            word.chars()
                .map(|c| {
                    alphabet.find(c.to_ascii_uppercase()).map(|side| [UP, DOWN, LEFT, RIGHT][side])
                })
                .collect()
        };
        // In lower case, "we see news" is not a path.
        let may_be_compass = word.len() == 1 || !word.contains(char::is_lowercase);
        let moves =
            in_alphabet("UDLR").or_else(|| in_alphabet("NSWE").filter(|_| may_be_compass))?;
        let slanted = match moves[..] {
            [] => return None,
            [first, second] if self.maze.rules().moves() != Moves::Four => diagonal(first, second),
            _ => None,
        };
        Some((slanted.map_or(moves, |slanted| vec![slanted]), word.len()))
    }

    /// `→→↓` or `>>v`.
    fn glyphs(&self, text: &str) -> Option<(Vec<Place>, usize)> {
        let end = text.find(|c| glyph(c).is_none()).unwrap_or(text.len());
        // `very` and `<b>` start with arrows too.
        let is_word = end <= "→".len() && text[end..].starts_with(char::is_alphanumeric);
        (self.arrows_are_moves && end > 0 && !is_word)
            .then(|| (text[..end].chars().filter_map(glyph).collect(), end))
    }
}

/// Whether `S` and `E` are the maze's marks, as in `S -> down -> E`, and not south and east.
fn marks_ends(answer: &str) -> bool {
    let mut names = answer.split(|c: char| !c.is_alphabetic());
    answer.contains(['S', 'E']) && names.any(|name| name.len() > 1 && words(name).is_some())
}

/// Arrows are moves unless they join cells or other moves, or enclose them as in `<down>`.
fn arrows_are_moves(answer: &str) -> bool {
    let is_joined = |rest: &str| {
        let rest = rest.trim_start_matches([' ', '(', '[', '"', '\'', '|']);
        let uncounted = rest.trim_start_matches(|c: char| c.is_ascii_digit()).trim_start();
        let letters = lexer::word(uncounted).trim_end_matches(|c: char| c.is_ascii_digit());
        let is_letters = !letters.is_empty() && letters.chars().all(|c| "UDLRNSWEudlr".contains(c));
        cell(rest).is_some() || words(uncounted).is_some() || is_letters
    };
    let mut after_arrows =
        answer.match_indices(['→', '>', '<']).filter(|(at, _)| !answer[..*at].ends_with("answer"));
    !after_arrows.any(|(at, arrow)| is_joined(&answer[at + arrow.len()..]))
}

fn glyph(c: char) -> Option<Place> {
    GLYPHS.iter().find(|(_, glyphs)| glyphs.contains(c)).map(|&(direction, _)| direction)
}

/// `2,3`, or `(2, 3)` and `[2 3]` in any brackets.
pub(super) fn cell(text: &str) -> Option<(Place, usize)> {
    fn number(text: &str) -> Option<(i64, &str)> {
        let digits = lexer::word(text);
        Some((digits.parse::<i32>().ok()?.into(), &text[digits.len()..]))
    }
    let inside = text.strip_prefix(['(', '[']).map(str::trim_start);
    let (row, rest) = number(inside.unwrap_or(text))?;
    let (col, rest) = number(
        rest.trim_start()
            .strip_prefix(|c| c == ',' || (c == ';' && inside.is_some()))
            .or(inside.map(|_| rest))?
            .trim_start(),
    )?;
    let rest = if inside.is_some() { rest.trim_start().strip_prefix([')', ']'])? } else { rest };
    Some(((row, col), text.len() - rest.len()))
}

/// `2 3` with nothing after it on its line, as contests print a cell.
fn cell_line(text: &str) -> Option<(Place, usize)> {
    let row = lexer::word(text);
    let number = |digits: &str| digits.parse::<i32>().ok().map(i64::from);
    let rest = text[row.len()..].trim_start_matches([' ', '\t']);
    let col = lexer::word(rest);
    let (place, rest) = ((number(row)?, number(col)?), &rest[col.len()..]);
    let ends_line = matches!(rest.trim_start_matches(' ').chars().next(), None | Some('\r' | '\n'));
    ends_line.then_some((place, text.len() - rest.len()))
}

/// The `back` that `text` starts with, unless a sentence goes on after it.
fn relative_move(text: &str) -> Option<&str> {
    let word = lexer::word(text);
    let next = text[word.len()..].strip_prefix(' ').map_or("", lexer::word);
    (RELATIVE.contains(&word) && (next.is_empty() || words(next).is_some())).then_some(word)
}

/// `down`, or a diagonal as `down-right`, `down_right` or `southeast`.
fn words(text: &str) -> Option<(Vec<Place>, usize)> {
    const LONGEST: usize = 32;
    let is_part = |(at, c): (usize, char)| {
        c.is_alphabetic()
            || c == '_'
            || (c == '-' && text[at + 1..].starts_with(char::is_alphabetic))
    };
    let length = text
        .char_indices()
        .take(LONGEST)
        .find(|&place| !is_part(place))
        .map_or(text.len(), |(at, _)| at);
    if length == 0 || length > 2 * LONGEST {
        return None;
    }
    let lower = text[..length].to_lowercase();
    let (mut rest, mut moves) = (lower.as_str(), Vec::new());
    while !rest.is_empty() {
        let side = |&(side, names): &(Place, &[&str])| {
            Some((side, names.iter().find_map(|name| rest.strip_prefix(name))?))
        };
        let (side, after) = WORDS.iter().find_map(side)?;
        moves.push(side);
        rest = after.trim_start_matches(['-', '_']);
    }
    let slanted = if let [first, second] = moves[..] { diagonal(first, second) } else { None };
    Some((slanted.map_or(moves, |slanted| vec![slanted]), length))
}

fn diagonal(first: Place, second: Place) -> Option<Place> {
    Some((first.0 + second.0, first.1 + second.1)).filter(|&(down, right)| down != 0 && right != 0)
}
