//! 0-1 search: a free move joins the front of a deque and a paid one the back.
//!
//! The deque then holds at most two distances, in order, which is all that a heap would ensure.

use std::collections::VecDeque;

use super::{End, Event, Tree};
use crate::search::{Toll, Weighted};
use crate::{Limit, Limits};

/// Searches outward from `starts` until a goal is dequeued or the deque is empty.
pub(crate) fn zero_one<Puzzle: Weighted<Cost = Toll>>(
    space: &Puzzle,
    starts: impl IntoIterator<Item = Puzzle::State>,
    mut is_goal: impl FnMut(&Puzzle::State) -> bool,
    limits: &Limits,
    mut observe: impl FnMut(Event<'_, Puzzle::State>),
) -> Result<Tree<Puzzle::State>, Limit> {
    let mut meter = limits.meter_up_to(Limits::DEFAULT_MAX_STATES);
    let mut tree = Tree::new();
    let mut deque = VecDeque::new();
    let mut neighbours: Vec<_> = starts.into_iter().map(|start| (start, 0, End::Back)).collect();
    let mut previous = None;
    loop {
        for (next, distance, end) in neighbours.drain(..) {
            let known = tree.distance(&next);
            if space.is_blocked(&next) {
                observe(Event::Blocked { state: &next });
            } else if let Some(distance) = known.filter(|&known| known <= distance) {
                observe(Event::Seen { state: &next, distance });
            } else {
                meter.spend(known.is_none().into())?;
                let previous = previous.as_ref();
                tree.record(&next, distance, previous);
                observe(Event::Enqueue { state: &next, distance, previous, end });
                match end {
                    End::Front => deque.push_front((next, distance)),
                    End::Back => deque.push_back((next, distance)),
                }
            }
        }
        let Some((state, distance)) = deque.pop_front() else { return Ok(tree) };
        if tree.distance(&state) != Some(distance) {
            observe(Event::Stale { state: &state });
            continue;
        }
        observe(Event::Dequeue { state: &state, distance });
        if is_goal(&state) {
            tree.goal = Some(state);
            return Ok(tree);
        }
        space.moves(&state, |next, toll| match toll {
            Toll::Free => neighbours.push((next, distance, End::Front)),
            Toll::Paid => neighbours.push((next, distance + 1, End::Back)),
        });
        meter.check()?;
        previous = Some(state);
    }
}
