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
    assert!(outcomes(&unclear)[0].contains("--input-format grid for one board"));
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

#[cfg(feature = "xml")]
#[test]
fn a_saved_opensudoku_game_gives_only_its_clues() {
    let cell = |(clue, played): (char, char)| format!("{played}|-|{}|", u8::from(clue == '.'));
    let cells: String = PUZZLE.chars().zip(SOLUTION.chars()).map(cell).collect();
    assert_eq!(
        outcomes(&format!("<opensudoku><game data=\"version: 1&#10;{cells}\"/></opensudoku>")),
        [PUZZLE]
    );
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
