//! Bad input is named, keeps its place, and loses no other record.

use fastrand::Rng;

use super::{PUZZLE, SOLUTION, grid, outcomes, outcomes_with, reader, records, rows};
use crate::sudoku::read::grid::run::MAX_WAITING_ROWS;
use crate::sudoku::{Board, Format, ReadOptions};

#[test]
fn a_bad_line_keeps_its_place() {
    let faults = [
        (PUZZLE[1..].to_owned(), "this board has 80 cells"),
        (format!("{PUZZLE}1"), "this board has 82 cells"),
        (format!("{} 7", &PUZZLE[1..]), "this board has 80 cells"),
        (PUZZLE.replacen('7', "Z", 1), "`Z` is not a symbol of this 9×9 board"),
        (PUZZLE.replacen('3', "З", 1), "`З` is not a symbol of this 9×9 board"),
        ("not a board".to_owned(), "`not a board` is not a board"),
        ("123".to_owned(), "`123` is not a board"),
    ];
    for (line, message) in faults {
        assert_eq!(
            outcomes(&format!("{PUZZLE}\n{line}\n{SOLUTION}\n")),
            [PUZZLE, &format!("line 2: {message}"), SOLUTION]
        );
    }
}

#[test]
fn text_under_a_header_is_a_bad_record_but_under_a_title_another_title() {
    assert_eq!(outcomes(&format!("Easy\n{PUZZLE}\nHard\n{PUZZLE}")), [PUZZLE; 2]);
    let under_header = outcomes(&format!("puzzle\n{PUZZLE}\nnone\n{PUZZLE}"));
    assert_eq!(under_header, [PUZZLE, "line 3: this board has 4 cells", PUZZLE]);
}

#[test]
fn a_title_on_top_excuses_no_garbage_below() {
    for garbage in ["oops", "ERROR: timeout", "530", &"z".repeat(81)] {
        let read = outcomes(&format!("My boards\n{PUZZLE}\n{garbage}\n{PUZZLE}\n{PUZZLE}\n"));
        assert!(read.len() == 4 && read[1].starts_with("line 3: "), "{read:?}");
    }
    for title in ["\nTuesday", "Hard ones"] {
        assert_eq!(
            outcomes(&format!("Monday\n{PUZZLE}\n{PUZZLE}\n{title}\n{PUZZLE}")),
            [PUZZLE; 3]
        );
    }
}

#[test]
fn text_on_top_that_is_not_plainly_a_title_gets_a_note() {
    let notes = |text: String| {
        let mut reader = reader(&text, &ReadOptions::default()).unwrap();
        assert_eq!(reader.next().unwrap().puzzle.unwrap().to_string(), PUZZLE);
        reader.notes().to_vec()
    };
    for body in [
        PUZZLE.to_owned(),
        format!("id,cells\n7,{PUZZLE}"),
        grid(PUZZLE, " ", "."),
        format!("[[{}]]", rows(PUZZLE, ",", "0").join("],[")),
    ] {
        let expected = "line 2: `unknown` was taken as a title";
        assert_eq!(notes(format!("# made today\nunknown\n{body}")), [expected], "{body}");
        for plain in ["", "Sudoku 12\n"] {
            assert_eq!(notes(format!("{plain}{body}")), [""; 0], "{plain}{body}");
        }
    }
    assert_eq!(notes(format!("For Monday:\n{PUZZLE}")), [""; 0]);
    let expected = "line 1: `530` was taken as a title, and so was more text below it";
    assert_eq!(notes(format!("530\noops\n{PUZZLE}")), [expected]);
}

#[test]
fn a_bad_first_record_is_no_title() {
    for text in [
        format!("53..7\n{PUZZLE}\n"),
        format!("530070000\n{PUZZLE}\n"),
        format!("puzzle,solution\noops,none\n{PUZZLE},{SOLUTION}\n"),
        format!("[\"oops\", \"{PUZZLE}\"]"),
        format!("[]\n{{\"board\": \"{PUZZLE}\"}}"),
        format!("{}\n\n{}", &PUZZLE[..40], grid(PUZZLE, "", ".")),
        format!("{}\n{}", grid(PUZZLE, "", "@"), grid(PUZZLE, "", ".")),
    ] {
        let read = outcomes(&text);
        assert!(read.len() == 2 && read[0].starts_with("line ") && read[1] == PUZZLE, "{read:?}");
    }
}

#[test]
fn a_line_cut_or_run_on_to_a_square_is_no_board_of_that_size() {
    let sparse = format!("{:.<144}", "..1....2.3");
    for area in [16, 36, 64, 100, 144] {
        for place in 0..3 {
            let mut lines = [PUZZLE; 3];
            lines[place] = &sparse[..area];
            let (text, line) = (lines.join("\n"), place + 1);
            let expected =
                format!("line {line}: this board has {area} cells, but the others have 81");
            assert_eq!(outcomes(&text)[place], expected);
            let told = ReadOptions { format: Some(Format::Lines), ..Default::default() };
            assert!(!outcomes_with(&text, &told)[place].starts_with("line"));
        }
    }
    let small = "1..4.41.2..3.32.";
    assert_eq!(outcomes(&format!("{PUZZLE}\n{small}\n{PUZZLE}")), [PUZZLE, small, PUZZLE]);
}

#[test]
fn a_broken_list_costs_no_other() {
    let list = format!("[[\"{}\"]]", rows(PUZZLE, "\",\"", ".").join("\"],[\""));
    for bad in [&list[..100], "oops"] {
        let read = outcomes(&format!("{list}\n{bad}\n{list}\n"));
        assert!(read[1].starts_with("line 2: "), "{read:?}");
        assert_eq!([&read[..1], &read[2..]].concat(), [PUZZLE; 2]);
    }
    assert_eq!(outcomes(&format!("{}\n{list}\n", grid(PUZZLE, "", "."))), [PUZZLE; 2]);
}

#[test]
fn an_error_points_at_the_stray_cell() {
    for text in [
        format!("id7 {PUZZLE}"),
        grid(PUZZLE, " ", "."),
        format!("[[{}]]", rows(PUZZLE, ",", "0").join("],[")),
    ] {
        let error = records(&text.replacen('9', "Z", 1)).remove(0).puzzle.unwrap_err();
        let place = error.place().unwrap();
        assert_eq!(&place.excerpt[place.span.clone()], "Z", "{text}");
    }
}

#[test]
fn a_solution_never_stands_in_for_a_broken_puzzle() {
    for broken in [&PUZZLE[1..], &PUZZLE[..30], "", "5.3E+80"] {
        for gap in if broken.is_empty() { &[","][..] } else { &[",", " ", ":1:"] } {
            let read = outcomes(&format!("{PUZZLE}{gap}{SOLUTION}\n{broken}{gap}{SOLUTION}\n"));
            assert!(read.len() == 2 && read[1].starts_with("line 2: "), "{read:?}");
        }
    }
    assert_eq!(
        outcomes(&format!("puzzle,solution\n,{SOLUTION}")),
        ["line 2: this row has no board in column 1"]
    );
    assert_eq!(
        outcomes(&format!("{},{SOLUTION}", &PUZZLE[1..])),
        ["line 1: this board has 80 cells"]
    );
}

#[test]
fn a_spreadsheets_rounding_is_named() {
    let read = outcomes("quizzes,solutions\n4.30021E+78,8.64371E+80\n");
    assert_eq!(read, ["line 2: a spreadsheet has rounded this board to `4.30021E+78`"]);
}

#[test]
fn a_lost_or_doubled_row_never_shifts_the_grids_below() {
    let (whole, rows) = (grid(PUZZLE, "", "."), rows(PUZZLE, "", "."));
    let (short, long) = (rows[1..].join("\n") + "\n", format!("{whole}{}\n", rows[0]));
    for between in ["\n", "Grid 2\n"] {
        assert_eq!(
            outcomes(&[&*whole, &short, &whole].join(between)),
            [PUZZLE, "line 11: this grid has 8 rows of 9 cells", PUZZLE]
        );
        assert_eq!(
            outcomes(&[&*long, &whole].join(between)),
            ["line 1: this grid has 10 rows of 9 cells", PUZZLE]
        );
    }
    assert_eq!(outcomes(&format!("{short}{whole}")), ["line 1: this grid has 17 rows of 9 cells"]);
}

#[test]
fn a_row_lost_from_a_long_run_of_grids_gives_no_shifted_board() {
    let (whole, short) = (grid(PUZZLE, "", "."), rows(PUZZLE, "", ".")[1..].join("\n") + "\n");
    assert_eq!(outcomes(&whole.repeat(100)), [PUZZLE; 100]);
    let text = format!("{whole}\n{}{short}{}\n{whole}", whole.repeat(40), whole.repeat(59));
    assert_eq!(outcomes(&text), [PUZZLE, "line 11: this grid has 899 rows of 9 cells", PUZZLE]);
    let error = records(&text).remove(1).puzzle.unwrap_err();
    assert!(error.help().unwrap().ends_with("near line 371"), "{error}");
}

#[test]
fn a_run_of_grids_too_long_to_wait_for_streams_with_a_note() {
    let boards = MAX_WAITING_ROWS / 9 + 100;
    let text = grid(PUZZLE, "", ".").repeat(boards);
    let mut reader = reader(&text, &ReadOptions::default()).unwrap();
    assert_eq!(reader.by_ref().filter(|record| record.puzzle.is_ok()).count(), boards);
    assert!(matches!(reader.notes(), [note] if note.starts_with("line 1: over 250000 rows")));
}

#[test]
fn a_line_within_a_grid_that_is_no_row_makes_one_error() {
    for (index, stray) in (1..8).flat_map(|index| ["53.", "7", "oops"].map(|stray| (index, stray)))
    {
        for lost in [0, 1] {
            let mut broken = rows(PUZZLE, "", ".");
            broken.splice(index..index + lost, [stray.to_owned()]);
            let text = format!("{}\n\n{}", broken.join("\n"), grid(PUZZLE, "", "."));
            let expected =
                format!("line {}: this line is within a grid, but is no row of 9 cells", index + 1);
            assert_eq!(outcomes(&text), [&expected, PUZZLE]);
        }
    }
}

#[test]
fn a_grid_in_unknown_symbols_is_not_taken_for_titles() {
    let read = outcomes("1..4\n.41.\n2..3\n.32.\n\nwo..\n..wo\nr...\n.r..\n");
    assert_eq!(read, ["1..4.41.2..3.32.", "line 6: `w` is not a symbol of this 4×4 board"]);
}

#[test]
fn a_short_row_is_named_wherever_it_stands() {
    for index in 0..9 {
        let mut broken = rows(PUZZLE, "", ".");
        broken[index].pop();
        let expected = format!("line {}: this row has 8 cells, but the others have 9", index + 1);
        assert_eq!(
            outcomes(&format!("{}\n{}", broken.join("\n"), grid(PUZZLE, "", "."))),
            [&expected, PUZZLE]
        );
    }
}

#[test]
fn literals_that_are_no_board_say_why() {
    let faults = [
        ("[[1,2,3,4],[1,2,3],[0,0,0,0],[0,0,0,0]]", "row 1 has 3 cells, but the board has 4 rows"),
        ("[[5,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]", "`5` is not a symbol of this 4×4 board"),
        ("{\"bord\": [[1]]}", "this case has no `board`"),
        ("board = []", "this board has 0 cells"),
    ];
    for (text, message) in faults {
        assert_eq!(outcomes(text), [format!("line 1: {message}")]);
    }
    let too_large = format!("[{}]", vec![format!("[{}]", ["0"; 65].join(",")); 65].join(","));
    assert_eq!(outcomes(&too_large), ["line 1: this board has more than 64 rows"]);
}

#[test]
fn an_input_without_a_board_or_with_two_is_not_one_board() {
    for text in ["", "\n\n", "# nothing\n"] {
        assert_eq!(outcomes(text), ["line 1: the input has no board"]);
    }
    assert_eq!(format!("{PUZZLE}\n{PUZZLE}").parse::<Board>().unwrap_err().line(), Some(2));
}

#[test]
fn no_mangled_text_panics_in_any_format() {
    let board: Board = PUZZLE.parse().unwrap();
    let seeds = [
        board.draw().numbered().to_string(),
        grid(PUZZLE, "\t", "").repeat(2),
        format!("id,puzzle\n1,\"{PUZZLE}\"\n2,\"{}\"", grid(PUZZLE, ",", "0")),
        format!("board = [['{}']]", rows(PUZZLE, "','", ".").join("'],['")),
        format!("<opensudoku><game data='{PUZZLE}'/><!-- -->"),
    ];
    let marks: Vec<char> = "\n\n\t ,;|\"'[]{}<>#-.019AXё│".chars().collect();
    let mut rng = Rng::with_seed(3);
    for round in 0..3_000 {
        let mut text: Vec<char> = seeds[round % seeds.len()].chars().collect();
        for _ in 0..rng.usize(1..8) {
            let at = rng.usize(..=text.len());
            let end = text.len().min(at + [0, 1, 1, 30][rng.usize(..4)]);
            text.splice(at..end, rng.choice(&marks).copied());
        }
        let format = rng.bool().then(|| Format::ALL[rng.usize(..Format::ALL.len())]);
        assert!(
            !outcomes_with(&String::from_iter(text), &ReadOptions { format, ..Default::default() })
                .is_empty()
        );
    }
}

#[test]
fn a_stray_value_among_lists_keeps_its_place() {
    let board = "[[1,0,0,4],[0,4,1,0],[2,0,0,3],[0,3,2,0]]";
    for stray in ["42", "\"short\""] {
        let read = records(&format!("{board}\n{stray}\n{board}\n"));
        let found: Vec<_> =
            read.iter().map(|record| (record.line, record.puzzle.is_ok())).collect();
        assert_eq!(found, [(1, true), (2, false), (3, true)], "{stray}");
    }
}

#[test]
fn junk_after_the_last_list_is_not_passed_over_in_silence() {
    let list = "[[1,0,0,4],[0,4,1,0],[2,0,0,3],[0,3,2,0]]";
    let text = format!("{list}\n{list}\noops\n");
    let mut reader = reader(&text, &ReadOptions::default()).unwrap();
    assert_eq!(reader.by_ref().filter(|record| record.puzzle.is_ok()).count(), 2);
    assert_eq!(reader.notes(), ["`oops` on line 3 is in no case, and was ignored"]);

    let read = outcomes(&format!("{list}\n{list}]\n"));
    assert!(read.len() == 2 && read[1].starts_with("line 2: "), "{read:?}");
}
