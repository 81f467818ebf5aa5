//! `fewest sudoku check`, as a user runs it.

mod common;

use common::{command, fewest, run};
use serde_json::json;

/// A 9×9 board that starts with these cells and is otherwise blank.
fn line(start: &str) -> String {
    format!("{start:.<81}\n")
}

#[test]
fn the_exit_code_says_whether_every_board_is_valid() {
    let (valid, invalid) = (line("12"), line("11"));
    for (input, out, code) in [
        (valid.repeat(3), "true\ntrue\ntrue\n", 0),
        (valid.repeat(3) + &invalid, "true\ntrue\ntrue\nfalse\n", 1),
        (invalid.repeat(2) + "oops\n" + &valid, "false\nfalse\nerror\ntrue\n", 2),
    ] {
        let done = fewest("sudoku check --plain", input);
        assert_eq!((done.out.as_str(), done.code), (out, code));
    }
}

#[test]
fn json_lists_every_conflict_with_the_line_and_the_id() {
    let done = fewest("sudoku check --json", format!("# a comment\nb7 {}", line("5.5......5")));
    let conflicts = json!([
        {"unit": "row", "index": 0, "symbol": "5", "cells": [[0, 0], [0, 2]]},
        {"unit": "column", "index": 0, "symbol": "5", "cells": [[0, 0], [1, 0]]},
        {"unit": "box", "index": 0, "symbol": "5", "cells": [[0, 0], [0, 2], [1, 0]]},
    ]);
    assert_eq!(
        done.json(),
        [json!({"line": 2, "id": "b7", "valid": false, "conflicts": conflicts})]
    );
}

#[test]
fn a_person_sees_the_clashing_cells_marked_with_or_without_colour() {
    let board = "1..1.4..2..3.32.";
    let expected = "\
invalid: 1 conflict
    0  1   2  3
  +------+------+
0 |[1] . | . [1]|
1 | .  4 | .  . |
  +------+------+
2 | 2  . | .  3 |
3 | .  3 | 2  . |
  +------+------+
row 0 has 1 twice, at 0,0 and 0,3
read as lines: 4×4, boxes 2×2, symbols 1 to 4, 7 of 16 cells filled
";
    assert_eq!(fewest("sudoku check", board).out, expected);
    let coloured =
        run(command("sudoku check").env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR"), board);
    assert!(coloured.out.contains("\x1b[1;31m[1]\x1b[0m"));
}

#[test]
fn a_batch_gives_a_person_a_line_each_and_a_summary() {
    let done = fewest("sudoku check", line("1") + &line("22") + "short\n");
    let expected = "line 1: valid\n\
        line 2: invalid: row 0 has 2 twice, at 0,0 and 0,1, and 1 more conflict\n\
        line 3: error\n\
        3 boards: 1 valid, 1 invalid, 1 with an error\n";
    assert_eq!(done.out, expected);
    assert!(done.err.contains("<stdin>:3: `short` is not a board"), "{}", done.err);
}

#[test]
fn a_long_batch_is_the_same_in_every_style_and_at_any_thread_count() {
    let case = |index: usize| match index % 997 {
        500 => (line("1Z"), "error"),
        rest if rest % 7 == 0 => (line("1........1"), "false"),
        _ => (line("1........2"), "true"),
    };
    let (input, words): (String, Vec<&str>) = (0..30_000).map(case).unzip();
    for threads in [1, 3] {
        let plain = fewest(&format!("sudoku check --plain --threads {threads}"), &input);
        assert!(plain.out.lines().eq(words.iter().copied()));
        assert!(plain.err.contains("<stdin>:29414: `Z` is not a symbol"), "{}", plain.err);
    }
    let objects = fewest("sudoku check --json", &input).json();
    let word = |object: &serde_json::Value| {
        object.get("valid").map_or("error".to_owned(), ToString::to_string)
    };
    assert!(objects.iter().map(word).eq(words));
}

#[test]
fn box_and_symbols_override_the_defaults() {
    let six = format!("{:.<36}", "1......1");
    let tall = format!("{:.<36}", "1.......1");
    assert_eq!(fewest("sudoku check --plain", format!("{six}\n{tall}")).out, "false\nfalse\n");
    assert_eq!(
        fewest("sudoku check --plain --box 3x2", format!("{six}\n{tall}")).out,
        "false\ntrue\n"
    );
    let word = fewest("sudoku check --json --symbols СЛОН", "с..С............").json();
    assert_eq!(word[0]["conflicts"][0]["symbol"], "С");
    let mixed = fewest("sudoku check --box 3x3 --symbols 1-4", line(""));
    assert!(mixed.code == 2 && mixed.err.contains("--box 3x3 needs 9 symbols"), "{mixed:?}");
}

#[test]
fn a_pasted_output_that_differs_is_noted_in_any_example() {
    let example = |output| {
        format!("Input: board = [[1,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]\nOutput: {output}\n")
    };
    let done = fewest("sudoku check --plain", ["true", "true", "false"].map(example).concat());
    assert_eq!(done.out, "true\ntrue\ntrue\n");
    assert!(
        done.err.starts_with("note: line 5: the pasted output is false, but the answer is true")
    );
}

#[test]
fn the_samples_are_read() {
    let files = ["grid.txt", "pasted.txt", "hex.txt", "boards.csv", "clash.txt"]
        .map(|name| format!("samples/sudoku/{name}"));
    let done = fewest(&format!("sudoku check --plain {}", files.join(" ")), "");
    assert_eq!((done.out, done.err), ("true\n".repeat(6) + "false\n", String::new()));
}
