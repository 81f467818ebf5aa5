//! Hints: the next step from a player's position, or all of them.

use super::grid::Grid;
use super::mistakes::{Mistake, Standing, standing};
use super::scan::Wish;
use super::solver::Solver;
use super::step::Step;
use crate::sudoku::{Board, Conflict};
use crate::{Limit, Limits};

/// The steps from a board's position, easiest first, and where they end.
///
/// ```
/// use fewest::sudoku::{Board, Ending};
///
/// let board: Board = "1..4.41.2..3.32.".parse()?;
/// let walkthrough = board.hints(&fewest::Limits::new());
/// assert_eq!((walkthrough.steps().len(), walkthrough.ending()), (8, &Ending::Solved));
/// assert!(walkthrough.board().is_solved_by(&walkthrough.end()));
/// assert_eq!(walkthrough.positions().count(), 9);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Walkthrough {
    board: Board,
    steps: Vec<Step>,
    ending: Ending,
}

/// Why a [`Walkthrough`] has no further step.
///
/// ```
/// use fewest::sudoku::{Board, Ending, Mark, Mistake};
///
/// let (board, mut entries) = ("1..4.41.2..3.32.".parse::<Board>()?, vec![0; 16]);
/// entries[1] = 3;
/// let hint = board.with_game(entries, vec![!0; 16])?.hint(&fewest::Limits::new());
/// let wrong = Mistake::Entered(Mark { row: 0, col: 1, value: 3 });
/// assert_eq!((hint.ending(), hint.ending().name()), (&Ending::Mistaken(vec![wrong]), "mistaken"));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The board is full.
    Solved,
    /// Only one step was asked for.
    Unfinished,
    /// No technique applies, and the board has several solutions.
    Multiple,
    /// The clues have one solution, and these entries and pencil marks rule it out.
    Mistaken(Vec<Mistake>),
    /// The position has no solution, and nothing says which of its values are the true clues.
    Unsolvable {
        /// The rules that it breaks already, if any.
        conflicts: Vec<Conflict>,
        /// Undoing any one of these gives it a solution. If some give exactly one, only those.
        suspects: Vec<Mistake>,
    },
    /// The work met a limit.
    GaveUp(Limit),
}

impl Ending {
    /// `solved`, `unfinished`, `multiple`, `mistaken`, `invalid`, `unsolvable` or `unknown`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Unfinished => "unfinished",
            Self::Multiple => "multiple",
            Self::Mistaken(_) => "mistaken",
            Self::Unsolvable { conflicts, .. } if conflicts.is_empty() => "unsolvable",
            Self::Unsolvable { .. } => "invalid",
            Self::GaveUp(_) => "unknown",
        }
    }
}

impl Board {
    /// The easiest next step from the board's [entries](Self::entries) and [marks](Self::marks),
    /// or the reason that there is none. [`Step`] has an example.
    pub fn hint(&self, limits: &Limits) -> Walkthrough {
        Walkthrough::new(self, 1, limits)
    }

    /// Every step to the end, each the easiest there is. They finish any board with one solution.
    /// Limits count as in [`rate`](Self::rate). [`Walkthrough`] has an example.
    pub fn hints(&self, limits: &Limits) -> Walkthrough {
        Walkthrough::new(self, usize::MAX, limits)
    }
}

impl Walkthrough {
    fn new(board: &Board, most_steps: usize, limits: &Limits) -> Self {
        let mut steps = Vec::new();
        let ending = walk(board, most_steps, limits, &mut steps).unwrap_or_else(Ending::GaveUp);
        Self { board: board.clone(), steps, ending }
    }

    /// The board that it starts from.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The steps, in order. Those before a limit was met are kept.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Why there is no further step.
    pub fn ending(&self) -> &Ending {
        &self.ending
    }

    /// The position before each step, and the one after the last. Each is a board whose clues are
    /// all the values so far, and whose [marks](Board::marks) are its candidates.
    pub fn positions(&self) -> impl Iterator<Item = Board> {
        let mut grid = Grid::of_player(&self.board);
        let before_each = std::iter::once(None).chain(self.steps.iter().map(Some));
        before_each.map(move |step| {
            step.into_iter().for_each(|step| take(step, &mut grid));
            self.position(&grid)
        })
    }

    /// The last of the [positions](Self::positions).
    pub fn end(&self) -> Board {
        let mut grid = Grid::of_player(&self.board);
        self.steps.iter().for_each(|step| take(step, &mut grid));
        self.position(&grid)
    }

    fn position(&self, grid: &Grid) -> Board {
        let position = self.board.with_cells(grid.values());
        position.with_candidates(grid.marks().to_vec()).expect("the marks fit")
    }
}

fn take(step: &Step, grid: &mut Grid) {
    let size = grid.units.size;
    step.eliminate.iter().for_each(|mark| grid.eliminate(mark.candidate(size)));
    step.place.iter().for_each(|mark| grid.place(mark.candidate(size)));
}

fn walk(
    board: &Board,
    most_steps: usize,
    limits: &Limits,
    steps: &mut Vec<Step>,
) -> Result<Ending, Limit> {
    let (grid, mut meter) = (Grid::of_player(board), limits.meter());
    let solution = match standing(board, grid.values(), limits, &meter)? {
        Standing::Unique(solution) => Some(solution),
        Standing::Multiple => None,
        Standing::Mistaken(mistakes) => return Ok(Ending::Mistaken(mistakes)),
        Standing::Unsolvable { conflicts, suspects } => {
            return Ok(Ending::Unsolvable { conflicts, suspects });
        }
    };
    let units = grid.units;
    let mut solver = Solver::new(grid, solution.as_ref().map(Board::cells));
    while solver.grid.blank_count() > 0 {
        if steps.len() == most_steps {
            return Ok(Ending::Unfinished);
        }
        meter.spend(1)?;
        if solver.advance(|_| Some(Wish { every: false, proofs: true }), &mut meter)?.is_none() {
            return Ok(Ending::Multiple);
        }
        steps.extend(solver.found.drain(..).map(|finding| Step::of(finding, units)));
    }
    Ok(Ending::Solved)
}
