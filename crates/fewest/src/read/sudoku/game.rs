//! A game under way, as the formats that save one build it up.

use crate::error::Error;
use crate::sudoku::Board;

/// The clues, and what the player has written so far.
#[derive(Debug)]
pub(super) struct Game {
    clues: Board,
    entries: Vec<u8>,
    marks: Vec<u64>,
}

impl Game {
    /// Takes up `board` where it stands.
    pub(super) fn of(board: &Board) -> Self {
        let area = board.cells().len();
        Self {
            clues: board.clues_alone(),
            entries: board.entries().map_or_else(|| vec![0; area], <[u8]>::to_vec),
            marks: board.marks().map_or_else(|| vec![u64::MAX; area], <[u64]>::to_vec),
        }
    }

    /// Fills `cell` in. To repeat its clue changes nothing.
    pub(super) fn enter(&mut self, cell: usize, value: u8) {
        if self.clues.cells()[cell] != value {
            self.entries[cell] = value;
        }
    }

    /// Takes one candidate from `cell`.
    pub(super) fn strike(&mut self, cell: usize, value: u8) {
        self.marks[cell] &= !(1 << (value - 1));
    }

    /// Gives `cell` the marks that the player wrote, if there are any.
    pub(super) fn mark(&mut self, cell: usize, set: u64) {
        if set != 0 {
            self.marks[cell] = set;
        }
    }

    pub(super) fn board(self) -> Result<Board, Error> {
        self.clues.with_game(self.entries, self.marks)
    }
}
