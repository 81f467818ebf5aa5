//! `maze generate`.

use crate::Error;
use crate::canonical::Split;
use crate::error::quote;
use crate::job::generate::{Generates, Span};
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
        /// The moves in a shortest path, or a range such as 20-29.
        distance: Option<Span> = "distance".of("D").default("from corner to corner"),
        /// Put the ends anywhere, not in corners.
        random_ends: bool = "random-ends",
        /// Exactly one shortest path.
        unique_path: bool = "unique-path",
        /// No path at all.
        unsolvable: bool = "unsolvable",
        /// Only puzzles of this part of a data set. The parts share none, whatever the seeds.
        split: Option<Split> = "split".of("SPLIT").among(Split::ALL, Split::name),
    }
}

impl Generates for Generate {
    type Generator = Generator;
    const UNKNOWN: &'static str = "unknown\n";

    #[cfg(feature = "replay")]
    fn exercise(item: &crate::maze::Item) -> crate::replay::Exercise {
        item.into()
    }

    fn generator(&self, seed: u64) -> Result<Generator, Error> {
        let mut options = GenerateOptions::default();
        if let Some(size) = &self.size {
            (options.rows, options.cols) = rows_and_cols(size)?;
        }
        options.style = self.style.unwrap_or_default();
        options.walls = self.walls;
        (options.distance, options.max_distance) = self.distance.map(Span::ends).unzip();
        options.random_ends = self.random_ends;
        options.unique_path = self.unique_path;
        options.unsolvable = self.unsolvable;
        options.split = self.split;
        Generator::new(options, seed)
    }
}

/// Reads `21x31`, or `21` for a square.
fn rows_and_cols(size: &str) -> Result<(usize, usize), Error> {
    let (rows, cols) = size.split_once(['x', 'X', '×', 'х', 'Х', '*', ',']).unwrap_or((size, size));
    rows.trim().parse().ok().zip(cols.trim().parse().ok()).ok_or_else(|| {
        Error::new(format!("{} is not a size", quote(size)))
            .with_help("write the rows and the columns, such as 21x31")
    })
}
