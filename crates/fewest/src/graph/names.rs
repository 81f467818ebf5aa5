//! The names of the nodes. Numbered nodes keep no text and no hash table.

use std::borrow::Cow;
use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use crate::error::quote;
use crate::nearest::nearest;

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
                words().position(respelling_of(unknown)).or_else(|| {
                    dictionary.find(nearest(unknown.trim(), words())?).map(|node| node as usize)
                })
            }
        }
    }
}

/// A test for `name` in another spelling: a spreadsheet's `1.0` for `1`, or `(0, 1)` for `0,1`.
fn respelling_of(name: &str) -> impl Fn(&str) -> bool {
    fn bare(tuple: &str) -> impl Iterator<Item = char> {
        tuple.chars().filter(|c| !"()'\" ".contains(*c))
    }
    let value = name.parse::<f64>().ok();
    move |word| match value {
        Some(value) => word.parse() == Ok(value),
        None => word.starts_with('(') && bare(word).eq(bare(name)),
    }
}

/// The number that `name` spells, if it is below 2^31 and printing it gives `name` back.
pub(crate) fn small_number(name: &str) -> Option<u32> {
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

    /// What [`intern`](Self::intern) gives for each of `words` in turn.
    ///
    /// A lookup in a large dictionary is a chain of cache misses. Taking one link at a time for a
    /// run of words lets their misses overlap.
    pub(super) fn intern_all(&mut self, words: &Words) -> Vec<u32> {
        const RUN: usize = 256;
        let (count, mut numbers) = (words.iter().len(), Vec::with_capacity(words.iter().len()));
        for first in (0..count).step_by(RUN) {
            let run = || (first..count.min(first + RUN)).map(|index| words.get(index));
            let by_hash = |word| self.table.find(self.hasher.hash_one(word), |_| true);
            let entries: Vec<Option<&u32>> = run().map(by_hash).collect();
            let spell = |&number: &u32| (number, self.get(number as usize));
            let guesses: Vec<_> = entries.into_iter().map(|entry| entry.map(spell)).collect();
            let confirm = |(guess, word): (Option<_>, _)| {
                guess.and_then(|(number, spelling)| (spelling == word).then_some(number))
            };
            let known: Vec<_> = guesses.into_iter().zip(run()).map(confirm).collect();
            let settle = |(known, word): (Option<_>, _)| known.unwrap_or_else(|| self.intern(word));
            numbers.extend(known.into_iter().zip(run()).map(settle));
        }
        numbers
    }

    pub(super) fn find(&self, word: &str) -> Option<u32> {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_get_the_same_numbers_in_runs_as_one_by_one() {
        let mut rng = fastrand::Rng::with_seed(5);
        let (mut in_runs, mut one_by_one) = (Dictionary::default(), Dictionary::default());
        for count in [0, 1, 300, 20_000] {
            let mut words = Words::default();
            (0..count).for_each(|_| _ = words.push(&format!("я{}", rng.u32(..5000))));
            let expected: Vec<u32> = words.iter().map(|word| one_by_one.intern(word)).collect();
            assert_eq!(in_runs.intern_all(&words), expected);
        }
    }
}
