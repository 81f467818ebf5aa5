//! LeetCode 1293, Shortest Path in a Grid with Obstacles Elimination.
//!
//! Most `k` are close to the fewest walls that must be broken, where it matters how they are spent.

use std::collections::VecDeque;

use super::*;
use crate::maze::{Breaks, Maze, Rules};
use crate::stress::shapes::matrix::*;
use crate::stress::shapes::walls::Site;

const MAX_SIDE: usize = 40;
/// Every grid of these sizes is tried, with its corners opened and `k` at 1.
const SMALL: &[(usize, usize)] = &[(1, 1), (1, 2), (1, 4), (4, 1)];
/// Then, as it is and transposed, a grid of two columns whose only path has to turn back.
const SWITCHBACK: [u8; 14] = [0, 0, 1, 0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 0];
/// The longest side grows by one after this many grids, up to `USUAL_SIDE`.
const GROWTH: u64 = 25;
const USUAL_SIDE: usize = 14;
/// After that, one grid in this many has the longest sides.
const LARGE_EVERY: u64 = 25;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::stress) struct Obstacles {
    grid: Matrix,
    k: usize,
}

impl Input for Obstacles {
    const NUMBER: u32 = 1293;
    const SIGNATURE: Signature = Signature {
        method: "shortestPath",
        parameters: &[("grid", Kind::Grid), ("k", Kind::Number)],
        returns: Some(Kind::Number),
    };
    const CASES: u64 = 700;
    const MISTAKES: &[Known<Self>] = &[
        Gives(BREAKS_TOO_FEW, |input| Answer::of_length(input.moves(input.k - 1))),
        Gives(BREAKS_TOO_MANY, |input| Answer::of_length(input.moves(input.k + 1))),
        Gives(mistake::COUNTS_CELLS, |input| {
            Answer::of_length(input.moves(input.k).map(|it| it + 1))
        }),
        Gives(mistake::ONE_CELL, |input| {
            Answer::of_length(input.moves(input.k).filter(|&it| it > 0))
        }),
        Gives(mistake::FORWARD_ONLY, |input| input.search(RIGHT_AND_DOWN, true)),
        All(mistake::MISSING_DIRECTION, |seen| {
            all_but_one(FOUR).any(|moves| gives(seen, |input| input.search(&moves, true)))
        }),
        All(SEEN_WITHOUT_BREAKS, |seen| {
            orders().any(|moves| gives(seen, |input| input.search(&moves, false)))
        }),
    ];

    fn hard(mut index: u64, random: &mut Random) -> Self {
        if let Some(grid) = Matrix::numbered(SMALL, 2, &mut index) {
            return Self::new(grid, 1);
        }
        if index < 2 {
            let grid = Matrix { rows: 7, cols: 2, cells: SWITCHBACK.into() };
            return Self::new(if index == 0 { grid } else { grid.transposed() }, 1);
        }
        let longest = 3 + (index / GROWTH) as usize;
        let is_large = longest > USUAL_SIDE && index.is_multiple_of(LARGE_EVERY);
        let site = match is_large {
            true => Site::square(MAX_SIDE, FOUR),
            false => Site::up_to(longest.min(USUAL_SIDE), random),
        };
        let mut grid = match index % 2 {
            0 if is_large && index.is_multiple_of(4) => {
                let percent = [0, 50, 100][index as usize % 3];
                return Self::new(site.strewn(percent, random), MAX_SIDE * MAX_SIDE);
            }
            0 => site.strewn(35 + random.index(35), random),
            _ => site.walls(index / 2, random),
        };
        // Rows twice over make walls so thick that going round them pays.
        if !is_large && random.index(2) == 0 {
            let cell = |(row, col): Point| grid.cells[row as usize / 2 * grid.cols + col as usize];
            grid = Matrix::from_fn(grid.rows * 2, grid.cols, cell).transposed();
        }
        let input = Self::new(grid, 1);
        let fewest = (0..).find(|&k| input.moves(k).is_some()).expect("enough breaks make a path");
        Self::new(input.grid, (fewest + [0, 1, 1, 1, 2, 3][random.index(6)]).saturating_sub(1))
    }

    fn is_allowed(&self) -> bool {
        let Self { grid, k } = self;
        [grid.rows, grid.cols].iter().all(|side| (1..=MAX_SIDE).contains(side))
            && (1..=grid.cells.len()).contains(k)
            && grid.is_open((0, 0))
            && grid.is_open(grid.corner())
    }

    fn arguments(&self) -> Vec<String> {
        vec![self.grid.json(), self.k.to_string()]
    }

    fn expected(&self) -> Answer {
        Answer::of_length(self.moves(self.k))
    }

    fn evidence(&self, voice: Voice) -> String {
        voice.maze(&self.maze(self.k))
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle::Maze(self.maze(self.k))
    }

    fn size(&self) -> usize {
        self.grid.size(WALL)
    }

    /// Lowers `k`, or takes out rows, columns or walls, with `k` as it is or one lower.
    fn simplified(&self, parts: usize, index: usize) -> Option<Self> {
        let (grid, k) = match index {
            0 => (self.grid.clone(), self.k / 2),
            1 => (self.grid.clone(), self.k - 1),
            _ => (self.grid.simplified(parts, index / 2 - 1, &[(WALL, OPEN)])?, self.k - index % 2),
        };
        Some(Self { k: k.min(grid.cells.len()), grid })
    }
}

impl Obstacles {
    /// With the corners opened and `k` brought within its bounds.
    fn new(mut grid: Matrix, k: usize) -> Self {
        grid.set((0, 0), OPEN);
        grid.set(grid.corner(), OPEN);
        Self { k: k.clamp(1, grid.cells.len()), grid }
    }

    fn maze(&self, k: usize) -> Maze {
        Maze::new(self.grid.grid(), [cell((0, 0))])
            .and_then(|maze| maze.with_goals([cell(self.grid.corner())]))
            .and_then(|maze| maze.with_rules(Rules::new().with_breaks(Breaks::AtMost(k as u64))))
            .expect("a grid has its corners")
    }

    fn moves(&self, k: usize) -> Option<usize> {
        self.maze(k).solve(&Limits::new()).found().map(|path| path.moves())
    }

    /// Breadth-first search by `moves`. It enters a cell again with more breaks left only if it
    /// `revisits`.
    fn search(&self, moves: &[Point], revisits: bool) -> Answer {
        let mut most_left = vec![None; self.grid.cells.len()];
        most_left[0] = Some(self.k);
        let mut todo = VecDeque::from([((0, 0), self.k, 0)]);
        while let Some((from, left, distance)) = todo.pop_front() {
            if from == self.grid.corner() {
                return Answer::Number(distance);
            }
            for to in moves.iter().map(|&direction| step(from, direction)) {
                if let Some(place) = self.grid.place(to)
                    && let Some(left) = left.checked_sub(self.grid.cells[place].into())
                    && most_left[place].is_none_or(|most| revisits && left > most)
                {
                    most_left[place] = Some(left);
                    todo.push_back((to, left, distance + 1));
                }
            }
        }
        Answer::of_length(None)
    }
}

/// The four moves in each of their orders.
fn orders() -> impl Iterator<Item = Vec<Point>> {
    (0..24).map(|mut number: usize| {
        let mut left = FOUR.to_vec();
        let take = |count| {
            let taken = left.remove(number % count);
            number /= count;
            taken
        };
        [4, 3, 2, 1].map(take).into()
    })
}

const BREAKS_TOO_FEW: Mistake = Mistake::new(
    "breaks_too_few",
    "it breaks at most k - 1 obstacles. Having none left after a move is allowed",
    "программа ломает не больше k - 1 препятствий. Потратить весь запас разрешено",
);
const BREAKS_TOO_MANY: Mistake = Mistake::new(
    "breaks_too_many",
    "it breaks up to k + 1 obstacles. Check what is left after paying for the move, not before",
    "программа ломает до k + 1 препятствий. Проверяйте запас после хода, а не до него",
);
const SEEN_WITHOUT_BREAKS: Mistake = Mistake::new(
    "seen_without_breaks",
    "it visits each cell once, but a later arrival with more breaks left may get further. \
     A state is the cell together with the breaks that are left",
    "каждая клетка посещается один раз, но придя позже с бо́льшим запасом, можно пройти дальше. \
     Состояние — это клетка вместе с оставшимся запасом",
);
