use super::*;
use crate::generate::leaks::assert_alike;
use crate::lock::ruler::Ruler;
use crate::lock::{Lock, Wheels};
use crate::random::Random;
use crate::search::plain::shortest_path;
use crate::{Outcome, Reason};

fn request(slots: &[usize], deadends: Option<usize>, distance: Option<usize>) -> GenerateOptions {
    GenerateOptions {
        wheels: Wheels::new(slots).unwrap(),
        deadends,
        distance,
        ..Default::default()
    }
}

fn items(options: &GenerateOptions, count: u64) -> Vec<Item> {
    let items = Generator::new(options.clone(), 5).unwrap().items(0..count, &Limits::new());
    items.into_iter().map(|item| item.unwrap_or_else(|_| panic!("{options:?}"))).collect()
}

/// The path that a plain queue finds, which is also the first in move order.
fn plain_path(lock: &Lock) -> Option<Vec<Combination>> {
    let is_target = |&state: &Combination| state == lock.target;
    let path = shortest_path(lock, [lock.start], is_target, &Limits::new()).found()?;
    Some(path.states().to_vec())
}

fn assert_as_asked(options: &GenerateOptions, count: u64) {
    for item in items(options, count) {
        let path = plain_path(item.lock());
        assert_eq!(item.path().map(|path| path.states()), path.as_deref(), "{item}");
        assert_eq!(path.is_none(), options.unsolvable, "{item}");
        assert!(options.distance.is_none_or(|moves| item.distance() == Some(moves)), "{item}");
        assert!(options.deadends.is_none_or(|all| item.lock().deadends().count() == all), "{item}");
    }
}

#[test]
fn distances_are_exact_from_none_to_a_snake() {
    for distance in [0, 1, 7, 20, 21, 22, 60, 2000] {
        assert_as_asked(&request(&[10; 4], None, Some(distance)), 3);
    }
    assert_as_asked(&request(&[10; 4], Some(13), Some(22)), 5);
    assert_as_asked(&request(&[10; 4], Some(500), Some(100)), 3);
}

#[test]
fn the_longest_snakes_of_tiny_locks_are_found() {
    for (slots, longest) in [(&[2][..], 1), (&[3], 1), (&[9], 7), (&[2; 3], 4), (&[2; 4], 7)] {
        (0..=longest).for_each(|moves| assert_as_asked(&request(slots, None, Some(moves)), 10));
    }
}

#[test]
fn any_number_of_deadends_can_leave_a_path_or_none() {
    for (slots, states) in [(&[2][..], 2), (&[3], 3), (&[7], 7), (&[2, 3], 6), (&[4, 2, 5], 40)] {
        for deadends in 1..states {
            assert_as_asked(&request(slots, Some(deadends - 1), None), 10);
            let unsolvable =
                GenerateOptions { unsolvable: true, ..request(slots, Some(deadends), None) };
            assert_as_asked(&unsolvable, 10);
        }
    }
}

#[test]
fn an_unsolvable_lock_has_live_ends_if_it_can() {
    let options = GenerateOptions { unsolvable: true, ..GenerateOptions::default() };
    for item in items(&options, 20) {
        assert_eq!(item.lock().solve(&Limits::new()), Outcome::NoPath(Reason::Unreachable));
    }
}

#[test]
fn huge_locks_get_detours_too() {
    for (slots, distance) in [(&[10; 18][..], 100), (&[16; 16], 130), (&[2; 64], 66)] {
        assert_eq!(items(&request(slots, None, Some(distance)), 1)[0].distance(), Some(distance));
    }
}

#[test]
fn impossible_requests_are_refused_with_the_reason() {
    let refusal = |options| Generator::new(options, 1).unwrap_err().to_string();
    assert!(refusal(request(&[10; 4], Some(0), Some(21))).contains("at most 20"));
    assert!(refusal(request(&[10; 4], Some(9999), None)).contains("room for 9998"));
    assert!(refusal(request(&[10; 4], Some(7), Some(22))).contains("at most 21"));
    assert!(refusal(request(&[9], None, Some(8))).contains("over 7"));
}

#[test]
fn a_request_out_of_reach_gives_up() {
    let generator = Generator::new(request(&[10; 4], Some(8), Some(300)), 1).unwrap();
    assert_eq!(generator.item(0, &Limits::new().max_states(10_000)), Err(Limit::States));
}

#[test]
fn detours_and_ranges_are_met_with_every_value_that_fits() {
    let values = |options: &GenerateOptions, value: fn(&Item) -> Option<usize>| {
        assert_as_asked(
            &GenerateOptions { distance: None, max_distance: None, ..options.clone() },
            3,
        );
        let values: std::collections::BTreeSet<_> =
            items(options, 40).iter().flat_map(value).collect();
        Vec::from_iter(values)
    };
    let detour =
        |slots, range| GenerateOptions { detour: Some(range), ..request(slots, None, None) };
    assert_eq!(values(&detour(&[10; 4], 0..=7), Item::detour), [0, 2, 4, 6]);
    assert_eq!(values(&detour(&[10; 4], 60..=60), Item::detour), [60]);
    assert_eq!(values(&detour(&[7; 3], 1..=3), Item::detour), [1, 2, 3]);
    let far = GenerateOptions { distance: Some(19), max_distance: Some(22), ..Default::default() };
    assert_eq!(values(&far, Item::distance), [19, 20, 21, 22]);
    let both = GenerateOptions { detour: Some(4..=4), ..far };
    assert_eq!((values(&both, Item::detour), values(&both, Item::distance)[0]), (vec![4], 19));
    assert!(Generator::new(detour(&[10; 4], 3..=3), 1).is_err());
}

#[test]
fn no_count_of_deadends_near_an_end_tells_whether_a_lock_opens() {
    let features = |lock: &Lock| {
        let ruler = Ruler::new(&lock.wheels);
        let direct = |one, other| ruler.measure(one, &lock.wheels.digits(other));
        let near = |end, most| lock.deadends().filter(|&it| direct(it, end) <= most).count();
        let rings = (0..5).map(|most| [near(lock.start, most), near(lock.target, most)]);
        let rings = rings.flat_map(|[one, other]| [one, other, one.max(other)]);
        rings.chain([lock.deadends().count(), direct(lock.start, lock.target)]).collect()
    };
    for (slots, deadends) in [(&[10; 4][..], None), (&[6; 3], Some(40))] {
        let [yes, no] = [false, true].map(|unsolvable| {
            // The locks of the stream, without the solving that labels them.
            let options = &GenerateOptions { unsolvable, ..request(slots, deadends, None) };
            let (random, meter) = (Random::new(unsolvable.into(), 0), Limits::new().meter());
            let builder = &mut Builder { options, random, meter };
            Vec::from_iter((0..2000).map(|_| pocket::with_decoy(builder).unwrap().unwrap()))
        });
        assert_alike(&yes, &no, features, &format!("{slots:?}"));
    }
}
