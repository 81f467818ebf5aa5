//! From a plan to a maze: the choice of its starts and goals.
//!
//! Each end comes from the first of these that gives one: the options; the marks or arguments in
//! the input; for a matrix of numbers, the corners; the two openings in the border.

use super::arguments::{Argument, Arguments, Hint};
use super::options::{COST, COSTS, FROM, Format, GOAL, Needs, ReadOptions, START, TO, WALL};
use super::plan::Plan;
use crate::maze::{Breaks, Cell, Goal, Maze, Moves};
use crate::read::record::Record;
use crate::setting::phrase;
use crate::{Error, Setting};

/// Whether the start and the goal are needed, and given by neither the options nor the input.
type Missing = [bool; 2];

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

/// `record` with its maze. Of its plans, those compete for which ends can be found.
pub(super) fn finish(record: Record<Vec<Plan>>, options: &ReadOptions) -> Record<Reading> {
    let Record { line, id, output, label, puzzle, .. } = record;
    let (mut ties, mut only) = (Vec::new(), puzzle.as_ref().err().cloned().map(Err));
    for mut plan in puzzle.into_iter().flatten() {
        match (plan.choice.take(), plan.finish(options)) {
            (Some(choice), Ok(reading)) => ties.push((choice, reading)),
            (_, reading) => drop(only.get_or_insert(reading)),
        }
    }
    let record = match only.filter(|_| ties.is_empty()) {
        Some(reading) => Record::new(line, reading),
        None => Record::tie(line, Error::new("the maze can be read in more than one way"), ties),
    };
    Record { id, output, label, ..record }
}

impl Plan {
    fn finish(mut self, options: &ReadOptions) -> Result<Reading, Error> {
        if (options.costs || !options.prices.is_empty()) && !self.grid.has_costs() {
            let setting = if options.costs { COSTS } else { COST };
            let kind = if self.format == Format::Map { "map" } else { "picture" };
            return Err(Error::saying(phrase![setting, " cannot be used on a ", kind]));
        }
        let (starts, goals) = (options.from.clone(), options.to.clone());
        self.given.overrule(Arguments { starts, goals, ..Arguments::default() });
        let missing = [
            options.needs != Needs::Nothing && self.given.starts.is_empty(),
            options.needs == Needs::StartAndGoal && self.given.goals.is_empty(),
        ];
        let clause = match missing {
            [false, false] => Ok(""),
            _ if self.wall_number.is_some() => Ok(self.use_corners(missing)),
            _ => self.use_openings(missing),
        };
        self.given.hints.iter().try_for_each(|hint| self.check_hint(hint, missing, options))?;
        let (mut sentence, mut rules) = (self.describe() + clause?, options.rules);
        let Arguments { starts, mut goals, breaks, .. } = self.given;
        // Where the outer wall is not the grid's border, its gaps are the exits.
        if let Some(gaps) = self.openings.filter(|_| goals.contains(&Goal::Exit)) {
            let exits = gaps.into_iter().filter(|gap| !starts.iter().any(|it| gap.contains(it)));
            goals.extend(exits.flatten().map(Goal::Cell));
        }
        if let (Breaks::None, Some(walls)) = (rules.breaks(), breaks) {
            rules = rules.with_breaks(Breaks::AtMost(walls));
            let noun = if walls == 1 { "wall" } else { "walls" };
            sentence += &format!("; `k` allows {walls} broken {noun}");
        }
        let maze = Maze::new(self.grid, starts)?.with_goals(goals)?.with_rules(rules)?;
        Ok(Reading { maze, sentence: sentence + "." })
    }

    /// Asks about a hint that bears on what was left to a default, unless it agrees with that.
    fn check_hint(
        &self,
        hint: &Hint,
        [start, goal]: Missing,
        options: &ReadOptions,
    ) -> Result<(), Error> {
        let is_start = hint.cell.is_some_and(|cell| self.given.starts.contains(&cell));
        let is_goal = hint.cell.is_some_and(|cell| self.given.goals.contains(&cell.into()));
        // A pair that is the maze's size, or past it, is no cell however it is counted.
        let size = Cell::new(self.grid.rows(), self.grid.cols());
        let is_cell =
            hint.cell.is_none_or(|it| it != size && it.row <= size.row && it.col <= size.col);
        let at = |end: Setting| hint.cell.map_or(end.clone(), |cell| end.to(cell));
        let help = match hint.about {
            Argument::Start if start && !is_start => phrase!["give the start with ", at(FROM)],
            Argument::Goal if goal && !is_goal => phrase!["give the goal with ", at(TO)],
            Argument::EitherEnd if (start || goal) && is_cell && !is_start && !is_goal => {
                phrase!["give the ends with ", FROM, " and ", TO]
            }
            Argument::Breaks
                if self.given.breaks.is_none() && options.rules.breaks() == Breaks::None =>
            {
                phrase!["say how many walls may be broken with ", Setting::named("break")]
            }
            Argument::Walls
                if self.wall_number.is_some()
                    && options.wall.is_none()
                    && options.floor.is_none() =>
            {
                phrase!["say which is the wall with ", WALL.to(0), " or ", WALL.to(1)]
            }
            Argument::Diagonals if options.rules.moves() == Moves::Four && !options.has_moves => {
                let [eight, four] = [8, 4].map(|moves| Setting::named("moves").to(moves));
                phrase!["say which moves there are with ", eight, " or ", four]
            }
            Argument::Counting
                if self.given.has_numbers && options.from.is_empty() && options.to.is_empty() =>
            {
                phrase!["give the ends, counted from 0, with ", FROM, " and ", TO]
            }
            _ => return Ok(()),
        };
        let error = hint.error.clone();
        Err(if error.help().is_some() { error } else { error.advising(help) })
    }

    fn use_corners(&mut self, missing @ [start, goal]: Missing) -> &'static str {
        let last = Cell::new(self.grid.rows() - 1, self.grid.cols() - 1);
        self.given.starts.extend(start.then_some(Cell::new(0, 0)));
        self.given.goals.extend(goal.then_some(Goal::Cell(last)));
        match missing {
            [_, false] => ", from the top left",
            [false, _] => ", to the bottom right",
            _ => ", from top left to bottom right",
        }
    }

    fn use_openings(&mut self, missing: Missing) -> Result<&'static str, Error> {
        let (all, Arguments { starts, goals, .. }) = (self.openings(), &mut self.given);
        let is_taken = |cell: &Cell| starts.contains(cell) || goals.contains(&(*cell).into());
        let free: Vec<_> =
            all.iter().filter(|it| all.len() <= 2 && !it.iter().any(is_taken)).collect();
        let (entrance, exit, clause) = match (missing, &free[..]) {
            ([true, true], &[entrance, exit]) => {
                (&entrance[..], &exit[..], ", between the two openings in its border")
            }
            ([false, true], &[exit]) => (&[][..], &exit[..], ", to the opening in its border"),
            ([true, false], &[entrance]) => {
                (&entrance[..], &[][..], ", from the opening in its border")
            }
            // No cell is a goal, so the second opening is the exit or plays no part.
            ([true, false], &[entrance, _]) if goals.iter().all(|&to| to == Goal::Exit) => {
                (&entrance[..], &[][..], ", from the first opening in its border")
            }
            _ => return Err(no_ends(missing, all.len(), self.format)),
        };
        starts.extend(entrance);
        goals.extend(exit.iter().copied().map(Goal::Cell));
        Ok(clause)
    }
}

fn no_ends(missing: Missing, openings: usize, format: Format) -> Error {
    let (from, to, exit) = (FROM.to("ROW,COL"), TO.to("ROW,COL"), TO.to(Goal::Exit));
    let (ends, settings, marks) = match missing {
        [_, false] => ("start", phrase![from], phrase!["it S, name its character with ", START]),
        [false, _] => {
            ("goal", phrase![to, " or ", exit], phrase!["it E, name its character with ", GOAL])
        }
        _ => ("start or goal", phrase![from, " and ", to], phrase!["them S and E"]),
    };
    let border = match openings {
        0 => String::new(),
        1 => ", and its border has one opening".to_owned(),
        _ => format!(", and its border has {openings} openings"),
    };
    let help = match format {
        Format::Map => phrase!["add ", settings, ", or ", Setting::named("queries").to("FILE")],
        Format::Picture | Format::Pixels => {
            let spots = "paint a green spot on the start and a red one on the goal, or add ";
            phrase![spots, settings, "; if the walls are light, add ", WALL.to("white")]
        }
        _ => phrase!["mark ", marks, ", or add ", settings],
    };
    Error::new(format!("the maze has no {ends}{border}")).advising(help)
}
