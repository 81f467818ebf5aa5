//! Naming a mistake from a program's answers.
//!
//! Each puzzle has wrong solvers of its own, one for each common mistake. A mistake is named only
//! if its solver and the program agree on every case tried.

use std::fmt;

use super::case::Arguments;
use super::{Answer, Case, lock, maze, sudoku};

/// A mistake that many solutions make. It prints as what goes wrong and what to do about it.
///
/// ```
/// use fewest::stress::{Answer, Case, Problem, Stress};
///
/// let mut one_short = |case: &Case| match case.expected() {
///     Answer::Number(cells @ 1..) => Answer::Number(cells - 1),
///     answer => answer,
/// };
/// let report = Stress::new(Problem::Maze).run(&mut one_short)?;
/// let mistake = report.failure.unwrap().mistake.unwrap();
/// assert_eq!(mistake.name(), "counts_moves");
/// assert!(mistake.to_string().starts_with("it counts moves"));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mistake {
    pub(super) name: &'static str,
    pub(super) advice: &'static str,
}

impl Mistake {
    /// The name that the command's JSON uses, such as `no_wrap`.
    pub fn name(self) -> &'static str {
        self.name
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.advice)
    }
}

/// A mistake, and a solver that makes it.
pub(super) type Imitation<Input> = (Mistake, fn(&Input) -> Answer);

/// The first mistake whose solver gives all of `answers`.
pub(super) fn first_match<Input>(
    imitations: &[Imitation<Input>],
    answers: &[(&Input, &Answer)],
) -> Option<Mistake> {
    let agrees = |solver: fn(&Input) -> Answer| {
        answers.iter().all(|(input, answer)| solver(input).matches(answer))
    };
    imitations.iter().find(|&&(_, solver)| agrees(solver)).map(|&(mistake, _)| mistake)
}

/// The known mistake that gives all of `answers`, which are to one problem and not all right.
pub(super) fn likely(answers: &[(Case, Answer)]) -> Option<Mistake> {
    let (mut locks, mut mazes, mut boards) = (Vec::new(), Vec::new(), Vec::new());
    for (case, answer) in answers {
        match &case.0 {
            Arguments::Lock(codes) => locks.push((codes, answer)),
            Arguments::Maze(matrix) => mazes.push((matrix, answer)),
            Arguments::Sudoku(digits) => boards.push((digits, answer)),
        }
    }
    match answers.first()?.0.0 {
        Arguments::Lock(_) => lock::likely_mistake(&locks),
        Arguments::Maze(_) => maze::likely_mistake(&mazes),
        Arguments::Sudoku(_) => sudoku::likely_mistake(&boards),
    }
}
