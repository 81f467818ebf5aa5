//! `maze generate`.

use crate::Error;
use crate::job::generate::Generates;
use crate::job::options::options;
use crate::maze::{GenerateOptions, Generator, Style};

options! {
    /// Makes seeded mazes.
    pub struct Generate {
        /// The rows and columns of the grid, walls included.
        size: Option<String> = "size".of("RxC").default("21x21"),
        /// Corridors without loops, corridors with loops, or loose walls.
        style: Option<Style> = "style".of("STYLE").among(Style::ALL, Style::name).default("perfect"),
        /// The chance that a cell of a scattered maze is a wall.
        walls: Option<u8> = "walls".of("PERCENT").default("30"),
        /// Exactly this many moves in a shortest path.
        distance: Option<usize> = "distance".of("D").default("from corner to corner"),
        /// Exactly one shortest path.
        unique_path: bool = "unique-path",
        /// No path at all.
        unsolvable: bool = "unsolvable",
    }
}

impl Generates for Generate {
    type Generator = Generator;
    const UNKNOWN: &'static str = "unknown\n";

    fn generator(&self, seed: u64) -> Result<Generator, Error> {
        let mut options = GenerateOptions::default();
        if let Some(size) = &self.size {
            options.set_size(size)?;
        }
        options.style = self.style.unwrap_or_default();
        options.walls = self.walls;
        options.distance = self.distance;
        options.unique_path = self.unique_path;
        options.unsolvable = self.unsolvable;
        Generator::new(options, seed)
    }
}
