use crate::Limits;
use crate::maze::{Breaks, Maze, Path, Rules};

fn solved(text: &str, rules: Rules) -> (Maze, Path) {
    let maze = text.parse::<Maze>().unwrap().with_rules(rules).unwrap();
    let path = maze.solve(&Limits::new()).found().unwrap();
    (maze, path)
}

#[test]
fn broken_walls_are_crossed_out() {
    let rules = Rules::new().with_breaks(Breaks::AtMost(1));
    let (maze, path) = solved("######\n#S#.E#\n######", rules);
    assert_eq!(maze.draw().path(&path).to_string().lines().nth(1), Some("██S × → E ██"));
    let (maze, path) = solved("+-+-+\n|S|E|\n+-+-+", rules);
    assert_eq!(maze.draw().path(&path).to_string(), "+---+---+\n| S × E |\n+---+---+\n");
}

#[test]
fn text_narrows_before_it_gives_up() {
    let (maze, path) = solved("S#E\n...", Rules::new());
    let fitted = |columns| maze.draw().path(&path).fit(columns, 2).map(|text| text.to_string());
    assert_eq!([fitted(3), fitted(2)], [Some("S█E\n→→↑\n".to_owned()), None]);
    assert!(maze.draw().path(&path).colour(true).to_string().contains("\x1b[1;31m→\x1b[0m"));
}

#[test]
fn distances_line_up_and_unreached_cells_show() {
    let maze: Maze = "S.#.\n..#E".parse().unwrap();
    let distances = maze.distances(&Limits::new()).unwrap();
    assert_eq!(maze.draw().distances(&distances).to_string(), "0 1 ██·\n1 2 ██·\n");
    assert!(maze.draw().distances(&distances).svg().contains(">2</text>"));
}

#[cfg(feature = "pictures")]
#[test]
fn a_picture_has_the_path_and_the_walls_in_their_cells() {
    use super::palette::Colour;
    let (maze, path) = solved("S#E\n...", Rules::new());
    let picture = image::load_from_memory(&maze.draw().path(&path).png()).unwrap().into_rgb8();
    let centre = |row: u32, col: u32| Colour(picture.get_pixel(40 + 44 * col, 40 + 44 * row).0);
    assert_eq!([centre(0, 1), centre(1, 1)], [Colour::WALL, Colour::PATH]);
}

#[cfg(feature = "pictures")]
#[test]
fn a_huge_maze_makes_a_picture_of_bounded_size() {
    use crate::maze::Grid;
    let maze = Maze::new(Grid::from_fn(3, 100_000, |cell| cell.row == 1).unwrap(), []).unwrap();
    assert!(image::load_from_memory(&maze.draw().png()).unwrap().width() < 4400);
    assert!(maze.draw().svg().len() < 10_000);
    assert_eq!([&b"M"[..], b"Ma", b"Man"].map(super::svg::base64), ["TQ==", "TWE=", "TWFu"]);
}
