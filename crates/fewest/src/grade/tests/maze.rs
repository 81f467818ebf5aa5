use crate::Limits;
use crate::maze::{Breaks, Cell, Grid, Maze, Moves, Rules};
use crate::verify::Verdict::{self, *};
use crate::verify::{Measure, Rubric};

/// A maze from its top left to its bottom right.
fn maze(rows: &[&str], rules: Rules) -> Maze {
    let walls: Vec<bool> = rows.concat().chars().map(|c| c == '#').collect();
    let grid = Grid::from_bools(rows.len(), rows[0].len(), &walls).unwrap();
    let corner = Cell::new(grid.rows() - 1, grid.cols() - 1);
    Maze::new(grid, [Cell::new(0, 0)])
        .unwrap()
        .with_goals([corner])
        .unwrap()
        .with_rules(rules)
        .unwrap()
}

fn verdict(maze: &Maze, answer: &str) -> (Verdict, Option<usize>) {
    let grade = maze.verify(answer, &Limits::new()).unwrap();
    (grade.verdict(), grade.step())
}

#[test]
fn every_shortest_path_is_correct_in_every_notation() {
    let open = maze(&["...", "..."], Rules::new());
    for answer in [
        "3",
        "RRD",
        "rdr",
        "D R R",
        "E,E,S",
        "Go right, then down and right.",
        "вниз, вправо, вправо",
        "→→↓",
        "↓ → →",
        ">v>",
        "R -> D -> R",
        "right → right → down",
        "[\"down\", \"right\", \"right\"]",
        "<answer>RRD</answer>",
        "<answer>→↓→</answer>",
        "```\nRIGHT\nDOWN\nRIGHT\n```",
        "[[0,0],[0,1],[1,1],[1,2]]",
        "(0, 0) → (1, 0) → (1, 1) → (1, 2)",
        "0,0 0,1 0,2 1,2",
        "S -> right -> right -> down -> E",
        "S -> (0,1) -> (1,1) -> E",
        "S (0,0) -> (0,1) -> (1,1) -> (1,2) E",
        "за 3 хода",
        "ответ 3",
        "down to (1,0), right to (1,1), right to (1,2)",
        "R/D/R",
        "0 0\n0 1\n1 1\n1 2\n",
        "3\r\n0 0\r\n1 0\r\n1 1\r\n1 2",
        "right twice, then down",
        "down then right twice",
        "One shortest path is right, right, down.",
        "The path is RRD (3 moves).",
    ] {
        assert_eq!(verdict(&open, answer), (Correct, None), "{answer}");
    }
}

#[test]
fn moves_may_be_counted() {
    let open = maze(&["....", "....", "...."], Rules::new());
    let correct = [
        "down 2, right 3",
        "2 down 3 right",
        "3R 2D",
        "2D 3R",
        "R3 D2",
        "d2r3",
        "RD2R2",
        "2RDR D",
        "E3 S2",
        "R 3 D 2",
        "R3 -> D2",
        "down x2, right x3",
        "down, right 3, down",
        "R×3 D×2",
        "2xD, 3*R",
        "Три шага вправо, два шага вниз",
        "right three times, down twice",
        "Go down 2 steps, then right by 3 cells.",
        "Move 2 steps down and 3 steps to the right",
        "вниз на 2 клетки, вправо на 3",
        "1. down 2\n2. right 3",
        "[\"D2\", \"R3\"]",
        "down 2, right 3 (5 moves)",
        "down 1,0 down 2,0 right 2,1 right 2,2 right 2,3",
    ];
    for answer in correct {
        assert_eq!(verdict(&open, answer), (Correct, None), "{answer}");
    }
    assert_eq!(verdict(&open, "down 2, right 2"), (Wrong, None));
    assert_eq!(verdict(&open, "R3 L1 D2 R1"), (Longer, None));
    assert_eq!(verdict(&open, "D2 R4000000000"), (Illegal, Some(6)));
    assert_eq!(verdict(&open, "down 2, right 3 (6 moves)").0, Malformed);
    assert_eq!(verdict(&maze(&["...", "..."], Rules::new()), "down, right 2").0, Correct);
}

#[test]
fn each_rule_is_enforced() {
    let walled = maze(&["..#", "#.."], Rules::new());
    for (answer, step) in [
        ("RR", 2),
        ("U", 1),
        ("0,0 1,1", 1),
        ("0,0 0,1 0,1", 2),
        ("0,0 0,2", 1),
        ("0,1 1,1 1,2", 1),
        ("0,0 -1,0", 1),
        ("down-right", 1),
    ] {
        assert_eq!(verdict(&walled, answer), (Illegal, Some(step)), "{answer}");
    }
    assert_eq!(
        [verdict(&walled, "RD").0, verdict(&walled, "RLRDR").0, verdict(&walled, "RDR or DRR").0],
        [Wrong, Longer, Malformed]
    );
}

#[test]
fn diagonals_follow_the_kind_of_move() {
    let (squeezed, eight, octile) = (
        [".#", "#."],
        Rules::new().with_moves(Moves::Eight),
        Rules::new().with_moves(Moves::Octile),
    );
    for answer in ["↘", "SE", "southeast", "1"] {
        assert_eq!(verdict(&maze(&squeezed, eight), answer).0, Correct, "{answer}");
    }
    assert_eq!(verdict(&maze(&squeezed, octile), "↘"), (Illegal, Some(1)));
    let open = maze(&["...", "..."], octile);
    let verdicts = ["DR R", "2.41", "2.414214", "2.42", "2.4", "2", "R R D"]
        .map(|answer| verdict(&open, answer).0);
    assert_eq!(verdicts, [Correct, Correct, Correct, Wrong, Wrong, Wrong, Longer]);
    let with_commas = ["2,41", "It takes 2.41"].map(|answer| verdict(&open, answer).0);
    assert_eq!(with_commas, [Correct; 2]);
}

#[test]
fn breaks_are_counted() {
    let rows = [".#.", "##."];
    assert_eq!(
        verdict(&maze(&rows, Rules::new().with_breaks(Breaks::AtMost(1))), "DRR"),
        (Illegal, Some(2))
    );
    let fewest = maze(&rows, Rules::new().with_breaks(Breaks::Fewest));
    assert_eq!(
        ["1", "3", "RRDUD", "DRR"].map(|answer| verdict(&fewest, answer).0),
        [Correct, Wrong, Correct, Longer]
    );
}

#[test]
fn a_solver_s_object_is_judged_by_what_the_rule_asks() {
    let answer = r#"{"distance":3,"path":[[0,0],[0,1],[0,2],[1,2]],"breaks":1}"#;
    for breaks in [Breaks::AtMost(1), Breaks::Fewest] {
        let maze = maze(&[".#.", "##."], Rules::new().with_breaks(breaks));
        assert_eq!(verdict(&maze, answer).0, Correct, "{breaks:?}");
    }
}

#[test]
fn directions_may_begin_at_any_start() {
    let grid = Grid::from_bytes(1, 5, &[0; 5]).unwrap();
    let maze = Maze::new(grid, [Cell::new(0, 0), Cell::new(0, 4)])
        .unwrap()
        .with_goals([Cell::new(0, 3)])
        .unwrap();
    assert_eq!(["L", "RRR"].map(|answer| verdict(&maze, answer).0), [Correct, Longer]);
}

#[test]
fn the_solver_s_answers_are_correct_under_every_rule() {
    let mut random = fastrand::Rng::with_seed(8);
    let (four, eight) = (Rules::new(), Rules::new().with_moves(Moves::Eight));
    let breaking = [
        four.with_breaks(Breaks::AtMost(2)),
        eight.with_breaks(Breaks::AtMost(1)),
        four.with_breaks(Breaks::Fewest),
    ];
    for rules in [four, eight, four.with_moves(Moves::Octile)].into_iter().chain(breaking) {
        for _ in 0..300 {
            let cols = random.usize(1..70);
            let rows: Vec<String> = (0..random.usize(1..20))
                .map(|_| (0..cols).map(|_| if random.f32() < 0.25 { '#' } else { '.' }).collect())
                .collect();
            let maze = maze(&rows.iter().map(String::as_str).collect::<Vec<_>>(), rules);
            let cells = maze.solve(&Limits::new()).found().map(|path| {
                path.states().iter().map(|cell| [cell.row, cell.col]).collect::<Vec<_>>()
            });
            let answer = cells.map_or("none".to_owned(), |cells| format!("{cells:?}"));
            assert_eq!(verdict(&maze, &answer).0, Correct, "{rows:?} {rules:?} {answer}");
        }
    }
}

#[test]
fn a_drawn_path_uses_every_mark() {
    let (maze, mut rubric) = (maze(&["...", ".#.", "..."], Rules::new()), Rubric::default());
    rubric.path_mark = Some('@');
    let drawn = [
        "S@@\n.#@\n..E",
        "```\n@ . .\n@ # .\n@ @ @\n```",
        "S@@\n@#@\n@@E",
        "S@.\n.@.\n.@E",
        "S@.\n.#.\n..E",
        "S@@\n.#@",
    ];
    let verdicts =
        drawn.map(|answer| maze.verify_with(answer, &rubric, &Limits::new()).unwrap().verdict());
    assert_eq!(verdicts, [Correct, Correct, Illegal, Illegal, Wrong, Malformed]);
}

#[test]
fn progress_pays_only_for_coming_nearer() {
    let maze = maze(&["...", "...", "..."], Rules::new());
    let answers = ["RRDD", "RD", "RDUD", "RDUL", "RDU", "RRR", "RRDDUD", "RRDDD", "3", "U"];
    let progress = answers.map(|answer| maze.verify(answer, &Limits::new()).unwrap().progress());
    assert_eq!(progress, [1.0, 0.5, 0.3333, 0.0, 0.1667, 0.5, 0.6667, 0.99, 0.0, 0.0]);
}

#[test]
fn costs_are_summed_and_the_start_counts_among_cells() {
    let grid = Grid::from_costs(2, 2, &[7.0, 1.5, 4.0, 1.0]).unwrap();
    let maze = Maze::new(grid, [Cell::new(0, 0)]).unwrap().with_goals([Cell::new(1, 1)]).unwrap();
    assert_eq!(
        ["2.5", "RD", "DR", "2"].map(|answer| verdict(&maze, answer).0),
        [Correct, Correct, Longer, Wrong]
    );
    let rubric = Rubric { measure: Measure::Cells, ..Rubric::default() };
    assert_eq!(maze.verify_with("9.5: RD", &rubric, &Limits::new()).unwrap().verdict(), Correct);
}
