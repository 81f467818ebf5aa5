//! Edge lists and CSV tables, with what their comments and first line may declare.
//!
//! `table` parts the sample into titles, a header and rows, and `columns` finds the edges in those.
//! `declared` reads the comments. `framed`, `sizes` and `contest` handle a first line such as `n m`.

mod columns;
mod contest;
mod declared;
mod framed;
mod sizes;
mod table;

use crate::Error;
use crate::error::quote;
use crate::graph::Direction;
use crate::graph::read::gather::Draft;
use crate::graph::read::problem::Ends;
use crate::graph::read::rows::Layout;
use crate::graph::read::sample::{Sample, is_number, skip_to};
use crate::graph::read::separator::Separator;
use crate::graph::read::{Format, ReadOptions, item};
use crate::input::{Input, Line};
use declared::Declared;
use sizes::Sizes;
use table::{Row, Table};

pub(super) fn read(
    input: &mut Input<'_>,
    sample: &Sample,
    options: &ReadOptions,
) -> Result<(Draft, Ends), Error> {
    let is_guessed = options.format.is_none() && options.columns.is_empty();
    let (mut table, sizes) = match contest(sample, options)? {
        Some((table, sizes)) => (table, Some(sizes)),
        None => (Table::of(sample, &sample.lines(), options)?, None),
    };
    let first_row = sizes.as_ref().map_or_else(|| table.body[0].line, Sizes::line);
    let declared = Declared::by(sample.above(first_row.number));
    let layout = table.layout(options)?;
    if is_guessed {
        declared.refuse_two_modes()?;
        table.body.iter().try_for_each(|row| refuse_other_forms(row, &table, &layout))?;
        note_guesses(&mut table, &layout, options);
    }
    if options.weighted
        && layout.weight.is_none()
        && table.width > layout.ends[1].max(layout.ends[0]) + 1
    {
        let error = Error::new("no one column holds the weights").on_line(first_row.number);
        return Err(error.with_help("name it with --columns FROM,TO,WEIGHT, or drop --weighted"));
    }
    let direction = match options.direction.or(declared.direction) {
        Some(direction) => direction,
        None => table.direction()?.unwrap_or(Direction::Undirected),
    };
    table.notes.iter().for_each(|note| input.note(note));

    let (draft, ends) = if let Some(sizes) = sizes {
        sizes.read(input, &layout, options, direction)?
    } else {
        // An edge that starts with a hashtag was taken for a comment in the sample.
        let is_hashtag = |line: &Line<'_>| layout.has_hashtags && item::is_hashtag(line.text);
        let first_edge = sample.above(first_row.number).find(is_hashtag).unwrap_or(first_row);
        skip_to(input, first_edge.number)?;
        (layout.read(input, options, direction)?, Ends::default())
    };
    if is_guessed {
        declared.check_length(&draft)?;
        report_lone_nodes(&draft, first_row, input)?;
    }
    Ok((draft, ends))
}

/// The table and the sizes on top of it, unless the sample or the options rule out a contest.
fn contest<'a>(
    sample: &'a Sample,
    options: &ReadOptions,
) -> Result<Option<(Table<'a>, Sizes<'a>)>, Error> {
    match options.format {
        Some(Format::Contest | Format::EndsFirst | Format::EndsLast) => {}
        None if options.columns.is_empty() => {}
        _ => return Ok(None),
    }
    let mut table = Table::of_numbers(sample, options)?;
    let is_bare = table.header.is_none()
        && table.separator == Separator::Spaces
        && Declared::by(sample.above(table.body[0].line.number)).edges.is_none();
    if options.format.is_none() && !is_bare {
        return Ok(None);
    }
    Ok(Sizes::take(&mut table, sample, options)?.map(|sizes| (table, sizes)))
}

/// Refuses a row that shows the file to be something else, whose pieces would pass for names.
fn refuse_other_forms(row: &Row<'_>, table: &Table<'_>, layout: &Layout) -> Result<(), Error> {
    let ends = layout.ends.iter().filter_map(|&column| row.fields.get(column));
    let is_several = |name: &str| name.contains(' ') && name.split_whitespace().all(is_number);
    if let Some(name) = ends.clone().find(|name| !item::is_balanced(name) || is_several(name)) {
        let error = Error::new(format!("{} does not look like a node", quote(name)))
            .with_help("write an edge on each line; if it is a node, add --input-format edges");
        return Err(row.line.blame(name, error));
    }
    let extra = row.fields.get(layout.ends[1] + 1).filter(|_| table.header.is_none());
    let is_ragged = row.fields.len() != table.width;
    let is_name = |field: &str| {
        !field.starts_with('{') && !item::is_weight(field) && !is_number(row.field(0))
    };
    let could_be_list = table.separator == Separator::Spaces || is_ragged;
    let Some(field) = extra.filter(|field| could_be_list && is_name(field)) else { return Ok(()) };
    let error = Error::new(format!("{} could be a second neighbour or a label", quote(field)));
    let help = "add --input-format adjacency for lists of neighbours, or --columns 1,2 for edges";
    Err(row.line.blame(field, error.with_help(help)))
}

fn note_guesses(table: &mut Table<'_>, layout: &Layout, options: &ReadOptions) {
    let Some((first, rest)) = table.body.split_first().filter(|_| table.header.is_none()) else {
        return;
    };
    let unused = table.width.saturating_sub(layout.weight.unwrap_or(layout.ends[1]) + 1);
    let has_data = |row: &Row<'_>| row.fields.last().is_some_and(|last| !last.starts_with('{'));
    if unused > 0 && has_data(first) {
        let after = table.width - unused;
        table.notes.push(format!(
            "the columns after column {after} were ignored; --columns chooses others"
        ));
    }

    let is_label = |name: &str| name.chars().filter(|c| c.is_alphabetic()).count() > 2;
    let might_be_header = first.filled().all(is_label) && table.recurring() == 0;
    if might_be_header && rest.len() > 1 && options.header.is_none() {
        let (number, text) = (first.line.number, quote(first.line.text));
        table.notes.push(format!("line {number}, {text}, was read as an edge; --header skips it"));
    }
}

fn report_lone_nodes(
    draft: &Draft,
    first_row: Line<'_>,
    input: &mut Input<'_>,
) -> Result<(), Error> {
    let lone = draft.list.lone_nodes();
    if lone > 0 && draft.list.edge_count() == 0 {
        let formats: Vec<_> = Format::ALL.iter().map(|format| format.name()).collect();
        let error = Error::new("no line of the input holds an edge").with_help(format!(
            "write one as `a b` or `a -> b`, or name the form with --input-format: {}",
            formats.join(", ")
        ));
        return Err(first_row.blame(first_row.text, error));
    }
    match lone {
        0 => {}
        1 => input.note("a line with only one name was read as a node"),
        _ => input.note(format!("{lone} lines with only one name were read as nodes")),
    }
    Ok(())
}
