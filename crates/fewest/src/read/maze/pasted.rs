//! Mazes with named arguments: pasted problems, JSON and literals.

use super::alphabet::Alphabet;
use super::arguments::{Argument as About, Arguments, BREAK_STEMS, Hint};
use super::ends::{Reading, finish};
use super::literal::{self, cell_text, is_cell};
use super::names::{self, Holders};
use super::sheet::Sheet;
use super::{cells, large};
use crate::Error;
use crate::error::{quote, span_of};
use crate::maze::{Breaks, Cell, Goal};
use crate::read::compete::{Grammar, Opened, Queue};
use crate::read::input::Input;
use crate::read::input::line::Line;
use crate::read::record::Record;
use crate::read::text::cursor::Cursor;
use crate::read::text::heading::{Section, heading};
use crate::read::text::literal::{Kind, Value};
use crate::read::text::paste::{Argument, Case, Cases, Role};

const MAZE: usize = 0;
const ENTRANCE: usize = 1;
const GOAL: usize = 2;
const BREAKS: usize = 3;
const START: usize = 4;

const ARGUMENTS: [Argument; 5] = [
    Argument { names: names::MAZE, role: Role::Needed, fits: is_maze },
    Argument { names: names::ENTRANCE, role: Role::Optional, fits: is_cell },
    Argument { names: names::GOAL, role: Role::Optional, fits: is_cell },
    Argument {
        names: &["k"],
        role: Role::Optional,
        fits: |it| it.raw().parse().is_ok_and(f64::is_finite),
    },
    Argument { names: names::START, role: Role::Keyword, fits: is_cell },
];

fn is_maze(value: Value<'_>) -> bool {
    let (text, is_named) =
        (value.raw(), |key: Value<'_>| key.text().is_some_and(|it| names::is_maze(&it)));
    let is_frame = |(key, first): (Value<'_>, Value<'_>)| match &*key.text().unwrap_or_default() {
        "columns" => value
            .get("data")
            .and_then(|it| it.items().next()?.items().next())
            .is_some_and(|it| it.kind() == Kind::Word),
        key => (key == "0" && first.is_list()) || first.get("0").is_some_and(Value::is_scalar),
    };
    match value.kind() {
        Kind::Quoted if text.matches(['0', '1']).count() > 8 && !text.contains('e') => true,
        Kind::Quoted => text.len() > 4 && text.contains(['#', '\\', '\n', 'S']),
        Kind::List => !is_cell(value),
        _ => {
            value.entries().next().is_some_and(is_frame)
                && !value.entries().any(|it| is_named(it.0))
        }
    }
}

struct Pasted {
    alphabet: Alphabet,
    cases: Cases,
    /// Whether every case so far was a large list, so that the next starts a line of its own.
    may_be_large: bool,
}

pub(super) fn open(input: &mut Input<'_>, alphabet: &Alphabet) -> Opened<Reading> {
    if alphabet.options.format.is_none()
        && drawing(Line::split(input.peek()?, 1), alphabet).is_some()
    {
        return Ok(None);
    }
    let cases = Cases::new(&ARGUMENTS);
    Ok(Some(Box::new(Pasted { alphabet: alphabet.clone(), cases, may_be_large: true })))
}

/// The first of some rows of text that `lines` have before any other list or string. They may each
/// have brackets, as a loop prints them. A reader of code would take them for comments or prose.
fn drawing<'a>(lines: impl Iterator<Item = Line<'a>>, alphabet: &Alphabet) -> Option<Line<'a>> {
    const NEAR: usize = 64;
    let (mut section, mut above, mut found) = (Section::Case, None, None);
    for line in lines.take(NEAR).take_while(|line| !line.text.starts_with("{\"")) {
        section = match heading(line.text) {
            // Rows above `Input: grid = [[…]]` only illustrate it.
            Some((Section::Case, beside)) if beside.contains("[[") => return None,
            Some((next, _)) => next,
            None if section == Section::Output && line.is_blank() => Section::Case,
            None => section,
        };
        let cells = alphabet.cells(line.text);
        let is_row =
            section == Section::Case && line.text.trim().len() > 2 && alphabet.is_sound_row(cells);
        if !is_row && line.text.contains(['[', '{', '"', '\'']) {
            break;
        }
        let is_whole = cells == line.text && alphabet.found_in(cells).ends() == 2;
        found = found.or(above.or(is_whole.then_some(line)).filter(|_| is_row));
        above = is_row.then_some(line);
    }
    found
}

impl Grammar<Reading> for Pasted {
    fn read(&mut self, input: &mut Input<'_>, records: &mut Queue<Reading>) -> Result<bool, Error> {
        let (alphabet, line, mut large) = (&self.alphabet, input.line_number(), None);
        let found = if self.may_be_large { large::find(input.peek()?) } else { None };
        self.may_be_large = found.is_some();
        if let Some((name, start)) = found {
            large = Some((large::take(input, start, alphabet)?, line));
            self.cases.after_main(name);
        }
        self.cases.read(input, |case| read_case(case, large.take(), alphabet, records))
    }
}

/// Adds the maze of `case`, or each maze if it has a list of matrices. A `large` one has been read.
fn read_case(
    case: &Case<'_>,
    large: Option<(Sheet<'_>, u64)>,
    alphabet: &Alphabet,
    records: &mut Queue<Reading>,
) {
    let mut add = |sheet: Result<Sheet<'_>, Error>, line: Option<u64>| {
        let record = case.record(|| {
            let mut plans = cells::readings(sheet?)?;
            plans
                .iter_mut()
                .try_for_each(|plan| give(&mut plan.given, case, alphabet))
                .map(|()| plans)
        });
        records.push_back(finish(
            Record { line: line.unwrap_or(record.line), ..record },
            &alphabet.options,
        ));
    };
    let value = match case.need(MAZE) {
        Ok(value) => value,
        Err(error) => return add(Err(error), None),
    };
    let (text, mut cursor) = (case.text().text, Cursor::from(case.text()));
    let line = cursor.line_of(value.raw());
    if let Some((sheet, line)) = large {
        add(Ok(sheet), Some(line));
    } else if value.items().next().and_then(|it| it.items().next()).is_some_and(Value::is_list) {
        literal::numbered_items(value, line)
            .for_each(|(maze, line)| add(literal::sheet(maze, line, alphabet), Some(line)));
    } else {
        add(literal::sheet(value, line, alphabet), None);
    }
    cursor.take(span_of(value.raw(), text).map_or(text.len(), |span| span.end));
    // A line such as `start = [0, 1]` belongs to this case, and does not open the next.
    let is_argument =
        |text: &str| text.contains(']') && !text.contains("[[") && !text.contains(['"', '\'', '{']);
    let below =
        Line::split(cursor.rest(), cursor.line_number()).skip(usize::from(!value.raw().is_empty()));
    if let Some(row) = drawing(
        below.filter(|line| line.text.starts_with('{') || !is_argument(line.text)),
        alphabet,
    ) {
        let error = Error::new("rows of text stand among mazes that are lists");
        records.push_back(Record::failed(
            row.blame(row.text, error.with_help("give them a file of their own")),
        ));
    }
}

/// Adds what `case` says to what a maze has `given` by its marks.
fn give(given: &mut Arguments, case: &Case<'_>, alphabet: &Alphabet) -> Result<(), Error> {
    let lacks_end = given.starts.is_empty() || given.goals.is_empty();
    let marks = std::mem::replace(given, variables(case, lacks_end));
    given.overrule(marks);
    let mut prose = Arguments::default();
    case.prose().iter().for_each(|text| prose.read_prose(text, |it| case.blame_text(text, it)));
    // LeetCode 1091's name says what its statement does.
    for call in case.asides("BinaryMatrix(").filter(|line| line.contains("BinaryMatrix(")) {
        let error = Error::new("this is LeetCode 1091, which has diagonal moves");
        prose.hints.push(Hint {
            about: About::Diagonals,
            cell: None,
            error: case.blame_text(call, error),
        });
    }
    given.overrule(prose);
    let (start, entrance) = (case.get(START).transpose(), case.get(ENTRANCE).transpose());
    let mut named = Arguments::default();
    if matches!(entrance, Some(Ok(_))) && given.goals.is_empty() && case.get(GOAL) == Ok(None) {
        named.goals.push(Goal::Exit);
    }
    for (is_goal, end) in [(false, start.or(entrance)), (true, case.get(GOAL).transpose())] {
        let cell = |value: Value<'_>| {
            let (name, written) = (if is_goal { "goal" } else { "start" }, quote(value.raw()));
            let error = || Error::new(format!("the {name} is {written}, which is not a cell"));
            let help = "write [ROW, COL], counted from 0 at the top left";
            cell_text(value).parse().map_err(|_: Error| case.blame(value, error().with_help(help)))
        };
        match end {
            Some(Ok(it)) if is_goal && cell_text(it).parse() == Ok(Goal::Exit) => {
                named.goals.push(Goal::Exit)
            }
            Some(Ok(list)) if list.items().next().is_some_and(Value::is_list) => {
                list.items()
                    .try_for_each(|it| cell(it).map(|it| named.add_end(is_goal, Ok(it))))?;
            }
            Some(value) => named.add_end(is_goal, value.and_then(cell)),
            None => {}
        }
    }
    // Beside `i` and `j`, `k` is a loop's counter.
    if alphabet.options.rules.breaks() == Breaks::None
        && case.other("i").and_then(|_| case.other("j")).is_none()
        && let Some(k) = case.get(BREAKS)?
    {
        let error =
            || Error::new(format!("`k` is {}, not a number of walls to break", quote(k.raw())));
        named.breaks = Some(k.raw().parse().map_err(|_| case.blame(k, error()))?);
    }
    given.overrule(named);
    Ok(())
}

/// The ends in variables such as `start_pos` or `sx`, if the maze `lacks_end`. A solution that sets
/// both to 0,0 has yet to find them. Any other name that may be an argument is a hint.
fn variables(case: &Case<'_>, lacks_end: bool) -> Arguments {
    let may_break = |name: &str| BREAK_STEMS.iter().any(|stem| name.contains(stem));
    let others: Vec<_> = case.others().filter(|(name, _)| lacks_end || may_break(name)).collect();
    let fault = |name| {
        case.blame_text(
            name,
            Error::new(format!("{} may be an argument, but cannot be used", quote(name))),
        )
    };
    let holders = Holders::among(others.iter().map(|&(name, _)| name));
    let mut given =
        Arguments::held(&holders, |at| cell_text(others[at].1), |at| fault(others[at].0));
    if given.starts == [Cell::new(0, 0)] && given.goals == [Cell::new(0, 0).into()] {
        given = Arguments::default();
    }
    for &(name, value) in others.iter().filter(|(name, _)| names::end(name).is_none()) {
        let cell = is_cell(value).then(|| cell_text(value).parse().ok()).flatten();
        let about = match value.raw() {
            _ if cell.is_some() => About::EitherEnd,
            "0" if name.eq_ignore_ascii_case("wall") => About::Walls,
            walls if walls != "0" && may_break(name) => About::Breaks,
            _ => continue,
        };
        given.hints.push(Hint { about, cell, error: fault(name) });
    }
    given
}
