//! Locks too large to search whole, built so that the answer is known.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::{checked_length, shell};
use crate::lock::ruler::Ruler;
use crate::lock::{Combination, Lock, Wheels};
use crate::{Limits, Outcome};

/// Far fewer states than any plateau has.
const LITTLE: u64 = 400_000;
const ZERO: Combination = Combination(0);

#[track_caller]
fn distance(wheels: &Wheels, ends: [Combination; 2], deadends: &[Combination]) -> Option<usize> {
    let lock = Lock::new(wheels.clone(), ends[0], ends[1], deadends.iter().copied()).unwrap();
    match lock.solve(&Limits::new().max_states(LITTLE)) {
        Outcome::Found(path) => Some(checked_length(&lock, path.states())),
        Outcome::NoPath(_) => None,
        Outcome::GaveUp(limit) => panic!("{limit}: {wheels:?}, {} deadends", deadends.len()),
    }
}

fn direct(wheels: &Wheels, from: Combination, to: Combination) -> usize {
    Ruler::new(wheels).measure(from, &wheels.digits(to))
}

/// The states `radius` moves from `from` on the direct ways to `to`.
fn cap(wheels: &Wheels, from: Combination, to: Combination, radius: usize) -> Vec<Combination> {
    let mut layer = BTreeSet::from([from]);
    for left in (0..direct(wheels, from, to)).rev().take(radius) {
        let next = layer.iter().flat_map(|&state| wheels.neighbours(state));
        layer = next.filter(|&state| direct(wheels, state, to) == left).collect();
    }
    layer.into_iter().collect()
}

/// Wheels of which the first `turning` must be turned to `symbol`, and that target.
fn lock(count: usize, slots: usize, turning: usize, symbol: &str) -> (Wheels, Combination) {
    let wheels = Wheels::uniform(count, slots).unwrap();
    let target = wheels.parse(&(symbol.repeat(turning) + &"0".repeat(count - turning))).unwrap();
    (wheels, target)
}

#[test]
fn a_shell_round_either_end_leaves_no_path_until_it_has_a_hole() {
    let shapes =
        [(18, 10, "5", 3), (64, 2, "1", 2), (40, 3, "1", 2), (12, 35, "h", 3), (6, 36, "g", 5)];
    for (count, slots, symbol, widest) in shapes {
        let (wheels, far) = lock(count, slots, count, symbol);
        for radius in 1..=widest {
            let wall = shell(&wheels, far, radius);
            let hole = wall[wall.len() / 3];
            let through = direct(&wheels, ZERO, hole) + radius;
            let breached: Vec<_> = wall.iter().copied().filter(|&state| state != hole).collect();
            for ends in [[ZERO, far], [far, ZERO]] {
                assert_eq!(distance(&wheels, ends, &wall), None);
                assert!(distance(&wheels, ends, &breached).is_some_and(|moves| moves >= through));
            }
        }
    }
}

#[test]
fn detours_at_both_ends_add_up() {
    let shapes =
        [(18, 10, 18, "3", 3), (12, 35, 12, "a", 3), (6, 36, 6, "c", 6), (4, 36, 4, "f", 9)];
    for (count, slots, turning, symbol, widest) in shapes {
        let (wheels, far) = lock(count, slots, turning, symbol);
        for radius in 1..=widest {
            let caps = [cap(&wheels, ZERO, far, radius), cap(&wheels, far, ZERO, radius)];
            let direct = direct(&wheels, ZERO, far);
            assert_eq!(distance(&wheels, [ZERO, far], &caps[1]), Some(direct + 2));
            assert_eq!(distance(&wheels, [ZERO, far], &caps.concat()), Some(direct + 4));
        }
    }
}

#[test]
fn one_spare_wheel_gets_round_every_obstacle_at_once() {
    let shapes =
        [(64, 2, 40, "1", 2), (64, 2, 10, "1", 5), (18, 10, 4, "4", 8), (12, 36, 3, "h", 25)];
    for (count, slots, turning, symbol, radius) in shapes {
        let (wheels, far) = lock(count, slots, turning, symbol);
        let caps = [cap(&wheels, ZERO, far, radius), cap(&wheels, far, ZERO, 1)].concat();
        assert_eq!(distance(&wheels, [ZERO, far], &caps), Some(direct(&wheels, ZERO, far) + 2));
    }
}

#[test]
fn winding_corridors_at_both_ends_are_followed() {
    let mut random = Rng::with_seed(6);
    for (count, slots, symbol) in [(18, 10, "4"), (64, 2, "1"), (27, 5, "2")] {
        let (wheels, far) = lock(count, slots, count, symbol);
        let mut walls = BTreeSet::new();
        let mouths = [ZERO, far].map(|mut state| {
            let mut corridor = vec![state];
            for _ in 0..10 {
                let around: Vec<_> = wheels.neighbours(state).collect();
                let fresh =
                    |next: &&Combination| !walls.contains(*next) && !corridor.contains(next);
                state = *random.choice(around.iter().filter(fresh).collect::<Vec<_>>()).unwrap();
                corridor.push(state);
                walls.extend(around.into_iter().filter(|next| !corridor.contains(next)));
            }
            state
        });
        let walls: Vec<_> = walls.into_iter().collect();
        let least = 20 + direct(&wheels, mouths[0], mouths[1]);
        let moves = distance(&wheels, [ZERO, far], &walls).unwrap();
        assert!((least..=least + 4).contains(&moves), "{moves} against {least}");
        let lock = Lock::new(wheels, ZERO, far, walls).unwrap();
        assert!(lock.count(&Limits::new()).unwrap() > u64::MAX.into());
    }
}

#[test]
fn walls_across_the_lock_part_it_until_one_has_a_door() {
    let wheels = Wheels::new(&[36, 20, 20, 20]).unwrap();
    let parse = |code| wheels.parse(code).unwrap();
    let across = |first| (parse(first).0..).take(8000).map(Combination);
    let mut walls: Vec<_> = across("5000").chain(across("u000")).collect();
    let solve = |walls: &[Combination]| {
        let lock = Lock::new(wheels.clone(), ZERO, parse("a000"), walls.iter().copied()).unwrap();
        lock.solve(&Limits::new()).map(|path| checked_length(&lock, path.states()))
    };
    assert_eq!(solve(&walls), Outcome::NoPath(crate::Reason::Unreachable));
    walls.retain(|&wall| wall != parse("5aaa"));
    assert_eq!(solve(&walls), Outcome::Found(70));
}
