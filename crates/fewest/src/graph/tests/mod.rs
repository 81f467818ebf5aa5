//! The fast searches against the textbook ones, on random graphs.

mod many;

use fastrand::Rng;

use super::*;
use crate::search::{Weighted, plain};
use crate::{Count, Limit, Limits, Outcome, Reason};

const BOTH_DIRECTIONS: [Direction; 2] = [Direction::Directed, Direction::Undirected];

/// Edges with loops and repeats. With `hubs`, low-numbered nodes get most of them.
fn random_edges(rng: &mut Rng, nodes: usize, edges: usize, hubs: bool) -> Vec<(usize, usize)> {
    let mut node =
        || if hubs { (rng.f64().powi(3) * nodes as f64) as usize } else { rng.usize(..nodes) };
    (0..edges).map(|_| (node(), node())).collect()
}

fn random_query<'graph>(rng: &mut Rng, graph: &'graph Graph) -> Query<'graph> {
    let mut some = || -> Vec<Node> {
        (0..rng.usize(1..=3)).map(|_| Node(rng.u32(..graph.node_count() as u32))).collect()
    };
    Query::new(graph, some(), some()).unwrap()
}

fn is_goal<'query>(query: &'query Query<'_>) -> impl Fn(&Node) -> bool + 'query {
    |node| query.goals.contains(&node.0)
}

/// The lightest edge between two nodes, in hundredths.
fn hundredths(graph: &Graph, from: Node, to: Node) -> u64 {
    let joining = graph.edges_from(from).filter(|&(next, _)| next == to);
    joining.map(|(_, weight)| in_hundredths(weight)).min().expect("an edge")
}

fn in_hundredths(distance: Distance) -> u64 {
    (distance.to_f64() * 100.0).round() as u64
}

struct Hundredths<'graph>(&'graph Graph);

impl Weighted for Hundredths<'_> {
    type State = Node;
    type Cost = u64;

    fn moves(&self, &node: &Node, mut visit: impl FnMut(Node, u64)) {
        self.0.edges_from(node).for_each(|(next, weight)| visit(next, in_hundredths(weight)));
    }
}

/// Checks `distances` and `solve` against the distance, in hundredths, that each node should have.
fn check(query: &Query<'_>, expected: impl Fn(Node) -> Option<u64>) {
    let (graph, limits) = (query.graph(), Limits::new());
    let distances = query.distances(&limits).unwrap();
    for node in graph.nodes() {
        assert_eq!(distances.distance(node).map(in_hundredths), expected(node));
        match distances.previous(node) {
            Some(before) if graph.is_weighted() => assert_eq!(
                expected(before).map(|so_far| so_far + hundredths(graph, before, node)),
                expected(node)
            ),
            Some(before) => {
                assert!(graph.incoming(1).neighbours(node.0).contains(&before.0));
                assert_eq!(expected(before).map(|so_far| so_far + 100), expected(node));
            }
            None => assert!(expected(node).is_none() || query.starts.contains(&node.0)),
        }
    }
    let Some(shortest) = query.goals().filter_map(&expected).min() else {
        return assert_eq!(query.solve(&limits), Outcome::NoPath(Reason::Unreachable));
    };
    let path = query.solve(&limits).found().unwrap();
    let nodes = path.states();
    let length: u64 = nodes.windows(2).map(|pair| hundredths(graph, pair[0], pair[1])).sum();
    assert_eq!((in_hundredths(path.distance()), length), (shortest, shortest));
    assert!(query.starts.contains(&nodes[0].0) && is_goal(query)(&nodes[nodes.len() - 1]));
}

fn check_moves(query: &Query<'_>) {
    let (graph, limits) = (query.graph(), Limits::new());
    let tree = plain::breadth_first(graph, query.starts(), |_| false, &limits, |_| ()).unwrap();
    check(query, |node| tree.distance(&node).map(|moves| 100 * moves as u64));
    let count = plain::count_paths(graph, query.starts(), is_goal(query), &limits);
    assert_eq!(query.count(&limits), Ok(count.unwrap()));
}

#[test]
fn small_graphs_agree_with_the_plain_queue_even_on_previous() {
    let mut rng = Rng::with_seed(1);
    for round in 0..600 {
        let (nodes, edges) = (rng.usize(1..70), rng.usize(..150));
        let edges = random_edges(&mut rng, nodes, edges, false);
        let graph =
            Graph::from_numbered_edges(BOTH_DIRECTIONS[round % 2], nodes, edges, None).unwrap();
        for _ in 0..3 {
            let (query, limits) = (random_query(&mut rng, &graph), Limits::new());
            check_moves(&query);
            let tree = plain::breadth_first(&graph, query.starts(), |_| false, &limits, |_| ());
            let (tree, distances) = (tree.unwrap(), query.distances(&limits).unwrap());
            assert!(graph.nodes().all(|at| distances.previous(at) == tree.previous(&at).copied()));
        }
    }
}

#[test]
fn wide_layers_agree_with_the_plain_queue_at_any_thread_count() {
    let mut rng = Rng::with_seed(2);
    for direction in BOTH_DIRECTIONS {
        let edges = random_edges(&mut rng, 70_001, 300_000, true);
        let graph = Graph::from_numbered_edges(direction, 70_001, edges, None).unwrap();
        let query = Query::new(&graph, [Node(500)], [Node(70_000)]).unwrap();
        check_moves(&query);
        let on = |threads| query.distances(&Limits::new().threads(threads));
        assert!(on(1) == on(2) && on(1) == on(7));
    }
}

#[test]
fn a_wide_top_down_layer_is_the_same_at_any_thread_count() {
    let mut rng = Rng::with_seed(3);
    let edges = random_edges(&mut rng, 100_000, 1_000_000, false);
    let graph = Graph::from_numbered_edges(Direction::Undirected, 100_000, edges, None).unwrap();
    // These starts have 290,000 edges: enough for threads, and too few to turn bottom-up.
    let query = Query::new(&graph, graph.nodes().take(14_500), []).unwrap();
    let on = |threads| query.distances(&Limits::new().threads(threads));
    assert!(on(1) == on(3));
}

#[test]
fn neighbours_keep_the_order_of_their_edges_at_any_thread_count() {
    let edges = random_edges(&mut Rng::with_seed(4), 500, 200_000, true);
    let pairs: Vec<_> = edges.iter().map(|&(from, to)| [from as u32, to as u32]).collect();
    let (mut both_ways, mut backward) = (vec![Vec::new(); 500], vec![Vec::new(); 500]);
    for &[from, to] in &pairs {
        both_ways[from as usize].push(to);
        both_ways[to as usize].extend((from != to).then_some(from));
        backward[to as usize].push(from);
    }
    backward.iter_mut().for_each(|sources| sources.sort_unstable());
    for threads in [1, 3] {
        let build = |direction| adjacency::Adjacency::new(500, &pairs, direction, threads);
        let undirected = build(Direction::Undirected);
        let reversed = build(Direction::Directed).reversed(threads);
        assert!((0..500).all(|node| undirected.neighbours(node) == both_ways[node as usize]));
        assert!((0..500).all(|node| reversed.neighbours(node) == backward[node as usize]));
    }
}

/// The number of paths of exactly `length` hundredths, by trying them all.
fn paths_of_length(query: &Query<'_>, node: Node, length: u64) -> u64 {
    let mut neighbours: Vec<Node> = query.graph.neighbours(node).collect();
    neighbours.sort();
    neighbours.dedup();
    let onward = neighbours.into_iter().filter_map(|next| {
        let left = length.checked_sub(hundredths(query.graph, node, next))?;
        Some(paths_of_length(query, next, left))
    });
    onward.sum::<u64>() + u64::from(length == 0 && is_goal(query)(&node))
}

#[test]
fn weights_agree_with_the_plain_heap_and_deque() {
    let mut rng = Rng::with_seed(5);
    let choices: [&[f64]; 4] =
        [&[0.0, 1.0], &[0.0, 2.0, 7.0], &[0.1, 0.2, 0.3], &[1.0, 1.25, 2.25]];
    for round in 0..1200 {
        let (nodes, edges, limits) = (rng.usize(1..16), rng.usize(1..30), Limits::new());
        let weights: Vec<f64> =
            (0..edges).map(|_| *rng.choice(choices[round % 4]).unwrap()).collect();
        let (edges, direction) =
            (random_edges(&mut rng, nodes, edges, false), BOTH_DIRECTIONS[rng.usize(..2)]);
        let graph = Graph::from_numbered_edges(direction, nodes, edges, Some(&weights)).unwrap();
        let query = random_query(&mut rng, &graph);
        let tree =
            plain::best_first(&Hundredths(&graph), query.starts(), |_| false, &limits).unwrap();
        check(&query, |node| tree.distance(&node));
        let distances = query.distances(&limits).unwrap();
        assert!(graph.nodes().all(|at| distances.previous(at) == tree.previous(&at).copied()));
        if graph.is_zero_one() {
            let tree = plain::zero_one(&graph, query.starts(), |_| false, &limits, |_| ()).unwrap();
            check(&query, |node| tree.distance(&node).map(|paid| 100 * paid as u64));
        }
        if weights.contains(&0.0) {
            assert!(query.count(&limits).unwrap_err().message().contains("zero"));
            continue;
        }
        let shortest = query.goals().filter_map(|goal| tree.distance(&goal)).min();
        let from = |start| shortest.map_or(0, |length| paths_of_length(&query, start, length));
        assert_eq!(query.count(&limits), Ok(query.starts().map(from).sum::<u64>().into()));
    }
}

fn weighted(edges: &[(&str, &str, f64)]) -> Graph {
    let mut builder = Builder::new(Direction::Directed);
    for &(from, to, weight) in edges {
        builder.weighted_edge(from, to, weight).unwrap();
    }
    builder.build().unwrap()
}

fn distance_and_count(graph: &Graph) -> (String, Result<Count, crate::Error>) {
    let (query, limits) = (Query::named(graph, ["a"], ["z"]).unwrap(), Limits::new());
    (query.solve(&limits).found().unwrap().distance().to_string(), query.count(&limits))
}

#[test]
fn decimal_weights_tie_exactly() {
    let graph = weighted(&[("a", "b", 0.1), ("b", "z", 0.2), ("a", "z", 0.3)]);
    assert_eq!(distance_and_count(&graph), ("0.3".to_owned(), Ok(2.into())));
    let (root, far) = (std::f64::consts::SQRT_2, 1e6);
    let graph = weighted(&[("a", "b", root), ("b", "z", far), ("a", "c", far), ("c", "z", root)]);
    assert_eq!(distance_and_count(&graph), ("1000001.4142135623730951".to_owned(), Ok(2.into())));
}

#[test]
fn weights_too_far_apart_to_add_exactly_are_refused() {
    let built =
        Graph::from_numbered_edges(Direction::Directed, 2, [(0, 1); 2], Some(&[1e-30, 1e30]));
    assert!(built.unwrap_err().message().contains("too many digits"));
}

#[test]
fn counting_holds_big_numbers_only_on_the_way_to_a_goal_and_within_the_limit() {
    let (hub, leaves) = (3 * 6400, 1000);
    let count = |leading_on: usize| {
        let diamond = |at| [(at, at + 1), (at, at + 2), (at + 1, at + 3), (at + 2, at + 3)];
        let (goal, leaf) = (hub + leaves + 1, |leaf| hub + 1 + leaf);
        let edges = (0..hub).step_by(3).flat_map(diamond);
        let edges = edges.chain((0..leaves).map(|at| (hub, leaf(at))));
        let edges = edges.chain((0..leading_on).map(|at| (leaf(at), goal)));
        let graph = Graph::from_numbered_edges(Direction::Directed, goal + 1, edges, None).unwrap();
        let query = Query::new(&graph, graph.node_at(0), graph.node_at(goal)).unwrap();
        query.count(&Limits::new().max_states(30_000))
    };
    assert_eq!(count(3), Ok(Count(num_bigint::BigUint::from(3u8) << 6400)));
    assert_eq!(count(leaves), Err(Limit::States.into()));
}

#[test]
fn counts_outgrow_64_bits() {
    let diamond = |at| [(at, at + 1), (at, at + 2), (at + 1, at + 3), (at + 2, at + 3)];
    let edges = (0..300).step_by(3).flat_map(diamond);
    let graph = Graph::from_numbered_edges(Direction::Undirected, 301, edges, None).unwrap();
    let count = Query::named(&graph, ["0"], ["300"]).unwrap().count(&Limits::new());
    assert_eq!(count.unwrap().to_string(), (1u128 << 100).to_string());
}

#[test]
fn giving_up_is_not_no_path_and_spoils_no_later_query() {
    let line = || (0..99).map(|node| (node, node + 1));
    for weights in [None, Some(&[1.0; 99][..]), Some(&[2.5; 99][..])] {
        let graph =
            Graph::from_numbered_edges(Direction::Undirected, 100, line(), weights).unwrap();
        let query = Query::named(&graph, ["0"], ["99"]).unwrap();
        let (tight, enough) = (Limits::new().max_states(99), Limits::new().max_states(100));
        assert_eq!(query.solve(&tight), Outcome::GaveUp(Limit::States));
        assert_eq!(query.distances(&tight), Err(Limit::States));
        assert_eq!(query.count(&tight), Err(Limit::States.into()));
        assert_eq!(query.solve(&enough).found().unwrap().moves(), 99);
    }
}

#[test]
fn nodes_are_in_numeric_order_only_where_every_name_is_a_number() {
    let names = |edges: &[(&str, &str)]| {
        let graph = Graph::from_edges(Direction::Directed, edges.iter().copied()).unwrap();
        assert!(graph.nodes().all(|node| graph.node(&graph.name(node)) == Ok(node)));
        graph.nodes().map(|node| graph.name(node)).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(names(&[("10", "9"), ("7", "10")]), "7 9 10");
    assert_eq!(names(&[("2000000000", "5")]), "5 2000000000");
    assert_eq!(names(&[("10", "x"), ("7", "10"), ("a", "x")]), "10 x 7 a");
    let huge = ("9000000000000000001", "9000000000000000000");
    assert_eq!(names(&[huge, ("007", "-2")]), format!("-2 007 {} {}", huge.1, huge.0));
}

#[test]
fn ids_keep_their_edges_however_sparse_they_are() {
    let mut rng = Rng::with_seed(11);
    for span in [3, 100, 5_000, 1_000_000_000] {
        let mut id = || rng.u32(700..700 + span);
        let (lone, mut edges) = (id(), (0..300).map(|_| (id(), id())).collect::<Vec<_>>());
        let mut builder = Builder::new(Direction::Directed);
        builder.node(&lone.to_string()).unwrap();
        for (from, to) in &edges {
            builder.edge(&from.to_string(), &to.to_string()).unwrap();
        }
        let graph = builder.build().unwrap();
        let id = |node| graph.name(node).parse::<u32>().unwrap();
        let read =
            graph.nodes().flat_map(|from| graph.neighbours(from).map(move |to| (id(from), id(to))));
        edges.sort_by_key(|&(from, _)| from);
        assert_eq!(read.collect::<Vec<_>>(), edges);
        assert!(graph.node(&lone.to_string()).is_ok());
    }
}

#[test]
fn an_unknown_node_gets_the_nearest_name() {
    let help = |edge, name| {
        let graph = Graph::from_edges(Direction::Directed, [edge]).unwrap();
        graph.node(name).unwrap_err().help().unwrap().to_owned()
    };
    assert_eq!(help(("Омск", "Kazan"), "омск"), "did you mean `Омск`?");
    assert_eq!(help(("Омск", "Kazan"), "Kazna"), "did you mean `Kazan`?");
    assert_eq!(help(("2.0", "1.0"), "1"), "did you mean `1.0`?");
    assert_eq!(help(("(0, 0)", "(0, 1)"), "0,1"), "did you mean `(0, 1)`?");
    assert_eq!(help(("a", "b"), "Kazan"), "its nodes are `a`, `b`");
    assert_eq!(help(("1", "2"), "0"), "did you mean `1`? Its nodes run from 1 to 2");
    assert_eq!(help(("10", "20"), "18"), "did you mean `20`? Its nodes run from 10 to 20");
}

#[test]
fn an_edge_without_a_weight_weighs_one() {
    let mut builder = Builder::new(Direction::Directed);
    builder.edge("a", "b").unwrap().node("q").unwrap();
    builder.weighted_edge("b", "c", 0.5).unwrap().edge("c", "z").unwrap();
    assert_eq!(distance_and_count(&builder.build().unwrap()).0, "2.5");
}

#[test]
fn broken_sparse_rows_are_refused() {
    let build = |offsets: &[i32], targets: &[i32], weights| {
        Graph::from_csr(Direction::Directed, offsets, targets, weights).unwrap_err().to_string()
    };
    assert!(build(&[], &[], None).contains("offsets"));
    assert!(build(&[0, 2, 1], &[0], None).contains("offsets"));
    assert!(build(&[0, 1], &[-1], None).contains("negative"));
    assert!(build(&[0, 1], &[1], None).contains("does not fit"));
    assert!(build(&[0, 1], &[0], Some(&[])).contains("0 weights"));
    assert!(build(&[0, 1], &[0], Some(&[f64::NAN])).contains("not finite"));
}
