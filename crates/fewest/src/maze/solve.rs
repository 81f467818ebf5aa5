//! Dijkstra's search over every rule at once.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use num_bigint::BigUint;

use super::grid::Passage;
use super::table::{ENDLESS, UNREACHED};
use super::{Breaks, Cell, Distances, Length, Maze, Moves, Route};
use crate::{Count, Limit, Limits, Outcome};

type State = (Cell, u32);
type Tree = BTreeMap<State, (Length, Option<State>, BigUint)>;

impl Maze {
    /// A best route from a start to a goal.
    pub fn solve(&self, limits: &Limits) -> Outcome<Route> {
        if let Some(reason) = self.blocked_end() {
            return Outcome::NoPath(reason);
        }
        Outcome::of(self.tree(limits).map(|(tree, settled)| {
            let goal = settled.into_iter().find(|state| self.is_goal(state.0))?;
            let back = std::iter::successors(Some(goal), |state| tree[state].1);
            let mut cells: Vec<Cell> = back.map(|state| state.0).collect();
            cells.reverse();
            Some(self.route(cells))
        }))
    }

    /// The number of shortest routes. Ask [`Rules::check_count`](super::Rules::check_count) first.
    pub fn count(&self, limits: &Limits) -> Result<Count, Limit> {
        let (tree, _) = self.tree(limits)?;
        let ends = || tree.iter().filter(|(state, _)| self.is_goal(state.0)).map(|(_, end)| end);
        let best = ends().map(|end| end.0).min();
        Ok(Count(ends().filter(|end| Some(end.0) == best).map(|end| &end.2).sum()))
    }

    /// The distance from the nearest start to every cell; under [`Breaks::Fewest`], in breaks.
    pub fn distances(&self, limits: &Limits) -> Result<Distances, Limit> {
        let mut lengths = vec![ENDLESS; self.grid().area()];
        for ((cell, _), (length, ..)) in self.tree(limits)?.0 {
            let best = &mut lengths[self.grid().index(cell)];
            *best = length.min(*best);
        }
        if self.rules().moves() == Moves::Octile {
            return Ok(Distances::octile(self.grid(), lengths));
        }
        let whole = |length: Length| length.straight().try_into().unwrap_or(UNREACHED);
        Ok(Distances::whole(self.grid(), lengths.into_iter().map(whole).collect()))
    }

    fn tree(&self, limits: &Limits) -> Result<(Tree, Vec<State>), Limit> {
        let (rules, mut meter, zero) = (self.rules(), limits.meter(), Length::default());
        let mut tree: Tree =
            self.open_starts().map(|start| ((start, 0), (zero, None, 1u8.into()))).collect();
        let mut queue: BinaryHeap<_> =
            self.open_starts().enumerate().map(|(at, s)| Reverse((zero, at, (s, 0)))).collect();
        let (mut turn, mut settled, mut done) = (queue.len(), Vec::new(), BTreeMap::new());
        while let Some(Reverse((length, _, state))) = queue.pop() {
            if done.insert(state, ()).is_some() {
                continue;
            }
            meter.spend(1)?;
            settled.push(state);
            let ways = tree[&state].2.clone();
            for &direction in rules.directions() {
                let Some((cell, passage)) = self.passage(state.0, direction) else { continue };
                let wall = u32::from(passage == Passage::Wall);
                let (next, length) = match rules.breaks() {
                    Breaks::Fewest => ((cell, 0), length + wall.into()),
                    _ => ((cell, state.1 + wall), length + rules.moves().cost(direction)),
                };
                if passage == Passage::Barred || next.1 > self.break_budget() {
                    continue;
                }
                let known = tree.entry(next).or_insert((ENDLESS, None, BigUint::ZERO));
                if length < known.0 {
                    *known = (length, Some(state), ways.clone());
                    turn += 1;
                    queue.push(Reverse((length, turn, next)));
                } else if length == known.0 {
                    known.2 += &ways;
                }
            }
        }
        Ok((tree, settled))
    }
}
