//! Graphs.

use std::collections::HashMap;

use fewest::Error;
use fewest::graph::{self, Builder, Direction, Node, Problem};
use fewest::job::{Verb, graph as verbs};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;

use crate::call::{Call, bare_answer};
use crate::failure::Fallible;
use crate::held::Held;
use crate::keywords::Keywords;
use crate::replay::Replay;
use crate::results::{self, NO_PATH, PlainGrade, PlainOutcome};
use crate::source::{Reader, Source};
use crate::spelling::spell;
use crate::trips::trips;

/// The names of the starts and of the goals. Where there are none, the input's own are used.
type Ends = (Vec<String>, Vec<String>);
/// The two ends of each edge in turn, as indices into a list of names, and the weights if any.
type Edges<'py> = (Array<'py, u32>, Option<Array<'py, f64>>, Exact);
/// In digits and by the index of its edge, each weight that no float holds.
type Exact = HashMap<usize, String>;
type Array<'py, Item> = Bound<'py, PyArray1<Item>>;

fn direction(directed: bool) -> Direction {
    if directed { Direction::Directed } else { Direction::Undirected }
}

#[pyclass(frozen, module = "fewest._native")]
pub(crate) struct Graph(pub(crate) Held<Problem>);

#[pymethods]
impl Graph {
    #[new]
    fn new(
        py: Python<'_>,
        directed: bool,
        names: Vec<String>,
        ends: PyReadonlyArray1<'_, u32>,
        weights: Option<PyReadonlyArray1<'_, f64>>,
        exact: Exact,
        own_ends: Ends,
    ) -> Fallible<Self> {
        let (starts, goals) = own_ends;
        let (edges, _) = ends.as_slice()?.as_chunks::<2>();
        let weights = weights.as_ref().map(PyReadonlyArray1::as_slice).transpose()?;
        let name = |index: u32| {
            names.get(index as usize).ok_or_else(|| Error::new(format!("there is no node {index}")))
        };
        py.detach(|| {
            let mut builder = Builder::new(direction(directed));
            names.iter().try_for_each(|name| builder.node(name).map(drop))?;
            let mut weights = weights.into_iter().flatten();
            for (index, &[from, to]) in edges.iter().enumerate() {
                let (from, to) = (name(from)?, name(to)?);
                match (weights.next(), exact.get(&index)) {
                    (_, Some(digits)) => builder.written_edge(from, to, digits)?,
                    (Some(&weight), None) => builder.weighted_edge(from, to, weight)?,
                    (None, None) => builder.edge(from, to)?,
                };
            }
            Ok(Self(Held::new(Problem::from_parts(builder.build()?, starts, goals))))
        })
    }

    #[staticmethod]
    fn from_csr(
        py: Python<'_>,
        directed: bool,
        offsets: PyReadonlyArray1<'_, i64>,
        targets: PyReadonlyArray1<'_, i64>,
        weights: Option<PyReadonlyArray1<'_, f64>>,
    ) -> Fallible<Self> {
        let weights = weights.as_ref().map(PyReadonlyArray1::as_slice).transpose()?;
        let (offsets, targets) = (offsets.as_slice()?, targets.as_slice()?);
        py.detach(|| {
            let graph = graph::Graph::from_csr(direction(directed), offsets, targets, weights)?;
            Ok(Self(Held::new(Problem::from_parts(graph, Vec::new(), Vec::new()))))
        })
    }

    #[staticmethod]
    fn read(source: Source, keywords: &Keywords<'_>) -> Fallible<Reader> {
        source.read(keywords, verbs::Solve::read, Self, spell)
    }

    /// Fails if the input that it came from has several readings.
    fn refuse_doubt(&self) -> Fallible<()> {
        Ok(self.0.certain().map(drop)?)
    }

    fn own_ends(&self) -> (&[String], &[String]) {
        self.0.ends()
    }

    /// The numbers of nodes and edges, and whether the graph is directed and weighted.
    fn outline(&self) -> (usize, usize, bool, bool) {
        (
            self.graph().node_count(),
            self.graph().edge_count(),
            self.graph().direction() == Direction::Directed,
            self.graph().is_weighted(),
        )
    }

    fn names(&self) -> Vec<String> {
        self.graph().nodes().map(|node| self.name(node)).collect()
    }

    fn index(&self, name: &str) -> Fallible<usize> {
        Ok(self.graph().node(name)?.index())
    }

    /// The edges, in an order that gives each node its neighbours in the order it has them now.
    fn edges<'py>(&self, py: Python<'py>) -> Edges<'py> {
        let mut left: Vec<_> =
            self.graph().nodes().map(|node| self.graph().edges_from(node).peekable()).collect();
        let (mut ends, mut weights, mut exact) = (Vec::new(), Vec::new(), Exact::new());
        let mut to_visit: Vec<usize> = (0..left.len()).rev().collect();
        while let Some(from) = to_visit.pop() {
            while let Some(&(to, weight)) = left[from].peek() {
                // An undirected edge is in the lists of both its ends, and is next once it heads both.
                if self.graph().direction() == Direction::Undirected && to.index() != from {
                    if left[to.index()].next_if(|(back, _)| back.index() == from).is_none() {
                        break;
                    }
                    to_visit.push(to.index());
                }
                left[from].next();
                ends.extend([from as u32, to.index() as u32]);
                let is_small =
                    weight.to_u64().is_some_and(|whole| whole >> f64::MANTISSA_DIGITS == 0);
                if !is_small && weight.to_string() != weight.to_f64().to_string() {
                    exact.insert(weights.len(), weight.to_string());
                }
                weights.push(weight.to_f64());
            }
        }
        (ends.into_pyarray(py), self.graph().is_weighted().then(|| weights.into_pyarray(py)), exact)
    }

    /// A search for one path may end at once, so it counts as a small call however large the graph.
    fn solve(&self, py: Python<'_>, keywords: &Keywords<'_>) -> Fallible<PlainOutcome<String>> {
        let call = Call::<verbs::Solve>::new(keywords)?;
        call.one(py, &self.0, 0, |route| results::solved(route.solved, |node| self.name(node)))
    }

    fn solve_many<'py>(
        &self,
        py: Python<'py>,
        queries: Vec<Ends>,
        keywords: &Keywords<'_>,
    ) -> Fallible<Array<'py, f64>> {
        let call = Call::<verbs::Solve>::new(keywords)?;
        if let Some(pairs) =
            self.single_pairs(&queries).filter(|_| call.verb.measuring.measure.is_none())
        {
            return Ok(trips(py, &call.bounds, self.graph(), &pairs)?.into_pyarray(py));
        }
        let distances = call.bounds.run_each(py, &queries, |ends, limits| {
            let mut solve = call.verb.clone();
            (solve.graphs.from, solve.goals.to) = ends.clone();
            let distance = bare_answer(&solve, &self.0, None, limits)?.solved.distance();
            Ok(distance.map_or(NO_PATH, graph::Distance::to_f64))
        })?;
        Ok(distances.into_pyarray(py))
    }

    fn count(&self, py: Python<'_>, keywords: &Keywords<'_>) -> Fallible<Option<String>> {
        let mut call = Call::<verbs::Solve>::new(keywords)?;
        call.verb.count = true;
        call.one(py, &self.0, self.graph().edge_count(), |route| results::count(&route.solved))
    }

    /// Each node's distance and the index of its previous node, -1 where there is none.
    fn distances<'py>(
        &self,
        py: Python<'py>,
        keywords: &Keywords<'_>,
    ) -> Fallible<(Bound<'py, PyAny>, Array<'py, i32>)> {
        let call = Call::<verbs::Distances>::new(keywords)?;
        let found =
            call.one(py, &self.0, self.graph().edge_count(), |measured| measured.distances)?;
        let distances = match found.moves().filter(|_| !self.graph().is_weighted()) {
            Some(moves) => PyArray1::from_slice(py, moves).into_any(),
            None => {
                let mut sums = found.to_f64s();
                sums.iter_mut().filter(|sum| !sum.is_finite()).for_each(|sum| *sum = NO_PATH);
                sums.into_pyarray(py).into_any()
            }
        };
        Ok((distances, PyArray1::from_slice(py, found.previous_indices())))
    }

    fn explain(&self, py: Python<'_>, keywords: &Keywords<'_>) -> Fallible<Replay> {
        Call::<verbs::Explain>::new(keywords)?.one(py, &self.0, 0, Replay::from)
    }

    fn verify(&self, py: Python<'_>, keywords: &Keywords<'_>) -> Fallible<PlainGrade> {
        Call::<verbs::Verify>::new(keywords)?.one(py, &self.0, 0, results::grade)
    }

    fn verify_many(
        &self,
        py: Python<'_>,
        cases: Vec<(Ends, PyBackedStr)>,
        keywords: &Keywords<'_>,
    ) -> Fallible<Vec<&'static str>> {
        let call = Call::<verbs::Verify>::new(keywords)?;
        call.bounds.run_each(py, &cases, |(ends, answer), limits| {
            let mut verify = call.verb.clone();
            (verify.graphs.from, verify.goals.to) = ends.clone();
            Ok(bare_answer(&verify, &self.0, Some(answer), limits)?.verdict().name())
        })
    }
}

impl Graph {
    fn graph(&self) -> &graph::Graph {
        self.0.graph()
    }

    /// The nodes of `queries`, if each is one known start and one known goal in a certain graph.
    fn single_pairs(&self, queries: &[Ends]) -> Option<Vec<(Node, Node)>> {
        let graph = self.0.certain().ok()?.graph();
        let only = |names: &[String]| if let [name] = names { graph.node(name).ok() } else { None };
        queries.iter().map(|(starts, goals)| only(starts).zip(only(goals))).collect()
    }

    fn name(&self, node: Node) -> String {
        self.graph().name(node).into_owned()
    }
}
