//! The graphs of an input, each with the readings that it has.

use std::collections::VecDeque;

use super::draft::Draft;
use super::{Format, Problem, ReadOptions, compete, pasted};
use crate::Error;
use crate::read::input::Input;
use crate::read::record::Record;
use crate::setting::{Choice, Phrase, Setting};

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
    cases: Option<pasted::Pasted>,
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
    pub fn new(mut input: Input<'a>, options: &ReadOptions) -> Result<Self, Error> {
        options.check()?;
        let is_json = matches!(options.format, Some(Format::Json | Format::Transposed));
        let graph = if is_json { None } else { compete::read(&mut input, options)? };
        let (cases, ready) =
            (graph.is_none().then(pasted::Pasted::new), graph.into_iter().collect());
        let (options, phrases) = (options.clone(), Vec::new());
        let mut reader = Self { input, options, cases, ready, phrases };
        reader.read_cases();
        if reader.ready.is_empty() { Err(Error::new("the input has no graph")) } else { Ok(reader) }
    }

    /// What is worth knowing about the input so far.
    pub fn notes(&self) -> &[String] {
        self.input.notes()
    }

    fn read_cases(&mut self) {
        while let Some(cases) = self.cases.as_mut().filter(|_| self.ready.is_empty()) {
            let has_more = cases.read(&mut self.input, &self.options, &mut self.ready);
            if has_more != Ok(true) {
                self.cases = None;
                self.ready.extend(has_more.err().map(Record::failed));
            }
        }
    }

    /// The one problem that `drafts` are; or else the question, with the problems in `readings`.
    fn settle(
        &mut self,
        mut drafts: Vec<Draft>,
        readings: &mut Vec<Problem>,
    ) -> Result<Problem, Error> {
        let best = drafts.iter().map(|draft| draft.fit).max();
        let best = best.ok_or_else(|| Error::new("this is no form of graph that fewest reads"))?;
        drafts.retain(|draft| draft.fit == best);

        let (options, choices) = (&self.options, drafts.iter().filter_map(|it| it.choice.clone()));
        let mut question = Error::new("the input can be read in more than one way").asking(choices);
        let mut faults: Vec<_> = drafts.iter().filter_map(|it| it.check(options).err()).collect();
        if !faults.is_empty() {
            return Err(if faults.len() == drafts.len() {
                faults.swap_remove(0)
            } else {
                question
            });
        }
        if let Some(note) = drafts[0].note(options).filter(|note| !self.phrases.contains(note)) {
            self.input.note(note.as_str());
            self.phrases.push(note);
        }
        if drafts.len() == 1 {
            let ways = [("one-way edges", "directed"), ("two-way edges", "undirected")];
            let cause = match drafts[0].told.one_way {
                true => "the text speaks of both one-way and two-way edges",
                false => "two nodes are joined both ways, with different weights",
            };
            question = Error::new(cause)
                .asking(ways.map(|(meaning, flag)| Choice::new(meaning, Setting::named(flag))));
        }
        let mut built = Vec::new();
        for draft in drafts {
            let directions = draft.directions(options);
            for (draft, direction) in std::iter::repeat_n(draft, directions.len()).zip(directions) {
                built.push(draft.build(direction, options)?);
            }
        }
        *readings = built;
        let is_alone = readings.len() == 1;
        readings.pop_if(|_| is_alone).ok_or(question)
    }
}

impl Iterator for Reader<'_> {
    type Item = Record<Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_cases();
        let mut readings = Vec::new();
        let record = self.ready.pop_front()?.and_then(|drafts| self.settle(drafts, &mut readings));
        Some(Record { readings, ..record })
    }
}
