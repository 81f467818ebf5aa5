//! Many paths on roads, and a map that changes. The rows against SciPy and dijkstra3d are in
//! `bench/python/paths.py`.

mod changing;
mod peers;
mod roads;

use fewest::graph::{Distance, Graph, Matrix, Node, Row, solve_queries};
use fewest::{Limit, Limits};

use crate::harness::{Bench, median, seconds};
use peers::Run;
use roads::Roads;

const TRIPS: usize = 100_000;
const TABLE_SIDE: usize = 1000;
/// A round takes seconds, so there are fewer than usual.
const MOST_ROUNDS: usize = 3;

pub fn run(bench: &Bench) {
    let roads = bench.data("graph/bremen_time.gr").map_or_else(Roads::generated, Roads::bremen);
    let (graph, mut rng) = (roads.graph(), fastrand::Rng::with_seed(18));
    let queries: Vec<_> = (0..TRIPS).map(|_| [(); 2].map(|()| rng.usize(..roads.nodes))).collect();
    let routingkit = |mode, queries| {
        let (driver, roads) = (bench.peer("routingkit")?, &roads);
        Some(move || peers::routingkit(driver, mode, roads, queries))
    };

    let work = format!("100,000 trips in {}, with their paths", roads.name);
    let raised = roads.without_zeros();
    let (tolled, theirs) = (raised.graph(), || peers::fast_paths(&raised, &queries));
    race(bench, &work, || trips(&tolled, &queries), "fast_paths", Some(theirs), 2.0);
    race(
        bench,
        &work,
        || trips(&graph, &queries),
        "RoutingKit",
        routingkit("trips", &queries[..]),
        1.5,
    );

    let (work, ends) = (format!("a 1000×1000 table in {}", roads.name), &queries[..TABLE_SIDE]);
    race(bench, &work, || table(&graph, ends), "RoutingKit", routingkit("table", ends), 1.0);
    changing::run(bench);
}

/// Prints a row for two contestants who time themselves, preparation included, and must agree.
fn race(
    bench: &Bench,
    work: &str,
    ours: impl Fn() -> Run,
    peer: &str,
    theirs: Option<impl Fn() -> Run>,
    target: f64,
) {
    let Some(theirs) = theirs else {
        return bench.skipped(work, &format!("give --peer {}=FILE", peer.to_lowercase()));
    };
    let round = |_| {
        let (ours, theirs) = (ours(), theirs());
        assert!(ours.distances == theirs.distances, "{work}: {peer} disagrees");
        (ours.seconds, theirs.seconds)
    };
    let (ours, theirs) = (0..bench.rounds.min(MOST_ROUNDS)).map(round).unzip();
    bench.row(work, median(ours), peer, median(theirs), Some(target));
}

fn whole(distance: Option<Distance>) -> Option<u64> {
    distance.map(|distance| distance.to_u64().expect("whole weights"))
}

fn node(graph: &Graph, index: usize) -> Node {
    graph.node_at(index).expect("a node of the graph")
}

fn trips(graph: &Graph, queries: &[[usize; 2]]) -> Run {
    let pairs: Vec<_> =
        queries.iter().map(|ends| ends.map(|end| node(graph, end)).into()).collect();
    let mut distances = Vec::new();
    let seconds = seconds(|| {
        solve_queries(graph, &pairs, &Limits::new().threads(1), |outcome| {
            distances.push(whole(outcome.found().map(|path| path.distance())));
        })
    });
    Run { seconds, distances }
}

/// From the start of each query to the goal of each.
fn table(graph: &Graph, queries: &[[usize; 2]]) -> Run {
    let [rows, columns] = [0, 1].map(|end| queries.iter().map(move |ends| node(graph, ends[end])));
    let mut distances = Vec::new();
    let seconds = seconds(|| {
        let convert = |row: Row<'_>| row.iter().map(whole).collect();
        let matrix = Matrix::new(graph, rows, columns).expect("nodes of the graph");
        matrix.each_row(&Limits::new().threads(1), convert, |row: Vec<_>| {
            distances.extend(row);
            Ok::<(), Limit>(())
        })
    });
    Run { seconds, distances }
}
