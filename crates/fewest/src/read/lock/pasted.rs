//! Locks with named arguments: pasted problems and JSON.

use std::borrow::Cow;

use super::options::ReadOptions;
use super::{codes, quick};
use crate::error::quote;
use crate::lock::{Combination, Lock, Wheels};
use crate::read::compete::{Grammar, Opened, Queue};
use crate::read::input::Input;
use crate::read::record::Record;
use crate::read::text::literal::{Kind, Value};
use crate::read::text::paste::{Argument, Case, Cases, Role};
use crate::read::text::sentence::{is_among, mentions, sentences, words};
use crate::setting::{Setting, phrase};
use crate::{Error, cpu};

pub(super) const DEADENDS: usize = 0;
pub(super) const TARGET: usize = 1;
pub(super) const START: usize = 2;
pub(super) const SLOTS: usize = 3;

pub(super) const WITH_TARGET: [Argument; 4] = list(Role::Needed);
const WITHOUT_TARGET: [Argument; 4] = list(Role::Optional);

/// The words that tell where a lock starts, and how many slots its wheels have.
const STARTING: &str = "start* begin* initial* старт* нача* начин* исходн*";
const SLOT_WORDS: &str = "slots positions делени* положени* позици*";

const fn list(target: Role) -> [Argument; 4] {
    [
        Argument {
            names: &["deadends", "dead", "тупики"],
            role: Role::Needed,
            fits: |value| value.items().next().map_or(value.is_list(), is_code),
        },
        Argument { names: &["target", "goal", "цель"], role: target, fits: is_code },
        Argument {
            names: &["start", "begin", "initial", "старт", "начало"],
            role: Role::Keyword,
            fits: is_code,
        },
        Argument {
            names: &["slots"],
            role: Role::Keyword,
            fits: |value| value.raw().starts_with(|c: char| c == '[' || c.is_ascii_digit()),
        },
    ]
}

fn is_code(value: Value<'_>) -> bool {
    !value.is_name()
        && value.text().is_some_and(|code| code.bytes().all(|byte| byte.is_ascii_alphanumeric()))
}

pub(super) fn arguments(options: &ReadOptions) -> &'static [Argument] {
    if options.target_is_optional { &WITHOUT_TARGET } else { &WITH_TARGET }
}

struct Pasted {
    cases: Cases,
    options: ReadOptions,
    codes: Vec<u64>,
}

pub(super) fn open(_: &mut Input<'_>, options: &ReadOptions) -> Opened<Lock> {
    Ok(Some(Box::new(Pasted {
        cases: Cases::new(arguments(options)),
        options: options.clone(),
        codes: Vec::new(),
    })))
}

impl Grammar<Lock> for Pasted {
    fn read(&mut self, input: &mut Input<'_>, records: &mut Queue<Lock>) -> Result<bool, Error> {
        let is_classic = self.options.start.is_none() && self.options.slots.is_empty();
        if is_classic
            && self.cases.is_among_objects()
            && let Some((lock, length)) =
                quick::line(cpu::level(), input.window().as_bytes(), &mut self.codes)
        {
            records.push_back(Record::new(input.line_number(), Ok(lock)));
            input.advance_by_line(length);
            return Ok(true);
        }
        self.cases.read(input, |case| records.push_back(case.record(|| lock(case, &self.options))))
    }
}

/// The lock of `case`. Each fault points at the value that has it.
fn lock(case: &Case<'_>, options: &ReadOptions) -> Result<Lock, Error> {
    let blame = |value: Option<Value<'_>>, error| match value {
        Some(value) => case.blame(value, error),
        None => error,
    };
    let own = |index, is_given: bool| {
        if is_given {
            Ok(None)
        } else {
            case.get(index).map(|value| value.filter(|value| !value.is_null()))
        }
    };
    let deadends = case.need(DEADENDS)?;
    let target =
        if options.target_is_optional { own(TARGET, false)? } else { Some(case.need(TARGET)?) };
    let (own_start, own_slots) =
        (own(START, options.start.is_some())?, own(SLOTS, !options.slots.is_empty())?);

    let slots = own_slots.map(|slots| codes::slots(slots.raw())).transpose();
    let slots = slots.map_err(|error| blame(own_slots, error))?;
    let slots = slots.as_deref().unwrap_or(&options.slots);
    if slots.is_empty() {
        check_slots(case)?;
    }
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
    let start = match start_code {
        Some(code) => wheels.parse(code).map_err(|error| blame(own_start, error))?,
        None => check_start(case, &wheels).map(|()| Combination::default())?,
    };
    let target = wheels.parse(&target_code).map_err(|error| blame(target, error))?;
    let deadends = match quick_deadends(deadends, &wheels) {
        Some(deadends) => deadends,
        None => any_deadends(case, deadends, &wheels)?,
    };
    Lock::new(wheels, start, target, deadends)
}

/// Refuses words, or a name of the user's own, that seem to start the lock elsewhere than at zeros.
fn check_start(case: &Case<'_>, wheels: &Wheels) -> Result<(), Error> {
    let is_other_start = |word: &&str| {
        word.len() == wheels.count()
            && word.contains(|c: char| c.is_ascii_digit())
            && wheels.parse(word).is_ok_and(|it| it.index() > 0)
    };
    let prose = case.prose().iter().flat_map(|prose| sentences(prose)).map(|it| (it, it));
    let values = case.others().filter(|(_, value)| value.is_scalar());
    let values = values.map(|(name, value)| (case.label(name), value.raw()));
    let found = prose.chain(values).find_map(|(label, text)| {
        // `initialState` and `start_code` are two words each.
        let tells = || mentions(&label.replace('_', " "), STARTING) || label.contains("Start");
        words(text).find(is_other_start).filter(|_| tells())
    });
    found.map_or(Ok(()), |code| Err(ask(case, "start", code, format!("start at {}", quote(code)))))
}

/// Refuses words that seem to give the wheels other slots than ten.
fn check_slots(case: &Case<'_>) -> Result<(), Error> {
    let mut pairs = case.prose().iter().flat_map(|prose| words(prose).zip(words(prose).skip(1)));
    let is_count = |word: &str| word.parse().is_ok_and(|slots: u8| slots > 1 && slots != 10);
    let of_wheels =
        || case.prose().iter().any(|it| mentions(it, "wheel* dial* колес* колёс* диск*"));
    match pairs.find(|&(count, noun)| is_count(count) && is_among(noun, SLOT_WORDS) && of_wheels())
    {
        Some((count, _)) => {
            Err(ask(case, "slots", count, format!("have {count} slots on a wheel")))
        }
        None => Ok(()),
    }
}

/// The question about a `value` in the prose, by which the lock seems to do `what`.
fn ask(case: &Case<'_>, name: &'static str, value: &str, what: String) -> Error {
    let help = phrase![
        format!("if it does, write {name} = \"{value}\" or pass "),
        Setting::named(name).to(value)
    ];
    case.blame_text(value, Error::new(format!("the lock seems to {what}")).advising(help))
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
    case: &Case<'_>,
    deadends: Value<'_>,
    wheels: &Wheels,
) -> Result<Vec<Combination>, Error> {
    if let Some(list) = deadends.text().filter(|_| !deadends.is_null()) {
        let parse = |code| wheels.parse(code).map_err(|error| case.blame(deadends, error));
        return codes::split(&list).map(parse).collect();
    }
    if !deadends.is_list() && !deadends.is_empty() {
        let error =
            Error::new("`deadends` is no list").with_help("give a list of codes, or [] for none");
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
fn code_text<'a>(case: &Case<'_>, value: Value<'a>) -> Result<Cow<'a, str>, Error> {
    let fault =
        || Error::new(format!("expected a code such as \"0202\", found {}", quote(value.raw())));
    value.text().filter(|_| !value.is_null()).ok_or_else(|| case.blame(value, fault()))
}
