//! A program that is ready to be started, any number of times.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use fewest::job::stress::Stress;
use fewest::stress::Response;
use fewest::{Error, Language};

use crate::console::cause;
use crate::stress::process::{Allowance, Process};
use crate::stress::say::say;

pub(in crate::stress) struct Launch {
    /// The program, and then its arguments.
    pub(super) words: Vec<OsString>,
    /// Where it runs, if not where the user is.
    pub(super) folder: Option<PathBuf>,
    /// Names in the scratch folder that its messages may have, each with what the user calls it.
    pub(super) aliases: Vec<(String, String)>,
    memory_mib: u64,
    /// Whether its driver takes `reload`.
    pub(in crate::stress) can_reload: bool,
    /// What to do if it does not start.
    pub(in crate::stress) install: String,
    pub(in crate::stress) language: Language,
}

impl Launch {
    pub(super) fn new(words: Vec<OsString>, install: String, options: &Stress) -> Self {
        let (memory_mib, language) = (options.memory_limit(), options.language());
        let aliases = Vec::new();
        Self { words, folder: None, aliases, memory_mib, can_reload: false, install, language }
    }

    /// The words after `--`, of which there is at least one.
    pub(in crate::stress) fn of_command(words: &[OsString], options: &Stress) -> Self {
        let (program, language) = (Path::new(&words[0]), options.language());
        let name = program.display();
        let help = if super::Toolchain::by_ending(program).is_some() {
            say!(language, "give {name} without `--`", "укажите {name} без `--`")
        } else if program.is_file() && program.components().count() == 1 {
            say!(
                language,
                "a program in this folder is run as ./{name}",
                "программу из этой папки запускают как ./{name}",
            )
        } else {
            say!(
                language,
                "after `--`, give a built program and then its arguments, each as a word of its own",
                "после `--` укажите собранную программу и её аргументы, каждый отдельным словом",
            )
        };
        Self::new(words.into(), help, options)
    }

    pub(in crate::stress) fn start(&self) -> Result<Process, Error> {
        let mut command = Command::new(&self.words[0]);
        // A fixed order of Python's sets makes a failure come again on the next run.
        command.args(&self.words[1..]).env("PYTHONHASHSEED", "0");
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        Process::start(command).map_err(|error| {
            let (name, cause) = (self.words[0].display(), cause(&error));
            let message = say!(
                self.language,
                "cannot run {name}: {cause}",
                "не удалось запустить {name}: {cause}"
            );
            Error::new(message).with_help(&self.install)
        })
    }

    pub(in crate::stress) fn allowance(&self, time: Duration) -> Allowance {
        Allowance { time, memory_mib: self.memory_mib }
    }

    pub(in crate::stress) fn in_users_terms(&self, text: &str) -> String {
        self.aliases.iter().fold(text.to_owned(), |text, (ours, theirs)| text.replace(ours, theirs))
    }

    pub(in crate::stress) fn crash(&self, error: &str) -> Response {
        Response::Crashed(self.in_users_terms(error))
    }
}
