//! Lower bounds from the distances to a few far-flung nodes (Goldberg and Harrelson, 2005).
//!
//! If a landmark is 90 from one node and 20 from another, they are at least 70 apart. Unlike the
//! straight-line distance, this bound knows about walls.

use super::buckets::Buckets;
use super::links::Links;
use super::metric::Cost;
use crate::Limit;
use crate::limits::Meter;

/// Nodes settled between two looks at the limits.
const BLOCK: u32 = 4096;

/// For each node of the core, its distance to each landmark of its own region.
#[derive(Debug)]
pub(super) struct Landmarks<Price> {
    count: usize,
    distances: Vec<Price>,
}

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
        let mut distances = vec![Price::default(); regions.len() * count];
        let mut nearest = vec![Price::FAR; regions.len()];
        let mut queue = Buckets::default();
        for landmark in 0..count {
            let column =
                spread(links, regions.len(), &farthest(regions, &nearest), &mut queue, meter)?;
            let rows = distances.chunks_exact_mut(count).zip(&mut nearest);
            for ((row, nearest), distance) in rows.zip(column) {
                row[landmark] = distance;
                *nearest = distance.min(*nearest);
            }
        }
        Ok(Self { count, distances })
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    #[inline]
    pub(super) fn of(&self, node: u32) -> &[Price] {
        &self.distances[node as usize * self.count..][..self.count]
    }

    /// No way from `node` to a place at these distances from the landmarks costs less.
    #[inline]
    pub(super) fn bound(&self, node: u32, place: &[Price]) -> Price {
        let gaps = self.of(node).iter().zip(place).map(|(&a, &b)| a.max(b) - a.min(b));
        gaps.fold(Price::default(), Price::max)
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
    let mut settled = 0;
    while let Some((bucket, node)) = queue.pop() {
        // No link is shorter than a bucket is wide, so the order within a bucket does not matter.
        let distance = distances[node as usize];
        if distance.bucket() != bucket {
            continue;
        }
        if settled % BLOCK == 0 {
            meter.check()?;
        }
        settled += 1;
        for link in links.of(node) {
            let (known, through) = (&mut distances[link.to as usize], distance + link.cost);
            if through < *known {
                *known = through;
                queue.push(through.bucket(), link.to);
            }
        }
    }
    Ok(distances)
}
