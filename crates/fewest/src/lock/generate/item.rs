//! A generated lock with its answer.

use std::fmt;

use super::tunnel::Tunnelled;
use crate::canonical::Form;
use crate::generate::{Labelled, Origin, Row, Value, form_of};
use crate::lock::ruler::Ruler;
use crate::lock::{Combination, Lock, Wheels};
use crate::{Limit, Limits, Path};

/// A lock, a shortest path and how hard it is. It prints as a line of JSON that holds the lock alone.
///
/// ```
/// use fewest::generate::Generate;
/// let mut options = fewest::lock::GenerateOptions::default();
/// options.distance = Some(22);
/// let item = fewest::lock::Generator::new(options, 1)?.item(0, &fewest::Limits::new())?;
/// assert!(item.distance() == Some(22) && item.detour() >= Some(2));
/// assert_eq!(item.path().unwrap().states()[22], item.lock().target());
/// assert_eq!(item.index(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    origin: Origin,
    lock: Lock,
    path: Option<Path<Combination>>,
}

impl Item {
    pub(super) fn measure(origin: Origin, lock: Lock, limits: &Limits) -> Result<Self, Limit> {
        let distance = distance_of(&lock, limits)?;
        let path = distance.map(|moves| first_path(lock.clone(), moves, limits)).transpose()?;
        Ok(Self { origin, lock, path: path.map(Path::new) })
    }

    /// Tunnels have one way through, so only the flight of a built path needs the solver.
    pub(super) fn of_tunnelled(
        origin: Origin,
        built: Tunnelled,
        limits: &Limits,
    ) -> Result<Self, Limit> {
        let Tunnelled { lock, mut path, flight } = built;
        let open = Lock { start: path[flight.start], target: path[flight.end], ..lock.clone() };
        path[flight.start..=flight.end].copy_from_slice(&first_path(open, flight.len(), limits)?);
        Ok(Self { origin, lock, path: Some(Path::new(path)) })
    }

    /// Its place in the stream.
    pub fn index(&self) -> u64 {
        self.origin.index
    }

    /// The puzzle.
    pub fn lock(&self) -> &Lock {
        &self.lock
    }

    /// Of the shortest paths, the one that always takes the first move in the order of
    /// [`Wheels::neighbours`]. `None` if there is no path.
    pub fn path(&self) -> Option<&Path<Combination>> {
        self.path.as_ref()
    }

    /// The fewest moves.
    pub fn distance(&self) -> Option<usize> {
        self.path().map(Path::distance)
    }

    /// The moves that the deadends add to the distance.
    pub fn detour(&self) -> Option<usize> {
        Some(self.distance()? - direct(&self.lock, self.lock.start))
    }
}

impl Labelled for Item {
    fn form(&self, limits: &Limits) -> Result<Form, Limit> {
        form_of(&self.lock, limits)
    }

    fn row(&self) -> Row {
        let lock = &self.lock;
        let code = |state| lock.wheels.code(state).as_str().to_owned();
        let spelt = |path: &Path<_>| path.states().iter().copied().map(code).collect::<Vec<_>>();
        let answer = self.path().map_or("-1".to_owned(), |path| spelt(path).join(" "));
        self.origin.row([
            ("slots", Value::Counts(lock.wheels.slots().iter().copied().map(u64::from).collect())),
            ("start", Value::Text(code(lock.start))),
            ("target", Value::Text(code(lock.target))),
            ("deadends", Value::Texts(lock.deadends().map(code).collect())),
            ("answer", Value::Text(answer)),
            ("distance", Value::moves(self.distance())),
            ("detour", Value::moves(self.detour())),
        ])
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let wheels = &self.lock.wheels;
        f.write_str(r#"{"deadends":["#)?;
        for (place, deadend) in self.lock.deadends().enumerate() {
            let opening = if place == 0 { "\"" } else { ",\"" };
            let code = wheels.code(deadend);
            [opening, code.as_str(), "\""].into_iter().try_for_each(|part| f.write_str(part))?;
        }
        write!(f, r#"],"target":"{}""#, wheels.code(self.lock.target))?;
        if wheels.slots().iter().any(|&slots| slots != Wheels::CLASSIC.slots()[0]) {
            let slots: Vec<_> = wheels.slots().iter().map(u8::to_string).collect();
            write!(f, r#","slots":[{}]"#, slots.join(","))?;
        }
        f.write_str("}")
    }
}

fn distance_of(lock: &Lock, limits: &Limits) -> Result<Option<usize>, Limit> {
    Ok(lock.solve(limits).settled()?.map(|path| path.distance()))
}

/// The moves from `state` to the target if there were no deadends.
fn direct(lock: &Lock, state: Combination) -> usize {
    Ruler::new(&lock.wheels).measure(state, &lock.wheels.digits(lock.target))
}

/// The first shortest path in move order. The solver's own path may change between releases, so it
/// is asked only for distances, and only where there is a choice.
fn first_path(mut lock: Lock, distance: usize, limits: &Limits) -> Result<Vec<Combination>, Limit> {
    let meter = limits.meter();
    let mut path = vec![lock.start];
    for moves_left in (0..distance).rev() {
        meter.check()?;
        let (here, previous) = (path[path.len() - 1], path.iter().nth_back(1).copied());
        let is_hopeful = |&next: &Combination| {
            Some(next) != previous && !lock.is_deadend(next) && direct(&lock, next) <= moves_left
        };
        let choices: Vec<_> = lock.wheels.neighbours(here).filter(is_hopeful).collect();
        for (place, &next) in choices.iter().enumerate() {
            lock.start = next;
            if place + 1 == choices.len() || distance_of(&lock, limits)? == Some(moves_left) {
                path.push(next);
                break;
            }
        }
    }
    Ok(path)
}
