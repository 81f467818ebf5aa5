//! The check table.

use crate::harness::Bench;

pub fn run(bench: &Bench) {
    bench.skipped("check", "not built");
}
