//! What `generate` does for every puzzle.

use std::io::{self, Write};
use std::str::FromStr;

use super::json::Object;
use super::options::Options;
use crate::error::quote;
use crate::generate::{Generate, Labelled, Value};
use crate::{Error, Limit};

/// An item of a stream, or the limit at which the search for it gave up.
type Made<Asked> = Result<<<Asked as Generates>::Generator as Generate>::Item, Limit>;

/// The options of a puzzle's `generate`.
///
/// ```
/// use fewest::job::{Generates, Options, lock};
/// use fewest::{Limits, generate::Generate};
/// let mut options = lock::Generate::default();
/// options.set("distance", "7")?;
/// assert_eq!(options.generator(1)?.item(0, &Limits::new())?.distance(), Some(7));
/// # Ok::<(), fewest::Error>(())
/// ```
pub trait Generates: Options + Sync {
    /// What makes the items.
    type Generator: Generate + Send + 'static;
    /// The text that keeps the place of an item that met a limit.
    const UNKNOWN: &'static str = "unknown";

    /// The stream that these options and `seed` stand for.
    ///
    /// # Errors
    ///
    /// No puzzle can be as the options ask.
    fn generator(&self, seed: u64) -> Result<Self::Generator, Error>;

    /// An item as a [`Worksheet`](crate::replay::Worksheet) takes it.
    #[cfg(feature = "replay")]
    fn exercise(item: &<Self::Generator as Generate>::Item) -> crate::replay::Exercise;

    /// Writes an item as the text that its puzzle's reader takes.
    fn plain(item: &Made<Self>, out: &mut impl Write) -> io::Result<()> {
        match item {
            Ok(item) => writeln!(out, "{item}"),
            Err(_) => writeln!(out, "{}", Self::UNKNOWN),
        }
    }

    /// Writes the item at `index` of `generator` as a flat JSON object.
    fn json(
        item: &Made<Self>,
        generator: &Self::Generator,
        index: u64,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let row = item.as_ref().map_or_else(|_| generator.origin(index), Labelled::row);
        let limit = item.as_ref().err().map(|limit| limit.name());
        row.into_iter().fold(Object::new(out), column).optional("limit", limit).end()
    }
}

/// The whole numbers from one to another, both included. Written `20-29`, or `20` for just one.
///
/// ```
/// assert_eq!("20-29".parse(), Ok(fewest::job::Span { least: 20, most: 29 }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    /// The first.
    pub least: usize,
    /// The last.
    pub most: usize,
}

impl Span {
    pub(super) fn ends(self) -> (usize, usize) {
        (self.least, self.most)
    }
}

impl FromStr for Span {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let ends = text.split_once("..").or_else(|| text.split_once(['-', '–', '—']));
        let (least, most) = ends.unwrap_or((text, text));
        match (least.trim().parse(), most.trim().parse()) {
            (Ok(least), Ok(most)) if least <= most => Ok(Self { least, most }),
            _ => Err(Error::new(format!("{} is not a whole number or a range", quote(text)))
                .with_help("write one of 0 or more, or the least and the most, such as 20-29")),
        }
    }
}

fn column<'a, Out: Write>(object: Object<'a, Out>, (key, value): (&str, Value)) -> Object<'a, Out> {
    match value {
        Value::Flag(flag) => object.field(key, flag),
        Value::Count(count) => object.field(key, count),
        Value::Moves(moves) => object.field(key, moves),
        Value::Tenths(tenths) => object.field(key, f64::from(tenths) / 10.0),
        Value::Text(text) => object.field(key, text),
        Value::Counts(counts) => object.field(key, counts),
        Value::Texts(texts) => object.field(key, texts),
    }
}
