//! Many programs at once: a row for each, in the order of their files.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use fewest::input::printable;
use fewest::job::stress::Tested;
use fewest::job::{Answer, Json, Runner, Status};
use fewest::stress::Response;
use fewest::{Error, Language};
use unicode_width::UnicodeWidthStr;
use walkdir::{DirEntry, WalkDir};

use super::report::{shortened, shown, verdict};
use super::say::{self, say};
use super::submission::{Assignment, Marked};
use super::toolchain::Toolchain;
use crate::console::{Console, Stop};
use crate::interrupt;
use crate::progress::Progress;
use crate::source::Source;
use crate::status::counted;

/// What stands for the verdict of a program that could not be tested.
const ERROR: &str = "error";
/// Folders that tools fill, and that hold nobody's solution.
const TOOLS_FOLDERS: [&str; 4] = ["__pycache__", "__MACOSX", "node_modules", "venv"];
/// The characters of an answer or an error in the table.
const BRIEF: usize = 60;
const CSV_HEADER: [&str; 7] = ["file", "problem", "verdict", "cases", "mistake", "slow", "details"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Table,
    Plain,
    Json,
    Csv,
}

pub(super) fn test(
    assignment: &Assignment,
    paths: &[PathBuf],
    style: Style,
    console: &mut Console,
) -> Result<(), Stop> {
    let language = assignment.options.language();
    let files: Vec<_> = paths.iter().flat_map(|path| files_in(path, language, console)).collect();
    let names: Vec<_> = files.iter().map(|file| Source::new(file).name().to_owned()).collect();
    let width = names.iter().map(|name| name.width()).max().unwrap_or(0).max(4);
    let sheet = Sheet { style, language, width };
    if !files.is_empty() {
        sheet.heading(console)?;
    }

    let progress = Progress::of_items(files.len() as u64);
    console.show(Some(progress.clone()));
    let (mut waiting, mut tally) = (files.iter().zip(&names), BTreeMap::new());
    Runner::new(&assignment.options.limits()?).shares(
        |_| waiting.next().filter(|_| !interrupt::is_pending()),
        |(file, name), _| (name, assignment.mark_file(file, &mut |_| None)),
        |(name, marked)| {
            if interrupt::is_pending() {
                return Ok(());
            }
            let (status, word) = match &marked {
                Ok(Marked { tested, .. }) => (tested.ending().0, tested.report.verdict()),
                Err(_) => (Status::Bad, ERROR),
            };
            *tally.entry((status, word)).or_insert(0) += 1;
            console.raise(status);
            progress.add(1);
            sheet.row(name, &marked, console)?;
            Ok::<_, Stop>(console.flush()?)
        },
    )?;
    console.show(None);

    let counts = tally.iter().map(|(&(_, word), count)| match (word, verdict(word, language)) {
        (ERROR, word) => say!(language, "{count} with an error", "{word} — {count}"),
        (_, word) => say!(language, "{count} {word}", "{word} — {count}"),
    });
    let (counts, count) = (counts.collect::<Vec<_>>().join(", "), files.len());
    let programs = counted(count, "program");
    let summary = say!(language, "{programs}: {counts}", "всего программ {count}: {counts}");
    match style {
        _ if files.is_empty() => {}
        Style::Table => writeln!(console, "{summary}")?,
        _ => console.say(&summary),
    }
    Ok(())
}

/// `path` itself, or if it is a folder the source files anywhere in it, by name.
fn files_in(path: &Path, language: Language, console: &mut Console) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.to_owned()];
    }
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || TOOLS_FOLDERS.contains(&&*name))
    };
    let (folder, endings) = (Source::new(path), Toolchain::endings());
    let (mut files, mut others) = (Vec::new(), Vec::new());
    for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_wanted) {
        match entry.map(DirEntry::into_path) {
            Ok(file) if !file.is_file() => {}
            Ok(file) if Toolchain::by_ending(&file).is_some() => files.push(file),
            Ok(file) => others.push(file.display().to_string()),
            Err(error) => say::error(console, language, None, &Error::new(error.to_string())),
        }
    }
    if files.is_empty() {
        let message =
            say!(language, "it has no file that ends in {endings}", "в папке нет файлов {endings}");
        say::error(console, language, Some(folder.name()), &Error::new(message));
    } else if !others.is_empty() {
        let (count, others) = (others.len(), shortened(&others.join(", "), 4 * BRIEF));
        let note = say!(
            language,
            "passed over, as in no language that runs here ({count}): {others}",
            "пропущены файлы не на известных языках ({count}): {others}",
        );
        say::note(console, language, &note);
    }
    files
}

/// How the rows are written.
struct Sheet {
    style: Style,
    language: Language,
    /// That of the longest file name.
    width: usize,
}

impl Sheet {
    fn heading(&self, console: &mut Console) -> io::Result<()> {
        match self.style {
            Style::Table => {
                let english = ["file", "problem", "verdict", "details"];
                self.line(
                    self.language.pick(english, ["файл", "задача", "итог", "подробности"]),
                    console,
                )
            }
            Style::Csv => {
                // Without this mark Excel takes UTF-8 for a national encoding, and spoils names.
                write!(console, "\u{feff}")?;
                csv_row(CSV_HEADER.map(String::from), console)
            }
            _ => Ok(()),
        }
    }

    fn row(
        &self,
        name: &str,
        marked: &Result<Marked, Error>,
        console: &mut Console,
    ) -> io::Result<()> {
        let language = self.language;
        let tested = marked.as_ref().map(|marked| &marked.tested);
        let word = tested.map_or(ERROR, |tested| tested.report.verdict());
        let number = tested.ok().map(|tested| tested.problem.number()).filter(|&number| number > 0);
        let number = number.map(|number| number.to_string()).unwrap_or_default();
        let failure = tested.ok().and_then(|tested| tested.report.failure.as_ref());
        let mistake = failure.and_then(|failure| failure.mistake).map_or("", |it| it.name());
        let slow = tested.iter().flat_map(|tested| &tested.slow).map(|(cause, _)| cause.name());
        let slow = slow.collect::<Vec<_>>().join(" ");
        let details =
            tested.map_or_else(|error| refusal(error, language), |it| details(it, language));
        match (self.style, tested) {
            (Style::Plain, _) => writeln!(console, "{word}")?,
            (Style::Json, Ok(tested)) => {
                tested.json(&mut Json::new(console).in_file(Some(name)))?
            }
            (Style::Json, Err(error)) => {
                let mut json = Json::new(console).in_file(Some(name));
                if let Some(line) = error.line() {
                    json = json.about(line, None);
                }
                json.failure(error)?;
            }
            (Style::Csv, _) => {
                let cases =
                    tested.map(|tested| tested.report.cases.to_string()).unwrap_or_default();
                csv_row(
                    [name.into(), number, word.into(), cases, mistake.into(), slow, details],
                    console,
                )?;
            }
            (Style::Table, _) => {
                let cause = match (mistake, slow) {
                    ("", slow) if slow.is_empty() => slow,
                    ("", slow) => say!(language, "; slow: {slow}", "; медленно: {slow}"),
                    _ => say!(language, "; likely {mistake}", "; вероятно, {mistake}"),
                };
                return self
                    .line([name, &number, verdict(word, language), &(details + &cause)], console);
            }
        }
        match marked {
            Ok(Marked { notes, .. }) => {
                notes
                    .iter()
                    .for_each(|note| say::note(console, language, &format!("{name}: {note}")));
            }
            Err(error) => say::error(console, language, Some(name), error),
        }
        Ok(())
    }

    fn line(
        &self,
        [name, problem, verdict, details]: [&str; 4],
        console: &mut Console,
    ) -> io::Result<()> {
        let (padding, verdicts) =
            (" ".repeat(self.width - name.width()), self.language.pick(7, 14));
        writeln!(console, "{name}{padding}  {problem:7}  {verdict:verdicts$}  {details}")
    }
}

/// How a test went, in a few words.
fn details(tested: &Tested, language: Language) -> String {
    let count = tested.report.cases;
    let Some(failure) = &tested.report.failure else {
        let cases = counted(count, "case");
        return say!(language, "{cases}", "тестов: {count}");
    };
    let error = tested.error.as_deref().unwrap_or_default();
    let what = match &failure.response {
        Response::Answered(got) => {
            let brief = |answer| shortened(&shown(answer, language), BRIEF / 3);
            let (expected, got) = (brief(&failure.case.expected()), brief(got));
            say!(language, "expected {expected}, got {got}", "верно {expected}, получено {got}")
        }
        // Frames are indented, and the error itself is the first line that is not.
        _ => {
            let mut lines =
                error.lines().filter(|line| !line.starts_with([' ', '\t']) && !line.ends_with(':'));
            shortened(&printable(lines.next().unwrap_or(error)), BRIEF)
        }
    };
    say!(language, "case {count}: {what}", "тест {count}: {what}")
}

fn refusal(error: &Error, language: Language) -> String {
    let place = error.line().map(|line| say!(language, "line {line}: ", "строка {line}: "));
    place.unwrap_or_default() + &shortened(error.message(), 2 * BRIEF)
}

/// A cell that a spreadsheet would take for a formula gets the apostrophe that makes it text.
fn csv_row(cells: [String; 7], console: &mut Console) -> io::Result<()> {
    let as_text = |cell: String| match cell.trim_start().starts_with(['=', '+', '-', '@']) {
        true => format!("'{cell}"),
        false => cell,
    };
    let mut writer = csv::Writer::from_writer(console);
    writer.write_record(cells.map(as_text))?;
    writer.flush()
}
