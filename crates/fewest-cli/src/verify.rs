//! `verify`, for every puzzle.

use std::io;
use std::path::{Path, PathBuf};

use fewest::Error;
use fewest::job::{Job, Pairing, Verb};

use crate::console::{Console, Stop};
use crate::options::Style;
use crate::request::{Filed, Request};
use crate::sheet::{Reply, Show};
use crate::source::Source;
use crate::status::summary;

#[derive(Debug, clap::Args)]
pub(crate) struct Verify<Asked: Verb<Puzzle: Filed>> {
    #[command(flatten)]
    request: Request<Asked>,
    /// A file of answers: a line per puzzle, or JSON Lines with `answer`
    #[arg(long, value_name = "FILE", conflicts_with = "answer", help_heading = "Answers")]
    answers: Option<PathBuf>,
}

impl<Asked> Verify<Asked>
where
    Asked: for<'a> Verb<Puzzle: Filed, Answer<'a>: std::fmt::Display>,
{
    pub(crate) fn run(&self, console: &mut Console) -> Result<(), Stop> {
        let mut pairing = self.answers.as_deref().map(|path| self.pairing(path)).transpose()?;
        let tally = self.request.answer(console, &Grades, pairing.as_mut())?;
        // A person has had the summary on standard output.
        if self.request.shared.style() != Style::Person && tally.cases() > 1 {
            console.note(&summary(&tally, Asked::NOUN));
        }
        Ok(pairing.map_or(Ok(()), Pairing::finish)?)
    }

    fn pairing(&self, path: &Path) -> Result<Pairing<'static>, Error> {
        let source = Source::new(path);
        if source.is_standard_input()
            && self.request.sources().iter().any(Source::is_standard_input)
        {
            let message = "the puzzles and the answers cannot both come from standard input";
            return Err(Error::new(message).with_help("put one of them in a file"));
        }
        let input = source.open(None).and_then(|input| self.request.decoding().apply(input));
        Ok(Pairing::new(source.name(), input.map_err(|error| error.in_file(source.name()))?))
    }
}

struct Grades;

impl<Asked: for<'a> Job<Answer<'a>: std::fmt::Display>> Show<Asked> for Grades {
    fn tell(&self, grade: &Asked::Answer<'_>, reply: &mut Reply<'_, '_>) -> io::Result<()> {
        reply.headline(grade)
    }
}
