//! The sizes, start and goal round a contest's graph, and first lines that only look like them.

use super::*;

/// The graph of `text`, and its own start and goal; or the error.
fn reading(text: &str, options: &ReadOptions) -> String {
    let described = problem(text, options).and_then(|problem| {
        let ask = |question| problem.query(&[], &[], question, &Limits::new());
        let Ok(query) = ask(Question::Path).or_else(|_| ask(Question::Distances)) else {
            return Ok(outline(&problem.into_graph()?));
        };
        let ends = query.starts().chain(query.goals()).map(|end| query.graph().name(end));
        Ok(format!("{} from {}", outline(query.graph()), ends.collect::<Vec<_>>().join(" to ")))
    });
    described.unwrap_or_else(|error| error.to_string())
}

fn check(options: &ReadOptions, cases: &[(&str, &str)]) {
    let readings = cases.iter().map(|&(text, meant)| (text, reading(text, options), meant));
    let is_right = |found: &str, meant: &str| {
        found == meant || (meant.starts_with("line") && found.starts_with(meant))
    };
    let wrong: Vec<_> = readings.filter(|(_, found, meant)| !is_right(found, meant)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_sizes_and_ends_may_stand_anywhere_that_the_counts_show() {
    check(
        &weighted(),
        &[
            ("4 2\n1 2 5\n2 3 6\n1 3\n", "1-2:5, 2-3:6, 4 from 1 to 3"),
            ("4 2\n1 3\n1 2 5\n2 3 6\n", "1-2:5, 2-3:6, 4 from 1 to 3"),
            ("4\n2\n1 2 5\n2 3 6\n\n1\n3 # goal\n", "1-2:5, 2-3:6, 4 from 1 to 3"),
            ("4 2 1 3\n1 2 5\n2 3 6\n", "1-2:5, 2-3:6, 4 from 1 to 3"),
            ("4 2 1\n1 2 5\n2 3 6\n", "line 1: the input can be read in more"),
            (
                "4 5 1\n1 2 5\n2 3 6\n3 4 1\n1 3 2\n1 4 9\n",
                "1-2:5, 1-3:2, 1-4:9, 2-3:6, 3-4:1 from 1",
            ),
            ("2 1\n1 2 5\n2 1\n", "1-2:5 from 2 to 1"),
            ("3\n1 2 5\n2 3 6\n", "1-2:5, 2-3:6"),
            ("3 2\n3 1 5\n2 1 6\n", "1-2:6, 1-3:5"),
            ("Input\n3 1\n1 2 5\n1 2\nOutput\n5\n1 2\n", "1-2:5, 3 from 1 to 2"),
        ],
    );
    check(
        &ReadOptions::default(),
        &[
            ("4\n2\n1 2\n2 3\n", "1-2, 2-3, 4"),
            ("4 2 1 3\n1 2\n2 3\n", "1-2, 2-3, 4 from 1 to 3"),
            ("4 2\n3\n1 2\n2 3\n", "1-2, 2-3, 4 from 3"),
            ("4 2\n1 2\n2 3\n3\n", "1-2, 2-3, 4 from 3"),
            ("4 2 0 3\n1 2\n2 3\n", "0, 1-2, 2-3 from 0 to 3"),
            ("4 2 99\n1 2\n2 3\n", "1-2, 2-3, 4"),
            ("3\n0 1\n1 2\n", "0-1, 1-2"),
            ("1\n4 2\n1 2\n2 3\n", "1-2, 2-3, 4"),
        ],
    );
}

#[test]
fn a_matrix_may_have_ends_and_minus_one_for_no_edge() {
    check(
        &weighted(),
        &[
            ("3 2 1\n0 -1 4\n-1 0 0\n7 -1 0\n", "1>3:4, 2>3:0, 3>1:7 from 2 to 1"),
            ("3\n0 1 0\n0 0 1\n0 0 0\n1 3\n", "1>2:1, 2>3:1 from 1 to 3"),
            ("3\n1 3\n0 1 0\n0 0 1\n0 0 0\n", "1>2:1, 2>3:1 from 1 to 3"),
            ("3 2\n0 1 0\n0 0 1\n0 0 0\n", "1>2:1, 2>3:1 from 2"),
            ("3 3\n0 1 0\n0 0 1\n0 0 0\n", "1>2:1, 2>3:1"),
            ("2\n0 5\n0 0\n1 2\n", "1>2:5 from 1 to 2"),
            ("2\n0 5\n0 0\n1 2\nВыходные данные\n1\n", "1>2:5 from 1 to 2"),
            ("2 1 2\n0 5\n-1 0\n", "1>2:5 from 1 to 2"),
            ("3 3 1\n1 2 5\n2 3 6\n1 3 7\n", "line 1: the input can be read in more"),
            ("3\n0 -2 0\n0 0 -1\n0 0 0\n", "line 2: the cell `-2` is negative"),
        ],
    );
}

#[test]
fn a_pair_too_many_is_placed_by_the_format() {
    let text = "4 2\n1 2\n2 3\n3 4\n";
    for options in [ReadOptions::default(), told(Format::Contest)] {
        check(&options, &[(text, "line 1: the input can be read in more than one way")]);
    }
    check(&told(Format::EndsFirst), &[(text, "1, 2-3, 3-4 from 1 to 2")]);
    check(&told(Format::EndsLast), &[(text, "1-2, 2-3, 4 from 3 to 4")]);
    check(&told(Format::Edges), &[(text, "1-2, 2-3, 2-4, 3-4")]);
}

#[test]
fn counts_that_disagree_leave_rows_or_a_cause() {
    check(
        &weighted(),
        &[
            ("5 4 1\n1 2 5\n2 3 6\n", "1-2:5, 2-3:6, 4-5:1"),
            ("4 3 1 3\n1 2 5\n", "line 1: the header promises 3 edges, but the file has 1"),
            ("4 2\n1 2\n2 3\n2\n1 3\n1 4\n", "line 5: more than a start and a goal"),
            ("2\n3 2\n1 2\n2 3\n2 1\n1 2\n", "line 1: this seems to be several tests"),
            ("9\n1 2\n2 3\n", "1-2, 2-3, 9"),
            ("3\n1 2\n2 3\n3 1\n", "1-2, 1-3, 2-3"),
        ],
    );
}

#[test]
fn the_ends_are_found_below_many_blocks_of_edges() {
    let edges: String = (1..90_000).map(|node| format!("{node} {} 2\r\n", node + 1)).collect();
    let text = format!("90000 89999\r\n# roads\r\n{edges}\r\n7 80007\r\n\r\n");
    for threads in [1, 3] {
        let problem = problem(&text, &ReadOptions { threads, ..weighted() }).unwrap();
        let query = problem.query(&[], &[], Question::Path, &Limits::new()).unwrap();
        assert_eq!(query.solve(&Limits::new()).found().unwrap().distance(), 160_000.into());
    }
}

#[test]
fn ends_that_are_asked_for_override_those_of_the_file() {
    let text = "4 3 1 4\n1 2\n2 3\n3 4\n";
    assert_eq!(answer(text, "2", "3", Question::Path).unwrap(), "1");
}

#[test]
fn a_first_line_that_could_be_either_is_asked_about_only_where_it_matters() {
    let asks =
        |answer: Result<String, Error>| answer.unwrap_err().to_string().contains("input-format");
    let path = "4 3\n1 2\n2 3\n3 4\n";
    assert_eq!(answer(path, "1", "4", Question::Count).unwrap(), "1");
    assert_eq!(answer(path, "1", "", Question::Distances).unwrap(), "[0, 1, 2, 3]");
    let bent = "4 3\n3 1\n1 2\n2 4\n";
    assert_eq!(answer(bent, "3", "1", Question::Path).unwrap(), "1");
    assert!(asks(answer(bent, "3", "4", Question::Path)));
    assert!(asks(answer(bent, "3", "", Question::Distances)));
    assert_eq!(answer(bent, "3", "2", Question::Path).unwrap(), "2");
    assert!(asks(answer(bent, "3", "2", Question::Count)));
}

#[test]
fn a_first_line_that_turns_out_to_be_an_edge_stays_first() {
    let graph = problem("3 1\n3 2\n1 2\n", &ReadOptions::default()).unwrap().into_graph().unwrap();
    let beside: Vec<_> =
        graph.neighbours(graph.node("3").unwrap()).map(|node| graph.name(node)).collect();
    assert_eq!(beside, ["1", "2"]);
}
