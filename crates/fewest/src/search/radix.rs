//! A queue for whole-number distances that never fall (Ahuja, Mehlhorn, Orlin and Tarjan, 1990).
//!
//! Keys are read as numbers in base 64. An entry waits at the *level* of the highest digit in which
//! its key differs from the last one taken out, in the bucket of that digit:
//!
//! ```text
//! last  3 0 7      3 0 9 waits at level 0, bucket 9;  3 5 2 at level 1, bucket 5
//! ```
//!
//! A bucket of level 0 holds equal keys. When that level is empty, the first bucket above it is
//! dealt out to lower ones. No two entries are ever compared, and equal keys keep their order.

const DIGIT_BITS: u32 = 6;
const DIGITS: usize = 1 << DIGIT_BITS;
const MOST_LEVELS: usize = u128::BITS.div_ceil(DIGIT_BITS) as usize;

/// A whole number that is not negative. Its default is zero.
pub(crate) trait Key: Copy + Default + Ord {
    /// The level and the digit of this key's bucket, when `last` was the last key taken out.
    fn bucket(self, last: Self) -> (usize, usize);
}

macro_rules! whole_keys {
    ($($whole:ty),*) => {$(
        impl Key for $whole {
            #[inline]
            fn bucket(self, last: Self) -> (usize, usize) {
                let level = ((self ^ last) | 1).ilog2() / DIGIT_BITS;
                (level as usize, (self >> (level * DIGIT_BITS)) as usize % DIGITS)
            }
        }
    )*};
}
whole_keys!(u32, u64, u128);

/// Numbered states that wait with their keys. No key may be below the last one taken out.
#[derive(Default)]
pub(crate) struct RadixHeap<Distance> {
    /// Level after level, as far as keys have needed.
    buckets: Vec<Vec<(Distance, u32)>>,
    /// For each level, a bit for each bucket that has entries.
    filled: [u64; MOST_LEVELS],
    last: Distance,
}

impl<Distance: Key> RadixHeap<Distance> {
    #[inline(always)]
    pub(crate) fn push(&mut self, key: Distance, state: u32) {
        debug_assert!(key >= self.last);
        let (level, digit) = key.bucket(self.last);
        self.filled[level] |= 1 << digit;
        match self.buckets.get_mut(level * DIGITS + digit) {
            Some(bucket) => bucket.push((key, state)),
            None => self.push_higher(level, digit, (key, state)),
        }
    }

    #[cold]
    fn push_higher(&mut self, level: usize, digit: usize, entry: (Distance, u32)) {
        self.buckets.resize_with((level + 1) * DIGITS, Vec::new);
        self.buckets[level * DIGITS + digit].push(entry);
    }

    /// Replaces `batch` by all the entries with the least key, oldest first, and returns that key.
    #[inline]
    pub(crate) fn pop_least(&mut self, batch: &mut Vec<(Distance, u32)>) -> Option<Distance> {
        loop {
            batch.clear();
            let level = self.filled.iter().position(|&filled| filled != 0)?;
            let digit = self.filled[level].trailing_zeros() as usize;
            self.filled[level] &= self.filled[level] - 1;
            std::mem::swap(batch, &mut self.buckets[level * DIGITS + digit]);
            if level == 0 || batch.len() == 1 {
                self.last = batch[0].0;
                return Some(self.last);
            }
            self.last = batch.iter().map(|&(key, _)| key).min()?;
            batch.iter().for_each(|&(key, state)| self.push(key, state));
        }
    }

    /// Drops every entry, so that keys can start from zero again.
    pub(crate) fn clear(&mut self) {
        for (filled, buckets) in self.filled.iter_mut().zip(self.buckets.chunks_mut(DIGITS)) {
            while *filled != 0 {
                buckets[filled.trailing_zeros() as usize].clear();
                *filled &= *filled - 1;
            }
        }
        self.last = Distance::default();
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn entries_come_out_by_key_and_then_by_age() {
        let (mut rng, mut heap) = (fastrand::Rng::with_seed(1), RadixHeap::<u128>::default());
        for bits in [1, 4, 7, 13, 40, 115] {
            let (mut expected, mut batch) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
            let mut last = 0;
            for state in 0..3000 {
                let key = last + (rng.u128(..1 << bits) >> rng.u32(..bits));
                heap.push(key, state);
                expected.entry(key).or_default().push((key, state));
                if rng.u8(..4) == 0 {
                    last = heap.pop_least(&mut batch).unwrap();
                    assert_eq!(expected.pop_first(), Some((last, batch.clone())));
                }
            }
            heap.clear();
            assert_eq!(heap.pop_least(&mut batch), None);
        }
    }
}
