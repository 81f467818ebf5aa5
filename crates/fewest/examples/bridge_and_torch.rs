//! The bridge and the torch, a puzzle with costs: Dijkstra's search, and then A*.
//!
//! Walkers must cross a bridge at night. It bears two at a time, who go at the pace of the slower
//! and need the only torch. How soon can all be across?

use std::cell::Cell;

use fewest::search::Dijkstra;
use fewest::{Error, Path};

/// A bit for each walker who has yet to cross, and whether the torch is with them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bank {
    waiting: u32,
    has_torch: bool,
}

/// The walkers of a set, the fastest first.
fn members(set: u32, minutes: &[u32]) -> impl DoubleEndedIterator<Item = usize> + Clone + use<> {
    (0..minutes.len()).filter(move |walker| set >> walker & 1 == 1)
}

/// One or two walkers cross with the torch.
fn crossings(bank: Bank, minutes: &[u32]) -> Vec<(Bank, u32)> {
    let by_the_torch = members(if bank.has_torch { bank.waiting } else { !bank.waiting }, minutes);
    let pairs = by_the_torch.clone().flat_map(|slower| {
        by_the_torch.clone().filter(move |&other| other <= slower).map(move |other| (slower, other))
    });
    let cross = |(slower, other): (usize, usize)| {
        let waiting = bank.waiting ^ (1 << slower | 1 << other);
        (Bank { waiting, has_torch: !bank.has_torch }, minutes[slower])
    };
    pairs.map(cross).collect()
}

/// Never too high: at best the two slowest share a crossing, then the next two, and so on.
fn minutes_left(bank: Bank, minutes: &[u32]) -> u32 {
    members(bank.waiting, minutes).rev().step_by(2).map(|walker| minutes[walker]).sum()
}

/// The quickest plan for walkers who take these `minutes`, in rising order, and the states tried.
pub(crate) fn plan(minutes: &[u32], guided: bool) -> Result<(Path<Bank, u32>, usize), Error> {
    let (start, tried) =
        (Bank { waiting: (1 << minutes.len()) - 1, has_torch: true }, Cell::new(0));
    let search = Dijkstra::new([start], |&bank| {
        tried.set(tried.get() + 1);
        crossings(bank, minutes)
    });
    let is_goal = |bank: &Bank| bank.waiting == 0;
    let outcome = if guided {
        search.a_star(is_goal, |&bank| minutes_left(bank, minutes))?
    } else {
        search.solve(is_goal)?
    };
    Ok((outcome.settled()?.expect("the fastest can escort everyone"), tried.get()))
}

pub(crate) fn main() -> Result<(), Error> {
    let minutes = [1, 2, 5, 10];
    let (path, _) = plan(&minutes, false)?;
    println!("{minutes:?} are across in {} minutes:", path.distance());
    for [before, after] in path.states().array_windows() {
        let walkers = members(before.waiting ^ after.waiting, &minutes);
        let paces: Vec<u32> = walkers.map(|walker| minutes[walker]).collect();
        println!("  {paces:?} {}", if before.has_torch { "over" } else { "back" });
    }
    let crowd = [1, 2, 5, 10, 14, 19, 27, 33, 40, 52];
    for (name, guided) in [("Dijkstra", false), ("A*", true)] {
        let (path, tried) = plan(&crowd, guided)?;
        println!("{name}: {crowd:?} in {} minutes, after {tried} states", path.distance());
    }
    Ok(())
}
