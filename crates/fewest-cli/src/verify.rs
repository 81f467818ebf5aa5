//! `verify`, for every puzzle.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;

use fewest::Error;
use fewest::input::Record;
use fewest::job::{Class, Job, Pairing, Records, Tally, Verb};

use crate::batch::Batch;
use crate::console::{Console, Stop};
use crate::options::Style;
use crate::request::{HasFormats, Request};
use crate::sheet::{CaseWriter, Show};
use crate::source::Source;
use crate::status::summary;

#[derive(Debug, clap::Args)]
pub(crate) struct Verify<Asked: Verb<Puzzle: HasFormats>> {
    #[command(flatten)]
    request: Request<Asked>,
    /// A file of answers: lines, a numbered list, JSON Lines or a table. A table may be of a whole class
    #[arg(long, value_name = "FILE", conflicts_with = "answer", help_heading = "Answers")]
    answers: Option<PathBuf>,
    /// The column or key that holds the replies, in --answers or else in the puzzles' own file
    #[arg(long, value_name = "NAME", conflicts_with = "answer", help_heading = "Answers")]
    answer_column: Option<String>,
}

impl<Asked> Verify<Asked>
where
    Asked: Clone + for<'a> Verb<Puzzle: HasFormats, Answer<'a>: Display>,
{
    pub(crate) fn run(&self, console: &mut Console) -> Result<(), Stop> {
        let (tally, rest) = match self.source()? {
            Some(source) => {
                let mut pairing = self.pairing(&source)?;
                (self.pair(console, &source, &mut pairing)?, Some(pairing))
            }
            None => (self.request.answer(console, &Grades)?, None),
        };
        // A person has had the summary on standard output.
        if self.request.shared.style() != Style::Person && tally.cases() > 1 {
            console.note(&summary(&tally, Asked::NOUN));
        }
        Ok(rest.map_or(Ok(()), Pairing::finish)?)
    }

    /// Where the answers are, if they are in a file.
    fn source(&self) -> Result<Option<Source>, Error> {
        let puzzles = self.request.sources();
        let source = match (&self.answers, &puzzles[..]) {
            (Some(path), _) => Source::new(path),
            (None, _) if self.answer_column.is_none() => return Ok(None),
            (None, [only]) => only.clone(),
            (None, _) => {
                return Err(Error::new("--answer-column needs --answers, or one file of puzzles"));
            }
        };
        if source.is_standard_input() && puzzles.iter().any(Source::is_standard_input) {
            let message = "the puzzles and the answers cannot both come from standard input";
            return Err(Error::new(message).with_help("put one of them in a file"));
        }
        Ok(Some(source))
    }

    fn pairing(&self, source: &Source) -> Result<Pairing<'static>, Error> {
        let input = source.open(None).and_then(|input| self.request.decoding().apply(input));
        let input = input.map_err(|error| error.in_file(source.name()))?;
        Ok(Pairing::new(source.name(), input, self.answer_column.as_deref()))
    }

    /// Grades each puzzle's answer, or all the rows of `answers` if they are those of a class.
    fn pair(
        &self,
        console: &mut Console,
        answers: &Source,
        pairing: &mut Pairing<'_>,
    ) -> Result<Tally, Stop> {
        let (verb, limits, sources) =
            (self.request.verb(), self.request.limits()?, self.request.sources());
        let mut batch = Batch::new(console, self.request.shared.style(), &limits);
        let only = |batch: &mut Batch<'_>, source, record: Record<_>, pairing: &mut Pairing<'_>| {
            match record.puzzle {
                Ok(puzzle) if pairing.are_of_a_class() => batch.answer(
                    &Class { job: verb.clone(), puzzles: vec![puzzle] },
                    &GradeTable,
                    answers,
                    pairing.rows(record.id),
                ),
                _ => batch.alone(verb, &Grades, source, pairing.pair(record), String::new()),
            }
        };
        if let Some(puzzle) = self.request.given()? {
            only(&mut batch, None, Record::new(1, Ok(puzzle)), pairing)?;
        }
        batch.expect(&sources);
        let is_numbered = self.answers.is_some() && !sources.is_empty() && pairing.are_numbered();
        let mut puzzles = Vec::new();
        for source in &sources {
            let opened =
                batch.open(source, self.request.decoding(), |input| verb.read(input, &limits));
            let mut records: Records<'_, _> = match opened {
                Some(records) => records,
                // The later puzzles would take the numbers of this file's.
                None if is_numbered => return batch.finish(Asked::NOUN),
                None => continue,
            };
            if is_numbered {
                let read = records.map(|record| record.puzzle).collect::<Result<Vec<_>, _>>();
                puzzles.extend(read.map_err(|error| error.in_file(source.name()))?);
                continue;
            }
            match (sources.len() == 1 && records.look_ahead(2) == 1)
                .then(|| records.next())
                .flatten()
            {
                Some(record) => only(&mut batch, Some(source), record, pairing)?,
                None => batch.answer(verb, &Grades, source, pairing.with(records))?,
            }
        }
        if is_numbered {
            let class = Class { job: verb.clone(), puzzles };
            batch.answer(&class, &GradeTable, answers, pairing.rows(None))?;
        }
        batch.finish(Asked::NOUN)
    }
}

/// A line for each puzzle.
struct Grades;

impl<Asked: for<'a> Job<Answer<'a>: Display>> Show<Asked> for Grades {
    fn tell(&self, grade: &Asked::Answer<'_>, reply: &mut CaseWriter<'_, '_>) -> io::Result<()> {
        reply.headline(grade)
    }
}

/// A table with a row for each person's answer.
struct GradeTable;

impl<Asked: for<'a> Job<Answer<'a>: Display>> Show<Class<Asked>> for GradeTable {
    fn tell(&self, grade: &Asked::Answer<'_>, reply: &mut CaseWriter<'_, '_>) -> io::Result<()> {
        let (name, text) = (reply.name(), grade.to_string());
        let (verdict, why) = text.split_once(": ").unwrap_or((&text, ""));
        writeln!(reply, "{name:<20}  {verdict:<9}  {why}")
    }
}
