//! Any puzzle's reader behind one type, and the shares in which threads take its records.

use std::any::Any;
use std::collections::VecDeque;
use std::fmt;
use std::time::{Duration, Instant};

use crate::input::Record;
use crate::setting::{Phrase, Setting};

/// The most records in a share, and the longest that reading them may take, which bounds its memory.
const MAX_SHARE: usize = 512;
const READING_TIME: Duration = Duration::from_millis(1);

/// What a job needs of a reader.
pub(super) trait Reads<Puzzle>: Iterator<Item = Record<Puzzle>> + Send {
    fn notes(&self) -> &[String];

    /// The notes, with the settings that they name.
    fn phrases(&self) -> Vec<Phrase> {
        self.notes().iter().map(|note| note.as_str().into()).collect()
    }

    /// How the last record was read, in words.
    fn reading(&self) -> String {
        String::new()
    }

    /// About `size` more records, or fewer.
    fn share(&mut self, size: usize) -> Option<Share<Puzzle>> {
        let (started, mut records) = (Instant::now(), Vec::new());
        for record in Iterator::take(&mut *self, size.min(MAX_SHARE)) {
            records.push(record);
            if started.elapsed() > READING_TIME {
                break;
            }
        }
        (!records.is_empty()).then(|| records.into())
    }
}

/// The records of an input, as a [`Verb`](super::Verb) reads them.
///
/// ```
/// use fewest::job::{Verb, maze::Solve};
/// use fewest::{Limits, input::Input};
/// let mut records = Solve::default().read(Input::new(&b"S.E\n\nS#E"[..])?, &Limits::new())?;
/// assert_eq!(records.look_ahead(10), 2);
/// assert_eq!(records.share(10).unwrap().records().len(), 2);
/// assert!(records.next().is_none());
/// # Ok::<(), fewest::Error>(())
/// ```
pub struct Records<'a, Puzzle> {
    reader: Box<dyn Reads<Puzzle> + 'a>,
    ahead: VecDeque<Record<Puzzle>>,
    has_ended: bool,
    largest_share: usize,
}

impl<'a, Puzzle> Records<'a, Puzzle> {
    pub(super) fn new(reader: impl Reads<Puzzle> + 'a) -> Self {
        Self {
            reader: Box::new(reader),
            ahead: VecDeque::new(),
            has_ended: false,
            largest_share: usize::MAX,
        }
    }

    /// Keeps shares small, for a job whose records differ too much in cost to be told from the last.
    pub(super) fn in_shares_up_to(self, largest_share: usize) -> Self {
        Self { largest_share, ..self }
    }

    /// Reads up to `count` records without taking them, and says how many are waiting.
    pub fn look_ahead(&mut self, count: usize) -> usize {
        while self.ahead.len() < count
            && let Some(record) = self.read()
        {
            self.ahead.push_back(record);
        }
        self.ahead.len()
    }

    /// The records that have been read and not taken.
    pub(super) fn waiting(&self) -> impl Iterator<Item = &Record<Puzzle>> {
        self.ahead.iter()
    }

    /// About `size` more records, or fewer, for another thread to take.
    pub fn share(&mut self, size: usize) -> Option<Share<Puzzle>> {
        let size = size.clamp(1, self.largest_share);
        if !self.ahead.is_empty() {
            let size = size.min(MAX_SHARE).min(self.ahead.len());
            return Some(self.ahead.drain(..size).collect::<Vec<_>>().into());
        }
        let share = if self.has_ended { None } else { self.reader.share(size) };
        self.has_ended = share.is_none();
        share
    }

    /// What the reader has had to say so far.
    pub fn notes(&self) -> &[String] {
        self.reader.notes()
    }

    /// The [notes](Self::notes), with each [`Setting`] in them as `spell` writes it.
    pub fn spelt_notes(&self, spell: impl Fn(&Setting) -> String) -> Vec<String> {
        self.phrases().iter().map(|note| note.spelt(&spell).as_str().to_owned()).collect()
    }

    pub(super) fn phrases(&self) -> Vec<Phrase> {
        self.reader.phrases()
    }

    /// How the last record was read, in words, if the puzzle's reader tells.
    pub fn reading(&self) -> String {
        self.reader.reading()
    }

    fn read(&mut self) -> Option<Record<Puzzle>> {
        let record = if self.has_ended { None } else { self.reader.next() };
        self.has_ended = record.is_none();
        record
    }
}

impl<Puzzle> Iterator for Records<'_, Puzzle> {
    type Item = Record<Puzzle>;

    fn next(&mut self) -> Option<Record<Puzzle>> {
        self.ahead.pop_front().or_else(|| self.read())
    }
}

impl<Puzzle> fmt::Debug for Records<'_, Puzzle> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Records").finish_non_exhaustive()
    }
}

/// Records that are still text, so that the thread that takes them also does the reading.
pub(super) trait Unread<Puzzle>: Any + Send {
    fn read(self: Box<Self>) -> Vec<Record<Puzzle>>;
}

/// Some consecutive records, for one thread. [`Records`] has an example.
pub struct Share<Puzzle>(Contents<Puzzle>);

enum Contents<Puzzle> {
    Read(Vec<Record<Puzzle>>),
    Unread(Box<dyn Unread<Puzzle>>),
}

impl<Puzzle: 'static> Share<Puzzle> {
    pub(super) fn unread(text: impl Unread<Puzzle>) -> Self {
        Self(Contents::Unread(Box::new(text)))
    }

    /// The text that [`Share::unread`] was given, for a job that needs no puzzles made of it.
    pub(super) fn into_unread<Text: Unread<Puzzle>>(self) -> Result<Text, Self> {
        match self.0 {
            Contents::Unread(text) if (&*text as &dyn Any).is::<Text>() => {
                Ok(*(text as Box<dyn Any>).downcast().expect("its type has just been checked"))
            }
            other => Err(Self(other)),
        }
    }

    /// The records, in order.
    pub fn records(self) -> Vec<Record<Puzzle>> {
        match self.0 {
            Contents::Read(records) => records,
            Contents::Unread(text) => text.read(),
        }
    }
}

impl<Puzzle> From<Vec<Record<Puzzle>>> for Share<Puzzle> {
    fn from(records: Vec<Record<Puzzle>>) -> Self {
        Self(Contents::Read(records))
    }
}

impl<Puzzle> fmt::Debug for Share<Puzzle> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Share").finish_non_exhaustive()
    }
}
