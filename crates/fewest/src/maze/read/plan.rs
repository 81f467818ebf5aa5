//! A maze as its input gave it, and the choice of its ends.
//!
//! Each end comes from the first of these that gives one: the flags; the marks or arguments in the
//! input; for a 0/1 matrix, the corners; the two openings in the border.

use super::legend::{Legend, Role};
use super::sheet::{SPACE, Sheet, Symbol};
use super::strokes::arms;
use super::{Format, Needs, ReadOptions, layout, thin};
use crate::Error;
use crate::input::printable;
use crate::maze::{Breaks, Cell, Direction, Goal, Grid, Maze};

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
    wall_number: Option<String>,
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
        let cells_with = |role| -> Vec<Cell> {
            let places = legend.symbols(role).flat_map(|symbol| sheet.places(symbol));
            let mut cells: Vec<_> =
                places.map(|(row, col)| Cell::new(row as u32, col as u32)).collect();
            cells.sort_unstable();
            cells
        };
        plan.mark(cells_with(Role::Start), cells_with(Role::Goal));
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

    pub(super) fn mark(&mut self, starts: Vec<Cell>, goals: Vec<Cell>) {
        (self.starts, self.goals) = (starts, goals.into_iter().map(Goal::Cell).collect());
    }

    /// The maze, and a sentence on how it was read.
    pub(super) fn finish(&mut self, options: &ReadOptions) -> Result<(Maze, String), Error> {
        if !options.from.is_empty() {
            self.starts.clone_from(&options.from);
        }
        if !options.to.is_empty() {
            self.goals.clone_from(&options.to);
        }
        if let Some(openings) = self.openings.as_ref().filter(|_| self.goals.contains(&Goal::Exit))
        {
            let exits =
                openings.iter().filter(|gap| !self.starts.iter().any(|start| gap.contains(start)));
            self.goals.extend(exits.flatten().copied().map(Goal::Cell));
        }
        let mut reading = self.describe();
        let wants_start = options.needs != Needs::Nothing && self.starts.is_empty();
        let wants_goal = options.needs == Needs::StartAndGoal && self.goals.is_empty();
        if wants_start || wants_goal {
            let source = if self.wall_number.is_some() {
                self.use_corners(wants_start, wants_goal, options)
            } else {
                self.use_openings(wants_start, wants_goal)?
            };
            reading += source[usize::from(wants_goal) + usize::from(wants_start && wants_goal)];
        }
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

    /// Takes the missing ends from the corners. Returns how to say so of the start, the goal or both.
    fn use_corners(&mut self, start: bool, goal: bool, options: &ReadOptions) -> [&'static str; 3] {
        let corners = [Cell::new(0, 0), Cell::new(self.grid.rows() - 1, self.grid.cols() - 1)];
        self.starts.extend(start.then_some(corners[0]));
        self.goals.extend(goal.then_some(Goal::Cell(corners[1])));
        let is_told = options.wall.is_some() || options.floor.is_some();
        if start && !is_told && !corners.iter().any(|&corner| self.grid.is_open(corner)) {
            self.notes.push(
                "both corners are 1, which was taken as a wall; if 0 is the wall, add --wall 0, \
                 or give other ends with --from and --to"
                    .to_owned(),
            );
        }
        [", from the top left", ", to the bottom right", ", from top left to bottom right"]
    }

    /// As [`Plan::use_corners`], from the openings in the border.
    fn use_openings(&mut self, start: bool, goal: bool) -> Result<[&'static str; 3], Error> {
        let mut openings = self.openings.take().unwrap_or_else(|| openings(&self.grid));
        let count = openings.len();
        let is_taken =
            |cell: &Cell| self.starts.contains(cell) || self.goals.contains(&(*cell).into());
        if count <= 2 {
            openings.retain(|opening| !opening.iter().any(is_taken));
        }
        let is_goal_unused = start && !goal && self.goals.is_empty() && count == 2;
        if openings.len() != usize::from(start) + usize::from(goal) && !is_goal_unused {
            return Err(no_ends(start, goal, count));
        }
        let mut openings = openings.into_iter();
        self.starts.extend(openings.by_ref().take(usize::from(start)).flatten());
        self.goals.extend(openings.take(usize::from(goal)).flatten().map(Goal::Cell));
        Ok([
            ", from the opening in its border",
            ", to the opening in its border",
            ", between the two openings in its border",
        ])
    }
}

impl Sheet {
    /// The grid with a wall at each symbol for which `walls` says so.
    pub(super) fn build_grid(&mut self, walls: &[bool; 256]) -> Result<Grid, Error> {
        let (rows, cols) = (self.rows.len(), self.width());
        let is_wall = |symbol: Symbol| walls[usize::from(symbol)];
        self.pack();
        if self.symbols.len() != rows * cols {
            return Grid::from_fn(rows, cols, |cell| {
                is_wall(self.at(cell.row as usize, cell.col as usize))
            });
        }
        // A comparison is vectorised, which a look-up is not.
        let mut kinds = (0..=Symbol::MAX).filter(|&symbol| is_wall(symbol));
        match (kinds.next(), kinds.next()) {
            (Some(wall), None) => {
                Grid::from_items(rows, cols, &self.symbols, |&symbol| symbol == wall)
            }
            _ => Grid::from_items(rows, cols, &self.symbols, |&symbol| is_wall(symbol)),
        }
    }
}

/// The gaps in the border of `grid`. A border that is mostly open is no wall, and has none.
fn openings(grid: &Grid) -> Vec<Vec<Cell>> {
    let exits: Vec<Cell> = grid.exits().collect();
    if grid.has_thin_walls() {
        exits.into_iter().map(|room| vec![room]).collect()
    } else if exits.len() > 2 && exits.len() >= grid.rows() as usize + grid.cols() as usize - 2 {
        Vec::new()
    } else {
        touching_groups(&exits, &Direction::SIDES)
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

fn no_ends(start: bool, goal: bool, openings: usize) -> Error {
    let (missing, help) = match (start, goal) {
        (true, true) => {
            ("start or goal", "mark them S and E, or add --from ROW,COL and --to ROW,COL")
        }
        (true, false) => {
            ("start", "mark it S, name its character with --start, or add --from ROW,COL")
        }
        _ => {
            ("goal", "mark it E, name its character with --goal, or add --to ROW,COL or --to exit")
        }
    };
    let border = match openings {
        0 => String::new(),
        1 => ", and its border has one opening".to_owned(),
        _ => format!(", and its border has {openings} openings"),
    };
    Error::new(format!("the maze has no {missing}{border}")).with_help(help)
}
