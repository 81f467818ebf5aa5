use super::{assert_told, assert_told_by_default};
use crate::input::Input;
use crate::maze::{Cell, Format, Goal, ReadOptions, Reader};

const WALLED: &str = "#####\n#S#E#\n# # #\n#   #\n#####\n";
const ROOMS: &str = "+--+--+--+\n|S |     |\n+  +  +  +\n|     |E |\n+--+--+--+\n";

#[test]
fn titles_are_skipped() {
    let titles = [
        "Maze: 5x5",
        "#1",
        "1.",
        "No 1",
        "### Level 1 ###",
        "Maze\n=====",
        "2024-01-02",
        "Maze [1]",
        "Legend: # wall, S start",
        "1\n5 5",
        "5x5",
    ];
    for title in titles {
        assert_told_by_default(&[(&format!("{title}\n{WALLED}"), "6")]);
    }
    assert_told_by_default(&[
        (&format!("One\n{WALLED}Two\n{WALLED}"), "6 / 6"),
        (&format!("2\n5 5\n{WALLED}5 5\n{WALLED}0 0\n"), "6 / 6"),
        (&format!("Input: {WALLED}Output:\n6\n"), "6"),
        (&format!("maze = \"\"\"{}\"\"\"", WALLED.trim_end()), "6"),
        (",0,1,2\n0,0,1,0\n1,0,1,0\n2,0,0,0\n", "4"),
        ("a,b,c\n0,1,0\n0,0,0\n", "3"),
        ("0,1,2,3\n0,1,0,0\n0,0,0,0\n", "4"),
        ("False,True\nFalse,False", "2"),
        ("1 1\n0", "0"),
        ("0 0\n0 0\nstart: 1, 1", "0"),
    ]);
}

#[test]
fn a_damaged_row_is_never_taken_for_a_title() {
    assert_told_by_default(&[
        ("##?##\n#S.E#\n#####", "line 1: `?` is not…"),
        ("#######\n#SabcE#\n#######", "line 2: `c` is not…"),
        ("S.E\n...  <- the lower row", "line 2: `<` is not…"),
        ("0,1,0\n0,abc,0\n0,0,0", "line 2: `abc` is not…"),
        ("S%E\n---\n---", "line 2: `-` is not…"),
        ("0 0\n0 1 0\n0 0 0", "line 1: `0 0` is neither…"),
        ("10\n000\n000", "line 1: `10` is neither…"),
        ("4 3\n0 1 0\n0 0 0\n0 0 0", "line 1: `4 3` is neither…"),
        ("0 1 0\n0 1 0\n0 0", "line 3: row 2 has 2 cells…"),
        ("0,1,0\n0,,0\n0,0,0", "line 2: this row has an empty cell…"),
        ("[\n[0,0],\n[0]]", "line 3: row 1 has 1 cell…"),
        ("2 2\n0 0\n0 0\n0 1\n", "line 1: `2 2` is neither…"),
    ]);
}

#[test]
fn spaces_are_cells_only_where_they_can_be() {
    assert_told_by_default(&[
        ("S#E\n   \n", "4"),
        ("S# \n   \n #E", "4"),
        ("S#\n\n #E", "4"),
        ("#####\n    #\n###\n#####", "5"),
        ("[\"S# \", \"   \", \"E# \"]", "2"),
        ("  S#E\n  S# \n     \n", "5 or 5"),
        ("S   #\n  #  \n    E", "4 or 6"),
        (&WALLED.replace('\n', "\n    "), "6"),
        (&WALLED.replace('\n', "\n\n"), "6"),
        ("██████████\n██S ██E ██\n██      ██\n██████████", "4"),
        ("S.#\n..\n..E", "line 2: row 1 has 2 cells…"),
    ]);
}

#[test]
fn a_symbol_with_two_meanings_is_asked_about() {
    let food = "* O X\nO O #";
    assert_told_by_default(&[
        (food, "…--start * --goal #"),
        ("S.O\n..E", "line 1: both `.` and `O`…"),
        ("OOOOO\nOS EO\nOOOOO", "line 2: both `O` and a space…"),
        ("S.A\n..E", "line 1: both…could be the start…"),
        ("#S.X#\n#####", "line 1: both `#` and `X`…"),
    ]);
    let named = |text: &str| Some(text.to_owned());
    let options = ReadOptions::default;
    assert_told(&ReadOptions { start: named("*"), goal: named("#"), ..options() }, &[(food, "3")]);
    assert_told(
        &ReadOptions { wall: named("0"), ..options() },
        &[("1 0\n1 1", "2"), ("255,0,0\n255,255,255", "3")],
    );
    assert_told(&ReadOptions { wall: named("-1"), ..options() }, &[("0 -1\n0 0", "2")]);
    assert_told(&ReadOptions { floor: named("1"), ..options() }, &[("1 0\n1 1", "2")]);
    assert_told(&ReadOptions { floor: named("-"), ..options() }, &[("S%E\n---\n---", "4")]);
    assert!(ReadOptions { start: named("0,0"), ..options() }.check().is_err());
    assert!(ReadOptions { wall: named("#x"), goal: named("x"), ..options() }.check().is_err());
}

#[test]
fn a_lone_line_is_folded_if_it_is_a_square() {
    assert_told_by_default(&[
        ("S...E", "4"),
        ("S..E", "3"),
        ("010010000", "4"),
        (&format!("name,question,n\na,{0},6\nb,{0},6", WALLED.replace('\n', "")), "6 / 6"),
    ]);
    let flat = ReadOptions { format: Some(Format::Flat), ..ReadOptions::default() };
    assert_told(&flat, &[("S..E", "2"), ("0000\n0110", "2 / -1"), ("S.E", "line 1: 3 cells…")]);
}

#[test]
fn thin_walls_take_their_ends_from_marks_or_gaps() {
    assert_told_by_default(&[
        ("+  +--+--+\n|  |     |\n+  +  +  +\n|     |\n+--+--+--+\n", "5"),
        ("+--+--+--+\nS  |     |\n+  +  +  +\n|     |  E\n+--+--+--+\n", "5"),
        (" S\n+ +-+-+\n| |   |\n+ + + +\n|   | |\n+-+-+ +\n     E\n", "5"),
        ("╷ ┌───┐\n│ ╵ ╷ │\n└───┘ ╵\n", "5"),
        ("  ____\n| |   |\n|___| |\n", "5"),
        ("+---+\n|S#E|\n|...|\n+---+", "4"),
        (&ROOMS.replacen("+--+--+", "+--+- +", 1), "line 1: this wall is only partly drawn…"),
        (&ROOMS.replace("|     |E |", "|    |E |"), "line 1: …not evenly spaced…"),
    ]);
}

#[test]
fn level_walls_show_the_rooms_by_where_they_end() {
    let boxed = |wall| format!("┌───────┐\n│ S     │\n{wall}\n│ E     │\n└───────┘");
    assert_told_by_default(&[
        (&boxed("├───╴   │"), "3"),
        (&boxed("├────   │"), "3"),
        (&boxed("├───    │"), "3"),
        (&boxed("│   ╶───┤"), "1"),
        (&boxed("├───────┤"), "-1"),
        (&boxed("├─ ── ──┤"), "line 3: this wall is only partly drawn…"),
        ("┌───────┐\n│S      │\n│ ───── │\n│  E    │\n└───────┘", "2"),
        ("+-----+\n|S    |\n|---- |\n|E    |\n+-----+", "5"),
        ("┌───┬───┐\n│ S │   │\n├─ ─┤   │\n│ E     │\n└───────┘", "line 3: …partly drawn…"),
    ]);
}

#[test]
fn marks_may_fill_a_row_of_a_matrix() {
    assert_told_by_default(&[
        ("S E\n0 0", "1"),
        ("0 0\nS E", "1"),
        ("0 0\nS 1\n0 E", "2"),
        ("3 2\nS 1\n0 E\n0 0", "2"),
        ("S E\n1 1", "1"),
    ]);
}

#[test]
fn pasted_problems_bring_their_ends_and_rules() {
    let maze = r#"[["+","+",".","+"],[".",".",".","+"],["+","+","+","."]]"#;
    let grid = "[[0,0,0],[1,1,0],[0,0,0],[0,1,1],[0,0,0]]";
    assert_told_by_default(&[
        (&format!("maze = {maze}, entrance = [1,2]"), "1"),
        (&format!("{maze}\n[1,2]"), "1"),
        (&format!("Input: grid = {grid}, k = 1\nOutput: 6"), "6"),
        (&format!("{grid}\n1"), "6"),
        (grid, "10"),
        ("[0, 1]\n[0, 0]", "2"),
        ("array([[0., 1.],\n [0., 0.]])", "2"),
        ("{\"gird\": [[0]]}\n{\"grid\": [[0]]}", "line 1: …`gird`… / 0"),
        ("[[1,0],[0,1]]", "-1"),
    ]);
}

#[test]
fn missing_ends_come_from_the_openings_or_are_asked_for() {
    assert_told_by_default(&[
        ("#..##\n#...#\n###.#", "3"),
        ("#S###\n#...#\n###.#", "4"),
        ("#.#.#\n#...#\n###.#", "…3 openings…--from…"),
        ("...\n.#.\n...", "…no start or goal…"),
        ("just words", "line 1: the input has no maze…"),
    ]);
    let from = ReadOptions { from: vec![Cell::new(2, 3)], ..ReadOptions::default() };
    assert_told(&from, &[("#.###\n#...#\n###.#", "4")]);
    let to_exit = ReadOptions { to: vec![Goal::Exit], ..ReadOptions::default() };
    assert_told(&to_exit, &[("#.###\n#...#\n###.#", "4")]);
}

#[test]
fn a_map_must_be_the_size_that_it_claims() {
    let map = |height, rows| format!("type octile\nheight {height}\nwidth 2\nmap\n{rows}");
    assert_told_by_default(&[
        (&map(2_000_000_000, ".."), "line 1: …too large…"),
        (&map(2, ".."), "line 5: the map ends after 1 of its 2 rows"),
        (&map(1, "..\n.."), "line 6: the map has more rows…"),
        (&map(2, "..\n..."), "line 6: row 1 has 3 cells…"),
        (&map(1, ".?"), "line 5: `?` is not…"),
    ]);
}

#[test]
fn a_list_of_matrices_is_a_maze_each() {
    assert_told_by_default(&[
        ("[[[0,0],[1,0]], [[0,1],[1,0]], [[0]]]", "2 / -1 / 0"),
        ("[\n [[0,0]],\n [[0,7]],\n 5,\n [[0]]\n]", "1 / line 3: `7`… / line 4: … / 0"),
    ]);
}

#[test]
fn a_blank_line_ends_a_matrix_unless_its_size_asks_for_more() {
    assert_told_by_default(&[
        ("3 3\n0 0 0\n1 1 0\n\n0 0 0", "4"),
        ("0 0\n1 0\n\n0 0\n0 0", "2 / 2"),
        ("S 0\n1 E\n\nS 0\n0 E", "2 / 2"),
        ("0 0\n1 0\n\n0 0 0", "2 / 2"),
    ]);
    let (from, to) = (vec![Cell::new(0, 0)], vec![Cell::new(0, 1).into()]);
    let options = ReadOptions { from, to, ..ReadOptions::default() };
    assert_told(&options, &[("..\n#.\n\n..\n..", "1 / 1")]);
}

#[test]
fn a_blank_line_that_may_lie_within_a_matrix_is_asked_about() {
    const ASKED: &str = "line 3: this blank line may part…--input-format matrix / line 3: …";
    const HALF: &str = "0 0 0 0\n1 1 1 0\n\n";
    assert_told_by_default(&[
        ("0 0 0\n1 1 0\n\n0 0 0", ASKED),
        ("0,0,0\n1,1,0\n,,\n0,0,0", ASKED),
        (&HALF.repeat(2), ASKED),
        (&HALF.repeat(3), "4 / 4 / 4"),
        ("0 0 0\n1 1 0\n\n\n0 0 0", "3 / 2"),
        ("0 0 0\n1 1 0\n\nLevel 2\n0 0 0", "3 / 2"),
        ("0 0\n1 0\n\n0 0 0\n1 1 0\n\n0 0 0", "2 / 3 / 2"),
    ]);
    let told = ReadOptions { format: Some(Format::Matrix), ..ReadOptions::default() };
    assert_told(&told, &[("0 0 0\n1 1 0\n\n0 0 0", "3 / 2")]);
}

#[test]
fn a_drawing_or_a_stray_number_under_a_list_is_not_skipped() {
    const LIST: &str = "[[0,0],[0,0]]";
    assert_told_by_default(&[
        (&format!("{LIST}\n\n{WALLED}"), "2 / line 3: rows of text stand among…"),
        (&format!("grid = {LIST}\nstart = [0, 1]\n{WALLED}{LIST}"), "1 / line 3: rows… / 2"),
        (&format!("{{\"grid\": {LIST}}}\nS.E\n"), "2 / line 2: rows of text…"),
        (&format!("Input: grid = {LIST}\nOutput: 2\nExplanation:\n0 0\n0 0\n"), "2"),
        (&format!("{LIST}\n-5.5\n{LIST}"), "line 2: `k` is `-5.5`… / 2"),
    ]);
}

#[test]
fn one_is_open_where_zero_is_the_wall() {
    let (wall, start) = (Some("0".into()), Some("2".into()));
    assert_told(&ReadOptions { wall, start, ..ReadOptions::default() }, &[("[[2,1],[0,1]]", "2")]);
}

#[test]
fn a_maze_that_the_generator_gave_up_on_keeps_its_place() {
    assert_told_by_default(&[
        ("unknown\n\nS.E\n\nunknown\n\n", "line 1: `unknown`… / 2 / line 5: `unknown`…"),
        ("unknown\nS.E\n", "2"),
    ]);
}

#[test]
fn a_markdown_table_is_read_under_any_header() {
    const ROWS: &str = "| 0 | 1 | 0 |\n| 0 | 1 | 0 |\n| 0 | 0 | 0 |\n";
    for header in ["|   |   |   |", "| 0 | 1 | 2 |", "| A | B | C |", "| c1 | c2 | c3 |"] {
        assert_told_by_default(&[(&format!("Map\n\n{header}\n|---|:-:|--:|\n{ROWS}Done"), "4")]);
    }
    assert_told_by_default(&[
        (ROWS, "4"),
        (&format!("{ROWS}\n{ROWS}"), "4 / 4"),
        ("**S** | `#` | E\n. | . | .", "4"),
        ("| S | # | E |\n|---|---|---|\n|   |   |   |", "4"),
        ("|  | 0 | 1 |\n|--|--|--|\n| 0 | 0 | 1 |\n| 1 | 0 | 0 |", "2"),
        ("| S | ? | E |\n|---|---|---|\n| . | . | . |", "line 1: `?` is not…"),
        ("| 0 | 0 |\n| 0 | 0 |\n| 0 |", "line 3: row 2 has 1 cell…"),
    ]);
}

#[test]
fn a_bad_first_row_loses_no_other_maze() {
    let kinds: Vec<_> = (2..200).map(|number| (7 * number).to_string()).collect();
    let text = format!("0,0,{}\n\nS.E", kinds.join(","));
    assert_told_by_default(&[(&text, "line 1: …over a hundred kinds… / 2")]);
}

#[test]
fn a_maze_without_end_is_refused_at_the_limit() {
    /// Rows of 65,535 walls, for ever.
    struct Endless(usize);
    impl std::io::Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            let length = buffer.len().min(1 << 16);
            buffer[..length].fill(b'#');
            if let Some(end) = buffer[..length].get_mut(0xffff - self.0) {
                *end = b'\n';
            }
            self.0 = (self.0 + length) & 0xffff;
            Ok(length)
        }
    }
    let reader = Reader::new(Input::new(Endless(0)).unwrap(), &ReadOptions::default()).unwrap();
    let errors: Vec<_> = reader.map(|record| record.puzzle.unwrap_err()).collect();
    assert!(
        matches!(&errors[..], [only] if only.message().ends_with("is too large")),
        "{errors:?}"
    );
}

#[test]
fn a_file_of_another_kind_is_named() {
    let files: [(&[u8], &str); 4] = [
        (b"II*\0\x08\0\0\0", "TIFF"),
        (b"RIFF\0\0\0\0WEBPVP8", "WebP"),
        (b"<?xml version='1.0'?>\n<svg>", "SVG"),
        (b"version 1\n0 a.map 3 2 0 0 2 1 2.41\n", "`queries`"),
    ];
    for (bytes, named) in files {
        let error = Reader::new(Input::new(bytes).unwrap(), &ReadOptions::default()).unwrap_err();
        assert!(error.to_string().contains(named), "{error}");
    }
}

#[test]
fn a_bad_line_keeps_its_place_among_flattened_mazes() {
    const FLAT: &str = "S..##.....#.#..E";
    assert_told_by_default(&[
        (&format!("{FLAT}\nS..##.....#.#.E\n{FLAT}"), "6 / line 2: 15 cells… / 6"),
        (&format!("{FLAT}\n{FLAT}\nnull\n"), "6 / 6 / line 3: …"),
        (&format!("a,{FLAT},6\nb,#N/A,6\nc,{FLAT},6"), "6 / line 2: … / 6"),
        ("id,maze,start\n1,\"[[0,0],[0,0]]\",\"(0, 1)\"", "1"),
    ]);
}

#[test]
fn neither_a_drawing_nor_a_list_is_lost_beside_the_other() {
    assert_told_by_default(&[
        (&format!("{WALLED}\n[[0,0],[0,0]]"), "6 / line 7: …"),
        (&format!("{WALLED}\ngrid = [[0,0],[0,0]]"), "6 / line 7: a list stands among…"),
        ("(0, 0, 0)\n(1, 1, 0)", "3"),
        ("Maze A\n0 0\n0 0\nMaze B\n0 1\n1 0", "2 / -1"),
        ("0 0\n// the lower row\n0 0", "line 2: …stands between two rows…"),
        (&format!("P1\n{WALLED}"), "6"),
    ]);
}
