//! A set of numbered candidates, in `W` words.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::sudoku::hint::bits::{count, lowest};

const WORD: usize = u64::BITS as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Set<const W: usize>([u64; W]);

impl<const W: usize> Set<W> {
    pub(super) const EMPTY: Self = Self([0; W]);
    pub(super) const CAPACITY: usize = W * WORD;

    #[inline]
    pub(super) fn of(member: usize) -> Self {
        Self(std::array::from_fn(|word| u64::from(word == member / WORD) << (member % WORD)))
    }

    #[inline]
    pub(super) fn insert(&mut self, member: usize) {
        self.0[member / WORD] |= 1 << (member % WORD);
    }

    #[inline]
    pub(super) fn contains(&self, member: usize) -> bool {
        self.0[member / WORD] >> (member % WORD) & 1 == 1
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub(super) fn len(&self) -> usize {
        self.0.iter().copied().map(count).sum()
    }

    #[inline]
    pub(super) fn first(self) -> Option<usize> {
        self.iter().next()
    }

    /// The members, from the lowest.
    #[inline]
    pub(super) fn iter(mut self) -> impl Iterator<Item = usize> {
        // Knowing which words are in use saves a hard-to-predict branch for each.
        let mut in_use = (0..W).fold(0, |set, word| set | u64::from(self.0[word] != 0) << word);
        std::iter::from_fn(move || {
            let word = (in_use != 0).then(|| lowest(in_use) % W)?;
            let bits = self.0[word];
            self.0[word] = bits & (bits - 1);
            in_use ^= u64::from(self.0[word] == 0) << word;
            Some(word * WORD + lowest(bits))
        })
    }

    /// The union of the `rows` of the members.
    #[inline]
    pub(super) fn image(self, rows: &[Self]) -> Self {
        self.iter().fold(Self::EMPTY, |all, member| all | rows[member])
    }
}

impl<const W: usize> BitOr for Set<W> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const W: usize> BitOrAssign for Set<W> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const W: usize> BitAnd for Set<W> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const W: usize> Sub for Set<W> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}
