//! The order of contraction, and when to stop.
//!
//! The next node is one that adds few shortcuts for the links that it takes away, and has few
//! contracted nodes stacked beneath it. A node's priority is worked out afresh when it comes up,
//! and it goes back if it is no longer the best.
//!
//! Roads thin out to nothing. A social or random graph only thickens, so contraction leaves hubs
//! and their neighbours alone, and stops when links multiply or its budget of work is spent.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::links::{IN, Link, Links, OUT};
use super::model::{Hierarchy, Side};
use super::shortcuts::{Shortcuts, Trail};
use super::witness::Witnesses;
use crate::Limit;
use crate::graph::adjacency::Adjacency;
use crate::graph::cost::Cost;
use crate::graph::tree::NONE;
use crate::graph::weighted::Arcs;
use crate::limits::Meter;

/// A node with more links than this on a side stays in the core.
const MOST_LINKS: usize = 64;
/// So does a neighbour of a node with more than this, whose lists would be slow to edit.
const HUB_LINKS: usize = 256;
/// What a priority counts for each level of nodes beneath, and for a shortcut per link removed.
const LEVEL: usize = 64;
const GROWTH: usize = 256;
/// Links that any graph may gain, however small.
const SLACK: usize = 1024;
/// Links followed between two looks at the clock and the cancel flag.
const BETWEEN_CHECKS: u64 = 1 << 16;

/// Whether every list of this graph's contraction can be numbered in 32 bits.
pub(in crate::graph) fn is_within_reach(adjacency: &Adjacency) -> bool {
    adjacency.targets().len() + adjacency.node_count() < u32::MAX as usize / 8
}

pub(in crate::graph) struct Contraction<Unit> {
    links: Links<Unit>,
    /// The contracted nodes in order, and the links that each had left.
    order: Vec<u32>,
    sides: [Lists<Unit>; 2],
    shortcuts: Shortcuts,
    node_count: usize,
    has_free_edges: bool,
}

impl<Unit: Cost> Contraction<Unit> {
    pub(in crate::graph) fn new(arcs: Arcs<'_, Unit>) -> Self {
        Self {
            links: Links::new(arcs),
            order: Vec::new(),
            sides: [Lists::new(), Lists::new()],
            shortcuts: Shortcuts::default(),
            node_count: arcs.adjacency.node_count(),
            has_free_edges: arcs.weights.contains(&Unit::default()),
        }
    }

    /// Contracts nodes for as long as that helps, following at most about `budget` links.
    /// Each node is a state. What was done before a limit stands.
    pub(in crate::graph) fn run(&mut self, budget: u64, meter: &mut Meter) -> Result<(), Limit> {
        let edges = self.links.count();
        let (most_links, most_shortcuts) = (edges + edges / 8 + SLACK, 2 * edges + SLACK);
        let mut witnesses = Witnesses::new(self.node_count);
        let mut levels = vec![0u16; self.node_count];
        let at_worst = |node| {
            let [leaving, entering] = [OUT, IN].map(|side| self.links.of(node, side).len());
            Reverse((self.priority(node, leaving.saturating_mul(entering), 0), node))
        };
        let mut queue: BinaryHeap<_> = (0..self.node_count as u32).map(at_worst).collect();
        let mut next_check = 0;
        while let Some(Reverse((_, node))) = queue.pop() {
            if witnesses.work >= next_check {
                meter.check()?;
                next_check = witnesses.work + BETWEEN_CHECKS;
            }
            if witnesses.work >= budget
                || self.links.count() > most_links
                || self.shortcuts.len() > most_shortcuts
            {
                break;
            }
            if self.is_crowded(node) {
                continue;
            }
            witnesses.try_without(node, &self.links);
            let level = levels[node as usize];
            let priority = self.priority(node, witnesses.needed.len(), level);
            if queue.peek().is_some_and(|&Reverse((next, _))| next < priority) {
                queue.push(Reverse((priority, node)));
                continue;
            }
            meter.spend(1)?;
            for neighbour in self.neighbours(node) {
                let above = &mut levels[neighbour as usize];
                *above = level.saturating_add(1).max(*above);
            }
            self.contract(node, &witnesses.needed);
        }
        Ok(())
    }

    fn neighbours(&self, node: u32) -> impl Iterator<Item = u32> {
        self.links.of(node, OUT).iter().chain(self.links.of(node, IN)).map(|link| link.other)
    }

    fn is_crowded(&self, node: u32) -> bool {
        self.links.degree(node) > MOST_LINKS
            || self.neighbours(node).any(|other| self.links.degree(other) > HUB_LINKS)
    }

    /// The lower, the sooner.
    fn priority(&self, node: u32, shortcuts: usize, level: u16) -> u32 {
        let removed = self.links.of(node, OUT).len() + self.links.of(node, IN).len();
        let growth = shortcuts.saturating_mul(GROWTH) / removed.max(1);
        u32::try_from(growth + LEVEL * usize::from(level)).unwrap_or(u32::MAX)
    }

    fn contract(&mut self, node: u32, needed: &[[Link<Unit>; 2]]) {
        self.give_next_rank(node);
        self.links.isolate(node);
        for [entrance, exit] in needed {
            let trail = self.shortcuts.join(entrance.trail, node, exit.trail);
            let weight = entrance.weight + exit.weight;
            self.links.join(entrance.other, Link { other: exit.other, trail, weight });
        }
    }

    fn give_next_rank(&mut self, node: u32) {
        self.order.push(node);
        for side in [OUT, IN] {
            self.sides[side].push(self.links.of(node, side));
        }
    }

    /// The hierarchy whose core is the nodes that are left.
    pub(in crate::graph) fn finish(mut self) -> Hierarchy<Unit> {
        let (core, mut ranks) = (self.order.len() as u32, vec![NONE; self.node_count]);
        (0..).zip(&self.order).for_each(|(rank, &node)| ranks[node as usize] = rank);
        for (node, rank) in (0..).zip(&mut ranks).filter(|(_, rank)| **rank == NONE) {
            *rank = self.order.len() as u32;
            self.give_next_rank(node);
        }
        let Self { order: nodes, sides, shortcuts, has_free_edges, .. } = self;
        let sides = sides.map(|lists| lists.by_rank(&ranks));
        Hierarchy { ranks, nodes, core, sides, shortcuts, has_free_edges }
    }
}

/// A [`Side`] in the making, which still names nodes and not ranks.
struct Lists<Unit> {
    offsets: Vec<u32>,
    others: Vec<u32>,
    weights: Vec<Unit>,
    trails: Vec<Trail>,
}

impl<Unit: Cost> Lists<Unit> {
    fn new() -> Self {
        Self { offsets: vec![0], others: Vec::new(), weights: Vec::new(), trails: Vec::new() }
    }

    fn push(&mut self, links: &[Link<Unit>]) {
        self.others.extend(links.iter().map(|link| link.other));
        self.weights.extend(links.iter().map(|link| link.weight));
        self.trails.extend(links.iter().map(|link| link.trail));
        self.offsets.push(self.others.len() as u32);
    }

    fn by_rank(self, ranks: &[u32]) -> Side<Unit> {
        let Self { offsets, mut others, weights, trails } = self;
        others.iter_mut().for_each(|other| *other = ranks[*other as usize]);
        Side { adjacency: Adjacency::of_arrays(offsets, others), weights, trails }
    }
}
