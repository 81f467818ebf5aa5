//! Depth-first search: the newest state leaves a stack first, so the way to a state may be any.

use foldhash::HashSet;

use super::{End, Event, Tree};
use crate::search::Space;
use crate::{Limit, Limits};

/// Searches from `starts` until a goal is popped or the stack is empty. A distance is a depth.
///
/// A state is marked when it leaves, and not when it joins: that is what makes the order
/// depth-first. So a grey state joins again, and its older copy is dropped later.
pub(crate) fn depth_first<Puzzle: Space>(
    space: &Puzzle,
    starts: impl IntoIterator<Item = Puzzle::State>,
    mut is_goal: impl FnMut(&Puzzle::State) -> bool,
    limits: &Limits,
    mut observe: impl FnMut(Event<'_, Puzzle::State>),
) -> Result<Tree<Puzzle::State>, Limit> {
    let mut meter = limits.meter_up_to(Limits::DEFAULT_MAX_STATES);
    let (mut tree, mut visited, mut stack) = (Tree::new(), HashSet::default(), Vec::new());
    let mut neighbours: Vec<_> = starts.into_iter().collect();
    let (mut previous, mut distance) = (None, 0);
    loop {
        for next in neighbours.drain(..) {
            let known = tree.distance(&next);
            if space.is_blocked(&next) {
                observe(Event::Blocked { state: &next });
            } else if let Some(distance) = known.filter(|_| visited.contains(&next)) {
                observe(Event::Seen { state: &next, distance });
            } else {
                meter.spend(known.is_none().into())?;
                let previous = previous.as_ref();
                tree.record(&next, distance, previous);
                observe(Event::Enqueue { state: &next, distance, previous, end: End::Front });
                stack.push((next, distance));
            }
        }
        let Some((state, depth)) = stack.pop() else { return Ok(tree) };
        if !visited.insert(state.clone()) {
            observe(Event::Stale { state: &state });
            continue;
        }
        observe(Event::Dequeue { state: &state, distance: depth });
        if is_goal(&state) {
            tree.goal = Some(state);
            return Ok(tree);
        }
        space.moves(&state, |next| neighbours.push(next));
        (previous, distance) = (Some(state), depth + 1);
    }
}
