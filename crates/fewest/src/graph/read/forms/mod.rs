//! The ways of writing a graph down, and the reader that picks one.
//!
//! Each form has a `resembles` for `detect` to try, and a `read` that drafts the graph. `tidy`
//! goes before both. `cells`, `ends` and `prose` are parts that several forms share.

mod adjacency;
mod arrows;
mod cells;
mod counted;
mod detect;
mod dimacs;
mod edges;
mod ends;
mod matrix;
mod matrix_market;
mod metis;
mod pasted;
mod prose;
mod tidy;

use super::problem::Ends;
use super::{Format, Problem, ReadOptions};
use crate::Error;
use crate::input::{Input, Record};
use pasted::Pasted;

/// The graphs of an input. A file holds one; pasted examples and JSON Lines may hold several.
///
/// ```
/// use fewest::graph::{ReadOptions, Reader};
/// let input = fewest::input::Input::new("Omsk -> Perm: 1270\nPerm -> Kazan: 590\n".as_bytes())?;
/// let mut reader = Reader::new(input, &ReadOptions::default())?;
/// assert_eq!(reader.next().unwrap().puzzle?.into_graph()?.node_count(), 3);
/// assert!(reader.notes()[0].starts_with("the weights were ignored"));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Debug)]
pub struct Reader<'a> {
    input: Input<'a>,
    options: ReadOptions,
    source: Source,
}

#[derive(Debug)]
enum Source {
    /// The one graph of a file, until it is taken.
    File(Option<Box<Record<Problem>>>),
    Pasted(Box<Pasted>),
}

impl<'a> Reader<'a> {
    /// Finds the form of `input`. A form that holds one graph is read at once.
    ///
    /// # Errors
    ///
    /// The input is empty or cannot be read, or its form is not one that fewest reads. Any other
    /// fault is reported by the record that it spoils.
    pub fn new(mut input: Input<'a>, options: &ReadOptions) -> Result<Self, Error> {
        let sample = tidy::sample(&mut input, options)?;
        let without_ends = |draft| (draft, Ends::default());
        let read = match detect::format(&sample, options)? {
            Format::Json => {
                let source = Source::Pasted(Box::new(Pasted::new(&mut input, &sample)?));
                return Ok(Self { input, options: options.clone(), source });
            }
            Format::Edges
            | Format::Csv
            | Format::Contest
            | Format::EndsFirst
            | Format::EndsLast => edges::read(&mut input, &sample, options),
            Format::Matrix => matrix::read(&mut input, &sample, options),
            Format::Arrows => arrows::read(&mut input, &sample, options).map(without_ends),
            Format::Adjacency => adjacency::read(&mut input, &sample, options).map(without_ends),
            Format::MatrixMarket => {
                matrix_market::read(&mut input, &sample, options).map(without_ends)
            }
            Format::Dimacs => dimacs::read(&mut input, &sample, options).map(without_ends),
            Format::Metis => metis::read(&mut input, &sample, options).map(without_ends),
        };
        let problem = read.and_then(|(draft, ends)| {
            Ok(draft.finish(options, |note| input.note(note))?.with_ends(ends))
        });
        let record = Record::new(sample.first().number, problem);
        Ok(Self { input, options: options.clone(), source: Source::File(Some(Box::new(record))) })
    }

    /// What has been assumed about the input so far.
    pub fn notes(&self) -> &[String] {
        self.input.notes()
    }
}

impl Iterator for Reader<'_> {
    type Item = Record<Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        match &mut self.source {
            Source::File(record) => record.take().map(|record| *record),
            Source::Pasted(pasted) => pasted.next(&mut self.input, &self.options),
        }
    }
}
