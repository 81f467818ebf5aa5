//! Grading an answer to a Sudoku.

mod remarks;

use super::{Board, ReadOptions, Reader, Solution, Unit};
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
        if let Some(filled) =
            (answer.len() == self.cells().len()).then(|| self.read_alike(answer).ok()).flatten()
        {
            return Ok(self.grade_filled(&filled));
        }
        let mut claims = Vec::new();
        let read = wrapping::offers(answer)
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
            (Ok(()), [claim]) => match (self.solve(limits), claim) {
                (Solution::GaveUp(limit), _) => return Err(limit),
                (Solution::Invalid(_), _) => Grade::new(Verdict::Correct, "the clues clash"),
                (Solution::Unsolvable, Claim::Unsolvable) => {
                    Grade::new(Verdict::Correct, "there is no solution")
                }
                (Solution::Unsolvable, _) => {
                    Grade::new(Verdict::Wrong, "there is no solution, but the clues do not clash")
                }
                (Solution::Unique(_) | Solution::Multiple(..), _) => {
                    Grade::new(Verdict::Wrong, "there is a solution")
                }
            },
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
        let options = ReadOptions {
            shape: Some(self.shape()),
            symbols: Some(self.symbols().clone()),
            ..ReadOptions::default()
        };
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

    /// A changed clue, then a clash, then a blank; within each, the first cell in reading order.
    fn grade_filled(&self, filled: &Self) -> Grade {
        let (size, clues, values) = (self.size(), self.cells(), filled.cells());
        let name = |value| self.symbols().name(value);
        let at = |index: usize, verdict, why: String| {
            let (row, column) = (index / size, index % size);
            let mut grade = Grade::new(verdict, format!("cell {row},{column} {why}"));
            grade.cell = Some((row, column));
            grade
        };
        if let Some(index) =
            (0..clues.len()).find(|&index| clues[index] != 0 && clues[index] != values[index])
        {
            at(
                index,
                Verdict::Illegal,
                format!("changes the clue {} to {}", name(clues[index]), name(values[index])),
            )
        } else if let Some((index, unit, number)) = self.first_repeat(values) {
            at(
                index,
                Verdict::Illegal,
                format!("repeats {} in {} {number}", name(values[index]), unit.name()),
            )
        } else if let Some(index) = values.iter().position(|&value| value == 0) {
            at(index, Verdict::Wrong, "is left blank".to_owned())
        } else {
            Grade::new(Verdict::Correct, "it keeps the clues and obeys the rules")
        }
    }

    /// The first cell that repeats a clue or an earlier cell. Clues go first, so an added cell is blamed.
    fn first_repeat(&self, values: &[u8]) -> Option<(usize, Unit, usize)> {
        const MAX_SIZE: usize = u64::BITS as usize;
        let (size, shape) = (self.size(), self.shape());
        let (mut box_of_column, mut seen) = ([0; MAX_SIZE], [[0_u64; MAX_SIZE]; 3]);
        (0..size).for_each(|column| box_of_column[column] = column / shape.box_columns());
        for placing_clues in [true, false] {
            for (row, (clues, values)) in self.rows().zip(values.chunks(size)).enumerate() {
                let first_box = row / shape.box_rows() * shape.box_rows();
                for (column, (&clue, &value)) in clues.iter().zip(values).enumerate() {
                    let bit = u64::from(value != 0 && (clue != 0) == placing_clues)
                        << (value.wrapping_sub(1) % 64);
                    let units = [
                        (Unit::Row, row),
                        (Unit::Column, column),
                        (Unit::Box, first_box + box_of_column[column]),
                    ];
                    for ((unit, number), seen) in units.into_iter().zip(&mut seen) {
                        if seen[number] & bit != 0 {
                            return Some((row * size + column, unit, number));
                        }
                        seen[number] |= bit;
                    }
                }
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::verify::Verdict::*;

    const PUZZLE: &str = ".....1..1.43.31.";

    fn grade(puzzle: &str, answer: &str) -> (Verdict, Option<(usize, usize)>) {
        let grade = puzzle.parse::<Board>().unwrap().verify(answer, &Limits::new()).unwrap();
        (grade.verdict(), grade.cell())
    }

    #[test]
    fn a_completion_is_correct_in_any_form() {
        for answer in [
            "2431312412434312",
            "3421213412434312 multiple",
            "Here it is:\n```\n2431\n3124\n1243\n4312\n```",
            "2 4 3 1\n3 1 2 4\n1 2 4 3\n4 3 1 2",
            "<answer>[[2,4,3,1],[3,1,2,4],[1,2,4,3],[4,3,1,2]]</answer>",
            r#"{"status":"unique","solution":"2431312412434312"}"#,
            "The solution is 2431312412434312.",
            "**2431312412434312**\nHope this helps!",
            "2431\n3124\n1243\n4312\nNo digit repeats, and there is no other solution.",
            "Answer: [[2,4,3,1],[3,1,2,4],[1,2,4,3],[4,3,1,2]]",
            r"\boxed{\begin{array}{cc|cc} \\ 2 & 4 & 3 & 1 \\ 3 & 1 & 2 & 4 \\ 1 & 2 & 4 & 3 \\ 4 & 3 & 1 & 2 \\ \end{array}}",
            r#"{"board": ".....1..1.43.31.", "solution": "2431312412434312"}"#,
            ".....1..1.43.31.\n2431312412434312",
        ] {
            assert_eq!(grade(PUZZLE, answer), (Correct, None), "{answer}");
        }
    }

    #[test]
    fn the_first_bad_cell_is_named() {
        assert_eq!(grade(PUZZLE, "1432321421434321"), (Illegal, Some((1, 1))));
        assert_eq!(grade(PUZZLE, "2431312412434314"), (Illegal, Some((3, 3))));
        assert_eq!(
            grade(PUZZLE, "[[2,4,3,1],[3,1,None,4],[1,2,4,3],[4,3,1,2]]"),
            (Wrong, Some((1, 2)))
        );
        assert_eq!(grade("................", "1234234134124123"), (Illegal, Some((1, 0))));
    }

    #[test]
    fn impossible_is_checked_and_two_answers_are_refused() {
        let (unsolvable, invalid) = (".2341...........", "11..............");
        assert_eq!(
            [PUZZLE, unsolvable, invalid].map(|puzzle| grade(puzzle, "no solution").0),
            [Wrong, Correct, Correct]
        );
        assert_eq!(
            [PUZZLE, unsolvable, invalid].map(|puzzle| grade(puzzle, "invalid").0),
            [Wrong, Wrong, Correct]
        );
        for answer in [
            "",
            "42",
            "243131241243431",
            "2431312412434312\n3421213412434312",
            "2431312412434312 or 3421213412434312",
            "2431312412434312 or none",
        ] {
            assert_eq!(grade(PUZZLE, answer).0, Malformed, "{answer}");
        }
    }
}
