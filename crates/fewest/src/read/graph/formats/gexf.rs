//! GEXF. An edge without a weight weighs 1. A graph that changes over time is refused.

use foldhash::HashMap;

use crate::Error;
use crate::read::graph::draft::Drafts;
use crate::read::graph::item::is_number;
use crate::read::graph::network::{Link, Network};
use crate::read::graph::source::Source;
use crate::read::graph::way::Way;
use crate::read::graph::{Format, xml};

pub(super) fn is_signed(source: &Source<'_, '_>) -> bool {
    xml::has_root(source, "gexf")
}

pub(super) fn read(source: &mut Source<'_, '_>) -> Drafts {
    let block = source.rest()?;
    let (mut network, mut default, mut titles) = (Network::default(), None, HashMap::default());
    xml::walk(&block, |mut element, open| {
        let parent = open.last().map_or("", |parent| &parent.name);
        match (&*element.name, parent) {
            ("attribute", _) if open.last().is_some_and(|it| it.get("class") == Some("edge")) => {
                titles.insert(element.need("id")?, element.need("title")?);
            }
            ("attvalue", _) => {
                let (id, value) =
                    (element.need("for").or(element.need("id"))?, element.need("value")?);
                let title = titles.get(&id).filter(|&title| title != "networkx_key").cloned();
                open.iter_mut().rfind(|it| it.name == "edge").into_iter().for_each(|edge| {
                    edge.data.extend(title.clone().map(|title| (title, value.clone())))
                });
            }
            ("node", "nodes") => {
                network.declare(element.need("id")?, element.need("label").ok(), element.tag)?
            }
            ("edge", "edges") => {
                let mut attributes = std::mem::take(&mut element.data);
                if element.get("weight").is_some()
                    || !attributes.iter().any(|(_, value)| is_number(value))
                {
                    attributes
                        .insert(0, ("weight".into(), element.need("weight").unwrap_or("1".into())));
                }
                let (ends, way) = (
                    [element.need("source")?, element.need("target")?],
                    element.get("type").map(way).transpose()?,
                );
                network.links.push(Link { ends, attributes, way, at: element.tag });
            }
            ("graph", _)
                if element.get("mode") == Some("dynamic") && source.options.format.is_none() =>
            {
                return Err(Error::new("this graph changes over time")
                    .asking([Format::Gexf.choice("every edge that it ever has")]));
            }
            ("graph", _) => {
                default = Some(way(element.get("defaultedgetype").unwrap_or("undirected"))?)
            }
            ("nodes" | "edges", _) => xml::check_no_text(&element)?,
            ("node" | "edge", _) | (_, "nodes" | "edges") => return Err(xml::unexpected(&element)),
            _ => {}
        }
        Ok(())
    })?;
    let default = default.ok_or_else(|| Error::new("the file has no `graph`"))?;
    Ok(vec![network.finish(default, true, &block, source.options)?])
}

fn way(kind: &str) -> Result<Way, Error> {
    match kind {
        "directed" => Ok(Way::Directed),
        "undirected" => Ok(Way::Undirected),
        "mutual" => Ok(Way::Symmetric),
        _ => Err(Error::new("an edge is directed, undirected or mutual")),
    }
}
