//! The answer of `solve`, in the form that locks, mazes and graphs share.

use std::fmt::Display;
use std::io::{self, Write};

use serde_core::Serialize;

use super::answer::Note;
use super::ending::Ending;
use super::json::Object;
use crate::setting::{Phrase, phrase};
use crate::{Count, Limit, Outcome, Path, Reason};

/// A search that came to an end.
///
/// ```
/// use fewest::job::{Job, lock::Solve};
/// let (solve, lock) = (Solve::default(), fewest::lock::Lock::parse(["0"], "2")?);
/// let solved = solve.run((&lock).into(), &fewest::Limits::new())?.solved;
/// assert_eq!((solved.path, solved.count), (Err(fewest::Reason::StartBlocked), None));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solved<State, Distance = usize> {
    /// A shortest path, or why there is none.
    pub path: Result<Path<State, Distance>, Reason>,
    /// The number of shortest paths, if that was asked for.
    pub count: Option<Count>,
}

impl<State, Distance: Copy + Display> Solved<State, Distance> {
    pub(super) fn new(
        outcome: Outcome<Path<State, Distance>>,
        count: Option<Count>,
    ) -> Result<Self, Limit> {
        match outcome {
            Outcome::Found(path) => Ok(Self { path: Ok(path), count }),
            Outcome::NoPath(reason) => Ok(Self { path: Err(reason), count }),
            Outcome::GaveUp(limit) => Err(limit),
        }
    }

    /// The same answer, with the distance that `measure` gives its path.
    pub(super) fn measured(self, measure: impl FnOnce(&Path<State, Distance>) -> Distance) -> Self {
        let path = self.path.map(|path| {
            let distance = measure(&path);
            Path::with_distance(path.into_states(), distance)
        });
        Self { path, ..self }
    }

    /// The length of the path, if there is one.
    pub fn distance(&self) -> Option<Distance> {
        self.path.as_ref().ok().map(Path::distance)
    }

    pub(super) fn ending(&self) -> Ending {
        if self.path.is_ok() { Ending::SOLVED } else { Ending::NO_PATH }
    }

    /// The count if there is one, else the distance or -1.
    pub(super) fn plain(&self, out: &mut impl Write) -> io::Result<()> {
        match (&self.count, &self.path) {
            (Some(count), _) => writeln!(out, "{count}"),
            (None, Ok(path)) => writeln!(out, "{}", path.distance()),
            (None, Err(_)) => out.write_all(b"-1\n"),
        }
    }

    /// Adds `distance`, `path`, `reason` and `count` to `object`. `item` gives a state's JSON form.
    pub(super) fn json<'a, 'out, Out: Write, Item: Serialize>(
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
}

/// A note if the `stated` answer is a number other than `distance`. `hint` may explain it.
pub(super) fn compare_distance(
    stated: Option<&str>,
    distance: Option<impl Display>,
    hint: impl FnOnce() -> Option<Phrase>,
) -> Option<Note> {
    let number: f64 = stated?.split([' ', ',']).next()?.trim_end_matches('.').parse().ok()?;
    let ours = distance.map_or("-1".to_owned(), |distance| distance.to_string());
    if ours.parse() == Ok(number) {
        return None;
    }
    let hint = hint().map(|hint| phrase!["; ", hint]).unwrap_or_default();
    Some(Note::new(phrase![
        format!("the pasted output is {number}, but the distance is {ours}"),
        hint
    ]))
}
