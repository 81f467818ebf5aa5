//! Ways of writing a board that people really use.

use super::{PUZZLE, SOLUTION, grid, outcomes, outcomes_with, reader, records, rows};
use crate::input::{Id, Record};
use crate::sudoku::{Board, Format, ReadOptions};

fn each_row(gap: &str, blank: &str, write: impl Fn(usize, &str) -> String) -> String {
    rows(PUZZLE, gap, blank)
        .iter()
        .enumerate()
        .map(|(index, row)| write(index, row) + "\n")
        .collect()
}

#[test]
fn all_these_are_the_same_board() {
    let band =
        |index: usize, line: &str| if index % 3 == 2 { line.to_owned() } else { String::new() };
    let forms = [
        rows(PUZZLE, "", ".").join(" "),
        rows(PUZZLE, "", "0").join("/"),
        rows(PUZZLE, ",", "0").join(","),
        rows(PUZZLE, ",", "").join(","),
        format!("[{}]", rows(PUZZLE, ", ", "0").join(", ")),
        format!("board = \"{PUZZLE}\""),
        PUZZLE.replace("...", "…"),
        each_row("", "-", |index, row| format!("{row}{}", band(index, "\n---+---+---"))),
        format!("доска = [[{}]]", rows(PUZZLE, ",", "0").join("],[")),
        format!("{}[State]\n{}", grid(PUZZLE, "", "."), grid(SOLUTION, "", ".")),
        each_row(".000e+00 ", "0", |_, row| format!("{row}.000e+00")),
        format!(
            "   C1 C2 C3 C4 C5 C6 C7 C8 C9\n{}",
            each_row("  ", ".", |at, row| format!("R{}  {row}", at + 1))
        ),
        format!(
            "  123456789\n{}",
            each_row("", ".", |at, row| format!("{} {row}", &"ABCDEFGHJ"[at..=at]))
        ),
        each_row(" ", ".", |index, row| format!("Row {}: {row}", index + 1)),
        format!("Sudoku: 5\n```\n{}```\n", grid(PUZZLE, " ", ".")),
        format!("9 9\n{}", grid(PUZZLE, " ", "0")),
        format!("3\n1\n{}", each_row("\t", "-1", |_, row| format!("{row}\t"))),
        format!("1000\n{}", grid(PUZZLE, "", ".")),
        format!("| id | board |\n|---|---|\n| 1 | {PUZZLE} |"),
        format!(
            "{{\"question\": \"Fill it.\", \"puzzle\": \"{}\"}}",
            rows(PUZZLE, " ", "_").join("\\n")
        ),
        format!("id,puzzle\n1,\"{}\"\n", rows(PUZZLE, " ", "0").join("\n")),
        format!("id,puzzle\n1,\"[[{}]]\"\n", rows(PUZZLE, ", ", "0").join("], [")),
        format!("np.array([[{}]])", rows(PUZZLE, ", ", "0").join("],\n [")),
        format!("[[{}]]", rows(PUZZLE, " ", "0").join("]\n [")),
        format!("int[][] board = {{{{{}}}}};", rows(PUZZLE, ",", "0").join("},\n{")),
        format!("0,1,2,3,4,5,6,7,8\n{}", grid(PUZZLE, ",", "")),
        format!(",0,1,2,3,4,5,6,7,8\n{}", each_row(",", "", |index, row| format!("{index},{row}"))),
        format!(
            "|{}\n{}|\n{}",
            " |".repeat(9),
            "|---".repeat(9),
            each_row(" | ", " ", |_, row| format!("| {row} |"))
        ),
        each_row(" ", ".", |index, row| format!("{row}{}", if index == 4 { "\n" } else { "" })),
        format!(",,,,,,,,,\n{}", each_row(",", "", |_, row| format!(",{row}"))),
        each_row(", ", "0", |_, row| format!("[{row}]")),
        each_row("\t", "", |_, row| row.trim_end().to_owned()),
        each_row(" ", ".", |_, row| format!("\t{row}")),
        each_row("", ".", |index, row| format!("{row}{}", band(index, "\n"))),
        each_row("", ".", |_, row| format!("{row}\n")),
        each_row("", ".", |index, row| format!("{row}{}", band(index, "\n---------"))),
        each_row(" ", ".", |index, row| format!("{row}  # row {index}")),
        each_row(" │ ", " ", |index, row| format!("║ {row} ║{}", band(index, "\n╠═══╪═══╬═══╣"))),
        each_row(" ", "х", |index, row| format!("{} | {row}", index + 1)),
    ];
    for form in forms {
        assert_eq!(outcomes(&form), [PUZZLE], "{form}");
    }
}

#[test]
fn a_row_of_dashes_is_a_row_where_dashes_are_blanks() {
    let board = format!("{}{}", ".".repeat(9), &PUZZLE[9..]);
    for text in [
        grid(&board, "", "-"),
        grid(&board, " ", "_"),
        grid(&board, ",", ""),
        grid(&board, "\t", ""),
    ] {
        assert_eq!(outcomes(&text), [board.as_str()], "{text}");
    }
}

#[test]
fn a_list_may_hold_whole_boards() {
    let nested = format!("[[{}]]", rows(PUZZLE, ",", "0").join("],["));
    assert_eq!(outcomes(&format!("[{nested},\n{nested}]")), [PUZZLE; 2]);
    let listed = records(&format!("[\n\"{PUZZLE}\",\n\"{SOLUTION}\"\n]"));
    assert_eq!(listed.iter().map(|record| record.line).collect::<Vec<_>>(), [2, 3]);
}

#[test]
fn ids_and_solutions_are_kept() {
    let texts = [
        format!("a7 {PUZZLE} 1.5 {SOLUTION}"),
        format!("a7,{PUZZLE},{SOLUTION}"),
        format!("level;ID;Quiz;Answer\n3;a7;{PUZZLE};{SOLUTION}"),
        format!("{{\"id\":\"a7\",\"puzzle\":\"{PUZZLE}\",\"solution\":\"{SOLUTION}\"}}"),
    ];
    for text in texts {
        let record = records(&text).remove(0);
        assert_eq!(
            (record.id, record.output.as_deref()),
            (Some(Id::Text("a7".into())), Some(SOLUTION)),
            "{text}"
        );
    }
}

#[test]
fn a_column_is_chosen_by_name_or_number() {
    let text = format!("id,puzzle,Solution\n1,{PUZZLE},{SOLUTION}\n");
    let with = |column: &str| {
        outcomes_with(&text, &ReadOptions { column: Some(column.into()), ..Default::default() })
    };
    assert_eq!([with("solution"), with("3"), with("2")], [[SOLUTION], [SOLUTION], [PUZZLE]]);
    assert_eq!(with("solutoin"), ["the table has no column `solutoin`; did you mean `Solution`?"]);
}

#[test]
fn sixteen_lines_of_sixteen_are_decided_by_their_symbols_or_asked_about() {
    let sizes = |text: &str, options| -> Vec<usize> {
        reader(text, &options).unwrap().map(|record| record.puzzle.unwrap().size()).collect()
    };
    let empty = "................\n";
    assert_eq!(
        sizes(&format!("G...............\n{}", empty.repeat(15)), ReadOptions::default()),
        [16]
    );
    assert_eq!(sizes(&"1..4.41.2..3.32.\n".repeat(16), ReadOptions::default()), [4; 16]);

    let unclear = format!("1234............\n{}", empty.repeat(15));
    assert!(outcomes(&unclear)[0].contains("for a row on each line, pass `input-format = grid`"));
    assert_eq!(
        sizes(&unclear, ReadOptions { format: Some(Format::Grid), ..Default::default() }),
        [16]
    );
    assert_eq!(
        sizes(&unclear, ReadOptions { format: Some(Format::Lines), ..Default::default() }),
        [4; 16]
    );
    assert_eq!(
        sizes(&unclear, ReadOptions { shape: "4x4".parse().ok(), ..Default::default() }),
        [16]
    );
    assert_eq!(
        sizes(&unclear, ReadOptions { shape: "2x2".parse().ok(), ..Default::default() }),
        [4; 16]
    );
}

#[test]
fn a_solution_is_read_in_its_puzzles_symbols() {
    let options = ReadOptions { symbols: "I,II,III,IV".parse().ok(), ..Default::default() };
    let puzzle = Board::read("I . . IV\n. . . .\n. . . .\n. . . ii", &options).unwrap();
    assert_eq!(puzzle.read_alike(&puzzle.to_string()), Ok(puzzle));
}

#[test]
fn drawn_lines_give_the_boxes_unless_the_options_do() {
    let shape = |text: &str, shape: &str| {
        let options = ReadOptions { shape: shape.parse().ok(), ..Default::default() };
        Board::read(text, &options)
            .map(|board| board.shape().to_string())
            .map_err(|it| it.message().to_owned())
    };
    let (barred, plain) = ("1.|..|..\n".repeat(3), "1.....\n".repeat(3));
    for tall in
        [format!("{barred}--+--+--\n{barred}"), barred.repeat(2), format!("{plain}------\n{plain}")]
    {
        assert_eq!([shape(&tall, ""), shape(&tall, "2x3")], [Ok("3x2".into()), Ok("2x3".into())]);
    }
    assert_eq!(shape(&plain.repeat(2), ""), Ok("2x3".into()));
    let crossed = ["1.|..|..\n".repeat(2).as_str(); 3].join("--+--+--\n");
    assert_eq!(shape(&crossed, ""), Err("boxes of 2×2 are drawn on a 6×6 board".into()));
    let table = format!("box,puzzle\n3x2,{:.<36}\n", 1);
    assert_eq!(shape(&table, ""), Ok("3x2".into()));
}

#[test]
fn the_puzzles_of_a_table_are_not_its_solutions() {
    for header in ["solution,puzzle", "answer;cells", "full\tboard"] {
        let gap = header.matches(|c: char| !c.is_alphabetic()).collect::<String>();
        assert_eq!(outcomes(&format!("{header}\n{SOLUTION}{gap}{PUZZLE}\n")), [PUZZLE], "{header}");
    }
    let printed = format!("   {:>81}  {:>81}\n0  {SOLUTION}  {PUZZLE}\n", "solution", "puzzle");
    assert_eq!(outcomes(&printed), [PUZZLE]);
}

#[test]
fn a_row_of_a_table_may_start_as_a_comment_does() {
    let read =
        outcomes(&format!("id,puzzle\n#1,{PUZZLE}\n# a remark, this\n#N/A,#N/A\n2,{PUZZLE}\n"));
    assert_eq!(read, [PUZZLE, "line 4: this board has 3 cells", PUZZLE]);
}

#[test]
fn an_answer_under_its_heading_belongs_to_the_board_above() {
    let [puzzle, solution] = [PUZZLE, SOLUTION].map(|board| grid(board, " ", "0"));
    let read = |text: String| -> Vec<_> {
        let as_board = |answer: String| answer.parse().map_or(answer, |it: Board| it.to_string());
        let pair = |it: Record<Board>| (it.puzzle.unwrap().to_string(), it.output.map(as_board));
        records(&text).into_iter().map(pair).collect()
    };
    let pair = |board: &str, answer: Option<&str>| (board.to_owned(), answer.map(str::to_owned));
    for example in [
        format!("Input:\n{puzzle}Output:\n{solution}"),
        format!("Входные данные #1\n{puzzle}\nВыходные данные #1\n\n{solution}\n"),
        format!("Sample Input\n{PUZZLE}\nSample Output\n{SOLUTION}\n"),
        format!("Input: {PUZZLE}\nOutput: {SOLUTION}\n"),
        format!("{PUZZLE}\nОтвет:\n{solution}"),
        format!("{puzzle}**Answer:** {SOLUTION}\n"),
    ] {
        let solved = pair(PUZZLE, Some(SOLUTION));
        assert_eq!(read(example.repeat(2)), [solved.clone(), solved], "{example}");
    }
    assert_eq!(read(format!("{solution}Output\nfalse\n")), [pair(SOLUTION, Some("false"))]);
    for between in ["# expected\n", "Answer:\n\n"] {
        for board in [&format!("{PUZZLE}\n"), &puzzle] {
            let sheet = format!("{board}{between}{board}");
            assert_eq!(read(sheet), [pair(PUZZLE, None), pair(PUZZLE, None)], "{between}");
        }
    }
    for answers in [format!("Answer 1\n{solution}"), format!("Answer: {SOLUTION}\n")] {
        assert_eq!(read(answers.repeat(2)), [pair(SOLUTION, None), pair(SOLUTION, None)]);
    }
}
