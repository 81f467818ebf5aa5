//! Random boards, written in each form and read back.

use fastrand::Rng;

use super::{outcomes_with, reader};
use crate::sudoku::random_board;
use crate::sudoku::{Board, ReadOptions, Shape};

/// How to write the boards of one file.
struct Pen {
    rng: Rng,
    blank: &'static str,
    /// Whether every symbol is one character.
    compact: bool,
}

impl Pen {
    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices[self.rng.usize(..choices.len())]
    }

    fn rows(&self, board: &Board, gap: &str, blank: &str) -> Vec<String> {
        let name = |&value: &u8| if value == 0 { blank } else { board.symbols().name(value) };
        board.rows().map(|row| row.iter().map(name).collect::<Vec<_>>().join(gap)).collect()
    }

    fn line(&self, board: &Board) -> String {
        let gap = if self.compact { "" } else { " " };
        self.rows(board, gap, self.blank).join(gap)
    }
}

/// Boards that show what their symbols are, by holding the first and the last.
fn boards(rng: &mut Rng) -> Vec<Board> {
    let sets = [
        "1-4", "1-6", "1-8", "1-9", "1-9", "1-9", "1-12", "1-9A-C", "0-F", "1-G", "A-P", "a-p",
        "1-16", "A-Y", "1-25",
    ];
    let symbols: crate::sudoku::Symbols = sets[rng.usize(..sets.len())].parse().unwrap();
    let shape = Shape::of_size(symbols.count()).unwrap();
    let count = rng.usize(1..4);
    let board = |_| {
        let mut cells = random_board(rng, shape).cells().to_vec();
        // A clue in the first and the last row and column leaves a spreadsheet no margin to doubt.
        (cells[0], cells[1], cells[2], cells[shape.area() - 1]) = (1, 0, 2, shape.size() as u8);
        Board::new(shape, cells).unwrap().with_symbols(symbols.clone()).unwrap()
    };
    (0..count).map(board).collect()
}

fn assert_round_trips(write: impl Fn(&mut Pen, &[Board]) -> String) {
    for seed in 0..60 {
        let mut rng = Rng::with_seed(seed);
        let boards = boards(&mut rng);
        let is_free = |blank: &&str| {
            !boards[0].symbols().names().iter().any(|name| name.eq_ignore_ascii_case(blank))
        };
        let blanks: Vec<_> =
            [".", "0", "_", "*", "?", "x", "-"].into_iter().filter(is_free).collect();
        let blank = blanks[rng.usize(..blanks.len())];
        let mut pen = Pen { rng, blank, compact: boards[0].symbols().width() == 1 };
        let text = write(&mut pen, &boards).replace('\n', pen.pick(&["\n", "\r\n", "\r"]));
        let options = ReadOptions::default();
        let read: Result<Vec<_>, _> =
            reader(&text, &options).and_then(|reader| reader.map(|record| record.puzzle).collect());
        assert!(
            read.as_ref() == Ok(&boards),
            "seed {seed}: {:?} from\n{}",
            outcomes_with(&text, &options),
            text.replace('\r', "\n")
        );
    }
}

#[test]
fn lines_read_back() {
    assert_round_trips(|pen, boards| {
        let top = pen.pick(&["", "# a comment\n\n", "Morning puzzles\n", "3\n"]);
        let before = if pen.compact {
            pen.pick(&["", "  ", "00015097c6c3 ", "17:", "easy one\t"])
        } else {
            ""
        };
        let after = if pen.compact {
            pen.pick(&["", " ", " ED=1.2/1.2/1.2", ";7.2", " # hard"])
        } else {
            ""
        };
        boards.iter().fold(top.to_owned(), |text, board| {
            format!("{text}{before}{}{after}\n", pen.line(board))
        })
    });
}

#[test]
fn tables_read_back() {
    assert_round_trips(|pen, boards| {
        let (gap, quote) = (pen.pick(&[",", ";", "\t", ", "]), pen.pick(&["", "\""]));
        let header = pen.pick(&["", "id,Puzzle,Solution,level\n"]).replace(',', gap);
        let row = |board: &Board| {
            let field = format!("{quote}{}{quote}", pen.line(board));
            ["7", &field, &field, "\"easy, really\"\n"].join(gap)
        };
        header + &boards.iter().map(row).collect::<String>()
    });
}

#[test]
fn grids_read_back() {
    assert_round_trips(|pen, boards| {
        let gap =
            pen.pick(&["", " ", "  ", ",", ", ", ";", "\t", " | "][usize::from(!pen.compact)..]);
        let blank =
            if gap.is_empty() { pen.blank } else { pen.pick(&[pen.blank, pen.blank, "-1"]) };
        let above = pen.pick(&[
            "",
            "\n",
            "Grid 01\n",
            "12\n",
            "\nСудоку 5\n\n",
            "2024-01-15\n",
            "========\n",
        ]);
        let indent = pen.pick(&["", "    "]);
        let grid = |board| {
            pen.rows(board, gap, blank)
                .iter()
                .fold(above.to_owned(), |text, row| format!("{text}{indent}{row}\n"))
        };
        boards.iter().map(grid).collect()
    });
}

#[test]
fn spreadsheet_ranges_read_back() {
    assert_round_trips(|pen, boards| {
        let (gap, margin) = (pen.pick(&[",", ";", "\t"]), pen.rng.bool());
        let (left, right) = (if margin { gap } else { "" }, pen.pick(&["", gap]));
        let empty = gap.repeat(boards[0].size() - 1);
        let between = format!("{left}{}{empty}{right}\n", pen.pick(&["", "Puzzle"]));
        let range = |board| {
            pen.rows(board, gap, "")
                .iter()
                .map(|row| format!("{left}{row}{right}\n"))
                .collect::<String>()
        };
        boards.iter().map(range).collect::<Vec<_>>().join(&between)
    });
}

#[test]
fn drawings_read_back_with_their_marks_and_numbers() {
    assert_round_trips(|pen, boards| {
        let numbered = pen.rng.bool();
        let draw = |board: &Board| {
            let drawing = board.draw().mark([(0, 0), (2, 1)]);
            format!("{}\n", if numbered { drawing.numbered() } else { drawing })
        };
        boards.iter().map(draw).collect()
    });
}

#[test]
fn literals_read_back() {
    assert_round_trips(|pen, boards| {
        let (before, after) = [
            ("", "\n"),
            ("board = ", "\n"),
            ("{\"id\": 3, \"puzzle\": ", "}\n"),
            ("Input: board =\n", "\nOutput: true\n"),
        ][pen.rng.usize(..4)];
        let (style, between) = (pen.rng.usize(..3), pen.pick(&[",", ",\n  ", "\n,"]));
        let value = |board: &Board| match style {
            0 => pen
                .rows(board, "\",\"", pen.blank)
                .iter()
                .map(|row| format!("[\"{row}\"]"))
                .collect(),
            1 => pen.rows(board, ", ", "null").iter().map(|row| format!("[{row}]")).collect(),
            _ => pen
                .rows(board, if pen.compact { "" } else { " " }, pen.blank)
                .iter()
                .map(|row| format!("'{row}'"))
                .collect::<Vec<_>>(),
        };
        boards
            .iter()
            .map(|board| format!("{before}[{}]{after}", value(board).join(between)))
            .collect()
    });
}

#[test]
fn sdk_files_read_back() {
    assert_round_trips(|pen, boards| {
        let grid = |board| pen.rows(board, if pen.compact { "" } else { " " }, ".").join("\n");
        boards
            .iter()
            .map(|board| format!("#A Someone\n[Puzzle]\n{0}\n[State]\n{0}\n", grid(board)))
            .collect()
    });
}

#[cfg(feature = "xml")]
#[test]
fn opensudoku_files_read_back() {
    assert_round_trips(|pen, boards| {
        let (gap, quote) = (pen.pick(&["", "\n  "]), pen.pick(&["'", "\""]));
        let game =
            |board| format!("{gap}<game note='a > b' data={quote}{}{quote} />", pen.line(board));
        let games: String = boards.iter().map(game).collect();
        format!(
            "<?xml version=\"1.0\"?>{gap}<opensudoku><!-- <game data='1'/> -->{games}</opensudoku>"
        )
    });
}
