//! `fewest graph distances`.

use std::io::{self, Write};

use fewest::graph::{self, Query};
use fewest::input::printable;
use fewest::job::graph::{Distances, Measured};

use super::show::{column_width, describe, listed};
use crate::sheet::{CaseWriter, Show, Words};
use crate::status::counted;

impl Show<Distances> for Words {
    fn tell(&self, answer: &Measured<'_>, reply: &mut CaseWriter<'_, '_>) -> io::Result<()> {
        reply.headline(headline(&answer.query, &answer.distances))?;
        if reply.is_alone() {
            draw(answer, reply)?;
        }
        describe(answer.query.graph(), reply)
    }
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

fn draw(answer: &Measured<'_>, out: &mut impl Write) -> io::Result<()> {
    let (graph, distances) = (answer.query.graph(), &answer.distances);
    let name = |node| printable(&graph.name(node)).into_owned();
    let distance = |node| distances.distance(node).map_or("-".to_owned(), |far| far.to_string());
    let names = column_width(answer.listed().map(name).chain(["node".to_owned()]));
    let figures = column_width(answer.listed().map(distance).chain(["distance".to_owned()]));
    writeln!(out, "{:names$}  {:>figures$}  previous", "node", "distance")?;
    for node in answer.listed() {
        write!(out, "{:names$}  {:>figures$}", name(node), distance(node))?;
        match distances.previous(node) {
            Some(previous) => writeln!(out, "  {}", name(previous))?,
            None => writeln!(out)?,
        }
    }
    Ok(())
}
