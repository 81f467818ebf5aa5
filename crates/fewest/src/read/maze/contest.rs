//! What a programming contest puts round a maze: its size above, and its ends below.

use super::options::{FROM, ReadOptions, TO};
use super::plan::{Argument, Hint, Plan};
use super::sheet::Sheet;
use crate::maze::Cell;
use crate::{Choice, Error};

/// The numbers on a short line that has nothing else. `01` is a row of cells, and no number.
pub(super) fn numbers(text: &str) -> Option<Vec<usize>> {
    const LONGEST: usize = 40;
    let text = text.trim_matches([' ', '\t', ',', ';']);
    if text.len() > LONGEST || !text.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let number = |digits: &str| {
        let is_plain = digits.bytes().all(|byte| byte.is_ascii_digit())
            && (digits == "0" || !digits.starts_with('0'));
        digits.parse::<u32>().ok().filter(|_| is_plain).map(|number| number as usize)
    };
    let words = text.split([' ', '\t', '\u{a0}', ',', ';', 'x', 'X', '×', 'х']);
    words.filter(|word| !word.is_empty()).map(number).collect()
}

/// The lines of one or two numbers above a maze: perhaps a count of mazes, and then its size, as a
/// pair or a side on each line.
#[derive(Clone, Debug, Default)]
pub(super) struct Size {
    lines: Vec<(u64, Vec<usize>)>,
}

impl Size {
    /// More lines than a count, two sides, two ends and a `k` need.
    const MOST_LINES: usize = 6;

    pub(super) fn push(&mut self, line: u64, numbers: Vec<usize>) {
        self.lines.truncate(Self::MOST_LINES - 1);
        self.lines.push((line, numbers));
    }

    pub(super) fn line(&self) -> Option<u64> {
        self.lines.first().map(|(line, _)| *line)
    }

    /// Whether there are no numbers but the zeros that close a contest's input.
    pub(super) fn is_zero(&self) -> bool {
        self.lines.iter().all(|(_, numbers)| numbers.iter().all(|&number| number == 0))
    }

    /// The index of the line that gives the size, and the sides in either order.
    fn sides(&self) -> Option<(usize, [usize; 2])> {
        let index = self.lines.iter().position(|(_, numbers)| numbers.len() == 2);
        let index = index.or(self.lines.len().checked_sub(1))?;
        Some(match (&self.lines[..index], &self.lines[index].1[..]) {
            (_, &[rows, cols]) => (index, [rows, cols]),
            ([.., (_, above)], side) => (index, [above[0], side[0]]),
            ([], side) => (index, [side[0]; 2]),
        })
    }

    /// The rows that a maze of this `width` is to have.
    pub(super) fn rows(&self, width: usize) -> Option<usize> {
        self.sides().map(|(_, [first, second])| if first == width { second } else { first })
    }

    /// Whether the last line may be the side of a square this wide, under a count of mazes.
    pub(super) fn may_be_square(&self, width: usize) -> bool {
        self.lines.last().is_some_and(|(_, numbers)| numbers[..] == [width])
    }

    pub(super) fn has_one_row(&self) -> bool {
        self.sides().is_some_and(|(_, sides)| sides.contains(&1) && sides != [1, 1])
    }

    /// Keeps the `plans` of this size, which may count characters or the cells that they draw.
    /// A lone number that fits nothing is a label, unless it could be a row.
    pub(super) fn keep_fitting(&self, plans: &mut Vec<Plan>, sheet: &Sheet) -> Result<(), Error> {
        let Some((index, [first, second])) = self.sides() else { return Ok(()) };
        let (line, numbers) = &self.lines[index];
        let size = |plan: &Plan| [plan.grid.rows(), plan.grid.cols()].map(|side| side as usize);
        let fits = |[rows, cols]: [usize; 2]| {
            [[rows, cols], [cols, rows]].contains(&[first, second]) || numbers[..] == [rows]
        };
        let [rows, cols] = size(&plans[0]);
        let is_binary = second.to_string().bytes().all(|digit| digit <= b'1');
        let could_be_row = plans[0].wall_number.is_some()
            && ((is_binary && (second != 1 || cols == 2)) || cols == 1);
        let is_label = numbers.len() == 1 && second != cols && !could_be_row;
        if plans.iter().map(size).any(fits) {
            plans.retain(|plan| fits(size(plan)));
        } else if !fits([sheet.rows.len(), sheet.width]) && !is_label {
            let written: Vec<_> = numbers.iter().map(usize::to_string).collect();
            let error = Error::new(format!(
                "`{}` is neither the size of the {rows}×{cols} maze below it nor one of its rows",
                written.join(" ")
            ));
            return Err(error.with_help("correct the line, or look for a lost row").on_line(*line));
        }
        for (line, numbers) in &self.lines[index + 1..] {
            let about = if numbers.len() == 2 { Argument::EitherEnd } else { Argument::Breaks };
            let error = Error::new("this line under the size may give an argument").on_line(*line);
            plans
                .iter_mut()
                .for_each(|it| it.hints.push(Hint { about, cell: None, error: error.clone() }));
        }
        Ok(())
    }
}

/// The start's row and column, then the goal's, as they were written under a maze that has a size.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ends([usize; 4]);

impl Ends {
    /// The ends that `lines` start with, and how many lines they take. Two numbers above two rows
    /// of two cells are the next maze's size instead.
    pub(super) fn of(lines: [&str; 3], is_row: impl Fn(&str) -> bool) -> Option<(Self, usize)> {
        let mut all = numbers(lines[0])?;
        let count = if all.len() == 2 { 2 } else { 1 };
        if count == 2 {
            let is_size = all.contains(&2) && !all.contains(&0);
            if is_size && is_row(lines[1]) && is_row(lines[2]) {
                return None;
            }
            all.extend(numbers(lines[1])?);
        }
        Some((Self(all.try_into().ok()?), count))
    }

    /// `plan` with these ends. A 0 shows that they count from 0, and a number past the last cell
    /// that they count from 1. With neither, there are two readings.
    pub(super) fn readings(self, plan: &Plan, options: &ReadOptions) -> Vec<Plan> {
        let (rows, cols) = (plan.grid.rows() as usize, plan.grid.cols() as usize);
        let is_past_edge = self.0.iter().zip([rows, cols, rows, cols]).any(|(&at, end)| at >= end);
        let firsts = match (self.0.contains(&0), is_past_edge) {
            (true, _) => 0..1,
            (false, true) => 1..2,
            (false, false) => 0..2,
        };
        let counted_from = |first| {
            let [row, col, to_row, to_col] = self.0.map(|number| (number - first) as u32);
            let (start, goal) = (Cell::new(row, col), Cell::new(to_row, to_col));
            let meaning = format!("ends that count from {first}");
            let choice = match options.from.is_empty() {
                true => Choice::new(meaning + &format!(", to {goal}"), FROM.to(start)),
                false => Choice::new(meaning, TO.to(goal)),
            };
            let choice = plan.choice.clone().or(Some(choice));
            Plan { starts: vec![start], goals: vec![goal.into()], choice, ..plan.clone() }
        };
        let mut readings: Vec<_> = firsts.map(counted_from).collect();
        // Giving the start of one reading is how the user chooses it.
        if let Some(chosen) = readings.iter().position(|plan| plan.starts == options.from) {
            return vec![readings.swap_remove(chosen)];
        }
        readings
    }
}
