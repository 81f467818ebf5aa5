//! How much preparation pays for itself.
//!
//! Preparing and searching both cost in proportion to the map, so the number of queries at which
//! a stage breaks even hardly depends on it.

use super::landmarks::MOST_LANDMARKS;
use crate::maze::Moves;

/// The links of a node in a corridor. A dead end has fewer.
pub(super) const CORRIDOR_LINKS: usize = 2;

/// How far to take each stage of the preparation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Effort {
    /// Nodes with more links stay in the core.
    pub(super) most_links: usize,
    /// How many more shortcuts than links a contracted node may leave behind.
    pub(super) spare_shortcuts: usize,
    pub(super) landmarks: usize,
    /// The bytes that a network may take however small the map is.
    pub(super) least_memory: usize,
}

impl Effort {
    /// Only dead ends and corridors go.
    const LIGHT: Self =
        Self { most_links: CORRIDOR_LINKS, spare_shortcuts: 0, landmarks: 0, ..Self::FULL };
    const MEDIUM: Self = Self { most_links: 5, spare_shortcuts: 0, landmarks: 4, ..Self::FULL };
    pub(super) const FULL: Self = Self {
        most_links: 12,
        spare_shortcuts: 1,
        landmarks: MOST_LANDMARKS,
        least_memory: 48 << 20,
    };

    /// The effort for this many queries, or `None` if searching the grid for each is quicker.
    pub(super) fn for_queries(moves: Moves, queries: usize) -> Option<Self> {
        // Whole-number moves have the quicker single search, and eight have more corners to link.
        let too_few = match moves {
            Moves::Four => 100,
            Moves::Eight => 200,
            Moves::Octile => 48,
        };
        match queries {
            _ if queries < too_few => None,
            ..160 => Some(Self::LIGHT),
            160..800 => Some(Self::MEDIUM),
            _ => Some(Self::FULL),
        }
    }
}
