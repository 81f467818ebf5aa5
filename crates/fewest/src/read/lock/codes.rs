//! From written codes to a lock: what every form has in common.

use crate::Error;
use crate::error::quote;
use crate::lock::{Lock, Wheels};
use crate::read::text::literal::is_quote;
use crate::read::text::margin::is_space;
use crate::setting::{Setting, phrase};

/// LeetCode's number of wheels, which is what a shorter bare number most likely had.
pub(super) const USUAL_WHEELS: usize = 4;
const USUAL_SLOTS: usize = 10;

impl Lock {
    /// As [`Lock::parse`], from any start and on any wheels.
    ///
    /// `slots` is one number for all wheels, one for each, or empty for ten. The target's length
    /// gives the number of wheels.
    ///
    /// ```
    /// let lock = fewest::lock::Lock::parse_with(["b0"], "f3", Some("a0"), &[16, 6])?;
    /// assert_eq!(lock.wheels().states(), 96);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn parse_with(
        deadends: impl IntoIterator<Item = impl AsRef<str>>,
        target: &str,
        start: Option<&str>,
        slots: &[usize],
    ) -> Result<Self, Error> {
        let wheels = wheels_for(target, slots)?;
        let target = wheels.parse(target)?;
        let start = start.map(|start| wheels.parse(start)).transpose()?.unwrap_or_default();
        let deadends = deadends.into_iter().map(|code| wheels.parse(code.as_ref()));
        let deadends: Vec<_> = deadends.collect::<Result<_, _>>()?;
        Self::new(wheels, start, target, deadends)
    }
}

/// The wheels that `code` is written on.
pub(super) fn wheels_for(code: &str, slots: &[usize]) -> Result<Wheels, Error> {
    match *slots {
        [] if code.len() == USUAL_WHEELS && code.is_ascii() => Ok(Wheels::default()),
        [] => Wheels::uniform(code.chars().count(), USUAL_SLOTS),
        [slots] => Wheels::uniform(code.chars().count(), slots),
        _ => Wheels::new(slots),
    }
}

/// The codes of a list that is written in one cell or string, with any punctuation between them.
pub(super) fn split(list: &str) -> impl Iterator<Item = &str> + Clone {
    list.split(|c: char| is_space(c) || is_quote(c) || ",;|[](){}=".contains(c))
        .filter(|&code| !code.is_empty() && code != "-")
}

/// The numbers of slots in `list`.
pub(super) fn slots(list: &str) -> Result<Vec<usize>, Error> {
    let fault = |text| Error::new(format!("{} is not a number of slots", quote(text)));
    split(list).map(|text| without_point(text).parse().map_err(|_| fault(text))).collect()
}

/// The number of wheels, if a start or a list of slots shows it.
pub(super) fn known_wheels(start: Option<&str>, slots: &[usize]) -> Option<usize> {
    start.map(str::len).or((slots.len() > 1).then_some(slots.len()))
}

/// A target for a case that may do without: its start, or else zeros on all its wheels.
pub(super) fn stand_in(start: Option<&str>, slots: &[usize], deadend: Option<&str>) -> String {
    let wheels = known_wheels(None, slots).or(deadend.map(str::len)).unwrap_or(USUAL_WHEELS);
    start.map_or_else(|| "0".repeat(wheels), str::to_owned)
}

/// Refuses codes without quotes that a spreadsheet or a JSON writer may have taken for numbers.
///
/// That is a number shorter than another of `codes`, or than the `known` number of wheels. If
/// nothing shows that number, not even a leading zero, it is also one shorter than `expected`.
pub(super) fn check_zeros<'a>(
    codes: impl Iterator<Item = &'a str> + Clone,
    known: Option<usize>,
    expected: usize,
) -> Result<(), Error> {
    let is_number = |code: &&str| {
        code.bytes().all(|byte| byte.is_ascii_digit())
            && (code.len() == 1 || !code.starts_with('0'))
    };
    let codes = codes.map(without_point);
    let longest = codes.clone().map(str::len).chain(known).max().unwrap_or(0);
    let is_settled = known.is_some() || !codes.clone().all(|code| is_number(&code));
    let wheels = if is_settled { longest } else { longest.max(expected) };
    let Some(short) = codes.filter(is_number).find(|code| code.len() < wheels) else {
        return Ok(());
    };

    let (short, whole) = (quote(short), quote(&("0".repeat(wheels - short.len()) + short)));
    let mut help = phrase!["store the codes as text and put the zeros back"];
    if wheels > longest {
        let start = Setting::named("start").to("0".repeat(longest));
        help = phrase![help, "; if the lock really is that short, pass ", start];
    }
    let cause = "as a spreadsheet does to numbers";
    Err(Error::new(format!("{short} looks like {whole} with its leading zeros stripped, {cause}"))
        .advising(help))
}

/// `202` for the `202.0` that pandas writes in a column with an empty cell.
fn without_point(number: &str) -> &str {
    number.strip_suffix(".0").unwrap_or(number)
}
