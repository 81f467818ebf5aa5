//! Grading an answer to a Sudoku.

mod remarks;
#[cfg(test)]
mod tests;

use super::shape::MAX_SIZE;
use super::{Board, Reader, Solution, Unit};
use crate::input::Input;
use crate::verify::referee::TWO_ANSWERS;
use crate::verify::words::{self, Prose, Stance};
use crate::verify::{Grade, Verdict, wrapping};
use crate::{Limit, Limits};

/// What an answer says.
#[derive(Clone, Debug, PartialEq)]
enum Claim {
    Filled(Board),
    Unsolvable,
    /// The clues themselves clash.
    Invalid,
}

impl Board {
    /// Grades an answer: this board filled in, in any form that is read, or "unsolvable".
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
    /// Only "unsolvable" needs a search, and that gave up at one of the `limits`.
    pub fn verify(&self, answer: &str, limits: &Limits) -> Result<Grade, Limit> {
        // Most answers in a batch are a bare board, which needs none of the searching below.
        if answer.len() == self.cells().len()
            && let Ok(filled) = self.read_alike(answer)
        {
            return Ok(self.grade_filled(&filled));
        }
        let mut claims = Vec::new();
        let read = wrapping::offers(answer, None)
            .iter()
            .try_for_each(|offer| self.read_claims(offer, &mut claims));
        // The puzzle may be repeated beside its answer.
        let is_puzzle = |claim: &Claim| matches!(claim, Claim::Filled(board) if board == self);
        if !claims.iter().all(is_puzzle) {
            claims.retain(|claim| !is_puzzle(claim));
        }
        claims.dedup();
        Ok(match (read, &claims[..]) {
            (Err(why), _) => Grade::new(Verdict::Malformed, why),
            (Ok(()), []) => {
                Grade::new(Verdict::Malformed, "it holds no board and no \"unsolvable\"")
            }
            (Ok(()), [Claim::Filled(filled)]) => self.grade_filled(filled),
            (Ok(()), [claim]) => self.grade_refusal(claim, limits)?,
            (Ok(()), _) => Grade::new(Verdict::Malformed, TWO_ANSWERS),
        })
    }

    fn read_claims(&self, offer: &str, claims: &mut Vec<Claim>) -> Result<(), String> {
        let earlier = claims.len();
        match Prose::of(offer).stance() {
            _ if offer.trim().trim_matches(['"', '.']).eq_ignore_ascii_case("invalid") => {
                claims.push(Claim::Invalid)
            }
            _ if offer.trim() == "-1" || words::is_refusal(offer) => claims.push(Claim::Unsolvable),
            Stance::Impossible => claims.push(Claim::Unsolvable),
            Stance::Unclear => return Err("it denies or hedges its answer".to_owned()),
            Stance::Neutral => {}
        }
        let says_impossible = claims.len() > earlier;
        let options = self.options_alike();
        let bare = remarks::without_remarks(offer, self);
        if bare.trim().is_empty() {
            return Ok(());
        }
        let reader = Input::new(bare.as_bytes()).and_then(|input| Reader::new(input, &options));
        let mut fault = reader.as_ref().err().cloned();
        let mut boards = Vec::new();
        for record in reader.into_iter().flatten() {
            boards.extend(record.puzzle.map_err(|error| fault = Some(error)).ok());
            boards.extend(record.output.and_then(|beside| self.read_alike(&beside).ok()));
        }
        // Python's `None` for a blank is not a claim that there is no solution.
        if says_impossible && !boards.is_empty() && offer.contains('[') {
            claims.truncate(earlier);
        }
        claims.extend(boards.into_iter().map(Claim::Filled));
        fault.filter(|_| !says_impossible).map_or(Ok(()), |error| Err(error.message().to_owned()))
    }

    /// Grades the claim that there is no solution, or that the clues clash.
    fn grade_refusal(&self, claim: &Claim, limits: &Limits) -> Result<Grade, Limit> {
        let (verdict, why) = match (self.solve(limits), claim) {
            (Solution::GaveUp(limit), _) => return Err(limit),
            (Solution::Invalid(_), _) => (Verdict::Correct, "the clues clash"),
            (Solution::Unsolvable, Claim::Unsolvable) => (Verdict::Correct, "there is no solution"),
            (Solution::Unsolvable, _) => {
                (Verdict::Wrong, "there is no solution, but the clues do not clash")
            }
            (Solution::Unique(_) | Solution::Multiple(..), _) => {
                (Verdict::Wrong, "there is a solution")
            }
        };
        Ok(Grade::new(verdict, why))
    }

    /// A changed clue, then a clash, then a blank; within each, the first cell in reading order.
    fn grade_filled(&self, filled: &Self) -> Grade {
        let (size, clues, values) = (self.size(), self.cells(), filled.cells());
        let name = |value| self.symbols().name(value);
        let at = |index: usize, verdict, why: String| {
            let (row, col) = (index / size, index % size);
            let mut grade = Grade::new(verdict, format!("cell {row},{col} {why}"));
            grade.cell = Some((row, col));
            grade
        };
        let is_changed = |&index: &usize| clues[index] != 0 && clues[index] != values[index];
        if let Some(index) = (0..clues.len()).find(is_changed) {
            let why = format!("changes the clue {} to {}", name(clues[index]), name(values[index]));
            at(index, Verdict::Illegal, why)
        } else if let Some((index, unit, number)) = self.first_repeat(values) {
            let why = format!("repeats {} in {} {number}", name(values[index]), unit.name());
            at(index, Verdict::Illegal, why)
        } else if let Some(index) = values.iter().position(|&value| value == 0) {
            at(index, Verdict::Wrong, "is left blank".to_owned())
        } else {
            Grade::new(Verdict::Correct, "it keeps the clues and obeys the rules")
        }
    }

    /// The first cell that repeats a clue or an earlier cell. Clues go first, so an added cell is blamed.
    fn first_repeat(&self, values: &[u8]) -> Option<(usize, Unit, usize)> {
        let (size, shape) = (self.size(), self.shape());
        let (mut box_of_column, mut seen) = ([0; MAX_SIZE], [[0_u64; MAX_SIZE]; 3]);
        (0..size).for_each(|col| box_of_column[col] = col / shape.box_cols());
        for placing_clues in [true, false] {
            for (row, (clues, values)) in self.rows().zip(values.chunks(size)).enumerate() {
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
}
