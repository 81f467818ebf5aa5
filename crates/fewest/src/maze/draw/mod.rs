//! Drawing mazes.
