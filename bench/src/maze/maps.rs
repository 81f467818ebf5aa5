//! The five benchmark maps with their queries: Moving AI files, or generated stand-ins.

use std::fs;
use std::path::Path;

use fastrand::Rng;
use fewest::maze::{Cell, Grid};

use super::peers::FlatGrid;
use crate::harness::Bench;

/// The side of a stand-in map.
const SIDE: usize = 512;
/// The queries of a stand-in map, about as many as a published scenario has.
const QUERIES: usize = 2000;

/// A family of maps: its published member, and how to generate one like it.
pub struct Kind {
    pub published: &'static str,
    pub stand_in: &'static str,
    /// The walls of a square map with this side.
    pub walls: fn(usize, &mut Rng) -> Vec<bool>,
}

pub const KINDS: [Kind; 5] = [
    Kind { published: "brc202d", stand_in: "caves", walls: caves },
    Kind { published: "Aftershock", stand_in: "islands", walls: islands },
    Kind { published: "maze512-1-0", stand_in: "corridors", walls: corridors },
    Kind { published: "random512-10-0", stand_in: "scatter", walls: scatter },
    Kind { published: "8room_000", stand_in: "rooms", walls: rooms },
];

/// A map as any program would hold it before a search: a flag for each cell.
pub struct Map {
    pub name: &'static str,
    pub rows: usize,
    pub cols: usize,
    /// Row after row; `true` is a wall.
    pub walls: Vec<bool>,
    /// Starts and goals, each pair joined by some path.
    pub queries: Vec<(Cell, Cell)>,
}

/// The five maps: from the data folder if there is one, else generated.
pub fn five(bench: &Bench) -> Vec<Map> {
    let map = |kind: &Kind| match bench.data(&format!("maze/{}.map", kind.published)) {
        Some(file) => Map::read(kind.published, &file),
        None => Map::generate(kind, SIDE, QUERIES),
    };
    KINDS.iter().map(map).collect()
}

impl Map {
    pub fn grid(&self) -> Grid {
        Grid::from_bools(self.rows, self.cols, &self.walls).expect("a map within the limits")
    }

    pub fn flat(&self) -> FlatGrid {
        FlatGrid::new(self.rows, self.cols, &self.walls)
    }

    /// At most `count` queries, evenly spread over the scenario and so over its lengths.
    pub fn sample(&self, count: usize) -> Vec<(Cell, Cell)> {
        let step = self.queries.len().div_ceil(count);
        self.queries.iter().copied().skip(step / 2).step_by(step).collect()
    }

    /// The same map with half its open cells turned to wall, though none that a query starts from.
    /// Nearly every query then needs breaks.
    pub fn cluttered(mut self) -> Self {
        let mut rng = Rng::with_seed(0);
        self.walls.iter_mut().for_each(|wall| *wall |= rng.bool());
        for (start, _) in &self.queries {
            self.walls[start.row as usize * self.cols + start.col as usize] = false;
        }
        self
    }

    /// Reads a Moving AI map and the scenario beside it.
    fn read(name: &'static str, file: &Path) -> Self {
        let text = |file: &Path| {
            fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()))
        };
        let map = text(file);
        let lines: Vec<&str> = map.lines().skip_while(|&line| line != "map").skip(1).collect();
        let walls = lines.concat().bytes().map(|byte| !b".GS".contains(&byte)).collect();
        let query = |line: &str| {
            let fields: Vec<&str> = line.split_whitespace().collect();
            let number = |at: usize| fields.get(at)?.parse().ok();
            Some((Cell::new(number(5)?, number(4)?), Cell::new(number(7)?, number(6)?)))
        };
        let queries = text(&file.with_extension("map.scen")).lines().filter_map(query).collect();
        Self { name, rows: lines.len(), cols: lines[0].len(), walls, queries }
    }

    /// A square map of this kind, with random queries within one large part of it.
    pub fn generate(kind: &Kind, side: usize, queries: usize) -> Self {
        let mut rng = Rng::with_seed(side as u64);
        let walls = (kind.walls)(side, &mut rng);
        let flat = FlatGrid::new(side, side, &walls);
        let cell = |index: usize| Cell::new((index / side) as u32, (index % side) as u32);
        let open = walls.iter().filter(|&&wall| !wall).count();
        let part = loop {
            let distances = flat.distances(cell(rng.usize(..walls.len())));
            let part: Vec<usize> = (0..walls.len()).filter(|&at| distances[at] >= 0).collect();
            if part.len() > open / 2 {
                break part;
            }
        };
        let mut pick = || cell(part[rng.usize(..part.len())]);
        let queries = (0..queries).map(|_| (pick(), pick())).collect();
        Self { name: kind.stand_in, rows: side, cols: side, walls, queries }
    }
}

/// Winding passages eight cells wide.
fn caves(side: usize, rng: &mut Rng) -> Vec<bool> {
    const WIDTH: usize = 8;
    let small = side.div_ceil(WIDTH);
    let mut plan = corridors(small, rng);
    (0..plan.len() / 20).for_each(|_| plan[rng.usize(..small * small)] = false);
    (0..side * side).map(|at| plan[at / side / WIDTH * small + at % side / WIDTH]).collect()
}

/// Open ground with round obstacles.
fn islands(side: usize, rng: &mut Rng) -> Vec<bool> {
    let mut walls = vec![false; side * side];
    for _ in 0..side * side / 2000 {
        let (row, col, radius) = (rng.usize(..side), rng.usize(..side), rng.usize(4..28));
        let near = |centre: usize| centre.saturating_sub(radius)..side.min(centre + radius);
        for (r, c) in near(row).flat_map(|r| near(col).map(move |c| (r, c))) {
            walls[r * side + c] |= r.abs_diff(row).pow(2) + c.abs_diff(col).pow(2) < radius.pow(2);
        }
    }
    walls
}

/// A perfect maze with corridors one cell wide, dug depth first.
fn corridors(side: usize, rng: &mut Rng) -> Vec<bool> {
    let mut walls = vec![true; side * side];
    let mut trail: Vec<(usize, usize)> = vec![(1, 1)];
    walls[side + 1] = false;
    while let Some(&(row, col)) = trail.last() {
        let mut around = [
            (row, col + 2),
            (row, col.wrapping_sub(2)),
            (row + 2, col),
            (row.wrapping_sub(2), col),
        ];
        rng.shuffle(&mut around);
        match around.into_iter().find(|&(r, c)| r < side && c < side && walls[r * side + c]) {
            Some((r, c)) => {
                walls[r * side + c] = false;
                walls[(row + r) / 2 * side + (col + c) / 2] = false;
                trail.push((r, c));
            }
            None => drop(trail.pop()),
        }
    }
    walls
}

/// One cell in ten is a wall.
fn scatter(side: usize, rng: &mut Rng) -> Vec<bool> {
    (0..side * side).map(|_| rng.u8(..10) == 0).collect()
}

/// Rooms of seven by seven cells; most walls have a door.
fn rooms(side: usize, rng: &mut Rng) -> Vec<bool> {
    const PITCH: usize = 8;
    let on_wall =
        |at: usize| (at / side).is_multiple_of(PITCH) || (at % side).is_multiple_of(PITCH);
    let mut walls: Vec<bool> = (0..side * side).map(on_wall).collect();
    let corners = || (0..side - PITCH + 1).step_by(PITCH);
    for (row, col) in corners().flat_map(|row| corners().map(move |col| (row, col))) {
        for along in [1, side] {
            walls[row * side + col + along * rng.usize(1..PITCH)] = rng.u8(..5) == 0;
        }
    }
    walls
}
