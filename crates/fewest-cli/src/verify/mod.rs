//! What `verify` does for every puzzle.
