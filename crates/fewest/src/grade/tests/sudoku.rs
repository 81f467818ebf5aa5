use crate::Limits;
use crate::sudoku::Board;
use crate::verify::Verdict::{self, *};

const PUZZLE: &str = ".....1..1.43.31.";

fn grade(puzzle: &str, answer: &str) -> (Verdict, Option<(usize, usize)>) {
    let grade = puzzle.parse::<Board>().unwrap().verify(answer, &Limits::new()).unwrap();
    (grade.verdict(), grade.cell())
}

#[test]
fn a_completion_is_correct_in_any_form() {
    for answer in [
        "2431312412434312",
        "3421213412434312 multiple",
        "Here it is:\n```\n2431\n3124\n1243\n4312\n```",
        "2 4 3 1\n3 1 2 4\n1 2 4 3\n4 3 1 2",
        "<answer>[[2,4,3,1],[3,1,2,4],[1,2,4,3],[4,3,1,2]]</answer>",
        r#"{"status":"unique","solution":"2431312412434312"}"#,
        "The solution is 2431312412434312.",
        "Answer: **2431312412434312**\nHope this helps!",
        "| 2 | 4 | 3 | 1 |\n|---|---|---|---|\n| 3 | 1 | 2 | 4 |\n| 1 | 2 | 4 | 3 |\n| 4 | 3 | 1 | 2 |",
        "  1 2 3 4\n1 2 4 3 1\n2 3 1 2 4\n3 1 2 4 3\n4 4 3 1 2",
        "Answer: [[2,4,3,1],[3,1,2,4],[1,2,4,3],[4,3,1,2]]",
        r"\boxed{\begin{array}{cc|cc} \\ 2 & 4 & 3 & 1 \\ 3 & 1 & 2 & 4 \\ 1 & 2 & 4 & 3 \\ 4 & 3 & 1 & 2 \\ \end{array}}",
        r#"{"board": ".....1..1.43.31.", "solution": "2431312412434312"}"#,
        ".....1..1.43.31.\n2431312412434312",
    ] {
        assert_eq!(grade(PUZZLE, answer), (Correct, None), "{answer}");
    }
}

#[test]
fn a_million_blank_lines_cost_no_more_than_reading_them() {
    let answer = format!("2431\n3124{}1243\n4312", "\n".repeat(1_000_000));
    assert_eq!(grade(PUZZLE, &answer), (Correct, None));
}

#[test]
fn the_first_bad_cell_is_named() {
    assert_eq!(grade(PUZZLE, "1432321421434321"), (Illegal, Some((1, 1))));
    assert_eq!(grade(PUZZLE, "2431312412434314"), (Illegal, Some((3, 3))));
    assert_eq!(
        grade(PUZZLE, "[[2,4,3,1],[3,1,None,4],[1,2,4,3],[4,3,1,2]]"),
        (Wrong, Some((1, 2)))
    );
    assert_eq!(grade("................", "1234234134124123"), (Illegal, Some((1, 0))));
}

#[test]
fn impossible_is_checked_and_two_answers_are_refused() {
    let (unsolvable, invalid) = (".2341...........", "11..............");
    assert_eq!(
        [PUZZLE, unsolvable, invalid].map(|puzzle| grade(puzzle, "no solution").0),
        [Wrong, Correct, Correct]
    );
    assert_eq!(
        [PUZZLE, unsolvable, invalid].map(|puzzle| grade(puzzle, "invalid").0),
        [Wrong, Wrong, Correct]
    );
    for answer in [
        "",
        "42",
        "243131241243431",
        "2431312412434312\n3421213412434312",
        "2431312412434312 or 3421213412434312",
        "2431312412434312 or none",
    ] {
        assert_eq!(grade(PUZZLE, answer).0, Malformed, "{answer}");
    }
}

#[test]
fn a_half_filled_board_is_told_its_wrong_entries() {
    let board: Board = "1.....1223......".parse().unwrap();
    let grade = |answer| board.verify(answer, &Limits::new()).unwrap();
    let (right, mixed) = (grade("1;2;3;\n;;1;2\n2;3;;\n;;;"), grade("12....1223..3..."));
    assert_eq!((right.verdict(), right.mistakes(), right.progress()), (Wrong, &[][..], 0.1818));
    assert_eq!((mixed.verdict(), mixed.cell(), mixed.progress()), (Illegal, Some((3, 0)), 0.0));
    assert_eq!(mixed.mistakes(), [(3, 0)]);
}
