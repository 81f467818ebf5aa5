//! What the words in and round a typed graph say: its direction, its units and its answer.

use super::forms::{check_all, is_error, is_same};
use super::*;

#[test]
fn words_give_the_direction() {
    let read = [
        ("Directed graph:\na b\nb c\n", "a>b, b>c"),
        ("Дан ориентированный граф.\nа б\n", "а>б"),
        ("Дан неориентированный граф.\nа: б\n", "а-б"),
        ("All roads are one-way.\n[[0,1],[1,2]]\n", "0>1, 1>2"),
        ("a b\nb c\n# the edges are directed\n", "a>b, b>c"),
        ("You are given a directed graph.\nn = 3, edges = [[0,1],[1,2]]\n", "0>1, 1>2"),
        ("G = nx.DiGraph()\nedges = [(1, 2), (2, 3)]\n", "1>2, 2>3"),
        ("The graph is undirected.\ngraph = {1: [2], 2: [3]}\n", "1-2, 2-3"),
        ("The film was directed by a friend.\na b\n", "a-b"),
        ("// a directed graph\ngraph { a -- b }\n", "a-b"),
    ];
    check_all(&read, &ReadOptions::default(), is_same);
    let doubted = [
        ("This is not a directed graph.\na b\n", "both one-way and two-way"),
        ("Some roads are one-way, and others two-way.\na b\n", "both one-way and two-way"),
    ];
    check_all(&doubted, &ReadOptions::default(), is_error);
    let undirected = ReadOptions { direction: Some(Direction::Undirected), ..Default::default() };
    check_all(&[("Directed graph:\na b\n", "a-b")], &undirected, is_same);
}

#[test]
fn a_statement_holds_for_each_of_its_examples() {
    let text = "There is a directed graph.\nExample 1:\nInput: n = 2, edges = [[0,1]]\nOutput: 1\n\
                Example 2:\nInput: n = 2, edges = [[1,0]]\nOutput: -1\n";
    let (cases, _) = records(text, &ReadOptions::default()).unwrap();
    let outlines = cases.into_iter().map(|it| outline(&it.puzzle.unwrap().into_graph().unwrap()));
    assert_eq!(outlines.collect::<Vec<_>>(), ["0>1", "1>0"]);
}

#[test]
fn an_answer_below_a_typed_graph_is_kept() {
    let output = |text| records(text, &ReadOptions::default()).unwrap().0.remove(0).output;
    assert_eq!(output("Input\n3 2\n1 2\n2 3\nOutput\n2\n").as_deref(), Some("2"));
    assert_eq!(output("a -> b\nОтвет: 1\n").as_deref(), Some("1"));
    assert_eq!(output("a: b\noutput: a\n"), None);
}

#[test]
fn a_textbook_s_forms_are_read() {
    let plain = [
        ("V = {a, b, c, d}\nE = {{a, b}, (b, c)}\n", "a-b, b-c, d"),
        ("Вершины: 1, 2, 3, 4\nРёбра: 1-2, 2-3\n", "1-2, 2-3, 4"),
        ("V: E A\nE: V\n", "E>V, V>A, V>E"),
        ("a: b and c\n", "a>b, a>c"),
        ("Ввод\tВывод\n4 2\n1 2\n2 3\n", "1-2, 2-3, 4"),
        ("edges[][] = [[0,1],[1,2]]\n", "0-1, 1-2"),
        (";A;B;C\nA;;*;\nB;*;;*\nC;;*;\n", "A>B, B>A, B>C, C>B"),
    ];
    check_all(&plain, &ReadOptions::default(), is_same);
    let with_weights = [
        ("А - Б 5 км\nБ - В 7 км\n", "А-Б:5, Б-В:7"),
        ("a - b: 5 km\n", "a-b:5"),
        ("A - B - 5 км\n", "A-B:5"),
        ("a -->|4| b\n", "a>b:4"),
        (";A;B\nA;x;3\nB;3;x\n", "A>B:3, B>A:3"),
        ("  A B C\nA   3  \nB 3   4\nC   4  \n", "A>B:3, B>A:3, B>C:4, C>B:4"),
    ];
    check_all(&with_weights, &weighted(), is_same);
    let refused = [
        ("А - Б 5 км\nБ - В 700 м\n", "in both `км` and `м`"),
        (";A;B;C\nA;;*;2\nB;*;;\nC;2;;\n", "a mark among weights"),
        ("1 2\n2 3\nвсё\n3 4\n", "`всё`"),
    ];
    check_all(&refused, &weighted(), is_error);
}

#[test]
fn the_names_of_two_ends_go_together() {
    let read = [
        ("source,from,to\nweb,a,b\n", "a-b"),
        ("node1,node2,start,end\na,b,2001,2005\n", "a-b"),
        ("start_time,end_time,start_station,end_station\n1,2,a,b\n", "a-b"),
        ("from,to,note\na,b,x -> y\nb,c,y -> z\n", "a-b, b-c"),
        ("from,to,tags\na,b,[1]\n", "a-b"),
    ];
    check_all(&read, &ReadOptions::default(), is_same);
}
