//! The solutions that came with the boards, and how many of them are wrong.

use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fewest::sudoku::Board;

use crate::console::Console;
use crate::options::Style;
use crate::status::counted;

/// Words that may stand where a solution would, and that offer none.
const NO_SOLUTION: [&str; 6] = ["true", "false", "unsolvable", "invalid", "none", "-1"];

/// The given solutions of all threads, counted.
#[derive(Default)]
pub(super) struct Grades {
    given: AtomicU64,
    wrong: AtomicU64,
}

/// One thread's counts, which join the others when it is dropped.
pub(super) struct Marks<'all> {
    all: &'all Grades,
    given: u64,
    wrong: u64,
}

impl Grades {
    pub(super) fn tally(&self) -> Marks<'_> {
        Marks { all: self, given: 0, wrong: 0 }
    }

    /// Says how many were wrong, if any were given: to a person in the summary, else in a note.
    pub(super) fn report(self, console: &mut Console, style: Style) -> io::Result<()> {
        let (given, wrong) = (self.given.into_inner(), self.wrong.into_inner());
        let text = format!("{} given, {wrong} wrong", counted(given, "solution"));
        match style {
            _ if given == 0 => {}
            Style::Person => writeln!(console, "{text}")?,
            Style::Plain | Style::Json => console.note(&text),
        }
        Ok(())
    }
}

impl Marks<'_> {
    /// Whether `text` solves `board`, if it is meant to. Any of several solutions is right.
    pub(super) fn grade(&mut self, board: &Board, text: &str) -> Option<bool> {
        if NO_SOLUTION.iter().any(|word| text.trim_end_matches('.').eq_ignore_ascii_case(word)) {
            return None;
        }
        let is_right = board.read_alike(text).is_ok_and(|filled| board.is_solved_by(&filled));
        self.given += 1;
        self.wrong += u64::from(!is_right);
        Some(is_right)
    }
}

impl Drop for Marks<'_> {
    fn drop(&mut self) {
        self.all.given.fetch_add(self.given, Relaxed);
        self.all.wrong.fetch_add(self.wrong, Relaxed);
    }
}
