//! The search for huge locks: two fronts, each steered by the other.
//!
//! A* fails here. Once deadends force a detour near the target, astronomically many states look
//! better than the true distance, and with a detour at each end that holds from both sides. But a
//! path must leave the start's front at some open node and enter the target's front at another, so
//! it is no shorter than the least, over all such *pairs*, of
//!
//! ```text
//! distance(start, u) + direct(u, v) + distance(v, target)
//! ```
//!
//! That bound has both detours in it as soon as both fronts are round their obstacles. The search
//! raises it in rounds. Of every pair within the bound one node must be expanded, which is a vertex
//! cover problem: both nodes pay alike towards their own *price*, the new states they would open,
//! and one that has paid in full is expanded. So a front in a pocket, where nodes are cheap, does
//! the work, and the front in the open waits. The newest nodes go first, so across open space the
//! two tips run straight at each other. The work depends on the pockets, not on the lock's size.

mod front;

use super::budget::{Budget, Stop};
use super::combination::Digits;
use super::ruler::{PAIRS_PER_STATE, Ruler};
use super::wheel::Step;
use super::{Combination, Lock};
use front::{Front, Node};

/// A shortest path between two different live ends.
pub(super) fn path(lock: &Lock, budget: &mut Budget) -> Result<Option<Vec<Combination>>, Stop> {
    let mut search = Search::new(lock);
    while !search.is_over() {
        search.round(budget)?;
    }
    Ok(search.meeting.map(|Meeting { state, .. }| {
        let mut path: Vec<_> = search.fronts[0].trail(state).collect();
        path.reverse();
        path.extend(search.fronts[1].trail(state).skip(1));
        path
    }))
}

/// A state that both fronts have reached, and the length of the path through it.
#[derive(Clone, Copy)]
struct Meeting {
    state: Combination,
    length: usize,
}

/// A node whose estimate is within the bound, with what it takes to measure a pair.
struct Candidate {
    digits: Digits,
    distance: usize,
    node: usize,
    /// What is left of its price, once it has been in a pair.
    unpaid: Option<usize>,
}

/// A candidate that has yet to look for a partner among the first `others` on the other side.
/// Those that come later will look at it themselves.
#[derive(Clone, Copy)]
struct Unpaired {
    side: usize,
    place: usize,
    others: usize,
}

/// Arrays of two hold the start's *side*, then the target's.
struct Search<'lock> {
    lock: &'lock Lock,
    ruler: Ruler<'lock>,
    ends: [Digits; 2],
    fronts: [Front; 2],
    /// Nodes whose estimate is over the bound.
    waiting: [Vec<usize>; 2],
    candidates: [Vec<Candidate>; 2],
    unpaired: Vec<Unpaired>,
    /// No path is shorter than this.
    bound: usize,
    /// The least length over the bound that this round has come across.
    next_bound: usize,
    meeting: Option<Meeting>,
}

impl<'lock> Search<'lock> {
    fn new(lock: &'lock Lock) -> Self {
        let ruler = Ruler::new(&lock.wheels);
        let ends = [lock.start, lock.target].map(|end| lock.wheels.digits(end));
        let bound = ruler.between(&ends[0], &ends[1]);
        let fronts = [lock.start, lock.target].map(|state| {
            let mut front = Front::default();
            front.offer(Node { state, distance: 0, estimate: bound, previous: None, open: true });
            front
        });
        Self {
            lock,
            ruler,
            ends,
            fronts,
            waiting: [vec![0], vec![0]],
            candidates: Default::default(),
            unpaired: Vec::new(),
            bound,
            next_bound: usize::MAX,
            meeting: None,
        }
    }

    /// An exhausted front has met the other end by a shortest path, if there is one.
    fn is_over(&self) -> bool {
        self.meeting.is_some_and(|meeting| meeting.length <= self.bound)
            || self.fronts.iter().any(Front::is_exhausted)
    }

    /// Expands pairs until none is within the bound, and then raises it.
    fn round(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        self.gather_candidates();
        while let Some(unpaired) = self.unpaired.pop() {
            let Some(partner) = self.partner(unpaired, budget)? else { continue };
            self.unpaired.push(Unpaired { others: partner, ..unpaired });
            self.settle(unpaired, partner, budget)?;
            if self.is_over() {
                return Ok(());
            }
        }
        self.bound = std::mem::replace(&mut self.next_bound, usize::MAX);
        Ok(())
    }

    /// Makes both nodes of a pair pay the lower of their prices, and expands whichever has paid up.
    fn settle(&mut self, own: Unpaired, partner: usize, budget: &mut Budget) -> Result<(), Stop> {
        let pair = [(1 - own.side, partner, own.place), (own.side, own.place, partner)];
        let prices = pair.map(|(side, place, _)| self.unpaid(side, place));
        let payment = prices[0].min(prices[1]);
        for ((side, place, partner), price) in pair.into_iter().zip(prices) {
            self.candidates[side][place].unpaid = Some(price - payment);
            if price == payment {
                self.expand(side, place, partner, budget)?;
            }
        }
        Ok(())
    }

    /// Starts a round with every open node within the bound as a candidate, and none of them paired.
    fn gather_candidates(&mut self) {
        for side in 0..2 {
            let nodes = &self.fronts[side].nodes;
            self.candidates[side].retain(|candidate| nodes[candidate.node].open);
            for node in std::mem::take(&mut self.waiting[side]) {
                if self.fronts[side].nodes[node].open {
                    self.enlist(side, node);
                }
            }
        }
        // Every pair has a node on each side, so one side's candidates find them all.
        self.unpaired.clear();
        let [own, others] = self.candidates.each_ref().map(Vec::len);
        self.unpaired.extend((0..own).map(|place| Unpaired { side: 0, place, others }));
    }

    /// Makes an open node a candidate, or keeps it waiting for a higher bound.
    fn enlist(&mut self, side: usize, node: usize) {
        let Node { state, distance, estimate, .. } = self.fronts[side].nodes[node];
        if estimate > self.bound {
            self.next_bound = self.next_bound.min(estimate);
            self.waiting[side].push(node);
        } else {
            let (place, others) = (self.candidates[side].len(), self.candidates[1 - side].len());
            self.unpaired.push(Unpaired { side, place, others });
            self.candidates[side].push(Candidate {
                digits: self.lock.wheels.digits(state),
                distance,
                node,
                unpaid: None,
            });
        }
    }

    /// The place of the newest candidate across from this one that makes a pair within the bound.
    fn partner(&mut self, unpaired: Unpaired, budget: &mut Budget) -> Result<Option<usize>, Stop> {
        let Unpaired { side, place, others } = unpaired;
        let (own, others) = (&self.candidates[side][place], &self.candidates[1 - side][..others]);
        if !self.fronts[side].nodes[own.node].open {
            return Ok(None);
        }
        let mut next_bound = self.next_bound;
        let partner = others.iter().rposition(|other| {
            let length =
                own.distance + self.ruler.between(&own.digits, &other.digits) + other.distance;
            if length > self.bound {
                next_bound = next_bound.min(length);
                return false;
            }
            self.fronts[1 - side].nodes[other.node].open
        });
        self.next_bound = next_bound;
        budget.spend(((others.len() - partner.unwrap_or(0)) / PAIRS_PER_STATE) as u64)?;
        Ok(partner)
    }

    /// What a candidate has still to pay: at first, one more than the new states next to it.
    fn unpaid(&self, side: usize, place: usize) -> usize {
        let (candidate, front) = (&self.candidates[side][place], &self.fronts[side]);
        candidate.unpaid.unwrap_or_else(|| {
            let (state, mut price) = (front.nodes[candidate.node].state, 1);
            self.lock.wheels.each_move(state, |Step { next, .. }| {
                price += usize::from(front.way_to(next).is_none() && !self.lock.is_deadend(next));
            });
            price
        })
    }

    /// Closes a candidate and opens its neighbours, last of all those nearer to its partner.
    fn expand(
        &mut self,
        side: usize,
        place: usize,
        partner: usize,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let parent = self.candidates[side][place].node;
        let Node { state, distance, estimate, .. } = self.fronts[side].nodes[parent];
        self.fronts[side].close(parent);
        let (far_end, toward) = (self.ends[1 - side], self.candidates[1 - side][partner].digits);
        let mut steps = Vec::with_capacity(2 * self.lock.wheels.count());
        self.lock.wheels.each_move(state, |step| steps.push(step));
        steps.retain(|step| !self.lock.is_deadend(step.next));
        steps.sort_by_key(|step| -step.change(&toward));
        for step in steps {
            let estimate = (estimate + 1).wrapping_add_signed(step.change(&far_end));
            let node = Node {
                state: step.next,
                distance: distance + 1,
                estimate,
                previous: Some(parent),
                open: true,
            };
            if let Some(node) = self.fronts[side].offer(node) {
                budget.spend(1)?;
                self.note_meeting(side, step.next, distance + 1);
                self.enlist(side, node);
            }
        }
        Ok(())
    }

    fn note_meeting(&mut self, side: usize, state: Combination, distance: usize) {
        let Some(other) = self.fronts[1 - side].way_to(state) else { return };
        let length = distance + other.distance;
        if self.meeting.is_none_or(|best| length < best.length) {
            self.meeting = Some(Meeting { state, length });
        }
    }
}
