//! `fewest sudoku hint` and `rate`.

mod common;

use common::fewest;
use serde_json::json;

const SMALL: &str = "1..4.41.2..3.32.";
const POINTING: &str =
    "5.2..3....9...4.61..6.9...44....5.3.......9.....1..7..2.94.8..576................";

#[test]
fn a_step_is_one_object_with_what_proves_it() {
    let step = json!({
        "line": 1, "technique": "hidden single", "rating": 1.2, "place": [[0, 1, "2"]],
        "eliminate": [], "cells": [[0, 1], [2, 0]], "candidates": [[0, 1, "2"]],
        "units": [["box", 0]], "chains": [],
        "reason": "The only place for 2 in box 0 is (0,1): every other blank there is ruled out.",
    });
    assert_eq!(fewest("sudoku hint --json", SMALL).json(), [step]);
    assert!(fewest("sudoku hint --json --lang ru", SMALL).out.contains("В блоке 0"));
}

#[test]
fn a_batch_gets_a_line_for_each_board() {
    let boards = format!("{SMALL}\n1134341221434321\n..343412..434321\n1234341221434321\n");
    let run = fewest("sudoku hint --plain", &boards);
    assert_eq!(
        (run.code, &*run.out),
        (1, "1.2 hidden single: 0,1=2\ninvalid: 0,1=1\nmultiple\nsolved\n")
    );
    let run = fewest("sudoku rate --plain", &boards);
    assert_eq!((run.code, &*run.out), (1, "1.2\ninvalid\nmultiple\n0.0\n"));
}

#[test]
fn all_the_steps_end_in_the_solution_or_at_a_limit() {
    let run = fewest("sudoku hint --all --plain", POINTING);
    assert_eq!((run.code, run.out.lines().last()), (0, Some("solved")));
    assert_eq!(
        run.out.lines().filter(|line| line.contains("!=")).count(),
        run.out.matches("pointing:").count()
    );
    let run = fewest("sudoku hint --all --json --max-states 12", POINTING);
    let objects = run.json();
    assert_eq!((run.code, objects.len(), &objects[12]["limit"]), (3, 13, &json!("max-states")));
}

#[test]
fn generated_rows_carry_the_rating_that_rate_gives() {
    let rows = fewest("sudoku generate --seed 1 -n 3 --rating 2.6-3.4 --json", "");
    let ratings = |objects: Vec<serde_json::Value>| {
        Vec::from_iter(objects.iter().map(|it| it["rating"].as_f64().unwrap()))
    };
    assert_eq!(ratings(fewest("sudoku rate --json", &rows.out).json()), ratings(rows.json()));
    assert_eq!(rows.json().len(), 3);
}
