//! What preparation costs on 1024×1024 cells of every kind, and how cost grows with the map.

use std::hint::black_box;
use std::process::Stdio;

use fastrand::Rng;
use fewest::Limits;
use fewest::maze::{Cell, Grid, Moves, Prepared};

use crate::harness::{Bench, peak_megabytes, seconds};
use crate::maze::maps::{KINDS, Map};

const SIDE: usize = 1024;
const MOST_SECONDS: f64 = 2.0;
const MOST_MEGABYTES: f64 = 100.0;
/// The maps with the largest networks are noise, at a percentage of walls that varies with the moves.
const HARD_MAPS: [(&str, &[&str]); 3] = [
    ("4", &["10"]),
    ("8", &["10", "25", "40"]),
    ("octile", &["0", "10", "20", "rooms", "corridors"]),
];

/// The sides of two maps, the second with ten times the cells.
const SIDES: [usize; 2] = [256, 810];
const QUERIES: usize = 500;
/// Ten times the work, and as much again for leaving the caches.
const MOST_GROWTH: f64 = 20.0;

pub fn run(bench: &Bench) {
    for (moves, maps) in HARD_MAPS {
        let (mut slowest, mut largest) = (0.0_f64, 0.0_f64);
        for map in maps {
            let program = bench.peer_program("prepared", &[&moves, map]);
            let time = seconds(|| largest = largest.max(peak_megabytes(&program, Stdio::null())));
            slowest = slowest.max(time);
        }
        let work = format!("--moves {moves}: preparing 1024×1024 cells, the worst map");
        bench.bounded(&work, slowest, MOST_SECONDS, "s");
        bench.bounded(&work, largest, MOST_MEGABYTES, "MB");
    }
    for kind in &KINDS {
        let [small, large] = SIDES.map(|side| Map::generate(kind, side, QUERIES));
        let answer = |map: &Map| super::answer_all(map, Moves::Octile, &map.queries);
        let [small, large] = bench.race([&mut || answer(&small), &mut || answer(&large)]);
        let work =
            format!("time at ten times the cells: {}, {QUERIES} octile queries", kind.stand_in);
        bench.bounded(&work, large / small, MOST_GROWTH, "×");
    }
}

/// The whole of a process that is measured: it makes a map, prepares it and asks a few queries.
pub fn prepare_one(arguments: &[String]) {
    let [moves, map] = arguments else { panic!("the moves, then a kind of map or a percentage") };
    let mut rng = Rng::with_seed(0);
    let walls = match KINDS.iter().find(|kind| kind.stand_in == map) {
        Some(kind) => (kind.walls)(SIDE, &mut rng),
        None => {
            let percent = map.parse().expect("a percentage");
            (0..SIDE * SIDE).map(|_| rng.u8(..100) < percent).collect()
        }
    };
    let grid = Grid::from_bools(SIDE, SIDE, &walls).expect("a map within the limits");
    drop(walls);
    let (moves, limits) = (moves.parse().expect("a kind of move"), Limits::new());
    let map = Prepared::new(&grid, moves, &limits).expect("a simple grid and no limits");
    let mut cell = || Cell::new(rng.u32(..grid.rows()), rng.u32(..grid.cols()));
    for _ in 0..20 {
        black_box(map.solve(cell(), cell(), &limits).expect("cells on the map").found());
    }
}
