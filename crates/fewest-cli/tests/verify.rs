//! `verify`: pairing answers with puzzles, and what is printed.

mod common;

use common::{Run, fewest};

const LOCKS: &str = "samples/lock/cases.jsonl";

fn graded(style: &str, answers: &str) -> Run {
    fewest(&format!("lock verify {LOCKS} --answers - {style}"), answers)
}

#[test]
fn json_names_the_bad_move_or_the_best_distance() {
    let verify = |answer| fewest(&format!("maze verify --json --answer {answer}"), "S..\n..E\n");
    let (illegal, longer) = (verify("RU"), verify("DRURD"));
    assert!(illegal.code == 1 && illegal.json()[0]["step"] == 2, "{illegal:?}");
    assert!(
        longer.json()[0]["verdict"] == "longer" && longer.json()[0]["distance"] == 3,
        "{longer:?}"
    );
    assert_eq!(
        fewest("graph verify --from a --to c --answer a,b,c --plain", "a b\nb c\n").out,
        "correct\n"
    );
    assert_eq!(fewest("lock verify --target 1 --deadends 0 --answer -1 --plain", "").code, 0);
}

#[test]
fn a_blank_answer_keeps_its_place_and_a_batch_ends_with_a_tally() {
    let run = graded("--plain", "6\n\n9\n\n");
    assert_eq!((run.code, run.out.as_str()), (1, "correct\nmalformed\nwrong\n"));
    assert_eq!(run.err, "note: 3 answers: 1 correct, 1 malformed, 1 wrong\n");
}

#[test]
fn the_output_of_solve_is_correct_as_it_stands() {
    for style in ["--plain", "--json"] {
        assert_eq!(
            graded("--plain", &fewest(&format!("lock solve {LOCKS} {style}"), "").out).out,
            "correct\n".repeat(3)
        );
    }
}

#[test]
fn answers_that_do_not_match_the_puzzles_are_errors() {
    let (few, many) = (graded("--plain", "6\n-1\n"), graded("--plain", "6\n-1\n8\n8\n"));
    assert_eq!((few.code, few.out.as_str()), (2, "correct\ncorrect\nerror\n"));
    assert!(many.code == 2 && many.err.contains("<stdin>:4: there are more answers"), "{many:?}");
    assert!(
        graded("--plain", r#"{"id": "hex", "answer": 8}"#).err.contains("this is puzzle classic")
    );
}

#[test]
fn a_pasted_output_or_a_solution_column_is_the_default_answer() {
    assert_eq!(fewest("lock verify samples/lock/pasted.txt --plain", "").out, "correct\ncorrect\n");
    let table =
        "puzzle,solution\n.....1..1.43.31.,2431312412434312\n.....1..1.43.31.,2431312412434314\n";
    assert_eq!(fewest("sudoku verify --json", table).json()[1]["cell"], serde_json::json!([3, 3]));
    assert_eq!(fewest(&format!("lock verify {LOCKS}"), "").code, 2);
}

#[test]
fn blank_lines_among_json_answers_are_no_answers() {
    let answers = "# mine\n\n{\"answer\": 6}\n\n{\"answer\": -1}\n{\"answer\": 8}\n";
    assert_eq!(graded("--plain", answers).out, "correct\n".repeat(3));
}

#[test]
fn one_puzzle_and_a_table_give_a_verdict_for_each_name() {
    let run = fewest(
        "lock verify --target 0005 --answers - --json",
        "Имя;Ответ\nИра;5\nОлег;0000 0001\n",
    );
    let rows: Vec<_> = run
        .json()
        .iter()
        .map(|row| format!("{} {} {}", row["id"], row["verdict"], row["progress"]))
        .collect();
    assert_eq!(rows, [r#""Ира" "correct" 1"#, r#""Олег" "wrong" 0.2"#]);
}

#[test]
fn a_class_s_table_says_which_puzzle_each_answer_is_to() {
    let grades = |table: &str| {
        let run = fewest("lock verify samples/lock/cases.jsonl --answers - --json", table);
        let grade = |row: &serde_json::Value| format!("{} {}", row["id"], row["verdict"]);
        (run.json().iter().map(grade).collect::<Vec<_>>().join(", ").replace('"', ""), run.code)
    };
    let by_variant = "Фамилия;Имя;Вариант;Ответ\nА;Б;3;8\nВ;Г;1;8\nД;Е;1;6\n";
    assert_eq!(grades(by_variant), ("А Б correct, В Г wrong, Д Е correct".into(), 1));
    let by_column = "name,Answer 1,Answer 3\nA,6,6\n";
    assert_eq!(grades(by_column), ("A #1 correct, A #3 wrong".into(), 1));
    assert_eq!(grades("name,variant,answer\nA,4,6\n"), ("A null".into(), 2));
}

#[test]
fn a_lone_puzzle_needs_an_answer_and_takes_none_to_another() {
    assert_eq!(fewest("lock verify --target 0005 --answers -", "name,answer\n").code, 2);
    let lock = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&lock, r#"{"id": 7, "deadends": [], "target": "0005"}"#).unwrap();
    let mut command = common::command("lock verify --plain --answers -");
    let run = common::run(command.arg(lock.path()), "id,answer\n7,5\n8,5\n");
    assert_eq!((run.out.as_str(), run.code), ("correct\nerror\n", 2));
}
