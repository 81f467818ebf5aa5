//! The Rust side of `bench/python`, which times batches from Python against these.

use std::hint::black_box;

use fewest::Limits;
use fewest::maze::{Cell, Grid, Maze};

use crate::harness::Bench;

/// The side of the mazes in a batch.
const SIDE: usize = 31;

/// Prints the median seconds that a batch takes. `--as-peer` gives its kind and its file.
pub fn run(bench: &Bench) {
    let [kind, file] = &bench.as_peer[..] else {
        return bench.skipped("the Python package", "run `python bench/python/main.py`");
    };
    let cells = std::fs::read(file).expect("a file with a byte for each cell");
    let work = if kind == "mazes" { solve_mazes } else { check_boards };
    let [seconds] = bench.race([&mut || assert!(black_box(work(&cells)) > 0)]);
    println!("{seconds}");
}

fn check_boards(digits: &[u8]) -> usize {
    fewest::sudoku::check_many(digits.as_chunks().0, 1).expect("digits 0 to 9").len()
}

/// The moves that all the mazes take, each from one inner corner to the other.
fn solve_mazes(walls: &[u8]) -> usize {
    let (limits, last) = (Limits::new().threads(1), SIDE as u32 - 2);
    let moves = |walls| {
        let maze = Maze::new(Grid::from_bytes(SIDE, SIDE, walls).ok()?, [Cell::new(1, 1)]).ok()?;
        Some(maze.with_goals([Cell::new(last, last)]).ok()?.solve(&limits).found()?.moves())
    };
    walls.chunks(SIDE * SIDE).map(|walls| moves(walls).expect("a maze with a path")).sum()
}
