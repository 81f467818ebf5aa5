//! What to ask of a lock, and which requests no lock can meet.

use std::iter::StepBy;
use std::ops::{Range, RangeInclusive};

use crate::canonical::Split;
use crate::generate::{check_range, range_text};
use crate::lock::{Combination, Wheels};
use crate::random::Random;
use crate::setting::phrase;
use crate::{Error, Setting};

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
    /// Makes `distance` the least of a range that ends here. Each lock draws its own.
    pub max_distance: Option<usize>,
    /// The moves that the deadends add to the distance. Each lock draws one of these.
    pub detour: Option<RangeInclusive<usize>>,
    /// No path at all.
    pub unsolvable: bool,
    /// Only locks of this split.
    pub split: Option<Split>,
}

impl GenerateOptions {
    /// Each option that shapes a lock, for the key of the stream.
    pub(super) fn recipe(&self) -> [(&'static str, Option<String>); 5] {
        let slots: Vec<_> = self.wheels.slots().iter().map(u8::to_string).collect();
        [
            ("slots", Some(slots.join(","))),
            ("deadends", self.deadends.map(|count| count.to_string())),
            ("distance", self.distances().as_ref().map(range_text)),
            ("detour", self.detour.as_ref().map(range_text)),
            ("unsolvable", self.unsolvable.then(String::new)),
        ]
    }

    /// Whether the request fixes the length of a path.
    pub(super) fn has_aim(&self) -> bool {
        self.distance.is_some() || self.detour.is_some()
    }

    fn distances(&self) -> Option<RangeInclusive<usize>> {
        self.distance.map(|least| least..=self.max_distance.unwrap_or(least))
    }

    /// The detours asked for that fit a distance asked for. A target next to the start has none, and
    /// on even wheels every way round is longer by an even number.
    fn detours(&self) -> Option<StepBy<Range<usize>>> {
        let (asked, diameter) = (self.detour.as_ref()?, self.diameter());
        let longest = usize::try_from(self.longest_distance()).unwrap_or(usize::MAX);
        let (nearest, farthest) = self.distances().map_or((0, longest), RangeInclusive::into_inner);
        let step = if self.wheels.slots().iter().all(|slots| slots % 2 == 0) { 2 } else { 1 };
        let least = nearest.saturating_sub(diameter).max(*asked.start());
        let is_direct = diameter < 2 || self.deadends == Some(0);
        let most = if is_direct { 0 } else { farthest.saturating_sub(2).min(*asked.end()) };
        Some((least.saturating_add(least % step)..most + 1).step_by(step))
    }

    pub(super) fn any_detour(&self, random: &mut Random) -> Option<usize> {
        let mut detours = self.detours()?;
        detours.nth(random.index(detours.len()))
    }

    /// One of the distances asked for, of which `detour` can be a part.
    pub(super) fn any_distance(&self, detour: Option<usize>, random: &mut Random) -> usize {
        let (least, most) = self.distances().map_or((1, usize::MAX), RangeInclusive::into_inner);
        match detour {
            None => random.between(least, most),
            Some(0) => random.between(least, most.min(self.diameter())),
            Some(extra) => random
                .between(least.max(extra + 2), most.min(extra.saturating_add(self.diameter()))),
        }
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        let deadends = self.deadends.unwrap_or(0);
        if deadends > MAX_DEADENDS {
            return Err(Error::new(format!("{deadends} deadends are too many"))
                .with_help(format!("the limit is {MAX_DEADENDS}")));
        }
        check_range("distance", self.distance, self.max_distance)?;
        if self.unsolvable && self.has_aim() {
            let aim = if self.distance.is_some() { "distance" } else { "detour" };
            let help =
                phrase!["leave out ", Setting::named(aim), " or ", Setting::named("unsolvable")];
            return Err(Error::new(format!("an unsolvable lock has no {aim}")).advising(help));
        }
        if self.unsolvable && self.deadends == Some(0) {
            return Err(Error::new("a lock without deadends always opens")
                .advising(phrase!["leave out ", Setting::named("deadends")]));
        }
        match self.distances() {
            Some(distances) => {
                self.check_distance(*distances.end())?;
                self.check_room(*distances.end() as u128 + 1)?;
            }
            None => self.check_room(if self.unsolvable { 1 } else { 2 })?,
        }
        match self.detour.as_ref().zip(self.detours()) {
            Some((asked, detours)) if detours.len() == 0 => {
                let message = format!("no such lock has a detour of {}", range_text(asked));
                Err(Error::new(message).with_help(format!(
                    "it takes deadends, leaves 2 to {} moves of the distance, and is even if all wheels are",
                    self.diameter().max(2)
                )))
            }
            _ => Ok(()),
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
        let (states, pocket) = (self.wheels.states(), self.pocket_walls());
        let least = if !self.has_aim() && 2 * pocket as u128 <= states { pocket } else { 0 };
        self.deadends.unwrap_or(least.max(USUAL_DEADENDS.min(states / 8) as usize))
    }

    /// The deadends around two neighbouring states.
    pub(super) fn pocket_walls(&self) -> usize {
        2 * self.degree() - 2
    }
}
