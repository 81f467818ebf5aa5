//! How paths through a maze are written: cells, or directions as words, letters or arrows.

use crate::grade::claim::Step;
use crate::grade::{markup, words};
use crate::maze::{Cell, Maze, Moves};
use crate::read::text::cursor::Cursor;

/// A row and a column that may lie off the grid, or a move.
pub(super) type Place = (i64, i64);
type Steps = Vec<Step<Place, Place>>;

const SIDES: [Place; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
/// Each in the order of [`SIDES`].
const ALPHABETS: [[char; 4]; 3] =
    [['U', 'D', 'L', 'R'], ['N', 'S', 'W', 'E'], ['В', 'Н', 'Л', 'П']];
const NAMES: [[&str; 4]; 5] = [
    ["up", "down", "left", "right"],
    ["north", "south", "west", "east"],
    ["вверх", "вниз", "влево", "вправо"],
    ["наверх", "книзу", "налево", "направо"],
    ["север", "юг", "запад", "восток"],
];
const GLYPHS: [(Place, &str, &str); 8] = [
    ((-1, 0), "↑⬆^", "uparrow"),
    ((1, 0), "↓⬇v", "downarrow"),
    ((0, -1), "←⬅<", "leftarrow"),
    ((0, 1), "→➡>", "rightarrow"),
    ((-1, -1), "↖", "nwarrow"),
    ((-1, 1), "↗", "nearrow"),
    ((1, -1), "↙", "swarrow"),
    ((1, 1), "↘", "searrow"),
];
/// The numbers from one up, each with its other forms.
const COUNTS: [&str; 10] = [
    "one once один одну",
    "two twice два две дважды",
    "three thrice три трижды",
    "four четыре",
    "five пять",
    "six шесть",
    "seven семь",
    "eight восемь",
    "nine девять",
    "ten десять",
];

/// What the steps so far show.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::grade) struct Style {
    /// Whether they are arrows. Between any others, `→` joins two steps.
    has_glyphs: bool,
    /// Whether a count stands before its move, as in `2 down 3 right`.
    counts_first: bool,
    /// Whether the path opened with the maze's mark `S`, so that `E` closes it.
    has_marks: bool,
    /// The moves that counts have added.
    counted: u64,
}

#[inline]
pub(super) fn step(
    cursor: &mut Cursor<'_>,
    maze: &Maze,
    style: &mut Style,
    steps: &mut Steps,
) -> Option<()> {
    if let Some(cell) = cursor.attempt(cell) {
        steps.push(Step::To(cell));
        return Some(());
    }
    if cursor.attempt(|cursor| end_mark(cursor, style, steps.is_empty())).is_some() {
        style.has_marks = true;
        let place = |cell: &Cell| (cell.row.into(), cell.col.into());
        // Among cells a mark is one more, unless it only labels the cell beside it.
        let away = |cell: &&Cell, (row, col): Place| {
            (row - i64::from(cell.row)).abs() + (col - i64::from(cell.col)).abs()
        };
        let nearest = |cells: &[Cell], to| {
            cells.iter().min_by_key(|it| away(it, to)).map(place).filter(|&it| it != to)
        };
        let end = match steps.last() {
            None => next_cell(*cursor)
                .map_or(maze.starts().first().map(place), |next| nearest(maze.starts(), next)),
            Some(&Step::To(last)) => nearest(maze.goals(), last),
            _ => None,
        };
        steps.extend(end.map(Step::To));
        return Some(());
    }
    let before = cursor.attempt(count_before);
    let glyph = (style.has_glyphs || steps.is_empty()).then(|| cursor.attempt(glyph)).flatten();
    let mut moves = glyph.map(|glyph| vec![glyph]).or_else(|| directions(cursor, maze))?;
    let after =
        (before.is_none() && !style.counts_first).then(|| cursor.attempt(count_after)).flatten();
    // A count goes with the letter that it touches. Past the edge of the grid it adds nothing.
    let longest = u64::from(maze.grid().rows().max(maze.grid().cols()));
    let (at, count) = before
        .map(|count| (0, count))
        .or(after.map(|count| (moves.len() - 1, count)))
        .unwrap_or((0, 1));
    let more = count.min(longest) - 1;
    (style.counted + more <= 4 * maze.grid().area().max(1 << 10) as u64).then_some(())?;
    moves.splice(at..at, std::iter::repeat_n(moves[at], more as usize));
    steps.extend(moves.into_iter().map(Step::By));
    *style = Style {
        has_glyphs: glyph.is_some(),
        counts_first: style.counts_first || before.is_some(),
        counted: style.counted + more,
        ..*style
    };
    Some(())
}

/// `2,3`; `(2, 3)` or `[2 3]`; or `2 3` alone on a line, as contests print it.
#[inline]
fn cell(cursor: &mut Cursor<'_>) -> Option<Place> {
    fn number(cursor: &mut Cursor<'_>) -> Option<i64> {
        let sign = if cursor.eat("-") { -1 } else { 1 };
        Some(sign * i64::from(cursor.take_while(|c| c.is_ascii_digit()).parse::<i32>().ok()?))
    }
    let opens_line = cursor.behind().is_empty() || cursor.behind().ends_with('\n');
    let is_enclosed = cursor.eat("[") || cursor.eat("(");
    let row = number(cursor.skip_space())?;
    let has_comma = cursor.eat_spaced(",") || (is_enclosed && cursor.eat_spaced(";"));
    (has_comma || cursor.peek() == Some(' ')).then_some(())?;
    let col = number(cursor.skip_space())?;
    let is_whole = match is_enclosed {
        true => cursor.eat_spaced("]") || cursor.eat_spaced(")") || cursor.eat("\\right)"),
        false if has_comma => !cursor.rest().starts_with(char::is_alphanumeric),
        false => opens_line && cursor.skip_space().is_at_line_end(),
    };
    is_whole.then_some((row, col))
}

/// The `S` and the `E` of `S -> down -> right -> E`, which are no moves to the south and the east.
fn end_mark(cursor: &mut Cursor<'_>, style: &Style, is_first: bool) -> Option<()> {
    cursor.eat(if is_first { "S" } else { "E" }).then_some(())?;
    if !is_first {
        return (style.has_marks && words::is_end(*cursor)).then_some(());
    }
    let mut next = *cursor;
    let is_parted = !next.take_while(|c| !c.is_alphanumeric()).is_empty();
    (is_parted && (next_cell(*cursor).is_some() || named(&mut next).is_some())).then_some(())
}

/// The cell after an arrow or other signs.
fn next_cell(mut cursor: Cursor<'_>) -> Option<Place> {
    cursor.take_while(|c| !c.is_alphanumeric() && !matches!(c, '(' | '['));
    cell(&mut cursor)
}

fn glyph(cursor: &mut Cursor<'_>) -> Option<Place> {
    if let Some(name) = cursor.attempt(markup::command) {
        return GLYPHS.iter().find(|(.., command)| *command == name).map(|&(side, ..)| side);
    }
    let next = cursor.peek()?;
    let &(side, ..) = GLYPHS.iter().find(|(_, glyphs, _)| glyphs.contains(next))?;
    cursor.take(next.len_utf8());
    // `very` and `<b>` start with arrows too.
    (!cursor.rest().starts_with(|c: char| c.is_alphabetic() && c != 'v' && c != 'x'))
        .then_some(side)
}

/// `down-right`, `RRD` or `ПН`. Where diagonals are allowed, two letters such as `DR` are one.
fn directions(cursor: &mut Cursor<'_>, maze: &Maze) -> Option<Vec<Place>> {
    if let Some(named) = cursor.attempt(named) {
        return Some(vec![named]);
    }
    let word = cursor.take_while(|c| c.is_alphabetic() && c != 'x');
    let in_alphabet = |alphabet: &[char; 4]| -> Option<Vec<Place>> {
        let side = |c: char| {
            Some(SIDES[alphabet.iter().position(|&letter| c.to_uppercase().eq([letter]))?])
        };
        word.chars().map(side).collect()
    };
    // In lower case, "we see news" is not a path.
    let may_be_compass = word.len() == 1 || !word.contains(char::is_lowercase);
    let alphabets = ALPHABETS.iter().filter(|alphabet| may_be_compass || alphabet[0] != 'N');
    let moves = alphabets.filter_map(in_alphabet).find(|moves| !moves.is_empty())?;
    Some(match moves[..] {
        [first, second] if maze.rules().moves() != Moves::Four => {
            diagonal(first, second).map_or(moves, |it| vec![it])
        }
        _ => moves,
    })
}

/// `down`, or a diagonal as `down-right`, `down_right` or `southeast`.
fn named(cursor: &mut Cursor<'_>) -> Option<Place> {
    fn side(cursor: &mut Cursor<'_>) -> Option<Place> {
        let rest = cursor.rest();
        let is_next = |name: &str| {
            rest.get(..name.len()).is_some_and(|it| {
                it.eq_ignore_ascii_case(name) || (!it.is_ascii() && it.to_lowercase() == name)
            })
        };
        let (name, side) = NAMES
            .iter()
            .flat_map(|names| names.iter().zip(SIDES))
            .find(|(name, _)| is_next(name))?;
        cursor.take(name.len());
        Some(side)
    }
    let first = side(cursor)?;
    let slanted = cursor.attempt(|cursor| {
        let _ = cursor.eat("-") || cursor.eat("_");
        diagonal(first, side(cursor)?)
    });
    (!cursor.rest().starts_with(char::is_alphabetic)).then_some(slanted.unwrap_or(first))
}

fn diagonal(first: Place, second: Place) -> Option<Place> {
    Some((first.0 + second.0, first.1 + second.1)).filter(|&(down, right)| down != 0 && right != 0)
}

fn count(cursor: &mut Cursor<'_>) -> Option<u64> {
    let digits = cursor.take_while(|c| c.is_ascii_digit());
    if digits.is_empty() {
        return COUNTS
            .iter()
            .position(|names| words::any_of(cursor, names))
            .map(|index| index as u64 + 1);
    }
    digits.parse().ok().filter(|&count| count > 0)
}

fn times(cursor: &mut Cursor<'_>) -> bool {
    ["x", "×", "\\times", "*"]
        .iter()
        .any(|sign| !cursor.rest().starts_with("**") && cursor.eat_spaced(sign))
}

/// `2`, `2x` or `two steps to the`, with the space after it.
fn count_before(cursor: &mut Cursor<'_>) -> Option<u64> {
    let count = count(cursor)?;
    let _ = times(cursor) || words::unit(cursor, false);
    while words::any_of(cursor, "to the на") {}
    cursor.skip_space();
    Some(count)
}

/// `2`, `×2` or `by two cells`, unless the number opens a cell or touches the next move.
fn count_after(cursor: &mut Cursor<'_>) -> Option<u64> {
    let is_spaced = cursor.peek() == Some(' ');
    let is_signed = times(cursor) || words::any_of(cursor, "by for на");
    cell(&mut { *cursor.skip_space() }).is_none().then_some(())?;
    let count = count(cursor)?;
    let opens_next = is_spaced && !is_signed && cursor.rest().starts_with(char::is_alphabetic);
    words::unit(cursor, false);
    (!opens_next).then_some(count)
}
