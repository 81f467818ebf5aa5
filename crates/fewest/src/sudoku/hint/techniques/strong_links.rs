//! Short chains on one digit: skyscrapers, kites, turbot fish and their longer kin.
//!
//! A *strong link* is a unit in which the digit lies at one of two ends. An end is a cell or, in a
//! *grouped* link, the cells that the unit shares with another. If the far end of each link sees the
//! near end of the next, then the digit is at the first end or the last, and in no cell that sees both.

use crate::sudoku::Unit;
use crate::sudoku::hint::bits::{has_several, is_pair, lowest};
use crate::sudoku::hint::grid::{Candidate, Grid};
use crate::sudoku::hint::proof::{Link, Proof};
use crate::sudoku::hint::scan::{Effect, Flow, Rank, Scan};

/// A set of the digit's cells, by their order on the board. A digit with more cells than fit, which
/// takes a nearly empty board past 11×11, is left to the other techniques.
type Cells = u128;

#[derive(Clone, Copy, PartialEq)]
struct End {
    cells: Cells,
    /// The cells that are peers of all of these.
    sees: Cells,
}

#[derive(Clone, Copy, PartialEq)]
struct StrongLink {
    unit: usize,
    near: End,
    far: End,
}

/// The cells and links of one digit.
struct Layer<'a> {
    grid: &'a Grid,
    digit: usize,
    cells: Vec<usize>,
    in_unit: Vec<Cells>,
    /// Each link both ways round.
    links: Vec<StrongLink>,
    /// The links that can follow each link are `successors[starts[link]..starts[link + 1]]`.
    successors: Vec<usize>,
    starts: Vec<usize>,
    /// For each count of further links, then for each link: what the last end might see.
    outlook: Vec<Cells>,
}

/// Chains of `N` strong links.
pub(in super::super) fn find<const N: usize>(grid: &Grid, scan: &mut Scan<'_>) -> Flow {
    let mut layer = Layer::new(grid);
    for digit in scan.digits() {
        scan.meter.spend(1)?;
        layer.load(digit);
        if layer.links.len() < 2 * N {
            continue;
        }
        layer.look_ahead(N);
        for (index, &first) in layer.links.iter().enumerate() {
            layer.extend(&mut [first; N], 0, index, 0, scan);
        }
    }
    Ok(())
}

impl<'a> Layer<'a> {
    fn new(grid: &'a Grid) -> Self {
        let usual = grid.units.count();
        Self {
            grid,
            digit: 0,
            cells: Vec::with_capacity(usual),
            in_unit: vec![0; usual],
            links: Vec::with_capacity(2 * usual),
            successors: Vec::new(),
            starts: Vec::with_capacity(2 * usual),
            outlook: Vec::new(),
        }
    }

    fn load(&mut self, digit: usize) {
        let (grid, units) = (self.grid, self.grid.units);
        self.digit = digit;
        self.links.clear();
        self.cells.clear();
        self.cells.extend((0..units.size).flat_map(|row| grid.cells(row, grid.places(digit, row))));
        if self.cells.len() > Cells::BITS as usize {
            return;
        }
        self.in_unit.fill(0);
        for (index, &cell) in self.cells.iter().enumerate() {
            units.homes(cell).into_iter().for_each(|unit| self.in_unit[unit] |= 1 << index);
        }
        for unit in (0..units.count()).filter(|&unit| has_several(grid.places(digit, unit))) {
            self.add_links(unit);
        }
    }

    fn add_links(&mut self, unit: usize) {
        let (units, all) = (self.grid.units, self.in_unit[unit]);
        let (places, known) = (self.grid.places(self.digit, unit), self.links.len());
        if is_pair(places) {
            return self.add_link(unit, all & (all - 1), known);
        }
        let is_box = unit >= units.first(Unit::Box);
        let across: &[Unit] = if is_box { &[Unit::Row, Unit::Column] } else { &[Unit::Box] };
        let homes_at = |place| units.homes(units.cell_at(unit, place));
        // A line parts in one way at most, and its first cell shows how.
        let starts = if is_box { places } else { 1 << lowest(places) };
        for start in self.grid.cells(unit, starts) {
            for &kind in across {
                let near = units.homes(start)[kind as usize];
                let rest = places & !units.crossing(unit, near);
                let holds_the_rest = |&kind: &Unit| {
                    rest & !units.crossing(unit, homes_at(lowest(rest))[kind as usize]) == 0
                };
                if rest != 0 && across.iter().any(holds_the_rest) {
                    self.add_link(unit, all & self.in_unit[near], known);
                }
            }
        }
    }

    /// Adds the link from `near` to the rest of `unit`, unless it is among those from `known` on.
    fn add_link(&mut self, unit: usize, near: Cells, known: usize) {
        if self.links[known..].iter().all(|link| link.near.cells != near) {
            let (near, far) = (self.end(near), self.end(self.in_unit[unit] & !near));
            // An end that sees nothing outside the link can neither go on nor eliminate.
            if near.sees & !far.cells != 0 && far.sees & !near.cells != 0 {
                self.links.push(StrongLink { unit, near, far });
                self.links.push(StrongLink { unit, near: far, far: near });
            }
        }
    }

    fn end(&self, cells: Cells) -> End {
        let peers =
            |cell| self.grid.units.homes(cell).iter().fold(0, |all, &at| all | self.in_unit[at]);
        End { cells, sees: self.members(cells).fold(!cells, |all, cell| all & peers(cell)) }
    }

    fn members(&self, mut cells: Cells) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let cell = (cells != 0).then(|| self.cells[cells.trailing_zeros() as usize]);
            cells &= cells.wrapping_sub(1);
            cell
        })
    }

    fn candidates(&self, cells: Cells) -> impl Iterator<Item = Candidate> {
        self.members(cells).map(|cell| Candidate { cell, digit: self.digit })
    }

    /// Joins the links up, for chains of `length`.
    fn look_ahead(&mut self, length: usize) {
        let (count, mut filled) = (self.links.len(), 0);
        self.successors.resize(count * count, 0);
        self.starts.clear();
        for link in &self.links {
            self.starts.push(filled);
            let closed = !link.far.sees | link.near.cells;
            for (index, next) in self.links.iter().enumerate() {
                self.successors[filled] = index;
                filled += usize::from(next.near.cells & closed == 0);
            }
        }
        self.starts.push(filled);
        self.outlook.clear();
        self.outlook.extend(self.links.iter().map(|link| link.far.sees & !link.near.cells));
        for further in 1..length {
            for link in 0..count {
                let nearer = &self.outlook[(further - 1) * count..];
                let seen = self.successors(link).iter().fold(0, |all, &next| all | nearer[next]);
                self.outlook
                    .push(seen & !(self.links[link].near.cells | self.links[link].far.cells));
            }
        }
    }

    fn successors(&self, link: usize) -> &[usize] {
        &self.successors[self.starts[link]..self.starts[link + 1]]
    }

    /// Puts link `index` after the first `length` of `chain`, which take up `used`, and goes on.
    fn extend(
        &self,
        chain: &mut [StrongLink],
        length: usize,
        index: usize,
        used: Cells,
        scan: &mut Scan<'_>,
    ) {
        let (link, further) = (self.links[index], chain.len() - length - 1);
        let cells = link.near.cells | link.far.cells;
        let victims = chain[0].near.sees & self.outlook[further * self.links.len() + index] & !used;
        if victims == 0 || cells & used != 0 {
            return;
        }
        chain[length] = link;
        if further == 0 {
            return self.offer(chain, victims, scan);
        }
        for &next in self.successors(index) {
            self.extend(chain, length + 1, next, used | cells, scan);
        }
    }

    fn offer(&self, chain: &[StrongLink], victims: Cells, scan: &mut Scan<'_>) {
        let kinds = || chain.iter().map(|link| self.grid.units.name(link.unit).0);
        let are_parallel =
            [Unit::Row, Unit::Column].iter().any(|&line| kinds().all(|of| of == line));
        let is_grouped = chain.iter().any(|link| !is_pair(self.grid.places(self.digit, link.unit)));
        let technique = match (chain.len(), is_grouped) {
            (2, true) => "grouped turbot fish",
            (2, false) if are_parallel => "skyscraper",
            (2, false) if kinds().all(|kind| kind != Unit::Box) => "two-string kite",
            _ => scan.technique,
        };
        let rating = scan.rating.plus(if is_grouped { 3 } else { usize::from(!are_parallel) });
        let effect = Effect::eliminate(self.candidates(victims));
        scan.offer(technique, Rank::by_yield(rating, &effect), effect, || self.proof(chain));
    }

    fn proof(&self, chain: &[StrongLink]) -> Proof {
        let ends = chain.iter().flat_map(|link| [link.near, link.far]);
        let links = Link::by_turns(ends.map(|end| self.candidates(end.cells).collect()));
        let (first, last) = (chain[0].near, chain[chain.len() - 1].far);
        Proof { chains: vec![links], ..Proof::new("strong-links", []) }
            .digit("digit", self.digit)
            .units("units", chain.iter().map(|link| link.unit))
            .cells("ends", self.members(first.cells).chain(self.members(last.cells)))
    }
}
