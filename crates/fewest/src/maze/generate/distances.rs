//! A canvas with the distance from its start to every cell, and the changes that rely on it.

use super::canvas::{Canvas, Spot};
use crate::random::Random;

/// The distance of a cell that the start does not reach.
const FAR: u32 = u32::MAX;
/// The most cells that one opening may bring nearer, which keeps the work linear in the area.
const MOST_AFFECTED: usize = 1024;

/// A canvas, a start, and the result of a breadth-first search from it.
pub(super) struct DistanceMap {
    pub(super) canvas: Canvas,
    pub(super) start: Spot,
    distances: Vec<u32>,
    /// The cells that the start reaches, nearest first.
    reached: Vec<u32>,
}

impl DistanceMap {
    pub(super) fn new(canvas: Canvas, start: Spot) -> Self {
        let mut map = Self { canvas, start, distances: Vec::new(), reached: Vec::new() };
        map.search();
        map
    }

    /// Measures every distance afresh.
    pub(super) fn search(&mut self) {
        let Self { canvas, start, distances, reached: queue } = self;
        distances.clear();
        distances.resize(canvas.open.len(), FAR);
        queue.clear();
        queue.reserve(canvas.open.len());
        distances[*start] = 0;
        queue.push(*start as u32);
        let mut head = 0;
        while let Some(&spot) = queue.get(head) {
            head += 1;
            let distance = distances[spot as usize] + 1;
            for next in canvas.around(spot as usize) {
                if canvas.open[next] & (distances[next] == FAR) {
                    distances[next] = distance;
                    queue.push(next as u32);
                }
            }
        }
    }

    pub(super) fn distance(&self, spot: Spot) -> Option<usize> {
        (self.distances[spot] != FAR).then_some(self.distances[spot] as usize)
    }

    /// The number of cells under `distance` moves from the start.
    pub(super) fn nearer_than(&self, distance: usize) -> usize {
        self.reached.partition_point(|&spot| (self.distances[spot as usize] as usize) < distance)
    }

    /// The cells exactly `distance` moves from the start.
    fn layer(&self, distance: usize) -> &[u32] {
        &self.reached[self.nearer_than(distance)..self.nearer_than(distance + 1)]
    }

    /// Puts the goal on a random cell `distance` moves from the start. If there is none, it moves
    /// the start as far off as it can and looks again.
    pub(super) fn with_goal_at(mut self, distance: usize, random: &mut Random) -> Option<Draft> {
        if self.layer(distance).is_empty() {
            self.start = *self.reached.last()? as Spot;
            self.search();
        }
        let layer = Some(self.layer(distance)).filter(|layer| !layer.is_empty())?;
        let goal = layer[random.index(layer.len())] as Spot;
        Some(Draft { map: self, goal })
    }

    /// The cells around `spot` that are one move nearer to the start.
    pub(super) fn previous(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        let nearer = self.distance(spot).and_then(|distance| distance.checked_sub(1));
        let around = self.canvas.around(spot).into_iter();
        around.filter(move |&next| nearer.is_some() && self.distance(next) == nearer)
    }
}

/// A maze with both its ends.
pub(super) struct Draft {
    pub(super) map: DistanceMap,
    pub(super) goal: Spot,
}

impl Draft {
    /// A shortest path from the start to the goal, or nothing if there is none.
    pub(super) fn path(&self) -> Vec<Spot> {
        let last = self.map.distance(self.goal).map(|_| self.goal);
        let back = std::iter::successors(last, |&spot| self.map.previous(spot).next());
        let mut path: Vec<Spot> = back.collect();
        path.reverse();
        path
    }

    /// Leaves one shortest path. Any other must rejoin it from a cell one move nearer to the
    /// start, so those cells become walls.
    pub(super) fn wall_up_rivals(&mut self) {
        let rivals_at = |spot| self.map.previous(spot).skip(1);
        let rivals: Vec<Spot> = self.path().into_iter().flat_map(rivals_at).collect();
        rivals.into_iter().for_each(|spot| self.map.canvas.open[spot] = false);
        self.map.search();
    }

    /// Opens the solid cells `spots`, unless the goal would come nearer. It keeps the distances
    /// true, but not the order of the cells reached: [`DistanceMap::search`] must follow.
    pub(super) fn open_unless_shortcut(&mut self, spots: &[Spot], path: &[Spot]) -> bool {
        let DistanceMap { canvas, distances, .. } = &mut self.map;
        spots.iter().for_each(|&spot| canvas.open[spot] = true);
        let sources = spots.iter().flat_map(|&spot| canvas.around(spot));
        // Each cell to spread from, with the distance that it had before.
        let mut queue: Vec<(Spot, u32)> =
            sources.map(|spot| (spot, distances[spot])).filter(|&(_, old)| old != FAR).collect();
        let (mut head, mut is_harmless) = (0, true);
        while is_harmless && head < queue.len() {
            let spot = queue[head].0;
            head += 1;
            for next in canvas.around(spot) {
                let (old, new) = (distances[next], distances[spot] + 1);
                if canvas.open[next] && new < old {
                    distances[next] = new;
                    queue.push((next, old));
                    is_harmless &=
                        path.get(old as usize) != Some(&next) && queue.len() <= MOST_AFFECTED;
                }
            }
        }
        if !is_harmless {
            queue.into_iter().rev().for_each(|(spot, old)| distances[spot] = old);
            spots.iter().for_each(|&spot| canvas.open[spot] = false);
        }
        is_harmless
    }
}
