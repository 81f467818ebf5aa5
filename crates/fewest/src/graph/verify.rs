//! Grading an answer.
