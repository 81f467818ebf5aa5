//! The names of the nodes. Numbered nodes keep no text and no hash table.

use std::borrow::Cow;
use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use crate::error::quote;
use crate::input::nearest;

/// The most names that are compared with an unknown one to suggest the nearest.
const COMPARED: usize = 2_000_000;
/// Names listed when none is near the unknown one.
const LISTED: usize = 5;

pub(super) enum Names {
    /// Every number of a range.
    Range(Range<u32>),
    /// Numbers in ascending order.
    Numbers(Vec<u32>),
    Words(Dictionary),
}

impl Names {
    pub(super) fn len(&self) -> usize {
        match self {
            Self::Range(range) => range.len(),
            Self::Numbers(numbers) => numbers.len(),
            Self::Words(dictionary) => dictionary.len(),
        }
    }

    pub(super) fn get(&self, node: usize) -> Option<Cow<'_, str>> {
        let spell = |number: u32| Cow::Owned(itoa::Buffer::new().format(number).to_owned());
        (node < self.len()).then(|| match self {
            Self::Range(range) => spell(range.start + node as u32),
            Self::Numbers(numbers) => spell(numbers[node]),
            Self::Words(dictionary) => Cow::Borrowed(dictionary.get(node)),
        })
    }

    pub(super) fn find(&self, name: &str) -> Option<u32> {
        match self {
            Self::Range(range) => {
                small_number(name).filter(|id| range.contains(id)).map(|id| id - range.start)
            }
            Self::Numbers(numbers) => {
                numbers.binary_search(&small_number(name)?).ok().map(|node| node as u32)
            }
            Self::Words(dictionary) => dictionary.find(name),
        }
    }

    /// What to tell someone who asked for the `unknown` name.
    pub(super) fn advice(&self, unknown: &str) -> Option<String> {
        let (first, last) = (self.get(0)?, self.get(self.len() - 1)?);
        let nearest = self.nearest(unknown).and_then(|node| self.get(node));
        let suggestion = nearest.map(|name| format!("did you mean {}?", quote(&name)));
        Some(match (self, suggestion) {
            (Self::Words(_), Some(suggestion)) => suggestion,
            (Self::Words(dictionary), None) => {
                let some: Vec<_> = dictionary.words.iter().take(LISTED).map(quote).collect();
                let more = if self.len() > LISTED { ", …" } else { "" };
                format!("its nodes are {}{more}", some.join(", "))
            }
            (_, Some(suggestion)) => format!("{suggestion} Its nodes run from {first} to {last}"),
            (_, None) => format!("its nodes are numbers from {first} to {last}"),
        })
    }

    fn nearest(&self, unknown: &str) -> Option<usize> {
        let number = || unknown.trim().parse::<i64>().ok();
        match self {
            Self::Range(range) => {
                let id = number()?.clamp(range.start.into(), (range.end - 1).into());
                Some(id as usize - range.start as usize)
            }
            Self::Numbers(numbers) => {
                let wanted = number()?;
                let above = numbers.partition_point(|&id| i64::from(id) < wanted);
                let around = above.saturating_sub(1)..numbers.len().min(above + 1);
                around.min_by_key(|&node| wanted.abs_diff(numbers[node].into()))
            }
            Self::Words(dictionary) => {
                let words = || dictionary.words.iter().take(COMPARED);
                // A spreadsheet may have turned 1 into 1.0.
                let respelt = unknown
                    .parse::<f64>()
                    .ok()
                    .and_then(|value| words().position(|word| word.parse() == Ok(value)));
                respelt.or_else(|| {
                    dictionary.find(nearest(unknown.trim(), words())?).map(|node| node as usize)
                })
            }
        }
    }
}

/// The number that `name` spells, if it is below 2^31 and printing it gives `name` back.
pub(super) fn small_number(name: &str) -> Option<u32> {
    match name.as_bytes() {
        b"0" => Some(0),
        [b'1'..=b'9', ..] => name.parse::<i32>().ok().map(i32::cast_unsigned),
        _ => None,
    }
}

/// Strings laid end to end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Words {
    text: String,
    ends: Vec<usize>,
}

impl Words {
    /// Adds `word` and returns its place.
    pub(super) fn push(&mut self, word: &str) -> u32 {
        self.text.push_str(word);
        self.ends.push(self.text.len());
        (self.ends.len() - 1) as u32
    }

    pub(super) fn get(&self, index: usize) -> &str {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start..self.ends[index]]
    }

    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.ends.len()).map(|index| self.get(index))
    }
}

/// Distinct words, numbered in order of first mention.
#[derive(Clone, Debug, Default)]
pub(super) struct Dictionary {
    words: Words,
    table: HashTable<u32>,
    hasher: foldhash::fast::RandomState,
}

impl Dictionary {
    /// The number of `word`, which is added if it is new.
    pub(super) fn intern(&mut self, word: &str) -> u32 {
        let Self { words, table, hasher } = self;
        let same = |&known: &u32| words.get(known as usize) == word;
        let rehash = |&known: &u32| hasher.hash_one(words.get(known as usize));
        match table.entry(hasher.hash_one(word), same, rehash) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(place) => *place.insert(words.push(word)).get(),
        }
    }

    fn find(&self, word: &str) -> Option<u32> {
        let same = |&known: &u32| self.get(known as usize) == word;
        self.table.find(self.hasher.hash_one(word), same).copied()
    }

    pub(super) fn get(&self, index: usize) -> &str {
        self.words.get(index)
    }

    pub(super) fn len(&self) -> usize {
        self.table.len()
    }

    /// The same words, with word `order[n]` as number `n`.
    pub(super) fn reordered(&self, order: &[u32]) -> Self {
        let mut reordered = Self::default();
        for &old in order {
            reordered.intern(self.get(old as usize));
        }
        reordered
    }
}
