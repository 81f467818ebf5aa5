//! A maze as its input gave it: a grid, and whatever was said about its ends and its rules.

use super::legend::{Legend, Role};
use super::sheet::{SPACE, Sheet};
use super::strokes::arms;
use super::{Format, ReadOptions, layout, thin};
use crate::Error;
use crate::input::printable;
use crate::maze::{Breaks, Cell, Goal, Grid, Maze};

/// A grid, and what its input says about the rest.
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
    pub(super) notes: Vec<String>,
}

impl Plan {
    pub(super) fn new(grid: Grid, format: Format) -> Self {
        let (starts, goals, notes) = (Vec::new(), Vec::new(), Vec::new());
        Self { grid, format, starts, goals, openings: None, breaks: None, wall_number: None, notes }
    }

    /// Gives the symbols of `sheet` their meaning.
    pub(super) fn of(mut sheet: Sheet, options: &ReadOptions) -> Result<Self, Error> {
        if sheet.rows.is_empty() {
            return Err(Error::new("the maze has no cells"));
        }
        let census = sheet.census();
        if census.has(SPACE) && Role::flagged(' ', options).is_none() {
            layout::restore_first_indent(&mut sheet);
        }
        let has_lines = thin::has_lines(&sheet, &census, options);
        let is_thin = match options.format {
            Some(Format::Thin) => true,
            Some(Format::Drawing | Format::Matrix | Format::Flat) => false,
            _ => has_lines,
        };
        if is_thin {
            if let Some(plan) = thin::read(&mut sheet, &census, options)? {
                return Ok(plan.with_notes(sheet.notes));
            }
            sheet.note("the frame was taken as a row of wall cells on each side");
        }
        let is_line = |c| has_lines && (c == '+' || arms(c).is_some());
        let legend = Legend::new(&mut sheet, &census, is_line, options)?;
        layout::tidy(&mut sheet, &legend, options)?;
        if matches!(options.format, None | Some(Format::Json)) {
            layout::narrow(&mut sheet, &legend);
        }
        let format = if sheet.separated { Format::Matrix } else { Format::Drawing };
        let mut plan = Self::new(sheet.build_grid(&legend.walls())?, format);
        plan.mark_from(&sheet, &legend, |row, col| Cell::new(row as u32, col as u32));
        let names = |role| {
            legend.symbols(role).filter(|&symbol| symbol != SPACE).map(|symbol| sheet.name(symbol))
        };
        let kinds: Vec<_> = names(Role::Wall).chain(names(Role::Floor)).collect();
        if !kinds.is_empty() && kinds.iter().all(|name| name.parse::<i64>().is_ok()) {
            let wall = names(Role::Wall).reduce(|all, name| all + " or " + &name);
            plan.format = Format::Matrix;
            let absent = || printable(options.wall.as_deref().unwrap_or("1")).into_owned();
            plan.wall_number = Some(wall.unwrap_or_else(absent));
        }
        Ok(plan.with_notes(sheet.notes))
    }

    pub(super) fn with_notes(self, notes: Vec<String>) -> Self {
        Self { notes, ..self }
    }

    pub(super) fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }

    /// Takes the ends that `sheet` marks. `cell_at` gives the cell at a row and a column of it.
    pub(super) fn mark_from(
        &mut self,
        sheet: &Sheet,
        legend: &Legend,
        cell_at: impl Fn(usize, usize) -> Cell,
    ) {
        let [starts, goals] = [Role::Start, Role::Goal].map(|role| {
            let places = legend.symbols(role).flat_map(|symbol| sheet.places(symbol));
            let mut cells: Vec<_> = places.map(|(row, col)| cell_at(row, col)).collect();
            cells.sort_unstable();
            cells.dedup();
            cells
        });
        (self.starts, self.goals) = (starts, goals.into_iter().map(Goal::Cell).collect());
    }

    /// The maze, and a sentence on how it was read.
    pub(super) fn finish(&mut self, options: &ReadOptions) -> Result<(Maze, String), Error> {
        let mut reading = self.describe() + self.choose_ends(options)?;
        let mut rules = options.rules;
        if let (Breaks::None, Some(walls)) = (rules.breaks(), self.breaks) {
            rules = rules.with_breaks(Breaks::AtMost(walls));
            reading += &format!("; `k` means --break {walls}");
        }
        let maze = Maze::new(self.grid.clone(), self.starts.drain(..))?;
        Ok((maze.with_goals(self.goals.drain(..))?.with_rules(rules)?, reading + "."))
    }

    fn describe(&self) -> String {
        let size = format!("{}×{}", self.grid.rows(), self.grid.cols());
        match (self.format, &self.wall_number) {
            (_, Some(number)) => format!("Read as a {size} matrix in which {number} is a wall"),
            _ if self.grid.has_thin_walls() => format!("Read as {size} rooms with thin walls"),
            (Format::Map, _) => format!("Read as a {size} Moving AI map"),
            (Format::Picture, _) => format!("Read as a picture of {size} cells"),
            (Format::Pixels, _) => format!("Read as a picture of {size} pixels"),
            _ => format!("Read as a drawing of {size} cells"),
        }
    }
}
