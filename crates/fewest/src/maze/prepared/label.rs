//! What a search knows of one node.

use super::trails::Trail;

/// The cheapest way to a node that is known so far.
#[derive(Clone, Copy, Debug)]
pub(super) struct Label<Price> {
    pub(super) cost: Price,
    pub(super) previous: u32,
    pub(super) trail: Trail,
}
