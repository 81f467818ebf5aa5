//! A Sudoku, as its clues and the player's work.

use fewest::Error;
use fewest::sudoku::{self, Shape, Symbols};
use serde::{Deserialize, Serialize};

use super::Model;

/// A cell's value is a place in `symbols`, from 1, or 0 for a blank.
#[derive(Deserialize, Serialize)]
pub(crate) struct Board {
    #[serde(rename = "box")]
    shape: (usize, usize),
    symbols: Vec<String>,
    clues: Vec<u8>,
    entries: Vec<u8>,
    /// The values that are pencilled into each cell. With none, it may hold any.
    marks: Vec<Vec<u8>>,
    /// The same, where they are part of the puzzle.
    candidates: Option<Vec<Vec<u8>>>,
}

impl Model for Board {
    type Puzzle = sudoku::Board;

    fn of(board: &sudoku::Board) -> Result<Self, Error> {
        let (shape, values) = (board.shape(), 1..=board.size() as u8);
        let listed = |&mask: &u64| {
            let marks = Vec::from_iter(values.clone().filter(|value| mask >> (value - 1) & 1 == 1));
            if marks.len() == shape.size() { Vec::new() } else { marks }
        };
        let marks = board.marks().map(|masks| Vec::from_iter(masks.iter().map(listed)));
        Ok(Self {
            shape: (shape.box_rows(), shape.box_cols()),
            symbols: values.clone().map(|value| board.symbols().name(value).to_owned()).collect(),
            clues: board.cells().to_vec(),
            entries: board.entries().map_or_else(|| vec![0; shape.area()], <[u8]>::to_vec),
            candidates: marks.clone().filter(|_| board.entries().is_none()),
            marks: marks.unwrap_or_else(|| vec![Vec::new(); shape.area()]),
        })
    }

    fn build(&self) -> Result<sudoku::Board, Error> {
        let shape = Shape::new(self.shape.0, self.shape.1)?;
        let board = |cells: &[u8]| {
            sudoku::Board::new(shape, cells)?.with_symbols(Symbols::new(&self.symbols)?)
        };
        let marks = masks(&self.marks, shape)?;
        let game = board(&self.clues)?.with_game(self.entries.clone(), marks.clone())?;
        let Some(candidates) = &self.candidates else { return Ok(game) };
        // A board has candidates or a game, so here the player's work becomes part of the puzzle.
        let cells = self.clues.iter().zip(&self.entries).map(|(clue, entry)| clue + entry);
        let left = masks(candidates, shape)?.into_iter().zip(marks).map(|(one, other)| one & other);
        board(&Vec::from_iter(cells))?.with_candidates(left.collect())
    }
}

fn masks(marks: &[Vec<u8>], shape: Shape) -> Result<Vec<u64>, Error> {
    if marks.iter().flatten().any(|&value| !(1..=shape.size()).contains(&value.into())) {
        return Err(Error::new("a pencil mark is no symbol of the board"));
    }
    let mask = |values: &Vec<u8>| values.iter().map(|value| 1 << (value - 1)).reduce(|a, b| a | b);
    Ok(marks.iter().map(|values| mask(values).unwrap_or(u64::MAX)).collect())
}
