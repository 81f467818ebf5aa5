use crate::lock::wheels::{MAX_DISTANCE, MAX_SLOTS};
use crate::lock::{Combination, Lock, Wheels, open_lock};
use crate::{Limits, Outcome, Reason};

#[test]
fn wheels_may_have_exactly_two_to_the_64_states() {
    for (count, slots, last) in [(64, 2, "1"), (32, 4, "3"), (16, 16, "f")] {
        let (wheels, code) = (Wheels::uniform(count, slots).unwrap(), last.repeat(count));
        assert_eq!(wheels.states(), 1 << 64);
        assert_eq!(wheels.parse(&code), Ok(Combination(u64::MAX)));
        assert_eq!(wheels.code(Combination(u64::MAX)).as_str(), code);
        assert!(Wheels::uniform(count + 1, slots).is_err());
    }
}

#[test]
fn impossible_wheels_are_refused_with_the_reason() {
    let refusal = |count, slots| Wheels::uniform(count, slots).unwrap_err().to_string();
    assert!(refusal(0, 10).contains("no wheels"));
    assert!(refusal(4, 1).contains("2 to 36"));
    assert!(refusal(4, 37).contains("37"));
    assert!(refusal(usize::MAX, 10).contains("the first 19 fit"));
}

#[test]
fn no_wheels_are_further_across_than_the_greatest_distance() {
    // For each total distance, the fewest states that have it.
    let mut fewest_states = vec![1u128];
    for distance in 1..=MAX_DISTANCE + 1 {
        let with_a_wheel = |gap: usize| fewest_states[distance - gap] * 2 * gap as u128;
        fewest_states.push((1..=distance.min(MAX_SLOTS / 2)).map(with_a_wheel).min().unwrap());
    }
    assert!(fewest_states[MAX_DISTANCE] <= 1 << 64 && fewest_states[MAX_DISTANCE + 1] > 1 << 64);
}

#[test]
fn a_bad_code_is_quoted_with_its_fault() {
    let fault = |code| Wheels::default().parse(code).unwrap_err().message().to_owned();
    assert_eq!(fault("021"), "`021` has 3 symbols, but the lock has 4 wheels");
    assert_eq!(fault("02x2"), "`02x2` has `x` on wheel 3, which runs from 0 to 9");
    assert_eq!(fault("0о00"), "`0о00` has `о` on wheel 2, which runs from 0 to 9");
    assert_eq!(fault("оо"), "`оо` has 2 symbols, but the lock has 4 wheels");
    assert!(open_lock(["0001", "12:4"], "0202").unwrap_err().message().contains("`12:4`"));
}

#[test]
fn every_four_byte_code_reads_as_its_digits_or_not_at_all() {
    let wheels = Wheels::default();
    for index in 0..10_000 {
        let code = format!("{index:04}");
        assert_eq!(wheels.parse(&code), Ok(Combination(index)));
        assert_eq!(wheels.code(Combination(index)).as_str(), code);
    }
    for (place, byte) in (0..4).flat_map(|place| (0..=u8::MAX).map(move |byte| (place, byte))) {
        for mut code in [*b"0000", *b"9999"] {
            code[place] = byte;
            assert_eq!(wheels.parse_bytes(&code).is_some(), byte.is_ascii_digit());
        }
    }
}

#[test]
fn neighbours_run_left_to_right_and_forward_first() {
    let wheels = Wheels::new(&[10, 2, 3]).unwrap();
    let next = wheels.neighbours(wheels.parse("012").unwrap());
    let codes: Vec<_> = next.map(|next| wheels.code(next).to_string()).collect();
    assert_eq!(codes, ["112", "912", "002", "010", "011"]);
}

#[test]
fn deadends_come_back_once_each_and_in_order() {
    let mut random = fastrand::Rng::with_seed(1);
    for (count, deadends) in [(1, 30), (4, 0), (4, 40), (4, 9000), (7, 300)] {
        let wheels = Wheels::uniform(count, 10).unwrap();
        let states = wheels.states() as u64;
        let mut given: Vec<_> = (0..deadends).map(|_| Combination(random.u64(..states))).collect();
        let lock = Lock::new(wheels, Combination(0), Combination(0), given.clone()).unwrap();
        given.sort();
        given.dedup();
        assert_eq!(lock.deadends().collect::<Vec<_>>(), given);
    }
}

#[test]
fn a_combination_of_other_wheels_is_refused() {
    for (count, copies) in [(4, 1), (4, 9000), (7, 1)] {
        let wheels = Wheels::uniform(count, 10).unwrap();
        let (zero, beyond) = (Combination(0), Combination(wheels.states() as u64));
        assert!(Lock::new(wheels.clone(), beyond, zero, []).is_err());
        assert!(Lock::new(wheels.clone(), zero, beyond, []).is_err());
        assert!(Lock::new(wheels, zero, zero, vec![beyond; copies]).is_err());
    }
}

#[test]
fn a_dead_start_is_reported_before_a_dead_target() {
    let solve = |deadends: &[&str]| Lock::parse(deadends, "01").unwrap().solve(&Limits::new());
    assert_eq!(solve(&["01", "00"]), Outcome::NoPath(Reason::StartBlocked));
    assert_eq!(solve(&["01"]), Outcome::NoPath(Reason::TargetBlocked));
    assert_eq!(open_lock(["0000"], "0000"), Ok(None));
    assert_eq!(open_lock(["0001"], "0000"), Ok(Some(0)));
}
