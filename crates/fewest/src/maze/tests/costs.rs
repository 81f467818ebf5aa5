//! Costs, bounds, flows, changes and the nearest cell against the textbook heap.

use fastrand::Rng;

use super::{
    assert_legal, assert_solved_as_in_the_textbook, mazes_under_all_rules, random_mazes,
    textbook_distances,
};
use crate::maze::plain::Lengths;
use crate::maze::target::Target;
use crate::maze::*;
use crate::search::Weighted;
use crate::{Limit, Limits, Outcome};

const ALL_MOVES: [Moves; 3] = [Moves::Four, Moves::Eight, Moves::Octile];
/// Whole, free, decimal, wide and very fine costs.
const PRICES: [&[f64]; 5] = [
    &[1.0, 2.0, 9.0],
    &[0.0, 1.0, 300.0],
    &[0.1, 0.2, 0.3, 2.25],
    &[3.0, 4e9, 5e9],
    &[0.123_456_789_012_345_67, 1.0, 7e5],
];

fn on_grid(maze: &Maze, grid: Grid, starts: &[Cell]) -> Maze {
    let maze = Maze::new(grid, starts.iter().copied())
        .unwrap()
        .with_goals(maze.goals().iter().copied())
        .and_then(|it| it.with_rules(maze.rules()));
    maze.unwrap()
}

fn priced_mazes(count: u64, most: usize) -> impl Iterator<Item = Maze> {
    let mut rng = Rng::with_seed(1);
    let mazes = ALL_MOVES
        .into_iter()
        .flat_map(move |moves| random_mazes(count, most, Rules::new().with_moves(moves)));
    mazes.map(move |maze| {
        let prices = PRICES[rng.usize(..PRICES.len())];
        let grid = maze.grid().clone().with_costs(|_| *rng.choice(prices).unwrap()).unwrap();
        on_grid(&maze, grid, maze.starts())
    })
}

#[test]
fn cheapest_paths_and_distances_agree_with_the_plain_heap() {
    for maze in priced_mazes(120, 16) {
        assert_solved_as_in_the_textbook(&maze);
        let distances = maze.distances(&Limits::new()).unwrap();
        assert!(distances.iter().eq(textbook_distances(&maze)), "{maze:?}");
    }
}

#[test]
fn a_bounded_search_reaches_exactly_the_cells_within_the_bound() {
    let mut rng = Rng::with_seed(2);
    for maze in priced_mazes(40, 12).chain(mazes_under_all_rules(4)) {
        let all = textbook_distances(&maze);
        let most = rng.choice(&all).unwrap().unwrap_or(Length::try_from(2.5).unwrap());
        let near = maze.distances_within(most, &Limits::new()).unwrap();
        assert!(near.iter().eq(all.into_iter().map(|it| it.filter(|&it| it <= most))), "{maze:?}");
    }
}

#[test]
fn counting_the_start_chooses_among_starts_by_their_costs() {
    for maze in priced_mazes(40, 10) {
        let from = |start| {
            let path =
                on_grid(&maze, maze.grid().clone(), &[start]).solve(&Limits::new()).found()?;
            Some(path.distance() + maze.grid().cost(start)?)
        };
        let found = maze.solve_by_cells(&Limits::new()).found().map(|path| path.distance());
        assert_eq!(found, maze.open_starts().filter_map(from).min(), "{maze:?}");
    }
}

#[test]
fn a_flow_leads_from_every_cell_along_a_cheapest_path() {
    let unpriced = ALL_MOVES.map(|moves| random_mazes(10, 7, Rules::new().with_moves(moves)));
    for maze in priced_mazes(30, 7).chain(unpriced.into_iter().flatten()) {
        let map = Map::new(maze.grid().clone(), maze.rules().moves()).unwrap();
        let flow = map.flow(maze.goals().iter().copied(), &Limits::new()).unwrap();
        for cell in maze.grid().cells() {
            let from_here = on_grid(&maze, maze.grid().clone(), &[cell]);
            let expected = plain::way(&from_here, &Limits::new()).unwrap();
            let path = flow.path_to(cell);
            assert_eq!(
                path.as_ref().map(Path::distance),
                expected.map(|it| maze.path(it).distance())
            );
            assert_eq!(
                flow.next(cell),
                path.as_ref().and_then(|path| path.states().get(1).copied())
            );
            if let Some(path) = path {
                assert_legal(&from_here, path.states());
                assert_eq!(maze.path(path.states().to_vec()), path);
            }
        }
    }
}

/// The moves of each path from `way` on to a goal that costs `length` in all and repeats no cell.
fn cheapest_ways(maze: &Maze, way: &mut Vec<Cell>, length: Length, found: &mut Vec<usize>) {
    let (cell, so_far) = (way[way.len() - 1], maze.path(way.clone()).distance());
    found.extend((so_far == length && maze.is_goal(cell)).then_some(way.len()));
    Lengths(maze).moves(&cell, |next, cost| {
        if so_far + cost <= length && !way.contains(&next) {
            way.push(next);
            cheapest_ways(maze, way, length, found);
            way.pop();
        }
    });
}

#[test]
fn cheapest_paths_are_counted_as_by_trying_them_all() {
    for maze in priced_mazes(60, 3) {
        let mut found = Vec::new();
        if let Some(path) = maze.solve(&Limits::new()).found() {
            for start in maze.grid().cells().filter(|&cell| maze.open_starts().any(|it| it == cell))
            {
                cheapest_ways(&maze, &mut vec![start], path.distance(), &mut found);
            }
        }
        let fewest = found.iter().copied().min().filter(|_| maze.grid().has_free_cells());
        found.retain(|&cells| fewest.is_none_or(|fewest| cells == fewest));
        assert_eq!(maze.count(&Limits::new()), Ok((found.len() as u64).into()), "{maze:?}");
    }
}

#[test]
fn the_nearest_cell_is_the_closest_of_those_reached() {
    for maze in priced_mazes(30, 12).chain(mazes_under_all_rules(4)) {
        let gap = |cell, goal| {
            let [straight, diagonal] =
                Target::around(&[goal]).moves_from(cell, maze.rules().moves());
            Length::new(straight, diagonal)
        };
        let cells =
            maze.grid().cells().zip(textbook_distances(&maze)).filter_map(|(cell, walk)| {
                Some((maze.goals().iter().map(|&goal| gap(cell, goal)).min()?, walk?, cell))
            });
        let end = maze.nearest(&Limits::new()).found().and_then(|path| path.into_states().pop());
        assert_eq!(end, cells.min().map(|(_, _, cell)| cell), "{maze:?}");
    }
}

#[test]
fn a_changed_map_answers_as_one_that_was_built_so() {
    let (mut rng, limits) = (Rng::with_seed(3), Limits::new());
    for (moves, prices) in ALL_MOVES.into_iter().flat_map(|moves| PRICES.map(|it| (moves, it))) {
        let (mut walls, mut costs) = ([false; 48], [7.0; 48]);
        let mut map = Map::new(Grid::from_costs(6, 8, &costs).unwrap(), moves).unwrap();
        for _ in 0..60 {
            let [cell, start, goal] = [(); 3].map(|()| Cell::new(rng.u32(..6), rng.u32(..8)));
            let index = map.grid().index(cell);
            if rng.bool() {
                walls[index] = rng.bool();
                map.set_wall(cell, walls[index]).unwrap();
            } else {
                (walls[index], costs[index]) = (false, *rng.choice(prices).unwrap());
                map.set_cost(cell, costs[index]).unwrap();
            }
            let grid = Grid::from_bools(6, 8, &walls).unwrap();
            let grid = grid.with_costs(|cell| costs[map.grid().index(cell)]).unwrap();
            let [changed, built] = [&map, &Map::new(grid, moves).unwrap()]
                .map(|map| map.solve(start, goal, &limits).unwrap().map(|path| path.distance()));
            assert_eq!(changed, built);
        }
    }
}

#[test]
fn a_change_copies_the_cells_only_while_they_are_shared() {
    let mut map = Map::new(Grid::from_fn(2, 2, |_| false).unwrap(), Moves::Four).unwrap();
    let (corner, address) = (Cell::new(1, 1), map.grid().open_in_row(0).as_ptr());
    assert!(map.solve(Cell::new(0, 0), corner, &Limits::new()).unwrap().found().is_some());
    map.set_wall(corner, true).unwrap();
    assert_eq!(map.grid().open_in_row(0).as_ptr(), address);
    let kept = map.grid().clone();
    map.set_wall(corner, false).unwrap();
    assert!(map.grid().is_open(corner) && !kept.is_open(corner));
}

#[test]
fn sums_that_outgrow_the_fast_kinds_stay_exact() {
    let grid = Grid::from_fn(1, 70_001, |_| false).unwrap();
    let grid = grid.with_costs(|cell| if cell.col == 0 { 1.0 } else { 65_000.0 }).unwrap();
    for moves in ALL_MOVES {
        let map = Map::new(grid.clone(), moves).unwrap();
        let flow = map.flow([Cell::new(0, 70_000)], &Limits::new()).unwrap();
        assert_eq!(flow.distances().farthest().unwrap().to_string(), "4550000000");
        let solve = |states| {
            map.solve(Cell::new(0, 0), Cell::new(0, 70_000), &Limits::new().max_states(states))
        };
        assert_eq!(solve(70_001).unwrap().found().unwrap().distance().to_string(), "4550000000");
        assert_eq!(solve(70_000), Ok(Outcome::GaveUp(Limit::States)));
    }
}

#[test]
fn a_bad_cost_is_refused_with_its_cell_and_changes_nothing() {
    let refusals = [
        (-3.0, "the cost -3 of cell 1,0 is negative"),
        (f64::NEG_INFINITY, "the cost -inf of cell 1,0 is negative"),
        (f64::NAN, "the cost NaN of cell 1,0 is not a number"),
        (1e300, "the cost 1e300 of cell 1,0 is too large"),
        (1e-300, "the cost 1e-300 of cell 1,0 is too small"),
        (1e-30, "the cost 1e-30 of cell 1,0 needs too many digits beside the others"),
    ];
    let map = Map::new(Grid::from_costs(2, 1, &[1e12, 1.0]).unwrap(), Moves::Four).unwrap();
    for (cost, message) in refusals {
        assert_eq!(Grid::from_costs(2, 1, &[1e12, cost]).unwrap_err().message(), message);
        let mut changed = map.clone();
        assert_eq!(changed.set_cost(Cell::new(1, 0), cost).unwrap_err().message(), message);
        assert_eq!(changed, map);
    }
}

#[test]
fn a_drawing_shows_what_cells_cost() {
    let grid = Grid::from_costs(1, 6, &[1.0, 1.0, 5.0, 0.5, 300.0, f64::INFINITY]).unwrap();
    let maze = Maze::new(grid, [Cell::new(0, 0)]).unwrap();
    assert_eq!(maze.draw().to_string(), "S · 5 ~ + ██\n");
    assert!(maze.draw().svg().contains("#8c9652"));
}
