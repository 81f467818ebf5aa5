//! A change and a query on a `Map`, against the same query on a maze that was built that way.

use fewest::Limits;
use fewest::maze::{Cell, Grid, Map, Maze, Moves};

use crate::harness::Bench;

const SIDE: u32 = 512;
const CHANGES: usize = 500;

pub(super) fn run(bench: &Bench) {
    let (mut rng, limits) = (fastrand::Rng::with_seed(6), Limits::new().threads(1));
    let grid = Grid::from_fn(SIDE as usize, SIDE as usize, |_| rng.u8(..4) == 0).expect("a grid");
    let mut cell = || Cell::new(rng.u32(..SIDE), rng.u32(..SIDE));
    let turns: Vec<[Cell; 3]> = (0..CHANGES).map(|_| [cell(), cell(), cell()]).collect();
    let play = |query: &mut dyn FnMut(&Map, Cell, Cell)| {
        let mut map = Map::new(grid.clone(), Moves::Four).expect("any grid has four moves");
        for &[door, start, goal] in &turns {
            map.set_wall(door, map.grid().is_open(door)).expect("a cell of the grid");
            query(&map, start, goal);
        }
    };
    // Only the timed mazes share one grid, so that they have the cache as warm as the map has.
    let (mut expected, mut fixed) = (Vec::new(), Vec::new());
    play(&mut |map, start, goal| {
        let maze = |grid| Maze::new(grid, [start])?.with_goals([goal]);
        let rebuilt = Grid::from_fn(SIDE as usize, SIDE as usize, |at| !map.grid().is_open(at));
        expected.push(rebuilt.and_then(maze).expect("cells of the grid").solve(&limits));
        fixed.push(maze(grid.clone()).expect("cells of the grid"));
    });
    let (mut found, mut unchanged) = (Vec::new(), Vec::new());
    let mut changing = || {
        found.clear();
        play(&mut |map, start, goal| found.extend(map.solve(start, goal, &limits)));
    };
    let mut standing = || {
        unchanged.clear();
        unchanged.extend(fixed.iter().map(|maze| maze.solve(&limits)));
    };
    let [ours, theirs] = bench.race([&mut changing, &mut standing]).map(|all| all / CHANGES as f64);
    assert!(found == expected, "a changed map differs from one that was built so");
    let work = "change a wall, then one query, 512×512";
    bench.row(work, ours, "the query on a fixed maze", theirs, Some(1.0 / 1.1));
}
