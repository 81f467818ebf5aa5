//! fewest's answers to a scenario, checked move by move and against the published lengths.

use std::collections::HashMap;
use std::f64::consts::SQRT_2;
use std::fs;

use fewest::Limits;
use fewest::maze::{Cell, Grid, Moves, solve_queries};

use super::Query;
use crate::harness::Bench;
use crate::maze::maps::Map;

/// Scenarios give six digits.
const PUBLISHED_ERROR: f64 = 1e-5;
/// Peers round the cost of a diagonal, mkpath to single precision.
const ROUNDING_ERROR: f64 = 1e-7;

pub struct Answers(HashMap<Query, f64>);

impl Answers {
    pub fn checked(bench: &Bench, map: &Map, moves: Moves) -> Self {
        let (grid, mut lengths) = (map.grid(), Vec::new());
        solve_queries(&grid, moves, &map.queries, &Limits::new(), |outcome| {
            let path = outcome.found().expect("a path");
            let (cells, length) = (path.states(), path.distance().to_f64());
            assert_eq!((cells[0], cells[path.moves()]), map.queries[lengths.len()]);
            let walked = cells.windows(2).map(|pair| cost(&grid, moves, pair[0], pair[1])).sum();
            assert!(is_close(length, walked, ROUNDING_ERROR), "{length} is {walked} when walked");
            lengths.push(length);
        })
        .expect("queries on the map");
        let scenario = bench.data(&format!("maze/{}.map.scen", map.name));
        if let Some(scenario) = scenario.filter(|_| moves == Moves::Octile) {
            let text = fs::read_to_string(scenario).expect("the scenario");
            let published: Vec<f64> = text
                .lines()
                .filter_map(|line| line.split_whitespace().nth(8)?.parse().ok())
                .collect();
            assert_all_close(&lengths, &published, PUBLISHED_ERROR, "the scenario");
        }
        Self(map.queries.iter().copied().zip(lengths).collect())
    }

    pub fn assert_match(&self, queries: &[Query], theirs: &[f64], peer: &str) {
        let ours: Vec<f64> = queries.iter().map(|query| self.0[query]).collect();
        assert_all_close(&ours, theirs, ROUNDING_ERROR, peer);
    }
}

/// The cost of one move, which must be legal.
fn cost(grid: &Grid, moves: Moves, from: Cell, to: Cell) -> f64 {
    let crossed = [to, Cell::new(from.row, to.col), Cell::new(to.row, from.col)];
    assert!(crossed.into_iter().all(|cell| grid.is_open(cell)), "a wall from {from} to {to}");
    match (from.row.abs_diff(to.row), from.col.abs_diff(to.col)) {
        (0, 1) | (1, 0) => 1.0,
        (1, 1) if moves == Moves::Octile => SQRT_2,
        _ => panic!("no move leads from {from} to {to}"),
    }
}

fn assert_all_close(ours: &[f64], theirs: &[f64], error: f64, source: &str) {
    assert_eq!(ours.len(), theirs.len(), "the number of lengths from {source}");
    for (&ours, &theirs) in ours.iter().zip(theirs) {
        assert!(is_close(ours, theirs, error), "fewest says {ours} and {source} {theirs}");
    }
}

fn is_close(ours: f64, theirs: f64, error: f64) -> bool {
    (ours - theirs).abs() <= error * ours
}
