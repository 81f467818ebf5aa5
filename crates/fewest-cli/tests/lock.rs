//! `fewest lock solve` and `distances`.

mod common;

use common::fewest;
use serde_json::json;

const CLASSIC: &str = "--target 0202 --deadends 0201,0101,0102,1212,2002";

#[test]
fn options_give_a_lock_without_reading_input() {
    assert_eq!(fewest(&format!("lock solve {CLASSIC} --plain"), "not read").out, "6\n");
    assert_eq!(fewest(&format!("lock solve {CLASSIC} --plain --count"), "").out, "58\n");
    assert_eq!(
        fewest(r#"lock solve --target 0003 --deadends ["0001"] --deadends 0009 --plain"#, "").out,
        "5\n"
    );
}

#[test]
fn json_carries_the_path_or_the_reason() {
    let run = fewest(
        "lock solve --json --count",
        "{\"id\":7,\"deadends\":[],\"target\":\"09\"}\n{\"deadends\":[\"1\"],\"target\":\"1\"}",
    );
    let found = json!({"line": 1, "id": 7, "distance": 1, "path": ["00", "09"], "count": "1"});
    let none = json!({"line": 2, "distance": null, "path": null, "reason": "target_blocked", "count": "0"});
    assert_eq!((run.code, run.json()), (1, vec![found, none]));
}

#[test]
fn start_and_slots_apply_to_files() {
    assert_eq!(
        fewest("lock solve --plain --start 3 --slots 4", "deadends = [], target = '0'").out,
        "1\n"
    );
}

#[test]
fn distances_need_no_target() {
    assert_eq!(fewest("lock distances --start 00 --slots 2 --plain", "").out, "0 1\n1 2\n2 1\n");
    assert_eq!(
        fewest("lock distances --slots 4 --json", r#"{"deadends":["1"]}"#).json(),
        [json!({"line": 1, "states": ["1", "1", "1"]})]
    );
}

#[test]
fn deadends_without_a_target_are_refused() {
    let run = fewest("lock solve --deadends 0001", "");
    assert!(run.code == 2 && run.err.contains("--target"), "{run:?}");
}

#[test]
fn a_failing_assertion_gets_a_note() {
    let run = fewest("lock solve --plain", r#"assert Solution().openLock(["0001"], "0003") == 3"#);
    assert!(run.out == "5\n" && run.err.contains("the pasted output is 3"), "{run:?}");
}

#[test]
fn a_row_without_a_target_takes_its_wheels_from_its_slots() {
    let run = fewest("lock distances --json", "deadends,target,slots\n,,2 2\n");
    assert_eq!(run.json(), [json!({"line": 2, "states": ["1", "2", "1"]})]);
}
