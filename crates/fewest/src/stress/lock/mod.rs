//! LeetCode 752: its arguments, and the ways to make them simpler.

mod hard;
mod mistakes;
mod state;

pub(super) use hard::hard;
pub(super) use mistakes::likely_mistake;

use super::case::json_list;
use crate::Limits;
use crate::lock::Lock;
use state::{State, WHEELS};

/// The most deadends that the problem allows. The least is one.
const MAX_DEADENDS: usize = 500;

/// The deadends, in order and with any repeats, and the target, which is not one of them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Codes {
    deadends: Vec<State>,
    target: State,
}

impl Codes {
    pub(super) fn lock(&self) -> Lock {
        Lock::parse(self.deadends.iter().map(State::to_string), &self.target.to_string())
            .expect("every state is four digits")
    }

    /// The fewest moves that open the lock.
    pub(super) fn moves(&self) -> Option<usize> {
        self.lock().solve(&Limits::new()).found().map(|path| path.moves())
    }

    /// The number of states at each distance, as far as the target's if it can be reached.
    fn layers(&self) -> Vec<u64> {
        let mut layers = self.lock().distances(&Limits::new()).expect("no limit is set");
        layers.truncate(self.moves().map_or(usize::MAX, |moves| moves + 1));
        layers
    }

    pub(super) fn json(&self) -> [String; 2] {
        let string = |state: &State| format!("\"{state}\"");
        [json_list(self.deadends.iter().map(string)), string(&self.target)]
    }

    pub(super) fn size(&self) -> usize {
        self.deadends.len()
    }

    /// Takes out a run of deadends, or brings the target nearer the start.
    pub(super) fn simplified(&self, parts: usize, index: usize) -> Option<Self> {
        let run = self.size().div_ceil(parts);
        let fewer = (0..self.size()).step_by(run).map(|first| {
            let mut simpler = self.clone();
            simpler.deadends.drain(first..self.size().min(first + run));
            simpler
        });
        let nearer = (0..WHEELS).flat_map(|wheel| self.nearer(wheel));
        fewer.chain(nearer).filter(Self::is_allowed).nth(index)
    }

    /// The target with `wheel` at zero or a turn nearer to it: alone, and with the deadends
    /// turned too, which keeps whatever they build around it.
    fn nearer(&self, wheel: usize) -> impl Iterator<Item = Self> {
        let offset = self.target.offset(wheel);
        [-offset, -offset.signum()].into_iter().filter(|&turns| turns != 0).flat_map(move |turns| {
            let target = self.target.turned(wheel, turns);
            let along = self.deadends.iter().map(|deadend| deadend.turned(wheel, turns)).collect();
            [self.deadends.clone(), along].map(|deadends| Self { deadends, target })
        })
    }

    fn is_allowed(&self) -> bool {
        (1..=MAX_DEADENDS).contains(&self.size()) && !self.deadends.contains(&self.target)
    }
}
