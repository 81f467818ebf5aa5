//! Sudoku boards, alone and in arrays.

use fewest::Error;
use fewest::job::{Verb, sudoku as verbs};
use fewest::sudoku::{self, Shape, Solution, Symbols};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray2};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;

use crate::call::Call;
use crate::failure::{Failure, Fallible};
use crate::held::Held;
use crate::keywords::Keywords;
use crate::limits::Bounds;
use crate::replay::Replay;
use crate::results::{self, PlainGrade};
use crate::source::{Reader, Source};
use crate::spelling::spell;

pub(crate) const SIDE: usize = 9;
pub(crate) const CELLS: usize = SIDE * SIDE;

/// `(unit, index, symbol, cells)`.
type Conflict = (&'static str, usize, String, Vec<(usize, usize)>);
type Bytes<'py> = Bound<'py, PyArray1<u8>>;

#[pyclass(frozen, eq, module = "fewest._native")]
#[derive(PartialEq, Eq)]
pub(crate) struct Board(pub(crate) Held<sudoku::Board>);

impl From<sudoku::Board> for Board {
    fn from(board: sudoku::Board) -> Self {
        Self(Held::new(board))
    }
}

#[pymethods]
impl Board {
    #[new]
    fn new(
        cells: &[u8],
        shape: Option<(usize, usize)>,
        symbols: Option<Vec<String>>,
    ) -> Fallible<Self> {
        let usual = || Shape::of_size(cells.len().isqrt());
        let shape = shape.map_or_else(usual, |(rows, cols)| Shape::new(rows, cols))?;
        let board = sudoku::Board::new(shape, cells)?;
        Ok(match symbols {
            Some(names) => board.with_symbols(Symbols::new(names)?)?.into(),
            None => board.into(),
        })
    }

    /// Each symbol of a text such as `0-F`.
    #[staticmethod]
    fn symbols(text: &str) -> Fallible<Vec<String>> {
        let symbols: Symbols = text.parse()?;
        Ok((1..=symbols.count() as u8).map(|value| symbols.name(value).to_owned()).collect())
    }

    #[staticmethod]
    fn read(source: Source, keywords: &Keywords<'_>) -> Fallible<Reader> {
        source.read(keywords, verbs::Check::read, Self, spell)
    }

    /// Fails if the input that it came from has several readings.
    fn refuse_doubt(&self) -> Fallible<()> {
        Ok(self.0.certain().map(drop)?)
    }

    /// The board if `text` is 81 digits and dots, about which a reader has nothing to assume.
    #[staticmethod]
    fn classic(text: &[u8]) -> Fallible<Option<Self>> {
        if text.len() != CELLS || !text.iter().all(|&byte| byte == b'.' || byte.is_ascii_digit()) {
            return Ok(None);
        }
        let cells: [u8; CELLS] = std::array::from_fn(|cell| text[cell].saturating_sub(b'0'));
        Ok(Some(sudoku::Board::new(Shape::CLASSIC, cells)?.into()))
    }

    /// The constructor's arguments.
    fn parts(&self) -> (&[u8], (usize, usize), Vec<&str>) {
        let (shape, symbols) = (self.0.shape(), self.0.symbols());
        (
            self.0.cells(),
            (shape.box_rows(), shape.box_cols()),
            (1..=symbols.count() as u8).map(|value| symbols.name(value)).collect(),
        )
    }

    /// A player's entries, and the marks of each cell, where the board has them.
    fn pencil(&self) -> (Option<Vec<u8>>, Option<Vec<u64>>) {
        (self.0.entries().map(<[u8]>::to_vec), self.0.marks().map(<[u64]>::to_vec))
    }

    /// The same board with what `pencil` gave.
    fn with_pencil(&self, entries: Option<Vec<u8>>, marks: Vec<u64>) -> Fallible<Self> {
        let board = sudoku::Board::clone(&self.0);
        let board = match entries {
            Some(entries) => board.with_game(entries, marks),
            None => board.with_candidates(marks),
        };
        Ok(board?.into())
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    /// Other `cells` on one line, in this board's symbols.
    fn written(&self, cells: &[u8]) -> Fallible<String> {
        let board = sudoku::Board::new(self.0.shape(), cells)?;
        Ok(board.with_symbols(self.0.symbols().clone())?.to_string())
    }

    fn picture(&self, as_svg: bool, marked: Vec<(usize, usize)>) -> Fallible<String> {
        let drawing = self.0.certain()?.draw().mark(marked);
        Ok(if as_svg { drawing.svg() } else { drawing.to_string() })
    }

    fn conflicts(&self, py: Python<'_>, keywords: &Keywords<'_>) -> Fallible<Vec<Conflict>> {
        let plain = |conflict: sudoku::Conflict| {
            (
                conflict.unit().name(),
                conflict.index(),
                conflict.symbol().to_owned(),
                conflict.cells().to_vec(),
            )
        };
        let call = Call::<verbs::Check>::new(keywords)?;
        call.one(py, &self.0, 0, |checked| checked.conflicts.into_iter().map(plain).collect())
    }

    /// The status, and up to two solutions.
    fn solve(
        &self,
        py: Python<'_>,
        keywords: &Keywords<'_>,
    ) -> Fallible<(&'static str, Option<Self>, Option<Self>)> {
        Call::<verbs::Solve>::new(keywords)?.one(py, &self.0, 0, |filled| {
            match (filled.solution.name(), filled.solution) {
                (status, Solution::Unique(only)) => (status, Some(only.into()), None),
                (status, Solution::Multiple(one, other)) => {
                    (status, Some(one.into()), Some(other.into()))
                }
                (status, _) => (status, None, None),
            }
        })
    }

    fn count(&self, py: Python<'_>, keywords: &Keywords<'_>) -> Fallible<Option<u64>> {
        Call::<verbs::Solve>::new(keywords)?.one(py, &self.0, 0, |filled| filled.count)
    }

    fn solutions(
        &self,
        py: Python<'_>,
        at_most: usize,
        keywords: &Keywords<'_>,
    ) -> Fallible<Vec<Self>> {
        let board = self.0.certain()?;
        Bounds::of(keywords)?.run(py, 0, |limits| {
            board.solutions(limits).take(at_most).map(|filled| Ok(filled?.into())).collect()
        })
    }

    fn explain(&self, py: Python<'_>, keywords: &Keywords<'_>) -> Fallible<Replay> {
        Call::<verbs::Explain>::new(keywords)?.one(py, &self.0, 0, Replay::from)
    }

    fn verify(&self, py: Python<'_>, keywords: &Keywords<'_>) -> Fallible<PlainGrade> {
        Call::<verbs::Verify>::new(keywords)?.one(py, &self.0, 0, results::grade)
    }

    #[staticmethod]
    fn verify_many(
        py: Python<'_>,
        cases: Vec<(Py<Self>, PyBackedStr)>,
        keywords: &Keywords<'_>,
    ) -> Fallible<Vec<&'static str>> {
        let call = Call::<verbs::Verify>::new(keywords)?;
        call.each(
            py,
            &cases,
            |(puzzle, answer)| (&puzzle.get().0, Some(answer)),
            |grade| grade.verdict().name(),
        )
    }

    /// The cells of `boards` end to end, if all are 9×9.
    #[staticmethod]
    fn stack<'py>(py: Python<'py>, boards: Vec<Py<Self>>) -> Fallible<Bytes<'py>> {
        let mut cells = Vec::with_capacity(boards.len() * CELLS);
        for (index, board) in boards.iter().enumerate() {
            let board = board.get().0.certain().and_then(|board| match board.shape() {
                Shape::CLASSIC => Ok(board),
                _ => Err(Error::new("a batch takes only 9×9 boards")
                    .with_help("give other sizes one at a time")),
            });
            cells.extend(board.map_err(|error| Failure::from(error).of_item(index))?.cells());
        }
        Ok(cells.into_pyarray(py))
    }

    #[staticmethod]
    fn check_many<'py>(
        py: Python<'py>,
        boards: PyReadonlyArray2<'py, u8>,
        threads: usize,
    ) -> Fallible<Bound<'py, PyArray1<bool>>> {
        let (boards, _) = boards.as_slice()?.as_chunks();
        Ok(py.detach(|| sudoku::check_many(boards, threads))?.into_pyarray(py))
    }

    /// The number of each board's status, and the solutions end to end, zeros for none.
    #[staticmethod]
    fn solve_many<'py>(
        py: Python<'py>,
        boards: PyReadonlyArray2<'py, u8>,
        keywords: &Keywords<'_>,
    ) -> Fallible<(Bytes<'py>, Bytes<'py>)> {
        let (boards, _) = boards.as_slice()?.as_chunks::<CELLS>();
        // A bad digit is reported here, by its place in the whole array rather than in a share.
        py.detach(|| sudoku::check_many(boards, 1))?;
        let solved = Bounds::of(keywords)?.run_shares(py, boards.len(), |share, limits| {
            let (mut statuses, mut filled) = (Vec::new(), Vec::new());
            for (index, solution) in share.clone().zip(sudoku::solve_many(&boards[share], limits)?)
            {
                statuses.push(status_number(&solution).map_err(|failure| failure.of_item(index))?);
                filled.extend(solution.filled().unwrap_or(&[0; CELLS]));
            }
            Ok(vec![(statuses, filled)])
        })?;
        let (statuses, filled): (Vec<_>, Vec<_>) = solved.into_iter().unzip();
        Ok((statuses.concat().into_pyarray(py), filled.concat().into_pyarray(py)))
    }
}

/// The index of the status in the Python side's `STATUSES`.
fn status_number<Filled>(solution: &Solution<Filled>) -> Fallible<u8> {
    match solution {
        Solution::Unique(_) => Ok(0),
        Solution::Multiple(..) => Ok(1),
        Solution::Unsolvable => Ok(2),
        Solution::Invalid(_) => Ok(3),
        Solution::GaveUp(limit) => Err((*limit).into()),
    }
}
