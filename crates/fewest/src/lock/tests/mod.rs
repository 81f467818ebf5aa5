//! Locks to test with, and the textbook answers to hold the fast methods to.

mod huge;
mod model;
mod small;

use std::collections::BTreeSet;

use fastrand::Rng;

use super::{Combination, Lock, Wheels};
use crate::search::plain::{breadth_first, count_paths, shortest_path};
use crate::{Count, Limits};

/// A lock of at most `states` states with live ends, and deadends scattered or heaped at the ends.
pub(super) fn crowded(random: &mut Rng, states: usize) -> Lock {
    let most_slots = random.choice([2, 3, 5, 8, 12, 36]).unwrap();
    let mut slots = vec![random.usize(2..=most_slots)];
    loop {
        let next = random.usize(2..=most_slots);
        if slots.iter().product::<usize>() * next > states || random.u8(..12) == 0 {
            return crowd(random, Wheels::new(&slots).unwrap());
        }
        slots.push(next);
    }
}

pub(super) fn crowd(random: &mut Rng, wheels: Wheels) -> Lock {
    let states = wheels.states() as u64;
    let ends = [(); 2].map(|()| Combination(random.u64(..states)));
    let share = random.choice([0.0, 0.0, 0.02, 0.2, 0.4, 0.6, 0.75]).unwrap();
    let mut deadends: Vec<_> =
        (0..states).filter(|_| random.f64() < share).map(Combination).collect();
    for end in ends {
        let share = random.choice([0.0, 0.5, 0.8, 0.95]).unwrap();
        let shell = shell(&wheels, end, random.usize(1..=3));
        deadends.extend(shell.into_iter().filter(|_| random.f64() < share));
    }
    deadends.retain(|deadend| !ends.contains(deadend));
    Lock::new(wheels, ends[0], ends[1], deadends).unwrap()
}

/// The states exactly `radius` moves from `centre`.
pub(super) fn shell(wheels: &Wheels, centre: Combination, radius: usize) -> Vec<Combination> {
    let (mut seen, mut layer) = (BTreeSet::from([centre]), vec![centre]);
    for _ in 0..radius {
        let next = layer.iter().flat_map(|&state| wheels.neighbours(state));
        layer = next.filter(|&state| seen.insert(state)).collect();
    }
    layer
}

/// The length of `path`, once it is seen to lead from the start to the target by legal moves.
#[track_caller]
pub(super) fn checked_length(lock: &Lock, path: &[Combination]) -> usize {
    assert_eq!((path[0], path[path.len() - 1]), (lock.start, lock.target));
    for pair in path.windows(2) {
        assert!(
            lock.wheels.neighbours(pair[0]).any(|next| next == pair[1]),
            "{pair:?} in {lock:?}"
        );
        assert!(!lock.is_deadend(pair[1]), "{pair:?} in {lock:?}");
    }
    path.len() - 1
}

pub(super) fn plain_distance(lock: &Lock) -> Option<usize> {
    let outcome = shortest_path(lock, [lock.start], |&state| state == lock.target, &Limits::new());
    outcome.found().map(|path| path.distance())
}

pub(super) fn plain_count(lock: &Lock) -> Count {
    count_paths(lock, [lock.start], |&state| state == lock.target, &Limits::new()).unwrap()
}

pub(super) fn plain_layers(lock: &Lock) -> Vec<u64> {
    let tree = breadth_first(lock, [lock.start], |_| false, &Limits::new(), |_| ()).unwrap();
    let distances: Vec<_> = tree.iter().map(|(_, distance)| distance).collect();
    distances.chunk_by(PartialEq::eq).map(|layer| layer.len() as u64).collect()
}
