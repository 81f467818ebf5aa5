//! The usual field of costs: 4 or 8 moves, small costs, and nothing on the grid but walls.
//!
//! A cell costs the same from every side, so the first neighbour to be taken gives it its final
//! distance, and no distance is ever compared. The cells at one distance first *claim* their new
//! neighbours, without a branch, and those are then priced and queued.
//!
//! The front is long and each of its cells lies in another row, so the time goes to cache misses.
//! One word therefore holds all that is known of a cell:
//!
//! ```text
//! not reached:  bit 31: open and not claimed | bits 0-15: its cost
//! reached:      bit 30 | bits 27-29: the step back | bits 0-26: its distance
//! a claim:      bits 29-31: the step back | bits 0-28: the cell's place in the field
//! ```

use super::question::{Cheapest, Found, Steps};
use crate::Limit;
use crate::limits::Meter;
use crate::maze::field::Field;
use crate::maze::list::List;
use crate::maze::table::{UNREACHED, Values};
use crate::maze::{Cell, Direction, Distances};
use crate::search::radix::RadixHeap;

const OPEN: u32 = 1 << 31;
const REACHED: u32 = 1 << 30;
const COST: u32 = u16::MAX as u32;
const DISTANCE_BITS: u32 = 27;
const DISTANCE: u32 = (1 << DISTANCE_BITS) - 1;
const PLACE_BITS: u32 = 29;

/// Answers a search that has no goals. `None` if a distance outgrew its bits.
pub(super) fn flood<const STEPS: usize>(
    search: Cheapest<'_>,
    meter: &mut Meter,
) -> Result<Option<Found>, Limit> {
    let field = Field::of(search.grid);
    let (mut words, mut queue) = (unreached(field), RadixHeap::default());
    // A cell waits for the distance at which it claims its neighbours. Backward, that is its own
    // and its cost, which they pay to enter it.
    for place in search.starts.iter().map(|&start| field.index(start)) {
        let word = std::mem::replace(&mut words[place], REACHED);
        if word & OPEN != 0 {
            queue.push(if search.backward { word & COST } else { 0 }, place as u32);
        }
    }
    let (mut batch, mut claims, mut beyond) = (Vec::new(), List::default(), u32::MAX);
    while let Some(so_far) = queue.pop_least(&mut batch) {
        if search.is_beyond(so_far) {
            beyond = so_far;
            break;
        }
        if so_far + COST > DISTANCE {
            return Ok(None);
        }
        meter.spend(batch.len() as u64)?;
        claim::<STEPS>(field, &batch, &mut words, &mut claims);
        for &claim in claims.items() {
            let (place, step) = (claim & ((1 << PLACE_BITS) - 1), claim >> PLACE_BITS);
            let onward = so_far + words[place as usize];
            let distance = if search.backward { so_far } else { onward };
            words[place as usize] = REACHED | step << DISTANCE_BITS | distance;
            queue.push(onward, place);
        }
    }
    Ok(Some(read_off(search, field.without_border(words), beyond)))
}

/// The word of each cell before the search.
fn unreached(field: Field<'_>) -> Vec<u32> {
    let (grid, mut words) = (field.grid, vec![0; field.size()]);
    let cols = grid.cols() as usize;
    for row in 0..grid.rows() {
        let first = Cell::new(row, 0);
        let words = &mut words[field.index(first)..][..cols];
        match grid.costs().and_then(|costs| costs.narrow()) {
            Some(costs) => {
                let costs = &costs[grid.index(first)..];
                words
                    .iter_mut()
                    .zip(costs)
                    .for_each(|(word, &cost)| *word = OPEN | u32::from(cost));
            }
            None => words.fill(OPEN | 1),
        }
        for (words, &open) in words.chunks_mut(u64::BITS as usize).zip(grid.open_in_row(row)) {
            let mut walls = !open;
            while let Some(wall) = words.get_mut(walls.trailing_zeros() as usize) {
                *wall = 0;
                walls &= walls - 1;
            }
        }
    }
    words
}

/// Lists the neighbours of `batch` that are open, and leaves in the word of each only its cost.
#[inline(always)]
fn claim<const STEPS: usize>(
    field: Field<'_>,
    batch: &[(u32, u32)],
    words: &mut [u32],
    claims: &mut List<u32>,
) {
    let moves: [_; STEPS] = std::array::from_fn(|step| {
        let direction = Direction::ALL[step];
        (field.step(direction), (direction.opposite() as u32) << PLACE_BITS)
    });
    let (slots, mut len) = (claims.room(STEPS * batch.len()), 0);
    for &(_, place) in batch {
        for (step, back) in moves {
            let to = (place as usize).wrapping_add_signed(step);
            let word = words[to];
            (slots[len], words[to]) = (to as u32 | back, word & !OPEN);
            len += usize::from(word & OPEN != 0);
        }
    }
    claims.len = len;
}

/// What the `words` of the cells, in reading order, say of those that are nearer than `beyond`.
fn read_off(search: Cheapest<'_>, words: Vec<u32>, beyond: u32) -> Found {
    let is_reached = |word: u32| (word & REACHED != 0) & (word & DISTANCE < beyond);
    let step = |&word: &u32| is_reached(word).then_some((word >> DISTANCE_BITS) as u8 % 8);
    let mut steps = Steps::of(search.grid, words.iter().map(step));
    search.starts.iter().for_each(|&start| steps.set(search.grid.index(start), None));
    let distance = |word| if is_reached(word) { (word & DISTANCE) as i32 } else { UNREACHED };
    let table = Values::Whole(words.into_iter().map(distance).collect());
    Found { distances: Distances::new(search.grid, table, search.places()), steps, goal: None }
}
