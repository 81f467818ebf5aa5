//! The generate table.

use crate::harness::Bench;

pub fn run(bench: &Bench) {
    bench.skipped("generate", "not built");
}
