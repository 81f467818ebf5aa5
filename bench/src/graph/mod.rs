//! The graph table: a Kronecker graph and a grid, beside petgraph, a plain queue and gapbs.

mod inputs;
mod peers;

use std::fs::File;
use std::hint::black_box;
use std::path::Path;
use std::process::Stdio;

use fewest::Limits;
use fewest::graph::{Direction, Graph, Query};

use crate::harness::{Bench, median, output, peak_megabytes};
use inputs::Edge;
use peers::Arrays;

/// The Kronecker graph has 2^`SCALE` ids.
const SCALE: u32 = 20;
const GRID_SIDE: u32 = 2000;
/// The edges of the graph whose nodes have names, and how many names there are.
const NAMED: [u32; 2] = [4_000_000, 1_000_000];
/// Starts for the full searches, and pairs of nodes for the paths.
const STARTS: usize = 3;
const PAIRS: usize = 12;
/// Fresh pairs timed together in each round, since one query is too quick for the clock.
const QUICK_PAIRS: usize = 1024;

pub fn run(bench: &Bench) {
    if let [file, start] = &bench.as_peer[..] {
        return peers::petgraph_program(Path::new(file), start.parse().expect("a node"));
    }
    let edges = inputs::kronecker(SCALE);
    let folder = tempfile::tempdir().expect("a scratch folder");
    let file = folder.path().join("kronecker.el");
    inputs::write(&edges, File::create(&file).expect("a scratch file"));

    let (graph, arrays) = (graph_of(1 << SCALE, &edges), Arrays::new(1 << SCALE, &edges));
    // A uniform node of the largest component, as Graph500 draws its starts.
    let reached = arrays.search(edges[0].0, None).0;
    let linked: Vec<u32> = (0..1 << SCALE).filter(|&node| reached[node as usize] >= 0).collect();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut node = || linked[rng.usize(..linked.len())];
    let starts: Vec<u32> = (0..STARTS).map(|_| node()).collect();

    full_search(bench, &graph, &edges, &starts, &file);
    one_pair(bench, &graph, &arrays, &mut || (node(), node()));
    drop((graph, arrays, edges));
    grid(bench);
    whole_process(bench, &file, starts[0]);
    named_nodes(bench, folder.path());
}

fn graph_of(nodes: usize, edges: &[Edge]) -> Graph {
    let edges = edges.iter().map(|&(from, to)| (from as usize, to as usize));
    Graph::from_numbered_edges(Direction::Undirected, nodes, edges, None).expect("ids in range")
}

fn query(graph: &Graph, start: u32, goal: Option<u32>) -> Query<'_> {
    let node = |id: u32| graph.node_at(id as usize);
    Query::new(graph, node(start), goal.and_then(node)).expect("ids in range")
}

fn distances(graph: &Graph, start: u32) -> fewest::graph::Distances {
    query(graph, start, None).distances(&Limits::new().threads(1)).expect("no limits")
}

fn full_search(bench: &Bench, graph: &Graph, edges: &[Edge], starts: &[u32], file: &Path) {
    const WORK: &str = "one full search, one thread";
    let csr = peers::petgraph_csr(edges.to_vec());
    for &start in starts {
        let theirs = peers::petgraph_search(&csr, start).0;
        assert_eq!(distances(graph, start).moves().expect("moves")[..theirs.len()], theirs);
    }
    let [ours, theirs] = bench
        .race([
            &mut || starts.iter().for_each(|&start| drop(black_box(distances(graph, start)))),
            &mut || {
                starts
                    .iter()
                    .for_each(|&start| drop(black_box(peers::petgraph_search(&csr, start))))
            },
        ])
        .map(|time| time / starts.len() as f64);
    bench.row(WORK, ours, "petgraph `Csr`", theirs, Some(6.0));

    let Some(gapbs) = bench.peer("gapbs") else {
        return bench.skipped(WORK, "gapbs needs `--peer gapbs=FILE`");
    };
    let theirs = starts.iter().map(|&start| {
        let (times, reached) = peers::gapbs(gapbs, file, start, bench.rounds);
        let moves = distances(graph, start);
        assert_eq!(
            moves.moves().expect("moves").iter().filter(|&&moves| moves >= 0).count(),
            reached
        );
        median(times)
    });
    bench.row(WORK, ours, "gapbs", theirs.sum::<f64>() / starts.len() as f64, Some(1.5));
}

fn one_pair(bench: &Bench, graph: &Graph, arrays: &Arrays, pair: &mut impl FnMut() -> Edge) {
    let limits = Limits::new().threads(1);
    let solve = |&(start, goal): &Edge| query(graph, start, Some(goal)).solve(&limits).found();
    let pairs: Vec<Edge> = (0..QUICK_PAIRS * bench.rounds).map(|_| pair()).collect();
    let (mut quick, mut slow) = (pairs.chunks(QUICK_PAIRS), pairs.chunks(QUICK_PAIRS));
    let mut answers = Vec::new();
    let [ours, theirs] = bench.race([
        &mut || quick.next().expect("a round").iter().for_each(|pair| drop(black_box(solve(pair)))),
        &mut || {
            let pairs = &slow.next().expect("a round")[..PAIRS];
            answers.extend(
                pairs.iter().map(|&(start, goal)| ((start, goal), arrays.path(start, goal))),
            );
        },
    ]);
    for (pair, path) in answers {
        assert_eq!(solve(&pair).map(|ours| ours.states().len()), Some(path.len()));
    }
    let (ours, theirs) = (ours / QUICK_PAIRS as f64, theirs / PAIRS as f64);
    bench.row(
        "one pair of nodes, graph loaded",
        ours,
        "plain one-sided search",
        theirs,
        Some(1000.0),
    );
}

fn grid(bench: &Bench) {
    let (nodes, edges) = ((GRID_SIDE * GRID_SIDE) as usize, inputs::grid(GRID_SIDE));
    let (graph, arrays) = (graph_of(nodes, &edges), Arrays::new(nodes, &edges));
    let starts = [0, GRID_SIDE * (GRID_SIDE / 2) + GRID_SIDE / 2];
    for start in starts {
        assert_eq!(distances(&graph, start).moves(), Some(&arrays.search(start, None).0[..]));
    }
    let [ours, theirs] = bench
        .race([
            &mut || starts.iter().for_each(|&start| drop(black_box(distances(&graph, start)))),
            &mut || starts.iter().for_each(|&start| drop(black_box(arrays.search(start, None)))),
        ])
        .map(|time| time / starts.len() as f64);
    bench.row("one full search, 2000×2000 grid", ours, "plain queue", theirs, Some(1.0));
}

fn whole_process(bench: &Bench, file: &Path, start: u32) {
    let fewest = |threads: usize| {
        let mut command =
            bench.fewest(&format!("graph distances --plain --from {start} --threads {threads}"));
        command.arg(file);
        command
    };
    let petgraph = || bench.peer_program("graph", &[&file, &start.to_string()]);
    assert!(output(&mut fewest(1)) == output(&mut petgraph()), "the outputs differ");
    let [one, theirs] =
        bench.race([&mut || drop(output(&mut fewest(1))), &mut || drop(output(&mut petgraph()))]);
    bench.row(
        "text file to distances, whole process, one thread",
        one,
        "petgraph",
        theirs,
        Some(3.0),
    );
    bench.bounded("the same, peak memory", peak_megabytes(&fewest(1), Stdio::null()), 300.0, "MB");
    bench.two_threads("text file to distances", 1.5, fewest);
}

fn named_nodes(bench: &Bench, folder: &Path) {
    let [mut named, mut numbered] = ["user", ""].map(|prefix| {
        let (file, mut rng) = (folder.join(format!("{prefix}s.txt")), fastrand::Rng::with_seed(4));
        let mut node = || rng.u32(..NAMED[1]);
        let edges = (0..NAMED[0]).map(|_| format!("{prefix}{} {prefix}{}\n", node(), node()));
        std::fs::write(&file, String::from_iter(edges)).expect("room for the graph");
        let ends = format!("--from {prefix}0 --to {prefix}1");
        let mut command = bench.fewest(&format!("graph solve --plain --threads 1 {ends}"));
        command.arg(file);
        command
    });
    assert_eq!(output(&mut named), output(&mut numbered));
    let [named, numbered] =
        bench.race([&mut || drop(output(&mut named)), &mut || drop(output(&mut numbered))]);
    let work = "4 million edges between a million names, time over the same with numbers";
    bench.bounded(work, named / numbered, 3.0, "×");
}
