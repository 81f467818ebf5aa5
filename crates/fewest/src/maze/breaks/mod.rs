//! The fewest moves through at most K walls.
//!
//! A state is a cell with the breaks that are left, so there could be K of them for each cell.
//! Four facts keep them few, whatever K is:
//!
//! - A state is useless if its cell was reached no later with as many breaks left.
//! - It is useless if it has fewer breaks left than any way on to a goal needs.
//! - Most best paths are nearly as short as they would be with no walls at all. So a search
//!   allows a *slack* of a few moves more than that, and is run again with more if it fails.
//! - Where that still leaves many, [`tolls`] bound the moves and the breaks together.

mod bounds;
mod count;
mod search;
mod tolls;

pub(super) use count::count;
pub(super) use search::{distances, path};
