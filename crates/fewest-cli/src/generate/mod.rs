//! What `generate` does for every puzzle: which items to make, and how to print them.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use fewest::generate::{Generate, Labelled, Row, VERSION, Value};
use fewest::{Error, Limit, Limits, parallel};

use crate::console::{Console, Stop};
use crate::json::Object;
use crate::options::{Shared, Style};
use crate::progress::Progress;

/// The most items to make or to skip, so that an index is exact as a JSON number.
const MAX_ITEMS: u64 = 1 << 52;
/// The time that one job should take: long enough for a full batch of Sudoku, and short enough to
/// bound its memory.
const JOB_TIME: Duration = Duration::from_millis(40);
const MAX_JOB: u64 = 256;

/// The part of a stream to print.
#[derive(Debug, clap::Args)]
pub(crate) struct Stream {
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

impl Stream {
    /// Prints the items of the generator that `open` makes from a seed. `unknown` is the text that
    /// keeps the place of one that met a limit.
    pub(crate) fn print<Generator: Generate>(
        &self,
        console: &mut Console,
        unknown: &str,
        open: impl FnOnce(u64) -> Result<Generator, Error>,
    ) -> Result<(), Stop> {
        // The standard library keys its hashers from the system's randomness.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 16);
        let generator = open(seed)?;
        if self.seed.is_none() {
            console.note(&format!("to get the same again, add --seed {seed}"));
        }
        let (style, limits) = (self.shared.style(), self.shared.limits());
        let printer = Printer { style, seed, unknown, limits: limits.clone().threads(1) };
        let progress = Progress::of_items(self.number);
        console.show(Some(progress.clone()));

        let (threads, job_size) = (limits.thread_count(), AtomicU64::new(1));
        let (mut next, end) = (self.skip, self.skip + self.number);
        let jobs = std::iter::from_fn(|| {
            let size = job_size.load(Relaxed).min((end - next).div_ceil(threads as u64));
            next += size;
            (size > 0).then_some(next - size..next)
        });
        let work = |job: Range<u64>| {
            let started = Instant::now();
            let page = printer.page(&generator, job)?;
            let fit = JOB_TIME.div_duration_f64(started.elapsed()) * page.items as f64;
            job_size.store((fit as u64).clamp(1, MAX_JOB), Relaxed);
            io::Result::Ok(page)
        };
        let mut has_missed = false;
        parallel::in_order(threads, jobs, work, |page| {
            let page = page?;
            console.write_all(&page.text)?;
            if let Some((index, limit)) = page.missed.filter(|_| !has_missed) {
                has_missed = true;
                console.note(&format!("item {index} was not found; the request may be impossible"));
                console.gave_up(limit);
            }
            progress.add(page.items);
            console.keep_up()
        })?;
        Ok(())
    }
}

/// What a worker needs to turn indices into text.
struct Printer<'a> {
    style: Style,
    seed: u64,
    unknown: &'a str,
    limits: Limits,
}

impl Printer<'_> {
    fn page(&self, generator: &impl Generate, job: Range<u64>) -> io::Result<Page> {
        let mut page = Page { items: job.end - job.start, ..Page::default() };
        for (index, item) in job.clone().zip(generator.items(job, &self.limits)) {
            page.missed = page.missed.or(item.as_ref().err().map(|&limit| (index, limit)));
            match (item, self.style) {
                (Ok(item), Style::Json) => write_row(&mut page.text, item.row())?,
                (Ok(item), _) => writeln!(page.text, "{item}")?,
                (Err(limit), Style::Json) => Object::new(&mut page.text)
                    .field("index", index)
                    .field("seed", self.seed.to_string())
                    .field("generator", VERSION)
                    .field("limit", limit.name())
                    .end()?,
                (Err(_), _) => writeln!(page.text, "{}", self.unknown)?,
            }
        }
        Ok(page)
    }
}

fn write_row(out: &mut Vec<u8>, row: Row) -> io::Result<()> {
    let object = row.into_iter().fold(Object::new(out), |object, (key, value)| match value {
        Value::Flag(flag) => object.field(key, flag),
        Value::Count(count) => object.field(key, count),
        Value::Moves(moves) => object.field(key, moves),
        Value::Text(text) => object.field(key, text),
        Value::Counts(counts) => object.field(key, counts),
        Value::Texts(texts) => object.field(key, texts),
    });
    object.end()
}
