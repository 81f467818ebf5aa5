//! One wheel, a ring of slots, and one move of it.

use super::Combination;
use super::combination::Digits;

/// The moves between two slots of a wheel, the shorter way round.
#[inline]
pub(super) fn gap(slots: u8, from: u8, to: u8) -> u8 {
    let apart = from.abs_diff(to);
    apart.min(slots - apart)
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Wheel {
    pub(super) slots: u8,
    /// What one slot forward adds to a combination's index.
    pub(super) stride: u64,
}

impl Wheel {
    /// Removes the last digit of `index`, which is this wheel's.
    #[inline]
    pub(super) fn take_digit(self, index: &mut u64) -> u8 {
        let slots = u64::from(self.slots);
        // Dividing by a constant is a multiplication, and most wheels have ten slots.
        let rest = if slots == 10 { *index / 10 } else { divide(*index, slots) };
        (std::mem::replace(index, rest) - rest * slots) as u8
    }

    /// The slot after `digit`.
    #[inline]
    pub(super) fn forward(self, digit: u8) -> u8 {
        std::hint::select_unpredictable(digit + 1 == self.slots, 0, digit + 1)
    }

    /// The slot before `digit`.
    #[inline]
    pub(super) fn back(self, digit: u8) -> u8 {
        std::hint::select_unpredictable(digit == 0, self.slots, digit) - 1
    }

    /// `combination` with this wheel turned from the slot `from` to the slot `to`.
    #[inline]
    pub(super) fn turn(self, combination: Combination, from: u8, to: u8) -> Combination {
        let slots = u64::from(to).wrapping_sub(from.into());
        Combination(combination.0.wrapping_add(slots.wrapping_mul(self.stride)))
    }
}

/// Out of line, or the compiler would merge the division by ten back into this one.
#[inline(never)]
fn divide(index: u64, slots: u64) -> u64 {
    index / slots
}

/// A move: the wheel at `place` from the left turns between two slots, and the lock shows `next`.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) wheel: Wheel,
    pub(super) place: usize,
    pub(super) from: u8,
    pub(super) to: u8,
    pub(super) next: Combination,
}

impl Step {
    /// What the move adds to the direct distance from `other`: -1, 1, or on an odd wheel also 0.
    #[inline]
    pub(super) fn change(&self, other: &Digits) -> isize {
        let gap_at = |slot| isize::from(gap(self.wheel.slots, slot, other[self.place]));
        gap_at(self.to) - gap_at(self.from)
    }
}
