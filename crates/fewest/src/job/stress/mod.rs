//! `stress`: its options, and what it found. The front end supplies the [`Program`].
//!
//! ```
//! use fewest::job::{Answer as _, Json, Options, stress};
//! use fewest::stress::{Answer, Case};
//!
//! let (mut options, mut graphs) = (stress::Stress::default(), stress::GraphContest::default());
//! graphs.set("stdin", "{n} {m}\\n{edges}")?;
//! options.check()?;
//! let task = graphs.task(options.language())?.unwrap();
//! let tested = options.run(&task, &mut |_: &Case| Answer::Other("1 2".into()))?;
//!
//! let mut line = Vec::new();
//! tested.json(&mut Json::new(&mut line))?;
//! assert!(line.starts_with(br#"{"verdict":"failed","input":{"stdin":"3 1\n1 2\n"},"expected":-1"#));
//! # Ok::<(), fewest::Error>(())
//! ```

mod contest;
mod tested;

use std::num::NonZeroU64;
use std::time::Duration;

pub use contest::{GraphContest, MazeContest, Statement};
pub use tested::Tested;

use super::Bounds;
use super::options::{exclude, options};
use crate::setting::phrase;
use crate::stress::{self, Contest, Problem, Program};
use crate::{Error, Language, Limits, Setting};

const DEFAULT_MEMORY_MIB: u64 = 1024;

options! {
    /// How to test a program. The [module](self) has an example.
    pub struct Stress {
        /// The LeetCode problem, if the method's name does not tell.
        problem: Option<u32> = "problem".of("NUMBER"),
        /// The function or method to test, if it has another name than LeetCode's.
        function: Option<String> = "function".of("NAME"),
        /// The interpreter that runs a Python file.
        python: Option<String> = "python".of("PROGRAM").default("python3, or else python"),
        /// How many cases to try.
        cases: Option<NonZeroU64> = "cases".of("N").default("70 to 1200, by the problem"),
        /// Another seed gives other cases, after the same edge cases.
        seed: Option<u64> = "seed".of("SEED").default("0"),
        /// Stop the program after this long on one case.
        timeout: Option<f64> = "timeout".of("SECONDS").default("4"),
        /// Stop the program when it holds this many MiB of memory.
        memory: Option<NonZeroU64> = "memory".of("MIB").default("1024"),
        /// How many programs to test at a time.
        threads: Option<usize> = "threads".of("N").default("one per core"),
        /// The language to report in.
        lang: Option<Language> = "lang".of("LANGUAGE").among(Language::ALL, Language::name)
            .default("the locale's, else en"),
    }
}

/// What a program is asked: a LeetCode problem, or a contest's by its own rules.
/// The [module](self) has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    problem: Problem,
    contest: Option<Contest>,
}

impl Task {
    /// The problem.
    pub fn problem(&self) -> Problem {
        self.problem
    }
}

impl From<Problem> for Task {
    fn from(problem: Problem) -> Self {
        Self { problem, contest: None }
    }
}

impl Stress {
    /// A program that prints more than this many MiB on one case is to be stopped.
    pub const FLOOD_MIB: usize = 64;

    /// Refuses options that make no sense.
    pub fn check(&self) -> Result<(), Error> {
        if self.timeout.is_some_and(|seconds| seconds.is_nan() || seconds <= 0.0) {
            let must = self.language().pick(" must be more than 0", " должен быть больше 0");
            return Err(Error::saying(phrase![Setting::named("timeout"), must]));
        }
        self.limits().and(self.named_problem()).map(drop)
    }

    /// As [`check`](Self::check), where the task may be a `contest`, which has no method to name.
    pub fn check_for(&self, contest: Option<&Task>) -> Result<(), Error> {
        exclude(("stdin", contest.is_some()), ("problem", self.problem.is_some()))?;
        exclude(("stdin", contest.is_some()), ("function", self.function.is_some()))?;
        self.check()
    }

    /// The problem that was asked for by its number.
    ///
    /// # Errors
    ///
    /// There is none of that number.
    pub fn named_problem(&self) -> Result<Option<Problem>, Error> {
        let Some(number) = self.problem else { return Ok(None) };
        let known = || Problem::ALL.iter().copied().filter(|problem| problem.number() > 0);
        known().find(|problem| problem.number() == number).map(Some).ok_or_else(|| {
            let numbers: Vec<_> = known().map(|problem| problem.number().to_string()).collect();
            let (message, help) = self.language().pick(
                (format!("problem {number} is not known"), "choose from"),
                (format!("задача {number} неизвестна"), "выберите из"),
            );
            Error::new(message).with_help(format!("{help} {}", numbers.join(", ")))
        })
    }

    /// The threads for a batch of programs.
    pub fn limits(&self) -> Result<Limits, Error> {
        Bounds { threads: self.threads, ..Bounds::default() }.limits()
    }

    /// The language to report in.
    pub fn language(&self) -> Language {
        self.lang.unwrap_or_else(Language::of_locale)
    }

    /// The time for one case.
    pub fn time_limit(&self) -> Duration {
        let seconds = |seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
        self.timeout.map_or(stress::Stress::DEFAULT_TIMEOUT, seconds)
    }

    /// The memory for one program, in MiB.
    pub fn memory_limit(&self) -> u64 {
        self.memory.map_or(DEFAULT_MEMORY_MIB, NonZeroU64::get)
    }

    /// How many cases of `problem` to try.
    pub fn case_count(&self, problem: Problem) -> u64 {
        self.cases.map_or(problem.default_cases(), NonZeroU64::get)
    }

    /// Tests `program`.
    ///
    /// # Errors
    ///
    /// It cannot be run.
    pub fn run(&self, task: &Task, program: &mut dyn Program) -> Result<Tested, Error> {
        let stress = stress::Stress::new(task.problem)
            .seed(self.seed.unwrap_or(0))
            .cases(self.case_count(task.problem))
            .timeout(self.time_limit());
        let report = match &task.contest {
            Some(contest) => stress.run_contest(contest, program)?,
            None => stress.run(program)?,
        };
        Ok(Tested::new(self, task.problem, report))
    }
}
