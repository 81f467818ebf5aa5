//! `sudoku solve`.

use std::io::{self, Write};
use std::mem::discriminant;
use std::num::NonZeroU64;

use super::check::JsonConflict;
use super::input::Boards;
use crate::input::Input;
use crate::job::answer::Answer;
use crate::job::ending::{Ending, Status, Tally};
use crate::job::json::Json;
use crate::job::options::options;
use crate::job::records::{Records, Share};
use crate::job::verb::{Case, Job, Verb};
use crate::read::sudoku::Batch;
use crate::setting::phrase;
use crate::sudoku::{Board, Solution, solve_each, solve_many};
use crate::{Error, Limit, Limits, Setting};

const USUAL_LIMIT: u64 = 1_000_000;
/// Words that may stand where a solution would, and that offer none.
const NO_SOLUTION: [&str; 6] = ["true", "false", "unsolvable", "invalid", "none", "-1"];

options! {
    /// Fills the board, and says whether the solution is unique.
    pub struct Solve {
        /// The boards.
        boards: Boards,
        /// Fail on a board with several solutions.
        unique: bool = "unique",
        /// Count the solutions.
        count: bool = "count",
        /// Stop counting at N, and print N+.
        limit: Option<NonZeroU64> = "limit".of("N").default("1000000"),
    }
}

impl Verb for Solve {
    fn check(&self) -> Result<(), Error> {
        if self.limit.is_some() && !self.count {
            return Err(Error::saying(phrase![
                Setting::named("limit"),
                " needs ",
                Setting::named("count")
            ]));
        }
        Ok(())
    }

    fn read<'a>(&self, input: Input<'a>, _: &Limits) -> Result<Records<'a, Board>, Error> {
        self.boards.read(input)
    }
}

impl Job for Solve {
    type Puzzle = Board;
    type Answer<'a> = Filled<'a>;
    const NOUN: &'static str = "board";

    fn run<'a>(&'a self, case: Case<'a, Board>, limits: &Limits) -> Result<Filled<'a>, Error> {
        self.answer(case.puzzle.solve(limits), case, limits)
    }

    fn run_each<'a>(
        &'a self,
        cases: impl Iterator<Item = Case<'a, Board>> + Clone,
        limits: &Limits,
    ) -> impl Iterator<Item = Result<Filled<'a>, Error>> {
        let solutions = solve_each(cases.clone().map(|case| case.puzzle), limits);
        solutions.zip(cases).map(move |(solution, case)| self.answer(solution, case, limits))
    }
}

impl Solve {
    /// The plain lines of `share`, which are counted in `tally`, if it is still text whose lines
    /// are all alike. That is about twice as fast as making records of it.
    pub fn plain(
        &self,
        share: Share<Board>,
        limits: &Limits,
        tally: &mut Tally,
    ) -> Result<Vec<u8>, Share<Board>> {
        let batch = share.into_unread()?;
        let (text, counted) =
            self.plain_lines(&batch, limits).ok_or_else(|| Share::unread(batch))?;
        tally.merge(&counted);
        Ok(text)
    }

    fn plain_lines(&self, batch: &Batch, limits: &Limits) -> Option<(Vec<u8>, Tally)> {
        const LONGEST: usize = 81 + " multiple\n".len();
        let even = (!self.count).then(|| batch.even())??;
        let (mut text, mut tally) =
            (Vec::with_capacity(even.boards.len() * LONGEST), Tally::default());
        let solutions = solve_many(&even.boards, limits).ok()?;
        for alike in solutions.chunk_by(|one, next| discriminant(one) == discriminant(next)) {
            tally.add(self.ending(&alike[0]).ok()?, alike.len() as u64);
        }
        for (index, solution) in solutions.iter().enumerate() {
            match solution.filled() {
                Some(filled) => {
                    text.extend_from_slice(&std::array::from_fn::<_, 81, _>(|at| {
                        b'0' + filled[at]
                    }));
                }
                None => text.extend(solution.name().as_bytes()),
            }
            if matches!(solution, Solution::Multiple(..)) {
                text.extend(b" multiple");
            }
            text.push(b'\n');
            if let Some(stated) = even.solutions.get(index) {
                let is_right = solution.filled() == Some(stated)
                    || Board::classic(even.boards[index]).is_solved_by(&Board::classic(*stated));
                *(if is_right { &mut tally.confirmed } else { &mut tally.refuted }) += 1;
            }
        }
        Some((text, tally))
    }

    #[inline]
    fn ending<Cells>(&self, solution: &Solution<Cells>) -> Result<Ending, Limit> {
        Ok(match solution {
            Solution::GaveUp(limit) => return Err(*limit),
            Solution::Invalid(_) => Ending::INVALID,
            Solution::Unsolvable => Ending(Status::No, "unsolvable"),
            Solution::Unique(_) => Ending(Status::Yes, "with one solution"),
            Solution::Multiple(..) if self.unique => Ending(Status::No, "with several solutions"),
            Solution::Multiple(..) => Ending(Status::Yes, "with several solutions"),
        })
    }

    fn answer<'a>(
        &self,
        solution: Solution,
        case: Case<'a, Board>,
        limits: &Limits,
    ) -> Result<Filled<'a>, Error> {
        let (board, limit) = (case.puzzle, self.limit.map_or(USUAL_LIMIT, NonZeroU64::get));
        let ending = self.ending(&solution)?;
        let count = match solution {
            _ if !self.count => None,
            Solution::Multiple(..) => Some(board.count(limit, limits)?),
            _ => Some(solution.filled().is_some().into()),
        };
        let confirms = case.stated.and_then(|text| is_solved_by(board, text));
        Ok(Filled { board, solution, count, more: count == Some(limit), ending, confirms })
    }
}

/// Whether `text` solves `board`, if it is meant to. Any of several solutions is right.
fn is_solved_by(board: &Board, text: &str) -> Option<bool> {
    if NO_SOLUTION.iter().any(|word| text.trim_end_matches('.').eq_ignore_ascii_case(word)) {
        return None;
    }
    Some(board.read_alike(text).is_ok_and(|filled| board.is_solved_by(&filled)))
}

/// The answer of [`Solve`].
#[derive(Clone, Debug)]
pub struct Filled<'a> {
    /// The board as it was given.
    pub board: &'a Board,
    /// What the search found. It did not give up.
    pub solution: Solution,
    /// The solutions counted, if that was asked for.
    pub count: Option<u64>,
    /// Whether the count stopped at its limit, so that there may be more.
    pub more: bool,
    ending: Ending,
    confirms: Option<bool>,
}

impl Answer for Filled<'_> {
    fn ending(&self) -> Ending {
        self.ending
    }

    fn plain(&self, out: &mut impl Write) -> io::Result<()> {
        match (self.count, &self.solution) {
            (Some(count), _) => writeln!(out, "{count}{}", if self.more { "+" } else { "" }),
            (_, Solution::Unique(filled)) => writeln!(out, "{filled}"),
            (_, Solution::Multiple(filled, _)) => writeln!(out, "{filled} multiple"),
            (_, unfilled) => writeln!(out, "{}", unfilled.name()),
        }
    }

    fn json(&self, out: &mut Json<'_, impl Write>) -> io::Result<()> {
        let object = out.object().field("status", self.solution.name());
        let object = match &self.solution {
            Solution::Invalid(found) => object.list("conflicts", found.iter().map(JsonConflict)),
            Solution::Unique(filled) => object.field("solution", format_args!("{filled}")),
            Solution::Multiple(filled, other) => object
                .field("solution", format_args!("{filled}"))
                .field("other", format_args!("{other}")),
            Solution::Unsolvable | Solution::GaveUp(_) => object,
        };
        object
            .optional("count", self.count.map(|count| count.to_string()))
            .optional("more", self.more.then_some(true))
            .optional("given", self.confirms.map(|right| if right { "correct" } else { "wrong" }))
            .end()
    }

    fn confirms(&self) -> Option<bool> {
        self.confirms
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::job::answers;

    const FULL: &str =
        "864371259325849761971265843436192587198657432257483916689734125713528694542916378";

    /// A board with any number of solutions, or a line that is no board.
    fn cells(rng: &mut fastrand::Rng, blanks: u8) -> String {
        let cell = |digit| match rng.u16(..8000) {
            0 => 'x',
            1..40 => rng.digit(10),
            _ if rng.u8(..100) < blanks => ['.', '0'][rng.usize(..2)],
            _ => digit,
        };
        FULL.chars().map(cell).collect()
    }

    #[test]
    fn plain_lines_from_text_are_those_of_the_records() {
        let (rng, limits, mut taken) = (&mut fastrand::Rng::with_seed(3), Limits::new(), 0);
        for round in 0..6 {
            let job = Solve { unique: round % 2 == 0, ..Solve::default() };
            let mut line = || {
                let stated = if round % 3 == 0 { format!(",{}", cells(rng, 0)) } else { "".into() };
                cells(rng, 55) + &stated + ["\n", "\r\n"][round / 3]
            };
            // A shorter input is read whole while its format is chosen.
            let text: String = (0..1000).map(|_| line()).collect();
            let read = || job.read(Input::new(text.as_bytes()).unwrap(), &limits).unwrap();
            let (mut shares, mut twins) = (read(), read());
            while let Some((share, twin)) = shares.share(12).zip(twins.share(12)) {
                let (mut tally, mut expected) = (Tally::default(), (Vec::new(), Tally::default()));
                let Ok(lines) = job.plain(share, &limits, &mut tally) else { continue };
                for answer in answers(&job, &twin.records(), &limits, |_| ()).map(Result::unwrap) {
                    answer.plain(&mut expected.0).unwrap();
                    expected.1.add(answer.ending(), 1);
                    expected.1.confirmed += u64::from(answer.confirms() == Some(true));
                    expected.1.refuted += u64::from(answer.confirms() == Some(false));
                }
                taken += tally.cases();
                assert_eq!((lines, tally), expected);
            }
        }
        assert!(taken > 1000, "only {taken} boards took the shortcut");
    }
}
