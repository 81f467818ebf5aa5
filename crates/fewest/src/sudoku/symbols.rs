//! How a board's values are written.

use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use super::shape::{MAX_SIZE, MIN_SIZE};
use crate::error::{Error, quote};
use crate::printable::printable;

/// What a blank cell is written as.
pub(super) const BLANK: &str = ".";

static NUMBERS: LazyLock<Vec<String>> =
    LazyLock::new(|| (1..=MAX_SIZE).map(|number| number.to_string()).collect());

/// The symbols of a board, in the order of their values from 1.
///
/// ```
/// let symbols: fewest::sudoku::Symbols = "0-9A-F".parse()?;
/// assert_eq!((symbols.count(), symbols.name(1), symbols.name(16)), (16, "0", "F"));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Symbols(Names);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Names {
    /// The numbers from 1 to this one, which cost nothing to copy.
    Numbers(usize),
    Listed(Arc<[String]>),
}

impl Symbols {
    /// The numbers from 1 to `count`, which is a board's size.
    pub(crate) const fn numbers(count: usize) -> Self {
        Self(Names::Numbers(count))
    }

    /// Symbols with these names, the first for the value 1.
    ///
    /// ```
    /// let symbols = fewest::sudoku::Symbols::new(["I", "II", "III", "IV"])?;
    /// assert_eq!([symbols.name(0), symbols.name(4)], [".", "IV"]);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there are fewer than 4 or more than 64, or one is repeated or cannot be told from a
    /// blank or a separator.
    pub fn new(names: impl IntoIterator<Item = impl Into<String>>) -> Result<Self, Error> {
        let names: Vec<String> = names.into_iter().take(MAX_SIZE + 1).map(Into::into).collect();
        if !(MIN_SIZE..=MAX_SIZE).contains(&names.len()) {
            return Err(Error::new(format!("a board has {MIN_SIZE} to {MAX_SIZE} symbols"))
                .with_help("list them in order, such as 0123456789ABCDEF or A-Y"));
        }
        for (index, name) in names.iter().enumerate() {
            let separates = |c: char| c.is_whitespace() || ",;|\"".contains(c);
            if name.is_empty()
                || name == BLANK
                || name.contains(separates)
                || printable(name) != *name
            {
                return Err(Error::new(format!("{} cannot be a symbol", quote(name)))
                    .with_help("a dot is a blank, and spaces, commas and bars separate cells"));
            }
            if names[..index].contains(name) {
                return Err(Error::new(format!("the symbol {} is listed twice", quote(name))));
            }
        }
        let counts_from_one = names == NUMBERS[..names.len()];
        Ok(if counts_from_one {
            Self::numbers(names.len())
        } else {
            Self(Names::Listed(names.into()))
        })
    }

    /// How many symbols there are.
    pub fn count(&self) -> usize {
        self.names().len()
    }

    /// How `value` is written: a dot for the blank 0, and for a value that has no symbol.
    pub fn name(&self, value: u8) -> &str {
        let index = usize::from(value).wrapping_sub(1);
        self.names().get(index).map_or(BLANK, String::as_str)
    }

    /// Whether the symbols are the numbers from 1.
    pub(crate) fn are_numbers(&self) -> bool {
        matches!(self.0, Names::Numbers(_))
    }

    /// The characters in the longest symbol.
    pub(crate) fn width(&self) -> usize {
        self.names().iter().map(|name| name.chars().count()).max().unwrap_or(1)
    }

    pub(crate) fn names(&self) -> &[String] {
        match &self.0 {
            Names::Numbers(count) => &NUMBERS[..*count],
            Names::Listed(names) => names,
        }
    }
}

/// Reads a character each (`WORD`), with ranges (`1-9A-G`, `0-F`), a range of numbers (`0-15`), or
/// a list with commas or spaces (`I,II,III,IV`).
impl FromStr for Symbols {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let items: Vec<&str> = text.split([',', ' ']).filter(|item| !item.is_empty()).collect();
        let number = |digits: &str| digits.parse::<u8>().ok();
        match items[..] {
            [item] => {
                match item.split_once('-').and_then(|(low, high)| number(low).zip(number(high))) {
                    Some((low, high)) => Self::new((low..=high).map(|number| number.to_string())),
                    None => Self::new(expand_ranges(item)),
                }
            }
            _ => Self::new(items),
        }
    }
}

/// The characters of `text`, with `A-D` spelt out. A range from a digit to a letter skips the
/// punctuation between them.
fn expand_ranges(text: &str) -> Vec<char> {
    let characters: Vec<char> = text.chars().collect();
    let mut rest = &characters[..];
    let mut expanded = Vec::new();
    loop {
        rest = match *rest {
            [low, '-', high, ..] if low < high => {
                let other_case = |c: &char| high.is_lowercase() && c.is_uppercase();
                let range = (low..=high).filter(|c| c.is_alphanumeric() && !other_case(c));
                expanded.extend(range.take(MAX_SIZE + 1));
                &rest[3..]
            }
            [single, ..] => {
                expanded.push(single);
                &rest[1..]
            }
            [] => return expanded,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(text: &str) -> Option<String> {
        text.parse::<Symbols>().ok().map(|symbols| symbols.names().join(" "))
    }

    #[test]
    fn symbols_are_read_as_characters_ranges_or_lists() {
        assert_eq!(names("WORD").unwrap(), "W O R D");
        assert_eq!(names("7-9A-C").unwrap(), "7 8 9 A B C");
        assert_eq!(names("8-b").unwrap(), "8 9 a b");
        assert_eq!(names("8-11").unwrap(), "8 9 10 11");
        assert_eq!(names("I, II, III, IV").unwrap(), "I II III IV");
        assert_eq!("123456789".parse(), Ok(Symbols::numbers(9)));
    }

    #[test]
    fn unusable_symbols_are_refused() {
        assert_eq!(["", "123", "1231", "12.4", "1-65", "123\x1b"].map(names), [const { None }; 6]);
    }
}
