//! The common ways to cross a grid wrongly.

use super::{DIRECTIONS, Matrix, Point, step};
use crate::search::Search;
use crate::stress::mistake::{Imitation, first_match};
use crate::stress::{Answer, Mistake};

const BLOCKED_START: Mistake = Mistake {
    name: "blocked_start",
    advice: "it never checks whether the top left cell is a 1. Return -1 at once if it is",
};
const COUNTS_MOVES: Mistake = Mistake {
    name: "counts_moves",
    advice: "it counts moves, but the problem counts the cells on the path, which are one more",
};
const NO_DIAGONALS: Mistake = Mistake {
    name: "no_diagonals",
    advice: "it moves only up, down, left and right. The four diagonals are moves too",
};
const NO_SQUEEZING: Mistake = Mistake {
    name: "no_squeezing",
    advice: "it refuses a diagonal that passes a 1. A move needs only the cell it lands on to be 0",
};
const FORWARD_ONLY: Mistake = Mistake {
    name: "forward_only",
    advice: "it moves only right and down, as a table filled row by row does. \
             A path may have to turn back, so search in all eight directions",
};
const ONE_CELL: Mistake = Mistake {
    name: "one_cell",
    advice: "it misses that in a 1×1 grid the start is the goal. Test the start before the first move",
};
const MISSING_DIRECTION: Mistake = Mistake {
    name: "missing_direction",
    advice: "it never moves in one of the eight directions. Look for a gap or a repeat in their list",
};

const IMITATIONS: &[Imitation<Matrix>] = &[
    (BLOCKED_START, |matrix| {
        let mut opened = matrix.clone();
        opened.set((0, 0), false);
        Answer::of_length(opened.cells_on_path())
    }),
    // A check of the goal alone covers the start too when they are one cell.
    (BLOCKED_START, |matrix| {
        let cells = matrix.is_open(matrix.goal()).then(|| search(matrix, |_, _| true));
        Answer::of_length(cells.flatten())
    }),
    (COUNTS_MOVES, |matrix| Answer::of_length(matrix.cells_on_path().map(|cells| cells - 1))),
    (NO_DIAGONALS, |matrix| {
        restricted(matrix, |_, direction| direction.0 == 0 || direction.1 == 0)
    }),
    (NO_SQUEEZING, |matrix| {
        restricted(matrix, |from, direction| open_sides(matrix, from, direction) == 2)
    }),
    (NO_SQUEEZING, |matrix| {
        restricted(matrix, |from, direction| open_sides(matrix, from, direction) > 0)
    }),
    (FORWARD_ONLY, |matrix| {
        restricted(matrix, |_, direction| direction.0 >= 0 && direction.1 >= 0)
    }),
    (ONE_CELL, |matrix| Answer::of_length(matrix.cells_on_path().filter(|&cells| cells > 1))),
];

pub(in crate::stress) fn likely_mistake(answers: &[(&Matrix, &Answer)]) -> Option<Mistake> {
    let never_goes = |missing: Point| {
        let agrees = |matrix, answer| {
            restricted(matrix, |_, direction| direction != missing).matches(answer)
        };
        answers.iter().all(|&(matrix, answer)| agrees(matrix, answer))
    };
    first_match(IMITATIONS, answers)
        .or_else(|| DIRECTIONS.into_iter().any(never_goes).then_some(MISSING_DIRECTION))
}

/// How many of the two cells that a diagonal passes are open. For a straight move to an open
/// cell, they are its two ends.
fn open_sides(matrix: &Matrix, from: Point, direction: Point) -> usize {
    [(direction.0, 0), (0, direction.1)]
        .into_iter()
        .filter(|&side| matrix.is_open(step(from, side)))
        .count()
}

/// The answer of a program that is right, except that it makes only the moves it `allows`.
fn restricted(matrix: &Matrix, allows: impl Fn(Point, Point) -> bool) -> Answer {
    Answer::of_length(matrix.is_open((0, 0)).then(|| search(matrix, allows)).flatten())
}

/// The cells on a shortest path of allowed moves from the top left, be that open or not.
fn search(matrix: &Matrix, allows: impl Fn(Point, Point) -> bool) -> Option<usize> {
    let allows = &allows;
    let moves = |&from: &Point| {
        let directions = DIRECTIONS.into_iter().filter(move |&direction| allows(from, direction));
        directions.map(move |direction| step(from, direction)).filter(|&next| matrix.is_open(next))
    };
    let path = Search::new([(0, 0)], moves).solve(|&point| point == matrix.goal()).found();
    path.map(|path| path.states().len())
}
