//! The lock table.

use crate::harness::Bench;

pub fn run(bench: &Bench) {
    bench.skipped("lock", "not built");
}
