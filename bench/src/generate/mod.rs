//! The generate table: Sudoku beside the `sudoku` crate, mazes beside plain searches, and scale.

use std::hint::black_box;
use std::process::Stdio;

use fewest::generate::Generate;
use fewest::{Limits, maze, sudoku};

use crate::harness::{Bench, peak_megabytes};
use crate::maze::peers::FlatGrid;

const SEED: u64 = 8;
const BOARDS: u64 = 2000;
/// Boards whose every clue is checked to be needed.
const CHECKED_FOR_MINIMAL: usize = 100;
const MAZES: u64 = 1000;
const MAZE_SIDE: usize = 30;
const MAZE_DISTANCE: usize = 110;
/// A maze may cost as much as this many searches of it.
const SEARCHES: usize = 50;

pub fn run(bench: &Bench) {
    boards(bench);
    mazes(bench);
    for request in
        ["sudoku generate -n 10000", "maze generate -n 10000 --size 30x30 --distance 110"]
    {
        bench.two_threads(&format!("`{request}`"), 1.6, |threads| {
            bench.fewest(&format!("{request} --seed {SEED} --threads {threads}"))
        });
    }
    memory(bench);
}

fn make<Generator: Generate>(generator: &Generator, count: u64) -> Vec<Generator::Item> {
    let items = generator.items(0..count, &Limits::new().threads(1));
    items.into_iter().collect::<Result<_, _>>().expect("no item meets a limit")
}

fn boards(bench: &Bench) {
    let generator = sudoku::Generator::new(Default::default(), SEED).expect("a possible request");
    let is_unique = |cells: &[u8]| {
        ::sudoku::Sudoku::from_bytes_slice(cells).expect("a 9×9 board").is_uniquely_solvable()
    };
    for (index, item) in make(&generator, BOARDS).iter().enumerate() {
        let cells = item.board().cells();
        let is_needed =
            |cell: usize| !is_unique(&[&cells[..cell], &[0], &cells[cell + 1..]].concat());
        let is_minimal = || (0..cells.len()).filter(|&cell| cells[cell] != 0).all(is_needed);
        assert!(is_unique(cells) && (index >= CHECKED_FOR_MINIMAL || is_minimal()), "{item}");
    }
    // The crate's `generate` is symmetric, which is less work and not minimal.
    let peer = || ::sudoku::Sudoku::generate_with_symmetry(::sudoku::Symmetry::None);
    let [ours, theirs] = bench
        .race([&mut || drop(black_box(make(&generator, BOARDS))), &mut || {
            drop(black_box((0..BOARDS).map(|_| peer()).collect::<Vec<_>>()))
        }])
        .map(|seconds| seconds / BOARDS as f64);
    bench.row("a minimal 9×9 board, graded", ours, "`sudoku` crate", theirs, Some(2.0));
}

fn mazes(bench: &Bench) {
    for &style in maze::Style::ALL {
        let mut options = maze::GenerateOptions::default();
        (options.rows, options.cols) = (MAZE_SIDE, MAZE_SIDE);
        (options.style, options.distance) = (style, Some(MAZE_DISTANCE));
        let generator = maze::Generator::new(options, SEED).expect("a possible request");
        let flatten = |item: &maze::Item| {
            let (maze, grid) = (item.maze(), item.maze().grid());
            let walls: Vec<bool> = grid.cells().map(|cell| !grid.is_open(cell)).collect();
            (FlatGrid::new(MAZE_SIDE, MAZE_SIDE, &walls), maze.starts()[0], maze.goals()[0])
        };
        let flat: Vec<_> = make(&generator, MAZES).iter().map(flatten).collect();
        let mut search_each = || {
            for (grid, start, goal) in &flat {
                assert_eq!(
                    grid.path(*start, *goal).map(|path| path.len() - 1),
                    Some(MAZE_DISTANCE)
                );
            }
        };
        let [ours, search] = bench
            .race([&mut || drop(black_box(make(&generator, MAZES))), &mut search_each])
            .map(|seconds| seconds / MAZES as f64);
        let work = format!("a {} 30×30 maze at distance {MAZE_DISTANCE}", style.name());
        let peer = format!("{SEARCHES} flat-array searches");
        bench.row(&work, ours, &peer, search * SEARCHES as f64, Some(1.0));
    }
}

fn memory(bench: &Bench) {
    let peak = |count| {
        let request = format!("maze generate --seed {SEED} --json --threads 2 -n {count}");
        peak_megabytes(&bench.fewest(&request), Stdio::null())
    };
    bench.bounded(
        "peak memory for 200,000 mazes, over that for 10,000",
        peak(200_000) / peak(10_000),
        1.5,
        "×",
    );
}
