//! A queue that goes cell by cell without a branch, for what the wave cannot do or does slowly: a
//! given order of neighbours, thin walls, water, narrow corridors and the fewest breaks.
//!
//! Each neighbour is written to the end of the queue, and the end moves on only if the neighbour
//! is new, so there is no branch for a maze to make unpredictable.
//!
//! Where walls can be broken, a *round* takes all the cells that need the same number of breaks.
//! The walls that one round touches start the next, each at the layer in which it was touched. So a
//! cell is first reached with the fewest breaks, and among those ways with the fewest moves.
//!
//! ```text
//! a mark:    bit 7 goal | bits 2-5: 1 + the step that reached it | WALL, OPEN: clear once reached
//! an entry:  bits 29-31: the step that reached it | bits 0-28: its place in the field
//! ```

use std::ops::ControlFlow;

use super::field::{Field, OPEN, WALL};
use super::list::List;
use super::table::UNREACHED;
use super::{Cell, Direction, Grid, Moves};
use crate::Limit;
use crate::limits::Meter;

const GOAL: u8 = 0x80;
const STEP_SHIFT: u8 = 2;
const PLACE_BITS: u32 = 29;
const _: () = assert!(Grid::MAX_CELLS + 4 * Grid::MAX_SIDE < 1 << PLACE_BITS);

/// A cell in the queue. It carries its step so that a mark need only be cleared, whatever it was.
#[derive(Clone, Copy, Default)]
struct Entry(u32);

impl Entry {
    fn place(self) -> usize {
        (self.0 & ((1 << PLACE_BITS) - 1)) as usize
    }

    fn step(self) -> u8 {
        (self.0 >> PLACE_BITS) as u8
    }
}

/// A search with moves that all cost 1.
#[derive(Clone, Copy)]
pub(super) struct Queue<'maze> {
    pub(super) grid: &'maze Grid,
    /// Four or eight, in the order to try them.
    pub(super) directions: &'maze [Direction],
    pub(super) starts: &'maze [Cell],
    /// Whether to look for the fewest breaks. Only wall cells are broken, not thin walls.
    /// A start in a wall then costs a break; otherwise it leads nowhere.
    pub(super) breaking: bool,
}

/// How far the search has come.
#[derive(Clone, Copy, Default)]
struct Cost {
    breaks: i32,
    moves: i32,
}

impl Queue<'_> {
    /// The way to the first of `goals` that leaves the queue.
    pub(super) fn path(
        self,
        goals: &[Cell],
        meter: &mut Meter,
    ) -> Result<Option<Vec<Cell>>, Limit> {
        let field = Field::of(self.grid);
        let mut marks = field.marks();
        goals.iter().for_each(|&goal| marks[field.index(goal)] |= GOAL);
        let goal = self.search(&mut marks, meter, |entry, mark, cost| {
            *mark |= if cost.moves == 0 { 0 } else { (entry.step() + 1) << STEP_SHIFT };
            *mark & GOAL != 0
        })?;
        let previous = |&cell: &Cell| {
            let step = ((marks[field.index(cell)] & !GOAL) >> STEP_SHIFT).checked_sub(1)?;
            Some(cell.step(self.directions[usize::from(step)].opposite()))
        };
        Ok(goal.map(|goal| {
            let mut cells: Vec<_> =
                std::iter::successors(Some(field.cell(goal)), previous).collect();
            cells.reverse();
            cells
        }))
    }

    /// The moves, or when breaking the breaks, that each cell needs, in reading order.
    pub(super) fn distances(self, meter: &mut Meter) -> Result<Vec<i32>, Limit> {
        let field = Field::of(self.grid);
        let mut table = vec![UNREACHED; field.size()];
        let entries = &mut table[..];
        self.search(&mut field.marks(), meter, move |entry, _, cost| {
            entries[entry.place()] = if self.breaking { cost.breaks } else { cost.moves };
            false
        })?;
        Ok(field.without_border(table))
    }

    /// Shows `is_last` each cell as it leaves the queue, with its mark, until it says so.
    fn search(
        self,
        marks: &mut [u8],
        meter: &mut Meter,
        is_last: impl FnMut(Entry, &mut u8, Cost) -> bool,
    ) -> Result<Option<usize>, Limit> {
        match (self.directions.len(), self.breaking) {
            (4, false) => self.rounds::<4, false>(marks, meter, is_last),
            (4, true) => self.rounds::<4, true>(marks, meter, is_last),
            (_, false) => self.rounds::<8, false>(marks, meter, is_last),
            (_, true) => self.rounds::<8, true>(marks, meter, is_last),
        }
    }

    fn rounds<const STEPS: usize, const BREAKING: bool>(
        self,
        marks: &mut [u8],
        meter: &mut Meter,
        mut is_last: impl FnMut(Entry, &mut u8, Cost) -> bool,
    ) -> Result<Option<usize>, Limit> {
        let steps = std::array::from_fn(|step| Field::of(self.grid).step(self.directions[step]));
        let (mut seeds, mut walls) = (self.claim_starts(marks, OPEN), Seeds::default());
        if BREAKING {
            walls = self.claim_starts(marks, WALL);
        }
        let (mut layer, mut next) = (List::default(), List::default());
        let mut cost = Cost::default();
        while seeds.cells.len + walls.cells.len > 0 {
            let (mut groups, mut taken) = (seeds.groups.iter().peekable(), 0);
            while layer.len > 0 || groups.peek().is_some() {
                if let Some(&(moves, end)) = groups.next_if(|g| layer.len == 0 || g.0 == cost.moves)
                {
                    layer.extend(&seeds.cells.items()[taken..end]);
                    (cost.moves, taken) = (moves, end);
                }
                meter.spend(layer.len as u64)?;
                let is_last = |entry, mark: &mut u8| is_last(entry, mark, cost);
                let lists = [&mut next, &mut walls.cells];
                let flow = if self.grid.is_simple() {
                    self.spread::<STEPS, BREAKING, true>(steps, &layer, marks, lists, is_last)
                } else {
                    self.spread::<STEPS, BREAKING, false>(steps, &layer, marks, lists, is_last)
                };
                if let ControlFlow::Break(last) = flow {
                    return Ok(Some(last));
                }
                cost.moves += 1;
                walls.end_group(cost.moves);
                std::mem::swap(&mut layer, &mut next);
            }
            std::mem::swap(&mut seeds, &mut walls);
            walls.clear();
            cost.breaks += 1;
        }
        Ok(None)
    }

    /// Marks the starts of this kind as reached, and lists them.
    fn claim_starts(self, marks: &mut [u8], kind: u8) -> Seeds {
        let mut seeds = Seeds::default();
        for at in self.starts.iter().map(|&start| Field::of(self.grid).index(start)) {
            if marks[at] & kind != 0 {
                marks[at] &= GOAL;
                seeds.cells.extend(&[Entry(at as u32)]);
            }
        }
        seeds.end_group(0);
        seeds
    }

    /// Fills `next` with the new open neighbours of `layer`, and adds its new walls to `walls`.
    #[inline(always)]
    fn spread<const STEPS: usize, const BREAKING: bool, const SIMPLE: bool>(
        self,
        steps: [isize; STEPS],
        layer: &List<Entry>,
        marks: &mut [u8],
        [next, walls]: [&mut List<Entry>; 2],
        mut is_last: impl FnMut(Entry, &mut u8) -> bool,
    ) -> ControlFlow<usize> {
        let (mut next_len, mut walls_len) = (0, walls.len);
        let next_slots = next.room(STEPS * layer.len);
        let wall_slots = if BREAKING { walls.room(walls_len + STEPS * layer.len) } else { &mut [] };
        for &entry in layer.items() {
            let at = entry.place();
            if is_last(entry, &mut marks[at]) {
                return ControlFlow::Break(at);
            }
            let mut take = |step: usize| {
                let to = at.wrapping_add_signed(steps[step]);
                let entry = Entry(to as u32 | (step as u32) << PLACE_BITS);
                debug_assert!(to < marks.len() && next_len < next_slots.len());
                debug_assert!(!BREAKING || walls_len < wall_slots.len());
                // SAFETY: only cells of the grid are ever queued, and the field's border holds all
                // their neighbours. Each list has room for every neighbour of the layer.
                unsafe {
                    let mark = *marks.get_unchecked(to);
                    *marks.get_unchecked_mut(to) = mark & !(OPEN | WALL);
                    *next_slots.get_unchecked_mut(next_len) = entry;
                    next_len += usize::from(mark & OPEN);
                    if BREAKING {
                        *wall_slots.get_unchecked_mut(walls_len) = entry;
                        walls_len += usize::from(mark & WALL != 0);
                    }
                }
            };
            if SIMPLE {
                (0..STEPS).for_each(take);
            } else {
                let ways = Field::of(self.grid).ways_out(at, self.directions, Moves::Eight);
                (0..STEPS).filter(|step| ways >> step & 1 == 1).for_each(&mut take);
            }
        }
        (next.len, walls.len) = (next_len, walls_len);
        ControlFlow::Continue(())
    }
}

/// The cells that start a round, in groups by their number of moves, the fewest first.
#[derive(Default)]
struct Seeds {
    cells: List<Entry>,
    /// The moves of each group, and where it ends in `cells`.
    groups: Vec<(i32, usize)>,
}

impl Seeds {
    /// Makes a group of the cells added since the last one, if there are any.
    #[inline]
    fn end_group(&mut self, moves: i32) {
        if self.cells.len > self.groups.last().map_or(0, |&(_, end)| end) {
            self.groups.push((moves, self.cells.len));
        }
    }

    fn clear(&mut self) {
        self.cells.len = 0;
        self.groups.clear();
    }
}
