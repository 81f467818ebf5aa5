//! A table with a maze in one of its columns, as data sets have: flattened, or as a list of rows.

use super::alphabet::Alphabet;
use super::arguments::Arguments;
use super::cells::{self, is_flat_maze};
use super::ends::{Reading, finish};
use super::literal;
use super::names::{self, Holders};
use super::plan::Plan;
use crate::Error;
use crate::error::quote;
use crate::read::compete::{Grammar, Opened, Queue};
use crate::read::input::Input;
use crate::read::input::line::Line;
use crate::read::record::Record;
use crate::read::text::cursor::Cursor;
use crate::read::text::row::Row;
use crate::read::text::table::{Table, separators};

struct Mazes {
    table: Table,
    alphabet: Alphabet,
    ends: Holders,
    maze: usize,
    /// The columns of the id, the label and `k`.
    others: [Option<usize>; 3],
}

/// The column is the one that holds a whole flattened maze in the first row, or else the one that
/// the header calls a maze.
pub(super) fn open(input: &mut Input<'_>, alphabet: &Alphabet) -> Opened<Reading> {
    let flat_in = |line: Line<'_>| {
        let mut row = Row::new(separators(line).next()?);
        row.split(line).ok().filter(|()| row.len() > 1 && !line.text.contains(['[', '{']))?;
        let column = row.fields().position(|field| is_flat_maze(field, alphabet))?;
        Some((Table::without_header(row.separator().clone(), row.len()), column))
    };
    let lines =
        Line::split(input.peek()?, 1).take(2).filter(|it| it.text.contains([',', ';', '\t']));
    let (bare, flat) = lines.filter_map(flat_in).next().unzip();
    let is_name = |it: &str| !it.contains(['[', '{', '(', '=', ':']) && !is_flat_maze(it, alphabet);
    let is_header = |row: &Row| {
        row.width() > 1
            && row.fields().all(is_name)
            && (flat.is_some() || row.fields().any(names::is_maze))
    };
    let table = Table::under_header(input, is_header, |line| !line.is_title())?.or(bare);
    Ok(table.and_then(|table| {
        let maze = flat.or(table.header().iter().position(|name| names::is_maze(name)))?;
        let ends = Holders::among(table.header().iter().map(String::as_str));
        let others = [table.column("id"), table.label_column(), table.column("k")];
        Some(Box::new(Mazes { table, alphabet: alphabet.clone(), ends, maze, others }) as _)
    }))
}

impl Grammar<Reading> for Mazes {
    fn read(&mut self, input: &mut Input<'_>, records: &mut Queue<Reading>) -> Result<bool, Error> {
        let Some(row) = self.table.next_row(input)?.map(|row| row.map(drop)) else {
            return Ok(false);
        };
        let (fault, row, [id, label, _]) = (row.err(), self.table.row(), self.others);
        let label = label.map(|at| row.get(at).to_owned());
        let record = fault
            .map_or_else(|| Record { label, ..row.record(id, self.plans(row)) }, Record::failed);
        records.push_back(finish(record, &self.alphabet.options));
        Ok(true)
    }
}

impl Mazes {
    fn plans(&self, row: &Row) -> Result<Vec<Plan>, Error> {
        let (field, line) = (row.get(self.maze), row.line().number);
        let mut cursor = Cursor::new(field, line);
        let sheet = if field.starts_with('[') {
            let list = cursor.literal().map_err(|fault| fault.error(cursor))?;
            cursor.finish().and_then(|()| literal::sheet(list, line, &self.alphabet))?
        } else {
            literal::sheet_of_text(field, line, &self.alphabet)?
        };
        let fault =
            |at, what| row.blame(at, Error::new(format!("{} is not {what}", quote(row.get(at)))));
        let mut given = Arguments::held(&self.ends, |at| row.get(at), |at| fault(at, "a cell"));
        let breaks = |at| row.get(at).parse().map_err(|_| fault(at, "a number of walls"));
        given.breaks = self.others[2].map(breaks).transpose()?;
        let mut plans = cells::readings(sheet)?;
        plans.iter_mut().for_each(|plan| plan.given.overrule(given.clone()));
        Ok(plans)
    }
}
