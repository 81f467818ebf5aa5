//! Locks at an exact distance, however far beyond the direct one.
//!
//! The path is a *snake*: it never comes next to itself. It has three parts, any of them empty:
//!
//! ```text
//! start ======== mouth - - - - - - - - mouth ======== target
//!        tunnel           flight              tunnel
//! ```
//!
//! Every state beside a tunnel is a deadend, so there is no other way through it. The flight is as
//! short as the wheels allow, so it needs no deadends. No other path can then be shorter.

use std::ops::Range;

use hashbrown::{HashMap, HashSet};

use super::builder::Builder;
use crate::Limit;
use crate::lock::ruler::Ruler;
use crate::lock::{Combination, Lock, Wheels};

/// The most moves that a first attempt puts in tunnels without need, for the sake of a detour.
const SPARE_MOVES: usize = 3;
/// The longest first tunnel. After a longer one, the flight would find little free room.
const FIRST_TUNNEL: usize = 64;
/// Steps forward or back, for each move of the path, before an attempt is abandoned.
const STEPS_PER_MOVE: usize = 16;

/// A lock and the path that it was built around.
pub(super) struct Tunnelled {
    pub(super) lock: Lock,
    pub(super) path: Vec<Combination>,
    /// The moves of the path that are in the open, and could be made in other ways.
    pub(super) flight: Range<usize>,
}

/// The moves that a lock is to need, and how many of them the deadends are to add.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub(super) distance: usize,
    pub(super) detour: Option<usize>,
}

/// One attempt at such a lock.
pub(super) fn build(
    builder: &mut Builder<'_>,
    aim: Aim,
    attempt: usize,
) -> Result<Option<Tunnelled>, Limit> {
    let flight = plan_flight(builder, aim, attempt);
    // A snake that coils up shares its walls, so it needs fewer and can grow longer.
    let coils = !attempt.is_multiple_of(3);
    let Some(path) =
        Snake::new(&builder.options.wheels, aim, flight.clone()).grow(builder, coils)?
    else {
        return Ok(None);
    };
    let mut seen: HashSet<_> = path.iter().copied().collect();
    let tunnels = path[..flight.start].iter().chain(&path[flight.end + 1..]);
    let beside = tunnels.flat_map(|&state| builder.options.wheels.neighbours(state));
    let walls: Vec<_> = beside.filter(|&state| seen.insert(state)).collect();
    if builder.options.deadends.is_some_and(|deadends| walls.len() > deadends) {
        return Ok(None);
    }
    Ok(Some(Tunnelled { lock: builder.lock(path[aim.distance], &path, walls)?, path, flight }))
}

/// Chooses which moves of the path are the flight.
fn plan_flight(
    builder: &mut Builder<'_>,
    Aim { distance, detour }: Aim,
    attempt: usize,
) -> Range<usize> {
    let options = builder.options;
    // A move in a tunnel adds at most two to the detour.
    let longest = (distance - detour.unwrap_or(0).div_ceil(2)).min(options.diameter());
    let affordable = options.wanted_deadends() / options.degree();
    // The attempts take turns: a small detour, the longest flight twice, then a flight of any length.
    let spare = match attempt % 4 {
        0 => affordable.saturating_sub(distance - longest).min(SPARE_MOVES),
        3 => longest,
        _ => 0,
    };
    let flight = longest - builder.random.index(spare.min(longest) + 1);
    let first_tunnel = builder.random.index((distance - flight).min(FIRST_TUNNEL) + 1);
    first_tunnel..first_tunnel + flight
}

/// A path from the start that grows depth first.
struct Snake<'wheels> {
    wheels: &'wheels Wheels,
    ruler: Ruler<'wheels>,
    aim: Aim,
    flight: Range<usize>,
    path: Vec<Combination>,
    /// For each state, how many states of the path are next to it.
    touches: HashMap<Combination, u8>,
    /// The states that are or were on the path. None is tried twice.
    tried: HashSet<Combination>,
}

impl<'wheels> Snake<'wheels> {
    fn new(wheels: &'wheels Wheels, aim: Aim, flight: Range<usize>) -> Self {
        let (ruler, touches, tried) = (Ruler::new(wheels), HashMap::new(), HashSet::new());
        let mut snake = Self { wheels, ruler, aim, flight, path: Vec::new(), touches, tried };
        snake.advance(Combination::default());
        snake
    }

    /// The path once it is long enough, or `None` if it gets stuck.
    fn grow(
        mut self,
        builder: &mut Builder<'_>,
        coils: bool,
    ) -> Result<Option<Vec<Combination>>, Limit> {
        let (degree, distance) = (builder.options.degree() as u64, self.aim.distance);
        for _ in 0..(distance + 1).saturating_mul(STEPS_PER_MOVE) {
            builder.meter.spend(degree)?;
            if self.path.len() > distance {
                return Ok(Some(self.path));
            }
            let Some(&head) = self.path.last() else { break };
            let mut choices: Vec<_> =
                self.wheels.neighbours(head).filter(|&next| self.may_enter(next)).collect();
            builder.random.shuffle(&mut choices);
            let mut choices = choices.into_iter();
            let choice =
                if coils { choices.min_by_key(|&next| self.sprawl(next)) } else { choices.next() };
            match choice {
                Some(next) => self.advance(next),
                None => self.retreat(head),
            }
        }
        Ok(None)
    }

    /// Whether `next` touches the head alone and, in flight, is a move further from the mouth.
    fn may_enter(&self, next: Combination) -> bool {
        let moves = self.path.len() - 1;
        let flies_on = || {
            let mouth = self.wheels.digits(self.path[self.flight.start]);
            self.ruler.measure(next, &mouth) == moves + 1 - self.flight.start
        };
        self.touches(next) == 1
            && !self.tried.contains(&next)
            && (!self.flight.contains(&moves) || flies_on())
            && self.aim.detour.is_none_or(|detour| self.keeps_within_reach(next, detour))
    }

    /// Whether the path can still end with exactly `detour` wasted moves. No move undoes any.
    fn keeps_within_reach(&self, next: Combination, detour: usize) -> bool {
        let moves = self.path.len();
        let wasted = moves - self.ruler.measure(next, &self.wheels.digits(self.path[0]));
        let tunnel_left = self.aim.distance - moves.max(self.flight.end)
            + self.flight.start.saturating_sub(moves);
        // The flight may undo moves of the first tunnel, and so waste them late.
        let late = if moves < self.flight.end {
            self.flight.start.min(self.flight.end - moves)
        } else {
            0
        };
        wasted <= detour && (detour - wasted).div_ceil(2) <= tunnel_left + late
    }

    /// The untouched states that `next` would touch.
    fn sprawl(&self, next: Combination) -> usize {
        self.wheels.neighbours(next).filter(|&state| self.touches(state) == 0).count()
    }

    fn touches(&self, state: Combination) -> u8 {
        self.touches.get(&state).copied().unwrap_or(0)
    }

    fn advance(&mut self, next: Combination) {
        self.path.push(next);
        self.tried.insert(next);
        self.wheels.neighbours(next).for_each(|state| *self.touches.entry(state).or_default() += 1);
    }

    fn retreat(&mut self, head: Combination) {
        self.path.pop();
        self.wheels.neighbours(head).for_each(|state| *self.touches.entry(state).or_default() -= 1);
    }
}
