//! What a picture shows, in pixels: a colour for each cell, strokes over them, and labels.
//!
//! SVG and PNG draw the same scene. The path and its ends keep a least size in proportion to the
//! whole picture, so that they show even when a cell is one pixel.

use super::Drawing;
use super::palette::Colour;
use crate::maze::{Cell, Direction, Grid, Length};

/// Pixels on the longer side that a maze is enlarged to.
const COMFORTABLE: u32 = 900;
/// Pixels on the longer side past which several cells share one.
const LARGEST: u32 = 4096;
const LARGEST_CELL: u32 = 44;
/// The least pixels on a side of a cell that has a grid line round it and a number in it.
const ROOMY_CELL: f32 = 22.0;

/// The pixels on a side of a cell under which dark walls would hide the path.
const FINE_CELL: f32 = 7.0;

/// Across and down.
pub(super) type Point = [f32; 2];

/// Line segments with round ends. One of no length is a disc.
#[derive(Clone, Debug)]
pub(super) struct Stroke {
    pub(super) segments: Vec<[Point; 2]>,
    pub(super) width: f32,
    pub(super) colour: Colour,
    pub(super) opacity: f32,
}

/// Digits or an initial, centred on a point.
#[derive(Clone, Debug)]
pub(super) struct Label {
    pub(super) centre: Point,
    pub(super) text: String,
    pub(super) size: f32,
    pub(super) colour: Colour,
}

pub(super) struct Scene<'a> {
    drawing: &'a Drawing<'a>,
    pub(super) grid: &'a Grid,
    /// Pixels on a side of a cell: a whole number, or one over a whole number.
    pub(super) scale: f32,
    pub(super) margin: u32,
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) strokes: Vec<Stroke>,
    pub(super) labels: Vec<Label>,
    farthest: Length,
    /// The [depths](depth_of) of the cheapest and the dearest cell, if they differ.
    cost_range: Option<[f64; 2]>,
    heat: [Colour; Colour::HEAT_STEPS],
    /// A hundredth of the maze's longer side, or of a comfortable one.
    unit: f32,
}

impl<'a> Scene<'a> {
    pub(super) fn new(drawing: &'a Drawing<'a>) -> Self {
        let grid = drawing.maze.grid();
        let side = grid.rows().max(grid.cols());
        let least = if grid.has_thin_walls() { (LARGEST / side).clamp(1, 4) } else { 1 };
        let scale = COMFORTABLE.div_ceil(side).clamp(least, LARGEST_CELL) as f32
            / side.div_ceil(LARGEST) as f32;
        let unit = (side as f32 * scale).max(COMFORTABLE as f32) / 100.0;
        let margin = (2.0 * unit) as u32;
        let [width, height] = [grid.cols(), grid.rows()]
            .map(|cells| (cells as f32 * scale).ceil() as u32 + 2 * margin);
        let farthest =
            drawing.distances.and_then(|distances| distances.farthest()).unwrap_or_default();
        let (strokes, labels, heat) = (Vec::new(), Vec::new(), std::array::from_fn(Colour::heat));
        let mut scene = Self {
            drawing,
            grid,
            scale,
            margin,
            width,
            height,
            strokes,
            labels,
            farthest,
            cost_range: cost_range(grid),
            heat,
            unit,
        };
        scene.add_grid_lines();
        scene.add_thin_walls();
        scene.add_breaks();
        scene.add_path();
        scene.add_ends(drawing.goals(), drawing.path.last(), "E", Colour::GOAL);
        scene.add_ends(drawing.maze.starts(), drawing.path.first(), "S", Colour::START);
        scene.add_numbers();
        scene.add_key();
        scene
    }

    /// What the picture shows, for a screen reader.
    pub(super) fn title(&self) -> String {
        let shown = match (self.drawing.path.len(), self.drawing.distances) {
            (0, None) => String::new(),
            (0, Some(_)) => format!(" with distances up to {}", self.farthest),
            (cells, _) => format!(" with a path of {} moves", cells - 1),
        };
        format!("A {} by {} maze{shown}", self.grid.rows(), self.grid.cols())
    }

    pub(super) fn colour_of(&self, cell: Cell) -> Colour {
        match (self.heat_of(cell), self.grid.is_open(cell)) {
            (Some(heat), true) => heat,
            (Some(heat), false) => heat.towards(Colour::WALL, 0.55),
            (None, true) if self.grid.is_water(cell) => Colour::WATER,
            (None, true) => self.ground(cell),
            (None, false) => self.glow(cell).unwrap_or(self.wall_colour()),
        }
    }

    /// The dearer a cell, the darker, in few enough steps to group cells by.
    fn ground(&self, cell: Cell) -> Colour {
        const SHADES: f64 = 16.0;
        let Some([least, most]) = self.cost_range else { return Colour::PAPER };
        let share = (depth_of(self.grid.cost(cell).unwrap_or_default()) - least) / (most - least);
        Colour::PAPER.towards(Colour::SWAMP, ((share * SHADES).ceil() / SHADES) as f32)
    }

    fn heat_of(&self, cell: Cell) -> Option<Colour> {
        let share = self.drawing.distances?.get(cell)?.to_f64() / self.farthest.to_f64().max(1.0);
        Some(self.heat[(share * (Colour::HEAT_STEPS - 1) as f64) as usize])
    }

    /// Where cells are specks, a wall takes the heat beside it, or it would muddy the colours.
    fn glow(&self, wall: Cell) -> Option<Colour> {
        self.drawing.distances.filter(|_| self.scale < 2.0)?;
        let beside = Direction::ALL.into_iter().find_map(|side| self.heat_of(wall.step(side)))?;
        Some(beside.towards(Colour::WALL, 0.25))
    }

    fn wall_colour(&self) -> Colour {
        let is_fine = self.scale < FINE_CELL && self.drawing.distances.is_none();
        if is_fine { Colour::FAINT_WALL } else { Colour::WALL }
    }

    fn corner(&self, row: u32, col: u32) -> Point {
        [col, row].map(|cells| self.margin as f32 + cells as f32 * self.scale)
    }

    fn centre(&self, cell: Cell) -> Point {
        self.corner(cell.row, cell.col).map(|pixels| pixels + self.scale / 2.0)
    }

    fn stroke(&mut self, segments: Vec<[Point; 2]>, width: f32, colour: Colour, opacity: f32) {
        if !segments.is_empty() {
            self.strokes.push(Stroke { segments, width, colour, opacity });
        }
    }

    /// The edge of the grid, and lines between its cells where they are large enough to count.
    fn add_grid_lines(&mut self) {
        let (rows, cols) = (self.grid.rows(), self.grid.cols());
        let step = |cells: u32| if self.scale >= ROOMY_CELL { 1 } else { cells as usize };
        let across =
            (0..=rows).step_by(step(rows)).map(|row| [self.corner(row, 0), self.corner(row, cols)]);
        let down =
            (0..=cols).step_by(step(cols)).map(|col| [self.corner(0, col), self.corner(rows, col)]);
        self.stroke(across.chain(down).collect(), 1.0, Colour::GRID, 0.3);
    }

    fn add_thin_walls(&mut self) {
        if !self.grid.has_thin_walls() {
            return;
        }
        let mut walls = Vec::new();
        for room @ Cell { row, col } in self.grid.cells() {
            let sides = [
                (Direction::Up, row == 0, [(row, col), (row, col + 1)]),
                (Direction::Left, col == 0, [(row, col), (row + 1, col)]),
                (Direction::Down, true, [(row + 1, col), (row + 1, col + 1)]),
                (Direction::Right, true, [(row, col + 1), (row + 1, col + 1)]),
            ];
            let drawn = sides
                .into_iter()
                .filter(|&(side, is_ours, _)| is_ours && self.grid.has_thin_wall(room, side));
            walls.extend(drawn.map(|(_, _, ends)| ends.map(|(row, col)| self.corner(row, col))));
        }
        self.stroke(
            walls,
            (self.scale / 9.0).max(self.scale.min(4.0) / 3.0),
            self.wall_colour(),
            1.0,
        );
    }

    /// A disc on each wall that the path breaks.
    fn add_breaks(&mut self) {
        let breaks = self.drawing.path.windows(2).filter_map(|pair| {
            let is_thin = self.grid.has_thin_wall(pair[0], Direction::between(pair[0], pair[1])?);
            let [from, to] = [pair[0], pair[1]].map(|cell| self.centre(cell));
            let place = if is_thin { [0, 1].map(|axis| from[axis].midpoint(to[axis])) } else { to };
            (is_thin || !self.grid.is_open(pair[1])).then_some([place; 2])
        });
        self.stroke(breaks.collect(), (0.75 * self.scale).max(self.unit), Colour::RUBBLE, 1.0);
    }

    /// The path as one segment for each straight stretch, with a halo where it is too fine to see.
    fn add_path(&mut self) {
        let moves: Vec<&[Cell; 2]> = self.drawing.path.array_windows().collect();
        let heading = |&[from, to]: &[Cell; 2]| Direction::between(from, to);
        let legs: Vec<[Point; 2]> = moves
            .chunk_by(|one, next| heading(one) == heading(next))
            .map(|leg| [leg[0][0], leg[leg.len() - 1][1]].map(|cell| self.centre(cell)))
            .collect();
        let exact = (0.28 * self.scale).max(self.scale.clamp(1.0, 5.0));
        let visible = 0.45 * self.unit;
        if visible > 1.5 * exact {
            self.stroke(legs.clone(), visible, Colour::PATH, 0.55);
        }
        self.stroke(legs, exact, Colour::PATH, 1.0);
    }

    /// Marks `ends`. A few of them, or else the one that the path `uses`, are large enough to find.
    fn add_ends(&mut self, ends: &[Cell], uses: Option<&Cell>, initial: &str, colour: Colour) {
        const FEW: usize = 4;
        let discs = |scene: &Self, cells: &[Cell]| {
            cells.iter().map(|&cell| [scene.centre(cell); 2]).collect::<Vec<_>>()
        };
        let large =
            if ends.len() <= FEW { ends } else { uses.map_or(&[][..], std::slice::from_ref) };
        self.stroke(discs(self, ends), (0.5 * self.scale).max(1.0), colour, 1.0);
        let width = (0.78 * self.scale).max(2.2 * self.unit);
        self.stroke(discs(self, large), 1.14 * width, Colour::PAPER, 1.0);
        self.stroke(discs(self, large), width, colour, 1.0);
        for &cell in large {
            let (centre, text) = (self.centre(cell), initial.to_owned());
            self.labels.push(Label { centre, text, size: 0.65 * width, colour: Colour::PAPER });
        }
    }

    fn add_numbers(&mut self) {
        let Some(distances) = self.drawing.distances.filter(|_| self.scale >= ROOMY_CELL) else {
            return;
        };
        let mut starts = self.drawing.maze.starts().to_vec();
        starts.sort_unstable();
        for cell in self.grid.cells().filter(|cell| starts.binary_search(cell).is_err()) {
            let Some(text) = distances.get(cell).map(super::text::short) else { continue };
            let size = self.scale * (1.4 / text.len() as f32).min(0.42);
            self.labels.push(Label {
                centre: self.centre(cell),
                text,
                size,
                colour: self.colour_of(cell).ink(),
            });
        }
    }

    /// A bar under a heat map, from 0 to the farthest distance.
    fn add_key(&mut self) {
        if self.drawing.distances.is_none() {
            return;
        }
        let (unit, farthest) = (self.unit, super::text::short(self.farthest));
        let (left, length, middle) =
            (self.margin as f32 + 3.0 * unit, 24.0 * unit, self.height as f32 + unit / 2.0);
        for step in 0..Colour::HEAT_STEPS {
            let across = left + length * step as f32 / Colour::HEAT_STEPS as f32;
            self.stroke(
                vec![[[across, middle - 0.7 * unit], [across, middle + 0.7 * unit]]],
                0.7 * unit,
                self.heat[step],
                1.0,
            );
        }
        let half_label = 0.6 * unit * farthest.len() as f32;
        let right = left + length + unit + half_label;
        for (across, text) in [(left - 2.0 * unit, "0".to_owned()), (right, farthest)] {
            self.labels.push(Label {
                centre: [across, middle],
                text,
                size: 1.9 * unit,
                colour: Colour::WALL,
            });
        }
        self.width = self.width.max((right + half_label) as u32 + self.margin);
        self.height += (3.0 * unit) as u32;
    }
}

/// A cost on a scale on which a few very dear cells do not wash out the rest.
fn depth_of(cost: Length) -> f64 {
    cost.to_f64().ln_1p()
}

fn cost_range(grid: &Grid) -> Option<[f64; 2]> {
    let costs = grid.has_costs().then_some(|| grid.cells().filter_map(|cell| grid.cost(cell)))?;
    Some([costs().min()?, costs().max()?].map(depth_of)).filter(|[least, most]| least < most)
}
