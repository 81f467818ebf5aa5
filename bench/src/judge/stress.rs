//! `stress` from start to verdict, on textbook Python solutions, on the same with a slip, and on a
//! right solution in each other language, compiling included.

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

/// The other problems, each with the test suite's programs for it.
const OTHERS: [(&str, &str); 8] = [
    ("994", include_str!("../../../crates/fewest-cli/tests/programs/oranges.txt")),
    ("542", include_str!("../../../crates/fewest-cli/tests/programs/nearest_zero.txt")),
    ("1293", include_str!("../../../crates/fewest-cli/tests/programs/obstacles.txt")),
    ("1926", include_str!("../../../crates/fewest-cli/tests/programs/nearest_exit.txt")),
    ("127", include_str!("../../../crates/fewest-cli/tests/programs/word_ladder.txt")),
    ("773", include_str!("../../../crates/fewest-cli/tests/programs/sliding_puzzle.txt")),
    ("1971", include_str!("../../../crates/fewest-cli/tests/programs/path_exists.txt")),
    ("37", include_str!("../../../crates/fewest-cli/tests/programs/sudoku_solver.txt")),
];
const LANGUAGES: &str = include_str!("../../../crates/fewest-cli/tests/programs/languages.txt");

pub fn run(bench: &Bench) {
    for Work { puzzle, programs, slip, edit: (old, new) } in WORKS {
        let (_, right) = listed(programs).next().expect("a program");
        let passing = time(bench, "solution.py", right, "passed");
        bench.bounded(&format!("{puzzle} stress, right Python"), passing, BOUND_SECONDS, "s");
        let refuting = time(bench, "solution.py", &right.replace(old, new), "failed");
        bench.bounded(&format!("{puzzle} stress, {slip}"), refuting, BOUND_SECONDS, "s");
    }
    for (number, programs) in OTHERS {
        let (_, right) = listed(programs).next().expect("a program");
        let passing = time(bench, "solution.py", right, "passed");
        bench.bounded(&format!("stress {number}, right Python"), passing, BOUND_SECONDS, "s");
    }
    for (file, right) in listed(LANGUAGES).filter(|(file, _)| file.starts_with("right")) {
        let passing = time(bench, file, right, "passed");
        bench.bounded(&format!("stress 37, {file}"), passing, BOUND_SECONDS, "s");
    }
}

/// Each program's name and source.
fn listed(programs: &str) -> impl Iterator<Item = (&str, &str)> {
    programs.split("\n=== ").skip(1).filter_map(|program| {
        let (heading, source) = program.split_once('\n')?;
        Some((heading.split(" | ").next()?, source))
    })
}

/// The median seconds to reach `verdict` on `source`, saved as `name`, with the default settings.
fn time(bench: &Bench, name: &str, source: &str, verdict: &str) -> f64 {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let file = folder.path().join(name);
    fs::write(&file, source).expect("the program is written");
    let round = |_| {
        let mut command = bench.fewest("stress --plain");
        seconds(|| assert_eq!(output(command.arg(&file)).trim_ascii(), verdict.as_bytes()))
    };
    median((0..bench.rounds.min(MOST_ROUNDS)).map(round).collect())
}
