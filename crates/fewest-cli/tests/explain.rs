//! `explain`, as a learner meets it. The page itself is tested in a browser, in tests/page.

mod common;

use common::{command, fewest, run};
use serde_json::json;

const CLASSIC: &str = "lock explain --target 0202 --deadends 0201,0101,0102,1212,2002";
const TOLLS: &str = "a -> c: 1\na -> b: 0\nb -> c: 0\nc -> d: 1\n";

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no `{part}` in:\n{text}");
    }
}

#[test]
fn a_long_search_is_folded_unless_all_of_it_is_asked_for() {
    let folded = fewest(CLASSIC, "").out;
    assert_has(&folded, &["(0 − 1) mod 10 = 9", "\nLayer 5: ", "takes 6 moves", "O(V + E) time"]);
    assert!(folded.lines().count() < 70);

    let events = fewest(&format!("{CLASSIC} --json"), "").json();
    let dequeues = events.iter().filter(|event| event["event"] == "dequeue").count();
    let full = fewest(&format!("{CLASSIC} --all"), "").out;
    assert_eq!(full.matches("\nTurn ").count(), dequeues);
    assert_has(&full, &["0201  skipped: a deadend", "(9 + 1) mod 10 = 0"]);
}

#[test]
fn events_follow_the_queue_and_end_with_the_result() {
    let run = fewest("maze explain --json", "SE\n#.\n");
    let expected = [
        json!({"event": "enqueue", "state": [0, 0], "distance": 0, "previous": null}),
        json!({"event": "dequeue", "state": [0, 0], "distance": 0}),
        json!({"event": "enqueue", "state": [0, 1], "distance": 1, "previous": [0, 0]}),
        json!({"event": "skip", "state": [1, 0], "reason": "wall"}),
        json!({"event": "dequeue", "state": [0, 1], "distance": 1}),
        json!({"event": "back", "state": [0, 1], "previous": [0, 0]}),
        json!({"line": 1, "event": "result", "distance": 1, "path": [[0, 0], [0, 1]]}),
    ];
    assert_eq!((run.code, run.json()), (0, expected.to_vec()));
}

#[test]
fn a_zero_one_search_pushes_at_both_ends() {
    let story = fewest("graph explain --from a --to d --weighted", TOLLS).out;
    let parts =
        ["c  joins the BACK", "b  joins the FRONT", "it was 1 before", "c:0, c:1", "Drop c"];
    assert_has(&story, &parts);
}

#[test]
fn a_check_stops_at_its_first_clash() {
    let run = fewest("sudoku explain", "12...1.........3");
    assert_eq!((run.code, run.out.matches("\nCell ").count()), (1, 3));
    let parts = ["(1 // 2) * 2 + 1 // 2 = 0", "0011  {1, 2}", "in box 0, at (0,0) and (1,1)"];
    assert_has(&run.out, &parts);
}

#[test]
fn the_language_is_the_option_or_else_the_locale() {
    let in_russia = |arguments: &str| run(command(arguments).env("LC_ALL", "ru_RU.UTF-8"), "").out;
    assert_has(&in_russia(CLASSIC), &["Кратчайший путь — 6 ходов.", "4 колеса и 5 тупиков"]);
    assert_has(&in_russia(&format!("{CLASSIC} --lang en")), &["takes 6 moves"]);
}

#[test]
fn it_exits_as_solve_does() {
    for options in
        ["", "--deadends 00", "--deadends 55", "--deadends 01,10,09,90", "--max-states 3"]
    {
        let [solved, explained] = ["solve", "explain"].map(|verb| {
            let run = fewest(&format!("lock {verb} --target 55 --plain {options}"), "");
            (run.code, run.out)
        });
        assert_eq!(explained, solved, "{options}");
    }
}

#[test]
fn what_cannot_be_explained_is_refused_with_what_to_use() {
    let refusals = [
        ("maze explain --moves octile --depth-first", "S.\n.E\n", "every move costs the same"),
        ("graph explain --from a --weighted --depth-first", "a b 2\n", "leave it out"),
        ("lock explain --target 5555555555", "", "`solve`"),
    ];
    for (arguments, input, advice) in refusals {
        let run = fewest(arguments, input);
        assert_eq!((run.code, run.out.as_str()), (2, ""));
        assert_has(&run.err, &[advice]);
    }
}

#[test]
fn costs_are_explained_by_dijkstras_algorithm() {
    let costs = "1 9 1\n1 1 1\n";
    assert_eq!(fewest("maze explain --costs --to 0,2 --plain", costs).out, "4\n");
    let run = fewest("graph explain --from a --to c --weighted", "a c 5\na b 0.1\nb c 0.2\n");
    assert_has(&run.out, &["Dijkstra's algorithm from a to c", "0.3"]);
}

#[test]
fn with_no_goal_everything_is_reached() {
    assert_eq!(fewest("maze explain --no-goal --plain", "S.#.\n..#.\n").out, "4\n");
    assert_eq!(fewest("lock explain --deadends 3,7 --plain", "").out, "5\n");
    let run = fewest("graph explain --from a --json", "a b\nb c\nd e\n");
    assert_has(&run.out, &[r#""event":"result","reached":3,"farthest":2}"#]);
}

#[test]
fn depth_first_search_is_told_beside_breadth_first_search() {
    let run = fewest("maze explain --depth-first --json", "SE\n..\n");
    assert_has(&run.out, &[r#""event":"result","distance":1,"#, r#""depth_first":{"distance":3,"#]);
}

#[test]
fn a_worksheet_keeps_its_answers_in_the_key() {
    let folder = tempfile::tempdir().unwrap();
    let sheet = folder.path().join("class.html");
    let make = || run(command("maze generate --seed 1 -n 3 --distance 40 --html").arg(&sheet), "");
    assert_eq!((make().code, make().code), (0, 0));
    let answers = |name| {
        std::fs::read_to_string(folder.path().join(name)).unwrap().matches("40 moves").count()
    };
    assert_eq!([answers("class.html"), answers("class-key.html")], [0, 3]);
    std::fs::write(folder.path().join("class-key.html"), "my own notes").unwrap();
    assert_has(&make().err, &["class-key.html exists", "--force"]);
}

#[test]
fn a_refused_page_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let (page, maze) = (folder.path().join("page.html"), "S.E\n");
    std::fs::write(&page, maze).unwrap();
    let bad_then_good = "deadends = [], target = \"?\"\ndeadends = [], target = \"1\"\n";
    let refusals = [
        (
            run(command("lock explain --target 55500 --force --html").arg(&page), ""),
            "at most 30,000 states",
        ),
        (
            run(command("lock explain --force --html").arg(&page), bad_then_good),
            "no page was written",
        ),
        (run(command("maze explain --html").args([&page, &page]), ""), "is an input"),
    ];
    for (run, cause) in refusals {
        assert_eq!((run.code, run.err.matches(cause).count()), (2, 1), "{}", run.err);
    }
    assert_eq!(std::fs::read_to_string(&page).unwrap(), maze);
}

#[test]
fn a_problem_pasted_whole_gets_a_page_of_its_first_example() {
    let page = tempfile::NamedTempFile::new().unwrap();
    let example = |target| format!("Example:\nInput: deadends = [], target = \"{target}\"\n");
    let problem = ["0002", "0009", "0003"].map(example).concat();
    let run = run(command("lock explain --threads 3 --html").arg(page.path()), problem);
    assert_has(&run.out, &["line 2: The shortest path takes 2 moves.\nOpen ", "3 locks: 3 solved"]);
    assert_has(&run.err, &["line 2: the page shows only this puzzle"]);
    assert_has(&std::fs::read_to_string(&page).unwrap(), &["from 0000 to 0002"]);
    assert_eq!(run.code, 0);
}

#[test]
fn a_move_that_a_thin_wall_or_water_stops_is_told_in_its_turn() {
    let rooms = fewest("maze explain samples/maze/rooms.txt", "").out;
    let turn = "× (0,2)  skipped: a wall stands between  [right]\n  = (0,0)  skipped: already seen";
    assert_has(&rooms, &[turn]);
    let events = fewest("maze explain samples/maze/rooms.txt --json", "").json();
    assert_eq!(events[3], json!({"event": "skip", "state": [1, 0], "reason": "thin_wall"}));

    let pond = "type octile\nheight 1\nwidth 3\nmap\n.W.\n";
    for rules in ["", "--break 1", "--fewest-breaks"] {
        let arguments = format!("maze explain --from 0,0 --to 0,2 --moves 4 --json {rules}");
        assert_eq!(fewest(&arguments, pond).json()[2]["reason"], "water", "{rules}");
    }
}

#[test]
fn a_wandering_path_with_the_fewest_breaks_comes_with_the_short_one() {
    let story = fewest("maze explain --fewest-breaks", "S.E\n...\n...\n").out;
    assert_has(&story, &["this one takes 6 moves", "breaks as few in 2 moves", "S → E"]);
    let direct = fewest("maze explain --fewest-breaks", "S#E\n").out;
    assert!(!direct.contains("as few"), "{direct}");
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    let story = fewest("graph explain --from a --to b", r#"{"a": ["\u001b[2J{state}", "b"]}"#).out;
    assert_has(&story, &[r"+ \u{1b}[2J{state}  joins"]);
    assert!(!story.contains('\x1b'));
}

#[test]
fn a_pasted_output_that_differs_is_noted() {
    let maze = fewest("maze explain", "Input: grid = [[0,1],[1,0]]\nOutput: 2\n");
    assert_has(&maze.err, &["--moves 8"]);
    let lock = fewest("lock explain", "deadends = [], target = \"0009\"\nOutput: 9\n");
    assert_has(&lock.err, &["the pasted output is 9, but the distance is 1"]);
}
