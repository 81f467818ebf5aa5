//! The graph table.

use crate::harness::Bench;

pub fn run(bench: &Bench) {
    bench.skipped("graph", "not built");
}
