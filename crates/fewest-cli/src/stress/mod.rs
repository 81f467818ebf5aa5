//! What `stress` does for every puzzle: run the user's program, and tell what came of it.

mod clock;
mod command;
mod evidence;
mod family;
mod process;
mod python;
mod report;

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use fewest::Error;
use fewest::stress::{Case, Problem, Program, Report, Response, Stress};

use crate::console::{Console, Stop};
use crate::options::seconds;
use crate::progress::Progress;
use crate::save::Destination;
use crate::source::Source;
use crate::status::Status;
use command::External;
use python::Python;
use report::Account;

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// A Python file with LeetCode's `class Solution`, or with a function
    #[arg(value_name = "FILE", required_unless_present = "command", conflicts_with = "command")]
    file: Option<PathBuf>,
    /// A program in any language, run once for each case
    #[arg(value_name = "COMMAND", last = true)]
    command: Vec<OsString>,
    /// The function or method to test, if the file has several
    #[arg(long, value_name = "NAME", conflicts_with = "command")]
    function: Option<String>,
    /// The interpreter that runs the file [default: python3, or else python]
    #[arg(long, value_name = "PROGRAM", conflicts_with = "command")]
    python: Option<OsString>,
    /// How many cases to try [default: 300 locks, 600 mazes, 1200 boards]
    #[arg(long, short = 'n', value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    cases: Option<u64>,
    /// Another seed gives other cases, after the same edge cases
    #[arg(long, value_name = "SEED", default_value_t = 0)]
    seed: u64,
    /// Stop the program after this long on one case [default: 4]
    #[arg(long, value_name = "SECONDS", value_parser = some_seconds)]
    timeout: Option<Duration>,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print only the verdict: passed, failed, crashed or timeout
    #[arg(long, conflicts_with = "json")]
    plain: bool,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    /// Taken so that a script can pass it to every verb; cases run one at a time
    #[arg(long = "threads", value_name = "N", hide = true)]
    _threads: Option<u16>,
}

impl Options {
    pub(crate) fn run(self, problem: Problem, console: &mut Console) -> Result<(), Stop> {
        let inputs =
            self.file.iter().map(PathBuf::as_path).chain(self.command.iter().map(Path::new));
        let inputs: Vec<_> = inputs.map(Source::new).collect();
        let destination =
            self.save.as_ref().map(|path| Destination::new(path, &inputs)).transpose()?;

        let report = match self.test_program(problem, console) {
            Ok(report) => report,
            Err(error) => {
                console.error(self.file.as_ref().map(|_| inputs[0].name()), &error);
                return Ok(());
            }
        };
        console.raise(if report.failure.is_some() { Status::No } else { Status::Yes });
        let saved = destination.and_then(|destination| save(&report, destination, console));
        let account = Account {
            report: &report,
            seed: self.seed,
            timeout: self.timeout(),
            saved: saved.as_ref().map(Destination::path),
        };
        match (self.plain, self.json) {
            (true, _) => writeln!(console, "{}", report.verdict())?,
            (_, true) => account.json(console)?,
            _ => account.tell(console)?,
        }
        Ok(())
    }

    fn timeout(&self) -> Duration {
        self.timeout.unwrap_or(Stress::DEFAULT_TIMEOUT)
    }

    fn test_program(&self, problem: Problem, console: &mut Console) -> Result<Report, Error> {
        let Some(file) = &self.file else {
            return self.test(problem, &mut External(&self.command), console);
        };
        let mut python =
            Python::new(problem, file, self.function.as_deref(), self.python.as_deref())?;
        let report = self.test(problem, &mut python, console);
        python.into_notes().iter().for_each(|note| console.note(note));
        report
    }

    fn test(
        &self,
        problem: Problem,
        program: &mut dyn Program,
        console: &mut Console,
    ) -> Result<Report, Error> {
        let cases = self.cases.unwrap_or(problem.default_cases());
        let progress = Progress::of_items(cases);
        console.show(Some(progress.clone()));
        let stress = Stress::new(problem).seed(self.seed).cases(cases).timeout(self.timeout());
        let report = stress.run(&mut Counted { program, progress, has_failed: false });
        console.show(None);
        report
    }
}

/// Writes the failing input, and returns where. A failed write does not hide the verdict.
fn save(report: &Report, destination: Destination, console: &mut Console) -> Option<Destination> {
    let Some(failure) = &report.failure else {
        console
            .note(&format!("no case failed, so {} was not written", destination.path().display()));
        return None;
    };
    let calls: String = failure.after.iter().chain([&failure.case]).map(Case::to_string).collect();
    destination.write(calls.as_bytes()).inspect_err(|error| console.error(None, error)).ok()?;
    Some(destination)
}

fn some_seconds(text: &str) -> Result<Duration, &'static str> {
    Some(seconds(text)?).filter(|time| !time.is_zero()).ok_or("expected more than 0 seconds")
}

/// A program whose cases move a progress bar, up to the first failure.
struct Counted<'a> {
    program: &'a mut dyn Program,
    progress: Progress,
    has_failed: bool,
}

impl Program for Counted<'_> {
    fn run(&mut self, case: &Case, limit: Duration) -> Result<Response, Error> {
        self.progress.add((!self.has_failed).into());
        self.program.run(case, limit)
    }

    fn forget(&mut self) {
        self.has_failed = true;
        self.program.forget();
    }
}
