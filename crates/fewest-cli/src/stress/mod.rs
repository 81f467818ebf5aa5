//! `stress`: running users' programs, and telling what came of it.

mod class;
mod clock;
mod command;
mod entry;
mod explain;
mod family;
mod outline;
mod process;
mod protocol;
mod report;
mod say;
mod submission;
mod toolchain;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use fewest::job::stress::{self, Task, Tested};
use fewest::job::{Answer, Json};
use fewest::stress::{Case, Problem};
use fewest::{Error, Language};

use crate::console::{Console, Stop};
use crate::flags::Flags;
use crate::progress::Progress;
use crate::save::{Destination, Force, Kind};
use crate::source::Source;
use report::Account;
use say::say;
use submission::{Assignment, Marked};

pub(crate) const HELP: &str = "\
The method's name tells the problem: LeetCode 36, 37, 127, 542, 752, 773, 994, 1091, 1293, 1926 or
1971. The file's ending tells the language. For a contest program, see `fewest graph stress --help`.

Examples:
  fewest stress Solution.java
  fewest stress homework/ --csv > marks.csv
  fewest stress --problem 994 -- ./oranges";

// What every form of `stress` takes. A doc comment here would replace each one's own summary.
#[derive(Debug, clap::Args)]
#[group(skip)]
#[command(mut_arg("cases", |cases| cases.short('n')))]
pub(crate) struct Stress {
    /// Solutions in Python, C++, Java, JavaScript, TypeScript, Rust or Go, or folders of them
    #[arg(value_name = "FILE", required_unless_present = "command", conflicts_with = "command")]
    files: Vec<PathBuf>,
    /// A program in any language, run once for each case
    #[arg(value_name = "COMMAND", last = true, conflicts_with_all = ["function", "python"])]
    command: Vec<OsString>,
    #[command(flatten)]
    options: Flags<stress::Stress>,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    /// Print only the verdict: passed, failed, crashed or timeout
    #[arg(long, conflicts_with_all = ["json", "csv"])]
    plain: bool,
    /// Print a JSON object per program
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print a table for a spreadsheet, with a row per file
    #[arg(long, conflicts_with_all = ["command", "save"])]
    csv: bool,
}

impl Stress {
    /// Tests for `problem`, or with none for whichever each method's name tells.
    pub(crate) fn run(self, problem: Option<Problem>, console: &mut Console) -> Result<(), Stop> {
        self.run_with(problem, Ok(None), console)
    }

    pub(crate) fn language(&self) -> Language {
        self.options.0.language()
    }

    /// The same, unless the puzzle's own options describe a `contest`.
    pub(crate) fn run_with(
        &self,
        problem: Option<Problem>,
        contest: Result<Option<Task>, Error>,
        console: &mut Console,
    ) -> Result<(), Stop> {
        let options = &self.options.0;
        let done = contest.map_err(Stop::from).and_then(|contest| {
            options.check_for(contest.as_ref())?;
            let problem = options.named_problem()?.or(problem);
            let assignment = Assignment { options, problem, contest };
            let is_class = self.files.len() > 1 || self.files.iter().any(|path| path.is_dir());
            if is_class || self.csv {
                self.test_class(&assignment, console)
            } else {
                self.test_one(&assignment, console)
            }
        });
        let Err(Stop::Refused(error)) = done else { return done };
        say::error(console, options.language(), None, &error);
        Ok(())
    }

    fn test_class(&self, assignment: &Assignment, console: &mut Console) -> Result<(), Stop> {
        let language = assignment.options.language();
        if self.save.is_some() {
            let message =
                say!(language, "--save is for one program", "--save — для одной программы");
            let help =
                say!(language, "--json has each failing input", "в --json есть каждый такой тест");
            return Err(Error::new(message).with_help(help).into());
        }
        let style = match (self.plain, self.json, self.csv) {
            (true, ..) => class::Style::Plain,
            (_, true, _) => class::Style::Json,
            (.., true) => class::Style::Csv,
            _ => class::Style::Table,
        };
        class::test(assignment, &self.files, style, console)
    }

    fn test_one(&self, assignment: &Assignment, console: &mut Console) -> Result<(), Stop> {
        let (options, language) = (assignment.options, assignment.options.language());
        let inputs =
            self.files.iter().map(PathBuf::as_path).chain(self.command.iter().map(Path::new));
        let inputs: Vec<_> = inputs.map(Source::new).collect();
        let destination = |path| Destination::new(path, Kind::FailingInput, self.force, &inputs);
        let destination = self.save.as_deref().map(destination).transpose()?;

        let mut watch = |cases| {
            let progress = Some(Progress::of_items(cases));
            console.show(progress.clone());
            progress
        };
        let marked = match self.files.first() {
            Some(file) => assignment.mark_file(file, &mut watch),
            None => assignment.mark_command(&self.command, &mut watch),
        };
        console.show(None);
        let Marked { tested, notes } = match marked {
            Ok(marked) => marked,
            Err(error) => {
                say::error(console, language, self.files.first().map(|_| inputs[0].name()), &error);
                return Ok(());
            }
        };
        notes.iter().for_each(|note| say::note(console, language, note));
        console.raise(tested.ending().0);
        let saved =
            destination.and_then(|destination| save(&tested, destination, language, console));
        let saved = saved.as_ref().map(Destination::path);
        match (self.plain, self.json) {
            (true, _) => tested.plain(console)?,
            (_, true) => tested.json(&mut Json::new(console))?,
            _ => Account { tested: &tested, seed: options.seed.unwrap_or(0), saved, language }
                .tell(console)?,
        }
        Ok(())
    }
}

/// Writes the failing input, and returns where. A failed write does not hide the verdict.
fn save(
    tested: &Tested,
    destination: Destination,
    language: Language,
    console: &mut Console,
) -> Option<Destination> {
    let Some(failure) = &tested.report.failure else {
        let path = destination.path().display();
        let note = say!(
            language,
            "no case failed, so {path} was not written",
            "все тесты пройдены, поэтому файл {path} не записан",
        );
        say::note(console, language, &note);
        return None;
    };
    let calls: String = failure.after.iter().chain([&failure.case]).map(Case::to_string).collect();
    let written = destination.write_input(calls.as_bytes());
    written.inspect_err(|error| say::error(console, language, None, error)).ok()?;
    Some(destination)
}
