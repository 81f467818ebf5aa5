//! Cells with separators between them, or with a blank column after each.
//!
//! With no symbol for open cells, the empty ones are open, as in a range of a spreadsheet.

use super::alphabet::{Alphabet, Role};
use super::layout::Layout;
use super::legend::Legend;
use super::options::{FLOOR, Format};
use super::plan::Fit;
use super::sheet::{BLANK, Separator, Sheet};
use crate::Error;
use crate::setting::phrase;

pub(super) fn read(sheet: &Sheet, alphabet: &Alphabet) -> Result<Fit, Error> {
    if !sheet.is_separated() {
        return read_spaced(sheet, alphabet);
    }
    let legend = Legend::new(sheet, &sheet.census, |_| false, alphabet)?;
    let whole = Layout::whole(sheet);
    let are_blanks_named = alphabet.named(' ').is_some();
    let are_blanks_cells = are_blanks_named || legend.visible_floor().is_none();
    let inner = whole.trimmed();
    let has_margin = !sheet.is_bounded
        && !are_blanks_named
        && (!are_blanks_cells || inner.is_walled(&legend.walls()));
    let layout = if has_margin { inner } else { whole };
    // Editors strip the tabs at the end of a line.
    if !(are_blanks_cells && sheet.separator == Separator::Delimiter(b'\t')) {
        layout.check_rectangle()?;
    }
    if !are_blanks_cells
        && sheet.census.has(BLANK)
        && let Some((row, col)) = layout.places(BLANK).next()
    {
        let help = phrase!["fill it in, or add ", FLOOR.to(' ')];
        return Err(layout.blame(
            row,
            col,
            Error::new("this row has an empty cell").advising(help),
        ));
    }
    layout.plan(&legend, alphabet).map(Fit::only)
}

/// Characters with spaces between them. If spaces are also the open cells and there is no outer
/// wall, the gaps may as well be cells of a drawing.
fn read_spaced(sheet: &Sheet, alphabet: &Alphabet) -> Result<Fit, Error> {
    /// The most characters from one cell to the next.
    const WIDEST: usize = 4;
    if !sheet.census.has(BLANK) {
        return Ok(Fit::No);
    }
    let is_asked = alphabet.options.format == Some(Format::Matrix);
    let are_blanks_named = alphabet.named(' ').is_some();
    let has_floor = alphabet.find(sheet.characters()).floor && !are_blanks_named;
    let is_exact = are_blanks_named || (sheet.is_bounded && !has_floor);
    let layout = if is_exact { Layout::whole(sheet) } else { Layout::aligned(sheet).trimmed() };
    let widest = if has_floor { WIDEST } else { 2 };
    let step = (2..=widest).rev().find(|&step| layout.is_spaced(step));
    let Some(step) = step.filter(|_| is_asked || !are_blanks_named) else { return Ok(Fit::No) };
    let legend = Legend::new(sheet, &sheet.census, |_| false, alphabet)?;
    let layout = layout.stepped(step);
    if has_floor {
        layout.check_rectangle()?;
        if let Some((row, col)) = layout.places(BLANK).next() {
            return Err(layout.blame(row, col, Error::new("this row has an empty cell")));
        }
    }
    let plan = layout.plan(&legend, alphabet)?;
    let has_walls = legend.symbols(Role::Wall).next().is_some();
    Ok(if is_asked || has_floor || plan.wall_number.is_some() {
        Fit::only(plan)
    } else if !has_walls || layout.height() < 2 || layout.width() < 3 {
        Fit::No
    } else if layout.is_walled(&legend.walls()) {
        Fit::only(plan)
    } else {
        Fit::Maybe(vec![plan])
    })
}
