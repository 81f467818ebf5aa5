//! `fewest maze solve` and `fewest maze distances`, as a user runs them.

mod common;

use common::{command, fewest, run};
use serde_json::json;

#[test]
fn a_path_lists_every_cell() {
    let run = fewest("maze solve --json --count", "S#E\n...\n");
    let path = json!([[0, 0], [1, 0], [1, 1], [1, 2], [0, 2]]);
    assert_eq!(run.json(), [json!({"line": 1, "distance": 4, "path": path, "count": "1"})]);
}

#[test]
fn a_bad_maze_keeps_its_place_in_a_batch() {
    let run = fewest("maze solve --plain", "S.E\n\nS?E\n\nS#E\n");
    assert_eq!((run.code, run.out.as_str()), (2, "2\nerror\n-1\n"));
    assert!(run.err.contains("<stdin>:3: `?`"), "{}", run.err);
}

#[test]
fn fewest_breaks_prints_walls_and_json_adds_them() {
    assert_eq!(fewest("maze solve --fewest-breaks --plain", "S##E.").out, "2\n");
    let answer = &fewest("maze solve --fewest-breaks --json", "S##E.").json()[0];
    assert_eq!((&answer["distance"], &answer["breaks"]), (&json!(3), &json!(2)));
}

#[test]
fn giving_up_is_not_the_same_as_no_path() {
    let run = fewest("maze solve samples/maze/garden.txt --plain --max-states 2", "");
    assert_eq!((run.code, run.out.as_str()), (3, "unknown\n"));
}

#[test]
fn options_that_clash_are_refused_by_name() {
    let clashes = [
        ("solve --break 1 --fewest-breaks", "--fewest-breaks"),
        ("solve --count --fewest-breaks", "--count"),
        ("solve --order DLRU --moves 8", "--order"),
        ("solve --queries samples/maze/trips.txt --from 0,0", "--from"),
        ("solve --queries -", "both"),
        ("solve --start 0,0", "--from 0,0"),
        ("solve --draw out.gif", ".svg"),
        ("distances --to exit", "--to"),
    ];
    for (arguments, named) in clashes {
        let run = fewest(&format!("maze {arguments}"), "S.E");
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(named), "{run:?}");
    }
}

#[test]
fn distances_have_a_row_for_each_row() {
    let grid = "[[0,0,1],[0,0,1]]";
    assert_eq!(
        fewest("maze distances --plain --moves octile", grid).out,
        "0 1 -1\n1 1.414214 -1\n"
    );
    assert_eq!(
        fewest("maze distances --json", grid).json()[0]["distances"],
        json!([[0, 1, null], [1, 2, null]])
    );
}

#[test]
fn a_pasted_output_that_differs_names_the_likely_flag() {
    let notes = |text| fewest("maze solve --plain", text).err;
    assert!(notes("grid = [[0,1],[1,0]]\nOutput: 2").contains("--moves 8"));
    assert!(notes("grid = [[0,1,1],[1,1,0],[1,1,0]]\nOutput: 2").contains("--fewest-breaks"));
    assert_eq!(notes("grid = [[0,0],[1,0]]\nOutput: 2"), "");
    assert!(notes("grid = [[0,0],[1,0]]\nOutput: false").contains("but there is a path"));
}

#[test]
fn a_pasted_output_is_compared_with_the_distances() {
    let notes = |arguments: &str, text| fewest(&format!("maze {arguments} --plain"), text).err;
    let nearest_zero = "Input: mat = [[0,0,0],[0,1,0],[1,1,1]]\nOutput: [[0,0,0],[0,1,0],[1,2,1]]";
    assert_eq!(notes("distances --start 0 --floor 1", nearest_zero), "");
    assert!(
        notes("distances", nearest_zero).contains("has 0 at 0,1, but the answer is 1; it looks")
    );
    assert!(notes("solve", nearest_zero).contains("`distances` with --start 0 and --floor 1"));

    let oranges = |output| {
        let text = format!("grid = [[2,1],[0,1]]\nOutput: {output}");
        fewest("maze distances --start 2 --wall 0 --plain", text).err
    };
    assert_eq!(oranges(2), "");
    assert!(oranges(3).contains("the farthest distance is 2"));
    assert_eq!(notes("distances", "S#\n..\nOutput:\n0 -1\n1 2\n"), "");
    assert!(notes("distances", "S#\n..\nOutput:\n0 -1\n1 3\n").contains("3 at 1,1"));
}

#[test]
fn queries_keep_their_ids_and_x_is_the_column() {
    let run =
        fewest("maze solve samples/maze/yard.map --queries - --json", "id,x1,y1,x2,y2\na,7,0,7,1");
    assert_eq!(
        run.json(),
        [json!({"line": 2, "id": "a", "distance": 1, "path": [[0, 7], [1, 7]]})]
    );
    assert_eq!(run.err, "");
}

#[test]
fn a_scenario_is_checked_against_its_lengths_and_its_map() {
    let solve = |queries| fewest("maze solve samples/maze/yard.map --queries -", queries);
    let run = solve("version 1\n0 m 8 5 0 0 1 1 1.41\n0 m 8 5 0 0 1 0 9\n");
    assert!(run.out.ends_with("1 of 2 published lengths matched\n"), "{run:?}");
    let run = solve("version 1\n0 m 5 8 0 0 1 1 1.41\n");
    assert!(run.code == 2 && run.err.contains("5 wide and 8 high"), "{run:?}");
}

#[test]
fn queries_take_any_rules_and_a_bad_one_loses_no_other() {
    let arguments = "maze solve samples/maze/yard.map --queries - --plain --break 1";
    assert_eq!(fewest(arguments, "4,5 4,7\n9,9 0,0\n0,0 0,1\n").out, "2\nerror\n1\n");
}

#[test]
fn a_picture_is_written_for_one_maze_and_never_over_it() {
    let folder = tempfile::tempdir().unwrap();
    let draw = |arguments, input| run(command(arguments).current_dir(folder.path()), input);
    assert_eq!(draw("maze solve --draw two.svg", "S.E\n\nS.E\n").code, 2);
    assert!(!folder.path().join("two.svg").exists());
    assert_eq!(draw("maze distances --draw one.png", "S.E").code, 0);
    let picture = std::fs::read(folder.path().join("one.png")).unwrap();
    assert!(picture.starts_with(b"\x89PNG"));
    assert_eq!(draw("maze solve one.png --draw one.png", "").code, 2);
    assert_eq!(std::fs::read(folder.path().join("one.png")).unwrap(), picture);
}

#[test]
fn a_maze_too_wide_to_print_suggests_a_picture() {
    let run = fewest("maze solve", format!("S{}E\n", ".".repeat(500)));
    assert!(run.out.starts_with("501 moves") && run.out.contains("--draw"), "{run:?}");
}
