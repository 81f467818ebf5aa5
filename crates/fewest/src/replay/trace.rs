//! What a search told its observer, with the states numbered so that no puzzle's types remain.

use std::cell::Cell as Shared;
use std::fmt;
use std::hash::Hash;

use foldhash::fast::RandomState;
use indexmap::IndexSet;

use super::Language;
use super::search::Method;
use crate::input::printable;
use crate::maze::Cell;
use crate::search::Space;
use crate::search::plain::{End, Event, Tree, breadth_first, depth_first};
use crate::{Error, Limit, Limits, Path};

/// A state of any puzzle. It displays as text that is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum State {
    /// A lock's code or a graph's node.
    Named(Box<str>),
    Cell(Cell),
    /// A cell, and the walls broken on the way to it.
    Breached(Cell, u32),
}

impl State {
    pub(super) fn cell(&self) -> Option<Cell> {
        match *self {
            Self::Named(_) => None,
            Self::Cell(cell) | Self::Breached(cell, _) => Some(cell),
        }
    }

    /// The state of a maze at `cell`, with as many walls broken as this one.
    pub(super) fn moved(&self, cell: Cell) -> Self {
        match *self {
            Self::Breached(_, breaks) => Self::Breached(cell, breaks),
            _ => Self::Cell(cell),
        }
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(name) => f.write_str(&printable(name)),
            Self::Cell(cell) => write!(f, "({cell})"),
            Self::Breached(cell, breaks) => write!(f, "({cell};{breaks})"),
        }
    }
}

/// What happens to a state. The page's `timeline.js` lists these in the same order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    PushBack,
    PushFront,
    Take,
    Discard,
    Seen,
    Blocked,
    /// The state is not refused, but the move to it is.
    ThinWall,
    Water,
    Corner,
}

impl Action {
    pub(super) const COUNT: usize = Self::Corner as usize + 1;

    /// Whether the state joins the queue.
    pub(super) fn joins(self) -> bool {
        matches!(self, Self::PushBack | Self::PushFront)
    }
}

/// One [`Event`]. `state` is a place in [`Trace::states`], and `distance` one in
/// [`Trace::distances`], or 0 where none is known.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) action: Action,
    pub(super) state: u32,
    pub(super) distance: u32,
}

/// One round of the loop: the state that left the queue, and what became of its neighbours.
#[derive(Clone, Copy)]
pub(super) struct Turn<'trace> {
    /// `None` before the loop, when the neighbours are the starts.
    pub(super) taken: Option<Step>,
    pub(super) neighbours: &'trace [Step],
}

impl Turn<'_> {
    pub(super) fn steps(self) -> impl Iterator<Item = Step> {
        self.taken.into_iter().chain(self.neighbours.iter().copied())
    }
}

/// A whole search.
#[derive(Clone, Debug)]
pub(super) struct Trace {
    pub(super) states: Vec<State>,
    /// Every distance that occurs, from the least. Where they count moves, each is at its own place.
    pub(super) distances: Vec<Box<str>>,
    pub(super) steps: Vec<Step>,
    pub(super) path: Option<Path<u32, u32>>,
}

impl Trace {
    /// Runs `search` with a goal test and an observer. The states in `known` are numbered first,
    /// whether or not the search meets them.
    pub(super) fn record<Key: Clone + Eq + Hash, Distance: Copy + Ord + Hash + fmt::Display>(
        known: impl IntoIterator<Item = Key>,
        is_goal: impl Fn(&Key) -> bool,
        describe: impl Fn(Key) -> State,
        search: impl FnOnce(
            &dyn Fn(&Key) -> bool,
            &mut dyn FnMut(Event<'_, Key, Distance>),
        ) -> Result<Tree<Key, Distance>, Limit>,
    ) -> Result<Self, Error> {
        let mut keys: IndexSet<Key, RandomState> = known.into_iter().collect();
        let mut number = |key: &Key| keys.insert_full(key.clone()).0 as u32;
        let mut met = IndexSet::<Distance, RandomState>::default();
        let (mut steps, length) = (Vec::new(), Shared::new(0));
        // An observer cannot stop a search, but a goal test can.
        let should_stop = |key: &Key| length.get() > MAX_EVENTS || is_goal(key);
        let tree = search(&should_stop, &mut |event| {
            let (action, key, distance) = parts(event);
            // The first distance is that of a start, which is also the least.
            let distance = distance.map_or(0, |distance| met.insert_full(distance).0 as u32);
            steps.push(Step { action, state: number(key), distance });
            length.set(steps.len());
        });
        check_length(steps.len())?;

        let mut sorted = Vec::from_iter(met.iter().copied());
        sorted.sort_unstable();
        let rank = |distance| sorted.partition_point(|&less| less < distance) as u32;
        let ranks = Vec::from_iter(met.into_iter().map(rank));
        for step in &mut steps {
            step.distance = ranks.get(step.distance as usize).copied().unwrap_or(0);
        }
        let path = tree?.outcome().found().map(|path| {
            let states = path.states().iter().map(&mut number).collect();
            Path::with_distance(states, rank(path.distance()))
        });
        let distances = sorted.iter().map(|distance| distance.to_string().into()).collect();
        Ok(Self { states: keys.into_iter().map(describe).collect(), distances, steps, path })
    }

    /// Records a search that counts moves: depth-first with a stack, and else breadth-first.
    pub(super) fn of_moves<Puzzle: Space>(
        method: Method,
        space: &Puzzle,
        known: impl IntoIterator<Item = Puzzle::State>,
        starts: impl IntoIterator<Item = Puzzle::State>,
        is_goal: impl Fn(&Puzzle::State) -> bool,
        describe: impl Fn(Puzzle::State) -> State,
        limits: &Limits,
    ) -> Result<Self, Error> {
        Self::record(known, is_goal, describe, |is_goal, observe| match method {
            Method::Stack => depth_first(space, starts, is_goal, limits, observe),
            _ => breadth_first(space, starts, is_goal, limits, observe),
        })
    }

    /// The distance at this place in [`distances`](Self::distances), as a number.
    pub(super) fn distance(&self, rank: u32) -> &str {
        self.distances.get(rank as usize).map_or("0", |distance| distance)
    }

    /// The distance of the path, if there is one.
    pub(super) fn answer(&self) -> Option<&str> {
        Some(self.distance(self.path.as_ref()?.distance()))
    }

    pub(super) fn state(&self, number: u32) -> &State {
        &self.states[number as usize]
    }

    /// The goal at which the search stopped.
    pub(super) fn goal(&self) -> Option<u32> {
        self.path.as_ref()?.states().last().copied()
    }

    pub(super) fn turns(&self) -> impl Iterator<Item = Turn<'_>> {
        let leaves = |step: &Step| matches!(step.action, Action::Take | Action::Discard);
        self.steps.chunk_by(move |_, next| !leaves(next)).map(move |steps| {
            let taken = steps.first().copied().filter(leaves);
            Turn { taken, neighbours: &steps[usize::from(taken.is_some())..] }
        })
    }
}

/// The most events that a search may take.
pub(super) const MAX_EVENTS: usize = 2_000_000;

/// Refuses a search of more than [`MAX_EVENTS`] steps.
pub(super) fn check_length(steps: usize) -> Result<(), Error> {
    if steps <= MAX_EVENTS {
        return Ok(());
    }
    let most = Language::English.grouped(MAX_EVENTS as u128);
    Err(Error::new(format!("the search is too long to explain: over {most} events"))
        .with_help("use `solve` for the answer, or explain a smaller puzzle"))
}

fn parts<Key, Distance>(event: Event<'_, Key, Distance>) -> (Action, &Key, Option<Distance>) {
    match event {
        Event::Enqueue { state, distance, end: End::Back, .. } => {
            (Action::PushBack, state, Some(distance))
        }
        Event::Enqueue { state, distance, end: End::Front, .. } => {
            (Action::PushFront, state, Some(distance))
        }
        Event::Dequeue { state, distance } => (Action::Take, state, Some(distance)),
        Event::Stale { state } => (Action::Discard, state, None),
        Event::Seen { state, distance } => (Action::Seen, state, Some(distance)),
        Event::Blocked { state } => (Action::Blocked, state, None),
    }
}
