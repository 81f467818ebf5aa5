//! `stress` on right and wrong programs. `scripts/compilers` installs what these tests need.

#![cfg(unix)]

mod class;
#[path = "../common/mod.rs"]
mod common;
mod contest;
mod languages;
mod processes;
mod programs;
mod python;

use std::fs;
use std::process::Command;

use common::Run;

/// A right program for LeetCode 36, to which tests add their own lines.
const RIGHT: &str = "\
def is_valid(board):
    marks = [m for r, row in enumerate(board) for c, d in enumerate(row) if d != '.'
             for m in ((r, d), (d, c), (r // 3, c // 3, d))]
    return len(marks) == len(set(marks))
";

/// A scratch folder in which the command runs.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with(source: impl AsRef<[u8]>) -> Self {
        let folder = Self::new();
        folder.write("s.py", source);
        folder
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap_or_default()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = common::command(arguments);
        command.current_dir(&self.0);
        command
    }

    fn run(&self, arguments: &str) -> Run {
        common::run(&mut self.command(arguments), "")
    }
}
