//! The peers. Each search fills `distance` and `previous`, as fewest's does.

use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;

use petgraph::csr::Csr;

use super::inputs::Edge;
use crate::harness::output;

/// Plain adjacency arrays.
pub struct Arrays {
    offsets: Vec<u32>,
    targets: Vec<u32>,
}

impl Arrays {
    pub fn new(nodes: usize, edges: &[Edge]) -> Self {
        let both_ways = || edges.iter().flat_map(|&(from, to)| [(from, to), (to, from)]);
        let mut offsets = vec![0; nodes + 1];
        both_ways().for_each(|(from, _)| offsets[from as usize + 1] += 1);
        (0..nodes).for_each(|node| offsets[node + 1] += offsets[node]);
        let (mut cursors, mut targets) = (offsets.clone(), vec![0; 2 * edges.len()]);
        both_ways().for_each(|(from, to)| {
            targets[cursors[from as usize] as usize] = to;
            cursors[from as usize] += 1;
        });
        Self { offsets, targets }
    }

    pub fn search(&self, start: u32, goal: Option<u32>) -> (Vec<i32>, Vec<u32>) {
        queue_search(self.offsets.len() - 1, start, goal, |node| {
            &self.targets
                [self.offsets[node as usize] as usize..self.offsets[node as usize + 1] as usize]
        })
    }

    /// The nodes from `goal`, which can be reached, back to `start`.
    pub fn path(&self, start: u32, goal: u32) -> Vec<u32> {
        let previous = self.search(start, Some(goal)).1;
        std::iter::successors(Some(goal), |&node| (node != start).then(|| previous[node as usize]))
            .collect()
    }
}

/// Breadth-first search on flat arrays, which stops as soon as it sees the goal.
fn queue_search<'graph>(
    nodes: usize,
    start: u32,
    goal: Option<u32>,
    neighbours: impl Fn(u32) -> &'graph [u32],
) -> (Vec<i32>, Vec<u32>) {
    let (mut distance, mut previous) = (vec![-1; nodes], vec![0; nodes]);
    let mut queue = std::collections::VecDeque::from([start]);
    distance[start as usize] = 0;
    while let Some(node) = queue.pop_front() {
        let so_far = distance[node as usize];
        for &next in neighbours(node) {
            if distance[next as usize] < 0 {
                (distance[next as usize], previous[next as usize]) = (so_far + 1, node);
                if Some(next) == goal {
                    return (distance, previous);
                }
                queue.push_back(next);
            }
        }
    }
    (distance, previous)
}

/// `Csr` is built quickly only from sorted edges without repeats.
pub fn petgraph_csr(edges: Vec<Edge>) -> Csr {
    let pack = |from: u32, to: u32| u64::from(from) << 32 | u64::from(to);
    let mut packed: Vec<u64> =
        edges.into_iter().flat_map(|(from, to)| [pack(from, to), pack(to, from)]).collect();
    packed.sort_unstable();
    packed.dedup();
    let edges: Vec<Edge> =
        packed.into_iter().map(|edge| ((edge >> 32) as u32, edge as u32)).collect();
    Csr::from_sorted_edges(&edges).expect("sorted edges")
}

pub fn petgraph_search(csr: &Csr, start: u32) -> (Vec<i32>, Vec<u32>) {
    queue_search(csr.node_count(), start, None, |node| csr.neighbors_slice(node))
}

/// Prints what `fewest graph distances --plain` prints.
pub fn petgraph_program(file: &Path, start: u32) {
    let text = std::fs::read_to_string(file).expect("the graph");
    let mut ids = text.split_ascii_whitespace().map(|id| id.parse().expect("an id"));
    let csr = petgraph_csr(std::iter::from_fn(|| ids.next().zip(ids.next())).collect());
    let mut out = BufWriter::new(std::io::stdout().lock());
    for (node, distance) in (0..).zip(petgraph_search(&csr, start).0) {
        if csr.out_degree(node) > 0 {
            writeln!(out, "{node} {distance}").expect("an open pipe");
        }
    }
    out.flush().expect("an open pipe");
}

/// The seconds of each of gapbs's `trials` on one thread, by its own clock, and the nodes it reached.
pub fn gapbs(program: &Path, file: &Path, start: u32, trials: usize) -> (Vec<f64>, usize) {
    let mut command = Command::new(program);
    command.env("OMP_NUM_THREADS", "1").args(["-s", "-a", "-f"]).arg(file);
    command.args(["-r", &start.to_string(), "-n", &trials.to_string()]);
    let said = String::from_utf8(output(&mut command)).expect("text");
    let after = |label| {
        said.lines().filter_map(move |line| line.strip_prefix(label)?.split_whitespace().next())
    };
    let times = after("Trial Time:").map(|time| time.parse().expect("seconds")).collect();
    (times, after("BFS Tree has").next().and_then(|nodes| nodes.parse().ok()).expect("a count"))
}
