//! The Sudoku check beside scalar bitmask loops, in memory and as a whole process.

mod peers;

use std::hint::black_box;
use std::io::Write;
use std::path::Path;

use fewest::sudoku::{check_lines, check_many};

use crate::harness::{Bench, output, peak_megabytes, run_quietly};
use peers::Line;

const BOARDS: usize = 1_000_000;

/// A board, and the full grid that it was made from.
type Case = (Line, Line);
/// Adds a case to a file in some layout.
type Layout = fn(&Case, usize, &mut Vec<u8>);

const PLAIN: Layout = |(board, _), _, text| text.extend([board, &b"\n"[..]].concat());
const VARIANTS: [(&str, Layout); 3] = [
    ("CRLF", |(board, _), _, text| text.extend([board, &b"\r\n"[..]].concat())),
    ("a comment every ten lines", |case, index, text| {
        if index % 10 == 0 {
            text.extend(format!("# set {}\n", index / 10).bytes());
        }
        PLAIN(case, index, text);
    }),
    ("CSV with solutions", |(board, grid), _, text| {
        text.extend([board, &b","[..], grid, b"\n"].concat());
    }),
];

pub fn run(bench: &Bench) {
    if let [path] = &bench.as_peer[..] {
        return peers::program(Path::new(path)).expect("the file is readable");
    }
    let mut rng = fastrand::Rng::with_seed(36);
    let cases: Vec<Case> = (0..BOARDS).map(|_| random_case(&mut rng)).collect();
    let expected: Vec<bool> =
        cases.iter().map(|(board, _)| peers::early_return(board).expect("a board")).collect();
    let write = |layout: Layout| {
        let mut text = Vec::new();
        cases.iter().enumerate().for_each(|(index, case)| layout(case, index, &mut text));
        text
    };

    let plain = write(PLAIN);
    in_memory(bench, "a million boards", &plain, 1.0, &expected);
    array(bench, &cases, &expected);
    whole_process(bench, "a million boards", &plain, 1.0, &expected);
    for (name, layout) in VARIANTS {
        let text = write(layout);
        let extra_bytes = text.len() as f64 / plain.len() as f64;
        in_memory(bench, name, &text, extra_bytes, &expected);
        whole_process(bench, name, &text, extra_bytes, &expected);
    }
    memory(bench, &plain);
}

/// A shuffled grid with 17 to 45 clues kept. One in four gets a random digit in a random cell.
fn random_case(rng: &mut fastrand::Rng) -> Case {
    let mut digits = *b"123456789";
    rng.shuffle(&mut digits);
    let [rows, columns] = [(); 2].map(|()| {
        let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        rng.shuffle(&mut bands);
        bands.iter_mut().for_each(|band| rng.shuffle(band));
        bands.concat()
    });
    let grid: Line = std::array::from_fn(|cell| {
        let (row, column): (usize, usize) = (rows[cell / 9], columns[cell % 9]);
        digits[(row % 3 * 3 + row / 3 + column) % 9]
    });
    let clues = rng.u8(17..=45);
    let mut board = grid.map(|digit| if rng.u8(..81) < clues { digit } else { b'.' });
    if rng.u8(..4) == 0 {
        board[rng.usize(..81)] = rng.u8(b'1'..=b'9');
    }
    (board, grid)
}

/// The targets against the scalar loops shrink by the share of `extra_bytes` in `text`.
fn in_memory(bench: &Bench, name: &str, text: &[u8], extra_bytes: f64, expected: &[bool]) {
    let ours = || check_lines(black_box(text), 1).expect("a board on each line");
    let early = || peers::check_text(black_box(text), peers::early_return);
    let branch_free = || peers::check_text(black_box(text), peers::branch_free);
    assert!(ours().valid() == expected && early() == expected && branch_free() == expected);
    let [ours, early, branch_free, reading] = bench.race([
        &mut || drop(black_box(ours())),
        &mut || drop(black_box(early())),
        &mut || drop(black_box(branch_free())),
        &mut || _ = black_box(peers::only_read(black_box(text))),
    ]);
    let work = format!("{name}, in memory");
    bench.row(&work, ours, "bitmasks, early return", early, Some(20.0 / extra_bytes));
    bench.row(&work, ours, "bitmasks, no branches", branch_free, Some(2.5 / extra_bytes));
    bench.row(&work, ours, "only reading the bytes", reading, Some(1.0 / 3.5));
}

fn array(bench: &Bench, cases: &[Case], expected: &[bool]) {
    let lines: Vec<Line> = cases.iter().map(|&(board, _)| board).collect();
    let digits: Vec<Line> =
        lines.iter().map(|line| line.map(|cell| cell.saturating_sub(b'0'))).collect();
    let ours = || check_many(black_box(&digits), 1).expect("digits");
    let theirs = || -> Vec<bool> {
        black_box(&lines).iter().map(|line| peers::branch_free(line) == Some(true)).collect()
    };
    assert!(ours() == expected && theirs() == expected);
    let [ours, theirs] =
        bench.race([&mut || drop(black_box(ours())), &mut || drop(black_box(theirs()))]);
    bench.row("a million boards, as an array", ours, "bitmasks, no branches", theirs, None);
}

fn whole_process(bench: &Bench, name: &str, text: &[u8], extra_bytes: f64, expected: &[bool]) {
    let mut file = tempfile::NamedTempFile::new().expect("a temporary file");
    file.write_all(text).expect("room for the boards");
    let mut command = bench.fewest("sudoku check --plain --threads 1");
    command.arg(file.path());
    let mut theirs = bench.peer_program("check", &[&file.path()]);
    let printed: String = expected.iter().map(|valid| format!("{valid}\n")).collect();
    assert!(
        output(&mut command) == printed.as_bytes() && output(&mut theirs) == printed.as_bytes()
    );
    let [ours, theirs] =
        bench.race([&mut || run_quietly(&mut command), &mut || run_quietly(&mut theirs)]);
    let work = format!("{name}, whole process");
    bench.row(
        &work,
        ours,
        "a program with the early-return loop",
        theirs,
        Some(10.0 / extra_bytes),
    );
    if extra_bytes == 1.0 {
        bench.over_counting_lines(&work, &mut command, file.path(), 1.6);
    }
}

fn memory(bench: &Bench, million: &[u8]) {
    let command = bench.fewest("sudoku check --plain");
    let (pipe, mut feed) = std::io::pipe().expect("a pipe");
    let megabytes = std::thread::scope(|scope| {
        scope.spawn(move || (0..10).for_each(|_| feed.write_all(million).expect("all is read")));
        peak_megabytes(&command, pipe.into())
    });
    bench.bounded("ten million boards from a pipe, peak memory", megabytes, 64.0, "MB");
}
