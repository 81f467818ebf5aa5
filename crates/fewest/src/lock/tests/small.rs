//! Every way to solve a lock, against the textbook search.

use fastrand::Rng;

use super::{checked_length, crowd, crowded, plain_distance};
use crate::lock::budget::insist;
use crate::lock::{Combination, Lock, Wheels, meet, queues, walk, wave};
use crate::{Cancel, Limit, Limits, Outcome, cpu};

fn assert_all_methods_agree(lock: &Lock) {
    let expected = plain_distance(lock);
    let length = |path: Option<Vec<Combination>>| path.map(|path| checked_length(lock, &path));
    let solved = lock.solve(&Limits::new()).found();
    assert_eq!(length(solved.map(|path| path.into_states())), expected, "{lock:?}");
    if let Some(walked) = length(walk::walk(lock)) {
        assert_eq!(Some(walked), expected, "{lock:?}");
    }
    if lock.start == lock.target {
        return;
    }
    let meter = &mut Limits::new().meter();
    assert_eq!(
        length(insist(meter, |budget| meet::path(lock, budget)).unwrap()),
        expected,
        "{lock:?}"
    );
    if lock.wheels.is_classic() {
        let paths = cpu::all_levels().into_iter().map(|level| queues::path(lock, level, meter));
        paths.for_each(|path| assert_eq!(length(path.unwrap()), expected, "{lock:?}"));
    }
    let first = wave::path(lock, cpu::level(), meter).unwrap();
    for level in cpu::all_levels() {
        assert_eq!(wave::path(lock, level, meter).unwrap(), first, "{level:?} on {lock:?}");
    }
    assert_eq!(length(first), expected, "{lock:?}");
}

#[test]
fn all_methods_agree_on_crowded_locks_of_any_shape() {
    let mut random = Rng::with_seed(2);
    for _ in 0..1500 {
        assert_all_methods_agree(&crowded(&mut random, 1500));
    }
}

#[test]
fn all_methods_agree_on_crowded_classic_locks() {
    let mut random = Rng::with_seed(3);
    for _ in 0..60 {
        assert_all_methods_agree(&crowd(&mut random, Wheels::default()));
    }
}

#[test]
fn all_methods_agree_where_deadends_are_a_list() {
    let mut random = Rng::with_seed(4);
    for slots in [&[10; 5][..], &[36, 35, 33, 2], &[3; 11]] {
        assert_all_methods_agree(&crowd(&mut random, Wheels::new(slots).unwrap()));
    }
}

#[test]
fn the_walk_always_arrives_when_nothing_is_in_the_way() {
    let mut random = Rng::with_seed(5);
    for _ in 0..500 {
        let Lock { wheels, start, target, .. } = crowded(&mut random, 500);
        let lock = Lock::new(wheels, start, target, []).unwrap();
        assert_eq!(
            walk::walk(&lock).map(|path| checked_length(&lock, &path)),
            plain_distance(&lock)
        );
    }
}

#[test]
fn a_limit_is_never_mistaken_for_no_path() {
    let cancel = Cancel::new();
    cancel.raise();
    for zeros in ["000", "00000000000000000"] {
        let lock = Lock::parse([format!("{zeros}1")], &format!("{zeros}3")).unwrap();
        assert_eq!(lock.solve(&Limits::new().max_states(3)), Outcome::GaveUp(Limit::States));
        assert_eq!(
            lock.solve(&Limits::new().cancel_on(&cancel)),
            Outcome::GaveUp(Limit::Cancelled)
        );
        assert_eq!(lock.count(&Limits::new().max_states(3)), Err(Limit::States));
    }
}
