//! One query.

use crate::maze::{Cell, Length};

/// A start and a goal, both on the grid.
///
/// ```
/// # use fewest::{input::Input, maze::{Cell, Grid, Queries}};
/// let grid = Grid::from_bytes(2, 3, &[0; 6])?;
/// let query = Queries::new(Input::new(&b"0,0 1,2"[..])?, &grid)?.next().unwrap().puzzle?;
/// assert_eq!((query.start, query.goal), (Cell::new(0, 0), Cell::new(1, 2)));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Query {
    /// Where the path starts.
    pub start: Cell,
    /// Where it ends.
    pub goal: Cell,
    /// The octile length that a scenario gives. It is rounded, and 0 where there is no path.
    pub published: Option<f64>,
}

impl Query {
    pub(super) fn new(start: Cell, goal: Cell) -> Self {
        Self { start, goal, published: None }
    }

    /// Whether `length`, or no path for `None`, is what the scenario published.
    ///
    /// ```
    /// # use fewest::{input::Input, maze::{Grid, Length, Queries}};
    /// let grid = Grid::from_bytes(2, 3, &[0; 6])?;
    /// let scenario = Input::new(&b"version 1\n0 a.map 3 2 0 0 2 1 2.41"[..])?;
    /// let query = Queries::new(scenario, &grid)?.next().unwrap().puzzle?;
    /// assert!(query.matches(Some(Length::new(1, 1))) && !query.matches(None));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn matches(&self, length: Option<Length>) -> bool {
        /// Scenarios are rounded to two decimals, or to six digits.
        const SLACK: (f64, f64) = (0.011, 1e-5);
        self.published.is_some_and(|published| match length {
            Some(length) => (length.to_f64() - published).abs() <= SLACK.0.max(SLACK.1 * published),
            None => published <= 0.0,
        })
    }
}
