//! Where a grammar puts the nodes and edges that it finds.
//!
//! A bad weight or name does not fail the grammar, or another format could win by that. It is kept,
//! and reported once the format is known.

use std::collections::BTreeSet;

use super::item::Attributes;
use super::way::Way;
use super::{ReadOptions, columns, marks};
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
    pub(super) marks: u8,
    /// The attributes from which weights were taken.
    pub(super) keys: BTreeSet<String>,
    /// The units that were written after weights.
    pub(super) units: BTreeSet<String>,
    /// One for each edge, or none if no edge has a way of its own.
    pub(super) ways: Vec<Way>,
    /// Text that was passed over, by line, which is right only if it names no node.
    pub(super) passed: Vec<(u64, String)>,
}

impl Facts {
    pub(super) fn merge(&mut self, later: Self) {
        self.any_weight |= later.any_weight;
        self.any_heavy |= later.any_heavy;
        self.unweighed = self.unweighed.take().or(later.unweighed);
        self.fault = self.fault.take().or(later.fault);
        self.marks |= later.marks;
        self.keys.extend(later.keys);
        self.units.extend(later.units);
        self.ways.extend(later.ways);
        self.passed.extend(later.passed);
    }
}

/// The edges of one block or document. Each `at` is a slice of its `text`.
pub(super) struct Edges<'t> {
    pub(super) options: &'t ReadOptions,
    pub(super) text: Line<'t>,
    pub(super) batch: Batch,
    pub(super) facts: Facts,
}

impl<'t> Edges<'t> {
    pub(super) fn new(text: Line<'t>, options: &'t ReadOptions) -> Self {
        Self { options, text, batch: Batch::default(), facts: Facts::default() }
    }

    /// Adds the node that the text `at` declares.
    pub(super) fn node(&mut self, name: &str, at: &str) {
        self.check_name(name, at);
        self.batch.node(name);
    }

    /// Adds the edge that the text `at` describes. Its weight is checked only if it is kept.
    pub(super) fn add(&mut self, ends: [&str; 2], weight: Option<&str>, at: &str) {
        ends.iter().for_each(|name| self.check_name(name, at));
        self.batch.edge(ends[0], ends[1]);
        self.note_weight(weight, at);
        if let Some(weight) = weight.filter(|_| self.options.weighted)
            && let Err(error) = self.add_weight(weight)
        {
            self.batch.weights.push(Weight::whole(0));
            self.refuse(error, at);
        }
    }

    /// As [`add`](Self::add), for an edge with named attributes, of which one may be its weight.
    pub(super) fn add_with(&mut self, ends: [&str; 2], attributes: &Attributes<'_>, at: &str) {
        let named = attributes.iter().map(|(key, value)| (&**key, &**value));
        let place = columns::weight_among(named, self.options).map_err(|it| self.refuse(it, at));
        let chosen = place.unwrap_or_default().map(|place| &attributes[place]);
        if let Some((key, _)) = chosen.filter(|(key, _)| !self.facts.keys.contains(&**key)) {
            self.facts.keys.insert(key.to_string());
        }
        self.add(ends, chosen.map(|(_, weight)| &**weight), at);
    }

    #[inline]
    pub(super) fn add_weight(&mut self, weight: &str) -> Result<(), Error> {
        self.batch.weights.push(Weight::parse(weight)?);
        self.facts.marks |= marks::of(weight);
        Ok(())
    }

    pub(super) fn note_weight(&mut self, weight: Option<&str>, at: &str) {
        self.facts.any_weight |= weight.is_some();
        self.facts.any_heavy |= !matches!(weight, None | Some("1" | "1." | "1.0"));
        if weight.is_none() && self.options.weighted && self.facts.unweighed.is_none() {
            let error = Error::new("an edge has no weight, though others have");
            let help = phrase!["give it one, or drop ", Setting::named("weighted")];
            self.facts.unweighed = Some(self.text.blame(at, error.advising(help)));
        }
    }

    pub(super) fn refuse(&mut self, error: Error, at: &str) {
        self.facts.fault.get_or_insert_with(|| error.at(self.text.text, self.text.number, at));
    }

    /// Records that `text` on `line` was taken for something other than a node's name.
    pub(super) fn pass(&mut self, text: &str, line: Line<'_>) {
        self.facts.passed.push((line.number, text.to_owned()));
    }

    fn check_name(&mut self, name: &str, at: &str) {
        if name.is_empty() {
            self.refuse(Error::new("a node has no name"), at);
        } else if let Err(error) = decoded(name) {
            self.refuse(error, at);
        }
    }
}
