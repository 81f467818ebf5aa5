//! An edge on each row: plain lists, NCOL, SNAP, KONECT, CSV and printed tables.

use super::contest;
use crate::Error;
use crate::read::graph::columns::{self, Columns, Row};
use crate::read::graph::draft::{Draft, Drafts, Fit};
use crate::read::graph::item::{is_number, whole_numbers};
use crate::read::graph::rows::{Layout, Nodes};
use crate::read::graph::separator::Separator;
use crate::read::graph::source::Source;
use crate::read::graph::way::Way;
use crate::read::graph::{Format, ReadOptions, prose, stream};
use crate::read::input::line::Line;
use crate::read::text::row;
use crate::setting::{Choice, Setting};

/// Rows with more columns than this and no header are hardly edges.
const WIDEST: usize = 6;

pub(super) fn is_konect(source: &Source<'_, '_>) -> bool {
    source
        .preamble
        .lines()
        .any(|line| ["% sym", "% asym", "% bip"].iter().any(|it| line.starts_with(it)))
}

pub(super) fn read(source: &mut Source<'_, '_>) -> Drafts {
    let (options, ahead) = (source.options, source.ahead()?);
    let mut lines = prose::content(&ahead);
    lines.retain(|line| line.number == ahead.first_line || !prose::is_sentence(line.text));
    let (layout, above) = layout(&lines, options)?;
    if let Some(&last) = lines[..above].last() {
        source.take_through(last)?;
    }
    let declared = Declared::in_comments(source)?;
    let is_plain = layout.columns.ends == [0, 1] && columns::named_ends(&layout.header).is_none();
    if is_plain
        && (declared.way, declared.edges) == (Way::Unstated, None)
        && options.columns.is_empty()
        && let Some(drafts) = contest::read(source, &lines[above..], &layout)?
    {
        return Ok(drafts);
    }
    let mut draft = Draft::new(declared.way);
    stream::read(&layout, source, &mut draft)?;
    if columns::named_ends(&layout.header).is_none()
        && options.header.is_none()
        && options.columns.is_empty()
    {
        let names = layout.columns.ends.into_iter().filter_map(|end| layout.header.get(end));
        draft.facts.passed.extend(names.map(|name| (lines[0].number, name.clone())));
    }
    let found = draft.list.edge_count() as u64;
    if found == 0 && options.format.is_none() {
        return Err(Error::new("no line of the input holds an edge").on_line(lines[0].number));
    }
    if let Some(promised) =
        declared.edges.filter(|&edges| found < edges && options.format.is_none())
    {
        let message = format!(
            "a comment promises {promised} edges, but the file has {found}; it may be cut off"
        );
        return Err(Error::new(message).asking([as_it_stands()]));
    }
    Ok(vec![draft.called(Format::Edges, "a list of edges", Fit::Fair)])
}

fn as_it_stands() -> Choice {
    Format::Edges.choice("the edges as they stand")
}

/// The layout of the rows that start with `lines`, and how many of those stand above the first edge.
fn layout(lines: &[Line<'_>], options: &ReadOptions) -> Result<(Layout, usize), Error> {
    let is_listed = lines.iter().all(|line| prose::marker(line.text).is_some());
    let mut separator = Separator::of(lines);
    if let (Separator::Spaces, [header, first, ..]) = (&separator, lines)
        && columns::named_ends(&separator.fields(header.text)).is_some()
        && let Some(aligned) =
            row::Separator::aligned(header.text, first.text).map(Separator::Aligned)
        && lines.iter().all(|line| aligned.fields(line.text).len() > 1)
        && lines.iter().any(|line| aligned.fields(line.text).iter().any(|name| name.contains(' ')))
    {
        separator = aligned;
    }
    let is_typed = separator == Separator::Spaces || is_listed;
    let text = |line: &Line<'_>| -> String {
        if is_typed { prose::statement(line.text, is_listed) } else { line.text }.to_owned()
    };
    let texts: Vec<String> = lines.iter().map(text).collect();
    let mut rows: Vec<Row<'_>> = texts.iter().map(|text| separator.fields(text)).collect();
    let filled =
        |row: &Row<'_>| row.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    rows.iter_mut().for_each(|row| row.truncate(filled(row)));
    // A spreadsheet's title fills one cell above the header.
    let titles = rows
        .iter()
        .position(|row| row.len() > 1)
        .filter(|&at| columns::named_ends(&rows[at]).is_some());
    let mut above = titles.unwrap_or(0);
    let (first, line) = (&rows[above], lines[above]);
    let fault = |error| Err(line.blame(line.text, error));
    let below = &rows[above + 1..];
    let mut header = Row::new();
    if columns::is_header(first, below, options) {
        // Pandas prints no name above its index.
        let has_index = is_typed
            && line.text.starts_with(' ')
            && below.iter().all(|row| row.len() == first.len() + 1);
        header =
            has_index.then(Default::default).into_iter().chain(first.iter().cloned()).collect();
        above += 1;
        let widest = below.iter().map(Vec::len).max().unwrap_or(usize::MAX);
        let is_spaced = is_typed || !line.text.contains(['\t', ',', ';', '|']);
        let is_named = options.header.is_some()
            || !options.columns.is_empty()
            || columns::named_ends(first).is_some();
        // A few words with no name of a column among them are a title.
        if header.len() < 2
            || (is_spaced
                && (header.len() > widest.max(3)
                    || (!is_named && header.len() < 4 && prose::is_prose(line.text))))
        {
            return fault(Error::new("this line is neither an edge nor a header"));
        }
    }
    let body = &rows[above..];
    let columns =
        Columns::of(&header, body, options).map_err(|error| line.blame(line.text, error))?;
    let width = if header.is_empty() {
        body.iter().map(Vec::len).filter(|&width| width > 1).take(2).max().unwrap_or(2)
    } else {
        header.len()
    };
    if header.is_empty()
        && options.format.is_none()
        && options.columns.is_empty()
        && looks_like_cells(body, width)
    {
        let columns =
            Choice::new("edges in two of the columns", Setting::named("columns").to("FROM,TO"));
        return fault(
            Error::new("these rows look like a matrix, but it is not square").asking([columns]),
        );
    }
    let spaced = Layout::spaced(width, Nodes::Any, lines[lines.len() - 1].text);
    let gap = if let Separator::Delimiter(delimiter) = separator { delimiter } else { spaced.gap };
    let header = header.iter().map(|name| name.to_string()).collect();
    Ok((Layout { separator, gap, columns, header, is_listed, ..spaced }, above))
}

fn looks_like_cells(rows: &[Row<'_>], width: usize) -> bool {
    let are_bits = rows.iter().flatten().all(|cell| cell == "0" || cell == "1");
    let mut diagonal = rows.iter().zip(0..width).map(|(row, at)| row.get(at));
    let is_hollow =
        rows.len() > 2 && diagonal.all(|cell| cell.is_some_and(|it| it.parse() == Ok(0.0)));
    let are_numbers = rows.iter().flatten().all(|cell| is_number(cell));
    (width > WIDEST && are_numbers)
        || (width > 2 && rows.len() > 2 && are_bits)
        || (width > 3 && is_hollow)
}

/// What the comments of SNAP and KONECT say about a file.
struct Declared {
    way: Way,
    edges: Option<u64>,
}

impl Declared {
    fn in_comments(source: &Source<'_, '_>) -> Result<Self, Error> {
        let (mut way, mut edges, mut is_konect) = (Way::Unstated, None, false);
        for line in
            Line::split(source.preamble, 1).filter(|line| prose::has_comment_mark(line.text))
        {
            let text = line.text.trim_start_matches(['#', '%', '/', ' ']).to_lowercase();
            let words: Vec<&str> =
                text.split([' ', '\t', ':', ',']).filter(|it| !it.is_empty()).collect();
            let refusal = match words[..] {
                ["bip", ..] => Some("the two sides of this KONECT graph share their ids"),
                ["sym" | "asym", "dynamic"] => {
                    Some("a dynamic KONECT file adds and removes edges over time")
                }
                _ => None,
            };
            if let Some(message) = refusal.filter(|_| source.options.format != Some(Format::Edges))
            {
                return Err(line.blame(line.text, Error::new(message).asking([as_it_stands()])));
            }
            match words[..] {
                [kind @ ("sym" | "asym"), ..] => (way, is_konect) = (Way::of(kind == "asym"), true),
                [kind @ ("directed" | "undirected")]
                | [kind @ ("directed" | "undirected"), "graph", ..] => {
                    way = Way::of(kind == "directed")
                }
                ["nodes", _, "edges", count] => edges = count.parse().ok(),
                _ if is_konect => {
                    edges = edges.or(whole_numbers(&text).and_then(|it| it.first().copied()))
                }
                _ => {}
            }
        }
        Ok(Self { way, edges })
    }
}
