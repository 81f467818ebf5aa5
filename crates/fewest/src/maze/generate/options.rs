//! What to ask of a maze, and which requests no maze can meet.

use std::ops::RangeInclusive;

use super::lattice::Lattice;
use crate::canonical::Split;
use crate::generate::{check_range, range_text};
use crate::maze::Grid;
use crate::named::named;
use crate::setting::phrase;
use crate::{Error, Setting};

/// The most cells in a generated maze: about 5,800 × 5,800.
const MAX_CELLS: usize = 1 << 25;
const USUAL_SIDE: usize = 21;
const USUAL_WALLS: u8 = 30;

/// How the walls of a generated maze lie.
///
/// ```
/// assert_eq!("braided".parse(), Ok(fewest::maze::Style::Braided));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Corridors within a border, with one way between any two cells.
    #[default]
    Perfect,
    /// Corridors within a border, with their dead ends opened into loops.
    Braided,
    /// Single walls at random, and no border.
    Scattered,
}

named!(Style, "maze style", [Perfect = "perfect", Braided = "braided", Scattered = "scattered"]);

/// What a [`Generator`](super::Generator) is to make. The default is a perfect maze of 21×21.
///
/// ```
/// use fewest::maze::{GenerateOptions, Generator};
/// let mut options = GenerateOptions::default();
/// (options.rows, options.cols, options.distance) = (5, 5, Some(7));
/// assert!(Generator::new(options, 1).is_err(), "so small a maze has no path that long");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct GenerateOptions {
    /// The rows of the grid, walls included.
    pub rows: usize,
    /// The columns of the grid, walls included.
    pub cols: usize,
    /// How the walls lie.
    pub style: Style,
    /// In a scattered maze, the chance in 100 that a cell is a wall, where the rest of the request
    /// leaves it free. `None` gives 30.
    pub walls: Option<u8>,
    /// Exactly this many moves in a shortest path. `None` puts the ends in opposite corners.
    pub distance: Option<usize>,
    /// Makes `distance` the least of a range that ends here. Each maze draws its own.
    pub max_distance: Option<usize>,
    /// The start lies anywhere, and so does the goal unless there is a `distance`.
    pub random_ends: bool,
    /// Exactly one shortest path.
    pub unique_path: bool,
    /// No path at all.
    pub unsolvable: bool,
    /// Only mazes of this split.
    pub split: Option<Split>,
}

impl Default for GenerateOptions {
    fn default() -> Self {
        Self {
            rows: USUAL_SIDE,
            cols: USUAL_SIDE,
            style: Style::default(),
            walls: None,
            distance: None,
            max_distance: None,
            random_ends: false,
            unique_path: false,
            unsolvable: false,
            split: None,
        }
    }
}

impl GenerateOptions {
    /// Each option that shapes a maze and is not as by default, for the key of the stream.
    pub(super) fn recipe(&self) -> [(&'static str, Option<String>); 7] {
        let (rows, cols) = (self.rows, self.cols);
        [
            ("size", ([rows, cols] != [USUAL_SIDE; 2]).then(|| format!("{rows}x{cols}"))),
            ("style", (self.style != Style::default()).then(|| self.style.to_string())),
            ("walls", self.walls.filter(|&walls| walls != USUAL_WALLS).map(|it| it.to_string())),
            ("distance", self.distances().as_ref().map(range_text)),
            ("random-ends", self.random_ends.then(String::new)),
            ("unique-path", self.unique_path.then(String::new)),
            ("unsolvable", self.unsolvable.then(String::new)),
        ]
    }

    pub(super) fn distances(&self) -> Option<RangeInclusive<usize>> {
        self.distance.map(|least| least..=self.max_distance.unwrap_or(least))
    }

    pub(super) fn wall_chance(&self) -> usize {
        self.walls.unwrap_or(USUAL_WALLS).into()
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        self.check_size()?;
        let [style, walls] = ["style", "walls"].map(Setting::named);
        if self.walls.is_some() && self.style != Style::Scattered {
            return Err(Error::new(format!("a {} maze has no share of walls", self.style.name()))
                .advising(phrase!["add ", style.to("scattered"), ", or leave out ", walls]));
        }
        if self.wall_chance() > 100 {
            return Err(Error::new(format!(
                "{}% of the cells cannot be walls",
                self.wall_chance()
            ))
            .advising(phrase!["give ", walls, " a number from 0 to 100"]));
        }
        if self.unsolvable && (self.distance.is_some() || self.unique_path) {
            let other = Setting::named(if self.unique_path { "unique-path" } else { "distance" });
            return Err(Error::new("an unsolvable maze has no path").advising(phrase![
                "leave out ",
                other,
                " or ",
                Setting::named("unsolvable")
            ]));
        }
        check_range("distance", self.distance, self.max_distance)?;
        self.distance
            .into_iter()
            .chain(self.max_distance)
            .try_for_each(|it| self.check_distance(it))
    }

    fn check_size(&self) -> Result<(), Error> {
        let (rows, cols, style) = (self.rows, self.cols, self.style.name());
        if rows.saturating_mul(cols) > MAX_CELLS {
            return Err(Error::new(format!(
                "a maze of {rows}×{cols} cells is too large to generate"
            ))
            .with_help(format!("the limit is {MAX_CELLS} cells")));
        }
        Grid::check_size(rows, cols)?;
        let (fits, help) = match self.style {
            Style::Scattered => (
                rows * cols >= 2 + usize::from(self.unsolvable),
                phrase!["it needs a start, a goal and, to be unsolvable, a wall"],
            ),
            _ => (
                rows.min(cols) >= 3 && rows.max(cols) >= 5,
                phrase![
                    "with its border it needs 3×5; ",
                    Setting::named("style").to("scattered"),
                    " has no border"
                ],
            ),
        };
        let error = || Error::new(format!("{rows}×{cols} is too small for a {style} maze"));
        if fits { Ok(()) } else { Err(error().advising(help)) }
    }

    fn check_distance(&self, distance: usize) -> Result<(), Error> {
        let (rows, cols, style) = (self.rows, self.cols, self.style.name());
        let longest = match self.style {
            Style::Scattered => longest_in_any_grid(rows, cols),
            _ => Lattice::longest_path(rows, cols),
        };
        if distance == 0 {
            return Err(Error::new("a distance of 0 would put the goal on the start")
                .with_help("ask for 1 or more"));
        }
        if distance > longest {
            let message = format!("no {style} maze of {rows}×{cols} has a distance of {distance}");
            let most = format!("none can need over {longest} moves; raise ");
            return Err(Error::new(message).advising(phrase![most, Setting::named("size")]));
        }
        Ok(())
    }
}

/// A bound on any distance. A shortest path never touches itself, so two sides of each of its
/// cells face another cell or the edge, and there are only so many of those sides.
fn longest_in_any_grid(rows: usize, cols: usize) -> usize {
    ((2 * rows * cols + rows + cols - 1) / 3).min(rows * cols) - 1
}
