//! Dijkstra and A* against the textbook heap.

use super::{Priced, Web};
use crate::search::{Dijkstra, Toll, Weighted, plain};
use crate::{Cancel, Limit, Limits, Outcome};

fn priced_moves(web: &Priced<'_, u32>, state: usize) -> Vec<(usize, u32)> {
    let mut moves = Vec::new();
    web.moves(&state, |next, cost| moves.extend((!web.is_blocked(&next)).then_some((next, cost))));
    moves
}

#[test]
fn costs_agree_with_the_plain_heap_under_any_estimate_that_is_not_too_high() {
    let prices: [fn(Toll) -> u32; 2] =
        [|toll| toll.cost() as u32, |toll| 2 + 5 * toll.cost() as u32];
    for (web, price) in Web::samples().take(400).zip(prices.into_iter().cycle()) {
        let (priced, limits) = (Priced(&web, price), Limits::new());
        let starts = web.starts().into_iter().filter(|&start| !web.blocked[start]);
        let search = Dijkstra::new(starts, |&state| priced_moves(&priced, state));
        let expected = plain::best_first(&priced, web.starts(), |_| false, &limits).unwrap();
        let (all, near) = (search.distances().unwrap(), search.distances_within(7).unwrap());
        for state in 0..web.moves.len() {
            assert_eq!(all.distance(&state), expected.distance(&state));
            assert_eq!(near.distance(&state), expected.distance(&state).filter(|&cost| cost <= 7));
        }
        let left = |start: usize| {
            let tree = plain::best_first(&priced, [start], web.is_goal(), &limits).unwrap();
            tree.outcome().found().map(|path| path.distance())
        };
        // Estimates that are exact for some states and 0 for others make A* take states twice.
        let erratic = |&state: &usize| left(state).filter(|_| state % 2 == 0).unwrap_or(0);
        for outcome in [search.solve(web.is_goal()), search.a_star(web.is_goal(), erratic)] {
            let path = outcome.unwrap().found();
            let cheapest = web.starts().into_iter().filter_map(left).min();
            assert_eq!(path.as_ref().map(|path| path.distance()), cheapest);
            assert!(path.is_none_or(|path| web.is_walk(path.states())));
        }
    }
}

#[test]
fn a_bad_cost_is_refused_with_its_move() {
    let refusal = |cost: f64| {
        let search = Dijkstra::new([0], move |&n: &u8| [(n + 1, if n == 2 { cost } else { 1.0 })]);
        search.solve(|&n| n == 9).unwrap_err().message().to_owned()
    };
    assert_eq!(refusal(-3.0), "the cost of the move from 2 to 3 is -3.0");
    assert_eq!(refusal(f64::NAN), "the cost of the move from 2 to 3 is NaN");
    let overflow = Dijkstra::new([0], |&n: &u8| [(n + 1, 100u8)]).distances().unwrap_err();
    assert!(
        overflow.to_string().starts_with("the cost of the move from 2 to 3 is 100; that makes")
    );
    let search = Dijkstra::new([0], |&n: &u8| [(n + 1, 1)]);
    assert_eq!(search.a_star(|_| false, |_| -1).unwrap_err().message(), "the estimate for 0 is -1");
}

#[test]
fn a_search_whose_moves_cancel_it_never_claims_that_there_is_no_path() {
    let cancel = Cancel::new();
    let moves = |&n: &u8| (n < 3).then_some((n + 1, 1)).or_else(|| (cancel.raise(), None).1);
    let search = Dijkstra::new([0], moves).limits(&Limits::new().cancel_on(&cancel));
    assert_eq!(search.solve(|_| false), Ok(Outcome::GaveUp(Limit::Cancelled)));
}
