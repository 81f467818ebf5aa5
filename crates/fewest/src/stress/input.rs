//! What a problem must say about its inputs.

use super::evidence::Voice;
use super::mistake::Known;
use super::{Answer, Mistake, Signature};
use crate::Language;
use crate::lock::Lock;
use crate::maze::Maze;
use crate::random::Random;
use crate::sudoku::Board;

/// The arguments of one call to a problem's method.
pub(super) trait Input: Clone + 'static {
    /// The problem's number on LeetCode.
    const NUMBER: u32;
    const SIGNATURE: Signature;
    /// How many cases a test tries unless told: several of each kind, in a few seconds of Python.
    const CASES: u64;
    /// The first that matches is named.
    const MISTAKES: &[Known<Self>];

    /// Case number `index`. Edge cases come first and the largest late, so that the first failure
    /// tends to be a small one.
    fn hard(index: u64, random: &mut Random) -> Self;

    /// Whether it keeps to the problem's constraints.
    fn is_allowed(&self) -> bool;

    /// Each argument as JSON.
    fn arguments(&self) -> Vec<String>;

    /// What a command reads.
    fn text(&self) -> String {
        self.arguments().into_iter().map(|argument| argument + "\n").collect()
    }

    fn expected(&self) -> Answer;

    fn accepts(&self, answer: &Answer) -> bool {
        self.expected().matches(answer)
    }

    /// What is wrong with `answer`, where a look at the expected one would not show it.
    fn objection(&self, answer: &Answer, language: Language) -> Option<String> {
        super::evidence::difference(&self.expected(), answer, language)
    }

    /// Why the expected answer is right. It ends with a line break.
    fn evidence(&self, voice: Voice) -> String;

    fn puzzle(&self) -> Puzzle {
        Puzzle::Other
    }

    /// The most things of one kind that could be taken away: deadends, walls, rows or clues.
    fn size(&self) -> usize;

    /// Simplification number `index`, where each takes away about one part in `parts`. It need
    /// not be allowed.
    ///
    /// With as many parts as the size, these are the single simplifications. No chain of them
    /// comes back to an input, so shrinking ends.
    fn simplified(&self, parts: usize, index: usize) -> Option<Self>;

    /// Inputs on which to time a right program.
    fn probes() -> Vec<Probe<Self>> {
        Vec::new()
    }
}

/// Two inputs whose times tell how a program scales.
pub(super) struct Probe<Given> {
    pub(super) light: Given,
    pub(super) heavy: Given,
    /// How many times as long `heavy` may take, with room for caches and logarithms.
    pub(super) allowed: f64,
    /// What it means if it takes longer.
    pub(super) cause: Mistake,
}

impl<Given> Probe<Given> {
    /// A search of `times` as many states, which may take three times as long for each.
    pub(super) fn of_size(light: Given, heavy: Given, times: f64) -> Self {
        Self { light, heavy, allowed: 3.0 * times, cause: super::mistake::SUPERLINEAR }
    }
}

/// A [`Case`](super::Case) as a puzzle that can be solved and drawn.
///
/// ```
/// use fewest::stress::{Problem, Puzzle};
/// assert!(matches!(Problem::Sudoku.case(0, 0).puzzle(), Puzzle::Sudoku(board) if board.is_valid()));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Puzzle {
    /// Four wheels of ten slots, which start at `0000`.
    Lock(Lock),
    /// A grid with its ends and its rules.
    Maze(Maze),
    /// A 9×9 board.
    Sudoku(Board),
    /// None of those.
    Other,
}
