//! Adjacency matrices: row i has a number other than 0 in column j where an edge leads from i to j.
//!
//! Contests put the number of nodes above the matrix, and a start and a goal after that number or
//! below the matrix. Some write -1 where there is no edge, which leaves 0 for an edge that is free.

use std::borrow::Cow;

use super::cells::{Likeness, has_infinite_end, is_cell, is_edge, matrix_or_edges, not_square};
use super::ends::NumberedEnds;
use super::prose;
use crate::Error;
use crate::graph::Direction;
use crate::graph::read::ReadOptions;
use crate::graph::read::gather::{Draft, Edges};
use crate::graph::read::problem::Ends;
use crate::graph::read::sample::{Sample, content_ahead, is_ignored, is_number, is_title, skip_to};
use crate::graph::read::separator::Separator;
use crate::input::{Input, Line, case_heading};

/// A first row with this many numbers is no edge, so the rest of a long file need not be seen.
const SURELY_WIDE: usize = 32;
/// A row of up to this many numbers could be an edge, with a weight and a label.
const WIDEST_EDGE: usize = 4;

/// A line and its cells.
type Row<'a> = (Line<'a>, Vec<Cow<'a, str>>);

/// What stands above the first row, and the rows of the sample.
struct Top<'a> {
    separator: Separator,
    /// The names of the nodes, if the rows and columns have any.
    labels: Option<Vec<Cow<'a, str>>>,
    /// What follows the number of nodes, if that is given.
    ends: Option<NumberedEnds>,
    rows: Vec<Row<'a>>,
}

impl<'a> Top<'a> {
    fn of(sample: &'a Sample) -> Self {
        let lines = sample.lines();
        // A remark below the matrix has no say in what parts the cells.
        let has_digits = |line: &Line<'_>| line.text.contains(char::is_numeric);
        let height = lines.iter().rposition(has_digits).map_or(lines.len(), |last| last + 1);
        let separator = Separator::of(&lines[..height]);
        let split = |&line: &Line<'a>| {
            let mut cells = Vec::new();
            separator.split(line, &mut cells).ok().map(|()| (line, cells))
        };
        let mut rows: Vec<_> = lines.iter().map_while(split).collect();
        rows.drain(..rows.array_windows().take_while(|pair| is_heading(pair)).count());
        let labels = labels(&rows);
        let is_remark = |(_, words): &mut Row<'_>| !words.iter().take(2).any(|word| is_cell(word));
        while labels.is_none() && rows.pop_if(is_remark).is_some() {}
        let size = size_lines(&rows).filter(|_| labels.is_none());
        rows.drain(..size.as_ref().map_or(usize::from(labels.is_some()), |&(height, _)| height));
        Self { separator, labels, ends: size.map(|(_, ends)| ends), rows }
    }

    /// Whether nothing but its diagonal tells this matrix from a list of edges.
    fn is_doubtful(&self) -> bool {
        let cells: Vec<_> =
            self.rows.iter().take(WIDEST_EDGE).map(|(_, cells)| cells.clone()).collect();
        self.labels.is_none() && self.ends.is_none() && Likeness::of(&cells) == Likeness::Doubtful
    }

    fn marks_gaps_with_minus_one(&self) -> bool {
        self.ends.is_some()
            && self.rows.iter().any(|(_, cells)| cells.iter().any(|cell| cell == "-1"))
    }
}

/// Whether the first of two rows is a title, and no labels or cells.
fn is_heading([(line, words), (_, below)]: &[Row<'_>; 2]) -> bool {
    let labels_next_row = below.first().is_some_and(|label| words.contains(label));
    let opens_with_cell = |row: &[Cow<'_, str>]| row.first().is_some_and(|first| is_cell(first));
    // `Задача 3` is too short to label a matrix, even above a row that opens with 3.
    let is_numbered = !opens_with_cell(words)
        && opens_with_cell(below)
        && (!labels_next_row || words.len() == 2 || case_heading(line.text) == Some(""));
    is_title(line.text)
        || is_numbered
        || !(labels_next_row || words.iter().any(|word| is_number(word)))
}

/// How many of `rows` give the size of the rows below, and the ends that they give after it.
fn size_lines(rows: &[Row<'_>]) -> Option<(usize, NumberedEnds)> {
    let (first, rest) = rows.split_first()?;
    let size: usize = first.1.first()?.parse().ok()?;
    let height = 1 + rest.iter().take_while(|(_, cells)| cells.len() < size).count();
    let (top, below) = rows.split_at(height);
    let ends = top.iter().flat_map(|(_, cells)| cells).skip(1).map(|cell| cell.parse().ok());
    let ends =
        NumberedEnds { line: top[height - 1].0.number, numbers: ends.collect::<Option<_>>()? };
    // A line as wide as the rows is a row, unless there is one too many. Then `2 1` is an edge.
    let is_row = first.1.len() == size && size != 1 && (below.len() != size || size == 2);
    let fits = below.first()?.1.len() == size && ends.numbers.len() <= NumberedEnds::MOST;
    (fits && !is_row).then_some((height, ends))
}

/// The names in the first of `rows`, if the rows below open with the same names in turn.
fn labels<'a>(rows: &[Row<'a>]) -> Option<Vec<Cow<'a, str>>> {
    let [(_, first), below @ ..] = rows else { return None };
    // The cell above the rows' labels may be missing, empty or a caption.
    let has_corner = below.first()?.1.len() <= first.len();
    let names = first.get(usize::from(has_corner)..)?;
    // Below `n m`, two edges with weights may well start at the nodes n and m.
    let could_be_sizes = first.len() == 2 && first[0].parse().is_ok_and(|nodes: u64| nodes > 1);
    let is_labelled = names.len() > 1
        && below.len() >= names.len().min(SURELY_WIDE)
        && below.iter().zip(names).all(|((_, row), name)| row.first() == Some(name))
        && !(has_corner && is_number(&first[0]))
        && !could_be_sizes;
    is_labelled.then(|| names.to_vec())
}

pub(super) fn resembles(sample: &Sample) -> bool {
    let Top { labels, ends, mut rows, .. } = Top::of(sample);
    let width = rows.first().map_or(0, |(_, cells)| cells.len());
    let below = rows.iter().skip(width).map(|&(line, _)| line);
    let has_ends_below =
        ends.is_some() && NumberedEnds::of(below).is_some_and(|ends| !ends.is_empty());
    if has_ends_below {
        rows.truncate(width);
    }
    let cells: Vec<_> = rows.into_iter().map(|(_, cells)| cells).collect();
    let numbers = |row: &[Cow<'_, str>]| row.iter().all(|cell| is_cell(cell));
    if let Some(labels) = labels {
        return cells.len() <= labels.len()
            && cells.iter().all(|row| numbers(&row[1.min(row.len())..]));
    }
    if !cells.iter().all(|row| row.len() == width && numbers(row)) {
        return has_infinite_end(&cells);
    }
    let is_sized = ends.filter(|_| cells.len() == width).is_some_and(|ends| {
        // With ends, `n m` and a few edges can have the same counts, but hardly an empty diagonal.
        let could_be_edges = width <= WIDEST_EDGE && (has_ends_below || !ends.is_empty());
        let is_gap = |cell: &str| cell == "-1" || is_edge(cell) == Ok(false);
        !could_be_edges || (0..width).all(|node| is_gap(&cells[node][node]))
    });
    let is_wide = width >= SURELY_WIDE && cells[0].iter().any(|cell| cell == "0" || cell == "-1");
    is_sized || is_wide || Likeness::of(&cells) != Likeness::None
}

pub(super) fn read(
    input: &mut Input<'_>,
    sample: &Sample,
    options: &ReadOptions,
) -> Result<(Draft, Ends), Error> {
    let top = Top::of(sample);
    let (first_line, first_row) =
        top.rows.first().ok_or_else(|| Error::new("the matrix has no rows"))?;
    if options.format.is_none() && top.is_doubtful() {
        return Err(matrix_or_edges().on_line(first_line.number));
    }
    let first = u32::from(top.ends.is_some());
    let ids = first..first + first_row.len() as u32;
    let names = top.labels.clone().unwrap_or_else(|| {
        input.note(format!(
            "the input was read as an adjacency matrix, with its nodes numbered from {first}"
        ));
        ids.clone().map(|id| id.to_string().into()).collect()
    });
    skip_to(input, first_line.number)?;
    let draft = top.read_rows(&names, input, options)?;

    let extra_line = |line: Line<'_>| line.blame(line.text, not_square(names.len()));
    input.peek()?;
    let too_long = extra_line(content_ahead(input).next().unwrap_or(*first_line));
    let below = NumberedEnds::take(input)?;
    let ends = match (top.ends, below) {
        (None, Some(below)) if below.is_empty() => below,
        (Some(above), Some(below)) if above.is_empty() => below,
        // In `n n` the second number counts the columns.
        (Some(above), Some(below)) if above.numbers == [names.len() as u64] => below,
        (Some(above), Some(below)) if below.is_empty() => above,
        _ => return Err(too_long),
    };
    // A row too many may open with a label or with `INF`, as prose opens with a word.
    let is_row = |line: Line<'_>| {
        let mut cells = Vec::new();
        top.separator.split(line, &mut cells).is_ok()
            && cells.len() > 1
            && cells[1..].iter().all(|cell| is_cell(cell))
    };
    if content_ahead(input).any(is_row) {
        return Err(too_long);
    }
    prose::leave_rest(input)?;
    Ok((draft, ends.among(&ids, input)))
}

impl Top<'_> {
    /// Reads a row of `input` for each of `names`.
    fn read_rows(
        &self,
        names: &[Cow<'_, str>],
        input: &mut Input<'_>,
        options: &ReadOptions,
    ) -> Result<Draft, Error> {
        let (is_labelled, minus_one) = (self.labels.is_some(), self.marks_gaps_with_minus_one());
        if minus_one {
            input.note("a cell of -1 was read as no edge, and 0 off the diagonal as a free edge");
        }
        let joins = |cell: &str, is_diagonal: bool| match cell {
            "-1" if minus_one => Ok(false),
            "0" if minus_one => Ok(!is_diagonal),
            _ => is_edge(cell),
        };
        let (mut draft, mut edges) = (Draft::new(Direction::Directed), Edges::new(options));
        names.iter().for_each(|name| edges.batch.node(name));
        let mut row = 0;
        while row < names.len() {
            let last_line = input.line_number() - 1;
            let line =
                input.next_line()?.ok_or_else(|| not_square(names.len()).on_line(last_line))?;
            if is_ignored(line) {
                continue;
            }
            let mut cells = Vec::new();
            self.separator.split(line, &mut cells)?;
            let cells = &cells[usize::from(is_labelled).min(cells.len())..];
            let may_end_early = is_labelled && self.separator != Separator::Spaces;
            if cells.len() > names.len() || (cells.len() < names.len() && !may_end_early) {
                return Err(line.blame(line.text, not_square(names.len())));
            }
            for (col, cell) in cells.iter().enumerate() {
                if joins(cell, row == col).map_err(|error| line.blame(cell, error))? {
                    edges.add_from(line, [&names[row], &names[col]], Some(cell))?;
                }
            }
            draft.append(std::mem::replace(&mut edges, Edges::new(options)), options)?;
            row += 1;
        }
        let mut cells = self.rows.iter().take(names.len()).flat_map(|(_, cells)| cells);
        if !minus_one && cells.all(|cell| cell == "1" || is_edge(cell) != Ok(true)) {
            draft.weights_go_without_saying();
        }
        Ok(draft)
    }
}
