//! Sets of state numbers: a bitset, and a layer stored in whichever form is smaller.

const WORD: usize = u64::BITS as usize;

/// A bit for each number of a space.
#[derive(Clone)]
pub(in crate::search) struct Bits(Vec<u64>);

impl Bits {
    pub(super) fn new(numbers: usize) -> Self {
        Self(vec![0; numbers.div_ceil(WORD)])
    }

    #[inline]
    pub(super) fn contains(&self, number: u32) -> bool {
        self.0[number as usize / WORD] >> (number as usize % WORD) & 1 == 1
    }

    /// Whether `number` was new.
    #[inline]
    pub(super) fn insert(&mut self, number: u32) -> bool {
        let is_new = !self.contains(number);
        self.0[number as usize / WORD] |= 1 << (number as usize % WORD);
        is_new
    }

    /// Becomes equal to its superset `larger`, and returns what that added.
    pub(super) fn catch_up(&mut self, larger: &Self) -> Self {
        let words = self.0.iter_mut().zip(&larger.0);
        Self(words.map(|(word, &larger)| std::mem::replace(word, larger) ^ larger).collect())
    }
}

/// The numbers of one layer. It never takes more than four bytes a state.
#[derive(Clone)]
pub(in crate::search) enum Numbers {
    /// In rising order.
    Listed(Vec<u32>),
    Marked {
        bits: Bits,
        len: usize,
    },
}

impl Numbers {
    pub(super) fn from_list(mut numbers: Vec<u32>) -> Self {
        numbers.sort_unstable();
        numbers.dedup();
        numbers.shrink_to_fit();
        Self::Listed(numbers)
    }

    /// The `len` numbers that `bits` holds.
    pub(super) fn from_bits(bits: Bits, len: usize) -> Self {
        let list_is_smaller = len * size_of::<u32>() < size_of_val(&bits.0[..]);
        let marked = Self::Marked { bits, len };
        if !list_is_smaller {
            return marked;
        }
        let mut list = Vec::with_capacity(len);
        list.extend(marked.iter());
        Self::Listed(list)
    }

    pub(in crate::search) fn len(&self) -> usize {
        match self {
            Self::Listed(numbers) => numbers.len(),
            Self::Marked { len, .. } => *len,
        }
    }

    /// The numbers in rising order.
    pub(in crate::search) fn iter(&self) -> impl Iterator<Item = u32> {
        let (listed, words): (&[u32], &[u64]) = match self {
            Self::Listed(numbers) => (numbers, &[]),
            Self::Marked { bits, .. } => (&[], &bits.0),
        };
        let marked = words
            .iter()
            .enumerate()
            .flat_map(|(index, &word)| ones(word).map(move |bit| (index * WORD) as u32 + bit));
        listed.iter().copied().chain(marked)
    }
}

/// The positions of the set bits of `word`, lowest first.
fn ones(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(lowest)
    })
}
