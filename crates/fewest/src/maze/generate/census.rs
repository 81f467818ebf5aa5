//! How many cells of each kind a maze has, beside a twin that it is to look like.

use super::canvas::{Canvas, Spot};

/// The kinds are a wall with 0 to 4 open neighbours, an open cell with as many, and a straight.
const LONE_WALL: usize = 4;
const OPEN: usize = 5;
const STRAIGHT: usize = 10;
/// Not a kind, but the open cells of all kinds.
const ALL_OPEN: usize = 11;

/// Open cells are also counted at each distance from each end, up to this one.
const NEAR: usize = 5;

/// How many more cells the maze has than its twin: of each kind, and near each end.
#[derive(Clone)]
pub(super) struct Census {
    kinds: [isize; ALL_OPEN + 1],
    near: [[isize; NEAR + 1]; 2],
    /// The row and the column of each end.
    ends: [(usize, usize); 2],
}

impl Census {
    pub(super) fn against(canvas: &Canvas, twin: &Canvas, ends: [Spot; 2]) -> Self {
        let ends = ends.map(|end| (end / canvas.width, end % canvas.width));
        let mut census = Self { kinds: Default::default(), near: Default::default(), ends };
        let mut changed = twin.clone();
        for spot in canvas.inside().filter(|&spot| canvas.open[spot] != twin.open[spot]) {
            census.toggle(&mut changed, spot);
        }
        census
    }

    /// 0 if the two have the same numbers.
    pub(super) fn distance(&self) -> usize {
        let surpluses = self.kinds.iter().chain(self.near.as_flattened());
        // Lone walls are so few that one more tells most.
        let lone_walls = [2 * self.kinds[LONE_WALL]];
        surpluses.chain(&lone_walls).map(|surplus| surplus.unsigned_abs().pow(2)).sum()
    }

    /// Opens a wall, or walls up an open cell.
    pub(super) fn toggle(&mut self, canvas: &mut Canvas, spot: Spot) {
        let affected = canvas.around(spot).into_iter().chain([spot]);
        affected.clone().for_each(|spot| self.count(canvas, spot, -1));
        canvas.open[spot] ^= true;
        affected.for_each(|spot| self.count(canvas, spot, 1));
        let change = if canvas.open[spot] { 1 } else { -1 };
        self.kinds[ALL_OPEN] += change;
        for (near, (row, col)) in self.near.iter_mut().zip(self.ends) {
            let apart = row.abs_diff(spot / canvas.width) + col.abs_diff(spot % canvas.width);
            near.get_mut(apart).into_iter().for_each(|count| *count += change);
        }
    }

    /// What the distance would be if the walls `spots` were opened.
    pub(super) fn distance_with(
        &self,
        canvas: &mut Canvas,
        spots: impl Iterator<Item = Spot> + Clone,
    ) -> usize {
        let mut census = self.clone();
        spots.clone().for_each(|spot| census.toggle(canvas, spot));
        spots.for_each(|spot| canvas.open[spot] = false);
        census.distance()
    }

    fn count(&mut self, canvas: &Canvas, spot: Spot, sign: isize) {
        // The ring is counted too, and some of its neighbours lie off the canvas.
        let around =
            [spot + 1, spot.wrapping_sub(1), spot + canvas.width, spot.wrapping_sub(canvas.width)];
        let sides = around.map(|next| canvas.open.get(next) == Some(&true));
        let ways = sides.iter().filter(|&&is_open| is_open).count();
        let kind = match canvas.open[spot] {
            true if ways == 2 && sides[0] == sides[1] => STRAIGHT,
            true => OPEN + ways,
            false => ways,
        };
        self.kinds[kind] += sign;
    }
}
