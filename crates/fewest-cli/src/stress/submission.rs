//! One program, from its file or its command to its verdict.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{self, Path};
use std::time::Duration;

use fewest::job::stress::{Stress, Task, Tested};
use fewest::stress::{Case, Problem, Program, Response};
use fewest::{Error, Language};

use super::command::WholeProgram;
use super::entry::Wish;
use super::outline::{Outline, Syntax};
use super::protocol::Solution;
use super::say::say;
use super::toolchain::{Build, Launch, Toolchain};
use crate::console::cause;
use crate::interrupt::Hold;
use crate::progress::Progress;
use crate::source::Source;

const LARGEST_SOURCE_MIB: u64 = 1;

/// What each program is asked.
pub(super) struct Assignment<'a> {
    pub(super) options: &'a Stress,
    /// With none, each method's name tells.
    pub(super) problem: Option<Problem>,
    pub(super) contest: Option<Task>,
}

/// A verdict, and the notes that go with it.
pub(super) struct Marked {
    pub(super) tested: Tested,
    pub(super) notes: Vec<String>,
}

/// Is told how many cases there will be, and may give a bar to count them on.
pub(super) type Watch<'a> = &'a mut dyn FnMut(u64) -> Option<Progress>;

impl Assignment<'_> {
    pub(super) fn mark_command(&self, words: &[OsString], watch: Watch) -> Result<Marked, Error> {
        let language = self.options.language();
        let task = self.contest.clone().or(self.problem.map(Task::from)).ok_or_else(|| {
            let message = say!(
                language,
                "a command does not show which problem it solves",
                "по команде не видно, какую задачу она решает",
            );
            Error::new(message).with_help(say!(language, "pass --problem", "укажите --problem"))
        })?;
        let tested =
            self.test(&task, &mut WholeProgram(&Launch::of_command(words, self.options)), watch)?;
        Ok(Marked { tested, notes: Vec::new() })
    }

    pub(super) fn mark_file(&self, path: &Path, watch: Watch) -> Result<Marked, Error> {
        let (options, language) = (self.options, self.options.language());
        let toolchain = Toolchain::of(path).ok_or_else(|| other_language(language))?;
        let source = &read(path, language)?;
        let outline = &Outline::of(source, toolchain.syntax);
        let wish = Wish {
            problem: self.problem,
            function: options.function.as_deref(),
            takes_any_name: toolchain.syntax == Syntax::Python,
            language,
        };
        let entry = self.contest.is_none().then(|| wish.choose(outline));

        // Ctrl-C waits for the scratch folder to go.
        let _hold = Hold::new();
        let scratch = tempfile::Builder::new().prefix("fewest").tempdir()?;
        let (whole_path, file) = (path::absolute(path)?, Source::new(path));
        let build = |entry| {
            let (name, home) = (file.name(), whole_path.parent().unwrap_or(&whole_path));
            let scratch = scratch.path();
            (toolchain.build)(&Build {
                toolchain,
                name,
                home,
                source,
                outline,
                entry,
                scratch,
                options,
            })
        };
        let mut marked = match (entry, &self.contest) {
            (Some(Ok(entry)), _) => {
                let launch = build(Some(entry))?;
                let mut solution = Solution::new(&launch, entry);
                let mut tested = self.test(&entry.problem.into(), &mut solution, watch)?;
                tested.names_problem = self.problem.is_none();
                Marked { notes: solution.into_notes(tested.report.failure.is_some()), tested }
            }
            (Some(Err(unfound)), _) => {
                // If the file is not even Python, that is why nothing was found in it.
                let unsound = wish.takes_any_name.then(|| build(None).err()).flatten();
                return Err(unsound.filter(|error| error.line().is_some()).unwrap_or(unfound));
            }
            (None, contest) => {
                let task = contest.as_ref().expect("only a contest needs no entry");
                let tested = self.test(task, &mut WholeProgram(&build(None)?), watch)?;
                Marked { tested, notes: Vec::new() }
            }
        };
        toolchain
            .shifting_line(outline)
            .into_iter()
            .for_each(|it| marked.tested.shifts_queue_on(it));
        Ok(marked)
    }

    fn test(&self, task: &Task, program: &mut dyn Program, watch: Watch) -> Result<Tested, Error> {
        let progress = watch(self.options.case_count(task.problem()));
        self.options.run(task, &mut Counted { program, progress })
    }
}

/// The text of a source file. Bytes that are not Unicode are in its comments or strings, as an
/// editor set to a national encoding leaves them, so they are replaced and not refused.
fn read(path: &Path, language: Language) -> Result<String, Error> {
    let (most, mut bytes) = (LARGEST_SOURCE_MIB << 20, Vec::new());
    let mut read_all = |from: &mut dyn Read| from.take(most + 1).read_to_end(&mut bytes);
    let length = match path == Path::new("-") {
        true => read_all(&mut io::stdin()),
        false => File::open(path).and_then(|mut file| read_all(&mut file)),
    };
    match length.map_err(|error| cause(&error)) {
        Ok(length) if length as u64 <= most => Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned()),
        Ok(_) => Err(Error::new(say!(
            language,
            "it is over {LARGEST_SOURCE_MIB} MiB, which is too much for a solution",
            "файл больше {LARGEST_SOURCE_MIB} МиБ, для решения это слишком много",
        ))),
        Err(cause) => Err(Error::new(say!(
            language,
            "cannot open it: {cause}",
            "не удалось открыть: {cause}"
        ))),
    }
}

fn other_language(language: Language) -> Error {
    let endings = Toolchain::endings();
    let message = say!(
        language,
        "only these files run as they are: {endings}",
        "как есть запускаются только такие файлы: {endings}",
    );
    Error::new(message).with_help(say!(
        language,
        "build it, and give the command after `--`",
        "соберите программу и укажите команду после `--`",
    ))
}

/// A program whose cases move a progress bar, up to the first failure.
struct Counted<'a> {
    program: &'a mut dyn Program,
    progress: Option<Progress>,
}

impl Program for Counted<'_> {
    fn run(&mut self, case: &Case, limit: Duration) -> Result<Response, Error> {
        self.progress.iter().for_each(|progress| progress.add(1));
        self.program.run(case, limit)
    }

    fn forget(&mut self) {
        self.progress = None;
        self.program.forget();
    }

    fn spent(&self) -> Option<Duration> {
        self.program.spent()
    }
}
