//! Combinations as text: one symbol a wheel, 0-9 and then a-z.

use std::fmt;

use super::combination::{Combination, MAX_WHEELS};
use super::wheels::{MAX_SLOTS, Wheels};
use crate::Error;
use crate::error::quote;

const SYMBOLS: &[u8; MAX_SLOTS] = b"0123456789abcdefghijklmnopqrstuvwxyz";

/// The slot that each byte names, in either letter case. Other bytes name a slot no wheel has.
const SLOT_OF: [u8; 256] = {
    let mut slots = [u8::MAX; 256];
    let mut slot = 0;
    while slot < MAX_SLOTS {
        slots[SYMBOLS[slot] as usize] = slot as u8;
        slots[SYMBOLS[slot].to_ascii_uppercase() as usize] = slot as u8;
        slot += 1;
    }
    slots
};

/// A combination written out, in lower case. It needs no allocation.
///
/// ```
/// let wheels = fewest::lock::Wheels::uniform(3, 16)?;
/// assert_eq!(wheels.code(wheels.parse("0FF")?).as_str(), "0ff");
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Code {
    symbols: [u8; MAX_WHEELS],
    length: usize,
}

impl Code {
    /// The symbols, which are ASCII.
    #[inline]
    pub(crate) fn as_bytes(&self) -> &[u8] {
        &self.symbols[..self.length]
    }

    /// The symbols as text.
    #[inline]
    pub fn as_str(&self) -> &str {
        str::from_utf8(self.as_bytes()).expect("the symbols are ASCII")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}

impl Wheels {
    /// Reads a code such as `0202`, in either letter case.
    ///
    /// ```
    /// let wheels = fewest::lock::Wheels::uniform(2, 16)?;
    /// assert_eq!(wheels.parse("1F")?.index(), 31);
    /// assert!(wheels.parse("1G").is_err());
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the code does not have one symbol for each wheel, or a wheel lacks its symbol.
    #[inline]
    pub fn parse(&self, code: &str) -> Result<Combination, Error> {
        self.parse_bytes(code.as_bytes()).ok_or_else(|| self.fault_in(code))
    }

    /// The combination that `code` spells, for readers that look for the fault only on failure.
    #[inline]
    pub(crate) fn parse_bytes(&self, code: &[u8]) -> Option<Combination> {
        if let Ok(code) = code.try_into()
            && self.is_classic()
        {
            return four_digits(code);
        }
        if code.len() != self.count() {
            return None;
        }
        let index = code.iter().zip(self.slots()).try_fold(0, |index: u64, (&symbol, &slots)| {
            let slot = SLOT_OF[usize::from(symbol)];
            (slot < slots).then(|| index * u64::from(slots) + u64::from(slot))
        });
        index.map(Combination)
    }

    /// Writes a combination of these wheels.
    ///
    /// ```
    /// let wheels = fewest::lock::Wheels::default();
    /// assert_eq!(wheels.code(wheels.combination(202).unwrap()).to_string(), "0202");
    /// ```
    #[inline]
    pub fn code(&self, combination: Combination) -> Code {
        let mut symbols = self.digits(combination);
        for symbol in &mut symbols[..self.count()] {
            *symbol = SYMBOLS[usize::from(*symbol)];
        }
        Code { symbols, length: self.count() }
    }

    #[cold]
    fn fault_in(&self, code: &str) -> Error {
        let (length, count) = (code.chars().count(), self.count());
        let mut wheels = code.chars().zip(self.slots()).enumerate();
        let misfit = wheels.find(|&(_, (symbol, &slots))| !symbol.is_digit(slots.into()));
        match misfit {
            Some((place, (symbol, &slots))) if length == count => {
                let (code, wheel) = (quote(code), place + 1);
                let last = char::from(SYMBOLS[usize::from(slots) - 1]);
                let error = Error::new(format!(
                    "{code} has `{symbol}` on wheel {wheel}, which runs from 0 to {last}"
                ));
                error.with_help(match symbol.to_digit(MAX_SLOTS as u32) {
                    Some(slot) => format!("correct it, or give that wheel {} slots", slot + 1),
                    None => "write codes with the digits 0-9 and the Latin letters a-z".to_owned(),
                })
            }
            _ => {
                let (symbols, wheels) = (counted(length, "symbol"), counted(count, "wheel"));
                Error::new(format!("{} has {symbols}, but the lock has {wheels}", quote(code)))
                    .with_help("write one symbol for each wheel, leading zeros too")
            }
        }
    }
}

/// Reads four decimal digits as the bytes of one word, the first in the lowest.
#[inline]
fn four_digits(code: [u8; 4]) -> Option<Combination> {
    const EACH_BYTE: u32 = 0x0101_0101;
    let digits = u32::from_le_bytes(code) ^ (u32::from(b'0') * EACH_BYTE);
    // A byte is at most 9 if its high half is clear, and still is with 6 added.
    let too_high = (digits | digits.wrapping_add(6 * EACH_BYTE)) & (0xf0 * EACH_BYTE);
    (too_high == 0).then(|| {
        let [hundreds, _, ones, _] = (digits * 10 + (digits >> 8)).to_le_bytes();
        Combination(u64::from(hundreds) * 100 + u64::from(ones))
    })
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
