//! LeetCode 36, Valid Sudoku, on boards that are only just valid, or only just not.
//!
//! A random invalid board has so many clashes that a check which misses most of them still says
//! no. Here each of the 810 pairs of cells that share a unit is, in turn, a board's only clash.
//! Between those come crowded valid boards, and invalid ones that sums and parities pass.

use std::collections::HashSet;

use super::*;
use crate::stress::shapes::board::*;
use crate::sudoku::{Conflict, Unit};

/// Each cell has 20 peers.
const PAIRS: u64 = AREA as u64 * 20 / 2;
/// A step through the pairs that shares no factor with their number, so it visits them all and
/// reaches every part of the board early.
const PAIR_STEP: u64 = 277;
/// Of every so many boards, one is of the `KINDS` and the rest have a lone clash.
const ROUND: u64 = 4;

/// The filled cells of a board, each with its digit.
const EDGES: &[&[(usize, u8)]] = &[
    &[],
    &[(0, 1)],
    &[(80, 9)],
    // Valid, but nothing fits the first cell. It comes before any invalid board, on which a
    // program that solves in place of checking might search for ever.
    &[(1, 1), (2, 2), (3, 3), (4, 4), (5, 5), (6, 6), (7, 7), (8, 8), (9, 9)],
    &[(0, 1), (8, 1)],
    &[(0, 1), (72, 1)],
    &[(0, 1), (10, 1)],
    &[(3, 1), (27, 1)],
    &[(0, 1), (40, 1), (80, 1)],
    &[(70, 9), (80, 9)],
    &[(0, 1), (4, 1), (8, 1)],
];

const KINDS: &[fn(&mut Random) -> Digits] =
    &[solved, packed, swapped, puzzle, same_sums, solved, latin, packed, triple];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::stress) struct ValidSudoku(Digits);

impl Input for ValidSudoku {
    const NUMBER: u32 = 36;
    const SIGNATURE: Signature = Signature {
        method: "isValidSudoku",
        parameters: &[("board", Kind::Board)],
        returns: Some(Kind::Truth),
    };
    const CASES: u64 = 1200;
    const MISTAKES: &[Known<Self>] = &[
        Gives(NO_BOXES, |Self(digits)| check(digits, digits.filled(), &[row, column])),
        Gives(NO_ROWS, |Self(digits)| check(digits, digits.filled(), &[column, box_of])),
        Gives(NO_COLUMNS, |Self(digits)| check(digits, digits.filled(), &[row, box_of])),
        Gives(BOX_SUM, |Self(digits)| {
            check(digits, digits.filled(), &[row, column, |cell| row(cell) / 3 + column(cell) / 3])
        }),
        Gives(SHARED_SET, |Self(digits)| check(digits, digits.filled(), &[|_| 0])),
        Gives(COUNTS_DOTS, |Self(digits)| check(digits, 0..AREA, &[row, column, box_of])),
        Gives(SOLVES, |Self(digits)| {
            Answer::Truth(digits.board().solve(&Limits::new()).filled().is_some())
        }),
    ];

    fn hard(index: u64, random: &mut Random) -> Self {
        if let Some(&clues) = EDGES.get(index as usize) {
            let mut digits = Digits::EMPTY;
            clues.iter().for_each(|&(cell, digit)| digits.0[cell] = digit);
            return Self(digits);
        }
        let index = index - EDGES.len() as u64;
        let (round, turn) = (index / ROUND, index % ROUND);
        Self(match turn {
            0 => KINDS[(round % KINDS.len() as u64) as usize](random),
            _ => lone_clash((index - round - 1) % PAIRS * PAIR_STEP % PAIRS, random),
        })
    }

    fn is_allowed(&self) -> bool {
        self.0.0.iter().all(|&digit| usize::from(digit) <= SIDE)
    }

    fn arguments(&self) -> Vec<String> {
        vec![self.0.json()]
    }

    fn expected(&self) -> Answer {
        Answer::Truth(self.0.board().is_valid())
    }

    fn evidence(&self, voice: Voice) -> String {
        let board = self.0.board();
        let conflicts = board.conflicts();
        let reason = |conflict: &Conflict| {
            let (digit, index) = (conflict.symbol(), conflict.index());
            let unit = match conflict.unit() {
                Unit::Row => "строке",
                Unit::Column => "столбце",
                Unit::Box => "квадрате",
            };
            voice.line(
                format!("Invalid: {conflict}."),
                format!("Нарушение: цифра {digit} повторяется в {unit} {index}."),
            )
        };
        let headline = match conflicts.is_empty() {
            true => voice.line(
                "Valid: no row, column or box has a digit twice.",
                "Нарушений нет: ни в строке, ни в столбце, ни в квадрате цифры не повторяются.",
            ),
            false => conflicts.iter().map(reason).collect(),
        };
        let clashing = conflicts.iter().flat_map(Conflict::cells).copied();
        format!("{headline}{}", board.draw().mark(clashing).numbered().colour(voice.colour))
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle::Sudoku(self.0.board())
    }

    fn size(&self) -> usize {
        self.0.filled().count()
    }

    /// Blanks a run of clues, or renames a digit to the lowest that the board lacks.
    fn simplified(&self, parts: usize, index: usize) -> Option<Self> {
        let Self(Digits(mut cells)) = *self;
        let filled: Vec<_> = self.0.filled().collect();
        let runs = Runs::new(filled.len(), parts);
        if let Some(run) = runs.get(index) {
            filled[run].iter().for_each(|&cell| cells[cell] = BLANK);
            return Some(Self(Digits(cells)));
        }
        let unused = (1..=9).find(|digit| !cells.contains(digit))?;
        let old =
            (unused + 1..=9).filter(|digit| cells.contains(digit)).nth(index - runs.count())?;
        Some(Self(Digits(cells.map(|digit| if digit == old { unused } else { digit }))))
    }
}

/// Pair number `pair` holds one digit twice, among no other clues, a few, or nearly all.
fn lone_clash(pair: u64, random: &mut Random) -> Digits {
    let mut pairs = (0..AREA)
        .flat_map(|one| (one..AREA).map(move |other| (one, other)))
        .filter(|&(one, other)| are_peers(one, other));
    let (one, other) = pairs.nth(pair as usize).expect("there are 810 pairs");
    let mut digits = thinned(solved(random), [0, 30, 100][random.index(3)], random);
    repeat(&mut digits, &[one, other], random);
    digits
}

/// One digit three times in a unit, which a check by parity takes for once.
fn triple(random: &mut Random) -> Digits {
    let (unit, index) = ([row, column, box_of][random.index(3)], random.index(SIDE));
    let mut cells: Vec<_> = (0..AREA).filter(|&cell| unit(cell) == index).collect();
    random.shuffle(&mut cells);
    let mut digits = puzzle(random);
    repeat(&mut digits, &cells[..3], random);
    digits
}

/// A valid board that has a solution.
fn puzzle(random: &mut Random) -> Digits {
    thinned(solved(random), 10 + random.index(80), random)
}

/// A valid board filled without foresight, which almost never has a solution.
fn packed(random: &mut Random) -> Digits {
    let mut digits = Digits::EMPTY;
    for cell in shuffled::<AREA>(random) {
        let fits =
            |digit: &u8| !(0..AREA).any(|peer| digits.0[peer] == *digit && are_peers(cell, peer));
        let choices = shuffled::<SIDE>(random).map(|digit| digit as u8 + 1);
        digits.0[cell] = choices.into_iter().find(fits).unwrap_or(BLANK);
    }
    digits
}

/// A full board with two cells of a box swapped. The boxes stay right, and often the rows or the
/// columns too.
fn swapped(random: &mut Random) -> Digits {
    let (mut digits, chosen) = (solved(random), random.index(SIDE));
    let mut cells: Vec<_> = (0..AREA).filter(|&cell| box_of(cell) == chosen).collect();
    random.shuffle(&mut cells);
    digits.0.swap(cells[0], cells[1]);
    digits
}

/// A full board whose rows and columns are right, but whose boxes seldom are.
fn latin(random: &mut Random) -> Digits {
    let (digits, rows) = (solved(random), shuffled::<SIDE>(random));
    Digits(std::array::from_fn(|cell| digits.0[rows[row(cell)] * SIDE + column(cell)]))
}

/// A full board with clashes, in which every unit still adds up to 45: the corners of a square in
/// one box go up and down by one in turn.
fn same_sums(random: &mut Random) -> Digits {
    loop {
        let (mut digits, first) = (solved(random), random.index(AREA - SIDE - 1));
        let (up, down) = ([first, first + SIDE + 1], [first + 1, first + SIDE]);
        up.into_iter().for_each(|cell| digits.0[cell] += 1);
        down.into_iter().for_each(|cell| digits.0[cell] -= 1);
        if box_of(up[0]) == box_of(up[1]) && digits.0.iter().all(|digit| (1..=9).contains(digit)) {
            return digits;
        }
    }
}

/// Writes one digit into `cells`, and blanks it wherever else it would clash with them.
fn repeat(digits: &mut Digits, cells: &[usize], random: &mut Random) {
    let digit = 1 + random.index(SIDE) as u8;
    for (place, held) in digits.0.iter_mut().enumerate() {
        if cells.contains(&place) {
            *held = digit;
        } else if *held == digit && cells.iter().any(|&cell| are_peers(cell, place)) {
            *held = BLANK;
        }
    }
}

/// Keeps each clue `percent` times in a hundred.
fn thinned(digits: Digits, percent: usize, random: &mut Random) -> Digits {
    Digits(digits.0.map(|digit| if random.index(100) < percent { digit } else { BLANK }))
}

const NO_BOXES: Mistake = Mistake::new(
    "no_boxes",
    "it checks rows and columns, but not the nine 3×3 boxes",
    "программа проверяет строки и столбцы, но не девять квадратов 3×3",
);
const NO_ROWS: Mistake = Mistake::new(
    "no_rows",
    "it checks columns and boxes, but not rows",
    "программа проверяет столбцы и квадраты, но не строки",
);
const NO_COLUMNS: Mistake = Mistake::new(
    "no_columns",
    "it checks rows and boxes, but not columns. Look for board[r][c] in place of board[c][r]",
    "программа проверяет строки и квадраты, но не столбцы. Поищите board[r][c] вместо board[c][r]",
);
const BOX_SUM: Mistake = Mistake::new(
    "box_sum",
    "it numbers a box r/3 + c/3, which gives different boxes one number. Write r/3*3 + c/3",
    "номер квадрата считается как r/3 + c/3, и у разных квадратов он совпадает. Пишите r/3*3 + c/3",
);
const SHARED_SET: Mistake = Mistake::new(
    "shared_set",
    "it refuses a digit that is twice anywhere, so its units share one set. \
     In Python, [set()] * 9 is the same set nine times; write [set() for _ in range(9)]",
    "программа отвергает цифру, которая повторяется где угодно: множество одно на всех. \
     В Python [set()] * 9 — это одно множество девять раз; пишите [set() for _ in range(9)]",
);
const COUNTS_DOTS: Mistake = Mistake::new(
    "counts_dots",
    "it counts \".\" as a digit, so two blanks clash. Skip the blank cells",
    "программа считает \".\" цифрой, и две пустые клетки дают повтор. Пропускайте пустые клетки",
);
const SOLVES: Mistake = Mistake::new(
    "solves",
    "it asks whether the board can be solved. Only the filled cells must obey the rules",
    "программа проверяет, есть ли решение. Правилам должны отвечать лишь заполненные клетки",
);

/// Whether no two of `cells` hold the same where one of `units` gives them the same number.
fn check(
    digits: &Digits,
    mut cells: impl Iterator<Item = usize>,
    units: &[fn(usize) -> usize],
) -> Answer {
    let mut seen = HashSet::new();
    Answer::Truth(cells.all(|cell| {
        units.iter().enumerate().all(|(kind, unit)| seen.insert((kind, unit(cell), digits.0[cell])))
    }))
}
