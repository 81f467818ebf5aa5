//! LeetCode 542, 01 Matrix.

use super::*;
use crate::stress::shapes::matrix::*;
use crate::stress::shapes::walls::Site;

const MAX_CELLS: usize = 10_000;
/// Every matrix of these sizes is tried.
const SMALL: &[(usize, usize)] = &[(1, 2), (2, 1), (1, 3), (2, 2), (2, 3)];
/// The longest side grows by one after this many matrices, up to `USUAL_SIDE`.
const GROWTH: u64 = 10;
const USUAL_SIDE: usize = 25;
/// After that, one matrix in this many has the most cells.
const LARGE_EVERY: u64 = 10;
const LARGE: [(usize, usize); 4] = [(100, 100), (1, MAX_CELLS), (MAX_CELLS, 1), (20, 500)];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::stress) struct NearestZero(Matrix);

impl Input for NearestZero {
    const NUMBER: u32 = 542;
    const SIGNATURE: Signature = Signature {
        method: "updateMatrix",
        parameters: &[("mat", Kind::Grid)],
        returns: Some(Kind::Grid),
    };
    const CASES: u64 = 480;
    const MISTAKES: &[Known<Self>] = &[
        Gives(mistake::DIAGONALS, |mat| mat.answer(mat.distances(EIGHT))),
        Each(ONE_PASS, |mat, answer| mat.agrees(answer, RIGHT_AND_DOWN, usize::MAX)),
        All(mistake::MISSING_DIRECTION, |seen| {
            all_but_one(FOUR).any(|moves| {
                seen.iter().all(|(mat, answer)| mat.agrees(answer, &moves, usize::MAX))
            })
        }),
        Each(SMALL_INFINITY, |mat, answer| {
            let most =
                answer.rows().into_iter().flatten().flatten().filter_map(|cell| cell.as_u64());
            let most = most.max().unwrap_or(0) as usize;
            let is_large = most >= mat.0.rows.min(mat.0.cols);
            mat.agrees(answer, FOUR, if is_large { most } else { usize::MAX })
        }),
    ];

    fn hard(mut index: u64, random: &mut Random) -> Self {
        let mut matrix = match index.checked_sub(1) {
            None => Matrix::from_fn(1, 1, |_| 0),
            Some(rest) => {
                index = rest;
                Matrix::numbered(SMALL, 2, &mut index).unwrap_or_else(|| scattered(index, random))
            }
        };
        if !matrix.cells.contains(&0) {
            let area = matrix.cells.len();
            matrix.cells[[0, area - 1, area / 2][index as usize % 3]] = 0;
        }
        Self(matrix)
    }

    fn is_allowed(&self) -> bool {
        self.0.cells.len() <= MAX_CELLS && self.0.cells.contains(&0)
    }

    fn arguments(&self) -> Vec<String> {
        vec![self.0.json()]
    }

    fn expected(&self) -> Answer {
        self.answer(self.distances(FOUR))
    }

    fn evidence(&self, voice: Voice) -> String {
        let distances = self.distances(FOUR).into_iter().flatten();
        let distances = table(distances.map(|distance| distance.to_string()), self.0.cols);
        if distances.is_empty() {
            return distances;
        }
        voice.line("The moves from each cell to a 0:", "Число ходов от каждой клетки до нуля:")
            + &distances
    }

    fn size(&self) -> usize {
        self.0.size(0)
    }

    /// Takes out rows or columns, or zeros.
    fn simplified(&self, parts: usize, index: usize) -> Option<Self> {
        self.0.simplified(parts, index, &[(0, 1)]).map(Self)
    }

    fn probes() -> Vec<Probe<Self>> {
        let lone_zero = |side| Self(Matrix::from_fn(side, side, |point| point != (0, 0)));
        vec![Probe::of_size(lone_zero(25), lone_zero(100), 16.0)]
    }
}

impl NearestZero {
    fn distances(&self, moves: &[Point]) -> Vec<Option<usize>> {
        self.0.flood(&self.0.holding(0), moves, |_, _| true)
    }

    fn answer(&self, distances: Vec<Option<usize>>) -> Answer {
        let row = |row: &[Option<usize>]| json_list(row.iter().flatten());
        Answer::List(json_list(distances.chunks(self.0.cols).map(row)))
    }

    /// Whether `answer` has each distance by `moves`, cut off at `most`. A cell that those moves
    /// do not reach may hold whatever stands for infinity.
    fn agrees(&self, answer: &Answer, moves: &[Point], most: usize) -> bool {
        let got: Vec<_> = answer.rows().into_iter().flatten().flatten().collect();
        let mut cells = self.distances(moves).into_iter().zip(&got);
        got.len() == self.0.cells.len()
            && cells.all(|(distance, got)| distance.is_none_or(|it| *got == it.min(most)))
    }
}

/// Ones with zeros among them, from none to most.
fn scattered(index: u64, random: &mut Random) -> Matrix {
    let longest = 3 + (index / GROWTH) as usize;
    let Site { mut rows, mut cols, .. } = Site::up_to(longest.min(USUAL_SIDE), random);
    let mut zeros = [0, 1, 2, 3, 5, rows * cols / 8, rows * cols][random.index(7)];
    if longest > USUAL_SIDE && index.is_multiple_of(LARGE_EVERY) {
        let round = (index / LARGE_EVERY) as usize;
        (rows, cols) = LARGE[round % LARGE.len()];
        zeros = [0, 0, 0, 20, MAX_CELLS][round % 5];
    }
    let mut matrix = Matrix::from_fn(rows, cols, |_| 1);
    (0..zeros).for_each(|_| matrix.cells[random.index(rows * cols)] = 0);
    matrix
}

const ONE_PASS: Mistake = Mistake::new(
    "one_pass",
    "it looks for zeros only above and to the left. Add a second pass from the bottom right, \
     or search from all the zeros at once",
    "нули ищутся только сверху и слева. Добавьте второй проход из правого нижнего угла \
     или ведите поиск сразу от всех нулей",
);
const SMALL_INFINITY: Mistake = Mistake::new(
    "small_infinity",
    "its distances stop growing at some value, as if that stood for infinity. \
     A distance can be as much as rows + columns - 2",
    "расстояния перестают расти на каком-то числе, будто оно означает бесконечность. \
     Расстояние может достигать rows + columns - 2",
);
