//! `fewest sudoku solve`.

mod common;

use common::fewest;
use serde_json::json;

const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const HARD_SOLVED: &str =
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
const UNSOLVABLE: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
/// Two solutions, which differ in four cells.
const TWO_WAYS: &str = "..343412..434321";

fn lines(boards: &[&str]) -> String {
    boards.iter().map(|board| format!("{board}\n")).collect()
}

fn invalid() -> String {
    format!("{:.<81}", "5...5")
}

#[test]
fn the_four_cases_and_a_bad_record_keep_their_places() {
    let input = lines(&[HARD, UNSOLVABLE, &invalid(), &HARD[1..], TWO_WAYS, HARD].repeat(40));
    let answers =
        [HARD_SOLVED, "unsolvable", "invalid", "error", "1234341221434321 multiple", HARD_SOLVED];
    for threads in [1, 3] {
        let run = fewest(&format!("sudoku solve --plain --threads {threads}"), &input);
        assert_eq!((run.code, run.out), (2, lines(&answers.repeat(40))));
    }
}

#[test]
fn json_carries_the_evidence() {
    let run =
        fewest("sudoku solve --json --count", lines(&[HARD, UNSOLVABLE, &invalid(), TWO_WAYS]));
    let conflict = json!({"unit": "row", "index": 0, "symbol": "5", "cells": [[0, 0], [0, 4]]});
    let (solution, other) = ("1234341221434321", "2134341212434321");
    let expected = [
        json!({"line": 1, "status": "unique", "solution": HARD_SOLVED, "count": "1"}),
        json!({"line": 2, "status": "unsolvable", "count": "0"}),
        json!({"line": 3, "status": "invalid", "conflicts": [conflict], "count": "0"}),
        json!({"line": 4, "status": "multiple", "solution": solution, "other": other, "count": "2"}),
    ];
    assert_eq!((run.code, run.json()), (1, expected.to_vec()));
}

#[test]
fn several_solutions_fail_only_under_unique() {
    let code = |options, board| fewest(&format!("sudoku solve {options}"), board).code;
    assert_eq!([code("", TWO_WAYS), code("--unique", TWO_WAYS), code("--unique", HARD)], [0, 1, 0]);
    assert_eq!([code("--count", TWO_WAYS), code("--count --unique", TWO_WAYS)], [0, 1]);
}

#[test]
fn reaching_the_limit_of_a_count_is_an_answer() {
    let count = |options| fewest(&format!("sudoku solve --count {options}"), ".".repeat(16));
    assert_eq!(count("--plain --limit 289").out, "288\n");
    let run = count("--plain --limit 288");
    assert_eq!((run.code, run.out.as_str()), (0, "288+\n"));
    let object = &count("--json --limit 7").json()[0];
    assert_eq!((&object["count"], &object["more"]), (&json!("7"), &json!(true)));
    assert_eq!([count("--limit 0").code, fewest("sudoku solve --limit 5", HARD).code], [2, 2]);
}

#[test]
fn giving_up_is_not_unsolvable() {
    for limit in ["--max-states 3", "--timeout 0"] {
        let run = fewest(&format!("sudoku solve --plain {limit}"), lines(&[UNSOLVABLE, HARD]));
        assert_eq!((run.code, run.out.as_str()), (3, "unknown\nunknown\n"));
    }
    let run = fewest("sudoku solve --count --json --max-states 500", ".".repeat(81));
    assert_eq!((run.code, run.json()), (3, vec![json!({"line": 1, "limit": "max-states"})]));
}

#[test]
fn wrong_entries_of_a_solution_column_are_counted() {
    let rows = [
        format!("{HARD},{HARD_SOLVED}"),
        format!("{HARD},{}", HARD_SOLVED.replace('1', "x").replace('2', "1").replace('x', "2")),
        format!("{HARD},8.12754E+80"),
        format!("{:.<81},{HARD_SOLVED}", "8"),
        format!("{HARD},"),
    ];
    let run = fewest("sudoku solve --json", format!("puzzle,solution\n{}", rows.join("\n")));
    let grades: Vec<_> = run.json().iter().map(|object| object["given"].clone()).collect();
    assert_eq!(json!(grades), json!(["correct", "wrong", "wrong", "correct", null]));
    assert_eq!((run.code, run.err.as_str()), (0, "note: 4 solutions given, 2 wrong\n"));
}

#[test]
fn a_pasted_verdict_is_not_taken_for_a_solution() {
    let pasted = "Input: board = [[1,0,0,0],[0,0,1,2],[2,3,0,0],[0,0,0,0]]\nOutput: true";
    let run = fewest("sudoku solve --plain", pasted);
    assert_eq!((run.out.as_str(), run.err.as_str()), ("1234341223414123\n", ""));
}
