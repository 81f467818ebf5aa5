//! The cells that a link stands for.

use super::metric::Metric;
use crate::maze::Cell;

/// How to walk a link: as one leg, or as the two halves of a shortcut.
///
/// Bit 0 says that it is walked backwards. The rest is the shortcut's place plus one, or 0.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Trail(u32);

impl Trail {
    pub(super) const LEG: Self = Self(0);

    pub(super) fn reversed(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Debug)]
struct Shortcut {
    middle: Cell,
    /// Both lead away from the middle: to the start, and to the end.
    halves: [Trail; 2],
}

/// Every shortcut that was ever made.
#[derive(Debug, Default)]
pub(super) struct Trails(Vec<Shortcut>);

impl Trails {
    /// The trail that follows `back` in reverse to `middle`, and then `on`.
    pub(super) fn join(&mut self, back: Trail, middle: Cell, on: Trail) -> Trail {
        self.0.push(Shortcut { middle, halves: [back, on] });
        Trail((self.0.len() as u32) << 1)
    }

    /// Walks the trails in `ahead`, last first, each to its end, and adds the cells to `cells`.
    pub(super) fn walk<Rule: Metric>(&self, ahead: &mut Vec<(Trail, Cell)>, cells: &mut Vec<Cell>) {
        let mut here = cells[cells.len() - 1];
        while let Some((mut trail, mut end)) = ahead.pop() {
            while let Some(place) = (trail.0 as usize >> 1).checked_sub(1) {
                let (Shortcut { middle, halves }, first) = (&self.0[place], trail.0 as usize & 1);
                ahead.push((halves[first ^ 1], end));
                (trail, end) = (halves[first].reversed(), *middle);
            }
            cells.extend(Rule::leg(here, end));
            here = end;
        }
    }
}
