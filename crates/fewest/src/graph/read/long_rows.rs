//! Rows of a table that span lines, because a quoted cell holds a line break.
//!
//! Each is joined into one line before the rows are shared between threads. Its breaks become
//! spaces, and blank lines after it keep the numbers of the lines below.

use crate::Error;
use crate::input::{Block, Input};

/// The most bytes that a row may span before its opening quote is taken to be a slip.
const LONGEST: usize = 1 << 20;
const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

/// The blocks of a table, in which every row is one line.
#[derive(Default)]
pub(super) struct Joiner {
    /// The row that the last block left open.
    open: Block,
}

impl Joiner {
    pub(super) fn next_block(&mut self, input: &mut Input<'_>) -> Result<Option<Block>, Error> {
        let open = std::mem::take(&mut self.open);
        let Some(mut block) = input.next_block()? else {
            return Ok(Some(open).filter(|open| !open.text.is_empty()));
        };
        if !open.text.is_empty() {
            block = Block { text: open.text + &block.text, first_line: open.first_line };
        }
        if let Some(start) = join(&mut block.text) {
            self.open.text = block.text.split_off(start);
            self.open.first_line = block.first_line + block.text.matches('\n').count() as u64;
        }
        Ok(Some(block))
    }
}

/// Joins the long rows of `text`. Returns the start of a last one that more text could finish.
pub(super) fn join(text: &mut String) -> Option<usize> {
    memchr::memchr(b'"', text.as_bytes())?;
    let (mut joined, mut open) = (String::with_capacity(text.len()), None);
    for line in text.split_inclusive('\n') {
        let start = joined.len();
        joined.push_str(line);
        if line.bytes().filter(|&byte| byte == b'"').count() % 2 == 0 {
            continue;
        }
        match open.take() {
            Some(row) if closes_cell(line) => {
                let row = joined.split_off(row);
                let lines: Vec<&str> = row.lines().collect();
                joined.extend([lines.join(" "), "\n".repeat(lines.len())]);
            }
            _ => open = opens_cell(line).then_some(start),
        }
    }
    *text = joined;
    open.filter(|start| text.len() - start <= LONGEST)
}

/// Whether the first quote of `line` starts a cell, unlike the one in `5" disk`.
fn opens_cell(line: &str) -> bool {
    let before = line.split('"').next().unwrap_or_default().trim_end_matches(' ');
    let is_comment = before.starts_with(['#', '%', '/']);
    !is_comment && (before.is_empty() || before.ends_with(DELIMITERS))
}

fn closes_cell(line: &str) -> bool {
    let after = line.rsplit('"').next().unwrap_or_default();
    after.trim().is_empty() || after.trim_start_matches(' ').starts_with(DELIMITERS)
}
