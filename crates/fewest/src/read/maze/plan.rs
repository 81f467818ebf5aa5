//! A maze as its input gave it: a grid, and whatever was said about its ends and its rules.

use super::arguments::Arguments;
use super::options::Format;
use crate::Choice;
use crate::maze::{Cell, Direction, Grid};

/// One reading of a maze.
#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub(super) grid: Grid,
    pub(super) format: Format,
    pub(super) given: Arguments,
    /// The gaps in the outer wall, where that wall is not the grid's border.
    pub(super) openings: Option<Vec<Vec<Cell>>>,
    /// For a matrix of numbers, the number that is a wall.
    pub(super) wall_number: Option<String>,
    /// What asks for this reading, if there may be others.
    pub(super) choice: Option<Choice>,
}

impl Plan {
    pub(super) fn new(grid: Grid, format: Format) -> Self {
        let (given, openings, wall_number, choice) = Default::default();
        Self { grid, format, given, openings, wall_number, choice }
    }

    /// The gaps in the outer wall. A border that is mostly open is no wall, and has none.
    pub(super) fn openings(&self) -> Vec<Vec<Cell>> {
        let (grid, exits) = (&self.grid, self.grid.exits().collect::<Vec<_>>());
        let is_open = exits.len() > 2 && exits.len() + 2 >= (grid.rows() + grid.cols()) as usize;
        match &self.openings {
            Some(openings) => openings.clone(),
            None if grid.has_thin_walls() => touching_groups(&exits, &[]),
            None if is_open => Vec::new(),
            None => touching_groups(&exits, &Direction::SIDES),
        }
    }

    /// The start of a sentence on how the maze was read.
    pub(super) fn describe(&self) -> String {
        let (before, after) = match (self.format, &self.wall_number) {
            (Format::Matrix, _) => ("a ", "matrix of costs"),
            (_, Some(number)) => ("a ", &*format!("matrix in which {number} is a wall")),
            (Format::Picture, _) if self.grid.has_thin_walls() => ("a picture of ", "rooms"),
            (Format::Picture, _) => ("a picture of ", "cells"),
            (Format::Pixels, _) => ("a picture of ", "pixels"),
            (Format::Thin, _) => ("", "rooms with thin walls"),
            (Format::Map, _) => ("a ", "Moving AI map"),
            _ => ("a drawing of ", "cells"),
        };
        format!("Read as {before}{}×{} {after}", self.grid.rows(), self.grid.cols())
    }
}

/// `cells`, which are in reading order, in groups that touch in these directions.
pub(super) fn touching_groups(cells: &[Cell], directions: &[Direction]) -> Vec<Vec<Cell>> {
    let (mut seen, mut groups) = (vec![false; cells.len()], Vec::new());
    for first in 0..cells.len() {
        let (mut group, mut todo) = (Vec::new(), vec![first]);
        while let Some(index) = todo.pop() {
            if !std::mem::replace(&mut seen[index], true) {
                let neighbours = directions.iter().map(|&direction| cells[index].step(direction));
                todo.extend(neighbours.filter_map(|next| cells.binary_search(&next).ok()));
                group.push(cells[index]);
            }
        }
        group.sort_unstable();
        groups.extend((!group.is_empty()).then_some(group));
    }
    groups
}
