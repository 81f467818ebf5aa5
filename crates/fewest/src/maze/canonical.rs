//! The canonical form of a maze: the least text among its eight turns and flips.

use std::fmt::Write;

use super::{Breaks, Cell, Direction, Grid, Maze, Moves};
use crate::canonical::{Canonical, Form};
use crate::{Error, Limits};

/// For floor, wall and water: the cell alone, as a start, as a goal, and as both.
const SYMBOLS: [&[u8; 4]; 3] = [b".SEB", b"#seb", b"~TFC"];

/// The rows with `/` between them, as in `#../E.S`. Thin walls, costs and rules that are not the
/// default follow after spaces.
impl Canonical for Maze {
    fn canonical(&self, limits: &Limits) -> Result<Form, Error> {
        let (symbols, meter) = (self.symbols(), limits.meter());
        let mut least = self.image(&symbols, Symmetry::IDENTITY);
        for symmetry in Symmetry::all().skip(1) {
            meter.check()?;
            least = least.min(self.image(&symbols, symmetry));
        }
        Ok(Form(least))
    }
}

impl Maze {
    /// The maze as it lies, in the notation of its form.
    pub(crate) fn notation(&self) -> String {
        self.image(&self.symbols(), Symmetry::IDENTITY)
    }

    fn symbols(&self) -> Vec<u8> {
        let grid = self.grid();
        let ground =
            |cell| if grid.is_open(cell) { 2 * usize::from(grid.is_water(cell)) } else { 1 };
        let mut symbols: Vec<u8> = grid.cells().map(|cell| SYMBOLS[ground(cell)][0]).collect();
        for &goal in self.goals() {
            symbols[grid.index(goal)] = SYMBOLS[ground(goal)][2];
        }
        for &start in self.starts() {
            symbols[grid.index(start)] =
                SYMBOLS[ground(start)][if self.is_goal(start) { 3 } else { 1 }];
        }
        symbols
    }

    fn image(&self, symbols: &[u8], symmetry: Symmetry) -> String {
        let (grid, rules) = (self.grid(), self.rules());
        let mut bytes = Vec::with_capacity(symbols.len() + grid.rows().max(grid.cols()) as usize);
        for row in symmetry.rows(grid) {
            bytes.extend(row.map(|cell| symbols[grid.index(cell)]));
            bytes.push(b'/');
        }
        bytes.pop();
        let mut text = String::from_utf8(bytes).expect("the symbols are ASCII");
        let cells = || symmetry.rows(grid).flatten();
        if grid.has_thin_walls() {
            let bit = |cell, side| u32::from(grid.has_thin_wall(cell, symmetry.source_of(side)));
            let walls =
                |cell| Direction::SIDES.iter().fold(0, |bits, &side| bits << 1 | bit(cell, side));
            text += " walls=";
            text.extend(cells().filter_map(|cell| char::from_digit(walls(cell), 16)));
        }
        if grid.has_costs() {
            let costs: Vec<_> =
                cells().filter_map(|cell| Some(grid.cost(cell)?.to_string())).collect();
            text.extend([" costs=", &costs.join(",")]);
        }
        // Writing to a string cannot fail.
        if rules.moves() != Moves::default() {
            let _ = write!(text, " moves={}", rules.moves());
        }
        match rules.breaks() {
            Breaks::None | Breaks::AtMost(0) => text,
            Breaks::AtMost(walls) => format!("{text} break={walls}"),
            Breaks::Fewest => text + " fewest-breaks",
        }
    }
}

/// One of the eight: the maze is perhaps flipped and perhaps mirrored, then perhaps transposed.
#[derive(Clone, Copy)]
struct Symmetry {
    flips: bool,
    mirrors: bool,
    transposes: bool,
}

impl Symmetry {
    const IDENTITY: Self = Self { flips: false, mirrors: false, transposes: false };

    /// The identity comes first.
    fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|it| Self { flips: it & 1 != 0, mirrors: it & 2 != 0, transposes: it & 4 != 0 })
    }

    /// The rows of the image, as cells of `grid`.
    fn rows(self, grid: &Grid) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        let (rows, cols) = (grid.rows(), grid.cols());
        let (height, width) = if self.transposes { (cols, rows) } else { (rows, cols) };
        let source = move |down, across| {
            let (row, col) = if self.transposes { (across, down) } else { (down, across) };
            let row = if self.flips { rows - 1 - row } else { row };
            Cell::new(row, if self.mirrors { cols - 1 - col } else { col })
        };
        (0..height).map(move |down| (0..width).map(move |across| source(down, across)))
    }

    /// The side of a cell that becomes `side` in the image.
    fn source_of(self, side: Direction) -> Direction {
        let place =
            Direction::SIDES.iter().position(|&it| it == side).expect("a thin wall is on a side");
        let place = if self.transposes { place ^ 2 } else { place };
        let is_reversed = if place < 2 { self.mirrors } else { self.flips };
        Direction::SIDES[place ^ usize::from(is_reversed)]
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::maze::Rules;

    fn form(maze: &Maze) -> String {
        maze.canonical(&Limits::new()).unwrap().0
    }

    /// The maze after a quarter turn, or else in a mirror.
    fn moved(maze: &Maze, turns: bool) -> Maze {
        let (old, last_col) = (maze.grid(), maze.grid().cols() - 1);
        let to = |Cell { row, col }| {
            if turns { Cell::new(last_col - col, row) } else { Cell::new(row, last_col - col) }
        };
        let from = |cell| old.cells().find(|&it| to(it) == cell).unwrap();
        let (rows, cols) = if turns { (old.cols(), old.rows()) } else { (old.rows(), old.cols()) };
        let mut grid =
            Grid::from_fn(rows as usize, cols as usize, |it| !old.is_open(from(it))).unwrap();
        if old.has_thin_walls() {
            let sides = grid.clone();
            grid = grid.with_thin_walls(|cell, side| {
                let across = sides.neighbour(cell, side).map(from);
                let side = across.and_then(|across| Direction::between(from(cell), across));
                side.is_some_and(|side| old.has_thin_wall(from(cell), side))
            });
        }
        if old.has_costs() {
            let cost =
                |cell| old.cost(from(cell)).map_or(1.0, |it| it.to_string().parse().unwrap());
            grid = grid.with_costs(cost).unwrap();
        }
        let image = Maze::new(grid, maze.starts().iter().copied().map(to)).unwrap();
        image.with_goals(maze.goals().iter().copied().map(to)).unwrap()
    }

    fn any_maze(rng: &mut Rng) -> Maze {
        let (rows, cols) = (rng.u32(1..5), rng.u32(1..5));
        let bare = Grid::from_fn(rows as usize, cols as usize, |_| rng.u8(..4) == 0).unwrap();
        let grid = match rng.u8(..3) {
            0 => bare
                .clone()
                .with_thin_walls(|at, to| bare.neighbour(at, to).is_some() && rng.u8(..5) == 0),
            1 => bare.with_costs(|_| rng.u8(1..4).into()).unwrap(),
            _ => bare,
        };
        let [start, goal] = [(); 2].map(|()| Cell::new(rng.u32(..rows), rng.u32(..cols)));
        Maze::new(grid, [start]).unwrap().with_goals([goal]).unwrap()
    }

    #[test]
    fn every_image_has_the_least_of_their_texts_as_its_form() {
        let rng = &mut Rng::with_seed(1);
        for _ in 0..200 {
            let mut images = vec![any_maze(rng)];
            (1..8).for_each(|step| images.push(moved(&images[step - 1], step != 4)));
            let least = images.iter().map(Maze::notation).min().unwrap();
            assert!(images.iter().all(|image| form(image) == least), "{least}");
        }
    }

    #[test]
    fn marks_water_and_rules_are_kept() {
        let maze: Maze = "S.#\n..E".parse().unwrap();
        assert_eq!(form(&maze), "#.S/E..");
        let rules = Rules::new().with_moves("8".parse().unwrap()).with_breaks(Breaks::AtMost(2));
        assert_eq!(form(&maze.clone().with_rules(rules).unwrap()), "#.S/E.. moves=8 break=2");
        let lake = maze.grid().clone().with_water(|cell| cell.row == 1);
        let both = Maze::new(lake, [Cell::new(0, 2)]).unwrap().with_goals([Cell::new(0, 2)]);
        assert_eq!(both.unwrap().notation(), "..b/~~~");
    }
}
