//! A board's rating: its hardest step.

use std::fmt;

use super::grid::Grid;
use super::rating::Rating;
use super::scan::Wish;
use super::solver::Solver;
use super::table::{TECHNIQUES, Technique};
use crate::limits::Meter;
use crate::sudoku::units::Units;
use crate::sudoku::{Board, Solution};
use crate::{Limit, Limits};

/// Hidden singles lead to the same grid in any order, so steps up to this are taken all at once.
const HIDDEN_SINGLE: Rating = Rating::from_tenths(15);

/// The hardest step that a board needs. [`Board::rate`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rated {
    /// Its rating, which is the board's.
    pub rating: Rating,
    /// Its [technique](super::Step::technique), or `none` for a full board.
    pub technique: &'static str,
}

/// Why a board has no rating.
///
/// ```
/// use fewest::sudoku::{Board, Unrated};
///
/// assert_eq!(Board::from_digits(&[0; 81])?.rate(&fewest::Limits::new()), Err(Unrated::Multiple));
/// assert_eq!(Unrated::Multiple.name(), "multiple");
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unrated {
    /// Its clues break the rules.
    Invalid,
    /// It has no solution.
    Unsolvable,
    /// It has several solutions.
    Multiple,
    /// The work met a limit.
    GaveUp(Limit),
}

impl Unrated {
    /// The word of [`Solution::name`].
    pub fn name(self) -> &'static str {
        match self {
            Self::Invalid => "invalid",
            Self::Unsolvable => "unsolvable",
            Self::Multiple => "multiple",
            Self::GaveUp(_) => "unknown",
        }
    }
}

impl fmt::Display for Unrated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Invalid => f.write_str("the clues break the rules"),
            Self::Unsolvable => f.write_str("the board has no solution"),
            Self::Multiple => f.write_str("the board has several solutions"),
            Self::GaveUp(limit) => limit.fmt(f),
        }
    }
}

impl std::error::Error for Unrated {}

impl Board {
    /// The hardest step that solving takes, when the easiest technique that applies is always used.
    /// Like [`solve`](Self::solve), it goes by the clues of a saved game.
    ///
    /// A step counts as a state, and so does each assumption that a chain tries.
    ///
    /// ```
    /// let board: fewest::sudoku::Board =
    ///     "5.2..3....9...4.61..6.9...44....5.3.......9.....1..7..2.94.8..576................".parse()?;
    /// let rated = board.rate(&fewest::Limits::new())?;
    /// assert_eq!((f64::from(rated.rating), rated.technique), (2.6, "pointing"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the board has not exactly one solution, or the work meets a limit.
    pub fn rate(&self, limits: &Limits) -> Result<Rated, Unrated> {
        let mut meter = limits.meter();
        let solution = match self.solve(limits) {
            Solution::Unique(solution) => solution,
            Solution::Invalid(_) => return Err(Unrated::Invalid),
            Solution::Unsolvable => return Err(Unrated::Unsolvable),
            Solution::Multiple(..) => return Err(Unrated::Multiple),
            Solution::GaveUp(limit) => return Err(Unrated::GaveUp(limit)),
        };
        let grid = Grid::new(Units::of(self.shape()), self.cells(), self.candidates());
        let rated = hardest(grid, solution.cells(), Rating::from_tenths(u8::MAX), &mut meter);
        Ok(rated.map_err(Unrated::GaveUp)?.expect("trial and error finishes any board"))
    }
}

/// Whether a 9×9 board can have this rating. The easy techniques have one each, with gaps between.
pub(in crate::sudoku) fn can_be_hardest(rating: Rating) -> bool {
    // With three boxes to a line, a direct pointing goes with every direct claiming.
    let is_given_by = |row: &Technique| row.rating == rating && row.name != "direct claiming";
    rating >= Rating::from_tenths(40) || TECHNIQUES.iter().any(is_given_by)
}

/// The rating of `cells`, whose only solution is given, unless it is above `most`.
pub(in crate::sudoku) fn rate_up_to(
    units: &'static Units,
    (cells, solution): (&[u8], &[u8]),
    most: Rating,
    meter: &mut Meter,
) -> Result<Option<Rating>, Limit> {
    Ok(hardest(Grid::new(units, cells, None), solution, most, meter)?.map(|rated| rated.rating))
}

fn hardest(
    grid: Grid,
    solution: &[u8],
    most: Rating,
    meter: &mut Meter,
) -> Result<Option<Rated>, Limit> {
    let mut solver = Solver::new(grid, Some(solution));
    let mut hardest = Rated { rating: Rating::default(), technique: "none" };
    let wish_for = |technique: &Technique| {
        let every = technique.rating <= HIDDEN_SINGLE;
        (technique.rating <= most).then_some(Wish { every, proofs: false })
    };
    while hardest.rating <= most && solver.advance(wish_for, meter)?.is_some() {
        meter.spend(solver.found.len() as u64)?;
        let step = &solver.found[0];
        if step.rank.rating > hardest.rating {
            hardest = Rated { rating: step.rank.rating, technique: step.technique };
        }
    }
    Ok((hardest.rating <= most && solver.grid.blank_count() == 0).then_some(hardest))
}
