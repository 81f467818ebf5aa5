//! The longest paths of a borderless maze: staircases that run to and fro across a corner.
//!
//! Corridors fill half of a grid. Staircases fill two thirds, because the walls between them need
//! only touch at their corners, and no path can do better.

use super::canvas::{Canvas, Spot};
use super::distances::{DistanceMap, Draft};
use crate::random::Random;

/// The diagonals that a staircase and the wall beside it take up.
const PERIOD: usize = 3;

/// A path of `distance` moves on a solid canvas, grown depth first from a random corner.
pub(super) fn draft(mut canvas: Canvas, distance: usize, random: &mut Random) -> Option<Draft> {
    let width = canvas.width;
    let corner = [canvas.height, width].map(|side| [1, side - 2][random.index(2)]);
    // The path keeps as near to its corner as it can, and turns about on each new staircase.
    let rank = |spot: &Spot| {
        let (down, across) =
            ((spot / width).abs_diff(corner[0]), (spot % width).abs_diff(corner[1]));
        let diagonal = down + across;
        (diagonal, if (diagonal / PERIOD).is_multiple_of(2) { down } else { across })
    };
    // About one step in this many is taken at random, so that no two paths need be alike.
    let steadiness = 1 + random.index(canvas.open.len());
    let mut is_untried = vec![false; canvas.open.len()];
    canvas.inside().for_each(|spot| is_untried[spot] = true);

    let (mut path, mut next) = (Vec::new(), Some(corner[0] * width + corner[1]));
    while path.len() <= distance {
        match next {
            Some(spot) => {
                (canvas.open[spot], is_untried[spot]) = (true, false);
                path.push(spot);
            }
            None => canvas.open[path.pop()?] = false,
        }
        let mut around = canvas.around(*path.last()?);
        let strays = random.index(steadiness) == 0;
        if strays {
            random.shuffle(&mut around);
        }
        let mut choices =
            around.into_iter().filter(|&to| is_untried[to] && canvas.ways_from(to) == 1);
        next = if strays { choices.next() } else { choices.min_by_key(rank) };
    }
    Some(Draft { map: DistanceMap::new(canvas, path[0]), goal: path[distance] })
}
