//! `sudoku generate`.

use crate::Error;
use crate::job::generate::Generates;
use crate::job::options::options;
use crate::sudoku::{Fault, GenerateOptions, Generator, Level, RatingRange, Shape, Symmetry};

options! {
    /// Makes seeded boards.
    pub struct Generate {
        /// The cells in a row, 4 to 64.
        size: Option<usize> = "size".of("N").default("9"),
        /// The rows and columns of a box.
        shape: Option<Shape> = "box".of("RxC").default("the squarest, such as 2x3"),
        /// Exactly this many clues.
        clues: Option<usize> = "clues".of("C").default("minimal, so that none can go"),
        /// How the cells with clues mirror each other.
        symmetry: Option<Symmetry> = "symmetry".of("SYMMETRY").among(Symmetry::ALL, Symmetry::name).default("none"),
        /// The hardest technique that solving needs.
        level: Option<Level> = "level".of("LEVEL").among(Level::ALL, Level::name).default("any"),
        /// The rating of a 9×9 board, or a range such as 4.0-4.4.
        rating: Option<RatingRange> = "rating".of("RATING").default("any"),
        /// Repeat a digit in one kind of unit only, for testing checkers.
        broken: Option<Fault> = "broken".of("UNIT").among(Fault::ALL, Fault::name).implying("any"),
    }
}

impl Generates for Generate {
    type Generator = Generator;

    fn generator(&self, seed: u64) -> Result<Generator, Error> {
        let mut options = GenerateOptions::default();
        options.set_shape(self.size, self.shape)?;
        options.clues = self.clues;
        options.symmetry = self.symmetry.unwrap_or_default();
        options.level = self.level;
        options.rating = self.rating;
        options.broken = self.broken;
        Generator::new(options, seed)
    }
}
