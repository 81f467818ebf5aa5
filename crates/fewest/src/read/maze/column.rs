//! A table with a maze in one of its columns, as data sets have: flattened, or as a list of rows.

use super::alphabet::Alphabet;
use super::ends::{self, Reading};
use super::names::{self, Holders};
use super::plan::Plan;
use super::{flat, formats, literal};
use crate::Error;
use crate::error::quote;
use crate::read::compete::{Grammar, Opened, Queue};
use crate::read::input::Input;
use crate::read::input::line::Line;
use crate::read::record::Record;
use crate::read::text::cursor::Cursor;
use crate::read::text::row::Row;
use crate::read::text::spelling::is_same;
use crate::read::text::table::{Table, separators};

struct Mazes {
    table: Table,
    columns: Columns,
}

struct Columns {
    alphabet: Alphabet,
    maze: usize,
    id: Option<usize>,
    label: Option<usize>,
    breaks: Option<usize>,
    ends: Holders,
}

/// The column is the one that the header calls a maze, or else the one that holds a whole
/// flattened maze in the first row.
pub(super) fn open(input: &mut Input<'_>, alphabet: &Alphabet) -> Opened<Reading> {
    let is_named = |field: &str| names::MAZE.iter().any(|name| is_same(field, name));
    let flat_in = |line: Line<'_>| {
        let mut row = Row::new(separators(line).next()?);
        row.split(line).ok().filter(|()| row.len() > 1)?;
        let column = row.fields().position(|field| flat::is_whole_maze(field, alphabet))?;
        Some((row.separator().clone(), row.len(), column))
    };
    let lines =
        Line::split(input.peek()?, 1).take(2).filter(|line| line.text.contains([',', ';', '\t']));
    let flat = lines.filter(|line| !line.text.contains(['[', '{'])).find_map(flat_in);
    let is_header = |row: &Row| {
        let is_name = |field: &str| {
            !field.contains(['[', '{', '(', '=', ':']) && !flat::is_whole_maze(field, alphabet)
        };
        row.width() > 1
            && row.fields().all(is_name)
            && (flat.is_some() || row.fields().any(is_named))
    };
    let table = match (Table::under_header(input, is_header, |line| !line.is_title())?, &flat) {
        (Some(table), _) => table,
        (None, Some((separator, width, _))) => Table::without_header(separator.clone(), *width),
        (None, None) => return Ok(None),
    };
    let named = table.header().iter().position(|name| is_named(name));
    let Some(maze) = flat.map(|(.., column)| column).or(named) else { return Ok(None) };
    let ends = Holders::among(table.header().iter().map(String::as_str));
    let (id, breaks) = (table.column("id"), table.column("k"));
    let columns =
        Columns { alphabet: alphabet.clone(), maze, id, label: table.label_column(), breaks, ends };
    Ok(Some(Box::new(Mazes { table, columns })))
}

impl Grammar<Reading> for Mazes {
    fn read(&mut self, input: &mut Input<'_>, records: &mut Queue<Reading>) -> Result<bool, Error> {
        let Some(row) = self.table.next_row(input)? else { return Ok(false) };
        let columns = &self.columns;
        records.push_back(row.map_or_else(Record::failed, |row| {
            let Record { line, id, puzzle: plans, .. } = row.record(columns.id, columns.plans(row));
            let label = columns.label.map(|at| row.get(at).to_owned());
            Record { id, label, ..ends::record(line, plans, &columns.alphabet.options) }
        }));
        Ok(true)
    }
}

impl Columns {
    fn plans(&self, row: &Row) -> Result<Vec<Plan>, Error> {
        let (field, line, alphabet) = (row.get(self.maze), row.line().number, &self.alphabet);
        let sheet = if field.starts_with('[') {
            let mut cursor = Cursor::new(field, line);
            let list = cursor.literal().map_err(|fault| fault.error(cursor))?;
            cursor.finish().and_then(|()| literal::sheet(list, line, alphabet))?
        } else {
            literal::sheet_of_text(field, line, alphabet)?
        };
        let fault =
            |at, what| row.blame(at, Error::new(format!("{} is not {what}", quote(row.get(at)))));
        let breaks =
            self.breaks.map(|at| row.get(at).parse().map_err(|_| fault(at, "a number of walls")));
        let [start, goal] = self.ends.cells(|at| row.get(at));
        let mut plans = formats::readings(&sheet, alphabet)?;
        for plan in &mut plans {
            plan.breaks = breaks.clone().transpose()?;
            match start {
                Some(Ok(start)) => plan.starts = vec![start],
                Some(Err(at)) if plan.starts.is_empty() => return Err(fault(at, "a start")),
                _ => {}
            }
            match goal {
                Some(Ok(goal)) => plan.goals = vec![goal.into()],
                Some(Err(at)) if plan.goals.is_empty() => return Err(fault(at, "a goal")),
                _ => {}
            }
        }
        Ok(plans)
    }
}
