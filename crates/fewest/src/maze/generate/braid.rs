//! Opening the dead ends of a perfect maze into loops.

use super::canvas::{Canvas, Spot};
use super::census::Census;
use super::lattice::{Lattice, Room};
use crate::random::Random;

/// In a smaller maze, two given ends need not have a loop each.
const ROOMS_FOR_TWO_LOOPS: usize = 16;
/// Changes that are tried for each room, to make a maze look like its twin.
const CHANGES_PER_ROOM: usize = 6;

/// If `room` is a dead end, the rooms behind its shut doors, in a random order.
pub(super) fn ways_out(
    lattice: &Lattice,
    canvas: &Canvas,
    room: Room,
    random: &mut Random,
) -> Vec<Room> {
    if canvas.ways_from(lattice.spot(room)) != 1 {
        return Vec::new();
    }
    let mut rooms: Vec<Room> =
        lattice.around(room).filter(|&next| !lattice.is_joined(canvas, [room, next])).collect();
    random.shuffle(&mut rooms);
    rooms
}

/// Opens one door of each dead end.
pub(super) fn freely(lattice: &Lattice, canvas: &mut Canvas, random: &mut Random) {
    for room in lattice.rooms() {
        if let Some(&next) = ways_out(lattice, canvas, room, random).first() {
            lattice.join(canvas, [room, next]);
        }
    }
}

/// The braided `twin`, with the rooms that are `is_reached` shut off from the others and no dead end
/// left by that; and how far its census is from the twin's.
pub(super) fn apart(
    lattice: &Lattice,
    twin: &Canvas,
    mut is_reached: Vec<bool>,
    ends: [Spot; 2],
    random: &mut Random,
) -> Option<(usize, Canvas)> {
    let (mut parted, (down, across)) = (twin.clone(), lattice.size());
    let (canvas, has_room_for_loops) =
        (&mut parted, down.min(across) >= 2 && down * across >= ROOMS_FOR_TWO_LOOPS);
    let is_apart = |is_reached: &[bool], [one, other]: [Room; 2]| {
        is_reached[lattice.spot(one)] != is_reached[lattice.spot(other)]
    };
    let mut census = Census::against(canvas, twin, ends);
    for rooms in
        lattice.pairs().filter(|&it| is_apart(&is_reached, it) && lattice.is_joined(twin, it))
    {
        toggle(lattice, canvas, &mut census, rooms);
    }

    let mut todo: Vec<Room> = lattice.rooms().collect();
    while let Some(room) = todo.pop() {
        let (spot, others) = (lattice.spot(room), ways_out(lattice, canvas, room, random));
        let flaw = |&&next: &&Room| census.distance_with(canvas, lattice.door(twin, [room, next]));
        if let Some(&next) =
            others.iter().filter(|&&it| !is_apart(&is_reached, [room, it])).min_by_key(flaw)
        {
            toggle(lattice, canvas, &mut census, [room, next]);
        } else if others.len() >= 2 && !ends.contains(&spot) {
            // The other side is all around it, so it goes over to that side.
            let parent = lattice.around(room).find(|next| !others.contains(next))?;
            for next in [parent, others[0], others[1]] {
                toggle(lattice, canvas, &mut census, [room, next]);
            }
            is_reached[spot] ^= true;
            todo.push(parent);
        } else if has_room_for_loops && canvas.ways_from(spot) < 2 {
            return None;
        }
    }
    imitate(lattice, canvas, &mut census, |rooms| is_apart(&is_reached, rooms), random);
    Some((census.distance(), parted))
}

fn toggle(lattice: &Lattice, canvas: &mut Canvas, census: &mut Census, rooms: [Room; 2]) {
    lattice.door(canvas, rooms).for_each(|spot| census.toggle(canvas, spot));
}

/// Opens, shuts or moves doors at random, and keeps each change that takes the census no further
/// from the twin's and makes no dead end. Rooms that `is_apart` stay so.
fn imitate(
    lattice: &Lattice,
    canvas: &mut Canvas,
    census: &mut Census,
    is_apart: impl Fn([Room; 2]) -> bool,
    random: &mut Random,
) {
    let (down, across) = lattice.size();
    for _ in 0..CHANGES_PER_ROOM * down * across {
        let (before, room) = (census.distance(), lattice.any_room(random));
        if before == 0 {
            return;
        }
        let mut others: Vec<Room> =
            lattice.around(room).filter(|&next| !is_apart([room, next])).collect();
        random.shuffle(&mut others);
        others.truncate(random.between(1, 2));
        // A door that is shut must not be the second last of the room behind it, or of this one.
        let is_open = |&next: &Room| lattice.is_joined(canvas, [room, next]);
        let ways = |room| canvas.ways_from(lattice.spot(room));
        let shut = others.iter().filter(|next| is_open(next)).count();
        if ways(room) + others.len() < 2 + 2 * shut
            || others.iter().any(|it| is_open(it) && ways(*it) < 3)
        {
            continue;
        }
        others.iter().for_each(|&next| toggle(lattice, canvas, census, [room, next]));
        if census.distance() > before {
            others.iter().for_each(|&next| toggle(lattice, canvas, census, [room, next]));
        }
    }
}
