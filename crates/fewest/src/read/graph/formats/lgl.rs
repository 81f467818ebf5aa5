//! LGL: `# node`, and then on each line a neighbour and perhaps a weight.
//!
//! Elsewhere such a line is a comment, so the file is known by how its names hang together.

use foldhash::HashMap;

use crate::read::graph::Format;
use crate::read::graph::draft::{Draft, Drafts, Fit};
use crate::read::graph::edges::Edges;
use crate::read::graph::item::is_number;
use crate::read::graph::source::Source;
use crate::read::input::line::Line;
use crate::read::text::margin::words;

/// With more odd rows than this under the only `#`, that is a comment.
const FIRST_LIST: u64 = 64;

pub(super) fn read(source: &mut Source<'_, '_>) -> Drafts {
    let (options, is_told, mut above) =
        (source.options, source.is_told(), Line::split(source.above, 1));
    let (mut draft, mut hubs) = (Draft::default(), Vec::<String>::new());
    // For each neighbour, the number of hubs when it was last listed.
    let mut listed = HashMap::<String, usize>::default();
    // Loops, repeats and signs in names are allowed, but are likelier in other forms.
    let mut is_odd = false;
    while let Some(line) = above.next().map_or_else(|| source.next_line(), |line| Ok(Some(line)))? {
        let mut edges = Edges::new(line, options);
        let is_plain = |name: &str| name.chars().all(|c| c.is_alphanumeric() || "_.".contains(c));
        match (&words(line.text).collect::<Vec<_>>()[..], hubs.last()) {
            ([] | ["```"], _) => {}
            (&["#", hub], _) => {
                edges.node(hub, hub);
                hubs.push(hub.to_owned());
            }
            (&[name, ref weight @ ..], Some(hub))
                if weight.len() < 2 && weight.iter().all(|weight| is_number(weight)) =>
            {
                let is_repeated = listed.insert(name.to_owned(), hubs.len()) == Some(hubs.len());
                is_odd |= is_repeated || name == hub || !is_plain(name);
                if is_odd && !is_told && hubs.len() == 1 && draft.edge_count() > FIRST_LIST {
                    return Ok(Vec::new());
                }
                edges.add([hub, name], weight.first().copied(), line.text);
            }
            _ => return Err(line.fault("expected `# node`, or a neighbour and perhaps a weight")),
        }
        draft.append(edges.batch, edges.facts)?;
    }
    // Words above rows of numbers are comments, and so is a word above one other.
    let are_alike = hubs.iter().all(|hub| is_number(hub)) || !listed.keys().all(|it| is_number(it));
    let is_joined = hubs.iter().any(|hub| listed.contains_key(hub));
    let is_likely = listed.len() > 1 && (are_alike || !draft.facts.any_weight);
    let is_graph = is_told || is_likely && (!is_odd || is_joined && hubs.len() > 1);
    let is_sure = !draft.facts.any_weight || is_joined;
    let draft =
        draft.called(Format::Lgl, "an LGL file", if is_sure { Fit::Strong } else { Fit::Fair });
    Ok(Vec::from_iter(is_graph.then_some(draft)))
}
