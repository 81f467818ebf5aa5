//! Pencil marks and saved games, written and read back.

use fastrand::Rng;

use super::{PUZZLE, SOLUTION, boards, grid, outcomes};
use crate::sudoku::Board;

const ALL: u64 = 0x1ff;

/// The puzzle with some entries, right or wrong, and some marks of two values or more.
fn games() -> impl Iterator<Item = (Board, Vec<u8>, Vec<u64>)> {
    (0..10).map(|seed| {
        let (mut rng, clues) = (Rng::with_seed(seed), PUZZLE.parse::<Board>().unwrap());
        let cell = |&clue: &u8| match rng.u8(..3) {
            0 if clue == 0 => (rng.u8(1..=9), ALL),
            1 if clue == 0 => (0, rng.u64(..=ALL) | 3 << rng.u8(..8)),
            _ => (0, ALL),
        };
        let (entries, marks) = clues.cells().iter().map(cell).unzip();
        (clues, entries, marks)
    })
}

fn values(set: u64) -> impl Iterator<Item = u64> {
    (1..=9).filter(move |value| set >> (value - 1) & 1 == 1)
}

fn digits(set: u64) -> String {
    values(set).map(|value| value.to_string()).collect()
}

/// `write` takes a clue, an entry and a set of marks for each cell.
fn assert_games_read_back(write: impl Fn(&[(u8, u8, u64)]) -> String) {
    for (clues, entries, marks) in games() {
        let cells: Vec<_> = (0..81).map(|at| (clues.cells()[at], entries[at], marks[at])).collect();
        let text = write(&cells);
        assert!(boards(&text) == [clues.with_game(entries, marks)], "{text}\n{:?}", boards(&text));
    }
}

/// Each cell and a value that is struck from it.
fn struck(cells: &[(u8, u8, u64)]) -> impl Iterator<Item = (usize, u64)> {
    cells.iter().enumerate().flat_map(|(at, cell)| values(!cell.2).map(move |value| (at, value)))
}

#[test]
fn hodoku_lines_read_back() {
    assert_games_read_back(|cells| {
        let cell = |&(clue, entry, _): &(u8, u8, u64)| match entry {
            0 => clue.to_string(),
            _ => format!("+{entry}"),
        };
        let deleted =
            struck(cells).map(|(at, value)| format!("{value}{}{} ", at / 9 + 1, at % 9 + 1));
        format!(
            ":0300:4:{}:{}:415::",
            String::from_iter(cells.iter().map(cell)),
            String::from_iter(deleted)
        )
    });
}

#[test]
fn simple_sudoku_games_read_back() {
    assert_games_read_back(|cells| {
        let entered = cells.iter().enumerate().filter(|(_, cell)| cell.1 != 0);
        let entries = entered.map(|(at, cell)| format!("I{at:02}{}\n", cell.1));
        let moves = entries.chain(struck(cells).map(|(at, value)| format!("E{at:02}{value:03}\n")));
        format!("{}\n{}", grid(PUZZLE, "", "."), String::from_iter(moves))
    });
}

#[test]
fn sadman_games_read_back() {
    assert_games_read_back(|cells| {
        let state: String = cells.iter().map(|cell| (cell.0 + cell.1).to_string()).collect();
        let marks: Vec<_> = cells.iter().map(|cell| digits(cell.2 % ALL)).collect();
        let marks: Vec<_> = marks.chunks(9).map(|row| row.join(",")).collect();
        let [puzzle, state] = [PUZZLE, &state].map(|board| grid(board, "", "."));
        format!(
            "[Puzzle]\n{puzzle}[State]\n{state}[PencilMarks]\n{}\n[Colours]\n{state}",
            marks.join("\n")
        )
    });
}

#[cfg(feature = "xml")]
#[test]
fn opensudoku_games_of_every_version_read_back() {
    for version in 1..=5 {
        assert_games_read_back(|cells| {
            let cell = |&(clue, entry, marks): &(u8, u8, u64)| {
                let marks = match (version, marks % ALL) {
                    (1, 0) => "-".to_owned(),
                    (1, set) => values(set).map(|value| format!("{value},")).collect(),
                    (2, set) if set != 0 => format!("{set}|"),
                    (4, set) => format!("{}|{}", set & 15, set & !15),
                    (5, set) => format!("{set}|0|3"),
                    (_, set) => set.to_string(),
                };
                format!("{}|{marks}|{}|", clue + entry, u8::from(clue == 0))
            };
            let data: String = cells.iter().map(cell).collect();
            format!(
                "<opensudoku><folder><game data=\"version: {version}&#10;{data}\"/></folder></opensudoku>"
            )
        });
    }
}

#[cfg(feature = "xml")]
#[test]
fn a_cut_opensudoku_file_ends_in_an_error() {
    let read = outcomes(&format!("<opensudoku>\n<game data='{PUZZLE}'/>\n"));
    assert_eq!(read, [PUZZLE, "line 3: the file ends before `</opensudoku>`"]);
}

#[test]
fn candidates_read_back_as_a_grid_a_line_and_729_characters() {
    for (clues, _, marks) in games() {
        let set = |(&clue, &marks): (&u8, &u64)| if clue == 0 { marks } else { 1 << (clue - 1) };
        let sets: Vec<u64> = clues.cells().iter().zip(&marks).map(set).collect();
        let words: Vec<String> = sets.iter().map(|&set| digits(set)).collect();
        let rows: Vec<String> =
            words.chunks(9).map(|row| format!("| {} |", row.join("  "))).collect();
        let place = |set: u64, at: u8| if set >> at & 1 == 1 { char::from(b'1' + at) } else { '.' };
        let places = sets.iter().flat_map(|&set| (0..9).map(move |at| place(set, at))).collect();
        let expected = [clues.with_candidates(marks)];
        for text in [rows.join("\n"), words.join(" "), places] {
            assert!(boards(&text) == expected, "{text}\n{:?}", boards(&text));
        }
    }
}

#[test]
fn a_slip_in_a_full_grid_is_no_pencil_mark() {
    let text = grid(SOLUTION, " ", ".").replacen('1', "12", 1);
    assert_eq!(outcomes(&text), ["line 1: `12` is not a symbol of this 9×9 board"]);
    let shifted = format!("{:.<729}", "2");
    assert_eq!(outcomes(&shifted), ["line 1: this 2 stands in the place of candidate 1"]);
}
