//! The conflicts of an invalid board, for a person and as JSON.

use std::fmt;
use std::io::{self, Write};

use fewest::sudoku::{Board, Conflict};
use serde::ser::SerializeStruct;

use crate::reply::Reply;
use crate::status::counted;

/// A conflict as a JSON object.
struct Json<'a>(&'a Conflict);

impl serde::Serialize for Json<'_> {
    fn serialize<Out: serde::Serializer>(&self, out: Out) -> Result<Out::Ok, Out::Error> {
        let mut object = out.serialize_struct("Conflict", 4)?;
        object.serialize_field("unit", self.0.unit().name())?;
        object.serialize_field("index", &self.0.index())?;
        object.serialize_field("symbol", self.0.symbol())?;
        object.serialize_field("cells", self.0.cells())?;
        object.end()
    }
}

/// The items of the JSON list `conflicts`.
pub(crate) fn json(conflicts: &[Conflict]) -> impl Iterator<Item = impl serde::Serialize> {
    conflicts.iter().map(Json)
}

/// Tells a person that `board` is invalid: in a line, or in full if it is the only case.
pub(crate) fn tell(
    board: &Board,
    conflicts: &[Conflict],
    reply: &mut Reply<'_, '_>,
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
