//! A drawing as text.
//!
//! A cell is two characters wide, so that it looks square. The path is a chain of arrows, and `×`
//! is a wall that it breaks. A cell that costs other than 1 shows its cost.

use std::fmt;

use hashbrown::HashMap;

use super::Drawing;
use crate::maze::{Cell, Direction, Grid, Length};

const START: &str = "\x1b[1;32m";
const GOAL: &str = "\x1b[1;34m";
const PATH: &str = "\x1b[1;31m";
const BROKEN: &str = "\x1b[1;33m";
const FAINT: &str = "\x1b[2m";
const RESET: &str = "\x1b[0m";
/// In the order of [`Direction`].
const ARROWS: [&str; 8] = ["→", "←", "↓", "↑", "↘", "↙", "↗", "↖"];

/// A distance with at most one decimal.
pub(super) fn short(distance: Length) -> String {
    distance.to_u64().map_or_else(|| format!("{:.1}", distance.to_f64()), |whole| whole.to_string())
}

/// One character for a cost: its digit, `~` for a fraction below 10, and `+` for any more.
fn cost_mark(cost: Length) -> String {
    match cost.to_u32() {
        Some(digit @ ..10) => digit.to_string(),
        _ if cost < 10.into() => "~".to_owned(),
        _ => "+".to_owned(),
    }
}

/// The columns and the lines that the text takes.
pub(super) fn size(drawing: &Drawing<'_>) -> (usize, usize) {
    let (grid, width) = (drawing.maze.grid(), cell_width(drawing));
    let (rows, cols) = (grid.rows() as usize, grid.cols() as usize);
    if grid.has_thin_walls() {
        (cols * (width + 1) + 1, 2 * rows + 1)
    } else {
        (cols * width, rows)
    }
}

fn cell_width(drawing: &Drawing<'_>) -> usize {
    match drawing.distances {
        Some(distances) => {
            distances.iter().flatten().map(|distance| short(distance).len()).max().unwrap_or(1) + 1
        }
        None if drawing.narrow => 1,
        None if drawing.maze.grid().has_thin_walls() => 3,
        None => 2,
    }
}

impl fmt::Display for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pen = Pen::new(self);
        let mut line = |text: String| writeln!(f, "{}", text.trim_end());
        let last = pen.grid.rows() - 1;
        for row in 0..=last {
            if pen.grid.has_thin_walls() {
                line(pen.walls(row, Direction::Up))?;
            }
            line(pen.row(row))?;
        }
        if pen.grid.has_thin_walls() { line(pen.walls(last, Direction::Down)) } else { Ok(()) }
    }
}

struct Pen<'a> {
    drawing: &'a Drawing<'a>,
    grid: &'a Grid,
    width: usize,
    /// The ends, and the cells of the path, each with its colour.
    marks: HashMap<Cell, (&'static str, &'static str)>,
    /// The way in which the path leaves each of its cells.
    moves: HashMap<Cell, Direction>,
    /// Whether open cells need a dot to be counted by, for want of a wall round them.
    is_dotted: bool,
}

impl<'a> Pen<'a> {
    fn new(drawing: &'a Drawing<'a>) -> Self {
        let grid = drawing.maze.grid();
        let steps = drawing.path.windows(2);
        let moves: HashMap<_, _> = steps
            .filter_map(|pair| Some((pair[0], Direction::between(pair[0], pair[1])?)))
            .collect();
        let arrows = moves.iter().map(|(&cell, &direction)| {
            let arrow = (ARROWS[direction as usize], PATH);
            (cell, if grid.is_open(cell) { arrow } else { ("×", BROKEN) })
        });
        let goals = drawing.goals().iter().map(|&goal| (goal, ("E", GOAL)));
        let starts = drawing.maze.starts().iter().map(|&start| (start, ("S", START)));
        let marks = arrows.chain(goals).chain(starts).collect();
        let is_dotted = !grid.has_thin_walls() && grid.exits().nth(2).is_some();
        Self { drawing, grid, width: cell_width(drawing), marks, moves, is_dotted }
    }

    fn row(&self, row: u32) -> String {
        let mut text = String::new();
        for cell in (0..self.grid.cols()).map(|col| Cell::new(row, col)) {
            if self.grid.has_thin_walls() {
                text += &self.wall(cell, Direction::Left);
            }
            text += &self.cell(cell);
        }
        if self.grid.has_thin_walls() {
            text += &self.wall(Cell::new(row, self.grid.cols() - 1), Direction::Right);
        }
        text
    }

    /// The thin walls above or below a row.
    fn walls(&self, row: u32, side: Direction) -> String {
        (0..self.grid.cols())
            .map(|col| self.wall(Cell::new(row, col), side) + "+")
            .fold("+".to_owned(), |text, wall| text + &wall)
    }

    fn wall(&self, room: Cell, side: Direction) -> String {
        let (stroke, width) = if matches!(side, Direction::Up | Direction::Down) {
            ("-", self.width)
        } else {
            ("|", 1)
        };
        let leaves = |room, side| self.moves.get(&room) == Some(&side);
        if !self.grid.has_thin_wall(room, side) {
            " ".repeat(width)
        } else if leaves(room, side) || leaves(room.step(side), side.opposite()) {
            self.place("×", BROKEN, width)
        } else {
            stroke.repeat(width)
        }
    }

    fn cell(&self, cell: Cell) -> String {
        let (mark, width) = (self.marks.get(&cell), self.width);
        match (self.drawing.distances.map(|distances| distances.get(cell)), mark) {
            (Some(Some(distance)), _) => {
                let number = format!("{:>1$}", short(distance), width - 1);
                self.place(&number, mark.map_or("", |&(_, colour)| colour), width)
            }
            (_, Some(&(mark, colour))) => self.place(mark, colour, width),
            _ if !self.grid.is_open(cell) => "█".repeat(width),
            _ if self.grid.is_water(cell) => self.place("~", FAINT, width),
            (Some(None), _) => self.place(&format!("{:>1$}", "·", width - 1), FAINT, width),
            _ if self.grid.cost(cell) != Some(1.into()) => {
                self.place(&self.grid.cost(cell).map_or_else(String::new, cost_mark), FAINT, width)
            }
            _ if self.is_dotted => self.place("·", FAINT, width),
            _ => " ".repeat(width),
        }
    }

    /// `text` in the middle of `width` characters.
    fn place(&self, text: &str, colour: &str, width: usize) -> String {
        let spare = width.saturating_sub(text.chars().count());
        let (before, after) = (" ".repeat(spare / 2), " ".repeat(spare - spare / 2));
        let (on, off) =
            if self.drawing.colour && !colour.is_empty() { (colour, RESET) } else { ("", "") };
        format!("{before}{on}{text}{off}{after}")
    }
}
