//! Layers by formula, corrected for the few states that the deadends hide.
//!
//! With no deadends the wheels are independent, and the layers are the convolution of each wheel's
//! own: 1, 2, 2, ... A state keeps that direct distance unless it is *dark*: a deadend, or in their
//! *shadow*, where every neighbour nearer to the start is dark. Only the shadow is searched.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hashbrown::HashMap;

use crate::lock::budget::{Budget, Stop};
use crate::lock::combination::Digits;
use crate::lock::ruler::Ruler;
use crate::lock::wheel::gap;
use crate::lock::{Combination, Lock, Wheels};

/// The direct distance of each dark state.
type Dark = HashMap<Combination, usize>;

/// The number of states at each distance from a live start.
pub(super) fn layers(lock: &Lock, budget: &mut Budget) -> Result<Vec<u64>, Stop> {
    let start = lock.wheels.digits(lock.start);
    let mut layers = convolution(&lock.wheels);
    let dark = dark_states(lock, &start, layers.len(), budget)?;
    for &direct in dark.values() {
        layers[direct] -= 1;
    }
    for distance in detours(lock, &start, dark, budget)? {
        layers.resize(layers.len().max(distance + 1), 0);
        layers[distance] += 1;
    }
    // The farthest layers are empty if all their states are dead or cut off.
    layers.retain(|&states| states > 0);
    Ok(layers)
}

/// The number of states at each distance when there are no deadends.
fn convolution(wheels: &Wheels) -> Vec<u64> {
    wheels.slots().iter().fold(vec![1], |layers, &slots| {
        let mut wider = vec![0; layers.len() + usize::from(slots / 2)];
        for slot in 0..slots {
            for (sum, states) in wider[gap(slots, 0, slot).into()..].iter_mut().zip(&layers) {
                *sum += states;
            }
        }
        wider
    })
}

/// Follows the darkness outward from the start, a direct distance at a time.
fn dark_states(
    lock: &Lock,
    start: &Digits,
    distances: usize,
    budget: &mut Budget,
) -> Result<Dark, Stop> {
    let ruler = Ruler::new(&lock.wheels);
    let mut by_distance = vec![Vec::new(); distances + 1];
    for deadend in lock.deadends() {
        by_distance[ruler.measure(deadend, start)].push(deadend);
    }
    let mut dark = Dark::new();
    for direct in 0..distances {
        // For each state a move further out, how many of its ways in are not known to be dark.
        let mut lit_ways = HashMap::new();
        for state in std::mem::take(&mut by_distance[direct]) {
            dark.insert(state, direct);
            let (digits, known) = (lock.wheels.digits(state), lit_ways.len());
            let wheels = lock.wheels.slots().iter().zip(start.iter().zip(digits));
            let ways: u8 =
                wheels.map(|(&slots, (&start, digit))| ways_in(slots, start, digit)).sum();
            lock.wheels.each_move(state, |step| {
                if step.change(start) > 0 {
                    let ways_at = |digit| ways_in(step.wheel.slots, start[step.place], digit);
                    let lit = lit_ways
                        .entry(step.next)
                        .or_insert(ways - ways_at(step.from) + ways_at(step.to));
                    *lit -= 1;
                    if *lit == 0 && !lock.is_deadend(step.next) {
                        by_distance[direct + 1].push(step.next);
                    }
                }
            });
            budget.spend((1 + lit_ways.len() - known) as u64)?;
        }
    }
    Ok(dark)
}

/// How many of the slots beside `digit` are nearer to `start`.
fn ways_in(slots: u8, start: u8, digit: u8) -> u8 {
    let gap = gap(slots, start, digit);
    u8::from(gap > 0) + u8::from(slots > 2 && 2 * gap == slots)
}

/// The true distance of each state in the shadow that can be reached, entering from the light.
fn detours(
    lock: &Lock,
    start: &Digits,
    mut unseen: Dark,
    budget: &mut Budget,
) -> Result<Vec<usize>, Stop> {
    let mut queue = BinaryHeap::new();
    for (&state, &direct) in unseen.iter().filter(|&(&state, _)| !lock.is_deadend(state)) {
        budget.spend(1)?;
        let mut nearest_light = usize::MAX;
        lock.wheels.each_move(state, |step| {
            if !unseen.contains_key(&step.next) {
                nearest_light = nearest_light.min(direct.wrapping_add_signed(step.change(start)));
            }
        });
        queue.extend(nearest_light.checked_add(1).map(|distance| Reverse((distance, state))));
    }
    unseen.retain(|&state, _| !lock.is_deadend(state));
    let mut distances = Vec::new();
    while let Some(Reverse((distance, state))) = queue.pop() {
        if unseen.remove(&state).is_some() {
            budget.spend(1)?;
            distances.push(distance);
            lock.wheels.each_move(state, |step| {
                if unseen.contains_key(&step.next) {
                    queue.push(Reverse((distance + 1, step.next)));
                }
            });
        }
    }
    Ok(distances)
}
