//! Locks with named arguments: pasted problems and JSON.

use std::borrow::Cow;

use super::{ReadOptions, codes};
use crate::Error;
use crate::error::quote;
use crate::input::literal::{Kind, Value};
use crate::input::paste::{Argument, Case, is_conjunction};
use crate::lock::{Combination, Lock, Wheels};

pub(super) const DEADENDS: usize = 0;
pub(super) const TARGET: usize = 1;
pub(super) const START: usize = 2;
pub(super) const SLOTS: usize = 3;

pub(super) const WITH_TARGET: [Argument; 4] = list(true);
const WITHOUT_TARGET: [Argument; 4] = list(false);

const fn list(needs_target: bool) -> [Argument; 4] {
    [
        Argument {
            names: &["deadends", "dead_ends", "тупики"],
            needed: true,
            fits: |value| value.is_list(),
        },
        Argument {
            names: &["target", "цель"],
            needed: needs_target,
            fits: |value| value.is_scalar(),
        },
        Argument { names: &["start", "старт"], needed: false, fits: |_| false },
        Argument { names: &["slots"], needed: false, fits: |_| false },
    ]
}

pub(super) fn arguments(options: &ReadOptions) -> &'static [Argument] {
    if options.target_is_optional { &WITHOUT_TARGET } else { &WITH_TARGET }
}

/// The lock of `case`. Each fault points at the value that has it.
pub(super) fn lock(case: &Case, options: &ReadOptions) -> Result<Lock, Error> {
    let blame = |value: Option<Value<'_>>, error| match value {
        Some(value) => case.blame(value, error),
        None => error,
    };
    let (deadends, target) = (case.need(DEADENDS)?, case.get(TARGET));
    let own_start = case.get(START).filter(|_| options.start.is_none());
    let own_slots = case.get(SLOTS).filter(|_| options.slots.is_empty());

    let slots = own_slots.map(|slots| codes::slots(slots.raw())).transpose();
    let slots = slots.map_err(|error| blame(own_slots, error))?;
    let slots = slots.as_deref().unwrap_or(&options.slots);
    let start_code = own_start.map(|start| code_text(case, start)).transpose()?;
    let start_code = options.start.as_deref().or(start_code.as_deref());
    let target_code = match target {
        Some(target) => code_text(case, target)?,
        None => codes::stand_in(start_code, slots, codes::split(deadends.raw()).next()).into(),
    };
    if target.is_some_and(|target| target.kind() == Kind::Word) {
        let all = codes::split(deadends.raw()).chain([&*target_code]);
        codes::check_zeros(all, codes::known_wheels(start_code, slots), codes::USUAL_WHEELS)
            .map_err(|error| blame(target, error))?;
    }

    let wheels = codes::wheels_for(&target_code, slots)
        .map_err(|error| blame(own_slots.or(target), error))?;
    let start = start_code.map(|code| wheels.parse(code)).transpose();
    let start = start.map_err(|error| blame(own_start, error))?.unwrap_or_default();
    let target = wheels.parse(&target_code).map_err(|error| blame(target, error))?;
    let deadends = match quick_deadends(deadends, &wheels) {
        Some(deadends) => deadends,
        None => any_deadends(case, deadends, &wheels)?,
    };
    Lock::new(wheels, start, target, deadends)
}

/// A list of good codes, as bulk files have it. `None` for anything else.
fn quick_deadends(list: Value<'_>, wheels: &Wheels) -> Option<Vec<Combination>> {
    let (run, rest) = list.is_list().then(|| list.split_items())?;
    let mut deadends = Vec::with_capacity(run.len() + 1);
    for code in run {
        deadends.push(wheels.parse_bytes(code)?);
    }
    for item in rest {
        deadends.push(wheels.parse_bytes(item.text().filter(|_| !item.is_null())?.as_bytes())?);
    }
    Some(deadends)
}

/// The deadends, whether they are a list or one string of codes, or the first fault among them.
fn any_deadends(
    case: &Case,
    deadends: Value<'_>,
    wheels: &Wheels,
) -> Result<Vec<Combination>, Error> {
    if let Some(list) = deadends.text().filter(|_| !deadends.is_null()) {
        let parse = |code| wheels.parse(code).map_err(|error| case.blame(deadends, error));
        let is_code = |word: &&str| !is_conjunction(word) || wheels.parse(word).is_ok();
        return codes::split(&list).filter(is_code).map(parse).collect();
    }
    if deadends.entries().next().is_some() {
        let error = Error::new("`deadends` is a map").with_help("give a list of codes");
        return Err(case.blame(deadends, error));
    }
    let parse = |item: Value<'_>| {
        wheels.parse(&code_text(case, item)?).map_err(|error| {
            let bare = std::iter::once(item.raw()).filter(|_| item.kind() == Kind::Word);
            let zeros = codes::check_zeros(bare, Some(wheels.count()), 0);
            case.blame(item, zeros.err().unwrap_or(error))
        })
    };
    deadends.items().map(parse).collect()
}

#[inline]
fn code_text<'a>(case: &Case, value: Value<'a>) -> Result<Cow<'a, str>, Error> {
    let fault =
        || Error::new(format!("expected a code such as \"0202\", found {}", quote(value.raw())));
    value.text().filter(|_| !value.is_null()).ok_or_else(|| case.blame(value, fault()))
}
