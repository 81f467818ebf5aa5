use num_bigint::BigUint;

use super::{Crossing, Sweeps};
use crate::lock::tests::{crowded, plain_count, plain_distance};
use crate::lock::{Combination, Lock, Wheels};
use crate::{Count, Limit, Limits};

fn factorial(number: u32) -> BigUint {
    (1..=number).map(BigUint::from).product()
}

#[test]
fn both_methods_agree_with_the_textbook_count() {
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..800 {
        let lock = crowded(&mut random, 400);
        let expected = plain_count(&lock);
        assert_eq!(lock.count(&Limits::new()).as_ref(), Ok(&expected), "{lock:?}");
        let Some(length) = plain_distance(&lock) else { continue };
        let meter = &mut Limits::new().meter();
        for widest in [0, 3, 20] {
            let mut sweeps = Sweeps::new(&lock, length);
            sweeps.advance(widest, meter).unwrap();
            let crossing = Crossing::new(&lock, &sweeps, meter).unwrap();
            assert_eq!(crossing.count(meter).unwrap(), expected.0, "{lock:?}");
            assert_eq!(sweeps.finish(meter).unwrap(), expected.0, "{lock:?}");
        }
    }
}

#[test]
fn a_huge_lock_is_counted_without_visiting_its_states() {
    let limits = Limits::new().max_states(1000);
    // Each wheel may go either way round, and the deadend is one of 36 equal first moves.
    let lock = Lock::parse([format!("{:0<18}", 1)], &"5".repeat(18)).unwrap();
    let free = (factorial(90) / factorial(5).pow(18)) << 18;
    assert_eq!(lock.count(&limits), Ok(Count(free * 35u8 / 36u8)));

    let switches = Wheels::uniform(64, 2).unwrap();
    let lock = Lock::new(switches, Combination(0), Combination(u64::MAX), []).unwrap();
    assert_eq!(lock.count(&limits), Ok(Count(factorial(64))));
}

#[test]
fn a_detour_on_a_huge_lock_is_counted() {
    // One of 34 side steps comes first, and is undone after the second or the third move forward.
    let lock = Lock::parse([format!("{:018}", 1)], &format!("{:018}", 3)).unwrap();
    assert_eq!(lock.count(&Limits::new()), Ok(Count::from(34 * 2)));
}

#[test]
fn many_deadends_between_near_ends_of_a_huge_lock_cost_only_the_states_between() {
    let mut random = fastrand::Rng::with_seed(11);
    let code = |_| (0..5).map(|_| random.char('1'..='8')).collect::<String>();
    let deadends: Vec<_> = (0..10_000).map(code).collect();
    let lock = |wheels: usize| {
        let deadends = deadends.iter().map(|code| format!("{code:0>wheels$}"));
        Lock::parse_with(deadends, &format!("{:0>wheels$}", 99_999), None, &[20]).unwrap()
    };
    let between = Limits::new().max_states(110_000);
    assert_eq!(lock(14).count(&between), Ok(lock(5).count(&between).unwrap()));
}

#[test]
fn the_formula_counts_its_pairs_against_the_limit() {
    let mut random = fastrand::Rng::with_seed(12);
    let code = |_| (0..18).map(|_| random.digit(5)).collect::<String>();
    let lock = Lock::parse((0..20_000).map(code), &"4".repeat(18)).unwrap();
    assert_eq!(lock.count(&Limits::new().max_states(10_000)), Err(Limit::States));
}
