//! Matrix Market coordinates: a banner, the sizes, and an entry on each line.

use crate::Error;
use crate::error::quote;
use crate::graph::Direction;
use crate::graph::read::ReadOptions;
use crate::graph::read::gather::{Draft, declared_nodes};
use crate::graph::read::rows::Layout;
use crate::graph::read::sample::{Sample, skip_to, whole_numbers};
use crate::input::{Input, Line};

/// Lines among which the banner is sought, since a title or a fence may stand above it.
const TOP: usize = 20;

pub(super) fn banner(sample: &Sample) -> Option<Line<'_>> {
    let is_banner = |line: &Line<'_>| {
        let words = line.text.trim_start().strip_prefix('%').unwrap_or_default();
        words.trim_start_matches('%').to_lowercase().starts_with("matrixmarket")
    };
    sample.all_lines().take(TOP).find(is_banner)
}

pub(super) fn read(
    input: &mut Input<'_>,
    sample: &Sample,
    options: &ReadOptions,
) -> Result<Draft, Error> {
    let banner = banner(sample).ok_or_else(|| {
        Error::new("a Matrix Market file starts with `%%MatrixMarket`")
            .on_line(sample.first().number)
    })?;
    let (width, direction) =
        kind(banner, options).map_err(|error| banner.blame(banner.text, error))?;
    let sizes =
        sample.lines().into_iter().find(|line| line.number > banner.number).unwrap_or(banner);
    let blame = |error| sizes.blame(sizes.text, error);
    let (nodes, entries) = match whole_numbers(sizes.text).as_deref() {
        Some(&[rows, columns, entries]) if rows == columns => (rows, entries),
        Some(&[rows, columns, _]) => {
            let message =
                format!("a graph's matrix is square, but this one is {rows} by {columns}");
            return Err(blame(Error::new(message)));
        }
        _ => return Err(blame(Error::new("expected the numbers of rows, columns and entries"))),
    };
    let nodes = declared_nodes(1, nodes, entries).map_err(blame)?;
    skip_to(input, sizes.number + 1)?;
    let layout = Layout { nodes: Some(nodes.clone()), ..Layout::plain(width) };
    let mut draft = layout.read(input, options, direction)?;
    draft.check_count(entries, sizes)?;
    draft.list.declare(nodes);
    Ok(draft)
}

/// The number of fields in an entry, and the direction of the edges.
fn kind(banner: Line<'_>, options: &ReadOptions) -> Result<(usize, Direction), Error> {
    let text = banner.text.to_lowercase();
    let words: Vec<&str> = text.split_whitespace().skip(2).collect();
    let ["coordinate", values, symmetry] = words[..] else {
        return Err(Error::new("expected `matrix coordinate`, the type of value and the symmetry")
            .with_help("save a dense `array` as a sparse matrix"));
    };
    let unknown = |word| Error::new(format!("{} is not a word of Matrix Market", quote(word)));
    let unweighable = |why| Err(Error::new(why).with_help("drop --weighted to count moves"));
    let width = match values {
        "pattern" => 2,
        "real" | "integer" | "double" | "unsigned-integer" => 3,
        "complex" if options.weighted => return unweighable("complex numbers cannot be weights"),
        "complex" => 4,
        _ => return Err(unknown(values)),
    };
    match symmetry {
        "general" => Ok((width, Direction::Directed)),
        "skew-symmetric" if options.weighted => {
            unweighable("a skew-symmetric matrix has negative weights")
        }
        "symmetric" | "skew-symmetric" | "hermitian" => Ok((width, Direction::Undirected)),
        _ => Err(unknown(symmetry)),
    }
}
