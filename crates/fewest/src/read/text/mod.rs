//! What the formats of all puzzles share.
//!
//! | module | reads |
//! |---|---|
//! | [`cursor`] | any text, a span at a time, with nothing left over |
//! | [`margin`] | what stands around data: space, comments, fences, titles |
//! | [`heading`] | `Example 1:`, `Input:`, `Ответ:` |
//! | [`scalar`] | numbers and missing values, as programs write them |
//! | [`sentence`] | prose that speaks of an argument or a rule |
//! | [`spelling`] | a name with a slip in it |
//! | [`literal`] | values of JSON, Python and their kin |
//! | [`frame`] | a table that pandas wrote as JSON |
//! | [`row`], [`table`] | CSV, Markdown and printed tables |
//! | [`paste`] | pasted problems: assignments, calls and JSON objects |

pub(crate) mod cursor;
pub(crate) mod frame;
pub(crate) mod heading;
pub(crate) mod literal;
pub(crate) mod margin;
pub(crate) mod paste;
pub(crate) mod row;
pub(crate) mod scalar;
pub(crate) mod sentence;
pub(crate) mod spelling;
pub(crate) mod table;
