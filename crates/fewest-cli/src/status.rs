//! How cases turned out, as an exit code and in words.

use std::fmt::Display;

pub(crate) use fewest::job::Status;
use fewest::job::{Ending, Tally};

pub(crate) fn exit_code(status: Status) -> u8 {
    match status {
        Status::Yes => 0,
        Status::No => 1,
        Status::Bad => 2,
        Status::GaveUp => 3,
    }
}

/// "14 locks: 11 solved, 3 without a path".
pub(crate) fn summary(tally: &Tally, noun: &str) -> String {
    let parts = tally.endings().iter().map(|(Ending(_, words), cases)| format!("{cases} {words}"));
    format!("{}: {}", counted(tally.cases(), noun), parts.collect::<Vec<_>>().join(", "))
}

/// "1 move", "6 moves", "2 queries".
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    match (count.to_string(), noun.strip_suffix('y')) {
        (count, _) if count == "1" => format!("1 {noun}"),
        (count, Some(stem)) => format!("{count} {stem}ies"),
        (count, None) => format!("{count} {noun}s"),
    }
}
