//! One reading of an input, and the checks that make a graph of it.

use std::ops::Range;

use super::edges::{Edges, Facts};
use super::problem::{Ends, Problem};
use super::way::{Told, Way};
use super::{Format, ReadOptions, columns, marks};
use crate::Error;
use crate::error::quote;
use crate::graph::edge_list::{self, Batch, EdgeList};
use crate::graph::{Direction, Graph};
use crate::read::input::line::Line;
use crate::setting::{Choice, Phrase, Setting, phrase};

/// The most nodes that a header may declare beyond those that its edges could mention.
const MAX_UNMENTIONED: u64 = 1 << 24;

/// How well a reading fits. Only the best count, and they tie if there are several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// Any other reading is the convention.
    Weak,
    #[default]
    Fair,
    /// The input has a structure that chance would hardly give it.
    Strong,
}

/// A graph that has been read but not yet built.
#[derive(Clone, Debug, Default)]
pub(super) struct Draft {
    pub(super) list: EdgeList,
    pub(super) facts: Facts,
    /// The direction of the edges that have none of their own.
    pub(super) way: Way,
    /// What the words round it say, which comes before the conventions.
    pub(super) told: Told,
    pub(super) ends: Ends,
    pub(super) fit: Fit,
    /// What this reading is called in a question, if it can tie with another.
    pub(super) choice: Option<Choice>,
}

/// Each way in which a grammar reads an input. There is none if the input is plainly not its own.
pub(super) type Drafts = Result<Vec<Draft>, Error>;

impl Draft {
    pub(super) fn new(way: Way) -> Self {
        Self { way, ..Self::default() }
    }

    pub(super) fn of(edges: Edges<'_>, way: Way) -> Result<Self, Error> {
        let mut draft = Self::new(way);
        draft.append(edges.batch, edges.facts).map(|()| draft)
    }

    pub(super) fn called(self, format: Format, meaning: &str, fit: Fit) -> Self {
        Self { choice: Some(format.choice(meaning)), fit, ..self }
    }

    pub(super) fn append(&mut self, batch: Batch, facts: Facts) -> Result<(), Error> {
        self.facts.merge(facts);
        self.list.append(batch)
    }

    pub(super) fn edge_count(&self) -> u64 {
        self.list.edge_count() as u64
    }

    /// Makes the nodes `0..nodes` or `1..=nodes`: the first of `firsts` that every edge fits.
    pub(super) fn declare(&mut self, nodes: u64, firsts: &[u32]) -> Result<(), Error> {
        for &first in firsts {
            let ids = declared_nodes(first, nodes, self.edge_count())?;
            if self.list.fits(&ids) {
                self.list.declare(ids);
                return Ok(());
            }
        }
        Err(Error::new(format!("the ids of the edges do not fit {nodes} nodes")))
    }

    /// Holds the file to the `nodes`, counted from 1, and the `edges` that its `header` promises.
    pub(super) fn hold_to(
        &mut self,
        header: Line<'_>,
        nodes: u64,
        edges: u64,
    ) -> Result<(), Error> {
        let found = self.edge_count();
        if found == edges {
            return self.declare(nodes, &[1]);
        }
        let cause = if found < edges { "it may be cut off" } else { "correct the header" };
        let message = format!("the header promises {edges} edges, but the file has {found}");
        Err(header.fault(message).with_help(cause))
    }

    /// The note that is due if the weights and the options disagree.
    pub(super) fn note(&self, options: &ReadOptions) -> Option<Phrase> {
        let Facts { any_heavy, any_weight, unweighed, .. } = &self.facts;
        if *any_heavy && !options.weighted {
            return Some(phrase![
                "the weights were ignored; ",
                Setting::named("weighted"),
                " uses them"
            ]);
        }
        (!any_weight && unweighed.is_some())
            .then(|| "the edges have no weights, so each weighs 1".into())
    }

    /// Reports what the grammar put off, and what only the whole graph shows.
    pub(super) fn check(&self, options: &ReadOptions) -> Result<(), Error> {
        let Facts { fault, unweighed, any_weight, marks, keys, units, passed, .. } = &self.facts;
        if let Some(fault) = fault.as_ref().or(unweighed.as_ref().filter(|_| *any_weight)) {
            return Err(fault.clone());
        }
        if let [one, other, ..] = &Vec::from_iter(units)[..]
            && options.weighted
        {
            let message = format!("the weights are in both {} and {}", quote(one), quote(other));
            return Err(Error::new(message).with_help("write them all in one unit"));
        }
        if keys.len() > 1 && options.weighted {
            return Err(columns::which_weight(keys.iter().map(String::as_str)));
        }
        if let Some((line, name)) = passed.iter().find(|(_, name)| self.list.has_word(name)) {
            let message = quote(name) + " is a node, but this line does not read as naming it";
            let help = "put names in quotes, or start the line with `# ` if it is a remark";
            return Err(Error::new(message).with_help(help).on_line(*line));
        }
        if let Some(number) = self.list.respelt_number().filter(|_| options.format.is_none()) {
            let error = Error::new(format!("the graph has both `{number}` and `{number}.0`"));
            let help = "write them alike if they are one node; if they are two, name the ";
            return Err(error.advising(phrase![help, Setting::named("input-format")]));
        }
        marks::check(*marks, options.format.is_some())
    }

    /// The direction of each reading: `None` for the one that the input gives.
    pub(super) fn directions(&self, options: &ReadOptions) -> Vec<Option<Direction>> {
        let (directed, undirected) = (Some(Direction::Directed), Some(Direction::Undirected));
        let is_unstated =
            || self.facts.ways.iter().chain([&self.way]).all(|&it| it == Way::Unstated);
        match (self.told.one_way, self.told.two_way) {
            _ if options.direction.is_some() => vec![options.direction],
            (true, false) => vec![directed],
            (false, true) => vec![undirected],
            (true, true) => vec![undirected, directed],
            // Such weights cast doubt on the convention that edges are two-way.
            _ if is_unstated() && self.list.has_lopsided_pair() => vec![undirected, directed],
            _ => vec![None],
        }
    }

    /// The graph, with this `direction` or else the one that the input gives.
    pub(super) fn build(
        mut self,
        direction: Option<Direction>,
        options: &ReadOptions,
    ) -> Result<Problem, Error> {
        let mut ways = self.facts.ways;
        ways.resize(ways.len().max(1), Way::Unstated);
        ways.iter_mut().filter(|way| **way == Way::Unstated).for_each(|way| *way = self.way);
        let any_directed = ways.contains(&Way::Directed);
        let stated = if any_directed { Direction::Directed } else { Direction::Undirected };
        let direction = direction.unwrap_or(stated);
        let goes_back = |&way: &Way| way == Way::Symmetric || way != Way::Directed && any_directed;
        if direction == Direction::Directed && ways.iter().any(goes_back) {
            self.list.add_reverses(ways.iter().map(goes_back).cycle())?;
        }
        let weighted = options.weighted && self.facts.any_weight;
        let graph = self.list.into_graph(direction, weighted, options.thread_count())?;
        Ok(Problem { graph, ends: self.ends })
    }
}

/// The ids of the `nodes` nodes, counted from `first`, that a header declares beside `edges` edges.
///
/// Memory for them is taken only after that many edges have been found.
pub(super) fn declared_nodes(first: u32, nodes: u64, edges: u64) -> Result<Range<u32>, Error> {
    if nodes.max(edges) > Graph::MAX_NODES as u64 {
        return Err(edge_list::too_large());
    }
    if nodes > 2 * edges + MAX_UNMENTIONED {
        let error = Error::new(format!("{nodes} nodes are too many for only {edges} edges"));
        return Err(error.with_help(format!("at most {MAX_UNMENTIONED} nodes may have no edge")));
    }
    Ok(first..first + nodes as u32)
}
