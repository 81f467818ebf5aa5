//! One bit for each cell of a rectangle.

use super::Cell;

const WORD: usize = u64::BITS as usize;

/// A set of cells. Each row takes whole words, the lowest bit first; bits past its end are clear.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bits {
    words: Vec<u64>,
    words_per_row: usize,
}

impl Bits {
    pub(crate) fn empty(rows: usize, cols: usize) -> Self {
        let words_per_row = cols.div_ceil(WORD);
        Self { words: vec![0; rows * words_per_row], words_per_row }
    }

    /// The cells for which `holds` is true. It is asked in reading order.
    pub(crate) fn from_fn(rows: usize, cols: usize, mut holds: impl FnMut(Cell) -> bool) -> Self {
        let mut bits = Self::empty(rows, cols);
        for (row, words) in (0..).zip(bits.words.chunks_exact_mut(bits.words_per_row)) {
            for (first, word) in (0..cols).step_by(WORD).zip(words) {
                let cols = first..cols.min(first + WORD);
                *word = pack(cols.map(|col| holds(Cell::new(row, col as u32))));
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
        for (row, words) in items.chunks(cols).zip(bits.words.chunks_mut(bits.words_per_row)) {
            let (whole, rest) = row.as_chunks::<WORD>();
            for (items, word) in whole.iter().zip(&mut *words) {
                *word = pack(items.iter().map(&holds));
            }
            if !rest.is_empty() {
                words[whole.len()] = pack(rest.iter().map(&holds));
            }
        }
        bits
    }

    #[inline]
    pub(crate) fn row(&self, row: u32) -> &[u64] {
        &self.words[row as usize * self.words_per_row..][..self.words_per_row]
    }

    /// Whether `cell`, which must be within the rectangle, is in the set.
    #[inline]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        let (word, bit) = self.place(cell);
        self.words[word] & bit != 0
    }

    /// Adds `cell`, and says whether it is new.
    #[inline]
    pub(crate) fn insert(&mut self, cell: Cell) -> bool {
        let (word, bit) = self.place(cell);
        let new = self.words[word] & bit == 0;
        self.words[word] |= bit;
        new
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

/// Up to 64 flags as a word. Going through bytes lets the compiler test many items at once.
#[inline]
fn pack(flags: impl Iterator<Item = bool>) -> u64 {
    /// Multiplying by this moves the low bit of each of eight bytes into the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut bytes = [0; WORD];
    bytes.iter_mut().zip(flags).for_each(|(byte, flag)| *byte = u8::from(flag));
    let (eights, _) = bytes.as_chunks();
    let packed = |at: usize| (u64::from_le_bytes(eights[at]).wrapping_mul(GATHER) >> 56) as u8;
    u64::from_le_bytes(std::array::from_fn(packed))
}
