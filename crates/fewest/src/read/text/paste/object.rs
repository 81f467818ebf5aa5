//! Cases as JSON objects, and the lists and objects that hold them.

use super::case::Case;
use super::signature::Signature;
use super::statement::{Binding, Statement};
use crate::Error;
use crate::read::text::cursor::Cursor;
use crate::read::text::frame::Frame;
use crate::read::text::literal::{Kind, Value};

/// The key that arguments may stand under, as they do in what `stress` saves.
const INPUT: &str = "input";
/// How far down cases are looked for: `{"data": {"test": [{…}]}}`.
const MAX_DEPTH: usize = 4;
/// The items at the start of a list among which a case is looked for.
const FIRST_ITEMS: usize = 3;

/// What a value is to a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Nature {
    Case,
    /// It has cases in it.
    Holder,
    Other,
}

/// What the value at `cursor` is, going by no more of it than it takes to tell.
pub(super) fn nature(cursor: Cursor<'_>, signature: Signature) -> Nature {
    survey(cursor, signature, MAX_DEPTH)
}

fn survey(mut cursor: Cursor<'_>, signature: Signature, depth: usize) -> Nature {
    let is_list = cursor.skip_comments().eat("[");
    if depth == 0 || !(is_list || cursor.eat("{")) {
        return Nature::Other;
    }
    for _ in 0..if is_list { FIRST_ITEMS } else { usize::MAX } {
        if !is_list {
            let Some(key) = key(&mut cursor) else { break };
            if signature.is_needed(signature.named(key))
                || (key == INPUT && cursor.peek() == Some('{'))
            {
                return Nature::Case;
            }
        } else if cursor.skip_comments().peek() == Some('[') {
            break;
        }
        if survey(cursor, signature, depth - 1) != Nature::Other {
            return Nature::Holder;
        }
        if cursor.literal().is_err() || !cursor.skip_comments().eat(",") {
            break;
        }
    }
    Nature::Other
}

/// Takes a key of an object and its colon.
pub(super) fn key<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    cursor.attempt(|cursor| {
        let key = cursor.literal().ok().filter(|key| key.is_scalar())?;
        cursor.skip_comments().eat(":").then(|| cursor.skip_comments()).map(|_| unquoted(key))
    })
}

pub(super) fn bind<'a>(signature: Signature, key: Value<'a>, value: Value<'a>) -> Binding<'a> {
    let name = unquoted(key);
    Binding { name, argument: signature.named(name), value: Ok(value) }
}

fn unquoted(key: Value<'_>) -> &str {
    match key.text() {
        Some(std::borrow::Cow::Borrowed(name)) => name,
        _ => key.raw(),
    }
}

/// The cases of a statement that needs no other.
pub(super) fn standing_alone<'a>(
    statement: Statement<'a>,
    signature: Signature,
    text: Cursor<'a>,
    line: u64,
) -> Vec<Case<'a>> {
    let case = |bindings| Case::new(signature, text, line, bindings);
    match statement {
        Statement::Object(value, entries) => cases(value, case(entries)),
        Statement::Bare(binding) => {
            vec![case(vec![Binding { argument: Some(signature.main()), ..binding }])]
        }
        Statement::Bad(error) => vec![Case { fault: Some(error), ..case(Vec::new()) }],
        _ => Vec::new(),
    }
}

/// The case that `object` is, whose entries `case` has; or its cases, if it is a table of them.
fn cases<'a>(object: Value<'a>, mut case: Case<'a>) -> Vec<Case<'a>> {
    let signature = case.signature;
    if let Some(input) = case.other(INPUT).filter(|input| input.kind() == Kind::Map) {
        case.bindings.extend(input.entries().map(|(key, value)| bind(signature, key, value)));
    }
    let fits = |case: &Case<'_>, index| {
        case.binding(index).is_some_and(|it| it.value.is_ok_and(|it| signature.fits(index, it)))
    };
    let misfit = signature.needed().filter(|&index| !fits(&case, index)).last();
    if let Some((index, frame)) = misfit.and_then(|index| Some((index, Frame::of(object)?))) {
        let of_row = |row: &Vec<Value<'a>>| {
            let bindings =
                frame.columns.iter().zip(row).map(|(&key, &cell)| bind(signature, key, cell));
            Case::new(signature, case.text, case.line, bindings.collect())
        };
        if frame.rows.iter().map(of_row).any(|row| fits(&row, index)) {
            return frame.rows.iter().map(of_row).collect();
        }
    }
    let mut given = 0_u64;
    for Binding { name, argument, .. } in &case.bindings {
        let bit = argument.map_or(0, |index| 1 << index);
        if let Some(index) = argument.filter(|_| given & bit != 0) {
            let error =
                Error::new(format!("this case gives `{}` twice", signature.0[index].names[0]));
            case.fault = Some(case.text.blame(name, error));
        }
        given |= bit;
    }
    vec![case]
}
