//! A queue of ranks that yields the lowest first: a bit for each, and a bit for each word of those.

/// Once a rank has been taken, only higher ones may be added until the queue has run empty.
pub(super) struct RankQueue {
    words: Vec<u64>,
    summary: Vec<u64>,
    /// No word of `summary` before this one has a bit.
    cursor: usize,
}

impl RankQueue {
    pub(super) fn new(ranks: usize) -> Self {
        let words = ranks.div_ceil(64);
        Self { words: vec![0; words], summary: vec![0; words.div_ceil(64)], cursor: 0 }
    }

    #[inline]
    pub(super) fn insert(&mut self, rank: u32) {
        let word = rank as usize / 64;
        self.words[word] |= 1 << (rank % 64);
        self.summary[word / 64] |= 1 << (word % 64);
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<u32> {
        let Some(skipped) = self.summary[self.cursor..].iter().position(|&words| words != 0) else {
            self.cursor = 0;
            return None;
        };
        self.cursor += skipped;
        let summary = &mut self.summary[self.cursor];
        let at = self.cursor * 64 + summary.trailing_zeros() as usize;
        let word = self.words[at];
        self.words[at] &= word - 1;
        *summary &= *summary - u64::from(self.words[at] == 0);
        Some(at as u32 * 64 + word.trailing_zeros())
    }
}
