//! `generate`, for every puzzle: which items of the stream to print.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::ops::Range;
use std::time::Duration;

use fewest::canonical::Form;
use fewest::generate::{Distinct, Generate as _, Labelled, Novelty};
use fewest::job::{Generates, Runner, Status};
use fewest::replay::Exercise;
use fewest::{Limit, Limits};

use crate::console::{Console, Stop};
use crate::flags::Flags;
use crate::options::{Shared, Style};
use crate::progress::Progress;
use crate::worksheet::{Handout, Printing};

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
    /// Leave out each item that repeats an earlier one, up to symmetry, and make another
    #[arg(long)]
    distinct: bool,
    #[command(flatten)]
    printing: Printing,
    #[command(flatten)]
    shared: Shared,
}

/// The text of some items.
#[derive(Default)]
struct Page {
    text: Vec<u8>,
    entries: Vec<Entry>,
}

struct Entry {
    index: u64,
    /// Its part of the page.
    text: Range<usize>,
    /// Its form, if items are to be distinct, or the limit that it met.
    form: Result<Option<Form>, Limit>,
    /// The item, if it is to go on a worksheet.
    exercise: Option<Exercise>,
}

impl<Asked: Generates> Generate<Asked> {
    pub(crate) fn run(&self, console: &mut Console) -> Result<(), Stop> {
        // The standard library keys its hashers from the system's randomness.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 16);
        let (generator, limits) = (self.options.0.generator(seed)?, self.shared.limits()?);
        let handout = self.printing.begin(seed, self.number)?;
        let is_for_paper = handout.is_some();
        if self.seed.is_none() {
            console.note(&format!("to get the same again, add --seed {seed}"));
        }
        let progress = Progress::of_items(self.number);
        console.show(Some(progress.clone()));

        let mut printer = Printer {
            console,
            progress,
            distinct: Distinct::default(),
            left: self.number,
            has_missed: false,
            handout,
            held: Vec::new(),
        };
        let (mut next, runner) = (self.skip, Runner::new(&limits).share_time(SHARE_TIME));
        while printer.left > 0 {
            let count =
                if self.distinct { printer.distinct.batch(printer.left) } else { printer.left };
            let indices = next..next + count;
            next = indices.end;
            let write = |share, limits: &Limits| self.page(&generator, share, is_for_paper, limits);
            runner.range(indices, write, |page| printer.print(page?))?;
        }
        let Printer { handout: Some(handout), held, has_missed, .. } = printer else {
            return Ok(());
        };
        let is_whole = !has_missed;
        let saved = if is_whole { handout.save() } else { Ok(()) };
        console.write_all(&held)?;
        saved?;
        if !is_whole {
            console.note("the worksheet would lack some puzzles, so it was not written");
            return Ok(());
        }
        if self.shared.style() == Style::Person { handout.announce(console) } else { Ok(()) }
    }

    fn page(
        &self,
        generator: &Asked::Generator,
        share: Range<u64>,
        is_for_paper: bool,
        limits: &Limits,
    ) -> io::Result<Page> {
        let mut page = Page::default();
        for (index, item) in share.clone().zip(generator.items(share, limits)) {
            let form_of =
                |item: &_| self.distinct.then(|| Labelled::form(item, limits)).transpose();
            let form = item.as_ref().map_err(|&limit| limit).and_then(form_of);
            let (item, start) = (form.as_ref().map_err(|&limit| limit).and(item), page.text.len());
            match self.shared.style() {
                Style::Json => Asked::json(&item, generator, index, &mut page.text)?,
                Style::Person if is_for_paper => {}
                _ => Asked::plain(&item, &mut page.text)?,
            }
            let exercise = item.as_ref().ok().filter(|_| is_for_paper).map(Asked::exercise);
            page.entries.push(Entry { index, text: start..page.text.len(), form, exercise });
        }
        Ok(page)
    }
}

struct Printer<'a> {
    console: &'a mut Console,
    progress: Progress,
    distinct: Distinct,
    /// The items still to be printed.
    left: u64,
    has_missed: bool,
    handout: Option<Handout>,
    /// The text that waits for the worksheet to be saved, which a closed pipe must not prevent.
    held: Vec<u8>,
}

impl Printer<'_> {
    fn print(&mut self, page: Page) -> Result<(), Stop> {
        let left_before = self.left;
        for Entry { index, text, form, exercise } in page.entries {
            match form.map(|form| form.map_or(Novelty::New, |form| self.distinct.admit(&form))) {
                _ if self.left == 0 => break,
                Ok(Novelty::New) => {}
                Ok(Novelty::Repeat) => continue,
                Ok(Novelty::Exhausted) => {
                    self.console.note(&self.distinct.to_string());
                    self.console.raise(Status::GaveUp);
                    (self.left, self.has_missed) = (0, true);
                    break;
                }
                Err(_) if std::mem::replace(&mut self.has_missed, true) => {}
                Err(limit) => {
                    let note = format!("item {index} was not found; the request may be impossible");
                    self.console.note(&note);
                    self.console.gave_up(limit);
                }
            }
            if let (Some(handout), Some(exercise)) = (&mut self.handout, exercise) {
                handout.worksheet.add(exercise)?;
            }
            match self.handout {
                Some(_) => self.held.extend(&page.text[text]),
                None => self.console.write_all(&page.text[text])?,
            }
            self.left -= 1;
        }
        self.progress.add(left_before - self.left);
        Ok(self.console.keep_up()?)
    }
}
