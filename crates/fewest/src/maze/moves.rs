//! The kinds of move.

use std::fmt;
use std::str::FromStr;

use super::Direction;
use crate::Error;
use crate::error::quote;

/// Which neighbours a move can reach. Written `4`, `8` or `octile`.
///
/// ```
/// assert_eq!("octile".parse(), Ok(fewest::maze::Moves::Octile));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Moves {
    /// Right, left, down and up.
    #[default]
    Four,
    /// Diagonals too. A diagonal costs 1 and may squeeze between two walls.
    Eight,
    /// Diagonals too. A diagonal costs √2 and needs both cells beside it open.
    Octile,
}

impl Moves {
    /// The directions of these moves, in the textbook search's order.
    pub(crate) fn directions(self) -> &'static [Direction] {
        if self == Self::Four { &Direction::SIDES } else { &Direction::ALL }
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Four => "4",
            Self::Eight => "8",
            Self::Octile => "octile",
        })
    }
}

impl FromStr for Moves {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.trim().to_ascii_lowercase().as_str() {
            "4" => Ok(Self::Four),
            "8" => Ok(Self::Eight),
            "octile" => Ok(Self::Octile),
            _ => Err(Error::new(format!("{} is not a kind of move", quote(text)))
                .with_help("choose from 4, 8, octile")),
        }
    }
}
