//! Reading mazes.
