//! A map prepared for many queries.
