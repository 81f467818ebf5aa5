//! The textbook searches: what `explain` records, and what every fast search is tested against.
//!
//! A state is *white* until it is reached, *grey* while it waits in the queue, and *black* once it
//! has been taken out. Each search takes several starts, skips those that are blocked, tests for
//! the goal on dequeue, and returns the [`Tree`] that it grew. Pass `|_| false` as the goal to reach
//! everything, and `|_| ()` as the observer, which then compiles to nothing.

mod breadth_first;
#[cfg(test)]
mod count;
#[cfg(feature = "replay")]
mod depth_first;
mod event;
mod heap;
mod tree;
mod zero_one;

pub(crate) use breadth_first::breadth_first;
#[cfg(test)]
pub(crate) use breadth_first::shortest_path;
#[cfg(test)]
pub(crate) use count::count_paths;
#[cfg(feature = "replay")]
pub(crate) use depth_first::depth_first;
pub(crate) use event::{End, Event};
pub(crate) use heap::best_first;
#[cfg(feature = "replay")]
pub(crate) use heap::dijkstra;
pub(crate) use tree::Tree;
pub(crate) use zero_one::zero_one;
