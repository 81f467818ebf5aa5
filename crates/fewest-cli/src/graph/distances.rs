//! `fewest graph distances`.

use std::io::{self, Write};

use fewest::graph::{self, Graph, Query, Question};
use fewest::input::printable;
use fewest::parallel;

use super::input::{Graphs, described, listed};
use crate::console::{Console, Stop};
use crate::options::{Shared, Style};
use crate::reply::Reply;
use crate::status::{Ending, Status, counted};

/// The lines that one thread writes at a time.
const PAGE: usize = 1 << 14;

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  fewest graph distances friends.txt --from Anna
  fewest graph distances roads.csv --from Omsk --from Tver --weighted --json
  fewest graph distances wiki-Vote.txt.gz --from 30 --plain")]
pub(crate) struct Distances {
    #[command(flatten)]
    graphs: Graphs,
    #[command(flatten)]
    shared: Shared,
}

impl Distances {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        self.graphs.answer(console, &self.shared, (Question::Distances, &[]), answer).map(drop)
    }
}

fn answer(query: &Query<'_>, reply: &mut Reply<'_, '_>) -> Result<Ending, Stop> {
    let (graph, distances) = (query.graph(), query.distances(reply.limits())?);
    match reply.style() {
        Style::Plain => {
            plain(graph, &distances, reply)?;
            if !reply.is_alone() {
                writeln!(reply)?;
            }
        }
        Style::Json => json(graph, &distances, reply)?,
        Style::Person => {
            reply.headline(headline(query, &distances))?;
            if reply.is_alone() {
                draw(graph, &distances, reply)?;
                writeln!(reply, "in {}", described(query))?;
            }
        }
    }
    Ok(Ending(Status::Yes, "measured"))
}

fn plain(graph: &Graph, distances: &graph::Distances, reply: &mut Reply<'_, '_>) -> io::Result<()> {
    let page = |first: usize| {
        let mut text = Vec::new();
        for node in (first..first + PAGE).map_while(|index| graph.node_at(index)) {
            text.extend_from_slice(printable(&graph.name(node)).as_bytes());
            text.push(b' ');
            match distances.moves() {
                Some(moves) => text.extend(itoa::Buffer::new().format(moves[node.index()]).bytes()),
                None => match distances.distance(node) {
                    Some(distance) => write!(text, "{distance}")?,
                    None => text.extend_from_slice(b"-1"),
                },
            }
            text.push(b'\n');
        }
        io::Result::Ok(text)
    };
    let pages = (0..graph.node_count()).step_by(PAGE);
    parallel::in_order(reply.limits().thread_count(), pages, page, |text| reply.write_all(&text?))
}

fn json(graph: &Graph, distances: &graph::Distances, reply: &mut Reply<'_, '_>) -> io::Result<()> {
    graph.nodes().try_for_each(|node| {
        let object = reply.json().field("node", graph.name(node));
        let object = match distances.distance(node) {
            Some(distance) => object.number("distance", distance),
            None => object.field("distance", ()),
        };
        object.field("previous", distances.previous(node).map(|node| graph.name(node))).end()
    })
}

fn headline(query: &Query<'_>, distances: &graph::Distances) -> String {
    let graph = query.graph();
    let reached = graph.nodes().filter_map(|node| distances.distance(node));
    let farthest = reached.clone().max().unwrap_or_default();
    let farthest = match graph.is_weighted() {
        true => format!("at distance {farthest}"),
        false => format!("in {}", counted(farthest, "move")),
    };
    let (reached, nodes) = (reached.count(), counted(graph.node_count(), "node"));
    let verb = if reached == 1 { "is" } else { "are" };
    let starts = listed(query, query.starts());
    format!("{reached} of {nodes} {verb} reached from {starts}, the farthest {farthest}")
}

fn draw(graph: &Graph, distances: &graph::Distances, out: &mut impl Write) -> io::Result<()> {
    let name = |node| printable(&graph.name(node)).into_owned();
    let distance = |node| distances.distance(node).map_or("-".to_owned(), |far| far.to_string());
    let names = super::column_width(graph.nodes().map(name).chain(["node".to_owned()]));
    let figures = super::column_width(graph.nodes().map(distance).chain(["distance".to_owned()]));
    writeln!(out, "{:names$}  {:>figures$}  previous", "node", "distance")?;
    for node in graph.nodes() {
        write!(out, "{:names$}  {:>figures$}", name(node), distance(node))?;
        match distances.previous(node) {
            Some(previous) => writeln!(out, "  {}", name(previous))?,
            None => writeln!(out)?,
        }
    }
    Ok(())
}
