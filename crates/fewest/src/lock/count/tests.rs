use num_bigint::BigUint;

use super::{Crossing, Sweeps};
use crate::lock::tests::{crowded, plain_count, plain_distance};
use crate::lock::{Combination, Lock, Wheels};
use crate::{Count, Limits};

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
            assert_eq!(Crossing::new(&lock, &sweeps).count(meter).unwrap(), expected.0, "{lock:?}");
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
