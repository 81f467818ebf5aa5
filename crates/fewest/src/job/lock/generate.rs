//! `lock generate`.

use crate::canonical::Split;
use crate::job::generate::{Generates, Span};
use crate::job::options::options;
use crate::lock::{GenerateOptions, Generator, Wheels};
use crate::setting::phrase;
use crate::{Error, Setting};

options! {
    /// Makes seeded locks.
    pub struct Generate {
        /// The number of wheels.
        wheels: Option<usize> = "wheels".of("N").default("4"),
        /// Slots on every wheel, or on each, 2 to 36.
        slots: Vec<usize> = "slots".list_of("N[,N...]").default("10"),
        /// Exactly this many deadends.
        deadends: Option<usize> = "deadends".of("N").default("20, or as many as the request needs"),
        /// The moves in a shortest path, or a range such as 20-29.
        distance: Option<Span> = "distance".of("D"),
        /// The moves that the deadends add to the distance, or a range.
        detour: Option<Span> = "detour".of("N"),
        /// No path at all.
        unsolvable: bool = "unsolvable",
        /// Only puzzles of this part of a data set. The parts share none, whatever the seeds.
        split: Option<Split> = "split".of("SPLIT").among(Split::ALL, Split::name),
    }
}

impl Generates for Generate {
    type Generator = Generator;

    #[cfg(feature = "replay")]
    fn exercise(item: &crate::lock::Item) -> crate::replay::Exercise {
        item.into()
    }

    fn generator(&self, seed: u64) -> Result<Generator, Error> {
        let (distance, max_distance) = self.distance.map(Span::ends).unzip();
        let options = GenerateOptions {
            wheels: self.wheels()?,
            deadends: self.deadends,
            distance,
            max_distance,
            detour: self.detour.map(|span| span.least..=span.most),
            unsolvable: self.unsolvable,
            split: self.split,
        };
        Generator::new(options, seed)
    }
}

impl Generate {
    /// `slots` has one number for all the wheels, or one for each.
    fn wheels(&self) -> Result<Wheels, Error> {
        let usual = Wheels::default();
        match (self.wheels, &self.slots[..]) {
            (count, [] | [_]) => {
                let slots = self.slots.first().copied().unwrap_or(usual.slots()[0].into());
                Wheels::uniform(count.unwrap_or(usual.count()), slots)
            }
            (Some(count), listed) if count != listed.len() => {
                let [wheels, slots] = ["wheels", "slots"].map(Setting::named);
                let (is, lists) =
                    (format!(" is {count}, but "), format!(" lists {}", listed.len()));
                Err(Error::saying(phrase![wheels.clone(), is, slots, lists])
                    .advising(phrase!["leave out ", wheels]))
            }
            (_, listed) => Wheels::new(listed),
        }
    }
}
