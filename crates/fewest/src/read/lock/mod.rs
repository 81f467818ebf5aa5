//! Reading locks.

mod codes;
mod options;
mod pasted;
mod quick;
mod table;
#[cfg(test)]
mod tests;

use super::compete::{Entry, Records};
use super::input::Input;
use super::record::Record;
use crate::Error;
use crate::lock::Lock;

pub use options::{Format, ReadOptions};

const FORMATS: [Entry<ReadOptions, Lock>; 2] = [
    Entry {
        names: &["paste", "json"],
        meaning: "pasted problems or JSON",
        signature: None,
        open: pasted::open,
    },
    Entry {
        names: &["csv"],
        meaning: "a table",
        signature: Some(table::has_header),
        open: table::open,
    },
];

/// The locks of an input, one after another in constant memory.
///
/// ```
/// use fewest::{input::Input, lock::{ReadOptions, Reader}};
/// let pasted = "Input: deadends = [\"8888\"], target = \"0009\"\nOutput: 1";
/// let mut reader = Reader::new(Input::new(pasted.as_bytes())?, &ReadOptions::default())?;
/// let record = reader.next().unwrap();
/// assert_eq!(record.output.as_deref(), Some("1"));
/// assert_eq!(record.puzzle?.target().index(), 9);
/// assert!(reader.notes().is_empty());
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Debug)]
pub struct Reader<'a>(Records<'a, Lock>);

impl<'a> Reader<'a> {
    /// Finds the form of `input` and starts reading it.
    ///
    /// # Errors
    ///
    /// If the input is not text, or can be read in ways that differ.
    pub fn new(input: Input<'a>, options: &ReadOptions) -> Result<Self, Error> {
        let example = r#"write it as deadends = ["0201", "0101"], target = "0202""#;
        let nothing = Error::new("the input has no lock").with_help(example);
        Records::open(input, &FORMATS, options.format.map(Format::name), options, nothing).map(Self)
    }

    /// Remarks on the input so far. None of them bears on an answer.
    pub fn notes(&self) -> &[String] {
        self.0.notes()
    }
}

impl Iterator for Reader<'_> {
    type Item = Record<Lock>;

    fn next(&mut self) -> Option<Record<Lock>> {
        self.0.next()
    }
}
