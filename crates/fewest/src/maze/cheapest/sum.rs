//! The numbers that a search adds costs in: a fast kind, and one that is always wide enough.
//!
//! | moves | fast | wide |
//! |---|---|---|
//! | 4 or 8 | `u32` | `u128` |
//! | octile | [`Rank`] | [`Surd`], the only one that needs a heap of comparisons |

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Add;

use crate::maze::length::Rank;
use crate::maze::surd::Surd;
use crate::maze::table::Values;
use crate::search::radix::{Key, RadixHeap};

/// The units up to which the fast kinds are exact, with room for a move and an estimate on top.
pub(super) const FAST_UNITS: u32 = 1 << 28;

/// A sum of units. Its default is zero.
pub(super) trait Sum: Copy + Default + Ord + Add<Output = Self> {
    type Queue: Queue<Self>;
    const UNREACHED: Self;

    /// `straight + diagonal·√2`. Only the octile kinds are given diagonals.
    fn new(straight: u128, diagonal: u128) -> Self;
    fn surd(self) -> Surd;
    fn values(table: Vec<Self>) -> Values;

    /// Whether sums from here on might be wrong.
    fn is_too_large(self) -> bool {
        false
    }
}

impl Sum for u32 {
    type Queue = RadixHeap<Self>;
    const UNREACHED: Self = Self::MAX;

    #[inline(always)]
    fn new(straight: u128, _: u128) -> Self {
        straight as Self
    }

    fn surd(self) -> Surd {
        Surd::new(self.into(), 0)
    }

    fn values(table: Vec<Self>) -> Values {
        Values::Whole(table.into_iter().map(Self::cast_signed).collect())
    }

    fn is_too_large(self) -> bool {
        self > FAST_UNITS
    }
}

impl Sum for u128 {
    type Queue = RadixHeap<Self>;
    const UNREACHED: Self = Self::MAX;

    #[inline(always)]
    fn new(straight: u128, _: u128) -> Self {
        straight
    }

    fn surd(self) -> Surd {
        Surd::new(self, 0)
    }

    fn values(table: Vec<Self>) -> Values {
        Values::Long(table)
    }
}

impl Sum for Rank {
    type Queue = RadixHeap<Self>;
    const UNREACHED: Self = Self::ENDLESS;

    #[inline(always)]
    fn new(straight: u128, diagonal: u128) -> Self {
        Self::STRAIGHT * straight as u32 + Self::DIAGONAL * diagonal as u32
    }

    fn surd(self) -> Surd {
        Rank::surd(self).unwrap_or(Surd::ENDLESS)
    }

    fn values(table: Vec<Self>) -> Values {
        Values::Octile(table)
    }

    fn is_too_large(self) -> bool {
        self > Self::STRAIGHT * FAST_UNITS
    }
}

impl Key for Rank {
    #[inline]
    fn bucket(self, last: Self) -> (usize, usize) {
        self.to_u64().bucket(last.to_u64())
    }
}

impl Sum for Surd {
    type Queue = BinaryHeap<Reverse<(Self, u32)>>;
    const UNREACHED: Self = Self::ENDLESS;

    #[inline(always)]
    fn new(straight: u128, diagonal: u128) -> Self {
        Self { straight, diagonal }
    }

    fn surd(self) -> Surd {
        self
    }

    fn values(table: Vec<Self>) -> Values {
        Values::LongOctile(table)
    }
}

/// Cells that wait with their sums.
pub(super) trait Queue<Total>: Default {
    fn add(&mut self, sum: Total, cell: u32);
    /// Replaces `batch` by some of the cells with the least sum, and returns that.
    fn take(&mut self, batch: &mut Vec<(Total, u32)>) -> Option<Total>;
}

impl<Total: Key> Queue<Total> for RadixHeap<Total> {
    #[inline(always)]
    fn add(&mut self, sum: Total, cell: u32) {
        self.push(sum, cell);
    }

    #[inline]
    fn take(&mut self, batch: &mut Vec<(Total, u32)>) -> Option<Total> {
        self.pop_least(batch)
    }
}

impl Queue<Surd> for BinaryHeap<Reverse<(Surd, u32)>> {
    fn add(&mut self, sum: Surd, cell: u32) {
        self.push(Reverse((sum, cell)));
    }

    fn take(&mut self, batch: &mut Vec<(Surd, u32)>) -> Option<Surd> {
        let Reverse(least) = self.pop()?;
        batch.clear();
        batch.push(least);
        Some(least.0)
    }
}
