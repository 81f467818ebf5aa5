//! One bit for each cell of a rectangle.

use fearless_simd::{Simd, dispatch, prelude::*, u8x64};

use super::Cell;
use crate::cpu;

const WORD: usize = u64::BITS as usize;

/// A set of cells. Each row takes whole words, the lowest bit first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bits {
    words: Vec<u64>,
    words_per_row: usize,
    cols: usize,
}

impl Bits {
    pub(crate) fn empty(rows: usize, cols: usize) -> Self {
        let words_per_row = cols.div_ceil(WORD);
        Self { words: vec![0; rows * words_per_row], words_per_row, cols }
    }

    pub(crate) fn full(rows: usize, cols: usize) -> Self {
        let row = Self::from_fn(1, cols, |_| true);
        Self { words: row.words.repeat(rows), ..row }
    }

    /// The cells for which `holds` is true. It is asked in reading order.
    pub(crate) fn from_fn(rows: usize, cols: usize, mut holds: impl FnMut(Cell) -> bool) -> Self {
        let mut bits = Self::empty(rows, cols);
        for (row, words) in (0..).zip(bits.words.chunks_exact_mut(bits.words_per_row)) {
            for (first, word) in (0..cols).step_by(WORD).zip(words) {
                let cols = first..cols.min(first + WORD);
                *word = cols.fold(0, |word, col| {
                    word | u64::from(holds(Cell::new(row, col as u32))) << (col - first)
                });
            }
        }
        bits
    }

    /// The cells whose item satisfies `holds`, from items in reading order.
    pub(crate) fn from_items<Item>(
        cols: usize,
        items: &[Item],
        holds: impl Fn(&Item) -> bool,
    ) -> Self {
        let mut bits = Self::empty(items.len() / cols, cols);
        dispatch!(cpu::level(), simd => {
            let rows = bits.words.chunks_mut(bits.words_per_row);
            for (first, words) in (0..items.len()).step_by(cols).zip(rows) {
                for (col, word) in (0..cols).step_by(WORD).zip(words) {
                    // A whole word's worth is quicker than a part, even if it runs into the next row.
                    let rest = &items[first + col..];
                    let flags = match rest.first_chunk::<WORD>() {
                        Some(whole) => pack(simd, whole.iter().map(&holds)),
                        None => pack(simd, rest.iter().map(&holds)),
                    };
                    *word = flags & u64::MAX >> WORD.saturating_sub(cols - col);
                }
            }
        });
        bits
    }

    #[inline]
    pub(crate) fn row(&self, row: u32) -> &[u64] {
        &self.words[row as usize * self.words_per_row..][..self.words_per_row]
    }

    /// The words of every row.
    pub(super) fn words(&self) -> &[u64] {
        &self.words
    }

    pub(crate) fn row_mut(&mut self, row: u32) -> &mut [u64] {
        &mut self.words[row as usize * self.words_per_row..][..self.words_per_row]
    }

    pub(crate) fn rows(&self) -> u32 {
        (self.words.len() / self.words_per_row) as u32
    }

    /// The column of the nearest member to the right of `cell`.
    #[inline(always)]
    pub(crate) fn next_in_row(&self, cell: Cell) -> Option<u32> {
        let (words, mut at) = (self.row(cell.row), cell.col as usize / WORD);
        let mut word = words[at] & !1 << (cell.col % u64::BITS);
        while word == 0 {
            at += 1;
            word = *words.get(at)?;
        }
        Some((at * WORD) as u32 + word.trailing_zeros())
    }

    /// The column of the nearest member to the left of `cell`.
    #[inline(always)]
    pub(crate) fn previous_in_row(&self, cell: Cell) -> Option<u32> {
        let (words, mut at) = (self.row(cell.row), cell.col as usize / WORD);
        let mut word = words[at] & !(u64::MAX << (cell.col % u64::BITS));
        while word == 0 {
            at = at.checked_sub(1)?;
            word = words[at];
        }
        Some((at * WORD) as u32 + word.ilog2())
    }

    /// Words with a bit for each square of two by two members.
    pub(crate) fn squares(&self) -> impl Iterator<Item = u64> {
        (1..self.rows()).flat_map(|row| {
            let pairs =
                self.row(row - 1).iter().zip(self.row(row)).map(|(upper, lower)| upper & lower);
            pairs.scan(0, |before, pairs| {
                Some(pairs & (pairs << 1 | std::mem::replace(before, pairs) >> (WORD - 1)))
            })
        })
    }

    /// The same set with rows and columns exchanged.
    pub(crate) fn transposed(&self) -> Self {
        let mut other = Self::empty(self.cols, self.rows() as usize);
        for (band, rows) in self.words.chunks(WORD * self.words_per_row).enumerate() {
            let columns = other.words.chunks_mut(WORD * other.words_per_row);
            for (at, columns) in columns.enumerate() {
                let mut block = [0; WORD];
                let words = rows[at..].iter().step_by(self.words_per_row);
                block.iter_mut().zip(words).for_each(|(line, &word)| *line = word);
                transpose::<WORD>(&mut block);
                let words = columns[band..].iter_mut().step_by(other.words_per_row);
                words.zip(block).for_each(|(word, line)| *word = line);
            }
        }
        other
    }

    /// Whether `cell`, which must be within the rectangle, is in the set.
    #[inline]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        let (word, bit) = self.place(cell);
        self.words[word] & bit != 0
    }

    #[inline]
    pub(crate) fn insert(&mut self, cell: Cell) {
        let (word, bit) = self.place(cell);
        self.words[word] |= bit;
    }

    pub(crate) fn remove(&mut self, cell: Cell) {
        let (word, bit) = self.place(cell);
        self.words[word] &= !bit;
    }

    pub(crate) fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    fn place(&self, cell: Cell) -> (usize, u64) {
        let col = cell.col as usize;
        (cell.row as usize * self.words_per_row + col / WORD, 1 << (col % WORD))
    }
}

/// Transposes a square whose rows are `words`, each of `SIDE` equal parts, by swapping ever smaller
/// blocks across the diagonal.
#[inline(always)]
pub(super) fn transpose<const SIDE: usize>(words: &mut [u64; SIDE]) {
    for level in (0..SIDE.ilog2()).rev() {
        let apart = 1 << level;
        let shift = apart * WORD / SIDE;
        // Alternate runs of `shift` set and clear bits.
        let low_halves = u64::MAX / ((1 << shift) + 1);
        for pair in words.chunks_exact_mut(2 * apart) {
            let (uppers, lowers) = pair.split_at_mut(apart);
            for (upper, lower) in uppers.iter_mut().zip(lowers) {
                let differing = (*upper >> shift ^ *lower) & low_halves;
                *upper ^= differing << shift;
                *lower ^= differing;
            }
        }
    }
}

/// Up to 64 flags as a word. Going through bytes lets the compiler test many items at once.
#[inline(always)]
fn pack(simd: impl Simd, flags: impl Iterator<Item = bool>) -> u64 {
    let mut bytes = [0; WORD];
    bytes.iter_mut().zip(flags).for_each(|(byte, flag)| *byte = u8::from(flag));
    u8x64::from_slice(simd, &bytes).simd_eq(1).to_bitmask()
}
