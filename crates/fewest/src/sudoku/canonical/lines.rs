//! A board of any size as the search sees it: lines and digits, which the clues tie together.
//!
//! Colours are listed for the rows, then the columns, then the digits. Rows and columns are treated
//! alike, so transposing only renumbers them. Blank lines need no order among themselves.

use crate::canonical::search::{Colour, Leaf, Structure, mix};
use crate::sudoku::{Board, Shape};

/// The colours that lines and digits start with, and columns if they cannot become rows.
pub(super) const LINE: Colour = 1;
pub(super) const DIGIT: Colour = 2;
const COLUMN: Colour = 3;
/// Set in every line's colour, which leaves the small numbers to blank lines.
const HIGH_BIT: Colour = 1 << 31;

pub(super) struct Lines {
    shape: Shape,
    /// The row, the column and the digit of each clue, as indices of colours.
    clues: Vec<[usize; 3]>,
    /// The lines that hold a clue, in order.
    used: Vec<usize>,
}

impl Lines {
    pub(super) fn of(board: &Board) -> Self {
        let (size, height, width) =
            (board.size(), board.shape().box_rows(), board.shape().box_cols());
        let shape = Shape::new(height.min(width), height.max(width)).expect("the size is the same");
        let clue = |(cell, &digit): (usize, &u8)| {
            let (row, col) = (cell / size, cell % size);
            let (row, col) = if height > width { (col, row) } else { (row, col) };
            (digit != 0).then(|| [row, size + col, 2 * size + usize::from(digit) - 1])
        };
        let clues: Vec<_> = board.cells().iter().enumerate().filter_map(clue).collect();
        let mut used: Vec<usize> = clues.iter().flat_map(|&[row, col, _]| [row, col]).collect();
        used.sort_unstable();
        used.dedup();
        Self { shape, clues, used }
    }

    /// The boxes, laid flat.
    pub(super) fn shape(&self) -> Shape {
        self.shape
    }

    /// The lines in a band, and in a stack. Boxes that are whole rows bind no line to another.
    pub(super) fn spans(&self) -> [usize; 2] {
        match self.shape.box_rows() {
            1 => [self.shape.size(); 2],
            height => [height, self.shape.box_cols()],
        }
    }

    pub(super) fn transposes(&self) -> bool {
        self.spans()[0] == self.spans()[1]
    }

    /// The colours after one round, which only counts clues and so leaves ties on most boards.
    pub(super) fn first_colours(&self) -> Vec<Colour> {
        let seeds = [LINE, if self.transposes() { LINE } else { COLUMN }, DIGIT];
        let mut colours = seeds.map(|seed| vec![seed; self.shape.size()]).concat();
        self.refine(&mut colours);
        colours
    }

    /// The cells once each line is in its place, with the digits renamed in order of appearance.
    pub(super) fn image(&self, places: &[usize]) -> Vec<u8> {
        let size = self.shape.size();
        let mut cells = vec![0; size * size];
        for &[one, other, digit] in &self.clues {
            let (row, col) =
                (places[one].min(places[other]), places[one].max(places[other]) - size);
            cells[row * size + col] = (digit - 2 * size + 1) as u8;
        }
        let (mut names, mut named) = (vec![0; size + 1], 0);
        for cell in cells.iter_mut().filter(|cell| **cell != 0) {
            let name = &mut names[usize::from(*cell)];
            if *name == 0 {
                named += 1;
                *name = named;
            }
            *cell = *name;
        }
        cells
    }
}

impl Structure for Lines {
    fn points(&self) -> &[usize] {
        &self.used
    }

    fn work(&self) -> usize {
        self.clues.len()
    }

    fn refine(&self, colours: &mut [Colour]) {
        let before = colours.to_vec();
        for clue in &self.clues {
            let colour = mix(sum(&clue.map(|at| before[at])));
            clue.iter().for_each(|&at| colours[at] = colours[at].wrapping_add(colour));
        }
        colours.iter_mut().for_each(|colour| *colour = mix(*colour));
        for (side, span) in colours.chunks_mut(self.shape.size()).zip(self.spans()) {
            side.chunks_mut(span).for_each(tint);
        }
    }

    fn arrange(&self, colours: &[Colour]) -> Leaf {
        let size = self.shape.size();
        let mut keys = vec![0; 2 * size];
        self.used.iter().for_each(|&line| keys[line] = colours[line]);
        let highest = |lines: &[usize]| lines.iter().map(|&line| keys[line]).max();
        let mut sides = [0, 1].map(|side| {
            let mut lines: Vec<usize> = (side * size..(side + 1) * size).collect();
            let mut bands: Vec<&mut [usize]> = lines.chunks_mut(self.spans()[side]).collect();
            bands.iter_mut().for_each(|band| band.sort_by_key(|&line| keys[line]));
            bands.sort_by_key(|band| highest(band));
            bands.iter().flat_map(|band| band.iter().copied()).collect::<Vec<_>>()
        });
        if self.transposes() {
            sides.sort_by_key(|side| highest(side));
        }
        let mut places = vec![0; 2 * size];
        sides.iter().flatten().enumerate().for_each(|(place, &line)| places[line] = place);
        Leaf { image: self.image(&places), places }
    }
}

/// Mixes into the lines of a band or a stack the colour of them all.
#[inline(always)]
pub(super) fn tint(band: &mut [Colour]) {
    let shared = mix(sum(band));
    band.iter_mut().for_each(|line| *line = line.wrapping_add(shared) | HIGH_BIT);
}

#[inline(always)]
pub(super) fn sum(colours: &[Colour]) -> Colour {
    colours.iter().fold(0, |sum, &colour| sum.wrapping_add(colour))
}
