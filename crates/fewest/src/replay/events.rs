//! A recording as JSON objects, written by hand so that `event` always comes first.

use serde_json::{Value, json};

use super::check::{Check, Clash, Visit};
use super::search::Search;
use super::trace::{Action, State, Step};
use crate::sudoku::Unit;

fn event(name: &str, fields: impl IntoIterator<Item = (&'static str, Value)>) -> String {
    let opening = format!(r#"{{"event":"{name}""#);
    fields.into_iter().fold(opening, |line, (key, value)| line + &format!(r#","{key}":{value}"#))
        + "}"
}

pub(super) fn of_search(search: &Search) -> impl Iterator<Item = String> {
    let steps = search.trace.turns().flat_map(move |turn| {
        let previous = turn.taken.map(|taken| taken.state);
        turn.steps().map(move |step| of_step(search, step, previous))
    });
    let path = search.trace.path.as_ref().map_or(&[][..], |path| path.states());
    let walk_back = path.array_windows().rev().map(|&[previous, next]| {
        event("back", [("state", state(search, next)), ("previous", state(search, previous))])
    });
    steps.chain(walk_back).chain([result(search)])
}

fn of_step(search: &Search, step: Step, previous: Option<u32>) -> String {
    let (subject, distance) =
        (("state", state(search, step.state)), ("distance", json!(step.distance)));
    match step.action {
        Action::PushBack | Action::PushFront => {
            let previous = previous.map_or(Value::Null, |previous| state(search, previous));
            let end = if step.action == Action::PushBack { "back" } else { "front" };
            let end = search.is_zero_one().then(|| ("end", json!(end)));
            event("enqueue", [subject, distance, ("previous", previous)].into_iter().chain(end))
        }
        Action::Take => event("dequeue", [subject, distance]),
        Action::Discard => event("discard", [subject]),
        Action::Seen => event("skip", [subject, ("reason", json!("seen")), distance]),
        Action::Blocked => event("skip", [subject, ("reason", json!(search.obstacle()))]),
        Action::ThinWall => event("skip", [subject, ("reason", json!("thin_wall"))]),
        Action::Water => event("skip", [subject, ("reason", json!("water"))]),
    }
}

fn result(search: &Search) -> String {
    let Some(path) = &search.trace.path else {
        let reason = ("reason", json!(search.reason.name()));
        return event("result", [("distance", Value::Null), ("path", Value::Null), reason]);
    };
    let states = path.states().iter().map(|&number| state(search, number)).collect();
    event("result", [("distance", json!(path.distance())), ("path", states)])
}

fn state(search: &Search, number: u32) -> Value {
    match search.trace.state(number) {
        State::Named(name) => json!(name),
        State::Cell(cell) => json!([cell.row, cell.col]),
        State::Breached(cell, breaks) => json!([cell.row, cell.col, breaks]),
    }
}

pub(super) fn of_check(check: &Check) -> impl Iterator<Item = String> {
    let visits = check.visits.iter().map(|&visit| of_visit(check, visit));
    let clash = check.clash.map(|clash| of_clash(check, clash));
    visits.chain(clash).chain([event("result", [("valid", json!(check.clash.is_none()))])])
}

fn of_visit(check: &Check, visit: Visit) -> String {
    let fields = [
        ("cell", json!(visit.cell())),
        ("symbol", json!(check.symbol(visit.value))),
        ("box", json!(visit.units[Unit::Box as usize])),
        ("seen", json!(visit.masks.map(|mask| check.symbols(mask)))),
        ("masks", json!(visit.masks.map(|mask| check.binary(mask)))),
    ];
    event("visit", fields)
}

fn of_clash(check: &Check, clash: Clash) -> String {
    let fields = [
        ("unit", json!(clash.unit.name())),
        ("index", json!(clash.index)),
        ("symbol", json!(check.symbol(clash.value))),
        ("cells", json!(clash.cells)),
    ];
    event("clash", fields)
}
