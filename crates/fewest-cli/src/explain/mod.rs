//! What `explain` does for every puzzle.
