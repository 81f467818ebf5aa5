use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{Answer, Json, Options, Runner, Takes, Verb, answers, graph, lock, maze, sudoku};
use crate::input::Record;
use crate::maze::Maze;
use crate::{Cancel, Error, Limit, Limits};

fn tie(readings: &[&str]) -> [Record<Maze>; 1] {
    let readings = readings.iter().map(|text| text.parse().unwrap()).collect();
    [Record { readings, ..Record::new(1, Err(Error::new("which?"))) }]
}

/// What `solve` prints for a record with these readings, or its error.
fn printed(readings: &[&str], as_json: bool, limits: &Limits) -> Result<String, String> {
    let shown = |route: &maze::Route<'_>| {
        let mut text = Vec::new();
        let written =
            if as_json { route.json(&mut Json::new(&mut text)) } else { route.plain(&mut text) };
        written.map(|()| String::from_utf8(text).unwrap()).unwrap()
    };
    let (solve, records) = (maze::Solve::default(), tie(readings));
    let answer = answers(&solve, &records, limits, shown).next().unwrap();
    answer.map(|route| shown(&route)).map_err(|error| error.message().to_owned())
}

#[test]
fn a_tie_stands_only_where_all_that_is_shown_agrees() {
    let limits = Limits::new();
    assert_eq!(printed(&["S.E", "E.S"], false, &limits), Ok("2\n".into()));
    assert_eq!(printed(&["S.E", "E.S"], true, &limits), Err("which?".into()));
    assert_eq!(printed(&["S.E", "S.E", "S..E"], false, &limits), Err("which?".into()));
    assert_eq!(printed(&[], false, &limits), Err("which?".into()));
}

#[test]
fn a_tie_is_unknown_if_a_reading_gives_up() {
    let readings = ["SE", "S#E..\n.###.\n....."];
    let found = printed(&readings, false, &Limits::new().max_states(4));
    assert_eq!(found, Err(Limit::States.to_string()));
}

#[test]
fn every_option_has_its_own_name_and_can_be_set_by_it() {
    fn check<Asked: Options>() {
        let fields = Asked::fields();
        for (index, field) in fields.iter().enumerate() {
            assert!(fields[..index].iter().all(|other| other.name != field.name), "{field:?}");
            assert_eq!(field.placeholder.is_empty(), field.takes == Takes::Nothing, "{field:?}");
            assert_ne!(Asked::default().set(field.name, "1"), Ok(false));
            for choice in &field.choices {
                assert_eq!(Asked::default().set(field.name, choice), Ok(true));
            }
        }
        assert_eq!(Asked::default().set("no-such", "1"), Ok(false));
    }
    check::<lock::Solve>();
    check::<lock::Generate>();
    check::<maze::Verify>();
    check::<maze::Generate>();
    check::<graph::Solve>();
    check::<sudoku::Solve>();
    check::<sudoku::Generate>();
}

#[test]
fn options_that_clash_are_named_as_settings() {
    let mut solve = graph::Solve::default();
    (solve.graphs.directed, solve.graphs.undirected) = (true, true);
    let error = solve.check().unwrap_err().spelt(|setting| format!("<{}>", setting.name()));
    assert_eq!(error.message(), "<directed> cannot be combined with <undirected>");
}

#[test]
fn a_batch_keeps_its_order_at_any_thread_count() {
    for threads in [1, 2, 7] {
        let mut seen = Vec::new();
        let keep = |share: Range<u64>| {
            seen.extend(share);
            Ok::<_, Limit>(())
        };
        let done = Runner::new(&Limits::new().threads(threads)).range(3..20_000, |it, _| it, keep);
        assert_eq!((done, seen), (Ok(()), (3..20_000).collect()));
    }
}

#[test]
fn cancelling_ends_an_endless_batch() {
    let cancel = Cancel::new();
    let runner = Runner::new(&Limits::new().threads(2).cancel_on(&cancel));
    let done = runner.shares(|_| Some(()), |(), _| cancel.raise(), |()| Ok::<_, Limit>(()));
    assert_eq!(done, Err(Limit::Cancelled));
}

#[test]
fn a_failure_stops_the_searches_still_running_but_not_the_callers_flag() {
    let (cancel, started) = (Cancel::new(), AtomicU64::new(0));
    let work = |share: Range<u64>, limits: &Limits| {
        started.fetch_add(1, Relaxed);
        let must_wait = || match share.start {
            0 => started.load(Relaxed) < 2,
            _ => limits.meter().check().is_ok(),
        };
        while must_wait() {
            std::thread::yield_now();
        }
    };
    let runner = Runner::new(&Limits::new().threads(2).cancel_on(&cancel));
    assert_eq!(runner.range(0..100, work, |()| Err(Limit::Depth)), Err(Limit::Depth));
    assert!(!cancel.is_raised());
}
