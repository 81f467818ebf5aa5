//! The prepared table: all the queries of a scenario on one map, preparation included.

mod answers;
mod mkpath;
mod scale;

use std::hint::black_box;

use fewest::Limits;
use fewest::maze::{Cell, Maze, Moves, Rules, solve_queries};

use crate::harness::{Bench, geometric_mean, median, seconds};
use crate::maze::maps::{self, Map};
use answers::Answers;

type Query = (Cell, Cell);

/// A peer answers at most this many queries, evenly spread, and its time is scaled up to them all.
/// Only the largest scenario has more.
const MOST_QUERIES: usize = 3000;
/// The same for A*, which would take minutes.
const MOST_FOR_A_STAR: usize = 100;
/// A peer runs no further round once it has taken this many seconds on a map.
const PATIENCE: f64 = 1.0;

/// What a peer did with some queries.
struct Run {
    preparing: f64,
    searching: f64,
    lengths: Vec<f64>,
}

impl Run {
    /// Runs a peer that needs no preparation.
    fn of(queries: &[Query], length: impl Fn(Cell, Cell) -> Option<f64>) -> Self {
        let mut lengths = Vec::new();
        let length = |&(start, goal): &Query| length(start, goal).expect("a path");
        let searching = seconds(|| lengths.extend(queries.iter().map(length)));
        Self { preparing: 0.0, searching, lengths }
    }
}

struct Contest<'a> {
    moves: Moves,
    peer: &'static str,
    theirs: &'a dyn Fn(&Map, &[Query]) -> Run,
    most_queries: usize,
    target_on_each_map: Option<f64>,
    target_in_the_mean: f64,
}

pub fn run(bench: &Bench) {
    if !bench.as_peer.is_empty() {
        return scale::prepare_one(&bench.as_peer);
    }
    let maps = maps::five(bench);
    beside_peers(bench, &maps);
    for moves in [Moves::Four, Moves::Octile] {
        for count in [16, 100, 400] {
            few_queries(bench, &maps, moves, count);
        }
    }
    scale::run(bench);
}

fn beside_peers(bench: &Bench, maps: &[Map]) {
    let queue = Contest {
        moves: Moves::Four,
        peer: "flat-array queue",
        theirs: &|map, queries| {
            let flat = map.flat();
            Run::of(queries, |start, goal| {
                Some(black_box(flat.path(start, goal)?).len() as f64 - 1.0)
            })
        },
        most_queries: MOST_QUERIES,
        target_on_each_map: Some(2.0),
        target_in_the_mean: 10.0,
    };
    queue.hold(bench, maps);
    match bench.peer("mkpath") {
        Some(driver) => Contest {
            moves: Moves::Octile,
            peer: "mkpath JPS+",
            theirs: &|map, queries| mkpath::run(driver, map, queries),
            most_queries: MOST_QUERIES,
            target_on_each_map: Some(1.0),
            target_in_the_mean: 2.0,
        }
        .hold(bench, maps),
        None => bench.skipped("octile, beside mkpath JPS+", "no --peer mkpath=FILE"),
    }
    let a_star = Contest {
        moves: Moves::Octile,
        peer: "pathfinding A*",
        theirs: &|map, queries| {
            let flat = map.flat();
            Run::of(queries, |start, goal| flat.octile_length(start, goal))
        },
        most_queries: MOST_FOR_A_STAR,
        target_on_each_map: None,
        target_in_the_mean: 20.0,
    };
    a_star.hold(bench, maps);
}

impl Contest<'_> {
    fn hold(&self, bench: &Bench, maps: &[Map]) {
        let (moves, mut ours, mut theirs) = (self.moves, Vec::new(), Vec::new());
        for map in maps {
            let [our_time, their_time] = self.times_on(bench, map);
            let work = format!("--moves {moves}: {}, {} queries", map.name, map.queries.len());
            bench.row(&work, our_time, self.peer, their_time, self.target_on_each_map);
            ours.push(our_time);
            theirs.push(their_time);
        }
        let (ours, theirs) = (geometric_mean(&ours), geometric_mean(&theirs));
        let work = format!("--moves {moves}: geometric mean");
        bench.row(&work, ours, self.peer, theirs, Some(self.target_in_the_mean));
    }

    fn times_on(&self, bench: &Bench, map: &Map) -> [f64; 2] {
        let answers = Answers::checked(bench, map, self.moves);
        let sample = map.sample(self.most_queries);
        let share = sample.len() as f64 / map.queries.len() as f64;
        let (mut ours, mut theirs, mut waited) = (Vec::new(), Vec::new(), 0.0);
        for _ in 0..bench.rounds {
            ours.push(seconds(|| answer_all(map, self.moves, &map.queries)));
            if waited < PATIENCE {
                let run = (self.theirs)(map, &sample);
                answers.assert_match(&sample, &run.lengths, self.peer);
                theirs.push(run.preparing + run.searching / share);
                waited += run.preparing + run.searching;
            }
        }
        [median(ours), median(theirs)]
    }
}

/// From a flag for every cell to every cell of every path, on one thread.
fn answer_all(map: &Map, moves: Moves, queries: &[Query]) {
    let limits = Limits::new().threads(1);
    solve_queries(&map.grid(), moves, queries, &limits, |outcome| drop(black_box(outcome)))
        .expect("queries on the map");
}

/// Whether a small batch is prepared for no more than it repays.
fn few_queries(bench: &Bench, maps: &[Map], moves: Moves, count: usize) {
    let race = |map: &Map| {
        let (queries, limits) = (map.sample(count), Limits::new().threads(1));
        let mut one_by_one = || {
            let grid = map.grid();
            for &(start, goal) in &queries {
                let maze = Maze::new(grid.clone(), [start])
                    .and_then(|maze| maze.with_goals([goal]))
                    .and_then(|maze| maze.with_rules(Rules::new().with_moves(moves)));
                black_box(maze.expect("a query on the map").solve(&limits).found());
            }
        };
        bench.race([&mut || answer_all(map, moves, &queries), &mut one_by_one])
    };
    let (ours, theirs): (Vec<f64>, Vec<f64>) =
        maps.iter().map(race).map(<(f64, f64)>::from).unzip();
    let work = format!("--moves {moves}: about {count} queries, geometric mean");
    bench.row(&work, geometric_mean(&ours), "fewest, unprepared", geometric_mean(&theirs), None);
}
