//! Forcing chains: an assumption that contradicts itself is false, and what follows from every one
//! of a set of cases is true. The cases are the members of a group, or a candidate and its denial.

use super::closure::{Claim, Closure};
use super::propagate::{Propagator, Rules};
use super::set::Set;
use super::web::{BOTH, Web};
use crate::sudoku::hint::grid::Constraint;
use crate::sudoku::hint::proof::Proof;
use crate::sudoku::hint::scan::{Effect, Flow, Rank, Scan};

struct Search<'a, const W: usize> {
    web: &'a Web<'a, W>,
    is_dynamic: bool,
    /// The closures of each candidate being false, and being true.
    closures: Vec<[Option<Closure<W>>; 2]>,
    /// The nodes of the shortest proof so far about each candidate.
    shortest: Vec<usize>,
}

pub(super) fn find<const W: usize>(
    web: &Web<'_, W>,
    rules: &Rules<'_>,
    scan: &mut Scan<'_>,
) -> Flow {
    let (count, has_cases) = (web.candidates.len(), rules.through == BOTH);
    let mut propagator = Propagator::new(web, rules);
    let closures = (0..count).map(|_| [None, None]).collect();
    let mut search =
        Search { web, is_dynamic: rules.is_dynamic, closures, shortest: vec![usize::MAX; count] };
    for (number, candidate) in web.candidates.iter().enumerate() {
        let is_stale = !has_cases && scan.changes.digits >> candidate.digit & 1 == 0;
        // Within a chain, a cell may have one candidate and still be blank.
        if is_stale || web.sizes[candidate.cell] == 1 {
            continue;
        }
        for holds in [true, false] {
            let assumption = Claim { number, holds };
            if propagator.leads_on(assumption) && (holds || rules.is_dynamic) {
                let bound = scan.best().map_or(usize::MAX, |best| best.order);
                let closure = propagator.close(assumption, bound, scan.meter)?;
                search.closures[number][usize::from(holds)] = Some(closure);
                search.refute(assumption, scan);
            }
        }
        if has_cases {
            search.try_cases_ending_at(number, scan);
        }
    }
    Ok(())
}

impl<const W: usize> Search<'_, W> {
    fn closure(&self, claim: Claim) -> Option<&Closure<W>> {
        self.closures[claim.number][usize::from(claim.holds)].as_ref()
    }

    /// Whether a proof of so many nodes about a candidate is the best yet, which it then remembers.
    fn improves(shortest: &mut [usize], number: usize, nodes: usize, scan: &Scan<'_>) -> bool {
        let is_better =
            nodes < shortest[number] && scan.best().is_none_or(|best| nodes < best.order);
        shortest[number] = shortest[number].min(nodes);
        is_better
    }

    fn refute(&mut self, assumption: Claim, scan: &mut Scan<'_>) {
        let Some((clash, nodes)) = self.closure(assumption).and_then(Closure::contradiction) else {
            return;
        };
        if Self::improves(&mut self.shortest, assumption.number, nodes, scan) {
            let wording = if assumption.holds { "contradiction" } else { "contradiction-places" };
            let branches = [true, false].map(|holds| (assumption, Claim { number: clash, holds }));
            self.offer(Claim { holds: !assumption.holds, ..assumption }, nodes, scan, || {
                let clash = self.web.candidates[clash];
                self.proof(wording, branches, None)
                    .cells("end", [clash.cell])
                    .digit("last", clash.digit)
            });
        }
    }

    /// Tries the sets of cases that are complete once the closures of candidate `number` are known.
    fn try_cases_ending_at(&mut self, number: usize, scan: &mut Scan<'_>) {
        let web = self.web;
        let mut cases = [true, false].map(|holds| Claim { number, holds }).to_vec();
        if self.is_dynamic && web.sizes[web.candidates[number].cell] > 2 {
            self.try_cases(&cases, None, scan);
        }
        for group in web.groups_of[number].into_iter().rev().map(usize::from) {
            let members = web.groups[group].iter();
            if web.sizes[group] > 1 && web.groups[group].iter().last() == Some(number) {
                cases.clear();
                cases.extend(members.map(|number| Claim { number, holds: true }));
                // The scale leaves it to dynamic chains if the first case is in a bivalue cell.
                if self.is_dynamic || web.sizes[web.candidates[cases[0].number].cell] > 2 {
                    self.try_cases(&cases, Some(web.constraint(group)), scan);
                }
            }
        }
    }

    fn try_cases(&mut self, cases: &[Claim], group: Option<Constraint>, scan: &mut Scan<'_>) {
        for holds in [true, false] {
            let known = |&case: &Claim| {
                self.closure(case).map_or(Set::EMPTY, |closure| closure.known[usize::from(holds)])
            };
            let agreed = cases.iter().map(known).reduce(|all, set| all & set).unwrap_or(Set::EMPTY);
            for number in agreed.iter() {
                let sizes = cases.iter().filter_map(|&case| Some(self.closure(case)?.size(number)));
                let (nodes, conclusion) = (sizes.sum(), Claim { number, holds });
                if Self::improves(&mut self.shortest, number, nodes, scan) {
                    self.offer(conclusion, nodes, scan, || {
                        self.proof_by_cases(cases, group, conclusion)
                    });
                }
            }
        }
    }

    fn offer(
        &self,
        conclusion: Claim,
        nodes: usize,
        scan: &mut Scan<'_>,
        proof: impl FnOnce() -> Proof,
    ) {
        let candidate = self.web.candidates[conclusion.number];
        let effect = if conclusion.holds {
            Effect::place(candidate)
        } else {
            Effect::eliminate([candidate])
        };
        let rank = Rank { rating: scan.rating.plus_length(nodes), order: nodes };
        scan.offer(scan.technique, rank, effect, || {
            proof().cells("cell", [candidate.cell]).digit("digit", candidate.digit)
        });
    }

    fn proof_by_cases(
        &self,
        cases: &[Claim],
        group: Option<Constraint>,
        conclusion: Claim,
    ) -> Proof {
        let wording = match (group, conclusion.holds) {
            (None, false) => "either-way",
            (None, true) => "either-way-places",
            (Some(Constraint::Cell(_)), false) => "cell-cases",
            (Some(Constraint::Cell(_)), true) => "cell-cases-place",
            (Some(Constraint::Digit { .. }), false) => "unit-cases",
            (Some(Constraint::Digit { .. }), true) => "unit-cases-place",
        };
        let first = self.web.candidates[cases[0].number];
        let proof = self.proof(wording, cases.iter().map(|&case| (case, conclusion)), group);
        let proof = proof.cells("start", [first.cell]).digit("first", first.digit);
        match group {
            Some(Constraint::Digit { unit, .. }) => proof.units("unit", [unit]),
            _ => proof,
        }
    }

    /// A chain for each branch, which is an assumption and what it leads to.
    fn proof(
        &self,
        wording: &'static str,
        branches: impl IntoIterator<Item = (Claim, Claim)>,
        group: Option<Constraint>,
    ) -> Proof {
        let mut bases = Vec::from_iter(group);
        let chain = |(from, to)| Some(self.closure(from)?.chain(self.web, to, &mut bases));
        let chains = branches.into_iter().filter_map(chain).collect();
        Proof { chains, bases, ..Proof::new(wording, []) }
    }
}
