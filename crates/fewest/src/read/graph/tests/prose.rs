//! Headings, answers, remarks, comments and punctuation round a graph.

use super::forms::{check_all, is_error, is_same};
use super::*;

const CONTEST: &str = "5 3\n1 2\n2 3\n4 5\n";

fn one_to_five(text: &str) -> Result<String, Error> {
    answer(text, "1", "5", Question::Path)
}

#[test]
fn a_heading_shows_that_the_first_line_gives_the_sizes() {
    let statement = "Входные данные\nДаны n и m, затем рёбра.\nВыходные данные\nОдно число.\n\
        Примеры\nВходные данные\n";
    for (above, below) in [
        ("", "Output: -1"),
        ("", "Ответ: -1"),
        ("", "Ответ: 1 -> 2 -> 3"),
        ("Тест 1\n", ""),
        ("Test 1\n", "Output 1\n4 1\n"),
        ("Sample Input 1\n", "Sample Output 1\n-1\nSample Input 2\n2 1\n1 2\n"),
        ("### Sample Input 1\n", "### Sample Output 1\n1 5\n"),
        ("Входные данные #1\n", "Выходные данные #1\n-1\n"),
        (statement, "Выходные данные\n-1\n"),
    ] {
        assert_eq!(
            one_to_five(&format!("{above}{CONTEST}{below}")),
            Ok("-1".into()),
            "{above}{below}"
        );
    }
}

#[test]
fn an_answer_below_lists_of_neighbours_is_no_node() {
    let nodes = |text| problem(text, &ReadOptions::default()).unwrap().graph().node_count();
    assert_eq!(nodes("1: 2 3\n2: 3\nОтвет: 2\n"), 3);
    assert_eq!(nodes("a: b c\nb: c\noutput: a\n"), 4);
}

#[test]
fn other_text_leaves_a_contest_as_it_is_without_it() {
    for (above, below) in [
        ("", "помогите пожалуйста"),
        ("", "помогите, пожалуйста, очень надо.\nспасибо"),
        ("", "путь такой: 1 -> 2 -> 3"),
        ("", "0 0"),
        ("", "-1"),
        ("Задача 4\n", ""),
        ("помогите пожалуйста\n", "0 0\nспасибо"),
    ] {
        let text = format!("{above}{CONTEST}{below}");
        let asked = one_to_five(&text).unwrap_err();
        assert!(asked.to_string().contains("gives the sizes"), "{text}: {asked}");
        assert_eq!(answer(&text, "1", "3", Question::Path), Ok("2".into()), "{text}");
        check_all(&[(&text, "1-2, 2-3, 4-5")], &told(Format::Contest), is_same);
    }
}

#[test]
fn text_is_found_below_many_blocks_of_edges() {
    let edges: String = (2..90_000).map(|node| format!("{node} {}\n", node + 1)).collect();
    for below in ["Ответ: -1\n1 2\n", "помогите пожалуйста\n", "0 0\n"] {
        let options = ReadOptions { threads: 3, ..told(Format::Contest) };
        let problem = problem(&format!("90000 89998\n{edges}{below}"), &options);
        assert_eq!(problem.unwrap().graph().edge_count(), 89_998);
    }
}

#[test]
fn text_that_could_hold_more_of_the_graph_is_refused() {
    let refused = [
        ("5 3\n1 2\n2 3\n4 5\nвыводит 3\n", "line 5: more than a start and a goal"),
        ("Тест 1\n3 2\n1 2\n2 3\nТест 2\n2 1\n1 2\n", "line 5: another test"),
        ("3 2\n1 2\n2 3\n4 1\n1 4\n0 0\n", "several tests"),
        ("5 3\n1 2\n2 3\n4 5\n2 балла\n", "line 5: more than a start and a goal"),
        ("1) 2 3\n2) 3\n", "lists of neighbours"),
        ("1) 2 3\n2) 1 4\n3) 1 4\n4) 2 3\n", "lists of neighbours"),
        ("3 2\n1 2\n2 3\n3 hub {\"weight\": 2}\n", "line 4: more than a start and a goal"),
        ("3 2\na b 5\nb c 6\n", "line 2: expected an edge"),
        ("digraph {\na -> b /* old\nb -> c\n}\n", "line 2: this comment is never closed"),
    ];
    check_all(&refused, &ReadOptions::default(), is_error);
}

#[test]
fn a_pair_too_many_in_an_example_is_asked_about() {
    let text = "4 5\n1 2\n2 3\n3 4\n1 3\n2 4\n1 4\nВыходные данные\n2\n";
    check_all(&[(text, "ends-last")], &ReadOptions::default(), is_error);
    let problem = problem(text, &told(Format::EndsLast)).unwrap();
    assert_eq!(problem.ends(), (&["1".to_owned()][..], &["4".to_owned()][..]));
    assert_eq!(problem.graph().edge_count(), 5);
}

#[test]
fn what_is_no_part_of_a_graph_is_left_out_in_any_form() {
    let read = [
        ("1 2\n2 3\nВыходные данные\n1 3\n", "1-2, 2-3"),
        ("Тест 1\na b\nb c\nOutput:\na c\n", "a-b, b-c"),
        ("a -> b\nОтвет: 1\n", "a>b"),
        ("0 1 0\n0 0 1\n0 0 0\nпомогите, очень надо\n", "0>1, 1>2"),
        ("Test 1\n3\n0 1 0\n0 0 1\n0 0 0\nOutput\n2\n", "1>2, 2>3"),
        ("Задача 3\n3\n0 1 0\n0 0 1\n0 0 0\n", "1>2, 2>3"),
        ("1. A B\n2. B C\n", "A-B, B-C"),
        ("Рёбра:\n1)\t7 8\n2)\t8 9.\n", "7-8, 8-9"),
        ("Anna Boris\n1 2\n2 3\n", "1-2, 2-3"),
        ("# roads\n1 2\n# 1\n2 3\n", "1-2, 2-3"),
        ("My graph is:\n```\n1 2\n2 3\n```\nWhat is the distance?\n", "1-2, 2-3"),
        ("```dot\ndigraph { a -> b }\n```\nAnd so?\n", "a>b"),
        ("A -> B\n\nFind the shortest path from A to B.\n", "A>B"),
        ("- a b\n- b c\n", "a-b, b-c"),
        ("A: B, C.\nC: D.\n", "A>B, A>C, C>D"),
        ("1. 1 -> 2.\n2. 2 -> 3.\n", "1>2, 2>3"),
        ("/* a\n map */\ndigraph {\na -> b /* old:\nb -> c\n*/ c -> d\n}\n", "a>b, c>d"),
        ("digraph {\n// /*\n\"/*\" -> a; /* x */ a -> b\n}\n", "/*>a, a>b"),
    ];
    check_all(&read, &ReadOptions::default(), is_same);
}

#[test]
fn nodes_may_be_named_like_headings_and_end_in_full_stops() {
    let read = [
        ("a output\noutput\nb a\n", "a-b, a-output"),
        ("1 2\noutput 2\n2 3\n", "1-2, 2-3, 2-output"),
        ("test 1\ntest 2\n", "1-test, 2-test"),
        ("a: b\noutput: a\nb: c\n", "a>b, b>c, output>a"),
        ("3 1\n1 2\n2 end\n", "1-2, 1-3, 2-end"),
        ("A: Acme Inc.\nAcme Inc.: B.\n", "A>Acme Inc., Acme Inc.>B"),
        ("A -> Acme Inc.\n", "A>Acme Inc."),
        ("A: B, Выход\nВыход:\nB: C\n", "A>B, A>Выход, B>C"),
        ("Input: Output\nOutput:\nB: Z\n", "B>Z, Input>Output"),
        ("a b\n## Output\na d\n", "a-b, a-d"),
        ("digraph {\nInput\nOutput\na -> b\n}\n", "Input, Output, a>b"),
        ("1 2\n2 3\nВыход\n3 Выход\n", "1-2, 2-3, 3-Выход"),
        ("a,Acme Inc.\nb,a\n", "Acme Inc.-a, a-b"),
    ];
    check_all(&read, &ReadOptions::default(), is_same);
}
