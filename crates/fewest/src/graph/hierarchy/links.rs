//! The graph while it is being contracted: two lists for each node, which shrink and grow.
//!
//! All lists share one array. One that outgrows its room moves to the end, and the gaps are closed
//! when they come to a third of the array. So it shrinks as the hierarchy grows.

use std::ops::Range;

use super::shortcuts::Trail;
use crate::graph::cost::Cost;
use crate::graph::tree::NONE;
use crate::graph::weighted::Arcs;

/// Which of a node's two lists: the edges that leave it, or those that enter it.
pub(super) const OUT: usize = 0;
pub(super) const IN: usize = 1;

/// An edge or a shortcut, as one of its ends lists it.
#[derive(Clone, Copy)]
pub(super) struct Link<Unit> {
    pub(super) other: u32,
    pub(super) trail: Trail,
    pub(super) weight: Unit,
}

#[derive(Clone, Copy, Default)]
struct List {
    start: u32,
    len: u32,
    room: u32,
}

impl List {
    #[inline]
    fn slots(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }
}

/// No link is a loop, and no two join the same nodes in the same direction.
pub(super) struct Links<Unit> {
    lists: Vec<[List; 2]>,
    slots: Vec<Link<Unit>>,
    count: usize,
}

impl<Unit: Cost> Links<Unit> {
    /// The lightest edge from each node to each other.
    pub(super) fn new(arcs: Arcs<'_, Unit>) -> Self {
        let nodes = arcs.adjacency.node_count();
        let mut lists = vec![[List::default(); 2]; nodes];
        let mut slots: Vec<Link<Unit>> = Vec::with_capacity(2 * arcs.weights.len());
        let mut latest_slot = vec![NONE; nodes];
        for node in 0..nodes as u32 {
            let start = slots.len() as u32;
            for (other, weight) in arcs.out_of(node).filter(|&(other, _)| other != node) {
                let slot = &mut latest_slot[other as usize];
                if let Some(twin) = slots.get_mut(*slot as usize).filter(|_| *slot >= start) {
                    twin.weight = twin.weight.min(weight);
                } else {
                    *slot = slots.len() as u32;
                    slots.push(Link { other, trail: Trail::EDGE, weight });
                    lists[other as usize][IN].room += 1;
                }
            }
            let len = slots.len() as u32 - start;
            lists[node as usize][OUT] = List { start, len, room: len };
        }
        let count = slots.len();
        slots.extend_from_within(..);
        let mut start = count as u32;
        for [_, entering] in &mut lists {
            entering.start = start;
            start += entering.room;
        }
        let mut links = Self { lists, slots, count };
        for node in 0..nodes as u32 {
            for slot in links.lists[node as usize][OUT].slots() {
                let link = links.slots[slot];
                links.append(link.other, IN, Link { other: node, ..link });
            }
        }
        links
    }

    /// The number of links, each counted once.
    pub(super) fn count(&self) -> usize {
        self.count
    }

    #[inline]
    pub(super) fn of(&self, node: u32, side: usize) -> &[Link<Unit>] {
        &self.slots[self.lists[node as usize][side].slots()]
    }

    /// The length of the longer of a node's lists.
    #[inline]
    pub(super) fn degree(&self, node: u32) -> usize {
        let [leaving, entering] = self.lists[node as usize];
        leaving.len.max(entering.len) as usize
    }

    /// Adds a link out of `from`. It takes the place of a heavier one to the same node.
    pub(super) fn join(&mut self, from: u32, link: Link<Unit>) {
        let ends = [(from, OUT, link), (link.other, IN, Link { other: from, ..link })];
        for (node, side, link) in ends {
            if let Some(slot) = self.find(node, side, link.other) {
                debug_assert!(link.weight < self.slots[slot].weight);
                self.slots[slot] = link;
            } else {
                self.append(node, side, link);
                self.count += usize::from(side == OUT);
            }
        }
    }

    /// Takes out every link of `node`.
    pub(super) fn isolate(&mut self, node: u32) {
        for (side, far_side) in [(OUT, IN), (IN, OUT)] {
            for slot in std::mem::take(&mut self.lists[node as usize][side]).slots() {
                let other = self.slots[slot].other;
                let twin = self.find(other, far_side, node).expect("both ends list a link");
                let list = &mut self.lists[other as usize][far_side];
                list.len -= 1;
                self.slots[twin] = self.slots[list.slots().end];
                self.count -= 1;
            }
        }
        // The second term pays for the pass over every list.
        if self.slots.len() > 3 * self.count + self.lists.len() / 4 {
            self.close_gaps();
        }
    }

    fn find(&self, node: u32, side: usize, other: u32) -> Option<usize> {
        self.lists[node as usize][side].slots().find(|&slot| self.slots[slot].other == other)
    }

    #[inline]
    fn append(&mut self, node: u32, side: usize, link: Link<Unit>) {
        let list = &mut self.lists[node as usize][side];
        if list.len == list.room {
            let start = self.slots.len();
            self.slots.extend_from_within(list.slots());
            (list.start, list.room) = (start as u32, list.len + list.len / 4 + 1);
            self.slots.resize(start + list.room as usize, link);
        }
        self.slots[list.slots().end] = link;
        list.len += 1;
    }

    fn close_gaps(&mut self) {
        let lists = self.lists.as_flattened_mut();
        lists.iter_mut().filter(|list| list.len == 0).for_each(|list| *list = List::default());
        let mut in_order: Vec<u32> =
            (0..).zip(&*lists).filter(|(_, list)| list.len > 0).map(|(at, _)| at).collect();
        in_order.sort_by_key(|&at| lists[at as usize].start);
        let mut start = 0;
        for at in in_order {
            let list = &mut lists[at as usize];
            self.slots.copy_within(list.slots(), start as usize);
            (list.start, list.room) = (start, list.len);
            start += list.len;
        }
        self.slots.truncate(start as usize);
        self.slots.shrink_to_fit();
    }
}
