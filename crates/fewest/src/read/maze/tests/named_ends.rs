//! The names under which a pasted problem gives its ends.

use super::{ReadOptions, assert_told, assert_told_by_default};

/// From corner to corner is 4, and from 0,1 to 2,0 is 5.
const GRID: &str = "[[0,0,0],[1,1,0],[0,0,0]]";

#[test]
fn an_end_is_read_under_its_usual_names() {
    let names = [
        ("start_pos", "end_pos"),
        ("startPoint", "finishPoint"),
        ("source_cell", "finish"),
        ("Старт", "цель"),
        ("вход", "выход"),
    ];
    for (start, goal) in names {
        assert_told_by_default(&[
            (&format!("grid = {GRID}\n{start} = (0, 1)\n{goal} = (2, 0)"), "5"),
            (&format!(r#"{{"grid": {GRID}, "{start}": [0,1], "{goal}": [2,0]}}"#), "5"),
            (&format!("solve({GRID}, {start}=(0,1), {goal}=(2,0))"), "5"),
        ]);
    }
}

#[test]
fn an_end_may_come_a_coordinate_at_a_time() {
    let with = |ends| format!("grid = {GRID}\n{ends}");
    assert_told_by_default(&[
        (&with("start_row = 0, start_col = 1, endRow = 2, endCol = 0"), "5"),
        (&with("start_pos, end_pos = (0, 1), (2, 0)"), "5"),
        (&with("sx, sy = 1, 0"), "3"),
        (&with("sr = 0\nsc = 1"), "3"),
        (&with("sx = 1, sy = 0, ex = 0, ey = 2"), "5"),
        (&with("start = (0, 1)\nsx = start[0]"), "3…"),
    ]);
}

#[test]
fn the_variables_of_a_pasted_solution_move_no_end() {
    let marked = |code| format!("maze = ['..S', '##.', 'E..']\n{code}\n");
    assert_told_by_default(&[
        (&marked("start_row, start_col = 0, 0"), "4"),
        (&marked("sr = 0, sc = 2"), "4"),
        (&marked("start := 0"), "4"),
        ("maze = ['S#E', '...']\ni, j, k = 0, 1, 2\n", "4"),
        (&marked("sx, sy = -1, -1"), "4"),
        (&marked("start_cell = 'S'\nend_pos = (n-1, m-1)\ntc = 1"), "4"),
        (&marked("targets = []\nbegin = time.time()\nstart_node = Node(0,0)"), "4…"),
        (&format!("grid = {GRID}\nint sx = 0, sy = 0, ex = 0, ey = 0;"), "4"),
        (
            &format!("grid = {GRID}\nstart_row = 1"),
            "line 2: `start_row` may be an argument…--from…",
        ),
    ]);
}

#[test]
fn what_may_be_an_argument_is_used_or_asked_about() {
    assert_told_by_default(&[
        (&format!("grid = {GRID}\nrobot = (0, 1)"), "line 2: `robot` may be an argument…"),
        (&format!(r#"{{"grid": {GRID}, "robot": [0,1]}}"#), "line 1: `robot` may be an argument…"),
        (&format!(r#"{{"grid": {GRID}, "goal_id": 7}}"#), "4"),
        (&format!("solve({GRID}, robot=(0,1))"), "line 1: `robot` may be an argument…"),
        (&format!(r#"{{"grid": {GRID}, "size": [3,3], "from": [0,1], "to": [2,0]}}"#), "5"),
        (&format!("grid = {GRID}\nВыход: (2, 0)"), "6"),
        ("0 0 0\n0 0 0\nsx = 1", "line 3: `sx = 1` may say…--from…"),
        ("0 0 0\n0 0 0\nЦель: 0 1", "1"),
        ("0 0 0\n0 0 0\nThe robot is at (0, 1)", "line 3: …--from…"),
        ("start: 0 1\n0 0\n0 0", "1"),
        ("Begin at 1,2\n0 0 0\n0 0 0", "line 1: …--from 1,2"),
        ("Go from (0,0) to (1,2).\n0 0 0\n0 0 0", "3"),
        ("Shape: (2, 3)\n0 0 0\n0 0 0", "3"),
        ("Begin at 1,2\nS.E\n...", "2"),
        ("S#E\nk = 1", "2"),
        ("Walls are 0\n1 1\n0 1", "line 1: …--wall 0…"),
        (r#"{"grid": [[1,1],[0,1]], "wall": 0}"#, "line 1: …--wall 0…"),
        ("0 0\n0 0\nAnswer: 2\nPath: (0,0) -> (0,1) -> (1,1)", "2"),
        ("Example 1:\n0 0\n1 0\nInput: grid = [[0,0],[1,0]]\nOutput: 2", "2"),
        ("You may break 1 wall\nS#E", "line 1: …--break…"),
        ("Here 0 is a wall\n1 1\n0 1", "line 1: …--wall 0…"),
        ("0 is open and 1 is a wall.\n\n0 1\n0 0", "2"),
        ("grid = [[0,0],[0,0]]\ngrid[0][1] = 1", "line 2: this changes `grid`…"),
        (&format!(r#"{{"grid": {GRID}, "goal": null}}"#), "line 1: the goal is `null`…"),
    ]);
}

#[test]
fn a_rule_in_words_is_asked_about_until_a_setting_settles_it() {
    let diagonal = "You may move in 8 directions.\n0 0\n0 0";
    assert_told_by_default(&[
        (diagonal, "line 1: …diagonal moves…--moves 8…"),
        ("Можно ходить по диагонали.\n0 0\n0 0", "line 1: …--moves 8…"),
        ("По диагонали ходить нельзя.\n0 0\n0 0", "2"),
        ("shortestPathBinaryMatrix([[0,0],[0,0]])", "line 1: this is LeetCode 1091…"),
        ("Rows are numbered from 1.\nstart: 1 1\n0 0 0\n0 0 0", "line 1: …count from 1…"),
        ("Rows are numbered from 1.\nS.E", "2"),
        ("Find the way out.\nS.E\n...", "2"),
        ("Нули это стены\n1 1\n0 1", "line 1: …--wall 0…"),
    ]);
    assert_told(&ReadOptions { has_moves: true, ..ReadOptions::default() }, &[(diagonal, "2")]);
}
