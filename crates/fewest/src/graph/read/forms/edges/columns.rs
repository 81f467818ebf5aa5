//! Which columns of a table hold an edge's ends, its weight and its direction.

use std::ops::Range;

use foldhash::HashSet;

use super::table::{Row, Table};
use crate::Error;
use crate::error::quote;
use crate::graph::Direction;
use crate::graph::read::rows::{Layout, LoneNodes};
use crate::graph::read::sample::is_number;
use crate::graph::read::{ReadOptions, item};
use crate::input::nearest;

/// The names that headers give to columns, with spaces between.
const FROM: &str = "source src from fromnodeid origin start u parent откуда из от источник начало";
const TO: &str = "target dst dest destination to tonodeid end v child куда в до цель конец";
const WEIGHT: &str = "weight w cost length distance dist km вес длина стоимость расстояние км";
const ROW_NUMBER: &str = "id index edge no nr num number # номер";
/// A line of more words than this, one space apart, is a sentence even if it has `from` and `to`.
const LONGEST_SPACED_HEADER: usize = 4;

fn is_among(name: &str, names: &str) -> bool {
    let name = name.to_lowercase();
    names.split(' ').any(|known| known == name)
}

/// The `from` of `from_city`.
fn first_word(name: &str) -> &str {
    name.split([' ', '_', '-', '(', '.']).next().unwrap_or_default()
}

impl Row<'_> {
    /// The columns that this row, as a header, names as an edge's two ends.
    pub(super) fn named_ends(&self) -> Option<[usize; 2]> {
        let words = self.line.text.split(' ').count();
        let is_sentence = words > LONGEST_SPACED_HEADER
            && words == self.fields.len()
            && !self.line.text.contains(',');
        Some([self.column_named(FROM)?, self.column_named(TO)?]).filter(|_| !is_sentence)
    }

    /// The column that has one of `names`, or else the one whose name starts with one.
    fn column_named(&self, names: &str) -> Option<usize> {
        let whole = self.fields.iter().position(|field| is_among(field, names));
        whole.or_else(|| self.fields.iter().position(|field| is_among(first_word(field), names)))
    }

    /// Whether `column` is headed like `id` or `№ п/п`, and not like `№ from` beside `№ to`.
    fn numbers_rows(&self, column: usize) -> bool {
        let (name, word) = (self.field(column), first_word(self.field(column)));
        let is_one_of_two = word != name && word == first_word(self.field(column + 1));
        name.is_empty() || (!is_one_of_two && (name.starts_with('№') || is_among(word, ROW_NUMBER)))
    }
}

impl Table<'_> {
    /// Which columns hold what, and which rows are well formed.
    pub(super) fn layout(&mut self, options: &ReadOptions) -> Result<Layout, Error> {
        let chosen: Vec<usize> =
            options.columns.iter().map(|name| self.column(name)).collect::<Result<_, _>>()?;
        let ends = match chosen[..] {
            [] => self.guess_ends(),
            [from, to] | [from, to, _] => [from, to],
            _ => {
                let error = Error::new("--columns takes two or three columns");
                return Err(error.with_help("write FROM,TO or FROM,TO,WEIGHT"));
            }
        };
        let weight = chosen.get(2).copied().or_else(|| self.guess_weight(ends));
        let needed = ends[0].max(ends[1]) + 1;
        // With numbered nodes and nothing said, rows of unlike widths could be lists of neighbours.
        let is_told = options.format.is_some() || !chosen.is_empty() || self.header.is_some();
        let is_strict = !is_told && self.has_numbered_nodes();
        let width = self
            .width
            .max(needed)
            .max(weight.filter(|_| !is_strict).map_or(0, |column| column + 1));
        let widths: Range<usize> = match &self.header {
            Some(header) => needed..width.max(header.fields.len()) + 1,
            None if !chosen.is_empty() => needed..usize::MAX,
            None if is_strict => width..width + 1,
            None => needed..width + 1,
        };
        let lone_nodes = match self.has_numbered_nodes() {
            false => LoneNodes::Named,
            true if is_strict && width > needed => LoneNodes::Refused,
            true => LoneNodes::Numbered,
        };
        Ok(Layout {
            separator: self.separator,
            widths,
            ends,
            weight: weight.filter(|&column| column < width),
            lone_nodes,
            has_hashtags: self.body.iter().any(|row| item::is_hashtag(row.field(ends[1]))),
            ..Layout::plain(width)
        })
    }

    /// The columns that are not empty all the way down, and then those beyond the rows.
    fn used_columns(&self) -> impl Iterator<Item = usize> {
        let is_used = |&column: &usize| {
            column >= self.width || self.body.iter().any(|row| !row.field(column).is_empty())
        };
        (0..).filter(is_used)
    }

    fn guess_ends(&mut self) -> [usize; 2] {
        let Some(header) = &self.header else {
            let used: Vec<_> = self.used_columns().take(3).collect();
            if !self.stands_before_names(used[0]) {
                return [used[0], used[1]];
            }
            self.notes.push(
                "the numbers before the names were skipped; --columns chooses other ends"
                    .to_owned(),
            );
            return [used[1], used[2]];
        };
        if let Some(ends) = header.named_ends() {
            return ends;
        }
        let spare = 0..header.fields.len().saturating_sub(2);
        let is_aside = |&column: &usize| {
            (header.numbers_rows(column) || self.stands_before_names(column))
                && !is_among(first_word(header.field(column + 2)), WEIGHT)
        };
        let first = spare.take_while(is_aside).count();
        let [from, to] = [first, first + 1].map(|column| quote(header.field(column)));
        self.notes.push(format!(
            "line {} was read as a header, with edges from {from} to {to}; \
             --columns and --no-header change that",
            header.line.number
        ));
        [first, first + 1]
    }

    /// Whether `column` holds 1, 2, 3 and so on, or the same from 0.
    fn counts_rows(&self, column: usize) -> bool {
        let counts_from = |first: u64| {
            self.body.iter().zip(first..).all(|(row, count)| row.field(column).parse() == Ok(count))
        };
        self.body.len() > 1 && (counts_from(0) || counts_from(1))
    }

    /// Whether `column` has numbers, and the two after it have the names that edges join.
    fn stands_before_names(&self, column: usize) -> bool {
        let cells = |column: usize| self.body.iter().map(move |row| row.field(column));
        let is_name =
            |cell: &str| !cell.is_empty() && !cell.starts_with('{') && !item::is_weight(cell);
        let share_a_name = || {
            let sources: HashSet<&str> = cells(column + 1).collect();
            cells(column + 2).any(|target| sources.contains(target))
        };
        cells(column).all(is_number)
            && cells(column + 1).chain(cells(column + 2)).all(is_name)
            && (share_a_name() || (self.counts_rows(column) && cells(column + 3).all(is_number)))
    }

    /// The column named as the weight, or the only other one of numbers; with no header, the next.
    fn guess_weight(&self, ends: [usize; 2]) -> Option<usize> {
        let holds_weights = |&column: &usize| {
            let weighs = |row: &Row<'_>| {
                item::weight_in_field(row.field(column)).is_some_and(item::is_weight)
            };
            !ends.contains(&column) && self.body.iter().any(weighs)
        };
        let Some(header) = &self.header else {
            return self
                .used_columns()
                .find(|&column| column > ends[0].max(ends[1]))
                .filter(holds_weights);
        };
        header.column_named(WEIGHT).filter(|column| !ends.contains(column)).or_else(|| {
            let is_count = |column| column < ends[0] && self.counts_rows(column);
            let data = (0..header.fields.len())
                .filter(|&column| !header.numbers_rows(column) && !is_count(column));
            let numeric: Vec<_> = data.filter(holds_weights).collect();
            (numeric.len() == 1).then(|| numeric[0])
        })
    }

    /// The column that the user calls `name`.
    fn column(&self, name: &str) -> Result<usize, Error> {
        let names: Vec<&str> =
            self.header.iter().flat_map(|row| &row.fields).map(|name| &**name).collect();
        let width = self.width.max(names.len());
        let by_name =
            names.iter().position(|known| known.to_lowercase() == name.trim().to_lowercase());
        let by_number = || name.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < width);
        by_name.or_else(by_number).ok_or_else(|| {
            let help = match nearest(name, names.iter().copied()) {
                Some(meant) => format!("did you mean {}?", quote(meant)),
                None if names.is_empty() => format!("its columns are 1 to {width}"),
                None => format!("its columns are {}", names.join(", ")),
            };
            Error::new(format!("the table has no column {}", quote(name))).with_help(help)
        })
    }

    /// The direction in the `Type` column that Gephi writes.
    pub(super) fn direction(&self) -> Result<Option<Direction>, Error> {
        let Some(column) = self.header.as_ref().and_then(|row| row.column_named("type")) else {
            return Ok(None);
        };
        let said = |word| self.body.iter().any(|row| row.field(column).eq_ignore_ascii_case(word));
        match (said("directed"), said("undirected")) {
            (true, true) => Err(Error::new("the table mixes directed and undirected edges")
                .with_help("choose with --directed or --undirected")),
            (directed, _) => Ok(directed.then_some(Direction::Directed)),
        }
    }
}
