//! The maze table.

use crate::harness::Bench;

pub fn run(bench: &Bench) {
    bench.skipped("maze", "not built");
}
