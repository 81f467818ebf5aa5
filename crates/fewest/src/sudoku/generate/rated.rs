//! Boards of a wanted rating.

use std::fmt;
use std::str::FromStr;

use super::GenerateOptions;
use crate::error::quote;
use crate::setting::phrase;
use crate::sudoku::hint::{can_be_hardest, rate_up_to};
use crate::sudoku::units::Units;
use crate::sudoku::{Rating, Shape};
use crate::{Error, Limits, Setting};

/// Harder boards are found by long searches, not by chance.
const HARDEST_BY_CHANCE: Rating = Rating::from_tenths(93);
/// No minimal board is easier.
const EASIEST_MINIMAL: Rating = Rating::from_tenths(12);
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

    pub(super) fn check(self, options: &GenerateOptions) -> Result<(), Error> {
        let [rating, level, broken, clues] =
            ["rating", "level", "broken", "clues"].map(Setting::named);
        let refuse = |message: String, help| Err(Error::new(message).advising(help));
        let tenths = self.least.tenths()..=self.most.tenths();
        if options.shape != Shape::CLASSIC {
            refuse(
                "the scale of ratings is made for 9×9 boards".into(),
                phrase!["use ", level, " for other sizes"],
            )
        } else if options.broken.is_some() {
            refuse(
                "a broken board has no rating".into(),
                phrase!["leave out ", broken, " or ", rating],
            )
        } else if options.level.is_some() {
            refuse(
                "a rating says more than a level".into(),
                phrase!["leave out ", level, " or ", rating],
            )
        } else if self.least > HARDEST_BY_CHANCE {
            let message =
                format!("boards rated above {HARDEST_BY_CHANCE} are too rare to come by chance");
            refuse(message, phrase!["ask for a lower ", rating])
        } else if !tenths.map(Rating::from_tenths).any(can_be_hardest) {
            refuse(format!("no board is rated {self}"), phrase!["widen the range of ", rating])
        } else if self.most < EASIEST_MINIMAL && options.clues.is_none() {
            refuse(format!("no minimal board is rated {self}"), phrase!["add ", clues.to(60)])
        } else {
            Ok(())
        }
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
