use fastrand::Rng;

use super::read;
use crate::input::Input;
use crate::maze::{Breaks, Cell, Direction, Format, Grid, Maze, Needs, Queries, ReadOptions};
use crate::read::input::line::Line;
use crate::read::maze::alphabet::Alphabet;
use crate::read::maze::delimiter::Delimiter;
use crate::read::maze::sheet::Sheet;

/// Scattered walls, with a wall all round if it is `walled`.
fn random_maze(rng: &mut Rng, rows: usize, cols: usize, walled: bool) -> Maze {
    let (start, goal) = (Cell::new(1, 1), Cell::new(rows as u32 - 2, cols as u32 - 2));
    let is_wall = |cell: Cell| match (cell.row as usize, cell.col as usize) {
        _ if cell == start || cell == goal => false,
        (1, 2) | (2, 1) => false,
        (row, col) if walled && (row % (rows - 1) == 0 || col % (cols - 1) == 0) => true,
        _ => rng.u8(..3) == 0,
    };
    let grid = Grid::from_fn(rows, cols, is_wall).unwrap();
    Maze::new(grid, [start]).unwrap().with_goals([goal]).unwrap()
}

/// The rows of `maze`, with `symbols` for a wall, an open cell, the start and the goal.
fn rows(maze: &Maze, symbols: [&str; 4], between: &str) -> Vec<String> {
    let symbol = |cell: Cell| match cell {
        _ if maze.starts().contains(&cell) => symbols[2],
        _ if maze.goals().contains(&cell) => symbols[3],
        _ => symbols[usize::from(maze.grid().is_open(cell))],
    };
    let cells: Vec<_> = maze.grid().cells().map(symbol).collect();
    cells.chunks(maze.grid().cols() as usize).map(|row| row.join(between)).collect()
}

fn pick<Item: Copy>(rng: &mut Rng, items: &[Item]) -> Item {
    items[rng.usize(..items.len())]
}

/// `rows` as a person might save them.
fn save(rng: &mut Rng, rows: &[String], size: &str) -> String {
    let title =
        pick(rng, &["", "", "Level 3\n", "# Maze\n\n", "Лабиринт №1\n===\n", "```\n", size]);
    let (indent, end) = (pick(rng, &["", "", "    ", "\t"]), pick(rng, &["\n", "\r\n", "  \n"]));
    title.to_owned()
        + &rows.iter().map(|row| format!("{indent}{row}{end}")).collect::<String>()
        + "\n"
}

#[track_caller]
fn assert_reads_as(text: &str, options: &ReadOptions, mazes: &[Maze]) {
    let found: Vec<_> = read(text, options).into_iter().map(|record| record.puzzle).collect();
    let wanted: Vec<_> = mazes.iter().cloned().map(Ok).collect();
    assert!(found == wanted, "{:?} in\n{text}", found.iter().find_map(|maze| maze.as_ref().err()));
}

#[test]
fn drawings_read_back_in_any_symbols_and_layout() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..300 {
        let (mut text, mut mazes) = (String::new(), Vec::new());
        for _ in 0..rng.usize(1..4) {
            let floor = pick(&mut rng, &[".", " ", "O", "_", "o"]);
            let (height, width, walled) =
                (rng.usize(4..9), rng.usize(4..70), floor == " " || rng.bool());
            let maze = random_maze(&mut rng, height, width, walled);
            let wall = pick(&mut rng, &["#", "█", "X", "x", "%", "*", "+"]);
            let symbols = [
                wall,
                floor,
                pick(&mut rng, &["S", "s", "A"]),
                pick(&mut rng, &["E", "g", "B", "F"]),
            ];
            let rows = rows(&maze, symbols, pick(&mut rng, &["", "", " ", ",", ";"]));
            text += &save(&mut rng, &rows, &format!("{height} {width}\n"));
            mazes.push(maze);
        }
        assert_reads_as(&text, &ReadOptions::default(), &mazes);
    }
}

#[test]
fn matrices_read_back_with_any_separator() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..300 {
        let (height, width) = (rng.usize(2..7), rng.usize(1..140));
        let grid = Grid::from_fn(height, width, |_| rng.bool()).unwrap();
        let corner = Cell::new(height as u32 - 1, width as u32 - 1);
        let maze = Maze::new(grid, [Cell::new(0, 0)]).unwrap().with_goals([corner]).unwrap();
        let between = pick(&mut rng, &["", " ", ",", ", ", ";", "\t", "  "]);
        let is_bare = between.is_empty() || width == 1;
        let [wall, open] = if is_bare {
            ["1", "0"]
        } else {
            pick(&mut rng, &[["1", "0"], ["1.0", "0.0"], ["True", "False"]])
        };
        let rows =
            rows(&Maze::new(maze.grid().clone(), []).unwrap(), [wall, open, "", ""], between);
        let text = save(&mut rng, &rows, &format!("{height} {width}\n"));
        assert_reads_as(&text, &ReadOptions::default(), &[maze]);
    }
}

#[test]
fn literals_and_flattened_lines_read_back() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..60 {
        let side = rng.usize(4..12);
        let maze = random_maze(&mut rng, side, side, false);
        let floor = pick(&mut rng, &[".", " "]);
        let strings = rows(&maze, ["#", floor, "S", "E"], "");
        let numbers = rows(&maze, ["1", "0", "0", "0"], ", ").join("],\n [");
        let (start, goal) = (maze.starts()[0], maze.goals()[0]);
        let texts = [
            format!("{strings:?}\n"),
            format!("{{\"id\": 1, \"maze\": {strings:#?}}}\n"),
            format!("Input: grid = [[{numbers}]], start = [{start}], end = ({goal})\nOutput: 3\n"),
            format!("{}\n", strings.concat()),
        ];
        for text in texts {
            assert_reads_as(
                &text.repeat(2),
                &ReadOptions::default(),
                &[maze.clone(), maze.clone()],
            );
        }
    }
}

#[test]
fn a_large_matrix_reads_back_a_row_at_a_time() {
    let mut rng = Rng::with_seed(4);
    let maze = Maze::new(Grid::from_fn(300, 500, |_| rng.bool()).unwrap(), []).unwrap();
    let options = ReadOptions { needs: Needs::Nothing, ..ReadOptions::default() };
    for (between, new_row) in [(",", "],["), (", ", "],\n  ["), (",\n    ", "\n  ],\n  [\n")] {
        let text = format!("[[{}]]\n", rows(&maze, ["1", "0", "", ""], between).join(new_row));
        assert_reads_as(&text.repeat(2), &options, &[maze.clone(), maze.clone()]);
        assert!(read(&text[..text.len() - 2], &options)[0].puzzle.is_err());
        let list = format!("[{text}, {text}]");
        assert_reads_as(&list, &options, &[maze.clone(), maze.clone()]);
    }
}

#[test]
fn a_large_matrix_keeps_the_rest_of_its_case() {
    let matrix = format!("{:#?}", vec![[0; 200]; 200]);
    let cases = [
        format!("Input: grid = {matrix}, k = 2\nOutput: 398\n"),
        format!("{{\n \"grid\": {matrix}, \"k\": 2}}\n"),
        format!("{matrix}\n2\n"),
    ];
    for case in cases {
        assert!(super::super::large::find(&case).is_some());
        let records = read(case.repeat(2), &ReadOptions::default());
        let lines: Vec<_> = records.iter().map(|record| record.line).collect();
        assert_eq!(lines, [1, 1 + case.lines().count() as u64]);
        for record in records {
            assert_eq!(record.output.is_some(), case.contains("Output"));
            let maze = record.puzzle.unwrap();
            assert_eq!((maze.grid().rows(), maze.rules().breaks()), (200, Breaks::AtMost(2)));
        }
    }
}

#[test]
fn maps_and_their_scenarios_read_back() {
    let mut rng = Rng::with_seed(5);
    let options = ReadOptions { needs: Needs::Nothing, ..ReadOptions::default() };
    for _ in 0..200 {
        let (height, width) = (rng.usize(1..9), rng.usize(1..90));
        let terrain: Vec<u8> = (0..height * width).map(|_| pick(&mut rng, b"..GS@OTW")).collect();
        let grid = Grid::from_items(height, width, &terrain, |cell| b"@OT".contains(cell)).unwrap();
        let grid =
            grid.with_water(|cell| terrain[cell.row as usize * width + cell.col as usize] == b'W');
        let rows: Vec<_> = terrain.chunks(width).map(String::from_utf8_lossy).collect();
        let text =
            format!("type octile\nheight {height}\nwidth {width}\nmap\n{}\n", rows.join("\n"));
        assert_reads_as(&text, &options, &[Maze::new(grid.clone(), []).unwrap()]);

        let [start, goal] =
            [(); 2].map(|()| Cell::new(rng.u32(..height as u32), rng.u32(..width as u32)));
        let ends = format!("{}\t{}\t{}\t{}", start.col, start.row, goal.col, goal.row);
        for text in [
            format!("version 1\n0\tmy map\t{width}\t{height}\t{ends}\t1.5"),
            format!("from to\n({start}) -> ({goal})"),
            format!("sx\tsy\tgx\tgy\n{ends}"),
            format!("id,goal_row,goal_col,start_row,start_col\nfirst trip,{goal},{start}"),
            format!("id;from;to\n7;{}.0,{}.0;{goal}\n;;", start.row, start.col),
            format!("```json\n{{\"start\": \"{start}\", \"goal\": [{goal}]}}\n```"),
            format!(",r1,c1,r2,c2\n0,{start},{goal}"),
            format!("{{\"id\": 1, \"goal\": [{goal}], \"start\": [{start}]}}"),
            format!("[\n {{\"from\": [{start}], \"to\": [{goal}]}}\n]"),
        ] {
            let queries = Queries::new(Input::new(text.as_bytes()).unwrap(), &grid).unwrap();
            let found: Vec<_> = queries
                .map(|record| record.puzzle.map(|query| (query.start, query.goal)))
                .collect();
            assert_eq!(found, [Ok((start, goal))]);
        }
    }
}

/// Thin walls in ASCII or box drawing, in rooms `wide` characters across.
fn draw_thin(maze: &Maze, post: Option<char>, wide: usize) -> Vec<String> {
    let grid = maze.grid();
    let has = |row: u32, col: u32, side: Direction| {
        let room = Cell::new(row, col);
        grid.has_thin_wall(room, side) || grid.has_thin_wall(room.step(side), side.opposite())
    };
    let (across, upright) = if post.is_some() { ("-", '|') } else { ("─", '│') };
    let mut lines = Vec::new();
    for row in 0..=grid.rows() {
        let (mut walls, mut rooms) = (String::new(), String::new());
        for col in 0..=grid.cols() {
            let (right, down) = (has(row, col, Direction::Up), has(row, col, Direction::Left));
            let arms = [
                has(row, col.wrapping_sub(1), Direction::Up),
                right,
                has(row.wrapping_sub(1), col, Direction::Left),
                down,
            ];
            let junction = arms.iter().rev().fold(0, |index, &arm| 2 * index + usize::from(arm));
            walls.extend(post.or(" ╴╶─╵┘└┴╷┐┌┬│┤├┼".chars().nth(junction)));
            walls += &if right { across } else { " " }.repeat(wide);
            let room = Cell::new(row, col);
            let mark = if maze.starts() == [room] {
                "S"
            } else if maze.goals() == [room] {
                "E"
            } else {
                ""
            };
            rooms += &format!("{}{mark:^wide$}", if down { upright } else { ' ' });
        }
        lines.extend([walls, rooms].map(|line| line.trim_end().to_owned()));
    }
    lines.pop();
    lines
}

#[test]
fn thin_walls_read_back_in_each_style() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..200 {
        let (height, width) = (rng.u32(2..7), rng.u32(2..12));
        let grid = Grid::from_fn(height as usize, width as usize, |_| false).unwrap();
        let walled = grid.clone().with_thin_walls(|room, side| {
            let is_outer = grid.neighbour(room, side).is_none();
            room == Cell::new(0, 0)
                || if is_outer {
                    room.row == 1 || rng.u8(..9) > 0 || room.col == 1
                } else {
                    rng.bool()
                }
        });
        let maze = Maze::new(walled, [Cell::new(0, 0)])
            .unwrap()
            .with_goals([Cell::new(height - 1, width - 1)])
            .unwrap();
        let post = pick(&mut rng, &[Some('+'), Some('o'), None]);
        let lines = draw_thin(&maze, post, rng.usize(1..5));
        let text = save(&mut rng, &lines, &format!("{height} {width}\n"));
        assert_reads_as(&text, &ReadOptions::default(), &[maze]);
    }
}

#[test]
fn no_text_makes_a_reader_panic() {
    const PIECES: &str = "#¦##¦.¦ ¦  ¦\n¦\n¦\n\n¦S¦E¦0¦1¦2¦,¦;¦\t¦+¦-¦---¦|¦|-|-|¦_¦o¦█¦┌¦─¦│¦┘¦[¦]¦\"¦\"\"\"¦\
        maze = ¦Output:¦:¦Level¦unknown¦//¦height 1\n¦width 2\n¦map\n¦\u{fe0f}";
    let pieces: Vec<_> = PIECES.split('¦').collect();
    let mut rng = Rng::with_seed(7);
    for _ in 0..3000 {
        let alphabet: Vec<_> = (0..rng.usize(2..9)).map(|_| pick(&mut rng, &pieces)).collect();
        let text: String = (0..rng.usize(..40)).map(|_| pick(&mut rng, &alphabet)).collect();
        let format = rng.bool().then(|| pick(&mut rng, Format::ALL));
        let options = ReadOptions { format, ..ReadOptions::default() };
        let answered = std::panic::catch_unwind(|| read(&text, &options).len());
        assert!(answered.is_ok_and(|records| records > 0), "{text:?} as {format:?}");
    }
}

#[test]
fn a_strided_copy_takes_the_cells_that_splitting_does() {
    let (mut rng, alphabet) = (Rng::with_seed(9), Alphabet::new(&ReadOptions::default()));
    for _ in 0..3000 {
        let (delimiter, between) = pick(
            &mut rng,
            &[
                (Delimiter::Spaces, " "),
                (Delimiter::Byte(b','), ","),
                (Delimiter::Byte(b','), ", "),
            ],
        );
        let mut cell = |_| {
            if rng.u8(..20) > 0 {
                "0"
            } else {
                pick(&mut rng, &["1", "#", "", "\"", "10", ",", "█"])
            }
        };
        let row = (0..=40).map(&mut cell).collect::<Vec<_>>().join(between);
        let [mut fast, mut plain] = [(); 2].map(|()| Sheet::new(delimiter, &alphabet));
        let line = Line { number: 1, text: &row };
        assert_eq!(
            (fast.push_cells(line, &row), fast.symbols),
            (plain.push_fields(line, &row), plain.symbols)
        );
    }
}
