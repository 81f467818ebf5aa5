//! What the problems build their inputs from, and cut them down with.

pub(super) mod board;
pub(super) mod deadends;
pub(super) mod matrix;
pub(super) mod network;
pub(super) mod runs;
pub(super) mod walls;
pub(super) mod wheels;
