//! Flat-array searches as a competent engineer writes them: a byte for each cell, a border of
//! walls in place of bounds tests, a queue in one array, and a stop as soon as the goal is seen.

use std::collections::VecDeque;

use fewest::maze::Cell;

const OPEN: u8 = 0;
const WALL: u8 = 1;
const BORDER: u8 = 2;
const START: u8 = 3;
/// A cell reached by step number `n` is marked `FIRST_STEP + n`.
const FIRST_STEP: u8 = 4;

/// A map with a border, row after row.
#[derive(Clone)]
pub struct FlatGrid {
    cells: Vec<u8>,
    rows: usize,
    width: usize,
}

impl FlatGrid {
    pub fn new(rows: usize, cols: usize, walls: &[bool]) -> Self {
        let width = cols + 2;
        let mut cells = vec![BORDER; (rows + 2) * width];
        for (row, walls) in cells.chunks_mut(width).skip(1).zip(walls.chunks(cols)) {
            row[1..].iter_mut().zip(walls).for_each(|(cell, &wall)| *cell = u8::from(wall));
        }
        Self { cells, rows, width }
    }

    pub fn four_steps(&self) -> [isize; 4] {
        let width = self.width as isize;
        [1, -1, width, -width]
    }

    pub fn eight_steps(&self) -> [isize; 8] {
        let width = self.width as isize;
        [1, -1, width, -width, width + 1, width - 1, 1 - width, -1 - width]
    }

    /// A shortest path with four moves.
    pub fn path(&self, start: Cell, goal: Cell) -> Option<Vec<Cell>> {
        self.clone().into_path(self.four_steps(), start, goal)
    }

    /// A shortest path made of `steps`. One byte a cell is both the seen mark and the way back.
    pub fn into_path<const STEPS: usize>(
        mut self,
        steps: [isize; STEPS],
        start: Cell,
        goal: Cell,
    ) -> Option<Vec<Cell>> {
        let (start, goal) = (self.index(start), self.index(goal));
        if self.cells[start] != OPEN || self.cells[goal] != OPEN {
            return None;
        }
        let mut marks = std::mem::take(&mut self.cells);
        let mut queue = Vec::with_capacity(marks.len());
        marks[start] = START;
        queue.push(start as u32);
        let mut head = 0;
        while marks[goal] == OPEN {
            let at = *queue.get(head)? as usize;
            head += 1;
            for (mark, step) in (FIRST_STEP..).zip(steps) {
                let next = at.wrapping_add_signed(step);
                if marks[next] == OPEN {
                    marks[next] = mark;
                    queue.push(next as u32);
                }
            }
        }
        Some(self.walk_back(&marks, &steps, goal))
    }

    /// The moves from `start` to each cell of the map without its border; -1 where there is no path.
    pub fn distances(&self, start: Cell) -> Vec<i32> {
        const UNSEEN: i32 = -2;
        let mut table: Vec<i32> =
            self.cells.iter().map(|&cell| if cell == OPEN { UNSEEN } else { -1 }).collect();
        let mut queue = Vec::with_capacity(table.len());
        if table[self.index(start)] == UNSEEN {
            table[self.index(start)] = 0;
            queue.push(self.index(start) as u32);
        }
        let mut head = 0;
        while let Some(&at) = queue.get(head) {
            head += 1;
            let distance = table[at as usize] + 1;
            for step in self.four_steps() {
                let next = (at as usize).wrapping_add_signed(step);
                if table[next] == UNSEEN {
                    table[next] = distance;
                    queue.push(next as u32);
                }
            }
        }
        let cols = self.width - 2;
        for row in 0..self.rows {
            let first = (row + 1) * self.width + 1;
            table.copy_within(first..first + cols, row * cols);
        }
        table.truncate(self.rows * cols);
        table.iter_mut().for_each(|distance| *distance = (*distance).max(-1));
        table
    }

    /// A path that enters the fewest walls, by 0-1 search on a deque.
    ///
    /// The cost is paid on entering a cell, so the first visit to a cell is its cheapest.
    pub fn into_fewest_breaks(mut self, start: Cell, goal: Cell) -> Vec<Cell> {
        let (start, goal, steps) = (self.index(start), self.index(goal), self.four_steps());
        let mut marks = std::mem::take(&mut self.cells);
        let mut deque = VecDeque::from([start as u32]);
        marks[start] = START;
        while marks[goal] <= WALL {
            let at = deque.pop_front().expect("every cell can be reached") as usize;
            for (mark, step) in (FIRST_STEP..).zip(steps) {
                let next = at.wrapping_add_signed(step);
                match marks[next] {
                    OPEN => deque.push_front(next as u32),
                    WALL => deque.push_back(next as u32),
                    _ => continue,
                }
                marks[next] = mark;
            }
        }
        self.walk_back(&marks, &steps, goal)
    }

    /// The length of a shortest octile path, by the `pathfinding` crate's A*.
    pub fn octile_length(&self, start: Cell, goal: Cell) -> Option<f64> {
        const STRAIGHT: u64 = 1 << 32;
        const DIAGONAL: u64 = (STRAIGHT as f64 * std::f64::consts::SQRT_2) as u64;
        let open = |cell: Cell, down: i32, right: i32| {
            let next =
                Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right));
            self.is_open(next).then_some(next)
        };
        let moves = |&cell: &Cell| {
            let offsets = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
            offsets.into_iter().filter_map(move |(down, right)| {
                let next = open(cell, down, right)?;
                if down == 0 || right == 0 {
                    return Some((next, STRAIGHT));
                }
                open(cell, down, 0).and(open(cell, 0, right)).map(|_| (next, DIAGONAL))
            })
        };
        let bound = |cell: &Cell| {
            let (rows, cols) = (cell.row.abs_diff(goal.row), cell.col.abs_diff(goal.col));
            u64::from(rows.abs_diff(cols)) * STRAIGHT + u64::from(rows.min(cols)) * DIAGONAL
        };
        let (_, cost) = pathfinding::prelude::astar(&start, moves, bound, |&cell| cell == goal)?;
        Some(cost as f64 / STRAIGHT as f64)
    }

    /// Whether `cell`, which may lie on the border, is open.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.cells[self.index(cell)] == OPEN
    }

    fn walk_back(&self, marks: &[u8], steps: &[isize], goal: usize) -> Vec<Cell> {
        let previous = |&at: &usize| {
            let step = marks[at].checked_sub(FIRST_STEP)?;
            Some(at.wrapping_add_signed(-steps[usize::from(step)]))
        };
        let cell =
            |at: usize| Cell::new((at / self.width - 1) as u32, (at % self.width - 1) as u32);
        let mut path: Vec<Cell> = std::iter::successors(Some(goal), previous).map(cell).collect();
        path.reverse();
        path
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row.wrapping_add(1) as usize * self.width + cell.col.wrapping_add(1) as usize
    }
}
