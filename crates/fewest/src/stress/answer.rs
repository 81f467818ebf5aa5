//! What a program returned, and what it should have.

use std::fmt;

use crate::input::printable;

/// What a program returned. As in C and Python, a test takes 1 for true and 0 for false.
///
/// ```
/// use fewest::stress::{Answer, Problem};
/// assert_eq!(Problem::Sudoku.case(0, 0).expected(), Answer::Truth(true));
/// assert_eq!(Answer::Number(-1).to_string(), "-1");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// A whole number.
    Number(i64),
    /// True or false.
    Truth(bool),
    /// A list, as JSON with no spaces.
    List(String),
    /// No value: the function ended without `return`, or the program printed nothing.
    Nothing,
    /// Any other value, as the program's language writes it, or all that a contest program printed.
    Other(String),
}

impl Answer {
    /// Whether the two are the same answer.
    pub(super) fn matches(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Number(number), Self::Truth(truth))
            | (Self::Truth(truth), Self::Number(number)) => *number == i64::from(*truth),
            _ => self == other,
        }
    }

    /// The length of a path, or -1 if there is none.
    pub(super) fn of_length(length: Option<usize>) -> Self {
        Self::Number(length.map_or(-1, |length| length as i64))
    }

    /// The rows of a list of lists.
    pub(super) fn rows(&self) -> Option<Vec<Vec<serde_json::Value>>> {
        let Self::List(json) = self else { return None };
        serde_json::from_str(json).ok()
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Truth(truth) => truth.fmt(f),
            Self::Nothing => f.write_str("nothing"),
            Self::List(text) | Self::Other(text) => f.write_str(&printable(text)),
        }
    }
}

/// `items`, which display as JSON, as a JSON list.
pub(super) fn json_list(items: impl IntoIterator<Item: ToString>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    format!("[{}]", items.join(","))
}

/// `text`, which needs no escapes, as a JSON string.
pub(super) fn json_string(text: impl fmt::Display) -> String {
    format!("\"{text}\"")
}
