//! Matrix Market: a banner, the sizes, and then the entries of a sparse or a dense matrix.

use crate::Error;
use crate::read::graph::cells::{self, Cells};
use crate::read::graph::draft::{Draft, Drafts, declared_nodes};
use crate::read::graph::edges::Edges;
use crate::read::graph::item::whole_numbers;
use crate::read::graph::rows::Layout;
use crate::read::graph::source::{Opening, Source};
use crate::read::graph::way::Way;
use crate::read::graph::{prose, stream};
use crate::read::input::line::Line;
use crate::read::text::sentence::is_among;

fn banner(above: &str) -> Option<Line<'_>> {
    let name = |text: &str| text.trim_start_matches([' ', '%']).to_lowercase();
    Line::split(above, 1).find(|line| name(line.text).starts_with("matrixmarket"))
}

pub(super) fn is_signed(opening: &Opening<'_>) -> bool {
    banner(opening.above).is_some()
}

pub(super) fn read(source: &mut Source<'_, '_>) -> Drafts {
    let banner =
        banner(source.above).ok_or_else(|| Error::new("the `%%MatrixMarket` line is missing"))?;
    let (kind, header) = (banner.text.to_lowercase(), source.top[0]);
    let kind: Vec<_> = kind.split_whitespace().skip(1).collect();
    let allowed = [
        "matrix",
        "coordinate array",
        "real double integer unsigned-integer pattern",
        "general symmetric",
    ];
    if kind.len() != allowed.len()
        || !kind.iter().zip(allowed).all(|(it, known)| is_among(it, known))
    {
        let help = "a graph is a real, integer or pattern matrix that is general or symmetric";
        return Err(banner.fault("this kind of matrix is no graph").with_help(help));
    }
    let (is_symmetric, blame) = (kind[3] == "symmetric", |error| header.blame(header.text, error));
    source.take_through(header)?;
    let (size, entries) = match (&whole_numbers(header.text).unwrap_or_default()[..], kind[1]) {
        ([rows, columns, ..], _) if rows != columns => {
            return Err(
                header.fault(format!("a graph's matrix is square, not {rows} by {columns}"))
            );
        }
        (&[size, _, entries], "coordinate") => (size, entries),
        (&[size, _], "array") => return dense(source, size.into(), is_symmetric).map_err(blame),
        _ => return Err(header.fault("expected the numbers of rows, columns and entries")),
    };
    let (nodes, example) =
        (declared_nodes(1, size, entries).map_err(blame)?, source.top[source.top.len() - 1]);
    let layout =
        Layout::spaced(if kind[2] == "pattern" { 2 } else { 3 }, Some(nodes), example.text);
    let way = if is_symmetric { Way::Symmetric } else { Way::Directed };
    let mut draft = stream::read(&layout, source, Draft::new(way))?;
    draft.hold_to(header, size, entries)?;
    draft.list.add_up_repeats().map(|()| vec![draft])
}

/// A dense matrix comes a column at a time, and a symmetric one from its diagonal down.
fn dense(source: &mut Source<'_, '_>, size: u128, is_symmetric: bool) -> Drafts {
    let block = source.input.rest_of_input()?;
    let lines = block.text.lines().filter(|line| !prose::is_ignored(line));
    let values: Vec<&str> = lines.flat_map(str::split_whitespace).collect();
    let (due, found) =
        (if is_symmetric { size * (size + 1) / 2 } else { size * size }, values.len());
    if found as u128 != due {
        return Err(Error::new(format!(
            "the header promises {due} entries, but the file has {found}"
        )));
    }
    let (size, names) = (size as usize, cells::numbers(1, size as usize));
    let cell = |row: usize, column: usize| match row.min(column) {
        low if is_symmetric => values[low * (2 * size - low + 1) / 2 + row.abs_diff(column)],
        _ => values[column * size + row],
    };
    let row =
        |row| (cell(row, 0), None, (0..size).map(|column| cell(row, column).into()).collect());
    let edges = Edges::new(block.whole(), source.options);
    Ok(vec![Cells::new(&names, false).read((0..size).map(row), edges)?])
}
