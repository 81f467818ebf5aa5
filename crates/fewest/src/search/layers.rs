//! A lazy walk outward from the starts, one distance at a time.

use std::fmt;
use std::iter::FusedIterator;
use std::sync::Arc;

use super::numbered::{Numbering, Numbers, Wave};
use super::table::Table;
use super::{Search, Space};
use crate::Limit;
use crate::limits::Meter;

impl<Puzzle: Space> Search<Puzzle> {
    /// The states at distance 0, then 1, and so on. A layer is found only when it is asked for, so
    /// the space may be endless.
    ///
    /// A limit is the last item. The clock of a timeout starts at this call.
    ///
    /// ```
    /// let search = fewest::search::Search::new([1u64], |&n| [n + 1, n * 2]);
    /// let layer = search.layers().nth(3).unwrap()?;
    /// assert_eq!((layer.distance(), layer.iter().collect()), (3, vec![6, 5, 8]));
    /// # Ok::<(), fewest::Limit>(())
    /// ```
    pub fn layers(&self) -> Layers<Puzzle> {
        let meter =
            if self.numbering.is_some() { self.limits.meter() } else { self.hashing_meter() };
        Layers { search: self.clone(), meter, reached: None, distance: 0, ended: false }
    }
}

/// The iterator of [`Search::layers`].
///
/// ```
/// use fewest::{Limit, Limits, search::Search};
///
/// let tree = Search::new([1u64], |&n| [2 * n, 2 * n + 1]).limits(&Limits::new().max_states(10));
/// let sizes: Vec<_> = tree.layers().map(|layer| layer.map(|layer| layer.len())).collect();
/// assert_eq!(sizes, [Ok(1), Ok(2), Ok(4), Err(Limit::States)]);
/// ```
#[must_use = "layers are found only when they are asked for"]
pub struct Layers<Puzzle: Space> {
    search: Search<Puzzle>,
    pub(super) meter: Meter,
    /// Nothing, until the first layer is asked for.
    reached: Option<Reached<Puzzle::State>>,
    /// The distance of the next layer.
    distance: usize,
    ended: bool,
}

enum Reached<State> {
    Hashed(Table<State>),
    Numbered(Wave<State>),
}

impl<Puzzle: Space> Layers<Puzzle> {
    fn next_layer(&mut self) -> Result<Layer<Puzzle::State>, Limit> {
        let (search, meter) = (&self.search, &mut self.meter);
        match &mut self.reached {
            Some(Reached::Hashed(table)) => _ = table.advance(&*search.space, meter, |_| false)?,
            Some(Reached::Numbered(wave)) => wave.advance(meter, |_| ())?,
            None => {}
        }
        let reached = match &mut self.reached {
            Some(reached) => reached,
            unstarted => unstarted.insert(Self::start(search, meter)?),
        };
        let states = match reached {
            Reached::Hashed(table) => States::Listed(table.frontier().to_vec()),
            Reached::Numbered(wave) => {
                States::Numbered(wave.frontier().clone(), wave.space().clone())
            }
        };
        Ok(Layer { distance: self.distance, states })
    }

    fn start(search: &Search<Puzzle>, meter: &mut Meter) -> Result<Reached<Puzzle::State>, Limit> {
        let (starts, threads) = (&search.starts, search.limits.thread_count());
        match &search.numbering {
            Some(space) => Wave::new(space, starts, threads, meter).map(Reached::Numbered),
            None => Table::new(starts.iter().cloned(), meter).map(Reached::Hashed),
        }
    }

    /// Whether any state lies beyond the last layer found.
    pub(super) fn has_more(&self) -> Result<bool, Limit> {
        match &self.reached {
            Some(Reached::Hashed(table)) => table.has_more(&*self.search.space, &self.meter),
            Some(Reached::Numbered(wave)) => wave.has_more(&self.meter),
            None => Ok(!self.search.starts.is_empty()),
        }
    }
}

impl<Puzzle: Space> Iterator for Layers<Puzzle> {
    type Item = Result<Layer<Puzzle::State>, Limit>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended || self.distance > self.search.max_depth {
            return None;
        }
        let layer = self.next_layer();
        let exhausted = layer.as_ref().is_ok_and(Layer::is_empty);
        self.ended = exhausted || layer.is_err();
        self.distance += 1;
        (!exhausted).then_some(layer)
    }
}

impl<Puzzle: Space> FusedIterator for Layers<Puzzle> {}

impl<Puzzle: Space> fmt::Debug for Layers<Puzzle> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Layers").field("distance", &self.distance).finish_non_exhaustive()
    }
}

/// The states at one distance from the nearest start. See [`Search::layers`].
///
/// ```
/// let line = fewest::search::Search::new([0], |&n: &i32| [n - 1, n + 1]);
/// let layer = line.layers().nth(5).unwrap()?;
/// assert_eq!((layer.distance(), layer.len(), layer.is_empty()), (5, 2, false));
/// assert_eq!(layer.iter().collect::<Vec<_>>(), [-5, 5]);
/// # Ok::<(), fewest::Limit>(())
/// ```
#[derive(Clone)]
pub struct Layer<State> {
    distance: usize,
    states: States<State>,
}

#[derive(Clone)]
enum States<State> {
    Listed(Vec<State>),
    Numbered(Arc<Numbers>, Arc<dyn Numbering<State>>),
}

impl<State> Layer<State> {
    /// The number of moves from the nearest start.
    pub fn distance(&self) -> usize {
        self.distance
    }

    /// The number of states.
    pub fn len(&self) -> usize {
        match &self.states {
            States::Listed(states) => states.len(),
            States::Numbered(numbers, _) => numbers.len(),
        }
    }

    /// Whether there are no states, which is never so for a layer that [`Layers`] yields.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The states in the order that a queue reaches them, or by number in a numbered search.
    pub fn iter(&self) -> impl Iterator<Item = State>
    where
        State: Clone,
    {
        let states: Box<dyn Iterator<Item = State>> = match &self.states {
            States::Listed(states) => Box::new(states.iter().cloned()),
            States::Numbered(numbers, space) => {
                Box::new(numbers.iter().map(|number| space.state_at(number)))
            }
        };
        states
    }
}

impl<State> fmt::Debug for Layer<State> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Layer").field("distance", &self.distance).field("len", &self.len()).finish()
    }
}
