//! `fewest lock distances`.

use std::io::{self, Write};

use fewest::job::lock::{Distances, Measured};
use fewest::lock::Lock;

use crate::sheet::{CaseWriter, Show, Words};
use crate::status::counted;

/// The length of the bar for the widest layer.
const BAR: u128 = 40;

impl Show<Distances> for Words {
    fn tell(&self, answer: &Measured<'_>, reply: &mut CaseWriter<'_, '_>) -> io::Result<()> {
        reply.headline(headline(answer.lock, &answer.layers))?;
        if reply.is_alone() { draw(&answer.layers, reply) } else { Ok(()) }
    }
}

fn headline(lock: &Lock, layers: &[u64]) -> String {
    let start = lock.wheels().code(lock.start());
    let Some(farthest) = layers.len().checked_sub(1) else {
        return format!("the start, {start}, is a deadend, so no state is reached");
    };
    let reached: u128 = layers.iter().copied().map(u128::from).sum();
    let states = lock.wheels().states();
    format!(
        "{reached} of {states} states are reached from {start}, the farthest in {}",
        counted(farthest, "move")
    )
}

fn draw(layers: &[u64], out: &mut impl Write) -> io::Result<()> {
    let Some(&widest) = layers.iter().max() else { return Ok(()) };
    let width = widest.to_string().len().max("states".len());
    writeln!(out, "distance  {:>width$}", "states")?;
    for (distance, &states) in layers.iter().enumerate() {
        let bar = "█".repeat((u128::from(states) * BAR).div_ceil(widest.into()) as usize);
        writeln!(out, "{distance:8}  {states:width$}  {bar}")?;
    }
    Ok(())
}
