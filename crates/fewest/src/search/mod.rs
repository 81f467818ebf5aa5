//! Shortest paths in any space of states.
