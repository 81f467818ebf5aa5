//! Making a solvable maze unsolvable, so that nothing short of a search shows it.
//!
//! Walls are moved, never added. Each that goes up, far from both ends, is taken from the place that
//! best restores the [`Census`], so the maze keeps its numbers of walls, dead ends and forks.

use super::braid;
use super::canvas::{Canvas, Spot};
use super::census::Census;
use super::disjoint_sets::DisjointSets;
use super::distances::{DistanceMap, Draft};
use super::lattice::{Lattice, Room};
use crate::random::Random;

/// Cuts that are tried, of which the best is kept.
const TRIES: usize = 6;
/// A perfect maze has no loop, so the one that a moved wall leaves should take a search to find.
const LONG_LOOP: usize = 14;
/// The walls of a scattered maze that are looked at for each that is to move.
const SAMPLE: usize = 64;

/// A few of the doors in the middle half of the path of a perfect maze. There is always one.
fn midway_doors(lattice: &Lattice, draft: &Draft, random: &mut Random) -> Vec<[Room; 2]> {
    let (path, map) = (draft.path(), &draft.map);
    let middle = (path.len() - 1) / 4..=3 * (path.len() - 1) / 4;
    let is_midway =
        |spot| map.distance(spot).is_some_and(|at| middle.contains(&at) && path[at] == spot);
    let mut doors: Vec<_> =
        lattice.pairs().filter(|&it| lattice.door(&map.canvas, it).any(is_midway)).collect();
    random.shuffle(&mut doors);
    doors.truncate(TRIES);
    doors
}

/// The perfect maze of `whole` with one door shut.
fn severed(lattice: &Lattice, whole: &DistanceMap, door: [Room; 2]) -> DistanceMap {
    let mut canvas = whole.canvas.clone();
    lattice.part(&mut canvas, door);
    DistanceMap::new(canvas, whole.start)
}

/// The first of `tries` that is flawless, or else the least flawed.
fn best<Flaw: Copy + Default + Ord>(tries: impl Iterator<Item = (Flaw, Canvas)>) -> Option<Canvas> {
    let mut best: Option<(Flaw, Canvas)> = None;
    for (flaw, canvas) in tries {
        best = best.filter(|best| best.0 <= flaw).or(Some((flaw, canvas)));
        if flaw == Flaw::default() {
            break;
        }
    }
    best.map(|(_, canvas)| canvas)
}

/// A perfect maze with a door on its path shut, and another opened within one of the two sides.
pub(super) fn perfect(lattice: &Lattice, draft: &Draft, random: &mut Random) -> Option<Canvas> {
    let (whole, ends) = (&draft.map, [draft.map.start, draft.goal]);
    let mut shut: Vec<_> =
        lattice.pairs().filter(|&it| !lattice.is_joined(&whole.canvas, it)).collect();
    random.shuffle(&mut shut);
    best(midway_doors(lattice, draft, random).into_iter().map(|door| {
        let mut map = severed(lattice, whole, door);
        let census = Census::against(&map.canvas, &whole.canvas, ends);
        let judge = |&rooms: &[Room; 2]| {
            let [one, other] = rooms.map(|room| lattice.spot(room));
            let least_loop = whole.distance(one)?.abs_diff(whole.distance(other)?);
            (map.distance(one).is_some() == map.distance(other).is_some()).then(|| {
                let door = lattice.door(&map.canvas, rooms);
                (
                    census.distance_with(&mut map.canvas, door)
                        + LONG_LOOP.saturating_sub(least_loop),
                    rooms,
                )
            })
        };
        let found = shut.iter().filter_map(judge).min_by_key(|&(flaw, _)| flaw);
        found.inspect(|&(_, rooms)| lattice.join(&mut map.canvas, rooms));
        (found.map_or(usize::MAX, |(flaw, _)| flaw), map.canvas)
    }))
}

/// The perfect maze of `draft` braided, then parted where one of its doors would have cut it.
pub(super) fn braided(lattice: &Lattice, draft: &Draft, random: &mut Random) -> Option<Canvas> {
    let mut twin = draft.map.canvas.clone();
    braid::freely(lattice, &mut twin, random);
    best(midway_doors(lattice, draft, random).into_iter().filter_map(|door| {
        let sides = severed(lattice, &draft.map, door);
        let is_reached = (0..twin.open.len()).map(|spot| sides.distance(spot).is_some()).collect();
        braid::apart(lattice, &twin, is_reached, [sides.start, draft.goal], random)
    }))
}

/// Walls up a few cells between the ends of a scattered maze, and opens as many elsewhere.
pub(super) fn scattered(draft: &mut Draft, random: &mut Random) {
    let (ends, map) = ([draft.map.start, draft.goal], &mut draft.map);
    let radius = (map.distance(draft.goal).expect("the maze is solvable") - 2) / 3;
    let from_goal = DistanceMap::new(map.canvas.clone(), draft.goal);
    let is_near = |spot| {
        [&*map, &from_goal].iter().any(|it| it.distance(spot).is_some_and(|it| it <= radius))
    };
    let (open, mut walls): (Vec<Spot>, Vec<Spot>) =
        map.canvas.inside().partition(|&it| map.canvas.open[it]);
    let (near, mut far): (Vec<Spot>, Vec<Spot>) = open.into_iter().partition(|&spot| is_near(spot));

    // Cells that open in a random order are refused mostly at the bottlenecks (Karger, 1993).
    let contract = |_| {
        random.shuffle(&mut far);
        let mut sides = Sides::new(&map.canvas, ends);
        let cut: Vec<Spot> =
            near.iter().chain(&far).copied().filter(|&spot| !sides.open(spot)).collect();
        (cut, sides)
    };
    let (cut, mut sides) =
        (0..TRIES).map(contract).min_by_key(|it| it.0.len()).expect("there are tries");
    let canvas = &mut map.canvas;
    let mut census = Census::against(canvas, canvas, ends);
    for spot in cut {
        census.toggle(canvas, spot);
        let sample = (0..SAMPLE.min(2 * walls.len())).map(|_| random.index(walls.len()));
        let harmless = sample.filter(|&place| !sides.would_join(walls[place]));
        let flaw = |&place: &usize| census.distance_with(canvas, std::iter::once(walls[place]));
        if let Some(wall) = harmless.min_by_key(flaw).map(|place| walls.swap_remove(place)) {
            sides.open(wall);
            census.toggle(canvas, wall);
        }
    }
    map.search();
}

/// A maze that opens cell by cell, and never lets its ends meet.
struct Sides {
    canvas: Canvas,
    sets: DisjointSets,
    ends: [Spot; 2],
}

impl Sides {
    fn new(like: &Canvas, ends: [Spot; 2]) -> Self {
        let mut canvas = like.clone();
        canvas.open.fill(false);
        Self { sets: DisjointSets::new(canvas.open.len()), canvas, ends }
    }

    fn would_join(&mut self, spot: Spot) -> bool {
        let touched = self
            .canvas
            .around(spot)
            .map(|next| self.canvas.open[next].then(|| self.sets.find(next)));
        self.ends.iter().all(|&end| touched.contains(&Some(self.sets.find(end))))
    }

    /// Opens `spot` if that keeps the ends apart, and says whether it did.
    fn open(&mut self, spot: Spot) -> bool {
        if self.would_join(spot) {
            return false;
        }
        self.canvas.open[spot] = true;
        for next in self.canvas.around(spot).into_iter().filter(|&next| self.canvas.open[next]) {
            self.sets.union(spot, next);
        }
        true
    }
}
