//! Sudoku boards, alone and in arrays.

use fewest::sudoku::{self, ReadOptions, Shape, Solution, Symbols};
use fewest::{Error, replay};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray2};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyList, PyString};

use crate::answers::{self, Graded};
use crate::failure::{Answer, Failure, parsed};
use crate::limits::Bounds;
use crate::replay::Replay;
use crate::source::{Reader, Source};

const SIDE: usize = 9;
const CELLS: usize = SIDE * SIDE;
/// The boards that a thread solves together.
const SHARE: usize = 512;
/// The statuses in the order of their numbers in a batch result.
const STATUSES: [&str; 4] = ["unique", "multiple", "unsolvable", "invalid"];

/// `(unit, index, symbol, cells)`.
type Conflict = (&'static str, usize, String, Vec<(usize, usize)>);
type Bytes<'py> = Bound<'py, PyArray1<u8>>;

/// Whether no symbol repeats in a row, column or box: LeetCode 36, with its argument as it is.
///
/// >>> fewest.is_valid_sudoku([list("5...5....")] + [list(".........")] * 8)
/// False
#[pyfunction]
pub(crate) fn is_valid_sudoku(board: &Bound<'_, PyAny>) -> Answer<bool> {
    match leetcode_digits(board) {
        Some(digits) => Ok(sudoku::Board::new(Shape::CLASSIC, digits)?.is_valid()),
        None => {
            Ok(board.py().import("fewest.sudoku")?.call_method1("check", (board,))?.is_truthy()?)
        }
    }
}

/// The digits of nine lists of nine one-character strings. `None` for anything else.
fn leetcode_digits(board: &Bound<'_, PyAny>) -> Option<[u8; CELLS]> {
    fn nine<'a, 'py>(list: &'a Bound<'py, PyAny>) -> Option<&'a Bound<'py, PyList>> {
        list.cast_exact::<PyList>().ok().filter(|list| list.len() == SIDE)
    }
    // Equal characters are one object in CPython, so most cells are known by their address.
    let mut known = [(0, 0); 256];
    let mut digits = [0; CELLS];
    for (row, digits) in nine(board)?.iter().zip(digits.as_chunks_mut::<SIDE>().0) {
        let row = nine(&row)?;
        for (column, digit) in digits.iter_mut().enumerate() {
            // SAFETY: the interpreter lock is held, no Python code runs here, and the list has this item.
            let cell = unsafe {
                Borrowed::from_ptr(
                    row.py(),
                    pyo3::ffi::PyList_GetItem(row.as_ptr(), column as isize),
                )
            };
            let address = cell.as_ptr().addr();
            let slot = &mut known[(address >> 4) % 256];
            if slot.0 != address {
                *slot = match cell.cast_exact::<PyString>().ok()?.to_str().ok()?.as_bytes() {
                    b"." => (address, 0),
                    &[symbol @ b'1'..=b'9'] => (address, symbol - b'0'),
                    _ => return None,
                };
            }
            *digit = slot.1;
        }
    }
    Some(digits)
}

#[pyclass(frozen, eq, module = "fewest._native")]
#[derive(PartialEq, Eq)]
pub(crate) struct Board(pub(crate) sudoku::Board);

fn options(shape: Option<(usize, usize)>, symbols: Option<Vec<String>>) -> Answer<ReadOptions> {
    let mut options = ReadOptions::default();
    options.shape = shape.map(|(rows, columns)| Shape::new(rows, columns)).transpose()?;
    options.symbols = symbols
        .map(|names| if let [all] = &names[..] { all.parse() } else { Symbols::new(names) })
        .transpose()?;
    Ok(options)
}

#[pymethods]
impl Board {
    #[new]
    fn new(
        cells: &[u8],
        shape: Option<(usize, usize)>,
        symbols: Option<Vec<String>>,
    ) -> Answer<Self> {
        let options = options(shape, symbols)?;
        let board = options.shape.map_or_else(
            || sudoku::Board::from_digits(cells),
            |shape| sudoku::Board::new(shape, cells),
        )?;
        Ok(Self(options.symbols.into_iter().try_fold(board, sudoku::Board::with_symbols)?))
    }

    #[staticmethod]
    fn read(
        py: Python<'_>,
        source: Source,
        format: Option<&str>,
        shape: Option<(usize, usize)>,
        symbols: Option<Vec<String>>,
        column: Option<String>,
    ) -> Answer<Reader> {
        let mut options = options(shape, symbols)?;
        (options.format, options.column) = (parsed(format)?, column);
        source.read(
            py,
            |input, _| sudoku::Reader::new(input, &options),
            sudoku::Reader::notes,
            |board| Ok(Self(board)),
        )
    }

    /// The board in each text.
    #[staticmethod]
    fn parse_many(py: Python<'_>, texts: Vec<PyBackedStr>) -> Answer<Vec<Self>> {
        let options = ReadOptions::default();
        let parse = |(index, text): (usize, &PyBackedStr)| {
            sudoku::Board::read(text, &options)
                .map(Self)
                .map_err(|error| Failure::from(error).of_item(index))
        };
        py.detach(|| texts.iter().enumerate().map(parse).collect())
    }

    /// The constructor's arguments.
    fn parts(&self) -> (&[u8], (usize, usize), Vec<&str>) {
        let (shape, symbols) = (self.0.shape(), self.0.symbols());
        (
            self.0.cells(),
            (shape.box_rows(), shape.box_columns()),
            (1..=symbols.count() as u8).map(|value| symbols.name(value)).collect(),
        )
    }

    fn __str__(&self) -> String {
        self.0.to_string()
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
    ) -> Answer<(&'static str, Option<Self>, Option<Self>)> {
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

    fn count(&self, py: Python<'_>, at_most: u64, bounds: Bounds) -> Answer<u64> {
        bounds.run(py, 0, |limits| Ok(self.0.count(at_most, limits)?))
    }

    fn solutions(&self, py: Python<'_>, at_most: usize, bounds: Bounds) -> Answer<Vec<Self>> {
        bounds.run(py, 0, |limits| {
            self.0.solutions(limits).take(at_most).map(|filled| Ok(Self(filled?))).collect()
        })
    }

    fn explain(&self) -> Replay {
        Replay(replay::Replay::sudoku(&self.0))
    }

    fn verify(&self, py: Python<'_>, answer: &str, bounds: Bounds) -> Answer<Graded> {
        bounds.run(py, 0, |limits| Ok(answers::graded(&self.0.verify(answer, limits)?)))
    }

    #[staticmethod]
    fn verify_many(
        py: Python<'_>,
        cases: Vec<(Py<Self>, PyBackedStr)>,
        bounds: Bounds,
    ) -> Answer<Vec<&'static str>> {
        bounds.run_each(py, &cases, |(board, answer), limits| {
            Ok(board.get().0.verify(answer, limits)?.verdict().name())
        })
    }

    /// The cells of `boards` end to end, if all are 9×9.
    #[staticmethod]
    fn stack<'py>(py: Python<'py>, boards: Vec<Py<Self>>) -> Answer<Bytes<'py>> {
        if let Some(index) = boards.iter().position(|board| board.get().0.shape() != Shape::CLASSIC)
        {
            let error = Error::new("a batch takes only 9×9 boards")
                .with_help("give other sizes one at a time");
            return Err(Failure::from(error).of_item(index));
        }
        Ok(boards
            .iter()
            .flat_map(|board| board.get().0.cells())
            .copied()
            .collect::<Vec<_>>()
            .into_pyarray(py))
    }

    #[staticmethod]
    fn check_many<'py>(
        py: Python<'py>,
        boards: PyReadonlyArray2<'py, u8>,
        threads: usize,
    ) -> Answer<Bound<'py, PyArray1<bool>>> {
        let (boards, _) = boards.as_slice().map_err(PyErr::from)?.as_chunks();
        Ok(py.detach(|| sudoku::check_many(boards, threads))?.into_pyarray(py))
    }

    /// The number of each board's status in `STATUSES`, and the solutions end to end, zeros for none.
    #[staticmethod]
    fn solve_many<'py>(
        py: Python<'py>,
        boards: PyReadonlyArray2<'py, u8>,
        bounds: Bounds,
    ) -> Answer<(Bytes<'py>, Bytes<'py>)> {
        let (boards, _) = boards.as_slice().map_err(PyErr::from)?.as_chunks::<CELLS>();
        // A bad digit is reported here, by its place in the whole array rather than in a share.
        py.detach(|| sudoku::check_many(boards, 1))?;
        let shares =
            bounds.run_each(py, &boards.chunks(SHARE).collect::<Vec<_>>(), |share, limits| {
                let (mut statuses, mut filled) = (Vec::new(), Vec::new());
                for solution in sudoku::solve_many(share, limits)? {
                    if let Solution::GaveUp(limit) = solution {
                        return Err(limit.into());
                    }
                    statuses.extend(
                        STATUSES
                            .iter()
                            .position(|&status| status == solution.name())
                            .map(|number| number as u8),
                    );
                    filled.extend(solution.filled().unwrap_or(&[0; CELLS]));
                }
                Ok((statuses, filled))
            })?;
        let (statuses, filled): (Vec<_>, Vec<_>) = shares.into_iter().unzip();
        Ok((statuses.concat().into_pyarray(py), filled.concat().into_pyarray(py)))
    }
}
