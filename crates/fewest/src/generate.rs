//! What the generators share.
