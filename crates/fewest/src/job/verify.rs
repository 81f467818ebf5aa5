//! What `verify` does for every puzzle: pair each case with its answer, and write the grade.

use std::fmt::Display;
use std::io::{self, Write};

use super::answer::Answer;
use super::ending::{Ending, Status};
use super::json::Json;
use super::options::options;
use super::records::{Reads, Records};
use crate::input::{Input, Record};
use crate::setting::phrase;
use crate::verify::{Answers, Grade, Verdict};
use crate::{Error, Setting};

options! {
    /// The options that every puzzle's `verify` has.
    ///
    /// ```
    /// use fewest::job::{Job, maze::Verify};
    /// let (mut verify, maze) = (Verify::default(), "S.E".parse()?);
    /// verify.grading.answer = Some("RR".into());
    /// assert_eq!(verify.run((&maze).into(), &fewest::Limits::new())?.verdict().name(), "correct");
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub struct Grading {
        /// The answer to grade.
        answer: Option<String> = "answer".of("TEXT")
            .default("the one beside the puzzle, as after `Output:`").under("Answers"),
    }
}

impl Grading {
    /// The text to grade, given what was `stated` beside the puzzle.
    pub(super) fn answer<'a>(&'a self, stated: Option<&'a str>) -> Result<&'a str, Error> {
        self.answer.as_deref().or(stated).ok_or_else(|| {
            let (one, many) =
                (Setting::named("answer").to("TEXT"), Setting::named("answers").to("FILE"));
            Error::new("there is no answer to grade").advising(phrase!["add ", one, " or ", many])
        })
    }
}

impl<Distance: Copy + Display> Answer for Grade<Distance> {
    fn ending(&self) -> Ending {
        let status = if self.verdict() == Verdict::Correct { Status::Yes } else { Status::No };
        Ending(status, self.verdict().name())
    }

    fn plain(&self, out: &mut impl Write) -> io::Result<()> {
        [self.verdict().name(), "\n"].iter().try_for_each(|part| out.write_all(part.as_bytes()))
    }

    fn json(&self, out: &mut Json<'_, impl Write>) -> io::Result<()> {
        let mut object = out.object().field("verdict", self.verdict().name());
        object = object.optional("step", self.step()).optional("cell", self.cell());
        if let Some(best) = self.distance() {
            object = object.number("distance", best);
        }
        object.field("explanation", self.explanation()).end()
    }
}

/// A file of answers, to be matched with puzzles in order.
///
/// ```
/// use fewest::input::{Input, Record};
/// let mut pairing = fewest::job::Pairing::new("mine.txt", Input::new(&b"6\n7\n"[..])?);
/// assert_eq!(pairing.pair(Record::new(1, Ok(()))).output.as_deref(), Some("6"));
/// assert!(pairing.finish().is_err());
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Debug)]
pub struct Pairing<'a> {
    /// What messages call the file.
    name: String,
    answers: Answers<'a>,
    puzzles: u64,
}

impl<'a> Pairing<'a> {
    /// Starts reading the answers in `input`, which messages call `name`.
    pub fn new(name: &str, input: Input<'a>) -> Self {
        Self { name: name.to_owned(), answers: Answers::new(input), puzzles: 0 }
    }

    /// `records`, each with the next answer as its output.
    pub fn with<'both, Puzzle: Send + 'both>(
        &'both mut self,
        records: Records<'both, Puzzle>,
    ) -> Records<'both, Puzzle> {
        Records::new(Paired { records, pairing: self })
    }

    /// `record` with the next answer as its output. A bad puzzle uses up its answer too.
    pub fn pair<Puzzle>(&mut self, mut record: Record<Puzzle>) -> Record<Puzzle> {
        self.puzzles += 1;
        let name = &self.name;
        let missing = || Error::new(format!("{name} ends before this puzzle's answer"));
        let answer = self.answers.next().ok_or_else(missing);
        let text = answer.and_then(|answer| match (&record.id, answer.id) {
            (Some(ours), Some(theirs)) if ours.to_string() != theirs.to_string() => {
                let line = answer.line;
                Err(Error::new(format!(
                    "this is puzzle {ours}, but {name}:{line} answers {theirs}"
                ))
                .with_help("list the answers in the order of the puzzles"))
            }
            _ => answer.puzzle.map_err(|error| error.in_file(name)),
        });
        match text {
            Ok(text) => record.output = Some(text),
            Err(error) => return record.and_then(|_| Err(error.clone())),
        }
        record
    }

    /// Refuses answers that are left over.
    pub fn finish(mut self) -> Result<(), Error> {
        let Some(surplus) = self.answers.next() else { return Ok(()) };
        let (name, line, puzzles) = (self.name, surplus.line, self.puzzles);
        let noun = if puzzles == 1 { "puzzle" } else { "puzzles" };
        let message = format!("{name}:{line}: there are more answers than the {puzzles} {noun}");
        Err(Error::new(message).advising(phrase![
            "give a line per puzzle; an answer of several lines goes in ",
            Setting::named("answer"),
            ", or in JSON Lines as `answer`"
        ]))
    }
}

struct Paired<'both, 'a, Puzzle> {
    records: Records<'both, Puzzle>,
    pairing: &'both mut Pairing<'a>,
}

impl<Puzzle> Iterator for Paired<'_, '_, Puzzle> {
    type Item = Record<Puzzle>;

    fn next(&mut self) -> Option<Record<Puzzle>> {
        self.records.next().map(|record| self.pairing.pair(record))
    }
}

impl<Puzzle: Send> Reads<Puzzle> for Paired<'_, '_, Puzzle> {
    fn notes(&self) -> &[String] {
        self.records.notes()
    }
}
