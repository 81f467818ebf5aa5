//! The choice of a maze's starts and goals.
//!
//! Each end comes from the first of these that gives one: the flags; the marks or arguments in the
//! input; for a matrix of numbers, the corners; the two openings in the border.

use super::plan::Plan;
use super::{Format, Needs, ReadOptions};
use crate::Error;
use crate::maze::{Cell, Direction, Goal, Grid};

/// The ends that are needed, and that neither the flags nor the input give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Missing {
    Start,
    Goal,
    Both,
}

impl Plan {
    /// Settles the ends. Returns a clause on where those that nobody gave came from.
    pub(super) fn choose_ends(&mut self, options: &ReadOptions) -> Result<&'static str, Error> {
        if !options.from.is_empty() {
            self.starts.clone_from(&options.from);
        }
        if !options.to.is_empty() {
            self.goals.clone_from(&options.to);
        }
        let lacks_start = options.needs != Needs::Nothing && self.starts.is_empty();
        let lacks_goal = options.needs == Needs::StartAndGoal && self.goals.is_empty();
        let missing = match (lacks_start, lacks_goal) {
            (true, true) => Some(Missing::Both),
            (true, false) => Some(Missing::Start),
            (false, true) => Some(Missing::Goal),
            (false, false) => None,
        };
        let clause = match missing {
            Some(missing) if self.wall_number.is_some() => self.use_corners(missing, options),
            Some(missing) => self.use_openings(missing)?,
            None => "",
        };
        self.use_inner_exits();
        Ok(clause)
    }

    /// `Выход: (2, 0)` reads as "Output", but where no goal is given it more likely means "exit".
    pub(super) fn note_cell_as_answer(&mut self, answer: Option<Cell>, options: &ReadOptions) {
        let needs_goal = options.needs == Needs::StartAndGoal && options.to.is_empty();
        if let Some(cell) = answer.filter(|_| needs_goal && self.goals.is_empty()) {
            self.note(format!(
                "{cell} was taken as a pasted answer; if it is the goal, add --to {cell}"
            ));
        }
    }

    /// Where the outer wall is not the grid's border, its gaps are the exits.
    fn use_inner_exits(&mut self) {
        if let Some(openings) = &self.openings
            && self.goals.contains(&Goal::Exit)
        {
            let is_entrance = |gap: &[Cell]| self.starts.iter().any(|start| gap.contains(start));
            let exits = openings.iter().filter(|gap| !is_entrance(gap));
            self.goals.extend(exits.flatten().copied().map(Goal::Cell));
        }
    }

    fn use_corners(&mut self, missing: Missing, options: &ReadOptions) -> &'static str {
        let (first, last) =
            (Cell::new(0, 0), Cell::new(self.grid.rows() - 1, self.grid.cols() - 1));
        if missing != Missing::Start {
            self.goals.push(last.into());
        }
        if missing != Missing::Goal {
            self.starts.push(first);
            let is_told = options.wall.is_some() || options.floor.is_some();
            if !is_told && !self.grid.is_open(first) && !self.grid.is_open(last) {
                self.notes.push(
                    "both corners are 1, which was taken as a wall; if 0 is the wall, add --wall 0, \
                     or give other ends with --from and --to"
                        .to_owned(),
                );
            }
        }
        match missing {
            Missing::Start => ", from the top left",
            Missing::Goal => ", to the bottom right",
            Missing::Both => ", from top left to bottom right",
        }
    }

    fn use_openings(&mut self, missing: Missing) -> Result<&'static str, Error> {
        let all = self.openings.clone().unwrap_or_else(|| openings(&self.grid));
        let is_taken =
            |cell: &Cell| self.starts.contains(cell) || self.goals.contains(&(*cell).into());
        let free: Vec<_> = match all.len() {
            ..=2 => all.iter().filter(|opening| !opening.iter().any(is_taken)).collect(),
            _ => Vec::new(),
        };
        let goals = |opening: &[Cell]| opening.iter().copied().map(Goal::Cell).collect();
        match (missing, &free[..]) {
            (Missing::Both, &[entrance, exit]) => {
                (self.starts, self.goals) = (entrance.clone(), goals(exit));
                Ok(", between the two openings in its border")
            }
            (Missing::Goal, &[exit]) => {
                self.goals = goals(exit);
                Ok(", to the opening in its border")
            }
            (Missing::Start, &[entrance]) => {
                self.starts.clone_from(entrance);
                Ok(", from the opening in its border")
            }
            // No cell is a goal, so the second opening is the exit or plays no part.
            (Missing::Start, &[entrance, _]) if self.goals.iter().all(|&to| to == Goal::Exit) => {
                self.starts.clone_from(entrance);
                Ok(", from the first opening in its border")
            }
            _ => Err(no_ends(missing, all.len(), self.format)),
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

fn no_ends(missing: Missing, openings: usize, format: Format) -> Error {
    let (ends, flags, marks) = match missing {
        Missing::Both => ("start or goal", "--from ROW,COL and --to ROW,COL", "mark them S and E"),
        Missing::Start => ("start", "--from ROW,COL", "mark it S, name its character with --start"),
        Missing::Goal => {
            ("goal", "--to ROW,COL or --to exit", "mark it E, name its character with --goal")
        }
    };
    let border = match openings {
        0 => String::new(),
        1 => ", and its border has one opening".to_owned(),
        _ => format!(", and its border has {openings} openings"),
    };
    let help = match (format, missing) {
        (Format::Map, Missing::Both) => format!("add {flags}, or --queries FILE"),
        (Format::Picture | Format::Pixels, Missing::Both) => {
            format!("paint a green spot and a red one on them, or add {flags}")
        }
        (Format::Map | Format::Picture | Format::Pixels, _) => format!("add {flags}"),
        _ => format!("{marks}, or add {flags}"),
    };
    Error::new(format!("the maze has no {ends}{border}")).with_help(help)
}
