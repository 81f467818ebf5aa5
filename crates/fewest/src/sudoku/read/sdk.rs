//! SadMan `.sdk` files: a grid under `[Puzzle]`, then sections that record a game in progress.

/// Whether `line` opens a section that only these files have.
pub(super) fn is_section(line: &str) -> bool {
    starts_puzzle(line) || line.trim().eq_ignore_ascii_case("[State]")
}

fn starts_puzzle(line: &str) -> bool {
    line.trim().eq_ignore_ascii_case("[Puzzle]")
}

/// Follows the sections of a file.
#[derive(Debug, Default)]
pub(super) struct Sections {
    outside_puzzle: bool,
}

impl Sections {
    /// Whether `line`, the next line, belongs to a section other than the puzzle.
    pub(super) fn skips(&mut self, line: &str) -> bool {
        let name = line.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        if name.is_some_and(|name| name.starts_with(char::is_alphabetic)) {
            self.outside_puzzle = !starts_puzzle(line);
        }
        self.outside_puzzle
    }
}
