//! `stress` on right and wrong programs.
//!
//! `programs/` has a file for each puzzle. A program starts with `=== NAME | EXPECTED`, and its
//! source follows. With a third part, `| BASE`, what follows is pairs of `- old` and `+ new` lines,
//! which edit the program named BASE. EXPECTED is the verdict, and then the mistake that must be
//! named, or `after` if the failure needs earlier calls.

#![cfg(unix)]

mod common;

use std::collections::HashMap;
use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use common::Run;
use serde_json::{Value, json};

/// A right program for LeetCode 36, to which tests add their own lines.
const RIGHT: &str = "\
def is_valid(board):
    marks = [m for r, row in enumerate(board) for c, d in enumerate(row) if d != '.'
             for m in ((r, d), (d, c), (r // 3, c // 3, d))]
    return len(marks) == len(set(marks))
";

/// A scratch folder in which the command runs.
struct Folder(tempfile::TempDir);

impl Folder {
    fn with(source: impl AsRef<[u8]>) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("s.py", source);
        folder
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap_or_default()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = common::command(arguments);
        command.current_dir(&self.0);
        command
    }

    fn run(&self, arguments: &str) -> Run {
        common::run(&mut self.command(arguments), "")
    }

    /// The report on a shell script as a lock solver.
    fn script(&self, options: &str, script: &str) -> Value {
        let mut command = self.command(&format!("lock stress --json {options} -- sh -c"));
        common::run(command.arg(script), "").json().remove(0)
    }

    /// Waits for the process whose number is in the file `pid` to end.
    fn expect_death(&self) {
        let pid = self.read("pid");
        assert!(!pid.is_empty());
        eventually("the child is dead", || {
            let state =
                Command::new("ps").args(["-o", "stat=", "-p", pid.trim()]).output().unwrap();
            state.stdout.trim_ascii().first().is_none_or(|&state| state == b'Z')
        });
    }
}

fn eventually(what: &str, is_so: impl Fn() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < Duration::from_secs(60), "never: {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

fn edited(base: &str, edits: &str) -> String {
    let lines: Vec<_> =
        edits.trim_end().lines().map(|line| line[2..].replace("\\n", "\n")).collect();
    lines.chunks(2).fold(base.to_owned(), |source, edit| {
        assert_eq!(source.matches(&edit[0]).count(), 1, "`{}` is not there once", edit[0]);
        source.replace(&edit[0], &edit[1])
    })
}

/// Tests each program of `puzzle` with the default settings, and counts the right and the wrong.
fn judge_all(puzzle: &str) -> (usize, usize) {
    let path = format!("{}/tests/programs/{puzzle}.txt", env!("CARGO_MANIFEST_DIR"));
    let text = fs::read_to_string(path).unwrap();
    let (mut sources, mut faults, mut right) = (HashMap::<_, String>::new(), Vec::new(), 0);
    for program in text.split("\n=== ").skip(1) {
        let (heading, body) = program.split_once('\n').unwrap();
        let heading: Vec<_> = heading.split(" | ").collect();
        let source = heading.get(2).map_or(body.to_owned(), |base| edited(&sources[base], body));
        let run = Folder::with(&source).run(&format!("{puzzle} stress s.py --json"));
        let report = run.json().pop().unwrap_or_default();
        let after = report.get("after").map(|_| "after");
        let words = [report["verdict"].as_str(), report["mistake"].as_str(), after];
        let found = words.into_iter().flatten().collect::<Vec<_>>().join(" ");
        if found != heading[1] || run.code != i32::from(found != "passed") {
            faults.push(format!("{}: {found}, exit {} {}", heading[0], run.code, run.err));
        }
        right += usize::from(found == "passed");
        sources.insert(heading[0], source);
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    (right, sources.len() - right)
}

#[test]
fn wrong_lock_programs_are_caught_and_right_ones_pass() {
    assert_eq!(judge_all("lock"), (4, 26));
}

#[test]
fn wrong_maze_programs_are_caught_and_right_ones_pass() {
    assert_eq!(judge_all("maze"), (3, 17));
}

#[test]
fn wrong_sudoku_programs_are_caught_and_right_ones_pass() {
    assert_eq!(judge_all("sudoku"), (3, 22));
}

#[test]
fn the_compiled_samples_pass_as_commands() {
    for (compiler, sample) in [("rustc", "open_lock.rs"), ("c++", "open_lock.cpp")] {
        let (folder, sample) =
            (Folder::with(""), common::root().join("samples/stress").join(sample));
        let mut build = Command::new(compiler);
        build.arg(sample).args(["-O", "-o", "open_lock"]).current_dir(&folder.0);
        assert!(build.status().expect(compiler).success());
        let report = folder.run("lock stress --json -n 100 -- ./open_lock").json();
        assert_eq!(report, [json!({"verdict": "passed", "cases": 100})]);
    }
}

#[test]
fn a_saved_failure_reads_back_and_never_replaces_the_program() {
    for (puzzle, parameters, verb, answer) in [
        ("lock", "deadends, target", "solve", "0\n"),
        ("maze", "grid", "solve --moves 8", "0\n"),
        ("sudoku", "board", "check", "true\n"),
    ] {
        let folder = Folder::with(format!("def solve({parameters}): return 7"));
        assert_eq!(folder.run(&format!("{puzzle} stress s.py --save s.py")).code, 2);
        assert_eq!(folder.run(&format!("{puzzle} stress s.py --save in --plain")).out, "failed\n");
        assert_eq!(folder.run(&format!("{puzzle} {verb} in --plain")).out, answer);
    }
}

#[test]
fn prints_input_and_a_driver_do_no_harm() {
    let noise =
        "    import os; print('{}'); sys.stdout.write('x'); os.write(1, b'y\\n')\n    marks =";
    let folder = Folder::with(RIGHT.replace("    marks =", noise) + "is_valid(input())\n");
    folder.write("random.py", "raise SystemExit('not the real one')");
    let run = folder.run("sudoku stress s.py --plain -n 20");
    assert_eq!(run.out, "passed\n");
    assert!(run.err.contains("as far as line 6: EOFError"), "{}", run.err);
}

#[test]
fn a_program_saved_on_windows_runs() {
    let text = format!("\u{feff}# решение\n{RIGHT}").replace('\n', "\r\n");
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        assert_eq!(Folder::with(bytes).run("sudoku stress s.py --plain -n 20").out, "passed\n");
    }
}

#[test]
fn arguments_go_by_name_where_the_names_are_the_problems() {
    let folder = Folder::with("def f(target, deadends): return int(target) + len(deadends) - 1");
    assert_eq!(folder.run("lock stress s.py -n 2 --plain").out, "passed\n");
}

#[test]
fn one_of_several_functions_is_picked_by_name() {
    let folder = Folder::with(format!("{RIGHT}def hope(board): return True\n"));
    let refused = folder.run("sudoku stress s.py");
    assert!(refused.code == 2 && refused.err.contains("--function: is_valid, hope"), "{refused:?}");
    assert_eq!(folder.run("sudoku stress s.py --function is_valid -n 20").code, 0);
    assert_eq!(folder.run("sudoku stress s.py --function hope").code, 1);
}

#[test]
fn what_cannot_be_run_is_refused_without_a_verdict() {
    for (source, arguments, message) in [
        ("def f(board):\nreturn 1", "s.py", "s.py:2: IndentationError"),
        ("import missing\ndef f(board): pass", "s.py", "s.py:1: ModuleNotFoundError"),
        ("print(1)", "s.py", "no function"),
        ("def f(self, board): pass", "s.py", "f takes (self, board)"),
        ("def openLock(deadends, target): pass", "s.py", "fewest lock stress"),
        (RIGHT, "s.py --function other", "no function other"),
        (RIGHT, "s.py --python false", "did not start"),
        ("", "s.cpp", "build it"),
        ("", "absent.py", "cannot open"),
        ("", "-- ./absent", "cannot run ./absent: No such file or directory\n"),
    ] {
        let run = Folder::with(source).run(&format!("sudoku stress {arguments}"));
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(message), "{run:?}");
    }
}

#[test]
fn a_crash_shows_the_programs_own_error() {
    for (body, error) in [
        ("return 1 // 0", "line 2, in f\n    return 1 // 0"),
        ("return f(grid)", "RecursionError"),
        ("return input()", "EOFError"),
        ("sys.exit(0)", "SystemExit"),
        ("import os; os._exit(7)", "exit status: 7"),
    ] {
        let run = Folder::with(format!("def f(grid):\n    {body}")).run("maze stress s.py");
        assert!(run.out.starts_with("crashed") && run.out.contains(error), "{run:?}");
    }
    let report = Folder::with("").script("", "echo 1; echo oops >&2; exit 3");
    assert_eq!(report["error"], "oops\nThe program ended with exit status: 3");
}

#[test]
fn a_hang_is_stopped_with_its_children() {
    let folder = Folder::with("def f(grid):\n    while True: print(grid)");
    let told = folder.run("maze stress s.py --timeout 0.3").out;
    assert!(told.starts_with("timeout") && told.contains("as it joins the queue"), "{told}");
    let report = folder.script("--timeout 0.5", "sleep 100 & echo $! > new; mv new pid; wait");
    assert_eq!(report["verdict"], "timeout");
    folder.expect_death();
}

#[test]
fn a_child_left_behind_neither_delays_the_answer_nor_survives() {
    let folder = Folder::with("");
    assert_eq!(folder.script("-n 1", "sleep 100 & echo $! > pid; echo 0")["verdict"], "passed");
    folder.expect_death();
}

#[test]
fn a_flood_is_stopped() {
    let report = Folder::with("").script("", "yes");
    assert_eq!(report["verdict"], "timeout");
    assert_eq!(report["error"], "more than 64 MiB of output");
}

#[test]
fn ctrl_c_ends_the_program_too() {
    let folder = Folder::with("");
    let mut command = folder.command("lock stress --timeout 100 -- sh -c");
    let mut fewest = command.arg("sleep 100 & echo $! > pid; wait").spawn().unwrap();
    eventually("the program has started", || folder.read("pid").ends_with('\n'));
    common::interrupt(&fewest);
    assert_eq!(fewest.wait().unwrap().code(), None);
    folder.expect_death();
}
