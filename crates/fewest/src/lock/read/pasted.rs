//! Locks with named arguments: pasted problems and JSON.

use super::{ReadOptions, codes};
use crate::Error;
use crate::error::quote;
use crate::input::literal::{Kind, Value};
use crate::input::paste::{Argument, Case};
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

pub(super) fn lock(case: &Case, options: &ReadOptions) -> Result<Lock, Error> {
    let text = |value| code_text(case, value);
    let deadends = case.need(DEADENDS)?;
    let own_start = case.get(START).filter(|_| options.start.is_none());
    let start_text = own_start.map(text).transpose()?;
    let start_text = options.start.as_deref().or(start_text.as_deref());
    let target = case.get(TARGET);
    let target_text = target.map(text).transpose()?;

    let own_slots = case.get(SLOTS).filter(|_| options.slots.is_empty());
    let slots = own_slots
        .map(|slots| codes::slots(slots.raw()).map_err(|error| case.blame(slots, error)))
        .transpose()?;
    let slots = slots.as_deref().unwrap_or(&options.slots);
    let blame = |value: Option<Value<'_>>, error| match value {
        Some(value) => case.blame(value, error),
        None => error,
    };
    if let Some(target) = target.filter(|target| target.kind() == Kind::Word && slots.is_empty()) {
        let all = codes::split(deadends.raw()).chain([target.raw()]);
        codes::check_zeros(all, start_text, codes::USUAL_WHEELS)
            .map_err(|error| case.blame(target, error))?;
    }

    let sample =
        target_text.as_deref().or(start_text).or_else(|| codes::split(deadends.raw()).next());
    let wheels = codes::wheels_for(sample.unwrap_or("0000"), slots)
        .map_err(|error| blame(own_slots.or(target), error))?;
    let start = start_text
        .map(|code| wheels.parse(code))
        .transpose()
        .map_err(|error| blame(own_start, error))?;
    let goal = target_text
        .map(|code| wheels.parse(&code))
        .transpose()
        .map_err(|error| blame(target, error))?;
    let start = start.unwrap_or_default();
    let deadends = match quick_deadends(deadends, &wheels) {
        Some(deadends) => deadends,
        None => any_deadends(case, deadends, &wheels)?,
    };
    Lock::new(wheels, start, goal.unwrap_or(start), deadends)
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
        return codes::split(&list).map(parse).collect();
    }
    if deadends.entries().next().is_some() {
        let error = Error::new("`deadends` is a map").with_help("give a list of codes");
        return Err(case.blame(deadends, error));
    }
    let parse = |item: Value<'_>| {
        wheels.parse(&code_text(case, item)?).map_err(|error| {
            let bare = std::iter::once(item.raw()).filter(|_| item.kind() == Kind::Word);
            let zeros = codes::check_zeros(bare, Some(&"0".repeat(wheels.count())), 0);
            case.blame(item, zeros.err().unwrap_or(error))
        })
    };
    deadends.items().map(parse).collect()
}

#[inline]
fn code_text<'a>(case: &Case, value: Value<'a>) -> Result<std::borrow::Cow<'a, str>, Error> {
    let fault =
        || Error::new(format!("expected a code such as \"0202\", found {}", quote(value.raw())));
    value.text().filter(|_| !value.is_null()).ok_or_else(|| case.blame(value, fault()))
}
