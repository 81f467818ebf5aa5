//! Graphs.

mod verify;
