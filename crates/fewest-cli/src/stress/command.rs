//! A program in any language: a process for each case, with the arguments on standard input.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use fewest::Error;
use fewest::stress::{Answer, Case, Program, Response};

use super::process::{Process, Until};
use crate::console::cause;

/// The characters of an unreadable answer that are kept to show.
const SHOWN: usize = 200;

/// The words after `--`, of which there is at least one.
pub(super) struct External<'a>(pub(super) &'a [OsString]);

impl Program for External<'_> {
    fn run(&mut self, case: &Case, limit: Duration) -> Result<Response, Error> {
        let mut process = Process::start(Command::new(&self.0[0]).args(&self.0[1..]))
            .map_err(|error| cannot_start(Path::new(&self.0[0]), &error))?;
        process.send(case.to_string());
        process.end_input();
        Ok(match process.wait(Until::Exit, limit)? {
            Ok(output) => Response::Answered(answer(&output)),
            Err(failed) => failed,
        })
    }
}

/// The answer on the last line that is not blank. Earlier lines are the program's own business.
fn answer(output: &str) -> Answer {
    let Some(line) = output.trim_end().lines().next_back() else { return Answer::Nothing };
    let line = line.trim_start_matches('\u{feff}').trim();
    let number = line.strip_suffix(".0").unwrap_or(line).parse().map(Answer::Number);
    let truth = line.to_ascii_lowercase().parse().map(Answer::Truth);
    number.or(truth).unwrap_or_else(|_| Answer::Other(line.chars().take(SHOWN).collect()))
}

fn cannot_start(program: &Path, error: &io::Error) -> Error {
    let name = program.display();
    let help = if program.extension().is_some_and(|ending| ending == "py") {
        format!("give {name} without `--`, or run it as `-- python3 {name}`")
    } else if program.is_file() && program.components().count() == 1 {
        format!("a program in this folder is run as ./{name}")
    } else {
        "after `--`, give a built program and then its arguments, each as a word of its own".into()
    };
    Error::new(format!("cannot run {name}: {}", cause(error))).with_help(help)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_is_the_last_line_that_is_not_blank() {
        let cases = [
            ("queue: 3\n-1\r\n\n", Answer::Number(-1)),
            ("6.0", Answer::Number(6)),
            (" True\n", Answer::Truth(true)),
            ("\n", Answer::Nothing),
            ("6\nanswer: 6\n", Answer::Other("answer: 6".to_owned())),
        ];
        cases.into_iter().for_each(|(output, expected)| assert_eq!(answer(output), expected));
    }
}
