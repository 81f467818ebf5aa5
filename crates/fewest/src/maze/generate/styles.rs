//! One attempt at a maze of each style. Early attempts trust to luck, and later ones build.

use super::canvas::{Canvas, Spot};
use super::lattice::{Lattice, Room};
use super::survey::{Draft, Survey};
use super::{GenerateOptions, Style, tour, zigzag};
use crate::Limit;
use crate::limits::Meter;
use crate::random::Random;

/// Attempts at a scattered maze that leave the way between its corners to chance.
const LUCKY_ATTEMPTS: usize = 4;

/// The ways of reaching a distance, from the most natural to the longest. Attempts take them in turn.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Chance,
    Tree,
    Tour,
    Zigzag,
}

/// What making one item takes.
pub(super) struct Workshop<'options> {
    pub(super) options: &'options GenerateOptions,
    pub(super) random: Random,
    pub(super) meter: Meter,
}

impl Workshop<'_> {
    /// A solvable maze of the style, at the distance if one is asked for.
    pub(super) fn draft(&mut self, attempt: usize) -> Result<Option<Draft>, Limit> {
        let GenerateOptions { rows, cols, style, distance, .. } = *self.options;
        let canvas = match style {
            Style::Scattered => Canvas::borderless(rows, cols),
            _ => Canvas::bordered(rows, cols),
        };
        let lattice = Lattice::on(&canvas, &mut self.random);
        let ways: &[Way] = match style {
            Style::Scattered => &[Way::Chance, Way::Tree, Way::Tour, Way::Zigzag],
            _ => &[Way::Chance, Way::Tree, Way::Tour],
        };
        let way = ways[attempt % ways.len()];
        let draft = match (distance, way) {
            (Some(moves), Way::Tree) => {
                self.tree(&lattice, canvas).with_goal_at(moves, &mut self.random)
            }
            (Some(moves), Way::Tour) => {
                self.tour(&lattice, canvas).with_goal_at(moves, &mut self.random)
            }
            (Some(moves), Way::Zigzag) => zigzag::draft(canvas, moves, &mut self.random),
            _ if style == Style::Scattered => return Ok(self.scattered(canvas, attempt)),
            _ => return Ok(self.corridors(&lattice, canvas)),
        };
        let Some(mut draft) = draft else { return Ok(None) };
        if style == Style::Scattered {
            self.scatter_around(&mut draft)?;
        } else if way == Way::Tour {
            self.regrow(&lattice, &mut draft);
        }
        if style == Style::Braided {
            self.braid_around(&lattice, &mut draft)?;
        }
        Ok(Some(draft))
    }

    /// Puts the goal at the distance asked for, or else on `corner` if the start reaches it.
    fn place_goal(&mut self, survey: Survey, corner: Spot) -> Option<Draft> {
        match self.options.distance {
            Some(distance) => survey.with_goal_at(distance, &mut self.random),
            None => survey.distance(corner).map(|_| Draft { survey, goal: corner }),
        }
    }

    fn tree(&mut self, lattice: &Lattice, mut canvas: Canvas) -> Survey {
        let root = lattice.any_room(&mut self.random);
        canvas.open[lattice.spot(root)] = true;
        lattice.carve(&mut canvas, vec![root], &mut self.random);
        Survey::new(canvas, lattice.corners().0)
    }

    fn tour(&mut self, lattice: &Lattice, mut canvas: Canvas) -> Survey {
        let end = tour::carve(lattice, &mut canvas, &mut self.random);
        Survey::new(canvas, end)
    }

    /// A perfect or braided maze as chance makes it.
    fn corridors(&mut self, lattice: &Lattice, canvas: Canvas) -> Option<Draft> {
        let mut survey = self.tree(lattice, canvas);
        if self.options.style == Style::Braided {
            for room in lattice.rooms() {
                let doors = self.ways_out(lattice, &survey.canvas, room);
                doors.iter().take(1).flatten().for_each(|&spot| survey.canvas.open[spot] = true);
            }
            survey.search();
        }
        self.place_goal(survey, lattice.corners().1)
    }

    /// If `room` is a dead end, its shut doors in a random order.
    fn ways_out(&mut self, lattice: &Lattice, canvas: &Canvas, room: Room) -> Vec<Vec<Spot>> {
        if canvas.ways_from(lattice.spot(room)) != 1 {
            return Vec::new();
        }
        let door_to = |next| lattice.door(canvas, [room, next]).collect::<Vec<_>>();
        let mut doors: Vec<_> =
            lattice.around(room).map(door_to).filter(|door| !canvas.open[door[0]]).collect();
        self.random.shuffle(&mut doors);
        doors
    }

    /// Opens each dead end that can be opened without bringing the goal nearer.
    fn braid_around(&mut self, lattice: &Lattice, draft: &mut Draft) -> Result<(), Limit> {
        let path = draft.path();
        for room in lattice.rooms() {
            for door in self.ways_out(lattice, &draft.survey.canvas, room) {
                self.meter.check()?;
                if draft.open_unless_shortcut(&door, &path) {
                    break;
                }
            }
        }
        draft.survey.search();
        Ok(())
    }

    /// Turns the part of a tour that lies beyond the goal into side passages.
    fn regrow(&mut self, lattice: &Lattice, draft: &mut Draft) {
        let survey = &mut draft.survey;
        // The goal may be in a door, so the tour is kept as far as the next room.
        let goal = survey.distance(draft.goal);
        let of_rooms = lattice.rooms().map(|room| survey.distance(lattice.spot(room)));
        let last = of_rooms.filter(|&distance| distance >= goal).min().flatten();
        for spot in survey.canvas.inside() {
            survey.canvas.open[spot] &= survey.distance(spot) <= last;
        }
        let mut kept: Vec<Room> =
            lattice.rooms().filter(|&room| survey.canvas.open[lattice.spot(room)]).collect();
        self.random.shuffle(&mut kept);
        lattice.carve(&mut survey.canvas, kept, &mut self.random);
        survey.search();
    }

    /// Walls as chance scatters them. If luck has run out, a staircase joins the corners.
    fn scattered(&mut self, mut canvas: Canvas, attempt: usize) -> Option<Draft> {
        for spot in canvas.inside() {
            canvas.open[spot] = self.draws_open();
        }
        let (first, last) = canvas.corners();
        canvas.open[first] = true;
        if self.options.distance.is_none() {
            canvas.open[last] = true;
        }
        if attempt >= LUCKY_ATTEMPTS {
            let mut strides =
                [vec![1; canvas.width - 3], vec![canvas.width; canvas.height - 3]].concat();
            self.random.shuffle(&mut strides);
            let mut spot = first;
            for stride in strides {
                spot += stride;
                canvas.open[spot] = true;
            }
        }
        self.place_goal(Survey::new(canvas, first), last)
    }

    /// Keeps only the path, and scatters walls over the rest, with more where it needs them.
    fn scatter_around(&mut self, draft: &mut Draft) -> Result<(), Limit> {
        let (path, canvas) = (draft.path(), &mut draft.survey.canvas);
        canvas.open.fill(false);
        path.iter().for_each(|&spot| canvas.open[spot] = true);
        let mut spots: Vec<Spot> =
            canvas.inside().filter(|&spot| !canvas.open[spot] && self.draws_open()).collect();
        self.random.shuffle(&mut spots);
        draft.survey.search();
        for some in spots.chunks(draft.survey.canvas.width) {
            self.meter.check()?;
            for &spot in some {
                draft.open_unless_shortcut(&[spot], &path);
            }
        }
        draft.survey.search();
        Ok(())
    }

    fn draws_open(&mut self) -> bool {
        self.random.index(100) >= self.options.wall_chance()
    }
}
