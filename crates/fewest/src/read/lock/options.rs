//! What a reader of locks is told.

use crate::named::named;

/// A form that locks are written in.
///
/// ```
/// assert_eq!("csv".parse(), Ok(fewest::lock::Format::Csv));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// `deadends = [...], target = "0202"` among prose, a call, or an argument per line.
    Paste,
    /// JSON objects, one per line or in an array. Read by the same rules as a paste.
    Json,
    /// A table with a case per row.
    Csv,
}

named!(Format, "input format", [Paste = "paste", Json = "json", Csv = "csv"]);

/// What a [`Reader`](crate::lock::Reader) is told rather than finds out.
///
/// ```
/// use fewest::{input::Input, lock::{ReadOptions, Reader}};
/// let mut options = ReadOptions::default();
/// options.slots = vec![16];
/// let mut reader = Reader::new(Input::new(&b"deadends = [], target = 'ff'"[..])?, &options)?;
/// assert_eq!(reader.next().unwrap().puzzle?.wheels().states(), 256);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The form of the input. By default its content decides.
    pub format: Option<Format>,
    /// The start of every lock, in place of its own.
    pub start: Option<String>,
    /// The slots of every lock, in place of its own: one number for all wheels, or one for each.
    pub slots: Vec<usize>,
    /// Accept a case without a target, for [distances](crate::lock::Lock::distances).
    /// Its start stands in.
    pub target_is_optional: bool,
}
