//! A square maze flattened to one line, as data sets keep them.

use super::lines::Sorter;
use super::sheet::{Row, SPACE, Sheet};
use super::{Format, ReadOptions};
use crate::Error;

/// The fewest cells that are taken as a flattened maze without a second look.
const SURELY_FLAT: usize = 16;
const SMALLEST: usize = 9;

/// The part of `line` that is a whole flattened maze with its start and goal: all of it, or a
/// column of a table.
pub(super) fn find<'text>(line: &'text str, sorter: &Sorter) -> Option<&'text str> {
    let is_maze = |text: &&str| {
        let is_square =
            |text: &str| side(text.chars().count()).is_some_and(|side| side * side >= SMALLEST);
        text.len() >= SMALLEST
            && sorter.marks(text) == [true; 2]
            && (is_square(text)
                || is_square(text.trim())
                || (text.len() > 4 * SURELY_FLAT && text.contains(' ')))
            && sorter.is_all_cells(text)
    };
    line.split([',', ';', '\t']).map(|field| field.trim_matches('"')).find(is_maze)
}

fn side(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|side| side * side == cells)
}

/// Folds a sheet of one row into a square, if that is the likelier reading or the one asked for.
pub(super) fn fold(sheet: &mut Sheet, options: &ReadOptions) -> Result<(), Error> {
    let [Row { span, line }] = &sheet.rows[..] else { return Ok(()) };
    let (row, line) = (&sheet.symbols[span.clone()], *line);
    let is_asked = options.format == Some(Format::Flat);
    if !is_asked && !matches!(options.format, None | Some(Format::Json)) {
        return Ok(());
    }
    let trimmed = row.trim_ascii();
    let has_gaps =
        trimmed.len() > 2 && trimmed.iter().skip(1).step_by(2).all(|&symbol| symbol == SPACE);
    let has_floor = trimmed.iter().any(|symbol| b"._0Oo".contains(symbol));
    let mut cells = match (has_floor, has_gaps) {
        (true, true) => trimmed.iter().step_by(2).copied().collect(),
        (false, _) if side(row.len()).is_some() || side(trimmed.len()).is_none() => row.to_vec(),
        _ => trimmed.to_vec(),
    };
    let lost = (cells.len().isqrt() + 1).pow(2) - cells.len();
    if side(cells.len()).is_none()
        && !has_floor
        && cells.contains(&SPACE)
        && cells.len() > 4 * SURELY_FLAT
        && lost <= cells.len().isqrt()
    {
        cells.resize(cells.len() + lost, SPACE);
        sheet.note("a flattened maze had lost its trailing spaces, which were put back");
    }
    let Some(side) = side(cells.len()).filter(|&side| side > 0) else {
        let error = Error::new(format!("{} cells do not make a square maze", cells.len()));
        return if is_asked { Err(error.on_line(line)) } else { Ok(()) };
    };
    let is_blocked = || {
        cells[1..cells.len() - 1]
            .iter()
            .any(|symbol| b"#X%*+1".contains(symbol) || !symbol.is_ascii())
    };
    if !is_asked && (cells.len() < SMALLEST || (cells.len() < SURELY_FLAT && !is_blocked())) {
        if side > 1 {
            sheet.note(format!(
                "the line was taken as one row; for a {side}×{side} maze, add --input-format flat"
            ));
        }
        return Ok(());
    }
    if !is_asked {
        let form = if sheet.separated { Format::Matrix } else { Format::Drawing };
        sheet.note(format!("a line of {} cells was taken as a {side}×{side} maze; for one row, add --input-format {form}", cells.len()));
    }
    sheet.rows = (0..side).map(|row| Row { span: row * side..(row + 1) * side, line }).collect();
    (sheet.symbols, sheet.has_no_margin) = (cells, true);
    Ok(())
}
