//! `fewest lock distances`.

use std::io::{self, Write};

use fewest::lock::Lock;

use super::input::{Locks, Target};
use crate::console::{Console, Stop};
use crate::options::{Shared, Style};
use crate::reply::Reply;
use crate::status::{Ending, Status, counted};

/// The length of the bar for the widest layer.
const BAR: u128 = 40;

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  fewest lock distances --start 0000
  fewest lock distances --start 000 --slots 6 --deadends 001,010 --json")]
pub(crate) struct Distances {
    #[command(flatten)]
    locks: Locks,
    #[command(flatten)]
    shared: Shared,
}

impl Distances {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        self.locks.answer(console, &self.shared, Target::Optional, answer).map(drop)
    }
}

fn answer(lock: &Lock, reply: &mut Reply<'_, '_>) -> Result<Ending, Stop> {
    let layers = lock.distances(reply.limits())?;
    match reply.style() {
        Style::Plain => {
            for (distance, states) in layers.iter().enumerate() {
                writeln!(reply, "{distance} {states}")?;
            }
            if !reply.is_alone() {
                writeln!(reply)?;
            }
        }
        Style::Json => reply.json().list("states", layers.iter().map(u64::to_string)).end()?,
        Style::Person => {
            reply.headline(headline(lock, &layers))?;
            if reply.is_alone() {
                draw(&layers, reply)?;
            }
        }
    }
    Ok(Ending(Status::Yes, "measured"))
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
