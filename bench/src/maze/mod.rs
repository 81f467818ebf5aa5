//! The maze table.

pub mod maps;
pub mod peers;

use crate::harness::Bench;

pub fn run(bench: &Bench) {
    bench.skipped("maze", "not built");
}
