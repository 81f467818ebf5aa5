//! Every technique, in the order in which they are tried.
//!
//! To add one, write a [`Find`] in a file of `techniques/`, give it a row here, word it in
//! `replay/phrases/`, and add a board that needs it to `tests/examples.txt`.

use super::rating::Rating;
use super::scan::Find;
use super::techniques::{
    aligned, bug, chains, fish, locked, singles, strong_links, subsets, trial, unique_loops, wings,
};
use crate::named::named;

/// The hardest technique that a board needs. Each level may use those before it.
///
/// ```
/// use fewest::sudoku::Level;
/// assert!("pairs".parse::<Level>()? > Level::Singles);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// A cell with one candidate, or a digit with one place in a unit.
    Singles,
    /// Locked candidates: a digit that a box confines to one line, or a line to one box.
    Locked,
    /// Two cells of a unit with only two candidates, or two digits with only two places.
    Pairs,
    /// More than those: harder patterns, or trial and error.
    Search,
}

named!(
    Level,
    "level",
    [Singles = "singles", Locked = "locked", Pairs = "pairs", Search = "search"]
);

/// A row of the table.
pub(super) struct Technique {
    /// The members of a family may give their steps names of their own.
    pub(super) name: &'static str,
    /// The rating that its steps start from.
    pub(super) rating: Rating,
    pub(super) find: Find,
    /// The level that it helps to define, if any.
    pub(super) level: Level,
    /// Whether it is tried only on a board with exactly one solution.
    pub(super) needs_one_solution: bool,
}

const fn row(tenths: u8, name: &'static str, find: Find) -> Technique {
    let rating = Rating::from_tenths(tenths);
    Technique { name, rating, find, level: Level::Search, needs_one_solution: false }
}

impl Technique {
    const fn of(self, level: Level) -> Self {
        Self { level, ..self }
    }

    const fn if_unique(self) -> Self {
        Self { needs_one_solution: true, ..self }
    }
}

/// The ratings never fall from one row to the next, so a ceiling on them cuts the table short.
///
/// The deepest chains hold on any board. But where there are several solutions they would search
/// for long, and most often in vain.
pub(super) static TECHNIQUES: &[Technique] = &[
    row(10, "hidden single", singles::last_blank),
    row(12, "hidden single", singles::hidden_in_box).of(Level::Singles),
    row(15, "hidden single", singles::hidden_in_line).of(Level::Singles),
    row(17, "direct pointing", locked::direct_pointing),
    row(19, "direct claiming", locked::direct_claiming),
    row(20, "direct hidden pair", subsets::direct_hidden::<2>),
    row(23, "naked single", singles::naked).of(Level::Singles),
    row(25, "direct hidden triple", subsets::direct_hidden::<3>),
    row(26, "pointing", locked::pointing).of(Level::Locked),
    row(28, "claiming", locked::claiming).of(Level::Locked),
    row(30, "naked pair", subsets::naked::<2>).of(Level::Pairs),
    row(32, "X-wing", fish::find::<2>),
    row(34, "hidden pair", subsets::hidden::<2>).of(Level::Pairs),
    row(36, "naked triple", subsets::naked::<3>),
    row(38, "swordfish", fish::find::<3>),
    row(40, "hidden triple", subsets::hidden::<3>),
    row(40, "turbot fish", strong_links::find::<2>),
    row(42, "XY-wing", wings::find::<3>),
    row(45, "unique loop", unique_loops::find).if_unique(),
    row(50, "naked quad", subsets::naked::<4>),
    row(52, "jellyfish", fish::find::<4>),
    row(54, "hidden quad", subsets::hidden::<4>),
    row(54, "three strong links", strong_links::find::<3>),
    row(55, "WXYZ-wing", wings::find::<4>),
    row(56, "BUG", bug::find).if_unique(),
    row(58, "four strong links", strong_links::find::<4>),
    row(62, "VWXYZ-wing", wings::find::<5>),
    row(62, "aligned pair exclusion", aligned::find::<2>),
    row(66, "UVWXYZ-wing", wings::find::<6>),
    row(66, "forcing chain", chains::simple),
    row(75, "TUVWXYZ-wing", wings::find::<7>),
    row(75, "aligned triple exclusion", aligned::find::<3>),
    row(75, "Nishio", chains::nishio),
    row(80, "multiple chains", chains::multiple),
    row(85, "dynamic chains", chains::dynamic),
    row(90, "dynamic chains plus", chains::nested::<0>).if_unique(),
    row(95, "nested chains", chains::nested::<1>).if_unique(),
    row(100, "nested multiple chains", chains::nested::<2>).if_unique(),
    row(105, "nested dynamic chains", chains::nested::<3>).if_unique(),
    row(200, "trial and error", trial::find).if_unique(),
];
