mod positions;
mod techniques;

use crate::Limits;
use crate::generate::Generate;
use crate::sudoku::{Board, GenerateOptions, Generator, Shape, Step, Walkthrough};

/// A board that needs a technique, and the wording of the step.
pub(crate) struct Example {
    pub(crate) technique: &'static str,
    pub(crate) wording: &'static str,
    pub(crate) board: Board,
}

impl Example {
    /// A board of pencil marks needs its technique at once, and is too hard to finish quickly.
    pub(crate) fn walk(&self) -> Walkthrough {
        let limits = Limits::new();
        if self.board.marks().is_some() {
            self.board.hint(&limits)
        } else {
            self.board.hints(&limits)
        }
    }

    pub(crate) fn step<'a>(&self, walkthrough: &'a Walkthrough) -> &'a Step {
        let is_it = |step: &&Step| (step.technique, step.wording) == (self.technique, self.wording);
        let step = walkthrough.steps().iter().find(is_it);
        step.unwrap_or_else(|| panic!("no {} as {}", self.technique, self.wording))
    }
}

pub(crate) fn examples() -> impl Iterator<Item = Example> {
    include_str!("examples.txt").lines().filter(|line| !line.starts_with('#')).map(|line| {
        let [technique, wording, cells] = Vec::from_iter(line.split(": "))[..] else {
            panic!("{line}")
        };
        Example { technique, wording, board: board(cells) }
    })
}

/// A digit of base 36 or a dot for each cell, or each cell's candidates with spaces between.
/// A board of 7×7 has no boxes but its rows.
fn board(cells: &str) -> Board {
    let value = |symbol: char| symbol.to_digit(36).unwrap_or(0) as u8;
    if !cells.contains(' ') {
        return Board::from_digits(&Vec::from_iter(cells.chars().map(value))).unwrap();
    }
    let clue = |cell: &str| if cell.len() == 1 { cell.chars().map(value).sum() } else { 0 };
    let marks = |cell: &str| cell.chars().map(|symbol| 1 << (value(symbol) - 1)).sum();
    let clues = Vec::from_iter(cells.split(' ').map(clue));
    let shape = Shape::of_size(clues.len().isqrt()).or_else(|_| Shape::new(1, 7));
    let board = Board::new(shape.unwrap(), clues).unwrap();
    board.with_candidates(cells.split(' ').map(marks).collect()).unwrap()
}

/// Minimal boards, each with its solution.
fn generated(shape: &str, count: u64) -> impl Iterator<Item = (Board, Board)> {
    let shape: Shape = shape.parse().unwrap();
    let generator = Generator::new(GenerateOptions { shape, ..Default::default() }, 19).unwrap();
    let items = generator.items(0..count, &Limits::new()).into_iter().map(Result::unwrap);
    items.map(|item| (item.board().clone(), item.solution().unwrap().clone()))
}

/// Checks that each step changes its position, and that it keeps to `solution`.
fn assert_sound(walkthrough: &Walkthrough, solution: &Board) {
    for (step, before) in walkthrough.steps().iter().zip(walkthrough.positions()) {
        assert!(!step.place.is_empty() || !step.eliminate.is_empty(), "{step:?}");
        for (marks, are_true) in [(&step.place, true), (&step.eliminate, false)] {
            for mark in marks {
                let cell = mark.row * before.size() + mark.col;
                assert!(before.cells()[cell] == 0 && before.allows(cell, mark.value), "{step:?}");
                assert_eq!(solution.cells()[cell] == mark.value, are_true, "{before}: {step:?}");
            }
        }
    }
}
