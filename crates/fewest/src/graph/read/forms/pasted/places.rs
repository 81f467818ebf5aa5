//! Edges that give their ends as places in a list of nodes, as D3's do.
//!
//! ```text
//! {"nodes": [{"name": "a"}, {"name": "b"}], "links": [{"source": 0, "target": 1}]}
//! ```

use foldhash::HashSet;

use super::literal::Blamed;
use super::shape::{FROM_KEYS, Shape, TO_KEYS};
use crate::Error;
use crate::error::quote;
use crate::graph::read::item::entry;
use crate::input::literal::Value;

/// The number of the first of `nodes`, if the ends in `graph` are places and not `labels`.
pub(super) fn first<'a>(
    (nodes, labels): (Value<'a>, &[String]),
    (graph, shape): (Value<'a>, Shape),
) -> Result<Option<usize>, Blamed<'a>> {
    let ends = graph.items().flat_map(|item| ends(item, shape));
    let names: HashSet<&str> = labels.iter().map(String::as_str).collect();
    let is_name = |end: Value<'_>| names.contains(end.raw());
    // D3 goes by place unless the nodes have ids.
    let lack_ids = nodes.items().all(|node| entry(node, &["name", "label"]).is_some())
        && !nodes.items().any(|node| entry(node, &["id"]).is_some());
    let are_names = if lack_ids { ends.clone().all(is_name) } else { ends.clone().any(is_name) };
    if labels.is_empty() || are_names {
        return Ok(None);
    }
    let places: Option<Vec<usize>> = ends.clone().map(|end| end.raw().parse().ok()).collect();
    let Some(places) = places.filter(|places| !places.is_empty()) else { return Ok(None) };
    let first = usize::from(places.contains(&labels.len()) && !places.contains(&0));
    match ends.zip(places).find(|&(_, place)| place >= first + labels.len()) {
        Some((end, _)) if lack_ids => {
            let message = format!("{} is no place among {} nodes", quote(end.raw()), labels.len());
            Err((end, Error::new(message)))
        }
        Some(_) => Ok(None),
        None if names.len() < labels.len() => {
            Err((nodes, Error::new("two nodes have the same name").with_help("rename one")))
        }
        None => Ok(Some(first)),
    }
}

/// The nodes that an edge or a list of neighbours mentions.
fn ends(item: Value<'_>, shape: Shape) -> impl Iterator<Item = Value<'_>> + Clone {
    let listed = match shape {
        Shape::Edges => 2,
        Shape::Neighbours => usize::MAX,
        Shape::Matrix => 0,
    };
    let keyed = [entry(item, &FROM_KEYS), entry(item, &TO_KEYS)].into_iter().flatten();
    keyed.chain(item.items().take(listed).map(|end| end.items().next().unwrap_or(end)))
}
