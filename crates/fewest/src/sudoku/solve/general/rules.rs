//! The rules of Sudoku as groups of candidates, of each of which exactly one is placed.
//!
//! A *candidate* is a value for a blank cell that no clue forbids. It is in four groups: the values
//! of its cell, and the places for its value in its row, its column and its box. The other members
//! of these groups are its *rivals*.

use super::trail::{Claim, Contradiction, Reason, Trail};
use crate::sudoku::{Board, Shape};

/// The kinds of group: cells, then rows, columns and boxes by value.
pub(super) const KINDS: usize = 4;

struct Candidate {
    cell: u16,
    value: u8,
    groups: [u16; KINDS],
}

pub(super) struct Rules {
    clues: Vec<u8>,
    candidates: Vec<Candidate>,
    /// The placements in each group; `None` where a clue has settled it.
    groups: Vec<Option<Vec<Claim>>>,
}

impl Rules {
    pub(super) fn of(board: &Board) -> Self {
        let (shape, clues) = (board.shape(), board.cells());
        let mut groups = vec![Some(Vec::new()); KINDS * shape.area()];
        for (cell, &value) in clues.iter().enumerate().filter(|&(_, &value)| value != 0) {
            for group in groups_of(shape, cell, value) {
                groups[group] = None;
            }
        }
        let mut candidates = Vec::new();
        for cell in (0..clues.len()).filter(|&cell| clues[cell] == 0) {
            for value in (1..=shape.size() as u8).filter(|&value| board.allows(cell, value)) {
                let own = groups_of(shape, cell, value);
                if own.iter().all(|&group| groups[group].is_some()) {
                    for group in own {
                        groups[group].get_or_insert_default().push(Claim::placed(candidates.len()));
                    }
                    let groups = own.map(|group| group as u16);
                    candidates.push(Candidate { cell: cell as u16, value, groups });
                }
            }
        }
        Self { clues: clues.to_vec(), candidates, groups }
    }

    pub(super) fn candidate_count(&self) -> usize {
        self.candidates.len()
    }

    pub(super) fn group_count(&self) -> usize {
        self.groups.len()
    }

    /// The groups of one kind that no clue has settled.
    pub(super) fn open_groups_of(&self, kind: usize) -> impl Iterator<Item = usize> {
        let area = self.clues.len();
        (kind * area..(kind + 1) * area).filter(|&group| self.groups[group].is_some())
    }

    pub(super) fn members(&self, group: usize) -> &[Claim] {
        self.groups[group].as_deref().unwrap_or_default()
    }

    /// The group of one kind that a claim's candidate is in.
    pub(super) fn group_of(&self, claim: Claim, kind: usize) -> usize {
        self.candidates[claim.candidate()].groups[kind].into()
    }

    /// Strikes out the rivals of a candidate that has been placed.
    pub(super) fn strike_rivals(
        &self,
        placed: Claim,
        trail: &mut Trail,
    ) -> Result<(), Contradiction> {
        let reason = Reason::Rival(!placed);
        for group in self.candidates[placed.candidate()].groups {
            for &rival in self.members(group.into()) {
                if trail.holds(!rival) || rival == placed {
                    continue;
                }
                if trail.holds(rival) {
                    return Err((!rival, reason));
                }
                trail.assert(!rival, reason);
            }
        }
        Ok(())
    }

    /// The board's cells with the placements among `claims` filled in.
    pub(super) fn fill(&self, claims: &[Claim]) -> Vec<u8> {
        let mut cells = self.clues.clone();
        for claim in claims.iter().filter(|claim| claim.is_placement()) {
            let candidate = &self.candidates[claim.candidate()];
            cells[usize::from(candidate.cell)] = candidate.value;
        }
        cells
    }
}

/// The groups of a value in a cell, one of each kind.
fn groups_of(shape: Shape, cell: usize, value: u8) -> [usize; KINDS] {
    let size = shape.size();
    let (row, col) = (cell / size, cell % size);
    let in_unit = |kind, index| (kind * size + index) * size + usize::from(value - 1);
    [cell, in_unit(1, row), in_unit(2, col), in_unit(3, shape.box_of(row, col))]
}
