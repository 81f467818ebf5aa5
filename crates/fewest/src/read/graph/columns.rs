//! Which columns of a table, or attributes of an edge, hold its ends, weight and direction.

use std::borrow::Cow;

use super::ReadOptions;
use super::item::is_number;
use super::prose::is_among;
use super::way::Way;
use crate::Error;
use crate::error::quote;
use crate::setting::{Choice, Setting, phrase};

const FROM: &str = "source from src fromnodeid откуда источник origin start u parent из от начало";
const TO: &str = "target to dst dest destination tonodeid куда цель end v child в до конец";
/// The names that head a column even where a node has one of them.
const FIRM: &str = "source from src откуда";
const WEIGHT: &str = "weight w cost length len distance dist km вес длина стоимость расстояние км";
const ROW_NUMBER: &str = "id index edge key no nr num number # № номер unnamed:";
pub(super) const DIRECTION: &str = "type directed direction";

pub(super) type Row<'t> = Vec<Cow<'t, str>>;

#[derive(Clone, Copy, Debug)]
pub(super) struct Columns {
    pub(super) ends: [usize; 2],
    pub(super) weight: Option<usize>,
    pub(super) way: Option<usize>,
}

/// The `from` of `from_city`.
fn first_word(name: &str) -> &str {
    name.split([' ', '_', '-', '(', '.', ',']).next().unwrap_or_default()
}

fn is_weight_name(name: &str) -> bool {
    is_among(first_word(name), WEIGHT)
}

/// The place of one of the `known` names among `names`, or else of a name that starts with one.
pub(super) fn find(names: &[impl AsRef<str>], known: &str) -> Option<usize> {
    let names = || names.iter().map(|name| name.as_ref().trim_start_matches('#'));
    let whole = known.split(' ').find_map(|known| names().position(|name| is_among(name, known)));
    whole.or_else(|| names().position(|name| is_among(first_word(name), known)))
}

/// The columns that `header` names as an edge's two ends.
pub(super) fn named_ends(header: &[impl AsRef<str>]) -> Option<[usize; 2]> {
    Some([find(header, FROM)?, find(header, TO)?])
}

/// The cells of column `index` that are not empty.
fn cells<'r>(rows: &'r [Row<'_>], index: usize) -> impl Iterator<Item = &'r str> + Clone {
    rows.iter().filter_map(move |row| row.get(index)).map(|it| &**it).filter(|it| !it.is_empty())
}

fn is_numeric(rows: &[Row<'_>], index: usize) -> bool {
    cells(rows, index).next().is_some() && cells(rows, index).all(is_number)
}

/// Whether `first` names the columns of the `rows` below it.
pub(super) fn is_header(first: &Row<'_>, rows: &[Row<'_>], options: &ReadOptions) -> bool {
    let is_word = |name: &str| {
        !is_number(name) && !name.starts_with(|c: char| c == '{' || c.is_ascii_digit())
    };
    let ends = named_ends(first);
    let is_firm = ends.is_some_and(|[from, _]| is_among(first_word(&first[from]), FIRM));
    let recurs =
        first.iter().any(|name| !name.is_empty() && rows.iter().any(|row| row.contains(name)));
    let mut above_numbers = (0..first.len()).filter(|&index| is_numeric(rows, index));
    // `city1,city2` names columns, unless `city3` follows.
    let is_pair = |pair: &[Cow<'_, str>]| {
        let stems = [["1", "2"], ["_a", "_b"], [" A", " B"]].map(|[one, two]| {
            pair[0].strip_suffix(one).filter(|&it| pair[1].strip_suffix(two) == Some(it))
        });
        let stem = stems.into_iter().flatten().find(|stem| stem.len() > 2);
        stem.is_some_and(|stem| !rows.iter().flatten().any(|cell| cell.starts_with(stem)))
    };
    let counts = |from: usize| (from..first.len()).all(|at| first[at] == (at - from).to_string());
    options.header.unwrap_or_else(|| {
        options.columns.iter().any(|name| is_word(name))
            || is_firm
            // Pandas numbers the columns that have no names.
            || (first.len() > 2 && first[0].is_empty() && counts(1))
            || (counts(0) && !rows.is_empty() && !recurs && cells(rows, 0).chain(cells(rows, 1)).all(is_word))
            || (first.iter().all(|name| is_word(name))
                && (above_numbers.clone().any(|index| index >= 2 && is_weight_name(&first[index]))
                    || (!recurs && (ends.is_some() || above_numbers.next().is_some() || first.windows(2).any(is_pair)))))
    })
}

impl Columns {
    /// The columns of a table that starts with `rows`. Its `header` is empty if it has none.
    pub(super) fn of(
        header: &Row<'_>,
        rows: &[Row<'_>],
        options: &ReadOptions,
    ) -> Result<Self, Error> {
        let width = rows.iter().map(Vec::len).max().unwrap_or(0).max(header.len());
        let chosen = options.columns.iter().map(|name| column(name, header, width));
        let chosen: Vec<usize> = chosen.collect::<Result<_, _>>()?;
        let ends = match chosen[..] {
            [from, to, ..] => [from, to],
            _ => named_ends(header).unwrap_or_else(|| {
                let first = usize::from(width > 2 && numbers_rows(header, rows));
                [first, first + 1]
            }),
        };
        let others = (0..header.len()).filter(|index| {
            !ends.contains(index)
                && !header[*index].is_empty()
                && (*index > 0 || ends != [1, 2] || is_weight_name(&header[0]))
        });
        let others: Vec<usize> = others.collect();
        let example =
            |index| cells(rows, index).find(|cell| !is_number(cell)).or(cells(rows, index).next());
        let named =
            others.iter().map(|&index| (&*header[index], example(index).unwrap_or_default()));
        let weight = match chosen.get(2) {
            Some(&chosen) => Some(chosen),
            None if header.is_empty() => Some(ends[0].max(ends[1]) + 1),
            None => weight_among(named, options)?.map(|place| others[place]),
        };
        let says_way = |&index: &usize| {
            is_among(&header[index], DIRECTION)
                && cells(rows, index).any(|cell| way(&header[index], cell).is_some())
        };
        Ok(Self { ends, weight, way: others.iter().copied().find(says_way) })
    }
}

/// The direction that a `value` under the `key` states.
pub(super) fn way(key: &str, value: &str) -> Option<Way> {
    let (one_way, two_way) = match is_among(key, "directed") {
        true => ("true yes 1 да истина", "false no 0 нет ложь"),
        false => ("directed", "undirected mutual"),
    };
    (is_among(value, one_way) || is_among(value, two_way))
        .then(|| Way::of(is_among(value, one_way)))
}

/// Whether the first column only numbers the rows.
fn numbers_rows(header: &Row<'_>, rows: &[Row<'_>]) -> bool {
    if let [name, next, third, ..] = &header[..] {
        let word = first_word(name);
        let is_one_of_two = (word != name && word == first_word(next)) || is_weight_name(third);
        if name.is_empty() || (!is_one_of_two && is_among(word, ROW_NUMBER)) {
            return true;
        }
    }
    let are_names = |index| {
        cells(rows, index).next().is_some_and(|cell| !is_number(cell) && !cell.starts_with('{'))
    };
    let share_a_name = || cells(rows, 1).any(|name| cells(rows, 2).any(|other| other == name));
    is_numeric(rows, 0) && are_names(1) && are_names(2) && (share_a_name() || is_numeric(rows, 3))
}

/// The column that the user calls `name`.
fn column(name: &str, header: &Row<'_>, width: usize) -> Result<usize, Error> {
    let named = header.iter().position(|known| known == name);
    let numbered =
        || name.parse().ok().filter(|number| (1..=width).contains(number)).map(|it: usize| it - 1);
    let in_any_case =
        || header.iter().position(|known| known.to_lowercase() == name.to_lowercase());
    numbered().or(named).or_else(in_any_case).ok_or_else(|| {
        Error::new(format!("the table has no column {}", quote(name))).with_help(
            match header.len() {
                0 => format!("its columns are numbered from 1 to {width}"),
                _ => format!("its columns are {}", header.join(", ")),
            },
        )
    })
}

/// The place of the weight among an edge's attributes, each a name and a value.
///
/// It is the one that was asked for; else `weight`; else the only one named like a weight; else the
/// only number.
pub(super) fn weight_among<'t>(
    attributes: impl Iterator<Item = (&'t str, &'t str)> + Clone,
    options: &ReadOptions,
) -> Result<Option<usize>, Error> {
    let asked = options.columns.get(2).map(|name| name.to_lowercase());
    let place = attributes.clone().position(|(name, _)| match &asked {
        Some(asked) => name.to_lowercase() == *asked,
        None => is_among(name, "weight"),
    });
    if place.is_some() || asked.is_some() {
        return Ok(place);
    }
    let any_named = attributes.clone().any(|(name, _)| is_weight_name(name));
    let candidates = attributes.enumerate().filter(|&(_, (name, value))| match any_named {
        true => is_weight_name(name),
        false => {
            is_number(value)
                && !is_among(first_word(name), ROW_NUMBER)
                && !is_among(name, DIRECTION)
        }
    });
    if options.weighted && candidates.clone().count() > 1 {
        return Err(which_weight(candidates.map(|(_, (name, _))| name)));
    }
    Ok(candidates.map(|(place, _)| place).next())
}

pub(super) fn which_weight<'t>(names: impl Iterator<Item = &'t str>) -> Error {
    let choice =
        |name| Choice::new(quote(name), Setting::named("columns").to(format!("FROM,TO,{name}")));
    Error::new("the edges have several numbers, and any may be the weight")
        .asking(names.take(8).map(choice))
}

/// Checks that columns were asked for in the right number.
pub(super) fn check(options: &ReadOptions) -> Result<(), Error> {
    if matches!(options.columns.len(), 0 | 2 | 3) {
        return Ok(());
    }
    let error = Error::saying(phrase![Setting::named("columns"), " takes two or three columns"]);
    Err(error.with_help("write FROM,TO or FROM,TO,WEIGHT"))
}
