//! Showing the evidence about a board: its conflicts, or its solutions.

use std::fmt;
use std::io::{self, Write};

use fewest::sudoku::{Board, Conflict, Solution};
use serde::ser::SerializeStruct;

use crate::options::Style;
use crate::reply::Reply;
use crate::status::counted;

/// The most differing cells that are named. The drawings mark them all.
const MAX_NAMED: usize = 12;

/// A conflict as a JSON object.
struct JsonConflict<'a>(&'a Conflict);

impl serde::Serialize for JsonConflict<'_> {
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
pub(super) fn conflicts_json(
    conflicts: &[Conflict],
) -> impl Iterator<Item = impl serde::Serialize> {
    conflicts.iter().map(JsonConflict)
}

/// Tells a person that `board` is invalid: in a line, or in full if it is the only case.
pub(super) fn invalid(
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

/// The solutions counted. At the limit there may be more.
#[derive(Clone, Copy)]
pub(super) struct Count {
    pub(super) found: u64,
    pub(super) at_limit: bool,
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.found, if self.at_limit { "+" } else { "" })
    }
}

/// The answer for a board on which the search did not give up.
pub(super) struct Answer<'case> {
    pub(super) board: &'case Board,
    pub(super) solution: &'case Solution,
    pub(super) count: Option<Count>,
    /// Whether the solution that came with the board is one.
    pub(super) given_is_right: Option<bool>,
}

impl Answer<'_> {
    pub(super) fn write(&self, reply: &mut Reply<'_, '_>) -> io::Result<()> {
        match (reply.style(), self.solution) {
            (Style::Plain, _) => self.plain(reply),
            (Style::Json, _) => self.json(reply),
            (Style::Person, Solution::Invalid(found)) => invalid(self.board, found, reply),
            (Style::Person, _) if reply.is_alone() => self.in_full(reply),
            (Style::Person, _) => self.in_a_line(reply),
        }
    }

    fn plain(&self, reply: &mut Reply<'_, '_>) -> io::Result<()> {
        match (self.count, self.solution) {
            (Some(count), _) => writeln!(reply, "{count}"),
            (_, Solution::Unique(filled)) => writeln!(reply, "{filled}"),
            (_, Solution::Multiple(filled, _)) => writeln!(reply, "{filled} multiple"),
            (_, unfilled) => writeln!(reply, "{}", unfilled.name()),
        }
    }

    fn json(&self, reply: &mut Reply<'_, '_>) -> io::Result<()> {
        let object = reply.json().field("status", self.solution.name());
        let object = match self.solution {
            Solution::Invalid(found) => object.list("conflicts", conflicts_json(found)),
            Solution::Unique(filled) => object.field("solution", format_args!("{filled}")),
            Solution::Multiple(filled, other) => object
                .field("solution", format_args!("{filled}"))
                .field("other", format_args!("{other}")),
            Solution::Unsolvable | Solution::GaveUp(_) => object,
        };
        object
            .optional("count", self.count.map(|count| count.found.to_string()))
            .optional("more", self.count.and_then(|count| count.at_limit.then_some(true)))
            .optional(
                "given",
                self.given_is_right.map(|right| if right { "correct" } else { "wrong" }),
            )
            .end()
    }

    fn in_a_line(&self, reply: &mut Reply<'_, '_>) -> io::Result<()> {
        let remark = match self.given_is_right {
            Some(false) => " (the given solution is wrong)",
            Some(true) | None => "",
        };
        match self.solution {
            Solution::Unique(filled) => reply.headline(format_args!("unique: {filled}{remark}")),
            Solution::Multiple(filled, _) => {
                reply.headline(format_args!("multiple: {}: {filled}{remark}", self.how_many()))
            }
            unfilled => reply.headline(format_args!("{}{remark}", unfilled.name())),
        }
    }

    fn in_full(&self, reply: &mut Reply<'_, '_>) -> io::Result<()> {
        match self.solution {
            Solution::Unique(filled) => {
                write!(reply, "unique: exactly 1 solution\n{}", filled.draw())
            }
            Solution::Multiple(filled, other) => {
                let (cells, colour) = (self.solution.differences(), reply.has_colour());
                let [first, second] = [filled, other].map(|board| {
                    board.draw().mark(cells.iter().copied()).numbered().colour(colour)
                });
                write!(
                    reply,
                    "multiple: {}, such as these two\n{first}\n{second}",
                    self.how_many()
                )?;
                writeln!(
                    reply,
                    "they differ in {}: {}",
                    counted(cells.len(), "cell"),
                    named(&cells)
                )
            }
            _ => {
                writeln!(
                    reply,
                    "unsolvable: the clues obey the rules, but the blanks cannot all be filled"
                )?;
                write!(reply, "{}", self.board.draw())
            }
        }
    }

    /// What is known of the number of solutions, where there are several.
    fn how_many(&self) -> String {
        match self.count {
            Some(Count { found, at_limit: false }) => format!("{found} solutions"),
            count => format!("at least {} solutions", count.map_or(2, |count| count.found.max(2))),
        }
    }
}

/// The first few cells, as `ROW,COL`.
fn named(cells: &[(usize, usize)]) -> String {
    let names = cells.iter().take(MAX_NAMED).map(|(row, col)| format!("{row},{col}"));
    let rest = (cells.len() > MAX_NAMED).then(|| format!("and {} more", cells.len() - MAX_NAMED));
    names.chain(rest).collect::<Vec<_>>().join(" ")
}
