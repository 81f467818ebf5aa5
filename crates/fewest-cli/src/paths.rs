//! The answer of `solve`, in the form that locks, mazes and graphs share.

use std::fmt::Display;
use std::io::{self, Write};

use fewest::{Count, Outcome, Path, Reason};
use serde::Serialize;

use crate::console::Stop;
use crate::json::Object;
use crate::reply::Reply;
use crate::status::{Ending, Status, counted};

pub(crate) const SOLVED: Ending = Ending(Status::Yes, "solved");
pub(crate) const NO_PATH: Ending = Ending(Status::No, "without a path");

/// A search that came to an end, and the number of shortest paths if that was asked for.
pub(crate) struct Solved<State, Distance> {
    pub(crate) path: Result<Path<State, Distance>, Reason>,
    pub(crate) count: Option<Count>,
}

impl<State, Distance: Copy + Display> Solved<State, Distance> {
    pub(crate) fn new(
        outcome: Outcome<Path<State, Distance>>,
        count: Option<Count>,
    ) -> Result<Self, Stop> {
        match outcome {
            Outcome::Found(path) => Ok(Self { path: Ok(path), count }),
            Outcome::NoPath(reason) => Ok(Self { path: Err(reason), count }),
            Outcome::GaveUp(limit) => Err(limit.into()),
        }
    }

    pub(crate) fn ending(&self) -> Ending {
        if self.path.is_ok() { SOLVED } else { NO_PATH }
    }

    /// The count if there is one, else the distance or -1.
    pub(crate) fn plain(&self, out: &mut impl Write) -> io::Result<()> {
        match (&self.count, &self.path) {
            (Some(count), _) => writeln!(out, "{count}"),
            (None, Ok(path)) => writeln!(out, "{}", path.distance()),
            (None, Err(_)) => out.write_all(b"-1\n"),
        }
    }

    /// Adds `distance`, `path`, `reason` and `count` to `object`. `item` gives a state's JSON form.
    pub(crate) fn json<'a, 'out, Out: Write, Item: Serialize>(
        &'a self,
        object: Object<'out, Out>,
        item: impl Fn(&'a State) -> Item,
    ) -> Object<'out, Out> {
        let object = match &self.path {
            Ok(path) => object
                .number("distance", path.distance())
                .list("path", path.states().iter().map(item)),
            Err(reason) => {
                object.field("distance", ()).field("path", ()).field("reason", reason.name())
            }
        };
        object.optional("count", self.count.as_ref().map(Count::to_string))
    }

    /// "6 moves, 58 shortest paths", or "no path: " and what `why` makes of the reason.
    pub(crate) fn headline(&self, why: impl FnOnce(Reason) -> String) -> String {
        let path = match &self.path {
            Ok(path) => path,
            Err(reason) => return format!("no path: {}", why(*reason)),
        };
        let moves = counted(path.moves(), "move");
        let distance = path.distance().to_string();
        let length = if distance == path.moves().to_string() {
            moves
        } else {
            format!("distance {distance} in {moves}")
        };
        match &self.count {
            Some(count) => format!("{length}, {}", counted(count, "shortest path")),
            None => length,
        }
    }

    /// Notes a pasted `Output:` that is not our distance. `hint` may explain the pasted number.
    pub(crate) fn compare_with_pasted(
        &self,
        reply: &mut Reply<'_, '_>,
        hint: impl FnOnce(f64) -> Option<String>,
    ) {
        let Some(pasted) = reply.pasted_output().and_then(|text| text.split([' ', ',']).next())
        else {
            return;
        };
        let ours = self.path.as_ref().map_or("-1".to_owned(), |path| path.distance().to_string());
        if let Some(number) =
            pasted.trim_end_matches('.').parse().ok().filter(|&number| ours.parse() != Ok(number))
        {
            let hint = hint(number).map(|hint| format!("; {hint}")).unwrap_or_default();
            reply.note(format_args!(
                "the pasted output is {number}, but the distance is {ours}{hint}"
            ));
        }
    }
}
