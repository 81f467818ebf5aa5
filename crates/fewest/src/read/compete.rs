//! Formats compete: each reads the start of the input, and those that account for all of it stay.
//!
//! | formats that fit | outcome |
//! |---|---|
//! | one, or several that give the same puzzles | it reads the input |
//! | several that differ | each case is a [`Record::tie`]; or a question, if they disagree on the cases |
//! | none | the one that got furthest reads the input, and reports its errors |

use std::collections::VecDeque;
use std::fmt;

use super::input::Input;
use super::input::line::{Line, decoded};
use super::record::Record;
use crate::{Choice, Error, Setting};

/// The bytes that formats compete on at first, rounded up to whole lines.
const SAMPLE: usize = 64 << 10;
/// Bad records after which a format that has read no good one is not tried further.
const HOPELESS: usize = 64;

/// One format's way through an input.
pub(crate) trait Grammar<Puzzle>: Send {
    /// Reads on, and adds the records that it finds. False when there are no more.
    ///
    /// A fault of one case is a bad record. An `Err` ends the input.
    ///
    /// Where the input [is cut](Input::is_cut), what the last case lacks may yet follow. An error
    /// about that must point at no text, and then it does not count against the format.
    fn read(&mut self, input: &mut Input<'_>, records: &mut Queue<Puzzle>) -> Result<bool, Error>;
}

impl<Puzzle, Read> Grammar<Puzzle> for Read
where
    Read: FnMut(&mut Input<'_>, &mut Queue<Puzzle>) -> Result<bool, Error> + Send,
{
    fn read(&mut self, input: &mut Input<'_>, records: &mut Queue<Puzzle>) -> Result<bool, Error> {
        self(input, records)
    }
}

/// The grammar whose [`read`](Grammar::read) is this closure.
pub(crate) fn grammar<Puzzle>(
    read: impl FnMut(&mut Input<'_>, &mut Queue<Puzzle>) -> Result<bool, Error> + Send + 'static,
) -> Opened<Puzzle> {
    Ok(Some(Box::new(read)))
}

pub(crate) type Queue<Puzzle> = VecDeque<Record<Puzzle>>;

/// A grammar that is ready for its first case, or `None` if the input is nothing like its format.
pub(crate) type Opened<Puzzle> = Result<Option<Box<dyn Grammar<Puzzle>>>, Error>;

/// A row in a puzzle's table of formats. Of two that read the same, the earlier is taken.
pub(crate) struct Entry<Options, Puzzle> {
    /// The values of `input-format` that ask for it.
    pub(crate) names: &'static [&'static str],
    /// What a question calls it, such as "a list of edges".
    pub(crate) meaning: &'static str,
    /// Whether the text opens with a mark that only this format has.
    pub(crate) signature: Option<fn(&str) -> bool>,
    pub(crate) open: fn(&mut Input<'_>, &Options) -> Opened<Puzzle>,
}

impl<Options, Puzzle> Entry<Options, Puzzle> {
    fn choice(&self) -> Choice {
        Choice::new(self.meaning, Setting::named("input-format").to(self.names[0]))
    }
}

/// How a competition ended.
pub(crate) struct Winner<'table, Options, Puzzle> {
    pub(crate) entry: &'table Entry<Options, Puzzle>,
    /// Every record of the input, if the competition has read it all.
    pub(crate) records: Option<Queue<Puzzle>>,
}

/// Finds the format of `input` among those of `table`, or among those that are `named`.
/// It consumes nothing. `None` if no format finds a case.
pub(crate) fn compete<'table, Options, Puzzle: PartialEq>(
    input: &mut Input<'_>,
    table: &'table [Entry<Options, Puzzle>],
    named: Option<&str>,
    options: &Options,
) -> Result<Option<Winner<'table, Options, Puzzle>>, Error> {
    let start = input.peek()?;
    let is_named = |entry: &&Entry<_, _>| named.is_none_or(|name| entry.names.contains(&name));
    let mut entries: Vec<_> = table.iter().filter(is_named).collect();
    let signed =
        entries.iter().copied().find(|entry| entry.signature.is_some_and(|has| has(start)));
    entries = signed.map_or(entries, |entry| vec![entry]);
    if let [entry] = entries[..] {
        return Ok(Some(Winner { entry, records: None }));
    }
    let mut size = SAMPLE;
    loop {
        let (text, is_cut) = input.first_lines(size);
        let (length, line) = (text.len(), input.line_number());
        let try_entry = |&entry| Trial::run(entry, Input::sample(text, line, is_cut), options);
        let trials: Vec<_> = entries.iter().filter_map(try_entry).collect();
        if !trials.is_empty() || !is_cut {
            return judge(input, trials, is_cut);
        }
        size = 4 * length;
        if length == input.window().len() {
            input.extend()?;
        }
    }
}

/// What one format made of the sample.
struct Trial<'table, Options, Puzzle> {
    entry: &'table Entry<Options, Puzzle>,
    records: Queue<Puzzle>,
    notes: Vec<String>,
    /// The line after the last one that it read.
    end: u64,
}

impl<'table, Options, Puzzle> Trial<'table, Options, Puzzle> {
    fn run(
        entry: &'table Entry<Options, Puzzle>,
        mut sample: Input<'_>,
        options: &Options,
    ) -> Option<Self> {
        let mut records = Queue::new();
        let mut read_all = || {
            let Some(mut grammar) = (entry.open)(&mut sample, options)? else { return Ok(()) };
            while grammar.read(&mut sample, &mut records)? {
                if records.len() >= HOPELESS && !records.iter().any(is_read) && sample.is_cut() {
                    break;
                }
            }
            Ok(())
        };
        let fatal = read_all().err();
        records.extend(fatal.map(Record::failed));
        records.back()?;
        let is_unfinished = |last: &mut Record<Puzzle>| {
            let points_nowhere = last.puzzle.as_ref().is_err_and(|error| error.place().is_none());
            sample.is_cut() && sample.window().is_empty() && points_nowhere && !is_read(last)
        };
        records.pop_back_if(is_unfinished);
        Some(Self { entry, records, notes: sample.notes().to_vec(), end: sample.line_number() })
    }

    fn fits(&self) -> bool {
        self.records.iter().all(is_read)
    }

    /// The lines of its good records and those that its bad ones have before their faults; and
    /// then how far into its line the first fault is.
    fn progress(&self) -> (u64, usize) {
        let ends = self.records.iter().skip(1).map(|next| next.line).chain([self.end]);
        let lines = |(record, end): (&Record<Puzzle>, u64)| match &record.puzzle {
            Err(error) if !is_read(record) => error.line().unwrap_or(0).saturating_sub(record.line),
            _ => end.saturating_sub(record.line).max(1),
        };
        let fault = self.records.iter().find_map(|record| record.puzzle.as_ref().err());
        let column = fault.map_or(0, |it| it.place().map_or(usize::MAX, |place| place.span.start));
        (self.records.iter().zip(ends).map(lines).sum(), column)
    }
}

/// Whether the text of a record is accounted for, even if it leaves a question.
fn is_read<Puzzle>(record: &Record<Puzzle>) -> bool {
    record.puzzle.as_ref().map_or_else(|error| !error.choices().is_empty(), |_| true)
}

fn judge<'table, Options, Puzzle: PartialEq>(
    input: &mut Input<'_>,
    trials: Vec<Trial<'table, Options, Puzzle>>,
    is_cut: bool,
) -> Result<Option<Winner<'table, Options, Puzzle>>, Error> {
    let (mut fitting, failing): (Vec<_>, Vec<_>) = trials.into_iter().partition(Trial::fits);
    if fitting.iter().any(|trial| !trial.records.is_empty()) {
        fitting.retain(|trial| !trial.records.is_empty());
    }
    let mut rivals: Vec<Trial<'_, _, _>> = Vec::new();
    for trial in fitting {
        let puzzles = || trial.records.iter().map(|record| &record.puzzle);
        if !rivals.iter().any(|rival| rival.records.iter().map(|it| &it.puzzle).eq(puzzles())) {
            rivals.push(trial);
        }
    }
    if rivals.len() > 1 {
        return tie(rivals, is_cut).map(Some);
    }
    let best = rivals.pop().or_else(|| failing.into_iter().rev().max_by_key(Trial::progress));
    Ok(best.map(|trial| {
        trial.notes.iter().filter(|_| !is_cut).for_each(|note| input.note(note));
        Winner { entry: trial.entry, records: (!is_cut).then_some(trial.records) }
    }))
}

/// The cases of formats that differ, each with all its readings.
fn tie<'table, Options, Puzzle: PartialEq>(
    mut rivals: Vec<Trial<'table, Options, Puzzle>>,
    is_cut: bool,
) -> Result<Winner<'table, Options, Puzzle>, Error> {
    let unclear = Error::new("the input can be read in more than one way");
    let question = unclear.clone().asking(rivals.iter().map(|rival| rival.entry.choice()));
    let (entry, cases) = (rivals[0].entry, rivals[0].records.len());
    if is_cut || rivals.iter().any(|rival| rival.records.len() != cases) {
        return Err(question);
    }
    let mut next_case = || {
        let (mut first, mut readings) = (None, Vec::new());
        for rival in &mut rivals {
            let record = rival.records.pop_front().expect("every rival has as many cases");
            readings.push((rival.entry.choice(), record.puzzle.map_err(|_| question.clone())?));
            first.get_or_insert((record.line, record.id, record.output, record.label));
        }
        let (line, id, output, label) = first.unwrap_or_default();
        Ok(Record { id, output, label, ..Record::tie(line, unclear.clone(), readings) })
    };
    let records = (0..cases).map(|_| next_case()).collect::<Result<_, Error>>()?;
    Ok(Winner { entry, records: Some(records) })
}

/// The records of an input, one after another in constant memory.
pub(crate) struct Records<'a, Puzzle> {
    input: Input<'a>,
    grammar: Option<Box<dyn Grammar<Puzzle>>>,
    ready: Queue<Puzzle>,
    /// What to say if the input ends without a record.
    nothing: Option<Error>,
}

impl<'a, Puzzle: PartialEq> Records<'a, Puzzle> {
    /// Reads `input` in the format that wins. An input without a case gives the error `nothing`.
    pub(crate) fn open<Options>(
        mut input: Input<'a>,
        table: &[Entry<Options, Puzzle>],
        named: Option<&str>,
        options: &Options,
        nothing: Error,
    ) -> Result<Self, Error> {
        let winner = compete(&mut input, table, named, options)?;
        Self::of(input, winner, options, nothing)
    }

    /// As [`Records::open`], after the competition.
    pub(crate) fn of<Options>(
        mut input: Input<'a>,
        winner: Option<Winner<'_, Options, Puzzle>>,
        options: &Options,
        nothing: Error,
    ) -> Result<Self, Error> {
        let undecoded = |line: Line<'_>| Some(line.blame(line.text, decoded(line.text).err()?));
        let start = Some(input.window()).filter(|text| !text.is_ascii()).unwrap_or_default();
        let nothing = Line::split(start, input.line_number()).find_map(undecoded).or(Some(nothing));
        let (grammar, ready) = match winner {
            Some(Winner { entry, records: None }) => ((entry.open)(&mut input, options)?, None),
            winner => (None, winner.and_then(|winner| winner.records)),
        };
        Ok(Self { input, grammar, ready: ready.unwrap_or_default(), nothing })
    }

    pub(crate) fn notes(&self) -> &[String] {
        self.input.notes()
    }
}

impl<Puzzle> Iterator for Records<'_, Puzzle> {
    type Item = Record<Puzzle>;

    fn next(&mut self) -> Option<Record<Puzzle>> {
        while let Some(grammar) = self.grammar.as_mut().filter(|_| self.ready.is_empty()) {
            let has_more = grammar.read(&mut self.input, &mut self.ready);
            if has_more != Ok(true) {
                self.grammar = None;
                self.ready.extend(has_more.err().map(Record::failed));
            }
        }
        let nothing = self.nothing.take();
        self.ready.pop_front().or_else(|| nothing.map(Record::failed))
    }
}

impl<Puzzle> fmt::Debug for Records<'_, Puzzle> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Records").field(&self.input).finish()
    }
}
