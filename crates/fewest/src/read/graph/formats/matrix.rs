//! An adjacency matrix as rows of text, with labels, or with a contest's size, start and goal.

use crate::read::graph::cells::{self, Cells};
use crate::read::graph::draft::{Drafts, Fit};
use crate::read::graph::edges::Edges;
use crate::read::graph::item::{Fields, Text, whole_numbers};
use crate::read::graph::problem::Ends;
use crate::read::graph::separator::Separator;
use crate::read::graph::source::Source;
use crate::read::graph::{columns, prose};
use crate::read::input::line::Line;
use crate::read::text::row;

/// The most lines of a matrix that are no rows: the size, the labels, two ends and some remarks.
const MOST_OTHER_LINES: usize = 8;

fn is_word(text: &Text<'_>) -> bool {
    cells::value(text).is_none()
}

pub(super) fn read(source: &mut Source<'_, '_>) -> Drafts {
    let (top, is_told) = (source.top, source.is_told());
    let separator = aligned(top).unwrap_or_else(|| Separator::of(top));
    let are_cells = |row: &Fields<'_>| {
        row.iter().skip(usize::from(row.len() > 1)).all(|it| !is_word(it) || cells::is_cross(it))
            && row.iter().filter(|it| is_word(it)).count() <= 2
    };
    let rows = top.iter().skip(usize::from(top.len() > 1)).map(|line| separator.fields(line.text));
    let width = rows.filter(are_cells).map(|row| row.len()).max().unwrap_or(0);
    let names_ends = columns::named_ends(&separator.fields(top[0].text), &[]).is_some();
    if !is_told && (width < 2 || top.len() > width + MOST_OTHER_LINES || names_ends) {
        return Ok(Vec::new());
    }
    let block = source.input.rest_of_input()?;
    let mut lines: Vec<_> = prose::content(block.whole()).collect();
    let is_remark = |it: &mut Line<'_>| {
        !it.text.contains(|c: char| c.is_ascii_digit()) && !are_cells(&separator.fields(it.text))
    };
    while lines.len() > 1 && lines.pop_if(is_remark).is_some() {}
    let (ends, lines) =
        sized(&lines, width).map_or((None, &lines[..]), |(ends, rows)| (Some(ends), rows));
    let (header, has_labels) = labels(lines, &separator, width);
    let rows = &lines[usize::from(header.is_some())..];
    let label = |line: &Line<'_>| {
        separator.fields(line.text).into_iter().next().unwrap_or_default().into_owned().into()
    };
    let labels: Fields<'_> = rows.iter().filter(|_| has_labels).map(label).collect();
    let is_labelled = width > 2 && header.iter().flatten().any(|name| Some(name) == labels.first());
    // Pandas numbers the rows that have no labels.
    let are_matched =
        header.is_some() && (is_labelled || labels != cells::numbers(0, labels.len()));
    let names = header.or(has_labels.then_some(labels));
    let names = names.unwrap_or_else(|| cells::numbers(ends.is_some().into(), width));
    let rows = rows.iter().map(|line| {
        let mut row = separator.fields(line.text);
        let label = (has_labels && !row.is_empty()).then(|| row.remove(0));
        (line.text, label.filter(|_| are_matched), row)
    });
    let mut cells = Cells::new(&names, ends.is_some());
    let mut draft = match cells.read(rows, Edges::new(block.whole(), source.options)) {
        Err(_) if !is_told && !is_labelled && !cells.is_typical() => return Ok(Vec::new()),
        draft => draft.map_err(|error| lines[0].blame(lines[0].text, error))?,
    };
    draft.fit = if is_labelled { Fit::Strong } else { draft.fit };
    draft.ends = Ends::numbered(ends.as_deref().unwrap_or_default());
    // Only a size alone makes a matrix of rows that look like edges, whether or not they read as such.
    let is_meant = draft.fit > Fit::Weak || is_told || ends.is_some_and(|ends| ends.is_empty());
    Ok(Vec::from_iter(is_meant.then_some(draft)))
}

/// The columns of a table whose empty cells are spaces, so that its cells stand under their labels.
fn aligned(lines: &[Line<'_>]) -> Option<Separator> {
    let (header, rows) = lines.split_first().filter(|it| it.0.text.starts_with(' '))?;
    let names: Vec<_> = header.text.split_whitespace().collect();
    let widths = || rows.iter().map(|row| row.text.split_whitespace());
    let has_gaps = widths().any(|row| row.count() <= names.len())
        && widths().map(|mut row| row.next()).eq(names.iter().copied().map(Some));
    has_gaps.then(|| Separator::Table(row::Separator::under(header.text)))
}

/// The start and goal among `lines`, and their rows, if the first gives the size `width`.
fn sized<'l, 't>(lines: &'l [Line<'t>], width: usize) -> Option<(Vec<u64>, &'l [Line<'t>])> {
    let (numbers, size) = (|line: &Line<'_>| whole_numbers(line.text), width as u64);
    let mut ends = match numbers(lines.first()?)?[..] {
        [_, _] if width == 2 => return None,
        [rows, columns] if [rows, columns] == [size; 2] => Vec::new(),
        [rows, ref ends @ ..] if rows == size && size > 0 => ends.to_vec(),
        _ => return None,
    };
    let (lines, spare) = (&lines[1..], lines.len().checked_sub(width + 1)?);
    let above =
        lines.iter().take(spare).map_while(numbers).take_while(|it| it.len() < width).count();
    let (rows, below) = lines[above..].split_at(width);
    for line in lines[..above].iter().chain(below) {
        ends.extend(numbers(line)?);
    }
    (ends.len() <= 2).then_some((ends, rows))
}

/// The labels of the columns, if the first of `lines` has them, and whether each row has a label.
fn labels<'t>(
    lines: &[Line<'t>],
    separator: &Separator,
    width: usize,
) -> (Option<Fields<'t>>, bool) {
    let first = separator.fields(lines[0].text);
    let are_labels = |names: &[Text<'_>]| {
        names.iter().any(is_word)
            || [0, 1].iter().any(|&from| names == cells::numbers(from, names.len()))
    };
    let second = lines.get(1).map_or("", |line| line.text);
    let label = separator
        .fields(second)
        .into_iter()
        .next()
        .filter(|it| !it.is_empty() && first.contains(it));
    let indent = |text: &str| text.len() - text.trim_start().len();
    let is_over_cells =
        first.iter().any(is_word) || label.is_some() && indent(lines[0].text) > indent(second);
    match &first[..] {
        _ if first.len() + 1 == width && lines.len() == width && is_over_cells => {
            (Some(first), true)
        }
        _ if first.len() == width && lines.len() == width + 1 && are_labels(&first) => {
            (Some(first), false)
        }
        [corner, names @ ..]
            if (!names.is_empty() && cells::value(corner).is_none_or(f64::is_nan))
                && (are_labels(names) || label.is_some_and(|it| it != "0" && it != "1")) =>
        {
            (Some(names.to_vec()), true)
        }
        _ => (None, first.first().is_some_and(is_word)),
    }
}
