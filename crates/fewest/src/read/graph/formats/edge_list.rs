//! An edge on each row: plain lists, NCOL, SNAP, KONECT, CSV and printed tables.

use super::contest::{Reading, Sizes};
use crate::Error;
use crate::error::quote;
use crate::read::graph::columns::{self, Columns, named_ends};
use crate::read::graph::draft::{Draft, Drafts, Fit};
use crate::read::graph::item::{Fields, is_number, whole_numbers};
use crate::read::graph::rows::Layout;
use crate::read::graph::separator::Separator;
use crate::read::graph::source::{Opening, Source};
use crate::read::graph::way::Way;
use crate::read::graph::{Format, ReadOptions, prose, stream};
use crate::read::input::line::Line;
use crate::read::text::row;

/// Rows with more columns than this and no header are hardly edges.
const WIDEST: usize = 6;

pub(super) fn is_konect(opening: &Opening<'_>) -> bool {
    opening
        .above
        .lines()
        .any(|line| ["% sym", "% asym", "% bip"].iter().any(|it| line.starts_with(it)))
}

pub(super) fn read(source: &mut Source<'_, '_>) -> Drafts {
    let (options, format, mut lines) = (source.options, source.options.format, source.top.to_vec());
    lines.retain(|line| *line == source.top[0] || !prose::is_sentence(line.text));
    let (layout, above) = layout(&lines, options)?;
    lines[..above].iter().try_for_each(|&line| source.take_through(line))?;
    let (way, promised) = declared(source)?;
    let header: Fields<'_> = layout.header.iter().map(Into::into).collect();
    let is_named = named_ends(&header, &[]).is_some() || !options.columns.is_empty();
    let is_contest = matches!(format, Some(Format::Contest | Format::EndsFirst | Format::EndsLast));
    let is_plain =
        layout.columns.ends == [0, 1] && !is_named && (way, promised) == (Way::Unstated, None);
    let sizes = Sizes::of(&lines[above..], &layout, is_contest);
    let mut draft = match sizes.filter(|_| is_contest || is_plain && format.is_none()) {
        Some(sizes) => match sizes.read(source)? {
            Reading::Sizes(drafts) => return Ok(drafts),
            Reading::Rows(rows) => *rows,
        },
        None if is_contest => return Err(lines[0].fault("expected the numbers of nodes and edges")),
        None => stream::read(&layout, source, Draft::new(way))?,
    };
    // Words that were only taken for a header must name no node.
    let names = layout.columns.ends.into_iter().filter_map(|end| layout.header.get(end));
    let names = names.filter(|_| !is_named && options.header.is_none());
    draft.facts.passed.extend(names.map(|name| (lines[0].number, name.clone())));
    let found = draft.edge_count();
    if found == 0 && format.is_none() {
        return Err(Error::new("no line of the input holds an edge").on_line(lines[0].number));
    } else if let Some(word) = draft.list.word_among_numbers().filter(|_| format.is_none()) {
        let error =
            Error::new(format!("{} stands alone among edges that are numbered", quote(word)));
        return Err(
            error.asking([Format::Edges.choice("a node, with edges on all the other lines")])
        );
    } else if let Some(promised) = promised.filter(|&edges| found < edges && format.is_none()) {
        let message = format!("a comment promises {promised} edges, but the file has {found}");
        return Err(as_it_stands(Error::new(message + "; it may be cut off")));
    }
    Ok(vec![draft.called(Format::Edges, "a list of edges", Fit::Fair)])
}

fn as_it_stands(error: Error) -> Error {
    error.asking([Format::Edges.choice("the edges as they stand")])
}

/// The layout of the rows that start with `lines`, and how many of those stand above the first edge.
fn layout(lines: &[Line<'_>], options: &ReadOptions) -> Result<(Layout, usize), Error> {
    let mut layout = Layout::spaced(2, None, lines[lines.len() - 1].text);
    layout.is_listed = lines.iter().all(|line| prose::marker(line.text).is_some());
    layout.separator = aligned(lines).unwrap_or_else(|| Separator::of(lines));
    if let Separator::Table(row::Separator::Delimiter(delimiter)) = layout.separator {
        layout.gap = delimiter;
    }
    let rows: Vec<_> = lines.iter().map(|line| layout.fields(line)).collect();
    // A spreadsheet's title fills one cell above the header.
    let wide = rows.iter().position(|row| row.len() > 1);
    let mut above = wide.filter(|&at| named_ends(&rows[at], &[]).is_some()).unwrap_or(0);
    let (line, first, below, mut header) =
        (lines[above], &rows[above], &rows[above + 1..], Vec::new());
    if columns::is_header(first, below, options) {
        // Pandas prints no name above its index.
        let is_indented = layout.is_typed() && line.text.starts_with(' ');
        let has_index = is_indented && below.iter().all(|row| row.len() == first.len() + 1);
        header.extend(has_index.then(Default::default).into_iter().chain(first.clone()));
        above += 1;
        // A few words with no name of a column among them are a title.
        let is_spaced = layout.is_typed() || !line.text.contains(['\t', ',', ';', '|']);
        let is_named = options.header.is_some()
            || !options.columns.is_empty()
            || named_ends(first, &[]).is_some();
        let is_wide =
            header.len() > 3 && !below.is_empty() && below.iter().all(|it| it.len() < header.len());
        let is_title = is_wide || !is_named && header.len() < 4 && prose::is_prose(line.text);
        if header.len() < 2 || is_spaced && is_title {
            return Err(line.fault("this line is neither an edge nor a header"));
        }
    }
    let body = &rows[above..];
    layout.columns = Columns::of(&header, body, options).map_err(|it| line.blame(line.text, it))?;
    layout.header = header.iter().map(|name| name.to_string()).collect();
    let widths = body.iter().map(Vec::len).filter(|&width| width > 1).take(2);
    layout.width = if header.is_empty() { widths.max().unwrap_or(2) } else { header.len() };
    let is_bare = header.is_empty() && options.format.is_none() && options.columns.is_empty();
    if is_bare && look_like_cells(body, layout.width) {
        let error = line.fault("these rows look like a matrix, but it is not square");
        return Err(error.asking([columns::any_two()]));
    }
    Ok((layout, above))
}

/// The columns of a printed table, if its names hold spaces.
fn aligned(lines: &[Line<'_>]) -> Option<Separator> {
    let [header, first, ..] = lines else { return None };
    named_ends(&Separator::Spaces.fields(header.text), &[])
        .filter(|_| Separator::of(lines) == Separator::Spaces)?;
    let separator = Separator::Table(row::Separator::aligned(header.text, first.text)?);
    let rows: Vec<_> = lines.iter().map(|line| separator.fields(line.text)).collect();
    let has_spaces = rows.iter().flatten().any(|name| name.contains(' '));
    (has_spaces && rows.iter().all(|row| row.len() > 1)).then_some(separator)
}

fn look_like_cells(rows: &[Fields<'_>], width: usize) -> bool {
    let are_bits = rows.iter().flatten().all(|cell| cell == "0" || cell == "1");
    let is_zero =
        |(row, at): (&Fields<'_>, usize)| row.get(at).is_some_and(|it| it.parse() == Ok(0.0));
    let is_hollow = rows.iter().zip(0..width).all(is_zero);
    (width > WIDEST && rows.iter().flatten().all(|cell| is_number(cell)))
        || (rows.len() > 2 && (width > 2 && are_bits || width > 3 && is_hollow))
}

/// The direction that KONECT's comments give, and the number of edges that its or SNAP's do.
fn declared(source: &Source<'_, '_>) -> Result<(Way, Option<u64>), Error> {
    let (mut way, mut edges, mut is_konect) = (Way::Unstated, None, false);
    for line in Line::split(source.above, 1).filter(|line| prose::has_comment_mark(line.text)) {
        let text = line.text.trim_start_matches(['#', '%', '/', ' ']).to_lowercase();
        let words: Vec<_> = text.split([' ', '\t', ':', ',']).filter(|it| !it.is_empty()).collect();
        let refuse = |message| Err(as_it_stands(line.fault(message)));
        let is_strict = source.options.format != Some(Format::Edges);
        match words[..] {
            ["bip", ..] if is_strict => {
                return refuse("the two sides of this KONECT graph share their ids");
            }
            ["sym" | "asym", "dynamic"] if is_strict => {
                return refuse("a dynamic KONECT file adds and removes edges over time");
            }
            [kind @ ("sym" | "asym"), ..] => (way, is_konect) = (Way::of(kind == "asym"), true),
            ["nodes", _, "edges", count] => edges = count.parse().ok(),
            _ if is_konect => {
                edges = edges.or(whole_numbers(&text).and_then(|it| it.first().copied()))
            }
            _ => {}
        }
    }
    Ok((way, edges))
}
