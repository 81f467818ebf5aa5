//! Best-first search: a heap yields the cheapest grey state next (Dijkstra, 1959).

use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::ops::Add;

use super::{End, Event, Tree};
use crate::search::Weighted;
use crate::{Limit, Limits};

/// [`dijkstra`] with no observer.
pub(crate) fn best_first<Puzzle: Weighted>(
    space: &Puzzle,
    starts: impl IntoIterator<Item = Puzzle::State>,
    is_goal: impl FnMut(&Puzzle::State) -> bool,
    limits: &Limits,
) -> Result<Tree<Puzzle::State, Puzzle::Cost>, Limit>
where
    Puzzle::Cost: Copy + Default + PartialOrd + Add<Output = Puzzle::Cost>,
{
    dijkstra(space, starts, is_goal, limits, |_| ())
}

/// Searches outward from `starts` until a goal is the cheapest state or the heap is empty.
///
/// The default cost is zero. No cost may be below it or fail to compare, as a NaN would.
pub(crate) fn dijkstra<Puzzle: Weighted>(
    space: &Puzzle,
    starts: impl IntoIterator<Item = Puzzle::State>,
    mut is_goal: impl FnMut(&Puzzle::State) -> bool,
    limits: &Limits,
    mut observe: impl FnMut(Event<'_, Puzzle::State, Puzzle::Cost>),
) -> Result<Tree<Puzzle::State, Puzzle::Cost>, Limit>
where
    Puzzle::Cost: Copy + Default + PartialOrd + Add<Output = Puzzle::Cost>,
{
    let mut meter = limits.meter_up_to(Limits::DEFAULT_MAX_STATES);
    let mut tree = Tree::new();
    let mut heap = BinaryHeap::new();
    let mut arrival = 0;
    let zero = Puzzle::Cost::default();
    let mut neighbours: Vec<_> = starts.into_iter().map(|start| (start, zero)).collect();
    let mut previous = None;
    loop {
        for (state, distance) in neighbours.drain(..) {
            let known = tree.distance(&state);
            if space.is_blocked(&state) {
                observe(Event::Blocked { state: &state });
            } else if let Some(distance) = known.filter(|&known| known <= distance) {
                observe(Event::Seen { state: &state, distance });
            } else {
                meter.spend(known.is_none().into())?;
                let previous = previous.as_ref();
                tree.record(&state, distance, previous);
                observe(Event::Enqueue { state: &state, distance, previous, end: End::Back });
                heap.push(Waiting { distance, arrival, state });
                arrival += 1;
            }
        }
        let Some(Waiting { distance, state, .. }) = heap.pop() else { return Ok(tree) };
        if tree.distance(&state) != Some(distance) {
            observe(Event::Stale { state: &state });
            continue;
        }
        observe(Event::Dequeue { state: &state, distance });
        if is_goal(&state) {
            tree.goal = Some(state);
            return Ok(tree);
        }
        space.moves(&state, |next, cost| neighbours.push((next, distance + cost)));
        previous = Some(state);
    }
}

/// A grey state. The cheapest ranks highest, and among equals the first to arrive.
struct Waiting<State, Cost> {
    distance: Cost,
    arrival: u64,
    state: State,
}

impl<State, Cost: PartialOrd> Ord for Waiting<State, Cost> {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_cost = other.distance.partial_cmp(&self.distance).unwrap_or(Ordering::Equal);
        by_cost.then(other.arrival.cmp(&self.arrival))
    }
}

impl<State, Cost: PartialOrd> PartialOrd for Waiting<State, Cost> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<State, Cost: PartialOrd> PartialEq for Waiting<State, Cost> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<State, Cost: PartialOrd> Eq for Waiting<State, Cost> {}
