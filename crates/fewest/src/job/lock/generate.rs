//! `lock generate`.

use crate::Error;
use crate::job::generate::Generates;
use crate::job::options::options;
use crate::lock::{GenerateOptions, Generator};

options! {
    /// Makes seeded locks.
    pub struct Generate {
        /// The number of wheels.
        wheels: Option<usize> = "wheels".of("N").default("4"),
        /// Slots on every wheel, or on each, 2 to 36.
        slots: Vec<usize> = "slots".list_of("N[,N...]").default("10"),
        /// Exactly this many deadends.
        deadends: Option<usize> = "deadends".of("N").default("20, or as many as the request needs"),
        /// Exactly this many moves in a shortest path, with a detour if it needs one.
        distance: Option<usize> = "distance".of("D"),
        /// No path at all.
        unsolvable: bool = "unsolvable",
    }
}

impl Generates for Generate {
    type Generator = Generator;

    fn generator(&self, seed: u64) -> Result<Generator, Error> {
        let mut options = GenerateOptions::default();
        options.set_wheels(self.wheels, &self.slots)?;
        options.deadends = self.deadends;
        options.distance = self.distance;
        options.unsolvable = self.unsolvable;
        Generator::new(options, seed)
    }
}
