//! Which files a command may replace.

mod common;

use std::fs;

use common::{command, run};

const WRITERS: [(&str, &str); 6] = [
    ("lock explain --target 0002 --html", "out.html"),
    ("sudoku hint samples/sudoku/stuck.txt --html", "out.html"),
    ("maze solve samples/maze/garden.txt --draw", "out.png"),
    ("maze distances samples/maze/garden.txt --draw", "out.svg"),
    ("stress samples/stress/wrong_lock.py --save", "solution2.py"),
    ("lock audit samples/lock/cases.jsonl --clean", "out.jsonl"),
];

#[test]
fn a_rerun_replaces_its_own_file_and_any_other_needs_force() {
    let folder = tempfile::tempdir().unwrap();
    let photo = fs::read(common::root().join("samples/maze/garden.png")).unwrap();
    let others = [&b"<!doctype html><svg><title>mine</title>"[..], b"x = [1]\n", &photo];
    for (arguments, name) in WRITERS {
        let path = folder.path().join(name);
        let write = |more: &[&str]| run(command(arguments).arg(&path).args(more), "");
        for work in others {
            fs::write(&path, work).unwrap();
            let refused = write(&[]);
            assert!(refused.code == 2 && refused.err.contains("--force"), "{refused:?}");
            assert_eq!(fs::read(&path).unwrap(), work);
        }
        let forced = write(&["--force"]);
        assert!(forced.code < 2 && fs::read(&path).unwrap() != photo, "{forced:?}");
        assert_eq!(write(&[]), forced);
        fs::write(&path, "").unwrap();
        assert_eq!(write(&[]), forced);
    }
}

#[test]
fn force_does_not_reach_an_input() {
    let maze = tempfile::NamedTempFile::new().unwrap();
    fs::write(&maze, "S.E\n").unwrap();
    let refused = run(command("maze explain --force --html").args([maze.path(); 2]), "");
    assert!(refused.code == 2 && refused.err.contains("is an input"), "{refused:?}");
}

#[test]
fn a_failing_input_replaces_no_maze_and_no_numbers() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let save = || run(command("stress samples/stress/wrong_lock.py --save").arg(file.path()), "");
    for work in ["S.#\n..E\n", "3 2\n1 2\n2 3\n", "[[0,1],[0,0]]\n"] {
        fs::write(&file, work).unwrap();
        let refused = save();
        assert!(refused.code == 2 && refused.err.contains("--force"), "{refused:?}");
        assert_eq!(fs::read_to_string(&file).unwrap(), work);
    }
    fs::write(&file, "[\"1234\"]\n\"4321\"\n").unwrap();
    assert_eq!(save().code, 1);
}
