//! An adjacency matrix as rows of text, with labels, or with a contest's size, start and goal.

use crate::read::graph::cells::{Cell, Cells};
use crate::read::graph::columns::{self, Row};
use crate::read::graph::draft::{Drafts, Fit};
use crate::read::graph::item::whole_numbers;
use crate::read::graph::network::Text;
use crate::read::graph::problem::Ends;
use crate::read::graph::prose;
use crate::read::graph::separator::Separator;
use crate::read::graph::source::Source;
use crate::read::input::line::Line;

/// The most lines of a matrix that are no rows: the size, the labels, two ends and some remarks.
const MOST_OTHER_LINES: usize = 8;

pub(super) fn read(source: &mut Source<'_, '_>) -> Drafts {
    let (options, ahead) = (source.options, source.ahead()?);
    let is_told = options.format.is_some();
    let top = prose::content(&ahead);
    let separator = Separator::of(&top);
    let split = |line: &Line<'_>| separator.fields(line.text).len();
    let is_cells = |line: &&Line<'_>| {
        let fields = separator.fields(line.text);
        fields.iter().skip(usize::from(fields.len() > 1)).all(|it| Cell::of(it).is_some())
    };
    let width =
        top.iter().skip(usize::from(top.len() > 1)).filter(is_cells).map(split).max().unwrap_or(0);
    let names_ends = columns::named_ends(&separator.fields(top[0].text)).is_some();
    if !is_told && (width < 2 || top.len() > width + MOST_OTHER_LINES || names_ends) {
        return Ok(Vec::new());
    }
    let block = source.rest()?;
    let mut lines = &prose::content(&block)[..];
    while let [above @ .., last] = lines
        && !above.is_empty()
        && !is_cells(&last)
        && !last.text.contains(|c: char| c.is_ascii_digit())
    {
        lines = above;
    }
    let sizes = take_sizes(&mut lines, width);
    let Some(&first) = lines.first() else { return Ok(Vec::new()) };
    let (header, has_row_labels) = labels(lines, &separator, width);
    let (rows, size) =
        (&lines[usize::from(header.is_some())..], width.saturating_sub(has_row_labels.into()));
    let label = |line: &Line<'_>| {
        separator.fields(line.text).first().map(|it| it.to_string()).unwrap_or_default()
    };
    let is_labelled = has_row_labels
        && size > 1
        && header.as_ref().is_some_and(|names| {
            rows.first().is_some_and(|row| names.contains(&label(row).into()))
        });
    // Pandas numbers the rows that have no labels.
    let are_counted =
        (0..).zip(rows).all(|(place, row): (usize, _)| label(row) == place.to_string());
    let has_both_labels = has_row_labels && header.is_some() && (is_labelled || !are_counted);
    let mut cells = match header {
        Some(names) => Cells::named(names.into_iter().map(Into::into).collect(), options),
        None if has_row_labels => Cells::named(rows.iter().map(label).collect(), options),
        None => Cells::numbered(usize::from(sizes.is_some()), size, options),
    };
    cells.has_size_line = sizes.is_some();
    for line in rows {
        let fields = separator.fields(line.text);
        let name = fields.first().filter(|_| has_both_labels);
        let row = fields.iter().skip(has_row_labels.into()).map(|it| &**it);
        if let Err(error) = cells.row(name.map(|it| &**it), row, line.text) {
            return if is_told || is_labelled || cells.is_typical() {
                Err(line.blame(line.text, error))
            } else {
                Ok(Vec::new())
            };
        }
    }
    let is_meant = is_told || is_labelled || cells.is_typical();
    let mut draft = match cells.finish(block.whole()) {
        Err(_) if !is_meant => return Ok(Vec::new()),
        draft => draft.map_err(|error| first.blame(first.text, error))?,
    };
    if is_labelled {
        draft.fit = Fit::Strong;
    }
    // Only a size alone makes a matrix of rows that look like edges, whether or not they read as such.
    if draft.fit == Fit::Weak && !is_told && sizes.as_ref().is_none_or(|ends| !ends.is_empty()) {
        return Ok(Vec::new());
    }
    draft.ends = Ends::numbered(&sizes.unwrap_or_default());
    Ok(vec![draft])
}

/// Takes a line with the size `width` off `lines`, and a start and a goal with it, which it returns.
fn take_sizes(lines: &mut &[Line<'_>], width: usize) -> Option<Vec<u64>> {
    let mut ends = whole_numbers(lines.first()?.text)
        .filter(|it| it.len() <= 3 && it.first() == Some(&(width as u64)))?;
    if lines.len() <= width || (ends.len(), width) == (2, 2) {
        return None;
    }
    // `n n` gives the rows and the columns.
    ends.drain(..if ends == [width as u64; 2] { 2 } else { 1 });
    let mut rest = &lines[1..];
    while rest.len() > width {
        let numbers =
            |line: &Line<'_>| whole_numbers(line.text).filter(|more| ends.len() + more.len() <= 2);
        let (more, others) = match numbers(&rest[0]).filter(|more| more.len() < width) {
            Some(more) => (more, &rest[1..]),
            None => {
                let below: Vec<u64> =
                    rest[width..].iter().map(numbers).collect::<Option<Vec<_>>>()?.concat();
                (below, &rest[..width])
            }
        };
        ends.extend(more);
        rest = others;
    }
    (ends.len() <= 2).then(|| {
        *lines = rest;
        ends
    })
}

/// The labels of the columns, if the first of `lines` has them, and whether each row has a label.
fn labels<'t>(lines: &[Line<'t>], separator: &Separator, width: usize) -> (Option<Row<'t>>, bool) {
    let mut first = separator.fields(lines[0].text);
    let is_word = |text: &str| Cell::of(text).is_none();
    let counts = |names: &[Text<'_>], from: usize| {
        (from..).zip(names).all(|(id, name)| *name == id.to_string())
    };
    let are_labels = |names: &[Text<'_>]| {
        names.iter().any(|it| is_word(it)) || counts(names, 0) || counts(names, 1)
    };
    let second = lines.get(1).map(|line| separator.fields(line.text)).unwrap_or_default();
    let heads_a_row =
        second.first().is_some_and(|label| !label.is_empty() && first.contains(label));
    let indent = |line: &Line<'_>| line.text.len() - line.text.trim_start().len();
    let is_indented = lines.get(1).is_some_and(|second| indent(&lines[0]) > indent(second));
    match (first.len(), first.first()) {
        (length, _)
            if length + 1 == width
                && lines.len() == width
                && (first.iter().any(|it| is_word(it)) || (heads_a_row && is_indented)) =>
        {
            (Some(first), true)
        }
        (length, _) if length == width && lines.len() == width + 1 && are_labels(&first) => {
            (Some(first), false)
        }
        (2.., Some(corner))
            if (corner.is_empty() || is_word(corner) || corner == "-")
                && (are_labels(&first[1..])
                    || (heads_a_row && second[0] != "0" && second[0] != "1")) =>
        {
            first.remove(0);
            (Some(first), true)
        }
        (_, corner) => (None, corner.is_some_and(|it| is_word(it))),
    }
}
