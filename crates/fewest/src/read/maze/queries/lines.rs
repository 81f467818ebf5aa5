//! A query on each line: four numbers, the columns that a header names, or a line of a scenario.

use super::query::Query;
use super::scenario;
use crate::Error;
use crate::error::quote;
use crate::maze::Grid;
use crate::read::compete::{Grammar, Opened, Queue};
use crate::read::input::Input;
use crate::read::input::line::Line;
use crate::read::maze::names::{self, Holders, Part};
use crate::read::record::{Id, Record};
use crate::read::text::margin::is_space;
use crate::read::text::row::Row;
use crate::read::text::scalar;
use crate::read::text::table::separators;

struct Lines {
    /// The map, if the lines are a scenario.
    scenario: Option<Grid>,
    /// The columns of a line's [`words`].
    words: Columns,
    /// The columns of a table, whose fields may be empty or have spaces and commas in them.
    fields: Option<(Row, Columns)>,
}

struct Columns {
    count: usize,
    ends: Holders,
    id: Option<usize>,
}

impl Columns {
    /// Those under `names`, if they hold both ends.
    fn under(names: &[&str]) -> Option<Self> {
        let ends = Holders::among(names.iter().copied());
        // pandas leaves its index without a name.
        let is_id = |name: &&str| ["id", "name", ""].iter().any(|id| name.eq_ignore_ascii_case(id));
        ends.are_whole().then(|| Self {
            count: names.len(),
            ends,
            id: names.iter().position(is_id),
        })
    }

    fn read(&self, values: &[&str]) -> Option<(Option<Id>, Query)> {
        (values.len() == self.count).then_some(())?;
        let [start, goal] = self.ends.cells(|index| values[index]);
        Some((self.id.map(|at| Id::bare(values[at])), Query::new(start?.ok()?, goal?.ok()?)))
    }
}

/// The words of `text` before any comment, however its cells are bracketed and joined.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_joint = |c| is_space(c) || matches!(c, ',' | ';' | '(' | ')' | '[' | ']' | '"' | '|');
    let words = text.split(is_joint).filter(|word| !matches!(*word, "" | "->" | "→"));
    words.take_while(|word| !word.starts_with(['#', '/']) || scalar::starts_with_error(word))
}

/// Whether `line` has no query in it: it is blank, a comment, a fence or a table's rule.
fn is_margin(line: Line<'_>) -> bool {
    line.is_fence()
        || words(line.text).all(|word| word.len() > 2 && word.trim_matches([':', '-']).is_empty())
}

/// Whether `line` may stand above the queries: a title, the names of columns, or a version.
fn is_title(line: Line<'_>) -> bool {
    let is_name = |word: &str| word.starts_with(char::is_alphabetic) && !scalar::is_null(word);
    let numbers = words(line.text).filter(|word| word.parse::<f64>().is_ok()).count();
    is_margin(line) || (words(line.text).next().is_some_and(is_name) && numbers < 2)
}

pub(super) fn open(input: &mut Input<'_>, grid: &Grid) -> Opened<Query> {
    const USUAL: [&str; 5] = ["id", "start_row", "start_col", "goal_row", "goal_col"];
    let usual = |names| Columns::under(names).expect("the usual names hold both ends");
    let scenario = scenario::opens(input, grid)?.then(|| grid.clone());
    let mut lines = Lines { scenario, words: usual(&USUAL[1..]), fields: None };
    while let Some(line) = input.peek_line()?.filter(|&line| is_title(line)) {
        let header = Line { text: line.text.trim_start_matches(['#', ' ']), ..line };
        let mut row = Row::new(separators(header).next().expect("one field has a separator too"));
        let is_table = row.split(header).is_ok() && row.len() > 1;
        let names: Vec<_> =
            if is_table { row.fields().collect() } else { words(header.text).collect() };
        let parts = names.iter().flat_map(|&name| match names::end(name) {
            Some((_, Part::Cell)) => vec![format!("{name}_row"), format!("{name}_col")],
            _ => vec![name.to_owned()],
        });
        let parts: Vec<_> = parts.collect();
        let has_axis = |axis| names.iter().any(|it| it.starts_with(axis) || it.ends_with(axis));
        if let Some(columns) = Columns::under(&parts.iter().map(String::as_str).collect::<Vec<_>>())
        {
            lines.words = columns;
            let fields = Columns::under(&names).filter(|_| is_table);
            lines.fields = fields.map(|columns| (row, columns));
        } else if is_table && has_axis(['x', 'X']) && has_axis(['y', 'Y']) {
            let error =
                Error::new("the header does not say which columns are the start and the goal");
            return Err(line.blame(line.text, error.with_help("call them x1, y1, x2 and y2")));
        } else if names.first().is_some_and(|name| name.eq_ignore_ascii_case("id")) {
            lines.words = usual(&USUAL);
        }
        input.next_line()?;
    }
    Ok(Some(Box::new(lines)))
}

impl Grammar<Query> for Lines {
    fn read(&mut self, input: &mut Input<'_>, records: &mut Queue<Query>) -> Result<bool, Error> {
        let Some(line) = input.next_line()? else { return Ok(false) };
        match &self.scenario {
            _ if is_margin(line) => {}
            // Scenarios that were joined have a version line each.
            Some(_) if line.text.starts_with("version") => {}
            Some(grid) => records.push_back(Record::new(line.number, scenario::read(line, grid))),
            None => records.push_back(self.record(line)),
        }
        Ok(true)
    }
}

impl Lines {
    fn record(&mut self, line: Line<'_>) -> Record<Query> {
        let in_fields = self.fields.as_mut().and_then(|(row, columns)| {
            row.split(line).ok().filter(|()| row.len() == columns.count)?;
            columns.read(&row.fields().collect::<Vec<_>>())
        });
        let in_words =
            || self.words.read(&words(line.text).take(self.words.count + 1).collect::<Vec<_>>());
        match in_fields.or_else(in_words) {
            Some((id, query)) => Record { id, ..Record::new(line.number, Ok(query)) },
            None => Record::failed(line.blame(
                line.text,
                Error::new(format!("{} is not a query", quote(line.text))).with_help(
                    "write a start and a goal as ROW,COL ROW,COL, or name the columns in a header",
                ),
            )),
        }
    }
}
