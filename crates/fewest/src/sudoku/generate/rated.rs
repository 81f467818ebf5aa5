//! Boards of a wanted rating.

use std::fmt;
use std::str::FromStr;

use crate::error::quote;
use crate::sudoku::Rating;
use crate::sudoku::hint::rate_up_to;
use crate::sudoku::units::Units;
use crate::{Error, Limits};

/// Boards with many clues reach this by chance, but seldom more.
const NAKED_SINGLE: Rating = Rating::from_tenths(23);

/// The ratings from one to another, both included. Written `4.0-4.4`, or `4.2` for just one.
///
/// ```
/// let range: fewest::sudoku::RatingRange = "4-4.4".parse()?;
/// assert_eq!((range.least.tenths(), range.to_string()), (40, "4.0-4.4".into()));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RatingRange {
    /// The easiest.
    pub least: Rating,
    /// The hardest.
    pub most: Rating,
}

impl RatingRange {
    /// The rating of `cells`, whose only solution is given, if it is in the range.
    pub(super) fn admit(
        self,
        units: &'static Units,
        cells: &[u8],
        solution: &[u8],
    ) -> Option<Rating> {
        // A random board is rated in milliseconds at worst, so only the attempts are metered.
        let rating = rate_up_to(units, (cells, solution), self.most, &mut Limits::new().meter());
        rating.ok().flatten().filter(|&rating| rating >= self.least)
    }

    /// Whether boards with many clues are seldom hard enough.
    pub(super) fn is_past_singles(self) -> bool {
        self.least > NAKED_SINGLE
    }
}

impl FromStr for RatingRange {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let ends = text.split_once("..").or_else(|| text.split_once(['-', '–', '—']));
        let (least, most) = ends.unwrap_or((text, text));
        match (least.parse(), most.parse()) {
            (Ok(least), Ok(most)) if least <= most => Ok(Self { least, most }),
            _ => Err(Error::new(format!("{} is not a range of ratings", quote(text)))
                .with_help("write the easiest and the hardest, such as 4.0-4.4, or one rating")),
        }
    }
}

impl fmt::Display for RatingRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.least == self.most {
            true => write!(f, "{}", self.least),
            false => write!(f, "{}-{}", self.least, self.most),
        }
    }
}
