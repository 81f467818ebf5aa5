//! What a contest's example has round its maze: the size, the ends and the answer.

use super::{assert_told_by_default, read};
use crate::maze::ReadOptions;

const MATRIX: &str = "0 0 0\n1 1 0\n0 0 0\n";

#[test]
fn an_answer_is_read_under_any_heading() {
    let answers = [
        "Выходные данные\n4",
        "Output\n4",
        "\n\nSample Output 1\n\n4",
        "### Output\n```\n4\n```",
        "выходные данные\nСкопировать\n4",
        "Output\nYES\n4\nRRDD",
        "Выход\n4",
        "Выход: 4",
    ];
    for answer in answers {
        let text = format!("Входные данные\n3 3\n{MATRIX}{answer}\n").repeat(2);
        assert_told_by_default(&[(&text, "4 / 4")]);
        let records = read(&text, &ReadOptions::default());
        assert!(records.iter().all(|record| record.output.as_deref() == Some("4")), "{answer}");
    }
}

#[test]
fn a_heading_takes_neither_an_exit_nor_the_next_maze() {
    assert_told_by_default(&[
        (&format!("{MATRIX}Выход: 2 0"), "6"),
        ("S.E\nОтвет 2\n\nS#E\n...", "2 / 4"),
        ("S.E\nOutput:\n\nS#E\n...", "2 / 4"),
        ("S#E\n...\nOutput\nS#E\n***", "4"),
    ]);
}

#[test]
fn numbers_under_a_sized_maze_are_its_ends() {
    let with = |ends| format!("3 3\n{MATRIX}{ends}\n");
    assert_told_by_default(&[
        (&with("0 0\n0 1"), "1"),
        (&with("0 0\n2 0\nOutput\n6").repeat(2), "6 / 6"),
        (&with("2 2\n0 1").repeat(2), "3 / 3"),
        (&with("\n0 0\n2 0"), "6"),
        (&with("0 1 2 0"), "5"),
        (&with("1 1\n3 1"), "6"),
        ("2 3\n.#.\n...\n0 0\n0 2", "4"),
        (&with("2 2\n0 1\n0 0"), "4 / 2"),
        (&with("\n0 0\n1 0"), "4 / 2"),
        (&with("0 0"), "4"),
        (&format!("3 3\n1 2\n3 3\n{MATRIX}"), "line 2: …may give an argument…"),
        (&with("1 1\n2 2"), "-1 or -1"),
        ("3 4\n....\n.#..\n....\n1 2\n2 1", "2 or 2"),
    ]);
}

#[test]
fn the_sides_may_have_a_line_each() {
    assert_told_by_default(&[
        ("2\n3\n0 1 0\n0 0 0", "3"),
        ("3\n2\n0 1 0\n0 0 0", "3"),
        ("1\n3\n0 0 0", "2"),
        ("2\n3\n0 1 0\n0 0 0\n0 0\n0 2\nOutput\n4", "4"),
        (&format!("1\n4\n{}", "0 0 0 0\n".repeat(4)), "6"),
        (&"2\n3\n0 1 0\n0 0 0\n".repeat(2), "3 / 3"),
        (&format!("10\n11\n{}", "00000000000\n".repeat(10)), "19"),
        (&format!("2\n3\n{MATRIX}3\n{MATRIX}"), "4 / 4"),
        ("4\n3\n0 1 0\n0 0 0", "line 2: `3` is neither…"),
    ]);
}

#[test]
fn a_size_keeps_one_row_from_being_folded() {
    assert_told_by_default(&[
        (&"1 9\nS...E#...\n\n".repeat(2), "4 / 4"),
        ("1\n16\nS..............E", "15"),
        ("16 1\nS..............E", "15"),
    ]);
}
