use super::*;
use crate::maze::{Cell, Direction};

fn request(style: Style, (rows, cols): (usize, usize), distance: Option<usize>) -> GenerateOptions {
    GenerateOptions { style, rows, cols, distance, ..GenerateOptions::default() }
}

fn items(options: &GenerateOptions, count: u64) -> impl Iterator<Item = Item> {
    let generator = Generator::new(options.clone(), 5).unwrap();
    let make = move |index| generator.item(index, &Limits::new());
    (0..count).map(make).map(move |item| item.unwrap_or_else(|_| panic!("{options:?}")))
}

/// Compares each item's labels with what the solvers say, and with the request.
fn assert_as_asked(options: &GenerateOptions, count: u64) {
    for item in items(options, count) {
        let (maze, limits) = (item.maze(), Limits::new());
        let grid = maze.grid();
        assert_eq!((grid.rows() as usize, grid.cols() as usize), (options.rows, options.cols));
        let distance = maze.solve(&limits).found().map(|path| path.moves());
        assert_eq!((item.distance(), distance.is_none()), (distance, options.unsolvable), "{item}");
        assert!(options.distance.is_none_or(|moves| distance == Some(moves)), "{item}");
        let is_unique = maze.count(&limits).unwrap().to_u64() == Some(1);
        assert!(item.has_unique_path() == is_unique && is_unique >= options.unique_path, "{item}");
        assert!(grid.is_open(maze.starts()[0]) && grid.is_open(maze.goals()[0]), "{item}");
        let mut cells = item.path().into_iter().flat_map(|path| path.states());
        assert!(cells.all(|&cell| grid.is_open(cell)), "{item}");
    }
}

/// The number of open neighbours of each open cell.
fn degrees(item: &Item) -> Vec<usize> {
    let grid = item.maze().grid();
    let degree =
        |cell: Cell| Direction::SIDES.iter().filter(|&&to| grid.is_open(cell.step(to))).count();
    grid.cells().filter(|&cell| grid.is_open(cell)).map(degree).collect()
}

const SIZES: [(usize, usize); 7] = [(3, 5), (4, 9), (5, 5), (6, 7), (7, 7), (12, 10), (11, 15)];

#[test]
fn every_distance_up_to_a_tour_of_the_rooms_is_met() {
    for (&style, size) in Style::ALL.iter().flat_map(|style| SIZES.map(|size| (style, size))) {
        let ring = if style == Style::Scattered { 2 } else { 0 };
        let rooms = ((size.0 + ring - 1) / 2) * ((size.1 + ring - 1) / 2);
        for (distance, unique_path) in (1..=2 * (rooms - 1)).flat_map(|d| [(d, false), (d, true)]) {
            assert_as_asked(
                &GenerateOptions { unique_path, ..request(style, size, Some(distance)) },
                3,
            );
        }
    }
}

#[test]
fn every_style_has_many_paths_one_or_none() {
    for (&style, size) in Style::ALL.iter().flat_map(|style| SIZES.map(|size| (style, size))) {
        for (unique_path, unsolvable) in [(false, false), (true, false), (false, true)] {
            assert_as_asked(
                &GenerateOptions { unique_path, unsolvable, ..request(style, size, None) },
                20,
            );
        }
    }
}

#[test]
fn scattered_mazes_may_be_empty_solid_or_tiny() {
    for (walls, size) in
        [0, 100].into_iter().flat_map(|walls| [(walls, (1, 3)), (walls, (2, 2)), (walls, (9, 8))])
    {
        for distance in [None, Some(1), Some(2)] {
            let scattered = request(Style::Scattered, size, distance);
            assert_as_asked(&GenerateOptions { walls: Some(walls), ..scattered }, 5);
        }
    }
}

#[test]
fn scattered_mazes_come_near_the_longest_path_of_any_grid() {
    for (size, distance) in [((5, 5), 16), ((30, 30), 560), ((60, 60), 2300)] {
        assert_as_asked(&request(Style::Scattered, size, Some(distance)), 3);
    }
}

#[test]
fn a_perfect_maze_is_one_tree_over_every_room() {
    for distance in [None, Some(110), Some(330), Some(390)] {
        for item in items(&request(Style::Perfect, (30, 30), distance), 10) {
            let degrees = degrees(&item);
            let reached = item.maze().distances(&Limits::new()).unwrap().iter().flatten().count();
            assert_eq!(
                (reached, degrees.iter().sum()),
                (degrees.len(), 2 * (reached - 1)),
                "{item}"
            );
            assert!(reached >= 2 * 14 * 14 - 1, "{item}");
        }
    }
}

#[test]
fn a_braided_maze_has_no_dead_ends() {
    assert!(
        items(&request(Style::Braided, (20, 31), None), 20)
            .all(|item| !degrees(&item).contains(&1))
    );
}

#[test]
fn impossible_requests_are_refused_with_the_reason() {
    let refusal = |options| Generator::new(options, 1).unwrap_err().to_string();
    assert!(refusal(request(Style::Perfect, (5, 5), Some(7))).contains("over 6 moves"));
    assert!(refusal(request(Style::Scattered, (1, 9), Some(9))).contains("over 8 moves"));
    assert!(refusal(request(Style::Braided, (4, 4), None)).contains("too small"));
    assert!(refusal(request(Style::Perfect, (usize::MAX, 2), None)).contains("too large"));
}

#[test]
fn a_maze_of_one_row_reads_back_as_one() {
    for cols in [4, 9, 10, 16, 81] {
        for item in items(&request(Style::Scattered, (1, cols), Some(2)), 20) {
            assert_eq!(item.to_string().parse().as_ref(), Ok(item.maze()), "{item}");
        }
    }
}
