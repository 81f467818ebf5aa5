use std::collections::BTreeSet;

use super::*;
use crate::generate::leaks::assert_alike;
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
            for random_ends in [false, true] {
                let usual = request(style, size, None);
                assert_as_asked(
                    &GenerateOptions { unique_path, unsolvable, random_ends, ..usual },
                    12,
                );
            }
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
    for unsolvable in [false, true] {
        let options = GenerateOptions { unsolvable, ..request(Style::Braided, (20, 31), None) };
        assert!(items(&options, 20).all(|item| !degrees(&item).contains(&1)));
    }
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

#[test]
fn a_range_gives_each_distance_and_random_ends_lie_all_over() {
    for &style in Style::ALL {
        let usual = request(style, (11, 11), Some(8));
        let options = GenerateOptions { max_distance: Some(11), random_ends: true, ..usual };
        let (distances, starts): (BTreeSet<_>, BTreeSet<_>) = items(&options, 60)
            .map(|item| (item.distance().unwrap(), item.maze().starts()[0]))
            .unzip();
        assert!(distances.into_iter().eq(8..=11) && starts.len() > 15, "{style}");
    }
}

#[test]
fn one_seed_gives_other_walls_under_any_other_option() {
    let changes: [fn(&mut GenerateOptions); 7] = [
        |_| {},
        |it| it.distance = Some(40),
        |it| it.distance = Some(60),
        |it| (it.distance, it.max_distance) = (Some(40), Some(60)),
        |it| it.random_ends = true,
        |it| it.unique_path = true,
        |it| it.split = Some(crate::canonical::Split::Train),
    ];
    let walls = changes.into_iter().flat_map(|change| {
        let mut options = GenerateOptions::default();
        change(&mut options);
        Vec::from_iter(items(&options, 5).map(|item| item.to_string().replace(['S', 'E'], ".")))
    });
    assert_eq!(walls.collect::<BTreeSet<_>>().len(), 7 * 5);
}

/// The cells and the walls with each number of open neighbours, the straight stretches, the walls
/// near each end, and how far apart the ends lie.
fn cheap_features(item: &Item) -> Vec<usize> {
    let (grid, ends) = (item.maze().grid(), [item.maze().starts()[0], item.maze().goals()[0]]);
    let apart = |one: Cell, other: Cell| one.row.abs_diff(other.row) + one.col.abs_diff(other.col);
    let mut features = vec![0; 24];
    for cell in grid.cells() {
        let (is_wall, sides) =
            (!grid.is_open(cell), Direction::SIDES.map(|to| grid.is_open(cell.step(to))));
        let degree = sides.iter().filter(|&&is_open| is_open).count();
        features[5 * usize::from(is_wall) + degree] += 1;
        features[10] += usize::from(is_wall);
        features[11] += usize::from(!is_wall && degree > 2);
        features[12] += usize::from(!is_wall && degree == 2 && sides[0] == sides[1]);
        for (end, near) in ends.iter().zip(features[13..23].chunks_mut(5)).filter(|_| is_wall) {
            near.iter_mut().skip(apart(cell, *end) as usize - 1).for_each(|walls| *walls += 1);
        }
    }
    features[23] = apart(ends[0], ends[1]) as usize;
    features
}

#[test]
fn no_cheap_feature_tells_whether_a_maze_has_a_path() {
    for (&style, random_ends) in Style::ALL.iter().flat_map(|style| [(style, false), (style, true)])
    {
        let [yes, no] = [false, true].map(|unsolvable| {
            let options = GenerateOptions { style, random_ends, unsolvable, ..Default::default() };
            Vec::from_iter(items(&options, 2000))
        });
        assert_alike(&yes, &no, cheap_features, &format!("{style}, random ends {random_ends}"));
    }
}
