//! Search from both ends: two balls of half the radius hold far fewer states than one.
//!
//! The sides advance a whole layer at a time. While they share no state, every path is longer than
//! their two depths together, so the first state that they share is on a shortest path.

use super::solve::beyond_depth;
use super::table::Table;
use super::{Search, Space};
use crate::limits::Meter;
use crate::{Limit, Outcome, Path, Reason};

impl<Puzzle: Space> Search<Puzzle> {
    /// A shortest path from any start to any of `goals`, searched from both ends.
    ///
    /// `moves_into` lists the states that have a move *to* a state. The search stops as soon as
    /// either side is exhausted, so a walled-in goal is found out even in an endless space. With
    /// no goal that is open, the reason is [`Reason::TargetBlocked`].
    ///
    /// ```
    /// let search = fewest::search::Search::new([1u64], |&n| [n + 1, n * 2]);
    /// let undo = |&n: &u64| [n.checked_sub(1), (n % 2 == 0).then_some(n / 2)].into_iter().flatten();
    /// let path = search.meet_directed([1_000_000_000], undo).found().unwrap();
    /// assert_eq!(path.distance(), 41);
    /// ```
    pub fn meet_directed<Before: IntoIterator<Item = Puzzle::State>>(
        &self,
        goals: impl IntoIterator<Item = Puzzle::State>,
        moves_into: impl Fn(&Puzzle::State) -> Before,
    ) -> Outcome<Path<Puzzle::State>> {
        self.meet(goals, &Reversed { space: &*self.space, moves_into })
    }

    /// [`meet_directed`](Self::meet_directed) for a puzzle in which every move can be undone by
    /// another. For any other puzzle the answer is meaningless.
    ///
    /// ```
    /// let line = fewest::search::Search::new([0], |&n: &i32| [n - 1, n + 1]);
    /// assert_eq!(line.meet_undirected([7, -3]).found().unwrap().states(), [0, -1, -2, -3]);
    /// ```
    pub fn meet_undirected(
        &self,
        goals: impl IntoIterator<Item = Puzzle::State>,
    ) -> Outcome<Path<Puzzle::State>> {
        self.meet(goals, &*self.space)
    }

    fn meet(
        &self,
        goals: impl IntoIterator<Item = Puzzle::State>,
        reversed: &impl Space<State = Puzzle::State>,
    ) -> Outcome<Path<Puzzle::State>> {
        let goals: Vec<_> = goals.into_iter().filter(|goal| !self.space.is_blocked(goal)).collect();
        if goals.is_empty() && !self.starts.is_empty() {
            return Outcome::NoPath(Reason::TargetBlocked);
        }
        self.outcome(self.close_in(goals, reversed)).map(Path::new)
    }

    fn close_in(
        &self,
        goals: Vec<Puzzle::State>,
        reversed: &impl Space<State = Puzzle::State>,
    ) -> Result<Option<Vec<Puzzle::State>>, Limit> {
        let (space, meter) = (&*self.space, &mut self.hashing_meter());
        let mut forward = Table::new(self.starts.iter().cloned(), meter)?;
        let mut backward = Table::new(goals, meter)?;
        let mut meeting = forward
            .frontier()
            .iter()
            .enumerate()
            .find_map(|(ahead, start)| backward.position(start).map(|behind| (ahead, behind)));
        while meeting.is_none() && !forward.frontier().is_empty() && !backward.frontier().is_empty()
        {
            if forward.depth() + backward.depth() == self.max_depth {
                let open = forward.has_more(space, meter)? && backward.has_more(reversed, meter)?;
                return beyond_depth(open);
            }
            // Comparing frontiers instead would let one endless corridor take every turn.
            meeting = if forward.len() <= backward.len() {
                advance_towards(&mut forward, &backward, space, meter)?
            } else {
                advance_towards(&mut backward, &forward, reversed, meter)?
                    .map(|(behind, ahead)| (ahead, behind))
            };
        }
        Ok(meeting.map(|(ahead, behind)| {
            let mut path = forward.path_to(ahead);
            path.extend(backward.path_to(behind).into_iter().rev().skip(1));
            path
        }))
    }
}

/// Advances `side` by a layer. If it touches `other`, returns that state's position in each.
fn advance_towards<Puzzle: Space>(
    side: &mut Table<Puzzle::State>,
    other: &Table<Puzzle::State>,
    space: &Puzzle,
    meter: &mut Meter,
) -> Result<Option<(usize, usize)>, Limit> {
    let shared = side.advance(space, meter, |state| other.position(state).is_some())?;
    Ok(shared.and_then(|here| Some((here, other.position(side.state(here))?))))
}

/// A space with every move turned round.
struct Reversed<'search, Puzzle, Closure> {
    space: &'search Puzzle,
    moves_into: Closure,
}

impl<Puzzle, Closure, Before> Space for Reversed<'_, Puzzle, Closure>
where
    Puzzle: Space,
    Closure: Fn(&Puzzle::State) -> Before,
    Before: IntoIterator<Item = Puzzle::State>,
{
    type State = Puzzle::State;

    fn moves(&self, state: &Self::State, visit: impl FnMut(Self::State)) {
        (self.moves_into)(state).into_iter().for_each(visit);
    }

    fn is_blocked(&self, state: &Self::State) -> bool {
        self.space.is_blocked(state)
    }
}
