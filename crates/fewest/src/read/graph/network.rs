//! What the forms with declared nodes and attributed edges share: GraphML, GEXF, GML, Pajek, DOT
//! and node-link JSON.

use std::borrow::Cow;

use foldhash::HashSet;
use indexmap::IndexMap;

use super::ReadOptions;
use super::draft::Draft;
use super::edges::Edges;
use super::way::Way;
use crate::Error;
use crate::error::quote;
use crate::read::input::line::Block;

pub(super) type Text<'t> = Cow<'t, str>;
pub(super) type Attributes<'t> = Vec<(Text<'t>, Text<'t>)>;

/// An edge between two ids.
pub(super) struct Link<'t> {
    pub(super) ends: [Text<'t>; 2],
    pub(super) attributes: Attributes<'t>,
    /// Its own direction, if it has one.
    pub(super) way: Option<Way>,
    /// The text that describes it.
    pub(super) at: &'t str,
}

#[derive(Default)]
pub(super) struct Network<'t> {
    /// Each id, with its label if it has one, and the text that declares it.
    pub(super) nodes: IndexMap<Text<'t>, (Option<Text<'t>>, &'t str), foldhash::fast::RandomState>,
    pub(super) links: Vec<Link<'t>>,
}

impl<'t> Network<'t> {
    pub(super) fn declare(
        &mut self,
        id: Text<'t>,
        label: Option<Text<'t>>,
        at: &'t str,
    ) -> Result<(), Error> {
        if self.nodes.contains_key(&id) {
            return Err(Error::new(format!("the node {} is declared twice", quote(&id))));
        }
        self.nodes.insert(id, (label, at));
        Ok(())
    }

    /// Whether the ids only count the nodes, as `n0`, `n1` and so on do with the prefix `n`.
    pub(super) fn is_serial(&self, prefix: &str) -> bool {
        self.nodes.keys().enumerate().all(|(place, id)| {
            id.strip_prefix(prefix).and_then(|it| it.parse().ok()) == Some(place)
        })
    }

    /// The graph, all of whose text is in `block`. Edges with no way of their own go the `way` given.
    ///
    /// Nodes are named by their labels if they `may_use_labels` and no two would be named alike.
    pub(super) fn finish(
        self,
        way: Way,
        may_use_labels: bool,
        block: &Block,
        options: &ReadOptions,
    ) -> Result<Draft, Error> {
        let mut names: Vec<&str> = self
            .nodes
            .iter()
            .map(|(id, (label, _))| &**label.as_ref().filter(|it| !it.is_empty()).unwrap_or(id))
            .collect();
        if !may_use_labels || names.iter().collect::<HashSet<_>>().len() < names.len() {
            names = self.nodes.keys().map(|id| &**id).collect();
        }
        let mut edges = Edges::new(options);
        names.iter().zip(self.nodes.values()).for_each(|(name, (_, at))| edges.node(name, at));
        for Link { ends, attributes, way: own, at } in &self.links {
            let [from, to] = ends.each_ref().map(|id| {
                let undeclared = || Error::new(format!("the node {} is not declared", quote(id)));
                let name = self.nodes.get_index_of(id).map(|place| names[place]);
                // A file that declares no nodes has those that its edges mention.
                name.or(names.is_empty().then_some(id))
                    .ok_or_else(|| undeclared().at(&block.text, block.first_line, at))
            });
            edges.add_with([from?, to?], attributes, at);
            edges.facts.ways.push(own.unwrap_or(way));
        }
        edges.locate(block.whole());
        Draft::of(edges, way)
    }
}
