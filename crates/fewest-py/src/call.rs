//! A verb as a Python call asks for it.

use fewest::job::{self, Answer, Json, Verb};
use fewest::{Error, Limits};
use pyo3::prelude::*;

use crate::failure::Fallible;
use crate::held::Held;
use crate::keywords::{self, Keywords};
use crate::limits::Bounds;

/// A verb and its limits.
pub(crate) struct Call<Asked> {
    pub(crate) verb: Asked,
    pub(crate) bounds: Bounds,
}

impl<Asked: Verb> Call<Asked> {
    pub(crate) fn new(keywords: &Keywords<'_>) -> Fallible<Self> {
        let (verb, bounds): (Asked, _) = keywords::options(keywords)?;
        verb.check()?;
        Ok(Self { verb, bounds: Bounds::new(bounds)? })
    }

    /// What `convert` makes of the answer to one puzzle of `size`.
    pub(crate) fn one<'a, Done: Send>(
        &'a self,
        py: Python<'_>,
        puzzle: &'a Held<Asked::Puzzle>,
        size: usize,
        convert: impl Fn(Asked::Answer<'a>) -> Done + Sync,
    ) -> Fallible<Done> {
        let as_json = |answer: &Asked::Answer<'a>| {
            let mut text = Vec::new();
            answer.json(&mut Json::new(&mut text)).ok().map(|()| text)
        };
        self.bounds.run(py, size, |limits| {
            Ok(convert(job::answer(&self.verb, puzzle.record(), None, limits, as_json)?))
        })
    }

    /// What `convert` makes of the answer to each item. `case` gives an item's puzzle, and the
    /// answer that is stated for it.
    pub(crate) fn each<'a, Item: Sync, Done: Send>(
        &'a self,
        py: Python<'_>,
        items: &'a [Item],
        case: impl Fn(&'a Item) -> (&'a Held<Asked::Puzzle>, Option<&'a str>) + Sync,
        convert: impl Fn(Asked::Answer<'a>) -> Done + Sync,
    ) -> Fallible<Vec<Done>> {
        self.bounds.run_each(py, items, |item, limits| {
            let (puzzle, stated) = case(item);
            Ok(convert(bare_answer(&self.verb, puzzle, stated, limits)?))
        })
    }
}

/// The answer to an item of a batch, of which the caller sees only what `--plain` prints.
pub(crate) fn bare_answer<'a, Asked: Verb>(
    verb: &'a Asked,
    puzzle: &'a Held<Asked::Puzzle>,
    stated: Option<&'a str>,
    limits: &Limits,
) -> Result<Asked::Answer<'a>, Error> {
    job::answer(verb, puzzle.record(), stated, limits, |answer| {
        let mut text = Vec::new();
        answer.plain(&mut text).ok().map(|()| text)
    })
}
