//! Rooms with thin walls between them.
//!
//! Every style puts the corners of the rooms on an even lattice, whose pitch is the greatest common
//! divisor of the places where lines are drawn. Each wall is then read between two corners.
//!
//! ```text
//! +--+--+     ┌───┬───┐     ┌─┬─┐      ___
//! |S |E |     │ S │ E │     │ ╵ │     | | |
//! +  +  +     │   ╵   │     └───┘     |___|
//! ```

use std::ops::Range;

use super::legend::{Legend, Role};
use super::plan::Plan;
use super::sheet::{Census, SPACE, Sheet, Symbol};
use super::strokes::{Arms, arms, is_post};
use super::{Format, ReadOptions};
use crate::Error;
use crate::maze::{Cell, Direction, Grid};

/// Whether the sheet is drawn with lines that no flag gives another meaning.
pub(super) fn has_lines(sheet: &Sheet, census: &Census, options: &ReadOptions) -> bool {
    let free = census.symbols().filter_map(|symbol| sheet.character(symbol));
    let free = free.filter(|&c| Role::flagged(c, options).is_none_or(|role| role == Role::Wall));
    let has = |test: fn(char) -> bool| free.clone().any(test);
    !sheet.separated
        && has(|c| c == '_' || arms(c).is_some_and(Arms::is_across))
        && has(|c| arms(c).is_some_and(Arms::is_upright))
}

/// The rooms of the sheet, or `None` if its lines only frame a drawing of cells.
pub(super) fn read(
    sheet: &mut Sheet,
    census: &Census,
    options: &ReadOptions,
) -> Result<Option<Plan>, Error> {
    let lattice = Lattice::new(sheet, census)?;
    let (rows, cols) = (lattice.down.rooms, lattice.across.rooms);
    if (rows, cols) == (1, 1) && options.format != Some(Format::Thin) {
        return Ok(None);
    }
    let mut fault = None;
    let mut plan = Plan::new(Grid::from_fn(rows, cols, |_| false)?, Format::Thin);
    plan.grid = plan.grid.with_thin_walls(|room, side| {
        lattice.has_wall(sheet, room, side).unwrap_or_else(|(row, col)| {
            fault.get_or_insert((row, col));
            true
        })
    });
    if let Some((row, col)) = fault {
        return Err(sheet.blame(row, col, misdrawn("this wall is only partly drawn")));
    }
    lattice.erase_lines(sheet)?;
    let contents = sheet.census();
    let legend = Legend::new(sheet, &contents, |_| false, options)?;
    if let Some(wall) = legend.symbols(Role::Wall).next() {
        let name = sheet.name(wall);
        let error = Error::new(format!("a room holds `{name}`, which is usually a wall"));
        return Err(
            sheet.blame_symbol(wall, error.with_help("name it with --floor, --start or --goal"))
        );
    }
    plan.mark_from(sheet, &legend, |row, col| lattice.room_at(row, col));
    Ok(Some(plan))
}

fn misdrawn(message: &str) -> Error {
    Error::new(message).with_help(
        "thin walls need rooms of one size; if each character is a cell, add --input-format drawing",
    )
}

/// Evenly spaced lines along one axis.
#[derive(Clone, Copy, Debug)]
struct Axis {
    first: usize,
    pitch: usize,
    rooms: usize,
}

impl Axis {
    /// The widest even spacing that passes through every place at which a line `is_drawn`.
    fn through(is_drawn: &[bool]) -> Option<Self> {
        let places = (0..is_drawn.len()).filter(|&place| is_drawn[place]);
        let (first, last) = (places.clone().next()?, places.clone().next_back()?);
        let pitch = places.fold(0, |pitch, place| greatest_common_divisor(pitch, place - first));
        Some(Self { first, pitch, rooms: (last - first).checked_div(pitch)? })
    }

    fn line(self, index: u32) -> usize {
        self.first + index as usize * self.pitch
    }

    /// The places between the two lines of a room.
    fn inside(self, room: u32) -> Range<usize> {
        self.line(room) + 1..self.line(room + 1)
    }

    fn has_line_at(self, place: usize) -> bool {
        let offset =
            place.checked_sub(self.first).filter(|offset| offset / self.pitch <= self.rooms);
        offset.is_some_and(|offset| offset % self.pitch == 0)
    }

    /// The room that holds `place`, or the nearest one.
    fn room_at(self, place: usize) -> u32 {
        (place.saturating_sub(self.first + 1) / self.pitch).min(self.rooms - 1) as u32
    }

    fn has_inner_line_at(self, place: usize) -> bool {
        self.has_line_at(place) && place != self.first && place != self.line(self.rooms as u32)
    }
}

fn greatest_common_divisor(one: usize, other: usize) -> usize {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}

struct Lattice {
    across: Axis,
    down: Axis,
    arms: [Arms; 256],
    posts: [bool; 256],
    /// Whether a room's floor is an underscore on the room's own line.
    underscored: bool,
}

impl Lattice {
    fn new(sheet: &Sheet, census: &Census) -> Result<Self, Error> {
        let (mut arms_of, mut posts) = ([Arms::default(); 256], [false; 256]);
        for (symbol, c) in
            census.symbols().filter_map(|symbol| Some((symbol, sheet.character(symbol)?)))
        {
            arms_of[usize::from(symbol)] = arms(c).unwrap_or_default();
            posts[usize::from(symbol)] = is_post(c);
        }
        let underscored = !arms_of.iter().any(|arms| arms.is_across());
        if underscored {
            arms_of[usize::from(b'_')] = Arms { left: true, right: true, ..Arms::default() };
        }
        let (columns, rows) = drawn_lines(sheet, &arms_of, &posts, underscored);
        let unframed = || misdrawn("these lines enclose no room").on_line(sheet.rows[0].line);
        let across = Axis::through(&columns).ok_or_else(unframed)?;
        let down = Axis::through(&rows).ok_or_else(unframed)?;
        let has_junctions = arms_of.iter().any(|arms| arms.is_across() && arms.is_upright());
        if !has_junctions && (across.pitch == 1 || (down.pitch == 1 && !underscored)) {
            let error = misdrawn("the walls of this maze are not evenly spaced");
            return Err(error.on_line(sheet.rows[0].line));
        }
        Ok(Self { across, down, arms: arms_of, posts, underscored })
    }

    fn room_at(&self, row: usize, col: usize) -> Cell {
        Cell::new(self.down.room_at(row), self.across.room_at(col))
    }

    /// Whether `room` has a wall on `side`, or the place at which that wall is only partly drawn.
    fn has_wall(&self, sheet: &Sheet, room: Cell, side: Direction) -> Result<bool, (usize, usize)> {
        let arms = |row, col| self.arms[usize::from(sheet.at(row, col))];
        if matches!(side, Direction::Up | Direction::Down) {
            let row = self.down.line(room.row + u32::from(side == Direction::Down));
            let cols = self.across.inside(room.col);
            let joined = arms(row, cols.start - 1).right || arms(row, cols.end).left;
            is_drawn(cols, joined, |col| arms(row, col).is_across()).map_err(|col| (row, col))
        } else {
            let col = self.across.line(room.col + u32::from(side == Direction::Right));
            let rows = self.down.inside(room.row);
            let joined =
                (!self.underscored && arms(rows.start - 1, col).down) || arms(rows.end, col).up;
            is_drawn(rows, joined, |row| arms(row, col).is_upright()).map_err(|row| (row, col))
        }
    }

    /// Leaves only what stands in the rooms, in the gaps of the outer wall, and outside it.
    fn erase_lines(&self, sheet: &mut Sheet) -> Result<(), Error> {
        for row in 0..sheet.rows.len() {
            let (span, is_line) = (sheet.rows[row].span.clone(), self.down.has_line_at(row));
            for (col, index) in span.enumerate() {
                let symbol = usize::from(sheet.symbols[index]);
                let is_corner = is_line && self.across.has_line_at(col);
                if self.arms[symbol] != Arms::default() || (is_corner && self.posts[symbol]) {
                    sheet.symbols[index] = SPACE;
                } else if !matches!(symbol as Symbol, SPACE | b'.')
                    && (self.across.has_inner_line_at(col)
                        || (!self.underscored && self.down.has_inner_line_at(row)))
                {
                    return Err(sheet.blame(
                        row,
                        col,
                        misdrawn("this mark stands between two rooms"),
                    ));
                }
            }
        }
        Ok(())
    }
}

/// Which columns and which rows of the sheet have a line of the lattice in them.
fn drawn_lines(
    sheet: &Sheet,
    arms: &[Arms; 256],
    posts: &[bool; 256],
    underscored: bool,
) -> (Vec<bool>, Vec<bool>) {
    let arms = |symbol: &Symbol| arms[usize::from(*symbol)];
    let is_post = |symbol: &Symbol| posts[usize::from(*symbol)];
    let mut columns = vec![false; sheet.width()];
    let rows = sheet.all_rows().map(|row| {
        let has_stroke = row.iter().any(|symbol| arms(symbol).is_across());
        let opens_with_post = row.iter().find(|&&symbol| symbol != SPACE).is_some_and(is_post);
        let has_upright = row.iter().any(|symbol| arms(symbol).is_upright());
        let is_line = has_stroke || (opens_with_post && !has_upright);
        for (column, symbol) in columns.iter_mut().zip(row) {
            *column |= arms(symbol).is_upright() || (is_line && !underscored && is_post(symbol));
        }
        let ends_a_line = |symbol| arms(symbol).up != arms(symbol).down;
        is_line || row.iter().any(ends_a_line) || (underscored && has_upright)
    });
    let rows = rows.collect();
    (columns, rows)
}

/// Whether a line runs along `places`; `joined` says so where there is no room to draw one.
/// It may stop one place short of each corner, as in `+ - +`.
fn is_drawn(
    places: Range<usize>,
    joined: bool,
    is_stroke: impl Fn(usize) -> bool,
) -> Result<bool, usize> {
    let Some(first) = places.clone().find(|&place| is_stroke(place)) else {
        return Ok(places.is_empty() && joined);
    };
    let inset = usize::from(first == places.start + 1 && !is_stroke(places.end - 1));
    let gap = (places.start + inset..places.end - inset).find(|&place| !is_stroke(place));
    gap.map_or(Ok(true), Err)
}
