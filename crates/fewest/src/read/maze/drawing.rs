//! A character for each cell, or two for each inside an outer wall.
//!
//! Where open cells have a symbol of their own, spaces are only layout. Where spaces are the open
//! cells, editors strip them from the ends of rows and add them as indentation, and the outer wall
//! is what shows which is which.

use super::alphabet::{Alphabet, Role};
use super::layout::Layout;
use super::legend::Legend;
use super::options::{FLOOR, FORMAT, Format, WALL};
use super::plan::{Fit, Plan};
use super::sheet::{BLANK, Sheet, Symbol};
use super::strokes::{arms, has_lines};
use crate::setting::phrase;
use crate::{Choice, Error};

pub(super) fn read(sheet: &Sheet, alphabet: &Alphabet) -> Result<Fit, Error> {
    let lines_are_walls = lines_are_walls(sheet, alphabet);
    let is_line = |c| lines_are_walls && (c == '+' || arms(c).is_some());
    let legend = Legend::new(sheet, &sheet.census, is_line, alphabet)?;
    let only = |layout: Layout<'_>| layout.plan(&legend, alphabet).map(Fit::only);
    if !sheet.census.has(BLANK) && legend.visible_floor().is_some() {
        let layout = Layout::whole(sheet).trimmed();
        layout.check_rectangle()?;
        return only(narrowed(layout, &legend, alphabet));
    }
    if alphabet.named(' ').is_some() {
        return only(Layout::whole(sheet));
    }
    let whole = Layout::aligned(sheet);
    let inner = whole.trimmed();
    if let Some(floor) = legend.visible_floor() {
        let layout = inner.flush();
        check_spaces(&layout, floor, &legend, alphabet)?;
        layout.check_rectangle()?;
        return only(narrowed(layout, &legend, alphabet));
    }
    if sheet.is_bounded {
        return only(narrowed(whole, &legend, alphabet));
    }
    if inner.is_walled(&legend.walls()) {
        return only(narrowed(inner, &legend, alphabet));
    }
    let is_indented = whole.rows().all(|row| row.first().is_none_or(|&first| first == BLANK));
    let is_padded = whole.width() > inner.width() && whole.check_rectangle().is_ok();
    let inner = inner.with_height_of(&whole);
    if !(is_indented || is_padded)
        || whole.height() == 1
        || alphabet.options.format == Some(Format::Drawing)
    {
        return only(inner);
    }
    let reading = |layout: Layout<'_>, meaning, setting| {
        Ok(Plan { choice: Some(Choice::new(meaning, setting)), ..layout.plan(&legend, alphabet)? })
    };
    let readings = [
        reading(inner, "blank columns that are a margin", FORMAT.to(Format::Drawing)),
        reading(whole, "blank columns that are open cells", FLOOR.to(' ')),
    ];
    readings.into_iter().collect::<Result<_, _>>().map(Fit::Sure)
}

/// Whether `-`, `|` and their like are wall cells: they are the only walls, or only a frame.
fn lines_are_walls(sheet: &Sheet, alphabet: &Alphabet) -> bool {
    let is_other_wall = |c| c != '+' && alphabet.role(c) == Some(Role::Wall);
    let is_frame = || {
        let layout = Layout::aligned(sheet).trimmed();
        let (bottom, right) = (layout.height() - 1, layout.width() - 1);
        let is_line = |&symbol: &Symbol| sheet.character(symbol).and_then(arms).is_some();
        let mut places = sheet.census.iter().filter(is_line).flat_map(|line| layout.places(line));
        places.all(|(row, col)| row == 0 || row == bottom || col == 0 || col == right)
    };
    has_lines(sheet, alphabet) && (!sheet.characters().any(is_other_wall) || is_frame())
}

/// Refuses spaces beside a visible `floor`, unless they are a maze's open cells and dots its crumbs.
fn check_spaces(
    layout: &Layout<'_>,
    floor: Symbol,
    legend: &Legend,
    alphabet: &Alphabet,
) -> Result<(), Error> {
    let Some((row, col)) = layout.places(BLANK).next() else { return Ok(()) };
    let has_cells_that_touch = |row: &&[Symbol]| row.windows(2).any(|pair| !pair.contains(&BLANK));
    let is_close_set = 2 * layout.rows().filter(has_cells_that_touch).count() >= layout.height();
    let are_crumbs = floor == b'.' && is_close_set && legend.symbols(Role::Wall).next().is_some();
    if are_crumbs || layout.sheet.character(floor).is_some_and(|c| alphabet.named(c).is_some()) {
        return Ok(());
    }
    let name = layout.sheet.name(floor);
    let error = Error::new(format!("both `{name}` and a space could be an open cell"));
    let help = phrase!["add ", WALL.to(&name), ", or ", FLOOR.to(name + " "), " if both are open"];
    Err(layout.blame(row, col, error.advising(help)))
}

/// `layout` with a cell for each pair of characters, if its walls are drawn so to look square.
fn narrowed<'a>(layout: Layout<'a>, legend: &Legend, alphabet: &Alphabet) -> Layout<'a> {
    const NARROWEST: usize = 6;
    let (walls, width) = (legend.walls(), layout.width());
    let is_mark =
        |symbol| !walls.has(symbol) && !legend.symbols(Role::Floor).any(|it| it == symbol);
    let is_one_cell = |pair: &[Symbol]| match *pair {
        [left, right] if left != right => {
            !(walls.has(left) || walls.has(right) || [left, right].into_iter().all(is_mark))
        }
        [last] => !walls.has(last),
        _ => true,
    };
    let has_thick_top =
        || (0..width).all(|col| walls.has(layout.at(0, col)) == walls.has(layout.at(1, col)));
    let is_doubled = alphabet.options.format != Some(Format::Drawing)
        && width >= NARROWEST
        && layout.height() >= NARROWEST / 2
        && layout.rows().all(|row| row.chunks(2).all(is_one_cell))
        && layout.is_walled(&walls)
        && !has_thick_top();
    if is_doubled { layout.stepped(2) } else { layout }
}
