use crate::Limits;
use crate::graph::{Builder, Direction, Query};
use crate::verify::Verdict::{self, *};

fn verdicts<const N: usize>(
    edges: &[(&str, &str, f64)],
    ends: [&str; 2],
    answers: [&str; N],
) -> [Verdict; N] {
    let mut builder = Builder::new(Direction::Directed);
    for &(from, to, weight) in edges {
        builder.weighted_edge(from, to, weight).unwrap();
    }
    let graph = builder.build().unwrap();
    let query = Query::named(&graph, [ends[0]], [ends[1]]).unwrap();
    answers.map(|answer| query.verify(answer, &Limits::new()).unwrap().verdict())
}

#[test]
fn names_may_hold_spaces_and_punctuation() {
    let roads =
        [("Омск", "New York", 1.0), ("New York", "St. Louis, MO", 1.0), ("Омск", "New", 1.0)];
    let answers = [
        "Омск -> New York -> St. Louis, MO",
        "The path is Омск, New York, St. Louis, MO.",
        r#"["\u041eмск","New York","St. Louis, MO"]"#,
    ];
    assert_eq!(verdicts(&roads, ["Омск", "St. Louis, MO"], answers), [Correct; 3]);
    assert_eq!(
        verdicts(
            &roads,
            ["Омск", "St. Louis, MO"],
            ["Омск -> Boston", "Омск New", "Омск New Омск"]
        ),
        [Illegal, Wrong, Illegal]
    );
}

#[test]
fn a_lone_token_is_a_number_before_it_is_a_node() {
    let chain = [("1", "2", 1.0), ("2", "3", 1.0)];
    let answers = ["2", "3", "1 2 3", "[1,2,3]", "1->2->3", "distance 2: 1 2 3", "-1", "2.5"];
    assert_eq!(
        verdicts(&chain, ["1", "3"], answers),
        [Correct, Wrong, Correct, Correct, Correct, Correct, Wrong, Wrong]
    );
}

#[test]
fn a_path_is_found_among_numbers_that_are_also_nodes() {
    let chain = [("1", "2", 1.0), ("2", "3", 1.0)];
    let answers = [
        "1-2-3",
        "2\n1 2 3",
        "1 -> 2 -> 3 (2 edges)",
        "[(1, 2), (2, 3)]",
        "1\n2\n3",
        "The distance is 2",
    ];
    assert_eq!(verdicts(&chain, ["1", "3"], answers), [Correct; 6]);
}

#[test]
fn a_stranger_in_a_list_is_a_bad_move() {
    let chain = [("a", "b", 1.0), ("b", "c", 1.0)];
    let answers = ["a -> x -> c", "a -> b -> c -> x", r#"["a","b","New York","c"]"#];
    assert_eq!(verdicts(&chain, ["a", "c"], answers), [Illegal; 3]);
}

#[test]
fn a_decimal_may_have_a_comma() {
    let roads = [("1", "2", 1.0), ("2", "5", 1.5), ("1", "5", 3.0)];
    let answers = ["2,5", "Ответ: 2,5", "2,5\n1 2 5", "1,2,5", "2,2", "1,5"];
    assert_eq!(
        verdicts(&roads, ["1", "5"], answers),
        [Correct, Correct, Correct, Correct, Wrong, Longer]
    );
    assert_eq!(verdicts(&roads, ["1", "2"], ["1,000"]), [Malformed]);
    let chain = [("a", "b", 1.0), ("b", "c", 1.0)];
    assert_ne!(verdicts(&chain, ["a", "c"], ["2,2"]), [Correct]);
}

#[test]
fn decimal_weights_tie_as_they_do_on_paper() {
    let edges = [
        ("a", "b", 0.1),
        ("b", "c", 0.2),
        ("a", "c", 0.3),
        ("a", "c", 7.0),
        ("a", "d", 0.3),
        ("d", "c", 0.001),
    ];
    let answers = ["a b c", "a c", "0.3", "0.30000000000000004", "a d c", "0.301"];
    assert_eq!(
        verdicts(&edges, ["a", "c"], answers),
        [Correct, Correct, Correct, Correct, Longer, Wrong]
    );
}

#[test]
fn a_path_may_be_a_word_of_capitals_and_a_length_may_have_its_unit() {
    let (edges, answers) = ([("A", "B", 1.0), ("B", "C", 2.0)], ["ABC", "3 км", "AC", "CAB"]);
    assert_eq!(verdicts(&edges, ["A", "C"], answers), [Correct, Correct, Illegal, Malformed]);
}
