//! Sudoku solving, with uniqueness proved, beside the `sudoku` crate and tdoku.

mod boards;
mod peers;
mod process;

use std::hint::black_box;

use fewest::Limits;
use fewest::sudoku::{Board, Shape, Solution, solve_many};

use crate::harness::{Bench, median, seconds};
use boards::{Digits, Set};
use peers::Tdoku;

/// A set is repeated up to about this much work, so that starting threads does not count.
const SECONDS_FOR_THREADS: f64 = 0.1;
const REPEATS_FOR_THE_COMMAND: usize = 4;
const SPARSE_BOARDS: usize = 100_000;
/// So many of the boards that look slowest are timed again, since one timing may be an interrupt.
const SUSPECTS: usize = 50;

pub fn run(bench: &Bench) {
    if let [file, tdoku @ ..] = &bench.as_peer[..] {
        return process::peer(file, tdoku.first()).expect("the peer reads its file");
    }
    let sets = boards::sets(bench);
    let tdoku = bench.peer("tdoku").map(Tdoku::load);
    if tdoku.is_none() {
        bench.skipped("against tdoku", "add `--peer tdoku=FILE`, a shared library");
    }
    sets.iter().for_each(|set| against_peers(bench, set, tdoku.as_ref()));
    sets.iter().for_each(|set| process::against_peers(bench, set));
    sets.iter().for_each(|set| two_threads(bench, set));
    command_on_two_threads(bench, &sets);
    slowest_board(bench, &sets);
    large_boards(bench);
}

fn solve_all(boards: &[Digits], threads: usize) -> Vec<Solution<Digits>> {
    solve_many(boards, &Limits::new().threads(threads)).expect("cells of 0 to 9")
}

fn solve(board: &Board) -> Solution {
    board.solve(&Limits::new())
}

fn against_peers(bench: &Bench, set: &Set, tdoku: Option<&Tdoku>) {
    let boards: Vec<Board> = set.boards.iter().map(boards::classic).collect();
    let for_crate: Vec<_> = set.boards.iter().map(peers::for_crate).collect();
    let for_tdoku: Vec<_> = set.boards.iter().map(peers::for_tdoku).collect();
    for (index, answer) in solve_all(&set.boards, 1).into_iter().enumerate() {
        let mut theirs = [[0; 81]; 2];
        let count = for_crate[index].solutions_up_to_buffer(&mut theirs, 2);
        assert!(tdoku.is_none_or(|tdoku| tdoku.count_to_two(&for_tdoku[index]) == count));
        assert_eq!(answer.name(), ["unsolvable", "unique", "multiple"][count]);
        assert!(count != 1 || answer.filled() == Some(&theirs[0]));
        let answer = answer.map(|filled| boards::classic(&filled));
        assert_completes(&boards[index], &answer);
        assert_eq!(solve(&boards[index]), answer);
    }

    let times = bench.race([
        &mut || drop(black_box(solve_all(&set.boards, 1))),
        &mut || boards.iter().for_each(|board| drop(black_box(solve(board)))),
        &mut || {
            let mut solutions = [[0; 81]; 2];
            for board in &for_crate {
                black_box(board.solutions_up_to_buffer(black_box(&mut solutions), 2));
            }
        },
        &mut || {
            for line in &for_tdoku {
                black_box(tdoku.map(|tdoku| tdoku.count_to_two(line)));
            }
        },
    ]);
    let [batch, alone, of_crate, of_tdoku] = times.map(|time| time / boards.len() as f64);
    let work = format!("{}, per board", set.name);
    bench.row(&work, batch, "`sudoku` crate", of_crate, Some(set.target));
    if tdoku.is_some() {
        bench.row(&work, batch, "tdoku", of_tdoku, Some(1.0));
    }
    let tdoku_leads = tdoku.is_some() && of_tdoku < of_crate;
    let (peer, theirs) =
        if tdoku_leads { ("tdoku", of_tdoku) } else { ("`sudoku` crate", of_crate) };
    bench.row(&format!("{}, one board a call", set.name), alone, peer, theirs, None);
}

fn two_threads(bench: &Bench, set: &Set) {
    let once = seconds(|| solve_all(&set.boards, 1));
    let boards = set.boards.repeat((SECONDS_FOR_THREADS / once).ceil() as usize);
    assert!(solve_all(&boards, 2) == solve_all(&boards, 1));
    let on = |threads| {
        // The answers outlive the clock, since freeing them is no work that threads could share.
        let mut answers = Vec::new();
        seconds(|| answers = solve_all(&boards, threads)) / boards.len() as f64
    };
    let (twos, ones) = (0..bench.rounds).map(|_| (on(2), on(1))).unzip();
    let (two, one) = (median(twos), median(ones));
    bench.row(&format!("{}, two threads", set.name), two, "one thread", one, Some(1.6));
}

/// The whole command, on a file of all the sets, several times over.
fn command_on_two_threads(bench: &Bench, sets: &[Set]) {
    let lines = sets.iter().flat_map(|set| &set.boards).map(boards::classic);
    let text: String = lines.map(|board| format!("{board}\n")).collect();
    let file = tempfile::NamedTempFile::new().expect("a scratch file");
    std::fs::write(&file, text.repeat(REPEATS_FOR_THE_COMMAND)).expect("room for the boards");
    bench.two_threads("`sudoku solve` on all the sets", 1.6, |threads| {
        let mut command = bench.fewest(&format!("sudoku solve --plain --threads {threads}"));
        command.arg(file.path());
        command
    });
}

fn slowest_board(bench: &Bench, sets: &[Set]) {
    let sparse = boards::sparse(SPARSE_BOARDS);
    let all = sets.iter().flat_map(|set| &set.boards).chain(&sparse).map(boards::classic);
    let mut timed: Vec<_> = all.map(|board| (seconds(|| solve(&board)), board)).collect();
    timed.sort_by(|one, other| other.0.total_cmp(&one.0));
    let suspects = timed.iter().take(SUSPECTS).map(|(_, board)| (time_of(bench, board), board));
    let (ours, board) = suspects.max_by(|one, other| one.0.total_cmp(&other.0)).expect("boards");
    let work = format!("the slowest of {} boards, `{board}`, {}", timed.len(), solve(board).name());
    bench.within(&work, ours, 1.0);
}

fn large_boards(bench: &Bench) {
    for (size, bound) in [(16, 0.1), (25, 60.0)] {
        let shape = Shape::of_size(size).expect("a square");
        let times = boards::large(shape).into_iter().map(|board| time_once(&board));
        let work = format!("{size}×{size}, the slowest of {} to 60% filled", boards::LEAST_FILLED);
        bench.within(&work, times.fold(0.0, f64::max), bound);
        let name = format!("inst{size}x{size}_45_0.txt");
        if let Some(file) = bench.data(&format!("sudoku/{name}")) {
            bench.within(&name, time_of(bench, &boards::instance(&file)), bound);
        }
    }
}

fn time_of(bench: &Bench, board: &Board) -> f64 {
    median((0..bench.rounds).map(|_| time_once(board)).collect())
}

fn time_once(board: &Board) -> f64 {
    let mut answer = Solution::Unsolvable;
    let time = seconds(|| answer = solve(board));
    assert_completes(board, &answer);
    assert!(board.shape() == Shape::CLASSIC || answer.filled().is_some());
    time
}

/// Panics unless each solution is full, valid and true to the clues, and two are different.
fn assert_completes(board: &Board, answer: &Solution) {
    assert!(answer.name() != "multiple" || !answer.differences().is_empty());
    let _ = answer.clone().map(|filled| assert!(board.is_solved_by(&filled)));
}
