//! Lower bounds from the distances to a few far-flung nodes (Goldberg and Harrelson, 2005).
//!
//! If a landmark is 90 from one node and 20 from another, they are at least 70 apart. Unlike the
//! straight-line distance, this bound knows about walls.

use super::buckets::Buckets;
use super::links::{Cheaper, Links};
use super::metric::Cost;
use crate::Limit;
use crate::limits::Meter;

/// The most landmarks in a region: the distances to them fill a cache line.
pub(super) const MOST_LANDMARKS: usize = 8;

/// The distance to each landmark, and 0 for those that were not picked.
///
/// A column of zeros acts as a landmark that touches the whole core, so its bound still holds.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub(super) struct Bearings<Price>([Price; MOST_LANDMARKS]);

impl<Price: Cost> Bearings<Price> {
    /// No way between the two places costs less.
    #[inline]
    pub(super) fn bound(&self, other: &Self) -> Price {
        let gaps = self.0.iter().zip(&other.0).map(|(&ours, &theirs)| ours.gap(theirs));
        gaps.fold(Price::default(), Price::max)
    }
}

/// For each node of the core, its bearings from the landmarks of its own region.
#[derive(Debug)]
pub(super) struct Landmarks<Price>(Vec<Bearings<Price>>);

impl<Price: Cost> Landmarks<Price> {
    /// Picks `count` landmarks in each region, each as far as can be from those before it.
    ///
    /// `regions` has the region of each node of the core, numbered from 0 as they first appear.
    pub(super) fn new(
        links: &Links<Price>,
        regions: &[u32],
        count: usize,
        meter: &Meter,
    ) -> Result<Self, Limit> {
        let mut bearings = vec![Bearings([Price::default(); MOST_LANDMARKS]); regions.len()];
        let mut nearest = vec![Price::FAR; regions.len()];
        let mut queue = Buckets::default();
        for landmark in 0..count {
            let picks = farthest(regions, &nearest);
            let column = spread(links, regions.len(), &picks, &mut queue, meter)?;
            for ((row, nearest), distance) in bearings.iter_mut().zip(&mut nearest).zip(column) {
                row.0[landmark] = distance;
                *nearest = distance.min(*nearest);
            }
        }
        Ok(Self(bearings))
    }

    #[inline]
    pub(super) fn of(&self, node: u32) -> &Bearings<Price> {
        &self.0[node as usize]
    }

    /// The bearings of a place outside the core, from the cost of each way out to it.
    pub(super) fn beyond(&self, exits: impl Iterator<Item = (u32, Price)>) -> Bearings<Price> {
        let mut least = [Price::FAR; MOST_LANDMARKS];
        for (node, rest) in exits {
            for (least, &distance) in least.iter_mut().zip(&self.of(node).0) {
                *least = (distance + rest).min(*least);
            }
        }
        Bearings(least)
    }
}

/// The first node of each region that is farthest from every landmark so far.
fn farthest<Price: Cost>(regions: &[u32], nearest: &[Price]) -> Vec<u32> {
    let mut picks: Vec<u32> = Vec::new();
    for (node, (&region, &distance)) in (0..).zip(regions.iter().zip(nearest)) {
        match picks.get_mut(region as usize) {
            Some(pick) if distance > nearest[*pick as usize] => *pick = node,
            Some(_) => {}
            None => picks.push(node),
        }
    }
    picks
}

/// The distance from `sources` to each of the core's `nodes`, by Dijkstra's search.
fn spread<Price: Cost>(
    links: &Links<Price>,
    nodes: usize,
    sources: &[u32],
    queue: &mut Buckets,
    meter: &Meter,
) -> Result<Vec<Price>, Limit> {
    let mut distances = vec![Price::FAR; nodes];
    queue.clear();
    for &source in sources {
        distances[source as usize] = Price::default();
        queue.push(0, source);
    }
    let (mut settled, mut cheaper) = (0, Cheaper::default());
    while let Some((bucket, node)) = queue.pop() {
        // No link is shorter than a bucket is wide, so the order within a bucket does not matter.
        let distance = distances[node as usize];
        if distance.bucket() != bucket {
            continue;
        }
        super::check_now_and_then(meter, settled)?;
        settled += 1;
        for link in cheaper.among(links.of(node), distance, |to| distances[to as usize]) {
            links.prefetch(link.to);
            distances[link.to as usize] = distance + link.cost;
            queue.push((distance + link.cost).bucket(), link.to);
        }
    }
    Ok(distances)
}
