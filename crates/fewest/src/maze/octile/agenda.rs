//! A priority queue for A*, whose estimates never fall and mostly rise by little.
//!
//! Only the nearest estimates are kept in order. The rest wait unsorted in a ring of buckets, and
//! by the time a bucket's turn comes, many of its items have gone stale and are never sorted.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use crate::maze::length::Rank;

const BUCKETS: usize = 32;
/// A bucket spans 2 to this power in rank, about two fifths of a move.
const SPAN_BITS: u32 = 29;

/// Items by their estimates, the least first.
pub(super) struct Agenda<Item> {
    /// The last estimate handed out, and more items that have it.
    least: Rank,
    ties: Vec<Item>,
    /// The number of the bucket whose items are in `near`.
    turn: u64,
    near: BinaryHeap<Waiting<Item>>,
    ring: [Vec<Waiting<Item>>; BUCKETS],
    in_ring: usize,
    /// Items that lay beyond the ring when they came.
    far: BinaryHeap<Waiting<Item>>,
}

impl<Item> Agenda<Item> {
    pub(super) fn new() -> Self {
        Self {
            least: Rank::ZERO,
            ties: Vec::new(),
            turn: 0,
            near: BinaryHeap::new(),
            ring: std::array::from_fn(|_| Vec::new()),
            in_ring: 0,
            far: BinaryHeap::new(),
        }
    }

    /// Adds an item whose estimate is no less than the last one handed out.
    #[inline]
    pub(super) fn push(&mut self, estimate: Rank, item: Item) {
        if estimate == self.least {
            return self.ties.push(item);
        }
        let waiting = Waiting { estimate, item };
        match (waiting.bucket() - self.turn) as usize {
            0 => self.near.push(waiting),
            1..BUCKETS => {
                self.ring[waiting.bucket() as usize % BUCKETS].push(waiting);
                self.in_ring += 1;
            }
            _ => self.far.push(waiting),
        }
    }

    /// Takes the item with the least estimate among those that are still wanted.
    #[inline]
    pub(super) fn pop(&mut self, wanted: impl Fn(&Item) -> bool) -> Option<(Rank, Item)> {
        loop {
            let item = if let Some(item) = self.ties.pop() {
                item
            } else if let Some(Waiting { estimate, item }) = self.near.pop() {
                self.least = estimate;
                item
            } else {
                self.next_turn(&wanted)?;
                continue;
            };
            if wanted(&item) {
                return Some((self.least, item));
            }
        }
    }

    /// Moves the next bucket into `near`, unless there is nothing left.
    fn next_turn(&mut self, wanted: impl Fn(&Item) -> bool) -> Option<()> {
        self.turn = if self.in_ring > 0 { self.turn + 1 } else { self.far.peek()?.bucket() };
        let bucket = &mut self.ring[self.turn as usize % BUCKETS];
        self.in_ring -= bucket.len();
        self.near.extend(bucket.drain(..).filter(|waiting| wanted(&waiting.item)));
        while self.far.peek().is_some_and(|waiting| waiting.bucket() == self.turn) {
            self.near.extend(self.far.pop());
        }
        Some(())
    }
}

/// An item in a heap, where the least estimate ranks highest.
struct Waiting<Item> {
    estimate: Rank,
    item: Item,
}

impl<Item> Waiting<Item> {
    #[inline]
    fn bucket(&self) -> u64 {
        self.estimate.to_u64() >> SPAN_BITS
    }
}

impl<Item> Ord for Waiting<Item> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        other.estimate.cmp(&self.estimate)
    }
}

impl<Item> PartialOrd for Waiting<Item> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<Item> PartialEq for Waiting<Item> {
    fn eq(&self, other: &Self) -> bool {
        self.estimate == other.estimate
    }
}

impl<Item> Eq for Waiting<Item> {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_leave_in_order_however_far_their_estimates_jump() {
        let (mut rng, mut agenda) = (fastrand::Rng::with_seed(1), Agenda::new());
        let (mut last, mut pushed, mut popped) = (Rank::ZERO, 1, 0);
        agenda.push(last, last);
        while let Some((estimate, item)) = agenda.pop(|_| true) {
            assert!(estimate == item && estimate >= last);
            (last, popped) = (estimate, popped + 1);
            for most in [2, 200].into_iter().filter(|_| popped < 2000) {
                let later = last + Rank::STRAIGHT * rng.u32(..most) + Rank::DIAGONAL * rng.u32(..2);
                agenda.push(later, later);
                pushed += 1;
            }
        }
        assert_eq!(popped, pushed);
    }
}
