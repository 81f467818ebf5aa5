//! Reading graphs: one small reader for each form, chosen by the start of the input.
//!
//! | step | files |
//! |---|---|
//! | take the first lines | `sample`, and `forms/tidy/` to rid them of what is no graph |
//! | tell the form, and read it | `forms/`, with a file or a folder for each |
//! | take a line apart | `separator`, `long_rows` and `item` |
//! | turn rows into edges | `rows`, and `quick` for plain numbers |
//! | make a graph of the edges | `gather`, and `marks` for decimal commas |
//! | put a question to it | `problem`, and `doubt` if the first line could be an edge |

mod doubt;
mod forms;
mod gather;
mod item;
mod long_rows;
mod marks;
mod options;
mod problem;
mod quick;
mod rows;
mod sample;
mod separator;
#[cfg(test)]
mod tests;

pub use forms::Reader;
pub use options::{Format, ReadOptions};
pub use problem::{Problem, Question};
