//! What to ask of a board, and which requests no board can meet.

use super::{Fault, RatingRange, Symmetry};
use crate::Error;
use crate::sudoku::{Level, Shape};

/// Up to this size, minimal boards of every level come up by chance.
const ANY_LEVEL_BY_CHANCE: usize = 9;
/// Past this size, a search takes too long to prove that a sparse board has one solution.
const LARGEST_SEARCHED: usize = 16;
/// The default limit, but for the largest boards.
const USUAL_MAX_STATES: usize = 10_000_000;

/// What a [`Generator`](super::Generator) is to make. The default is a minimal 9×9 board.
///
/// ```
/// let mut options = fewest::sudoku::GenerateOptions::default();
/// options.clues = Some(16);
/// assert!(fewest::sudoku::Generator::new(options, 1).is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct GenerateOptions {
    /// The boxes, and so the size. Past 16×16 a board needs `clues`, or a `level` short of search.
    pub shape: Shape,
    /// Exactly this many clues. `None` gives a minimal board: no clue can go, with its images
    /// under the symmetry, and leave one solution. Past 9×9 with a `level`, none can go and
    /// leave the board within that level.
    pub clues: Option<usize>,
    /// How the clues are placed.
    pub symmetry: Symmetry,
    /// Exactly this level.
    pub level: Option<Level>,
    /// A rating in this range, for a 9×9 board.
    pub rating: Option<RatingRange>,
    /// A board that breaks this rule and no other, for testing checkers.
    pub broken: Option<Fault>,
}

impl Default for GenerateOptions {
    fn default() -> Self {
        let symmetry = Symmetry::None;
        Self {
            shape: Shape::CLASSIC,
            clues: None,
            symmetry,
            level: None,
            rating: None,
            broken: None,
        }
    }
}

impl GenerateOptions {
    /// Sets the shape as the command's `--size` and `--box` do.
    ///
    /// # Errors
    ///
    /// If the two disagree, or the size makes no board.
    #[doc(hidden)]
    pub fn set_shape(&mut self, size: Option<usize>, boxes: Option<Shape>) -> Result<(), Error> {
        self.shape = match (size, boxes) {
            (Some(size), Some(boxes)) if boxes.size() != size => {
                return Err(Error::new(format!(
                    "boxes of {boxes} do not make a {size}×{size} board"
                ))
                .with_help("leave out --size"));
            }
            (_, Some(boxes)) => boxes,
            (Some(size), None) => Shape::of_size(size)?,
            (None, None) => Shape::CLASSIC,
        };
        Ok(())
    }

    /// The level whose techniques must solve the board at every step of the digging, where that
    /// stands in for a search.
    pub(super) fn ceiling(&self) -> Option<Level> {
        let asked =
            self.level.filter(|&level| level < Level::Search && !self.is_searched_in_lanes());
        asked.or((self.shape.size() > LARGEST_SEARCHED).then_some(Level::Pairs))
    }

    /// Whether a board that was dug under a ceiling must still be shown to be minimal.
    pub(super) fn needs_proof_of_minimum(&self) -> bool {
        self.ceiling().is_some() && self.clues.is_none() && self.shape.size() <= ANY_LEVEL_BY_CHANCE
    }

    /// The clues at which digging stops. Boards with many clues are nearly all easy, so a harder
    /// one is dug right out and then filled in again.
    pub(super) fn floor(&self) -> usize {
        let is_hard = self.level > Some(Level::Singles)
            || self.rating.is_some_and(RatingRange::is_past_singles);
        self.clues.filter(|_| !is_hard).unwrap_or(0)
    }

    /// A state is a cell in one attempt, 64 cells in one sweep of logic, or a guess in a long search.
    pub(super) fn default_max_states(&self) -> u64 {
        USUAL_MAX_STATES.max((2 * self.shape.area()).pow(2)) as u64
    }

    pub(super) fn is_searched_in_lanes(&self) -> bool {
        self.shape == Shape::CLASSIC
    }

    pub(super) fn check(&self, orbits: &[Vec<usize>]) -> Result<(), Error> {
        let size = self.shape.size();
        if let Some(clues) = self.clues {
            self.check_clues(clues)?;
            self.symmetry.check_clues(clues, orbits)?;
        }
        self.rating.map_or(Ok(()), |range| range.check(self))?;
        if self.broken.is_some() && self.level.is_some() {
            return Err(Error::new("a broken board has no level")
                .with_help("leave out --broken or --level"));
        }
        let boxes_are_lines = self.shape.box_rows().min(self.shape.box_cols()) == 1;
        let with_other_boxes = |message: String| {
            Error::new(message).with_help("they are whole rows or columns; choose another --box")
        };
        if boxes_are_lines && self.broken.is_some() {
            return Err(with_other_boxes(format!(
                "boxes of {} cannot be broken alone",
                self.shape
            )));
        }
        if boxes_are_lines && self.level == Some(Level::Locked) {
            return Err(with_other_boxes(format!("boxes of {} lock no candidates", self.shape)));
        }
        if self.level > Some(Level::Singles) && self.shape.box_rows() == 2 && size == 4 {
            return Err(Error::new("singles solve every 4×4 board")
                .with_help("raise --size, or leave out --level"));
        }
        let is_unbounded = self.level.is_none() && self.clues.is_none();
        if size > LARGEST_SEARCHED && (is_unbounded || self.level == Some(Level::Search)) {
            let message = format!("a sparse {size}×{size} board takes too long to prove unique");
            return Err(Error::new(message).with_help(
                "ask for --level singles, locked or pairs, or for --clues without a level",
            ));
        }
        Ok(())
    }

    fn check_clues(&self, clues: usize) -> Result<(), Error> {
        let (size, area) = (self.shape.size(), self.shape.area());
        let fewest = fewest_clues(self.shape);
        // A unit with one blank gives a single, so a board without singles has a rectangle of blanks.
        let most = if self.level > Some(Level::Singles) { area - 4 } else { area };
        if clues < fewest {
            Err(Error::new(format!("no {size}×{size} board with {clues} clues has one solution"))
                .with_help(format!("it takes at least {fewest}")))
        } else if clues > area {
            Err(Error::new(format!("{clues} clues do not fit on a {size}×{size} board"))
                .with_help(format!("it has {area} cells")))
        } else if clues > most {
            Err(Error::new(format!("singles solve every board with {clues} clues"))
                .with_help("ask for fewer clues, or leave out --level"))
        } else {
            Ok(())
        }
    }
}

/// A bound on the clues of a board with one solution. Those of the small boards were found by
/// exhaustive search. On any board, two digits that are never given could be swapped.
fn fewest_clues(shape: Shape) -> usize {
    let (height, width) = (shape.box_rows(), shape.box_cols());
    match (height.min(width), height.max(width)) {
        (2, 2) => 4,
        (2, 3) => 8,
        (3, 3) => 17,
        _ => shape.size() - 1,
    }
}
