//! What an audit found.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde_json::{Map, Value};

use crate::job::answer::Answer;
use crate::job::ending::{Ending, Status};
use crate::job::json::Json;
use crate::named::named;

/// What can be wrong with an item. Its name is the key of its count in JSON.
///
/// ```
/// assert_eq!(fewest::job::Flaw::WrongLabel.name(), "wrong_labels");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flaw {
    /// The board has several solutions.
    Ambiguous,
    /// There is no path or solution, and the label does not say so.
    Unsolvable,
    /// `verify` rejects the label.
    WrongLabel,
    /// It repeats an earlier item exactly.
    Duplicate,
    /// It repeats an earlier item up to symmetry, or exactly.
    Equivalent,
    /// It is equivalent to an item of another set.
    Leaked,
    /// The record is not a puzzle.
    Bad,
    /// It met a limit.
    Unknown,
}

named!(
    Flaw,
    "flaw",
    [
        Ambiguous = "ambiguous",
        Unsolvable = "unsolvable",
        WrongLabel = "wrong_labels",
        Duplicate = "duplicates",
        Equivalent = "equivalent",
        Leaked = "leaked",
        Bad = "errors",
        Unknown = "unknown"
    ]
);

/// A bit for each flaw of an item.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Marks(u8);

impl Marks {
    pub(super) fn set(&mut self, flaw: Flaw, has_it: bool) {
        self.0 |= u8::from(has_it) << flaw as u8;
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    fn has(self, flaw: Flaw) -> bool {
        self.0 >> flaw as u8 & 1 != 0
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Item {
    pub(super) line: u64,
    /// The item that it repeats, if it does.
    pub(super) earlier: u32,
    /// The item of another set that it is equivalent to, if there is one.
    pub(super) other: u32,
}

/// One flaw of one item. [`Audit`](super::Audit) has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The line on which the item starts.
    pub line: u64,
    /// What is wrong. An exact repeat is found as a duplicate, and not as equivalent too.
    pub flaw: Flaw,
    /// The line of the item that it repeats, in its own set or in the other one.
    pub same_as: Option<u64>,
    /// The other set, for a leak.
    pub set: Option<u32>,
}

/// The outcome of an [`Audit`](super::Audit), which has an example.
#[derive(Clone, Debug)]
pub struct Report {
    pub(super) items: Vec<Item>,
    pub(super) marks: Vec<Marks>,
    pub(super) kept: Vec<bool>,
    /// The set and the line of each item of the other sets.
    pub(super) others: Vec<(u32, u64)>,
    pub(super) labelled: u64,
    pub(super) measure: &'static str,
    pub(super) spread: BTreeMap<usize, u64>,
    pub(super) levels: Vec<(&'static str, u64)>,
    pub(super) constant: Option<(String, u64)>,
}

impl Report {
    /// The records, bad ones included.
    pub fn items(&self) -> u64 {
        self.items.len() as u64
    }

    /// The items that came with a label.
    pub fn labelled(&self) -> u64 {
        self.labelled
    }

    /// The items that have `flaw`.
    pub fn count(&self, flaw: Flaw) -> u64 {
        self.marks.iter().filter(|marks| marks.has(flaw)).count() as u64
    }

    /// Every finding, in the order of the items.
    pub fn findings(&self) -> impl Iterator<Item = Finding> {
        let flawed = self.items.iter().zip(&self.marks).filter(|(_, marks)| !marks.is_empty());
        flawed.flat_map(move |(item, marks)| {
            let is_implied = move |flaw| flaw == Flaw::Equivalent && marks.has(Flaw::Duplicate);
            let flaws = Flaw::ALL.iter().filter(move |&&flaw| marks.has(flaw) && !is_implied(flaw));
            flaws.map(move |&flaw| {
                let other = (flaw == Flaw::Leaked).then(|| self.others[item.other as usize]);
                let repeats = matches!(flaw, Flaw::Duplicate | Flaw::Equivalent);
                let earlier = repeats.then(|| self.items[item.earlier as usize].line);
                let (set, line) = other.unzip();
                Finding { line: item.line, flaw, same_as: earlier.or(line), set }
            })
        })
    }

    /// For each item, whether the cleaned set has it: the first sound one of its class, unless leaked.
    pub fn kept(&self) -> impl Iterator<Item = bool> {
        self.kept.iter().copied()
    }

    /// What difficulty counts, and for the solvable items its least, quartiles and most.
    pub fn difficulty(&self) -> Option<(&'static str, [usize; 5])> {
        let last = self.spread.values().sum::<u64>().checked_sub(1)?;
        let quartile = |quarter: u64| {
            let mut passed = 0;
            let reached = self.spread.iter().find(|(_, count)| {
                passed += **count;
                passed > last * quarter / 4
            });
            reached.map_or(0, |(&difficulty, _)| difficulty)
        };
        Some((self.measure, [0, 1, 2, 3, 4].map(quartile)))
    }

    /// The boards of each level, the easiest first, in a fair sample of up to a thousand.
    pub fn levels(&self) -> &[(&'static str, u64)] {
        &self.levels
    }

    /// The one answer that is right most often, and for how many of the items.
    pub fn constant_answer(&self) -> Option<(&str, u64)> {
        self.constant.as_ref().map(|(answer, count)| (answer.as_str(), *count))
    }

    fn counts(&self) -> impl Iterator<Item = (&'static str, u64)> {
        let flaws = Flaw::ALL.iter().map(|&flaw| (flaw.name(), self.count(flaw)));
        let kept = self.kept().filter(|&is_kept| is_kept).count() as u64;
        [("items", self.items())]
            .into_iter()
            .chain(flaws)
            .chain([("labelled", self.labelled), ("kept", kept)])
    }
}

impl Answer for Report {
    fn ending(&self) -> Ending {
        match self.marks.iter().all(|marks| marks.is_empty()) {
            true => Ending(Status::Yes, "without findings"),
            false => Ending(Status::No, "with findings"),
        }
    }

    fn plain(&self, out: &mut impl Write) -> io::Result<()> {
        self.counts().try_for_each(|(name, count)| writeln!(out, "{name} {count}"))
    }

    fn json(&self, out: &mut Json<'_, impl Write>) -> io::Result<()> {
        let mut object =
            self.counts().fold(out.object(), |it, (name, count)| it.field(name, count));
        if let Some((measure, quartiles)) = self.difficulty() {
            object = object.field(measure, quartiles);
        }
        let levels = self.levels.iter().map(|&(name, count)| (name.to_owned(), Value::from(count)));
        let (answer, right) = self.constant_answer().unzip();
        object
            .optional("levels", Some(Map::from_iter(levels)).filter(|levels| !levels.is_empty()))
            .optional("constant_answer", answer)
            .optional("constant_score", right.map(|right| right as f64 / self.items() as f64))
            .end()
    }
}
