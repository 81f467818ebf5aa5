//! The two one-liners. Most of their time goes on converting their arguments.

use fewest::sudoku::{self, Shape};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use crate::failure::Fallible;
use crate::limits::Bounds;
use crate::lock::Lock;
use crate::sudoku::{CELLS, SIDE};

/// The fewest moves that open the lock, or -1: LeetCode 752, with its arguments as they are.
///
/// >>> fewest.open_lock(["0201", "0101", "0102", "1212", "2002"], "0202")
/// 6
#[pyfunction]
pub(crate) fn open_lock(
    py: Python<'_>,
    deadends: &Bound<'_, PyAny>,
    target: &Bound<'_, PyAny>,
) -> Fallible<i64> {
    let lock = Lock::new(deadends, target, None, Vec::new())?;
    let path = Bounds::default().run(py, 0, |limits| Ok(lock.0.solve(limits).settled()?))?;
    Ok(path.map_or(-1, |path| path.distance() as i64))
}

/// Whether no symbol repeats in a row, column or box: LeetCode 36, with its argument as it is.
///
/// >>> fewest.is_valid_sudoku([list("5...5....")] + [list(".........")] * 8)
/// False
#[pyfunction]
pub(crate) fn is_valid_sudoku(board: &Bound<'_, PyAny>) -> Fallible<bool> {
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
        for (col, digit) in digits.iter_mut().enumerate() {
            // SAFETY: the interpreter lock is held, no Python code runs here, and the list has this item.
            let cell = unsafe {
                Borrowed::from_ptr(row.py(), pyo3::ffi::PyList_GetItem(row.as_ptr(), col as isize))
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
