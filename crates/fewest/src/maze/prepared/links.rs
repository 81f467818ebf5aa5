//! A graph whose lists of links share one allocation and can change in place.

use super::metric::Cost;
use super::trails::Trail;
use crate::cpu;

/// The bytes of a typical second-level cache, and of one line of it.
const CACHE: usize = 1 << 20;
const CACHE_LINE: usize = 64;

/// A way from one node to another.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Link<Price> {
    pub(super) to: u32,
    pub(super) trail: Trail,
    pub(super) cost: Price,
}

#[derive(Clone, Copy, Debug)]
struct List {
    start: u32,
    count: u32,
    room: u32,
}

#[derive(Debug, Default)]
pub(super) struct Links<Price> {
    lists: Vec<List>,
    links: Vec<Link<Price>>,
}

impl<Price: Cost> Links<Price> {
    pub(super) fn nodes(&self) -> u32 {
        self.lists.len() as u32
    }

    /// Adds a node with these links.
    #[inline]
    pub(super) fn push_node(&mut self, links: impl Iterator<Item = Link<Price>>) {
        let start = self.links.len() as u32;
        self.links.extend(links);
        let count = self.links.len() as u32 - start;
        self.lists.push(List { start, count, room: count });
    }

    #[inline]
    pub(super) fn of(&self, node: u32) -> &[Link<Price>] {
        let list = self.lists[node as usize];
        &self.links[list.start as usize..][..list.count as usize]
    }

    /// Starts to load the links of a node that was just queued, unless all of them fit the cache.
    #[inline]
    pub(super) fn prefetch(&self, node: u32) {
        if self.bytes() <= CACHE {
            return;
        }
        let first = self.lists[node as usize].start as usize;
        for line in 0..3 {
            cpu::prefetch(
                &self.links,
                first + (line * CACHE_LINE).div_ceil(size_of::<Link<Price>>()),
            );
        }
    }

    /// Removes the link from `node` to `to`, which must be there.
    #[inline]
    pub(super) fn remove(&mut self, node: u32, to: u32) {
        let list = &mut self.lists[node as usize];
        let links = &mut self.links[list.start as usize..][..list.count as usize];
        list.count -= 1;
        let last = links[list.count as usize];
        *links.iter_mut().find(|link| link.to == to).expect("links come in pairs") = last;
    }

    /// Adds a link from `node`. A full list moves to the end, where it has room to grow.
    #[inline]
    pub(super) fn add(&mut self, node: u32, link: Link<Price>) {
        let list = &mut self.lists[node as usize];
        if list.count == list.room {
            let (old, start) = (list.start as usize, self.links.len());
            self.links.extend_from_within(old..old + list.count as usize);
            list.room += list.room / 2 + 1;
            list.start = start as u32;
            self.links.resize(start + list.room as usize, link);
        }
        self.links[(list.start + list.count) as usize] = link;
        list.count += 1;
    }

    /// The memory that the links take, with the gaps between their lists.
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.links[..])
    }

    /// Slides the lists together, in place, and gives back the memory of the gaps.
    pub(super) fn close_gaps(&mut self) {
        if self.lists.iter().map(|list| list.count as usize).sum::<usize>() == self.links.len() {
            return;
        }
        let mut by_start: Vec<_> = self.lists.iter().map(|list| list.start).zip(0..).collect();
        by_start.sort_unstable_by_key(|&(start, _): &(u32, u32)| start);
        let mut end = 0;
        for (start, node) in by_start {
            let list = &mut self.lists[node as usize];
            self.links.copy_within(start as usize..(start + list.count) as usize, end as usize);
            (list.start, list.room) = (end, list.count);
            end += list.count;
        }
        self.links.truncate(end as usize);
        self.links.shrink_to_fit();
    }

    /// Gives the node `order[n]` the number `n`. `numbers` is the inverse of `order`.
    pub(super) fn renumber(&mut self, order: &[u32], numbers: &[u32]) {
        self.lists = order.iter().map(|&node| self.lists[node as usize]).collect();
        self.links.iter_mut().for_each(|link| link.to = numbers[link.to as usize]);
    }
}

/// Picks out the links that improve on what a search knows.
///
/// Whether a link does is unpredictable. Listing those that do, without a branch, is quicker than
/// deciding link by link, and lets the cache misses of all of them overlap.
#[derive(Debug, Default)]
pub(super) struct Cheaper(Vec<u32>);

impl Cheaper {
    /// The `links` that, from a node reached at `so_far`, beat the `known` cost of where they lead.
    #[inline]
    pub(super) fn among<'a, Price: Cost>(
        &'a mut self,
        links: &'a [Link<Price>],
        so_far: Price,
        known: impl Fn(u32) -> Price,
    ) -> Picked<'a, Price> {
        if self.0.len() < links.len() {
            self.0.resize(links.len(), 0);
        }
        let (places, mut count) = (&mut self.0[..], 0);
        for (place, link) in (0..).zip(links) {
            places[count] = place;
            count += usize::from(so_far + link.cost < known(link.to));
        }
        Picked { places: places[..count].iter(), links }
    }
}

/// A named iterator, because an opaque one would keep what `known` reads borrowed.
pub(super) struct Picked<'a, Price> {
    places: std::slice::Iter<'a, u32>,
    links: &'a [Link<Price>],
}

impl<'a, Price> Iterator for Picked<'a, Price> {
    type Item = &'a Link<Price>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.places.next().map(|&place| &self.links[place as usize])
    }
}
