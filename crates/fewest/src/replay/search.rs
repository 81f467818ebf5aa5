//! A recorded search and its puzzle: which textbook search each puzzle gets, and what is kept of it.

use foldhash::HashSet;

use super::maze;
use super::trace::{State, Trace};
use crate::graph::{Direction, Node, Query};
use crate::lock::Lock;
use crate::maze::{Maze, Moves, Path};
use crate::search::plain::{breadth_first, zero_one};
use crate::setting::{Phrase, phrase};
use crate::{Error, Limits, Reason, Setting};

/// A graph within both of these is drawn whole, with its edges.
const DRAWN_NODES: usize = 80;
const DRAWN_EDGES: usize = 400;

#[derive(Clone, Debug)]
pub(super) struct Search {
    pub(super) scene: Scene,
    pub(super) trace: Trace,
    pub(super) starts: Vec<State>,
    pub(super) goals: Vec<State>,
    /// Why there is no path, if the trace has none.
    pub(super) reason: Reason,
    /// In a maze, a path that breaks as few walls as the trace's in fewer moves.
    pub(super) shortcut: Option<Path>,
}

#[derive(Clone, Debug)]
pub(super) enum Scene {
    Lock(Lock),
    Maze(Maze),
    Graph(Sketch),
}

/// What is kept of a graph, which may be huge.
#[derive(Clone, Debug)]
pub(super) struct Sketch {
    pub(super) nodes: usize,
    pub(super) edges: usize,
    pub(super) is_directed: bool,
    pub(super) is_weighted: bool,
    /// For a small graph, every move as `[from, to, cost]`. A state's number is then its node's.
    pub(super) moves: Option<Vec<[usize; 3]>>,
}

impl Search {
    pub(super) fn of_lock(lock: &Lock, limits: &Limits) -> Result<Self, Error> {
        let (start, target) = (lock.start(), lock.target());
        let describe = |state| State::Named(lock.wheels().code(state).as_str().into());
        let trace = Trace::record(
            [],
            |&state| state == target,
            describe,
            |is_goal, observe| breadth_first(lock, [start], is_goal, limits, observe),
        )?;
        let reason = match (lock.is_deadend(start), lock.is_deadend(target)) {
            (true, _) => Reason::StartBlocked,
            (_, true) => Reason::TargetBlocked,
            _ => Reason::Unreachable,
        };
        let (starts, goals) = (vec![describe(start)], vec![describe(target)]);
        Ok(Self { scene: Scene::Lock(lock.clone()), trace, starts, goals, reason, shortcut: None })
    }

    pub(super) fn of_maze(maze: &Maze, limits: &Limits) -> Result<Self, Error> {
        if maze.rules().moves() == Moves::Octile {
            let moves = |kind| Setting::named("moves").to(kind);
            return Err(needs_a_heap(moves(Moves::Octile).into()).advising(phrase![
                "use ",
                moves(Moves::Four),
                " or 8 here, or `solve` for the octile path"
            ]));
        }
        if maze.grid().has_costs() {
            return Err(needs_a_heap("a maze with costs".into())
                .with_help("`solve` finds its cheapest path"));
        }
        let trace = maze::trace(maze, limits)?;
        Ok(Self {
            shortcut: maze::shortcut(maze, &trace, limits)?,
            trace,
            scene: Scene::Maze(maze.clone()),
            starts: maze.starts().iter().copied().map(State::Cell).collect(),
            goals: maze.goals().iter().copied().map(State::Cell).collect(),
            reason: maze.blocked_end().unwrap_or(Reason::Unreachable),
        })
    }

    pub(super) fn of_graph(query: &Query<'_>, limits: &Limits) -> Result<Self, Error> {
        let graph = query.graph();
        if graph.is_weighted() && !graph.is_zero_one() {
            let weighted = || Setting::named("weighted");
            let instead = " to count moves, or use `solve` for the lightest path";
            return Err(needs_a_heap(phrase![weighted(), " with weights other than 0 and 1"])
                .advising(phrase!["drop ", weighted(), instead]));
        }
        let sketch = Sketch::of(query);
        let goals: HashSet<Node> = query.goals().collect();
        let describe = |node| State::Named(graph.name(node).into());
        let trace = Trace::record(
            graph.nodes().take_while(|_| sketch.moves.is_some()),
            |node| goals.contains(node),
            describe,
            |is_goal, observe| {
                if graph.is_weighted() {
                    zero_one(graph, query.starts(), is_goal, limits, observe)
                } else {
                    breadth_first(graph, query.starts(), is_goal, limits, observe)
                }
            },
        )?;
        Ok(Self {
            scene: Scene::Graph(sketch),
            trace,
            starts: query.starts().map(describe).collect(),
            goals: query.goals().map(describe).collect(),
            reason: Reason::Unreachable,
            shortcut: None,
        })
    }

    /// The topics of its phrases, from the general to the particular.
    pub(super) fn topics(&self) -> &'static [&'static str] {
        match &self.scene {
            Scene::Lock(_) => &["search", "lock"],
            Scene::Maze(_) if self.is_zero_one() => &["search", "maze", "deque", "fewest-breaks"],
            Scene::Maze(maze) if maze.break_budget() > 0 => &["search", "maze", "budget"],
            Scene::Maze(_) => &["search", "maze"],
            Scene::Graph(_) if self.is_zero_one() => &["search", "graph", "deque", "weights"],
            Scene::Graph(_) => &["search", "graph"],
        }
    }

    pub(super) fn is_zero_one(&self) -> bool {
        match &self.scene {
            Scene::Lock(_) => false,
            Scene::Maze(maze) => maze.wants_fewest_breaks(),
            Scene::Graph(sketch) => sketch.is_weighted,
        }
    }

    /// What a blocked state is, as the events name it.
    pub(super) fn obstacle(&self) -> &'static str {
        match &self.scene {
            Scene::Lock(_) => "deadend",
            Scene::Maze(maze) if maze.break_budget() > 0 => "budget",
            Scene::Maze(_) | Scene::Graph(_) => "wall",
        }
    }
}

fn needs_a_heap(what: Phrase) -> Error {
    let why = " needs Dijkstra's algorithm, and explain shows only breadth-first and 0-1 search";
    Error::saying(phrase![what, why])
}

impl Sketch {
    fn of(query: &Query<'_>) -> Self {
        let graph = query.graph();
        let (nodes, edges) = (graph.node_count(), graph.edge_count());
        let moves_from = |from: Node| {
            let edges = graph.edges_from(from);
            edges.map(move |(to, cost)| [from.index(), to.index(), (cost != 0.into()).into()])
        };
        let is_small = nodes <= DRAWN_NODES && edges <= DRAWN_EDGES;
        Self {
            nodes,
            edges,
            is_directed: graph.direction() == Direction::Directed,
            is_weighted: graph.is_weighted(),
            moves: is_small.then(|| graph.nodes().flat_map(moves_from).collect()),
        }
    }
}
