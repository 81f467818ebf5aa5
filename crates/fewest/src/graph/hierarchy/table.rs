//! The distances from any node to a fixed list of others (Delling, Goldberg and Werneck, 2011).
//!
//! The edges by which a path can fall to one of the columns are listed once, highest first. A row
//! is then a search upward from its node, and one pass down that list without a queue or a branch.

use super::links::{IN, OUT};
use super::model::Hierarchy;
use crate::Limit;
use crate::graph::cost::Cost;
use crate::graph::spares::Spares;
use crate::graph::tree::NONE;
use crate::graph::weighted::Front;
use crate::limits::Meter;

pub(in crate::graph) struct Table<Unit> {
    hierarchy: Hierarchy<Unit>,
    /// The side that rows climb by.
    side: usize,
    /// A *slot* for each rank that a column can be reached from by falling, and how many there are.
    slots: Vec<u32>,
    slot_count: usize,
    /// The higher slot, the lower slot and the weight of each edge between them.
    falls: Vec<(u32, u32, Unit)>,
    /// The slot of each column.
    columns: Vec<u32>,
    spares: Spares<Front<Unit>>,
}

impl<Unit: Cost> Table<Unit> {
    /// With `backward`, a row has the distances *to* its node from each of the `columns`.
    pub(in crate::graph) fn new(
        hierarchy: Hierarchy<Unit>,
        columns: &[u32],
        backward: bool,
    ) -> Self {
        let (side, far_side) = if backward { (IN, OUT) } else { (OUT, IN) };
        let (mut slots, mut slot_count) = (vec![NONE; hierarchy.nodes.len()], 0);
        let mut slot_of = |slots: &mut [u32], rank: u32| {
            if slots[rank as usize] == NONE {
                slots[rank as usize] = slot_count as u32;
                slot_count += 1;
            }
            slots[rank as usize]
        };
        let ranks = columns.iter().map(|&node| hierarchy.ranks[node as usize]);
        let columns = ranks.map(|rank| slot_of(&mut slots, rank)).collect();
        let mut falls = Vec::new();
        for rank in 0..hierarchy.core {
            let lower = slots[rank as usize];
            if lower != NONE {
                for (higher, weight) in hierarchy.sides[far_side].arcs().out_of(rank) {
                    falls.push((slot_of(&mut slots, higher), lower, weight));
                }
            }
        }
        falls.reverse();
        Self { hierarchy, side, slots, slot_count, falls, columns, spares: Spares::default() }
    }

    /// The row of each of `nodes`, one after another. Each row has the states of `meter` to spend.
    pub(in crate::graph) fn rows(&self, nodes: &[u32], meter: &Meter) -> Result<Vec<Unit>, Limit> {
        let mut rows = Vec::with_capacity(nodes.len() * self.columns.len());
        let mut distance = vec![Unit::UNREACHED; self.slot_count];
        for &node in nodes {
            distance.fill(Unit::UNREACHED);
            let new = || Front::new(self.slots.len());
            self.spares.lend(new, |front| self.climb(node, front, &mut distance, meter.clone()))?;
            for &(higher, lower, weight) in &self.falls {
                let offer = distance[higher as usize].plus(weight);
                distance[lower as usize] = distance[lower as usize].min(offer);
            }
            rows.extend(self.columns.iter().map(|&slot| distance[slot as usize]));
        }
        Ok(rows)
    }

    /// Fills in the `distance` of each slot that lies above `node` or in the core.
    fn climb(
        &self,
        node: u32,
        front: &mut Front<Unit>,
        distance: &mut [Unit],
        mut meter: Meter,
    ) -> Result<(), Limit> {
        let mut reached = vec![self.hierarchy.ranks[node as usize]];
        front.start_at(reached[0]);
        let (mut unsettled, mut spent) = (self.slot_count, Ok(()));
        while let Some(so_far) = front.take_nearest().filter(|_| unsettled > 0 && spent.is_ok()) {
            spent = meter.spend(front.nearest().len() as u64);
            for rank in front.nearest() {
                if let Some(slot) = distance.get_mut(self.slots[rank as usize] as usize) {
                    *slot = so_far;
                    unsettled -= 1;
                }
            }
            front.advance(self.hierarchy.sides[self.side].arcs(), |rank, _| reached.push(rank));
        }
        front.forget(&reached);
        spent
    }
}
