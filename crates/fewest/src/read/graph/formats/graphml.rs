//! GraphML. Nested graphs are one graph; ports are no part of a name; hyperedges are refused.

use foldhash::HashMap;

use crate::Error;
use crate::read::graph::draft::Drafts;
use crate::read::graph::element::Element;
use crate::read::graph::item::{Attributes, Text};
use crate::read::graph::network::Network;
use crate::read::graph::source::Source;
use crate::read::graph::way::Way;
use crate::read::graph::xml;

#[derive(Default)]
struct Graphml<'t> {
    /// The name of the attribute that each key stands for.
    names: HashMap<Text<'t>, Text<'t>>,
    /// Those of edges.
    defaults: Attributes<'t>,
    network: Network<'t>,
}

pub(super) fn read(source: &mut Source<'_, '_>) -> Drafts {
    let block = source.input.rest_of_input()?;
    let (root, mut graphml) = (xml::root(&block)?, Graphml::default());
    root.check(&["key", "graph", "data", "desc"])?;
    for key in root.all("key") {
        let name = key.get("attr.name").unwrap_or(key.need("id")?);
        let is_for_edges = key.get("for").is_none_or(|kind| kind == "edge" || kind == "all");
        let default = key.all("default").filter(|it| is_for_edges && !it.text.is_empty());
        graphml.defaults.extend(default.map(|it| (name.clone(), it.text.clone().into())));
        graphml.names.insert(key.need("id")?, name);
    }
    let way = graphml.add(root.graph()?)?;
    graphml.network.keep_labels_if_serial("n");
    Ok(vec![graphml.network.finish(way, &block, source.options)?])
}

impl<'t> Graphml<'t> {
    /// Adds the nodes and edges of `graph`, and returns its direction.
    fn add(&mut self, graph: &Element<'t>) -> Result<Way, Error> {
        graph.check(&["node", "edge", "data", "desc"])?;
        let way = graph.way("edgedefault", "type")?.unwrap_or(Way::Undirected);
        for element in graph.all("node").chain(graph.all("edge")) {
            element.check(&["data", "desc", "port", "graph"])?;
            let mut data =
                element.all("data").map(|it| self.datum(it)).collect::<Result<Vec<_>, _>>()?;
            let named = |name: &str| data.iter().find(|it| it.0 == name).map(|it| it.1.clone());
            if element.name == "node" {
                element.add_as_node(named("name").or(named("label")), &mut self.network)?;
            } else {
                let missing = self.defaults.iter().filter(|(name, _)| named(name).is_none());
                data.extend(missing.cloned().collect::<Vec<_>>());
                let way = element.way("directed", "directed")?.or(Some(way));
                self.network.links.push(element.as_link(data, way)?);
            }
            element.all("graph").try_for_each(|inner| self.add(inner).map(drop))?;
        }
        Ok(way)
    }

    /// The attribute that `data` gives. yEd draws a label inside elements of its own.
    fn datum(&self, data: &Element<'t>) -> Result<(Text<'t>, Text<'t>), Error> {
        fn drawn<'e, 't>(shape: &'e Element<'t>) -> Option<&'e Element<'t>> {
            shape
                .name
                .ends_with("Label")
                .then_some(shape)
                .or_else(|| shape.children.iter().find_map(drawn))
        }
        let key = data.need("key")?;
        Ok(match drawn(data) {
            Some(label) => ("label".into(), label.text.clone().into()),
            None => (self.names.get(&key).cloned().unwrap_or(key), data.text.clone().into()),
        })
    }
}
