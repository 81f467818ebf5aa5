//! Ranges of a spreadsheet whose open cells are empty.

use fastrand::Rng;

use super::{assert_told_by_default, read};
use crate::maze::{Cell, Grid, Maze, ReadOptions};

#[test]
fn empty_cells_are_open_at_the_edges_too() {
    assert_told_by_default(&[
        ("S\t\t\n1\t1\t\nE\t\t", "6"),
        ("S\t\t\nE\t\t\n\t1\t1", "1"),
        ("\t\t\tE\n#\t#\t\t\nS\t\t\t", "5"),
        ("S;;\n#;#;\nE;;", "6"),
        (",,\nS,1,E", "4"),
        ("S,,,,,\n#,#,#,#,#,\n,,,,,\n,#,#,#,#,#\n,,E,,,", "16"),
    ]);
}

#[test]
fn the_margin_round_an_outer_wall_is_left_out() {
    assert_told_by_default(&[
        (";;;;;\n;#;#;#;#;\n;#;S;E;#;\n;#;#;#;#;\n;;;;;", "1"),
        (";;;;\n;#;S;#;\n;#;#;#;\n;#;E;#;", "-1"),
        (";;;;\n#;#;#;#;#\n#;S;.;E;#\n#;#;#;#;#", "2"),
    ]);
}

#[test]
fn an_empty_row_may_part_two_mazes() {
    let walled = "#,#,#,#,#\n#,S,,E,#\n#,#,#,#,#\n";
    assert_told_by_default(&[
        (&format!("{walled},,,,\n{walled}"), "2 / 2"),
        ("S,,E\n,,\nS,#,E", "2 / -1"),
        ("S,,E\n\n,,\nS,#,E", "2 / 4"),
    ]);
}

#[test]
fn ranges_read_back_with_any_delimiter() {
    let mut rng = Rng::with_seed(8);
    for _ in 0..1000 {
        let (rows, cols) = (rng.u32(2..6), rng.u32(2..8));
        let [start, goal] = [(); 2].map(|()| Cell::new(rng.u32(..rows), rng.u32(..cols)));
        let is_wall = |cell| cell != start && cell != goal && rng.u8(..4) == 0;
        let grid = Grid::from_fn(rows as usize, cols as usize, is_wall).unwrap();
        let (wall, between) = (["#", "1"][rng.usize(..2)], ["\t", ";", ","][rng.usize(..3)]);
        let symbol = |cell| match cell {
            _ if cell == start => "S",
            _ if cell == goal => "E",
            _ if grid.is_open(cell) => "",
            _ => wall,
        };
        let cells: Vec<_> = grid.cells().map(symbol).collect();
        let text: String =
            cells.chunks(cols as usize).map(|row| row.join(between) + "\n").collect();
        let records = read(&text, &ReadOptions::default());
        // Round three cells of wall, the empty ones may be a margin.
        if start != goal && grid.cells().filter(|&cell| !grid.is_open(cell)).count() < 3 {
            let maze = Maze::new(grid, [start]).unwrap().with_goals([goal]);
            let found: Vec<_> = records.into_iter().map(|record| record.puzzle).collect();
            assert_eq!(found, [maze], "{text:?}");
        }
    }
}
