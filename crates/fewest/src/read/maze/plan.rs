//! A maze as its input gave it: a grid, and whatever was said about its ends and its rules.

use super::options::Format;
use crate::maze::{Cell, Goal, Grid};
use crate::{Choice, Error};

/// One reading of a maze.
#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub(super) grid: Grid,
    pub(super) format: Format,
    pub(super) starts: Vec<Cell>,
    pub(super) goals: Vec<Goal>,
    /// The gaps in the outer wall, where that wall is not the grid's border.
    pub(super) openings: Option<Vec<Vec<Cell>>>,
    /// The walls that a pasted problem allows to be broken.
    pub(super) breaks: Option<u64>,
    /// For a matrix of numbers, the number that is a wall.
    pub(super) wall_number: Option<String>,
    /// What stands beside the maze and seems to give an argument.
    pub(super) hints: Vec<Hint>,
    /// What asks for this reading, if there may be others.
    pub(super) choice: Option<Choice>,
}

/// Prose or an unknown name that seems to give an argument. It is asked about if nothing else does.
#[derive(Clone, Debug)]
pub(super) struct Hint {
    pub(super) about: Argument,
    /// The cell that it names, if it is a whole one.
    pub(super) cell: Option<Cell>,
    /// Says what the text is, and where.
    pub(super) error: Error,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Argument {
    Start,
    Goal,
    EitherEnd,
    Breaks,
    /// That 0 is the wall.
    Walls,
}

/// What a format makes of a sheet.
#[derive(Clone, Debug)]
pub(super) enum Fit {
    No,
    /// Readings that compete with those of the other formats.
    Maybe(Vec<Plan>),
    /// The manual's conventions leave these readings and no later format's.
    Sure(Vec<Plan>),
}

impl Fit {
    pub(super) fn only(plan: Plan) -> Self {
        Self::Sure(vec![plan])
    }
}

impl Plan {
    pub(super) fn new(grid: Grid, format: Format) -> Self {
        Self {
            grid,
            format,
            starts: Vec::new(),
            goals: Vec::new(),
            openings: None,
            breaks: None,
            wall_number: None,
            hints: Vec::new(),
            choice: None,
        }
    }

    /// The start of a sentence on how the maze was read.
    pub(super) fn describe(&self) -> String {
        let size = format!("{}×{}", self.grid.rows(), self.grid.cols());
        match (self.format, &self.wall_number) {
            (Format::Matrix, _) if self.grid.has_costs() => {
                format!("Read as a {size} matrix of costs")
            }
            (_, Some(number)) => format!("Read as a {size} matrix in which {number} is a wall"),
            (Format::Picture, _) if self.grid.has_thin_walls() => {
                format!("Read as a picture of {size} rooms")
            }
            (Format::Picture, _) => format!("Read as a picture of {size} cells"),
            (Format::Pixels, _) => format!("Read as a picture of {size} pixels"),
            (Format::Thin, _) => format!("Read as {size} rooms with thin walls"),
            (Format::Map, _) => format!("Read as a {size} Moving AI map"),
            _ => format!("Read as a drawing of {size} cells"),
        }
    }
}
