//! The prepared table.

use crate::harness::Bench;

pub fn run(bench: &Bench) {
    bench.skipped("prepared", "not built");
}
