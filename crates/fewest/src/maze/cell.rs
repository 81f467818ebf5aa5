//! A place on the grid, and the directions that lead away from it.

use std::fmt;
use std::str::FromStr;

use crate::Error;
use crate::error::quote;

/// A row and a column, counted from 0 at the top left. Written `ROW,COL`.
///
/// ```
/// use fewest::maze::Cell;
/// assert_eq!("3,14".parse(), Ok(Cell::new(3, 14)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from 0 at the top.
    pub row: u32,
    /// The column, from 0 at the left.
    pub col: u32,
}

impl Cell {
    /// The cell in this row and column.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// The next cell in `direction`. Past the top or left edge it wraps to a cell on no grid.
    #[inline]
    pub(crate) fn step(self, direction: Direction) -> Self {
        self.steps(direction, 1)
    }

    /// The cell so many moves away in `direction`.
    #[inline]
    pub(crate) fn steps(self, direction: Direction, moves: u32) -> Self {
        let (down, right) = direction.offset();
        let (down, right) = (down * moves as i32, right * moves as i32);
        Self::new(self.row.wrapping_add_signed(down), self.col.wrapping_add_signed(right))
    }
}

impl From<(u32, u32)> for Cell {
    fn from((row, col): (u32, u32)) -> Self {
        Self { row, col }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

impl FromStr for Cell {
    type Err = Error;

    /// Reads `3,14`, also with spaces or within brackets.
    fn from_str(text: &str) -> Result<Self, Error> {
        let bare = text.trim();
        let within = |open, close| bare.strip_prefix(open)?.strip_suffix(close);
        let bare = within('(', ')').or_else(|| within('[', ']')).unwrap_or(bare);
        let number = |digits: &str| digits.trim().parse().ok();
        let cell = bare.split_once(',').and_then(|(row, col)| number(row).zip(number(col)));
        cell.map(Self::from).ok_or_else(|| {
            Error::new(format!("{} is not a cell", quote(text)))
                .with_help("write ROW,COL, counted from 0 at the top left, such as 3,14")
        })
    }
}

/// One of the eight ways out of a cell.
///
/// ```
/// use fewest::maze::{Cell, Direction, Grid};
/// let rooms = Grid::from_fn(1, 2, |_| false)?.with_thin_walls(|_, side| side == Direction::Right);
/// assert!(rooms.has_thin_wall(Cell::new(0, 1), Direction::Left));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// To the next column.
    Right,
    /// To the previous column.
    Left,
    /// To the next row.
    Down,
    /// To the previous row.
    Up,
    /// To the next row and the next column.
    DownRight,
    /// To the next row and the previous column.
    DownLeft,
    /// To the previous row and the next column.
    UpRight,
    /// To the previous row and the previous column.
    UpLeft,
}

impl Direction {
    /// The four sides, in the textbook search's order.
    pub(crate) const SIDES: [Self; 4] = [Self::Right, Self::Left, Self::Down, Self::Up];
    /// The sides and then the diagonals, in the textbook search's order.
    pub(crate) const ALL: [Self; 8] = [
        Self::Right,
        Self::Left,
        Self::Down,
        Self::Up,
        Self::DownRight,
        Self::DownLeft,
        Self::UpRight,
        Self::UpLeft,
    ];

    /// What a move adds to the row and to the column.
    #[inline]
    pub(crate) const fn offset(self) -> (i32, i32) {
        [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)][self as usize]
    }

    #[inline]
    pub(crate) const fn is_diagonal(self) -> bool {
        self as usize >= Self::SIDES.len()
    }

    #[inline]
    pub(crate) const fn opposite(self) -> Self {
        Self::ALL[[1, 0, 3, 2, 7, 6, 5, 4][self as usize]]
    }

    /// The move that leads from one cell to the other, if they touch.
    pub(crate) fn between(from: Cell, to: Cell) -> Option<Self> {
        Self::ALL.into_iter().find(|&direction| from.step(direction) == to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_is_read_with_spaces_or_brackets() {
        for text in ["3,14", " 3 , 14 ", "(3, 14)", "[3,14]"] {
            assert_eq!(text.parse(), Ok(Cell::new(3, 14)));
        }
        for text in ["", "3", "3,", "-1,2", "1,2,3", "(1,2]", "4294967296,0"] {
            assert!(text.parse::<Cell>().is_err(), "{text}");
        }
    }

    #[test]
    fn the_opposite_direction_leads_back() {
        let cell = Cell::new(0, 0);
        for direction in Direction::ALL {
            assert_eq!(cell.step(direction).step(direction.opposite()), cell);
        }
    }
}
