//! A graph as the textbook searches see it: a node's edges in the order in which they were listed.

use super::{Distance, Graph, Node};
use crate::search::{Space, Toll, Weighted};

/// Every edge is one move, whatever its weight.
impl Space for Graph {
    type State = Node;

    fn moves(&self, &node: &Node, visit: impl FnMut(Node)) {
        self.neighbours(node).for_each(visit);
    }
}

/// For a graph that [`is_zero_one`](Graph::is_zero_one).
impl Weighted for Graph {
    type State = Node;
    type Cost = Toll;

    fn moves(&self, &node: &Node, mut visit: impl FnMut(Node, Toll)) {
        for (next, weight) in self.edges_from(node) {
            visit(next, if weight == Distance::from(0) { Toll::Free } else { Toll::Paid });
        }
    }
}
