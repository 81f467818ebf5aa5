//! Symmetries of the pattern of clues.

use std::ops::RangeInclusive;

use crate::Error;
use crate::generate::range_text;
use crate::named::named;

/// How the cells that hold clues mirror each other. The digits in them are free.
///
/// ```
/// assert_eq!("half-turn".parse(), Ok(fewest::sudoku::Symmetry::HalfTurn));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// Clues may be anywhere.
    #[default]
    None,
    /// The same upside down, as in newspapers.
    HalfTurn,
    /// The same after each quarter turn.
    QuarterTurn,
    /// The left mirrors the right.
    Mirror,
    /// The top mirrors the bottom.
    Flip,
    /// Mirrored in the diagonal from the top left.
    Diagonal,
    /// All of these at once.
    Full,
}

named!(
    Symmetry,
    "symmetry",
    [
        None = "none",
        HalfTurn = "half-turn",
        QuarterTurn = "quarter-turn",
        Mirror = "mirror",
        Flip = "flip",
        Diagonal = "diagonal",
        Full = "full"
    ]
);

impl Symmetry {
    /// The *orbits* of a board: each is a cell and its images, which are all clues or all blanks.
    pub(super) fn orbits(self, size: usize) -> Vec<Vec<usize>> {
        let orbit_of = |cell: usize| {
            let (row, col) = (cell / size, cell % size);
            let (flipped, mirrored) = (size - 1 - row, size - 1 - col);
            let turns = [(col, flipped), (flipped, mirrored), (mirrored, row)];
            let mirrors = [(row, mirrored), (flipped, col), (col, row), (mirrored, flipped)];
            let images: &[_] = match self {
                Self::None => &[],
                Self::HalfTurn => &turns[1..2],
                Self::QuarterTurn => &turns,
                Self::Mirror => &mirrors[..1],
                Self::Flip => &mirrors[1..2],
                Self::Diagonal => &mirrors[2..3],
                Self::Full => &[&turns[..], &mirrors].concat(),
            };
            let images = images.iter().map(|(row, col)| row * size + col);
            let mut orbit: Vec<usize> = images.chain([cell]).collect();
            orbit.sort();
            orbit.dedup();
            (orbit[0] == cell).then_some(orbit)
        };
        (0..size * size).filter_map(orbit_of).collect()
    }

    /// The numbers of `clues` that whole orbits add up to. It refuses if there are none.
    pub(super) fn clue_counts(
        self,
        clues: RangeInclusive<usize>,
        orbits: &[Vec<usize>],
    ) -> Result<Vec<usize>, Error> {
        let area: usize = orbits.iter().map(Vec::len).sum();
        let mut is_sum = vec![false; area + 1];
        is_sum[0] = true;
        for orbit in orbits {
            (orbit.len()..=area).rev().for_each(|sum| is_sum[sum] |= is_sum[sum - orbit.len()]);
        }
        let counts: Vec<usize> = clues.clone().filter(|&count| is_sum[count]).collect();
        if !counts.is_empty() {
            return Ok(counts);
        }
        let below = (0..*clues.start()).rfind(|&sum| is_sum[sum]).unwrap_or(0);
        let above = (*clues.end()..area).find(|&sum| is_sum[sum]).unwrap_or(area);
        Err(Error::new(format!("{} clues cannot have {self} symmetry", range_text(&clues)))
            .with_help(format!("the nearest numbers that can are {below} and {above}")))
    }
}
