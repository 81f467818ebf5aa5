//! The exact number of shortest paths.
//!
//! An edge is *tight* when it adds exactly its weight to the distance. The ways into a node are the
//! sum of the ways into the nodes with a tight edge to it, so nodes are taken nearest first. Each
//! sum is freed once it has been passed on: only the wavefront holds big numbers, and only those of
//! its nodes that lead on to a goal.

use num_bigint::BigUint;

use super::cost::{Column, Cost, with_units};
use super::tree::{NONE, NodeSet};
use super::weighted::Arcs;
use super::{Query, layers};
use crate::limits::Meter;
use crate::setting::phrase;
use crate::{Count, Error, Limit, Limits, Setting};

/// Nodes between two looks at the clock.
const BETWEEN_CHECKS: usize = 1024;
/// The words of big numbers that may be held at once by default, each of which counts as a state.
const MOST_WORDS: u64 = 1 << 26;

impl Query<'_> {
    /// The number of shortest paths from any start to the nearest goals; 0 where there is none.
    ///
    /// A path is a sequence of nodes, so a repeated edge adds no second path.
    ///
    /// ```
    /// use fewest::graph::{Direction, Graph, Query};
    /// let square = [("a", "b"), ("a", "b"), ("b", "d"), ("a", "c"), ("c", "d")];
    /// let graph = Graph::from_edges(Direction::Undirected, square)?;
    /// let count = Query::named(&graph, ["a"], ["d"])?.count(&fewest::Limits::new())?;
    /// assert_eq!(count, 2.into());
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The graph has a weight of zero, or the search gives up at a [limit](Error::limit).
    pub fn count(&self, limits: &Limits) -> Result<Count, Error> {
        let meter = &mut limits.meter();
        let words = &mut limits.meter_up_to(MOST_WORDS);
        let (graph, ends) = (self.graph, [&self.starts[..], &self.goals]);
        let Some(Column { values, .. }) = &graph.weights else {
            let tree = layers::search(graph, ends, u128::MAX, limits.thread_count(), meter)?;
            return Ok(self.ways(&tree.distance, |_| 1, words)?);
        };
        with_units!(values, weights => {
            if weights.contains(&0) {
                return Err(zero_weight());
            }
            let tree = Arcs { adjacency: &graph.outgoing, weights }.tree(ends, u128::MAX, meter)?;
            Ok(self.ways(&tree.distance, |entry| weights[entry], words)?)
        })
    }

    fn ways<Unit: Cost>(
        &self,
        distance: &[Unit],
        weight: impl Fn(usize) -> Unit,
        words: &mut Meter,
    ) -> Result<Count, Limit> {
        let outgoing = &self.graph.outgoing;
        let to_goals = self.goals.iter().map(|&goal| distance[goal as usize]);
        let Some(shortest) = to_goals.min().filter(|&least| least != Unit::UNREACHED) else {
            return Ok(Count::default());
        };
        let mut nearer: Vec<(Unit, u32)> =
            distance.iter().copied().zip(0..).filter(|&(so_far, _)| so_far < shortest).collect();
        nearer.sort_unstable();

        let tight = |(so_far, node): (Unit, u32)| {
            let weight = &weight;
            outgoing.entries(node).filter_map(move |entry| {
                let next = outgoing.targets()[entry];
                (so_far + weight(entry) == distance[next as usize]).then_some(next)
            })
        };
        let nearest = self.goals.iter().filter(|&&goal| distance[goal as usize] == shortest);
        let mut on_a_path = NodeSet::new(distance.len(), &Vec::from_iter(nearest.clone().copied()));
        for &reached in nearer.iter().rev() {
            if tight(reached).any(|next| on_a_path.contains(next)) {
                on_a_path.insert(reached.1);
            }
        }

        let mut ways = vec![BigUint::ZERO; distance.len()];
        let mut last_added = vec![NONE; distance.len()];
        for &start in &self.starts {
            ways[start as usize] = 1u8.into();
        }
        // A number's first word costs no more than its node does.
        let (size, mut held) = (|ways: &BigUint| ways.bits() / 64, 0);
        for nodes in nearer.chunks(BETWEEN_CHECKS) {
            words.check()?;
            for &(so_far, node) in nodes {
                let ways_here = std::mem::take(&mut ways[node as usize]);
                held -= size(&ways_here);
                for next in tight((so_far, node)).filter(|&next| on_a_path.contains(next)) {
                    if std::mem::replace(&mut last_added[next as usize], node) != node {
                        let ways_there = &mut ways[next as usize];
                        held -= size(ways_there);
                        *ways_there += &ways_here;
                        held += size(ways_there);
                        words.spend(held.saturating_sub(words.spent()))?;
                    }
                }
            }
        }
        Ok(Count(nearest.map(|&goal| &ways[goal as usize]).sum()))
    }
}

fn zero_weight() -> Error {
    let why = " refuses weights of zero: free edges can make endlessly many shortest walks";
    let weighted = Setting::named("weighted");
    Error::saying(phrase![Setting::named("count"), why]).advising(phrase![
        "make every weight positive, or drop ",
        weighted,
        " to count by moves"
    ])
}
