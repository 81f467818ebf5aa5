//! Reading graphs: one small reader for each form, chosen by the start of the input.

mod adjacency;
mod arrows;
mod bare;
mod columns;
mod declared;
mod detect;
mod dimacs;
mod edges;
mod gather;
mod header;
mod item;
mod literal;
mod long_rows;
mod marks;
mod matrix;
mod matrix_market;
mod metis;
mod options;
mod pasted;
mod problem;
mod quick;
mod rows;
mod sample;
mod separator;
mod subscripts;
mod table;
mod test_box;
#[cfg(test)]
mod tests;

pub use options::{Format, ReadOptions};
pub use problem::{Problem, Question};

use crate::Error;
use crate::input::{Input, Record};
use pasted::Pasted;
use sample::Sample;

/// The graphs of an input. A file holds one; pasted examples and JSON Lines may hold several.
///
/// ```
/// use fewest::graph::{ReadOptions, Reader};
/// let input = fewest::input::Input::new("Omsk -> Perm\nPerm -> Kazan\n".as_bytes())?;
/// let record = Reader::new(input, &ReadOptions::default())?.next().unwrap();
/// assert_eq!(record.puzzle?.into_graph()?.node_count(), 3);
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
    /// The input is empty or cannot be read, or its form is ambiguous. A fault further on is
    /// reported by the record that it spoils.
    pub fn new(mut input: Input<'a>, options: &ReadOptions) -> Result<Self, Error> {
        let sample = Sample::take(&mut input)?;
        let format = detect::format(&sample, options)?;
        let read = match format {
            Format::Json if subscripts::dict(&sample).is_some() => subscripts::read,
            Format::Json => {
                let source = Source::Pasted(Box::new(Pasted::new(&mut input, &sample)?));
                return Ok(Self { input, options: options.clone(), source });
            }
            Format::Edges | Format::Contest | Format::Csv => edges::read,
            Format::Arrows => arrows::read,
            Format::Adjacency => adjacency::read,
            Format::Matrix => matrix::read,
            Format::MatrixMarket => matrix_market::read,
            Format::Dimacs => dimacs::read,
            Format::Metis => metis::read,
        };
        let problem = read(&mut input, &sample, options)
            .and_then(|draft| draft.finish(options, |note| input.note(note)));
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
