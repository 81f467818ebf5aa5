//! One-way and two-way edges.

/// Which ways an edge may be followed.
///
/// ```
/// use fewest::graph::{Direction, Graph};
/// let graph = Graph::from_edges(Direction::Directed, [("a", "b")])?;
/// assert_eq!(graph.neighbours(graph.node("b")?).len(), 0);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Only from its first node to its second.
    Directed,
    /// Both ways.
    Undirected,
}
