//! The characters that thin walls are drawn with.

use super::alphabet::{Alphabet, Role};
use super::sheet::Sheet;

/// The directions in which a character's lines leave its centre.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Arms {
    pub(super) left: bool,
    pub(super) right: bool,
    pub(super) up: bool,
    pub(super) down: bool,
}

impl Arms {
    pub(super) fn is_across(self) -> bool {
        self.left || self.right
    }

    pub(super) fn is_upright(self) -> bool {
        self.up || self.down
    }
}

/// The characters with each set of arms, which is written as the initials of its directions.
const STROKES: [(&str, &str); 15] = [
    ("lr", "-=─━═—–╌┄"),
    ("ud", "|│┃║¦╎┆"),
    ("rd", "┌┏╔╭╒╓┍┎"),
    ("ld", "┐┓╗╮╕╖┑┒"),
    ("ru", "└┗╚╰╘╙┕┖"),
    ("lu", "┘┛╝╯╛╜┙┚"),
    ("rud", "├┣╠╞╟┝┠"),
    ("lud", "┤┫╣╡╢┥┨"),
    ("lrd", "┬┳╦╤╥┯┰"),
    ("lru", "┴┻╩╧╨┷┸"),
    ("lrud", "┼╋╬╪╫┿╂"),
    ("l", "╴╸"),
    ("r", "╶╺"),
    ("u", "╵╹"),
    ("d", "╷╻"),
];

/// The arms of `c`, if it is a piece of line.
pub(super) fn arms(c: char) -> Option<Arms> {
    if c.is_ascii() && !matches!(c, '-' | '=' | '|') {
        return None;
    }
    let (ways, _) = STROKES.iter().find(|(_, characters)| characters.contains(c))?;
    let [left, right, up, down] = ['l', 'r', 'u', 'd'].map(|way| ways.contains(way));
    Some(Arms { left, right, up, down })
}

/// Whether `c` can stand where the corners of rooms meet, without saying which walls do.
pub(super) fn is_post(c: char) -> bool {
    matches!(c, '+' | 'o' | 'O' | '.' | ':' | '*' | '#' | '·' | '•' | '\'')
}

/// Whether `sheet` has both level and upright lines to which the options give no other meaning.
pub(super) fn has_lines(sheet: &Sheet, alphabet: &Alphabet) -> bool {
    let is_free = |c| alphabet.named(c).is_none_or(|role| role == Role::Wall);
    let has = |test: fn(char) -> bool| sheet.characters().any(|c| test(c) && is_free(c));
    !sheet.is_separated()
        && has(|c| arms(c).is_some_and(Arms::is_upright))
        && has(|c| c == '_' || arms(c).is_some_and(Arms::is_across))
}
