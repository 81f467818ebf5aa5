//! Matching a file of answers with puzzles: one each, or as the table of a class says.

use super::records::{Reads, Records};
use super::verb::{Case, Job};
use crate::input::{Id, Input, Record};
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

    /// Whether each answer comes with the number of its puzzle.
    pub fn are_numbered(&mut self) -> bool {
        self.answers.are_rows() && self.answers.puzzle_number().is_some()
    }

    /// The answers, as the cases of a [`Class`]. If the puzzle has an `id`, none may have another.
    pub fn rows(&mut self, id: Option<Id>) -> Records<'_, Submission> {
        let name = &self.name;
        let answers = &mut self.answers;
        Records::new(Rows(std::iter::from_fn(move || {
            let answer = answers.next()?;
            let theirs = answer.id.clone().filter(|_| !answers.is_by_name());
            let checked = check_ids(id.as_ref(), theirs.as_ref(), name, answer.line);
            let number = answers.puzzle_number().unwrap_or(1);
            Some(answer.and_then(|text| checked.clone().map(|()| Submission { number, text })))
        })))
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
            let theirs = answer.id.filter(|_| !self.answers.is_by_name());
            check_ids(record.id.as_ref(), theirs.as_ref(), name, answer.line)?;
            answer.puzzle.map_err(|error| error.in_file(name))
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

/// Refuses an answer, on a `line` of the file `name`, whose id is not its puzzle's.
fn check_ids(ours: Option<&Id>, theirs: Option<&Id>, name: &str, line: u64) -> Result<(), Error> {
    match ours.zip(theirs) {
        Some((ours, theirs)) if ours.to_string() != theirs.to_string() => {
            Err(Error::new(format!("this is puzzle {ours}, but {name}:{line} answers {theirs}"))
                .with_help("list the answers in the order of the puzzles"))
        }
        _ => Ok(()),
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

/// One person's answer to one of the puzzles of a [`Class`], which has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Submission {
    /// The number of the puzzle, from 1.
    pub number: usize,
    /// The answer.
    pub text: String,
}

/// A job on some puzzles, whose cases are the answers to them.
///
/// ```
/// use fewest::job::{Class, Job, Pairing, maze::Verify};
/// let mut pairing = Pairing::new("class.csv", fewest::input::Input::new(&b"name,answer\nA,2\nB,3"[..])?, None);
/// let class = Class { job: Verify::default(), puzzles: vec!["S.E".parse()?] };
/// let rows: Vec<_> = pairing.rows(None).collect();
/// let limits = fewest::Limits::new();
/// let grades = fewest::job::answers(&class, &rows, &limits, |_| ());
/// assert!(grades.map(|grade| grade.unwrap().verdict().name()).eq(["correct", "wrong"]));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Debug)]
pub struct Class<Asked: Job> {
    /// A puzzle's `verify`.
    pub job: Asked,
    /// The puzzles that were handed out.
    pub puzzles: Vec<Asked::Puzzle>,
}

impl<Asked: Job> Job for Class<Asked> {
    type Puzzle = Submission;
    type Answer<'a> = Asked::Answer<'a>;
    const NOUN: &'static str = Asked::NOUN;

    fn run<'a>(
        &'a self,
        case: Case<'a, Submission>,
        limits: &Limits,
    ) -> Result<Self::Answer<'a>, Error> {
        let (Submission { number, text }, count) = (case.puzzle, self.puzzles.len());
        let puzzle = self.puzzles.get(number.wrapping_sub(1)).ok_or_else(|| {
            Error::new(format!("there is no puzzle {number}: they are numbered from 1 to {count}"))
        })?;
        self.job.run(Case { puzzle, stated: Some(text) }, limits)
    }
}

struct Rows<Submissions>(Submissions);

impl<Submissions: Iterator> Iterator for Rows<Submissions> {
    type Item = Submissions::Item;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }
}

impl<Submissions: Iterator<Item = Record<Submission>> + Send> Reads<Submission>
    for Rows<Submissions>
{
    fn notes(&self) -> &[String] {
        &[]
    }
}
