#![no_main]

use std::fmt::Display;

use fewest::graph::{Direction, Graph, Query};
use fewest::input::Input;
use fewest::verify::{Answers, Extract, Grade, Measure, Require, Rubric, Verdict};
use fewest::{Language, Limit, lock::Lock, maze::Maze, sudoku::Board};
use fewest_fuzz::limits;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((bytes, &[puzzle, choice])) = data.split_last_chunk() else { return };
    let (reply, choice) = (&*String::from_utf8_lossy(bytes), usize::from(choice));
    let mut rubric = Rubric::default();
    rubric.extract = Extract::ALL[choice % Extract::ALL.len()];
    rubric.require = Require::ALL[choice / 4 % Require::ALL.len()];
    rubric.measure = Measure::ALL[choice / 8 % Measure::ALL.len()];
    rubric.language = Language::ALL[choice / 32 % Language::ALL.len()];
    rubric.path_mark = (choice >= 192).then_some('*');
    match puzzle % 5 {
        0 => check(Lock::parse(["01"], "02").unwrap().verify_with(reply, &rubric, &limits())),
        1 => check("S..\n.#E".parse::<Maze>().unwrap().verify_with(reply, &rubric, &limits())),
        2 => {
            let graph =
                Graph::from_edges(Direction::Directed, [("a", "б в"), ("б в", "1")]).unwrap();
            check(Query::named(&graph, ["a"], ["1"]).unwrap().verify_with(
                reply,
                &rubric,
                &limits(),
            ))
        }
        3 => {
            let board: Board = ".....1..1.43.31.".parse().unwrap();
            check(board.verify_with(reply, &rubric, &limits()))
        }
        _ => drop(Input::new(bytes).map(|input| Answers::new(input).count())),
    }
});

/// Only a correct answer is paid in full.
fn check<Distance: Copy + Display>(grade: Result<Grade<Distance>, Limit>) {
    let Ok(grade) = grade else { return };
    assert!((0.0..=1.0).contains(&grade.progress()));
    assert_eq!(grade.progress() == 1.0, grade.verdict() == Verdict::Correct);
}
