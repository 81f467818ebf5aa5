//! The direction of an edge, as far as an input tells it.

use super::prose::is_among;

/// What an input says about the direction of an edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Way {
    /// Nothing, so it is two-way by convention.
    #[default]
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

    /// The direction that an attribute or a column called `key` states with `value`.
    pub(super) fn stated(key: &str, value: &str) -> Option<Self> {
        let values = match is_among(key, "directed") {
            true => ["true yes 1 да истина", "false no 0 нет ложь", ""],
            false if is_among(key, "type direction") => ["directed", "undirected", "mutual"],
            false => return None,
        };
        let place = values.iter().position(|it| !value.is_empty() && is_among(value, it))?;
        Some([Self::Directed, Self::Undirected, Self::Symmetric][place])
    }
}
