//! How one query grows with the map: time at ten times the cells, and memory at a hundred million.

use std::hint::black_box;
use std::process::Stdio;

use fastrand::Rng;
use fewest::Limits;
use fewest::maze::{Breaks, Cell, Grid, Maze, Moves, Rules};

use crate::harness::{Bench, peak_megabytes};

/// The sides of two maps, the second with ten times the cells.
const SIDES: [u32; 2] = [600, 1897];
const LARGEST_SIDE: u32 = 10_000;
/// Ten times the work, and as much again for leaving the caches.
const MOST_GROWTH: f64 = 20.0;
const MOST_MEGABYTES: f64 = 400.0;

pub fn run(bench: &Bench) {
    let solve: fn(&Maze) = |maze| assert!(maze.solve(&Limits::new()).found().is_some());
    let distances: fn(&Maze) = |maze| assert!(black_box(maze.distances(&Limits::new())).is_ok());
    let rules = Rules::new();
    let questions = [
        ("4 moves", rules, solve),
        ("8 moves", rules.with_moves(Moves::Eight), solve),
        ("octile", rules.with_moves(Moves::Octile), solve),
        ("2 breaks", rules.with_breaks(Breaks::AtMost(2)), solve),
        ("a million breaks", rules.with_breaks(Breaks::AtMost(1_000_000)), solve),
        ("distances", rules, distances),
        ("octile distances", rules.with_moves(Moves::Octile), distances),
    ];
    for (name, rules, ask) in questions {
        let [small, large] = SIDES.map(|side| detour(side, rules));
        let [small, large] = bench.race([&mut || ask(&small), &mut || ask(&large)]);
        bench.bounded(
            &format!("time at ten times the cells: {name}"),
            large / small,
            MOST_GROWTH,
            "×",
        );
    }
    for moves in ["4", "8", "octile"] {
        let peak = peak_megabytes(&bench.peer_program("maze", &[&moves]), Stdio::null());
        let work = format!("one query on 10,000×10,000 cells: --moves {moves}");
        bench.bounded(&work, peak, MOST_MEGABYTES, "MB");
    }
}

/// The whole of the process whose memory is measured.
pub fn solve_largest(moves: &str) {
    let rules = Rules::new().with_moves(moves.parse().expect("a kind of move"));
    let path = detour(LARGEST_SIDE, rules).solve(&Limits::new()).found().expect("a path");
    assert!(path.moves() > LARGEST_SIDE as usize);
}

/// Scattered walls, and a thick one between the two top corners that is open only at the bottom,
/// so that any search must cover most of the map.
fn detour(side: u32, rules: Rules) -> Maze {
    let mut rng = Rng::with_seed(side.into());
    let is_wall = |Cell { row, col }| {
        let divides = col.abs_diff(side / 2) < 4 && row < side - 8;
        divides || (row > 0 && rng.u8(..10) == 0)
    };
    let maze = Grid::from_fn(side as usize, side as usize, is_wall)
        .and_then(|grid| Maze::new(grid, [Cell::new(0, 0)]))
        .and_then(|maze| maze.with_goals([Cell::new(0, side - 1)]));
    maze.and_then(|maze| maze.with_rules(rules)).expect("a maze within the limits")
}
