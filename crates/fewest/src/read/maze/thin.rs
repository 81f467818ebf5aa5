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

use super::alphabet::Role;
use super::legend::Legend;
use super::options::{FLOOR, FORMAT, Format, GOAL, START};
use super::plan::Plan;
use super::region::Region;
use super::sheet::{BLANK, Symbol};
use super::strokes::{Arms, DOWN, LEFT, LEVEL, RIGHT, UP, UPRIGHT, arms};
use crate::Error;
use crate::maze::{Cell, Direction, Grid};
use crate::setting::phrase;

/// Beside the arms: a character that can stand at a corner without saying which walls meet there.
const POST: Arms = 16;
const POSTS: &str = "+oO.:*#·•'";

/// The rooms of `region`. `None` if there is only one, whose lines are then the frame of a drawing.
pub(super) fn read(region: &Region<'_>) -> Result<Option<Plan>, Error> {
    let (sheet, mut lattice) = (region.sheet, Lattice::new(region)?);
    let is_asked = sheet.alphabet.options.format == Some(Format::Thin);
    if lattice.down.rooms * lattice.across.rooms == 1 && !is_asked {
        return Ok(None);
    }
    let grid = lattice.walls().or_else(|error| {
        lattice.across = lattice.divided_at_wall_ends().ok_or_else(|| error.clone())?;
        lattice.walls().or(Err(error))
    })?;
    let legend = Legend::new(sheet, &lattice.contents()?, false)?;
    if let Some(wall) = legend.symbols(Role::Wall).next() {
        let error =
            Error::new(format!("a room holds `{}`, which is usually a wall", sheet.name(wall)));
        let help = phrase!["name it with ", FLOOR, ", ", START, " or ", GOAL];
        return Err(region.blame_symbol(wall, error.advising(help)));
    }
    let room_at = |(row, col)| {
        let room = Cell::new(lattice.down.room_at(row), lattice.across.room_at(col));
        (!lattice.is_wall_or_post(row, col)).then_some(room)
    };
    Ok(Some(Plan { format: Format::Thin, ..legend.plan(region, grid, room_at)? }))
}

fn misdrawn(message: &str) -> Error {
    let help = "thin walls need rooms of one size; if each character is a cell, add ";
    Error::new(message).advising(phrase![help, FORMAT.to(Format::Drawing)])
}

/// Evenly spaced lines along one axis.
#[derive(Clone, Copy)]
struct Axis {
    first: usize,
    pitch: usize,
    rooms: usize,
}

impl Axis {
    /// The widest even spacing that passes through all of `places`.
    fn through(places: impl Iterator<Item = usize> + Clone) -> Option<Self> {
        fn gcd(one: usize, other: usize) -> usize {
            if other == 0 { one } else { gcd(other, one % other) }
        }
        let (first, last) = (places.clone().min()?, places.clone().max()?);
        let pitch = places.fold(0, |pitch, place| gcd(pitch, place - first));
        Some(Self { first, pitch, rooms: (last - first).checked_div(pitch)? })
    }

    fn line(self, index: usize) -> usize {
        self.first + index * self.pitch
    }

    /// The places between the two lines of a room.
    fn inside(self, room: usize) -> Range<usize> {
        self.line(room) + 1..self.line(room + 1)
    }

    /// Whether one of `lines` is at `place`.
    fn has(self, lines: Range<usize>, place: usize) -> bool {
        let offset = place.checked_sub(self.first).filter(|offset| offset % self.pitch == 0);
        offset.is_some_and(|offset| lines.contains(&(offset / self.pitch)))
    }

    /// The room that holds `place`, or the nearest one.
    fn room_at(self, place: usize) -> u32 {
        (place.saturating_sub(self.first + 1) / self.pitch).min(self.rooms - 1) as u32
    }
}

struct Lattice<'a> {
    region: &'a Region<'a>,
    across: Axis,
    down: Axis,
    arms: [Arms; 256],
    /// Whether a room's floor is an underscore on the room's own line.
    is_underscored: bool,
}

impl<'a> Lattice<'a> {
    fn new(region: &'a Region<'a>) -> Result<Self, Error> {
        let mut table = [0; 256];
        for &symbol in &region.sheet.census {
            let c = region.sheet.character(symbol).unwrap_or(' ');
            table[usize::from(symbol)] = if POSTS.contains(c) { POST } else { arms(c) };
        }
        let is_underscored = table.iter().all(|arms| arms & LEVEL == 0);
        table[usize::from(b'_')] = if is_underscored { LEVEL } else { 0 };
        let (mut rows, mut is_column) = (Vec::new(), vec![false; region.width()]);
        for (index, row) in region.rows().enumerate() {
            let arms = || row.iter().map(|&symbol| table[usize::from(symbol)]);
            let all = arms().fold(0, |all, arms| all | arms);
            let opens_with_post =
                arms().nth(row.len() - row.trim_ascii_start().len()) == Some(POST);
            let is_line = all & LEVEL != 0 || (opens_with_post && all & UPRIGHT == 0);
            let corners = if is_line && !is_underscored { UPRIGHT | POST } else { UPRIGHT };
            is_column.iter_mut().zip(arms()).for_each(|(is, arms)| *is |= arms & corners != 0);
            let ends_a_line = arms().any(|arms| matches!(arms & UPRIGHT, UP | DOWN));
            rows.extend(
                (is_line || ends_a_line || (is_underscored && all & UPRIGHT != 0)).then_some(index),
            );
        }
        let across = Axis::through((0..region.width()).filter(|&col| is_column[col]));
        let Some((across, down)) = across.zip(Axis::through(rows.into_iter())) else {
            return Err(misdrawn("these lines enclose no room"));
        };
        let has_junctions = table.iter().any(|arms| arms & LEVEL != 0 && arms & UPRIGHT != 0);
        if !has_junctions && (across.pitch == 1 || (down.pitch == 1 && !is_underscored)) {
            return Err(misdrawn("the walls of this maze are not evenly spaced"));
        }
        Ok(Self { region, across, down, arms: table, is_underscored })
    }

    /// Whether the character at a place has any of `arms`.
    fn has(&self, arms: Arms, row: usize, col: usize) -> bool {
        self.arms[usize::from(self.region.at(row, col))] & arms != 0
    }

    /// The columns of rooms whose corners are also where level walls end, with no upright there.
    ///
    /// A half stroke such as `╴` marks a corner. A plain wall may end on one or just short of it,
    /// and beside upright inner walls it is more likely damaged.
    fn divided_at_wall_ends(&self) -> Option<Axis> {
        let Axis { first, rooms, .. } = self.across;
        let divided = |is_corner: &dyn Fn(usize, usize) -> bool| {
            let is_column = |&col: &usize| (0..self.region.height()).any(|row| is_corner(row, col));
            let inner = (first + 1..self.across.line(rooms)).filter(is_column);
            Axis::through(inner.chain((0..=rooms).map(|line| self.across.line(line))))
                .filter(|it| it.rooms > rooms)
        };
        let is_level = |row, col| self.has(LEVEL, row, col);
        let is_blank = |row, col| self.region.at(row, col) == BLANK;
        let on = divided(&|row, col| {
            is_level(row, col) && (is_blank(row, col - 1) || is_blank(row, col + 1))
        });
        let past = divided(&|row, col| {
            is_blank(row, col) && (is_level(row, col - 1) || is_level(row, col + 1))
        });
        let plain = on.into_iter().chain(past).max_by_key(|across| across.pitch);
        let at_half_strokes =
            divided(&|row, col| self.has(LEFT, row, col) != self.has(RIGHT, row, col));
        at_half_strokes.or(plain.filter(|across| across.pitch > 1 && rooms == 1))
    }

    /// The rooms with their walls.
    fn walls(&self) -> Result<Grid, Error> {
        let (rooms, mut fault) =
            (Grid::from_fn(self.down.rooms, self.across.rooms, |_| false)?, None);
        let grid = rooms.with_thin_walls(|room, side| {
            let wall = self.has_wall(room.row as usize, room.col as usize, side);
            fault = fault.or(wall.err());
            wall == Ok(true)
        });
        fault.map_or(Ok(grid), |at| {
            Err(self.region.blame(at, misdrawn("this wall is only partly drawn")))
        })
    }

    /// Whether a room has a wall on `side`, or the place at which that wall is only partly drawn.
    fn has_wall(&self, row: usize, col: usize, side: Direction) -> Result<bool, (usize, usize)> {
        let (rows, cols) = (self.down.inside(row), self.across.inside(col));
        if matches!(side, Direction::Left | Direction::Right) {
            let col = self.across.line(col + usize::from(side == Direction::Right));
            let is_joined = (!self.is_underscored && self.has(DOWN, rows.start - 1, col))
                || self.has(UP, rows.end, col);
            return is_drawn(rows, is_joined, |row| self.has(UPRIGHT, row, col))
                .map_err(|row| (row, col));
        }
        let (row, first) = (self.down.line(row + usize::from(side == Direction::Down)), cols.start);
        let is_joined = self.has(RIGHT, row, first - 1) || self.has(LEFT, row, cols.end);
        // In `│ ─── │` the blanks are ways through, which in `+ - +` they are not.
        let may_stop_short = is_joined || self.is_underscored || !self.has(UPRIGHT, row, first - 1);
        match is_drawn(cols, is_joined, |col| self.has(LEVEL, row, col)) {
            Ok(true) if !may_stop_short && !self.has(LEVEL, row, first) => Err((row, first)),
            drawn => drawn.map_err(|col| (row, col)),
        }
    }

    fn is_wall_or_post(&self, row: usize, col: usize) -> bool {
        let is_on = |axis: Axis, place| axis.has(0..axis.rooms + 1, place);
        self.has(LEVEL | UPRIGHT, row, col)
            || (self.has(POST, row, col) && is_on(self.down, row) && is_on(self.across, col))
    }

    /// What stands in the rooms, in the gaps of the outer wall, and outside it.
    fn contents(&self) -> Result<Vec<Symbol>, Error> {
        let is_inner = |axis: Axis, place| axis.has(1..axis.rooms, place);
        let is_mark = |&&it: &&Symbol| it != BLANK && self.arms[usize::from(it)] & !POST == 0;
        let mut contents = Vec::new();
        for &symbol in self.region.sheet.census.iter().filter(is_mark) {
            for (row, col) in
                self.region.places(symbol).filter(|at| !self.is_wall_or_post(at.0, at.1))
            {
                let is_on_wall = is_inner(self.across, col)
                    || (!self.is_underscored && is_inner(self.down, row));
                if is_on_wall && symbol != b'.' {
                    return Err(self
                        .region
                        .blame((row, col), misdrawn("this mark stands between two rooms")));
                }
                contents.extend((contents.last() != Some(&symbol)).then_some(symbol));
            }
        }
        Ok(contents)
    }
}

/// Whether a line runs along `places`; `is_joined` says so where there is no room to draw one.
/// It may stop one place short of each corner, as in `+ - +`.
fn is_drawn(
    places: Range<usize>,
    is_joined: bool,
    is_stroke: impl Fn(usize) -> bool,
) -> Result<bool, usize> {
    let Some(first) = places.clone().find(|&place| is_stroke(place)) else {
        return Ok(places.is_empty() && is_joined);
    };
    let inset = usize::from(first == places.start + 1 && !is_stroke(places.end - 1));
    let gap = (places.start + inset..places.end - inset).find(|&place| !is_stroke(place));
    gap.map_or(Ok(true), Err)
}
