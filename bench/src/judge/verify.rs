//! `verify` beside `solve`: whole processes, one thread, grading the full answers that `solve` gave.

use std::fmt::Write;
use std::fs;

use fastrand::Rng;

use crate::harness::{Bench, output};

/// `verify` may take twice as long as `solve`.
const TARGET: f64 = 0.5;

pub fn run(bench: &Bench) {
    let mut random = Rng::with_seed(8);
    let generated = |arguments| output(&mut bench.fewest(arguments));
    let edges = (0..500_000).fold(String::new(), |mut text, _| {
        writeln!(text, "{} {}", random.u32(..50_000), random.u32(..50_000)).unwrap();
        text
    });
    let locks = generated("lock generate --seed 8 -n 10000 --deadends 250");
    let mazes = generated("maze generate --seed 8 -n 5000 --size 31x31");
    let boards = generated("sudoku generate --seed 8 -n 20000");
    race(bench, "10,000 locks", "lock", &locks, "", "--json");
    race(bench, "5,000 mazes of 31×31", "maze", &mazes, "", "--json");
    race(
        bench,
        "a graph of 500,000 edges",
        "graph",
        edges.as_bytes(),
        " --from 1 --to 2",
        "--json",
    );
    race(bench, "20,000 minimal boards", "sudoku", &boards, "", "--plain");
}

fn race(bench: &Bench, work: &str, puzzle: &str, input: &[u8], options: &str, style: &str) {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let (puzzles, answers) = (folder.path().join("puzzles"), folder.path().join("answers"));
    fs::write(&puzzles, input).expect("room for the puzzles");
    let mut solve = bench.fewest(&format!("{puzzle} solve {style} --threads 1{options}"));
    let mut verify = bench.fewest(&format!("{puzzle} verify --plain --threads 1{options}"));
    let solved = output(solve.arg(&puzzles));
    fs::write(&answers, &solved).expect("room for the answers");

    let cases = solved.iter().filter(|&&byte| byte == b'\n').count();
    let verdicts = output(verify.arg(&puzzles).arg("--answers").arg(&answers));
    assert!(verdicts == b"correct\n".repeat(cases), "{work}: an answer of `solve` was not correct");
    let [ours, theirs] =
        bench.race([&mut || drop(output(&mut verify)), &mut || drop(output(&mut solve))]);
    bench.row(&format!("verify {work}"), ours, "`fewest solve`", theirs, Some(TARGET));
}
