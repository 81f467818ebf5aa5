//! LeetCode 37, Sudoku Solver. Each board has exactly one solution.
//!
//! Plain backtracking is a right answer, and some boards would take it minutes. So clues are taken
//! away only while the board stays within a budget of that search's guesses.

use super::*;
use crate::stress::shapes::board::*;
use crate::sudoku::{Solution, Unit};

/// The first boards have 0, 1, 2... blanks, and are the same for every seed.
const EDGES: u64 = 6;
/// The guesses that plain backtracking may need: about 20 ms of Python.
const LIGHT: u32 = 1000;
/// One board in `HEAVY_EVERY` may need this many.
const HEAVY: u32 = 15_000;
const HEAVY_EVERY: u64 = 20;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::stress) struct SudokuSolver(Digits);

impl Input for SudokuSolver {
    const NUMBER: u32 = 37;
    const SIGNATURE: Signature =
        Signature { method: "solveSudoku", parameters: &[("board", Kind::Board)], returns: None };
    const CASES: u64 = 120;
    const MISTAKES: &[Known<Self>] = &[
        Gives(UNCHANGED, |Self(digits)| Answer::List(digits.json())),
        Each(NO_GUESSING, |board, answer| {
            let mut cells =
                digits_of(answer).into_iter().flat_map(|got| got.0).zip(board.solution().0);
            digits_of(answer).is_some() && cells.all(|(got, right)| got == right || got == BLANK)
        }),
        Each(NO_BOXES, |_, answer| {
            digits_of(answer).is_some_and(|got| {
                let clashes = got.board().conflicts();
                got.filled().count() == AREA && clashes.iter().all(|it| it.unit() == Unit::Box)
            })
        }),
    ];

    fn hard(index: u64, random: &mut Random) -> Self {
        let mut unseeded = Random::new(0, index);
        let random = if index < EDGES { &mut unseeded } else { random };
        let blanks = if index < EDGES { index as usize } else { 2 * index as usize };
        let budget = if index % HEAVY_EVERY == HEAVY_EVERY - 1 { HEAVY } else { LIGHT };
        let mut board = Self(solved(random));
        for cell in shuffled::<AREA>(random).into_iter().take(blanks) {
            let mut thinner = board.clone();
            thinner.0.0[cell] = BLANK;
            if thinner.is_allowed() && fills(&mut thinner.0.clone(), 0, &mut { budget }) {
                board = thinner;
            }
        }
        board
    }

    fn is_allowed(&self) -> bool {
        matches!(self.0.board().solve(&Limits::new()), Solution::Unique(_))
    }

    fn arguments(&self) -> Vec<String> {
        vec![self.0.json()]
    }

    fn expected(&self) -> Answer {
        Answer::List(self.solution().json())
    }

    fn evidence(&self, voice: Voice) -> String {
        let blanks = self.blanks().into_iter().map(|cell| (row(cell), column(cell)));
        let solution = self.solution().board();
        voice.line(
            "The only solution, with the blanks marked:",
            "Единственное решение (пустые клетки отмечены):",
        ) + &solution.draw().mark(blanks).numbered().colour(voice.colour).to_string()
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle::Sudoku(self.0.board())
    }

    fn size(&self) -> usize {
        self.blanks().len()
    }

    /// Fills a run of blanks from the solution.
    fn simplified(&self, parts: usize, index: usize) -> Option<Self> {
        let (blanks, solution, mut fuller) = (self.blanks(), self.solution(), self.clone());
        let run = Runs::new(blanks.len(), parts).get(index)?;
        blanks[run].iter().for_each(|&cell| fuller.0.0[cell] = solution.0[cell]);
        Some(fuller)
    }
}

impl SudokuSolver {
    fn blanks(&self) -> Vec<usize> {
        (0..AREA).filter(|&cell| self.0.0[cell] == BLANK).collect()
    }

    fn solution(&self) -> Digits {
        let solution = self.0.board().solve(&Limits::new());
        let cells = solution.filled().expect("every board has a solution").cells();
        Digits(std::array::from_fn(|cell| cells[cell]))
    }
}

/// Whether backtracking in reading order, from `first` on, fills the board within `guesses`.
fn fills(digits: &mut Digits, first: usize, guesses: &mut u32) -> bool {
    let Some(cell) = (first..AREA).find(|&cell| digits.0[cell] == BLANK) else { return true };
    let (top, left) = (row(cell) / 3 * 3, column(cell) / 3 * 3);
    let peers = (0..SIDE)
        .flat_map(|nth| [(row(cell), nth), (nth, column(cell)), (top + nth / 3, left + nth % 3)]);
    let taken = peers.fold(0_u16, |taken, (row, col)| taken | 1 << digits.0[row * SIDE + col]);
    for digit in (1..=9).filter(|digit| taken >> digit & 1 == 0) {
        let Some(rest) = guesses.checked_sub(1) else { return false };
        (*guesses, digits.0[cell]) = (rest, digit);
        if fills(digits, cell + 1, guesses) {
            return true;
        }
    }
    digits.0[cell] = BLANK;
    false
}

/// The board that `answer` is, if it is one.
fn digits_of(answer: &Answer) -> Option<Digits> {
    let digit = |cell: &serde_json::Value| match cell.as_str()? {
        "." => Some(BLANK),
        digit => digit.parse().ok().filter(|digit| (1..=9).contains(digit)),
    };
    let cells: Option<Vec<_>> = answer.rows()?.iter().flatten().map(digit).collect();
    cells?.try_into().ok().map(Digits)
}

const UNCHANGED: Mistake = Mistake::new(
    "unchanged",
    "it leaves the board as it was. Write into the board itself, not a copy, and once it is full, \
     return without undoing the guesses",
    "доска остаётся прежней. Пишите в саму доску, а не в копию, и когда она заполнена, \
     выходите, не отменяя сделанных ходов",
);
const NO_GUESSING: Mistake = Mistake::new(
    "no_guessing",
    "it fills only the cells that are forced. When none is, try a digit, and undo it if it fails",
    "заполняются только однозначные клетки. Когда таких нет, пробуйте цифру и отменяйте при неудаче",
);
const NO_BOXES: Mistake = Mistake::new(
    "no_boxes",
    "its rows and columns are right, but a 3×3 box has a digit twice. Check the box too",
    "строки и столбцы верны, но в квадрате 3×3 цифра повторяется. Проверяйте и квадрат",
);
