//! The readings of a sheet: drawings, matrices and flattened squares.
//!
//! They are one grammar, whose only doubt is what the blanks are. Where open cells have a symbol
//! of their own, blanks are layout: a margin, or gaps between cells. Otherwise they are the open
//! cells, which editors strip from the ends of rows and add as indentation, and the outer wall is
//! what shows which is which.

use super::alphabet::{Alphabet, Role};
use super::delimiter::TABS;
use super::legend::Legend;
use super::options::{FLOOR, FORMAT, Format, WALL};
use super::plan::Plan;
use super::region::{Region, filled, same_cell};
use super::sheet::{BLANK, Sheet, Symbol};
use super::strokes::{arms, has_lines};
use super::thin;
use crate::maze::Grid;
use crate::setting::phrase;
use crate::{Choice, Error};

/// The fewest cells on a line that may be a square, and that are one even with no wall to stop a
/// walk along the line.
const FLAT: [usize; 2] = [9, 16];

/// Every reading of `sheet`, of which there is at least one.
pub(super) fn readings(mut sheet: Sheet<'_>) -> Result<Vec<Plan>, Error> {
    let options = &sheet.alphabet.options;
    if sheet.width == 0 {
        return Err(Error::new("the maze has no cells"));
    }
    if options.costs {
        return costs(&Region::inner(&sheet)).map(|plan| vec![plan]);
    }
    let is_free = matches!(options.format, None | Some(Format::Json));
    let is_flat = options.format.map(|it| it == Format::Flat).filter(|_| !is_free);
    fold(is_flat.or(sheet.is_flat), &mut sheet)?;
    dedent(&mut sheet);
    if (options.format == Some(Format::Thin) || (is_free && has_lines(&sheet)))
        && let Some(plan) = thin::read(&Region::whole(&sheet))?
    {
        return Ok(vec![plan]);
    }
    let legend = Legend::new(&sheet, &sheet.census, lines_are_walls(&sheet))?;
    let walls: Vec<_> = legend.symbols(Role::Wall).collect();
    let regions = match legend.visible_floor().filter(|_| sheet.alphabet.named(' ').is_none()) {
        Some(floor) => vec![(among_gaps(&sheet, &legend, floor)?, None)],
        None => among_open_blanks(&sheet, &legend)?,
    };
    let plan = |(region, choice): (Region<'_>, _)| {
        let plan = legend.plan(&region, region.grid(&walls)?, same_cell)?;
        Ok(Plan { wall_number: legend.wall_number(), choice, ..plan })
    };
    regions.into_iter().map(plan).collect()
}

fn costs(region: &Region<'_>) -> Result<Plan, Error> {
    region.check_rectangle()?;
    if region.sheet.has(BLANK) && region.places(BLANK).next().is_some() {
        let error = Error::new("an empty cell is not a cost").with_help("write inf for a wall");
        return Err(region.blame_symbol(BLANK, error));
    }
    let costs = region.cut(&region.sheet.costs, 0.0)?;
    let grid = Grid::from_costs(region.height(), region.width(), &costs)?;
    Ok(Plan { wall_number: Some("inf".into()), ..Plan::new(grid, Format::Matrix) })
}

/// The region of a maze whose open cells are `floor`.
fn among_gaps<'a>(
    sheet: &'a Sheet<'a>,
    legend: &Legend<'_>,
    floor: Symbol,
) -> Result<Region<'a>, Error> {
    /// The most characters from one cell to the next.
    const WIDEST: usize = 4;
    let is_exact = sheet.is_bounded && sheet.is_delimited();
    let region = if is_exact { Region::whole(sheet) } else { Region::inner(sheet) };
    let region = (2..=WIDEST).rev().find_map(|step| spaced(&region, step)).unwrap_or(region);
    let is_drawing = region.step == 1 && !sheet.is_delimited();
    if sheet.has(BLANK) && region.places(BLANK).next().is_some() {
        // Dots among spaces are the crumbs of a walled maze, unless they are spaced out.
        let touches = |row: &&[Symbol]| row.windows(2).any(|pair| !pair.contains(&BLANK));
        let is_close_set = 2 * region.rows().filter(touches).count() >= region.height();
        let are_crumbs = floor == b'.' && is_close_set && legend.symbols(Role::Wall).count() > 0;
        let name = sheet.name(floor);
        if !is_drawing {
            region.check_rectangle()?;
            let help = phrase!["fill it in, or add ", FLOOR.to(' ')];
            return Err(
                region.blame_symbol(BLANK, Error::new("this row has an empty cell").advising(help))
            );
        } else if !are_crumbs
            && sheet.character(floor).and_then(|c| sheet.alphabet.named(c)).is_none()
        {
            let error = Error::new(format!("both `{name}` and a space could be an open cell"));
            let help =
                phrase!["add ", WALL.to(&name), ", or ", FLOOR.to(name + " "), " if both are open"];
            return Err(region.blame_symbol(BLANK, error.advising(help)));
        }
    }
    region.check_rectangle()?;
    Ok(if is_drawing { narrowed(region, legend) } else { region })
}

/// The regions that a maze may have whose open cells are blank, each with what asks for it.
fn among_open_blanks<'a>(
    sheet: &'a Sheet<'a>,
    legend: &Legend<'_>,
) -> Result<Vec<(Region<'a>, Option<Choice>)>, Error> {
    let (format, are_named) = (sheet.alphabet.options.format, sheet.alphabet.named(' ').is_some());
    let is_walled = |region: &Region<'_>| region.is_walled(|it| legend.is(Role::Wall, it));
    let (whole, is_exact) = (Region::whole(sheet), sheet.is_bounded || are_named);
    let inner = if is_exact { whole.clone() } else { Region::inner(sheet) };
    if sheet.is_delimited() {
        let region = if is_walled(&inner) { inner } else { whole };
        // Editors strip the tabs at the end of a line.
        let is_whole = if sheet.delimiter == TABS { Ok(()) } else { region.check_rectangle() };
        return is_whole.map(|()| vec![(region, None)]);
    }
    let choice = |meaning, setting| Some(Choice::new(meaning, setting));
    let mut regions = Vec::new();
    if let Some(region) = spaced(&inner, 2).filter(|_| !are_named || format == Some(Format::Matrix))
    {
        let may_be_meant =
            legend.symbols(Role::Wall).count() > 0 && region.height() > 1 && region.width() > 2;
        if format == Some(Format::Matrix)
            || legend.wall_number().is_some()
            || (may_be_meant && is_walled(&region))
        {
            return Ok(vec![(region, None)]);
        } else if may_be_meant {
            regions
                .push((region, choice("cells with gaps between them", FORMAT.to(Format::Matrix))));
        }
    }
    let is_indented = whole.rows().all(|row| row.first().is_none_or(|&first| first == BLANK));
    let is_padded = whole.width() > inner.width() && whole.check_rectangle().is_ok();
    let (drawn, meaning) = if are_named {
        (inner, "")
    } else if is_exact || is_walled(&inner) {
        (narrowed(inner, legend), "a cell for each character")
    } else if (is_indented || is_padded) && whole.height() > 1 && format != Some(Format::Drawing) {
        let margin = choice("blank columns that are a margin", FORMAT.to(Format::Drawing));
        regions.push((Region { rows: whole.rows.clone(), ..inner }, margin));
        regions.push((whole, choice("blank columns that are open cells", FLOOR.to(' '))));
        return Ok(regions);
    } else {
        (Region { rows: whole.rows, ..inner }, "a cell for each character")
    };
    let drawing = choice(meaning, FORMAT.to(Format::Drawing)).filter(|_| !regions.is_empty());
    regions.push((drawn, drawing));
    Ok(regions)
}

/// `region` with a cell in every `step`-th column, if the others are blank.
fn spaced<'a>(region: &Region<'a>, step: usize) -> Option<Region<'a>> {
    let (sheet, is_cell) = (region.sheet, |cell: &[Symbol]| filled(&cell[1..]).is_none());
    let may_be = sheet.has(BLANK) && sheet.alphabet.options.format != Some(Format::Drawing);
    let is_spaced = || region.rows().all(|row| row.chunks(step).all(is_cell));
    (may_be && !sheet.is_delimited() && region.width() > step && is_spaced())
        .then(|| region.stepped(step))
}

/// `region` with a cell for each pair of characters, if its walls are drawn so to look square.
fn narrowed<'a>(region: Region<'a>, legend: &Legend<'_>) -> Region<'a> {
    const NARROWEST: usize = 6;
    let is_wall = |symbol| legend.is(Role::Wall, symbol);
    let is_one_cell = |pair: &[Symbol]| match *pair {
        [left, right] if left == right => true,
        [last] => !is_wall(last),
        _ => {
            !pair.iter().any(|&it| is_wall(it)) && pair.iter().any(|&it| legend.is(Role::Floor, it))
        }
    };
    let is_doubled = region.sheet.alphabet.options.format != Some(Format::Drawing)
        && region.width() >= NARROWEST
        && region.height() >= NARROWEST / 2
        && region.rows().all(|row| row.chunks(2).all(is_one_cell))
        && region.is_walled(is_wall)
        && (0..region.width()).any(|col| is_wall(region.at(0, col)) != is_wall(region.at(1, col)));
    if is_doubled { region.stepped(2) } else { region }
}

/// Whether `-`, `|` and their like are wall cells: they are the only walls, or only a frame.
fn lines_are_walls(sheet: &Sheet<'_>) -> bool {
    let is_other_wall = |c| c != '+' && sheet.alphabet.role(c) == Some(Role::Wall);
    let is_frame = |inner: Region<'_>| {
        let is_line = |&&symbol: &&Symbol| sheet.character(symbol).is_some_and(|c| arms(c) != 0);
        let mut places = sheet.census.iter().filter(is_line).flat_map(|&line| inner.places(line));
        places.all(|(row, col)| {
            row * col == 0 || row + 1 == inner.height() || col + 1 == inner.width()
        })
    };
    has_lines(sheet) && (!sheet.characters().any(is_other_wall) || is_frame(Region::inner(sheet)))
}

/// Drops the indentation that only some rows of a drawing have. Beside a visible floor that is any
/// that leaves them equally long. Otherwise the first row may lack what the others have, as in a
/// selection that starts at the first cell.
fn dedent(sheet: &mut Sheet<'_>) {
    if sheet.is_delimited() || !sheet.has(BLANK) || sheet.alphabet.named(' ').is_some() {
        return;
    }
    let parts: Vec<_> = (0..sheet.height()).map(|row| filled(sheet.row(row))).collect();
    let (Some(first), others) = (&parts[0], || parts[1..].iter().flatten()) else { return };
    let indent = others().map(|part| part.start).min().unwrap_or(0);
    let is_flush = sheet.found().floor && others().all(|part| part.len() == first.len());
    let is_selection = !sheet.is_bounded
        && first.start == 0
        && first.end.min(parts.len()) > 2
        && sheet.row(0).len() != sheet.row(1).len()
        && others().map(|part| part.end).max() == Some(indent + first.end);
    for ((span, _), part) in sheet.spans.iter_mut().zip(&parts).skip(usize::from(!is_flush)) {
        let own = part.as_ref().map_or(0, |part| part.start);
        span.start = span
            .end
            .min(span.start + if is_flush { own } else { indent * usize::from(is_selection) });
    }
    sheet.width = sheet.spans.iter().map(|(span, _)| span.len()).max().unwrap_or(0);
}

fn side(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|&side| side > 0 && side * side == cells)
}

/// Whether `text` is a whole flattened maze, with its start and its goal.
pub(super) fn is_flat_maze(text: &str, alphabet: &Alphabet) -> bool {
    let is_square = |text: &str| side(text.chars().count()).is_some_and(|it| it * it >= FLAT[0]);
    (is_square(text) || is_square(text.trim()))
        && text.chars().all(|c| alphabet.role(c).is_some())
        && alphabet.found_in(text).ends() == 2
}

/// Makes a square of a lone row, if it `is_flat` or the convention says so.
fn fold(is_flat: Option<bool>, sheet: &mut Sheet<'_>) -> Result<(), Error> {
    if sheet.height() > 1 || is_flat == Some(false) {
        return Ok(());
    }
    let (line, inner) = (sheet.row(0), sheet.row(0).trim_ascii());
    let is_spaced = !sheet.is_delimited() && inner.iter().skip(1).step_by(2).all(|&it| it == BLANK);
    let cells: Vec<_> = match sheet.found().floor {
        true => inner.iter().step_by(1 + usize::from(is_spaced)).copied().collect(),
        false => if side(line.len()).is_some() { line } else { inner }.to_vec(),
    };
    let is_wall =
        |&it: &u8| sheet.character(it).and_then(|c| sheet.alphabet.role(c)) == Some(Role::Wall);
    let is_blocked = cells.len() >= FLAT[0] && cells[1..cells.len() - 1].iter().any(is_wall);
    match side(cells.len()) {
        Some(side) if is_flat.is_some() || cells.len() >= FLAT[1] || is_blocked => {
            sheet.fold(cells, side)
        }
        None if is_flat.is_some() => {
            Err(Error::new(format!("{} cells do not make a square maze", cells.len())))
        }
        _ => Ok(()),
    }
}
