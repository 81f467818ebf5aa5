//! The search table.

use crate::harness::Bench;

pub fn run(bench: &Bench) {
    bench.skipped("search", "not built");
}
