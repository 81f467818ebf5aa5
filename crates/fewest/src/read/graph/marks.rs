//! The decimal marks in a file's weights. `1,200` and `1.200` may each mean 1.2 or 1200.

use crate::Error;
use crate::setting::{Setting, phrase};

const POINT: u8 = 1;
const COMMA: u8 = 2;
/// Those that could also set off thousands, unlike the ones in `0.125` and `1,5`.
const DOUBTFUL_POINT: u8 = 4;
const DOUBTFUL_COMMA: u8 = 8;

/// The bit for the mark in `weight`, if it has one.
#[inline]
pub(super) fn of(weight: &str) -> u8 {
    let Some(at) = weight.bytes().position(|byte| byte == b'.' || byte == b',') else { return 0 };
    let could_group = (1..=3).contains(&at) && weight.len() == at + 4 && !weight.starts_with('0');
    let [point, comma] =
        if could_group { [DOUBTFUL_POINT, DOUBTFUL_COMMA] } else { [POINT, COMMA] };
    if weight.as_bytes()[at] == b'.' { point } else { comma }
}

/// All the `marks` were read as decimal ones. Refuses that where it may be wrong.
pub(super) fn check(marks: u8, is_format_named: bool) -> Result<(), Error> {
    let (has, help) = (|bits| marks & bits != 0, "write weights without thousands separators");
    if has(DOUBTFUL_COMMA) && has(POINT | DOUBTFUL_POINT) || has(DOUBTFUL_POINT) && has(COMMA) {
        let message = "the weights have both points and commas, so one may set off thousands";
        return Err(Error::new(message).with_help(help));
    }
    if has(DOUBTFUL_COMMA) && !has(COMMA) && !is_format_named {
        let help = phrase![help, ", or for 1.2 name the ", Setting::named("input-format")];
        return Err(Error::new("a weight like 1,200 may mean 1.2 or 1200").advising(help));
    }
    Ok(())
}
