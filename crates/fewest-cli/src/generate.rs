//! `generate`, for every puzzle: which items of the stream to print.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::ops::Range;
use std::time::Duration;

use fewest::generate::Generate as _;
use fewest::job::{Generates, Runner};
use fewest::{Limit, Limits};

use crate::console::{Console, Stop};
use crate::flags::Flags;
use crate::options::{Shared, Style};
use crate::progress::Progress;

/// The most items to make or to skip, so that an index is exact as a JSON number.
const MAX_ITEMS: u64 = 1 << 52;
/// Long enough to keep the lanes of the Sudoku solver full.
const SHARE_TIME: Duration = Duration::from_millis(40);

#[derive(Debug, clap::Args)]
pub(crate) struct Generate<Asked: Generates> {
    #[command(flatten)]
    options: Flags<Asked>,
    /// How many to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(..=MAX_ITEMS))]
    number: u64,
    /// The same seed and options always give the same puzzles [default: a new one, which is printed]
    #[arg(long)]
    seed: Option<u64>,
    /// Start at item K of the stream, without making those before it
    #[arg(long, value_name = "K", default_value_t = 0)]
    #[arg(value_parser = clap::value_parser!(u64).range(..=MAX_ITEMS))]
    skip: u64,
    #[command(flatten)]
    shared: Shared,
}

/// The text of some items, and the first of them that met a limit.
#[derive(Default)]
struct Page {
    text: Vec<u8>,
    items: u64,
    missed: Option<(u64, Limit)>,
}

impl<Asked: Generates> Generate<Asked> {
    pub(crate) fn run(&self, console: &mut Console) -> Result<(), Stop> {
        // The standard library keys its hashers from the system's randomness.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 16);
        let (generator, limits) = (self.options.0.generator(seed)?, self.shared.limits()?);
        if self.seed.is_none() {
            console.note(&format!("to get the same again, add --seed {seed}"));
        }
        let progress = Progress::of_items(self.number);
        console.show(Some(progress.clone()));

        let is_json = self.shared.style() == Style::Json;
        let write = |share: Range<u64>, limits: &Limits| {
            let mut page = Page { items: share.end - share.start, ..Page::default() };
            for (index, item) in share.clone().zip(generator.items(share, limits)) {
                page.missed = page.missed.or(item.as_ref().err().map(|&limit| (index, limit)));
                match is_json {
                    true => Asked::json(&item, seed, index, &mut page.text)?,
                    false => Asked::plain(&item, &mut page.text)?,
                }
            }
            io::Result::Ok(page)
        };
        let (indices, mut has_missed) = (self.skip..self.skip + self.number, false);
        Runner::new(&limits).share_time(SHARE_TIME).range(indices, write, |page| {
            let page = page?;
            console.write_all(&page.text)?;
            if let Some((index, limit)) = page.missed.filter(|_| !has_missed) {
                has_missed = true;
                console.note(&format!("item {index} was not found; the request may be impossible"));
                console.gave_up(limit);
            }
            progress.add(page.items);
            Ok(console.keep_up()?)
        })
    }
}
