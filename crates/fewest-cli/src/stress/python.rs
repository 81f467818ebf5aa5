//! A Python file, run by `harness.py` in one interpreter for all its cases.

use std::ffi::OsStr;
use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use fewest::Error;
use fewest::stress::{Answer, Case, Problem, Program, Response};
use serde_json::{Value, json};

use super::process::{Process, Until};
use crate::console::cause;
use crate::source::Source;

const HARNESS: &str = include_str!("harness.py");
/// Runs the harness with the current folder off the path, where a learner's own `random.py` or
/// `string.py` would be taken for Python's.
const LAUNCHER: &str = "import sys; sys.path[:] = filter(None, sys.path); exec(sys.argv.pop())";
/// Windows has a `python3` that only opens its store.
const INTERPRETERS: [&str; 2] =
    if cfg!(windows) { ["py", "python"] } else { ["python3", "python"] };
/// The time for the interpreter to start, before any of the user's code runs.
const START_UP: Duration = Duration::from_secs(60);
const OTHER_LANGUAGES: &[&str] =
    &["c", "cc", "cpp", "cs", "cxx", "exe", "go", "java", "js", "kt", "rb", "rs", "swift", "ts"];

pub(super) struct Python<'a> {
    interpreter: Option<&'a OsStr>,
    /// The harness's first line of input: the source, and what to call in it.
    setup: String,
    process: Option<Process>,
    should_reload: bool,
    notes: Vec<String>,
}

impl<'a> Python<'a> {
    pub(super) fn new(
        problem: Problem,
        file: &Path,
        function: Option<&str>,
        interpreter: Option<&'a OsStr>,
    ) -> Result<Self, Error> {
        if file
            .extension()
            .is_some_and(|ending| OTHER_LANGUAGES.iter().any(|other| ending == *other))
        {
            let help =
                format!("build it, then run `fewest {} stress -- ./PROGRAM`", problem.name());
            return Err(Error::new("only a Python file can be run as it is").with_help(help));
        }
        let source = Source::new(file);
        let others = Problem::ALL.iter().filter(|&&other| other != problem);
        let setup = json!({
            "file": source.name(),
            "source": source.open(None)?.into_text()?,
            "function": function,
            "method": problem.method(),
            "parameters": problem.parameters(),
            "returns": if problem == Problem::Sudoku { "bool" } else { "int" },
            "other_problems": Value::from_iter(others.map(|other| (other.method(), other.name()))),
        });
        let setup = format!("{setup}\n");
        Ok(Self { interpreter, setup, process: None, should_reload: false, notes: Vec::new() })
    }

    /// Ends the interpreter, and returns the harness's notes, each once.
    pub(super) fn into_notes(self) -> Vec<String> {
        self.notes
    }

    fn start(&mut self) -> Result<Process, Error> {
        let mut process = self.launch()?;
        process.send(self.setup.clone());
        match process.wait(Until::Line, START_UP)? {
            Ok(line) => self.read(&line).map(|_| process),
            Err(Response::Crashed(said)) => Err(not_python(said.lines().rev().take(2).last())),
            Err(_) => Err(not_python(None)),
        }
    }

    fn launch(&self) -> Result<Process, Error> {
        let launch = |interpreter: &OsStr| {
            let mut command = Command::new(interpreter);
            // A fixed order of sets makes a failure come again on the next run.
            command.args(["-B", "-c", LAUNCHER, HARNESS]).env("PYTHONHASHSEED", "0");
            Process::start(&mut command)
        };
        let [usual, other] = INTERPRETERS.map(OsStr::new);
        let interpreter = self.interpreter.unwrap_or(usual);
        let started = launch(interpreter).or_else(|error| match (self.interpreter, error.kind()) {
            (None, ErrorKind::NotFound) => launch(other),
            _ => Err(error),
        });
        started.map_err(|error| {
            Error::new(format!("cannot run {}: {}", interpreter.display(), cause(&error)))
                .with_help("install Python 3, or name the interpreter with --python")
        })
    }

    /// A line from the harness, unless it refuses the file.
    fn read(&mut self, line: &str) -> Result<Value, Error> {
        let reply: Value =
            serde_json::from_str(line).map_err(|_| not_python(line.lines().next()))?;
        if let Some(message) = reply["refusal"].as_str() {
            let error = Error::new(message).with_help(reply["help"].as_str().unwrap_or_default());
            return Err(reply["line"].as_u64().into_iter().fold(error, Error::on_line));
        }
        for note in reply["notes"].as_array().into_iter().flatten().filter_map(Value::as_str) {
            if !self.notes.iter().any(|known| known == note) {
                self.notes.push(note.to_owned());
            }
        }
        Ok(reply)
    }
}

impl Program for Python<'_> {
    fn run(&mut self, case: &Case, limit: Duration) -> Result<Response, Error> {
        let mut process = self.process.take().map_or_else(|| self.start(), Ok)?;
        let (reload, arguments) = (std::mem::take(&mut self.should_reload), case.arguments());
        process.send(format!("[{reload},[{}]]\n", arguments.join(",")));
        let reply = match process.wait(Until::Line, limit)? {
            Ok(line) => self.read(&line)?,
            Err(failed) => return Ok(failed),
        };
        self.process = Some(process);
        if let Some(error) = reply["crash"].as_str() {
            return Ok(Response::Crashed(error.to_owned()));
        }
        Ok(Response::Answered(match &reply["answer"] {
            Value::Bool(truth) => Answer::Truth(*truth),
            Value::String(other) => Answer::Other(other.clone()),
            number => number.as_i64().map_or(Answer::Nothing, Answer::Number),
        }))
    }

    fn forget(&mut self) {
        self.should_reload = true;
    }
}

fn not_python(said: Option<&str>) -> Error {
    Error::new(format!("the interpreter did not start: {}", said.unwrap_or("it gave no reply")))
        .with_help("name Python 3.9 or later with --python")
}
