//! What a search told its observer, with the states numbered so that no puzzle's types remain.

use std::cell::Cell as Shared;
use std::fmt;
use std::hash::Hash;

use foldhash::fast::RandomState;
use indexmap::IndexSet;

use super::Language;
use crate::input::printable;
use crate::maze::Cell;
use crate::search::plain::{End, Event, Tree};
use crate::{Error, Limit, Path};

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
}

impl Action {
    pub(super) const COUNT: usize = Self::Water as usize + 1;

    /// Whether the state joins the queue.
    pub(super) fn joins(self) -> bool {
        matches!(self, Self::PushBack | Self::PushFront)
    }
}

/// One [`Event`]. `state` is a place in [`Trace::states`]; `distance` is 0 where none is known.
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
    pub(super) steps: Vec<Step>,
    pub(super) path: Option<Path<u32>>,
}

impl Trace {
    /// Runs `search` with a goal test and an observer. The states in `known` are numbered first,
    /// whether or not the search meets them.
    pub(super) fn record<Key: Clone + Eq + Hash>(
        known: impl IntoIterator<Item = Key>,
        is_goal: impl Fn(&Key) -> bool,
        describe: impl Fn(Key) -> State,
        search: impl FnOnce(
            &dyn Fn(&Key) -> bool,
            &mut dyn FnMut(Event<'_, Key>),
        ) -> Result<Tree<Key>, Limit>,
    ) -> Result<Self, Error> {
        let mut keys: IndexSet<Key, RandomState> = known.into_iter().collect();
        let mut number = |key: &Key| keys.insert_full(key.clone()).0 as u32;
        let (mut steps, length) = (Vec::new(), Shared::new(0));
        // An observer cannot stop a search, but a goal test can.
        let should_stop = |key: &Key| length.get() > MAX_EVENTS || is_goal(key);
        let tree = search(&should_stop, &mut |event| {
            let (action, key, distance) = parts(event);
            steps.push(Step { action, state: number(key), distance: distance as u32 });
            length.set(steps.len());
        });
        check_length(steps.len())?;
        let numbered = |path: Path<Key>| {
            Path::with_distance(path.states().iter().map(&mut number).collect(), path.distance())
        };
        let path = tree?.outcome().found().map(numbered);
        Ok(Self { states: keys.into_iter().map(describe).collect(), steps, path })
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

fn parts<Key>(event: Event<'_, Key>) -> (Action, &Key, usize) {
    match event {
        Event::Enqueue { state, distance, end: End::Back, .. } => {
            (Action::PushBack, state, distance)
        }
        Event::Enqueue { state, distance, end: End::Front, .. } => {
            (Action::PushFront, state, distance)
        }
        Event::Dequeue { state, distance } => (Action::Take, state, distance),
        Event::Stale { state } => (Action::Discard, state, 0),
        Event::Seen { state, distance } => (Action::Seen, state, distance),
        Event::Blocked { state } => (Action::Blocked, state, 0),
    }
}
