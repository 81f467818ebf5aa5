//! Which columns of a table, or attributes of an edge, hold its ends, weight and direction.

use super::item::{Fields, Text, is_number};
use super::separator::Separator;
use super::way::Way;
use super::{Format, ReadOptions};
use crate::Error;
use crate::error::quote;
use crate::read::input::line::Line;
use crate::read::text::sentence::{is_among, mentions};
use crate::setting::{Choice, Setting};

/// The names of the two ends, as they go together. Of two pairs in one header, the earlier counts.
const PAIRS: [[&str; 2]; 7] = [
    ["source", "target"],
    ["from fromnodeid", "to tonodeid"],
    ["src source", "dst dest destination"],
    ["откуда источник из от", "куда цель в до"],
    ["origin", "destination dest"],
    ["u parent", "v child"],
    ["start начало", "end конец"],
];
/// What a column that has such a name with an end's holds instead of a node.
const MEASURES: &str = "time date timestamp year lat lng lon latitude longitude время дата";
/// The names that head a column even where a node has one of them.
const FIRM: &str = "source from src откуда";
/// In a table of nodes, the names of the column that refers to another row.
const PARENT: &str = "parent parentid manager managerid boss supervisor reports родитель";
const WEIGHT: &str = "weight w cost length len distance dist km вес длина стоимость расстояние км";
const ROW_NUMBER: &str = "id index edge key no nr num number # № номер unnamed:";

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Columns {
    pub(super) ends: [usize; 2],
    pub(super) weight: Option<usize>,
    pub(super) way: Option<usize>,
}

/// The `from` of `from_city`.
fn first_word(name: &str) -> &str {
    name.split([' ', '_', '-', '(', '.', ',']).next().unwrap_or_default()
}

pub(super) fn is_weight_name(name: &str) -> bool {
    is_among(first_word(name), WEIGHT)
}

/// Whether the column `name` holds each node's parent, and so is empty for a root.
pub(super) fn is_parent(name: &str) -> bool {
    is_among(first_word(name), PARENT)
}

/// The place of one of the `known` names in `header`, or else of a name that starts with one.
fn find(header: &[Text<'_>], known: &str) -> Option<usize> {
    let names = || header.iter().map(|name| name.trim_start_matches('#'));
    let is_node = |name: &str| !mentions(&name.replace('_', " "), MEASURES);
    let whole = known.split(' ').find_map(|known| names().position(|name| is_among(name, known)));
    whole.or_else(|| names().position(|name| is_among(first_word(name), known) && is_node(name)))
}

/// The columns whose names go together as two ends, or else any two that are named as ends.
fn paired_ends(header: &[Text<'_>]) -> Option<[usize; 2]> {
    let any = |end: usize| PAIRS.iter().find_map(|pair| find(header, pair[end]));
    let paired = PAIRS.iter().find_map(|[from, to]| find(header, from).zip(find(header, to)));
    paired.or_else(|| any(0).zip(any(1))).map(Into::into)
}

/// Whether `line` is the header of a table, with plain names that include two ends.
pub(super) fn heads_edges(line: Line<'_>) -> bool {
    let (separator, is_plain) =
        (Separator::of(&[line]), !line.text.contains(['[', '{', '=', ':', '>']));
    is_plain
        && separator != Separator::Spaces
        && paired_ends(&separator.fields(line.text)).is_some()
}

/// The stem of two names such as `city1` and `city2`.
fn numbered_pair<'h>(pair: &'h [Text<'_>]) -> Option<&'h str> {
    [["1", "2"], ["_a", "_b"], [" A", " B"]].iter().find_map(|[one, two]| {
        pair[0]
            .strip_suffix(one)
            .filter(|&it| it.len() > 2 && pair[1].strip_suffix(two) == Some(it))
    })
}

/// The columns of `rows` that `header` names as an edge's two ends.
///
/// In a table of nodes they are the parent, and the column whose values it has.
pub(super) fn named_ends(header: &[Text<'_>], rows: &[Fields<'_>]) -> Option<[usize; 2]> {
    if let Some(ends @ [from, _]) = paired_ends(header) {
        // Beside `node1,node2`, a start and an end are times.
        let numbered = header.windows(2).position(|pair| numbered_pair(pair).is_some());
        let is_outdone = |&at: &usize| at < from && is_among(&header[from], PAIRS[6][0]);
        return Some(numbered.filter(is_outdone).map_or(ends, |at| [at, at + 1]));
    }
    let (parent, id) = (header.iter().position(|name| is_parent(name))?, find(header, "id"));
    let has_numbers = cells(rows, parent).any(is_number);
    let mut keys: Vec<_> = (0..header.len()).filter(|&key| key != parent).collect();
    keys.sort_by_key(|&key| (Some(key) != id, header[key].is_empty()));
    let is_alike = |key| is_numeric(rows, key) == has_numbers && cells(rows, parent).count() > 0;
    let key =
        keys.into_iter().min_by_key(|&key| (!is_alike(key), !share_a_value(rows, key, parent)));
    Some([parent, key?]).filter(|_| id.is_some() || header.len() > 2)
}

/// The cells of column `index` that are not empty.
fn cells<'r>(rows: &'r [Fields<'_>], index: usize) -> impl Iterator<Item = &'r str> + Clone {
    rows.iter().filter_map(move |row| row.get(index)).map(|it| &**it).filter(|it| !it.is_empty())
}

fn is_numeric(rows: &[Fields<'_>], index: usize) -> bool {
    cells(rows, index).next().is_some() && cells(rows, index).all(is_number)
}

fn share_a_value(rows: &[Fields<'_>], one: usize, other: usize) -> bool {
    cells(rows, one).any(|value| cells(rows, other).any(|it| it == value))
}

/// Whether `first` names the columns of the `rows` below it.
pub(super) fn is_header(first: &[Text<'_>], rows: &[Fields<'_>], options: &ReadOptions) -> bool {
    let is_word =
        |it: &str| !is_number(it) && !it.starts_with(|c: char| c == '{' || c.is_ascii_digit());
    let ends = named_ends(first, rows);
    let recurs =
        first.iter().any(|name| !name.is_empty() && rows.iter().any(|it| it.contains(name)));
    // `city1,city2` names columns, unless `city3` follows.
    let is_pair = |pair: &[Text<'_>]| {
        numbered_pair(pair)
            .is_some_and(|it| !rows.iter().flatten().any(|cell| cell.starts_with(it)))
    };
    let mut numeric = (0..first.len()).filter(|&index| is_numeric(rows, index));
    let names_weight = numeric.clone().any(|index| index >= 2 && is_weight_name(&first[index]));
    let is_apart = ends.is_some() || numeric.next().is_some() || first.windows(2).any(is_pair);
    // Pandas numbers the columns that have no names.
    let counts = |from: usize| (from..first.len()).all(|at| first[at] == (at - from).to_string());
    let are_names = !rows.is_empty() && cells(rows, 0).chain(cells(rows, 1)).all(is_word);
    options.header.or((options.format == Some(Format::Ncol)).then_some(false)).unwrap_or(
        options.columns.iter().any(|name| is_word(name))
            || ends.is_some_and(|[from, _]| is_among(first_word(&first[from]), FIRM))
            || (first.iter().all(|name| is_word(name)) && (names_weight || is_apart && !recurs))
            || (first.len() > 2 && first[0].is_empty() && counts(1))
            || (counts(0) && are_names && !recurs),
    )
}

impl Columns {
    /// The columns of a table that starts with `rows`. Its `header` is empty if it has none.
    pub(super) fn of(
        header: &[Text<'_>],
        rows: &[Fields<'_>],
        options: &ReadOptions,
    ) -> Result<Self, Error> {
        let width = rows.iter().map(Vec::len).max().unwrap_or(0).max(header.len());
        let chosen = options.columns.iter().map(|name| column(name, header, width));
        let chosen: Vec<usize> = chosen.collect::<Result<_, _>>()?;
        let first = usize::from(width > 2 && numbers_rows(header, rows));
        let ends = match (&chosen[..], named_ends(header, rows)) {
            (&[from, to, ..], _) | (_, Some([from, to])) => [from, to],
            _ if first == 1
                && header.get(1).is_some_and(|it| is_among(it, "name label title"))
                && is_numeric(rows, 2)
                && !header[0].is_empty() =>
            {
                return Err(
                    Error::new("each row of this table seems to be a node").asking([any_two()])
                );
            }
            _ => [first, first + 1],
        };
        let numbers_edges = |at: usize| at == 0 && ends == [1, 2] && !is_weight_name(&header[0]);
        let is_other =
            |&at: &usize| !ends.contains(&at) && !header[at].is_empty() && !numbers_edges(at);
        let mut others = (0..header.len()).filter(is_other);
        let example = |at| cells(rows, at).min_by_key(|cell| is_number(cell)).unwrap_or_default();
        let named = others.clone().map(|at| (&*header[at], example(at)));
        let weight = match chosen.get(2) {
            Some(&chosen) => Some(chosen),
            None if header.is_empty() => Some(ends[0].max(ends[1]) + 1),
            None => weight_among(named, options)?.and_then(|place| others.clone().nth(place)),
        };
        let way =
            others.find(|&at| cells(rows, at).any(|it| Way::stated(&header[at], it).is_some()));
        Ok(Self { ends, weight, way })
    }
}

/// The answer to a question that names the columns of the ends.
pub(super) fn any_two() -> Choice {
    Choice::new("edges in two of the columns", Setting::named("columns").to("FROM,TO"))
}

/// Whether the first column only numbers the rows.
fn numbers_rows(header: &[Text<'_>], rows: &[Fields<'_>]) -> bool {
    if let [name, next, third, ..] = header {
        let word = first_word(name);
        let is_one_of_two = (word != name && word == first_word(next)) || is_weight_name(third);
        if name.is_empty() || (!is_one_of_two && is_among(word, ROW_NUMBER)) {
            return true;
        }
    }
    let has_names =
        |at| cells(rows, at).next().is_some_and(|it| !is_number(it) && !it.starts_with('{'));
    let are_ends = share_a_value(rows, 1, 2) || is_numeric(rows, 3);
    is_numeric(rows, 0) && has_names(1) && has_names(2) && are_ends
}

/// The column that the user calls `name`.
fn column(name: &str, header: &[Text<'_>], width: usize) -> Result<usize, Error> {
    let numbered = (0..width).find(|at| name.parse() == Ok(at + 1));
    let in_any_case = header.iter().position(|known| known.to_lowercase() == name.to_lowercase());
    numbered.or(header.iter().position(|known| known == name)).or(in_any_case).ok_or_else(|| {
        let known = if header.is_empty() {
            format!("numbered from 1 to {width}")
        } else {
            header.join(", ")
        };
        let error = Error::new(format!("the table has no column {}", quote(name)));
        error.with_help(format!("its columns are {known}"))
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
    let mut names = attributes.clone().map(|(name, _)| name);
    if let Some(asked) = options.columns.get(2) {
        return Ok(names.position(|name| name.to_lowercase() == asked.to_lowercase()));
    } else if let Some(place) = names.clone().position(|name| is_among(name, "weight")) {
        return Ok(Some(place));
    }
    let any_named = names.any(is_weight_name);
    let is_label = |name| is_among(first_word(name), ROW_NUMBER) || is_among(name, "type directed");
    let mut candidates = attributes.enumerate().filter(|&(_, (name, value))| {
        if any_named { is_weight_name(name) } else { is_number(value) && !is_label(name) }
    });
    if options.weighted && candidates.clone().count() > 1 {
        return Err(which_weight(candidates.map(|(_, (name, _))| name)));
    }
    Ok(candidates.next().map(|(place, _)| place))
}

pub(super) fn which_weight<'t>(names: impl Iterator<Item = &'t str>) -> Error {
    let choice = |it| Choice::new(quote(it), Setting::named("columns").to(format!("FROM,TO,{it}")));
    let error = Error::new("the edges have several numbers, and any may be the weight");
    error.asking(names.take(8).map(choice))
}
