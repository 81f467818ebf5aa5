//! Prepared queries, matrices and bounded searches against one textbook search for each start.

use std::collections::BTreeSet;
use std::time::Duration;

use fastrand::Rng;

use super::{BOTH_DIRECTIONS, Hundredths, hundredths, in_hundredths, random_edges};
use crate::graph::hierarchy::{Table, Trip};
use crate::graph::prepared::contract;
use crate::graph::weighted::Arcs;
use crate::graph::*;
use crate::search::plain;
use crate::{Cancel, Limit, Limits, Outcome};

/// The edges of a square of streets.
fn streets(side: usize) -> Vec<(usize, usize)> {
    let across = (0..side * side).filter(|node| node % side > 0).map(|node| (node - 1, node));
    across.chain((side..side * side).map(|node| (node - side, node))).collect()
}

/// Streets and tangles, with loops, repeated edges and weights of each width, zero among them.
fn graphs(count: u64) -> impl Iterator<Item = (Graph, Rng)> {
    let choices: [&[f64]; 5] =
        [&[], &[0.0, 1.0], &[0.0, 0.0, 2.0, 7.0], &[0.1, 0.2, 0.35], &[0.0, 3.0, 4e9, 5e9]];
    (0..count).map(move |seed| {
        let mut rng = Rng::with_seed(seed);
        let side = rng.usize(1..8);
        let (nodes, hubs) = (side * side, rng.bool());
        let mut edges = if rng.bool() { streets(side) } else { Vec::new() };
        let more = rng.usize(..3 * nodes);
        edges.extend(random_edges(&mut rng, nodes, more, hubs));
        let choices = choices[seed as usize % choices.len()];
        let weights: Option<Vec<f64>> =
            edges.iter().map(|_| rng.choice(choices).copied()).collect();
        let direction = BOTH_DIRECTIONS[rng.usize(..2)];
        (Graph::from_numbered_edges(direction, nodes, edges, weights.as_deref()).unwrap(), rng)
    })
}

/// The distance in hundredths from each node to each other.
fn all_pairs(graph: &Graph) -> Vec<Vec<Option<u64>>> {
    let row = |start| {
        let tree =
            plain::best_first(&Hundredths(graph), [start], |_| false, &Limits::new()).unwrap();
        graph.nodes().map(|node| tree.distance(&node)).collect()
    };
    graph.nodes().map(row).collect()
}

fn some_nodes(rng: &mut Rng, graph: &Graph, count: usize) -> Vec<Node> {
    (0..count).map(|_| Node(rng.u32(..graph.node_count() as u32))).collect()
}

/// The length of `nodes`, which must lead from `start` to `goal` and meet no node twice.
fn walked(graph: &Graph, nodes: &[Node], (start, goal): (Node, Node)) -> u64 {
    assert_eq!((nodes[0], nodes[nodes.len() - 1]), (start, goal));
    assert_eq!(nodes.iter().collect::<BTreeSet<_>>().len(), nodes.len());
    nodes.windows(2).map(|pair| hundredths(graph, pair[0], pair[1])).sum()
}

#[test]
fn prepared_paths_are_shortest_and_meet_no_node_twice() {
    for (graph, mut rng) in graphs(150) {
        let (expected, limits) = (all_pairs(&graph), Limits::new().threads(2));
        let count = [5, 20, 300][rng.usize(..3)];
        let starts = some_nodes(&mut rng, &graph, count);
        let queries: Vec<_> = starts.into_iter().zip(some_nodes(&mut rng, &graph, count)).collect();
        let (prepared, mut outcomes) = (Prepared::new(&graph, &limits).unwrap(), Vec::new());
        solve_queries(&graph, &queries, &limits, |outcome| outcomes.push(outcome)).unwrap();
        assert_eq!(outcomes.len(), count);
        for (&(start, goal), outcome) in queries.iter().zip(outcomes) {
            for path in [outcome, prepared.solve(start, goal, &limits).unwrap()].map(Outcome::found)
            {
                let lengths = path.map(|path| {
                    [in_hundredths(path.distance()), walked(&graph, path.states(), (start, goal))]
                });
                assert_eq!(lengths, expected[start.index()][goal.index()].map(|it| [it; 2]));
            }
        }
    }
}

#[test]
fn a_contraction_that_stops_anywhere_keeps_every_distance() {
    for (graph, mut rng) in graphs(150) {
        let edges = graph.nodes().flat_map(|node| graph.edges_from(node));
        let weights: Vec<u128> = edges.map(|(_, weight)| in_hundredths(weight).into()).collect();
        let limits = Limits::new().max_states(rng.u64(..graph.node_count() as u64));
        let arcs = Arcs { adjacency: &graph.outgoing, weights: &weights };
        let (hierarchy, ended) = contract(arcs, u64::MAX, &mut limits.meter());
        assert_eq!(ended, Err(Limit::States));
        let (expected, meter) = (all_pairs(&graph), &mut Limits::new().meter());
        let mut trip = Trip::new(&hierarchy);
        for [start, goal] in some_nodes(&mut rng, &graph, 100).as_chunks().0 {
            let path = trip.path(&hierarchy, [start.0, goal.0], meter).unwrap();
            let lengths =
                path.map(|(nodes, sum)| [sum as u64, walked(&graph, &nodes, (*start, *goal))]);
            assert_eq!(lengths, expected[start.index()][goal.index()].map(|it| [it; 2]));
        }
        let all: Vec<u32> = graph.nodes().map(|node| node.0).collect();
        let rows = Table::new(hierarchy, &all, false).rows(&all, meter).unwrap();
        assert!(rows.into_iter().map(|sum| u64::try_from(sum).ok()).eq(expected.concat()));
    }
}

fn rows_of(matrix: &Matrix<'_>, limits: &Limits) -> Result<Vec<Vec<Option<u64>>>, Limit> {
    let mut rows = Vec::new();
    let convert = |row: Row<'_>| row.iter().map(|cell| cell.map(in_hundredths)).collect();
    matrix.each_row(limits, convert, |row| {
        rows.push(row);
        Ok::<_, Limit>(())
    })?;
    Ok(rows)
}

#[test]
fn a_matrix_of_any_shape_has_the_textbook_distances() {
    for (graph, mut rng) in graphs(100) {
        let expected = all_pairs(&graph);
        for (height, width) in [(3, 9), (20, 30), (150, 40), (100, 5), (70, 0), (0, 4)] {
            let [rows, columns] = [height, width].map(|count| some_nodes(&mut rng, &graph, count));
            let across =
                |row: &Node| columns.iter().map(|to| expected[row.index()][to.index()]).collect();
            let wanted: Vec<Vec<_>> = rows.iter().map(across).collect();
            let matrix = Matrix::new(&graph, rows, columns).unwrap();
            assert_eq!(rows_of(&matrix, &Limits::new().threads(rng.usize(1..4))), Ok(wanted));
        }
    }
}

#[test]
fn a_bounded_search_reaches_exactly_the_nodes_within_the_bound() {
    for (graph, mut rng) in graphs(150) {
        let (expected, most) = (&all_pairs(&graph)[0], rng.u64(..4000) / rng.u64(1..10));
        let query = Query::new(&graph, [Node(0)], []).unwrap();
        let near = query.distances_within(Distance::new(most.into(), -3), &Limits::new()).unwrap();
        for (node, expected) in graph.nodes().zip(expected) {
            let expected = expected.filter(|&hundredths| 10 * hundredths <= most);
            assert_eq!(near.distance(node).map(in_hundredths), expected);
            assert_eq!(near.previous(node).is_some(), expected.is_some() && node.0 > 0);
        }
    }
}

#[test]
fn preparation_obeys_its_limits() {
    let edges = streets(12);
    let weights = vec![2.0; edges.len()];
    let graph =
        Graph::from_numbered_edges(Direction::Undirected, 144, edges, Some(&weights)).unwrap();
    let cancel = Cancel::new();
    cancel.raise();
    for (limits, limit) in [
        (Limits::new().cancel_on(&cancel), Limit::Cancelled),
        (Limits::new().timeout(Duration::ZERO), Limit::Time),
        (Limits::new().max_states(3), Limit::States),
    ] {
        assert_eq!(Prepared::new(&graph, &limits).unwrap_err(), limit);
        let matrix = Matrix::new(&graph, graph.nodes(), graph.nodes()).unwrap();
        assert_eq!(rows_of(&matrix, &limits), Err(limit));
        let gives_up = |outcome| assert_eq!(outcome, Outcome::GaveUp(limit));
        solve_queries(&graph, &[(Node(0), Node(143)); 50], &limits, gives_up).unwrap();
    }
}

#[test]
fn a_graph_that_contracts_badly_is_left_in_the_core() {
    let star = (1..3000).map(|leaf| (0, leaf)).collect();
    for edges in [star, random_edges(&mut Rng::with_seed(1), 3000, 24_000, false)] {
        let graph = Graph::from_numbered_edges(Direction::Undirected, 3000, edges, None).unwrap();
        let weights = &vec![1u32; graph.outgoing.targets().len()];
        let arcs = Arcs { adjacency: &graph.outgoing, weights };
        assert!(contract(arcs, u64::MAX, &mut Limits::new().meter()).0.core_size() > 2500);
    }
}
