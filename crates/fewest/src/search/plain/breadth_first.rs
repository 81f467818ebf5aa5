//! Breadth-first search: states leave a queue in order of distance, so the first way is shortest.

use std::collections::VecDeque;

use super::{End, Event, Tree};
use crate::search::Space;
use crate::{Limit, Limits};

/// Searches outward from `starts` until a goal is dequeued or the queue is empty.
pub(crate) fn breadth_first<Puzzle: Space>(
    space: &Puzzle,
    starts: impl IntoIterator<Item = Puzzle::State>,
    mut is_goal: impl FnMut(&Puzzle::State) -> bool,
    limits: &Limits,
    mut observe: impl FnMut(Event<'_, Puzzle::State>),
) -> Result<Tree<Puzzle::State>, Limit> {
    let mut meter = limits.meter_up_to(Limits::DEFAULT_MAX_STATES);
    let mut tree = Tree::new();
    let mut queue = VecDeque::new();
    // The starts join the queue just as neighbours do, but from no state and at distance 0.
    let mut neighbours: Vec<_> = starts.into_iter().collect();
    let (mut previous, mut distance) = (None, 0);
    loop {
        for next in neighbours.drain(..) {
            if space.is_blocked(&next) {
                observe(Event::Blocked { state: &next });
            } else if let Some(distance) = tree.distance(&next) {
                observe(Event::Seen { state: &next, distance });
            } else {
                meter.spend(1)?;
                let previous = previous.as_ref();
                tree.record(&next, distance, previous);
                observe(Event::Enqueue { state: &next, distance, previous, end: End::Back });
                queue.push_back((next, distance));
            }
        }
        let Some((state, so_far)) = queue.pop_front() else { return Ok(tree) };
        observe(Event::Dequeue { state: &state, distance: so_far });
        if is_goal(&state) {
            tree.goal = Some(state);
            return Ok(tree);
        }
        space.moves(&state, |next| neighbours.push(next));
        (previous, distance) = (Some(state), so_far + 1);
    }
}

/// The path that [`breadth_first`] finds, with no observer.
#[cfg(test)]
pub(crate) fn shortest_path<Puzzle: Space>(
    space: &Puzzle,
    starts: impl IntoIterator<Item = Puzzle::State>,
    is_goal: impl FnMut(&Puzzle::State) -> bool,
    limits: &Limits,
) -> crate::Outcome<crate::Path<Puzzle::State>> {
    breadth_first(space, starts, is_goal, limits, |_| ())
        .map_or_else(crate::Outcome::GaveUp, |tree| tree.outcome())
}
