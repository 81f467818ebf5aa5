//! Everything that preparation learns about a map.

use super::allowance::Allowance;
use super::contract::{CORE, contract};
use super::corners::Corners;
use super::effort::Effort;
use super::landmarks::Landmarks;
use super::links::{Link, Links};
use super::metric::{Cost, Metric};
use super::trails::{Trail, Trails};
use crate::Limit;
use crate::limits::Meter;
use crate::maze::grid::Passage;
use crate::maze::{Cell, Direction, Grid, Moves};

/// The corners of a map as the nodes of a graph. The core comes first, then the rounds of
/// contraction from last to first, so every link of a contracted node leads to a lower number.
#[derive(Debug)]
pub(super) struct Network<Rule: Metric> {
    pub(super) corners: Corners<Rule>,
    /// Whether there are thin walls, which `corners` does not know of.
    pub(super) has_rooms: bool,
    /// The node of each corner.
    pub(super) nodes: Vec<u32>,
    /// The number of nodes in the core.
    pub(super) core: u32,
    pub(super) cells: Vec<Cell>,
    pub(super) rounds: Vec<u8>,
    /// Two nodes are in the same region if a path joins them.
    pub(super) regions: Vec<u32>,
    pub(super) links: Links<Rule::Cost>,
    pub(super) trails: Trails,
    pub(super) landmarks: Landmarks<Rule::Cost>,
}

impl<Rule: Metric> Network<Rule> {
    /// `None` if the network would outgrow its [`Allowance`]. Each corner counts as a state.
    pub(super) fn new(
        grid: &Grid,
        effort: Effort,
        meter: &mut Meter,
    ) -> Result<Option<Self>, Limit> {
        let corners = Corners::new(grid, meter)?;
        meter.spend(corners.count() as u64)?;
        let Some(allowance) =
            Allowance::new::<Rule::Cost>(grid, corners.count(), effort.least_memory)
        else {
            return Ok(None);
        };
        let cells = corners.cells();
        let Some(mut links) = link_corners(grid, &corners, &cells, allowance, meter)? else {
            return Ok(None);
        };
        let (rounds, trails) =
            contract::<Rule>(&mut links, &cells, effort, allowance.with_margin(), meter)?;
        let core = rounds.iter().filter(|&&round| round == CORE).count();
        if !allowance.allows(links.bytes() + trails.bytes(), core) {
            return Ok(None);
        }

        let (order, nodes) = latest_first(&rounds);
        links.renumber(&order, &nodes);
        let (cells, rounds) = (reordered(cells, &order), reordered(rounds, &order));
        meter.check()?;
        let regions = label_regions(&links, core);
        let landmarks = Landmarks::new(&links, &regions[..core], effort.landmarks, meter)?;
        let (core, has_rooms) = (core as u32, grid.has_thin_walls());
        Ok(Some(Self {
            corners,
            has_rooms,
            nodes,
            core,
            cells,
            rounds,
            regions,
            links,
            trails,
            landmarks,
        }))
    }
}

/// Links each corner to those it sees, or each room to those it opens into.
fn link_corners<Rule: Metric>(
    grid: &Grid,
    corners: &Corners<Rule>,
    cells: &[Cell],
    allowance: Allowance,
    meter: &Meter,
) -> Result<Option<Links<Rule::Cost>>, Limit> {
    let (mut links, mut stops) = (Links::default(), corners.stops());
    for (turn, &cell) in cells.iter().enumerate() {
        super::check_now_and_then(meter, turn)?;
        let leg =
            |to| Link { to, trail: Trail::LEG, cost: Rule::between(cell, cells[to as usize]) };
        if grid.has_thin_walls() {
            let next_room = |side| match grid.passage(cell, side, Moves::Four)? {
                (next, Passage::Open) => corners.at(next),
                _ => None,
            };
            links.push_node(Direction::SIDES.into_iter().filter_map(next_room).map(leg));
        } else {
            links.push_node(corners.look(cell, &mut stops).map(leg));
        }
        if !allowance.allows(links.bytes(), 0) {
            return Ok(None);
        }
    }
    Ok(Some(links))
}

/// The corners sorted by falling round, and the place of each corner in that order.
fn latest_first(rounds: &[u8]) -> (Vec<u32>, Vec<u32>) {
    let mut next_place = [0; CORE as usize + 1];
    rounds.iter().for_each(|&round| next_place[usize::from(round)] += 1);
    let mut placed = 0;
    for count in next_place.iter_mut().rev() {
        (*count, placed) = (placed, placed + *count);
    }
    let mut order = vec![0; rounds.len()];
    let place = |(corner, &round): (u32, &u8)| {
        let place = next_place[usize::from(round)];
        next_place[usize::from(round)] += 1;
        order[place as usize] = corner;
        place
    };
    let places = (0..).zip(rounds).map(place).collect();
    (order, places)
}

fn reordered<Item: Copy>(items: Vec<Item>, order: &[u32]) -> Vec<Item> {
    order.iter().map(|&at| items[at as usize]).collect()
}

/// The region of each node, numbered from 0 as they first appear.
fn label_regions<Price: Cost>(links: &Links<Price>, core: usize) -> Vec<u32> {
    const UNSEEN: u32 = u32::MAX;
    let mut regions = vec![UNSEEN; links.nodes() as usize];
    let (mut count, mut todo) = (0, Vec::new());
    for node in 0..regions.len() {
        if let Some(link) = links.of(node as u32).first().filter(|_| node >= core) {
            regions[node] = regions[link.to as usize];
        } else if regions[node] == UNSEEN {
            regions[node] = count;
            todo.push(node as u32);
            while let Some(node) = todo.pop() {
                for link in links.of(node) {
                    if regions[link.to as usize] == UNSEEN {
                        regions[link.to as usize] = count;
                        todo.push(link.to);
                    }
                }
            }
            count += 1;
        }
    }
    regions
}
