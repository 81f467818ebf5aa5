//! What `verify` does for every puzzle: pair each case with its answer, and print the grade.

mod pairing;

use std::fmt::Display;
use std::io::Write;
use std::path::PathBuf;

use fewest::input::{Input, Record};
use fewest::verify::{Grade, Verdict};
use fewest::{Error, Limits};

use crate::batch::{Batch, Reads};
use crate::console::{Console, Stop};
use crate::options::{Shared, Style};
use crate::reply::Reply;
use crate::source::Source;
use crate::status::{Ending, Status, Tally};
use pairing::Pairing;

/// The answers to grade, and how to print the grades.
#[derive(Debug, clap::Args)]
pub(crate) struct Grading {
    /// The answer to grade [default: the one beside the puzzle, as after `Output:`]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = "Answers")]
    answer: Option<String>,
    /// A file of answers: a line per puzzle, or JSON Lines with `answer`
    #[arg(long, value_name = "FILE", conflicts_with = "answer", help_heading = "Answers")]
    answers: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) shared: Shared,
}

impl Grading {
    /// Grades the answer to each puzzle that `open` reads from `sources`.
    pub(crate) fn records<
        Puzzle: Send,
        Reader: Reads<Item = Record<Puzzle>>,
        Distance: Copy + Display,
    >(
        &self,
        console: &mut Console,
        sources: &[Source],
        mut open: impl FnMut(Input<'static>) -> Result<Reader, Error>,
        grade: impl Fn(&Puzzle, &str, &Limits) -> Result<Grade<Distance>, Stop> + Sync,
    ) -> Result<(), Stop> {
        let pairing = Pairing::open(self.answers.as_deref(), sources)?;
        let tally = Batch { console, shared: &self.shared, noun: "answer" }.records(
            sources,
            |input| open(input).map(|reader| pairing.with(reader)),
            |puzzle, reply| self.reply(reply, |answer, limits| grade(puzzle, answer, limits)),
        )?;
        self.finish(console, pairing, &tally)
    }

    /// Grades the answer to a puzzle that was given by options.
    pub(crate) fn one<Distance: Copy + Display>(
        &self,
        console: &mut Console,
        grade: impl FnOnce(&str, &Limits) -> Result<Grade<Distance>, Stop>,
    ) -> Result<(), Stop> {
        let pairing = Pairing::open(self.answers.as_deref(), &[])?;
        let record = pairing.pair(Record::new(1, Ok(())));
        let batch = Batch { console, shared: &self.shared, noun: "answer" };
        let tally = batch.one(None, &record, |(), reply| self.reply(reply, grade))?;
        self.finish(console, pairing, &tally)
    }

    fn reply<Distance: Copy + Display>(
        &self,
        reply: &mut Reply<'_, '_>,
        grade: impl FnOnce(&str, &Limits) -> Result<Grade<Distance>, Stop>,
    ) -> Result<Ending, Stop> {
        let answer = self.answer.as_deref().or(reply.pasted_output());
        let answer = answer.ok_or_else(|| {
            Error::new("there is no answer to grade")
                .with_help("add --answer TEXT or --answers FILE")
        })?;
        let grade = grade(answer, reply.limits())?;
        let verdict = grade.verdict().name();
        match reply.style() {
            Style::Person => reply.headline(&grade)?,
            Style::Plain => {
                [verdict, "\n"].iter().try_for_each(|part| reply.write_all(part.as_bytes()))?
            }
            Style::Json => {
                let object = reply
                    .json()
                    .field("verdict", verdict)
                    .optional("step", grade.step())
                    .optional("cell", grade.cell());
                let object = grade
                    .distance()
                    .into_iter()
                    .fold(object, |object, best| object.number("distance", best));
                object.field("explanation", grade.explanation()).end()?;
            }
        }
        let status = if grade.verdict() == Verdict::Correct { Status::Yes } else { Status::No };
        Ok(Ending(status, verdict))
    }

    /// Ends a batch with its tally, which a person has already had on standard output.
    fn finish(&self, console: &mut Console, pairing: Pairing, tally: &Tally) -> Result<(), Stop> {
        if self.shared.style() != Style::Person && tally.cases() > 1 {
            console.note(&tally.summary("answer"));
        }
        Ok(pairing.check_all_used(tally.cases())?)
    }
}
