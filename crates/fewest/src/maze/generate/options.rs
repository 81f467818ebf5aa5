//! What to ask of a maze, and which requests no maze can meet.

use super::lattice::Lattice;
use crate::Error;
use crate::error::quote;
use crate::maze::Grid;
use crate::named::named;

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
    /// Exactly one shortest path.
    pub unique_path: bool,
    /// No path at all.
    pub unsolvable: bool,
}

impl Default for GenerateOptions {
    fn default() -> Self {
        Self {
            rows: USUAL_SIDE,
            cols: USUAL_SIDE,
            style: Style::default(),
            walls: None,
            distance: None,
            unique_path: false,
            unsolvable: false,
        }
    }
}

impl GenerateOptions {
    /// Sets the rows and columns from `21x31`, or from `21` for a square.
    ///
    /// # Errors
    ///
    /// If `size` is neither.
    #[doc(hidden)]
    pub fn set_size(&mut self, size: &str) -> Result<(), Error> {
        let (rows, cols) =
            size.split_once(['x', 'X', '×', 'х', 'Х', '*', ',']).unwrap_or((size, size));
        (self.rows, self.cols) =
            rows.trim().parse().ok().zip(cols.trim().parse().ok()).ok_or_else(|| {
                Error::new(format!("{} is not a size", quote(size)))
                    .with_help("write the rows and the columns, such as 21x31")
            })?;
        Ok(())
    }

    pub(super) fn wall_chance(&self) -> usize {
        self.walls.unwrap_or(USUAL_WALLS).into()
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        self.check_size()?;
        if self.walls.is_some() && self.style != Style::Scattered {
            return Err(Error::new(format!("a {} maze has no share of walls", self.style.name()))
                .with_help("add --style scattered, or leave out --walls"));
        }
        if self.wall_chance() > 100 {
            return Err(Error::new(format!(
                "{}% of the cells cannot be walls",
                self.wall_chance()
            ))
            .with_help("give --walls a number from 0 to 100"));
        }
        if self.unsolvable && (self.distance.is_some() || self.unique_path) {
            return Err(Error::new("an unsolvable maze has no path")
                .with_help("use --unsolvable without --distance and --unique-path"));
        }
        self.distance.map_or(Ok(()), |distance| self.check_distance(distance))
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
                "it needs a start, a goal and, to be unsolvable, a wall",
            ),
            _ => (
                rows.min(cols) >= 3 && rows.max(cols) >= 5,
                "with its border it needs 3×5; --style scattered has no border",
            ),
        };
        let error = || Error::new(format!("{rows}×{cols} is too small for a {style} maze"));
        if fits { Ok(()) } else { Err(error().with_help(help)) }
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
            return Err(Error::new(message)
                .with_help(format!("none can need over {longest} moves; raise --size")));
        }
        Ok(())
    }
}

/// A bound on any distance. A shortest path never touches itself, so two sides of each of its
/// cells face another cell or the edge, and there are only so many of those sides.
fn longest_in_any_grid(rows: usize, cols: usize) -> usize {
    ((2 * rows * cols + rows + cols - 1) / 3).min(rows * cols) - 1
}
