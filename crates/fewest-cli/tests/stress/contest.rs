//! Whole programs that read a contest's layout.

use serde_json::{Value, json};

use crate::{Folder, common, programs};

/// Reads a maze whose ends are marked, and prints `YES`, the length and the moves, or `NO`.
const LABYRINTH: &str = r##"
rows = [input() for _ in range(int(input().split()[0]))]
cells = {(y, x): c for y, row in enumerate(rows) for x, c in enumerate(row) if c != "#"}
todo = [(at, "") for at in cells if cells[at] == "A"]
for (y, x), way in todo:
    if cells.get((y, x)) == "B":
        print(f"YES\n{len(way)}\n{way}")
        break
    if cells.pop((y, x), None):
        near = {"U": (y - 1, x), "L": (y, x - 1), "D": (y + 1, x), "R": (y, x + 1)}
        todo += [(at, way + move) for move, at in near.items() if at in cells]
else:
    print("NO")
"##;

fn report(source: &str, arguments: &str, template: &str) -> Value {
    let folder = Folder::with(source);
    let run =
        common::run(folder.command(arguments).args(["s.py", "--json", "--stdin", template]), "");
    run.json().pop().unwrap_or_else(|| panic!("{run:?}"))
}

#[test]
fn any_shortest_route_passes_and_wrong_ones_are_caught() {
    let arguments = ["graph", "stress", "--measure", "nodes", "--stdin", r"{n} {m}\n{edges}"];
    let reports = programs::judge(&programs::read("contest"), &arguments);
    assert_eq!(reports[1]["input"], json!({"stdin": "2 1\n2 1\n"}));
}

#[test]
fn a_maze_is_drawn_as_asked_and_its_moves_are_graded() {
    let (arguments, template) = ("maze stress --start A --goal B", r"{rows} {cols}\n{grid}");
    assert_eq!(report(LABYRINTH, arguments, template)["verdict"], "passed");
    let lame = LABYRINTH.replace("\"U\": (y - 1, x), ", "");
    assert_eq!(report(&lame, arguments, template)["mistake"], "missing_direction");
}

#[test]
fn the_rules_change_what_is_written_and_expected() {
    for (arguments, template, stdin, expected) in [
        ("graph stress --zero-based", r"{n}\n{matrix}\n{start} {goal}", "2\n0 1\n1 0\n0 1\n", 1),
        ("graph stress --directed", "{matrix}", "0 1\n0 0\n", 1),
        ("graph stress --weights 1", "{edges}", "1 2 1\n", 1),
        ("maze stress --measure cells", r"{start} {goal}\n{cells}", "1 1 1 2\n. .\n", 2),
        ("maze stress --corners --floor 0 --wall 1 --moves 8", r"{rows}\n{grid}", "2\n00\n00\n", 1),
    ] {
        let report = report("print('?')", &format!("{arguments} -n 1"), template);
        assert_eq!(
            (&report["input"]["stdin"], &report["expected"]),
            (&json!(stdin), &json!(expected))
        );
    }
}

#[test]
fn a_path_of_cells_may_count_from_0_or_from_1() {
    for (path, verdict) in
        [(r"0 0\n0 1", "passed"), (r"1 1\n1 2", "passed"), (r"2 2\n2 3", "failed")]
    {
        assert_eq!(
            report(&format!("print('{path}')"), "maze stress -n 1", "{grid}")["verdict"],
            verdict
        );
    }
}

#[test]
fn rules_that_make_no_sense_are_refused() {
    for (arguments, message) in [
        ("graph stress --directed", "--directed is for a contest program, which needs --stdin"),
        ("graph stress --stdin {grid}", "cannot have `{grid}`"),
        ("graph stress --stdin {edges} --max-size 1", "--max-size must be from 2"),
        ("maze stress --stdin {grid} --wall .", "--wall must be one character of its own"),
        ("maze stress --stdin {grid} --moves octile", "--moves must be 4 or 8"),
    ] {
        let run = Folder::with("").run(&format!("{arguments} s.py"));
        assert!(run.code == 2 && run.err.contains(message), "{run:?}");
    }
}
