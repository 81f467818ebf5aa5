//! A start and a goal on each line, in the columns that a header may name.

use super::Query;
use crate::Error;
use crate::error::quote;
use crate::input::{Id, Line, Record};
use crate::maze::Cell;
use crate::maze::read::{names, split};

/// Which words of a line hold a query.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Columns {
    count: usize,
    /// The start's row and column, then the goal's.
    places: [usize; 4],
    id: Option<usize>,
    /// Whether they are called x and y, which not everyone takes the same way round.
    pub(super) are_x_and_y: bool,
}

impl Default for Columns {
    fn default() -> Self {
        Self { count: 4, places: [0, 1, 2, 3], id: None, are_x_and_y: false }
    }
}

impl Columns {
    /// The columns under `header`, if it names two rows and two columns, as `x1,y1,x2,y2` does, or
    /// at least an id before them.
    pub(super) fn named_in(header: &str) -> Option<Self> {
        let header = header.trim_start_matches(['#', ' ']).to_lowercase();
        let names: Vec<_> = fields(&header).collect();
        let pair = |axis: &[&str]| {
            let named = names.iter().enumerate();
            let mut found: Vec<_> =
                named.filter_map(|(place, name)| Some((is_of_goal(name, axis)?, place))).collect();
            found.sort_unstable();
            <[_; 2]>::try_from(found).ok().map(|pair| pair.map(|(_, place)| place))
        };
        let by_row_and_col = pair(&["row", "r"]).zip(pair(&["column", "col", "c"]));
        let Some(([row, to_row], [col, to_col])) =
            by_row_and_col.or_else(|| pair(&["y"]).zip(pair(&["x"])))
        else {
            let after_id = Self { count: 5, places: [1, 2, 3, 4], id: Some(0), are_x_and_y: false };
            return (names.first() == Some(&"id")).then_some(after_id);
        };
        Some(Self {
            count: names.len(),
            places: [row, col, to_row, to_col],
            // pandas leaves its index without a name.
            id: names.iter().position(|name| matches!(*name, "id" | "name" | "")),
            are_x_and_y: by_row_and_col.is_none(),
        })
    }

    pub(super) fn read(&self, line: Line<'_>) -> Record<Query> {
        let text = line.text.split('#').next().unwrap_or_default();
        let mut values: Vec<_> = words(text).take(self.count + 1).collect();
        if values.len() != self.count && *self != Self::default() {
            values = fields(text).take(self.count + 1).collect();
        }
        let number = |place: usize| coordinate(values.get(place)?);
        let query = match self.places.map(number) {
            [Some(row), Some(col), Some(to_row), Some(to_col)] if values.len() == self.count => {
                Ok(Query::new(Cell::new(row, col), Cell::new(to_row, to_col)))
            }
            _ => Err(line.blame(line.text, not_a_query(line.text))),
        };
        let id = self.id.and_then(|place| values.get(place)).map(|id| Id::bare(id));
        Record { id, ..Record::new(line.number, query) }
    }
}

/// The words of `text`, however its cells are bracketed and joined.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let between = text.split([' ', '\t', ',', ';', '(', ')', '[', ']', '"']);
    between.filter(|word| !matches!(*word, "" | "->" | "→"))
}

/// A row or a column, also as a spreadsheet writes it: `14.0`.
fn coordinate(word: &str) -> Option<u32> {
    word.parse().ok().or_else(|| split::number(word)?.try_into().ok())
}

/// The fields of a table's row, which may be empty or have spaces in them.
fn fields(text: &str) -> impl Iterator<Item = &str> {
    let between = ['\t', ';', ','].into_iter().find(|&between| text.contains(between));
    let fields = text.split(between.unwrap_or(' ')).map(|field| field.trim().trim_matches('"'));
    fields.filter(move |field| between.is_some() || !field.is_empty())
}

/// If `name` is `axis` with a word or a digit for its end, as `start_x`, `x_to`, `gx` and `x1` are,
/// whether that end is the goal.
fn is_of_goal(name: &str, axis: &[&str]) -> Option<bool> {
    let ends = axis.iter().flat_map(|axis| [name.strip_prefix(axis), name.strip_suffix(axis)]);
    ends.flatten().find_map(|end| match end.trim_matches(['_', ' ', '.', '-']) {
        "g" | "e" | "t" | "b" | "2" | "dst" => Some(true),
        end if names::GOAL.contains(&end) => Some(true),
        end => (end.len() <= 1 || names::START.contains(&end)).then_some(false),
    })
}

fn not_a_query(text: &str) -> Error {
    Error::new(format!("{} is not a query", quote(text)))
        .with_help("write a start and a goal as ROW,COL ROW,COL, or name the columns in a header")
}
