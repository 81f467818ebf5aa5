//! GraphML. Nested graphs are one graph; ports are no part of a name; hyperedges are refused.

use foldhash::HashMap;

use crate::Error;
use crate::read::graph::draft::Drafts;
use crate::read::graph::network::{Attributes, Link, Network};
use crate::read::graph::source::Source;
use crate::read::graph::way::Way;
use crate::read::graph::xml::{self, Element};

pub(super) fn is_signed(source: &Source<'_, '_>) -> bool {
    xml::has_root(source, "graphml")
}

pub(super) fn read(source: &mut Source<'_, '_>) -> Drafts {
    let block = source.rest()?;
    let (mut network, mut way) = (Network::default(), None);
    let (mut names, mut defaults) = (HashMap::<String, String>::default(), Attributes::new());
    xml::walk(&block, |mut element, open| {
        let is_foreign = open.iter().any(|it| it.name == "data" || it.name == "default");
        let graph_way = open.iter().rfind(|it| it.name == "graph").map(default_way);
        match (&*element.name, open.last_mut()) {
            // yEd draws a label inside elements of its own.
            ("NodeLabel" | "EdgeLabel", _) => {
                let owner = open.iter_mut().rfind(|it| it.name == "node" || it.name == "edge");
                owner.into_iter().for_each(|it| {
                    it.data.push(("label".into(), element.text.trim().to_owned().into()))
                });
            }
            _ if is_foreign => {}
            ("default", Some(key)) => key.text = element.text,
            ("key", _) => {
                let id = element.need("id")?;
                let name = element.get("attr.name").unwrap_or(&id).to_owned();
                if matches!(element.get("for"), None | Some("edge" | "all"))
                    && !element.text.trim().is_empty()
                {
                    defaults.push((name.clone().into(), element.text.trim().to_owned().into()));
                }
                names.insert(id.into_owned(), name);
            }
            ("data", Some(owner)) => {
                let key = element.need("key")?;
                let name = names.get(&*key).map_or(key, |name| name.clone().into());
                owner.data.push((name, element.text.trim().to_owned().into()));
            }
            ("node", _) => {
                let label = ["name", "label"]
                    .iter()
                    .find_map(|key| element.data.iter().find(|(name, _)| name == key));
                network.declare(
                    element.need("id")?,
                    label.map(|(_, label)| label.clone()),
                    element.tag,
                )?;
            }
            ("edge", _) => {
                xml::check_no_text(&element)?;
                let mut attributes = std::mem::take(&mut element.data);
                let missing: Vec<_> = defaults
                    .iter()
                    .filter(|(name, _)| attributes.iter().all(|(own, _)| own != name))
                    .cloned()
                    .collect();
                attributes.extend(missing);
                let way = match element.get("directed") {
                    None => graph_way.transpose()?,
                    Some("true" | "1") => Some(Way::Directed),
                    Some("false" | "0") => Some(Way::Undirected),
                    Some(_) => return Err(Error::new("`directed` must be true or false")),
                };
                network.links.push(Link {
                    ends: [element.need("source")?, element.need("target")?],
                    attributes,
                    way,
                    at: element.tag,
                });
            }
            ("graph", parent) => {
                xml::check_no_text(&element)?;
                if parent.is_none_or(|it| it.name == "graphml")
                    && way.replace(default_way(&element)?).is_some()
                {
                    return Err(Error::new("this is a second graph, and a file may hold only one"));
                }
            }
            ("graphml" | "desc" | "port", _) => {}
            _ => return Err(xml::unexpected(&element)),
        }
        Ok(())
    })?;
    let way = way.ok_or_else(|| Error::new("the file has no `graph`"))?;
    let may_use_labels = network.is_serial("n");
    Ok(vec![network.finish(way, may_use_labels, &block, source.options)?])
}

fn default_way(graph: &Element<'_>) -> Result<Way, Error> {
    match graph.get("edgedefault") {
        Some("directed") => Ok(Way::Directed),
        Some("undirected") | None => Ok(Way::Undirected),
        Some(_) => Err(Error::new("`edgedefault` must be directed or undirected")),
    }
}
