//! The map: which cells are walls, and which moves it allows.

mod priced;

use std::sync::Arc;

use super::bits::Bits;
use super::costs::Costs;
use super::{Cell, Direction, Moves};
use crate::Error;

/// A rectangle of open cells and walls, at one bit a cell. Clones share the cells.
///
/// A grid may also have [thin walls](Self::with_thin_walls) between its cells,
/// [water](Self::with_water) and [costs](Self::from_costs).
///
/// ```
/// use fewest::maze::{Cell, Grid};
/// let grid = Grid::from_bytes(2, 3, &[0, 1, 0, 0, 0, 0])?;
/// assert_eq!((grid.rows(), grid.cols()), (2, 3));
/// assert!(grid.contains(Cell::new(0, 1)) && !grid.is_open(Cell::new(0, 1)));
/// assert_eq!(grid.cells().filter(|&cell| grid.is_open(cell)).count(), 5);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    rows: u32,
    cols: u32,
    open: Arc<Bits>,
    water: Option<Arc<Bits>>,
    /// For each of [`Direction::SIDES`], the cells with a thin wall on that side.
    thin_walls: Option<Arc<[Bits; 4]>>,
    costs: Option<Arc<Costs>>,
}

/// What stands between a cell and its neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Passage {
    Open,
    /// A wall cell or a thin wall, which one break opens.
    Wall,
    /// Water seen from land, or a corner that an octile move may not cut.
    Barred,
}

impl Grid {
    /// The most cells in a grid: 16,384 × 16,384.
    pub const MAX_CELLS: usize = 1 << 28;
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 1 << 24;

    /// A grid with a wall wherever `is_wall` says. It is asked once for each cell, in reading order.
    ///
    /// ```
    /// # use fewest::maze::{Cell, Grid};
    /// let grid = Grid::from_fn(3, 3, |cell| cell.row == 1)?;
    /// assert!(!grid.is_open(Cell::new(1, 2)));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the grid would have no cells, or pass [`MAX_CELLS`](Self::MAX_CELLS) or
    /// [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn from_fn(
        rows: usize,
        cols: usize,
        mut is_wall: impl FnMut(Cell) -> bool,
    ) -> Result<Self, Error> {
        Self::check_size(rows, cols)?;
        Ok(Self::of(rows, cols, Bits::from_fn(rows, cols, |cell| !is_wall(cell))))
    }

    /// A grid from one item for each cell, row after row.
    ///
    /// ```
    /// # use fewest::maze::{Cell, Grid};
    /// let grid = Grid::from_items(1, 2, &[0.2, 0.9], |&height| height > 0.5)?;
    /// assert!(!grid.is_open(Cell::new(0, 1)));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn from_items<Item>(
        rows: usize,
        cols: usize,
        items: &[Item],
        is_wall: impl Fn(&Item) -> bool,
    ) -> Result<Self, Error> {
        Self::check_size(rows, cols)?;
        if items.len() != rows * cols {
            let (cells, given) = (rows * cols, items.len());
            return Err(Error::new(format!("a {rows}×{cols} maze has {cells} cells, not {given}")));
        }
        Ok(Self::of(rows, cols, Bits::from_items(cols, items, |item| !is_wall(item))))
    }

    /// A grid from one byte for each cell, row after row: 0 is open, anything else a wall.
    ///
    /// ```
    /// # use fewest::maze::Grid;
    /// assert_eq!(Grid::from_bytes(1, 2, &[0, 255]), Grid::from_fn(1, 2, |cell| cell.col == 1));
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Grid::from_fn`], and if `walls` is not `rows * cols` long.
    pub fn from_bytes(rows: usize, cols: usize, walls: &[u8]) -> Result<Self, Error> {
        Self::from_items(rows, cols, walls, |&byte| byte != 0)
    }

    /// A grid from one flag for each cell, row after row: `true` is a wall.
    ///
    /// ```
    /// # use fewest::maze::Grid;
    /// assert_eq!(Grid::from_bools(1, 2, &[false, true]), Grid::from_bytes(1, 2, &[0, 1]));
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Grid::from_fn`], and if `walls` is not `rows * cols` long.
    pub fn from_bools(rows: usize, cols: usize, walls: &[bool]) -> Result<Self, Error> {
        Self::from_items(rows, cols, walls, |&wall| wall)
    }

    fn of(rows: usize, cols: usize, open: Bits) -> Self {
        let (rows, cols) = (rows as u32, cols as u32);
        Self { rows, cols, open: Arc::new(open), water: None, thin_walls: None, costs: None }
    }

    /// Refuses a size that is empty or past the limits, so that a reader can ask before it allocates.
    pub(crate) fn check_size(rows: usize, cols: usize) -> Result<(), Error> {
        if rows == 0 || cols == 0 {
            return Err(Error::new("the maze has no cells"));
        }
        if rows.max(cols) > Self::MAX_SIDE || rows.saturating_mul(cols) > Self::MAX_CELLS {
            let (cells, side) = (Self::MAX_CELLS, Self::MAX_SIDE);
            return Err(Error::new(format!("a maze of {rows}×{cols} cells is too large"))
                .with_help(format!("the limit is {cells} cells, and {side} on a side")));
        }
        Ok(())
    }

    /// Turns open cells into water, which can be entered only from other water.
    ///
    /// ```
    /// # use fewest::maze::{Cell, Grid};
    /// let shore = Grid::from_bytes(1, 3, &[0, 0, 1])?.with_water(|cell| cell.col > 0);
    /// assert!(shore.is_water(Cell::new(0, 1)) && !shore.is_water(Cell::new(0, 2)));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    #[must_use]
    pub fn with_water(self, mut is_water: impl FnMut(Cell) -> bool) -> Self {
        let water = self.cells_where(|cell| self.is_open(cell) && is_water(cell));
        Self { water: (water.count() > 0).then(|| Arc::new(water)), ..self }
    }

    /// Makes each cell a room, with a thin wall on each side for which `has_wall` says so.
    ///
    /// A wall between two rooms is asked about once, as the right or lower side of the first. The
    /// outer walls are asked about too: a gap in them is an exit.
    ///
    /// ```
    /// # use fewest::maze::{Cell, Direction, Grid};
    /// let rooms = Grid::from_bytes(2, 1, &[0, 0])?.with_thin_walls(|_, side| side == Direction::Down);
    /// assert!(rooms.has_thin_walls() && rooms.has_thin_wall(Cell::new(1, 0), Direction::Up));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    #[must_use]
    pub fn with_thin_walls(self, mut has_wall: impl FnMut(Cell, Direction) -> bool) -> Self {
        let right = self.cells_where(|cell| has_wall(cell, Direction::Right));
        let down = self.cells_where(|cell| has_wall(cell, Direction::Down));
        let [left, up] =
            [(Direction::Left, &right), (Direction::Up, &down)].map(|(side, facing)| {
                self.cells_where(|cell| match self.neighbour(cell, side) {
                    Some(next) => facing.contains(next),
                    None => has_wall(cell, side),
                })
            });
        Self { thin_walls: Some(Arc::new([right, left, down, up])), ..self }
    }

    fn cells_where(&self, holds: impl FnMut(Cell) -> bool) -> Bits {
        Bits::from_fn(self.rows as usize, self.cols as usize, holds)
    }

    /// The number of rows.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> u32 {
        self.cols
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }

    /// Whether `cell` is on the grid.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// Whether `cell` is on the grid and not a wall. Water is open.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.contains(cell) && self.open.contains(cell)
    }

    /// Whether `cell` is water.
    #[inline]
    pub fn is_water(&self, cell: Cell) -> bool {
        self.water.as_ref().is_some_and(|water| self.is_open(cell) && water.contains(cell))
    }

    /// Whether the cells are rooms with thin walls between them.
    pub fn has_thin_walls(&self) -> bool {
        self.thin_walls.is_some()
    }

    /// Whether `cell` has a thin wall on this side. It has none on a diagonal.
    #[inline]
    pub fn has_thin_wall(&self, cell: Cell, side: Direction) -> bool {
        let walls = self.thin_walls.as_ref().and_then(|walls| walls.get(side as usize));
        walls.is_some_and(|walls| self.contains(cell) && walls.contains(cell))
    }

    /// The open cells from which one can step off the grid, in reading order.
    pub(crate) fn exits(&self) -> impl Iterator<Item = Cell> {
        let border = (0..self.rows).flat_map(|row| {
            let whole_row = row == 0 || row == self.rows - 1;
            let step = if whole_row { 1 } else { (self.cols as usize - 1).max(1) };
            (0..self.cols).step_by(step).map(move |col| Cell::new(row, col))
        });
        border.filter(|&cell| {
            let leads_out =
                |side| self.neighbour(cell, side).is_none() && !self.has_thin_wall(cell, side);
            self.is_open(cell) && Direction::SIDES.into_iter().any(leads_out)
        })
    }

    /// Whether the open cells say everything: there is no water and there are no thin walls.
    pub(crate) fn is_simple(&self) -> bool {
        self.water.is_none() && self.thin_walls.is_none()
    }

    /// The same walls, without water or thin walls.
    pub(super) fn simplified(&self) -> Self {
        Self { water: None, thin_walls: None, ..self.clone() }
    }

    /// A grid of this size with nothing on it.
    pub(crate) fn emptied(&self) -> Self {
        let (rows, cols) = (self.rows as usize, self.cols as usize);
        Self::of(rows, cols, Bits::full(rows, cols))
    }

    pub(super) fn open(&self) -> &Bits {
        &self.open
    }

    /// The open cells of a row, 64 to a word, the lowest bit first. Bits past its end are clear.
    #[inline]
    pub(crate) fn open_in_row(&self, row: u32) -> &[u64] {
        self.open.row(row)
    }

    /// The number of cells, walls included.
    pub(crate) fn area(&self) -> usize {
        self.rows as usize * self.cols as usize
    }

    /// The place of `cell` in reading order.
    #[inline]
    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row as usize * self.cols as usize + cell.col as usize
    }

    #[inline]
    pub(crate) fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        Some(cell.step(direction)).filter(|&next| self.contains(next))
    }

    /// The neighbour of `from` in `direction`, if it is on the grid, and what is in the way.
    #[inline]
    pub(crate) fn passage(
        &self,
        from: Cell,
        direction: Direction,
        moves: Moves,
    ) -> Option<(Cell, Passage)> {
        let to = self.neighbour(from, direction)?;
        let can_enter = |cell| self.is_open(cell) && (!self.is_water(cell) || self.is_water(from));
        let cuts_corner = moves == Moves::Octile
            && direction.is_diagonal()
            && !(can_enter(Cell::new(from.row, to.col)) && can_enter(Cell::new(to.row, from.col)));
        let passage = if !self.is_open(to) {
            Passage::Wall
        } else if !can_enter(to) || cuts_corner {
            Passage::Barred
        } else if self.has_thin_wall(from, direction) {
            Passage::Wall
        } else {
            Passage::Open
        };
        Some((to, passage))
    }

    /// Refuses a cell that is off the grid. `role` is "start", "goal" or "cell".
    pub(crate) fn check_contains(&self, cell: Cell, role: &str) -> Result<(), Error> {
        if self.contains(cell) {
            return Ok(());
        }
        let (rows, cols) = (self.rows, self.cols);
        let last = Cell::new(rows - 1, cols - 1);
        Err(Error::new(format!("the {role} {cell} is outside the {rows}×{cols} maze"))
            .with_help(format!("cells are ROW,COL, from 0,0 to {last}")))
    }
}
