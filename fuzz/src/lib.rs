//! What the fuzz targets share. Four read their bytes as puzzles and answer the first few, and one
//! grades them as a reply. Any panic, hang or large allocation is a finding.

use fewest::Limits;

/// The records of one input that are answered.
pub const RECORDS: usize = 20;

/// One of `all` or none, chosen by `byte`. None comes up most, so detection gets the most runs.
pub fn forced<Format: Copy>(all: &[Format], byte: u8) -> Option<Format> {
    all.get(usize::from(byte)).copied()
}

/// Limits that keep each run short.
pub fn limits() -> Limits {
    Limits::new().max_states(2000).threads(1)
}
