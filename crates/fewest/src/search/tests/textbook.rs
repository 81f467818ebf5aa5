use super::{Priced, Web};
use crate::Limits;
use crate::search::plain::{End, Event, best_first, breadth_first, count_paths, zero_one};
use crate::search::{Toll, ZeroOne};

/// Distances by relaxing every move as many times as there are states.
fn relax(web: &Web, price: fn(Toll) -> usize) -> Vec<Option<usize>> {
    let states = 0..web.moves.len();
    let is_start = |state| web.starts.contains(&state) && !web.blocked[state];
    let mut distance: Vec<_> = states.clone().map(|state| is_start(state).then_some(0)).collect();
    for from in states.clone().flat_map(|_| states.clone()) {
        for &(to, toll) in web.moves[from].iter().filter(|&&(to, _)| !web.blocked[to]) {
            let through = distance[from].map(|so_far| so_far + price(toll));
            distance[to] = distance[to].into_iter().chain(through).min();
        }
    }
    distance
}

fn tabulate(web: &Web, distance: impl Fn(&usize) -> Option<usize>) -> Vec<Option<usize>> {
    (0..web.moves.len()).map(|state| distance(&state)).collect()
}

#[test]
fn queue_deque_and_heap_agree_with_relaxation() {
    let limits = &Limits::new();
    let uneven = |toll: Toll| 2 + 5 * toll.cost();
    for web in Web::samples().take(400) {
        let (web, never) = (&web, |_: &usize| false);
        let queue = breadth_first(web, web.starts(), never, limits, |_| ()).unwrap();
        assert_eq!(tabulate(web, |state| queue.distance(state)), relax(web, |_| 1));
        let deque = zero_one(&Priced(web, |toll| toll), web.starts(), never, limits, |_| ());
        let deque = deque.unwrap();
        assert_eq!(tabulate(web, |state| deque.distance(state)), relax(web, Toll::cost));
        let heap = best_first(&Priced(web, uneven), web.starts(), never, limits).unwrap();
        assert_eq!(tabulate(web, |state| heap.distance(state)), relax(web, uneven));
    }
}

#[test]
fn the_public_zero_one_search_pays_the_least() {
    for mut web in Web::samples().take(400) {
        web.blocked.fill(false);
        let expected = relax(&web, Toll::cost);
        let search = ZeroOne::new(web.starts(), |&state| web.moves[state].clone());
        let distances = search.distances().unwrap();
        assert_eq!(tabulate(&web, |state| distances.distance(state)), expected);

        let path = search.solve(web.is_goal()).found();
        let least = web.goals.iter().filter_map(|&goal| expected[goal]).min();
        assert_eq!(path.as_ref().map(|path| path.distance()), least);
        let Some(path) = path else { continue };
        let is_paid = |pair: &&[usize]| !web.moves[pair[0]].contains(&(pair[1], Toll::Free));
        assert!(web.is_walk(path.states()));
        assert_eq!(path.states().windows(2).filter(is_paid).count(), path.distance());
        assert_eq!(distances.path_to(&path.states()[path.moves()]), Some(path));
    }
}

/// The walks of exactly `moves` moves from `state` to a goal.
fn walks(web: &Web, state: usize, moves: usize) -> u64 {
    match moves {
        _ if web.blocked[state] => 0,
        0 => web.goals.contains(&state).into(),
        _ => (0..web.moves.len())
            .filter(|&next| web.has_move(state, next))
            .map(|next| walks(web, next, moves - 1))
            .sum(),
    }
}

#[test]
fn counting_agrees_with_trying_every_walk() {
    for web in (0..500).map(|seed| Web::random(seed, 7)) {
        let starts = (0..7).filter(|state| web.starts.contains(state));
        let of_length = |moves| starts.clone().map(|start| walks(&web, start, moves)).sum();
        let expected: u64 = (0..7).map(of_length).find(|&walks| walks > 0).unwrap_or(0);
        let count = count_paths(&web, web.starts(), web.is_goal(), &Limits::new());
        assert_eq!(count, Ok(expected.into()), "{web:?}");
    }
}

fn describe(event: &Event<'_, usize>) -> String {
    match event {
        Event::Enqueue { state, distance, previous, end } => {
            let end = if *end == End::Front { "front" } else { "back" };
            let from = previous.map_or(String::new(), |previous| format!(" from {previous}"));
            format!("{end} {state} at {distance}{from}")
        }
        Event::Dequeue { state, distance } => format!("take {state} at {distance}"),
        Event::Seen { state, distance } => format!("seen {state} at {distance}"),
        Event::Blocked { state } => format!("blocked {state}"),
        Event::Stale { state } => format!("stale {state}"),
    }
}

/// 0 reaches 1 directly for a toll, or free by way of 2. State 3 is blocked and 4 is the goal.
fn detour() -> Web {
    use Toll::{Free, Paid};
    let from_start = vec![(1, Paid), (3, Free), (2, Free)];
    let moves = vec![from_start, vec![(0, Paid), (4, Paid)], vec![(1, Free)], vec![], vec![]];
    Web { moves, blocked: vec![false, false, false, true, false], starts: vec![0], goals: vec![4] }
}

#[test]
fn the_queue_tells_its_steps_in_neighbour_order() {
    let (web, mut steps) = (detour(), Vec::new());
    breadth_first(&web, [0], web.is_goal(), &Limits::new(), |event| steps.push(describe(&event)))
        .unwrap();
    assert_eq!(
        steps.join(", "),
        "back 0 at 0, take 0 at 0, back 1 at 1 from 0, blocked 3, back 2 at 1 from 0, \
         take 1 at 1, seen 0 at 0, back 4 at 2 from 1, take 2 at 1, seen 1 at 1, take 4 at 2"
    );
}

#[test]
fn the_deque_tells_its_pushes_at_both_ends() {
    let (web, mut steps) = (detour(), Vec::new());
    let observe = |event: Event<'_, usize>| steps.push(describe(&event));
    zero_one(&Priced(&web, |toll| toll), [0], web.is_goal(), &Limits::new(), observe).unwrap();
    assert_eq!(
        steps.join(", "),
        "back 0 at 0, take 0 at 0, back 1 at 1 from 0, blocked 3, front 2 at 0 from 0, \
         take 2 at 0, front 1 at 0 from 2, take 1 at 0, seen 0 at 0, back 4 at 1 from 1, \
         stale 1, take 4 at 1"
    );
}
