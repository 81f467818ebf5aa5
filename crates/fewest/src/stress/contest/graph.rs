//! A shortest path in a graph, for a contest program.

use std::sync::Arc;

use super::reply::Ruling;
use super::{CASES, Contest, NOT_SHORTEST, OTHER_MEASURE, SIGNATURE, Template};
use crate::graph::{Direction, Graph, Path, Query};
use crate::random::Random;
use crate::stress::evidence::Voice;
use crate::stress::input::Input;
use crate::stress::mistake::Known::{self, Each};
use crate::stress::shapes::network::{Edge, Network};
use crate::stress::{Answer, Mistake, Signature, mistake};
use crate::verify::Rubric;
use crate::{Language, Limits};

/// The nodes and the edges. The path runs from the first node to the last.
const EDGES: &[(usize, &[(usize, usize)])] = &[
    (2, &[(0, 1)]),
    (3, &[(0, 1)]),
    (2, &[(1, 0)]),
    (3, &[(1, 2)]),
    (3, &[(1, 2), (0, 1)]),
    (3, &[(0, 1), (1, 2), (0, 2)]),
    (4, &[(0, 1), (1, 2), (2, 0)]),
];
/// Where the template has the ends, this case has one node for both.
const SAME_ENDS: u64 = 5;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::stress) struct ContestGraph {
    contest: Arc<Contest>,
    network: Network,
}

impl Input for ContestGraph {
    const NUMBER: u32 = 0;
    const SIGNATURE: Signature = SIGNATURE;
    const CASES: u64 = CASES;
    const MISTAKES: &[Known<Self>] = &[
        Each(mistake::ONE_WAY, |case, answer| case.directed(true).accepts(answer)),
        Each(TWO_WAY, |case, answer| case.directed(false).accepts(answer)),
        Each(OTHER_MEASURE, |case, answer| {
            case.ruled(case.contest.counted_otherwise()).accepts(answer)
        }),
        Each(NOT_SHORTEST, |case, answer| case.ruling(answer, Language::English).is_legal()),
    ];

    fn hard(index: u64, random: &mut Random) -> Self {
        let template = Template::of_graphs("{n} {m}\n{edges}", Language::English);
        Self::under(Contest::of_graphs(template.expect("it is well formed")).into(), index, random)
    }

    fn is_allowed(&self) -> bool {
        self.network.nodes <= self.contest.largest && !self.network.edges.is_empty()
    }

    fn arguments(&self) -> Vec<String> {
        vec![serde_json::Value::from(self.text()).to_string()]
    }

    fn text(&self) -> String {
        let (Network { nodes, edges, start, goal }, first) = (&self.network, self.contest.first);
        let edge = |&Edge { from, to, weight }: &Edge| match self.contest.heaviest {
            Some(_) => format!("{} {} {weight}", from + first, to + first),
            None => format!("{} {}", from + first, to + first),
        };
        self.contest.template.fill(|gap| match gap {
            "n" => nodes.to_string(),
            "m" => edges.len().to_string(),
            "start" => (start + first).to_string(),
            "goal" => (goal + first).to_string(),
            "edges" => edges.iter().map(edge).collect::<Vec<_>>().join("\n"),
            _ => self.matrix(),
        })
    }

    fn expected(&self) -> Answer {
        let distance = self.path(&self.graph()).and_then(|path| path.distance().to_u64());
        Answer::of_length(
            distance.map(|it| it as usize + usize::from(self.contest.measure.counts_start())),
        )
    }

    fn accepts(&self, answer: &Answer) -> bool {
        self.ruling(answer, Language::English).is_correct()
    }

    fn objection(&self, answer: &Answer, language: Language) -> Option<String> {
        self.ruling(answer, language).objection(answer, language)
    }

    fn evidence(&self, voice: Voice) -> String {
        let graph = self.graph();
        let Some(path) = self.path(&graph) else { return voice.cut_off() };
        voice.path(path.states().iter().map(|&node| graph.name(node)))
    }

    fn size(&self) -> usize {
        self.network.size()
    }

    fn simplified(&self, parts: usize, index: usize) -> Option<Self> {
        Some(Self {
            network: self.network.simplified(parts, index)?,
            contest: self.contest.clone(),
        })
    }
}

impl ContestGraph {
    /// Case number `index` by the rules of `contest`.
    pub(in crate::stress) fn under(contest: Arc<Contest>, index: u64, random: &mut Random) -> Self {
        let has_ends = contest.template.has_ends();
        let small = EDGES.get(index as usize).filter(|(nodes, _)| *nodes <= contest.largest);
        let mut network = match small {
            Some(&(nodes, edges)) => Network::new(nodes, edges.iter().copied()),
            None => {
                let size = contest.size(index.saturating_sub(EDGES.len() as u64));
                // Turning many edges of a directed graph would leave it no path.
                let flips = if contest.is_directed { 100 / size.max(10) } else { 50 };
                Network::shaped(index, size, random).shuffled(has_ends, flips, random)
            }
        };
        if network.edges.is_empty() {
            network = Network::chain(network.nodes);
        }
        if has_ends && index == SAME_ENDS {
            network.goal = network.start;
        }
        if let Some(heaviest) = contest.heaviest {
            let weight = |random: &mut Random| 1 + random.below(heaviest.into()) as u32;
            network.edges.iter_mut().for_each(|edge| edge.weight = weight(random));
        }
        Self { contest, network }
    }

    fn ruled(&self, contest: Contest) -> Self {
        Self { contest: contest.into(), network: self.network.clone() }
    }

    fn directed(&self, is_directed: bool) -> Self {
        self.ruled(Contest { is_directed, ..Contest::clone(&self.contest) })
    }

    fn graph(&self) -> Graph {
        let direction =
            if self.contest.is_directed { Direction::Directed } else { Direction::Undirected };
        self.network.graph(direction, self.contest.first)
    }

    fn query<'graph>(&self, graph: &'graph Graph) -> Query<'graph> {
        let name = |node: usize| [(node + self.contest.first).to_string()];
        Query::named(graph, name(self.network.start), name(self.network.goal))
            .expect("the ends are nodes")
    }

    fn path(&self, graph: &Graph) -> Option<Path> {
        self.query(graph).solve(&Limits::new()).found()
    }

    fn ruling(&self, answer: &Answer, language: Language) -> Ruling {
        let graph = self.graph();
        let query = self.query(&graph);
        let verify = |text: &str, rubric: &Rubric| {
            query.verify_with(text, rubric, &Limits::new()).expect("no limit is set")
        };
        Ruling::of(answer, &self.contest, language, verify)
    }

    /// A row for each node, with each edge's weight and 0 for none.
    fn matrix(&self) -> String {
        let mut rows = vec![vec![0; self.network.nodes]; self.network.nodes];
        for &Edge { from, to, weight } in &self.network.edges {
            rows[from][to] = weight;
            if !self.contest.is_directed {
                rows[to][from] = weight;
            }
        }
        let line = |row: &Vec<u32>| row.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
        rows.iter().map(line).collect::<Vec<_>>().join("\n")
    }
}

const TWO_WAY: Mistake = Mistake::new(
    "two_way",
    "it follows edges backwards too. Add each edge only to the list of its first node",
    "программа идёт по рёбрам и в обратную сторону. Добавляйте ребро только в список его начала",
);
