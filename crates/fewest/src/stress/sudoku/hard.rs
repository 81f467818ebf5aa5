//! Boards that are only just valid, or only just not.
//!
//! A random invalid board has so many clashes that a check which misses most of them still says
//! no. Here each of the 810 pairs of cells that share a unit is, in turn, a board's only clash.
//! Between those come crowded valid boards, and invalid ones that sums and parities pass.

use super::{AREA, BLANK, Digits, SIDE, are_peers, box_of, column, row};
use crate::random::Random;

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

/// Case number `index`.
pub(in crate::stress) fn hard(index: u64, random: &mut Random) -> Digits {
    if let Some(&clues) = EDGES.get(index as usize) {
        let mut digits = Digits::EMPTY;
        clues.iter().for_each(|&(cell, digit)| digits.0[cell] = digit);
        return digits;
    }
    let index = index - EDGES.len() as u64;
    let (round, turn) = (index / ROUND, index % ROUND);
    match turn {
        0 => KINDS[(round % KINDS.len() as u64) as usize](random),
        _ => lone_clash((index - round - 1) % PAIRS * PAIR_STEP % PAIRS, random),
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

/// A full valid board: a pattern, with its digits, rows and columns shuffled within the rules.
fn solved(random: &mut Random) -> Digits {
    let (rows, cols) = (shuffled_lines(random), shuffled_lines(random));
    let names = shuffled::<SIDE>(random);
    Digits(std::array::from_fn(|cell| {
        let (row, col) = (rows[row(cell)], cols[column(cell)]);
        names[(row * 3 + row / 3 + col) % SIDE] as u8 + 1
    }))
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

/// An order of the rows, or of the columns, that keeps each band together.
fn shuffled_lines(random: &mut Random) -> Vec<usize> {
    let bands = shuffled::<3>(random).into_iter();
    bands.flat_map(|band| shuffled::<3>(random).map(|line| band * 3 + line)).collect()
}

fn shuffled<const COUNT: usize>(random: &mut Random) -> [usize; COUNT] {
    let mut numbers = std::array::from_fn(|number| number);
    random.shuffle(&mut numbers);
    numbers
}
