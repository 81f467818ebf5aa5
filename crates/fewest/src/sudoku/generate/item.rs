//! A generated board with its answer.

use std::fmt;

use crate::canonical::Form;
use crate::generate::{Labelled, Origin, Row, Value, form_of};
use crate::sudoku::hint::Difficulty;
use crate::sudoku::{Board, Level, Rating, Unit};
use crate::{Limit, Limits};

/// A board, its solution and how hard it is. It prints as the board does, on one line.
///
/// ```
/// use fewest::generate::Generate;
/// let boards = fewest::sudoku::Generator::new(Default::default(), 1)?;
/// let item = boards.item(0, &fewest::Limits::new())?;
/// assert!(item.board().is_solved_by(item.solution().unwrap()));
/// assert_eq!((item.index(), item.fault()), (0, None));
/// assert_eq!(item.stuck() == 0, item.level() == Some(fewest::sudoku::Level::Singles));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    origin: Origin,
    board: Board,
    /// The solution and the difficulty, or the kind of unit that was broken.
    answer: Result<(Board, Difficulty), Unit>,
}

impl Item {
    pub(super) fn sound(
        origin: Origin,
        board: Board,
        solution: Board,
        difficulty: Difficulty,
    ) -> Self {
        Self { origin, board, answer: Ok((solution, difficulty)) }
    }

    pub(super) fn broken(origin: Origin, board: Board, unit: Unit) -> Self {
        Self { origin, board, answer: Err(unit) }
    }

    /// Its place in the stream.
    pub fn index(&self) -> u64 {
        self.origin.index
    }

    /// The puzzle.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The only solution. A broken board has none.
    pub fn solution(&self) -> Option<&Board> {
        self.answer.as_ref().ok().map(|(solution, _)| solution)
    }

    /// The hardest technique that solving needs. A broken board has none.
    pub fn level(&self) -> Option<Level> {
        self.answer.as_ref().ok().map(|(_, difficulty)| difficulty.level)
    }

    /// Its [rating](Board::rate), if the options asked for one.
    pub fn rating(&self) -> Option<Rating> {
        self.answer.as_ref().ok().and_then(|(_, difficulty)| difficulty.rating)
    }

    /// The blanks that are left when singles give no more, and 0 for a broken board.
    pub fn stuck(&self) -> usize {
        self.answer.as_ref().map_or(0, |(_, difficulty)| difficulty.stuck)
    }

    /// The kind of unit in which a broken board repeats a digit.
    pub fn fault(&self) -> Option<Unit> {
        self.answer.as_ref().err().copied()
    }
}

impl Labelled for Item {
    fn form(&self, limits: &Limits) -> Result<Form, Limit> {
        form_of(&self.board, limits)
    }

    fn row(&self) -> Row {
        let mut row = self.origin.row([
            ("box", Value::text(self.board.shape())),
            ("puzzle", Value::text(&self.board)),
            ("answer", self.solution().map_or_else(|| Value::text("invalid"), Value::text)),
            ("clues", Value::count(self.board.clues())),
            ("level", Value::text(self.level().map_or("none", Level::name))),
            ("stuck", Value::count(self.stuck())),
            ("fault", Value::text(self.fault().map_or("none", Unit::name))),
        ]);
        row.extend(self.rating().map(|rating| ("rating", Value::Tenths(rating.tenths()))));
        row
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.board.fmt(f)
    }
}
