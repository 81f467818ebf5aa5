//! The direction of an edge, as far as an input tells it.

/// What an input says about the direction of an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    /// Nothing, so it is two-way by convention.
    Unstated,
    Directed,
    Undirected,
    /// It stands for an edge each way, even in a directed graph.
    Symmetric,
}

impl Way {
    pub(super) fn of(is_directed: bool) -> Self {
        if is_directed { Self::Directed } else { Self::Undirected }
    }
}
