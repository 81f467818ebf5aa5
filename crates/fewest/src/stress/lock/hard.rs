//! Locks whose deadends matter.
//!
//! Deadends dropped at random almost never change the answer, since a state has eight ways out.
//! These are laid as walls instead. A wall near an end tells as much as one across the whole lock,
//! so most cases keep the search small, and hundreds of them take a slow program only seconds.

use std::collections::BTreeSet;

use super::state::{State, WHEELS};
use super::{Codes, MAX_DEADENDS};
use crate::random::Random;

/// Deadends and a target, as the numbers that they show.
const EDGES: &[(&[u16], u16)] = &[
    (&[8888], 0),
    (&[8888], 1),
    (&[8888], 9),
    (&[0], 1),
    (&[0], 8888),
    (&[8888], 1000),
    (&[8888], 9000),
    (&[8888], 190),
    (&[8888], 910),
    (&[1], 2),
    (&[9], 8),
    (&[1, 1], 2),
    (&[1000, 0, 9], 11),
    (&[201, 101, 102, 1212, 2002], 202),
    (&[1, 9, 10, 90, 100, 900, 1000, 9000], 0),
    (&[1, 9, 10, 90, 100, 900, 1000, 9000], 2),
    (&[1, 10, 90, 100, 900, 1000, 9000], 2),
    (&[8887, 8889, 8878, 8898, 8788, 8988, 7888, 9888], 8888),
    (&[1], 9999),
    (&[1], 5555),
    (&[5554, 5545, 5455, 4555], 5555),
    // One wheel must go the long way round, which takes a move more than any open lock.
    (&[1, 10, 90, 100, 900, 1000, 9000], 5554),
];

const KINDS: &[fn(&mut Random) -> Codes] = &[
    crowded_ends,
    barrier,
    plane,
    cloud,
    shell,
    rivals,
    tunnel,
    cloud,
    plane,
    barrier,
    sealed_tunnel,
    plane,
    cloud,
    rivals,
    scattered,
];

/// The kinds take turns, and one round in this many has locks of any [`effort`].
const HEAVY_EVERY: usize = 5;
/// The most effort in the other rounds: about 15 ms of Python.
const LIGHT: u64 = 125_000;
/// Making a state's neighbours costs Python about as much as looking for them among this many
/// deadends in a list.
const STATE_EFFORT: u64 = 70;
/// The deadends that one more state of a tunnel can add.
const LINING: usize = 6;

/// Case number `index`.
pub(in crate::stress) fn hard(index: u64, random: &mut Random) -> Codes {
    if let Some(&(deadends, target)) = EDGES.get(index as usize) {
        let deadends = deadends.iter().copied().map(State::showing).collect();
        return Codes { deadends, target: State::showing(target) };
    }
    let index = index as usize - EDGES.len();
    let (round, kind) = (index / KINDS.len(), KINDS[index % KINDS.len()]);
    loop {
        let mut codes = kind(random);
        codes.deadends.retain(|&deadend| deadend != codes.target && deadend != State::START);
        random.shuffle(&mut codes.deadends);
        codes.deadends.truncate(MAX_DEADENDS);
        if codes.is_allowed() && (round.is_multiple_of(HEAVY_EVERY) || effort(&codes) <= LIGHT) {
            return codes;
        }
    }
}

/// The work of a right but slow program: a breadth-first search that keeps the
/// deadends in the list that it was given.
fn effort(codes: &Codes) -> u64 {
    codes.layers().iter().sum::<u64>() * (STATE_EFFORT + codes.size() as u64)
}

/// Most of the ways out of the start and into the target are dead.
fn crowded_ends(random: &mut Random) -> Codes {
    let target = State::any(random);
    let mut deadends = all_but(State::START.neighbours(), 1 + random.index(2), random);
    deadends.extend(all_but(target.neighbours(), random.index(3), random));
    Codes { deadends, target }
}

/// A wall across all the shortest paths, anywhere along them, with at most one gap.
fn barrier(random: &mut Random) -> Codes {
    let target = on_ring(State::START, 2 + random.index(10), random);
    let length = target.distance(State::START);
    let depth = 1 + random.index(length - 1);
    let across = ring(State::START, depth).filter(|state| state.distance(target) == length - depth);
    Codes { deadends: all_but(across, random.index(2), random), target }
}

/// A wall all around one end, with up to two gaps, which seldom face the other end.
fn shell(random: &mut Random) -> Codes {
    let radius = 1 + random.index(5);
    let target = on_ring(State::START, radius + 1 + random.index(4), random);
    let centre = [State::START, target][random.index(2)];
    Codes { deadends: all_but(ring(centre, radius), random.index(3), random), target }
}

/// A near target in a thick cloud of deadends, which forces short detours of every shape.
fn cloud(random: &mut Random) -> Codes {
    let target = on_ring(State::START, 2 + random.index(4), random);
    let (reach, percent) = (target.distance(State::START) + 4, 35 + random.index(35));
    let between = State::all()
        .filter(|state| state.distance(State::START) + state.distance(target) <= reach)
        .filter(|_| random.index(100) < percent);
    Codes { deadends: between.collect(), target }
}

/// A maze on two wheels, with the other two held still. It has loops of different lengths, on
/// which a search that stops at the first path, or the first meeting, is caught.
fn plane(random: &mut Random) -> Codes {
    let mut wheels: [usize; WHEELS] = std::array::from_fn(|wheel| wheel);
    random.shuffle(&mut wheels);
    let percent = 20 + random.index(20);
    let open: Vec<_> = State::all()
        .filter(|state| state.0[wheels[0]] == 0 && state.0[wheels[1]] == 0)
        .filter(|&state| state == State::START || random.index(100) >= percent)
        .collect();
    let targets = [(); 2].map(|()| open[random.index(open.len())]);
    let target = targets.into_iter().max_by_key(|target| target.distance(State::START));
    Codes { deadends: lining(&open, &open), target: target.unwrap_or(State::START) }
}

/// The only path out of the start, or into the target, is long and winding.
fn tunnel(random: &mut Random) -> Codes {
    let target = State::any(random);
    let path = winding([State::START, target][random.index(2)], 3 + random.index(100), random);
    Codes { deadends: lining(&path[..path.len() - 1], &path), target }
}

/// One winding path is all that can be reached, for answers far above the 20 of an open lock.
fn sealed_tunnel(random: &mut Random) -> Codes {
    let path = winding(State::START, 20 + random.index(120), random);
    Codes { deadends: lining(&path, &path), target: path[path.len() - 1] }
}

/// Two sealed paths that differ by two moves. The shorter first leads far from the target, so a
/// search that leans towards the target, however slightly, is apt to take the other.
fn rivals(random: &mut Random) -> Codes {
    loop {
        let target = on_ring(State::START, 4 + random.index(8), random);
        let far = on_ring(target, 17 + random.index(3), random);
        let (away, back) = (target.distance(far), far.distance(State::START));
        let mut circuit = vec![target];
        let legs = [(far, away), (State::START, back), (target, away + back + 2)];
        if legs.into_iter().all(|(end, moves)| extend(&mut circuit, end, moves, random)) {
            return Codes { deadends: lining(&circuit, &circuit), target };
        }
    }
}

/// Continues `path` to `end` in exactly `moves` without touching it. Returns false if it got stuck.
fn extend(path: &mut Vec<State>, end: State, moves: usize, random: &mut Random) -> bool {
    for left in (0..moves).rev() {
        let Some((last, earlier)) = path.split_last() else { return false };
        let mut ahead = last.neighbours();
        random.shuffle(&mut ahead);
        let fits = |next: &State| {
            let is_on_time = (left.min(2)..=left).contains(&next.distance(end));
            let touches = |&state: &State| state != end && state.distance(*next) < 2;
            is_on_time && (left == 0 || !earlier.iter().any(touches))
        };
        let Some(next) = ahead.into_iter().find(fits) else { return false };
        path.push(next);
    }
    true
}

/// Anything that the constraints allow, repeated deadends included.
fn scattered(random: &mut Random) -> Codes {
    let most = [10, 100, 2 * MAX_DEADENDS][random.index(3)];
    let deadends = (0..=random.index(most)).map(|_| State::any(random)).collect();
    Codes { deadends, target: State::any(random) }
}

/// A walk from `first` that never touches itself, of `moves` or as many as can be lined.
fn winding(first: State, moves: usize, random: &mut Random) -> Vec<State> {
    let (mut path, mut last) = (vec![first], first);
    let mut beside = BTreeSet::new();
    while path.len() <= moves && beside.len() + 2 * (LINING + 1) <= MAX_DEADENDS + path.len() {
        let mut ahead = last.neighbours();
        random.shuffle(&mut ahead);
        let is_free = |state: &State| *state != first && !beside.contains(state);
        let Some(next) = ahead.into_iter().find(is_free) else { break };
        beside.extend(ahead);
        path.push(next);
        last = next;
    }
    path
}

/// The states beside `inside` that are not `open`.
fn lining(inside: &[State], open: &[State]) -> Vec<State> {
    let beside: BTreeSet<_> = inside.iter().flat_map(|state| state.neighbours()).collect();
    beside.into_iter().filter(|state| !open.contains(state)).collect()
}

fn ring(centre: State, radius: usize) -> impl Iterator<Item = State> {
    State::all().filter(move |state| state.distance(centre) == radius)
}

fn on_ring(centre: State, radius: usize, random: &mut Random) -> State {
    let states: Vec<_> = ring(centre, radius).collect();
    states[random.index(states.len())]
}

fn all_but(wall: impl IntoIterator<Item = State>, gaps: usize, random: &mut Random) -> Vec<State> {
    let mut wall: Vec<_> = wall.into_iter().collect();
    random.shuffle(&mut wall);
    wall.truncate(wall.len().saturating_sub(gaps));
    wall
}
