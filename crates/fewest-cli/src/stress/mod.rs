//! What `stress` does for every puzzle.
