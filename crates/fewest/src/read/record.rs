//! One case of an input, readable or not.

use crate::{Choice, Error};

/// The keys and columns that label a row of a data set. The first that is there counts.
pub(crate) const LABELS: [&str; 8] =
    ["answer", "solution", "solutions", "output", "expected", "label", "distance", "ответ"];

/// One case of an input: the puzzle, or why it could not be read.
///
/// ```
/// use fewest::{input::{Id, Input}, lock::{ReadOptions, Reader}};
/// let table = "id,deadends,target\n7,0001,0003\n8,0001,\n";
/// let records: Vec<_> = Reader::new(Input::new(table.as_bytes())?, &ReadOptions::default())?.collect();
/// assert_eq!((records[0].line, &records[0].id), (2, &Some(Id::Number(7))));
/// assert!(records[0].puzzle.is_ok() && records[1].puzzle.is_err());
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Record<Puzzle> {
    /// The line on which the case starts, counted from 1.
    pub line: u64,
    /// The name that the input gave the case.
    pub id: Option<Id>,
    /// The answer given beside the case, as after `Output:`.
    pub output: Option<String>,
    /// The answer that its row gives, under a key such as `answer`. Only an audit grades it.
    pub label: Option<String>,
    /// The puzzle.
    pub puzzle: Result<Puzzle, Error>,
    /// The puzzles that the case may mean, if `puzzle` is a question. Where they all have the same
    /// answer, the question need not be asked.
    pub readings: Vec<Puzzle>,
}

impl<Puzzle> Record<Puzzle> {
    /// A record without an id. An error that has no line yet gets this one.
    ///
    /// ```
    /// let record = fewest::input::Record::<()>::new(7, Err(fewest::Error::new("bad")));
    /// assert_eq!(record.puzzle.unwrap_err().line(), Some(7));
    /// ```
    pub fn new(line: u64, puzzle: Result<Puzzle, Error>) -> Self {
        let puzzle = puzzle.map_err(|error| error.on_line(line));
        Self { line, id: None, output: None, label: None, puzzle, readings: Vec::new() }
    }

    /// The same case with its puzzle converted, if it was readable.
    pub(crate) fn and_then<Other>(
        self,
        mut convert: impl FnMut(Puzzle) -> Result<Other, Error>,
    ) -> Record<Other> {
        let readings: Result<_, _> = self.readings.into_iter().map(&mut convert).collect();
        Record {
            readings: readings.unwrap_or_default(),
            id: self.id,
            output: self.output,
            label: self.label,
            ..Record::new(self.line, self.puzzle.and_then(convert))
        }
    }

    /// A case that has a reading for each of `choices`, of which there is at least one. Equal
    /// puzzles merge. If several remain, it is a question that says what is `unclear`.
    pub(crate) fn tie(line: u64, unclear: Error, choices: Vec<(Choice, Puzzle)>) -> Self
    where
        Puzzle: PartialEq,
    {
        let (mut asked, mut readings) = (Vec::new(), Vec::new());
        for (choice, puzzle) in choices {
            if !readings.contains(&puzzle) {
                asked.push(choice);
                readings.push(puzzle);
            }
        }
        match readings.pop_if(|_| asked.len() == 1) {
            Some(only) => Self::new(line, Ok(only)),
            None => Self { readings, ..Self::new(line, Err(unclear.asking(asked))) },
        }
    }

    /// A record for input that could not be read at all.
    pub(crate) fn failed(error: Error) -> Self {
        Self::new(error.line().unwrap_or(1), Err(error))
    }
}

/// The name of a case, of the type that the input gave it.
///
/// ```
/// use fewest::input::Id;
/// assert_eq!(Id::Number(7).to_string(), Id::Text("7".to_owned()).to_string());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Id {
    /// A whole number.
    Number(i64),
    /// Anything else.
    Text(String),
}

impl Id {
    /// The id written as `text` without quotes: a number if it reads back the same, so `007` is text.
    pub(crate) fn bare(text: &str) -> Self {
        let number = text.parse().ok().filter(|&number| itoa::Buffer::new().format(number) == text);
        number.map_or_else(|| Self::Text(text.to_owned()), Self::Number)
    }
}

impl std::fmt::Display for Id {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}
