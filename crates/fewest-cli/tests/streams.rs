//! What every verb does with its streams: order, exit codes, failed writes and Ctrl-C.

mod common;

use std::io::{Read, Write};
use std::process::{Child, Stdio};

use common::{command, fewest};

const GOOD: &str = "{\"deadends\":[\"0001\"],\"target\":\"0003\"}\n";
const BAD: &str = "{\"deadends\":[\"01\"],\"target\":\"0003\"}\n";
const BLOCKED: &str = "{\"deadends\":[\"0000\"],\"target\":\"0003\"}\n";

/// The command with input that never ends.
fn endless() -> Child {
    let mut child = command("lock solve --json")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::spawn(move || while stdin.write_all(GOOD.repeat(1000).as_bytes()).is_ok() {});
    child
}

#[test]
fn a_bad_record_keeps_its_place_and_wins_the_exit_code() {
    let run = fewest("lock solve --plain", [GOOD, BAD, BLOCKED].concat());
    assert_eq!((run.code, run.out.as_str()), (2, "5\nerror\n-1\n"));
    assert!(run.err.contains("<stdin>:2: `01`"), "{}", run.err);
    let json = fewest("lock solve --json", [GOOD, BAD].concat()).json();
    assert!(json[1]["line"] == 2 && json[1]["error"].is_string(), "{json:?}");
}

#[test]
fn a_limit_wins_over_no_path() {
    let run = fewest("lock solve --plain --max-states 2", [GOOD, BLOCKED].concat());
    assert_eq!((run.code, run.out.as_str()), (3, "unknown\n-1\n"));
    assert!(run.err.contains("--max-states"), "{}", run.err);
    assert_eq!(fewest("lock solve --json --timeout 0", GOOD).json()[0]["limit"], "timeout");
}

#[test]
fn a_limit_is_noted_once_even_after_an_error() {
    let run = fewest("lock solve --plain --max-states 2", [BAD, GOOD, GOOD].concat());
    assert_eq!((run.code, run.err.matches("raise --max-states").count()), (2, 1), "{}", run.err);
}

#[test]
fn bad_usage_says_what_to_type() {
    for (arguments, advice) in [
        ("solve", "'fewest lock solve problem.txt'"),
        ("lock problem.txt", "fewest lock <VERB>"),
        ("lock solve --timeout -1", "a number of seconds"),
        ("lock explain --target 1 --html -", "give the file a name"),
    ] {
        let run = fewest(arguments, "");
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(advice), "{run:?}");
    }
}

#[test]
fn a_missing_file_loses_no_other() {
    let run = fewest("lock solve nowhere.txt samples/lock/pasted.txt --json", "");
    assert!(run.code == 2 && run.err.contains("nowhere.txt"), "{run:?}");
    assert_eq!(run.json()[1]["file"], "samples/lock/pasted.txt");
}

#[test]
fn output_is_the_same_at_any_thread_count() {
    let lock =
        |n: usize| format!("{{\"deadends\":[\"{:04}\"],\"target\":\"{n:04}\"}}\n", n * 7 % 10_007);
    let input: String = (0..10_000).map(lock).collect();
    let alone = fewest("lock solve --json --threads 1", &input);
    assert_eq!(alone.out.lines().count(), 10_000);
    for threads in [2, 8] {
        assert!(
            fewest(&format!("lock solve --json --threads {threads}"), &input) == alone,
            "{threads} threads"
        );
    }
}

#[test]
fn control_characters_from_the_input_are_escaped() {
    let run = fewest(
        "lock solve",
        format!("{GOOD}{{\"id\":\"\\u001b[2J\",\"deadends\":[],\"target\":\"\x1b\"}}"),
    );
    assert!(run.out.contains("\\u{1b}[2J") && !(run.out + &run.err).contains('\x1b'));
}

#[test]
fn a_closed_pipe_is_quiet() {
    let mut child = endless();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let done = child.wait_with_output().unwrap();
    assert_eq!((done.status.code(), done.stderr), (Some(0), Vec::new()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let done = command("lock solve --target 0202")
        .stdout(std::fs::File::create("/dev/full").unwrap())
        .output()
        .unwrap();
    assert_eq!(done.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&done.stderr).contains("cannot write the output"));
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_whole_lines() {
    use std::os::unix::process::ExitStatusExt;
    for read_first in [1, 70_000, 300_001] {
        let mut child = endless();
        child.stdout.as_mut().unwrap().read_exact(&mut vec![0; read_first]).unwrap();
        common::interrupt(&child);
        let done = child.wait_with_output().unwrap();
        assert_eq!((done.status.signal(), done.stdout.last()), (Some(2), Some(&b'\n')));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn running_out_of_memory_is_giving_up() {
    let mut capped = std::process::Command::new("sh");
    let script = "ulimit -v 100000; exec \"$0\" graph distances --from 1 --threads 1";
    capped.args(["-c", script, env!("CARGO_BIN_EXE_fewest")]);
    let run = common::run(&mut capped, "p sp 16000000 1\na 1 2 1\n");
    assert!(run.code == 3 && run.err.contains("out of memory"), "{run:?}");
}

#[test]
fn completions_and_the_manual_cover_the_verbs() {
    assert!(fewest("completions bash", "").out.contains("--deadends"));
    assert!(fewest("man", "").out.contains(".SH \"FEWEST SUDOKU CHECK\""));
}
