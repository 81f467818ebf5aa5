use super::{flood, shadow};
use crate::lock::budget::insist;
use crate::lock::tests::{crowd, crowded, plain_layers, shell};
use crate::lock::{Combination, Lock, Wheels, wave};
use crate::{Limit, Limits, cpu};

const ZERO: Combination = Combination(0);

#[test]
fn every_method_agrees_with_the_textbook_layers() {
    let mut random = fastrand::Rng::with_seed(8);
    for case in 0..500 {
        let lock = match case % 100 {
            0 => crowd(&mut random, Wheels::default()),
            _ => crowded(&mut random, 1000),
        };
        let expected = Ok(plain_layers(&lock));
        let meter = &mut Limits::new().meter();
        assert_eq!(lock.distances(&Limits::new()), expected, "{lock:?}");
        assert_eq!(insist(meter, |budget| flood(&lock, budget)), expected, "{lock:?}");
        assert_eq!(insist(meter, |budget| shadow::layers(&lock, budget)), expected, "{lock:?}");
        for level in cpu::all_levels() {
            assert_eq!(wave::layers(&lock, level, meter), expected, "{level:?} on {lock:?}");
        }
    }
}

#[test]
fn a_huge_lock_with_few_deadends_is_answered_by_formula() {
    let lock = Lock::parse(["000000000002", "777777777777"], "000000000000").unwrap();
    let layers = lock.distances(&Limits::new()).unwrap();
    assert_eq!(layers[..3], [1, 24, 2 * 12 * 12 - 1]);
    assert_eq!(layers.iter().sum::<u64>(), 10u64.pow(12) - 2);
    assert_eq!(lock.distances(&Limits::new().max_states(1000)), Err(Limit::States));

    let switches = Lock::new(Wheels::uniform(64, 2).unwrap(), ZERO, ZERO, []).unwrap();
    let layers = switches.distances(&Limits::new()).unwrap();
    assert_eq!(layers.into_iter().map(u128::from).sum::<u128>(), 1 << 64);
}

#[test]
fn a_start_that_is_walled_in_or_dead_reaches_little() {
    let wheels = Wheels::uniform(18, 10).unwrap();
    for (radius, layers) in [(0, &[][..]), (1, &[1]), (3, &[1, 36, 648])] {
        let lock = Lock::new(wheels.clone(), ZERO, ZERO, shell(&wheels, ZERO, radius)).unwrap();
        assert_eq!(lock.distances(&Limits::new()).unwrap(), layers);
    }
}

#[test]
fn the_limit_counts_the_states_in_the_answer() {
    let lock = Lock::parse(["0001"], "0000").unwrap();
    assert!(lock.distances(&Limits::new().max_states(9999)).is_ok());
    assert_eq!(lock.distances(&Limits::new().max_states(9998)), Err(Limit::States));
}
