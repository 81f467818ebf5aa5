//! One attempt at a maze of each style. Early attempts trust to luck, and later ones build.

use super::canvas::{Canvas, Spot};
use super::distances::{DistanceMap, Draft};
use super::lattice::{Lattice, Room};
use super::options::{GenerateOptions, Style};
use super::{braid, cut, tour, zigzag};
use crate::Limit;
use crate::limits::Meter;
use crate::random::Random;

/// Attempts at a scattered maze that leave the way between its corners to chance.
const LUCKY_ATTEMPTS: usize = 4;

/// The ways of reaching a distance, from the most natural to the longest. Attempts take them in turn.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Strategy {
    Chance,
    Tree,
    Tour,
    Zigzag,
}

/// What making one item takes.
pub(super) struct Builder<'options> {
    pub(super) options: &'options GenerateOptions,
    /// The one of the distances asked for that this item has drawn.
    pub(super) distance: Option<usize>,
    pub(super) random: Random,
    pub(super) meter: Meter,
}

impl Builder<'_> {
    /// A maze of the style, at the distance if one is asked for.
    pub(super) fn draft(&mut self, attempt: usize) -> Result<Option<Draft>, Limit> {
        let GenerateOptions { rows, cols, style, .. } = *self.options;
        let canvas = match style {
            Style::Scattered => Canvas::borderless(rows, cols),
            _ => Canvas::bordered(rows, cols),
        };
        let lattice = Lattice::on(&canvas, &mut self.random);
        let ways: &[Strategy] = match style {
            Style::Scattered => {
                &[Strategy::Chance, Strategy::Tree, Strategy::Tour, Strategy::Zigzag]
            }
            _ => &[Strategy::Chance, Strategy::Tree, Strategy::Tour],
        };
        let way = ways[attempt % ways.len()];
        let draft = match (self.distance, way) {
            (Some(moves), Strategy::Tree) => {
                self.tree(&lattice, canvas).0.with_goal_at(moves, &mut self.random)
            }
            (Some(moves), Strategy::Tour) => {
                self.tour(&lattice, canvas).with_goal_at(moves, &mut self.random)
            }
            (Some(moves), Strategy::Zigzag) => zigzag::draft(canvas, moves, &mut self.random),
            _ if style == Style::Scattered => return Ok(self.scattered(canvas, attempt)),
            _ => return Ok(self.corridors(&lattice, canvas)),
        };
        let Some(mut draft) = draft else { return Ok(None) };
        if style == Style::Scattered {
            self.scatter_around(&mut draft)?;
        } else if way == Strategy::Tour {
            self.regrow(&lattice, &mut draft);
        }
        if style == Style::Braided {
            self.braid_around(&lattice, &mut draft)?;
        }
        Ok(Some(draft))
    }

    /// Puts the goal at the distance asked for, or else on `goal` if the start reaches it.
    fn place_goal(&mut self, map: DistanceMap, goal: Spot) -> Option<Draft> {
        match self.distance {
            Some(distance) => map.with_goal_at(distance, &mut self.random),
            None => map.distance(goal).map(|_| Draft { map, goal }),
        }
    }

    /// The start and the goal: the `corners`, or any two spots that a wall could come between.
    fn ends(
        &mut self,
        canvas: &Canvas,
        corners: (Spot, Spot),
        any: impl Fn(&mut Random) -> Spot,
    ) -> (Spot, Spot) {
        let are_apart = |(one, other)| one != other && !canvas.around(one).contains(&other);
        if !self.options.random_ends || !are_apart(corners) {
            return corners;
        }
        let draws = std::iter::repeat_with(|| (any(&mut self.random), any(&mut self.random)));
        draws.into_iter().find(|&ends| are_apart(ends)).expect("the draws never end")
    }

    /// A perfect maze as seen from its start, and a room for its goal.
    fn tree(&mut self, lattice: &Lattice, mut canvas: Canvas) -> (DistanceMap, Spot) {
        let root = lattice.any_room(&mut self.random);
        canvas.open[lattice.spot(root)] = true;
        lattice.carve(&mut canvas, vec![root], &mut self.random);
        let any_room = |random: &mut Random| lattice.spot(lattice.any_room(random));
        let (start, goal) = self.ends(&canvas, lattice.corners(), any_room);
        (DistanceMap::new(canvas, start), goal)
    }

    fn tour(&mut self, lattice: &Lattice, mut canvas: Canvas) -> DistanceMap {
        let end = tour::carve(lattice, &mut canvas, &mut self.random);
        DistanceMap::new(canvas, end)
    }

    /// A perfect or braided maze as chance makes it.
    fn corridors(&mut self, lattice: &Lattice, canvas: Canvas) -> Option<Draft> {
        let ((mut map, goal), is_braided) =
            (self.tree(lattice, canvas), self.options.style == Style::Braided);
        if self.options.unsolvable {
            let (start, cut) = (map.start, if is_braided { cut::braided } else { cut::perfect });
            let canvas = cut(lattice, &Draft { map, goal }, &mut self.random)?;
            return Some(Draft { map: DistanceMap::new(canvas, start), goal });
        }
        if is_braided {
            braid::freely(lattice, &mut map.canvas, &mut self.random);
            map.search();
        }
        self.place_goal(map, goal)
    }

    /// Opens each dead end that can be opened without bringing the goal nearer.
    fn braid_around(&mut self, lattice: &Lattice, draft: &mut Draft) -> Result<(), Limit> {
        let path = draft.path();
        for room in lattice.rooms() {
            for next in braid::ways_out(lattice, &draft.map.canvas, room, &mut self.random) {
                let door: Vec<Spot> = lattice.door(&draft.map.canvas, [room, next]).collect();
                self.meter.check()?;
                if draft.open_unless_shortcut(&door, &path) {
                    break;
                }
            }
        }
        draft.map.search();
        Ok(())
    }

    /// Turns the part of a tour that lies beyond the goal into side passages.
    fn regrow(&mut self, lattice: &Lattice, draft: &mut Draft) {
        let map = &mut draft.map;
        // The goal may be in a door, so the tour is kept as far as the next room.
        let goal = map.distance(draft.goal);
        let of_rooms = lattice.rooms().map(|room| map.distance(lattice.spot(room)));
        let last = of_rooms.filter(|&distance| distance >= goal).min().flatten();
        for spot in map.canvas.inside() {
            map.canvas.open[spot] &= map.distance(spot) <= last;
        }
        let mut kept: Vec<Room> =
            lattice.rooms().filter(|&room| map.canvas.open[lattice.spot(room)]).collect();
        self.random.shuffle(&mut kept);
        lattice.carve(&mut map.canvas, kept, &mut self.random);
        map.search();
    }

    /// Walls as chance scatters them. If luck has run out, a staircase joins the ends.
    fn scattered(&mut self, mut canvas: Canvas, attempt: usize) -> Option<Draft> {
        for spot in canvas.inside() {
            canvas.open[spot] = self.draws_open();
        }
        let (height, width) = (canvas.height, canvas.width);
        let any_cell = |random: &mut Random| {
            random.between(1, height - 2) * width + random.between(1, width - 2)
        };
        let (start, goal) = self.ends(&canvas, canvas.corners(), any_cell);
        canvas.open[start] = true;
        canvas.open[goal] |= self.distance.is_none();
        if attempt >= LUCKY_ATTEMPTS {
            let strides = |from: usize, to: usize, stride: isize| {
                vec![if from < to { stride } else { -stride }; from.abs_diff(to)]
            };
            let down = strides(start / width, goal / width, width as isize);
            let mut strides = [strides(start % width, goal % width, 1), down].concat();
            self.random.shuffle(&mut strides);
            let mut spot = start;
            for stride in strides {
                spot = spot.wrapping_add_signed(stride);
                canvas.open[spot] = true;
            }
        }
        let mut draft = self.place_goal(DistanceMap::new(canvas, start), goal)?;
        if self.options.unsolvable {
            cut::scattered(&mut draft, &mut self.random);
        }
        Some(draft)
    }

    /// Keeps only the path, and scatters walls over the rest, with more where it needs them.
    fn scatter_around(&mut self, draft: &mut Draft) -> Result<(), Limit> {
        let (path, canvas) = (draft.path(), &mut draft.map.canvas);
        canvas.open.fill(false);
        path.iter().for_each(|&spot| canvas.open[spot] = true);
        let mut spots: Vec<Spot> =
            canvas.inside().filter(|&spot| !canvas.open[spot] && self.draws_open()).collect();
        self.random.shuffle(&mut spots);
        draft.map.search();
        for some in spots.chunks(draft.map.canvas.width) {
            self.meter.check()?;
            for &spot in some {
                draft.open_unless_shortcut(&[spot], &path);
            }
        }
        draft.map.search();
        Ok(())
    }

    fn draws_open(&mut self) -> bool {
        self.random.index(100) >= self.options.wall_chance()
    }
}
