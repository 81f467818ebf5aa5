//! A priority queue for small whole keys: a stack for each key, and a bit for each stack in use.
//!
//! Nothing is compared or sorted, and emptying the queue touches only the bits. The last in is the
//! first out, which sends a search down one of many equal paths instead of along all of them.

use super::metric::Cost;

/// The end of a stack.
const BOTTOM: u32 = u32::MAX;

#[derive(Debug, Default)]
pub(super) struct Buckets {
    /// The top entry of each stack. It is stale unless the stack's bit is set.
    tops: Vec<u32>,
    in_use: Vec<u64>,
    /// Each node pushed, and the entry below it.
    entries: Vec<(u32, u32)>,
    /// The words of `in_use` outside `first_word..end_word` are zero.
    first_word: usize,
    end_word: usize,
}

impl Buckets {
    pub(super) fn clear(&mut self) {
        if self.first_word < self.end_word {
            self.in_use[self.first_word..self.end_word].fill(0);
        }
        self.entries.clear();
        (self.first_word, self.end_word) = (usize::MAX, 0);
    }

    #[inline]
    pub(super) fn push(&mut self, key: usize, node: u32) {
        let (word, bit) = (key / 64, 1 << (key % 64));
        if word >= self.in_use.len() {
            self.grow(word + 1);
        }
        let below = if self.in_use[word] & bit == 0 { BOTTOM } else { self.tops[key] };
        self.tops[key] = self.entries.len() as u32;
        self.entries.push((node, below));
        self.in_use[word] |= bit;
        self.first_word = self.first_word.min(word);
        self.end_word = self.end_word.max(word + 1);
    }

    /// The least key, and the node last pushed with it.
    #[inline]
    pub(super) fn pop(&mut self) -> Option<(usize, u32)> {
        while self.first_word < self.end_word {
            let bits = &mut self.in_use[self.first_word];
            if *bits != 0 {
                let key = self.first_word * 64 + bits.trailing_zeros() as usize;
                let (node, below) = self.entries[self.tops[key] as usize];
                self.tops[key] = below;
                *bits &= *bits - u64::from(below == BOTTOM);
                return Some((key, node));
            }
            self.first_word += 1;
        }
        None
    }

    /// Like [`Self::pop`] for keys that are buckets of cost, until none is left that starts below `cost`.
    #[inline]
    pub(super) fn pop_below<Price: Cost>(&mut self, cost: Price) -> Option<(usize, u32)> {
        self.pop().filter(|&(bucket, _)| Price::floor_of(bucket) < cost)
    }

    #[cold]
    fn grow(&mut self, words: usize) {
        self.in_use.resize(words, 0);
        self.tops.resize(words * 64, BOTTOM);
    }
}
