//! Every form, written from a random graph and read back, and the ways that real files go wrong.

mod contest;
mod forms;
mod numbers;
mod properties;
mod prose;
mod round_trip;
mod tools;
mod words;

use super::*;
use crate::graph::{Direction, Graph};
use crate::input::{Input, Record};
use crate::{Error, Limits};

fn records(
    text: &str,
    options: &ReadOptions,
) -> Result<(Vec<Record<Problem>>, Vec<String>), Error> {
    let mut reader = Reader::new(Input::new(text.as_bytes())?, options)?;
    Ok((reader.by_ref().collect(), reader.notes().to_vec()))
}

/// The only graph of `text`.
fn problem(text: &str, options: &ReadOptions) -> Result<Problem, Error> {
    let (mut records, _) = records(text, options)?;
    assert_eq!(records.len(), 1, "{text}");
    records.remove(0).puzzle
}

fn notes(text: &str, options: &ReadOptions) -> String {
    records(text, options).unwrap().1.join("\n")
}

fn told(format: Format) -> ReadOptions {
    ReadOptions { format: Some(format), ..ReadOptions::default() }
}

fn weighted() -> ReadOptions {
    ReadOptions { weighted: true, ..ReadOptions::default() }
}

/// The edges and isolated nodes of `graph`, sorted: `a>b:5` is one-way, `a-b` is not.
fn outline(graph: &Graph) -> String {
    let is_directed = graph.direction() == Direction::Directed;
    let mut parts = Vec::new();
    let reached: foldhash::HashSet<_> =
        graph.nodes().flat_map(|node| graph.neighbours(node)).collect();
    for node in graph.nodes() {
        let from = graph.name(node);
        if graph.neighbours(node).len() == 0 && !reached.contains(&node) {
            parts.push(from.to_string());
        }
        for (next, weight) in graph.edges_from(node) {
            let (to, sign) = (graph.name(next), if is_directed { '>' } else { '-' });
            let weight = if graph.is_weighted() { format!(":{weight}") } else { String::new() };
            parts.extend((is_directed || from <= to).then(|| format!("{from}{sign}{to}{weight}")));
        }
    }
    parts.sort();
    parts.join(", ")
}

/// The distance from `start` to `goal`, the count, or every distance, if all readings agree on it.
fn answer(text: &str, start: &str, goal: &str, question: Question) -> Result<String, Error> {
    let of = |problem: &Problem| {
        let limits = Limits::new();
        let query = problem.query(&[start.to_owned()], &[goal.to_owned()], question, &limits)?;
        Ok(match question {
            Question::Path => {
                query.solve(&limits).found().map_or(-1, |path| path.moves() as i64).to_string()
            }
            Question::Count => query.count(&limits)?.to_string(),
            Question::Distances => {
                format!("{:?}", query.distances(&limits).unwrap().moves().unwrap())
            }
        })
    };
    let record = records(text, &ReadOptions::default())?.0.remove(0);
    let mut answers: Vec<_> = record.readings.iter().map(of).collect();
    answers.dedup();
    if answers.len() == 1 { answers.remove(0) } else { of(&record.puzzle?) }
}

#[test]
fn a_long_file_is_the_same_at_any_thread_count_and_names_its_first_bad_line() {
    let mut rng = fastrand::Rng::with_seed(8);
    let mut row = |prefix| format!("{prefix}{} {}\n", rng.u32(..50_000), rng.u32(..50_000));
    for prefix in ["", "n"] {
        let text: String = (0..120_000).map(|_| row(prefix)).collect();
        let on =
            |threads, text: &str| problem(text, &ReadOptions { threads, ..ReadOptions::default() });
        let [one, three] = [1, 3].map(|threads| on(threads, &text).unwrap().into_graph().unwrap());
        assert_eq!(one.edge_count(), 120_000);
        assert!(one.nodes().all(|node| one.name(node) == three.name(node)
            && one.neighbours(node).eq(three.neighbours(node))));
        let damaged = format!("{text}1 2 3\n{text}4 5 6\n");
        assert_eq!(on(3, &damaged).unwrap_err().line(), Some(120_001));
    }
}

#[test]
fn pasted_examples_bring_their_own_ends() {
    let text = "Example 1:\nInput: n = 3, edges = [[0,1],[1,2]], source = 0, destination = 2\n\
        Output: true\nExplanation: with n = 3 there is a path.\n\n\
        Example 2:\nInput: n = 6, edges = [[0,1],[3,5]], source = 0, destination = 5\nOutput: false\n";
    let (records, _) = records(text, &ReadOptions::default()).unwrap();
    let solve = |record: &Record<Problem>| {
        let query = record.puzzle.as_ref().unwrap().query(&[], &[], Question::Path, &Limits::new());
        let query = query.unwrap();
        (
            record.line,
            query.graph().node_count(),
            query.solve(&Limits::new()).found().map(|path| path.moves()),
        )
    };
    assert_eq!(records.iter().map(solve).collect::<Vec<_>>(), [(2, 3, Some(2)), (7, 6, None)]);
}

#[test]
fn a_tuple_is_one_end_among_tuples_and_otherwise_several() {
    let starts = |text| {
        let problem = problem(text, &ReadOptions::default()).unwrap();
        let query = problem.query(&[], &[], Question::Distances, &Limits::new()).unwrap();
        query.starts().map(|start| query.graph().name(start).into_owned()).collect::<Vec<_>>()
    };
    assert_eq!(starts("graph = {(0, 1): [(1, 1)]}\nstart = (0,1)\n"), ["(0, 1)"]);
    assert_eq!(starts("graph = {0: [1]}\nstart = (0,1)\n"), ["0", "1"]);
}

#[test]
fn a_test_box_gives_the_size_and_the_ends_of_each_case() {
    let text = "3\n[[0,1],[1,2],[2,0]]\n0\n2\n6\n[[0,1],[3,4]]\n0\n5\n\n1\n[]\n0\n0\n";
    let (cases, _) = records(text, &ReadOptions::default()).unwrap();
    let solve = |record: &Record<Problem>| {
        let query = record.puzzle.as_ref().unwrap().query(&[], &[], Question::Path, &Limits::new());
        let query = query.unwrap();
        let moves = query.solve(&Limits::new()).found().map(|path| path.moves());
        (record.line, query.graph().node_count(), moves)
    };
    let solved: Vec<_> = cases.iter().map(solve).collect();
    assert_eq!(solved, [(2, 3, Some(1)), (6, 6, None), (11, 1, Some(0))]);

    let (cases, _) = records("[[1,2,9]]\n2\n5\n[[1,3,9]]\n", &weighted()).unwrap();
    let outlines =
        cases.into_iter().map(|case| outline(&case.puzzle.unwrap().into_graph().unwrap()));
    assert_eq!(outlines.collect::<Vec<_>>(), ["1-2:9", "1-3:9"]);
}

#[test]
fn a_call_gives_the_size_and_the_ends_as_a_test_box_does() {
    let text = "s = Solution()\nassert s.validPath(3, [[0,1],[1,2],[2,0]], 0, 2) == True\n\
        s.validPath(6, [\n  [0,1],\n  [3,4]], 0, 5)\ns.validPath(3, [[0,1] [1,2], 0, 2)\n\
        s.validPath(1, [], 0, 0)\nprint(bfs({1: [2, 3], 2: [4, 3]}, 1, goal=4))\n";
    let (cases, _) = records(text, &ReadOptions::default()).unwrap();
    let solve = |record: &Record<Problem>| {
        let query = record.puzzle.as_ref().ok()?.query(&[], &[], Question::Path, &Limits::new());
        let query = query.unwrap();
        let moves = query.solve(&Limits::new()).found().map(|path| path.moves());
        Some((query.graph().node_count(), moves))
    };
    let solved: Vec<_> = cases.iter().map(|record| (record.line, solve(record))).collect();
    let [one, none, zero, two] = [(3, Some(1)), (6, None), (1, Some(0)), (4, Some(2))].map(Some);
    assert_eq!(solved, [(2, one), (3, none), (6, None), (7, zero), (8, two)]);

    let (cases, _) = records("shortest([[1,2],[2,3]], 3, 1)", &ReadOptions::default()).unwrap();
    assert_eq!(cases[0].puzzle.as_ref().unwrap().ends(), (&[][..], &[][..]));
}

#[test]
fn rows_with_line_breaks_may_straddle_blocks() {
    let note = "a line, of a note\n".repeat(60);
    let rows: String = (0..1200).map(|node| format!("{node},{},\"{note}\"\n", node + 1)).collect();
    let text = format!("from,to,note\n{rows}");
    assert_eq!(answer(&text, "0", "1200", Question::Path).unwrap(), "1200");
    let error = problem(&format!("{text}1,2,\"open\n"), &ReadOptions::default()).unwrap_err();
    assert_eq!(error.line(), Some(2 + 1200 * 61));
}

#[test]
fn a_bad_line_of_json_loses_no_other() {
    for text in [
        "{\"a\": [\"b\"]}\n{\"a\": [\n{\"c\": []}\n",
        "{\"edges\": [[1,2]]}\n{\"egdes\": [[1,2]]}\n{\"edges\": [[3,4]]}\n",
        "{\"a\": [\"b\"]}\n{\"a\": 5}\n{\"c\": []}\n",
    ] {
        let (records, _) = records(text, &ReadOptions::default()).unwrap();
        let read: Vec<_> =
            records.iter().map(|record| (record.line, record.puzzle.is_ok())).collect();
        assert_eq!(read, [(1, true), (2, false), (3, true)]);
    }
}

#[test]
fn cancelling_ends_the_reading() {
    let cancel = crate::Cancel::new();
    cancel.raise();
    let options = ReadOptions { cancel: Some(cancel), ..ReadOptions::default() };
    assert!(problem("a b\n", &options).unwrap_err().message().contains("cancelled"));
}

#[test]
fn damaged_files_never_panic() {
    let mut rng = fastrand::Rng::with_seed(9);
    let pieces = [
        "\n", " ", ",", ":", "\"", "-", "->", "[", "]", "{", "}", "(", ")", "0", "9", "é", "#",
        "\t", "=", ";",
    ];
    for (text, _) in
        forms::PLAIN.iter().chain(forms::WEIGHTED).chain(tools::READ).cycle().take(3_000)
    {
        let mut text = (*text).to_owned();
        for _ in 0..rng.usize(1..4) {
            let start = text.floor_char_boundary(rng.usize(..=text.len()));
            let end = text.floor_char_boundary(start + rng.usize(..6));
            text.replace_range(start..end, pieces[rng.usize(..pieces.len())]);
        }
        let format = Format::ALL.get(rng.usize(..3 * Format::ALL.len())).copied();
        let options = ReadOptions { format, weighted: rng.bool(), ..ReadOptions::default() };
        let read = std::panic::catch_unwind(|| {
            let (records, _) = records(&text, &options).unwrap_or_default();
            records
                .into_iter()
                .flat_map(|record| record.puzzle?.into_graph())
                .for_each(|graph| drop(outline(&graph)));
        });
        assert!(read.is_ok(), "{text:?} {options:?}");
    }
}
