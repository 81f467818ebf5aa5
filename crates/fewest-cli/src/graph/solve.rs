//! `fewest graph solve`.

use std::io::{self, Write};

use fewest::graph::{Graph, Node, Query};
use fewest::input::printable;
use fewest::job::graph::{Route, Solve};

use super::show::{column_width, describe, listed};
use crate::paths::headline;
use crate::sheet::{Reply, Show, Words};

impl Show<Solve> for Words {
    fn tell(&self, answer: &Route<'_>, reply: &mut Reply<'_, '_>) -> io::Result<()> {
        reply.headline(headline(&answer.solved, |_| why(&answer.query)))?;
        if let Some(path) = answer.solved.path.as_ref().ok().filter(|_| reply.is_alone()) {
            draw(answer.query.graph(), path.states(), reply)?;
        }
        describe(answer.query.graph(), reply)
    }
}

fn why(query: &Query<'_>) -> String {
    let (starts, goals) = (listed(query, query.starts()), listed(query, query.goals()));
    format!("{goals} cannot be reached from {starts}")
}

/// A line per move, with the weight of its edge if the graph has weights.
fn draw(graph: &Graph, path: &[Node], out: &mut impl Write) -> io::Result<()> {
    let names: Vec<_> =
        path.iter().map(|&node| printable(&graph.name(node)).into_owned()).collect();
    let steps = path.len().to_string().len() + 2;
    let width = column_width(names.iter().map(String::as_str));
    writeln!(out, "{:steps$}  {:width$}  start", "", names[0])?;
    for ((step, &[from, to]), name) in (1..).zip(path.array_windows()).zip(&names[1..]) {
        let weights =
            graph.edges_from(from).filter(|&(next, _)| next == to).map(|(_, weight)| weight);
        match graph.is_weighted().then(|| weights.min()).flatten() {
            Some(weight) => writeln!(out, "{step:steps$}  {name:width$}  +{weight}")?,
            None => writeln!(out, "{step:steps$}  {name}")?,
        }
    }
    Ok(())
}
