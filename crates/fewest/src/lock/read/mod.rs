//! Reading locks: pasted problems, JSON and CSV.

mod codes;
mod csv;
mod pasted;
#[cfg(test)]
mod tests;

use super::Lock;
use crate::Error;
use crate::input::paste::{self, Cases};
use crate::input::{Input, Record};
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

/// What a [`Reader`] is told rather than finds out.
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
    /// Accept a case without a target, for [`Lock::distances`]. Its start stands in.
    pub target_is_optional: bool,
}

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
pub struct Reader<'a> {
    input: Input<'a>,
    options: ReadOptions,
    form: Form,
    started: bool,
}

#[derive(Debug)]
enum Form {
    Pasted(Box<Cases>),
    Table(Box<csv::Table>),
}

impl<'a> Reader<'a> {
    /// Finds the form of `input` and starts reading it.
    ///
    /// # Errors
    ///
    /// If the input is not text, or is a table whose columns cannot be told.
    pub fn new(mut input: Input<'a>, options: &ReadOptions) -> Result<Self, Error> {
        let arguments = pasted::arguments(options);
        input.straighten_quotes();
        let head = input.peek()?;
        let is_table = match options.format {
            Some(format) => format == Format::Csv,
            None => {
                csv::has_full_header(head)
                    || (!paste::is_paste(head, arguments) && csv::is_table(head))
            }
        };
        let form = if is_table {
            Form::Table(Box::new(csv::Table::open(&mut input, arguments)?))
        } else {
            Form::Pasted(Box::new(Cases::new(arguments)))
        };
        Ok(Self { input, options: options.clone(), form, started: false })
    }

    /// What has been assumed about the input so far.
    pub fn notes(&self) -> &[String] {
        self.input.notes()
    }
}

impl Iterator for Reader<'_> {
    type Item = Record<Lock>;

    fn next(&mut self) -> Option<Record<Lock>> {
        let record = match &mut self.form {
            Form::Pasted(cases) => cases
                .next(&mut self.input)
                .map(|case| case.record(|case| pasted::lock(case, &self.options))),
            Form::Table(table) => table.next(&mut self.input, &self.options),
        };
        if std::mem::replace(&mut self.started, true) {
            return record;
        }
        let example = r#"write it as deadends = ["0201", "0101"], target = "0202""#;
        record.or_else(|| {
            Some(Record::failed(Error::new("the input has no lock").with_help(example)))
        })
    }
}
