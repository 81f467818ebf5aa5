//! The corners of a map, and which of them a cell sees.
//!
//! A cell *sees* a corner if every leg-long way between them is free of walls and other corners.
//! A shortest path is one leg, or a chain of legs from corner to seen corner (the subgoal graphs
//! of Uras, Koenig and Hernández, 2013). Looking is fast because each cell knows its *clearance*:
//! the free cells that follow it on each side.
//!
//! ```text
//!   from . . . . . . C      A look walks down the lead and glances along a side from each cell.
//!      . . . . C            Each corner it sees shortens the later glances, since whatever lies
//!      . . . .     x        past it, like x, is reached as cheaply through it.
//!      . C
//! ```

use std::marker::PhantomData;

use super::legs::Stretch;
use super::metric::Metric;
use crate::Limit;
use crate::limits::Meter;
use crate::maze::{Cell, Direction, Grid};

/// Kinds of cell. Bit 0 says open, and bit 1 says corner.
const WALL: u8 = 0;
const FREE: u8 = 1;
const CORNER: u8 = 3;

/// The clearance that means "this many or more".
const WIDE: u8 = u8::MAX;

/// Where the glances of one look stopped.
#[derive(Debug)]
pub(super) struct Stops(Vec<u32>);

/// The land of a grid within a border of walls. A *spot* is an index into that.
#[derive(Debug)]
pub(super) struct Corners<Rule> {
    stride: usize,
    kinds: Vec<u8>,
    /// For each of [`Direction::SIDES`], the clearance of each spot.
    clearance: [Vec<u8>; 4],
    /// For each 64 spots, which are corners and how many corners come before them.
    numbering: Vec<(u64, u32)>,
    rule: PhantomData<Rule>,
}

impl<Rule: Metric> Corners<Rule> {
    /// Finds the corners. Water counts as wall, and every room between thin walls as a corner.
    pub(super) fn new(grid: &Grid, meter: &Meter) -> Result<Self, Limit> {
        let stride = grid.cols() as usize + 2;
        let mut kinds = land(grid, stride, meter)?;
        if grid.has_thin_walls() {
            kinds.iter_mut().for_each(|kind| *kind *= CORNER);
        } else {
            mark_corners::<Rule>(&mut kinds, stride, meter)?;
        }
        let numbering = number_corners(&kinds);
        let mut clearance = [const { Vec::new() }; 4];
        for side in Direction::SIDES {
            if Rule::LEADS.iter().any(|(_, sides)| sides.contains(&side)) {
                meter.check()?;
                clearance[side as usize] = clearances(&kinds, stride, side);
            }
        }
        Ok(Self { stride, kinds, clearance, numbering, rule: PhantomData })
    }

    pub(super) fn count(&self) -> usize {
        self.numbering.last().map_or(0, |(bits, before)| before + bits.count_ones()) as usize
    }

    /// Every corner, in the order of their numbers.
    pub(super) fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(self.count());
        for (word, &(mut bits, _)) in self.numbering.iter().enumerate() {
            while bits != 0 {
                let (spot, stride) = (word as u32 * 64 + bits.trailing_zeros(), self.stride as u32);
                cells.push(Cell::new(spot / stride - 1, spot % stride - 1));
                bits &= bits - 1;
            }
        }
        cells
    }

    /// The number of the corner at `cell`, if there is one.
    pub(super) fn at(&self, cell: Cell) -> Option<u32> {
        let spot = self.spot(cell);
        (self.kinds[spot] == CORNER).then(|| self.number(spot))
    }

    /// Whether the leg from `from` to `to` can be walked.
    pub(super) fn leg_is_open(&self, from: Cell, to: Cell) -> bool {
        let is_open = |cell| self.kinds[self.spot(cell)] != WALL;
        let mut here = from;
        Rule::leg(from, to).into_iter().all(|Stretch { step, moves }| {
            (0..moves).all(|_| {
                let beside = step.parts().map(|part| part.taken(here, 1));
                here = step.taken(here, 1);
                is_open(here) && (!Rule::NEEDS_ROOM || beside.into_iter().all(is_open))
            })
        })
    }

    /// The numbers of the corners that `from` sees. `stops` is working memory.
    ///
    /// Whether a glance sees anything is unpredictable, so every glance writes down where it
    /// stopped, and only moves on in `stops` if that is news.
    #[inline]
    pub(super) fn look<'a>(
        &'a self,
        from: Cell,
        stops: &'a mut Stops,
    ) -> impl Iterator<Item = u32> {
        let (origin, spots) = (self.spot(from), &mut stops.0[..]);
        let (mut count, mut reach) = (0, [usize::MAX; 4]);
        let mut note = |spot: usize, is_news: bool| {
            spots[count] = spot as u32;
            count += usize::from(is_news);
        };
        for side in Direction::SIDES {
            if !self.clearance[side as usize].is_empty() {
                self.glance(origin, side, &mut reach[side as usize], &mut note);
            }
        }
        for &(lead, sides) in Rule::LEADS {
            let mut reach = sides.map(|side| reach[side as usize]);
            let mut spot = origin;
            while !Rule::NEEDS_ROOM || self.opens(spot, sides[0]) & self.opens(spot, sides[1]) {
                spot = self.ahead(spot, lead, 1);
                if self.kinds[spot] != FREE {
                    note(spot, true);
                    break;
                }
                self.glance(spot, sides[0], &mut reach[0], &mut note);
                self.glance(spot, sides[1], &mut reach[1], &mut note);
            }
        }
        let mut corners = 0;
        for at in 0..count {
            let spot = spots[at];
            spots[corners] = spot;
            corners += usize::from(self.kinds[spot as usize] == CORNER);
        }
        spots[..corners].iter().map(|&spot| self.number(spot as usize))
    }

    /// Memory enough for any look. A lead has no more news than either side of the grid has cells.
    pub(super) fn stops(&self) -> Stops {
        let narrowest = self.stride.min(self.kinds.len() / self.stride);
        Stops(vec![0; 8 * (narrowest + 1)])
    }

    /// Notes the spot that ends the free cells on one side. It is news if they are fewer than `reach`.
    #[inline(always)]
    fn glance(
        &self,
        spot: usize,
        side: Direction,
        reach: &mut usize,
        note: &mut impl FnMut(usize, bool),
    ) {
        let clearance = &self.clearance[side as usize];
        let mut stretch = clearance[spot];
        let mut free = usize::from(stretch);
        while stretch == WIDE && free < *reach {
            stretch = clearance[self.ahead(spot, side, free)];
            free += usize::from(stretch);
        }
        note(self.ahead(spot, side, free + 1), free < *reach);
        *reach = free.min(*reach);
    }

    #[inline]
    fn opens(&self, spot: usize, side: Direction) -> bool {
        self.kinds[self.ahead(spot, side, 1)] != WALL
    }

    #[inline]
    fn ahead(&self, spot: usize, direction: Direction, moves: usize) -> usize {
        let (down, right) = direction.offset();
        let step = down as isize * self.stride as isize + right as isize;
        spot.wrapping_add_signed(step * moves as isize)
    }

    #[inline]
    fn spot(&self, cell: Cell) -> usize {
        (cell.row as usize + 1) * self.stride + cell.col as usize + 1
    }

    #[inline]
    fn number(&self, spot: usize) -> u32 {
        let (bits, before) = self.numbering[spot / 64];
        before + (bits & ((1 << (spot % 64)) - 1)).count_ones()
    }
}

/// `FREE` or `WALL` for each spot.
fn land(grid: &Grid, stride: usize, meter: &Meter) -> Result<Vec<u8>, Limit> {
    let mut kinds = vec![WALL; (grid.rows() as usize + 2) * stride];
    for (row, line) in (0..grid.rows()).zip(kinds.chunks_exact_mut(stride).skip(1)) {
        let (words, line) = (grid.open_in_row(row), &mut line[1..stride - 1]);
        meter.check()?;
        for (kinds, word) in line.chunks_mut(64).zip(words) {
            kinds.iter_mut().enumerate().for_each(|(bit, kind)| *kind = (word >> bit) as u8 & FREE);
        }
        if !grid.is_simple() {
            let flooded =
                line.iter_mut().zip(0..).filter(|(_, col)| grid.is_water(Cell::new(row, *col)));
            flooded.for_each(|(kind, _)| *kind = WALL);
        }
    }
    Ok(kinds)
}

fn mark_corners<Rule: Metric>(kinds: &mut [u8], stride: usize, meter: &Meter) -> Result<(), Limit> {
    /// Spots marked between two looks at the limits.
    const BLOCK: usize = 1 << 14;
    let mut marked = [WALL; BLOCK];
    let end = kinds.len() - stride - 1;
    for first in (stride + 1..end).step_by(BLOCK) {
        meter.check()?;
        let count = BLOCK.min(end - first);
        let lines = [first - stride, first, first + stride]
            .map(|spot| [spot - 1, spot, spot + 1].map(|spot| &kinds[spot..][..count]));
        for (at, kind) in marked[..count].iter_mut().enumerate() {
            let open = |line: [&[u8]; 3]| [line[0][at] & 1, line[1][at] & 1, line[2][at] & 1];
            let around = [open(lines[0]), open(lines[1]), open(lines[2])];
            *kind = around[1][1] | (around[1][1] & Rule::is_corner(around)) << 1;
        }
        kinds[first..][..count].copy_from_slice(&marked[..count]);
    }
    Ok(())
}

fn clearances(kinds: &[u8], stride: usize, side: Direction) -> Vec<u8> {
    let one_more = |kind: u8, beyond: u8| if kind == FREE { beyond.saturating_add(1) } else { 0 };
    let mut clearance = vec![0; kinds.len()];
    let mut run = 0;
    let along = |(free, &kind): (&mut u8, &u8)| {
        *free = run;
        run = one_more(kind, run);
    };
    let mut runs = vec![0; stride];
    let across = |(line, kinds): (&mut [u8], &[u8])| {
        line.copy_from_slice(&runs);
        runs.iter_mut().zip(kinds).for_each(|(run, &kind)| *run = one_more(kind, *run));
    };
    match side {
        Direction::Left => clearance.iter_mut().zip(kinds).for_each(along),
        Direction::Right => clearance.iter_mut().zip(kinds).rev().for_each(along),
        Direction::Up => clearance.chunks_mut(stride).zip(kinds.chunks(stride)).for_each(across),
        _ => clearance.rchunks_mut(stride).zip(kinds.rchunks(stride)).for_each(across),
    }
    clearance
}

fn number_corners(kinds: &[u8]) -> Vec<(u64, u32)> {
    let mut count = 0;
    let number = |kinds: &[u8]| {
        let bits = kinds.iter().rev().fold(0, |bits: u64, kind| bits << 1 | u64::from(kind >> 1));
        let before = count;
        count += bits.count_ones();
        (bits, before)
    };
    kinds.chunks(64).map(number).collect()
}
