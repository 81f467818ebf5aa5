//! The attributes of an edge, as Python and JSON write them.

use super::network::Attributes;
use crate::Error;
use crate::read::text::cursor::Cursor;
use crate::read::text::literal::Value;

/// The plain values among `entries`.
pub(super) fn of<'t>(entries: impl Iterator<Item = (Value<'t>, Value<'t>)>) -> Attributes<'t> {
    entries
        .filter(|(_, value)| !value.is_null())
        .filter_map(|(key, value)| key.text().zip(value.text()))
        .collect()
}

/// The attributes in a field like NetworkX's `{'weight': 3}`.
pub(super) fn of_text(field: &str) -> Result<Attributes<'_>, Error> {
    let mut cursor = Cursor::new(field, 1);
    let map = cursor
        .literal()
        .ok()
        .filter(|map| cursor.is_done() && (map.is_empty() || map.entries().next().is_some()));
    map.map(|map| of(map.entries()))
        .ok_or_else(|| Error::new("expected attributes like `{'weight': 3}`"))
}
