//! Mazes with named arguments: pasted problems, JSON and literals.

use super::alphabet::Alphabet;
use super::ends::{self, Reading};
use super::literal::{self, Lines};
use super::names::{self, Holders};
use super::plan::{self, Hint, Plan};
use super::prose::{BREAK_STEMS, Prose};
use super::sheet::Sheet;
use super::split::cells;
use super::{formats, large};
use crate::Error;
use crate::error::quote;
use crate::maze::{Breaks, Cell, Goal};
use crate::read::compete::{Grammar, Opened, Queue};
use crate::read::input::Input;
use crate::read::record::Record;
use crate::read::text::heading::{Section, heading};
use crate::read::text::literal::{Kind, Value};
use crate::read::text::paste::{Argument, Case, Cases, Role};
use crate::read::text::spelling::is_same;

pub(super) const MAZE: usize = 0;
const ENTRANCE: usize = 1;
const GOAL: usize = 2;
const BREAKS: usize = 3;
const START: usize = 4;

pub(super) const ARGUMENTS: [Argument; 5] = [
    Argument { names: names::MAZE, role: Role::Needed, fits: is_maze },
    Argument { names: names::ENTRANCE, role: Role::Optional, fits: is_cell },
    Argument { names: names::GOAL, role: Role::Optional, fits: is_cell },
    Argument { names: &["k"], role: Role::Optional, fits: |it| it.raw().parse::<u64>().is_ok() },
    Argument { names: names::START, role: Role::Keyword, fits: is_cell },
];

pub(super) fn is_cell(value: Value<'_>) -> bool {
    value.items().take(3).map(Value::kind).eq([Kind::Word; 2])
}

fn is_maze(value: Value<'_>) -> bool {
    let is_case = |(key, _): (Value<'_>, _)| {
        names::MAZE.iter().any(|name| key.text().is_some_and(|key| is_same(&key, name)))
    };
    let has_cell_zero = |value: Value<'_>| value.get("0").is_some_and(Value::is_scalar);
    match value.kind() {
        Kind::Quoted => {
            let text = value.raw();
            (text.len() > 4 && text.contains(['#', '\\', '\n', 'S']))
                || text.matches(['0', '1']).count() > 8 && !text.contains('e')
        }
        Kind::List => !is_cell(value),
        Kind::Map => value.entries().next().is_some_and(|(key, first)| {
            let has_cells =
                || value.get("data").and_then(|rows| rows.items().next()?.items().next());
            let is_split = key.raw().contains("columns")
                && has_cells().is_some_and(|it| it.kind() == Kind::Word);
            let is_first_column = key.raw().trim_matches(['"', '\'']) == "0" && first.is_list();
            (is_split || is_first_column || has_cell_zero(first)) && !value.entries().any(is_case)
        }),
        Kind::Word => false,
    }
}

struct Pasted {
    alphabet: Alphabet,
    cases: Cases,
    /// Whether every case so far was a large list, so that the next starts a line of its own.
    may_be_large: bool,
}

pub(super) fn open(input: &mut Input<'_>, alphabet: &Alphabet) -> Opened<Reading> {
    if alphabet.options.format.is_none() && opens_with_rows(input.peek()?, alphabet) {
        return Ok(None);
    }
    let cases = Cases::new(&ARGUMENTS);
    Ok(Some(Box::new(Pasted { alphabet: alphabet.clone(), cases, may_be_large: true })))
}

/// Whether two rows of text come before any other list or string. They may each have brackets, as
/// a loop prints them. A reader of code would take them for comments, or for a maze each.
fn opens_with_rows(text: &str, alphabet: &Alphabet) -> bool {
    const NEAR: usize = 64;
    let is_row = |line| alphabet.is_sound_row(cells(line, alphabet)) && line.trim().len() > 2;
    let is_margin = |line: &str| !line.contains(['[', '{', '"', '\'']);
    let lines = text.lines().take(NEAR).take_while(|line| is_margin(line) || is_row(line));
    // Rows above `Input: grid = [[…]]` only illustrate it.
    let is_input = |line: &str| {
        line.contains("[[") && heading(line).is_some_and(|(it, _)| it == Section::Case)
    };
    lines.clone().zip(lines.skip(1)).any(|(line, below)| is_row(line) && is_row(below))
        && !text.lines().take(NEAR).any(is_input)
}

impl Grammar<Reading> for Pasted {
    fn read(&mut self, input: &mut Input<'_>, records: &mut Queue<Reading>) -> Result<bool, Error> {
        let (alphabet, line) = (&self.alphabet, input.line_number());
        let found = if self.may_be_large { large::find(input.peek()?) } else { None };
        self.may_be_large = found.is_some();
        if let Some((name, start)) = found {
            let mut sheet = Some(large::take(input, start)?);
            self.cases.after_main(name);
            return self.cases.read(input, |case| match sheet.take() {
                Some(sheet) => {
                    records.push_back(record(case, line, case.need(MAZE).and(sheet), alphabet))
                }
                None => read_case(case, alphabet, records),
            });
        }
        self.cases.read(input, |case| read_case(case, alphabet, records))
    }
}

/// Adds the maze of `case`, or each maze if it has a list of matrices.
fn read_case(case: &Case<'_>, alphabet: &Alphabet, records: &mut Queue<Reading>) {
    let value = match case.need(MAZE) {
        Ok(value) => value,
        Err(error) => return records.push_back(case.record(|| Err(error))),
    };
    let line = case.blame(value, Error::new("")).line().unwrap_or(1);
    let starts_with_list = |value: Value<'_>| value.items().next().is_some_and(Value::is_list);
    if value.items().next().is_some_and(starts_with_list) {
        let mut lines = Lines { rest: value.raw(), line };
        records.extend(value.items().map(|maze| {
            let line = lines.of(maze);
            record(case, line, literal::sheet(maze, line, alphabet), alphabet)
        }));
    } else {
        let sheet = literal::sheet(value, line, alphabet);
        records.push_back(record(case, case.record(|| Ok(())).line, sheet, alphabet));
    }
}

fn record(
    case: &Case<'_>,
    line: u64,
    sheet: Result<Sheet, Error>,
    alphabet: &Alphabet,
) -> Record<Reading> {
    let Record { id, output, label, puzzle: plans, .. } = case.record(|| {
        let mut plans = formats::readings(&sheet?, alphabet)?;
        plans.iter_mut().try_for_each(|plan| give_arguments(plan, case, alphabet))?;
        Ok(plans)
    });
    Record { id, output, label, ..ends::record(line, plans, &alphabet.options) }
}

/// Gives `plan` the ends and the breaks of `case`. An argument that makes no cell is an error
/// only if no mark and no option gives that end.
pub(super) fn give_arguments(
    plan: &mut Plan,
    case: &Case<'_>,
    alphabet: &Alphabet,
) -> Result<(), Error> {
    let options = &alphabet.options;
    give_variables(plan, case);
    let mut prose = Prose::default();
    case.prose().iter().for_each(|text| prose.read(text, |error| case.blame_text(text, error)));
    prose.give_to(plan);
    let listed = |index| case.get(index)?.map(|value| ends_in(case, index, value)).transpose();
    match listed(START).transpose().or_else(|| listed(ENTRANCE).transpose()) {
        Some(Ok(starts)) => plan.starts = starts,
        Some(Err(error)) if plan.starts.is_empty() && options.from.is_empty() => return Err(error),
        _ => {}
    }
    let is_exit =
        |value: Value<'_>| value.text().is_some_and(|text| text.parse() == Ok(Goal::Exit));
    match listed(GOAL).transpose() {
        _ if case.get(GOAL).is_ok_and(|goal| goal.is_some_and(is_exit)) => {
            plan.goals = vec![Goal::Exit]
        }
        Some(Ok(goals)) => plan.goals = goals.into_iter().map(Goal::Cell).collect(),
        Some(Err(error)) if plan.goals.is_empty() && options.to.is_empty() => return Err(error),
        _ if plan.goals.is_empty() && case.get(ENTRANCE).is_ok_and(|it| it.is_some()) => {
            plan.goals.push(Goal::Exit);
        }
        _ => {}
    }
    // Beside `i` and `j`, `k` is a loop's counter.
    if options.rules.breaks() == Breaks::None
        && case.other("i").and(case.other("j")).is_none()
        && let Some(value) = case.get(BREAKS)?
    {
        let message = || format!("`k` is {}, not a number of walls to break", quote(value.raw()));
        plan.breaks =
            Some(value.raw().parse().map_err(|_| case.blame(value, Error::new(message())))?);
    }
    Ok(())
}

/// Gives `plan` the ends that it lacks from variables such as `start_pos` or `sx`. A solution
/// that sets both to 0,0 has yet to find them. Any other name that may be an argument is a hint.
fn give_variables(plan: &mut Plan, case: &Case<'_>) {
    let lacks_end = plan.starts.is_empty() || plan.goals.is_empty();
    let may_break = |name: &str| BREAK_STEMS.iter().any(|stem| name.contains(stem));
    let others: Vec<_> = case.others().filter(|(name, _)| lacks_end || may_break(name)).collect();
    let holders = Holders::among(others.iter().map(|&(name, _)| name));
    let ends = holders.cells(|index| cell_text(others[index].1));
    let hint = |about, cell, name: &str| {
        let error = Error::new(format!("{} may be an argument, but cannot be used", quote(name)));
        Hint { about, cell, error: case.blame_text(name, error) }
    };
    let are_placeholders = ends == [Some(Ok(Cell::new(0, 0))); 2];
    for (end, about) in ends.into_iter().zip([plan::Argument::Start, plan::Argument::Goal]) {
        match (end.filter(|_| !are_placeholders), about) {
            (Some(Err(index)), _) => plan.hints.push(hint(about, None, others[index].0)),
            (Some(Ok(cell)), plan::Argument::Start) if plan.starts.is_empty() => {
                plan.starts.push(cell)
            }
            (Some(Ok(cell)), plan::Argument::Goal) if plan.goals.is_empty() => {
                plan.goals.push(cell.into())
            }
            _ => {}
        }
    }
    for &(name, value) in others.iter().filter(|(name, _)| names::end(name).is_none()) {
        if let Some(cell) = is_cell(value).then(|| cell_text(value).parse().ok()).flatten() {
            plan.hints.push(hint(plan::Argument::EitherEnd, Some(cell), name));
        } else if value.raw() == "0" && is_same(name, "wall") {
            plan.hints.push(hint(plan::Argument::Walls, None, name));
        } else if value.raw() != "0" && may_break(name) {
            plan.hints.push(hint(plan::Argument::Breaks, None, name));
        }
    }
}

/// What a cell is parsed from, whether it is written `[3, 14]`, `(3, 14)`, `"3,14"` or
/// `{"row": 3, "col": 14}`.
pub(super) fn cell_text(value: Value<'_>) -> String {
    let part = |names: [&str; 3]| names.into_iter().find_map(|name| value.get(name));
    let named = [["row", "r", "y"], ["col", "c", "x"]].into_iter().filter_map(part);
    let parts = value.items().take(3).chain(named).map(|part| part.text().unwrap_or_default());
    value.text().map_or_else(|| parts.collect::<Vec<_>>().join(","), Into::into)
}

/// The cell or the list of cells that is the argument at `index`.
fn ends_in(case: &Case<'_>, index: usize, value: Value<'_>) -> Result<Vec<Cell>, Error> {
    let cell = |value: Value<'_>| {
        cell_text(value).parse().map_err(|_: Error| {
            let name = ARGUMENTS[index].names[0];
            let error =
                Error::new(format!("the {name} is {}, which is not a cell", quote(value.raw())));
            case.blame(value, error.with_help("write [ROW, COL], counted from 0 at the top left"))
        })
    };
    match value.items().next().is_some_and(Value::is_list) {
        true => value.items().map(cell).collect(),
        false => cell(value).map(|cell| vec![cell]),
    }
}
