//! LGL: `# node`, and then on each line a neighbour and perhaps a weight.
//!
//! Elsewhere such a line is a comment, so the file is known by how its names hang together.

use foldhash::HashSet;

use crate::Error;
use crate::read::graph::Format;
use crate::read::graph::draft::{Draft, Drafts, Fit};
use crate::read::graph::edges::Edges;
use crate::read::graph::item::is_number;
use crate::read::graph::source::Source;
use crate::read::graph::way::Way;
use crate::read::input::line::Line;
use crate::read::text::margin::words;

pub(super) fn read(source: &mut Source<'_, '_>) -> Drafts {
    let mut lists = Lists {
        edges: Edges::new(source.options),
        hub: None,
        beside: HashSet::default(),
        hubs: Vec::new(),
        neighbours: HashSet::default(),
    };
    Line::split(source.preamble, 1).try_for_each(|line| lists.read(line))?;
    while let Some(line) = source.next_line()? {
        lists.read(line)?;
    }
    let Lists { edges, hubs, neighbours, .. } = lists;
    let are_alike =
        hubs.iter().all(|hub| is_number(hub)) || !neighbours.iter().all(|it| is_number(it));
    let fit = match () {
        () if !edges.facts.any_weight => Fit::Strong,
        () if !are_alike => Fit::Weak,
        () if hubs.iter().any(|hub| neighbours.contains(hub)) => Fit::Strong,
        () => Fit::Fair,
    };
    // One word below a comment is no graph.
    let is_graph = source.options.format.is_some() || (neighbours.len() > 1 && fit != Fit::Weak);
    let draft = Draft::of(edges, Way::Unstated)?.called(Format::Lgl, "an LGL file", fit);
    Ok(is_graph.then_some(draft).into_iter().collect())
}

struct Lists<'o> {
    edges: Edges<'o>,
    hub: Option<String>,
    /// The neighbours of the last hub.
    beside: HashSet<String>,
    hubs: Vec<String>,
    neighbours: HashSet<String>,
}

impl Lists<'_> {
    fn read(&mut self, line: Line<'_>) -> Result<(), Error> {
        let is_told = self.edges.options.format.is_some();
        match (&words(line.text).collect::<Vec<_>>()[..], &self.hub) {
            ([] | ["```"], _) => {}
            (&["#", hub], _) => {
                self.edges.node(hub, hub);
                self.hubs.push(hub.to_owned());
                self.hub = Some(hub.to_owned());
                self.beside = HashSet::default();
            }
            (&[name, ref weight @ ..], Some(hub))
                if weight.len() < 2
                    && weight.iter().all(|weight| is_number(weight))
                    && (is_told
                        || (name != hub
                            && !self.beside.contains(name)
                            && name.chars().all(|c| c.is_alphanumeric() || "_.".contains(c)))) =>
            {
                self.edges.add([hub, name], weight.first().copied(), line.text);
                self.beside.insert(name.to_owned());
                self.neighbours.insert(name.to_owned());
            }
            _ => {
                return Err(line.blame(
                    line.text,
                    Error::new("expected `# node`, or a neighbour and perhaps a weight"),
                ));
            }
        }
        self.edges.locate(line);
        Ok(())
    }
}
