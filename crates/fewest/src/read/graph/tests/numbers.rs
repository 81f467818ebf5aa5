//! Numbers that could be nodes, and are weights, cells, counts or places.

use super::forms::{check_all, is_error, is_same};
use super::*;

#[test]
fn a_weight_is_no_node_wherever_it_stands() {
    let read = [
        ("Омск - Уфа - 5\nУфа — Тверь — 2,5\n", "Омск-Уфа:5, Тверь-Уфа:2.5"),
        ("A -> B, 5\nB -> C, 5\n", "A>B:5, B>C:5"),
        ("A - B, 5\nB - C, 6\n", "A-B:5, B-C:6"),
        ("1 - 2 - 5\n2 - 3 - 7\n", "1-2:5, 2-3:7"),
        ("1 -> 2, 5\n2 -> 3, 7\n", "1>2:5, 2>3:7"),
        ("{'A': [(5, 'B')], 'B': [(2, 'C')]}", "A>B:5, B>C:2"),
        ("{(0, 0): [(5, (0, 1))]}", "(0, 0)>(0, 1):5"),
        ("[(5, 'A', 'B'), (2, 'B', 'C')]", "A-B:5, B-C:2"),
        ("[[0,INF,7],[2,0,1],[4,INF,0]]", "0>2:7, 1>0:2, 1>2:1, 2>0:4"),
        ("0 3 INF\n2 0 1\n4 5 0\n", "0>1:3, 1>0:2, 1>2:1, 2>0:4, 2>1:5"),
        ("0 ∞\n3 0\n", "1>0:3"),
    ];
    check_all(&read, &weighted(), is_same);
}

#[test]
fn a_number_is_a_node_where_nothing_speaks_against_it() {
    let read = [
        ("A -> 1, 2\n", "A>1, A>2"),
        ("S -> 1 -> 2\n", "1>2, S>1"),
        ("0 -> 1, 2\n1 -> 2\n", "0>1, 0>2, 1>2"),
        ("A -> B C\nB -> D E\n", "A>B, A>C, B>D, B>E"),
        ("{1: [(2, 'red')]}", "1>2"),
        ("A -> Пл 43 км\nПл 43 км -> B\n", "A>Пл 43 км, Пл 43 км>B"),
        ("row,col,value\n1,2,5\n2,3,7\n", "1-2, 2-3"),
        ("№ вершины,сосед,вес\n1,2,5\n2,3,7\n", "1-2, 2-3"),
        ("num_a,num_b,calls\n1,2,5\n2,3,7\n", "1-2, 2-3"),
        ("user,movie,genre\n1,Alien,horror\n2,Alien,horror\n", "1-Alien, 2-Alien"),
    ];
    check_all(&read, &ReadOptions::default(), is_same);
}

#[test]
fn a_number_that_could_be_either_is_asked_about() {
    let (square, pairs) = ("0>1, 0>2, 1>0, 1>2, 2>0, 2>1", "0 -> 1 2\n1 -> 0 2\n2 -> 0 1\n");
    for (text, format, meant) in [
        ("[[0,3,7],[2,0,1],[4,5,0]]", Format::Matrix, square),
        ("0 3 7\n2 0 1\n4 5 0\n", Format::Matrix, square),
        (pairs, Format::Adjacency, square),
        (pairs, Format::Arrows, "0>1, 1>0, 2>0"),
        ("A - 5 - B\n", Format::Adjacency, "5-A, 5-B"),
        ("A -> B, C, 5\n", Format::Adjacency, "A>5, A>B, A>C"),
        ("2 1 2\n1 2\n0\n", Format::Adjacency, "0, 1>2, 2>1, 2>2"),
    ] {
        let flag = format!("input-format = {}", format.name());
        check_all(&[(text, &flag)], &ReadOptions::default(), is_error);
        check_all(&[(text, meant)], &told(format), is_same);
    }
    check_all(&[("0 INF 7\n2 0 1\n", "not square")], &ReadOptions::default(), is_error);
}

#[test]
fn the_numbers_of_rows_are_no_nodes() {
    let read = [
        ("№;Город 1;Город 2;Время\n1;A;B;5\n2;B;C;6\n", "A-B:5, B-C:6"),
        ("№ п/п,x,y,t\n1,7,8,5\n2,8,9,6\n", "7-8:5, 8-9:6"),
        ("#,x,y,t\n1,7,8,5\n2,8,9,6\n", "7-8:5, 8-9:6"),
        ("Рейс,x,y,t\n1,A,B,5\n2,B,C,6\n", "A-B:5, B-C:6"),
        ("1,A,B,5\n2,C,D,6\n", "A-B:5, C-D:6"),
        ("1 A B 5\n2 B C 6\n", "A-B:5, B-C:6"),
    ];
    check_all(&read, &weighted(), is_same);
}

#[test]
fn links_may_give_places_among_the_nodes() {
    let d3 = |names: [&str; 2], [source, target]: [u8; 2]| {
        let nodes = names.map(|name| format!(r#"{{"name": "{name}"}}"#)).join(", ");
        format!(r#"{{"nodes": [{nodes}], "links": [{{"source": {source}, "target": {target}}}]}}"#)
    };
    let read: [(&str, &str); 4] = [
        (&d3(["a", "b"], [0, 1]), "a-b"),
        (&d3(["a", "b"], [1, 2]), "a-b"),
        (r#"{"nodes": ["a", "b"], "adj": [[1], []]}"#, "a>b"),
        (r#"{"nodes": [{"id": 1}, {"id": 0}, {"id": 2}], "links": [[0, 2]]}"#, "0-2, 1"),
    ];
    check_all(&read, &ReadOptions::default(), is_same);
    let refused: [(&str, &str); 2] = [
        (&d3(["a", "b"], [0, 7]), "or a place among them"),
        (&d3(["a", "a"], [0, 1]), "same name"),
    ];
    check_all(&refused, &ReadOptions::default(), is_error);
}

#[test]
fn a_count_may_stand_before_the_neighbours() {
    let read = [
        ("3\n2 2 3\n1 3\n0\n", "1>2, 1>3, 2>3"),
        ("3 2\n1 1\n2 0 2\n1 1\n", "0>1, 1>0, 1>2, 2>1"),
        ("3\n2 2 3\n2 1 3\n2 1 2\n", "1>2, 1>3, 2>1, 2>3, 3>1, 3>2"),
    ];
    check_all(&read, &ReadOptions::default(), is_same);
    check_all(&read[1..], &told(Format::Adjacency), is_same);
    check_all(
        &[("1 2\n2 1 3\n1 2\n", "line 3: expected an edge")],
        &ReadOptions::default(),
        is_error,
    );
}

#[test]
fn metis_is_asked_about_in_a_record_and_only_if_every_edge_is_answered() {
    assert_eq!(answer("7 2\n4 2\n1 6\n", "1", "6", Question::Path), Ok("1".into()));
    let (records, _) = records("3 3\n2 3\n1 3\n1 2\n", &ReadOptions::default()).unwrap();
    assert!(records[0].puzzle.as_ref().unwrap_err().to_string().contains("METIS"));
}

#[test]
fn flights_go_one_way_and_a_limit_on_stops_is_refused() {
    check_all(&[("n = 2, flights = [[0,1,100]]", "0>1:100")], &weighted(), is_same);
    check_all(&[("flights = [[0,1,100]], src = 0, dst = 1, k = 1", "`k`")], &weighted(), is_error);
}

#[test]
fn python_s_infinity_is_no_edge() {
    let matrix = "graph = [[0, 4, float('inf')], [float(\"inf\"), 0, 1], [float('inf'), 2, 0]]";
    assert_eq!(answer(matrix, "0", "2", Question::Path), Ok("2".into()));
    assert_eq!(answer(matrix, "2", "0", Question::Path), Ok("-1".into()));
}

#[test]
fn edges_may_be_listed_as_in_java_kotlin_or_go() {
    let read = [
        ("var edges = List.of(List.of(0, 1), List.of(1, 2));\n", "0-1, 1-2"),
        ("val edges = arrayOf(intArrayOf(0, 1), intArrayOf(1, 2))\n", "0-1, 1-2"),
        ("edges := [][]int{{0, 1}, {1, 2}}\n", "0-1, 1-2"),
    ];
    check_all(&read, &ReadOptions::default(), is_same);
}
