//! LeetCode 1091, Shortest Path in Binary Matrix.

use super::*;
use crate::maze::{Maze, Moves, Rules};
use crate::stress::shapes::matrix::*;
use crate::stress::shapes::walls::Site;

const MAX_SIDE: usize = 100;
/// The grids of side 3 whose corners are open.
const OF_SIDE_3: u64 = 1 << 7;
/// The side of the grids grows from `LEAST_SIDE` by one after this many, up to `USUAL_SIDE`.
const GROWTH: u64 = 10;
const LEAST_SIDE: u64 = 4;
const USUAL_SIDE: u64 = 30;
/// After that, one grid in this many has the longest side. It shares no factor with the number
/// of kinds, so that every kind gets its turn.
const LARGE_EVERY: u64 = 10;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::stress) struct BinaryMatrix(Matrix);

impl Input for BinaryMatrix {
    const NUMBER: u32 = 1091;
    const SIGNATURE: Signature = Signature {
        method: "shortestPathBinaryMatrix",
        parameters: &[("grid", Kind::Grid)],
        returns: Some(Kind::Number),
    };
    const CASES: u64 = 600;
    const MISTAKES: &[Known<Self>] = &[
        Gives(BLOCKED_START, |Self(matrix)| {
            let mut opened = matrix.clone();
            opened.set((0, 0), OPEN);
            Self(opened).expected()
        }),
        // A check of the goal alone covers the start too when they are one cell.
        Gives(BLOCKED_START, |Self(matrix)| {
            let goal = matrix.corner();
            cells(matrix.walk((0, 0), goal, EIGHT).filter(|_| matrix.is_open(goal)))
        }),
        Gives(mistake::COUNTS_MOVES, |grid| Answer::of_length(grid.moves())),
        Gives(mistake::NO_DIAGONALS, |grid| grid.restricted(FOUR, 0)),
        Gives(NO_SQUEEZING, |grid| grid.restricted(EIGHT, 2)),
        Gives(NO_SQUEEZING, |grid| grid.restricted(EIGHT, 1)),
        Gives(mistake::FORWARD_ONLY, |grid| grid.restricted(&[(0, 1), (1, 0), (1, 1)], 0)),
        Gives(mistake::ONE_CELL, |grid| cells(grid.moves().filter(|&moves| moves > 0))),
        All(mistake::MISSING_DIRECTION, |seen| {
            all_but_one(EIGHT).any(|moves| gives(seen, |grid| grid.restricted(&moves, 0)))
        }),
    ];

    fn hard(mut index: u64, random: &mut Random) -> Self {
        if let Some(matrix) = Matrix::numbered(&[(1, 1), (2, 2)], 2, &mut index) {
            return Self(matrix);
        }
        let Some(index) = index.checked_sub(OF_SIDE_3) else {
            // Seven bits moved up by one leave the ends of nine cells open.
            return Self(Matrix::from_fn(3, 3, |(row, col)| {
                index << 1 >> (3 * row + col) & 1 == 1
            }));
        };
        let side = match LEAST_SIDE + index / GROWTH {
            growing @ ..USUAL_SIDE => growing as usize,
            USUAL_SIDE if index % GROWTH == 1 => return Self::empty(MAX_SIDE),
            _ if index.is_multiple_of(LARGE_EVERY) => MAX_SIDE,
            _ => (LEAST_SIDE + random.below(USUAL_SIDE)) as usize,
        };
        Self(Site::square(side, EIGHT).walls(index, random))
    }

    fn is_allowed(&self) -> bool {
        (1..=MAX_SIDE).contains(&self.0.rows) && self.0.cols == self.0.rows
    }

    fn arguments(&self) -> Vec<String> {
        vec![self.0.json()]
    }

    fn expected(&self) -> Answer {
        cells(self.moves())
    }

    fn evidence(&self, voice: Voice) -> String {
        voice.maze(&self.maze())
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle::Maze(self.maze())
    }

    fn size(&self) -> usize {
        self.0.size(WALL)
    }

    fn simplified(&self, parts: usize, index: usize) -> Option<Self> {
        self.0.simplified_square(parts, index).map(Self)
    }

    fn probes() -> Vec<Probe<Self>> {
        vec![Probe::of_size(Self::empty(MAX_SIDE / 4), Self::empty(MAX_SIDE), 16.0)]
    }
}

impl BinaryMatrix {
    fn empty(side: usize) -> Self {
        Self(Site::square(side, EIGHT).empty())
    }

    fn maze(&self) -> Maze {
        Maze::new(self.0.grid(), [cell((0, 0))])
            .and_then(|maze| maze.with_goals([cell(self.0.corner())]))
            .and_then(|maze| maze.with_rules(Rules::new().with_moves(Moves::Eight)))
            .expect("a grid has its corners")
    }

    fn moves(&self) -> Option<usize> {
        self.maze().solve(&Limits::new()).found().map(|path| path.moves())
    }

    /// The answer of a program that makes only `moves`, and wants `sides` of the two cells that a
    /// diagonal passes to be open. For a straight move, those two are its ends.
    fn restricted(&self, moves: &[Point], sides: usize) -> Answer {
        let Self(matrix) = self;
        let allows = |from: Point, to: Point| {
            let passed = [(from.0, to.1), (to.0, from.1)].into_iter();
            matrix.is_open(to) && passed.filter(|&side| matrix.is_open(side)).count() >= sides
        };
        let distance = matrix.flood(&[(0, 0)], moves, allows).pop().flatten();
        cells(distance.filter(|_| matrix.is_open((0, 0))))
    }
}

/// The cells on a path of so many moves.
fn cells(moves: Option<usize>) -> Answer {
    Answer::of_length(moves.map(|moves| moves + 1))
}

const BLOCKED_START: Mistake = Mistake::new(
    "blocked_start",
    "it never checks whether the top left cell is a 1. Return -1 at once if it is",
    "программа не проверяет, не стоит ли 1 в левой верхней клетке. Тогда сразу возвращайте -1",
);
const NO_SQUEEZING: Mistake = Mistake::new(
    "no_squeezing",
    "it refuses a diagonal that passes a 1. A move needs only the cell it lands on to be 0",
    "программа не ходит по диагонали мимо 1. Для хода достаточно, чтобы 0 был в конечной клетке",
);
