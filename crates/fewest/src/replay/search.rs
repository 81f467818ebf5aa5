//! A recorded search and its puzzle: which textbook search each puzzle gets, and what is kept of it.

use super::graph::{self, Sketch};
use super::trace::{Action, State, Trace};
use super::{Setup, maze};
use crate::graph::Query;
use crate::lock::Lock;
use crate::maze::{Maze, Moves, Path};
use crate::setting::phrase;
use crate::{Error, Limits, Reason, Setting};

#[derive(Clone, Debug)]
pub(super) struct Search {
    pub(super) scene: Scene,
    pub(super) method: Method,
    pub(super) trace: Trace,
    pub(super) starts: Vec<State>,
    /// `None` if the search is to reach all that it can.
    pub(super) goals: Option<Vec<State>>,
    /// Why there is no path, if the trace has none.
    pub(super) reason: Reason,
    /// In a maze, a path that breaks as few walls as the trace's in fewer moves.
    pub(super) shortcut: Option<Path>,
    /// Depth-first search on the same puzzle, to be shown beside this one.
    pub(super) rival: Option<Box<Search>>,
}

#[derive(Clone, Debug)]
pub(super) enum Scene {
    Lock(Lock),
    Maze(Maze),
    Graph(Sketch),
}

/// A textbook search, by what its grey states wait in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    /// Breadth-first search.
    Queue,
    /// 0-1 search.
    Deque,
    /// Dijkstra's algorithm.
    Heap,
    /// Depth-first search.
    Stack,
}

impl Method {
    /// Its name on the page, and the topic of its phrases.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Queue => "queue",
            Self::Deque => "deque",
            Self::Heap => "heap",
            Self::Stack => "stack",
        }
    }
}

impl Search {
    pub(super) fn of_lock(lock: &Lock, setup: Setup, limits: &Limits) -> Result<Self, Error> {
        let (start, target) = (lock.start(), lock.target());
        let describe = |state| State::Named(lock.wheels().code(state).as_str().into());
        let reason = match (lock.is_deadend(start), lock.is_deadend(target)) {
            (true, _) => Reason::StartBlocked,
            (_, true) => Reason::TargetBlocked,
            _ => Reason::Unreachable,
        };
        Self::with_rival(Method::Queue, setup, |method| {
            let is_goal = |state: &_| !setup.no_goal && *state == target;
            let trace = Trace::of_moves(method, lock, [], [start], is_goal, describe, limits)?;
            let ends = (vec![describe(start)], vec![describe(target)]);
            Ok(Self { reason, ..Self::new(Scene::Lock(lock.clone()), method, trace, ends, setup) })
        })
    }

    pub(super) fn of_maze(maze: &Maze, setup: Setup, limits: &Limits) -> Result<Self, Error> {
        let method = if maze.wants_fewest_breaks() {
            Method::Deque
        } else if maze.grid().has_costs() || maze.rules().moves() == Moves::Octile {
            Method::Heap
        } else {
            Method::Queue
        };
        let states = |cells: &[_]| cells.iter().copied().map(State::Cell).collect();
        Self::with_rival(method, setup, |method| {
            let is_goal = |&cell: &_| !setup.no_goal && maze.is_goal(cell);
            let trace = maze::trace(maze, method, is_goal, limits)?;
            let ends = (states(maze.starts()), states(maze.goals()));
            Ok(Self {
                shortcut: maze::shortcut(maze, &trace, limits)?,
                reason: maze.blocked_end().unwrap_or(Reason::Unreachable),
                ..Self::new(Scene::Maze(maze.clone()), method, trace, ends, setup)
            })
        })
    }

    pub(super) fn of_graph(
        query: &Query<'_>,
        setup: Setup,
        limits: &Limits,
    ) -> Result<Self, Error> {
        let graph = query.graph();
        let method = match (graph.is_weighted(), graph.is_zero_one()) {
            (false, _) => Method::Queue,
            (true, true) => Method::Deque,
            (true, false) => Method::Heap,
        };
        let setup = Setup { no_goal: setup.no_goal || query.goals().len() == 0, ..setup };
        let describe = |node| State::Named(graph.name(node).into());
        Self::with_rival(method, setup, |method| {
            let sketch = Sketch::of(query);
            let trace = graph::trace(query, &sketch, method, setup, limits)?;
            let ends =
                (query.starts().map(describe).collect(), query.goals().map(describe).collect());
            Ok(Self::new(Scene::Graph(sketch), method, trace, ends, setup))
        })
    }

    fn new(
        scene: Scene,
        method: Method,
        trace: Trace,
        (starts, goals): (Vec<State>, Vec<State>),
        setup: Setup,
    ) -> Self {
        let (goals, reason) = ((!setup.no_goal).then_some(goals), Reason::Unreachable);
        Self { scene, method, trace, starts, goals, reason, shortcut: None, rival: None }
    }

    /// What `record` makes with `method`, and beside it depth-first search if that is asked for.
    fn with_rival(
        method: Method,
        setup: Setup,
        record: impl Fn(Method) -> Result<Self, Error>,
    ) -> Result<Self, Error> {
        if setup.depth_first && method != Method::Queue {
            let why = " is shown beside breadth-first search, where every move costs the same";
            return Err(Error::saying(phrase![Setting::named("depth-first"), why])
                .with_help("leave it out, or count moves rather than costs"));
        }
        let search = record(method)?;
        let rival = setup.depth_first.then(|| record(Method::Stack)).transpose()?;
        Ok(Self { rival: rival.map(Box::new), ..search })
    }

    /// The topics of its phrases, from the general to the particular.
    pub(super) fn topics(&self) -> Vec<&'static str> {
        let (puzzle, variant) = match (&self.scene, self.method) {
            (Scene::Lock(_), _) => ("lock", None),
            (Scene::Maze(_), Method::Deque) => ("maze", Some("fewest-breaks")),
            (Scene::Maze(_), Method::Heap) => ("maze", Some("costs")),
            (Scene::Maze(maze), _) => ("maze", (maze.break_budget() > 0).then_some("budget")),
            (Scene::Graph(_), Method::Deque) => ("graph", Some("weights")),
            (Scene::Graph(_), Method::Heap) => ("graph", Some("any-weights")),
            (Scene::Graph(_), _) => ("graph", None),
        };
        let method = (self.method != Method::Queue).then_some(self.method.name());
        ["search", puzzle].into_iter().chain(method).chain(variant).collect()
    }

    /// What a blocked state is, as the events name it.
    pub(super) fn obstacle(&self) -> &'static str {
        match &self.scene {
            Scene::Lock(_) => "deadend",
            Scene::Maze(maze) if maze.break_budget() > 0 => "budget",
            Scene::Maze(_) | Scene::Graph(_) => "wall",
        }
    }

    /// How many states left the queue, and the greatest distance at which one did.
    pub(super) fn reach(&self) -> (usize, Option<&str>) {
        let taken = self.trace.steps.iter().filter(|step| step.action == Action::Take);
        let farthest = taken.clone().map(|step| step.distance).max();
        (taken.count(), farthest.map(|rank| self.trace.distance(rank)))
    }
}
