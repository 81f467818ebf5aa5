//! The `fast_paths` crate, and RoutingKit through the ready driver that `--peer routingkit=FILE` names.
//!
//! The driver is run as `FILE trips|table GRAPH QUERIES`. The graph is its number of nodes and then
//! `FROM TO WEIGHT` for each arc, and a query is `START GOAL`; nodes count from 0. `trips` answers
//! each query with its path listed, and `table` measures from every start to every goal. The driver
//! prints two times in seconds, to prepare and to answer, and then each distance, or -1.

use std::fs;
use std::path::Path;
use std::process::Command;

use super::roads::Roads;
use crate::harness::{output, seconds};

/// The time with preparation, and the answers.
pub(super) struct Run {
    pub(super) seconds: f64,
    pub(super) distances: Vec<Option<u64>>,
}

pub(super) fn fast_paths(roads: &Roads, queries: &[[usize; 2]]) -> Run {
    let mut input = fast_paths::InputGraph::new();
    for &[from, to, weight] in &roads.arcs {
        input.add_edge(from, to, weight);
    }
    input.freeze();
    let mut distances = Vec::new();
    let seconds = seconds(|| {
        let graph = fast_paths::prepare(&input);
        let mut calculator = fast_paths::create_calculator(&graph);
        let paths = queries.iter().map(|&[start, goal]| calculator.calc_path(&graph, start, goal));
        distances.extend(paths.map(|path| path.map(|path| path.get_weight() as u64)));
    });
    Run { seconds, distances }
}

pub(super) fn routingkit(driver: &Path, mode: &str, roads: &Roads, queries: &[[usize; 2]]) -> Run {
    let arcs = roads.arcs.iter().map(|[from, to, weight]| format!("{from} {to} {weight}\n"));
    let graph: String = [format!("{}\n", roads.nodes)].into_iter().chain(arcs).collect();
    let queries = queries.iter().map(|[start, goal]| format!("{start} {goal}\n")).collect();
    let folder = tempfile::tempdir().expect("a scratch folder");
    let files = [("graph", graph), ("queries", queries)].map(|(name, text)| {
        let path = folder.path().join(name);
        fs::write(&path, text).expect("room for the peer's input");
        path
    });
    let said = String::from_utf8(output(Command::new(driver).arg(mode).args(files))).expect("text");
    let mut words = said.split_whitespace();
    let seconds = words.by_ref().take(2).map(|time| time.parse::<f64>().expect("a time")).sum();
    Run { seconds, distances: words.map(|distance| distance.parse().ok()).collect() }
}
