use std::collections::BTreeSet;

use fastrand::Rng;

use super::*;
use crate::lock::Wheels;

/// The slots; and the start, the target and the sorted deadends, as digits.
type Plain = (Vec<usize>, Vec<Vec<usize>>);

fn spelt(code: &[usize]) -> String {
    code.iter().map(|&digit| char::from_digit(digit as u32, 36).unwrap()).collect()
}

fn lock_of((slots, codes): &Plain) -> Lock {
    let wheels = Wheels::new(slots).unwrap();
    let codes: Vec<_> = codes.iter().map(|code| wheels.parse(&spelt(code)).unwrap()).collect();
    Lock::new(wheels, codes[0], codes[1], codes[2..].iter().copied()).unwrap()
}

fn form(plain: &Plain) -> Form {
    lock_of(plain).canonical(&Limits::new()).unwrap()
}

/// Digits below `spread` make wheels that look alike.
fn any_lock(slots: &[usize], deadends: usize, spread: usize, rng: &mut Rng) -> Plain {
    let mut code = || slots.iter().map(|&slots| rng.usize(..slots.min(spread))).collect::<Vec<_>>();
    let deadends: BTreeSet<_> = (0..deadends).map(|_| code()).collect();
    (slots.to_vec(), [code(), code()].into_iter().chain(deadends).collect())
}

/// Swaps `wheel` with the first (kind 0), turns it (1) or mirrors it (2).
fn moved((mut slots, mut codes): Plain, wheel: usize, kind: usize) -> Plain {
    for code in &mut codes {
        match kind {
            0 => code.swap(0, wheel),
            1 => code[wheel] = (code[wheel] + 1) % slots[wheel],
            _ => code[wheel] = slots[wheel] - 1 - code[wheel],
        }
    }
    slots.swap(0, if kind == 0 { wheel } else { 0 });
    codes[2..].sort();
    (slots, codes)
}

fn disguised(plain: &Plain, rng: &mut Rng) -> Plain {
    let wheels = plain.0.len();
    (0..10 * wheels).fold(plain.clone(), |it, _| moved(it, rng.usize(..wheels), rng.usize(..3)))
}

#[test]
fn no_symmetry_changes_a_form() {
    let rng = &mut Rng::with_seed(1);
    for slots in [&[10; 4][..], &[2, 5, 2], &[3; 5], &[2; 9], &[4, 2, 4, 36, 4, 2, 4]] {
        for (deadends, spread) in [(0, 2), (2, 1), (3, 2), (6, 3), (20, 36), (40, 2)].repeat(5) {
            let plain = any_lock(slots, deadends, spread, rng);
            assert_eq!(form(&plain), form(&disguised(&plain, rng)), "{plain:?}");
        }
    }
}

#[test]
fn a_small_form_is_the_least_of_all_images() {
    let rng = &mut Rng::with_seed(2);
    for slots in [&[7][..], &[4, 4], &[5, 2, 3], &[3, 3, 3], &[2; 4]].repeat(4) {
        let plain = any_lock(slots, 4, 36, rng);
        let (mut seen, mut todo) = (BTreeSet::new(), vec![plain.clone()]);
        while let Some(next) = todo.pop() {
            if seen.insert(next.clone()) {
                todo.extend((0..3 * slots.len()).map(|it| moved(next.clone(), it / 3, it % 3)));
            }
        }
        let (slots, codes) = seen.first().unwrap();
        let slots: Vec<_> = slots.iter().map(usize::to_string).collect();
        let codes: Vec<_> = codes.iter().map(|code| spelt(code)).collect();
        let least = format!("{} {} {}", slots.join(","), codes[1], codes[2..].join(","));
        assert_eq!(form(&plain).0, least);
    }
}

#[test]
fn the_search_ends_on_an_image_of_the_lock() {
    let rng = &mut Rng::with_seed(3);
    for slots in [&[3; 5][..], &[2, 4, 2, 4, 4]].repeat(10) {
        let plain = any_lock(slots, 5, 3, rng);
        let text = form(&plain).0;
        let [slots, target, deadends] = text.split(' ').collect::<Vec<_>>()[..] else { panic!() };
        let slots: Vec<usize> = slots.split(',').map(|it| it.parse().unwrap()).collect();
        let image = Lock::parse_with(deadends.split(','), target, None, &slots).unwrap();
        assert_eq!(Codes::of(&image).least_image(), Codes::of(&lock_of(&plain)).least_image());
    }
}

#[test]
fn a_lock_with_countless_automorphisms_is_quick() {
    let unit = |wheel| (0..32).map(|other| usize::from(other == wheel)).collect::<Vec<_>>();
    let shell = [vec![0; 32], vec![1; 32]].into_iter().chain((0..32).map(unit));
    let plain = (vec![2; 32], shell.collect());
    let within = lock_of(&plain).canonical(&Limits::new().max_states(100_000));
    assert_eq!(within, Ok(form(&disguised(&plain, &mut Rng::with_seed(4)))));
}
