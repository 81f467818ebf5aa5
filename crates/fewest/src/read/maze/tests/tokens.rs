//! No token of a maze is lost, in any format.

use super::read_all;
use crate::input::Input;
use crate::maze::{Cell, Grid, Needs, Queries, ReadOptions};
use crate::read::testing::{no_token_is_lost, puzzles};

/// `text` with each of the characters of `cells` marked as a token.
fn marked(text: &str, cells: &str) -> String {
    text.chars().map(|c| if cells.contains(c) { format!("‹{c}›") } else { c.into() }).collect()
}

fn check(marked: &str, others: &[&str], joint: &str) {
    no_token_is_lost(marked, others, joint, |text| read_all(text, &ReadOptions::default()));
}

#[test]
fn no_cell_of_a_drawing_is_lost() {
    let others = ["#", ".", "?", "7", "null", "word"];
    let drawing = marked("S..#.\n.#...\n...#E\n", "S.#E");
    check(&drawing, &others, "");
    check(&format!("Level 1\n{drawing}Level 2\n{drawing}"), &others, "");
    check(&format!("3 5\n{drawing}"), &others, "");
    check(&marked("S . . #\n. # . .\n. . # E\n", "S.#E"), &others, " ");
    check(&marked("S..##.....#.#..E\n", "S.#E"), &others, "");
    check(&marked("id,maze\n1,S..##.....#.#..E\n2,S...#.....#.#..E\n", "S.#E"), &others, "");
    check(&marked("#######\n#S #  #\n#    E#\n#######\n", "S#E"), &["?", "7", "null", "word"], "");
}

#[test]
fn no_cell_of_a_matrix_is_lost() {
    let others = ["0", "1", "?", "7", "null", "#N/A", "word"];
    for joint in [" ", ",", ";", "\t", ", ", " | "] {
        let rows = marked("0_1_0\n0_0_0\n1_1_0\n", "01").replace('_', joint);
        check(&rows, &others, joint);
        check(&format!("3 3\n{rows}\nNext:\n{rows}"), &others, joint);
    }
    let rows = ["0,1,0", "0,0,0", "1,1,0"].map(|row| marked(row, "01"));
    check(&format!(",0,1,2\n0,{}\n1,{}\n2,{}\n", rows[0], rows[1], rows[2]), &others, ",");
    check(&format!("[{}]\n", rows.join("]\n[")), &others, ",");
    check(&format!("3 3\n{}\n‹0› ‹0›\n‹2› ‹2›\n", rows.join("\n").replace(',', " ")), &others, " ");
}

#[test]
fn no_row_of_a_matrix_is_lost() {
    check("‹0 1 0›\n‹0 0 0›\n‹1 1 0›\n", &["1 0 0", "null", "#N/A", "0 word 0"], "\n");
    check("‹0 1 0›\n‹0 0 0›\n1 1 0\n", &["1 0 0", "0 0"], "\n");
    check("0 1 0\n‹0 0 0›\n1 1 0\n", &["word", "two words"], " ");
}

#[test]
fn no_value_of_a_literal_is_lost() {
    let others = ["0", "1", "7", "null", "word", "[0]"];
    let grid = marked("[[0, 1, 0], [0, 0, 0]]", "01");
    check(&grid, &others, ", ");
    check(&format!("grid = {grid}, start = [‹1›, ‹0›], end = [‹0›, ‹2›], k = ‹2›"), &others, ", ");
    check(&format!(r#"{{"maze": {grid}, "from": [‹1›, ‹0›], "to": [‹0›, ‹2›]}}"#), &others, ", ");
    check(&format!("solve({grid}, start=(‹1›, ‹0›))"), &others, ", ");
    check(&grid.replace(',', "").replace("] ", "]\n "), &others, " ");
    check(&marked(r#"["S.#", "..E"]"#, "S.#E"), &["#", ".", "?"], "");
    check(r#"{"0":{"0":‹0›,"1":‹0›},"1":{"0":‹1›,"1":‹0›}}"#, &others, ", ");
}

#[test]
fn no_wall_between_rooms_is_lost() {
    let rooms = "+--+--+--+\n|S |     |\n+  +  +--+\n|     |E |\n+--+--+--+\n";
    check(&marked(rooms, "-|S"), &["?", "word", "#"], "");
}

#[test]
fn no_cell_of_a_map_and_no_number_of_a_query_is_lost() {
    let options = ReadOptions { needs: Needs::Nothing, ..ReadOptions::default() };
    let map = marked("type octile\nheight 2\nwidth 3\nmap\n..@\n@..\n", "23.@");
    no_token_is_lost(&map, &[".", "@", "?", "7"], "", |text| read_all(text, &options));

    let grid = Grid::from_fn(9, 9, |_: Cell| false).unwrap();
    let texts = [
        ("0,1 2,3\n4,5 6,7\n", " "),
        ("x_from,y_from,x_to,y_to\n0,1,2,3\n4,5,6,7\n", ","),
        ("{\"start\": [0,1], \"goal\": [2,3]}\n{\"start\": [4,5], \"goal\": [6,7]}\n", ","),
        ("version 8\n8 a.map 9 9 0 1 2 3 4\n8 a.map 9 9 4 5 6 7 2\n", " "),
    ];
    for (text, joint) in texts {
        no_token_is_lost(
            &marked(text, "01234567"),
            &["8", "null", "#N/A", "word"],
            joint,
            |text| puzzles(Queries::new(Input::new(text.as_bytes()).unwrap(), &grid)),
        );
    }
}
