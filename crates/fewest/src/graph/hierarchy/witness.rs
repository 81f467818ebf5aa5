//! The shortcuts that taking a node out would need.
//!
//! The way from one neighbour through the node to another needs a shortcut unless a *witness*, a
//! way round the node, is as short. The search for one may give up early: that costs a shortcut
//! that is not needed, and never a wrong distance.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::links::{IN, Link, Links, OUT};
use crate::graph::cost::Cost;

/// The links that one search may follow.
const PATIENCE: usize = 500;

pub(super) struct Witnesses<Unit> {
    /// The links into and out of the node that the last call found no witness for.
    pub(super) needed: Vec<[Link<Unit>; 2]>,
    /// The links followed by every search so far.
    pub(super) work: u64,
    /// The node's links out, each with the lightest other link into its far end.
    exits: Vec<(Link<Unit>, Unit)>,
    /// Those of them that have no witness yet.
    wanted: Vec<(Link<Unit>, Unit)>,
    distance: Vec<Unit>,
    reached: Vec<u32>,
    queue: BinaryHeap<Reverse<(Unit, u32)>>,
}

impl<Unit: Cost> Witnesses<Unit> {
    pub(super) fn new(nodes: usize) -> Self {
        Self {
            needed: Vec::new(),
            work: 0,
            exits: Vec::new(),
            wanted: Vec::new(),
            distance: vec![Unit::UNREACHED; nodes],
            reached: Vec::new(),
            queue: BinaryHeap::new(),
        }
    }

    /// Fills [`needed`](Self::needed) for `node`.
    pub(super) fn try_without(&mut self, node: u32, links: &Links<Unit>) {
        self.needed.clear();
        self.exits.clear();
        self.exits.extend(links.of(node, OUT).iter().map(|&exit| {
            let others = links.of(exit.other, IN).iter().filter(|link| link.other != node);
            (exit, others.map(|link| link.weight).min().unwrap_or(Unit::UNREACHED))
        }));
        for &entrance in links.of(node, IN) {
            self.wanted.clone_from(&self.exits);
            self.search(entrance, node, links);
            self.needed.extend(self.wanted.iter().map(|&(exit, _)| [entrance, exit]));
            for reached in self.reached.drain(..) {
                self.distance[reached as usize] = Unit::UNREACHED;
            }
            self.queue.clear();
        }
    }

    /// Searches from the far end of `entrance`, and drops from `wanted` what it finds a witness for.
    fn search(&mut self, entrance: Link<Unit>, avoided: u32, links: &Links<Unit>) {
        let zero = Unit::default();
        for node in [avoided, entrance.other] {
            self.distance[node as usize] = zero;
            self.reached.push(node);
        }
        self.queue.push(Reverse((zero, entrance.other)));
        let mut work = 0;
        while let Some(radius) = self.radius(entrance.weight).filter(|_| work < PATIENCE) {
            let Some(Reverse((so_far, node))) = self.queue.pop() else { break };
            if so_far > radius {
                break;
            }
            if so_far > self.distance[node as usize] {
                continue;
            }
            let onward = links.of(node, OUT);
            let onward = &onward[..onward.len().min(PATIENCE)];
            work += onward.len() + 1;
            for link in onward {
                let (distance, known) =
                    (so_far.plus(link.weight), &mut self.distance[link.other as usize]);
                if distance < *known {
                    *known = distance;
                    self.reached.push(link.other);
                    if distance <= radius {
                        self.queue.push(Reverse((distance, link.other)));
                    }
                }
            }
        }
        self.work += work as u64 + 1;
    }

    /// Drops the exits that have a witness. Returns the distance of the furthest node that could
    /// be the last but one on a witness for another.
    #[inline]
    fn radius(&mut self, entrance: Unit) -> Option<Unit> {
        let mut radius = None;
        self.wanted.retain(|&(exit, last_link)| {
            let through = entrance.plus(exit.weight);
            let is_wanted = through < self.distance[exit.other as usize];
            if is_wanted && last_link <= through {
                radius = radius.max(Some(through - last_link));
            }
            is_wanted
        });
        radius
    }
}
