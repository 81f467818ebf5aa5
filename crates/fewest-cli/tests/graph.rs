//! `fewest graph solve` and `distances`, as a user runs them.

mod common;

use common::fewest;
use serde_json::json;

/// The exit code and standard output.
fn answer(arguments: &str, input: &str) -> (i32, String) {
    let run = fewest(&format!("graph {arguments}"), input);
    (run.code, run.out)
}

#[test]
fn a_path_no_path_and_giving_up_have_their_own_output_and_exit() {
    let edges = "a b\nb c\ny z\n";
    assert_eq!(answer("solve --from a --to c --plain", edges), (0, "2\n".into()));
    assert_eq!(answer("solve --from a --to z --plain", edges), (1, "-1\n".into()));
    assert_eq!(answer("solve --from a --to z --count --plain", edges), (1, "0\n".into()));
    assert_eq!(
        answer("solve --from a --to c --max-states 2 --plain", edges),
        (3, "unknown\n".into())
    );
    assert_eq!(answer("distances --from a --timeout 0 --plain", edges), (3, "unknown\n".into()));
}

#[test]
fn json_names_nodes_as_strings_and_prints_exact_distances() {
    let run = fewest("graph solve --from 1 --to 3 --weighted --count --json", "1 2 0.1\n2 3 0.2\n");
    assert_eq!(
        run.out,
        "{\"line\":1,\"distance\":0.3,\"path\":[\"1\",\"2\",\"3\"],\"count\":\"1\"}\n"
    );
    let run = fewest("graph distances --from b --json", "a -> b\nb -> c\n");
    let row = |node, distance: Option<u8>, previous: Option<&str>| json!({"line": 1, "node": node, "distance": distance, "previous": previous});
    assert_eq!(
        run.json(),
        [row("a", None, None), row("b", Some(0), None), row("c", Some(1), Some("b"))]
    );
}

#[test]
fn flags_override_the_direction() {
    assert_eq!(answer("solve --from b --to a --plain", "a -> b\n").1, "-1\n");
    assert_eq!(answer("solve --from b --to a --plain --undirected", "a -> b\n").1, "1\n");
    assert_eq!(answer("solve --from b --to a --plain --directed", "a b\n").1, "-1\n");
    assert_eq!(answer("solve --from b --to a --directed --undirected", "a b\n").0, 2);
}

#[test]
fn the_nearest_of_several_ends_wins() {
    let edges = "-1 2\n2 3\n3 4\n";
    assert_eq!(answer("solve --from -1 --from 2 --to 4 --to 3 --plain", edges).1, "1\n");
    assert_eq!(answer("distances --from -1 --from 4 --plain", edges).1, "-1 0\n2 1\n3 1\n4 0\n");
}

#[test]
fn refusals_say_what_to_do() {
    let refusals = [
        ("solve --to b", "a b\n", "--from"),
        ("solve --from a", "a b\n", "--to"),
        ("solve --from Omsk --to Kazn", "Omsk Kazan\n", "did you mean `Kazan`?"),
        ("solve --from a --to b --weighted", "a b -1\n", "negative"),
        ("solve --from a --to b --weighted --count", "a b 0\n", "zero"),
        ("solve --from 3 --to 4", "4 3\n3 1\n1 2\n2 4\n", "--input-format contest"),
        ("solve", "4 2\n1 2\n2 3\n1 3\n", "--input-format ends-last"),
        ("solve --from 1 --to 3 --weighted", "3 2 1\n1 2 5\n2 3 5\n", "--input-format contest"),
        ("solve --from a --to b --columns 1", "a,b\n", "FROM,TO"),
        ("solve --from a --to b --header --input-format mtx", "a,b\n", "for tables"),
        ("distances --from a", "", "no graph"),
    ];
    for (arguments, input, advice) in refusals {
        let run = fewest(&format!("graph {arguments}"), input);
        assert!(
            run.code == 2 && run.out.is_empty() && run.err.contains(advice),
            "{arguments}: {run:?}"
        );
    }
}

#[test]
fn contest_input_brings_its_own_start_and_goal() {
    let contest = "4 3\n1 2 5\n2 3 6\n3 4 7\n1 4\n";
    assert_eq!(answer("solve --weighted --plain", contest), (0, "18\n".into()));
    assert_eq!(answer("solve --weighted --plain --to 3", contest), (0, "11\n".into()));
    assert_eq!(answer("distances --plain", contest).1, "1 0\n2 1\n3 2\n4 3\n");
}

#[test]
fn without_a_start_a_first_line_that_gives_one_is_no_edge() {
    let contest = "4 3 1\n1 2 5\n2 3 6\n3 4 7\n";
    assert_eq!(answer("solve --weighted --plain --to 4", contest), (0, "18\n".into()));
    assert_eq!(answer("distances --weighted --plain", contest).1, "1 0\n2 5\n3 11\n4 18\n");
}

#[test]
fn ignored_weights_are_noted_on_standard_error() {
    let run = fewest("graph solve samples/graph/roads.csv --from Omsk --to Kazan --plain", "");
    assert_eq!((run.out.as_str(), run.err.contains("--weighted")), ("3\n", true));
}

#[test]
fn each_file_is_a_case_and_a_bad_one_keeps_its_place() {
    let files = "samples/graph/friends.txt samples/graph/lesson.txt";
    assert_eq!(
        answer(&format!("solve {files} --from A --to F --plain"), ""),
        (2, "error\n2\n".into())
    );
}

#[test]
fn a_pasted_answer_that_differs_names_the_likely_flag() {
    let pasted = "Input: n = 2, flights = [[0,1,100]], src = 0, dst = 1\nOutput: 100\n";
    let run = fewest("graph solve --plain", pasted);
    assert!(
        run.err.contains("the pasted output is 100") && run.err.contains("need --weighted"),
        "{run:?}"
    );
    assert_eq!(answer("solve --plain --weighted", pasted).1, "100\n");
}

#[test]
fn control_characters_in_names_do_not_reach_the_terminal() {
    for arguments in ["distances --from a", "distances --from a --plain", "solve --from a --to c"] {
        let (code, out) = answer(arguments, "a \x07b\n\x07b c\n");
        assert!(code == 0 && out.contains("\\u{7}b") && !out.contains('\x07'), "{out}");
    }
}

#[test]
fn a_large_graph_gives_the_same_output_at_any_thread_count() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut id = || (rng.f64().powi(3) * 90_000.0) as u32;
    let edges: String = (0..300_000).map(|_| format!("{} {}\n", id(), id())).collect();
    for style in ["--json", "--plain"] {
        let on =
            |threads| answer(&format!("distances --from 0 {style} --threads {threads}"), &edges);
        let one = on(1);
        assert!(one.0 == 0 && one.1.lines().count() > 80_000 && one == on(3));
    }
}
