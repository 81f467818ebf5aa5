//! Each form written and read back, and the inputs that could be misread.

mod forms;
mod round_trip;

use super::{ReadOptions, Reader};
use crate::input::{Input, Record};
use crate::maze::Maze;

/// The records of `bytes`, and the notes on them as one text.
pub(super) fn read(bytes: impl AsRef<[u8]>, options: &ReadOptions) -> (Vec<Record<Maze>>, String) {
    let mut reader = Reader::new(Input::new(bytes.as_ref()).unwrap(), options).unwrap();
    (reader.by_ref().collect(), reader.notes().join("\n"))
}
