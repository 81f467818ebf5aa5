//! Where a straight run must stop: at a wall, at a goal, or just past a corner.
//!
//! ```text
//!  # # . .     A run to the right stops at x. The wall behind kept any shorter way from
//!  → → x .     reaching the cell above x, so a best path may turn here.
//! ```
//!
//! The stops of a whole row come from a few shifts, and a run is then a search for the next set
//! bit, 64 cells at a time. Columns are the rows of the transposed grid.

use crate::maze::bits::Bits;
use crate::maze::{Cell, Direction, Grid};

/// For each of [`Direction::SIDES`], the cells at which a run stops. The last two are transposed.
pub(super) struct Stops<'grid> {
    grid: &'grid Grid,
    by_side: [Bits; 4],
}

impl<'grid> Stops<'grid> {
    pub(super) fn new(grid: &'grid Grid, goals: &[Cell]) -> Self {
        let [mut right, mut left] = along_rows(grid.open());
        let [mut down, mut up] = along_rows(&grid.open().transposed());
        for &goal in goals {
            right.insert(goal);
            left.insert(goal);
            down.insert(transposed(goal));
            up.insert(transposed(goal));
        }
        Self { grid, by_side: [right, left, down, up] }
    }

    /// The moves from `from` to the next cell in `direction` at which a best path may turn or end.
    #[inline(always)]
    pub(super) fn run(&self, from: Cell, direction: Direction) -> Option<u32> {
        let [right, left, down, up] = &self.by_side;
        let Cell { row, col } = from;
        let stop = match direction {
            Direction::Right => Cell::new(row, right.next_in_row(from)?),
            Direction::Left => Cell::new(row, left.previous_in_row(from)?),
            Direction::Down => Cell::new(down.next_in_row(transposed(from))?, col),
            _ => Cell::new(up.previous_in_row(transposed(from))?, col),
        };
        self.grid.is_open(stop).then(|| stop.row.abs_diff(row) + stop.col.abs_diff(col))
    }
}

fn transposed(cell: Cell) -> Cell {
    Cell::new(cell.col, cell.row)
}

/// The stops of runs towards the end of each row, and of runs towards its beginning.
fn along_rows(open: &Bits) -> [Bits; 2] {
    let (mut onward, mut backward) = (open.clone(), open.clone());
    for row in 0..open.rows() {
        let (onward, backward) = (onward.row_mut(row), backward.row_mut(row));
        onward.iter_mut().chain(&mut *backward).for_each(|word| *word = !*word);
        for beside in [row.wrapping_sub(1), row + 1].into_iter().filter(|&row| row < open.rows()) {
            let beside = open.row(beside);
            for (at, &word) in beside.iter().enumerate() {
                let before = beside.get(at.wrapping_sub(1)).map_or(0, |word| word >> 63);
                let after = beside.get(at + 1).map_or(0, |word| word << 63);
                onward[at] |= word & !(word << 1 | before);
                backward[at] |= word & !(word >> 1 | after);
            }
        }
    }
    [onward, backward]
}
