use std::time::Duration;

use fastrand::Rng;

use super::effort::Effort;
use super::landmarks::MOST_LANDMARKS;
use super::metric::{Cost, Eight, Metric, Octile};
use super::network::Network;
use super::{Prepared, solve_queries};
use crate::maze::grid::Passage;
use crate::maze::{Cell, Direction, Grid, Length, Maze, Moves, Path, Rules, plain};
use crate::{Cancel, Limit, Limits, Outcome, Reason};

const ALL_MOVES: [Moves; 3] = [Moves::Four, Moves::Eight, Moves::Octile];

/// Noise, rooms, corridors, slanted walls or blocks.
fn random_grid(rng: &mut Rng, rows: usize, cols: usize) -> Grid {
    let (kind, percent, period) = (rng.u8(..6), rng.u32(..55), rng.u32(3..9));
    let blocks: Vec<bool> = (0..rows * cols).map(|_| rng.u32(..100) < percent).collect();
    let is_wall = |Cell { row, col }| match kind {
        0 => rng.u32(..100) < percent,
        1 => rng.u32(..1000) < percent,
        2 => (row % period == 0 || col % period == 0) && rng.u32(..period) > 0,
        3 => row % 2 + col % 2 + u32::from(rng.u32(..100) < percent) >= 2,
        4 => ((row + col) % period == 0 || row.abs_diff(col) == period) && rng.u32(..6) > 0,
        _ => blocks[(row / period) as usize * cols + (col / period) as usize],
    };
    Grid::from_fn(rows, cols, is_wall).unwrap()
}

fn random_cell(rng: &mut Rng, grid: &Grid) -> Cell {
    Cell::new(rng.u32(..grid.rows()), rng.u32(..grid.cols()))
}

fn random_queries(rng: &mut Rng, grid: &Grid, count: usize) -> Vec<(Cell, Cell)> {
    (0..count).map(|_| (random_cell(rng, grid), random_cell(rng, grid))).collect()
}

fn prepare(grid: &Grid, moves: Moves) -> Prepared {
    Prepared::new(grid, moves, &Limits::new()).unwrap()
}

/// The length of `path`, each move of which must be legal.
fn walked_length(map: &Prepared, path: &Path) -> Length {
    path.states().windows(2).fold(Length::default(), |length, pair| {
        let direction = Direction::between(pair[0], pair[1]).expect("cells that touch");
        let passage = map.grid().passage(pair[0], direction, map.moves());
        assert_eq!(passage, Some((pair[1], Passage::Open)));
        length + map.grid().price(pair[1], map.moves() == Moves::Octile && direction.is_diagonal())
    })
}

fn assert_agrees_with_plain(map: &Prepared, queries: &[(Cell, Cell)], seed: u64) {
    for &(start, goal) in queries {
        let maze = Maze::new(map.grid().clone(), [start]).unwrap().with_goals([goal]).unwrap();
        let maze = maze.with_rules(Rules::new().with_moves(map.moves())).unwrap();
        let found = map.solve(start, goal, &Limits::new()).unwrap().map(|path| {
            assert_eq!((path.states()[0], path.states()[path.moves()]), (start, goal));
            assert_eq!(walked_length(map, &path), path.distance());
            path.distance()
        });
        let expected = match maze.blocked_end() {
            Some(reason) => Outcome::NoPath(reason),
            None => Outcome::of(plain::way(&maze, &Limits::new())),
        };
        let expected = expected.map(|cells| maze.path(cells).distance());
        assert_eq!(found, expected, "seed {seed}, {map:?}, from {start} to {goal}");
    }
}

#[test]
fn paths_are_shortest_on_every_kind_of_map_at_every_effort() {
    for seed in 0..250 {
        let mut rng = Rng::with_seed(seed);
        let (rows, cols) = (rng.usize(1..32), rng.usize(1..32));
        let grid = random_grid(&mut rng, rows, cols);
        let effort = Effort {
            most_links: rng.usize(..20),
            spare_shortcuts: rng.usize(..8),
            landmarks: rng.usize(..=MOST_LANDMARKS),
            least_memory: if rng.bool() { 0 } else { 1 << 20 },
        };
        for moves in ALL_MOVES {
            let map = Prepared::with_effort(&grid, moves, effort);
            assert_agrees_with_plain(&map, &random_queries(&mut rng, &grid, 12), seed);
        }
    }
}

#[test]
fn a_lattice_of_corners_is_searched_cell_by_cell() {
    let mut rng = Rng::with_seed(3);
    let grid = Grid::from_fn(40, 40, |cell| (2 * cell.row + cell.col) % 5 == 0 || cell.row == 30);
    let (grid, effort) = (grid.unwrap(), Effort { least_memory: 0, ..Effort::FULL });
    assert!(Network::<Eight>::new(&grid, effort, &mut Limits::new().meter()).unwrap().is_none());
    for moves in ALL_MOVES {
        let map = Prepared::with_effort(&grid, moves, effort);
        assert_agrees_with_plain(&map, &random_queries(&mut rng, &grid, 60), 3);
        let across = map.solve(Cell::new(0, 1), Cell::new(39, 1), &Limits::new().max_states(0));
        assert_eq!(across, Ok(Outcome::NoPath(Reason::Unreachable)));
    }
}

#[test]
fn a_long_winding_corridor_is_listed_in_full_both_ways() {
    let is_wall = |Cell { row, col }| row % 2 == 1 && col != if row % 4 == 1 { 4 } else { 0 };
    let grid = Grid::from_fn(20_001, 5, is_wall).unwrap();
    let (top, bottom) = (Cell::new(0, 0), Cell::new(20_000, 4));
    let map = prepare(&grid, Moves::Octile);
    for (start, goal) in [(top, bottom), (bottom, top)] {
        let path = map.solve(start, goal, &Limits::new()).unwrap().found().unwrap();
        assert_eq!([path.distance(), walked_length(&map, &path)], [Length::from(60_004); 2]);
    }
}

#[test]
fn octile_costs_order_the_nearest_lengths_exactly() {
    // Each pair is the next convergent of √2.
    let (mut straight, mut diagonal) = (1, 1);
    while diagonal <= Grid::MAX_CELLS as u32 {
        let (level, slanted) = (Octile::across(straight, 0), Octile::across(diagonal, diagonal));
        assert_eq!(level.cmp(&slanted), Length::from(straight).cmp(&Length::new(0, diagonal)));
        assert_eq!(Octile::length(slanted, diagonal), Length::new(0, diagonal));
        assert!(slanted < u64::FAR);
        (straight, diagonal) = (straight + 2 * diagonal, straight + diagonal);
    }
}

#[test]
fn threads_that_share_a_map_get_the_answers_of_one_thread() {
    let mut rng = Rng::with_seed(4);
    let grid = Grid::from_fn(80, 80, |_| rng.u8(..6) == 0).unwrap();
    let (map, queries) = (prepare(&grid, Moves::Four), random_queries(&mut rng, &grid, 500));
    let answers = || -> Vec<_> {
        queries.iter().map(|&(start, goal)| map.solve(start, goal, &Limits::new())).collect()
    };
    let alone = answers();
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| assert_eq!(answers(), alone));
        }
    });
}

#[test]
fn corners_are_seen_across_wide_open_spaces() {
    for seed in 0..12 {
        let mut rng = Rng::with_seed(seed);
        let (rows, cols) = if seed % 2 == 0 { (4, 1500) } else { (1500, 4) };
        let is_wall =
            |cell: Cell| cell.row.max(cell.col).is_multiple_of(254 + seed as u32 / 2) && rng.bool();
        let grid = Grid::from_fn(rows, cols, is_wall).unwrap();
        for moves in ALL_MOVES {
            let queries = random_queries(&mut rng, &grid, 6);
            assert_agrees_with_plain(&prepare(&grid, moves), &queries, seed);
        }
    }
}

#[test]
fn water_and_thin_walls_are_respected() {
    for seed in 0..60 {
        let mut rng = Rng::with_seed(seed);
        let grid = random_grid(&mut rng, 14, 17);
        let queries = random_queries(&mut rng, &grid, 20);
        let wet = grid.clone().with_water(|cell| cell.col > 4 && cell.col < 9 && rng.u8(..4) > 0);
        for moves in ALL_MOVES {
            assert_agrees_with_plain(&prepare(&wet, moves), &queries, seed);
        }
        for grid in [grid, wet] {
            let rooms = grid.with_thin_walls(|_, _| rng.u8(..4) == 0);
            assert_agrees_with_plain(&prepare(&rooms, Moves::Four), &queries, seed);
            assert!(Prepared::new(&rooms, Moves::Octile, &Limits::new()).is_err());
        }
    }
}

#[test]
fn an_unreachable_goal_costs_no_states() {
    let mut rng = Rng::with_seed(1);
    let is_wall = |cell: Cell| cell.col == 30 || (1..59).contains(&cell.row) && rng.u8(..10) == 0;
    let grid = Grid::from_fn(60, 60, is_wall).unwrap();
    for moves in ALL_MOVES {
        let limits = Limits::new().max_states(0);
        let outcome = prepare(&grid, moves).solve(Cell::new(0, 0), Cell::new(59, 59), &limits);
        assert_eq!(outcome, Ok(Outcome::NoPath(Reason::Unreachable)));
    }
}

#[test]
fn limits_stop_the_preparation_and_a_query_and_leave_no_trace() {
    let grid = Grid::from_fn(40, 40, |cell| cell.row % 3 == 1 && cell.col % 5 > 0).unwrap();
    let (start, goal) = (Cell::new(0, 2), Cell::new(39, 38));
    let map = prepare(&grid, Moves::Octile);
    let path = map.solve(start, goal, &Limits::new());
    let cancel = Cancel::new();
    cancel.raise();
    for (limits, limit) in [
        (Limits::new().max_states(5), Limit::States),
        (Limits::new().timeout(Duration::ZERO), Limit::Time),
        (Limits::new().cancel_on(&cancel), Limit::Cancelled),
    ] {
        assert_eq!(Prepared::new(&grid, Moves::Four, &limits).unwrap_err().limit(), Some(limit));
        assert_eq!(map.solve(start, goal, &limits), Ok(Outcome::GaveUp(limit)));
        assert_eq!(map.solve(start, goal, &Limits::new()), path);
        let dropped = Prepared::for_queries(&grid, Moves::Four, 10_000, &limits).unwrap();
        assert_eq!(dropped.solve(start, goal, &limits), Ok(Outcome::GaveUp(limit)));
    }
}

#[test]
fn a_batch_has_the_same_paths_in_any_order_on_any_threads() {
    let mut rng = Rng::with_seed(2);
    let grid = Grid::from_fn(60, 60, |_| rng.u8(..8) == 0).unwrap();
    for count in [3, 60, 200, 1000] {
        let mut queries = random_queries(&mut rng, &grid, count);
        let answers = |queries: &[(Cell, Cell)], threads| {
            let (mut answers, limits) = (Vec::new(), Limits::new().threads(threads));
            solve_queries(&grid, Moves::Octile, queries, &limits, |one| answers.push(one)).unwrap();
            answers
        };
        let mut alone = answers(&queries, 1);
        assert_eq!(alone.len(), count);
        queries.reverse();
        alone.reverse();
        assert_eq!(answers(&queries, 8), alone);
    }
}

#[test]
fn a_cell_off_the_grid_is_an_error() {
    let grid = Grid::from_bytes(2, 2, &[0; 4]).unwrap();
    let (inside, outside, limits) = (Cell::new(0, 0), Cell::new(0, 2), Limits::new());
    let error = prepare(&grid, Moves::Four).solve(inside, outside, &limits).unwrap_err();
    assert_eq!(error.message(), "the goal 0,2 is outside the 2×2 maze");
    let queries = [(inside, inside), (outside, inside)];
    let refused = solve_queries(&grid, Moves::Four, &queries, &limits, |_| panic!("answered"));
    assert_eq!(refused.unwrap_err().message(), "the start 0,2 is outside the 2×2 maze");
}
