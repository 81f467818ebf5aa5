//! Somewhere to walk to when the goal is sealed off.

use super::{Maze, Path, Rules};
use crate::{Limit, Limits, Outcome, Reason};

impl Maze {
    /// A shortest path to the cell that is closest to a goal, among those that can be reached.
    ///
    /// Closeness is the length of the way with no walls and no costs. Of equally close cells it is
    /// the one with the shortest path, and then the first in reading order. So where a goal can be
    /// reached, the path leads to it.
    ///
    /// ```
    /// use fewest::maze::{Cell, Maze};
    ///
    /// let maze: Maze = "S..#E\n...##".parse()?;
    /// let path = maze.nearest(&fewest::Limits::new()).found().unwrap();
    /// assert_eq!(path.states().last(), Some(&Cell::new(0, 2)));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn nearest(&self, limits: &Limits) -> Outcome<Path> {
        if self.blocked_end() == Some(Reason::StartBlocked) {
            return Outcome::NoPath(Reason::StartBlocked);
        }
        Outcome::of(self.path_to_nearest(limits))
    }

    fn path_to_nearest(&self, limits: &Limits) -> Result<Option<Path>, Limit> {
        let (grid, moves) = (self.grid(), self.rules().moves());
        let open_ground = Self::new(grid.emptied(), self.goals().iter().copied())
            .and_then(|maze| maze.with_rules(Rules::new().with_moves(moves)))
            .expect("the goals are on the grid, and an empty grid allows any moves");
        // Open ground is no part of the maze, so it is not counted in states.
        let gaps = open_ground.distances(&limits.clone().max_states(u64::MAX))?;
        let walks = self.distances(limits)?;
        let reached = grid.cells().filter_map(|cell| {
            let walk = walks.get(cell)?;
            Some((gaps.get(cell)?, walk, cell))
        });
        let Some((_, _, closest)) = reached.min() else { return Ok(None) };
        let detour = self.clone().with_goals([closest]).expect("a cell of the grid");
        detour.solve(limits).settled()
    }
}
