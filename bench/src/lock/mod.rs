//! The lock table.

mod huge;
mod peers;

use std::hint::black_box;
use std::io::Write;

use fastrand::Rng;
use fewest::lock::{Combination, Lock, Wheels};
use fewest::{Limits, Outcome, Path, Reason};

use crate::harness::{Bench, output};

/// Different locks in a timed round: too many for the CPU to learn their branches.
const CASES: usize = 2000;
/// Crowded locks are fewer, so that their deadends are in the cache, as they are after parsing.
const CACHED_DEADENDS: usize = 3_000_000;
/// The locks in the file that a whole process reads.
const RECORDS: usize = 10_000;

type Peer = fn(&[u16], u16) -> Option<Vec<u16>>;

pub fn run(bench: &Bench) {
    if let [file] = &bench.as_peer[..] {
        return peers::program(file).expect("the peer reads its file");
    }
    let astar: (&str, Peer) = ("`pathfinding` A*", peers::astar);
    let queue: (&str, Peer) = ("flat-array queue", peers::queue);
    for (deadends, peer, target) in
        [(5, astar, 4.0), (500, astar, 4.0), (4000, queue, 8.0), (7500, queue, 3.0)]
    {
        in_memory(bench, deadends, peer, target);
    }
    whole_process(bench, "1 to 500", |random| random.usize(1..=500));
    whole_process(bench, "5", |_| 5);
    huge::run(bench);
}

/// Different deadends in random order, and a target. Neither end is dead, which would be no work.
fn random_lock(random: &mut Rng, deadends: usize) -> (Vec<u16>, u16) {
    let mut codes: Vec<u16> = (1..10_000).collect();
    for place in 0..=deadends {
        let other = random.usize(place..codes.len());
        codes.swap(place, other);
    }
    (codes[..deadends].to_vec(), codes[deadends])
}

fn in_memory(bench: &Bench, deadends: usize, (name, peer): (&str, Peer), target: f64) {
    let mut random = Rng::with_seed(deadends as u64);
    let count = CASES.min(CACHED_DEADENDS / deadends);
    let cases: Vec<_> = (0..count).map(|_| random_lock(&mut random, deadends)).collect();
    let limits = Limits::new().threads(1);
    for (deadends, target) in &cases {
        let distance = peer(deadends, *target).map(|path| path.len() - 1);
        assert_eq!(
            solve(deadends, *target, &limits).map(|path| path.distance()),
            outcome(distance)
        );
    }
    let [ours, theirs] = bench.race([
        &mut || cases.iter().for_each(|case| drop(black_box(solve(&case.0, case.1, &limits)))),
        &mut || cases.iter().for_each(|case| drop(black_box(peer(&case.0, case.1)))),
    ]);
    let work = format!("lock with path, {deadends} deadends");
    bench.row(&work, ours / count as f64, name, theirs / count as f64, Some(target));
}

/// From the same numbers that the peers get, so checking and marking them is counted.
fn solve(deadends: &[u16], target: u16, limits: &Limits) -> Outcome<Path<Combination>> {
    let wheels = Wheels::default();
    let combination = |&code: &u16| wheels.combination(code.into()).expect("four digits");
    let deadends = deadends.iter().map(combination);
    let lock = Lock::new(wheels.clone(), combination(&0), combination(&target), deadends);
    lock.expect("a valid lock").solve(limits)
}

/// What a lock with live ends should answer.
fn outcome(distance: Option<usize>) -> Outcome<usize> {
    distance.map_or(Outcome::NoPath(Reason::Unreachable), Outcome::Found)
}

fn whole_process(bench: &Bench, how_many: &str, deadends: fn(&mut Rng) -> usize) {
    let mut random = Rng::with_seed(752);
    let mut file = tempfile::Builder::new().suffix(".jsonl").tempfile().expect("a scratch file");
    for _ in 0..RECORDS {
        let count = deadends(&mut random);
        let (deadends, target) = random_lock(&mut random, count);
        let codes: Vec<_> = deadends.iter().map(|code| format!("\"{code:04}\"")).collect();
        let line =
            format!("{{\"deadends\": [{}], \"target\": \"{target:04}\"}}\n", codes.join(", "));
        file.write_all(line.as_bytes()).expect("room for the file");
    }
    let mut command = bench.fewest("lock solve --plain --threads 1");
    command.arg(file.path());
    let mut theirs = bench.peer_program("lock", &[&file.path()]);
    assert!(output(&mut command) == output(&mut theirs), "the answers differ");
    let [ours, theirs] =
        bench.race([&mut || drop(output(&mut command)), &mut || drop(output(&mut theirs))]);
    let work = format!("10,000 locks of {how_many} deadends from JSON Lines, whole process");
    bench.row(&work, ours, "serde_json and A*", theirs, Some(2.0));
    bench.over_counting_lines(&work, &mut command, file.path(), 3.5);
}
