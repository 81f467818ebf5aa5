//! The gaps in a maze's outer wall.

use crate::maze::{Cell, Direction, Grid};

/// The gaps in the border of `grid`. A border that is mostly open is no wall, and has none.
pub(super) fn of(grid: &Grid) -> Vec<Vec<Cell>> {
    let exits: Vec<Cell> = grid.exits().collect();
    if grid.has_thin_walls() {
        exits.into_iter().map(|room| vec![room]).collect()
    } else if exits.len() > 2 && exits.len() >= grid.rows() as usize + grid.cols() as usize - 2 {
        Vec::new()
    } else {
        touching_groups(&exits, &Direction::SIDES)
    }
}

/// `cells`, which are in reading order, in groups that touch in these directions.
pub(super) fn touching_groups(cells: &[Cell], directions: &[Direction]) -> Vec<Vec<Cell>> {
    let (mut seen, mut groups) = (vec![false; cells.len()], Vec::new());
    for first in 0..cells.len() {
        let (mut group, mut todo) = (Vec::new(), vec![first]);
        while let Some(index) = todo.pop() {
            if !std::mem::replace(&mut seen[index], true) {
                let neighbours = directions.iter().map(|&direction| cells[index].step(direction));
                todo.extend(neighbours.filter_map(|next| cells.binary_search(&next).ok()));
                group.push(cells[index]);
            }
        }
        group.sort_unstable();
        groups.extend((!group.is_empty()).then_some(group));
    }
    groups
}
