//! A table of replies: who gave each, and to which puzzle.

use std::collections::VecDeque;

use super::answers::{ANSWER, choose};
use crate::Error;
use crate::read::input::Input;
use crate::read::input::line::decoded;
use crate::read::record::{Id, Record};
use crate::read::text::row::Row;
use crate::read::text::table::Table;

/// The keys and columns that name a reply's author.
pub(super) const NAME: [&str; 9] =
    ["name", "student", "pupil", "model", "имя", "фио", "фамилия", "ученик", "студент"];
const NAME_PARTS: [[&str; 2]; 4] = [
    ["фамилия", "имя"],
    ["surname", "name"],
    ["last name", "first name"],
    ["last_name", "first_name"],
];
/// The columns that may give the number of a row's puzzle.
const NUMBER: [&str; 6] = ["variant", "task", "problem", "вариант", "задача", "задание"];

#[derive(Debug)]
pub(super) struct Roll {
    table: Table,
    /// The columns of the id, or of the parts of a name.
    id: Vec<usize>,
    /// The columns of replies, each with the number that its name gives its puzzle.
    replies: Vec<(usize, Option<usize>)>,
    /// The column of the puzzles' numbers, unless its first cell is no number.
    number: Option<usize>,
    /// The replies of the last row that are still to come, with their puzzles' numbers.
    ready: VecDeque<(Record<String>, Option<usize>)>,
    last_number: Option<usize>,
}

impl Roll {
    /// The replies of `table`, which are in the column `wanted` if one is named.
    pub(super) fn new(table: Table, wanted: Option<&str>) -> Result<Self, Error> {
        let header: Vec<_> = table.header().iter().map(String::as_str).collect();
        let numbers = header.iter().map(|name| number_in(name).filter(|_| wanted.is_none()));
        let mut replies: Vec<_> = numbers.enumerate().filter(|it| it.1.is_some()).collect();
        if replies.len() < 2 {
            let reply = choose(&header, wanted).map_err(|it| table.row().blame(usize::MAX, it))?;
            replies = vec![(reply.unwrap_or(0), None)];
        }
        let first = |names: &[&str]| names.iter().find_map(|name| table.column(name));
        let number = first(&NUMBER).filter(|_| replies.len() == 1 && first(&["id"]).is_none());
        let is_free = |&at: &usize| !header[at].is_empty() && replies.iter().all(|it| it.0 != at);
        let parts = |parts: &[&str; 2]| parts.iter().map(|part| table.column(part)).collect();
        let id = (table.column("id").map(|id| vec![id]))
            .or_else(|| NAME_PARTS.iter().find_map(parts))
            .unwrap_or_else(|| Vec::from_iter(first(&NAME).or((0..header.len()).find(is_free))));
        Ok(Self { table, id, replies, number, ready: VecDeque::new(), last_number: None })
    }

    pub(super) fn puzzle_number(&self) -> Option<usize> {
        self.last_number
    }

    pub(super) fn next(&mut self, input: &mut Input<'_>) -> Result<Option<Record<String>>, Error> {
        if self.ready.is_empty() {
            let row = match self.table.next_row(input)? {
                None => return Ok(None),
                Some(Err(error)) => return Ok(Some(Record::failed(error))),
                Some(Ok(row)) => row,
            };
            let number = self.number.and_then(|at| row.get(at).parse().ok());
            self.number = self.number.filter(|_| number.or(self.last_number).is_some());
            for &(reply, own) in &self.replies {
                let mut record = record(row, &self.id, reply, own);
                if let Some(at) = self.number.filter(|_| number.is_none()) {
                    record.puzzle = Err(row.blame(at, Error::new("expected a puzzle's number")));
                }
                self.ready.push_back((record, own.or(number)));
            }
        }
        Ok(self.ready.pop_front().map(|(record, number)| {
            self.last_number = number.or(self.last_number);
            record
        }))
    }
}

/// The reply in one column of `row`. Where a row has several, the `number` tells their ids apart.
fn record(row: &Row, id: &[usize], reply: usize, number: Option<usize>) -> Record<String> {
    let text = id.iter().try_for_each(|&at| decoded(row.get(at)).map(drop));
    let text = text.and(decoded(row.get(reply))).map(str::to_owned);
    let parts =
        id.iter().map(|&at| row.get(at).to_owned()).chain(number.map(|it| format!("#{it}")));
    let parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
    Record { id: (!parts.is_empty()).then(|| Id::bare(&parts.join(" "))), ..row.record(None, text) }
}

/// The number in the name of a column such as `Answer 2` or `Задача №2`.
fn number_in(name: &str) -> Option<usize> {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let word = stem.trim_end_matches([' ', '_', '#', '№']).to_lowercase();
    let is_reply = ANSWER.contains(&&*word) || NUMBER.contains(&&*word);
    name[stem.len()..].parse().ok().filter(|_| is_reply)
}
