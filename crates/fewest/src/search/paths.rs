//! Every shortest path: their number, and each in turn.
//!
//! A sweep back from the goals keeps only the states that lead to one. Among those no walk meets a
//! dead end, so listing a path costs no more than its length, and counting needs no listing.

use std::iter::FusedIterator;

use foldhash::HashMap;
use num_bigint::BigUint;

use super::solve::{Approach, select};
use super::{Layer, Search, Space};
use crate::limits::Meter;
use crate::{Count, Limit, Outcome, Path};

impl<Puzzle: Space> Search<Puzzle> {
    /// The number of shortest paths from any start to the nearest goals; 0 where there is none.
    ///
    /// A path is a sequence of states, so two moves with the same result make one path.
    ///
    /// ```
    /// let streets = fewest::search::Search::new([(0, 0)], |&(x, y)| [(x + 1, y), (x, y + 1)]);
    /// let paths = streets.count(|&corner| corner == (40, 40))?;
    /// assert_eq!(paths.to_string(), "107507208733336176461620");
    /// # Ok::<(), fewest::Limit>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The limit at which the search gave up.
    pub fn count(&self, is_goal: impl FnMut(&Puzzle::State) -> bool) -> Result<Count, Limit> {
        Ok(self.find_paths(is_goal)?.map(|paths| paths.total).unwrap_or_default())
    }

    /// Each of the paths that [`count`](Self::count) counts. They are built one at a time, so it is
    /// cheap to take a few of very many.
    ///
    /// ```
    /// let search = fewest::search::Search::new([0], |&n| [n + 1, n + 2]);
    /// let paths = search.shortest_paths(|&n| n == 3).found().unwrap();
    /// assert_eq!(paths.total().to_u64(), Some(2));
    /// let states: Vec<_> = paths.map(|path| path.into_states()).collect();
    /// assert_eq!(states, [[0, 1, 3], [0, 2, 3]]);
    /// ```
    pub fn shortest_paths(
        &self,
        is_goal: impl FnMut(&Puzzle::State) -> bool,
    ) -> Outcome<ShortestPaths<Puzzle::State>> {
        self.outcome(self.find_paths(is_goal))
    }

    fn find_paths(
        &self,
        is_goal: impl FnMut(&Puzzle::State) -> bool,
    ) -> Result<Option<ShortestPaths<Puzzle::State>>, Limit> {
        let Some(Approach { layers, goals, meter }) = self.approach(is_goal, usize::MAX)? else {
            return Ok(None);
        };
        let mut ways = vec![BigUint::from(1u8); goals.len()];
        let mut stages = vec![Stage { onward: vec![Vec::new(); goals.len()], states: goals }];
        for layer in layers.into_iter().rev() {
            let stage = self.stage_before(&stages[stages.len() - 1], &layer, &meter)?;
            let ways_on = |onward: &Vec<usize>| onward.iter().map(|&next| &ways[next]).sum();
            ways = stage.onward.iter().map(ways_on).collect();
            stages.push(stage);
        }
        stages.reverse();
        let choices = Some(vec![0; stages.len()]);
        Ok(Some(ShortestPaths { stages, total: Count(ways.into_iter().sum()), choices }))
    }

    /// The states of `layer` that have a move into `later`.
    fn stage_before(
        &self,
        later: &Stage<Puzzle::State>,
        layer: &Layer<Puzzle::State>,
        meter: &Meter,
    ) -> Result<Stage<Puzzle::State>, Limit> {
        let positions: HashMap<&Puzzle::State, usize> = later.states.iter().zip(0..).collect();
        let mut onward = Vec::new();
        let leads_on = |state: &Puzzle::State| {
            let mut reached: Vec<usize> = Vec::new();
            self.space.moves(state, |next| reached.extend(positions.get(&next)));
            if reached.is_empty() {
                return false;
            }
            reached.sort_unstable();
            reached.dedup();
            onward.push(reached);
            true
        };
        let states = select(layer, leads_on, usize::MAX, meter)?;
        Ok(Stage { states, onward })
    }
}

/// The states at one distance that lie on a shortest path.
#[derive(Clone, Debug)]
struct Stage<State> {
    states: Vec<State>,
    /// For each state, the positions in the next stage that it has a move to.
    onward: Vec<Vec<usize>>,
}

/// The iterator of [`Search::shortest_paths`].
///
/// ```
/// let streets = fewest::search::Search::new([(0, 0)], |&(x, y)| [(x + 1, y), (x, y + 1)]);
/// let mut paths = streets.shortest_paths(|&corner| corner == (30, 30)).found().unwrap();
/// assert_eq!((paths.distance(), paths.total().to_u64()), (60, Some(118_264_581_564_861_424)));
/// assert_eq!(paths.next().unwrap().states()[30], (30, 0));
/// ```
#[derive(Clone, Debug)]
pub struct ShortestPaths<State> {
    stages: Vec<Stage<State>>,
    total: Count,
    /// The next path, as an odometer: which start, then which way on from each state.
    choices: Option<Vec<usize>>,
}

impl<State> ShortestPaths<State> {
    /// The number of paths, those already yielded included.
    pub fn total(&self) -> &Count {
        &self.total
    }

    /// The number of moves in each path.
    pub fn distance(&self) -> usize {
        self.stages.len() - 1
    }
}

impl<State: Clone> Iterator for ShortestPaths<State> {
    type Item = Path<State>;

    fn next(&mut self) -> Option<Path<State>> {
        let mut choices = self.choices.take()?;
        let mut states = Vec::with_capacity(choices.len());
        let mut last_with_another = None;
        // Any state of the first stage may begin a path; after that, only those it leads on to.
        let mut options: Option<&[usize]> = None;
        for (distance, (stage, &choice)) in self.stages.iter().zip(&choices).enumerate() {
            if choice + 1 < options.map_or(stage.states.len(), <[usize]>::len) {
                last_with_another = Some(distance);
            }
            let position = options.map_or(choice, |options| options[choice]);
            states.push(stage.states.get(position)?.clone());
            options = Some(&stage.onward[position]);
        }
        self.choices = last_with_another.map(|distance| {
            choices[distance] += 1;
            choices[distance + 1..].fill(0);
            choices
        });
        Some(Path::new(states))
    }
}

impl<State: Clone> FusedIterator for ShortestPaths<State> {}
