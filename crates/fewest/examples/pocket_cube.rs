//! The 2×2×2 cube, as a numbered space: how many positions need each number of face turns.
//!
//! Turning the whole cube changes nothing, so one corner is held still and only the three faces
//! away from it turn. A position is then the order of seven corners and the twist of each. The
//! two change independently, so each gets a small table of what every turn does to it.

use std::collections::HashMap;

use fewest::Limit;
use fewest::search::{Numbered, Search, Space};

/// Something about the corner in each place: up-right-front, up-front-left, up-left-back,
/// up-back-right, down-front-right, down-left-front and down-right-back.
type Corners = [u8; 7];

/// A clockwise quarter turn: where each place's corner comes from, and the twist that it gains.
struct Face {
    from: Corners,
    twist: Corners,
}

/// Up, right and front.
const FACES: [Face; 3] = [
    Face { from: [3, 0, 1, 2, 4, 5, 6], twist: [0, 0, 0, 0, 0, 0, 0] },
    Face { from: [4, 1, 2, 0, 6, 5, 3], twist: [2, 0, 0, 1, 1, 0, 2] },
    Face { from: [1, 5, 2, 3, 0, 4, 6], twist: [1, 2, 0, 0, 2, 1, 0] },
];

fn reorder(order: Corners, face: &Face) -> Corners {
    face.from.map(|place| order[usize::from(place)])
}

fn retwist(twists: Corners, face: &Face) -> Corners {
    let moved = reorder(twists, face);
    std::array::from_fn(|place| (moved[place] + face.twist[place]) % 3)
}

/// Numbers all that `turn` can make of `solved`, which gets 0, and lists for each number the
/// result of each face's quarter turn.
fn turn_table(
    solved: Corners,
    turn: fn(Corners, &Face) -> Corners,
) -> Result<Vec<[usize; 3]>, Limit> {
    let turns = |&corners: &Corners| FACES.each_ref().map(|face| turn(corners, face));
    let reached = Search::new([solved], turns).distances()?;
    let numbers: HashMap<_, _> = reached.iter().map(|(corners, _)| corners).zip(0..).collect();
    Ok(reached.iter().map(|(corners, _)| turns(&corners).map(|next| numbers[&next])).collect())
}

pub(crate) struct Cube {
    orders: Vec<[usize; 3]>,
    twists: Vec<[usize; 3]>,
}

impl Cube {
    pub(crate) const SOLVED: (usize, usize) = (0, 0);

    pub(crate) fn new() -> Result<Self, Limit> {
        let orders = turn_table([0, 1, 2, 3, 4, 5, 6], reorder)?;
        Ok(Self { orders, twists: turn_table([0; 7], retwist)? })
    }
}

impl Space for Cube {
    /// A row of each table.
    type State = (usize, usize);

    fn moves(&self, &position: &Self::State, mut visit: impl FnMut(Self::State)) {
        for face in 0..FACES.len() {
            let (mut order, mut twist) = position;
            // A quarter, a half and three quarters each count as one turn.
            for _ in 0..3 {
                (order, twist) = (self.orders[order][face], self.twists[twist][face]);
                visit((order, twist));
            }
        }
    }
}

impl Numbered for Cube {
    fn state_count(&self) -> usize {
        self.orders.len() * self.twists.len()
    }

    fn number(&self, &(order, twist): &Self::State) -> usize {
        order * self.twists.len() + twist
    }

    fn state(&self, number: usize) -> Self::State {
        (number / self.twists.len(), number % self.twists.len())
    }
}

pub(crate) fn main() -> Result<(), Limit> {
    println!("turns  positions");
    for layer in Search::of([Cube::SOLVED], Cube::new()?).numbered().layers() {
        let layer = layer?;
        println!("{:5} {:10}", layer.distance(), layer.len());
    }
    Ok(())
}
