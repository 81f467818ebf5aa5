//! A table that pandas wrote as one JSON object or Python dict.

use super::literal::{Kind, Value};

/// The cells of a table with the labels of its columns.
#[derive(Clone, Debug)]
pub(crate) struct Frame<'a> {
    pub(crate) columns: Vec<Value<'a>>,
    /// The labels of the rows, if they have any.
    pub(crate) index: Vec<Value<'a>>,
    /// Every row has a cell for each column.
    pub(crate) rows: Vec<Vec<Value<'a>>>,
}

impl<'a> Frame<'a> {
    /// The table that `object` is, in one of these layouts:
    ///
    /// | `orient` | layout |
    /// |---|---|
    /// | `split` | `{"columns": ["a"], "index": [0, 1], "data": [[5], [6]]}` |
    /// | `columns`, the default | `{"a": {"0": 5, "1": 6}}` |
    /// | `list` | `{"a": [5, 6]}` |
    ///
    /// `index` looks the same as `columns`, and gives the table transposed.
    pub(crate) fn of(object: Value<'a>) -> Option<Self> {
        Self::split(object).or_else(|| Self::by_columns(object))
    }

    pub(crate) fn split(object: Value<'a>) -> Option<Self> {
        let list = |key| object.get(key).filter(|value| value.is_list()).map(Value::items);
        let columns: Vec<_> = list("columns")?.collect();
        let rows: Vec<Vec<_>> = list("data")?.map(|row| row.items().collect()).collect();
        let index: Vec<_> = list("index").into_iter().flatten().collect();
        let is_whole = rows.iter().all(|row| row.len() == columns.len());
        (is_whole && (index.is_empty() || index.len() == rows.len())).then_some(Self {
            columns,
            index,
            rows,
        })
    }

    fn by_columns(object: Value<'a>) -> Option<Self> {
        let (_, first) = object.entries().next().filter(|(_, first)| !first.is_scalar())?;
        let labels = |column: Value<'a>| column.entries().map(|(label, _)| label);
        let cells =
            |column: Value<'a>| column.items().chain(column.entries().map(|(_, cell)| cell));
        let index: Vec<_> = labels(first).collect();
        let (mut columns, mut rows) = (Vec::new(), vec![Vec::new(); cells(first).count()]);
        for (name, column) in object.entries() {
            let is_aligned = column.kind() != Kind::Map || labels(column).eq(index.iter().copied());
            if column.kind() != first.kind() || !is_aligned || cells(column).count() != rows.len() {
                return None;
            }
            columns.push(name);
            rows.iter_mut().zip(cells(column)).for_each(|(row, cell)| row.push(cell));
        }
        Some(Self { columns, index, rows })
    }
}
