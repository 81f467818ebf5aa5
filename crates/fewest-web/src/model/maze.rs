//! A maze, as a character for each cell. Its ground has the form that the replay page draws.

use std::collections::BTreeMap;

use fewest::Error;
use fewest::job::Options;
use fewest::job::maze::Mazes;
use fewest::maze::{self, Breaks, Cell, Direction, Grid, Length};
use serde::{Deserialize, Serialize};

use super::{Model, check_size};

const MAX_CELLS: usize = 4_000_000;
/// In the order of the bits of a digit of `sides`.
const SIDES: [Direction; 4] = [Direction::Right, Direction::Left, Direction::Down, Direction::Up];

#[derive(Deserialize, Serialize)]
pub(crate) struct Maze {
    cols: usize,
    /// `#` for a wall, `~` for water and `.` for an open cell.
    ground: String,
    costs: Option<Vec<f64>>,
    /// The thin walls of each cell, as the letter that many places after `A`.
    sides: Option<String>,
    starts: Vec<(u32, u32)>,
    goals: Vec<(u32, u32)>,
    /// The options that give its rules, by name.
    rules: BTreeMap<String, String>,
}

impl Model for Maze {
    type Puzzle = maze::Maze;

    fn of(maze: &maze::Maze) -> Result<Self, Error> {
        let (grid, rules) = (maze.grid(), maze.rules());
        check_size(grid.rows() as usize * grid.cols() as usize, MAX_CELLS, "cells")?;
        let ground = |cell| match (grid.is_open(cell), grid.is_water(cell)) {
            (false, _) => '#',
            (_, true) => '~',
            _ => '.',
        };
        let cost = |cell| grid.cost(cell).map_or(1.0, Length::to_f64);
        let sides = |cell| {
            let bits =
                (0..).zip(SIDES).map(|(bit, side)| u8::from(grid.has_thin_wall(cell, side)) << bit);
            char::from(b'A' + bits.sum::<u8>())
        };
        let breaks = match rules.breaks() {
            Breaks::AtMost(walls) => Some(("break", walls.to_string())),
            Breaks::Fewest => Some(("fewest-breaks", true.to_string())),
            _ => None,
        };
        let order = rules.order().map(|order| ("order", order.to_string()));
        let rules = [Some(("moves", rules.moves().to_string())), breaks, order];
        let places = |cells: &[Cell]| cells.iter().map(|cell| (cell.row, cell.col)).collect();
        Ok(Self {
            cols: grid.cols() as usize,
            ground: grid.cells().map(ground).collect(),
            costs: grid.has_costs().then(|| grid.cells().map(cost).collect()),
            sides: grid.has_thin_walls().then(|| grid.cells().map(sides).collect()),
            starts: places(maze.starts()),
            goals: places(maze.goals()),
            rules: rules.into_iter().flatten().map(|(name, value)| (name.into(), value)).collect(),
        })
    }

    fn build(&self) -> Result<maze::Maze, Error> {
        let mut options = Mazes::default();
        self.rules.iter().try_for_each(|(name, value)| options.set(name, value).map(drop))?;
        maze::Maze::new(self.grid()?, self.starts.iter().copied().map(Cell::from))?
            .with_goals(self.goals.iter().copied().map(Cell::from))?
            .with_rules(options.rules()?)
    }
}

impl Maze {
    fn grid(&self) -> Result<Grid, Error> {
        let (ground, cols) = (self.ground.as_bytes(), self.cols);
        check_size(ground.len(), MAX_CELLS, "cells")?;
        let lengths = [self.costs.as_ref().map(Vec::len), self.sides.as_ref().map(String::len)];
        if lengths.into_iter().flatten().any(|length| length != ground.len()) {
            return Err(Error::new("the maze's costs or thin walls do not fit its cells"));
        }
        let rows = ground.len().checked_div(cols).unwrap_or(0);
        let at = |cell: Cell| cell.row as usize * cols + cell.col as usize;
        let mut grid = Grid::from_items(rows, cols, ground, |&mark| mark == b'#')?;
        if ground.contains(&b'~') {
            grid = grid.with_water(|cell| ground[at(cell)] == b'~');
        }
        if let Some(sides) = &self.sides {
            grid = grid.with_thin_walls(|cell, side| {
                let bits = sides.as_bytes()[at(cell)].wrapping_sub(b'A');
                SIDES.iter().position(|&it| it == side).is_some_and(|bit| bits >> bit & 1 == 1)
            });
        }
        match &self.costs {
            Some(costs) => grid.with_costs(|cell| costs[at(cell)]),
            None => Ok(grid),
        }
    }
}
