//! The graphs of an input, each with the readings that it has.

use std::collections::VecDeque;

use super::draft::Draft;
use super::{Format, Problem, ReadOptions, columns, compete, pasted};
use crate::Error;
use crate::graph::Direction;
use crate::read::input::Input;
use crate::read::record::Record;
use crate::read::text::paste::Cases;
use crate::setting::{Choice, Phrase, Setting, phrase};

/// The graphs of an input. A file holds one; pasted examples and JSON Lines may hold several.
///
/// ```
/// use fewest::graph::{ReadOptions, Reader};
/// let input = fewest::input::Input::new("Omsk -> Perm: 1270\nPerm -> Kazan: 590\n".as_bytes())?;
/// let mut reader = Reader::new(input, &ReadOptions::default())?;
/// assert_eq!(reader.next().unwrap().puzzle?.into_graph()?.node_count(), 3);
/// assert!(reader.notes()[0].starts_with("the weights were ignored"));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Debug)]
pub struct Reader<'a> {
    input: Input<'a>,
    options: ReadOptions,
    /// Where the reading of pasted cases is, while there are more.
    cases: Option<Cases>,
    ready: VecDeque<Record<Vec<Draft>>>,
    /// The notes, with the settings that they name.
    pub(crate) phrases: Vec<Phrase>,
}

impl<'a> Reader<'a> {
    /// Finds the form of `input`, and reads its first graph.
    ///
    /// # Errors
    ///
    /// The options contradict each other, or the input has no graph or cannot be read. Any other
    /// fault is reported by the record that it spoils.
    pub fn new(input: Input<'a>, options: &ReadOptions) -> Result<Self, Error> {
        use Format::{Adjacency, Csv, Edges, Json, Matrix, Transposed};
        columns::check(options)?;
        if options.header.is_some() && !matches!(options.format, None | Some(Edges | Csv)) {
            return Err(Error::saying(phrase![Setting::named("header"), " is for tables only"]));
        }
        let mut reader = Self {
            input,
            options: options.clone(),
            cases: None,
            ready: VecDeque::new(),
            phrases: Vec::new(),
        };
        let is_pasted = match options.format {
            Some(Json | Transposed) => true,
            None | Some(Edges | Adjacency | Matrix) => {
                compete::is_code(&mut reader.input, options)?
            }
            Some(_) => false,
        };
        if is_pasted {
            reader.cases = Some(pasted::cases());
            reader.read_cases();
        } else {
            reader.ready.extend(compete::read(&mut reader.input, options)?);
        }
        if reader.ready.is_empty() { Err(Error::new("the input has no graph")) } else { Ok(reader) }
    }

    /// What is worth knowing about the input so far.
    pub fn notes(&self) -> &[String] {
        self.input.notes()
    }

    fn read_cases(&mut self) {
        while let Some(cases) = self.cases.as_mut().filter(|_| self.ready.is_empty()) {
            let has_more = self.options.check_cancel().and_then(|()| {
                pasted::read(cases, &mut self.input, &self.options, &mut self.ready)
            });
            if has_more != Ok(true) {
                self.cases = None;
                self.ready.extend(has_more.err().map(Record::failed));
            }
        }
    }

    /// The one problem that `drafts` are; or else the question, with the problems in `readings`.
    fn settle(
        &mut self,
        drafts: Vec<Draft>,
        readings: &mut Vec<Problem>,
    ) -> Result<Problem, Error> {
        let options = &self.options;
        let mut choices: Vec<Choice> =
            drafts.iter().filter_map(|draft| draft.choice.clone()).collect();
        let formats = || Error::new("the input can be read in more than one way");
        let faults: Vec<Error> =
            drafts.iter().filter_map(|draft| draft.check(options).err()).collect();
        match faults.first() {
            Some(fault) if faults.len() == drafts.len() => return Err(fault.clone()),
            Some(_) => return Err(formats().asking(choices)),
            None => {}
        }
        if let Some(note) = drafts[0].note(options).filter(|note| !self.phrases.contains(note)) {
            self.input.note(note.as_str());
            self.phrases.push(note);
        }
        let mut question = formats();
        if drafts.len() == 1 {
            question = Error::new("two nodes are joined both ways, with different weights");
            choices = vec![
                Choice::new("one-way edges", Setting::named("directed")),
                Choice::new("two-way edges", Setting::named("undirected")),
            ];
        }
        for draft in drafts {
            let directed = draft.may_be_directed(options).then(|| draft.clone());
            readings.push(draft.build(options.direction, options)?);
            readings.extend(
                directed
                    .map(|draft| draft.build(Some(Direction::Directed), options))
                    .transpose()?,
            );
        }
        let is_alone = readings.len() == 1;
        readings.pop_if(|_| is_alone).ok_or_else(|| question.asking(choices))
    }
}

impl Iterator for Reader<'_> {
    type Item = Record<Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_cases();
        let mut readings = Vec::new();
        let record = self.ready.pop_front()?.and_then(|drafts| self.settle(drafts, &mut readings));
        let is_tie = record.puzzle.as_ref().is_err_and(|error| !error.choices().is_empty());
        Some(Record { readings: if is_tie { readings } else { Vec::new() }, ..record })
    }
}
