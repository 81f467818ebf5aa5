//! Eighteen wheels, where no peer finishes: the time that each kind of obstacle costs.

use std::collections::BTreeSet;

use fastrand::Rng;
use fewest::Limits;
use fewest::lock::{Combination, Lock, Wheels};

use crate::harness::Bench;

const WHEELS: usize = 18;
/// The most seconds that a person does not notice.
const AT_ONCE: f64 = 0.1;

pub fn run(bench: &Bench) {
    let wheels = Wheels::uniform(WHEELS, 10).unwrap();
    let [start, target] = ["0", "3"].map(|symbol| wheels.parse(&symbol.repeat(WHEELS)).unwrap());
    let mut random = Rng::with_seed(18);
    let anywhere = |_| wheels.combination(random.u64(..wheels.states() as u64)).unwrap();
    let scattered: Vec<_> = (0..500).map(anywhere).collect();
    let between = |state: &Combination| {
        wheels.code(*state).as_str().as_bytes().iter().all(|&slot| slot <= b'3')
    };
    let cap = |end| two_moves_from(&wheels, end).into_iter().filter(between);
    let cases = [
        ("500 random deadends", scattered, Some(54)),
        ("target walled in by 648", two_moves_from(&wheels, target), None),
        ("171 force a detour at the target", cap(target).collect(), Some(56)),
        ("342 force a detour at each end", cap(start).chain(cap(target)).collect(), Some(58)),
    ];
    let limits = Limits::new().threads(1);
    for (name, deadends, distance) in cases {
        let lock = || Lock::new(wheels.clone(), start, target, deadends.iter().copied()).unwrap();
        let [solve, count] = bench.race([
            &mut || {
                assert_eq!(
                    lock().solve(&limits).map(|path| path.distance()),
                    super::outcome(distance)
                )
            },
            &mut || assert_eq!(lock().count(&limits).unwrap() > 0.into(), distance.is_some()),
        ]);
        bench.within(&format!("18 wheels, {name}: path"), solve, AT_ONCE);
        bench.within(&format!("18 wheels, {name}: count"), count, AT_ONCE);
    }
}

fn two_moves_from(wheels: &Wheels, centre: Combination) -> Vec<Combination> {
    let second = wheels.neighbours(centre).flat_map(|first| wheels.neighbours(first));
    second.filter(|&state| state != centre).collect::<BTreeSet<_>>().into_iter().collect()
}
