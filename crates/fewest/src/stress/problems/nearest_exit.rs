//! LeetCode 1926, Nearest Exit from Entrance in Maze.
//!
//! An open border is a move or two from anywhere, so most mazes are walled in but for a few doors.

use super::*;
use crate::maze::{Goal, Maze};
use crate::stress::shapes::matrix::*;
use crate::stress::shapes::walls::Site;

const MAX_SIDE: usize = 100;
/// Every maze of these sizes is tried, each with one entrance.
const SMALL: &[(usize, usize)] = &[(1, 1), (1, 2), (2, 1), (1, 3), (2, 2), (2, 3)];
/// The longest side grows by one after this many mazes, up to `USUAL_SIDE`.
const GROWTH: u64 = 14;
const USUAL_SIDE: usize = 25;
/// After that, one maze in this many has the longest sides.
const LARGE_EVERY: u64 = 10;

/// The entrance is the cell that holds `START`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::stress) struct NearestExit(Matrix);

impl Input for NearestExit {
    const NUMBER: u32 = 1926;
    const SIGNATURE: Signature = Signature {
        method: "nearestExit",
        parameters: &[("maze", Kind::Board), ("entrance", Kind::Numbers)],
        returns: Some(Kind::Number),
    };
    const CASES: u64 = 700;
    const MISTAKES: &[Known<Self>] = &[
        Gives(ENTRANCE_IS_EXIT, |maze| match maze.is_on_border(maze.entrance()) {
            true => Answer::Number(0),
            false => maze.expected(),
        }),
        // It leaves the entrance unmarked, steps off it and comes back.
        Gives(ENTRANCE_IS_EXIT, |maze| {
            let can_step = FOUR.iter().any(|&way| maze.0.is_open(step(maze.entrance(), way)));
            let back = (can_step && maze.is_on_border(maze.entrance())).then_some(2);
            Answer::of_length(maze.moves(FOUR).into_iter().chain(back).min())
        }),
        Gives(mistake::COUNTS_CELLS, |maze| Answer::of_length(maze.moves(FOUR).map(|it| it + 1))),
        Gives(mistake::DIAGONALS, |maze| Answer::of_length(maze.moves(EIGHT))),
        Gives(NEAR_SIDES_ONLY, |maze| {
            Answer::of_length(maze.moves_to(FOUR, |(row, col)| row == 0 || col == 0))
        }),
        All(mistake::MISSING_DIRECTION, |seen| {
            all_but_one(FOUR).any(|moves| gives(seen, |maze| Answer::of_length(maze.moves(&moves))))
        }),
    ];

    fn hard(mut index: u64, random: &mut Random) -> Self {
        if let Some(mut matrix) = Matrix::numbered(SMALL, 2, &mut index) {
            let area = matrix.cells.len();
            matrix.cells[index as usize / 3 % area] = START;
            return Self(matrix);
        }
        let longest = 2 + (index / GROWTH) as usize;
        let inside = match (longest > USUAL_SIDE, index % LARGE_EVERY) {
            (true, 1) if index % 100 == 1 => return Self::hall(MAX_SIDE, index % 200 == 1),
            (true, 0) => Site::square(MAX_SIDE - 2, FOUR).walls(index, random),
            _ => Site::up_to(longest.min(USUAL_SIDE), random).walls(index, random),
        };
        let is_wall = |point| !inside.is_open(step(point, (-1, -1)));
        let mut matrix = Matrix::from_fn(inside.rows + 2, inside.cols + 2, is_wall);
        let is_door = |&point: &Point| {
            inside.get(step(point, (-1, -1))).is_none()
                && FOUR.iter().any(|&way| matrix.is_open(step(point, way)))
        };
        let mut doors: Vec<_> = matrix.points().filter(is_door).collect();
        random.shuffle(&mut doors);
        doors.truncate([1, 1, 2, 3][random.index(4)]);
        doors.iter().for_each(|&door| matrix.set(door, OPEN));
        let open = matrix.holding(OPEN);
        let places = if random.index(4) == 0 { &doors } else { &open };
        matrix.set(places.get(random.index(places.len().max(1))).map_or((1, 1), |&it| it), START);
        Self(matrix)
    }

    fn is_allowed(&self) -> bool {
        self.0.rows.max(self.0.cols) <= MAX_SIDE && self.0.cells.contains(&START)
    }

    fn arguments(&self) -> Vec<String> {
        let mark = |&value: &u8| json_string(if value == WALL { '+' } else { '.' });
        let rows = self.0.cells.chunks(self.0.cols).map(|row| json_list(row.iter().map(mark)));
        vec![json_list(rows), json_list(<[isize; 2]>::from(self.entrance()))]
    }

    fn expected(&self) -> Answer {
        Answer::of_length(self.moves(FOUR))
    }

    fn evidence(&self, voice: Voice) -> String {
        let Puzzle::Maze(maze) = self.puzzle() else { return voice.cut_off() };
        voice.maze(&maze)
    }

    fn puzzle(&self) -> Puzzle {
        let maze = Maze::new(self.0.grid(), [cell(self.entrance())]);
        maze.and_then(|maze| maze.with_goals([Goal::Exit])).map_or(Puzzle::Other, Puzzle::Maze)
    }

    fn size(&self) -> usize {
        self.0.size(WALL)
    }

    fn simplified(&self, parts: usize, index: usize) -> Option<Self> {
        self.0.simplified(parts, index, &[(WALL, OPEN)]).map(Self)
    }

    fn probes() -> Vec<Probe<Self>> {
        vec![Probe::of_size(Self::hall(26, true), Self::hall(98, true), 16.0)]
    }
}

impl NearestExit {
    /// An empty square with the entrance in its middle, and a wall around it if `is_closed`.
    fn hall(side: usize, is_closed: bool) -> Self {
        let mut hall = Self(Site::square(side, FOUR).empty());
        for point in hall.0.points() {
            hall.0.set(point, u8::from(is_closed && hall.is_on_border(point)));
        }
        hall.0.set((side as isize / 2, side as isize / 2), START);
        hall
    }

    fn entrance(&self) -> Point {
        self.0.holding(START)[0]
    }

    fn is_on_border(&self, point: Point) -> bool {
        FOUR.iter().any(|&way| self.0.get(step(point, way)).is_none())
    }

    fn moves(&self, moves: &[Point]) -> Option<usize> {
        self.moves_to(moves, |point| self.is_on_border(point))
    }

    fn moves_to(&self, moves: &[Point], is_exit: impl Fn(Point) -> bool) -> Option<usize> {
        let distances = self.0.flood(&[self.entrance()], moves, |_, to| self.0.is_open(to));
        let exits = self.0.points().zip(distances).filter(|&(point, _)| is_exit(point));
        exits.filter_map(|(_, distance)| distance).filter(|&distance| distance > 0).min()
    }
}

const ENTRANCE_IS_EXIT: Mistake = Mistake::new(
    "entrance_is_exit",
    "it takes the entrance for an exit. Mark the entrance as visited, and never test it",
    "программа принимает вход за выход. Отметьте вход посещённым и не проверяйте его",
);
const NEAR_SIDES_ONLY: Mistake = Mistake::new(
    "near_sides_only",
    "it finds no exit in the last row or column. Their numbers are rows - 1 and columns - 1",
    "программа не видит выходов в последней строке и столбце. Их номера — rows - 1 и columns - 1",
);
