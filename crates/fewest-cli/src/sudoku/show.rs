//! Showing a person the conflicts of a board.

use std::fmt;
use std::io::{self, Write};

use fewest::sudoku::{Board, Conflict};

use crate::sheet::CaseWriter;
use crate::status::counted;

/// Tells a person that `board` is invalid: in a line, or in full if it is the only case.
pub(super) fn invalid(
    board: &Board,
    conflicts: &[Conflict],
    reply: &mut CaseWriter<'_, '_>,
) -> io::Result<()> {
    if let (false, [first, others @ ..]) = (reply.is_alone(), conflicts) {
        let more = fmt::from_fn(|f| match others.len() {
            0 => Ok(()),
            count => write!(f, ", and {}", counted(count, "more conflict")),
        });
        return reply.headline(format_args!("invalid: {first}{more}"));
    }
    reply.headline(format_args!("invalid: {}", counted(conflicts.len(), "conflict")))?;
    let clashing = conflicts.iter().flat_map(Conflict::cells).copied();
    let drawing = board.draw().mark(clashing).numbered().colour(reply.has_colour());
    write!(reply, "{drawing}")?;
    conflicts.iter().try_for_each(|conflict| writeln!(reply, "{conflict}"))
}
