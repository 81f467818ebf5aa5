//! What to ask of a lock, and which requests no lock can meet.

use crate::Error;
use crate::lock::{Combination, Wheels};

const MAX_DEADENDS: usize = 1_000_000;
/// The deadends of a lock for which no number is given, unless it is tiny or needs more.
const USUAL_DEADENDS: u128 = 20;

/// What a [`Generator`](super::Generator) is to make. The default is a LeetCode lock that opens.
///
/// ```
/// let mut options = fewest::lock::GenerateOptions::default();
/// (options.deadends, options.distance) = (Some(0), Some(21));
/// assert!(fewest::lock::Generator::new(options, 1).is_err());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct GenerateOptions {
    /// The wheels.
    pub wheels: Wheels,
    /// Exactly this many deadends, up to a million. `None` gives 20, fewer on a lock of under 160
    /// states, and more where the request needs them.
    pub deadends: Option<usize>,
    /// Exactly this many moves in a shortest path.
    pub distance: Option<usize>,
    /// No path at all.
    pub unsolvable: bool,
}

impl GenerateOptions {
    /// Sets the wheels as the command's `--wheels` and `--slots` do: `slots` has one number for
    /// all the wheels, or one for each. What is left out is four wheels, and ten slots.
    ///
    /// # Errors
    ///
    /// If the two disagree, or make no lock.
    #[doc(hidden)]
    pub fn set_wheels(&mut self, count: Option<usize>, slots: &[usize]) -> Result<(), Error> {
        let usual = Wheels::default();
        self.wheels = match (count, slots) {
            (_, [] | [_]) => {
                let slots = slots.first().copied().unwrap_or(usual.slots()[0].into());
                Wheels::uniform(count.unwrap_or(usual.count()), slots)?
            }
            (Some(count), _) if count != slots.len() => {
                let listed = slots.len();
                return Err(Error::new(format!("--wheels is {count}, but --slots lists {listed}"))
                    .with_help("leave out --wheels"));
            }
            _ => Wheels::new(slots)?,
        };
        Ok(())
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        let deadends = self.deadends.unwrap_or(0);
        if deadends > MAX_DEADENDS {
            return Err(Error::new(format!("{deadends} deadends are too many"))
                .with_help(format!("the limit is {MAX_DEADENDS}")));
        }
        match (self.unsolvable, self.distance) {
            (true, Some(_)) => Err(Error::new("an unsolvable lock has no distance")
                .with_help("leave out --distance or --unsolvable")),
            (true, None) if self.deadends == Some(0) => {
                Err(Error::new("a lock without deadends always opens")
                    .with_help("leave out --deadends"))
            }
            (true, None) => self.check_room(1),
            (false, None) => self.check_room(2),
            (false, Some(distance)) => {
                self.check_distance(distance)?;
                self.check_room(distance as u128 + 1)
            }
        }
    }

    /// Refuses deadends that leave fewer than `live` states.
    fn check_room(&self, live: u128) -> Result<(), Error> {
        let (states, deadends) = (self.wheels.states(), self.deadends.unwrap_or(0));
        if deadends as u128 + live <= states {
            return Ok(());
        }
        Err(Error::new(format!("{deadends} deadends do not fit among {states} states"))
            .with_help(format!("this request has room for {}", states - live)))
    }

    fn check_distance(&self, distance: usize) -> Result<(), Error> {
        let (diameter, longest) = (self.diameter(), self.longest_distance());
        if distance as u128 > longest {
            Err(Error::new(format!("no lock with these wheels needs {distance} moves"))
                .with_help(format!("none can need over {longest}; add wheels or slots")))
        } else if distance > diameter && self.deadends == Some(0) {
            Err(Error::new(format!("a distance of {distance} needs deadends"))
                .with_help(format!("without any, these wheels need at most {diameter} moves")))
        } else if distance > diameter + 1 && self.has_spare_paths() {
            let (degree, most) = (self.degree(), diameter + 1);
            Err(Error::new(format!("a distance of {distance} needs more deadends"))
                .with_help(format!("with under {degree}, these wheels need at most {most} moves")))
        } else {
            Ok(())
        }
    }

    /// Whether the deadends are too few to add two moves to the diameter. On two or more equal
    /// wheels, any two states are joined by as many separate paths that short as a state has moves.
    fn has_spare_paths(&self) -> bool {
        let slots = self.wheels.slots();
        let is_torus = slots.len() > 1 && slots.iter().all(|&size| size == slots[0] && size > 3);
        is_torus && self.deadends.is_some_and(|deadends| deadends < self.degree())
    }

    /// A bound on any distance. A shortest path never touches itself, so all but two of the moves
    /// from each of its states lead off it, and the other states must have room to receive them.
    fn longest_distance(&self) -> u128 {
        match self.degree() as u128 {
            1 => 1,
            degree => (degree * self.wheels.states() - 2) / (2 * degree - 2) - 1,
        }
    }

    /// The longest distance without deadends.
    pub(super) fn diameter(&self) -> usize {
        self.wheels.slots().iter().map(|&slots| usize::from(slots / 2)).sum()
    }

    /// The moves from any state.
    pub(super) fn degree(&self) -> usize {
        self.wheels.neighbours(Combination::default()).count()
    }

    /// The deadends to aim for. If the number was left open, a draft may need more.
    pub(super) fn wanted_deadends(&self) -> usize {
        self.deadends.unwrap_or(USUAL_DEADENDS.min(self.wheels.states() / 8) as usize)
    }
}
