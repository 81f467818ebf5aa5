//! `fewest maze generate`.

use fewest::maze::{GenerateOptions, Generator, Style};

use crate::console::{Console, Stop};
use crate::generate::Stream;
use crate::options::one_of;

#[derive(Debug, clap::Args)]
pub(crate) struct Generate {
    /// The rows and columns of the grid, walls included [default: 21x21]
    #[arg(long, value_name = "RxC")]
    size: Option<String>,
    /// Corridors without loops, corridors with loops, or loose walls [default: perfect]
    #[arg(long, value_parser = one_of(Style::ALL, Style::name), ignore_case = true)]
    style: Option<Style>,
    /// The chance that a cell of a scattered maze is a wall [default: 30]
    #[arg(long, value_name = "PERCENT")]
    walls: Option<u8>,
    /// Exactly this many moves in a shortest path [default: from corner to corner]
    #[arg(long, value_name = "D")]
    distance: Option<usize>,
    /// Exactly one shortest path
    #[arg(long)]
    unique_path: bool,
    /// No path at all
    #[arg(long)]
    unsolvable: bool,
    #[command(flatten)]
    stream: Stream,
}

impl Generate {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        let mut options = GenerateOptions::default();
        if let Some(size) = &self.size {
            options.set_size(size)?;
        }
        options.style = self.style.unwrap_or_default();
        options.walls = self.walls;
        options.distance = self.distance;
        options.unique_path = self.unique_path;
        options.unsolvable = self.unsolvable;
        self.stream.print(console, "unknown\n", |seed| Generator::new(options, seed))
    }
}
