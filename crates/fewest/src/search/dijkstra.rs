//! Cheapest paths where moves have any costs: Dijkstra's search (1959), and A* (Hart, Nilsson and
//! Raphael, 1968), which is the same search ranked by the cost so far plus an estimate of the rest.
//!
//! One ordered map holds each state once, with its cost and the position of its `previous`. The
//! heap holds only positions.

use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::fmt::{self, Debug};
use std::hash::Hash;

use indexmap::map::Entry;

use super::cost::Cost;
use super::path_tree::PathTree;
use crate::{Error, Limits, Outcome, Path, Reason};

/// States expanded between two looks at the clock and the cancel flag.
const BETWEEN_CHECKS: usize = 64;

/// A [`Search`](super::Search) in which each move has a [`Cost`] of 0 or more.
///
/// ```
/// use fewest::search::Dijkstra;
///
/// // Adding one costs 2, and doubling costs 3.
/// let search = Dijkstra::new([1u32], |&n| [(n + 1, 2), (n * 2, 3)]);
/// let path = search.solve(|&n| n == 10)?.found().unwrap();
/// assert_eq!((path.distance(), path.states()), (10, &[1, 2, 4, 5, 10][..]));
/// # Ok::<(), fewest::Error>(())
/// ```
pub struct Dijkstra<State, Closure> {
    starts: Vec<State>,
    moves: Closure,
    limits: Limits,
}

/// How a search ended, and what it had reached by then.
type Run<State, Sum> = (PathTree<State, Sum>, Outcome<usize>);

impl<State, Closure, Next, Sum> Dijkstra<State, Closure>
where
    State: Clone + Eq + Hash + Debug,
    Closure: Fn(&State) -> Next,
    Next: IntoIterator<Item = (State, Sum)>,
    Sum: Cost,
{
    /// A search from `starts`, where `moves` lists the states one move from a state, with costs.
    pub fn new(starts: impl IntoIterator<Item = State>, moves: Closure) -> Self {
        Self { starts: starts.into_iter().collect(), moves, limits: Limits::new() }
    }

    /// Sets the states and time that each question may spend, and how to cancel it.
    ///
    /// ```
    /// use fewest::{Limit, Limits, Outcome, search::Dijkstra};
    ///
    /// let evens = Dijkstra::new([0], |n| [(n + 2, 0.5)]).limits(&Limits::new().max_states(1000));
    /// assert_eq!(evens.solve(|&n| n == 7)?, Outcome::GaveUp(Limit::States));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    #[must_use]
    pub fn limits(self, limits: &Limits) -> Self {
        Self { limits: limits.clone(), ..self }
    }

    /// A cheapest path from any start to any state for which `is_goal` is true.
    ///
    /// # Errors
    ///
    /// The search met a cost that is negative or NaN, or a sum too large for its type.
    pub fn solve(
        &self,
        is_goal: impl FnMut(&State) -> bool,
    ) -> Result<Outcome<Path<State, Sum>>, Error> {
        self.a_star(is_goal, |_| Sum::ZERO)
    }

    /// As [`solve`](Self::solve), led by an `estimate` of the cost from a state to the nearest goal.
    ///
    /// The path is a cheapest one if no estimate is too high. The closer the estimates are, the
    /// fewer states the search meets.
    ///
    /// ```
    /// use fewest::{Limits, search::Dijkstra};
    ///
    /// // On an endless plain, a step to the north or south costs 2.
    /// let steps = |&(x, y): &(i32, i32)| [((x + 1, y), 1), ((x - 1, y), 1), ((x, y + 1), 2), ((x, y - 1), 2)];
    /// let plain = Dijkstra::new([(0, 0)], steps).limits(&Limits::new().max_states(5000));
    /// let left = |&(x, y): &(i32, i32)| (500 - x).abs() + 2 * (300 - y).abs();
    /// assert_eq!(plain.a_star(|&at| at == (500, 300), left)?.found().unwrap().distance(), 1100);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`solve`](Self::solve), for estimates too.
    pub fn a_star(
        &self,
        is_goal: impl FnMut(&State) -> bool,
        estimate: impl FnMut(&State) -> Sum,
    ) -> Result<Outcome<Path<State, Sum>>, Error> {
        let (tree, goal) = self.run(is_goal, estimate, None)?;
        Ok(goal.map(|goal| tree.path_at(goal)))
    }

    /// The least cost from a start to every state. [`PathTree`] has an example.
    ///
    /// # Errors
    ///
    /// As [`solve`](Self::solve), or the search gave up at a [limit](Error::limit).
    pub fn distances(&self) -> Result<PathTree<State, Sum>, Error> {
        self.reach(None)
    }

    /// As [`distances`](Self::distances), for the states that cost at most `most`. The space may be
    /// endless.
    ///
    /// ```
    /// let line = fewest::search::Dijkstra::new([0], |&n: &i32| [(n + 1, 2), (n - 1, 5)]);
    /// assert_eq!(line.distances_within(6)?.iter().count(), 5);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`distances`](Self::distances).
    pub fn distances_within(&self, most: Sum) -> Result<PathTree<State, Sum>, Error> {
        add(Sum::ZERO, most).map_err(|fault| fault.of(format_args!("the bound"), most))?;
        self.reach(Some(most))
    }

    fn reach(&self, most: Option<Sum>) -> Result<PathTree<State, Sum>, Error> {
        let (tree, end) = self.run(|_| false, |_| Sum::ZERO, most)?;
        end.settled()?;
        Ok(tree)
    }

    fn run(
        &self,
        mut is_goal: impl FnMut(&State) -> bool,
        mut estimate: impl FnMut(&State) -> Sum,
        most: Option<Sum>,
    ) -> Result<Run<State, Sum>, Error> {
        let mut meter = self.limits.meter_up_to(Limits::DEFAULT_MAX_STATES);
        let (mut tree, mut heap) = (PathTree::new(), BinaryHeap::new());
        let mut offers: Vec<_> = self.starts.iter().map(|at| (at.clone(), Sum::ZERO)).collect();
        let mut previous = None;
        for turn in 1.. {
            let known = tree.reached.len();
            for (state, so_far) in offers.drain(..) {
                let entry = match tree.reached.entry(state) {
                    Entry::Occupied(known) if known.get().0 <= so_far => continue,
                    entry => entry.insert_entry((so_far, previous)),
                };
                let rest = estimate(entry.key());
                let rank = add(so_far, rest).map_err(|fault| {
                    fault.of(format_args!("the estimate for {:?}", entry.key()), rest)
                })?;
                heap.push(Waiting { rank, so_far, position: entry.index() });
            }
            let checked = if turn % BETWEEN_CHECKS == 0 { meter.check() } else { Ok(()) };
            if let Err(limit) = meter.spend((tree.reached.len() - known) as u64).and(checked) {
                return Ok((tree, Outcome::GaveUp(limit)));
            }
            let Some(Waiting { so_far, position, .. }) = heap.pop() else { break };
            let (state, &(best, _)) = tree.reached.get_index(position).expect("a listed state");
            if best < so_far {
                continue;
            }
            if is_goal(state) {
                return Ok((tree, Outcome::Found(position)));
            }
            for (next, cost) in (self.moves)(state) {
                let sum = add(so_far, cost).map_err(|fault| {
                    fault.of(format_args!("the cost of the move from {state:?} to {next:?}"), cost)
                })?;
                if most.is_none_or(|most| sum <= most) {
                    offers.push((next, sum));
                }
            }
            previous = Some(position);
        }
        let reason =
            if self.starts.is_empty() { Reason::StartBlocked } else { Reason::Unreachable };
        // A closure that failed has raised the cancel flag, and has then proved nothing.
        Ok((tree, meter.check().map_or_else(Outcome::GaveUp, |()| Outcome::NoPath(reason))))
    }
}

impl<State, Closure> Debug for Dijkstra<State, Closure> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dijkstra").field("limits", &self.limits).finish_non_exhaustive()
    }
}

#[inline]
fn add<Sum: Cost>(so_far: Sum, cost: Sum) -> Result<Sum, Fault> {
    if cost >= Sum::ZERO {
        so_far.checked_add(cost).ok_or(Fault::Overflow)
    } else {
        Err(Fault::Sign)
    }
}

enum Fault {
    Sign,
    Overflow,
}

impl Fault {
    #[cold]
    fn of(self, what: fmt::Arguments<'_>, cost: impl Debug) -> Error {
        Error::new(format!("{what} is {cost:?}")).with_help(match self {
            Self::Sign => "it must be 0 or more",
            Self::Overflow => "that makes a sum too large for its type",
        })
    }
}

/// The lowest rank comes first. Among equals it is the state that has come furthest, which A* takes
/// to be nearest the goal, and then the oldest.
struct Waiting<Sum> {
    rank: Sum,
    so_far: Sum,
    position: usize,
}

impl<Sum: Cost> Ord for Waiting<Sum> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let (mine, theirs) =
            ((other.rank, self.so_far, other.position), (self.rank, other.so_far, self.position));
        mine.partial_cmp(&theirs).unwrap_or(Ordering::Equal)
    }
}

impl<Sum: Cost> PartialOrd for Waiting<Sum> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<Sum: Cost> PartialEq for Waiting<Sum> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<Sum: Cost> Eq for Waiting<Sum> {}
