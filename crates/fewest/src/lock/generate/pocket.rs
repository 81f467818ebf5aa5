//! Locks with one end in a pocket of states that has deadends all around it, or all but one.
//!
//! Only a pocket makes a lock unsolvable, and it shows in the deadends near that end. So a lock
//! that opens has one too, built alike up to the last deadend. That either seals the *gap*, or
//! lies on a *decoy* just as far from the end:
//!
//! ```text
//!     . x x . .          . x x x .
//!     x S . x .          x S . . .      S start, x deadend
//!     . x x . .          . x x . .
//!      sealed              opens
//! ```

use hashbrown::HashSet;

use super::builder::Builder;
use crate::Limit;
use crate::lock::ruler::Ruler;
use crate::lock::{Combination, Lock};

/// Draws of a target, or of a decoy, before the lock is taken to have no room for one.
const DRAWS: usize = 32;
/// The most walls of a pocket, for each move from a state, so that searching it stays quick.
const WALLS_PER_MOVE: usize = 16;
/// The moves that the way out may waste in getting round the pocket.
const SLACK: usize = 16;

struct Pocket {
    states: Vec<Combination>,
    walls: Vec<Combination>,
    /// The states and the walls.
    taken: HashSet<Combination>,
}

/// A lock that opens or not, as asked, unless its deadends are too few or too many for a pocket of
/// two states and a way out.
pub(super) fn with_decoy(builder: &mut Builder<'_>) -> Result<Option<Lock>, Limit> {
    let options = builder.options;
    let (deadends, fewest) = (options.wanted_deadends(), options.pocket_walls());
    let room = options.wheels.states() - deadends as u128;
    for _ in (0..DRAWS).take_while(|_| deadends >= fewest.max(1)) {
        let Some((target, inner, outer)) = ends(builder) else { continue };
        let most_walls =
            builder.random.between(fewest, deadends.min(WALLS_PER_MOVE * options.degree()));
        let steps = (room / 2).min(most_walls as u128) as usize;
        let mut pocket = Pocket::around(builder, inner, outer, most_walls, steps)?;
        let Some((gap, depth)) = pocket.farthest_wall(builder) else { continue };
        let Some(way_out) = pocket.way_out(builder, pocket.walls[gap], outer) else { continue };
        pocket.taken.extend(&way_out);
        let Some(mut spare) = pocket.decoy(builder, depth) else { continue };
        if !options.unsolvable {
            std::mem::swap(&mut spare, &mut pocket.walls[gap]);
        }
        let live = [pocket.states, way_out, vec![spare]].concat();
        if live.len() as u128 <= room {
            return builder.lock(target, &live, pocket.walls).map(Some);
        }
    }
    Ok(None)
}

/// An unsolvable lock with one end walled in alone. Where the deadends are too few for that, or too
/// many to spare two states, the target is itself a deadend.
pub(super) fn smallest(builder: &mut Builder<'_>) -> Result<Lock, Limit> {
    let (options, start) = (builder.options, Combination::default());
    let deadends = options.deadends.unwrap_or(options.degree());
    let fits = deadends >= options.degree() && deadends as u128 + 2 <= options.wheels.states();
    if let Some((target, inner, _)) = (0..DRAWS).find_map(|_| ends(builder)).filter(|_| fits) {
        return builder.lock(target, &[start, target], options.wheels.neighbours(inner).collect());
    }
    let target = builder.any_target();
    builder.lock(target, &[start], vec![target])
}

/// A target, unless it falls next to the start; and the ends inside and outside the pocket.
fn ends(builder: &mut Builder<'_>) -> Option<(Combination, Combination, Combination)> {
    let (start, target) = (Combination::default(), builder.any_target());
    let (inner, outer) =
        if builder.random.index(2) == 0 { (start, target) } else { (target, start) };
    builder
        .options
        .wheels
        .neighbours(start)
        .all(|next| next != target)
        .then_some((target, inner, outer))
}

impl Pocket {
    /// Grows from `inner` by taking in one of its own walls at a time, and keeps clear of `outer`.
    fn around(
        builder: &mut Builder<'_>,
        inner: Combination,
        outer: Combination,
        most_walls: usize,
        steps: usize,
    ) -> Result<Self, Limit> {
        let wheels = &builder.options.wheels;
        let (mut states, mut walls) = (vec![inner], wheels.neighbours(inner).collect::<Vec<_>>());
        let mut taken: HashSet<_> = walls.iter().copied().chain([inner]).collect();
        builder.meter.spend(steps as u64)?;
        for _ in 0..steps {
            let chosen = builder.random.index(walls.len());
            let beyond: Vec<_> =
                wheels.neighbours(walls[chosen]).filter(|next| !taken.contains(next)).collect();
            if walls.len() - 1 + beyond.len() <= most_walls && !beyond.contains(&outer) {
                states.push(walls.swap_remove(chosen));
                taken.extend(&beyond);
                walls.extend(beyond);
            }
        }
        Ok(Self { states, walls, taken })
    }

    /// The index of one of the walls that lie farthest from the end, and how far, unless next to it.
    fn farthest_wall(&self, builder: &mut Builder<'_>) -> Option<(usize, usize)> {
        let wheels = &builder.options.wheels;
        let (ruler, inner) = (Ruler::new(wheels), wheels.digits(self.states[0]));
        let depths: Vec<usize> =
            self.walls.iter().map(|&wall| ruler.measure(wall, &inner)).collect();
        let depth = depths.iter().copied().max().filter(|&depth| depth > 1)?;
        let farthest: Vec<usize> =
            (0..depths.len()).filter(|&wall| depths[wall] == depth).collect();
        Some((builder.random.choose(&farthest)?, depth))
    }

    /// The states after `gap` on a greedy walk to `outer`, round the outside of the pocket.
    fn way_out(
        &self,
        builder: &mut Builder<'_>,
        gap: Combination,
        outer: Combination,
    ) -> Option<Vec<Combination>> {
        let wheels = &builder.options.wheels;
        let (ruler, goal, mut way) = (Ruler::new(wheels), wheels.digits(outer), Vec::new());
        for _ in 0..builder.options.diameter() + SLACK {
            let around = wheels.neighbours(way.last().copied().unwrap_or(gap));
            let mut free: Vec<_> =
                around.filter(|it| !self.taken.contains(it) && !way.contains(it)).collect();
            builder.random.shuffle(&mut free);
            way.push(free.into_iter().min_by_key(|&next| ruler.measure(next, &goal))?);
            if way.last() == Some(&outer) {
                return Some(way);
            }
        }
        None
    }

    /// A free state `depth` moves from the end.
    fn decoy(&self, builder: &mut Builder<'_>, depth: usize) -> Option<Combination> {
        let wheels = &builder.options.wheels;
        let (ruler, inner) = (Ruler::new(wheels), wheels.digits(self.states[0]));
        let mut outwards = |state, moves| {
            let farther =
                wheels.neighbours(state).filter(|&next| ruler.measure(next, &inner) == moves);
            builder.random.choose(&farther.collect::<Vec<_>>())
        };
        let mut walks =
            (0..DRAWS).filter_map(|_| (1..=depth).try_fold(self.states[0], &mut outwards));
        walks.find(|state| !self.taken.contains(state))
    }
}
