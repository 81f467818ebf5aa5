//! Batches of small generated mazes, each solved from a flag for every cell.

use std::hint::black_box;

use fewest::Limits;
use fewest::generate::Generate;
use fewest::maze::{GenerateOptions, Generator, Style};

use super::maps::Map;
use super::{FOUR_MOVES, Query};
use crate::harness::{Bench, geometric_mean};

const SIDE: usize = 31;
/// Too many for the CPU to learn their branches.
const MAZES: u64 = 5000;

pub(super) fn run(bench: &Bench) {
    let (mut our_times, mut their_times) = (Vec::new(), Vec::new());
    for &style in Style::ALL {
        let maps = generate(style);
        for map in &maps {
            let [ours, theirs] =
                [FOUR_MOVES.ours, FOUR_MOVES.theirs].map(|it| it(map, map.queries[0]));
            assert!((FOUR_MOVES.agree)(map, &ours, &theirs));
        }
        let answer_all = |answer: fn(&Map, Query) -> _| {
            maps.iter().for_each(|map| drop(black_box(answer(map, map.queries[0]))));
        };
        let [ours, theirs] = bench
            .race([&mut || answer_all(FOUR_MOVES.ours), &mut || answer_all(FOUR_MOVES.theirs)])
            .map(|seconds| seconds / MAZES as f64);
        bench.row(
            &format!("a batch of 31×31 mazes: {}", style.name()),
            ours,
            FOUR_MOVES.peer,
            theirs,
            None,
        );
        our_times.push(ours);
        their_times.push(theirs);
    }
    let (ours, theirs) = (geometric_mean(&our_times), geometric_mean(&their_times));
    bench.row("a batch of 31×31 mazes: geometric mean", ours, FOUR_MOVES.peer, theirs, Some(5.0));
}

fn generate(style: Style) -> Vec<Map> {
    let mut options = GenerateOptions::default();
    (options.rows, options.cols, options.style) = (SIDE, SIDE, style);
    let items =
        Generator::new(options, 31).expect("a possible request").items(0..MAZES, &Limits::new());
    let items = items.into_iter().map(|item| item.expect("no item meets a limit"));
    let maps = items.map(|item| {
        let (maze, grid) = (item.maze(), item.maze().grid());
        let walls = grid.cells().map(|cell| !grid.is_open(cell)).collect();
        let queries = vec![(maze.starts()[0], maze.goals()[0])];
        Map { name: style.name(), rows: SIDE, cols: SIDE, walls, queries }
    });
    maps.collect()
}
