//! Chains: suppose something of one candidate, and follow what that forces.
//!
//! Two candidates are *weakly linked* if they cannot both be true, and *strongly linked* if they
//! cannot both be false. [`alternating`] follows one line of such links. [`forcing`] follows all the
//! consequences at once, by ever stronger rules. Of the steps of a kind, the shortest is taken.

mod alternating;
mod closure;
mod forcing;
mod propagate;
mod set;
mod web;

use super::{fish, locked, subsets};
use crate::sudoku::hint::bits::count;
use crate::sudoku::hint::grid::Grid;
use crate::sudoku::hint::scan::{Find, Flow, Scan};
use propagate::Rules;
use set::Set;
use web::{BOTH, UNITS, Web};

/// The most candidates among which chains within chains are sought, for their time grows as the
/// fourth power. The hardest 9×9 boards have about 250.
const MOST_TO_NEST: usize = 400;
/// The same for patterns within chains.
const MOST_FOR_PATTERNS: usize = 1024;

/// What a chain may use as a link: first the patterns, then one more row for each depth of nesting.
const LEMMAS: [(&str, Find); 8] = [
    ("pointing", locked::pointing),
    ("claiming", locked::claiming),
    ("hidden pair", subsets::hidden::<2>),
    ("naked pair", subsets::naked::<2>),
    ("X-wing", fish::find::<2>),
    ("forcing chain", simple),
    ("multiple chains", multiple),
    ("dynamic chains", dynamic),
];
const PATTERNS: usize = 5;

/// One line of links, open or closed.
pub(in super::super) fn simple(grid: &Grid, scan: &mut Scan<'_>) -> Flow {
    search(grid, None, scan)
}

/// A contradiction among the places of one digit.
pub(in super::super) fn nishio(grid: &Grid, scan: &mut Scan<'_>) -> Flow {
    search(grid, Some(&Rules { through: UNITS, is_dynamic: true, lemmas: &[] }), scan)
}

/// A line of links from each member of a group, all to the same end.
pub(in super::super) fn multiple(grid: &Grid, scan: &mut Scan<'_>) -> Flow {
    search(grid, Some(&Rules { through: BOTH, is_dynamic: false, lemmas: &[] }), scan)
}

/// Chains that remember what they have struck out, and so find singles on the way.
pub(in super::super) fn dynamic(grid: &Grid, scan: &mut Scan<'_>) -> Flow {
    search(grid, Some(&Rules { through: BOTH, is_dynamic: true, lemmas: &[] }), scan)
}

/// Dynamic chains that also use simple patterns, and `DEPTH` kinds of chain.
pub(in super::super) fn nested<const DEPTH: usize>(grid: &Grid, scan: &mut Scan<'_>) -> Flow {
    if candidates(grid) > if DEPTH == 0 { MOST_FOR_PATTERNS } else { MOST_TO_NEST } {
        return Ok(());
    }
    let lemmas = &LEMMAS[..PATTERNS + DEPTH];
    search(grid, Some(&Rules { through: BOTH, is_dynamic: true, lemmas }), scan)
}

fn candidates(grid: &Grid) -> usize {
    grid.marks().iter().copied().map(count).sum()
}

/// Searches with the smallest sets that hold the candidates. Past the largest, no chain is sought.
fn search(grid: &Grid, rules: Option<&Rules<'_>>, scan: &mut Scan<'_>) -> Flow {
    fn with<const W: usize>(grid: &Grid, rules: Option<&Rules<'_>>, scan: &mut Scan<'_>) -> Flow {
        let web = Web::<W>::new(grid);
        match rules {
            None => alternating::find(&web, scan),
            Some(rules) => forcing::find(&web, rules, scan),
        }
    }
    match candidates(grid) {
        count if count <= Set::<4>::CAPACITY => with::<4>(grid, rules, scan),
        count if count <= Set::<16>::CAPACITY => with::<16>(grid, rules, scan),
        count if count <= Set::<32>::CAPACITY => with::<32>(grid, rules, scan),
        _ => Ok(()),
    }
}
