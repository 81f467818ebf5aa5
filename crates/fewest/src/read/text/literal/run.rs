//! The bulk of a long list of short codes, checked a word at a time.
//!
//! In `"0201","0101",...` every item has the same shape, and with its separator it fits in eight
//! bytes. One masked comparison per item then checks the quotes, the comma, and that the bytes
//! between have the high half of a digit, which no quote, backslash or line end has.

const WORD: usize = 8;
const DIGIT_HALF: u8 = 0xf0;

/// Quoted strings of digits, all of one length, each followed by the same comma.
#[derive(Clone, Copy, Debug)]
pub(super) struct Run<'a> {
    bytes: &'a [u8],
    digits: usize,
    /// The bytes from one item to the next.
    period: usize,
}

impl<'a> Run<'a> {
    /// The run at the start of `text`, which is often empty.
    #[inline]
    pub(super) fn at(text: &'a [u8]) -> Self {
        Self::starting(text).unwrap_or(Self { bytes: &[], digits: 0, period: 1 })
    }

    fn starting(text: &'a [u8]) -> Option<Self> {
        let first @ [quote @ (b'"' | b'\''), inside @ ..] = text.first_chunk::<WORD>()? else {
            return None;
        };
        let digits = inside.iter().position(|byte| !byte.is_ascii_digit())?;
        let after = inside[digits..].strip_prefix(&[*quote, b','])?;
        let period = WORD - after.len() + usize::from(after.first() == Some(&b' '));

        let mut mask = [0; WORD];
        mask[..period].fill(u8::MAX);
        mask[1..=digits].fill(DIGIT_HALF);
        let mask = u64::from_le_bytes(mask);
        let shape = |word: &[u8; WORD]| u64::from_le_bytes(*word) & mask;
        let mut length = 0;
        while text[length..].first_chunk().is_some_and(|word| shape(word) == shape(first)) {
            length += period;
        }
        Some(Self { bytes: &text[..length], digits, period })
    }

    /// The bytes of the text that the run covers.
    pub(super) fn len(self) -> usize {
        self.bytes.len()
    }

    /// What stands between each item's quotes.
    #[inline]
    pub(super) fn contents(self) -> impl ExactSizeIterator<Item = &'a [u8]> {
        self.bytes.chunks_exact(self.period).map(move |item| &item[1..=self.digits])
    }
}
