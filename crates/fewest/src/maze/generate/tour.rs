//! One random corridor through every room: the longest path that a lattice has.
//!
//! Each block of 2×2 rooms starts as a ring. Two rings side by side become one when their facing
//! doors are swapped for two bridges, so a random tree over the blocks leaves a single ring:
//!
//! ```text
//! o-o o-o      o-o-o-o
//! | | | |  ->  |     |
//! o-o o-o      o-o-o-o
//! ```
//!
//! An odd row or column is taken in by the blocks beside it. Cutting the ring leaves a path.

use super::canvas::{Canvas, Spot};
use super::lattice::{Lattice, Room};
use crate::random::Random;

/// Opens a corridor through all the rooms of a solid canvas, and returns one of its ends.
pub(super) fn carve(lattice: &Lattice, canvas: &mut Canvas, random: &mut Random) -> Spot {
    let (down, across) = lattice.size();
    if down == 1 || across == 1 {
        lattice.carve(canvas, vec![(0, 0)], random);
        canvas.open[lattice.spot((0, 0))] = true;
        return lattice.spot((0, 0));
    }
    let mut tour = Tour { lattice, canvas };
    tour.ring_the_blocks(random);
    if !across.is_multiple_of(2) {
        (0..down - 1).step_by(2).for_each(|row| tour.bulge(Seam::right_of(row, across - 2)));
    }
    if !down.is_multiple_of(2) {
        (0..across - 1).step_by(2).for_each(|col| tour.bulge(Seam::below(down - 2, col)));
    }
    let end = if down.is_multiple_of(2) || across.is_multiple_of(2) {
        let end = lattice.any_room(random);
        tour.cut_at(end);
        end
    } else {
        // No ring holds an odd number of rooms, so the path starts in the one left over.
        let (corner, beside) = ((down - 1, across - 1), (down - 1, across - 2));
        tour.cut_at(beside);
        lattice.join(canvas, [corner, beside]);
        corner
    };
    lattice.spot(end)
}

/// Two rooms side by side, and the two that face them.
#[derive(Clone, Copy)]
struct Seam {
    near: [Room; 2],
    far: [Room; 2],
}

impl Seam {
    fn right_of(row: usize, col: usize) -> Self {
        Self { near: [(row, col), (row + 1, col)], far: [(row, col + 1), (row + 1, col + 1)] }
    }

    fn below(row: usize, col: usize) -> Self {
        Self { near: [(row, col), (row, col + 1)], far: [(row + 1, col), (row + 1, col + 1)] }
    }
}

struct Tour<'a> {
    lattice: &'a Lattice,
    canvas: &'a mut Canvas,
}

impl Tour<'_> {
    /// Makes one ring of all the whole blocks, which a depth-first walk takes in one by one.
    fn ring_the_blocks(&mut self, random: &mut Random) {
        let (down, across) = self.lattice.size();
        let first = (2 * random.index(down / 2), 2 * random.index(across / 2));
        self.ring(first);
        let mut trail = vec![first];
        while let Some(&(row, col)) = trail.last() {
            let (above, left) = (row.wrapping_sub(2), col.wrapping_sub(2));
            let mut blocks = [(row, col + 2), (row, left), (row + 2, col), (above, col)];
            random.shuffle(&mut blocks);
            let is_solid = |&block: &Room| {
                block.0 < down - 1
                    && block.1 < across - 1
                    && !self.canvas.open[self.lattice.spot(block)]
            };
            let Some(next) = blocks.into_iter().find(is_solid) else {
                trail.pop();
                continue;
            };
            self.ring(next);
            let seam = if next.0 == row {
                Seam::right_of(row, col.min(next.1) + 1)
            } else {
                Seam::below(row.min(next.0) + 1, col)
            };
            self.bridge(seam);
            self.lattice.part(self.canvas, seam.far);
            trail.push(next);
        }
    }

    /// Opens the ring of the block whose top left room this is.
    fn ring(&mut self, (row, col): Room) {
        for seam in [Seam::right_of(row, col), Seam::below(row, col)] {
            self.lattice.join(self.canvas, seam.near);
            self.lattice.join(self.canvas, seam.far);
        }
    }

    /// Swaps the door between the near rooms for two bridges to the far ones.
    fn bridge(&mut self, Seam { near, far }: Seam) {
        self.lattice.part(self.canvas, near);
        self.lattice.join(self.canvas, [near[0], far[0]]);
        self.lattice.join(self.canvas, [near[1], far[1]]);
    }

    /// Leads the ring through two solid rooms.
    fn bulge(&mut self, seam: Seam) {
        self.bridge(seam);
        self.lattice.join(self.canvas, seam.far);
    }

    /// Walls up one of the two doors of `room`.
    fn cut_at(&mut self, room: Room) {
        let is_joined = |&next: &Room| self.lattice.is_joined(self.canvas, [room, next]);
        if let Some(next) = self.lattice.around(room).find(is_joined) {
            self.lattice.part(self.canvas, [room, next]);
        }
    }
}
