//! Fetching the next boards from memory while these are checked.
//!
//! The kernel reads a few kilobytes in a burst and then computes, which the processor's own
//! prefetcher does not follow. Asking for a few cache lines at each step keeps both busy.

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
        self.lines.by_ref().take(self.lines_per_step).for_each(prefetch);
    }
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn prefetch(line: &[u8]) {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
    // SAFETY: the instruction is part of SSE, which every x86-64 processor has.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(line.as_ptr().cast()) };
}

/// Stable Rust names no prefetch here, but a load whose value nothing waits for does the same.
#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
fn prefetch(line: &[u8]) {
    std::hint::black_box(line[0]);
}
