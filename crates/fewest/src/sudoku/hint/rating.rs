//! Sudoku Explainer's scale of difficulty.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, quote};

/// How hard a step or a board is, in tenths, on Sudoku Explainer's scale: from 1.0 for the last
/// blank of a unit to about 12 for the hardest boards known. A full board has 0.0, and trial and
/// error 20.0.
///
/// ```
/// use fewest::sudoku::Rating;
///
/// let rating: Rating = "7.2".parse()?;
/// assert_eq!((rating, rating.tenths(), f64::from(rating)), (Rating::from_tenths(72), 72, 7.2));
/// assert_eq!("4".parse::<Rating>()?.to_string(), "4.0");
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u8);

impl Rating {
    /// The rating of so many tenths.
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// Ten times the rating.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    pub(super) fn plus(self, tenths: usize) -> Self {
        Self(self.0 + tenths as u8)
    }

    /// Adds a tenth for each of 4, 6, 8, 12, 16, 24 and so on that a chain's nodes, less two, exceed.
    pub(super) fn plus_length(self, nodes: usize) -> Self {
        let bounds = (0..).map(|step| (4 + 2 * (step % 2)) << (step / 2));
        self.plus(bounds.take_while(|&bound| nodes > bound + 2).count())
    }
}

impl From<Rating> for f64 {
    fn from(rating: Rating) -> Self {
        Self::from(rating.0) / 10.0
    }
}

/// Reads `7.2`, `7,2` or `7`.
impl FromStr for Rating {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (whole, fraction) = text.trim().split_once(['.', ',']).unwrap_or((text.trim(), ""));
        let fraction = fraction.trim_end_matches('0');
        let tenths = format!("{whole}{fraction:0<1}").parse().ok();
        tenths.filter(|_| !whole.is_empty() && fraction.len() <= 1).map(Self).ok_or_else(|| {
            Error::new(format!("{} is not a rating", quote(text)))
                .with_help("ratings start from 1.0 and go in tenths, such as 4.2")
        })
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chain_gains_a_tenth_each_time_it_is_half_as_long_again() {
        let added =
            [6, 7, 8, 9, 10, 14, 15, 18, 26, 27].map(|nodes| Rating(0).plus_length(nodes).0);
        assert_eq!(added, [0, 1, 1, 2, 2, 3, 4, 4, 5, 6]);
    }

    #[test]
    fn only_tenths_are_read() {
        let read = |text: &str| text.parse().map(Rating::tenths).ok();
        assert_eq!(["4", "4.2", " 4,20", "11.0"].map(read), [40, 42, 42, 110].map(Some));
        assert_eq!(["", ".5", "4.25", "-1", "4.x", "26"].map(read), [None; 6]);
    }
}
