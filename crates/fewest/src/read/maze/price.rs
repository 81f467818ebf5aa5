//! The cost that the user gives to a character of a drawing.

use std::str::FromStr;

use crate::Error;
use crate::error::quote;
use crate::maze::Length;

/// A character that is an open cell, and the cost of entering it. Written `CHAR=N`.
///
/// ```
/// let swamp: fewest::maze::Price = "~=2.5".parse()?;
/// assert_eq!((swamp.character, swamp.cost.to_f64()), ('~', 2.5));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Price {
    /// The character.
    pub character: char,
    /// Its cost.
    pub cost: Length,
}

impl FromStr for Price {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let price = text.rsplit_once('=').and_then(|(character, cost)| {
            let character = character.parse().or_else(|_| character.trim().parse()).ok()?;
            Some(Self { character, cost: cost.trim().parse().ok()? })
        });
        price.ok_or_else(|| {
            Error::new(format!("{} is not a character and its cost", quote(text)))
                .with_help("write CHAR=N with N of 0 or more, such as `~=5`")
        })
    }
}
