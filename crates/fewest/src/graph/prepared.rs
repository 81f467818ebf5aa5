//! A graph that is prepared once and then answers many queries, and how much preparation pays.

use std::fmt;

use super::cost::{Cost, Scale, with_units};
use super::hierarchy::{Contraction, Hierarchy, Trip, is_within_reach};
use super::spares::Spares;
use super::weighted::Arcs;
use super::{Graph, Node, Path, Query};
use crate::limits::Meter;
use crate::{Error, Limit, Limits, Outcome, parallel};

/// The queries that are tried to see what one costs. With no more than these, nothing is prepared.
const SAMPLES: usize = 8;
/// The links that contraction can follow in the time that a query takes over one state.
const LINKS_PER_STATE: u64 = 2;
/// About the links, for each edge, that it follows before queries gain much.
const LEAST_LINKS_PER_EDGE: u64 = 8;
/// The most that it follows for each edge, however many queries there are.
const MOST_LINKS_PER_EDGE: u64 = 4000;
/// Queries that a thread takes at a time, and the most nodes that their paths could hold in all.
const QUERIES_PER_JOB: usize = 64;
const NODES_PER_JOB: usize = 1 << 26;

/// A graph that answers many queries, from any number of threads at once.
///
/// Its distances are those of [`Query::solve`], but of several equally short paths it may give
/// another. Roads gain the most. A graph with hubs gains little, and takes little time to prepare.
///
/// ```
/// use fewest::Limits;
/// use fewest::graph::{Direction, Graph, Prepared};
///
/// let edges = [(0, 1), (1, 2), (0, 2)];
/// let graph = Graph::from_numbered_edges(Direction::Undirected, 3, edges, Some(&[1.0, 1.5, 4.0]))?;
/// let limits = Limits::new();
/// let roads = Prepared::new(&graph, &limits)?;
/// let path = roads.solve(graph.node("2")?, graph.node("0")?, &limits)?.found().unwrap();
/// assert_eq!((path.moves(), path.distance().to_f64()), (2, 2.5));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Debug)]
pub struct Prepared<'graph> {
    graph: &'graph Graph,
    routes: Routes,
}

impl<'graph> Prepared<'graph> {
    /// Prepares `graph` for any number of queries. Each node that is contracted counts as a state.
    ///
    /// # Errors
    ///
    /// The limit at which the preparation gave up.
    pub fn new(graph: &'graph Graph, limits: &Limits) -> Result<Self, Limit> {
        let (routes, ended) = Routes::contracted(graph, u64::MAX, limits);
        ended.map(|()| Self { graph, routes })
    }

    /// A shortest path from `start` to `goal`, with every node listed.
    ///
    /// # Errors
    ///
    /// The graph lacks one of the nodes.
    pub fn solve(&self, start: Node, goal: Node, limits: &Limits) -> Result<Outcome<Path>, Error> {
        self.graph.check_has([start, goal])?;
        Ok(self.routes.solve(self.graph, start, goal, limits))
    }
}

/// What preparing a graph yields; nothing where it is searched as it is.
pub(crate) struct Routes(Option<Box<dyn Router>>);

impl Routes {
    /// Prepares `graph` only as far as pays for these queries, which for a few is not at all.
    ///
    /// The choice depends on the graph and the queries alone. A limit ends the preparation where
    /// it is, and each query then has its own limits.
    pub(crate) fn for_queries(graph: &Graph, queries: &[(Node, Node)], limits: &Limits) -> Self {
        let mut bare = Self(None);
        if queries.len() <= SAMPLES {
            return bare;
        }
        if graph.is_weighted() {
            bare = Self::contracted(graph, 0, limits).0;
        }
        let samples = (0..SAMPLES).map(|sample| queries[sample * queries.len() / SAMPLES]);
        let states = samples.map(|(start, goal)| {
            let mut meter = limits.meter();
            // A search that gave up has still shown how much it spends.
            let _ = bare.search(graph, start, goal, limits, &mut meter);
            meter.spent()
        });
        let saving = states.sum::<u64>().saturating_mul((queries.len() / SAMPLES) as u64);
        let budget = saving.saturating_mul(LINKS_PER_STATE) / 2;
        if !is_worth_contracting(graph, budget) {
            return bare;
        }
        drop(bare);
        Self::contracted(graph, budget, limits).0
    }

    fn contracted(graph: &Graph, budget: u64, limits: &Limits) -> (Self, Result<(), Limit>) {
        let (adjacency, meter) = (&graph.outgoing, &mut limits.meter());
        let (router, ended) = match &graph.weights {
            _ if !is_within_reach(adjacency) => (None, Ok(())),
            Some(column) => with_units!(&column.values, weights => {
                let (hierarchy, ended) = contract(Arcs { adjacency, weights }, budget, meter);
                (Some(router(hierarchy, column.scale)), ended)
            }),
            None => {
                let weights = &vec![1u32; adjacency.targets().len()];
                let (hierarchy, ended) = contract(Arcs { adjacency, weights }, budget, meter);
                // A large core is crossed faster by the search that knows every edge to be a move.
                let helps = hierarchy.core_size() < graph.node_count() / 8;
                (helps.then(|| router(hierarchy, Scale::Moves)), ended)
            }
        };
        (Self(router), ended)
    }

    /// A shortest path between two nodes of the `graph` that was prepared.
    pub(crate) fn solve(
        &self,
        graph: &Graph,
        start: Node,
        goal: Node,
        limits: &Limits,
    ) -> Outcome<Path> {
        Outcome::of(self.search(graph, start, goal, limits, &mut limits.meter()))
    }

    fn search(
        &self,
        graph: &Graph,
        start: Node,
        goal: Node,
        limits: &Limits,
        meter: &mut Meter,
    ) -> Way {
        match &self.0 {
            Some(router) => router.path([start.0, goal.0], meter),
            None => {
                Query { graph, starts: vec![start.0], goals: vec![goal.0] }.best_path(limits, meter)
            }
        }
    }
}

impl fmt::Debug for Routes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Routes").finish_non_exhaustive()
    }
}

/// Answers each `(start, goal)` in one graph, and hands the outcomes to `answer` in order.
///
/// The graph is prepared as far as pays for these queries, and they share the threads that `limits`
/// allows. Only a few paths are in memory at a time.
///
/// ```
/// use fewest::graph::{Direction, Graph, solve_queries};
///
/// let graph = Graph::from_edges(Direction::Directed, [("a", "b"), ("b", "c")])?;
/// let (a, c) = (graph.node("a")?, graph.node("c")?);
/// let mut moves = Vec::new();
/// solve_queries(&graph, &[(a, c), (c, a)], &fewest::Limits::new(), |outcome| {
///     moves.push(outcome.found().map(|path| path.moves()));
/// })?;
/// assert_eq!(moves, [Some(2), None]);
/// # Ok::<(), fewest::Error>(())
/// ```
///
/// # Errors
///
/// The graph lacks one of the nodes. Nothing is answered then.
pub fn solve_queries(
    graph: &Graph,
    queries: &[(Node, Node)],
    limits: &Limits,
    mut answer: impl FnMut(Outcome<Path>),
) -> Result<(), Error> {
    graph.check_has(queries.iter().flat_map(|&(start, goal)| [start, goal]))?;
    let routes = Routes::for_queries(graph, queries, limits);
    let threads = limits.thread_count();
    let most =
        QUERIES_PER_JOB.min(queries.len() / threads).min(NODES_PER_JOB / graph.node_count().max(1));
    let solve = |job: &[(Node, Node)]| -> Vec<_> {
        job.iter().map(|&(start, goal)| routes.solve(graph, start, goal, limits)).collect()
    };
    parallel::in_order(threads, queries.chunks(most.max(1)), solve, |outcomes| {
        outcomes.into_iter().for_each(&mut answer);
        Ok(())
    })
}

/// Whether following `budget` links would contract enough of `graph` to matter.
pub(super) fn is_worth_contracting(graph: &Graph, budget: u64) -> bool {
    budget > LEAST_LINKS_PER_EDGE * graph.outgoing.targets().len() as u64
}

/// The hierarchy that `budget` links buy, and the limit that cut the work short if one did.
pub(super) fn contract<Unit: Cost>(
    arcs: Arcs<'_, Unit>,
    budget: u64,
    meter: &mut Meter,
) -> (Hierarchy<Unit>, Result<(), Limit>) {
    let mut contraction = Contraction::new(arcs);
    let budget = budget.min(MOST_LINKS_PER_EDGE * (arcs.weights.len() as u64 + 1));
    let ended = if budget > 0 { contraction.run(budget, meter) } else { Ok(()) };
    (contraction.finish(), ended)
}

type Way = Result<Option<Path>, Limit>;

/// A hierarchy of any width of unit, which looks after the memory of its queries.
trait Router: Send + Sync {
    fn path(&self, ends: [u32; 2], meter: &mut Meter) -> Way;
}

fn router<Unit: Cost>(hierarchy: Hierarchy<Unit>, scale: Scale) -> Box<dyn Router> {
    Box::new(Trips { hierarchy, scale, spares: Spares::default() })
}

struct Trips<Unit> {
    hierarchy: Hierarchy<Unit>,
    scale: Scale,
    spares: Spares<Box<Trip<Unit>>>,
}

impl<Unit: Cost> Router for Trips<Unit> {
    fn path(&self, ends: [u32; 2], meter: &mut Meter) -> Way {
        let new = || Box::new(Trip::new(&self.hierarchy));
        let found = self.spares.lend(new, |trip| trip.path(&self.hierarchy, ends, meter))?;
        Ok(found.and_then(|(nodes, units)| {
            Some(Path::with_distance(nodes, self.scale.distance(units)?))
        }))
    }
}
