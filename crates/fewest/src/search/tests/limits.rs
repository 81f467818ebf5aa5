use std::cell::Cell;
use std::time::Duration;

use crate::search::{Numbered, Search, Space, Toll, ZeroOne};
use crate::{Cancel, Limit, Limits, Outcome};

/// The numbers below a bound, where each leads to the next.
struct Line(usize);

impl Space for Line {
    type State = usize;

    fn moves(&self, &n: &usize, mut visit: impl FnMut(usize)) {
        visit((n + 1).min(self.0 - 1));
    }
}

impl Numbered for Line {
    fn state_count(&self) -> usize {
        self.0
    }

    fn number(&self, &n: &usize) -> usize {
        n
    }

    fn state(&self, number: usize) -> usize {
        number
    }
}

fn limit_of<Found>(outcome: Outcome<Found>) -> Option<Limit> {
    if let Outcome::GaveUp(limit) = outcome { Some(limit) } else { None }
}

/// How each question about the far end of a line of 100 states gives up, if it does.
fn limits_reached(limits: &Limits) -> Vec<Option<Limit>> {
    let is_goal = |&n: &usize| n == 99;
    let hashed = Search::of([0], Line(100)).limits(limits);
    let tolled = ZeroOne::new([0], |&n: &usize| [((n + 1).min(99), Toll::Paid)]).limits(limits);
    let mut reached = vec![limit_of(tolled.solve(is_goal)), tolled.distances().err()];
    for search in [hashed.clone(), hashed.numbered()] {
        reached.extend([
            limit_of(search.solve(is_goal)),
            limit_of(search.shortest_paths(is_goal)),
            search.count(is_goal).err(),
            search.distances().err(),
            search.layers().last().unwrap().err(),
        ]);
    }
    reached
}

#[test]
fn every_question_reports_the_limit_that_stopped_it() {
    let cancel = Cancel::new();
    cancel.raise();
    for (limits, expected) in [
        (Limits::new().max_states(100), None),
        (Limits::new().max_states(99), Some(Limit::States)),
        (Limits::new().max_states(0), Some(Limit::States)),
        (Limits::new().timeout(Duration::ZERO), Some(Limit::Time)),
        (Limits::new().cancel_on(&cancel), Some(Limit::Cancelled)),
    ] {
        assert_eq!(limits_reached(&limits), [expected; 12]);
    }
}

#[test]
fn both_ends_share_one_limit() {
    let line = Search::new([0], |&n: &i32| [n - 1, n + 1]).limits(&Limits::new().max_states(100));
    assert_eq!(line.meet_undirected([60]), Outcome::GaveUp(Limit::States));
    assert_eq!(line.meet_undirected([45]).found().unwrap().distance(), 45);
}

#[test]
fn moves_that_fail_and_cancel_are_never_taken_for_no_path() {
    for question in 0..6 {
        let cancel = Cancel::new();
        let limits = Limits::new().cancel_on(&cancel);
        let moves = |&n: &u8| {
            if n == 5 {
                cancel.raise();
            }
            (n < 5).then_some(n + 1)
        };
        let search = Search::new([0], moves).limits(&limits);
        let tolled = ZeroOne::new([0], |n| moves(n).map(|next| (next, Toll::Free)));
        let limit = match question {
            0 => limit_of(search.solve(|_| false)),
            1 => limit_of(search.max_depth(5).solve(|_| false)),
            2 => limit_of(search.meet_directed([100], |&n| [n + 1])),
            3 => search.count(|_| false).err(),
            4 => search.distances().err(),
            _ => limit_of(tolled.limits(&limits).solve(|_| false)),
        };
        assert_eq!(limit, Some(Limit::Cancelled), "question {question}");
    }
}

#[test]
fn a_layer_is_found_only_when_asked_for() {
    let expanded = Cell::new(0);
    let search = Search::new([0], |&n: &u64| {
        expanded.set(expanded.get() + 1);
        [n + 1]
    });
    assert_eq!((search.layers().take(4).count(), expanded.get()), (4, 3));
}

#[test]
fn a_long_thin_numbered_space_is_not_scanned_at_each_layer() {
    let search = Search::of([0], Line(1 << 28)).numbered();
    assert_eq!(search.solve(|&n| n == 50_000).found().unwrap().distance(), 50_000);
}

#[test]
fn a_space_too_large_for_bits_is_hashed() {
    let search = Search::of([usize::MAX - 4], Line(usize::MAX)).numbered();
    assert_eq!((search.layers().count(), search.distances().unwrap().len()), (4, 4));
}

#[test]
#[should_panic(expected = "below Numbered::state_count")]
fn a_number_out_of_range_names_the_broken_promise() {
    let _ = Search::of([10], Line(10)).numbered().distances();
}

#[test]
#[should_panic(expected = "the inverse of Numbered::number")]
fn a_numbering_that_is_not_undone_names_the_broken_promise() {
    /// A 3 by 3 board that numbers its squares by rows, and finds them again by columns.
    struct Transposed;

    impl Space for Transposed {
        type State = (usize, usize);

        fn moves(&self, &(row, col): &Self::State, mut visit: impl FnMut(Self::State)) {
            visit((row, (col + 1) % 3));
        }
    }

    impl Numbered for Transposed {
        fn state_count(&self) -> usize {
            9
        }

        fn number(&self, &(row, col): &Self::State) -> usize {
            3 * row + col
        }

        fn state(&self, number: usize) -> Self::State {
            (number % 3, number / 3)
        }
    }

    let _ = Search::of([(0, 0)], Transposed).numbered().distances();
}

#[test]
fn results_outlive_their_search_and_cross_threads() {
    let search = Search::of([0], Line(3)).numbered();
    let (layers, distances) = (search.layers(), search.distances().unwrap());
    drop(search);
    let sizes = std::thread::spawn(move || (layers.count(), distances.len()));
    assert_eq!(sizes.join().unwrap(), (3, 3));
}
