//! Grading an answer to a Sudoku.

use super::board::Claim;
use super::extract;
use super::rubric::Rubric;
use super::verdict::{Grade, Verdict};
use crate::sudoku::{Board, MAX_SIZE, Solution, Unit};
use crate::{Language, Limit, Limits};

/// The wrong entries that an explanation names.
const NAMED: usize = 8;

impl Board {
    /// Grades an answer: this board filled in, or "unsolvable".
    ///
    /// ```
    /// use fewest::{Limits, sudoku::Board, verify::Verdict};
    /// let board: Board = "0000010010430310".parse()?;
    /// for either in ["2431312412434312", "3421213412434312"] {
    ///     assert_eq!(board.verify(either, &Limits::new())?.verdict(), Verdict::Correct);
    /// }
    /// assert_eq!(board.verify("1431312412434312", &Limits::new())?.cell(), Some((0, 0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// An answer that is not a legal completion needs a search, and that gave up at one of the `limits`.
    pub fn verify(&self, answer: &str, limits: &Limits) -> Result<Grade, Limit> {
        self.verify_with(answer, &Rubric::default(), limits)
    }

    /// As [`Board::verify`], by a [`Rubric`].
    pub fn verify_with(
        &self,
        answer: &str,
        rubric: &Rubric,
        limits: &Limits,
    ) -> Result<Grade, Limit> {
        let language = rubric.language;
        match extract::claim(self, answer, rubric.extract) {
            Err(unclear) => Ok(Grade::unclear(unclear, language)),
            Ok(Claim::Filled(values)) => grade_filled(self, &values, language, limits),
            Ok(refusal) => grade_refusal(self, &refusal, language, limits),
        }
    }
}

/// Grades the claim that there is no solution, or that the clues clash.
fn grade_refusal(
    board: &Board,
    claim: &Claim,
    language: Language,
    limits: &Limits,
) -> Result<Grade, Limit> {
    let (verdict, english, russian) = match (board.solve(limits), claim) {
        (Solution::GaveUp(limit), _) => return Err(limit),
        (Solution::Invalid(_), _) => {
            (Verdict::Correct, "the clues clash", "подсказки противоречат друг другу")
        }
        (Solution::Unsolvable, Claim::Unsolvable) => {
            (Verdict::Correct, "there is no solution", "решения нет")
        }
        (Solution::Unsolvable, _) => (
            Verdict::Wrong,
            "there is no solution, but the clues do not clash",
            "решения нет, но повторов среди подсказок тоже нет",
        ),
        (Solution::Unique(_) | Solution::Multiple(..), _) => {
            (Verdict::Wrong, "there is a solution", "решение есть")
        }
    };
    Ok(Grade::new(verdict, language.pick(english, russian)))
}

/// A changed clue, then a clash, then a wrong entry, then a blank; within each, the first cell.
fn grade_filled(
    board: &Board,
    values: &[u8],
    language: Language,
    limits: &Limits,
) -> Result<Grade, Limit> {
    let (size, clues) = (board.size(), board.cells());
    let name = |value| board.symbols().name(value);
    let place = |index: usize| (index / size, index % size);
    let at = |index, verdict, why: String| {
        let (row, col) = place(index);
        Grade {
            cell: Some((row, col)),
            ..Grade::new(verdict, format!("{} {row},{col} {why}", language.pick("cell", "клетка")))
        }
    };
    if let Some(index) =
        (0..clues.len()).find(|&index| clues[index] != 0 && clues[index] != values[index])
    {
        let (clue, value) = (name(clues[index]), name(values[index]));
        let why = language.pick(
            format!("changes the clue {clue} to {value}"),
            format!("меняет подсказку {clue} на {value}"),
        );
        return Ok(at(index, Verdict::Illegal, why));
    }
    let struck = || {
        board
            .candidates()
            .and((0..values.len()).find(|&at| values[at] != 0 && !board.allows(at, values[at])))
    };
    let mut grade = if let Some((index, unit, number)) = first_repeat(board, values) {
        let (value, russian_unit) =
            (name(values[index]), ["строке", "столбце", "блоке"][unit as usize]);
        let english = format!("repeats {value} in {} {number}", unit.name());
        at(
            index,
            Verdict::Illegal,
            language.pick(english, format!("повторяет {value} в {russian_unit} {number}")),
        )
    } else if let Some(index) = struck() {
        at(
            index,
            Verdict::Illegal,
            language.pick("has none of its candidates", "заполнена не своим кандидатом").into(),
        )
    } else if let Some(index) = values.iter().position(|&value| value == 0) {
        at(index, Verdict::Wrong, language.pick("is left blank", "не заполнена").into())
    } else {
        let why = language.pick(
            "it keeps the clues and obeys the rules",
            "подсказки сохранены, правила соблюдены",
        );
        return Ok(Grade::new(Verdict::Correct, why));
    };
    let entries: Vec<_> =
        (0..clues.len()).filter(|&index| clues[index] == 0 && values[index] != 0).collect();
    let blanks = clues.iter().filter(|&&clue| clue == 0).count();
    let (solution, is_only) = match board.solve(limits) {
        Solution::GaveUp(limit) => return Err(limit),
        Solution::Unique(solution) => (solution, true),
        Solution::Multiple(solution, _) => {
            match Board::new(board.shape(), values).map(|so_far| so_far.solve(limits)) {
                Ok(Solution::GaveUp(limit)) => return Err(limit),
                Ok(Solution::Unique(completed) | Solution::Multiple(completed, _)) => {
                    (completed, false)
                }
                _ => (solution, false),
            }
        }
        Solution::Unsolvable | Solution::Invalid(_) => return Ok(grade),
    };
    let wrong: Vec<_> =
        entries.iter().copied().filter(|&index| values[index] != solution.cells()[index]).collect();
    if is_only && let Some(&first) = wrong.first() {
        let listed: Vec<_> = wrong
            .iter()
            .take(NAMED)
            .map(|&index| format!("{},{}", index / size, index % size))
            .collect();
        let listed = listed.join("; ") + if wrong.len() > NAMED { "; …" } else { "" };
        let are_wrong = format!(
            "{} ({}): {listed}",
            language.pick("wrong entries", "неверные клетки"),
            wrong.len()
        );
        grade = match grade.verdict() {
            Verdict::Illegal => Grade {
                cell: grade.cell,
                ..Grade::new(Verdict::Illegal, format!("{}; {are_wrong}", grade.explanation()))
            },
            _ => Grade { cell: Some(place(first)), ..Grade::new(Verdict::Wrong, are_wrong) },
        };
        grade.mistakes = wrong.iter().copied().map(place).collect();
    } else if grade.verdict() == Verdict::Wrong && wrong.is_empty() && !entries.is_empty() {
        grade.explanation.to_mut().push_str(
            language.pick(", and every entry so far is right", ", а всё вписанное верно"),
        );
    }
    // A wrong entry takes back a right one, so that guessing at the blanks earns nothing.
    Ok(grade.partly((entries.len() as f64 - 2.0 * wrong.len() as f64) / blanks.max(1) as f64))
}

/// The first cell that repeats a clue or an earlier cell. Clues go first, so an added cell is blamed.
fn first_repeat(board: &Board, values: &[u8]) -> Option<(usize, Unit, usize)> {
    let (size, shape) = (board.size(), board.shape());
    let (mut box_of_column, mut seen) = ([0; MAX_SIZE], [[0_u64; MAX_SIZE]; 3]);
    (0..size).for_each(|col| box_of_column[col] = col / shape.box_cols());
    for placing_clues in [true, false] {
        for (row, (clues, values)) in board.rows().zip(values.chunks(size)).enumerate() {
            let first_box = row / shape.box_rows() * shape.box_rows();
            for (col, (&clue, &value)) in clues.iter().zip(values).enumerate() {
                let bit = u64::from(value != 0 && (clue != 0) == placing_clues)
                    << (value.wrapping_sub(1) % 64);
                let units = [
                    (Unit::Row, row),
                    (Unit::Column, col),
                    (Unit::Box, first_box + box_of_column[col]),
                ];
                for ((unit, number), seen) in units.into_iter().zip(&mut seen) {
                    if seen[number] & bit != 0 {
                        return Some((row * size + col, unit, number));
                    }
                    seen[number] |= bit;
                }
            }
        }
    }
    None
}
