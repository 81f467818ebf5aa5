//! Locks as a table with a case per row.

use super::codes;
use super::options::ReadOptions;
use super::pasted::{self, DEADENDS, SLOTS, START, TARGET, WITH_TARGET};
use crate::Error;
use crate::error::quote;
use crate::lock::Lock;
use crate::read::compete::{Grammar, Opened, Queue};
use crate::read::input::Input;
use crate::read::input::line::Line;
use crate::read::record::Record;
use crate::read::text::literal::is_quote;
use crate::read::text::row::Row;
use crate::read::text::scalar::is_null;
use crate::read::text::table::{Table, separators};

/// The column of each argument.
type Columns = Vec<Option<usize>>;

struct Locks {
    table: Table,
    layout: Layout,
}

struct Layout {
    options: ReadOptions,
    columns: Columns,
    id: Option<usize>,
    label: Option<usize>,
    /// The most wheels of any row so far.
    wheels: usize,
}

/// Whether `text` opens with a header that names both needed columns, under any titles.
pub(super) fn has_header(text: &str) -> bool {
    let names =
        |row: &Row, index: usize| row.fields().any(|field| WITH_TARGET[index].is_named(field));
    let is_header =
        |row: &Row| names(row, DEADENDS) && names(row, TARGET) && row.fields().all(is_name);
    let is_code = |line: Line<'_>| line.text.contains(['[', '{', '(', '=']);
    Table::under_header(&mut Input::sample(text, 1, true), is_header, is_code)
        .is_ok_and(|it| it.is_some())
}

/// A column may be called `time (ms)`, but `f(self, deadends, target)` is code.
fn is_name(field: &str) -> bool {
    field.contains('(') == field.contains(')') && !field.contains(['[', '{', '=', ':'])
}

pub(super) fn open(input: &mut Input<'_>, options: &ReadOptions) -> Opened<Lock> {
    let arguments = pasted::arguments(options);
    let is_needed =
        |field: &str| arguments[DEADENDS].is_named(field) || arguments[TARGET].is_named(field);
    let is_header = |row: &Row| row.fields().all(is_name) && row.fields().any(is_needed);
    let (table, columns) = match Table::under_header(input, is_header, lists_codes)? {
        Some(table) => table.columns(arguments).map(|columns| (table, columns))?,
        None => match without_header(input)? {
            Some(found) => found,
            None => return Ok(None),
        },
    };
    let layout = Layout {
        options: options.clone(),
        columns,
        id: table.column("id"),
        label: table.label_column(),
        wheels: codes::USUAL_WHEELS,
    };
    Ok(Some(Box::new(Locks { table, layout })))
}

/// Two columns, in LeetCode's order unless only the second ever holds a list.
fn without_header(input: &mut Input<'_>) -> Result<Option<(Table, Columns)>, Error> {
    let is_title =
        |line: Line<'_>| line.is_blank() || line.is_comment() || line.is_fence() || line.is_prose();
    while input.peek_line()?.is_some_and(|line| is_title(line) && !lists_codes(line)) {
        input.next_line()?;
    }
    let lines = Line::split(input.window(), input.line_number());
    let is_listed = |line: &Line<'_>| lists_codes(*line) && !line.text.starts_with('[');
    let has_fields = |line: Line<'_>| {
        let mut row = Row::new(separators(line).next()?);
        (row.split(line).is_ok() && row.len() > 1).then_some(row)
    };
    let Some(mut row) = lines.clone().take(2).filter(is_listed).find_map(has_fields) else {
        return Ok(None);
    };
    if row.width() > 2 {
        let error = Error::new("the table has no header to say which column is which");
        return Err(row.blame(2, error.with_help("add a first line such as `deadends,target`")));
    }
    let mut holds_list = [false; 2];
    for line in lines {
        if row.split(line).is_ok() && row.len() > 1 && row.width() > 0 {
            holds_list =
                [0, 1].map(|index| holds_list[index] || codes::split(row.get(index)).count() != 1);
        }
    }
    let target = usize::from(holds_list != [false, true]);
    let table = Table::without_header(row.separator().clone(), 2);
    Ok(Some((table, vec![Some(1 - target), Some(target), None, None])))
}

fn lists_codes(line: Line<'_>) -> bool {
    let is_code = |word: &str| {
        word.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && word.contains(|c: char| c.is_ascii_digit())
    };
    let words = codes::split(line.text);
    words.clone().all(is_code)
        && (words.count() > 1
            || line.text.contains([',', ';', '\t']) && line.text.contains(char::is_alphanumeric))
}

impl Grammar<Lock> for Locks {
    fn read(&mut self, input: &mut Input<'_>, records: &mut Queue<Lock>) -> Result<bool, Error> {
        let Some(row) = self.table.next_row(input)? else { return Ok(false) };
        let layout = &mut self.layout;
        let record = row.map_or_else(Record::failed, |row| Record {
            label: layout.label.map(|at| row.get(at).to_owned()),
            ..row.record(layout.id, layout.lock(row))
        });
        layout.wheels =
            layout.wheels.max(record.puzzle.as_ref().map_or(0, |lock| lock.wheels().count()));
        records.push_back(record);
        Ok(true)
    }
}

impl Layout {
    fn lock(&self, row: &Row) -> Result<Lock, Error> {
        let options = &self.options;
        let field = |index: usize| {
            self.columns[index].map(|at| row.get(at)).filter(|it| !is_null(it)).unwrap_or_default()
        };
        // A spreadsheet keeps the zeros of `="0202"`.
        let code = |index| {
            Some(field(index).trim_matches(|c| c == '=' || is_quote(c)))
                .filter(|code| !code.is_empty())
        };
        let deadends = || codes::split(field(DEADENDS));
        let start = options.start.as_deref().or(code(START));
        let slots = if options.slots.is_empty() {
            codes::slots(field(SLOTS))?
        } else {
            options.slots.clone()
        };
        let target = match code(TARGET) {
            Some(target) => target,
            None if options.target_is_optional => {
                &codes::stand_in(start, &slots, deadends().next())
            }
            None => return Err(Error::new("this row has no `target`")),
        };
        let list = field(DEADENDS);
        if list.starts_with('[') != list.ends_with(']') {
            return Err(Error::new(format!("the list {} has lost a bracket", quote(list))));
        }
        // The row's own start may have lost its zeros too, so it does not show the number of wheels.
        let known = codes::known_wheels(options.start.as_deref(), &slots);
        codes::check_zeros(deadends().chain([target]).chain(code(START)), known, self.wheels)?;
        Lock::parse_with(deadends(), target, start, &slots)
    }
}
