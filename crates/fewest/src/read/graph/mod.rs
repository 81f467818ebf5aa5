//! Reading graphs.
//!
//! | step | files |
//! |---|---|
//! | find the form | `compete`, among the `formats`; or `pasted`, for JSON and code |
//! | take lines | `source`, `stream` on threads, and `prose` for what stands round them |
//! | take a line apart | `separator`, `columns`, `rows` and `quick`; `links` and `item` |
//! | share among forms | `cells` for matrices; `network`, `element` and `xml` for declared nodes |
//! | make a graph | `edges`, then a `draft` for each reading, then a `problem` |

mod cells;
mod columns;
mod compete;
mod draft;
mod edges;
#[cfg_attr(not(feature = "xml"), allow(dead_code))]
mod element;
mod formats;
mod item;
mod links;
mod marks;
mod network;
mod options;
mod pasted;
mod problem;
mod prose;
mod queries;
mod quick;
mod reader;
mod rows;
mod separator;
mod source;
mod stream;
#[cfg(test)]
mod tests;
mod way;
#[cfg(feature = "xml")]
mod xml;

pub use options::{Format, ReadOptions};
pub use problem::{Problem, Question};
pub(crate) use queries::node_pairs;
pub use reader::Reader;
