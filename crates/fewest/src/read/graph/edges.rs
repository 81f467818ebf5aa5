//! Where a grammar puts the nodes and edges that it finds.
//!
//! A bad weight or name does not fail the grammar, or another format could win by that. It is kept,
//! and reported once the format is known.

use std::ops::Range;

use super::marks::Marks;
use super::way::Way;
use super::{ReadOptions, columns};
use crate::Error;

use crate::graph::edge_list::Batch;
use crate::graph::weight::Weight;
use crate::read::input::line::{Line, decoded};
use crate::setting::{Setting, phrase};

/// What is known about some edges besides their ends and weights.
#[derive(Clone, Debug, Default)]
pub(super) struct Facts {
    pub(super) any_weight: bool,
    /// Whether a weight is not plainly 1, so that leaving the weights out may matter.
    pub(super) any_heavy: bool,
    /// The error that the first edge without a weight earns if others have one.
    pub(super) unweighed: Option<Error>,
    pub(super) fault: Option<Error>,
    pub(super) marks: Marks,
    /// The attributes from which weights were taken.
    pub(super) keys: Vec<String>,
    /// One for each edge, or none at all.
    pub(super) ways: Vec<Way>,
    /// Text that was passed over, by line, which is right only if it names no node.
    pub(super) passed: Vec<(u64, String)>,
}

impl Facts {
    pub(super) fn merge(&mut self, mut later: Self) {
        self.any_weight |= later.any_weight;
        self.any_heavy |= later.any_heavy;
        self.unweighed = self.unweighed.take().or(later.unweighed);
        self.fault = self.fault.take().or(later.fault);
        self.marks.merge(later.marks);
        later.keys.iter().for_each(|key| self.weigh_by(key));
        self.ways.append(&mut later.ways);
        self.passed.append(&mut later.passed);
    }

    fn weigh_by(&mut self, key: &str) {
        if self.keys.len() < 2 && self.keys.first().is_none_or(|first| first != key) {
            self.keys.push(key.to_owned());
        }
    }
}

/// The edges of one block or document.
pub(super) struct Edges<'o> {
    pub(super) options: &'o ReadOptions,
    pub(super) batch: Batch,
    pub(super) facts: Facts,
    /// The addresses of the text that `unweighed` and `fault` are about, until they are located.
    spots: [Option<Range<usize>>; 2],
}

impl<'o> Edges<'o> {
    pub(super) fn new(options: &'o ReadOptions) -> Self {
        Self { options, batch: Batch::default(), facts: Facts::default(), spots: [None, None] }
    }

    /// Adds the node that the text `at` declares.
    pub(super) fn node(&mut self, name: &str, at: &str) {
        self.check_name(name, at);
        self.batch.node(name);
    }

    /// Adds the edge that the text `at` describes. Its weight is checked only if it is kept.
    pub(super) fn add(&mut self, [from, to]: [&str; 2], weight: Option<&str>, at: &str) {
        self.check_name(from, at);
        self.check_name(to, at);
        self.batch.edge(from, to);
        self.note_weight(weight, at);
        if let Some(weight) = weight.filter(|_| self.options.weighted)
            && let Err(error) = self.add_weight(weight)
        {
            self.batch.weights.push(Weight::whole(0));
            self.refuse(error, at);
        }
    }

    /// As [`add`](Self::add), for an edge with named attributes, of which one may be its weight.
    pub(super) fn add_with(
        &mut self,
        ends: [&str; 2],
        attributes: &[(impl AsRef<str>, impl AsRef<str>)],
        at: &str,
    ) {
        let named = attributes.iter().map(|(key, value)| (key.as_ref(), value.as_ref()));
        let place = columns::weight_among(named, self.options).unwrap_or_else(|question| {
            self.refuse(question, at);
            None
        });
        let chosen = place.map(|place| &attributes[place]);
        if let Some((key, _)) = chosen {
            self.facts.weigh_by(key.as_ref());
        }
        self.add(ends, chosen.map(|(_, weight)| weight.as_ref()), at);
    }

    #[inline]
    pub(super) fn add_weight(&mut self, weight: &str) -> Result<(), Error> {
        self.batch.weights.push(Weight::parse(weight)?);
        self.facts.marks.add(weight);
        Ok(())
    }

    pub(super) fn note_weight(&mut self, weight: Option<&str>, at: &str) {
        self.facts.any_weight |= weight.is_some();
        self.facts.any_heavy |= !matches!(weight, None | Some("1" | "1." | "1.0"));
        if weight.is_none() && self.options.weighted && self.facts.unweighed.is_none() {
            let error = Error::new("an edge has no weight, though others have");
            let help = phrase!["give it one, or drop ", Setting::named("weighted")];
            (self.facts.unweighed, self.spots[0]) = (Some(error.advising(help)), Some(spot(at)));
        }
    }

    pub(super) fn refuse(&mut self, error: Error, at: &str) {
        if self.facts.fault.is_none() {
            (self.facts.fault, self.spots[1]) = (Some(error), Some(spot(at)));
        }
    }

    /// Records that `text` on `line` was taken for something other than a node's name.
    pub(super) fn pass(&mut self, text: &str, line: Line<'_>) {
        self.facts.passed.push((line.number, text.to_owned()));
    }

    /// Points the errors so far into `text`, of which every `at` was a slice.
    pub(super) fn locate(&mut self, Line { text, number }: Line<'_>) {
        let (errors, start) =
            ([&mut self.facts.unweighed, &mut self.facts.fault], spot(text).start);
        for (error, spot) in errors.into_iter().zip(&mut self.spots) {
            if let Some(Range { start: from, end: to }) = spot.take() {
                let span = from.saturating_sub(start)..to.saturating_sub(start);
                *error = error.take().map(|error| error.within(text, number, span));
            }
        }
    }

    fn check_name(&mut self, name: &str, at: &str) {
        if name.is_empty() {
            self.refuse(Error::new("a node has no name"), at);
        } else if let Err(error) = decoded(name) {
            self.refuse(error, at);
        }
    }
}

fn spot(text: &str) -> Range<usize> {
    text.as_ptr().addr()..text.as_ptr().addr() + text.len()
}
