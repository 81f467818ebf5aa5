//! A* from cell to cell, for what a network cannot do: starts in water, whose moves are one-way,
//! and maps so full of corners that their network would be larger than they deserve.

use std::marker::PhantomData;

use super::buckets::Buckets;
use super::metric::{Cost, Metric};
use super::shared::Searchable;
use crate::Limit;
use crate::limits::Meter;
use crate::maze::grid::Passage;
use crate::maze::{Cell, Direction, Grid, Path};

/// The region of walls and water.
const NO_REGION: u32 = 0;

#[derive(Debug)]
pub(super) struct Cells<Rule> {
    grid: Grid,
    /// For each cell, a bit for each of [`Direction::ALL`] in which it can be left.
    ways_out: Vec<u8>,
    /// Two cells of land are in the same region if a path joins them.
    regions: Vec<u32>,
    rule: PhantomData<Rule>,
}

/// The memory for one query at a time.
#[derive(Debug)]
pub(super) struct Visits<Price> {
    /// For each cell, 0 if it is unseen, or 1 more than the place of its visit.
    places: Vec<u32>,
    visits: Vec<Visit<Price>>,
    queue: Buckets,
}

/// The cheapest way to a cell that is known so far.
#[derive(Clone, Copy, Debug)]
struct Visit<Price> {
    cell: Cell,
    cost: Price,
    arrival: Direction,
}

impl<Rule: Metric> Cells<Rule> {
    pub(super) fn new(grid: &Grid, meter: &Meter) -> Result<Self, Limit> {
        let mut ways_out = vec![0; grid.area()];
        for (turn, cell) in grid.cells().filter(|&cell| grid.is_open(cell)).enumerate() {
            super::check_now_and_then(meter, turn)?;
            let is_open = |&&direction: &&Direction| {
                matches!(grid.passage(cell, direction, Rule::MOVES), Some((_, Passage::Open)))
            };
            let open = Rule::MOVES.directions().iter().filter(is_open);
            ways_out[grid.index(cell)] = open.map(|&direction| 1 << direction as u8).sum();
        }
        let mut map = Self { grid: grid.clone(), ways_out, regions: Vec::new(), rule: PhantomData };
        map.regions = map.label_regions(meter)?;
        Ok(map)
    }

    fn label_regions(&self, meter: &Meter) -> Result<Vec<u32>, Limit> {
        let grid = &self.grid;
        let (mut regions, mut todo, mut turn) = (vec![NO_REGION; grid.area()], Vec::new(), 0);
        let land = grid.cells().filter(|&cell| grid.is_open(cell) && !grid.is_water(cell));
        for (first, region) in land.zip(NO_REGION + 1..) {
            let mut claim = |cell: &Cell| {
                let label = &mut regions[grid.index(*cell)];
                (*label == NO_REGION).then(|| *label = region).is_some()
            };
            todo.extend(Some(first).filter(&mut claim));
            while let Some(cell) = todo.pop() {
                super::check_now_and_then(meter, turn)?;
                turn += 1;
                todo.extend(self.ways_out(cell).map(|way| cell.step(way)).filter(&mut claim));
            }
        }
        Ok(regions)
    }

    #[inline]
    fn ways_out(&self, cell: Cell) -> impl Iterator<Item = Direction> {
        let mut ways = self.ways_out[self.grid.index(cell)];
        std::iter::from_fn(move || {
            let direction = *Direction::ALL.get(ways.trailing_zeros() as usize)?;
            ways &= ways - 1;
            Some(direction)
        })
    }

    /// Records `visit` and queues it, unless its cell has been reached as cheaply.
    #[inline]
    fn arrive(&self, memory: &mut Visits<Rule::Cost>, visit: Visit<Rule::Cost>, goal: Cell) {
        let place = &mut memory.places[self.grid.index(visit.cell)];
        if *place == 0 {
            memory.visits.push(visit);
            *place = memory.visits.len() as u32;
        } else if visit.cost < memory.visits[*place as usize - 1].cost {
            memory.visits[*place as usize - 1] = visit;
        } else {
            return;
        }
        memory.queue.push((visit.cost + Rule::between(visit.cell, goal)).bucket(), *place - 1);
    }

    fn retrace(&self, memory: &Visits<Rule::Cost>, start: Cell, end: Visit<Rule::Cost>) -> Path {
        let previous = |&cell: &Cell| {
            let visit = memory.visits[memory.places[self.grid.index(cell)] as usize - 1];
            (cell != start).then(|| cell.step(visit.arrival.opposite()))
        };
        let mut cells: Vec<Cell> = std::iter::successors(Some(end.cell), previous).collect();
        cells.reverse();
        Rule::path(cells, end.cost)
    }
}

impl<Rule: Metric> Searchable for Cells<Rule> {
    type Memory = Visits<Rule::Cost>;

    fn memory(&self) -> Self::Memory {
        Visits { places: vec![0; self.grid.area()], visits: Vec::new(), queue: Buckets::default() }
    }

    fn path(
        &self,
        memory: &mut Self::Memory,
        start: Cell,
        goal: Cell,
        meter: &mut Meter,
    ) -> Result<Option<Path>, Limit> {
        let region = |cell| self.regions[self.grid.index(cell)];
        if region(start) != NO_REGION && region(start) != region(goal) {
            return Ok(None);
        }
        memory.visits.drain(..).for_each(|visit| memory.places[self.grid.index(visit.cell)] = 0);
        memory.queue.clear();
        let first = Visit { cell: start, cost: Rule::Cost::default(), arrival: Direction::Right };
        self.arrive(memory, first, goal);
        // An octile bucket holds unequal costs, so the goal's bucket is searched to its end.
        let mut best = Visit { cost: Rule::Cost::FAR, ..first };
        while let Some((bucket, place)) = memory.queue.pop_below(best.cost) {
            let visit = memory.visits[place as usize];
            let estimate = visit.cost + Rule::between(visit.cell, goal);
            if estimate.bucket() != bucket || estimate >= best.cost {
                continue;
            }
            meter.spend(1)?;
            if visit.cell == goal {
                best = visit;
            }
            for arrival in self.ways_out(visit.cell) {
                let cell = visit.cell.step(arrival);
                let cost = visit.cost + Rule::between(visit.cell, cell);
                self.arrive(memory, Visit { cell, cost, arrival }, goal);
            }
        }
        Ok((best.cost < Rule::Cost::FAR).then(|| self.retrace(memory, start, best)))
    }
}
