//! `audit`: what is wrong with a data set, and what it shares with others.
//!
//! Threads solve, grade and canonicalise the items, and leave a few [`facts`] of each in a
//! [`ledger`]. Sorting that finds the repeats, which gives the [`report`].

mod clean;
mod facts;
mod ledger;
mod report;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub use facts::{Auditable, Facts};
pub(super) use facts::{Key, label};
pub use report::{Finding, Flaw, Report};

use super::records::Share;
use super::runner::Runner;
use super::verb::Case;
use crate::input::Record;
use crate::verify::{Measure, Rubric};
use crate::{Error, Limits};
use ledger::{FormDigest, Ledger};

/// An audit under way. It keeps about 50 bytes for each item, whatever the size of the puzzles.
///
/// ```
/// use fewest::job::{Audit, Flaw, Verb, maze::Canonical};
/// use fewest::{Limits, input::Input};
///
/// let (mut audit, limits) = (Audit::new(), Limits::new());
/// let read = |text: &'static str| Canonical::default().read(Input::new(text.as_bytes())?, &limits);
/// let (mut test, mut train) = (read("S.E\n\nS#E\n\nE.S\n")?, read("E#S\n")?);
/// audit.examine(|size| test.share(size), &limits, |error| panic!("{error}"))?;
/// audit.against(0, |size| train.share(size), &limits)?;
///
/// let report = audit.finish();
/// let findings: Vec<_> = report.findings().map(|it| (it.line, it.flaw)).collect();
/// assert_eq!(findings, [(3, Flaw::Unsolvable), (3, Flaw::Leaked), (5, Flaw::Equivalent)]);
/// assert_eq!(report.kept().collect::<Vec<_>>(), [true, false, false]);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Debug)]
pub struct Audit<Puzzle> {
    ledger: Ledger,
    rubric: Rubric,
    /// The solvable puzzles with the lowest tickets, which are a fair sample at any thread count.
    sample: BTreeMap<u64, Puzzle>,
}

/// What a thread finds out about one record.
struct Examined<Puzzle> {
    line: u64,
    found: Result<(FormDigest, u64, Facts), Error>,
    /// The puzzle and its ticket, if it may belong in the sample.
    candidate: Option<Box<(u64, Puzzle)>>,
}

impl<Puzzle: Auditable> Default for Audit<Puzzle> {
    fn default() -> Self {
        Self::new()
    }
}

impl<Puzzle: Auditable> Audit<Puzzle> {
    /// An audit of no items yet.
    pub fn new() -> Self {
        Self { ledger: Ledger::default(), rubric: Rubric::default(), sample: BTreeMap::new() }
    }

    /// Says what the lengths among the labels count.
    #[must_use]
    pub fn measure(mut self, measure: Measure) -> Self {
        self.rubric.measure = measure;
        self
    }

    /// Adds the records that `draw` gives. Each that is bad or meets a limit is counted, and its
    /// error goes to `refuse`.
    ///
    /// # Errors
    ///
    /// The audit was cancelled, or has more than four billion items.
    pub fn examine(
        &mut self,
        draw: impl FnMut(usize) -> Option<Share<Puzzle>>,
        limits: &Limits,
        mut refuse: impl FnMut(Error),
    ) -> Result<(), Error> {
        let (last_ticket, rubric) = (AtomicU64::new(u64::MAX), self.rubric);
        let work = |share: Share<Puzzle>, limits: &Limits| {
            examined(&share.records(), last_ticket.load(Relaxed), &rubric, limits)
        };
        Runner::new(limits).shares(draw, work, |share| {
            for Examined { line, found, candidate } in share {
                match found {
                    Ok((class, identity, facts)) => {
                        self.ledger.enter(line, class, identity, facts)?
                    }
                    Err(error) => {
                        self.ledger.enter_failure(line, error.limit().is_some())?;
                        refuse(error.on_line(line));
                    }
                }
                self.sample.extend(candidate.map(|it| *it));
                if self.sample.len() > Puzzle::SAMPLE {
                    self.sample
                        .pop_last()
                        .inspect(|(ticket, _)| last_ticket.store(*ticket, Relaxed));
                }
            }
            Ok(())
        })
    }

    /// Adds the records of another set, which findings call `set`. They are only compared with.
    ///
    /// # Errors
    ///
    /// As for [`examine`](Self::examine); or a record is bad or meets a limit, since a leak could
    /// then go unseen.
    pub fn against(
        &mut self,
        set: u32,
        draw: impl FnMut(usize) -> Option<Share<Puzzle>>,
        limits: &Limits,
    ) -> Result<(), Error> {
        let work = |share: Share<Puzzle>, limits: &Limits| {
            let class = |record: Record<Puzzle>| {
                (
                    record.line,
                    record.puzzle.and_then(|it| Ok(FormDigest::of(&it.canonical(limits)?))),
                )
            };
            share.records().into_iter().map(class).collect::<Vec<_>>()
        };
        Runner::new(limits).shares(draw, work, |share| {
            share.into_iter().try_for_each(|(line, class)| {
                self.ledger.enter_other(set, line, class.map_err(|error| error.on_line(line))?)
            })
        })
    }

    /// What was found.
    pub fn finish(self) -> Report {
        let mut levels = BTreeMap::new();
        for level in self.sample.values().filter_map(Puzzle::level) {
            *levels.entry(level).or_default() += 1;
        }
        let levels = levels.into_iter().map(|((_, name), count)| (name, count)).collect();
        self.ledger.close(Puzzle::MEASURE, levels)
    }
}

fn examined<Puzzle: Auditable>(
    records: &[Record<Puzzle>],
    last_ticket: u64,
    rubric: &Rubric,
    limits: &Limits,
) -> Vec<Examined<Puzzle>> {
    let cases = records.iter().filter_map(|record| {
        let stated = record.output.as_deref().or(record.label.as_deref());
        Some(Case { puzzle: record.puzzle.as_ref().ok()?, stated })
    });
    let mut facts = Puzzle::facts(&cases.collect::<Vec<_>>(), rubric, limits).into_iter();
    let examine = |record: &Record<Puzzle>| {
        let mut candidate = None;
        let found = record.puzzle.as_ref().map_err(Error::clone).and_then(|puzzle| {
            let (facts, identity) =
                (facts.next().expect("each case has its facts")?, puzzle.identity());
            // The line gives each copy of a puzzle a ticket of its own.
            let ticket = identity ^ record.line.wrapping_mul(0x9e37_79b9_7f4a_7c15);
            if Puzzle::SAMPLE > 0 && ticket < last_ticket && facts.difficulty.is_some() {
                candidate = Some(Box::new((ticket, puzzle.clone())));
            }
            Ok((FormDigest::of(&puzzle.canonical(limits)?), identity, facts))
        });
        Examined { line: record.line, found, candidate }
    };
    records.iter().map(examine).collect()
}
