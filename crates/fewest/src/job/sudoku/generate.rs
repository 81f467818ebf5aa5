//! `sudoku generate`.

use crate::canonical::Split;
use crate::job::generate::{Generates, Span};
use crate::job::options::options;
use crate::setting::phrase;
use crate::sudoku::{Fault, GenerateOptions, Generator, Level, RatingRange, Shape, Symmetry};
use crate::{Error, Setting};

options! {
    /// Makes seeded boards.
    pub struct Generate {
        /// The cells in a row, 4 to 64.
        size: Option<usize> = "size".of("N").default("9"),
        /// The rows and columns of a box.
        shape: Option<Shape> = "box".of("RxC").default("the squarest, such as 2x3"),
        /// The number of clues, or a range such as 25-30.
        clues: Option<Span> = "clues".of("C").default("minimal, so that none can go"),
        /// How the cells with clues mirror each other.
        symmetry: Option<Symmetry> = "symmetry".of("SYMMETRY").among(Symmetry::ALL, Symmetry::name).default("none"),
        /// The hardest technique that solving needs.
        level: Option<Level> = "level".of("LEVEL").among(Level::ALL, Level::name).default("any"),
        /// The rating of a 9×9 board, or a range such as 4.0-4.4.
        rating: Option<RatingRange> = "rating".of("RATING").default("any"),
        /// Repeat a digit in one kind of unit only, for testing checkers.
        broken: Option<Fault> = "broken".of("UNIT").among(Fault::ALL, Fault::name).implying("any"),
        /// Only puzzles of this part of a data set. The parts share none, whatever the seeds.
        split: Option<Split> = "split".of("SPLIT").among(Split::ALL, Split::name),
    }
}

impl Generates for Generate {
    type Generator = Generator;

    #[cfg(feature = "replay")]
    fn exercise(item: &crate::sudoku::Item) -> crate::replay::Exercise {
        item.into()
    }

    fn generator(&self, seed: u64) -> Result<Generator, Error> {
        let (clues, max_clues) = self.clues.map(Span::ends).unzip();
        let options = GenerateOptions {
            shape: self.shape()?,
            clues,
            max_clues,
            symmetry: self.symmetry.unwrap_or_default(),
            level: self.level,
            rating: self.rating,
            broken: self.broken,
            split: self.split,
        };
        Generator::new(options, seed)
    }
}

impl Generate {
    fn shape(&self) -> Result<Shape, Error> {
        match (self.size, self.shape) {
            (Some(size), Some(boxes)) if boxes.size() != size => {
                Err(Error::new(format!("boxes of {boxes} do not make a {size}×{size} board"))
                    .advising(phrase!["leave out ", Setting::named("size")]))
            }
            (_, Some(boxes)) => Ok(boxes),
            (Some(size), None) => Shape::of_size(size),
            (None, None) => Ok(Shape::CLASSIC),
        }
    }
}
