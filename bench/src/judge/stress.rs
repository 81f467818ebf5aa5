//! `stress` from start to verdict, on a textbook Python solution and on the same with a slip.

use std::fs;

use crate::harness::{Bench, median, output, seconds};

const BOUND_SECONDS: f64 = 10.0;
/// A run takes seconds and its bound is loose, so a few rounds are enough.
const MOST_ROUNDS: usize = 3;

/// A puzzle, the test suite's programs for it, and a subtle slip in the first of them.
struct Work {
    puzzle: &'static str,
    programs: &'static str,
    slip: &'static str,
    edit: (&'static str, &'static str),
}

const WORKS: [Work; 3] = [
    Work {
        puzzle: "lock",
        programs: include_str!("../../../crates/fewest-cli/tests/programs/lock.txt"),
        slip: "a depth cap of 20",
        edit: ("if near not in seen:", "if near not in seen and moves < 20:"),
    },
    Work {
        puzzle: "maze",
        programs: include_str!("../../../crates/fewest-cli/tests/programs/maze.txt"),
        slip: "a direction missing",
        edit: ("(-1, -1)", "(1, 1)"),
    },
    Work {
        puzzle: "sudoku",
        programs: include_str!("../../../crates/fewest-cli/tests/programs/sudoku.txt"),
        slip: "the last cell skipped",
        edit: ("digit == \".\"", "digit == \".\" or r == c == 8"),
    },
];

pub fn run(bench: &Bench) {
    for Work { puzzle, programs, slip, edit: (old, new) } in WORKS {
        let first = programs.split("\n=== ").nth(1).and_then(|program| program.split_once('\n'));
        let (_, right) = first.expect("a heading and a program");
        let passing = time(bench, puzzle, right, "passed");
        bench.bounded(&format!("{puzzle} stress, right Python"), passing, BOUND_SECONDS, "s");
        let refuting = time(bench, puzzle, &right.replace(old, new), "failed");
        bench.bounded(&format!("{puzzle} stress, {slip}"), refuting, BOUND_SECONDS, "s");
    }
}

/// The median seconds to reach `verdict` on `source` with the default settings.
fn time(bench: &Bench, puzzle: &str, source: &str, verdict: &str) -> f64 {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let file = folder.path().join("solution.py");
    fs::write(&file, source).expect("the program is written");
    let round = |_| {
        let mut command = bench.fewest(&format!("{puzzle} stress --plain"));
        seconds(|| assert_eq!(output(command.arg(&file)).trim_ascii(), verdict.as_bytes()))
    };
    median((0..bench.rounds.min(MOST_ROUNDS)).map(round).collect())
}
