//! Seeded randomness that never changes.
//!
//! A seed gives the same puzzle in every build, so only ChaCha8's raw words come from a
//! library. Ranges and shuffles are defined here and pinned by tests.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// The random stream of one item.
#[derive(Clone, Debug)]
pub(crate) struct Random(ChaCha8Rng);

impl Random {
    /// The stream for item `index` of `seed`. Any two such streams are unrelated.
    pub(crate) fn new(seed: u64, index: u64) -> Self {
        Self::keyed(seed, 0, 0, index)
    }

    /// The same for a digest of some `options`, and for an item that is drawn again.
    pub(crate) fn keyed(seed: u64, options: u128, draw: u64, index: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..24].copy_from_slice(&options.to_le_bytes());
        key[24..].copy_from_slice(&draw.to_le_bytes());
        let mut words = ChaCha8Rng::from_seed(key);
        words.set_stream(index);
        Self(words)
    }

    /// A number in `0..bound`, each equally likely (Lemire's multiply and reject).
    pub(crate) fn below(&mut self, bound: u64) -> u64 {
        loop {
            let product = u128::from(self.0.next_u64()) * u128::from(bound);
            let low = product as u64;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 64) as u64;
            }
        }
    }

    /// An index into a list of `length` items.
    pub(crate) fn index(&mut self, length: usize) -> usize {
        self.below(length as u64) as usize
    }

    /// A number from `least` to `most`. Where there is no choice, nothing is drawn.
    pub(crate) fn between(&mut self, least: usize, most: usize) -> usize {
        if least < most { least + self.index((most - least).saturating_add(1)) } else { least }
    }

    /// One of `items`, if there are any.
    pub(crate) fn choose<Item: Copy>(&mut self, items: &[Item]) -> Option<Item> {
        (!items.is_empty()).then(|| items[self.index(items.len())])
    }

    /// Puts `items` in a random order (Fisher and Yates).
    pub(crate) fn shuffle<Item>(&mut self, items: &mut [Item]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draws(seed: u64, index: u64, bound: u64) -> [u64; 4] {
        let mut random = Random::new(seed, index);
        std::array::from_fn(|_| random.below(bound))
    }

    #[test]
    fn the_words_are_those_of_chacha8_with_a_key_of_zeros() {
        let opening = u64::from_le_bytes([0x3e, 0x00, 0xef, 0x2f, 0x89, 0x5f, 0x40, 0xd6]);
        assert_eq!(draws(0, 0, 1 << 63)[0], opening >> 1);
    }

    #[test]
    fn ranges_never_change() {
        assert_eq!(draws(1, 0, 1000), [381, 294, 798, 916]);
        assert_eq!(draws(u64::MAX, u64::MAX, 1000), [971, 232, 34, 713]);
        // Half of all words are rejected under this bound.
        assert_eq!(draws(1, 2, (1 << 63) + 1).map(|drawn| drawn % 1000), [924, 426, 511, 502]);
    }

    #[test]
    fn shuffles_never_change() {
        let mut items = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        Random::new(1, 0).shuffle(&mut items);
        assert_eq!(items, [1, 4, 9, 8, 0, 5, 7, 6, 2, 3]);
    }

    #[test]
    fn nearby_seeds_share_no_streams() {
        let pairs = (0..30).flat_map(|seed| (0..30).map(move |index| draws(seed, index, u64::MAX)));
        assert_eq!(pairs.flatten().collect::<std::collections::BTreeSet<_>>().len(), 30 * 30 * 4);
    }
}
