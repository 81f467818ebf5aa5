//! Counting shortest paths: the ways into a state are the sum of the ways into its neighbours one
//! layer nearer the start.

use foldhash::{HashMap, HashSet};
use num_bigint::BigUint;

use super::breadth_first;
use crate::search::Space;
use crate::{Count, Limit, Limits};

/// The number of shortest paths from any start to the nearest goals; 0 where there is none.
///
/// A path is a sequence of states, so a repeated move or a repeated start adds no second path.
pub(crate) fn count_paths<Puzzle: Space>(
    space: &Puzzle,
    starts: impl IntoIterator<Item = Puzzle::State>,
    mut is_goal: impl FnMut(&Puzzle::State) -> bool,
    limits: &Limits,
) -> Result<Count, Limit> {
    let mut meter = limits.meter();
    // By the time that the first goal is dequeued, its whole layer has been enqueued.
    let tree = breadth_first(space, starts, &mut is_goal, limits, |_| ())?;
    let Some(shortest) = tree.goal.as_ref().and_then(|goal| tree.distance(goal)) else {
        return Ok(Count::default());
    };
    let mut ways: HashMap<Puzzle::State, BigUint> = HashMap::default();
    let mut total = BigUint::ZERO;
    for (state, distance) in tree.iter().take_while(|&(_, distance)| distance <= shortest) {
        meter.spend(1)?;
        let ways_here = ways.remove(state).unwrap_or_else(|| 1u8.into());
        if distance < shortest {
            let mut neighbours = HashSet::default();
            space.moves(state, |next| neighbours.extend([next]));
            neighbours.retain(|next| tree.distance(next) == Some(distance + 1));
            for next in neighbours {
                *ways.entry(next).or_default() += &ways_here;
            }
        } else if is_goal(state) {
            total += ways_here;
        }
    }
    Ok(Count(total))
}
