//! `audit`: its report, its exit codes and the cleaned set.

mod common;

use std::fs;
use std::path::Path;

use common::{Run, command, run};

const MAZES: &str = r##"{"id":"a","puzzle":["S.#","..E"],"answer":"DRR","source":"book"}
{"id":"b","puzzle":["#.S","E.."],"answer":"DLL","source":"web"}
{"id":"c","puzzle":["S..","..E"],"answer":"RR","source":"web"}
{"id":"d","puzzle":["S#.","#.E"],"answer":"-1","source":"web"}
"##;

fn audit_in(folder: &Path, arguments: &str, input: &str) -> Run {
    run(command(&format!("maze audit {arguments}")).current_dir(folder), input)
}

#[test]
fn the_report_names_the_line_of_each_finding() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("train.txt"), "S.E\n\nE.#\n.#S\n").unwrap();
    let report = audit_in(folder.path(), "--against train.txt", MAZES);
    let expected = "\
<stdin>:2: repeats line 1 up to symmetry
<stdin>:3: has a wrong label
<stdin>:4: is also at train.txt:3, up to symmetry
4 mazes, 4 labelled: 1 wrongly labelled, 1 repeated up to symmetry, 1 leaked
moves: 3 to 3, median 3, middle half 3 to 3
always answering 3 would score 75.0%
";
    assert_eq!((report.out.as_str(), report.code), (expected, 1));
}

#[test]
fn a_bad_record_is_counted_and_located_and_a_missing_set_gives_no_report() {
    let folder = tempfile::tempdir().unwrap();
    let bad =
        audit_in(folder.path(), "--json", &format!("{MAZES}{{\"puzzle\":[\"S.\",\"?E.\"]}}\n"));
    assert_eq!((&bad.json()[0]["items"], &bad.json()[0]["errors"]), (&5.into(), &1.into()));
    assert!(bad.code == 2 && bad.err.contains("<stdin>:5"), "{bad:?}");
    let missing = audit_in(folder.path(), "--against train.txt", MAZES);
    assert!(missing.code == 2 && missing.out.is_empty() && missing.err.contains("train.txt"));
}

#[test]
fn the_cleaned_set_has_the_lines_as_they_were_and_passes() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(audit_in(folder.path(), "--clean clean.jsonl", MAZES).code, 1);
    let lines: Vec<_> = MAZES.lines().collect();
    let cleaned = fs::read_to_string(folder.path().join("clean.jsonl")).unwrap();
    assert_eq!(cleaned, format!("{}\n{}\n", lines[0], lines[3]));
    assert_eq!(audit_in(folder.path(), "clean.jsonl", "").code, 0);
}

#[test]
fn items_that_share_a_line_are_cleaned_into_rows() {
    let folder = tempfile::tempdir().unwrap();
    let list = format!("[{}]", MAZES.lines().collect::<Vec<_>>().join(","));
    assert!(audit_in(folder.path(), "--clean clean.jsonl", &list).err.contains("as JSON rows"));
    let cleaned = fs::read_to_string(folder.path().join("clean.jsonl")).unwrap();
    assert!(cleaned.starts_with(
        "{\"id\":\"a\",\"puzzle\":[\"S.#\",\"..E\"],\"answer\":\"DRR\"}\n{\"id\":\"d\""
    ));
}

#[test]
fn no_input_is_ever_written_over() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("set.jsonl"), MAZES).unwrap();
    for arguments in ["set.jsonl --clean ./set.jsonl", "--against set.jsonl --clean set.jsonl"] {
        let refused = audit_in(folder.path(), arguments, MAZES);
        assert!(refused.code == 2 && refused.err.contains("is an input"), "{refused:?}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("set.jsonl")).unwrap(), MAZES);
}

#[test]
fn labels_may_count_cells() {
    let (folder, row) = (tempfile::tempdir().unwrap(), r#"{"puzzle":["S.E"],"answer":3}"#);
    assert_eq!(audit_in(folder.path(), "--plain", row).code, 1);
    assert_eq!(audit_in(folder.path(), "--measure cells", row).code, 0);
}

#[test]
fn no_set_is_cleaned_by_half_an_audit() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("train.txt"), "S.E\n\nS?E\n").unwrap();
    for (arguments, code) in [("--against train.txt", 2), ("--max-states 1", 3)] {
        let run = audit_in(folder.path(), &format!("--clean clean.jsonl {arguments}"), MAZES);
        assert!(run.code == code && !folder.path().join("clean.jsonl").exists(), "{run:?}");
    }
}
