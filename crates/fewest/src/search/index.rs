//! A hash table of positions in a list of states, four bytes to a slot.
//!
//! A table of 2^k slots is never full, so a position needs only the low k bits of a slot.
//! The rest hold bits of the state's hash, which tell most other states apart without reading them:
//!
//! ```text
//! | tag: 32 - k bits of the hash | position + 1: k bits |      0 is a vacant slot
//! ```
//!
//! [`Index::guess`] reads the likeliest slots without a branch, so a batch of guesses waits for its
//! cache misses together. A general hash table has no such operation.

use crate::Limit;

const VACANT: u32 = 0;
const FEWEST_SLOTS: usize = 64;
/// Below this many slots the table grows fourfold, as refilling costs more than room does.
const SMALL: usize = 1 << 18;

#[derive(Clone)]
pub(super) struct Index {
    /// A power of two in number, probed one after another.
    slots: Vec<u32>,
}

/// The slot where a state that was not found belongs.
pub(super) struct Vacancy(usize);

impl Index {
    pub(super) fn new() -> Self {
        Self { slots: vec![VACANT; FEWEST_SLOTS] }
    }

    /// The positions at which it must [`grow`](Self::grow), as probes lengthen quickly past them.
    #[inline]
    pub(super) fn capacity(&self) -> usize {
        self.slots.len() / 4 * 3
    }

    /// The position of the state with this hash, most of the time if it has one. Otherwise some
    /// other position that is filled, or 0.
    #[inline]
    pub(super) fn guess(&self, hash: u64) -> u32 {
        let (tag, mask) = (self.tag(hash), self.mask());
        // Where the tags agree they cancel, which leaves the smaller number.
        let untagged =
            |probe: usize| (self.slots[(self.home(hash) + probe) & mask] ^ tag).wrapping_sub(1);
        let position = untagged(0).min(untagged(1));
        std::hint::select_unpredictable((position as usize) < mask, position, 0)
    }

    /// The position with this hash for which `is_match` is true.
    #[inline]
    pub(super) fn find(
        &self,
        hash: u64,
        is_match: impl Fn(usize) -> bool,
    ) -> Result<usize, Vacancy> {
        let (tag, mask) = (self.tag(hash), self.mask());
        let mut at = self.home(hash);
        while self.slots[at] != VACANT {
            let untagged = (self.slots[at] ^ tag) as usize;
            if untagged <= mask && is_match(untagged - 1) {
                return Ok(untagged - 1);
            }
            at = (at + 1) & mask;
        }
        Err(Vacancy(at))
    }

    #[inline]
    pub(super) fn fill(&mut self, Vacancy(at): Vacancy, hash: u64, position: usize) {
        self.slots[at] = self.tag(hash) | (position as u32 + 1);
    }

    /// Refills a larger table from the hash of each position in turn. The old table is freed first.
    #[cold]
    pub(super) fn grow(&mut self, hashes: impl Iterator<Item = u64>) -> Result<(), Limit> {
        let growth = if self.slots.len() < SMALL { 4 } else { 2 };
        let slots = self.slots.len().checked_mul(growth);
        let slots = slots.filter(|slots| u32::try_from(slots - 1).is_ok()).ok_or(Limit::States)?;
        self.slots = Vec::new();
        self.slots = vec![VACANT; slots];
        for (position, hash) in hashes.enumerate() {
            if let Err(vacancy) = self.find(hash, |_| false) {
                self.fill(vacancy, hash, position);
            }
        }
        Ok(())
    }

    #[inline]
    fn mask(&self) -> usize {
        self.slots.len() - 1
    }

    #[inline]
    fn home(&self, hash: u64) -> usize {
        hash as usize & self.mask()
    }

    #[inline]
    fn tag(&self, hash: u64) -> u32 {
        (hash >> u32::BITS) as u32 & !(self.mask() as u32)
    }
}
