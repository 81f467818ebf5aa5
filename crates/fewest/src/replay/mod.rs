//! The textbook algorithms at work.
