//! Reading boards.

use std::str::FromStr;

use super::Board;
use crate::error::Error;

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let value = |c: char| match c {
            '.' => Ok(0),
            '0'..='9' => Ok(c as u8 - b'0'),
            _ => Err(Error::new(format!("`{c}` is not a digit or a dot"))),
        };
        let cells = text.split_whitespace().flat_map(str::chars).map(value);
        Self::from_digits(&cells.collect::<Result<Vec<_>, _>>()?)
    }
}
