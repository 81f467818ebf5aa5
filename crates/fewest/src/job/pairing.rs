//! Matching a file of answers with puzzles: one each, or all of them with the only puzzle.

use super::records::{Reads, Records};
use super::verb::{Case, Job};
use crate::input::{Input, Record};
use crate::setting::{Phrase, phrase};
use crate::verify::Answers;
use crate::{Error, Limits, Setting};

/// A file of answers, to be matched with puzzles in order.
///
/// ```
/// use fewest::input::{Input, Record};
/// let mut pairing = fewest::job::Pairing::new("mine.txt", Input::new(&b"6\n7\n"[..])?, None);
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
    /// Starts reading the answers in `input`, which messages call `name`, perhaps from one `column`.
    pub fn new(name: &str, input: Input<'a>, column: Option<&str>) -> Self {
        let answers = column.into_iter().fold(Answers::new(input), Answers::column);
        Self { name: name.to_owned(), answers, puzzles: 0 }
    }

    /// Whether the answers are the rows of a table, or several objects, so that they may
    /// all be to one puzzle.
    pub fn are_of_a_class(&mut self) -> bool {
        self.answers.are_rows()
    }

    /// The answers, as the cases of a [`Class`].
    pub fn rows(&mut self) -> Records<'_, String> {
        Records::new(&mut self.answers)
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
        let text = answer.and_then(|answer| {
            match (&record.id, answer.id.filter(|_| !self.answers.is_by_name())) {
                (Some(ours), Some(theirs)) if ours.to_string() != theirs.to_string() => {
                    let line = answer.line;
                    Err(Error::new(format!(
                        "this is puzzle {ours}, but {name}:{line} answers {theirs}"
                    ))
                    .with_help("list the answers in the order of the puzzles"))
                }
                _ => answer.puzzle.map_err(|error| error.in_file(name)),
            }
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

    fn phrases(&self) -> Vec<Phrase> {
        self.records.phrases()
    }
}

/// A job on one puzzle, whose cases are the answers to it.
///
/// ```
/// use fewest::job::{Class, Job, Pairing, maze::Verify};
/// let mut pairing = Pairing::new("class.csv", fewest::input::Input::new(&b"name,answer\nA,2\nB,3"[..])?, None);
/// let class = Class { job: Verify::default(), puzzle: "S.E".parse()? };
/// let rows: Vec<_> = pairing.rows().collect();
/// let limits = fewest::Limits::new();
/// let grades = fewest::job::answers(&class, &rows, &limits, |_| ());
/// assert!(grades.map(|grade| grade.unwrap().verdict().name()).eq(["correct", "wrong"]));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Debug)]
pub struct Class<Asked: Job> {
    /// A puzzle's `verify`.
    pub job: Asked,
    /// The puzzle that everyone was given.
    pub puzzle: Asked::Puzzle,
}

impl<Asked: Job> Job for Class<Asked> {
    type Puzzle = String;
    type Answer<'a> = Asked::Answer<'a>;
    const NOUN: &'static str = Asked::NOUN;

    fn run<'a>(
        &'a self,
        case: Case<'a, String>,
        limits: &Limits,
    ) -> Result<Self::Answer<'a>, Error> {
        self.job.run(Case { puzzle: &self.puzzle, stated: Some(case.puzzle) }, limits)
    }
}

impl Reads<String> for &mut Answers<'_> {
    fn notes(&self) -> &[String] {
        &[]
    }
}
