//! The names under which a pasted problem gives its ends.

use super::assert_told_by_default;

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
        (&with("sx, sy = 1, 0"), "3 / x was taken as the column…"),
        (&with("sr = 0\nsc = 1"), "3"),
        (&with("sx = 1, sy = 0, ex = 0, ey = 2"), "5 / x was taken as the column…"),
        (&with("start = (0, 1)\nsx = start[0]"), "3…"),
    ]);
}

#[test]
fn the_variables_of_a_pasted_solution_move_no_end() {
    let marked = |code| format!("maze = ['..S', '##.', 'E..']\n{code}\n");
    assert_told_by_default(&[
        (&marked("start_row, start_col = 0, 0"), "4 / …add --from 0,0"),
        (&marked("sr = 0, sc = 2"), "4"),
        (&marked("start := 0"), "4"),
        ("maze = ['S#E', '...']\ni, j, k = 0, 1, 2\n", "4"),
        (&marked("sx, sy = -1, -1"), "4 / `-1` makes no cell…"),
        (&marked("start_cell = 'S'\nend_pos = (n-1, m-1)\ntc = 1"), "4 / …"),
        (&marked("targets = []\nbegin = time.time()\nstart_node = Node(0,0)"), "4…"),
        (&format!("grid = {GRID}\nint sx = 0, sy = 0, ex = 0, ey = 0;"), "4 / …placeholders"),
        (&format!("grid = {GRID}\nstart_row = 1"), "4 / `1` makes no cell…"),
    ]);
}

#[test]
fn what_may_be_an_end_is_not_skipped_in_silence() {
    assert_told_by_default(&[
        (&format!("grid = {GRID}\nrobot = (0, 1)"), "4 / `robot = (0, 1)`…ignored"),
        (&format!(r#"{{"grid": {GRID}, "robot": [0,1]}}"#), "4 / `robot` was ignored…"),
        (&format!(r#"{{"grid": {GRID}, "goal_id": 7}}"#), "4"),
        (&format!("solve({GRID}, robot=(0,1))"), "4 / `robot` was ignored…"),
        (&format!(r#"{{"grid": {GRID}, "size": [3,3], "from": [0,1], "to": [2,0]}}"#), "5"),
        (&format!("grid = {GRID}\nВыход: (2, 0)"), "4 / …add --to 2,0"),
        ("0 0 0\n0 0 0\nsx = 1", "3 / line 3, `sx = 1`, was skipped…"),
        ("0 0 0\n0 0 0\nЦель: 0 1", "3 / line 3, `Цель: 0 1`, was skipped…"),
        ("0 0 0\n0 0 0\nThe robot is at (0, 1)", "3 / line 3, …was skipped…"),
        ("start: 0 1\n0 0\n0 0", "2 / line 1, `start: 0 1`, was skipped…"),
    ]);
}
