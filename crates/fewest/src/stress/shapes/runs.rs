//! Cutting a list into runs, one of which a simplification takes away.

use std::ops::Range;

/// The runs of about equal length that a list falls into.
#[derive(Clone, Copy)]
pub(in crate::stress) struct Runs {
    items: usize,
    length: usize,
}

impl Runs {
    pub(in crate::stress) fn new(items: usize, parts: usize) -> Self {
        Self { items, length: items.div_ceil(parts).max(1) }
    }

    pub(in crate::stress) fn count(self) -> usize {
        self.items.div_ceil(self.length)
    }

    pub(in crate::stress) fn get(self, index: usize) -> Option<Range<usize>> {
        (index < self.count())
            .then(|| index * self.length..self.items.min((index + 1) * self.length))
    }

    /// Run number `index`. If there is none, `index` goes on to count the next kind of
    /// simplification.
    pub(in crate::stress) fn take(self, index: &mut usize) -> Option<Range<usize>> {
        let run = self.get(*index);
        *index = index.saturating_sub(self.count());
        run
    }
}

pub(in crate::stress) fn without<Item: Clone>(items: &[Item], run: Range<usize>) -> Vec<Item> {
    [&items[..run.start], &items[run.end..]].concat()
}
