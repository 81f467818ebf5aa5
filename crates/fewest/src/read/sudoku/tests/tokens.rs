//! No token of any format is lost.

use super::{PUZZLE, SOLUTION, boards, grid, rows};
use crate::read::testing::no_token_is_lost;

/// `text` with each clue marked as a token, and each blank that is a dot if `dots` count.
fn marked(text: &str, dots: bool) -> String {
    let is_token = |c: char| matches!(c, '1'..='9') || (dots && c == '.');
    text.chars().map(|c| if is_token(c) { format!("‹{c}›") } else { c.into() }).collect()
}

/// Boards from here on have no 2, so that to put one in always changes them.
fn puzzle() -> String {
    PUZZLE.replace('2', ".")
}

fn check(sample: &str, joint: &str) {
    no_token_is_lost(sample, &["2", "Z", "27", "oops"], joint, boards);
}

#[test]
fn lines_and_tables_lose_no_cell() {
    let line = marked(&puzzle(), true);
    check(&format!("Easy\n{line}\nid7 {line} 1.5\n{line}:1:{SOLUTION}\n"), "");
    check(&format!("{line}\n{line}\n"), " ");
    check(&format!("id,puzzle,solution\na,{line},{SOLUTION}\nb,\"{line}\",\n"), "");
    check(&format!("| id | board |\n|---|---|\n| a | {line} |\n"), "");
    check(&marked(&rows(&puzzle(), " ", ".").join(" "), true), " ");
    check(&marked("1..4.41....3.3..\n.41.1..4.3.....3\n", true), "");
}

#[test]
fn grids_lose_no_cell() {
    for (gap, blank) in [("", "."), (" ", "."), (" | ", "."), (",", ""), ("\t", "0")] {
        let rows = marked(&grid(&puzzle(), gap, blank), gap.len() <= 1);
        check(&rows, gap);
        check(&format!("Grid one\n{rows}\n{rows}{rows}"), gap);
    }
    let label = |(at, row): (usize, &String)| format!("{at} {}\n", marked(row, true));
    let labelled: String = rows(&puzzle(), " ", ".").iter().enumerate().map(label).collect();
    check(&format!("  0 1 2 3 4 5 6 7 8\n{labelled}"), " ");
}

#[test]
fn grids_lose_no_row() {
    let rows: String = rows(PUZZLE, "", ".").iter().map(|row| format!("‹{row}›\n")).collect();
    no_token_is_lost(
        &format!("{rows}\n{rows}"),
        &["2........", "2...", "2.0.0.0.0.2"],
        "\n",
        boards,
    );
}

#[test]
fn literals_lose_no_cell() {
    let list = marked(&format!("[[{}]]", rows(&puzzle(), ", ", "0").join("],\n [")), false);
    for sample in
        [format!("board = {list}"), format!("[{list}, {list}]"), format!("isValidSudoku({list})")]
    {
        check(&sample, ", ");
    }
    check(&list.replace(',', ""), " ");
    check(&format!("{{\"puzzle\": \"{}\"}}", marked(&puzzle(), true)), "");
}

#[test]
fn saved_games_lose_no_cell_and_no_move() {
    let (line, rows) = (marked(&puzzle(), true), marked(&grid(&puzzle(), "", "."), true));
    check(&format!(":0000:x:{line}:‹4›‹1›‹3›::"), "");
    check(&format!("{rows}\nI‹0›‹3›‹6›\nE‹0›‹5›00‹4›\n"), "");
    check(&format!("[Puzzle]\n{rows}"), "");
    check(&marked("13 34 34 4\n34 4 1 13\n3 1 4 3\n4 3 1 1\n", false), "");
    check(&marked(&"1.3......".repeat(81), false), "");
    #[cfg(feature = "xml")]
    check(&format!("<opensudoku><game data='{line}'/></opensudoku>"), "");
}
