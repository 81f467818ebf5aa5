//! A recording as JSON objects, written by hand so that `event` always comes first.

use serde_json::{Value, json};

use super::check::{Check, Clash, Visit};
use super::search::{Method, Search};
use super::trace::{Action, State, Step};
use crate::sudoku::Unit;

/// A key, and its value as JSON. A distance is written as it displays, so that it stays exact.
type Field = (&'static str, String);

fn field(key: &'static str, value: impl Into<Value>) -> Field {
    (key, value.into().to_string())
}

fn object(fields: impl IntoIterator<Item = Field>) -> String {
    let fields =
        Vec::from_iter(fields.into_iter().map(|(key, value)| format!(r#""{key}":{value}"#)));
    format!("{{{}}}", fields.join(","))
}

fn event(name: &str, fields: impl IntoIterator<Item = Field>) -> String {
    object([field("event", name)].into_iter().chain(fields))
}

pub(super) fn of_search(search: &Search) -> impl Iterator<Item = String> {
    let rival = search.rival.as_deref();
    let its_result = rival.map(|rival| ("depth_first", object(result(rival))));
    let result = event("result", result(search).into_iter().chain(its_result));
    [search].into_iter().chain(rival).flat_map(steps).chain([result])
}

fn steps(search: &Search) -> impl Iterator<Item = String> {
    let steps = search.trace.turns().flat_map(move |turn| {
        let previous = turn.taken.map(|taken| taken.state);
        turn.steps().map(move |step| of_step(search, step, previous))
    });
    let path = search.trace.path.as_ref().map_or(&[][..], |path| path.states());
    let walk_back = path.array_windows().rev().map(|&[previous, next]| {
        let (next, previous) = (state(search, next), state(search, previous));
        ("back", vec![field("state", next), field("previous", previous)])
    });
    let tag = (search.method == Method::Stack).then(|| field("search", "depth-first"));
    steps
        .chain(walk_back)
        .map(move |(name, fields)| event(name, fields.into_iter().chain(tag.clone())))
}

fn of_step(search: &Search, step: Step, previous: Option<u32>) -> (&'static str, Vec<Field>) {
    let subject = field("state", state(search, step.state));
    let distance = ("distance", search.trace.distance(step.distance).to_owned());
    let reason = match step.action {
        Action::PushBack | Action::PushFront => {
            let previous = previous.map_or(Value::Null, |previous| state(search, previous));
            let mut fields = vec![subject, distance, field("previous", previous)];
            let end = if step.action == Action::PushBack { "back" } else { "front" };
            let has_ends = matches!(search.method, Method::Deque | Method::Stack);
            fields.extend(has_ends.then(|| field("end", end)));
            return ("enqueue", fields);
        }
        Action::Take => return ("dequeue", vec![subject, distance]),
        Action::Discard => return ("discard", vec![subject]),
        Action::Seen => return ("skip", vec![subject, field("reason", "seen"), distance]),
        Action::Blocked => search.obstacle(),
        Action::ThinWall => "thin_wall",
        Action::Water => "water",
        Action::Corner => "corner",
    };
    ("skip", vec![subject, field("reason", reason)])
}

fn result(search: &Search) -> Vec<Field> {
    let number = |key, distance: Option<&str>| (key, distance.unwrap_or("null").to_owned());
    if search.goals.is_none() {
        let (reached, farthest) = search.reach();
        return vec![field("reached", reached), number("farthest", farthest)];
    }
    let distance = number("distance", search.trace.answer());
    let Some(path) = &search.trace.path else {
        return vec![distance, field("path", ()), field("reason", search.reason.name())];
    };
    let states = Value::from_iter(path.states().iter().map(|&number| state(search, number)));
    vec![distance, field("path", states)]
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
    visits.chain(clash).chain([event("result", [field("valid", check.clash.is_none())])])
}

fn of_visit(check: &Check, visit: Visit) -> String {
    let fields = [
        field("cell", json!(visit.cell())),
        field("symbol", json!(check.symbol(visit.value))),
        field("box", json!(visit.units[Unit::Box as usize])),
        field("seen", json!(visit.masks.map(|mask| check.symbols(mask)))),
        field("masks", json!(visit.masks.map(|mask| check.binary(mask)))),
    ];
    event("visit", fields)
}

fn of_clash(check: &Check, clash: Clash) -> String {
    let fields = [
        field("unit", json!(clash.unit.name())),
        field("index", json!(clash.index)),
        field("symbol", json!(check.symbol(clash.value))),
        field("cells", json!(clash.cells)),
    ];
    event("clash", fields)
}
