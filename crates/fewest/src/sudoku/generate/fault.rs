//! Boards that break one rule and keep the other two, so that a checker which forgets it is caught.

use crate::named::named;
use crate::random::Random;
use crate::sudoku::{Board, Unit};

/// Changes of each kind that are tried on one board.
const TRIES: usize = 64;

/// Where a broken board repeats a digit.
///
/// ```
/// assert_eq!("box".parse(), Ok(fewest::sudoku::Fault::Box));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fault {
    /// One of the three, chosen for each board.
    Any,
    /// In rows alone.
    Row,
    /// In columns alone.
    Column,
    /// In boxes alone.
    Box,
}

named!(Fault, "fault", [Any = "any", Row = "row", Column = "column", Box = "box"]);

impl Fault {
    /// `board` with other digits in the same cells, and the kind of unit in which they clash.
    pub(super) fn plant(
        self,
        board: &Board,
        solution: &Board,
        random: &mut Random,
    ) -> Option<(Board, Unit)> {
        let unit = match self {
            Self::Any => Unit::ALL[random.index(Unit::ALL.len())],
            Self::Row => Unit::Row,
            Self::Column => Unit::Column,
            Self::Box => Unit::Box,
        };
        // On a crowded board, two clues that change places clash in every kind of unit.
        let mut changed = (0..2 * TRIES).map(|turn| {
            board.with_cells(match turn {
                ..TRIES => swap(board, random),
                _ => exchange(board, solution, unit, random),
            })
        });
        let broken = changed.find(|board| {
            let conflicts = board.conflicts();
            !conflicts.is_empty() && conflicts.iter().all(|conflict| conflict.unit() == unit)
        });
        Some((broken?, unit))
    }
}

/// The cells of `board`, with two clues in each other's places. Each digit is given as often as
/// before, so no count shows that the board is broken.
fn swap(board: &Board, random: &mut Random) -> Vec<u8> {
    let mut cells = board.cells().to_vec();
    let clues: Vec<usize> = (0..cells.len()).filter(|&cell| cells[cell] != 0).collect();
    if let Some((one, other)) = random.choose(&clues).zip(random.choose(&clues)) {
        cells.swap(one, other);
    }
    cells
}

/// The clues of `board`, taken from a solution in which digits have changed places in a way that
/// only `unit` can notice: within a column of a box, within a row of a box, or as whole rows.
fn exchange(board: &Board, solution: &Board, unit: Unit, random: &mut Random) -> Vec<u8> {
    let (shape, size, mut cells) = (board.shape(), board.size(), solution.cells().to_vec());
    let (row, col) = (random.index(size), random.index(size));
    let mut near = |line: usize, span: usize| line - line % span + random.index(span);
    let cell = row * size + col;
    match unit {
        Unit::Row => cells.swap(cell, near(row, shape.box_rows()) * size + col),
        Unit::Column => cells.swap(cell, row * size + near(col, shape.box_cols())),
        Unit::Box => {
            let other = random.index(size);
            (0..size).for_each(|col| cells.swap(row * size + col, other * size + col));
        }
    }
    cells
        .iter()
        .zip(board.cells())
        .map(|(&digit, &clue)| if clue == 0 { 0 } else { digit })
        .collect()
}
