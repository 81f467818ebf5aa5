//! Bad input is named, keeps its place, and loses no other record.

use fastrand::Rng;

use super::{PUZZLE, SOLUTION, grid, outcomes, outcomes_with, records, rows};
use crate::read::sudoku::grid::MAX_PARAGRAPH;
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
    assert_eq!(under_header, [PUZZLE, "line 3: `none` is not a board", PUZZLE]);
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
fn text_on_top_is_a_title_but_a_missing_value_is_a_bad_record() {
    for body in [PUZZLE.to_owned(), format!("7,{PUZZLE},{SOLUTION}"), grid(PUZZLE, " ", ".")] {
        for title in ["unknown", "Sudoku 12", "For Monday:", "530", "Задача № 5", "No. 7"] {
            assert_eq!(outcomes(&format!("# made today\n{title}\n{body}")), [PUZZLE], "{title}");
        }
        for missing in ["#N/A", "null", "NaN", "#ЗНАЧ!"] {
            let read = outcomes(&format!("{missing}\n\n{body}"));
            assert!(read.len() == 2 && read[0].starts_with("line 1: "), "{missing}: {read:?}");
        }
    }
}

#[test]
fn a_board_of_81_rows_is_told_the_limit() {
    let row =
        |shift: usize| (0..81).map(|col| ((col + shift) % 81 + 1).to_string()).collect::<Vec<_>>();
    let rows = |gap| (0..81).map(|shift| row(shift).join(gap)).collect::<Vec<_>>();
    for text in [
        rows(" ").join("\n"),
        rows(",").join("\n"),
        rows(" ").join(" "),
        format!("[[{}]]", rows(",").join("],[")),
    ] {
        assert_eq!(outcomes(&text), ["line 1: this board is larger than the limit of 64×64"]);
    }
}

#[test]
fn code_that_changes_a_board_is_an_error() {
    let list = format!("[[{}]]", rows(PUZZLE, ",", "0").join("],\n["));
    for code in ["board[0][2] = 4", "board.reverse()"] {
        for name in ["board =", "# no name"] {
            let read = outcomes(&format!("{name}\n{list}\n{code}\n"));
            assert_eq!(read, ["line 11: this changes `board`, and fewest runs no code"]);
        }
    }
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
    for bare in [grid(PUZZLE, "", "."), PUZZLE.to_owned()] {
        let read = outcomes(&format!("{bare}\n{list}\n"));
        assert!(read.len() == 2 && read[0] == PUZZLE, "{read:?}");
    }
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
    for broken in [&PUZZLE[1..], &PUZZLE[..30], &PUZZLE[..12], "", "5.3E+80"] {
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
}

#[test]
fn a_run_of_grids_too_long_to_count_at_once_ends_in_an_error_if_it_lost_a_row() {
    let text = "1..4\n.41.\n2..3\n.32.\n".repeat(MAX_PARAGRAPH / 4 + 2) + "1..4\n";
    let (last, read) =
        records(&text).split_last().map(|(last, read)| (last.clone(), read.len())).unwrap();
    assert_eq!(read, MAX_PARAGRAPH / 4);
    assert_eq!(last.puzzle.unwrap_err().message(), "this grid has 9 rows of 4 cells");
}

#[test]
fn a_line_within_a_grid_that_is_no_row_makes_one_error() {
    for (index, stray) in (1..8).flat_map(|index| ["7", "oops"].map(|stray| (index, stray))) {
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
    assert_eq!(outcomes(&too_large), ["line 1: this board is larger than the limit of 64×64"]);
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
        format!(":0000:x:+1{}:213::", &PUZZLE[1..]),
        format!("{}\nI024\nE03002\n", grid(PUZZLE, "", ".")),
        format!("[Puzzle]\n{}[PencilMarks]\n{}", grid(PUZZLE, "", "."), grid(PUZZLE, ",", "")),
        format!("<opensudoku><game data='{PUZZLE}'/><!-- -->"),
    ];
    let marks: Vec<char> = "\n\n\t ,;|\"'[]{}<>#-.019AXё│".chars().collect();
    let mut rng = Rng::with_seed(3);
    for round in 0..600 {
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
    for stray in ["null", "#N/A", "timed out"] {
        let read = records(&format!("{board}\n{stray}\n{board}\n"));
        let found: Vec<_> =
            read.iter().map(|record| (record.line, record.puzzle.is_ok())).collect();
        assert_eq!(found, [(1, true), (2, false), (3, true)], "{stray}");
    }
}

#[test]
fn a_board_that_lost_its_bracket_is_one_bad_record_in_a_list() {
    let cells = rows(PUZZLE, ",", "0").join(",\n");
    let read = outcomes(&format!("[\n[{cells}],\n{cells}],\n[{cells}],\n[{cells}]]\n"));
    assert_eq!(read, [PUZZLE, "line 11: this cell is in no board", PUZZLE, PUZZLE]);
}
