//! Pencil marks: the candidates of each cell. A cell that has only one is filled.
//!
//! ```text
//! | 1567  3   1567 | 4  12579 …         a word of candidates for each cell
//! 1...567....3......1...567.. …         729 characters: nine for each cell, each in its own place
//! ```

use crate::error::Error;
use crate::sudoku::{Board, CLASSIC_AREA, Shape};

/// The length of a 9×9 board with a character for every candidate.
const PLACES: usize = 9 * CLASSIC_AREA;
/// Fewer open cells than this would all be naked singles, so they are slips in a full board.
const FEWEST_OPEN: usize = 4;

/// The set that `digits` list, if they are different values of a board with this side.
pub(super) fn set_of(digits: &str, size: usize) -> Option<u64> {
    digits.chars().try_fold(0, |set, digit| {
        let value = digit.to_digit(10).filter(|value| (1..=size as u32).contains(value))?;
        Some(set | 1 << (value - 1)).filter(|&larger| larger != set)
    })
}

/// The board of at most 9×9 whose every cell lists its candidates.
pub(super) fn of_cells(cells: &[&str], shape: Shape) -> Option<Board> {
    let listed = |cell: &&str| set_of(cell, shape.size()).filter(|&set| set != 0);
    let sets: Vec<u64> = cells.iter().map(listed).collect::<Option<_>>()?;
    let open = sets.iter().filter(|set| set.count_ones() > 1).count();
    (shape.size() <= 9 && open >= FEWEST_OPEN).then(|| board(sets, shape).ok())?
}

/// The board of 729 characters, if `text` is as many digits and dots. A 27×27 board needs letters.
pub(super) fn of_places(text: &str) -> Option<Result<Board, (&str, Error)>> {
    let is_place = |byte: u8| byte == b'.' || byte.is_ascii_digit();
    if text.len() != PLACES || !text.bytes().all(is_place) {
        return None;
    }
    let mut sets = vec![0; CLASSIC_AREA];
    for (at, byte) in text.bytes().enumerate().filter(|&(_, byte)| byte > b'0') {
        let (value, own) = (usize::from(byte - b'0'), at % 9 + 1);
        if value != own {
            let error = Error::new(format!("this {value} stands in the place of candidate {own}"))
                .with_help("729 characters give each cell nine places, for 1 to 9");
            return Some(Err((&text[at..=at], error)));
        }
        sets[at / 9] |= 1 << (value - 1);
    }
    let has_marks = sets.iter().any(|&set| set != 0);
    has_marks.then(|| board(sets, Shape::CLASSIC).map_err(|error| (text, error)))
}

fn board(sets: Vec<u64>, shape: Shape) -> Result<Board, Error> {
    let clue = |set: &u64| if set.is_power_of_two() { set.ilog2() as u8 + 1 } else { 0 };
    Board::new(shape, sets.iter().map(clue).collect::<Vec<_>>())?.with_candidates(sets)
}
