//! What `generate` does for every puzzle.
