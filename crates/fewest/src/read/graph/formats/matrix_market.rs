//! Matrix Market: a banner, the sizes, and then the entries of a sparse or a dense matrix.

use crate::Error;
use crate::read::graph::cells::Cells;
use crate::read::graph::draft::{Draft, Drafts, declared_nodes};
use crate::read::graph::item::whole_numbers;
use crate::read::graph::prose;
use crate::read::graph::rows::{Layout, Nodes};
use crate::read::graph::source::Source;
use crate::read::graph::stream;
use crate::read::graph::way::Way;
use crate::read::input::line::Line;

fn banner<'s>(source: &Source<'s, '_>) -> Option<Line<'s>> {
    let is_banner =
        |text: &str| text.trim_start_matches([' ', '%']).to_lowercase().starts_with("matrixmarket");
    Line::split(source.preamble, 1).find(|line| is_banner(line.text))
}

pub(super) fn is_signed(source: &Source<'_, '_>) -> bool {
    banner(source).is_some()
}

pub(super) fn read(source: &mut Source<'_, '_>) -> Drafts {
    let banner =
        banner(source).ok_or_else(|| Error::new("the `%%MatrixMarket` line is missing"))?;
    let words = banner.text.to_lowercase();
    let [
        _,
        "matrix",
        form @ ("coordinate" | "array"),
        field @ ("real" | "double" | "integer" | "pattern"),
        symmetry @ ("general" | "symmetric"),
    ] = words.split_whitespace().collect::<Vec<_>>()[..]
    else {
        let help = "a graph is a real, integer or pattern matrix that is general or symmetric";
        return Err(banner
            .blame(banner.text, Error::new("this kind of matrix is no graph").with_help(help)));
    };
    let ahead = source.ahead()?;
    let lines = prose::content(&ahead);
    let header = lines[0];
    let blame = |error| header.blame(header.text, error);
    let (size, entries) = match (&whole_numbers(header.text).unwrap_or_default()[..], form) {
        ([rows, columns, ..], _) if rows != columns => {
            return Err(blame(Error::new(format!(
                "a graph's matrix is square, not {rows} by {columns}"
            ))));
        }
        (&[size, _, entries], "coordinate") => (size, entries),
        (&[size, _], "array") => {
            source.take_through(header)?;
            return dense(source, size, symmetry == "symmetric").map_err(blame);
        }
        _ => return Err(blame(Error::new("expected the numbers of rows, columns and entries"))),
    };
    source.take_through(header)?;
    let nodes = declared_nodes(1, size, entries).map_err(blame)?;
    let layout = Layout::spaced(
        if field == "pattern" { 2 } else { 3 },
        Nodes::Declared(nodes.clone()),
        lines[lines.len() - 1].text,
    );
    let mut draft = Draft::new(if symmetry == "general" { Way::Directed } else { Way::Symmetric });
    stream::read(&layout, source, &mut draft)?;
    draft.check_count(entries, header)?;
    draft.list.add_up_repeats()?;
    draft.list.declare(nodes);
    Ok(vec![draft])
}

/// A dense matrix comes a column at a time, and a symmetric one from its diagonal down.
fn dense(source: &mut Source<'_, '_>, size: u64, is_symmetric: bool) -> Drafts {
    let block = source.rest()?;
    let values: Vec<&str> = block
        .text
        .lines()
        .filter(|line| !prose::is_ignored(line))
        .flat_map(str::split_whitespace)
        .collect();
    let due = if is_symmetric {
        u128::from(size) * (u128::from(size) + 1) / 2
    } else {
        u128::from(size).pow(2)
    };
    if values.len() as u128 != due {
        return Err(Error::new(format!(
            "the header promises {due} entries, but the file has {}",
            values.len()
        )));
    }
    let size = size as usize;
    let place = |row: usize, column: usize| match is_symmetric {
        true => row.min(column) * (2 * size - row.min(column) + 1) / 2 + row.abs_diff(column),
        false => column * size + row,
    };
    let mut cells = Cells::numbered(1, size, source.options);
    for row in 0..size {
        let added = cells.row(None, (0..size).map(|column| values[place(row, column)]), "");
        added.map_err(|error| error.on_line(block.first_line))?;
    }
    Ok(vec![cells.finish(block.whole())?])
}
