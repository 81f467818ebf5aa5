//! Fetching the next boards from memory while these are checked.
//!
//! The kernel reads a few kilobytes in a burst and then computes, which the processor's own
//! prefetcher does not follow. Asking for a few cache lines at each step keeps both busy.

use crate::cpu;

const CACHE_LINE: usize = 64;

/// Bytes that will be needed soon.
pub(super) struct Lookahead<'a> {
    lines: std::slice::Chunks<'a, u8>,
    lines_per_step: usize,
}

impl<'a> Lookahead<'a> {
    /// Plans to fetch `upcoming` in so many steps.
    #[inline(always)]
    pub(super) fn new(upcoming: &'a [u8], steps: usize) -> Self {
        let lines_per_step = upcoming.len().div_ceil(CACHE_LINE * steps);
        Self { lines: upcoming.chunks(CACHE_LINE), lines_per_step }
    }

    #[inline(always)]
    pub(super) fn step(&mut self) {
        self.lines.by_ref().take(self.lines_per_step).for_each(|line| cpu::prefetch(line, 0));
    }
}
