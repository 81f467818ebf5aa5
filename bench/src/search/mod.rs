//! The search table: whole state spaces, beside the `pathfinding` crate's `bfs_reach`.
//!
//! The puzzles are the library's examples. Both sides get the same states and the same moves.

#[expect(dead_code, reason = "the example's own `main` is not run")]
#[path = "../../../crates/fewest/examples/eight_puzzle.rs"]
mod eight_puzzle;
#[expect(dead_code, reason = "the example's own `main` is not run")]
#[path = "../../../crates/fewest/examples/pancakes.rs"]
mod pancakes;

use std::process::Stdio;

use fewest::Limits;
use fewest::search::{Search, Space};
use pathfinding::directed::bfs::bfs_reach;

use crate::harness::{Bench, median, peak_megabytes, seconds};
use eight_puzzle::{SOLVED, slides};

type Pancakes = pancakes::Pancakes<10>;

const PEER: &str = "pathfinding `bfs_reach`";
/// Half of 9!, as no slide changes a tray's parity.
const TRAYS: usize = 181_440;
/// 10!
const STACKS: usize = 3_628_800;
/// The peer takes seconds for each round.
const PANCAKE_ROUNDS: usize = 5;

pub fn run(bench: &Bench) {
    match bench.as_peer.first().map(String::as_str) {
        Some("fewest") => numbered_pancakes(1),
        Some(_) => peer_pancakes(),
        None => {
            eight_puzzle_row(bench);
            pancake_rows(bench);
        }
    }
}

fn eight_puzzle_row(bench: &Bench) {
    let [ours, theirs] = bench
        .race([&mut || assert_eq!(reach(&Search::new([SOLVED], slides)), TRAYS), &mut || {
            assert_eq!(bfs_reach(SOLVED, slides).count(), TRAYS)
        }]);
    bench.row("8-puzzle through a closure", ours, PEER, theirs, Some(2.0));
}

fn pancake_rows(bench: &Bench) {
    let contestants: [fn(); 4] =
        [hashed_pancakes, || numbered_pancakes(1), || numbered_pancakes(2), peer_pancakes];
    let rounds: Vec<_> =
        (0..bench.rounds.min(PANCAKE_ROUNDS)).map(|_| contestants.map(seconds)).collect();
    let [hashed, one, two, theirs] =
        std::array::from_fn(|place| median(rounds.iter().map(|times| times[place]).collect()));
    bench.row("10 pancakes through a closure", hashed, PEER, theirs, None);
    bench.row("10 pancakes, numbered states", one, PEER, theirs, Some(5.0));
    bench.row("the same on two threads", two, "one thread", one, None);

    let [ours, theirs] = ["fewest", "pathfinding"]
        .map(|side| peak_megabytes(&bench.peer_program("search", &[&side]), Stdio::null()));
    let work = "10 pancakes, numbered states: peak memory against a quarter of the peer's";
    bench.bounded(work, ours, theirs / 4.0, "MB");
}

fn hashed_pancakes() {
    assert_eq!(reach(&Search::new([Pancakes::SORTED], |&stack| Pancakes::flips(stack))), STACKS);
}

fn numbered_pancakes(threads: usize) {
    let search = Search::of([Pancakes::SORTED], Pancakes {}).numbered();
    assert_eq!(reach(&search.limits(&Limits::new().threads(threads))), STACKS);
}

fn peer_pancakes() {
    assert_eq!(bfs_reach(Pancakes::SORTED, |&stack| Pancakes::flips(stack)).count(), STACKS);
}

/// The number of states in all layers.
fn reach(search: &Search<impl Space>) -> usize {
    search.layers().map(|layer| layer.expect("no limit is reached").len()).sum()
}
