//! What a programming contest puts round a maze: its size above, and its ends below.

use super::alphabet::Alphabet;
use super::arguments::{Argument, Hint};
use super::delimiter::Delimiter;
use super::line::Kind;
use super::options::{FORMAT, FROM, Format, ReadOptions, TO};
use super::plan::Plan;
use super::sheet::Sheet;
use crate::maze::Cell;
use crate::setting::phrase;
use crate::{Choice, Error};

/// The numbers on a short line that has nothing else. `01` is a row of cells, and no number.
pub(super) fn numbers(text: &str) -> Option<Vec<usize>> {
    const LONGEST: usize = 40;
    let text = text.trim_matches([' ', '\t', ',', ';']);
    (text.len() <= LONGEST && text.starts_with(|c: char| c.is_ascii_digit())).then_some(())?;
    let number = |word: &str| {
        let number =
            word.parse::<u32>().ok().filter(|_| word == "0" || !word.starts_with(['0', '+']));
        number.map(|number| number as usize)
    };
    let words = text.split([' ', '\t', '\u{a0}', ',', ';', 'x', 'X', '×', 'х']);
    words.filter(|word| !word.is_empty()).map(number).collect()
}

/// The one or two numbers on `line`, unless they are a row like the one `below`. Two sides such as
/// `10` and `11` look like rows, but for the width of the line `further` down.
pub(super) fn size_line(
    [line, below, further]: [&str; 3],
    alphabet: &Alphabet,
) -> Option<Vec<usize>> {
    let numbers = numbers(line).filter(|numbers| numbers.len() <= 2)?;
    let (own, width) =
        (Delimiter::of(line, alphabet), Delimiter::of(further, alphabet).count(further));
    let are_sides = width >= 10 && [line, below].iter().any(|side| side.parse() == Ok(width));
    let row = if alphabet.kind(below) == Kind::Empty { further } else { below };
    let is_as_wide =
        own.count(row) == own.count(line) || own.fields(row).count() == own.fields(line).count();
    let is_like = is_as_wide && !are_sides && alphabet.is_sound_row(row);
    let is_row = alphabet.is_sound_row(line) && (is_like || alphabet.kind(row) != Kind::Row);
    (!is_row).then_some(numbers)
}

/// The lines of one or two numbers above a maze: perhaps a count of mazes, and then its size, as a
/// pair or a side on each line.
#[derive(Debug, Default)]
pub(super) struct Size(pub(super) Vec<(u64, Vec<usize>)>);

impl Size {
    pub(super) fn push(&mut self, line: u64, numbers: Vec<usize>) {
        /// More lines than a count, two sides, two ends and a `k` need.
        const MOST_LINES: usize = 6;
        self.0.truncate(MOST_LINES - 1);
        self.0.push((line, numbers));
    }

    /// The index of the line that gives the size, and the sides in either order.
    pub(super) fn sides(&self) -> Option<(usize, [usize; 2])> {
        let index = self.0.iter().position(|(_, numbers)| numbers.len() == 2);
        let index = index.or(self.0.len().checked_sub(1))?;
        Some(match (&self.0[..index], &self.0[index].1[..]) {
            (_, &[rows, cols]) => (index, [rows, cols]),
            ([.., (_, above)], side) => (index, [above[0], side[0]]),
            ([], side) => (index, [side[0]; 2]),
        })
    }

    /// Keeps the `plans` of this size, which may count the cells or the `symbols` that draw them.
    /// A lone number that fits nothing is a label, unless it could be a row.
    pub(super) fn keep_fitting(
        &self,
        plans: &mut Vec<Plan>,
        symbols: [usize; 2],
    ) -> Result<(), Error> {
        let Some((index, sides @ [_, last])) = self.sides() else { return Ok(()) };
        let (line, numbers) = &self.0[index];
        let size = |plan: &Plan| [plan.grid.rows(), plan.grid.cols()].map(|side| side as usize);
        let fits = |[rows, cols]: [usize; 2]| {
            [[rows, cols], [cols, rows]].contains(&sides) || *numbers == [rows]
        };
        let [rows, cols] = size(&plans[0]);
        let is_binary =
            last.to_string().bytes().all(|digit| digit <= b'1') && (last != 1 || cols == 2);
        let could_be_row =
            plans[0].wall_number.is_some() && (is_binary || cols == 1 || plans[0].grid.has_costs());
        if plans.iter().map(size).any(fits) {
            plans.retain(|plan| fits(size(plan)));
        } else if !fits(symbols) && (numbers.len() == 2 || last == cols || could_be_row) {
            let written = numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
            let message = format!(
                "`{written}` is neither the size of the {rows}×{cols} maze below it nor one of its rows"
            );
            return Err(Error::new(message)
                .with_help("correct the line, or look for a lost row")
                .on_line(*line));
        }
        for (line, numbers) in &self.0[index + 1..] {
            let about = if numbers.len() == 2 { Argument::EitherEnd } else { Argument::Breaks };
            let error = Error::new("this line under the size may give an argument").on_line(*line);
            let hint = Hint { about, cell: None, error };
            plans.iter_mut().for_each(|plan| plan.given.hints.push(hint.clone()));
        }
        Ok(())
    }
}

/// Refuses a matrix of costs whose first row is the size of the others.
pub(super) fn check_first_costs(sheet: &Sheet<'_>) -> Result<(), Error> {
    let rows = sheet.height().saturating_sub(1) as f64;
    let is_size = [[rows, 2.0], [2.0, rows]].iter().any(|it| sheet.costs.starts_with(it));
    if sheet.width != 2 || rows < 2.0 || !is_size {
        return Ok(());
    }
    let help =
        phrase!["remove it if it is the size; if it is a row, add ", FORMAT.to(Format::Matrix)];
    Err(Error::new("the first line may be the size, or a row of costs").advising(help))
}

/// The start's row and column and the goal's, if `lines` start with them, and how many lines they
/// take. Two numbers above two rows of two cells are the next maze's size instead.
pub(super) fn ends(lines: [&str; 3], alphabet: &Alphabet) -> Option<([usize; 4], usize)> {
    let first = numbers(lines[0])?;
    let is_size = first.contains(&2)
        && !first.contains(&0)
        && lines[1..].iter().all(|it| alphabet.is_sound_row(it));
    match first[..] {
        [_, _] if !is_size => Some(([first, numbers(lines[1])?].concat().try_into().ok()?, 2)),
        _ => Some((first.try_into().ok()?, 1)),
    }
}

/// `plan` with these `ends`. A 0 shows that they count from 0, and a number past the last cell that
/// they count from 1. With neither, there are two readings.
pub(super) fn with_ends(plan: &Plan, ends: [usize; 4], options: &ReadOptions) -> Vec<Plan> {
    let counted_from = |first: u32| {
        let cell = |at: usize| {
            Some(Cell::new(
                (ends[at] as u32).checked_sub(first)?,
                (ends[at + 1] as u32).checked_sub(first)?,
            ))
        };
        let (start, goal, mut plan) = (cell(0)?, cell(2)?, plan.clone());
        let is_inside = plan.grid.contains(start) && plan.grid.contains(goal);
        let setting = if options.from.is_empty() { FROM.to(start) } else { TO.to(goal) };
        plan.choice.get_or_insert(Choice::new(
            format!("ends that count from {first}, to {goal}"),
            setting,
        ));
        (plan.given.starts, plan.given.goals) = (vec![start], vec![goal.into()]);
        (is_inside || first == 1 || ends.contains(&0)).then_some(plan)
    };
    let readings: Vec<_> = (0..2).filter_map(counted_from).collect();
    // Giving the start of one reading is how the user chooses it.
    let chosen = readings.iter().find(|plan| plan.given.starts == options.from).cloned();
    chosen.map_or(readings, |plan| vec![plan])
}
