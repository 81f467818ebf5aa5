//! Graphs with a start and a goal, and with no loop and no edge twice.

use std::collections::HashSet;

use super::runs::{Runs, without};
use crate::graph::{Builder, Direction, Graph};
use crate::random::Random;
use crate::search::Search;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::stress) struct Edge {
    pub(in crate::stress) from: usize,
    pub(in crate::stress) to: usize,
    pub(in crate::stress) weight: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::stress) struct Network {
    pub(in crate::stress) nodes: usize,
    pub(in crate::stress) edges: Vec<Edge>,
    pub(in crate::stress) start: usize,
    pub(in crate::stress) goal: usize,
}

type Pairs = Vec<(usize, usize)>;

/// Each joins so many nodes, with edges that mostly lead from the first towards the last.
const KINDS: &[fn(usize, &mut Random) -> Pairs] =
    &[braid, ring, islands, tree, sparse, chain, braid, diamonds, islands, dense, ring];

impl Network {
    /// From the first node to the last. Loops and repeats among `pairs` are dropped.
    pub(in crate::stress) fn new(
        nodes: usize,
        pairs: impl IntoIterator<Item = (usize, usize)>,
    ) -> Self {
        let edges = pairs.into_iter().map(|(from, to)| Edge { from, to, weight: 1 }).collect();
        Self { nodes, edges, start: 0, goal: nodes - 1 }.renamed(nodes, |node| node)
    }

    /// A graph of the kind whose turn it is, on at least two nodes.
    pub(in crate::stress) fn shaped(turn: u64, nodes: usize, random: &mut Random) -> Self {
        Self::new(nodes, KINDS[(turn % KINDS.len() as u64) as usize](nodes, random))
    }

    /// One path through all the nodes.
    pub(in crate::stress) fn chain(nodes: usize) -> Self {
        Self::new(nodes, (1..nodes).map(|node| (node - 1, node)))
    }

    /// Each node hangs from an earlier one, so all paths are short.
    pub(in crate::stress) fn tree(nodes: usize, random: &mut Random) -> Self {
        Self::new(nodes, tree(nodes, random))
    }

    /// The same graph with its nodes and edges in any order, and `flips` edges in a hundred turned
    /// round. The ends get new numbers only if `moves_ends`.
    pub(in crate::stress) fn shuffled(
        mut self,
        moves_ends: bool,
        flips: usize,
        random: &mut Random,
    ) -> Self {
        let mut names: Vec<_> = (0..self.nodes).collect();
        let kept = usize::from(!moves_ends && self.nodes > 1);
        random.shuffle(&mut names[kept..self.nodes - kept]);
        random.shuffle(&mut self.edges);
        for edge in self.edges.iter_mut().filter(|_| random.index(100) < flips) {
            (edge.from, edge.to) = (edge.to, edge.from);
        }
        self.renamed(self.nodes, |node| names[node])
    }

    /// Whether it has its ends, no loop, and no edge twice.
    pub(in crate::stress) fn is_simple(&self) -> bool {
        let ends = self.edges.iter().flat_map(|edge| [edge.from, edge.to]);
        ends.chain([self.start, self.goal]).all(|node| node < self.nodes)
            && *self == self.renamed(self.nodes, |node| node)
    }

    /// The nodes on a path of the fewest edges.
    pub(in crate::stress) fn path(&self, direction: Direction) -> Option<Vec<usize>> {
        let mut near = vec![Vec::new(); self.nodes];
        for edge in &self.edges {
            near[edge.from].push(edge.to);
            if direction == Direction::Undirected {
                near[edge.to].push(edge.from);
            }
        }
        let search = Search::new([self.start], |&node: &usize| near[node].iter().copied());
        search.solve(|&node| node == self.goal).found().map(|path| path.into_states())
    }

    /// With its nodes named by numbers from `first`, and its weights if any is not 1.
    pub(in crate::stress) fn graph(&self, direction: Direction, first: usize) -> Graph {
        let names: Vec<_> = (first..first + self.nodes).map(|name| name.to_string()).collect();
        let is_weighted = self.edges.iter().any(|edge| edge.weight != 1);
        let build = || {
            let mut builder = Builder::new(direction);
            for name in &names {
                builder.node(name)?;
            }
            for &Edge { from, to, weight } in &self.edges {
                match is_weighted {
                    true => builder.weighted_edge(&names[from], &names[to], weight.into())?,
                    false => builder.edge(&names[from], &names[to])?,
                };
            }
            builder.build()
        };
        build().expect("a test's graph is within every limit")
    }

    pub(in crate::stress) fn size(&self) -> usize {
        self.nodes.max(self.edges.len())
    }

    /// Takes out a run of nodes or of edges, draws a run of edges together so that each one's ends
    /// are one node, or gives a run of edges the weight 1. The start and the goal always stay.
    pub(in crate::stress) fn simplified(&self, parts: usize, mut index: usize) -> Option<Self> {
        let is_end = |node| node == self.start || node == self.goal;
        let inner: Vec<_> = (0..self.nodes).filter(|&node| !is_end(node)).collect();
        let edges = Runs::new(self.edges.len(), parts);
        let mut heirs: Vec<_> = (0..self.nodes).map(Some).collect();
        if let Some(run) = Runs::new(inner.len(), parts).take(&mut index) {
            inner[run].iter().for_each(|&node| heirs[node] = None);
            return Some(self.merged(&heirs));
        }
        if let Some(run) = edges.take(&mut index) {
            return Some(Self { edges: without(&self.edges, run), ..*self });
        }
        if let Some(run) = edges.take(&mut index) {
            // A node is in one merger at most, so an heir is never merged away itself.
            let mut busy = HashSet::new();
            for &Edge { from, to, .. } in &self.edges[run] {
                let (heir, gone) = if is_end(to) { (to, from) } else { (from, to) };
                if !is_end(gone) && busy.insert(gone) && busy.insert(heir) {
                    heirs[gone] = Some(heir);
                }
            }
            return Some(self.merged(&heirs));
        }
        let mut lighter = self.clone();
        lighter.edges[edges.get(index)?].iter_mut().for_each(|edge| edge.weight = 1);
        Some(lighter)
    }

    /// Keeps the nodes that are their own `heirs`. Another's edges go to its heir, or go with it.
    fn merged(&self, heirs: &[Option<usize>]) -> Self {
        let (mut numbers, mut kept) = (Vec::new(), 0);
        for (node, &heir) in heirs.iter().enumerate() {
            numbers.push(kept);
            kept += usize::from(heir == Some(node));
        }
        let inherited =
            |edge: &Edge| Some(Edge { from: heirs[edge.from]?, to: heirs[edge.to]?, ..*edge });
        let edges = self.edges.iter().filter_map(inherited).collect();
        Self { edges, ..*self }.renamed(kept, |node| numbers[node])
    }

    /// Gives the nodes new numbers below `nodes`, and drops the loops and repeats.
    fn renamed(&self, nodes: usize, name: impl Fn(usize) -> usize) -> Self {
        let mut seen = foldhash::HashSet::default();
        let edges = self.edges.iter().map(|&edge| Edge {
            from: name(edge.from),
            to: name(edge.to),
            ..edge
        });
        let edges = edges.filter(|&Edge { from, to, .. }| {
            from != to && seen.insert((from.min(to), from.max(to)))
        });
        Self { nodes, edges: edges.collect(), start: name(self.start), goal: name(self.goal) }
    }
}

fn chain(nodes: usize, _: &mut Random) -> Pairs {
    (1..nodes).map(|node| (node - 1, node)).collect()
}

/// Two ways round, which differ by an edge or two.
fn ring(nodes: usize, _: &mut Random) -> Pairs {
    let (half, last) = ((nodes - 1) / 2, nodes - 1);
    let one = (1..nodes).map(|node| (if node == half { 0 } else { node - 1 }, node));
    one.chain([(half.saturating_sub(1), last)]).collect()
}

/// Short hops, so that the path is long and has many close rivals.
fn braid(nodes: usize, random: &mut Random) -> Pairs {
    let hops = (1..nodes).flat_map(|node| [node; 2]);
    hops.map(|node| (node.saturating_sub(1 + random.index(4)), node)).collect()
}

fn tree(nodes: usize, random: &mut Random) -> Pairs {
    (1..nodes).map(|node| (random.index(node), node)).collect()
}

/// Two parts with cycles, one for each end.
fn islands(nodes: usize, random: &mut Random) -> Pairs {
    let split = 1 + random.index(nodes - 1);
    let mut pairs = braid(split, random);
    pairs.extend(braid(nodes - split, random).iter().map(|(from, to)| (from + split, to + split)));
    pairs
}

/// So many shortest paths that a search which takes a node once for each never ends.
fn diamonds(nodes: usize, _: &mut Random) -> Pairs {
    let into = |node: usize| match node % 3 {
        0 => [(node - 2, node), (node - 1, node)],
        side => [(node - side, node); 2],
    };
    (1..nodes).flat_map(into).collect()
}

fn sparse(nodes: usize, random: &mut Random) -> Pairs {
    (0..nodes + random.index(nodes)).map(|_| (random.index(nodes), random.index(nodes))).collect()
}

fn dense(nodes: usize, random: &mut Random) -> Pairs {
    (0..nodes * nodes.min(20) / 2).map(|_| (random.index(nodes), random.index(nodes))).collect()
}
