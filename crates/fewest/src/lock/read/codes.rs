//! From written codes to a lock: what every form has in common.

use crate::Error;
use crate::error::quote;
use crate::lock::{Lock, Wheels};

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
    list.split(|c: char| c.is_whitespace() || ",;|[](){}\"'=".contains(c))
        .filter(|&code| !code.is_empty() && code != "-")
}

/// The numbers of slots in `list`.
pub(super) fn slots(list: &str) -> Result<Vec<usize>, Error> {
    let fault = |text| Error::new(format!("{} is not a number of slots", quote(text)));
    split(list)
        .map(|text| text.strip_suffix(".0").unwrap_or(text).parse().map_err(|_| fault(text)))
        .collect()
}

/// Refuses codes without quotes that a spreadsheet or a JSON writer may have taken for numbers.
///
/// That is a number shorter than another of `codes`. If nothing shows the number of wheels, neither
/// a leading zero nor a given start, it is also one shorter than `expected`.
pub(super) fn check_zeros<'a>(
    codes: impl Iterator<Item = &'a str> + Clone,
    start: Option<&'a str>,
    expected: usize,
) -> Result<(), Error> {
    let is_number = |code: &&str| {
        let whole = code.strip_suffix(".0").unwrap_or(code);
        whole.bytes().all(|byte| byte.is_ascii_digit())
            && (whole.len() == 1 || !whole.starts_with('0'))
    };
    let digits = |code: &str| code.strip_suffix(".0").unwrap_or(code).len();
    let longest = codes.clone().chain(start).map(digits).max().unwrap_or(0);
    let is_settled = start.is_some() || !codes.clone().all(|code| is_number(&code));
    let wheels = if is_settled { longest } else { longest.max(expected) };
    let Some(short) = codes.filter(is_number).find(|code| digits(code) < wheels) else {
        return Ok(());
    };

    let zeros = "0".repeat(wheels - digits(short));
    let error = Error::new(format!(
        "{} looks like {} with its leading zeros stripped, as a spreadsheet does to numbers",
        quote(short),
        quote(&(zeros + &short[..digits(short)])),
    ));
    let remedy = "store the codes as text and put the zeros back";
    Err(if wheels > longest {
        error.with_help(format!(
            "{remedy}; if the lock really is that short, pass --start {}",
            "0".repeat(longest)
        ))
    } else {
        error.with_help(remedy)
    })
}
