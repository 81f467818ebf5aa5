//! What the forms with declared nodes and attributed edges share: GraphML, GEXF, GML, Pajek, TGF
//! and DOT.

use foldhash::HashSet;
use indexmap::IndexMap;

use super::ReadOptions;
use super::draft::Draft;
use super::edges::Edges;
use super::item::{Attributes, Text};
use super::way::Way;
use crate::Error;
use crate::error::quote;
use crate::read::input::line::Block;

/// An edge between two ids.
pub(super) struct Link<'t> {
    pub(super) ends: [Text<'t>; 2],
    pub(super) attributes: Attributes<'t>,
    pub(super) way: Way,
    /// The text that describes it.
    pub(super) at: &'t str,
}

#[derive(Default)]
pub(super) struct Network<'t> {
    /// Each id, with its label if it has one.
    pub(super) nodes: IndexMap<Text<'t>, Option<Text<'t>>, foldhash::fast::RandomState>,
    pub(super) links: Vec<Link<'t>>,
}

impl<'t> Network<'t> {
    pub(super) fn declare(&mut self, id: Text<'t>, label: Option<Text<'t>>) -> Result<(), Error> {
        match self.nodes.insert(id.clone(), label.filter(|label| !label.is_empty())) {
            Some(_) => Err(Error::new(format!("the node {} is declared twice", quote(&id)))),
            None => Ok(()),
        }
    }

    /// Forgets the labels, unless the ids only count the nodes, as `n0`, `n1` and so on do.
    pub(super) fn keep_labels_if_serial(&mut self, prefix: &str) {
        let number = |id: &Text<'_>| id.strip_prefix(prefix).and_then(|it| it.parse().ok());
        if !self.nodes.keys().map(number).eq((0..self.nodes.len()).map(Some)) {
            self.nodes.values_mut().for_each(|label| *label = None);
        }
    }

    /// The graph, all of whose text is in `block`. Its edges go `way` unless they have their own.
    ///
    /// Nodes are named by their labels if no two would be named alike.
    pub(super) fn finish(
        self,
        way: Way,
        block: &Block,
        options: &ReadOptions,
    ) -> Result<Draft, Error> {
        let mut names: Vec<_> =
            self.nodes.iter().map(|(id, it)| it.as_ref().unwrap_or(id)).collect();
        if names.iter().collect::<HashSet<_>>().len() < names.len() {
            names = self.nodes.keys().collect();
        }
        let mut edges = Edges::new(block.whole(), options);
        names.iter().for_each(|name| edges.node(name, name));
        for Link { ends, attributes, way, at } in &self.links {
            // A file that declares no nodes has those that its edges mention.
            let [from, to] = ends.each_ref().map(|id| {
                let name = self.nodes.get_index_of(id).map(|place| names[place]);
                let undeclared = || Error::new(format!("the node {} is not declared", quote(id)));
                name.or(names.is_empty().then_some(id))
                    .ok_or_else(|| edges.text.blame(at, undeclared()))
            });
            edges.add_with([from?, to?], attributes, at);
            edges.facts.ways.push(*way);
        }
        Draft::of(edges, way)
    }
}
