//! A grid's costs, and changes to its cells.

use std::sync::Arc;

use super::Grid;
use crate::Error;
use crate::maze::costs::Costs;
use crate::maze::surd::Surd;
use crate::maze::{Cell, Length};

impl Grid {
    /// A grid from the cost of entering each cell, row after row: 0 or more, or infinity for a wall.
    ///
    /// A cost is the shortest decimal that rounds to its float, and sums are exact. An octile
    /// diagonal costs √2 times as much.
    ///
    /// ```
    /// # use fewest::maze::{Cell, Grid};
    /// let grid = Grid::from_costs(1, 3, &[0.5, 9.0, f64::INFINITY])?;
    /// assert!(grid.has_costs());
    /// assert_eq!((grid.cost(Cell::new(0, 1)), grid.cost(Cell::new(0, 2))), (Some(9.into()), None));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Grid::from_bytes`], and for a cost that is negative, NaN, 2⁵³ or more, or so much finer
    /// than another that a sum could pass 37 digits. The error names the cell.
    pub fn from_costs(rows: usize, cols: usize, costs: &[f64]) -> Result<Self, Error> {
        let grid = Self::from_items(rows, cols, costs, |&cost| cost == f64::INFINITY)?;
        Ok(Self { costs: Some(Arc::new(Costs::new(cols, costs)?)), ..grid })
    }

    /// Gives each open cell a cost, as [`from_costs`](Self::from_costs) does. Walls stay.
    ///
    /// ```
    /// # use fewest::maze::{Cell, Grid};
    /// let swamp = Grid::from_bytes(1, 3, &[0, 0, 1])?.with_costs(|cell| 5.0 * f64::from(cell.col))?;
    /// assert_eq!((swamp.cost(Cell::new(0, 1)), swamp.cost(Cell::new(0, 2))), (Some(5.into()), None));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Grid::from_costs`].
    pub fn with_costs(self, mut cost: impl FnMut(Cell) -> f64) -> Result<Self, Error> {
        let cost = |cell| if self.is_open(cell) { cost(cell) } else { f64::INFINITY };
        let costs: Vec<f64> = self.cells().map(cost).collect();
        let Self { open, costs, .. } =
            Self::from_costs(self.rows as usize, self.cols as usize, &costs)?;
        Ok(Self { open, costs, ..self })
    }

    /// Makes `cell`, which is on the grid, a wall or opens it.
    pub(in crate::maze) fn set_wall(&mut self, cell: Cell, is_wall: bool) {
        let (index, open) = (self.index(cell), Arc::make_mut(&mut self.open));
        if is_wall {
            return open.remove(cell);
        }
        open.insert(cell);
        if let Some(costs) = self.costs.as_mut().filter(|costs| costs.at(index) < costs.least()) {
            Arc::make_mut(costs).open(index);
        }
    }

    /// Gives a finite cost to `cell`, which is on the grid. A refusal changes nothing.
    pub(in crate::maze) fn set_cost(&mut self, cell: Cell, cost: f64) -> Result<(), Error> {
        let index = self.index(cell);
        if let Some(costs) = &mut self.costs {
            return Arc::make_mut(costs).set(index, cell, cost);
        }
        let mut costs = Costs::ones(self.area());
        costs.set(index, cell, cost)?;
        self.costs = Some(Arc::new(costs));
        Ok(())
    }

    /// Whether cells have costs of their own.
    pub fn has_costs(&self) -> bool {
        self.costs.is_some()
    }

    /// The cost of entering `cell`, if it is open: 1 unless the grid has costs.
    pub fn cost(&self, cell: Cell) -> Option<Length> {
        self.is_open(cell).then(|| self.price(cell, false))
    }

    /// Whether an open cell costs nothing.
    pub(crate) fn has_free_cells(&self) -> bool {
        let is_free = |cell| self.cost(cell) == Some(Length::default());
        self.costs().is_some_and(|costs| costs.least() == 0 && self.cells().any(is_free))
    }

    /// The cost of a move into `cell`, which is on the grid, by an octile diagonal if it `slants`.
    #[inline]
    pub(in crate::maze) fn price(&self, cell: Cell, slants: bool) -> Length {
        let (units, places) =
            self.costs().map_or((1, 0), |it| (it.at(self.index(cell)), it.places()));
        let (straight, diagonal) = if slants { (0, units) } else { (units, 0) };
        Length::of(Surd { straight, diagonal }, places)
    }

    #[inline]
    pub(in crate::maze) fn costs(&self) -> Option<&Costs> {
        self.costs.as_deref()
    }
}
