//! Sudoku boards, alone and in arrays.

use fewest::sudoku::{self, ReadOptions, Shape, Solution, Symbols};
use fewest::{Error, replay};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray2};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;

use crate::failure::{Failure, Fallible, parsed};
use crate::limits::Bounds;
use crate::replay::Replay;
use crate::results::{self, PlainGrade};
use crate::source::{Reader, Source};

pub(crate) const SIDE: usize = 9;
pub(crate) const CELLS: usize = SIDE * SIDE;
/// The boards that a thread solves together.
const SHARE: usize = 512;

/// `(unit, index, symbol, cells)`.
type Conflict = (&'static str, usize, String, Vec<(usize, usize)>);
type Bytes<'py> = Bound<'py, PyArray1<u8>>;

#[pyclass(frozen, eq, module = "fewest._native")]
#[derive(PartialEq, Eq)]
pub(crate) struct Board(pub(crate) sudoku::Board);

#[pymethods]
impl Board {
    #[new]
    fn new(cells: &[u8], shape: (usize, usize), symbols: Vec<String>) -> Fallible<Self> {
        let board = sudoku::Board::new(Shape::new(shape.0, shape.1)?, cells)?;
        Ok(Self(board.with_symbols(Symbols::new(symbols)?)?))
    }

    #[staticmethod]
    fn read(
        py: Python<'_>,
        source: Source,
        format: Option<&str>,
        shape: Option<(usize, usize)>,
        symbols: Option<Vec<String>>,
        column: Option<String>,
    ) -> Fallible<Reader> {
        let mut options = ReadOptions::default();
        options.shape = shape.map(|(rows, cols)| Shape::new(rows, cols)).transpose()?;
        // One text holds all the symbols, as `--symbols` does.
        options.symbols = symbols
            .map(|names| if let [all] = &names[..] { all.parse() } else { Symbols::new(names) })
            .transpose()?;
        (options.format, options.column) = (parsed(format)?, column);
        source.read(
            py,
            |input, _| sudoku::Reader::new(input, &options),
            sudoku::Reader::notes,
            |board| Ok(Self(board)),
        )
    }

    /// The board if `text` is 81 digits and dots, about which a reader has nothing to assume.
    #[staticmethod]
    fn classic(text: &[u8]) -> Fallible<Option<Self>> {
        if text.len() != CELLS || !text.iter().all(|&byte| byte == b'.' || byte.is_ascii_digit()) {
            return Ok(None);
        }
        let cells: [u8; CELLS] = std::array::from_fn(|cell| text[cell].saturating_sub(b'0'));
        Ok(Some(Self(sudoku::Board::new(Shape::CLASSIC, cells)?)))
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

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    /// Other `cells` on one line, in this board's symbols.
    fn written(&self, cells: &[u8]) -> Fallible<String> {
        let board = sudoku::Board::new(self.0.shape(), cells)?;
        Ok(board.with_symbols(self.0.symbols().clone())?.to_string())
    }

    fn picture(&self, as_svg: bool, marked: Vec<(usize, usize)>) -> String {
        let drawing = self.0.draw().mark(marked);
        if as_svg { drawing.svg() } else { drawing.to_string() }
    }

    fn conflicts(&self) -> Vec<Conflict> {
        let plain = |conflict: sudoku::Conflict| {
            (
                conflict.unit().name(),
                conflict.index(),
                conflict.symbol().to_owned(),
                conflict.cells().to_vec(),
            )
        };
        self.0.conflicts().into_iter().map(plain).collect()
    }

    /// The status, and up to two solutions.
    fn solve(
        &self,
        py: Python<'_>,
        bounds: Bounds,
    ) -> Fallible<(&'static str, Option<Self>, Option<Self>)> {
        bounds.run(py, 0, |limits| {
            let solution = self.0.solve(limits);
            match (solution.name(), solution) {
                (_, Solution::GaveUp(limit)) => Err(limit.into()),
                (status, Solution::Unique(only)) => Ok((status, Some(Self(only)), None)),
                (status, Solution::Multiple(first, second)) => {
                    Ok((status, Some(Self(first)), Some(Self(second))))
                }
                (status, Solution::Invalid(_) | Solution::Unsolvable) => Ok((status, None, None)),
            }
        })
    }

    fn count(&self, py: Python<'_>, at_most: u64, bounds: Bounds) -> Fallible<u64> {
        bounds.run(py, 0, |limits| Ok(self.0.count(at_most, limits)?))
    }

    fn solutions(&self, py: Python<'_>, at_most: usize, bounds: Bounds) -> Fallible<Vec<Self>> {
        bounds.run(py, 0, |limits| {
            self.0.solutions(limits).take(at_most).map(|filled| Ok(Self(filled?))).collect()
        })
    }

    fn explain(&self) -> Replay {
        Replay(replay::Replay::sudoku(&self.0))
    }

    fn verify(&self, py: Python<'_>, answer: &str, bounds: Bounds) -> Fallible<PlainGrade> {
        bounds.run(py, 0, |limits| Ok(results::grade(&self.0.verify(answer, limits)?)))
    }

    #[staticmethod]
    fn verify_many(
        py: Python<'_>,
        cases: Vec<(Py<Self>, PyBackedStr)>,
        bounds: Bounds,
    ) -> Fallible<Vec<&'static str>> {
        bounds.run_each(py, &cases, |(board, answer), limits| {
            Ok(board.get().0.verify(answer, limits)?.verdict().name())
        })
    }

    /// The cells of `boards` end to end, if all are 9×9.
    #[staticmethod]
    fn stack<'py>(py: Python<'py>, boards: Vec<Py<Self>>) -> Fallible<Bytes<'py>> {
        if let Some(index) = boards.iter().position(|board| board.get().0.shape() != Shape::CLASSIC)
        {
            let error = Error::new("a batch takes only 9×9 boards")
                .with_help("give other sizes one at a time");
            return Err(Failure::from(error).of_item(index));
        }
        let cells: Vec<&[u8]> = boards.iter().map(|board| board.get().0.cells()).collect();
        Ok(cells.concat().into_pyarray(py))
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
        bounds: Bounds,
    ) -> Fallible<(Bytes<'py>, Bytes<'py>)> {
        let (boards, _) = boards.as_slice()?.as_chunks::<CELLS>();
        // A bad digit is reported here, by its place in the whole array rather than in a share.
        py.detach(|| sudoku::check_many(boards, 1))?;
        let shares: Vec<_> = (0..).step_by(SHARE).zip(boards.chunks(SHARE)).collect();
        let solved = bounds.run_each(py, &shares, |&(first, share), limits| {
            let (mut statuses, mut filled) = (Vec::new(), Vec::new());
            for (index, solution) in (first..).zip(sudoku::solve_many(share, limits)?) {
                statuses.push(status_number(&solution).map_err(|failure| failure.of_item(index))?);
                filled.extend(solution.filled().unwrap_or(&[0; CELLS]));
            }
            Ok((statuses, filled))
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
