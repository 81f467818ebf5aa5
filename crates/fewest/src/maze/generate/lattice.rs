//! Rooms in rows and columns with a wall between each two, and the corridors that join them.
//!
//! Rooms lie on every other line of the canvas. An even side has a line to spare, so one wall
//! across it, chosen at random, is two cells thick:
//!
//! ```text
//! ########
//! #o.o..o#    rooms in columns 1, 3 and 6
//! ######.#
//! #o.o..o#
//! ########
//! ```

use super::canvas::{Canvas, Spot};
use crate::random::Random;

/// A row and a column of the lattice.
pub(super) type Room = (usize, usize);

pub(super) struct Lattice {
    /// The spot at which each row of rooms begins.
    rows: Vec<Spot>,
    /// The canvas column of each column of rooms.
    cols: Vec<usize>,
}

impl Lattice {
    pub(super) fn on(canvas: &Canvas, random: &mut Random) -> Self {
        let rows = lines(canvas.height, random).map(|row| row * canvas.width).collect();
        Self { rows, cols: lines(canvas.width, random).collect() }
    }

    /// A bound on the moves of any corridor: through every room, and through each thick wall
    /// wherever it can be crossed.
    pub(super) fn longest_path(height: usize, width: usize) -> usize {
        let (down, across) = (rooms_along(height), rooms_along(width));
        let is_thick = |side: usize| usize::from(side.is_multiple_of(2) && rooms_along(side) > 1);
        2 * (down * across - 1) + is_thick(height) * across + is_thick(width) * down
    }

    /// The numbers of rows and of columns.
    pub(super) fn size(&self) -> (usize, usize) {
        (self.rows.len(), self.cols.len())
    }

    pub(super) fn rooms(&self) -> impl Iterator<Item = Room> + use<> {
        let (down, across) = self.size();
        (0..down).flat_map(move |row| (0..across).map(move |col| (row, col)))
    }

    /// Every two rooms that are next to each other.
    pub(super) fn pairs(&self) -> impl Iterator<Item = [Room; 2]> {
        let later = |room| self.around(room).filter(move |&next| next > room);
        self.rooms().flat_map(move |room| later(room).map(move |next| [room, next]))
    }

    pub(super) fn is_joined(&self, canvas: &Canvas, rooms: [Room; 2]) -> bool {
        self.door(canvas, rooms).all(|spot| canvas.open[spot])
    }

    pub(super) fn any_room(&self, random: &mut Random) -> Room {
        (random.index(self.rows.len()), random.index(self.cols.len()))
    }

    #[inline]
    pub(super) fn spot(&self, (row, col): Room) -> Spot {
        self.rows[row] + self.cols[col]
    }

    /// The rooms at the top left and at the bottom right.
    pub(super) fn corners(&self) -> (Spot, Spot) {
        (self.spot((0, 0)), self.spot((self.rows.len() - 1, self.cols.len() - 1)))
    }

    /// The rooms to the right of `room`, to its left, below it and above it.
    #[inline]
    pub(super) fn around(&self, (row, col): Room) -> impl Iterator<Item = Room> + use<> {
        let (down, across) = self.size();
        [(row, col + 1), (row, col.wrapping_sub(1)), (row + 1, col), (row.wrapping_sub(1), col)]
            .into_iter()
            .filter(move |&(row, col)| row < down && col < across)
    }

    /// The cells between two rooms that are next to each other.
    #[inline]
    pub(super) fn door(
        &self,
        canvas: &Canvas,
        [one, other]: [Room; 2],
    ) -> impl Iterator<Item = Spot> + Clone + use<> {
        canvas.between(self.spot(one), self.spot(other))
    }

    /// Opens two rooms and the door between them.
    #[inline]
    pub(super) fn join(&self, canvas: &mut Canvas, rooms: [Room; 2]) {
        rooms.into_iter().for_each(|room| canvas.open[self.spot(room)] = true);
        self.door(canvas, rooms).for_each(|spot| canvas.open[spot] = true);
    }

    /// Walls up the door between two rooms.
    pub(super) fn part(&self, canvas: &mut Canvas, rooms: [Room; 2]) {
        self.door(canvas, rooms).for_each(|spot| canvas.open[spot] = false);
    }

    /// Joins every room that is still solid to the open rooms in `trail`, by one way each. It digs
    /// on at random from the latest room, and backs up when that has no solid neighbour.
    pub(super) fn carve(&self, canvas: &mut Canvas, mut trail: Vec<Room>, random: &mut Random) {
        while let Some(&room) = trail.last() {
            let (mut choices, mut count) = ([room; 4], 0);
            for next in self.around(room) {
                choices[count] = next;
                count += usize::from(!canvas.open[self.spot(next)]);
            }
            if count == 0 {
                trail.pop();
            } else {
                let next = choices[if count > 1 { random.index(count) } else { 0 }];
                self.join(canvas, [room, next]);
                trail.push(next);
            }
        }
    }
}

fn rooms_along(side: usize) -> usize {
    (side - 1) / 2
}

/// The lines of the canvas that hold rooms.
fn lines(side: usize, random: &mut Random) -> impl Iterator<Item = usize> + use<> {
    let rooms = rooms_along(side);
    let is_thick = side.is_multiple_of(2) && rooms > 1;
    let first_shifted = if is_thick { 1 + random.index(rooms - 1) } else { rooms };
    (0..rooms).map(move |room| 1 + 2 * room + usize::from(room >= first_shifted))
}
