//! The maze table: one query at a time, each starting from a flag for every cell.

pub mod maps;
pub mod peers;
mod scale;
mod small;

use std::hint::black_box;

use fewest::Limits;
use fewest::maze::{Breaks, Cell, DistanceArray, Maze, Moves, Path, Rules};

use crate::harness::{Bench, geometric_mean};
use maps::Map;

/// The queries timed on each map.
const QUERIES: usize = 24;

type Query = (Cell, Cell);

/// A question put to fewest and to a peer.
struct Contest<Answer> {
    work: &'static str,
    peer: &'static str,
    ours: fn(&Map, Query) -> Answer,
    theirs: fn(&Map, Query) -> Answer,
    agree: fn(&Map, &Answer, &Answer) -> bool,
    /// The least ratio aimed for on each map, and in the geometric mean.
    targets: [Option<f64>; 2],
}

const FOUR_MOVES: Contest<Vec<Cell>> = Contest {
    work: "one query, 4 moves",
    peer: "flat-array queue",
    ours: |map, query| path(map, query, Rules::new()).into_states(),
    theirs: |map, (start, goal)| {
        let flat = map.flat();
        let steps = flat.four_steps();
        flat.into_path(steps, start, goal).expect("a path")
    },
    agree: |map, ours, theirs| ours.len() == theirs.len() && walls_on(map, ours) == 0,
    targets: [Some(1.0), Some(2.0)],
};

const EIGHT_MOVES: Contest<Vec<Cell>> = Contest {
    work: "one query, 8 moves",
    ours: |map, query| path(map, query, Rules::new().with_moves(Moves::Eight)).into_states(),
    theirs: |map, (start, goal)| {
        let flat = map.flat();
        let steps = flat.eight_steps();
        flat.into_path(steps, start, goal).expect("a path")
    },
    targets: [None, Some(1.5)],
    ..FOUR_MOVES
};

const OCTILE: Contest<f64> = Contest {
    work: "one query, octile",
    peer: "pathfinding A*",
    ours: |map, query| path(map, query, Rules::new().with_moves(Moves::Octile)).distance().to_f64(),
    theirs: |map, (start, goal)| map.flat().octile_length(start, goal).expect("a path"),
    agree: |_, ours, theirs| (ours - theirs).abs() < 1e-5,
    targets: [None, None],
};

const FEWEST_BREAKS: Contest<Vec<Cell>> = Contest {
    work: "fewest breaks, none needed",
    peer: "flat-array deque",
    ours: |map, query| path(map, query, Rules::new().with_breaks(Breaks::Fewest)).into_states(),
    theirs: |map, (start, goal)| map.flat().into_fewest_breaks(start, goal),
    agree: |map, ours, theirs| walls_on(map, ours) == walls_on(map, theirs),
    targets: [None, Some(1.0)],
};

const DISTANCES: Contest<DistanceArray> = Contest {
    work: "distances",
    peer: "flat-array queue",
    ours: |map, (start, _)| {
        let maze = Maze::new(map.grid(), [start]).expect("a start on the map");
        maze.distances(&Limits::new()).expect("no limit").into_array()
    },
    theirs: |map, (start, _)| DistanceArray::Whole(map.flat().distances(start)),
    agree: |_, ours, theirs| ours == theirs,
    targets: [Some(1.0), Some(3.0)],
};

pub fn run(bench: &Bench) {
    if let [moves] = &bench.as_peer[..] {
        return scale::solve_largest(moves);
    }
    // glibc hands a freed megabyte back to the system until it has seen a larger block go. Without
    // this, whoever allocates more would be timed on page faults.
    drop(black_box(vec![1u8; 16 << 20]));
    let maps = maps::five(bench);
    FOUR_MOVES.run(bench, &maps);
    EIGHT_MOVES.run(bench, &maps);
    OCTILE.run(bench, &maps);
    DISTANCES.run(bench, &maps);
    FEWEST_BREAKS.run(bench, &maps);
    let cluttered: Vec<Map> = maps.into_iter().map(Map::cluttered).collect();
    Contest { work: "fewest breaks, half the floor walled", ..FEWEST_BREAKS }
        .run(bench, &cluttered);
    small::run(bench);
    scale::run(bench);
}

impl<Answer> Contest<Answer> {
    fn run(&self, bench: &Bench, maps: &[Map]) {
        let (mut our_times, mut their_times) = (Vec::new(), Vec::new());
        for map in maps {
            let queries = map.sample(QUERIES);
            for &query in &queries {
                let (ours, theirs) = ((self.ours)(map, query), (self.theirs)(map, query));
                assert!(
                    (self.agree)(map, &ours, &theirs),
                    "{}, {}: {query:?}",
                    self.work,
                    map.name
                );
            }
            let answer_all = |answer: fn(&Map, Query) -> Answer| {
                queries.iter().for_each(|&query| drop(black_box(answer(map, query))));
            };
            let [ours, theirs] = bench
                .race([&mut || answer_all(self.ours), &mut || answer_all(self.theirs)])
                .map(|seconds| seconds / queries.len() as f64);
            let work = format!("{}: {}", self.work, map.name);
            bench.row(&work, ours, self.peer, theirs, self.targets[0]);
            our_times.push(ours);
            their_times.push(theirs);
        }
        let (ours, theirs) = (geometric_mean(&our_times), geometric_mean(&their_times));
        let work = format!("{}: geometric mean", self.work);
        bench.row(&work, ours, self.peer, theirs, self.targets[1]);
    }
}

fn path(map: &Map, (start, goal): Query, rules: Rules) -> Path {
    let maze = Maze::new(map.grid(), [start]).and_then(|maze| maze.with_goals([goal]));
    let maze = maze.and_then(|maze| maze.with_rules(rules)).expect("ends on the map");
    maze.solve(&Limits::new()).found().expect("a path")
}

fn walls_on(map: &Map, path: &[Cell]) -> usize {
    path.iter().filter(|cell| map.walls[cell.row as usize * map.cols + cell.col as usize]).count()
}
