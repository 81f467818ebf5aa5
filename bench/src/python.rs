//! The Rust side of `bench/python`, which times `check_many` from Python against this.

use crate::harness::Bench;

/// Prints the median seconds that `check_many` takes on the boards in the file `--as-peer` names.
pub fn run(bench: &Bench) {
    let [file] = &bench.as_peer[..] else {
        return bench.skipped("the Python package", "run `python bench/python/main.py`");
    };
    let digits = std::fs::read(file).expect("a file of boards");
    let check = || fewest::sudoku::check_many(digits.as_chunks().0, 1).expect("digits 0 to 9");
    let [seconds] = bench.race([&mut || assert!(!std::hint::black_box(check()).is_empty())]);
    println!("{seconds}");
}
