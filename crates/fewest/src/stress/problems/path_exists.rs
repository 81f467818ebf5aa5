//! LeetCode 1971, Find if Path Exists in Graph.

use super::*;
use crate::graph::Direction::{Directed, Undirected};
use crate::stress::shapes::network::Network;

/// The most nodes, and the most edges.
const MOST: usize = 200_000;
/// The nodes, the edges, the source and the destination.
type Small = (usize, &'static [(usize, usize)], usize, usize);
const EDGES: &[Small] = &[
    (1, &[], 0, 0),
    (2, &[], 0, 1),
    (2, &[(0, 1)], 0, 1),
    (2, &[(1, 0)], 0, 1),
    (2, &[(0, 1)], 1, 1),
    (3, &[(0, 1)], 2, 2),
    (3, &[(0, 1)], 2, 0),
    (3, &[(0, 1)], 0, 2),
    (3, &[(1, 2), (0, 1)], 0, 2),
    (4, &[(0, 1), (1, 2), (2, 0)], 0, 3),
    (4, &[(0, 1), (2, 3), (1, 2)], 0, 3),
];
/// The graphs grow by a node after this many, up to `USUAL_NODES`.
const GROWTH: u64 = 6;
const USUAL_NODES: u64 = 80;
/// The last cases of a default test, with the nodes of each. The largest are shallow, since a
/// right recursion in Python can take the square of its depth.
const LARGE: [usize; 5] = [3000, 3000, 8000, MOST, MOST];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::stress) struct PathExists(Network);

impl Input for PathExists {
    const NUMBER: u32 = 1971;
    const SIGNATURE: Signature = Signature {
        method: "validPath",
        parameters: &[
            ("n", Kind::Number),
            ("edges", Kind::Grid),
            ("source", Kind::Number),
            ("destination", Kind::Number),
        ],
        returns: Some(Kind::Truth),
    };
    const CASES: u64 = 500;
    const MISTAKES: &[Known<Self>] = &[
        Gives(mistake::ONE_WAY, |Self(graph)| Answer::Truth(graph.path(Directed).is_some())),
        Each(SAME_NODE, |graph, answer| graph.0.start == graph.0.goal || graph.accepts(answer)),
        Gives(ONE_SWEEP, |Self(graph)| {
            let mut reached = vec![false; graph.nodes];
            reached[graph.start] = true;
            for edge in &graph.edges {
                let either = reached[edge.from] || reached[edge.to];
                (reached[edge.from], reached[edge.to]) = (either, either);
            }
            Answer::Truth(reached[graph.goal])
        }),
    ];

    fn hard(index: u64, random: &mut Random) -> Self {
        if let Some(&(nodes, edges, start, goal)) = EDGES.get(index as usize) {
            return Self(Network { start, goal, ..Network::new(nodes, edges.iter().copied()) });
        }
        let large = (index + LARGE.len() as u64).checked_sub(Self::CASES);
        let nodes = large.and_then(|turn| LARGE.get(turn as usize).copied());
        let nodes = nodes.unwrap_or((3 + index / GROWTH % USUAL_NODES) as usize);
        let mut graph = match large {
            Some(2) => Network::chain(nodes),
            Some(3) => Network::tree(nodes, random),
            // The most edges, and a goal apart from them all.
            Some(4) => {
                let tree = Network::tree(nodes - 1, random).edges;
                let pairs = tree.iter().map(|edge| (edge.from, edge.to));
                let chords = (2..nodes - 1).rev().map(|node| (0, node)).take(20);
                let mut graph = Network::new(nodes, pairs.chain(chords));
                graph.edges.truncate(MOST);
                graph
            }
            _ => Network::shaped(index, nodes, random),
        };
        // Most kinds are connected, but may not be with an edge gone.
        if nodes <= LARGE[0] && random.index(3) == 0 && !graph.edges.is_empty() {
            graph.edges.remove(random.index(graph.edges.len()));
        }
        Self(graph.shuffled(true, 50, random))
    }

    fn is_allowed(&self) -> bool {
        self.0.size() <= MOST && self.0.is_simple()
    }

    fn arguments(&self) -> Vec<String> {
        let Network { nodes, edges, start, goal } = &self.0;
        let edges = json_list(edges.iter().map(|edge| format!("[{},{}]", edge.from, edge.to)));
        vec![nodes.to_string(), edges, start.to_string(), goal.to_string()]
    }

    fn expected(&self) -> Answer {
        Answer::Truth(self.0.path(Undirected).is_some())
    }

    fn evidence(&self, voice: Voice) -> String {
        self.0.path(Undirected).map_or_else(|| voice.cut_off(), |path| voice.path(path))
    }

    fn size(&self) -> usize {
        self.0.size()
    }

    fn simplified(&self, parts: usize, index: usize) -> Option<Self> {
        self.0.simplified(parts, index).map(Self)
    }

    /// A star, all of whose points wait in the queue at once, and a goal apart from it.
    fn probes() -> Vec<Probe<Self>> {
        let star = |nodes| Self(Network::new(nodes, (1..nodes - 1).map(|node| (0, node))));
        vec![Probe::of_size(star(2500), star(50_000), 20.0)]
    }
}

const SAME_NODE: Mistake = Mistake::new(
    "same_node",
    "it misses that the source may be the destination, even with no edge. Test that first",
    "не учтено, что source может совпадать с destination, даже без рёбер. Проверьте это первым",
);
const ONE_SWEEP: Mistake = Mistake::new(
    "one_sweep",
    "it goes through the edges once, in the order given, so it misses an edge that is listed \
     before its ends are reached. Build each node's list of neighbours, then search",
    "программа проходит по рёбрам один раз подряд и пропускает ребро, записанное раньше, чем \
     достигнуты его концы. Сначала постройте списки соседей, потом ищите",
);
