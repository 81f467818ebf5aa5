//! One octile path, by jump point search (Harabor and Grastien, 2011).
//!
//! Of the many equal paths, only those that take their diagonals first are followed. Such a path
//! turns only at a corner, so A* need queue nothing in between. A cell keeps one byte, for the way
//! back; its length lives only in the queue.

use foldhash::HashMap;

use super::agenda::Agenda;
use super::stops::Stops;
use crate::Limit;
use crate::limits::Meter;
use crate::maze::length::Rank;
use crate::maze::target::Target;
use crate::maze::{Cell, Direction, Grid, Moves};

/// A shortest way on a simple grid from any of `starts` to any of `goals`. All are open cells, and
/// the goals are in reading order.
pub(in crate::maze) fn path(
    grid: &Grid,
    [starts, goals]: [&[Cell]; 2],
    meter: &mut Meter,
) -> Result<Option<Vec<Cell>>, Limit> {
    let (stops, target) = (Stops::new(grid, goals), Target::around(goals));
    let mut trail = Trail::new(grid);
    let unmoved = Jump { direction: Direction::Right, moves: 0 };
    let mut agenda = Agenda::new();
    starts.iter().for_each(|&start| agenda.push(bound(&target, start), (start, unmoved)));
    while let Some((estimate, (cell, jump))) = agenda.pop(|&(cell, _)| !trail.contains(cell)) {
        meter.spend(1)?;
        trail.record(cell, jump);
        let rest = bound(&target, cell);
        if rest == Rank::ZERO && goals.binary_search(&cell).is_ok() {
            return Ok(Some(trail.way_to(cell)));
        }
        for_each_turn(grid, cell, jump, |direction| {
            let (moves, cost) = if direction.is_diagonal() {
                (slant(grid, &stops, goals, cell, direction), Rank::DIAGONAL)
            } else {
                (stops.run(cell, direction), Rank::STRAIGHT)
            };
            let Some(moves) = moves else { return };
            let cell = cell.steps(direction, moves);
            if !trail.contains(cell) {
                let estimate = estimate - rest + cost * moves + bound(&target, cell);
                agenda.push(estimate, (cell, Jump { direction, moves }));
            }
        });
    }
    Ok(None)
}

/// Calls `visit` with each direction in which a diagonals-first path may go on after `jump`.
#[inline]
fn for_each_turn(grid: &Grid, cell: Cell, jump: Jump, mut visit: impl FnMut(Direction)) {
    let bit = |direction: Direction| 1u8 << direction as u8;
    let ahead = jump.direction;
    let mut turns = if jump.moves == 0 { u8::MAX } else { bit(ahead) };
    if ahead.is_diagonal() {
        turns |= sides_of(ahead).map(bit).iter().sum::<u8>();
    } else {
        let behind = cell.step(ahead.opposite());
        for (side, diagonal) in turns_from(ahead) {
            let past_corner = grid.is_open(cell.step(side)) & !grid.is_open(behind.step(side));
            turns |= if past_corner { bit(side) | bit(diagonal) } else { 0 };
        }
    }
    while turns != 0 {
        visit(Direction::ALL[turns.trailing_zeros() as usize]);
        turns &= turns - 1;
    }
}

/// The two straight moves that make up a diagonal one.
#[inline]
fn sides_of(diagonal: Direction) -> [Direction; 2] {
    let (down, right) = diagonal.offset();
    [
        if right > 0 { Direction::Right } else { Direction::Left },
        if down > 0 { Direction::Down } else { Direction::Up },
    ]
}

/// Each side of a straight run, with the diagonal between it and the run.
#[inline]
fn turns_from(ahead: Direction) -> [(Direction, Direction); 2] {
    use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
    match ahead {
        Right => [(Down, DownRight), (Up, UpRight)],
        Left => [(Down, DownLeft), (Up, UpLeft)],
        Down => [(Right, DownRight), (Left, DownLeft)],
        _ => [(Right, UpRight), (Left, UpLeft)],
    }
}

/// The diagonal moves from `cell` to a goal, or to a cell from which a straight run leads somewhere.
#[inline]
fn slant(
    grid: &Grid,
    stops: &Stops,
    goals: &[Cell],
    mut cell: Cell,
    diagonal: Direction,
) -> Option<u32> {
    let [across, along] = sides_of(diagonal);
    let mut moves = 0;
    while [across, along, diagonal].iter().all(|&direction| grid.is_open(cell.step(direction))) {
        cell = cell.step(diagonal);
        moves += 1;
        let leads_on = stops.run(cell, across).is_some() || stops.run(cell, along).is_some();
        if leads_on || goals.binary_search(&cell).is_ok() {
            return Some(moves);
        }
    }
    None
}

/// The length from `cell` to the target if there were no walls.
#[inline]
fn bound(target: &Target, cell: Cell) -> Rank {
    let [straight, diagonal] = target.moves_from(cell, Moves::Octile);
    Rank::STRAIGHT * straight + Rank::DIAGONAL * diagonal
}

/// Some moves in one direction. A start is reached by a jump of no moves.
#[derive(Clone, Copy)]
struct Jump {
    direction: Direction,
    moves: u32,
}

/// The jump that reached each cell taken from the queue.
struct Trail<'grid> {
    grid: &'grid Grid,
    /// 0 for a cell not taken; else 8 × (1 + the moves, up to [`Self::LONG`]) + the direction.
    bytes: Vec<u8>,
    /// The moves of each jump of [`Self::LONG`] or more.
    long: HashMap<Cell, u32>,
}

impl<'grid> Trail<'grid> {
    const LONG: u32 = 30;

    fn new(grid: &'grid Grid) -> Self {
        Self { grid, bytes: vec![0; grid.area()], long: HashMap::default() }
    }

    #[inline]
    fn contains(&self, cell: Cell) -> bool {
        self.bytes[self.grid.index(cell)] != 0
    }

    #[inline]
    fn record(&mut self, cell: Cell, Jump { direction, moves }: Jump) {
        self.bytes[self.grid.index(cell)] = 8 * (1 + moves.min(Self::LONG) as u8) + direction as u8;
        if moves >= Self::LONG {
            self.long.insert(cell, moves);
        }
    }

    /// Every cell from a start to `goal`.
    fn way_to(&self, goal: Cell) -> Vec<Cell> {
        let mut cells = vec![goal];
        loop {
            let cell = cells[cells.len() - 1];
            let byte = self.bytes[self.grid.index(cell)];
            let moves = match u32::from(byte / 8) - 1 {
                0 => break,
                Self::LONG => self.long[&cell],
                moves => moves,
            };
            let back = Direction::ALL[usize::from(byte % 8)].opposite();
            cells.extend((1..=moves).map(|moves| cell.steps(back, moves)));
        }
        cells.reverse();
        cells
    }
}
