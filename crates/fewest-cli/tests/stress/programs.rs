//! Known right and wrong programs for every problem.
//!
//! `programs/` has a file for each. A program starts with `=== NAME | EXPECTED`, and its source
//! follows. With a third part, `| BASE`, what follows is pairs of `- old` and `+ new` lines, which
//! edit the program named BASE. EXPECTED is the verdict, and then the mistake that must be named,
//! or `after` if the failure needs earlier calls.

use std::fs;

use serde_json::Value;

use crate::{Folder, common};

pub(crate) struct Program {
    pub(crate) name: String,
    pub(crate) expected: String,
    pub(crate) source: String,
}

pub(crate) fn read(file: &str) -> Vec<Program> {
    let path = format!("{}/tests/programs/{file}.txt", env!("CARGO_MANIFEST_DIR"));
    let mut programs: Vec<Program> = Vec::new();
    for program in fs::read_to_string(path).unwrap().split("\n=== ").skip(1) {
        let (heading, body) = program.split_once('\n').unwrap();
        let heading: Vec<_> = heading.split(" | ").collect();
        let base = heading.get(2).map(|&base| programs.iter().find(|it| it.name == base).unwrap());
        let source = base.map_or(body.to_owned(), |base| edited(&base.source, body));
        programs.push(Program { name: heading[0].into(), expected: heading[1].into(), source });
    }
    programs
}

fn edited(base: &str, edits: &str) -> String {
    let lines: Vec<_> =
        edits.trim_end().lines().map(|line| line[2..].replace("\\n", "\n")).collect();
    lines.chunks(2).fold(base.to_owned(), |source, edit| {
        assert_eq!(source.matches(&edit[0]).count(), 1, "`{}` is not there once", edit[0]);
        source.replace(&edit[0], &edit[1])
    })
}

/// Tests `programs` as a class, holds each to what is expected of it, and returns their reports.
pub(crate) fn judge(programs: &[Program], arguments: &[&str]) -> Vec<Value> {
    let folder = Folder::new();
    let mut command = folder.command("");
    command.args(arguments).args(["--json", "--threads", "1"]);
    for Program { name, source, .. } in programs {
        let file = if name.contains('.') { name.clone() } else { format!("./{name}.py") };
        folder.write(&file, source);
        command.arg(file);
    }
    let run = common::run(&mut command, "");
    let found = |report: &Value| {
        let (verdict, after) = (report["verdict"].as_str(), report.get("after").map(|_| "after"));
        let words = [verdict.or(Some("error")), report["mistake"].as_str(), after];
        words.into_iter().flatten().collect::<Vec<_>>().join(" ")
    };
    let reports = run.json();
    let faults = programs.iter().zip(&reports).filter(|(it, report)| found(report) != it.expected);
    let faults: Vec<_> =
        faults.map(|(it, report)| format!("{}: {}", it.name, found(report))).collect();
    assert!(faults.is_empty() && reports.len() == programs.len(), "{faults:#?}\n{}", run.err);
    reports
}

/// A test for each file, with the number of its programs that are right and that are wrong.
macro_rules! wrong_programs_are_caught_and_right_ones_pass {
    ($($file:ident: $arguments:literal => $counts:expr,)+) => {$(
        #[test]
        fn $file() {
            let arguments: Vec<_> = $arguments.split(' ').collect();
            let reports = judge(&read(stringify!($file)), &arguments);
            let right = reports.iter().filter(|report| report["verdict"] == "passed").count();
            assert_eq!((right, reports.len() - right), $counts);
        }
    )+};
}

wrong_programs_are_caught_and_right_ones_pass! {
    lock: "lock stress" => (4, 26),
    maze: "maze stress" => (3, 17),
    sudoku: "sudoku stress" => (3, 22),
    oranges: "stress" => (1, 7),
    nearest_zero: "stress" => (1, 5),
    obstacles: "stress" => (1, 6),
    nearest_exit: "stress" => (1, 6),
    word_ladder: "stress" => (1, 5),
    sliding_puzzle: "stress" => (1, 5),
    path_exists: "stress" => (1, 4),
    sudoku_solver: "stress" => (1, 4),
}
