//! What `generate` does for every puzzle.

use std::io::{self, Write};

use super::json::Object;
use super::options::Options;
use crate::generate::{Generate, Labelled, VERSION, Value};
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
pub trait Generates: Options {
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

    /// Writes an item as the text that its puzzle's reader takes.
    fn plain(item: &Made<Self>, out: &mut impl Write) -> io::Result<()> {
        match item {
            Ok(item) => writeln!(out, "{item}"),
            Err(_) => writeln!(out, "{}", Self::UNKNOWN),
        }
    }

    /// Writes the item at `index` of the stream of `seed` as a flat JSON object.
    fn json(item: &Made<Self>, seed: u64, index: u64, out: &mut impl Write) -> io::Result<()> {
        let object = Object::new(out);
        let object = match item {
            Ok(item) => item.row().into_iter().fold(object, column),
            Err(limit) => object
                .field("index", index)
                .field("seed", seed.to_string())
                .field("generator", VERSION)
                .field("limit", limit.name()),
        };
        object.end()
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
