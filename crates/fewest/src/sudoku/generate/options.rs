//! What to ask of a board, and which requests no board can meet.

use super::fault::Fault;
use super::rated::RatingRange;
use super::symmetry::Symmetry;
use crate::canonical::Split;
use crate::generate::{check_range, range_text};
use crate::setting::phrase;
use crate::sudoku::hint::can_be_hardest;
use crate::sudoku::{Level, Rating, Shape};
use crate::{Error, Setting};

/// Up to this size, minimal boards of every level come up by chance.
const ANY_LEVEL_BY_CHANCE: usize = 9;
/// Past this size, a search takes too long to prove that a sparse board has one solution.
const LARGEST_SEARCHED: usize = 16;
/// The default limit, but for the largest boards.
const USUAL_MAX_STATES: usize = 10_000_000;
/// Harder boards are found by long searches, not by chance.
const HARDEST_BY_CHANCE: Rating = Rating::from_tenths(93);
/// No minimal board is easier.
const EASIEST_MINIMAL: Rating = Rating::from_tenths(12);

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
    /// Makes `clues` the least of a range that ends here. Each board draws its own.
    pub max_clues: Option<usize>,
    /// How the clues are placed.
    pub symmetry: Symmetry,
    /// Exactly this level.
    pub level: Option<Level>,
    /// A rating in this range, for a 9×9 board.
    pub rating: Option<RatingRange>,
    /// A board that breaks this rule and no other, for testing checkers.
    pub broken: Option<Fault>,
    /// Only boards of this split.
    pub split: Option<Split>,
}

impl Default for GenerateOptions {
    fn default() -> Self {
        let symmetry = Symmetry::None;
        Self {
            shape: Shape::CLASSIC,
            clues: None,
            max_clues: None,
            symmetry,
            level: None,
            rating: None,
            broken: None,
            split: None,
        }
    }
}

impl GenerateOptions {
    /// Each option that shapes a board and is not as by default, for the key of the stream.
    pub(super) fn recipe(&self) -> [(&'static str, Option<String>); 6] {
        let clues = self.clues.map(|least| least..=self.max_clues.unwrap_or(least));
        [
            ("box", (self.shape != Shape::CLASSIC).then(|| self.shape.to_string())),
            ("clues", clues.as_ref().map(range_text)),
            ("symmetry", (self.symmetry != Symmetry::None).then(|| self.symmetry.to_string())),
            ("level", self.level.map(|level| level.to_string())),
            ("rating", self.rating.map(|range| range.to_string())),
            ("broken", self.broken.map(|fault| fault.to_string())),
        ]
    }

    /// The numbers of clues asked for that whole `orbits` add up to. None stands for a minimal board.
    pub(super) fn clue_counts(&self, orbits: &[Vec<usize>]) -> Result<Vec<usize>, Error> {
        check_range("clues", self.clues, self.max_clues)?;
        let Some(least) = self.clues else { return Ok(Vec::new()) };
        let most = self.max_clues.unwrap_or(least);
        [least, most].into_iter().try_for_each(|clues| self.check_clues(clues))?;
        self.symmetry.clue_counts(least..=most, orbits)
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
    pub(super) fn floor(&self, wanted: Option<usize>) -> usize {
        let is_hard = self.level > Some(Level::Singles)
            || self.rating.is_some_and(RatingRange::is_past_singles);
        wanted.filter(|_| !is_hard).unwrap_or(0)
    }

    /// A state is a cell in one attempt, 64 cells in one sweep of logic, or a guess in a long search.
    pub(super) fn default_max_states(&self) -> u64 {
        USUAL_MAX_STATES.max((2 * self.shape.area()).pow(2)) as u64
    }

    pub(super) fn is_searched_in_lanes(&self) -> bool {
        self.shape == Shape::CLASSIC
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        let (size, level) = (self.shape.size(), Setting::named("level"));
        self.rating.map_or(Ok(()), |range| self.check_rating(range))?;
        if self.broken.is_some() && self.level.is_some() {
            return Err(Error::new("a broken board has no level").advising(phrase![
                "leave out ",
                Setting::named("broken"),
                " or ",
                level
            ]));
        }
        let boxes_are_lines = self.shape.box_rows().min(self.shape.box_cols()) == 1;
        let with_other_boxes = |message: String| {
            let help =
                phrase!["they are whole rows or columns; choose another ", Setting::named("box")];
            Error::new(message).advising(help)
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
            return Err(Error::new("singles solve every 4×4 board").advising(phrase![
                "raise ",
                Setting::named("size"),
                ", or leave out ",
                level
            ]));
        }
        let is_unbounded = self.level.is_none() && self.clues.is_none();
        if size > LARGEST_SEARCHED && (is_unbounded || self.level == Some(Level::Search)) {
            let message = format!("a sparse {size}×{size} board takes too long to prove unique");
            return Err(Error::new(message).advising(phrase![
                "ask for ",
                level.to("singles"),
                ", locked or pairs, or for ",
                Setting::named("clues"),
                " without a level"
            ]));
        }
        Ok(())
    }

    fn check_rating(&self, range: RatingRange) -> Result<(), Error> {
        let [rating, level, broken, clues] =
            ["rating", "level", "broken", "clues"].map(Setting::named);
        let refuse = |message: String, help| Err(Error::new(message).advising(help));
        let tenths = range.least.tenths()..=range.most.tenths();
        if self.shape != Shape::CLASSIC {
            refuse(
                "the scale of ratings is made for 9×9 boards".into(),
                phrase!["use ", level, " for other sizes"],
            )
        } else if self.broken.is_some() {
            refuse(
                "a broken board has no rating".into(),
                phrase!["leave out ", broken, " or ", rating],
            )
        } else if self.level.is_some() {
            refuse(
                "a rating says more than a level".into(),
                phrase!["leave out ", level, " or ", rating],
            )
        } else if range.least > HARDEST_BY_CHANCE {
            let message =
                format!("boards rated above {HARDEST_BY_CHANCE} are too rare to come by chance");
            refuse(message, phrase!["ask for a lower ", rating])
        } else if !tenths.map(Rating::from_tenths).any(can_be_hardest) {
            refuse(format!("no board is rated {range}"), phrase!["widen the range of ", rating])
        } else if range.most < EASIEST_MINIMAL && self.clues.is_none() {
            refuse(format!("no minimal board is rated {range}"), phrase!["add ", clues.to(60)])
        } else {
            Ok(())
        }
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
                .advising(phrase!["ask for fewer clues, or leave out ", Setting::named("level")]))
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
