//! Reading locks.
