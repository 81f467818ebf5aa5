//! The road map: Bremen's, or without the data a town of the same size.

use std::path::PathBuf;

use fewest::graph::{Direction, Graph};

pub(super) struct Roads {
    pub(super) name: &'static str,
    pub(super) nodes: usize,
    /// Each one-way road: from, to, and its weight.
    pub(super) arcs: Vec<[usize; 3]>,
}

impl Roads {
    /// The lines `a FROM TO WEIGHT` of a DIMACS file whose nodes count from 0.
    pub(super) fn bremen(file: PathBuf) -> Self {
        let text = std::fs::read_to_string(file).expect("the map of Bremen");
        let arc = |line: &str| {
            let mut numbers = line.split_whitespace().map(|word| word.parse().expect("a number"));
            [(); 3].map(|()| numbers.next().expect("three numbers"))
        };
        let arcs: Vec<[usize; 3]> =
            text.lines().filter_map(|line| line.strip_prefix("a ")).map(arc).collect();
        let nodes = arcs.iter().map(|&[from, to, _]| from.max(to) + 1).max().expect("a road");
        Self { name: "Bremen", nodes, arcs }
    }

    /// A square of crossings with half its streets, and a fast road along every twentieth line.
    pub(super) fn generated() -> Self {
        const SIDE: usize = 200;
        let (mut rng, mut arcs) = (fastrand::Rng::with_seed(5), Vec::new());
        for (line, along) in (0..SIDE).flat_map(|line| (1..SIDE).map(move |along| (line, along))) {
            for (node, step) in [(line * SIDE + along, 1), (along * SIDE + line, SIDE)] {
                let is_fast = line % 20 == 0;
                if is_fast || rng.bool() {
                    let weight = rng.usize(10..30) * if is_fast { 1 } else { 4 };
                    arcs.extend([[node - step, node, weight], [node, node - step, weight]]);
                }
            }
        }
        Self { name: "a generated town", nodes: SIDE * SIDE, arcs }
    }

    /// The same roads with 1 for each weight of zero, which `fast_paths` would leave out.
    pub(super) fn without_zeros(&self) -> Self {
        let arcs = self.arcs.iter().map(|&[from, to, weight]| [from, to, weight.max(1)]).collect();
        Self { arcs, ..*self }
    }

    pub(super) fn graph(&self) -> Graph {
        let edges = self.arcs.iter().map(|&[from, to, _]| (from, to));
        let weights: Vec<f64> = self.arcs.iter().map(|&[.., weight]| weight as f64).collect();
        Graph::from_numbered_edges(Direction::Directed, self.nodes, edges, Some(&weights))
            .expect("a sound graph")
    }
}
