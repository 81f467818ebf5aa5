//! The scratch folder in which one file is built, and the reading of a compiler's errors.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use fewest::Error;
use fewest::job::stress::Stress;

use super::{Launch, PATIENCE, Toolchain};
use crate::console::cause;
use crate::stress::entry::Entry;
use crate::stress::outline::Outline;
use crate::stress::process::Allowance;
use crate::stress::say::say;

/// A compiler's appetite is not the program's, so the program's limit does not bind it.
const COMPILER: Allowance = Allowance { time: PATIENCE, memory_mib: 4096 };
/// The characters of a compiler's message that are shown.
const SHOWN: usize = 400;

/// What a toolchain works from.
pub(in crate::stress) struct Build<'a> {
    pub(in crate::stress) toolchain: &'static Toolchain,
    /// What the user calls the file.
    pub(in crate::stress) name: &'a str,
    /// The folder that it is in.
    pub(in crate::stress) home: &'a Path,
    pub(in crate::stress) source: &'a str,
    pub(in crate::stress) outline: &'a Outline<'a>,
    /// What a driver is to call. With none, it is a whole program.
    pub(in crate::stress) entry: Option<Entry<'a>>,
    pub(in crate::stress) scratch: &'a Path,
    pub(in crate::stress) options: &'a Stress,
}

impl Build<'_> {
    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.scratch.join(name)
    }

    pub(super) fn write(&self, name: &str, text: &str) -> Result<(), Error> {
        let path = self.path(name);
        let folder = fs::create_dir_all(path.parent().unwrap_or(self.scratch));
        folder.and_then(|()| fs::write(&path, text)).map_err(|error| {
            let (path, cause) = (path.display(), cause(&error));
            let language = self.options.language();
            Error::new(say!(
                language,
                "cannot write {path}: {cause}",
                "не удалось записать {path}: {cause}"
            ))
        })
    }

    /// The source with its `package` line left blank, since it is built alone.
    pub(super) fn without_package(&self) -> String {
        let package = self.outline.tokens.first().filter(|token| token.text == "package");
        let lines = (1..).zip(self.source.lines()).map(|(number, line)| match package {
            Some(token) if token.line == number => {
                line.split_once(';').map_or("", |(_, rest)| rest)
            }
            _ => line,
        });
        lines.flat_map(|line| [line, "\n"]).collect()
    }

    /// A command whose messages call the user's file `copy`.
    pub(super) fn launch(&self, words: &[&dyn AsRef<OsStr>], copy: &str) -> Launch {
        let (needs, package) = self.toolchain.needs;
        let install = say!(
            self.options.language(),
            "install {needs} and put it on the PATH; on Debian and Ubuntu, `apt install {package}`",
            "установите {needs} и добавьте в PATH; в Debian и Ubuntu — `apt install {package}`",
        );
        let words = words.iter().map(|word| OsString::from(word.as_ref())).collect();
        let mut launch = Launch::new(words, install, self.options);
        let scratch = format!("{}{MAIN_SEPARATOR}", self.scratch.display());
        launch.aliases = vec![(scratch, String::new()), (copy.to_owned(), self.name.to_owned())];
        launch
    }

    /// The program that a compiler has written to `program.exe`, a name that suits every system.
    pub(super) fn launch_compiled(&self, copy: &str) -> Launch {
        self.launch(&[&self.path("program.exe")], copy)
    }

    /// Runs `compiler` with `words` in the scratch folder, where the user's file is `copy`.
    pub(super) fn compile(&self, compiler: &str, words: &[&str], copy: &str) -> Result<(), Error> {
        let (mut launch, language) = (self.launch(&[&compiler], copy), self.options.language());
        launch.words.extend(words.iter().map(OsString::from));
        launch.folder = Some(self.scratch.to_owned());
        let Ok(ended) = launch.start()?.finish(COMPILER)? else {
            return Err(Error::new(say!(
                language,
                "{compiler} took too much time or memory on it",
                "{compiler} потратил на него слишком много времени или памяти",
            )));
        };
        if ended.status.success() {
            return Ok(());
        }
        let (message, line) = first_error(&(ended.output + &ended.errors), copy);
        let message: String = launch.in_users_terms(&message).chars().take(SHOWN).collect();
        let last = self.source.lines().count() as u64;
        Err(match (line, self.entry) {
            (Some(line), _) => Error::new(message).on_line(line.min(last)).with_help(say!(
                language,
                "it does not compile; this is the first error from {compiler}",
                "файл не компилируется; это первая ошибка от {compiler}",
            )),
            (None, Some(entry)) => Error::new(message).with_help(entry.declaration(language)),
            (None, None) => Error::new(message),
        })
    }
}

/// The first error in what a compiler `said`, and its line in the file `copy`, if it has one.
fn first_error(said: &str, copy: &str) -> (String, Option<u64>) {
    /// The number and the words after `copy:12:5: ` or `copy(12,5): `.
    fn locate<'a>(line: &'a str, copy: &str) -> Option<(u64, &'a str)> {
        let rest = line.split_once(copy)?.1.strip_prefix([':', '('])?;
        let number = rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
        Some((number, rest.trim_start_matches(|c: char| c.is_ascii_digit() || ":,) ".contains(c))))
    }
    let lines: Vec<_> = said.lines().filter(|line| !line.starts_with('#')).collect();
    let is_error = |line: &&str| {
        !line.starts_with(' ')
            && ["error:", "error[", "error TS", "SyntaxError:"]
                .iter()
                .any(|sign| line.contains(sign))
    };
    // Go has no word for an error, and says nothing else.
    let place = lines.iter().position(is_error).unwrap_or(0);
    let line = lines.get(place).copied().unwrap_or_default();
    // An error in a library's template, or from Node, comes after the place that caused it.
    let number =
        lines.iter().take(place + 1).rev().find_map(|line| locate(line, copy)).map(|it| it.0);
    let words = locate(line, copy).map_or(line, |(_, words)| words);
    let words = words.split_once("error: ").map_or(words, |(_, words)| words);
    // Java names what it cannot find under the line that it quotes.
    let symbol = lines.get(place + 3).and_then(|line| line.trim().strip_prefix("symbol:"));
    (symbol.map_or(words.to_owned(), |symbol| format!("{words}: {}", symbol.trim())), number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_compilers_first_error_is_found_with_its_line() {
        for (said, message, line) in [
            (
                "s.x: In function 'f':\ns.x:11:5: error: no 'ture'\n  11 | error: x",
                "no 'ture'",
                Some(11),
            ),
            ("s.x:4:9:   required from here\n/usr/h:70:1: error: no match", "no match", Some(4)),
            ("call.h:2:1: error: no member\ns.x:3:9: note: candidate", "no member", None),
            (
                "s.x:3: error: cannot find symbol\n  x;\n  ^\n  symbol:   variable x",
                "cannot find symbol: variable x",
                Some(3),
            ),
            ("s.x(7,3): error TS2304: No 'x'.", "error TS2304: No 'x'.", Some(7)),
            ("/tmp/s.x:2\n  )\n  ^\n\nSyntaxError: Unexpected", "SyntaxError: Unexpected", Some(2)),
            ("# command-line-arguments\n./s.x:9:2: undefined: x", "undefined: x", Some(9)),
        ] {
            assert_eq!(first_error(said, "s.x"), (message.to_owned(), line));
        }
    }
}
