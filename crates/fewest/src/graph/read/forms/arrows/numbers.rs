//! Whether a number among arrows is a node or a weight.
//!
//! ```text
//! Omsk - Ufa - 5      A -> B, 5      a weight, since the nodes have names
//! 1 - 2 - 5           1 -> 2, 5      a node, unless weights are asked for
//! 0 -> 1 2                           a weight or a second neighbour
//! ```

use foldhash::HashSet;

use super::{Arrow, split};
use crate::Error;
use crate::error::quote;
use crate::graph::read::item::{self, content, name_and_weight, pieces};
use crate::graph::read::sample::{is_number, whole_numbers};
use crate::graph::read::{Format, ReadOptions};
use crate::input::{Input, Line};

const UNITS: [&str; 10] = ["km", "m", "min", "h", "км", "м", "мин", "ч", "руб", "р"];

/// What the sample shows about the numbers. By default they are nodes.
#[derive(Default)]
pub(super) struct Numbers {
    last_is_weight: bool,
    /// Whether no number has stood where only a node can.
    are_suspect: bool,
    /// Whether a name such as `Platform 43 km` has stood there.
    units_are_names: bool,
}

impl Numbers {
    pub(super) fn of(chains: &[&str], options: &ReadOptions, input: &mut Input<'_>) -> Self {
        if !chains.iter().any(|chain| has_numbered_node(chain)) {
            let are_suspect = options.format != Some(Format::Arrows);
            let mut links = chains.iter().filter_map(|chain| split(chain, false));
            let units_are_names = links.any(|(source, ..)| has_unit(source));
            let last_is_weight = are_suspect || options.weighted;
            return Self { last_is_weight, are_suspect, units_are_names };
        }
        let lasts: Option<Vec<_>> = chains.iter().map(|chain| edge_and_number(chain)).collect();
        let Some(lasts) = lasts else { return Self::default() };
        let last_is_weight = options.weighted || lasts.iter().any(|(_, last)| last.contains('.'));
        input.note(match last_is_weight {
            true => "the last number on each line was read as a weight",
            false => {
                "the last number on each line was read as a node; --weighted makes it a weight"
            }
        });
        Self { last_is_weight, ..Self::default() }
    }

    /// The edge and its weight, if `chain` has one after a comma or a dash.
    pub(super) fn weighed<'a>(&self, chain: &'a str) -> Option<(&'a str, &'a str)> {
        self.last_is_weight.then(|| edge_and_number(chain)).flatten()
    }

    /// Whether a number in `chain` is more likely a weight than a node.
    pub(super) fn are_doubtful_in(&self, chain: &str) -> bool {
        self.are_suspect && is_crowded(chain)
    }

    /// Refuses a `name` that is more likely a weight, as a number is where numbers `are_doubtful`.
    pub(super) fn check(&self, name: &str, are_doubtful: bool) -> Result<(), Error> {
        let is_measure = self.are_suspect && !self.units_are_names && has_unit(name);
        if is_measure || (are_doubtful && is_number(name)) {
            let help = "write a weight as `a -> b: 5`, or add --input-format arrows for a node";
            let message = format!("{} could be a node or hold a weight", quote(name));
            return Err(Error::new(message).with_help(help));
        }
        Ok(())
    }
}

/// Whether `chain` starts with a number, or leads straight to one and no further.
fn has_numbered_node(chain: &str) -> bool {
    split(chain, false).is_some_and(|(source, _, rest)| {
        let target = pieces(rest, b",").next().filter(|_| split(rest, false).is_none());
        is_number(source) || target.is_some_and(|target| is_number(name_and_weight(target, true).0))
    })
}

/// The `A - B` and the `5` of `A - B - 5` or `A - B, 5`.
fn edge_and_number(chain: &str) -> Option<(&str, &str)> {
    let (_, _, rest) = split(chain, false)?;
    let by_dash = [" - ", " – ", " — "].iter().find_map(|dash| rest.split_once(dash));
    let comma = item::outside(rest).find(|&at| rest.as_bytes()[at] == b',');
    let is_decimal = |(before, after): &(&str, &str)| {
        before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric)
    };
    let by_comma = comma.map(|at| (&rest[..at], &rest[at + 1..])).filter(|cut| !is_decimal(cut));
    let is_one_node = |target: &str| {
        pieces(target, b",").count() == 1
            && split(target, false).is_none()
            && name_and_weight(target, false).1.is_none()
    };
    let mut cuts = by_dash.into_iter().chain(by_comma);
    let (target, last) =
        cuts.find(|(target, last)| is_number(last.trim()) && is_one_node(target))?;
    Some((&chain[..chain.len() - rest.len() + target.len()], last.trim()))
}

/// Whether `name` ends like `5 км`.
fn has_unit(name: &str) -> bool {
    let mut words = name.trim_end_matches('.').rsplit(' ');
    words.next().is_some_and(|unit| UNITS.contains(&unit)) && words.next().is_some_and(is_number)
}

/// Whether `chain` has a third node that a comma or a dash joins on.
fn is_crowded(chain: &str) -> bool {
    split(chain, false).is_some_and(|(_, _, rest)| {
        let next = split(rest, false);
        pieces(chain, b",").count() > 1
            || next.is_some_and(|(_, arrow, _)| arrow == Arrow::BothWays)
    })
}

/// Asks what `0 -> 1 2` means if all `lines` are like it, one for each node. Weights settle it.
pub(super) fn check_pairs(
    lines: &[Line<'_>],
    options: &ReadOptions,
    input: &mut Input<'_>,
) -> Result<(), Error> {
    let links = lines.iter().filter_map(|&line| Some((line, split(content(line.text), false)?)));
    let (mut sources, mut first_pair) = (HashSet::default(), None);
    for (line, (source, arrow, rest)) in links {
        let is_list = arrow == Arrow::Forward && is_number(source) && sources.insert(source);
        match whole_numbers(rest).filter(|_| is_list).as_deref() {
            Some([]) => {}
            Some([_, _]) => first_pair = first_pair.or(Some((line, rest))),
            _ => return Ok(()),
        }
    }
    let Some((line, pair)) = first_pair.filter(|_| options.format.is_none()) else { return Ok(()) };
    if options.weighted {
        input.note(
            "the last number on each line was read as a weight; \
             --input-format adjacency makes it a neighbour",
        );
        return Ok(());
    }
    let error = Error::new(format!("{} could be two neighbours, or one and a weight", quote(pair)))
        .with_help(
            "add --input-format adjacency for neighbours, or --input-format arrows for weights",
        );
    Err(line.blame(pair, error))
}
