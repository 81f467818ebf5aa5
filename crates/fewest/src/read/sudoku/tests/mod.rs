mod bulk;
mod faults;
mod forms;
mod games;
mod round_trip;
mod saved;
mod tokens;

use crate::input::{Input, Record};
use crate::read::testing::{self, Read};
use crate::sudoku::{Board, ReadOptions, Reader};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn reader<'a>(text: &'a str, options: &ReadOptions) -> Result<Reader<'a>, crate::Error> {
    Reader::new(Input::new(text.as_bytes())?, options)
}

fn boards(text: &str) -> Read<Board> {
    testing::puzzles(reader(text, &ReadOptions::default()))
}

fn records(text: &str) -> Vec<Record<Board>> {
    reader(text, &ReadOptions::default()).unwrap().collect()
}

/// Each record as its board on one line, or as its error.
fn outcomes_with(text: &str, options: &ReadOptions) -> Vec<String> {
    let outcome = |record: Record<Board>| match record.puzzle {
        Ok(board) => board.to_string(),
        Err(error) => format!("line {}: {}", error.line().unwrap_or(record.line), error.message()),
    };
    reader(text, options)
        .map_or_else(|error| vec![error.to_string()], |reader| reader.map(outcome).collect())
}

fn outcomes(text: &str) -> Vec<String> {
    outcomes_with(text, &ReadOptions::default())
}

/// The rows of a 9×9 board, with `gap` between the cells and `blank` for a dot.
fn rows(board: &str, gap: &str, blank: &str) -> Vec<String> {
    let cells: Vec<&str> = board
        .split_inclusive(|_| true)
        .map(|cell| if cell == "." { blank } else { cell })
        .collect();
    cells.chunks(9).map(|row| row.join(gap)).collect()
}

fn grid(board: &str, gap: &str, blank: &str) -> String {
    rows(board, gap, blank).join("\n") + "\n"
}
