//! GEXF. An edge without a weight weighs 1. A graph that changes over time is refused.

use foldhash::HashMap;

use crate::Error;
use crate::read::graph::columns::is_weight_name;
use crate::read::graph::draft::Drafts;
use crate::read::graph::element::Element;
use crate::read::graph::item::Text;
use crate::read::graph::network::Network;
use crate::read::graph::source::Source;
use crate::read::graph::way::Way;
use crate::read::graph::{Format, xml};

const MOST_ATTRIBUTES: usize = 1000;

/// An attribute that edges may have.
struct Attribute<'t> {
    id: Text<'t>,
    title: Text<'t>,
    default: Option<Text<'t>>,
}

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
    let declared = classes.flat_map(|it| &it.children).filter_map(|attribute| {
        let default = attribute.all("default").next().map(|it| Text::from(it.text.clone()));
        Some(Attribute { id: attribute.get("id")?, title: attribute.get("title")?, default })
    });
    let declared: Vec<_> = declared.filter(|it| it.title != "networkx_key").collect();
    if declared.len() > MOST_ATTRIBUTES {
        return Err(graph.fault(&format!("gives its edges over {MOST_ATTRIBUTES} attributes")));
    }
    add(graph, &declared, &mut network)?;
    let way = graph.way("defaultedgetype", "type")?.unwrap_or(Way::Undirected);
    Ok(vec![network.finish(way, &block, source.options)?])
}

/// Adds the nodes and edges in `owner`, which is the graph or a node.
fn add<'t>(
    owner: &Element<'t>,
    declared: &[Attribute<'t>],
    network: &mut Network<'t>,
) -> Result<(), Error> {
    owner.all("nodes").try_for_each(|nodes| nodes.check(&["node"]))?;
    owner.all("edges").try_for_each(|edges| edges.check(&["edge"]))?;
    for node in owner.all("nodes").flat_map(|nodes| &nodes.children) {
        node.add_as_node(node.get("label"), network).and_then(|()| add(node, declared, network))?;
    }
    for edge in owner.all("edges").flat_map(|edges| &edges.children) {
        let values = edge.all("attvalues").flat_map(|values| &values.children);
        let own: HashMap<_, _> =
            values.filter_map(|it| it.get("for").or(it.get("id")).zip(it.get("value"))).collect();
        let value = |it: &Attribute<'t>| own.get(&it.id).or(it.default.as_ref()).cloned();
        let mut attributes: Vec<_> =
            declared.iter().filter_map(|it| Some((it.title.clone(), value(it)?))).collect();
        let unit =
            (!attributes.iter().any(|(title, _)| is_weight_name(title))).then_some("1".into());
        attributes.splice(..0, edge.get("weight").or(unit).map(|it| ("weight".into(), it)));
        network.links.push(edge.as_link(attributes, edge.way("type", "type")?)?);
    }
    Ok(())
}
