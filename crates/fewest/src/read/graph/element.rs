//! The tree that GraphML, GEXF and GML are each a spelling of.

use super::item::{Attributes, Text};
use super::network::{Link, Network};
use super::way::Way;
use crate::Error;
use crate::error::quote;
use crate::read::input::line::Block;

/// The deepest that elements may nest.
pub(super) const DEEPEST: usize = 64;

pub(super) struct Element<'t> {
    pub(super) document: &'t Block,
    /// A slice of the document.
    pub(super) name: &'t str,
    pub(super) attributes: Attributes<'t>,
    pub(super) children: Vec<Self>,
    pub(super) text: String,
}

impl<'t> Element<'t> {
    pub(super) fn new(document: &'t Block, name: &'t str) -> Self {
        Self { document, name, attributes: Vec::new(), children: Vec::new(), text: String::new() }
    }

    pub(super) fn blame(&self, error: Error) -> Error {
        self.document.whole().blame(self.name, error)
    }

    /// An error that says what is wrong with it: "has no `id`".
    pub(super) fn fault(&self, what: &str) -> Error {
        self.blame(Error::new(format!("this {} {what}", quote(self.name))))
    }

    pub(super) fn get(&self, key: &str) -> Option<Text<'t>> {
        self.attributes.iter().find(|(name, _)| name == key).map(|(_, value)| value.clone())
    }

    pub(super) fn need(&self, key: &str) -> Result<Text<'t>, Error> {
        self.get(key).ok_or_else(|| self.fault(&format!("has no `{key}`")))
    }

    /// The direction that its attribute `key` states, in the words that `kind` of attribute has.
    pub(super) fn way(&self, key: &str, kind: &str) -> Result<Option<Way>, Error> {
        let unknown = || self.fault(&format!("has a `{key}` that states no direction"));
        self.get(key).map(|value| Way::stated(kind, &value).ok_or_else(unknown)).transpose()
    }

    /// Its children that are called `name`.
    pub(super) fn all(&self, name: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    /// The one graph among its children.
    pub(super) fn graph(&self) -> Result<&Self, Error> {
        if let Some(second) = self.all("graph").nth(1) {
            return Err(second.fault("is a second one, and a file may hold only one"));
        }
        self.all("graph").next().ok_or_else(|| Error::new("the file has no `graph`"))
    }

    /// Refuses children other than the `known` ones, and text, which would be a damaged tag.
    pub(super) fn check(&self, known: &[&str]) -> Result<(), Error> {
        match self.children.iter().find(|child| !known.contains(&child.name)) {
            Some(other) => Err(other.fault("is not read here")),
            None if self.text.is_empty() => Ok(()),
            None => Err(self.fault(&format!("holds the text {}", quote(&self.text)))),
        }
    }

    pub(super) fn add_as_node(
        &self,
        label: Option<Text<'t>>,
        network: &mut Network<'t>,
    ) -> Result<(), Error> {
        network.declare(self.need("id")?, label).map_err(|error| self.blame(error))
    }

    pub(super) fn as_link(
        &self,
        attributes: Attributes<'t>,
        way: Option<Way>,
    ) -> Result<Link<'t>, Error> {
        let ends = [self.need("source")?, self.need("target")?];
        Ok(Link { ends, attributes, way: way.unwrap_or_default(), at: self.name })
    }
}
