//! The recording as the page reads it. `types.d.ts` describes the same shapes.

use serde_json::{Value, json};

use crate::input::printable;
use crate::lock::Lock;
use crate::maze::{Cell, Direction, Length, Maze, Path};
use crate::replay::Language;
use crate::replay::check::Check;
use crate::replay::search::{Method, Scene, Search};
use crate::replay::trace::{Action, State, Step};
use crate::setting::phrase;
use crate::{Error, Setting};

/// The most that a page holds and still draws smoothly.
const MAX_STATES: usize = 30_000;
const MAX_EVENTS: usize = 300_000;
const MAX_CELLS: usize = 40_000;
/// The deadends that a page lists. It knows any other once the search has met it.
const MAX_DEADENDS: usize = 10_000;

/// A number is four digits of six bits each. A step is one number: a state, then its action.
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const ACTION_BITS: u32 = 4;
const _: () = assert!(Action::COUNT <= 1 << ACTION_BITS);
const _: () = assert!(MAX_EVENTS << ACTION_BITS <= DIGITS.len().pow(4));

pub(super) fn of_search(search: &Search) -> Result<Value, Error> {
    let trace = &search.trace;
    check_size(trace.states.len(), MAX_STATES, "states")?;
    check_size(trace.steps.len(), MAX_EVENTS, "events")?;
    let scene = match &search.scene {
        Scene::Lock(lock) => of_lock(lock),
        Scene::Maze(maze) => of_maze(maze, search)?,
        Scene::Graph(sketch) => {
            json!({ "directed": sketch.is_directed, "kind": "graph", "moves": sketch.moves })
        }
    };
    let names = |states: &[State]| states.iter().map(State::to_string).collect::<Vec<_>>();
    Ok(json!({
        "distances": (search.method == Method::Heap).then_some(&trace.distances),
        "goals": search.goals.as_deref().map(names),
        "kind": "search",
        "method": search.method.name(),
        "names": names(&trace.states),
        "obstacle": search.obstacle(),
        "path": trace.path.as_ref().map(|path| path.states()),
        "scene": scene,
        "starts": names(&search.starts),
        "steps": packed(&trace.steps),
    }))
}

/// Four characters a step, and four more for the distance of a state that joins the queue.
fn packed(steps: &[Step]) -> String {
    let numbers = steps.iter().flat_map(|step| {
        let event = step.state << ACTION_BITS | step.action as u32;
        std::iter::once(event).chain(step.action.joins().then_some(step.distance))
    });
    let digits = numbers.flat_map(|number| [number >> 18, number >> 12, number >> 6, number]);
    digits.map(|digit| char::from(DIGITS[digit as usize % DIGITS.len()])).collect()
}

fn of_lock(lock: &Lock) -> Value {
    let codes = lock.deadends().map(|deadend| lock.wheels().code(deadend).as_str().to_owned());
    json!({
        "deadendCount": lock.deadends().count(),
        "deadends": Vec::from_iter(codes.take(MAX_DEADENDS)),
        "kind": "lock",
        "slots": lock.wheels().slots(),
    })
}

fn of_maze(maze: &Maze, search: &Search) -> Result<Value, Error> {
    let (grid, states) = (maze.grid(), &search.trace.states);
    // Under a budget the maze is drawn once for each number of broken walls.
    let breaks =
        states.iter().map(|state| if let State::Breached(_, breaks) = *state { breaks } else { 0 });
    let floors = breaks.fold(0, u32::max).min(maze.break_budget()) as usize + 1;
    check_size(grid.area().saturating_mul(floors), MAX_CELLS, "cells")?;
    let ground = |cell| match (grid.is_open(cell), grid.is_water(cell)) {
        (false, _) => '#',
        (_, true) => '~',
        _ => '.',
    };
    let sides = |cell: Cell| {
        let walls =
            Direction::SIDES.map(|side| usize::from(grid.has_thin_wall(cell, side)) << side as u8);
        char::from(DIGITS[walls.iter().sum::<usize>()])
    };
    let cost = |cell| grid.cost(cell).map_or(1.0, Length::to_f64);
    let places = |path: &Path| Vec::from_iter(path.states().iter().map(|at| [at.row, at.col]));
    Ok(json!({
        "cols": grid.cols(),
        "costs": grid.has_costs().then(|| Vec::from_iter(grid.cells().map(cost))),
        "floors": floors,
        "ground": grid.cells().map(ground).collect::<String>(),
        "kind": "maze",
        "shortcut": search.shortcut.as_ref().map(places),
        "sides": grid.has_thin_walls().then(|| grid.cells().map(sides).collect::<String>()),
    }))
}

fn check_size(size: usize, most: usize, things: &str) -> Result<(), Error> {
    if size <= most {
        return Ok(());
    }
    let [size, most] = [size, most].map(|count| Language::English.grouped(count as u128));
    let (html, json) = (Setting::named("html"), Setting::named("json"));
    Err(Error::new(format!("a page holds at most {most} {things}, and this one needs {size}"))
        .advising(phrase![
            "drop ",
            html,
            " for a line per layer, or use ",
            json,
            " for every event"
        ]))
}

pub(super) fn of_check(check: &Check) -> Value {
    let board = &check.board;
    let symbols = (1..=board.size() as u8).map(|value| printable(check.symbol(value)));
    let clash =
        check.clash.map(|clash| json!({ "twin": clash.cells[0], "unit": clash.unit as u8 }));
    json!({
        "box": [board.shape().box_rows(), board.shape().box_cols()],
        "cells": board.cells(),
        "clash": clash,
        "kind": "check",
        "symbols": symbols.collect::<Vec<_>>(),
        "visits": check.visits.iter().map(|visit| visit.units).collect::<Vec<_>>(),
    })
}
