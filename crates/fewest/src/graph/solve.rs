//! A question about a graph, and the choice of search that answers it.

use foldhash::HashSet;

use super::{Distance, Graph, Node, both_ends};
use crate::limits::Meter;
use crate::{Error, Limit, Limits, Outcome};

/// A path through a graph.
pub type Path = crate::Path<Node, Distance>;

/// Starts and goals in a graph. A path may run from any start to any goal.
///
/// ```
/// use fewest::graph::{Direction, Graph, Query};
/// let graph = Graph::from_edges(Direction::Directed, [("a", "b"), ("b", "c"), ("c", "d")])?;
/// let query = Query::named(&graph, ["a", "b", "a"], ["d"])?;
/// assert_eq!((query.starts().len(), query.goals().len(), query.graph().node_count()), (2, 1, 4));
/// assert_eq!(query.solve(&fewest::Limits::new()).found().unwrap().moves(), 2);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Query<'graph> {
    pub(super) graph: &'graph Graph,
    pub(super) starts: Vec<u32>,
    pub(super) goals: Vec<u32>,
}

impl<'graph> Query<'graph> {
    /// A query on nodes of `graph`. [`distances`](Self::distances) needs no goals.
    ///
    /// ```
    /// use fewest::graph::{Direction, Graph, Query};
    /// let graph = Graph::from_edges(Direction::Directed, [("a", "b")])?;
    /// assert_eq!(Query::new(&graph, graph.node_at(0), graph.nodes())?.goals().len(), 2);
    /// assert!(Query::new(&graph, [], graph.nodes()).is_err());
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// There is no start, or the graph lacks one of the nodes.
    pub fn new(
        graph: &'graph Graph,
        starts: impl IntoIterator<Item = Node>,
        goals: impl IntoIterator<Item = Node>,
    ) -> Result<Self, Error> {
        let (starts, goals) = (distinct(starts), distinct(goals));
        if starts.is_empty() {
            return Err(Error::no_start());
        }
        graph.check_has(starts.iter().chain(&goals).copied().map(Node))?;
        Ok(Self { graph, starts, goals })
    }

    /// A query on the nodes of `graph` that have these names.
    ///
    /// # Errors
    ///
    /// There is no start, or a name is unknown.
    pub fn named<Name: AsRef<str>>(
        graph: &'graph Graph,
        starts: impl IntoIterator<Item = Name>,
        goals: impl IntoIterator<Item = Name>,
    ) -> Result<Self, Error> {
        let find = |name: Name| graph.node(name.as_ref());
        let starts: Vec<Node> = starts.into_iter().map(find).collect::<Result<_, _>>()?;
        let goals: Vec<Node> = goals.into_iter().map(find).collect::<Result<_, _>>()?;
        Self::new(graph, starts, goals)
    }

    /// The graph that is asked about.
    pub fn graph(&self) -> &'graph Graph {
        self.graph
    }

    /// The starts, each once, in the order given.
    pub fn starts(&self) -> impl ExactSizeIterator<Item = Node> + Clone {
        self.starts.iter().copied().map(Node)
    }

    /// The goals, each once, in the order given.
    pub fn goals(&self) -> impl ExactSizeIterator<Item = Node> + Clone {
        self.goals.iter().copied().map(Node)
    }

    /// A shortest path from any start to any goal.
    ///
    /// ```
    /// use fewest::graph::{Direction, Graph, Query};
    /// use fewest::{Limits, Outcome, Reason};
    /// let graph = Graph::from_edges(Direction::Directed, [("a", "b")])?;
    /// let back = Query::named(&graph, ["b"], ["a"])?.solve(&Limits::new());
    /// assert_eq!(back, Outcome::NoPath(Reason::Unreachable));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn solve(&self, limits: &Limits) -> Outcome<Path> {
        Outcome::of(self.best_path(limits, &mut limits.meter()))
    }

    pub(super) fn best_path(
        &self,
        limits: &Limits,
        meter: &mut Meter,
    ) -> Result<Option<Path>, Limit> {
        let search = if self.graph.is_weighted() { Self::lightest } else { Self::fewest_moves };
        search(self, limits.thread_count(), meter)
    }

    fn fewest_moves(&self, threads: usize, meter: &mut Meter) -> Result<Option<Path>, Limit> {
        let Self { graph, starts, goals } = self;
        let edges = [&graph.outgoing, graph.incoming(threads)];
        Ok(both_ends::search(edges, [starts, goals], &graph.spares, meter)?.map(|nodes| {
            let moves = Distance::from(nodes.len() as u64 - 1);
            Path::with_distance(nodes.into_iter().map(Node).collect(), moves)
        }))
    }

    fn lightest(&self, threads: usize, meter: &mut Meter) -> Result<Option<Path>, Limit> {
        let distances = self.search(&self.goals, None, threads, meter)?;
        let reached = self.goals().filter_map(|goal| Some((distances.distance(goal)?, goal)));
        let nearest = reached.min_by_key(|&(distance, _)| distance);
        Ok(nearest.and_then(|(_, goal)| distances.path_to(goal)))
    }
}

fn distinct(nodes: impl IntoIterator<Item = Node>) -> Vec<u32> {
    let mut nodes: Vec<u32> = nodes.into_iter().map(|node| node.0).collect();
    if nodes.len() > 1 {
        let mut met = HashSet::default();
        nodes.retain(|&node| met.insert(node));
    }
    nodes
}
