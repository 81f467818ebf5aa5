//! From a plan to a maze: the choice of its starts and goals.
//!
//! Each end comes from the first of these that gives one: the options; the marks or arguments in
//! the input; for a matrix of numbers, the corners; the two openings in the border.

use super::openings;
use super::options::{COST, COSTS, FROM, Format, GOAL, Needs, ReadOptions, START, TO, WALL};
use super::plan::{Argument, Hint, Plan};
use crate::maze::{Breaks, Cell, Goal, Maze};
use crate::read::record::Record;
use crate::setting::phrase;
use crate::{Error, Setting};

/// Which ends are needed, and given by neither the options nor the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Missing {
    start: bool,
    goal: bool,
}

/// A maze, and a sentence on how it was read.
#[derive(Clone, Debug)]
pub(super) struct Reading {
    pub(super) maze: Maze,
    pub(super) sentence: String,
}

impl PartialEq for Reading {
    fn eq(&self, other: &Self) -> bool {
        self.maze == other.maze
    }
}

/// The record of the maze on `line`. Of its `plans`, those compete for which ends can be found.
pub(super) fn record(
    line: u64,
    plans: Result<Vec<Plan>, Error>,
    options: &ReadOptions,
) -> Record<Reading> {
    let (mut readings, mut fault) = (Vec::new(), plans.as_ref().err().cloned());
    for mut plan in plans.into_iter().flatten() {
        match (plan.choice.take(), plan.finish(options)) {
            (Some(choice), Ok(reading)) => readings.push((choice, reading)),
            (None, reading) => return Record::new(line, reading),
            (_, Err(error)) => drop(fault.get_or_insert(error)),
        }
    }
    match fault.filter(|_| readings.is_empty()) {
        Some(fault) => Record::new(line, Err(fault)),
        None => {
            Record::tie(line, Error::new("the maze can be read in more than one way"), readings)
        }
    }
}

impl Plan {
    fn finish(mut self, options: &ReadOptions) -> Result<Reading, Error> {
        if (options.costs || !options.prices.is_empty()) && !self.grid.has_costs() {
            let setting = if options.costs { COSTS } else { COST };
            return Err(Error::saying(phrase![setting, " cannot be used on a picture"]));
        }
        if !options.from.is_empty() {
            self.starts.clone_from(&options.from);
        }
        if !options.to.is_empty() {
            self.goals.clone_from(&options.to);
        }
        let missing = Missing {
            start: options.needs != Needs::Nothing && self.starts.is_empty(),
            goal: options.needs == Needs::StartAndGoal && self.goals.is_empty(),
        };
        let clause = match missing {
            Missing { start: false, goal: false } => Ok(""),
            _ if self.wall_number.is_some() => Ok(self.use_corners(missing)),
            _ => self.use_openings(missing),
        };
        self.hints.iter().try_for_each(|hint| self.check_hint(hint, missing, options))?;
        let mut reading = self.describe() + clause?;
        self.use_inner_exits();
        let mut rules = options.rules;
        if let (Breaks::None, Some(walls)) = (rules.breaks(), self.breaks) {
            rules = rules.with_breaks(Breaks::AtMost(walls));
            reading +=
                &format!("; `k` allows {walls} broken wall{}", ["s", ""][usize::from(walls == 1)]);
        }
        let maze = Maze::new(self.grid, self.starts)?.with_goals(self.goals)?;
        Ok(Reading { maze: maze.with_rules(rules)?, sentence: reading + "." })
    }

    /// Asks about a hint that bears on what was left to a default, unless it agrees with that.
    fn check_hint(
        &self,
        hint: &Hint,
        missing: Missing,
        options: &ReadOptions,
    ) -> Result<(), Error> {
        // A pair that is the maze's size, or past it, is no cell however it is counted.
        let size = Cell::new(self.grid.rows(), self.grid.cols());
        let is_no_cell = |cell: Cell| cell == size || cell.row > size.row || cell.col > size.col;
        if hint.about == Argument::EitherEnd && hint.cell.is_some_and(is_no_cell) {
            return Ok(());
        }
        let names_symbols = options.wall.is_some() || options.floor.is_some();
        let is_start = hint.cell.is_some_and(|cell| self.starts.contains(&cell));
        let is_goal = hint.cell.is_some_and(|cell| self.goals.contains(&cell.into()));
        let at = |end: Setting| hint.cell.map_or(end.clone(), |cell| end.to(cell));
        let help = match hint.about {
            Argument::Start if missing.start && !is_start => {
                phrase!["give the start with ", at(FROM)]
            }
            Argument::Goal if missing.goal && !is_goal => phrase!["give the goal with ", at(TO)],
            Argument::EitherEnd if (missing.start || missing.goal) && !is_start && !is_goal => {
                phrase!["give the ends with ", FROM, " and ", TO]
            }
            Argument::Breaks if self.breaks.is_none() && options.rules.breaks() == Breaks::None => {
                phrase!["say how many walls may be broken with ", Setting::named("break")]
            }
            Argument::Walls if self.wall_number.is_some() && !names_symbols => {
                phrase!["say which is the wall with ", WALL.to(0), " or ", WALL.to(1)]
            }
            _ => return Ok(()),
        };
        Err(hint.error.clone().advising(help))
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

    fn use_corners(&mut self, missing: Missing) -> &'static str {
        let last = Cell::new(self.grid.rows() - 1, self.grid.cols() - 1);
        self.starts.extend(missing.start.then_some(Cell::new(0, 0)));
        self.goals.extend(missing.goal.then_some(Goal::Cell(last)));
        match missing {
            Missing { goal: false, .. } => ", from the top left",
            Missing { start: false, .. } => ", to the bottom right",
            _ => ", from top left to bottom right",
        }
    }

    fn use_openings(&mut self, missing: Missing) -> Result<&'static str, Error> {
        let all = self.openings.clone().unwrap_or_else(|| openings::of(&self.grid));
        let is_taken =
            |cell: &Cell| self.starts.contains(cell) || self.goals.contains(&(*cell).into());
        let free: Vec<_> = match all.len() {
            ..=2 => all.iter().filter(|opening| !opening.iter().any(is_taken)).collect(),
            _ => Vec::new(),
        };
        let goals = |opening: &[Cell]| opening.iter().copied().map(Goal::Cell).collect();
        match (missing.start, missing.goal, &free[..]) {
            (true, true, &[entrance, exit]) => {
                (self.starts, self.goals) = (entrance.clone(), goals(exit));
                Ok(", between the two openings in its border")
            }
            (false, true, &[exit]) => {
                self.goals = goals(exit);
                Ok(", to the opening in its border")
            }
            (true, false, &[entrance]) => {
                self.starts.clone_from(entrance);
                Ok(", from the opening in its border")
            }
            // No cell is a goal, so the second opening is the exit or plays no part.
            (true, false, &[entrance, _]) if self.goals.iter().all(|&to| to == Goal::Exit) => {
                self.starts.clone_from(entrance);
                Ok(", from the first opening in its border")
            }
            _ => Err(no_ends(missing, all.len(), self.format)),
        }
    }
}

fn no_ends(missing: Missing, openings: usize, format: Format) -> Error {
    let (from, to) = (FROM.to("ROW,COL"), TO.to("ROW,COL"));
    let (ends, settings, marks) = match missing {
        Missing { goal: false, .. } => {
            ("start", phrase![from], phrase!["mark it S, name its character with ", START])
        }
        Missing { start: false, .. } => (
            "goal",
            phrase![to, " or ", TO.to(Goal::Exit)],
            phrase!["mark it E, name its character with ", GOAL],
        ),
        _ => ("start or goal", phrase![from, " and ", to], phrase!["mark them S and E"]),
    };
    let border = match openings {
        0 => String::new(),
        1 => ", and its border has one opening".to_owned(),
        _ => format!(", and its border has {openings} openings"),
    };
    let help = match format {
        Format::Map => phrase!["add ", settings, ", or ", Setting::named("queries").to("FILE")],
        Format::Picture | Format::Pixels => phrase![
            "paint a green spot on the start and a red one on the goal, or add ",
            settings,
            "; if the walls are light, add ",
            WALL.to("white")
        ],
        _ => phrase![marks, ", or add ", settings],
    };
    Error::new(format!("the maze has no {ends}{border}")).advising(help)
}
