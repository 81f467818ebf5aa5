//! A random filled board of any size, with no backtracking.
//!
//! A *band* is a row of boxes and a *stack* a column of them. First each box shares its digits
//! among its columns, so that no column gets a digit twice. Then each row of a band takes one digit
//! from each column. Both steps are perfect matchings in a bipartite graph whose nodes all have
//! the same degree, and such a matching always exists (König). Every filled board can come out.

use crate::random::Random;
use crate::sudoku::Shape;
use crate::sudoku::shape::MAX_SIZE;
use crate::sudoku::units::{Digits, first_bits};

/// The cells of a filled board, in reading order.
pub(super) fn filled(shape: Shape, random: &mut Random) -> Vec<u8> {
    let (size, height, width) = (shape.size(), shape.box_rows(), shape.box_cols());
    let mut cells = vec![0; shape.area()];
    // The digits that each column has yet to be given.
    let mut lacking = vec![first_bits(size); size];
    let mut options = vec![0; size];
    for band in cells.chunks_mut(height * size) {
        let mut shares = [0; MAX_SIZE];
        for (lacking, shares) in lacking.chunks_mut(width).zip(shares.chunks_mut(width)) {
            options.chunks_mut(width).for_each(|line| line.copy_from_slice(lacking));
            for line in Matching::random(&options, random)[..size].chunks(width) {
                shares.iter_mut().zip(line).for_each(|(share, digit)| *share |= 1 << digit);
            }
            lacking.iter_mut().zip(shares).for_each(|(lacking, share)| *lacking &= !*share);
        }
        for row in band.chunks_mut(size) {
            let digits = Matching::random(&shares[..size], random);
            for ((cell, share), digit) in row.iter_mut().zip(&mut shares).zip(digits) {
                *cell = digit + 1;
                *share &= !(1 << digit);
            }
        }
    }
    cells
}

/// A different digit, counted from 0, for each of some places.
struct Matching<'options> {
    /// The digits that each place may take.
    options: &'options [Digits],
    digit_at: [u8; MAX_SIZE],
    place_of: [u8; MAX_SIZE],
    free: Digits,
}

impl<'options> Matching<'options> {
    /// The digit of each place.
    fn random(options: &'options [Digits], random: &mut Random) -> [u8; MAX_SIZE] {
        let (digit_at, place_of) = ([0; MAX_SIZE], [0; MAX_SIZE]);
        let mut matching = Self { options, digit_at, place_of, free: Digits::MAX };
        // Starting anywhere keeps the last places, which have the least choice, from being the same.
        let first = random.index(options.len());
        for place in (first..options.len()).chain(0..first) {
            matching.serve(place, &mut 0, random);
        }
        matching.digit_at
    }

    /// Gives `place` a free digit, or one whose holder can be served another (Kuhn's method).
    fn serve(&mut self, place: usize, asked: &mut Digits, random: &mut Random) -> bool {
        let mut digit;
        if self.options[place] & self.free != 0 {
            digit = any_of(self.options[place] & self.free, random);
            self.free &= !(1 << digit);
        } else {
            loop {
                if self.options[place] & !*asked == 0 {
                    return false;
                }
                digit = any_of(self.options[place] & !*asked, random);
                *asked |= 1 << digit;
                if self.serve(self.place_of[usize::from(digit)].into(), asked, random) {
                    break;
                }
            }
        }
        self.digit_at[place] = digit;
        self.place_of[usize::from(digit)] = place as u8;
        true
    }
}

/// The position of a random bit of `digits`, which is not empty.
fn any_of(digits: Digits, random: &mut Random) -> u8 {
    let count = digits.count_ones() as usize;
    let passed = if count > 1 { random.index(count) } else { 0 };
    (0..passed).fold(digits, |rest, _| rest & (rest - 1)).trailing_zeros() as u8
}
