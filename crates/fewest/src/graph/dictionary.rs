//! Numbers for names, in a table that costs one cache miss for a short name.
//!
//! A slot holds a name of up to 12 bytes itself, so no text is fetched to compare it. For a longer
//! one it holds a hash, and a mark that UTF-8 never has:
//!
//! ```text
//! bytes  0 …………………………… 11  12 …… 15
//!        the name, then zeros     its number + 1, or 0 in a free slot
//!        a hash, zeros, FF
//! ```
//!
//! Names come a block at a time, and their slots are prefetched.

use std::hash::BuildHasher;

use super::memory;
use crate::cpu::prefetch;

const SHORT: usize = 12;
const KEY_BITS: usize = 8 * SHORT;
const LONG: u128 = 0xff << (KEY_BITS - 8);
/// The slots up to which the table grows fourfold, which take 32 MiB.
const FOURFOLD: usize = 1 << 21;
/// How many names ahead a slot is prefetched.
const AHEAD: usize = 32;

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
    /// A power of two of them, at most half in use; or none.
    slots: Vec<u128>,
    hasher: foldhash::quality::RandomState,
}

/// What a slot holds of a word, and where the search for that slot starts.
#[derive(Clone, Copy, Default)]
struct Key {
    bits: u128,
    hash: usize,
}

impl Dictionary {
    /// The number of `word`, which is added if it is new.
    pub(super) fn intern(&mut self, word: &str) -> u32 {
        self.make_room(1);
        self.intern_by(self.key(word.as_bytes(), word.len()), || word)
    }

    /// What [`intern`](Self::intern) gives for each of `words` in turn.
    pub(super) fn intern_all(&mut self, words: &Words) -> Vec<u32> {
        const RUN: usize = 1024;
        let (mut numbers, mut start) = (Vec::with_capacity(words.ends.len()), 0);
        let mut keys = Vec::with_capacity(RUN.min(words.ends.len()));
        for ends in words.ends.chunks(RUN) {
            self.make_room(ends.len());
            keys.clear();
            keys.extend(ends.iter().map(|&end| {
                let start = std::mem::replace(&mut start, end);
                self.key(&words.text.as_bytes()[start..], end - start)
            }));
            let (first, mask) = (numbers.len(), self.slots.len() - 1);
            keys.iter().take(AHEAD).for_each(|key| prefetch(&self.slots, key.hash & mask));
            numbers.extend(keys.iter().enumerate().map(|(index, &key)| {
                if let Some(later) = keys.get(index + AHEAD) {
                    prefetch(&self.slots, later.hash & mask);
                }
                self.intern_by(key, || words.get(first + index))
            }));
        }
        numbers
    }

    pub(super) fn find(&self, word: &str) -> Option<u32> {
        let key = (!self.slots.is_empty()).then(|| self.key(word.as_bytes(), word.len()))?;
        self.search(key, || word).ok()
    }

    pub(super) fn get(&self, index: usize) -> &str {
        self.words.get(index)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &str> {
        self.words.iter()
    }

    pub(super) fn len(&self) -> usize {
        self.words.ends.len()
    }

    /// The same words, with word `order[n]` as number `n`.
    pub(super) fn reordered(&self, order: &[u32]) -> Self {
        let (mut words, mut reordered) = (Words::default(), Self::default());
        order.iter().for_each(|&old| _ = words.push(self.get(old as usize)));
        reordered.intern_all(&words);
        reordered
    }

    /// The key of the word that is the first `length` bytes of `text`.
    #[inline]
    fn key(&self, text: &[u8], length: usize) -> Key {
        let word = &text[..length];
        let bits = if length > SHORT || word.last() == Some(&0) {
            LONG | u128::from(self.hasher.hash_one(word))
        } else if let Some(bytes) = text.first_chunk() {
            u128::from_le_bytes(*bytes) & ((1 << (8 * length)) - 1)
        } else {
            word.iter().rfold(0, |bits, &byte| bits << 8 | u128::from(byte))
        };
        self.key_of(bits)
    }

    #[inline]
    fn key_of(&self, bits: u128) -> Key {
        Key { bits, hash: self.hasher.hash_one(bits) as usize }
    }

    #[inline]
    fn intern_by<'word>(&mut self, key: Key, word: impl Fn() -> &'word str) -> u32 {
        self.search(key, &word).unwrap_or_else(|free| {
            let number = self.words.push(word());
            self.slots[free] = key.bits | u128::from(number + 1) << KEY_BITS;
            number
        })
    }

    /// The number of `word`, or else the free slot where it belongs.
    #[inline]
    fn search<'word>(&self, key: Key, word: impl Fn() -> &'word str) -> Result<u32, usize> {
        let mask = self.slots.len() - 1;
        let mut place = key.hash & mask;
        loop {
            let slot = self.slots[place];
            let number = ((slot >> KEY_BITS) as u32).checked_sub(1).ok_or(place)?;
            if key_bits(slot) == key.bits
                && (key.bits < LONG || self.get(number as usize) == word())
            {
                return Ok(number);
            }
            place = (place + 1) & mask;
        }
    }

    fn make_room(&mut self, more: usize) {
        let wanted = 2 * (self.len() + more);
        if wanted <= self.slots.len() {
            return;
        }
        // Clearing and refilling a table costs more than using it, so it grows fourfold at first.
        let size = wanted.next_power_of_two().max((4 * self.slots.len()).min(FOURFOLD));
        let old = std::mem::replace(&mut self.slots, memory::zeros(size));
        for slot in old.into_iter().filter(|&slot| slot >> KEY_BITS != 0) {
            let mut place = self.key_of(key_bits(slot)).hash & (size - 1);
            while self.slots[place] != 0 {
                place = (place + 1) & (size - 1);
            }
            self.slots[place] = slot;
        }
    }
}

#[inline]
fn key_bits(slot: u128) -> u128 {
    slot & ((1 << KEY_BITS) - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_get_the_numbers_that_a_plain_map_gives_them() {
        let mut rng = fastrand::Rng::with_seed(5);
        let (mut in_runs, mut one_by_one) = (Dictionary::default(), Dictionary::default());
        let mut plain = indexmap::IndexSet::new();
        assert_eq!(in_runs.find(""), None);
        for count in [0, 1, 300, 20_000] {
            let mut words = Words::default();
            for _ in 0..count {
                let (stem, end) = ("я".repeat(rng.usize(..8)), ["", "\0", "x"][rng.usize(..3)]);
                words.push(&format!("{stem}{}{end}", &rng.u32(..500).to_string()[1..]));
            }
            let numbers = words.iter().map(|word| plain.insert_full(word.to_owned()).0 as u32);
            let expected = Vec::from_iter(numbers);
            assert_eq!(in_runs.intern_all(&words), expected);
            assert!(words.iter().map(|word| one_by_one.intern(word)).eq(expected.clone()));
            assert!(words.iter().flat_map(|word| in_runs.find(word)).eq(expected));
            assert_eq!(in_runs.find("no such word"), None);
        }
    }
}
