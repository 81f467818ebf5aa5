//! Which stream a seed and some options name, and which of its draws belong to a split.

use std::ops::RangeInclusive;

use super::row::{Labelled, Row, Value};
use crate::canonical::{Split, digest};
use crate::random::Random;
use crate::setting::phrase;
use crate::{Error, Limit, Limits, Setting};

/// The highest `generator` of any row. A stream whose items changed would get the next number.
pub const VERSION: u64 = 2;
/// The `generator` of mazes and boards that no option shapes, whose streams have never changed.
const UNKEYED_VERSION: u64 = 1;
/// Where a tenth of the draws belong to a split, this many miss it less than once in 10¹⁸.
const MOST_DRAWS: u64 = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stream {
    seed: u64,
    /// A digest of the options, so that one seed shares nothing between two requests.
    key: Option<u128>,
    split: Option<Split>,
}

impl Stream {
    /// `recipe` names each option, with its value if it is set. One that is not adds nothing to the
    /// key, so a new option changes no stream.
    pub(crate) fn new<const OPTIONS: usize>(
        seed: u64,
        split: Option<Split>,
        recipe: [(&str, Option<String>); OPTIONS],
    ) -> Self {
        let options = recipe.into_iter().chain([("split", split.map(|split| split.to_string()))]);
        let text: String =
            options.filter_map(|(name, value)| Some(format!("{name}={};", value?))).collect();
        Self { seed, key: (!text.is_empty()).then(|| digest(text.as_bytes())), split }
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn origin(&self, index: u64) -> Origin {
        Origin { seed: self.seed, index, version: self.key.map_or(UNKEYED_VERSION, |_| VERSION) }
    }

    /// The randomness of an item, after `draw` others that were of another split.
    pub(crate) fn random(&self, index: u64, draw: u64) -> Random {
        Random::keyed(self.seed, self.key.unwrap_or(0), draw, index)
    }

    /// Whether `item` belongs to the stream. If not, and it is the last draw, the item gives up.
    pub(crate) fn admits(
        &self,
        item: &impl Labelled,
        draw: u64,
        limits: &Limits,
    ) -> Result<bool, Limit> {
        match self.split {
            Some(split) if item.form(limits)?.split() != split => {
                if draw < MOST_DRAWS {
                    Ok(false)
                } else {
                    Err(Limit::States)
                }
            }
            _ => Ok(true),
        }
    }

    /// The first of the draws at `index` that the stream admits.
    pub(crate) fn item<Item: Labelled>(
        &self,
        index: u64,
        limits: &Limits,
        make: impl Fn(Random) -> Result<Item, Limit>,
    ) -> Result<Item, Limit> {
        let (meter, mut draw) = (limits.meter(), 0);
        loop {
            let item = make(self.random(index, draw))?;
            if self.admits(&item, draw, limits)? {
                return Ok(item);
            }
            meter.check()?;
            draw += 1;
        }
    }
}

/// Which item of which stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Origin {
    seed: u64,
    pub(crate) index: u64,
    version: u64,
}

impl Origin {
    /// The row of this item. The seed is text, because it can outgrow a JSON number.
    pub(crate) fn row(self, columns: impl IntoIterator<Item = (&'static str, Value)>) -> Row {
        let origin = [
            ("index", Value::Count(self.index)),
            ("seed", Value::text(self.seed)),
            ("generator", Value::Count(self.version)),
        ];
        origin.into_iter().chain(columns).collect()
    }
}

/// `20-29`, or `20` for a range of one.
pub(crate) fn range_text(range: &RangeInclusive<usize>) -> String {
    match (range.start(), range.end()) {
        (least, most) if least == most => least.to_string(),
        (least, most) => format!("{least}-{most}"),
    }
}

/// Refuses a range of the option `name` that has an end but no start, or runs backwards.
pub(crate) fn check_range(
    name: &'static str,
    least: Option<usize>,
    most: Option<usize>,
) -> Result<(), Error> {
    match most {
        Some(most) if least.is_none_or(|least| least > most) => {
            let range = format!("a range that ends at {most} needs ");
            Err(Error::saying(phrase![range, Setting::named(name), " to be at most that"]))
        }
        _ => Ok(()),
    }
}
