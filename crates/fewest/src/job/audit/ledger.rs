//! The few bytes that an audit keeps of each item, and the sorting that finds repeats among them.
//!
//! Sorting takes no memory of its own, where a hash table would treble its size while it grows.

use std::collections::BTreeMap;

use super::facts::{Facts, Key};
use super::report::{Flaw, Item, Marks, Report};
use crate::Error;
use crate::canonical::Form;

/// 96 bits of a form's digest. Among four billion items, two collide once in ten billion audits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(Rust, packed(4))]
pub(super) struct FormDigest(u64, u32);

impl FormDigest {
    pub(super) fn of(form: &Form) -> Self {
        let digest = form.digest();
        Self(digest as u64, (digest >> 64) as u32)
    }
}

/// An item that could be examined.
#[derive(Debug)]
struct Entry {
    class: FormDigest,
    item: u32,
    identity: u64,
    answer: Key,
}

/// An item of another set.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Other {
    class: FormDigest,
    set: u32,
    line: u64,
}

#[derive(Debug, Default)]
pub(super) struct Ledger {
    entries: Vec<Entry>,
    others: Vec<Other>,
    items: Vec<Item>,
    marks: Vec<Marks>,
    /// The items of each difficulty.
    spread: BTreeMap<usize, u64>,
    labelled: u64,
}

impl Ledger {
    pub(super) fn enter(
        &mut self,
        line: u64,
        class: FormDigest,
        identity: u64,
        facts: Facts,
    ) -> Result<(), Error> {
        let mut marks = Marks::default();
        marks.set(Flaw::Ambiguous, facts.is_ambiguous);
        marks.set(Flaw::Unsolvable, facts.answer == Key::NONE && facts.label != Some(true));
        marks.set(Flaw::WrongLabel, facts.label == Some(false));
        if let Some(difficulty) = facts.difficulty {
            *self.spread.entry(difficulty).or_default() += 1;
        }
        self.labelled += u64::from(facts.label.is_some());
        let item = self.enter_item(line, marks)?;
        push(&mut self.entries, Entry { class, item, identity, answer: facts.answer }).map(drop)
    }

    pub(super) fn enter_failure(&mut self, line: u64, met_a_limit: bool) -> Result<(), Error> {
        let mut marks = Marks::default();
        marks.set(if met_a_limit { Flaw::Unknown } else { Flaw::Bad }, true);
        self.enter_item(line, marks).map(drop)
    }

    pub(super) fn enter_other(
        &mut self,
        set: u32,
        line: u64,
        class: FormDigest,
    ) -> Result<(), Error> {
        push(&mut self.others, Other { class, set, line }).map(drop)
    }

    fn enter_item(&mut self, line: u64, marks: Marks) -> Result<u32, Error> {
        push(&mut self.marks, marks)?;
        push(&mut self.items, Item { line, earlier: 0, other: 0 })
    }

    pub(super) fn close(
        mut self,
        measure: &'static str,
        levels: Vec<(&'static str, u64)>,
    ) -> Report {
        let (mut entries, mut others) =
            (std::mem::take(&mut self.entries), std::mem::take(&mut self.others));
        entries.sort_unstable_by_key(|entry| (entry.class, entry.identity, entry.item));
        others.sort_unstable();
        let (mut next_other, mut kept) = (0, vec![false; self.items.len()]);
        for class in entries.chunk_by(|one, other| one.class == other.class) {
            next_other +=
                others[next_other..].iter().take_while(|it| it.class < class[0].class).count();
            let leak =
                others.get(next_other).filter(|it| it.class == class[0].class).map(|_| next_other);
            // Of equivalent items the first sound one stays, even if a flawed one comes before it.
            let sound =
                class.iter().map(|it| it.item as usize).filter(|&it| self.marks[it].is_empty());
            sound.min().into_iter().for_each(|item| kept[item] = leak.is_none());
            self.mark_repeats(class, leak);
        }

        let mut answers: Vec<Key> = entries.into_iter().map(|entry| entry.answer).collect();
        answers.sort_unstable();
        let commonest = answers.chunk_by(Key::eq).rev().max_by_key(|same| same.len());
        let constant = commonest.map(|same| (same[0].describe(), same.len() as u64));
        let others = others.into_iter().map(|other| (other.set, other.line)).collect();
        let Self { items, marks, spread, labelled, .. } = self;
        Report { items, marks, kept, others, labelled, measure, spread, levels, constant }
    }

    /// Marks the items of one class, which is sorted by identity. `leak` is another set's item in it.
    fn mark_repeats(&mut self, class: &[Entry], leak: Option<usize>) {
        // Nearly every class is one item of no other set, and that needs no visit.
        if class.len() == 1 && leak.is_none() {
            return;
        }
        let first = class.iter().map(|entry| entry.item).min().expect("a class has an item");
        for copies in class.chunk_by(|one, other| one.identity == other.identity) {
            for &Entry { item, .. } in copies {
                let (marks, is_copy) = (&mut self.marks[item as usize], item != copies[0].item);
                marks.set(Flaw::Duplicate, is_copy);
                marks.set(Flaw::Equivalent, item != first);
                marks.set(Flaw::Leaked, leak.is_some());
                let item = &mut self.items[item as usize];
                item.earlier = if is_copy { copies[0].item } else { first };
                item.other = leak.unwrap_or(0) as u32;
            }
        }
    }
}

/// Adds `value` and gives its index. The list grows by an eighth, so that little of it lies unused.
fn push<Value>(list: &mut Vec<Value>, value: Value) -> Result<u32, Error> {
    let index = u32::try_from(list.len()).map_err(|_| {
        Error::new("an audit takes at most 2^32 items").with_help("audit the set in parts")
    })?;
    if list.len() == list.capacity() {
        list.reserve_exact(list.len() / 8 + 64);
    }
    list.push(value);
    Ok(index)
}
