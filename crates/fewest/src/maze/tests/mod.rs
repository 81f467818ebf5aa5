//! Every fast search against the textbook one, on seeded mazes under every mix of rules.

mod costs;

use std::time::Duration;

use fastrand::Rng;
use num_bigint::BigUint;

use super::grid::Passage;
use super::plain::{Budget, Lengths, Walk};
use super::*;
use crate::search::Weighted;
use crate::search::plain::{best_first, breadth_first, count_paths};
use crate::{Count, Limit, Limits, Outcome, Reason, cpu};

fn random_grid(rng: &mut Rng, most: usize) -> Grid {
    let (rows, cols) = (rng.usize(1..=most), rng.usize(1..=most));
    let walls = [0, 2, 10, 25, 40, 60][rng.usize(..6)];
    Grid::from_fn(rows, cols, |_| rng.u8(..100) < walls).unwrap()
}

fn random_cells(rng: &mut Rng, grid: &Grid) -> Vec<Cell> {
    let count = if rng.bool() { 1 } else { rng.usize(1..5) };
    (0..count).map(|_| Cell::new(rng.u32(..grid.rows()), rng.u32(..grid.cols()))).collect()
}

/// Mazes under `rules`, up to `most` cells on a side, some with water or thin walls.
fn random_mazes(count: u64, most: usize, rules: Rules) -> impl Iterator<Item = Maze> {
    (0..count).map(move |seed| {
        let rng = &mut Rng::with_seed(seed);
        let grid = match (random_grid(rng, most), rng.u8(..6)) {
            (grid, 0) => grid.with_water(|cell| (cell.row / 3 + cell.col / 4) % 3 == 0),
            (grid, 1) if rules.moves() == Moves::Four => {
                grid.with_thin_walls(|_, _| rng.u8(..3) == 0)
            }
            (grid, _) => grid,
        };
        let (starts, cells) = (random_cells(rng, &grid), random_cells(rng, &grid));
        let goals = match rng.u8(..8) {
            0 => vec![Goal::Exit],
            _ => cells.into_iter().map(Goal::from).collect(),
        };
        Maze::new(grid, starts).unwrap().with_goals(goals).unwrap().with_rules(rules).unwrap()
    })
}

/// Every mix of rules that has a meaning.
fn all_rules() -> impl Iterator<Item = Rules> {
    let at_most = [0, 1, 2, 5, 7, u64::MAX].map(Breaks::AtMost);
    let breaks = [Breaks::None, Breaks::Fewest].into_iter().chain(at_most);
    let mixes = breaks.map(|breaks| Rules::new().with_breaks(breaks)).flat_map(|rules| {
        let orders = ["DLRU", "URDL"].map(|order| rules.with_order(order.parse().unwrap()));
        let moves = [Moves::Four, Moves::Eight, Moves::Octile].map(|moves| rules.with_moves(moves));
        moves.into_iter().chain(orders)
    });
    mixes.filter(|rules| rules.check().is_ok())
}

/// Many mazes of several tiles, or fewer and smaller ones where the textbook search is slow.
fn mazes_under_all_rules(count: u64) -> impl Iterator<Item = Maze> {
    all_rules().flat_map(move |rules| match rules.breaks() {
        Breaks::AtMost(_) => random_mazes(count / 4, 14, rules),
        _ => random_mazes(count, 36, rules),
    })
}

fn assert_legal(maze: &Maze, cells: &[Cell]) {
    assert!(maze.open_starts().any(|start| start == cells[0]), "{maze:?}");
    assert!(maze.is_goal(cells[cells.len() - 1]), "{maze:?}");
    for pair in cells.windows(2) {
        let direction = Direction::between(pair[0], pair[1]).unwrap();
        assert!(maze.rules().directions().contains(&direction), "{maze:?}");
        assert_ne!(maze.passage(pair[0], direction).unwrap().1, Passage::Barred, "{maze:?}");
    }
    assert!(maze.breaks_along(cells) <= maze.break_budget() as usize, "{maze:?}");
}

fn assert_solved_as_in_the_textbook(maze: &Maze) {
    let expected = plain::way(maze, &Limits::new()).unwrap().map(|cells| maze.path(cells));
    let found = maze.solve(&Limits::new()).found();
    let cost =
        |path: &Path| (path.distance(), maze.wants_fewest_breaks().then(|| maze.breaks(path)));
    assert_eq!(found.as_ref().map(cost), expected.as_ref().map(cost), "{maze:?}");
    found.iter().for_each(|path| assert_legal(maze, path.states()));
    if maze.rules().order().is_some() {
        assert_eq!(found, expected, "{maze:?}");
    }
}

fn textbook_distances(maze: &Maze) -> Vec<Option<Length>> {
    let (limits, grid) = (&Limits::new(), maze.grid());
    match maze.rules().breaks() {
        Breaks::None => {
            let tree = best_first(&Lengths(maze), maze.open_starts(), |_| false, limits).unwrap();
            grid.cells().map(|cell| tree.distance(&cell)).collect()
        }
        Breaks::Fewest => {
            let table = plain::breaks_to_each_cell(maze, limits).unwrap();
            table.into_iter().map(|breaks| u32::try_from(breaks).ok().map(Length::from)).collect()
        }
        Breaks::AtMost(_) => {
            let starts = maze.open_starts().map(|start| (start, 0));
            let tree = breadth_first(&Budget(maze), starts, |_| false, limits, |_| ()).unwrap();
            let mut table = vec![None; grid.area()];
            for (&(cell, _), moves) in tree.iter() {
                table[grid.index(cell)].get_or_insert(Length::from(moves as u32));
            }
            table
        }
    }
}

fn textbook_count(maze: &Maze) -> Count {
    let (limits, starts) = (&Limits::new(), maze.open_starts());
    match (maze.rules().breaks(), maze.rules().moves()) {
        (Breaks::None, Moves::Octile) => octile_count(maze),
        (Breaks::None, _) => {
            count_paths(&Walk(maze), starts, |&cell| maze.is_goal(cell), limits).unwrap()
        }
        (Breaks::AtMost(_), _) => {
            let starts = starts.map(|start| (start, 0));
            count_paths(&Budget(maze), starts, |&(cell, _)| maze.is_goal(cell), limits).unwrap()
        }
        (Breaks::Fewest, _) => {
            let fewest = plain::way(maze, limits).unwrap().map_or(0, |way| maze.breaks_along(&way));
            let rules = maze.rules().with_breaks(Breaks::AtMost(fewest as u64));
            textbook_count(&maze.clone().with_rules(rules).unwrap())
        }
    }
}

/// Hands each cell's ways forward, in order of length.
fn octile_count(maze: &Maze) -> Count {
    let (grid, lengths) = (maze.grid(), textbook_distances(maze));
    let length = |cell| lengths[grid.index(cell)];
    let mut cells: Vec<Cell> = grid.cells().filter(|&cell| length(cell).is_some()).collect();
    cells.sort_by_key(|&cell| length(cell));
    let mut ways = vec![BigUint::ZERO; grid.area()];
    maze.open_starts().for_each(|start| ways[grid.index(start)] = 1u8.into());
    for &cell in &cells {
        let here = ways[grid.index(cell)].clone();
        Lengths(maze).moves(&cell, |next, cost| {
            if length(next) == length(cell).map(|so_far| so_far + cost) {
                ways[grid.index(next)] += &here;
            }
        });
    }
    let shortest = maze.open_goals().filter_map(length).min();
    let nearest = maze.open_goals().filter(|&goal| length(goal) == shortest);
    Count(nearest.map(|goal| &ways[grid.index(goal)]).sum())
}

#[test]
fn paths_are_legal_and_as_short_as_the_textbook_ones() {
    mazes_under_all_rules(600).for_each(|maze| assert_solved_as_in_the_textbook(&maze));
}

#[test]
fn paths_cross_the_words_of_a_wide_grid() {
    for moves in [Moves::Four, Moves::Eight, Moves::Octile] {
        let mazes = random_mazes(80, 150, Rules::new().with_moves(moves));
        mazes.for_each(|maze| assert_solved_as_in_the_textbook(&maze));
    }
}

#[test]
fn distances_match_the_textbook_ones() {
    for maze in mazes_under_all_rules(120) {
        let found: Vec<_> = maze.distances(&Limits::new()).unwrap().iter().collect();
        assert_eq!(found, textbook_distances(&maze), "{maze:?}");
    }
}

#[test]
fn counts_match_the_textbook_ones() {
    for maze in mazes_under_all_rules(200) {
        assert_eq!(maze.count(&Limits::new()), Ok(textbook_count(&maze)), "{maze:?}");
    }
}

/// One corridor that winds along every second row.
fn snake(side: u32) -> Maze {
    let gap = |row: u32| if row % 4 == 1 { side - 1 } else { 0 };
    let is_wall = |cell: Cell| cell.row % 2 == 1 && cell.col != gap(cell.row);
    let grid = Grid::from_fn(side as usize, side as usize, is_wall).unwrap();
    Maze::new(grid, [Cell::new(0, 0)]).unwrap().with_goals([Cell::new(side - 1, 0)]).unwrap()
}

#[test]
fn the_wave_gives_the_same_answers_at_every_vector_level() {
    for moves in [Moves::Four, Moves::Eight] {
        let rules = Rules::new().with_moves(moves);
        // The snake comes back to each tile later than a one-byte stamp can count.
        let mazes = random_mazes(40, 90, rules).chain(snake(151).with_rules(rules));
        for maze in mazes.filter(|maze| maze.grid().is_simple()) {
            let (grid, expected) = (maze.grid(), textbook_distances(&maze));
            let (starts, goals): (Vec<_>, Vec<_>) =
                (maze.open_starts().collect(), maze.open_goals().collect());
            let (diagonals, meter) = (moves == Moves::Eight, &mut Limits::new().meter());
            let path = wave::path(cpu::level(), grid, diagonals, [&starts, &goals], meter).unwrap();
            let shortest = plain::way(&maze, &Limits::new()).unwrap();
            assert_eq!(path.as_ref().map(Vec::len), shortest.as_ref().map(Vec::len));
            for level in cpu::all_levels() {
                let table = wave::distances(level, grid, diagonals, &starts, meter).unwrap();
                assert_eq!(Distances::whole(grid, table).iter().collect::<Vec<_>>(), expected);
                let way = wave::path(level, grid, diagonals, [&starts, &goals], meter).unwrap();
                assert_eq!(way, path);
            }
        }
    }
}

#[test]
fn small_grids_give_the_same_shortest_path_at_every_vector_level() {
    let mazes = random_mazes(400, 32, Rules::new()).chain([snake(31), snake(32)]);
    for maze in mazes.filter(|maze| maze.grid().is_simple()) {
        let (starts, goals): (Vec<_>, Vec<_>) =
            (maze.open_starts().collect(), maze.open_goals().collect());
        let (ends, meter) = ([&starts[..], &goals], &mut Limits::new().meter());
        let path = small::path(cpu::level(), maze.grid(), ends, meter).unwrap();
        let shortest = plain::way(&maze, &Limits::new()).unwrap();
        assert_eq!(path.as_ref().map(Vec::len), shortest.as_ref().map(Vec::len), "{maze:?}");
        path.iter().for_each(|cells| assert_legal(&maze, cells));
        for level in cpu::all_levels() {
            assert_eq!(small::path(level, maze.grid(), ends, meter).unwrap(), path);
        }
    }
}

#[test]
fn a_middling_budget_of_breaks_needs_only_a_few_states_for_each_cell() {
    let corner = Cell::new(0, 0);
    for (seed, side) in (0..24).map(|seed| (seed, 24)).chain([(0, 300)]) {
        let rng = &mut Rng::with_seed(seed);
        let grid = Grid::from_fn(side, side, |cell| cell != corner && rng.u8(..100) < 55).unwrap();
        let goal = Cell::new(side as u32 - 1, side as u32 / 4);
        let maze = Maze::new(grid, [corner]).unwrap().with_goals([goal]).unwrap();
        let under = |breaks| maze.clone().with_rules(Rules::new().with_breaks(breaks)).unwrap();
        let fewest = maze.breaks(&under(Breaks::Fewest).solve(&Limits::new()).found().unwrap());
        let maze = under(Breaks::AtMost((fewest + side / 15) as u64));
        if side < 100 {
            assert_solved_as_in_the_textbook(&maze);
            assert_eq!(maze.count(&Limits::new()), Ok(textbook_count(&maze)));
        }
        let limits = Limits::new().max_states(8 * (side * side) as u64);
        assert_legal(&maze, maze.solve(&limits).found().unwrap().states());
    }
}

#[test]
fn waves_through_walls_give_the_textbook_distances() {
    for (moves, budget) in [Moves::Four, Moves::Eight].into_iter().flat_map(|it| [(it, 1), (it, 7)])
    {
        let rules = Rules::new().with_moves(moves).with_breaks(Breaks::AtMost(budget));
        for maze in random_mazes(30, 40, rules).chain(snake(41).with_rules(rules)) {
            let found: Vec<_> = maze.distances(&Limits::new()).unwrap().iter().collect();
            assert_eq!(found, textbook_distances(&maze), "{maze:?}");
        }
    }
}

#[test]
fn every_search_gives_up_at_a_limit() {
    let limits = [
        (Limits::new().max_states(3), Limit::States),
        (Limits::new().timeout(Duration::ZERO), Limit::Time),
    ];
    let grid = Grid::from_fn(30, 30, |cell| cell.row % 3 == 1 && cell.col % 3 == 1).unwrap();
    let maze = Maze::new(grid, [Cell::new(0, 0)]).unwrap().with_goals([Cell::new(29, 20)]).unwrap();
    for rules in all_rules() {
        let maze = maze.clone().with_rules(rules).unwrap();
        for (limits, limit) in &limits {
            assert_eq!(maze.solve(limits), Outcome::GaveUp(*limit), "{rules:?}");
            assert_eq!(maze.count(limits), Err(*limit), "{rules:?}");
            assert_eq!(maze.distances(limits), Err(*limit), "{rules:?}");
        }
    }
}

#[test]
fn a_large_budget_of_breaks_needs_only_a_few_states_for_each_cell() {
    let (mut rng, corner) = (Rng::with_seed(1), Cell::new(0, 0));
    let grid = Grid::from_fn(200, 200, |cell| cell != corner && rng.bool()).unwrap();
    let maze = Maze::new(grid, [corner]).unwrap().with_goals([Cell::new(199, 199)]).unwrap();
    let limits = Limits::new().max_states(8 * 200 * 200);
    for walls in [100, 1000, u64::MAX] {
        let rules = Rules::new().with_breaks(Breaks::AtMost(walls));
        let maze = maze.clone().with_rules(rules).unwrap();
        assert_eq!(maze.solve(&limits).found().map(|path| path.moves()), Some(398));
        if walls > 398 {
            assert_eq!(maze.distances(&limits).unwrap().farthest(), Some(398.into()));
            assert!(maze.count(&limits).is_ok());
            let ordered = maze.with_rules(rules.with_order(Order::default())).unwrap();
            assert_eq!(ordered.solve(&limits).found().unwrap().states()[199], Cell::new(0, 199));
        }
    }
}

/// A maze of one row, from its first cell to its last.
fn row(walls: &[u8], breaks: Breaks) -> Maze {
    let maze = Maze::new(Grid::from_bytes(1, walls.len(), walls).unwrap(), [Cell::new(0, 0)]);
    let maze = maze.unwrap().with_goals([Cell::new(0, walls.len() as u32 - 1)]).unwrap();
    maze.with_rules(Rules::new().with_breaks(breaks)).unwrap()
}

#[test]
fn a_goal_in_a_wall_costs_a_break_and_a_start_in_one_is_blocked() {
    let moves = |walls, breaks| row(walls, breaks).solve(&Limits::new()).map(|path| path.moves());
    assert_eq!(moves(&[0, 1], Breaks::None), Outcome::NoPath(Reason::TargetBlocked));
    assert_eq!(moves(&[0, 1], Breaks::AtMost(0)), Outcome::NoPath(Reason::TargetBlocked));
    assert_eq!(moves(&[0, 1], Breaks::AtMost(1)), Outcome::Found(1));
    assert_eq!(moves(&[1, 1], Breaks::None), Outcome::NoPath(Reason::StartBlocked));
    assert_eq!(moves(&[1, 0], Breaks::Fewest), Outcome::NoPath(Reason::StartBlocked));
    assert_eq!(moves(&[0], Breaks::None), Outcome::Found(0));
}

#[test]
fn water_can_be_left_but_not_entered() {
    let grid = Grid::from_bytes(1, 3, &[0; 3]).unwrap().with_water(|cell| cell.col < 2);
    let from =
        |col| Maze::new(grid.clone(), [Cell::new(0, col)]).unwrap().distances(&Limits::new());
    assert_eq!(from(0).unwrap().into_array(), DistanceArray::Whole(vec![0, 1, 2]));
    assert_eq!(from(2).unwrap().into_array(), DistanceArray::Whole(vec![-1, -1, 0]));
}

#[test]
fn an_exit_is_a_gap_in_the_outer_wall_but_not_the_start() {
    let gaps = [(Cell::new(0, 0), Direction::Up), (Cell::new(1, 2), Direction::Right)];
    let open = Grid::from_bytes(2, 3, &[0; 6]).unwrap();
    let rooms = open.with_thin_walls(|cell, side| !gaps.contains(&(cell, side)));
    let maze = Maze::new(rooms, [Cell::new(0, 0)]).unwrap().with_goals([Goal::Exit]).unwrap();
    assert_eq!(maze.goals(), [Cell::new(1, 2)]);
    let maze = maze.with_rules(Rules::new().with_breaks(Breaks::Fewest)).unwrap();
    assert_eq!(maze.breaks(&maze.solve(&Limits::new()).found().unwrap()), 3);
    let refusal = maze.with_rules(Rules::new().with_moves(Moves::Eight)).unwrap_err();
    assert_eq!(refusal.message(), "`moves = 8` cannot be used on thin walls");
}

#[test]
fn rules_without_a_meaning_are_refused_by_their_settings() {
    let (octile, fewest) = (Rules::new().with_moves(Moves::Octile), Breaks::Fewest);
    let ordered = Rules::new().with_order(Order::default());
    let refusals = [
        (octile.with_breaks(Breaks::AtMost(1)).check(), "break", "moves = octile"),
        (octile.with_breaks(fewest).check(), "fewest-breaks", "moves = octile"),
        (ordered.with_moves(Moves::Eight).check(), "order", "moves = 8"),
        (ordered.with_breaks(fewest).check(), "order", "fewest-breaks"),
        (Rules::new().with_breaks(fewest).check_count(), "count", "fewest-breaks"),
    ];
    for (refusal, one, other) in refusals {
        assert_eq!(
            refusal.unwrap_err().message(),
            format!("`{one}` cannot be combined with `{other}`")
        );
    }
    assert!(["DLR", "DLRR", "DLRUU", "ДЛ"].iter().all(|order| order.parse::<Order>().is_err()));
}

#[test]
fn sizes_and_ends_are_checked_at_the_edge() {
    assert!(Grid::from_fn(usize::MAX, 2, |_| unreachable!()).is_err());
    assert!(Grid::from_fn(20_000, 20_000, |_| unreachable!()).is_err());
    assert!(Grid::from_bytes(0, 3, &[]).is_err() && Grid::from_bytes(2, 2, &[0; 3]).is_err());
    let outside = Maze::new(Grid::from_bytes(2, 3, &[0; 6]).unwrap(), [Cell::new(2, 0)]);
    assert_eq!(outside.unwrap_err().message(), "the start 2,0 is outside the 2×3 maze");
}

#[test]
fn a_grid_from_bytes_equals_one_from_a_closure() {
    let mut rng = Rng::with_seed(2);
    for cols in [1, 63, 64, 65, 200] {
        let bytes: Vec<u8> = (0..3 * cols).map(|_| rng.u8(..3) * 64).collect();
        let grid = Grid::from_bytes(3, cols, &bytes).unwrap();
        assert!(grid.cells().all(|cell| grid.is_open(cell) == (bytes[grid.index(cell)] == 0)));
        assert_eq!(Grid::from_fn(3, cols, |cell| bytes[grid.index(cell)] != 0), Ok(grid));
    }
}
