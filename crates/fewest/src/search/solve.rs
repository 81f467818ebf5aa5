//! One shortest path: along `previous` where states are hashed, and back through the layers where
//! they are numbered, which keeps no `previous` and so needs only bits.

use super::table::{BATCH, Table};
use super::{Layer, Search, Space};
use crate::limits::Meter;
use crate::{Limit, Outcome, Path, Reason};

/// The layers up to the nearest goals.
pub(super) struct Approach<State> {
    /// Every layer before that of the goals.
    pub(super) layers: Vec<Layer<State>>,
    pub(super) goals: Vec<State>,
    pub(super) meter: Meter,
}

impl<Puzzle: Space> Search<Puzzle> {
    /// A shortest path from any start to any state for which `is_goal` is true.
    ///
    /// Unless the search is [`numbered`](Self::numbered), it is the very path that a textbook
    /// queue finds.
    ///
    /// ```
    /// use fewest::{Outcome, Reason, search::Search};
    ///
    /// let clock = Search::new([0], |hour| [(hour + 4) % 12]);
    /// assert_eq!(clock.solve(|&hour| hour == 8).found().unwrap().distance(), 2);
    /// assert_eq!(clock.solve(|&hour| hour == 9), Outcome::NoPath(Reason::Unreachable));
    /// ```
    pub fn solve(
        &self,
        is_goal: impl FnMut(&Puzzle::State) -> bool,
    ) -> Outcome<Path<Puzzle::State>> {
        let search = match self.numbering {
            Some(_) => self.solve_by_layers(is_goal),
            None => self.solve_by_table(is_goal),
        };
        self.outcome(search).map(Path::new)
    }

    /// The outcome of a search that looked everywhere that a path from the starts could be.
    pub(super) fn outcome<Found>(&self, search: Result<Option<Found>, Limit>) -> Outcome<Found> {
        if self.starts.is_empty() {
            Outcome::NoPath(Reason::StartBlocked)
        } else {
            Outcome::of(search)
        }
    }

    /// Tests each state as it is reached, not as it is dequeued, which saves up to a whole layer.
    fn solve_by_table(
        &self,
        mut is_goal: impl FnMut(&Puzzle::State) -> bool,
    ) -> Result<Option<Vec<Puzzle::State>>, Limit> {
        let mut meter = self.hashing_meter();
        let mut table = Table::new(self.starts.iter().cloned(), &mut meter)?;
        let mut goal = table.frontier().iter().position(&mut is_goal);
        while goal.is_none() && !table.frontier().is_empty() {
            if table.depth() == self.max_depth {
                return beyond_depth(table.has_more(&*self.space, &meter)?);
            }
            goal = table.advance(&*self.space, &mut meter, &mut is_goal)?;
        }
        Ok(goal.map(|goal| table.path_to(goal)))
    }

    fn solve_by_layers(
        &self,
        is_goal: impl FnMut(&Puzzle::State) -> bool,
    ) -> Result<Option<Vec<Puzzle::State>>, Limit> {
        let Some(Approach { layers, goals: mut path, meter }) = self.approach(is_goal, 1)? else {
            return Ok(None);
        };
        for layer in layers.iter().rev() {
            let leads_on = |state: &Puzzle::State| {
                let mut leads_on = false;
                self.space.moves(state, |next| leads_on |= path.last() == Some(&next));
                leads_on
            };
            let previous = select(layer, leads_on, 1, &meter)?;
            path.extend(previous);
        }
        path.reverse();
        Ok(Some(path))
    }

    /// Walks out to the first layer that has goals, and takes at most `most_goals` of them.
    pub(super) fn approach(
        &self,
        mut is_goal: impl FnMut(&Puzzle::State) -> bool,
        most_goals: usize,
    ) -> Result<Option<Approach<Puzzle::State>>, Limit> {
        let mut walk = self.layers();
        let mut layers = Vec::new();
        while let Some(layer) = walk.next().transpose()? {
            let goals = select(&layer, &mut is_goal, most_goals, &walk.meter)?;
            if !goals.is_empty() {
                return Ok(Some(Approach { layers, goals, meter: walk.meter }));
            }
            layers.push(layer);
        }
        beyond_depth(walk.has_more()?)
    }
}

/// How a search ends that found no goal: only one that left nothing out has proved there is none.
pub(super) fn beyond_depth<Found>(states_are_left: bool) -> Result<Option<Found>, Limit> {
    if states_are_left { Err(Limit::Depth) } else { Ok(None) }
}

/// The first `most` states of `layer` that are `wanted`.
pub(super) fn select<State: Clone>(
    layer: &Layer<State>,
    mut wanted: impl FnMut(&State) -> bool,
    most: usize,
    meter: &Meter,
) -> Result<Vec<State>, Limit> {
    let mut selected = Vec::new();
    for (index, state) in layer.iter().enumerate() {
        if wanted(&state) {
            selected.push(state);
            if selected.len() == most {
                break;
            }
        }
        if index % BATCH == 0 {
            meter.check()?;
        }
    }
    meter.check().map(|()| selected)
}
