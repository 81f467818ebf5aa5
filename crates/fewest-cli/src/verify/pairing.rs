//! Matching a file of answers to the puzzles, in order.

use std::cell::RefCell;
use std::path::Path;

use fewest::Error;
use fewest::input::Record;
use fewest::verify::Answers;

use crate::batch::Reads;
use crate::source::Source;
use crate::status::counted;

/// The answers that are still to be paired, if `--answers` was given.
pub(super) struct Pairing(Option<(Source, RefCell<Answers<'static>>)>);

impl Pairing {
    pub(super) fn open(file: Option<&Path>, puzzles: &[Source]) -> Result<Self, Error> {
        let Some(source) = file.map(Source::new) else { return Ok(Self(None)) };
        if source.is_standard_input() && puzzles.iter().any(Source::is_standard_input) {
            return Err(Error::new(
                "the puzzles and the answers cannot both come from standard input",
            )
            .with_help("put one of them in a file"));
        }
        let input =
            source.open(None).map_err(|error| Error::new(format!("{}: {error}", source.name())))?;
        Ok(Self(Some((source, RefCell::new(Answers::new(input))))))
    }

    pub(super) fn with<Reader>(&self, reader: Reader) -> Paired<'_, Reader> {
        Paired { reader, pairing: self }
    }

    /// `record` with the next answer as its output. A bad puzzle uses up its answer too.
    pub(super) fn pair<Puzzle>(&self, mut record: Record<Puzzle>) -> Record<Puzzle> {
        let Some((source, answers)) = &self.0 else { return record };
        let name = source.name();
        let answer = answers
            .borrow_mut()
            .next()
            .ok_or_else(|| Error::new(format!("{name} ends before this puzzle's answer")));
        let text = answer.and_then(|answer| match (&record.id, answer.id) {
            (Some(ours), Some(theirs)) if ours.to_string() != theirs.to_string() => {
                let error = Error::new(format!(
                    "this is puzzle {ours}, but {name}:{} answers {theirs}",
                    answer.line
                ));
                Err(error.with_help("list the answers in the order of the puzzles"))
            }
            _ => answer.puzzle.map_err(|error| Error::new(format!("{name}: {error}"))),
        });
        match text {
            Ok(text) => record.output = Some(text),
            Err(error) => return record.and_then(|_| Err(error.clone())),
        }
        record
    }

    pub(super) fn check_all_used(self, puzzles: u64) -> Result<(), Error> {
        let Some((source, answers)) = self.0 else { return Ok(()) };
        let Some(surplus) = answers.into_inner().next() else { return Ok(()) };
        let (name, line, puzzles) = (source.name(), surplus.line, counted(puzzles, "puzzle"));
        let error = Error::new(format!("{name}:{line}: there are more answers than the {puzzles}"));
        Err(error.with_help(
            "give a line per puzzle; an answer of several lines goes in --answer, \
             or in JSON Lines as `answer`",
        ))
    }
}

/// A puzzle's reader, with each record given its answer.
pub(super) struct Paired<'a, Reader> {
    reader: Reader,
    pairing: &'a Pairing,
}

impl<Puzzle, Reader: Reads<Item = Record<Puzzle>>> Iterator for Paired<'_, Reader> {
    type Item = Record<Puzzle>;

    fn next(&mut self) -> Option<Record<Puzzle>> {
        self.reader.next().map(|record| self.pairing.pair(record))
    }
}

impl<Puzzle: Send, Reader: Reads<Item = Record<Puzzle>>> Reads for Paired<'_, Reader> {
    fn notes(&self) -> &[String] {
        self.reader.notes()
    }
}
