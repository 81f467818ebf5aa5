//! The characters that thin walls are drawn with.

use super::alphabet::Role;
use super::sheet::Sheet;

/// The directions in which a character's lines leave its centre, a bit for each.
pub(super) type Arms = u8;

pub(super) const LEFT: Arms = 1;
pub(super) const RIGHT: Arms = 2;
pub(super) const UP: Arms = 4;
pub(super) const DOWN: Arms = 8;
pub(super) const LEVEL: Arms = LEFT | RIGHT;
pub(super) const UPRIGHT: Arms = UP | DOWN;

/// The characters with each set of arms in turn, from none to all four.
const STROKES: &str = " ╴╸ ╶╺ -=─━═—–╌┄ ╵╹ ┘┛╝╯╛╜┙┚ └┗╚╰╘╙┕┖ ┴┻╩╧╨┷┸ \
                       ╷╻ ┐┓╗╮╕╖┑┒ ┌┏╔╭╒╓┍┎ ┬┳╦╤╥┯┰ |│┃║¦╎┆ ┤┫╣╡╢┥┨ ├┣╠╞╟┝┠ ┼╋╬╪╫┿╂";

pub(super) fn arms(c: char) -> Arms {
    if c.is_ascii() && !matches!(c, '-' | '=' | '|') {
        return 0;
    }
    STROKES.split(' ').position(|strokes| strokes.contains(c)).unwrap_or(0) as Arms
}

/// Whether `sheet` has both level and upright lines to which the options give no other meaning.
pub(super) fn has_lines(sheet: &Sheet<'_>) -> bool {
    let is_free = |&c: &char| sheet.alphabet.named(c).is_none_or(|role| role == Role::Wall);
    let strokes = sheet.characters().filter(|&c| c == '_' || arms(c) != 0).filter(is_free);
    let all = strokes.fold(0, |all, c| all | if c == '_' { LEVEL } else { arms(c) });
    !sheet.is_delimited() && all & LEVEL != 0 && all & UPRIGHT != 0
}
