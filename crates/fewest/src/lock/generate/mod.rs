//! Seeded puzzles.
