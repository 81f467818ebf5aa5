//! Finds digits crowded into too few cells.
//!
//! Twelve digits that have only eleven cells of a row between them make a board unsolvable, but
//! clauses can show that only by trying nearly every arrangement. Matching shows it at once: in
//! each row, every blank cell must be paired with a missing digit of its own, and likewise for any
//! two kinds of group. Pairs are made by augmenting paths (Kuhn, 1955).

use super::rules::{KINDS, Rules};
use super::trail::Trail;

/// Whether the candidates not struck out leave some groups too few partners.
pub(super) fn is_crowded(rules: &Rules, trail: &Trail) -> bool {
    let mut kinds = (0..KINDS).flat_map(|one| (one + 1..KINDS).map(move |other| (one, other)));
    kinds.any(|(seekers, sought)| {
        let groups = rules.group_count();
        let (partner, asked_for) = (vec![None; groups], vec![None; groups]);
        let mut matching = Matching { rules, trail, sought, partner, asked_for };
        !rules.open_groups_of(seekers).all(|group| matching.pair(group, group))
    })
}

struct Matching<'search> {
    rules: &'search Rules,
    trail: &'search Trail,
    /// The kind of group in which partners are looked for.
    sought: usize,
    /// By sought group: who has it, and for which newcomer it was last asked to change.
    partner: Vec<Option<usize>>,
    asked_for: Vec<Option<usize>>,
}

impl Matching<'_> {
    /// Finds `group` a partner, moving other pairs as needed to make room for `newcomer`.
    fn pair(&mut self, group: usize, newcomer: usize) -> bool {
        let (rules, trail) = (self.rules, self.trail);
        for &placement in rules.members(group).iter().filter(|&&claim| !trail.holds(!claim)) {
            let other = rules.group_of(placement, self.sought);
            if self.asked_for[other].replace(newcomer) != Some(newcomer)
                && self.partner[other].is_none_or(|holder| self.pair(holder, newcomer))
            {
                self.partner[other] = Some(group);
                return true;
            }
        }
        false
    }
}
