//! The 9×9 fast path: one board in each 16-bit lane of a vector, up to 32 boards at a time.
//!
//! A cell is a set of candidates, digit `d` in bit `d - 1`. A vector holds the same cell of every
//! board, so one instruction applies a rule to nine digits of 32 boards, with no shuffle and no
//! branch:
//!
//! ```text
//!             lane 0      lane 1           lane 31
//! cell 0    000010110   100000000   ...   001000001
//! cell 1    000000001   011000110   ...   110000000
//!  ...
//! cell 80   101000000   000001000   ...   000110000
//! ```
//!
//! [`deduce`] strikes out candidates, [`guess`] picks a cell to try where that stalls, and
//! [`search`] gives each lane its own stack of guesses and a new board when it is done. [`node`]
//! moves single boards in and out of the lanes.
//!
//! A lane guesses only when deduction has nothing more to give, so a board's search tree depends
//! on neither its neighbours nor the width of the vectors.

mod deduce;
mod guess;
mod node;
mod search;

pub(crate) use search::Ban;
pub(super) use search::{Goal, Tally, search};

/// The cells of a board.
const CELLS: usize = 81;
/// The set of all nine digits.
const ALL_DIGITS: u16 = 0x1ff;

/// A 9×9 board in reading order, 0 for a blank.
pub(crate) type Digits = [u8; CELLS];

/// The candidates of every lane's board, a vector to a cell, padded to whole pieces.
type Cells<Vectors> = [<Vectors as fearless_simd::Simd>::u16s; node::PADDED_CELLS];

/// A set of lanes, a bit each.
type LaneSet = u64;
