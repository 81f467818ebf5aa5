//! What checking other people's work costs.

mod stress;
mod verify;

use crate::harness::Bench;

pub fn run(bench: &Bench) {
    verify::run(bench);
    stress::run(bench);
}
