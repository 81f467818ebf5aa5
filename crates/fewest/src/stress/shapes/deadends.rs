//! Locks whose deadends matter.
//!
//! Deadends dropped at random almost never change the answer, since a state has eight ways out.
//! These are laid as walls instead.

use super::wheels::*;
use crate::random::Random;

/// The most deadends that a lock may have.
pub(in crate::stress) const MAX_DEADENDS: usize = 500;

/// Deadends, and a target.
type Walls = (Vec<State>, State);

pub(in crate::stress) const KINDS: &[fn(&mut Random) -> Walls] = &[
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

/// Most of the ways out of the start and into the target are dead.
fn crowded_ends(random: &mut Random) -> Walls {
    let target = State::any(random);
    let mut deadends = all_but(State::START.neighbours(), 1 + random.index(2), random);
    deadends.extend(all_but(target.neighbours(), random.index(3), random));
    (deadends, target)
}

/// A wall across all the shortest paths, anywhere along them, with at most one gap.
fn barrier(random: &mut Random) -> Walls {
    let target = on_ring(State::START, 2 + random.index(10), random);
    let length = target.distance(State::START);
    let depth = 1 + random.index(length - 1);
    let across = ring(State::START, depth).filter(|state| state.distance(target) == length - depth);
    (all_but(across, random.index(2), random), target)
}

/// A wall all around one end, with up to two gaps, which seldom face the other end.
fn shell(random: &mut Random) -> Walls {
    let radius = 1 + random.index(5);
    let target = on_ring(State::START, radius + 1 + random.index(4), random);
    let centre = [State::START, target][random.index(2)];
    (all_but(ring(centre, radius), random.index(3), random), target)
}

/// A near target in a thick cloud of deadends, which forces short detours of every shape.
fn cloud(random: &mut Random) -> Walls {
    let target = on_ring(State::START, 2 + random.index(4), random);
    let (reach, percent) = (target.distance(State::START) + 4, 35 + random.index(35));
    let between = State::all()
        .filter(|state| state.distance(State::START) + state.distance(target) <= reach)
        .filter(|_| random.index(100) < percent);
    (between.collect(), target)
}

/// A maze on two wheels, with the other two held still. It has loops of different lengths, on
/// which a search that stops at the first path, or the first meeting, is caught.
fn plane(random: &mut Random) -> Walls {
    let mut wheels: [usize; WHEELS] = std::array::from_fn(|wheel| wheel);
    random.shuffle(&mut wheels);
    let percent = 20 + random.index(20);
    let open: Vec<_> = State::all()
        .filter(|state| state.0[wheels[0]] == 0 && state.0[wheels[1]] == 0)
        .filter(|&state| state == State::START || random.index(100) >= percent)
        .collect();
    let targets = [(); 2].map(|()| open[random.index(open.len())]);
    let target = targets.into_iter().max_by_key(|target| target.distance(State::START));
    (lining(&open, &open), target.unwrap_or(State::START))
}

/// The only path out of the start, or into the target, is long and winding.
fn tunnel(random: &mut Random) -> Walls {
    let target = State::any(random);
    let path = winding(
        [State::START, target][random.index(2)],
        3 + random.index(100),
        MAX_DEADENDS,
        random,
    );
    (lining(&path[..path.len() - 1], &path), target)
}

/// One winding path is all that can be reached, for answers far above the 20 of an open lock.
fn sealed_tunnel(random: &mut Random) -> Walls {
    let path = winding(State::START, 20 + random.index(120), MAX_DEADENDS, random);
    (lining(&path, &path), path[path.len() - 1])
}

/// Two sealed paths that differ by two moves. The shorter first leads far from the target, so a
/// search that leans towards the target, however slightly, is apt to take the other.
fn rivals(random: &mut Random) -> Walls {
    loop {
        let target = on_ring(State::START, 4 + random.index(8), random);
        let far = on_ring(target, 17 + random.index(3), random);
        let (away, back) = (target.distance(far), far.distance(State::START));
        let mut circuit = vec![target];
        let legs = [(far, away), (State::START, back), (target, away + back + 2)];
        if legs.into_iter().all(|(end, moves)| extend(&mut circuit, end, moves, random)) {
            return (lining(&circuit, &circuit), target);
        }
    }
}

/// Anything that the constraints allow, repeated deadends included.
fn scattered(random: &mut Random) -> Walls {
    let most = [10, 100, 2 * MAX_DEADENDS][random.index(3)];
    let deadends = (0..=random.index(most)).map(|_| State::any(random)).collect();
    (deadends, State::any(random))
}
