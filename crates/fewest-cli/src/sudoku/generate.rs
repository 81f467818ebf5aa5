//! `fewest sudoku generate`.

use fewest::sudoku::{Fault, GenerateOptions, Generator, Level, Shape, Symmetry};

use crate::console::{Console, Stop};
use crate::generate::Stream;
use crate::options::one_of;

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  fewest sudoku generate --clues 30 --symmetry half-turn --level singles
  fewest sudoku generate --seed 1 -n 1000 --json")]
pub(crate) struct Generate {
    /// The cells in a row, 4 to 64 [default: 9]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// The rows and columns of a box [default: the squarest, such as 2x3]
    #[arg(long = "box", value_name = "RxC")]
    boxes: Option<Shape>,
    /// Exactly this many clues [default: minimal, so that none can go]
    #[arg(long, value_name = "C")]
    clues: Option<usize>,
    /// How the cells with clues mirror each other [default: none]
    #[arg(long, value_parser = one_of(Symmetry::ALL, Symmetry::name), ignore_case = true)]
    symmetry: Option<Symmetry>,
    /// The hardest technique that solving needs [default: any]
    #[arg(long, value_parser = one_of(Level::ALL, Level::name), ignore_case = true)]
    level: Option<Level>,
    /// Repeat a digit in one kind of unit only, for testing checkers
    #[arg(long, value_name = "UNIT", num_args = 0..=1, default_missing_value = "any")]
    #[arg(value_parser = one_of(Fault::ALL, Fault::name), ignore_case = true)]
    broken: Option<Fault>,
    #[command(flatten)]
    stream: Stream,
}

impl Generate {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        let mut options = GenerateOptions::default();
        options.set_shape(self.size, self.boxes)?;
        options.clues = self.clues;
        options.symmetry = self.symmetry.unwrap_or_default();
        options.level = self.level;
        options.broken = self.broken;
        self.stream.print(console, "unknown", |seed| Generator::new(options, seed))
    }
}
