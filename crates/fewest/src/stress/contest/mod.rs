//! Whole programs that read a graph or a maze in a contest's own layout, and print a path or its
//! length.

mod graph;
mod maze;
mod reply;
mod template;

pub(super) use graph::ContestGraph;
pub(super) use maze::ContestMaze;
pub(crate) use template::Template;

use super::{Kind, Mistake, Signature};
use crate::verify::Measure;

const SIGNATURE: Signature =
    Signature { method: "main", parameters: &[("stdin", Kind::Word)], returns: Some(Kind::Word) };
/// Each case is a process of its own, and Java's takes a tenth of a second to start.
const CASES: u64 = 70;

/// What a contest's statement would say.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Contest {
    pub(crate) template: Template,
    /// The number of the first node, row or column.
    pub(crate) first: usize,
    pub(crate) measure: Measure,
    /// The most nodes, or the longest side. At least 2.
    pub(crate) largest: usize,
    pub(crate) is_directed: bool,
    /// The most that an edge weighs, if edges have weights.
    pub(crate) heaviest: Option<u32>,
    pub(crate) has_diagonals: bool,
    /// How an open cell, a wall, the start and the goal are drawn.
    pub(crate) marks: [char; 4],
    /// Whether the path runs from corner to corner, with no marks for its ends.
    pub(crate) uses_corners: bool,
}

impl Contest {
    /// The sizes stay within the arrays that contest programs commonly declare.
    pub(crate) fn of_graphs(template: Template) -> Self {
        Self {
            template,
            first: 1,
            measure: Measure::Moves,
            largest: 100,
            is_directed: false,
            heaviest: None,
            has_diagonals: false,
            marks: ['.', '#', 'S', 'E'],
            uses_corners: false,
        }
    }

    pub(crate) fn of_mazes(template: Template) -> Self {
        Self { largest: 30, ..Self::of_graphs(template) }
    }

    /// The size of case number `index` among those that are not edge cases: slowly growing, and
    /// the largest now and then once the small ones are past.
    fn size(&self, index: u64) -> usize {
        const FIRST_LARGE: u64 = 35;
        const LARGE_EVERY: u64 = 5;
        match index {
            FIRST_LARGE.. if index.is_multiple_of(LARGE_EVERY) => self.largest,
            _ => (4 + (index % CASES) as usize / 3).min(self.largest),
        }
    }

    fn counted_otherwise(&self) -> Self {
        let measure = if self.measure.counts_start() { Measure::Moves } else { Measure::Nodes };
        Self { measure, ..self.clone() }
    }
}

const OTHER_MEASURE: Mistake = Mistake::new(
    "other_measure",
    "its length is off by one: it counts the places on the path where moves are wanted, or the \
     other way round. If the statement wants that, test it with another `measure`",
    "длина отличается на единицу: считаются позиции на пути вместо ходов или наоборот. \
     Если так и требует условие, проверяйте с другим значением `measure`",
);
const NOT_SHORTEST: Mistake = Mistake::new(
    "not_shortest",
    "its paths are legal, but not the shortest. Take states from the front of a queue, not from a \
     stack; with weights, take the nearest first",
    "пути допустимы, но не кратчайшие. Берите состояния из начала очереди, а не из стека; \
     если есть веса, берите сначала ближайшее",
);
