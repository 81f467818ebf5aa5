//! The judge table.

use crate::harness::Bench;

pub fn run(bench: &Bench) {
    bench.skipped("judge", "not built");
}
