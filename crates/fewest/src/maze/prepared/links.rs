//! A graph whose lists of links share one allocation and can change in place.

use super::metric::Cost;
use super::trails::Trail;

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

    /// Adds a node with the links that `fill` appends.
    #[inline]
    pub(super) fn push_node(&mut self, fill: impl FnOnce(&mut Vec<Link<Price>>)) {
        let start = self.links.len() as u32;
        fill(&mut self.links);
        let count = self.links.len() as u32 - start;
        self.lists.push(List { start, count, room: count });
    }

    #[inline]
    pub(super) fn of(&self, node: u32) -> &[Link<Price>] {
        let list = self.lists[node as usize];
        &self.links[list.start as usize..][..list.count as usize]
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

    /// Gives the node `order[n]` the number `n`. `numbers` is the inverse of `order`.
    pub(super) fn renumber(&mut self, order: &[u32], numbers: &[u32]) {
        self.lists = order.iter().map(|&node| self.lists[node as usize]).collect();
        self.links.iter_mut().for_each(|link| link.to = numbers[link.to as usize]);
    }
}
