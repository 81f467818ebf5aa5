//! Where the corners of the rooms are, and which walls are drawn between them.

use std::ops::Range;

use super::axis::Axis;
use crate::Error;
use crate::maze::{Cell, Direction, Grid};
use crate::read::maze::layout::Layout;
use crate::read::maze::options::{FORMAT, Format};
use crate::read::maze::sheet::{BLANK, Symbol, Symbols};
use crate::read::maze::strokes::{Arms, arms, is_post};
use crate::setting::phrase;

fn misdrawn(message: &str) -> Error {
    Error::new(message).advising(phrase![
        "thin walls need rooms of one size; if each character is a cell, add ",
        FORMAT.to(Format::Drawing)
    ])
}

#[derive(Clone)]
pub(super) struct Lattice {
    across: Axis,
    down: Axis,
    arms: [Arms; 256],
    posts: [bool; 256],
    /// Whether a room's floor is an underscore on the room's own line.
    underscored: bool,
}

impl Lattice {
    pub(super) fn new(layout: &Layout<'_>) -> Result<Self, Error> {
        let (mut arms_of, mut posts) = ([Arms::default(); 256], [false; 256]);
        for symbol in layout.sheet.census.iter() {
            let Some(c) = layout.sheet.character(symbol) else { continue };
            arms_of[usize::from(symbol)] = arms(c).unwrap_or_default();
            posts[usize::from(symbol)] = is_post(c);
        }
        let underscored = !arms_of.iter().any(|arms| arms.is_across());
        if underscored {
            arms_of[usize::from(b'_')] = Arms { left: true, right: true, ..Arms::default() };
        }
        let (columns, rows) = drawn_lines(layout, &arms_of, &posts, underscored);
        let unframed = || misdrawn("these lines enclose no room");
        let across = Axis::through(&columns).ok_or_else(unframed)?;
        let down = Axis::through(&rows).ok_or_else(unframed)?;
        let has_junctions = arms_of.iter().any(|arms| arms.is_across() && arms.is_upright());
        if !has_junctions && (across.pitch == 1 || (down.pitch == 1 && !underscored)) {
            return Err(misdrawn("the walls of this maze are not evenly spaced"));
        }
        Ok(Self { across, down, arms: arms_of, posts, underscored })
    }

    /// The lattice whose corners are also where level walls end, since no upright need stand there.
    ///
    /// A half stroke such as `╴` marks a corner. A plain wall may end on one or just short of it,
    /// and beside upright inner walls it is more likely damaged.
    pub(super) fn divided_at_wall_ends(&self, layout: &Layout<'_>) -> Option<Self> {
        let arms = |symbol: Symbol| self.arms[usize::from(symbol)];
        let is_level = |symbol| arms(symbol).is_across();
        let divided = |is_corner: &dyn Fn([Symbol; 3]) -> bool| {
            let corners = layout.rows().flat_map(|row| {
                let places = row.array_windows().zip(1..);
                places.filter_map(|(&around, col)| is_corner(around).then_some(col))
            });
            Some(self.across.divided_at(corners)).filter(|finer| finer.rooms > self.across.rooms)
        };
        let at_plain_ends = || {
            let on =
                divided(&|[left, here, right]| is_level(here) && [left, right].contains(&BLANK));
            let past = divided(&|[left, here, right]| {
                here == BLANK && (is_level(left) || is_level(right))
            });
            let widest = on.into_iter().chain(past).max_by_key(|across| across.pitch);
            widest.filter(|across| across.pitch > 1 && self.across.rooms == 1)
        };
        let at_half_strokes = divided(&|[_, here, _]| arms(here).left != arms(here).right);
        let across = at_half_strokes.or_else(at_plain_ends)?;
        Some(Self { across, ..self.clone() })
    }

    pub(super) fn is_one_room(&self) -> bool {
        (self.down.rooms, self.across.rooms) == (1, 1)
    }

    /// The rooms with their walls.
    pub(super) fn walls(&self, layout: &Layout<'_>) -> Result<Grid, Error> {
        let mut fault = None;
        let rooms = Grid::from_fn(self.down.rooms, self.across.rooms, |_| false)?;
        let grid = rooms.with_thin_walls(|room, side| {
            self.has_wall(layout, room, side).unwrap_or_else(|place| {
                fault.get_or_insert(place);
                true
            })
        });
        fault.map_or(Ok(grid), |(row, col)| {
            Err(layout.blame(row, col, misdrawn("this wall is only partly drawn")))
        })
    }

    pub(super) fn room_at(&self, row: usize, col: usize) -> Cell {
        Cell::new(self.down.room_at(row), self.across.room_at(col))
    }

    /// Whether `room` has a wall on `side`, or the place at which that wall is only partly drawn.
    fn has_wall(
        &self,
        layout: &Layout<'_>,
        room: Cell,
        side: Direction,
    ) -> Result<bool, (usize, usize)> {
        let arms = |row, col| self.arms[usize::from(layout.at(row, col))];
        if matches!(side, Direction::Up | Direction::Down) {
            let row = self.down.line(room.row + u32::from(side == Direction::Down));
            let cols = self.across.inside(room.col);
            let joined = arms(row, cols.start - 1).right || arms(row, cols.end).left;
            let is_stroke = |col| arms(row, col).is_across();
            // In `│ ─── │` the blanks are ways through, which in `+ - +` they are not.
            let may_stop_short =
                joined || self.underscored || !arms(row, cols.start - 1).is_upright();
            match is_drawn(cols.clone(), joined, is_stroke) {
                Ok(true) if !may_stop_short && !is_stroke(cols.start) => Err((row, cols.start)),
                drawn => drawn.map_err(|col| (row, col)),
            }
        } else {
            let col = self.across.line(room.col + u32::from(side == Direction::Right));
            let rows = self.down.inside(room.row);
            let joined =
                (!self.underscored && arms(rows.start - 1, col).down) || arms(rows.end, col).up;
            is_drawn(rows, joined, |row| arms(row, col).is_upright()).map_err(|row| (row, col))
        }
    }

    /// Whether `symbol` at this place is a piece of wall or a corner's post.
    pub(super) fn is_drawn_with(&self, row: usize, col: usize, symbol: Symbol) -> bool {
        self.arms[usize::from(symbol)] != Arms::default()
            || (self.posts[usize::from(symbol)]
                && self.down.has_line_at(row)
                && self.across.has_line_at(col))
    }

    /// What stands in the rooms, in the gaps of the outer wall, and outside it.
    pub(super) fn contents(&self, layout: &Layout<'_>) -> Result<Symbols, Error> {
        let mut contents = Symbols::default();
        for (row, symbols) in layout.rows().enumerate() {
            for (col, &symbol) in symbols.iter().enumerate() {
                if symbol == BLANK || self.is_drawn_with(row, col, symbol) {
                    continue;
                }
                let is_on_wall = self.across.has_inner_line_at(col)
                    || (!self.underscored && self.down.has_inner_line_at(row));
                if is_on_wall && symbol != b'.' {
                    return Err(layout.blame(
                        row,
                        col,
                        misdrawn("this mark stands between two rooms"),
                    ));
                }
                contents.extend([symbol]);
            }
        }
        Ok(contents)
    }
}

/// Which columns and which rows of the sheet have a line of the lattice in them.
fn drawn_lines(
    layout: &Layout<'_>,
    arms: &[Arms; 256],
    posts: &[bool; 256],
    underscored: bool,
) -> (Vec<bool>, Vec<bool>) {
    let arms = |symbol: &Symbol| arms[usize::from(*symbol)];
    let is_post = |symbol: &Symbol| posts[usize::from(*symbol)];
    let mut columns = vec![false; layout.width()];
    let rows = layout.rows().map(|row| {
        let has_stroke = row.iter().any(|symbol| arms(symbol).is_across());
        let opens_with_post = row.iter().find(|&&symbol| symbol != BLANK).is_some_and(is_post);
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
