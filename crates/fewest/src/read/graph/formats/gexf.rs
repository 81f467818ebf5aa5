//! GEXF. An edge without a weight weighs 1. A graph that changes over time is refused.

use foldhash::HashMap;

use crate::Error;
use crate::read::graph::draft::Drafts;
use crate::read::graph::element::Element;
use crate::read::graph::item::{Text, is_number};
use crate::read::graph::network::Network;
use crate::read::graph::source::Source;
use crate::read::graph::way::Way;
use crate::read::graph::{Format, xml};

pub(super) fn read(source: &mut Source<'_, '_>) -> Drafts {
    let block = source.input.rest_of_input()?;
    let (root, mut network) = (xml::root(&block)?, Network::default());
    let graph = root.graph()?;
    graph.check(&["attributes", "nodes", "edges"])?;
    if graph.get("mode").is_some_and(|mode| mode == "dynamic") && !source.is_told() {
        let every_edge = Format::Gexf.choice("every edge that it ever has");
        return Err(graph.fault("changes over time").asking([every_edge]));
    }
    let classes =
        graph.all("attributes").filter(|it| it.get("class").is_some_and(|it| it == "edge"));
    let titles =
        classes.flat_map(|it| &it.children).filter_map(|it| it.get("id").zip(it.get("title")));
    add(graph, &titles.filter(|(_, title)| title != "networkx_key").collect(), &mut network)?;
    let way = graph.way("defaultedgetype", "type")?.unwrap_or(Way::Undirected);
    Ok(vec![network.finish(way, &block, source.options)?])
}

/// Adds the nodes and edges in `owner`, which is the graph or a node. Attributes have `titles`.
fn add<'t>(
    owner: &Element<'t>,
    titles: &HashMap<Text<'t>, Text<'t>>,
    network: &mut Network<'t>,
) -> Result<(), Error> {
    owner.all("nodes").try_for_each(|nodes| nodes.check(&["node"]))?;
    owner.all("edges").try_for_each(|edges| edges.check(&["edge"]))?;
    for node in owner.all("nodes").flat_map(|nodes| &nodes.children) {
        node.add_as_node(node.get("label"), network).and_then(|()| add(node, titles, network))?;
    }
    for edge in owner.all("edges").flat_map(|edges| &edges.children) {
        let title =
            |value: &Element<'t>| titles.get(&value.get("for").or(value.get("id"))?).cloned();
        let values = edge.all("attvalues").flat_map(|values| &values.children);
        let mut attributes: Vec<_> =
            values.filter_map(|it| title(it).zip(it.get("value"))).collect();
        let unit = (!attributes.iter().any(|(_, value)| is_number(value))).then_some("1".into());
        attributes.splice(..0, edge.get("weight").or(unit).map(|it| ("weight".into(), it)));
        network.links.push(edge.as_link(attributes, edge.way("type", "type")?)?);
    }
    Ok(())
}
