//! `fewest lock generate`.

use fewest::lock::{GenerateOptions, Generator};

use crate::console::{Console, Stop};
use crate::generate::Stream;

#[derive(Debug, clap::Args)]
pub(crate) struct Generate {
    /// The number of wheels [default: 4]
    #[arg(long, value_name = "N")]
    wheels: Option<usize>,
    /// Slots on every wheel, or on each, 2 to 36 [default: 10]
    #[arg(long, value_name = "N[,N...]", value_delimiter = ',')]
    slots: Vec<usize>,
    /// Exactly this many deadends [default: 20, or as many as the request needs]
    #[arg(long, value_name = "N")]
    deadends: Option<usize>,
    /// Exactly this many moves in a shortest path, with a detour if it needs one
    #[arg(long, value_name = "D")]
    distance: Option<usize>,
    /// No path at all
    #[arg(long)]
    unsolvable: bool,
    #[command(flatten)]
    stream: Stream,
}

impl Generate {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        let mut options = GenerateOptions::default();
        options.set_wheels(self.wheels, &self.slots)?;
        options.deadends = self.deadends;
        options.distance = self.distance;
        options.unsolvable = self.unsolvable;
        self.stream.print(console, "unknown", |seed| Generator::new(options, seed))
    }
}
