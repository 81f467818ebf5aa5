//! The solve table.

use crate::harness::Bench;

pub fn run(bench: &Bench) {
    bench.skipped("solve", "not built");
}
