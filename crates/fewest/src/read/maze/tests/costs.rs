//! Matrices of costs, and characters with a price.

use crate::maze::{ReadOptions, Reader};
use crate::read::input::Input;
use crate::{Error, Limits};

fn answers(text: &str, options: &ReadOptions) -> Vec<String> {
    let shown = |error: Error| format!("{:?}: {}", error.line(), error.message());
    let answer = |maze: crate::maze::Maze| {
        maze.solve(&Limits::new()).found().map_or("-1".into(), |path| path.distance().to_string())
    };
    match Reader::new(Input::new(text.as_bytes()).unwrap(), options) {
        Ok(reader) => reader.map(|record| record.puzzle.map_or_else(shown, answer)).collect(),
        Err(error) => vec![shown(error)],
    }
}

fn by_costs(text: &str) -> Vec<String> {
    answers(text, &ReadOptions { costs: true, ..ReadOptions::default() })
}

#[test]
fn a_matrix_of_costs_is_the_same_however_it_is_written() {
    let forms = [
        "1,inf,1\n2,3,4",
        "\u{feff}1;inf;1;\r\n2;3,0;4;\r\n",
        "1\t#\t1\n2\t3\t4\n\n",
        "# the swamp\n1.0e+00  Infinity 1\n2 3 4\nOutput: 9",
        "| 1 | ∞ | 1 |\n|---|---|---|\n| 2 | 3 | 4 |",
        "2 3\n1 inf 1\n2 3 4",
        "1#1\n234",
        ",0,1,2\n0,1.0,inf,1.0\n1,2.0,3.0,4.0",
        "id,grid\n7,\"[[1, inf, 1], [2, 3, 4]]\"",
        "Input: 1 inf 1\n2 3 4\nOutput:\n9",
        "[[1, Infinity, 1], [2, 3, 4]]",
        "[[ 1. inf  1.]\n [ 2.  3.  4.]]",
        "grid = [[1, float('inf'), 1], [2, 3, 4]]",
        r#"{"grid": ["1#1", "234"], "start": [0, 0], "goal": [1, 2]}"#,
    ];
    forms.into_iter().for_each(|text| assert_eq!(by_costs(text), ["9"], "{text}"));
    assert_eq!(by_costs("1 2\n3 4\n\nLevel 2\n5 0.1 0.2\nstart: 0,1"), ["6", "0.2"]);
}

#[test]
fn a_bad_matrix_of_costs_names_its_line_and_loses_no_other() {
    let faults = [
        ("1,1\n1,-3", "the cost -3 of cell 1,1 is negative"),
        ("1,1\nnan,1", "the cost NaN of cell 1,0 is not a number"),
        ("1,1\n1,1e999", "`1e999` is not a cost"),
        ("1,1,1\n1,,1", "an empty cell is not a cost"),
        ("1,1\n#N/A\n1,1", "`#N/A` is not a cost"),
        ("1,1,1\n1,1,1,1", "row 1 has 4 cells where others have 3"),
    ];
    for (text, fault) in faults {
        assert_eq!(by_costs(&format!("{text}\n\n1 2")), [&format!("Some(2): {fault}"), "2"]);
    }
    assert_eq!(by_costs("[[1, 1],\n [1, -3]]"), ["Some(2): the cost -3 of cell 1,1 is negative"]);
}

#[test]
fn a_priced_character_is_an_open_cell_in_every_kind_of_drawing() {
    let prices = ["~=5", "T=0.5"].map(|price| price.parse().unwrap()).into();
    let options = ReadOptions { prices, ..ReadOptions::default() };
    let drawings = [
        ("S~TE", "6.5"),
        ("S~~E\n.##.\n....", "7"),
        ("######\n#S~ E#\n######", "7"),
        ("S,~,E\n#,#,#", "6"),
        ("+---+---+---+\n| S   ~   E |\n+---+---+---+", "6"),
    ];
    for (text, distance) in drawings {
        assert_eq!(answers(text, &options), [distance], "{text}");
    }
    let (from, to) = (vec![(0, 0).into()], vec!["0,2".parse().unwrap()]);
    let map = "type octile\nheight 1\nwidth 3\nmap\n.T.";
    assert_eq!(answers(map, &ReadOptions { from, to, ..options }), ["1.5"]);
}

#[test]
fn a_first_row_that_may_be_the_size_is_asked_about() {
    assert!(by_costs("2 2\n1 5\n1 1")[0].contains("may be the size"));
    assert_eq!(by_costs("2 3\n1 5\n1 1"), ["3"]);
}
