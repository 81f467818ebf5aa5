//! Unsolvable locks: one end lies in a pocket of states with deadends all around it.

use hashbrown::HashSet;

use super::workshop::Workshop;
use crate::Limit;
use crate::lock::{Combination, Lock};

/// Targets drawn in search of one that is not next to the start. On a tiny lock they all are.
const TARGET_DRAWS: usize = 16;

/// A sealed pocket around the start or the target. Where the deadends are too few to surround one
/// state, or too many to spare two, the target is itself a deadend.
pub(super) fn lock(shop: &mut Workshop<'_>) -> Result<Lock, Limit> {
    let (options, start) = (shop.options, Combination::default());
    let (states, degree) = (options.wheels.states(), options.degree());
    let deadends = options.deadends.unwrap_or(options.wanted_deadends().max(degree));
    let is_apart = |&target: &Combination| options.wheels.neighbours(start).all(|to| to != target);
    let target = (0..TARGET_DRAWS).map(|_| shop.any_target()).find(is_apart);
    let Some(target) = target.filter(|_| deadends >= degree && deadends as u128 + 2 <= states)
    else {
        let target = shop.any_target();
        return shop.lock(target, &[start], vec![target]);
    };
    let (inner, outer) = if shop.random.index(2) == 0 { (start, target) } else { (target, start) };
    let most_walls = degree + shop.random.index(deadends - degree + 1);
    let walls = walls_around(shop, inner, outer, most_walls)?;
    shop.lock(target, &[start, target], walls)
}

/// Up to `most_walls` states that part `inner` from `outer`. The pocket grows by taking in one of
/// its own walls at a time.
fn walls_around(
    shop: &mut Workshop<'_>,
    inner: Combination,
    outer: Combination,
    most_walls: usize,
) -> Result<Vec<Combination>, Limit> {
    let wheels = &shop.options.wheels;
    let mut walls: Vec<_> = wheels.neighbours(inner).collect();
    let mut seen: HashSet<_> = walls.iter().copied().chain([inner]).collect();
    for _ in 0..most_walls {
        let chosen = shop.random.index(walls.len());
        let beyond: Vec<_> =
            wheels.neighbours(walls[chosen]).filter(|next| !seen.contains(next)).collect();
        shop.meter.spend(1)?;
        if walls.len() - 1 + beyond.len() <= most_walls && !beyond.contains(&outer) {
            walls.swap_remove(chosen);
            seen.extend(&beyond);
            walls.extend(beyond);
        }
    }
    Ok(walls)
}
