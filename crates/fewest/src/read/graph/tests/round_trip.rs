//! A random graph, written in each form and saved in each way, reads back as itself.

use fastrand::Rng;

use super::*;
use crate::graph::Builder;

/// Distinct edges without loops between nodes from 1, each with a weight.
struct Random {
    nodes: usize,
    edges: Vec<(usize, usize, f64)>,
}

impl Random {
    fn new(rng: &mut Rng) -> Self {
        let nodes = rng.usize(5..30);
        let pairs = (1..=nodes).flat_map(|from| (from + 1..=nodes).map(move |to| (from, to)));
        let mut pairs: Vec<_> = pairs.collect();
        rng.shuffle(&mut pairs);
        pairs.truncate(rng.usize(5..60));
        let weigh = |(from, to)| (from, to, f64::from(rng.u16(1..2000)) / 8.0);
        Self { nodes, edges: pairs.into_iter().map(weigh).collect() }
    }

    fn each_edge(&self, between: &str, spell: impl Fn(usize, usize, f64) -> String) -> String {
        let edges = self.edges.iter().map(|&(from, to, weight)| spell(from, to, weight));
        edges.collect::<Vec<_>>().join(between)
    }

    fn each_node(&self, between: &str, spell: impl Fn(usize) -> String) -> String {
        (1..=self.nodes).map(spell).collect::<Vec<_>>().join(between)
    }

    /// The edges out of `node`, and with `both_ways` those into it.
    fn list(
        &self,
        node: usize,
        both_ways: bool,
        between: &str,
        spell: fn(usize, f64) -> String,
    ) -> String {
        let far_end = |&(from, to, weight): &(usize, usize, f64)| match () {
            () if from == node => Some(spell(to, weight)),
            () if to == node && both_ways => Some(spell(from, weight)),
            () => None,
        };
        self.edges.iter().filter_map(far_end).collect::<Vec<_>>().join(between)
    }

    fn outline(&self, direction: Direction, prefix: &str, has_every_node: bool) -> String {
        let (mut builder, name) = (Builder::new(direction), |node| format!("{prefix}{node}"));
        for node in (1..=self.nodes).filter(|_| has_every_node) {
            builder.node(&name(node)).unwrap();
        }
        for &(from, to, weight) in &self.edges {
            builder.weighted_edge(&name(from), &name(to), weight).unwrap();
        }
        outline(&builder.build().unwrap())
    }

    /// The text of this graph in each form, beside the graph that it should give.
    fn forms(&self) -> Vec<(String, String)> {
        use Direction::{Directed, Undirected};
        let (n, m) = (self.nodes, self.edges.len());
        let rows = self.each_edge("\n", |from, to, weight| format!("{from} {to} {weight}"));
        let csv =
            self.each_edge("\n", |from, to, weight| format!("{weight};\"г. {to}\";г. {from}"));
        let arrows = self.each_edge("\n", |from, to, weight| format!("n{from} -> n{to}: {weight}"));
        let arcs = self.each_edge("\n", |from, to, weight| format!("a {from} {to} {weight}"));
        let triples =
            self.each_edge(",", |from, to, weight| format!("['n{from}','n{to}',{weight}]"));
        let list = |node| self.list(node, false, ", ", |to, weight| format!("n{to}({weight})"));
        let lists = self.each_node("\n", |node| format!("n{node}: {}", list(node)));
        let entries = |node| self.list(node, false, ", ", |to, weight| format!("{to}: {weight}"));
        let dict = self.each_node(",\n", |node| format!("  {node}: {{{}}}", entries(node)));
        let metis = self.each_node("\n", |node| {
            self.list(node, true, " ", |to, weight| format!("{to} {weight}"))
        });
        let cell = |from, to| {
            self.edges.iter().find(|edge| (edge.0, edge.1) == (from, to)).map_or(0.0, |edge| edge.2)
        };
        let matrix =
            self.each_node("\n", |from| self.each_node(" ", |to| cell(from, to).to_string()));
        let banner = "%%MatrixMarket matrix coordinate real general";
        vec![
            (rows.clone(), self.outline(Undirected, "", false)),
            (
                format!("# Directed graph\n{}", rows.replace(' ', "\t")),
                self.outline(Directed, "", false),
            ),
            (format!("{n} {m}\n{rows}"), self.outline(Undirected, "", true)),
            (format!("Вес;Куда;Откуда\n{csv}"), self.outline(Undirected, "г. ", false)),
            (arrows, self.outline(Directed, "n", false)),
            (lists, self.outline(Directed, "n", true)),
            (format!("roads = {{\n{dict}\n}}"), self.outline(Directed, "", true)),
            (format!("[{triples}]"), self.outline(Undirected, "n", false)),
            (format!("{n}\n{matrix}"), self.outline(Directed, "", true)),
            (format!("{banner}\n{n} {n} {m}\n{rows}"), self.outline(Directed, "", true)),
            (format!("c random\np sp {n} {m}\n{arcs}"), self.outline(Directed, "", true)),
            (format!("{n} {m} 1\n{metis}"), self.outline(Undirected, "", true)),
        ]
    }
}

#[test]
fn what_is_written_is_read_back() {
    let savings: [fn(&str) -> String; 6] = [
        |text| text.to_owned(),
        |text| format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")),
        |text| text.replace('\n', "\r"),
        |text| format!("```text\n{text}\n```\n"),
        |text| format!("\n  {}\n\n", text.replace('\n', " \n  ")),
        |text| format!("Some roads of ours\n\n{text}"),
    ];
    let mut rng = Rng::with_seed(10);
    for round in 0..36 {
        for (text, expected) in Random::new(&mut rng).forms() {
            let text = savings[round % savings.len()](&text);
            let graph = problem(&text, &weighted()).and_then(Problem::into_graph);
            assert_eq!(graph.map(|graph| outline(&graph)), Ok(expected), "\n{text}");
        }
    }
}
