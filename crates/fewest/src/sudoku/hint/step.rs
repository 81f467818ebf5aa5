//! A step as callers see it: in rows, columns and values.

use super::grid::Candidate;
use super::proof::{Link, Proof, Term};
use super::rating::Rating;
use super::scan::Finding;
use crate::sudoku::Unit;
use crate::sudoku::units::Units;

/// A term with rows and columns for its cells, and kinds and indices for its units.
type NamedTerm = Term<(usize, usize), (Unit, usize)>;

/// A value in a cell: an entry, or a pencil mark. [`Step`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mark {
    /// From 0.
    pub row: usize,
    /// From 0.
    pub col: usize,
    /// From 1 to the size. [`Symbols::name`](crate::sudoku::Symbols::name) writes it.
    pub value: u8,
}

/// A link of a chain. [`Step`] has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Inference {
    /// The candidate that it is about, or several of one digit in a grouped link.
    pub marks: Vec<Mark>,
    /// Whether one of them is true. If not, all are false.
    pub holds: bool,
    /// The earlier links that it follows from, by index. The assumption has none.
    pub causes: Vec<usize>,
    /// The technique that draws the conclusion, if the rules alone do not.
    pub technique: Option<&'static str>,
}

/// One step of a [`Walkthrough`](super::Walkthrough), with what proves it.
///
/// ```
/// use fewest::sudoku::{Board, Mark, Unit};
///
/// let board: Board = "1..4.41.2..3.32.".parse()?;
/// let walkthrough = board.hint(&fewest::Limits::new());
/// let step = &walkthrough.steps()[0];
/// assert_eq!((step.technique, step.rating.tenths()), ("hidden single", 12));
/// assert_eq!(step.place, [Mark { row: 0, col: 1, value: 2 }]);
/// assert_eq!(step.units, [(Unit::Box, 0)]);
/// assert!(step.chains.iter().flatten().all(|link| link.holds));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// Its name in English, as the manual lists it.
    pub technique: &'static str,
    /// How hard it is.
    pub rating: Rating,
    /// What it fills in. That value also leaves the candidates of the cell's peers.
    pub place: Vec<Mark>,
    /// The candidates that it strikes out.
    pub eliminate: Vec<Mark>,
    /// The `(row, col)` of each cell that proves it, filled or not, in reading order.
    pub cells: Vec<(usize, usize)>,
    /// The candidates that make its pattern or its chains.
    pub candidates: Vec<Mark>,
    /// The units that its reason names.
    pub units: Vec<(Unit, usize)>,
    /// Its chains, each from an assumption to a conclusion.
    pub chains: Vec<Vec<Inference>>,
    /// The key of the phrase that gives its reason, and what fills the phrase's gaps.
    pub(crate) wording: &'static str,
    pub(crate) terms: Vec<(&'static str, NamedTerm)>,
}

impl Mark {
    pub(super) fn of(Candidate { cell, digit }: Candidate, size: usize) -> Self {
        Self { row: cell / size, col: cell % size, value: digit as u8 + 1 }
    }

    pub(super) fn candidate(self, size: usize) -> Candidate {
        Candidate { cell: self.row * size + self.col, digit: usize::from(self.value) - 1 }
    }
}

impl Step {
    pub(super) fn of(Finding { technique, rank, effect, proof }: Finding, units: &Units) -> Self {
        let Proof { wording, terms, mut pattern, mut clues, chains, .. } =
            *proof.expect("proofs were wished for");
        let size = units.size;
        let marks = |all: Vec<Candidate>| in_order(all.into_iter().map(|one| Mark::of(one, size)));
        pattern.extend(chains.iter().flatten().flat_map(|link| &link.candidates));
        clues.extend(pattern.iter().map(|candidate| candidate.cell));
        let places =
            |cells: Vec<usize>| in_order(cells.into_iter().map(|at| (at / size, at % size)));
        let name = |(gap, term)| match term {
            Term::Digits(digits) => (gap, Term::Digits(digits)),
            Term::Cells(cells) => (gap, Term::Cells(places(cells))),
            Term::Units(all) => {
                (gap, Term::Units(in_order(all.into_iter().map(|at| units.name(at)))))
            }
        };
        let terms: Vec<_> = terms.into_iter().map(name).collect();
        let named_units = terms.iter().flat_map(|(_, term)| match term {
            Term::Units(named) => &named[..],
            _ => &[],
        });
        let inference = |Link { candidates, holds, causes, technique }| Inference {
            marks: marks(candidates),
            holds,
            causes,
            technique,
        };
        Self {
            technique,
            rating: rank.rating,
            place: marks(effect.place.into_iter().collect()),
            eliminate: marks(effect.eliminate),
            cells: places(clues),
            candidates: marks(pattern),
            units: in_order(named_units.copied()),
            chains: chains
                .into_iter()
                .map(|all| all.into_iter().map(inference).collect())
                .collect(),
            wording,
            terms,
        }
    }
}

/// Sorted, and each once.
fn in_order<Item: Ord>(items: impl Iterator<Item = Item>) -> Vec<Item> {
    let mut items: Vec<Item> = items.collect();
    items.sort_unstable();
    items.dedup();
    items
}
